//! Bitmaps, and the polygon stipple as an image (sections 3.7 and 3.5.2).

use super::pixel_rectangles::to_subpixels;
use crate::api::context::Context;
use crate::api::display_list::command::Command;
use crate::api::display_list::pixel_commands::PixelCommand;
use crate::api::state::capture::PixelToken;
use crate::backend::image::pixels::{
    Encoding, Image, ImageLayout, ImageMut, PixelFormat, PixelType, Rows, Transfer,
};
use crate::backend::scene::{PixelRectangle, Pixels};
use crate::backend::target::Rect;
use crate::error::{Result, ensure};
use crate::limits::SUBPIXEL_BITS;

const STIPPLE_SIZE: [u32; 2] = [32; 2];

/// # Bitmaps
impl Context {
    /// Draws the set bits of an [`Image::bitmap`] in the raster color, with its point `origin` at
    /// the raster position, and then moves that position by `advance`.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `image` is not a bitmap, and the errors of [`Self::draw_pixels`].
    #[doc(alias = "glBitmap")]
    pub fn bitmap(&mut self, image: Image, origin: [f32; 2], advance: [f32; 2]) -> Result<()> {
        self.submit(Command::Pixels(PixelCommand::Bitmap {
            image: Box::new(image),
            origin,
            advance,
        }))
    }

    /// Like [`Self::polygon_stipple`], from a 32x32 [`Image::bitmap`].
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `image` is not a bitmap; `InvalidValue` if it has another size.
    #[doc(alias = "glPolygonStipple")]
    pub fn unpack_polygon_stipple(&mut self, image: Image) -> Result<()> {
        let command = check_stipple(image.layout).and_then(|()| image.rows()).map(|rows| {
            let mut pattern = [[0; 4]; 32];
            if let Some(rows) = rows {
                let target =
                    Rows::tight(pattern.as_flattened_mut(), Encoding::BITMAP, STIPPLE_SIZE);
                target.copy_from(rows, Transfer::NONE, self.pipeline.renderer().thread_pool());
            }
            Command::PolygonStipple(Box::new(pattern.map(u32::from_le_bytes)))
        });
        self.submit_checked(command)
    }

    /// Like [`Self::get_polygon_stipple`], into a 32x32 image of [`PixelType::Bitmap`].
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `image` is not a bitmap; `InvalidValue` if it has another size.
    #[doc(alias = "glGetPolygonStipple")]
    pub fn pack_polygon_stipple(&mut self, image: ImageMut) -> Result<()> {
        check_stipple(image.layout)?;
        let pattern = self.get_polygon_stipple().map(u32::to_le_bytes);
        let rows = Rows::tight(pattern.as_flattened(), Encoding::BITMAP, STIPPLE_SIZE);
        image.into_rows()?.copy_from(rows, Transfer::NONE, self.pipeline.renderer().thread_pool());
        Ok(())
    }

    pub(crate) fn run_bitmap(
        &mut self,
        image: &Image,
        origin: [f32; 2],
        advance: [f32; 2],
    ) -> Result<()> {
        check_bitmap(image.layout)?;
        let rows = image.rows()?;
        if let Some(vertex) = self.get_raster_origin(PixelToken::Bitmap)?
            && let Some(rows) = rows
        {
            let lower_left @ [x, y] = [0, 1].map(|axis| {
                (to_subpixels(vertex.position[axis] - origin[axis]) >> SUBPIXEL_BITS) as i32
            });
            let area = Rect::new(x, y, rows.size[0], rows.size[1]).intersect(self.writable_area());
            if !area.is_empty() {
                let size @ [width, height] = area.size();
                let (bits, renderer) = (&mut self.bitmap_bits, self.pipeline.renderer());
                let length = width.div_ceil(8) as usize * height as usize;
                bits.try_reserve(length.saturating_sub(bits.len()))?;
                bits.resize(length, 0);
                let target = Rows::tight(&mut bits[..], Encoding::BITMAP, size);
                target.copy_from(
                    rows.crop_placed(lower_left, area),
                    Transfer::NONE,
                    renderer.thread_pool(),
                );
                renderer.draw_pixels(PixelRectangle { vertex, area, pixels: Pixels::Bitmap(bits) });
            }
        }
        self.move_raster(advance);
        Ok(())
    }
}

fn check_bitmap(ImageLayout { format, data_type, .. }: ImageLayout) -> Result<()> {
    ensure!(
        (format, data_type) == (PixelFormat::ColorIndex, PixelType::Bitmap),
        InvalidEnum,
        "the image is {format:?} {data_type:?}; a bitmap is ColorIndex Bitmap"
    );
    Ok(())
}

fn check_stipple(layout: ImageLayout) -> Result<()> {
    let size @ [width, height] = layout.size();
    ensure!(
        size == STIPPLE_SIZE,
        InvalidValue,
        "the image is {width}x{height}; a stipple is 32x32"
    );
    check_bitmap(layout)
}
