//! Drawing, reading and copying pixels (sections 3.6.4 and 4.3).

use crate::api::context::Context;
use crate::api::display_list::command::Command;
use crate::api::display_list::pixel_commands::PixelCommand;
use crate::api::state::capture::PixelToken;
use crate::api::state::framebuffer::PixelBuffer;
use crate::api::validate_framebuffer::get_image;
use crate::backend::fragment::FragmentState;
use crate::backend::geometry::WindowVertex;
use crate::backend::image::pixels::{Encoding, Group, Image, ImageMut, Rows, Transfer, ZoomedRect};
use crate::backend::scene::{PixelRectangle, Pixels};
use crate::backend::target::{Rect, RenderImage, STENCIL_SHIFT};
use crate::error::{Result, ensure};
use crate::limits::SUBPIXEL_BITS;

/// # Pixel rectangles
impl Context {
    /// Draws an image with its lower left corner at the raster position. Its pixels pass through the
    /// transfer operations and the zoom, and are then textured, tested and blended like any others.
    /// Stencil and depth-stencil values go straight to their buffers, under the scissor test and the
    /// write masks.
    ///
    /// # Errors
    ///
    /// - `InvalidValue` if the image's memory is too short.
    /// - `InvalidOperation` if the framebuffer has no buffer for the image's format.
    /// - `InvalidFramebufferOperation` if the framebuffer is incomplete.
    #[doc(alias = "glDrawPixels")]
    pub fn draw_pixels(&mut self, image: Image) -> Result<()> {
        self.submit(Command::Pixels(PixelCommand::Draw(Box::new(image))))
    }

    /// Reads the rectangle whose lower left pixel is `origin`, and draws it as
    /// [`Self::draw_pixels`] would. The two may overlap. What lies outside the framebuffer is not drawn.
    ///
    /// # Errors
    ///
    /// Those of [`Self::read_pixels`] and [`Self::draw_pixels`].
    #[doc(alias = "glCopyPixels")]
    pub fn copy_pixels(
        &mut self,
        origin: [i32; 2],
        size: [u32; 2],
        buffer: PixelBuffer,
    ) -> Result<()> {
        self.submit(Command::Pixels(PixelCommand::Copy { origin, size, buffer }))
    }

    /// Fills an image from the rectangle whose lower left pixel is `origin`, through the transfer
    /// operations. Its format chooses the buffer. Pixels outside the framebuffer are left as they are.
    ///
    /// ```
    /// use gl_runtime::*;
    ///
    /// let mut gl = Context::new(4, 4)?;
    /// gl.clear(Buffers::DEPTH);
    /// let mut depths = [0f32; 16];
    /// gl.read_pixels([0, 0], ImageMut::new(4, 4, PixelFormat::DepthComponent, &mut depths))?;
    /// assert_eq!(depths, [1.0; 16]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - `InvalidValue` if the image's memory is too short.
    /// - `InvalidOperation` if the read framebuffer has no buffer for the image's format, or is a
    ///   multisample framebuffer object.
    /// - `InvalidFramebufferOperation` if the read framebuffer is incomplete.
    #[doc(alias = "glReadPixels")]
    pub fn read_pixels(&mut self, origin: [i32; 2], image: ImageMut) -> Result<()> {
        let rows = image.into_rows()?;
        let group = rows.encoding.group;
        ensure!(
            group != Group::ColorIndex,
            InvalidOperation,
            "the framebuffer holds no color indices"
        );
        let source = self.get_read_source(group)?;
        let transfer = Transfer { modes: &self.state.pixel_transfer, maps: &self.pixel_maps };
        source.read(origin, rows, transfer, self.pipeline.renderer().finish());
        Ok(())
    }

    pub(crate) fn run_draw_pixels(&mut self, image: &Image) -> Result<()> {
        let rows = image.rows()?;
        self.require_buffer(image.layout.format.group())?;
        if let Some(vertex) = self.get_raster_origin(PixelToken::DrawPixels)?
            && let Some(rows) = rows
            && let Some(zoomed) = self.zoom_image(vertex, [0, 0], rows.size)
        {
            self.draw_rows(vertex, &zoomed, rows)?;
        }
        Ok(())
    }

    pub(crate) fn run_copy_pixels(
        &mut self,
        [x, y]: [i32; 2],
        [width, height]: [u32; 2],
        buffer: PixelBuffer,
    ) -> Result<()> {
        let group = match buffer {
            PixelBuffer::Color => Group::Color,
            PixelBuffer::Depth => Group::Depth,
            PixelBuffer::Stencil => Group::Stencil,
            PixelBuffer::DepthStencil => Group::DepthStencil,
        };
        let source = self.get_read_source(group)?;
        self.require_buffer(group)?;
        let Some(vertex) = self.get_raster_origin(PixelToken::CopyPixels)? else { return Ok(()) };
        let area = Rect::new(x, y, width, height).intersect(source.bounds);
        let skipped = [area.left.abs_diff(x), area.bottom.abs_diff(y)];
        let Some(zoomed) = self.zoom_image(vertex, skipped, area.size()) else { return Ok(()) };
        let thread_pool = self.pipeline.renderer().finish();
        let snapshot = source.image.take_snapshot(area, thread_pool)?;
        match source.stencil.map(|image| image.take_snapshot(area, thread_pool)).transpose()? {
            Some(stencil) => {
                self.write_depth_stencil(&zoomed, Some(snapshot.rows()), stencil.rows())
            }
            None => self.draw_rows(vertex, &zoomed, snapshot.rows()),
        }
    }

    /// Where an image lands, if the raster position lies `skipped` of its pixels before it.
    fn zoom_image(
        &self,
        vertex: WindowVertex,
        skipped: [u32; 2],
        size: [u32; 2],
    ) -> Option<ZoomedRect> {
        let zoom = self.state.pixel_zoom;
        let origin = [0, 1].map(|axis| {
            let position =
                to_subpixels(vertex.position[axis]) as f64 / f64::from(1 << SUBPIXEL_BITS);
            position + f64::from(zoom[axis]) * f64::from(skipped[axis])
        });
        ZoomedRect::new(origin, zoom, size, self.writable_area())
    }

    fn draw_rows(
        &mut self,
        vertex: WindowVertex,
        zoomed: &ZoomedRect,
        rows: Rows<&[u8]>,
    ) -> Result<()> {
        let is_color = match rows.encoding.group {
            Group::Color | Group::ColorIndex => true,
            Group::Depth => false,
            Group::Stencil => return self.write_depth_stencil(zoomed, None, rows),
            Group::DepthStencil => {
                return self.write_depth_stencil(
                    zoomed,
                    Some(rows.depth_part()),
                    rows.stencil_part(),
                );
            }
        };
        if is_color && zoomed.unzoomed_origin().is_some() && self.are_colors_replaced() {
            let images = self.pipeline.framebuffer().colors.clone();
            return images
                .iter()
                .flatten()
                .try_for_each(|image| self.write_rows(image, zoomed, rows, u32::MAX));
        }
        let encoding = match is_color {
            true => Encoding::COLOR_WORDS,
            false => get_image(self.pipeline.framebuffer(), Group::Depth)?.format().encoding(),
        };
        let transfer = Transfer { modes: &self.state.pixel_transfer, maps: &self.pixel_maps };
        let renderer = self.pipeline.renderer();
        let words = zoomed.words(encoding, rows, transfer, renderer.thread_pool())?;
        let pixels = if is_color { Pixels::Colors(words) } else { Pixels::Depths(words) };
        renderer.draw_pixels(PixelRectangle { vertex, area: zoomed.area(), pixels });
        Ok(())
    }

    /// Writes stencil values, and optionally depth values, under their write masks (section 4.3.1).
    fn write_depth_stencil(
        &mut self,
        zoomed: &ZoomedRect,
        depths: Option<Rows<&[u8]>>,
        stencils: Rows<&[u8]>,
    ) -> Result<()> {
        let framebuffer = self.pipeline.framebuffer().clone();
        if let Some(depths) = depths.filter(|_| self.state.depth.test.write) {
            self.write_rows(get_image(&framebuffer, Group::Depth)?, zoomed, depths, u32::MAX)?;
        }
        let mask = self.state.stencil.write_mask << STENCIL_SHIFT;
        self.write_rows(get_image(&framebuffer, Group::Stencil)?, zoomed, stencils, mask)
    }

    /// Replaces the `mask` bits of the covered pixels of `image`, without generating fragments.
    fn write_rows(
        &mut self,
        image: &RenderImage,
        zoomed: &ZoomedRect,
        rows: Rows<&[u8]>,
        mask: u32,
    ) -> Result<()> {
        let transfer = Transfer { modes: &self.state.pixel_transfer, maps: &self.pixel_maps };
        let (area, thread_pool) = (zoomed.area(), self.pipeline.renderer().finish());
        let (origin, encoding) = ([area.left, area.bottom], image.format().encoding());
        if let Some(offset) = zoomed.unzoomed_origin() {
            image.write(origin, rows.crop(offset, area.size()), transfer, mask, thread_pool);
        } else {
            let words = zoomed.words(encoding, rows, transfer, thread_pool)?;
            let rows = Rows::tight(bytemuck::cast_slice(&words), encoding, area.size());
            image.write(origin, rows, Transfer::NONE, mask, thread_pool);
        }
        Ok(())
    }

    /// Whether each fragment's color would replace the pixel's, with no other effect.
    fn are_colors_replaced(&self) -> bool {
        !self.is_texturing_enabled()
            && self.queries.active.is_none()
            && FragmentState { scissor: None, ..self.fragment_state() }
                == FragmentState { color_mask: [true; 4], ..FragmentState::default() }
    }

    /// The pixels of the framebuffer that pass the scissor test.
    pub(crate) fn writable_area(&self) -> Rect {
        self.fragment_state()
            .scissor
            .into_iter()
            .fold(self.pipeline.framebuffer().bounds(), Rect::intersect)
    }

    fn require_buffer(&mut self, group: Group) -> Result<()> {
        self.validate_framebuffer()?;
        let required: &[Group] = match group {
            Group::Color | Group::ColorIndex => &[],
            Group::DepthStencil => &[Group::Depth, Group::Stencil],
            Group::Depth | Group::Stencil => &[group],
        };
        required
            .iter()
            .try_for_each(|&group| get_image(self.pipeline.framebuffer(), group).map(drop))
    }
}

/// Snaps a coordinate to the grid that vertices snap to, so that a raster position a rounding
/// error short of a pixel's edge counts as on it.
pub(super) fn to_subpixels(coordinate: f32) -> i64 {
    let halves = (coordinate.clamp(-1e9, 1e9) * (2 << SUBPIXEL_BITS) as f32) as i64;
    (halves + 1) >> 1
}
