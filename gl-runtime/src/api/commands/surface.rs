//! The surface: the rows in which a Rust program receives its context's color buffer.

use std::sync::Arc;

use crate::allocation::allocate_image;
use crate::api::context::Context;
use crate::api::objects::drawable::{Drawable, DrawableBuffers, DrawableConfig};
use crate::backend::image::pixels::{ImageMut, PixelFormat};
use crate::backend::image::pixels::{Rows, Transfer};
use crate::backend::scene::PresentedTiles;
use crate::backend::target::Surface;
use crate::backend::target::{PixelLayout, check_rows};
use crate::error::{Error, Result, ensure};

/// # Reading the image, and surfaces
impl Context {
    /// Starts a blank RGBA color buffer of another size. As in OpenGL, the viewport is unchanged.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a side is 0 or above [`MAX_SIZE`](crate::limits::MAX_SIZE); `OutOfMemory`.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        self.switch_surface(Surface::allocate([width, height])?).map(drop)
    }

    /// Finishes the current surface and continues in another, from the pixels that it holds. Depth
    /// and stencil values are kept if it has the same size. The viewport is unchanged.
    ///
    /// # Errors
    ///
    /// `OutOfMemory`, which leaves the current surface in use.
    pub fn set_surface(&mut self, surface: Surface) -> Result<()> {
        self.replace_surface(surface).map(drop)
    }

    /// Like [`Self::set_surface`], and returns the previous surface with the finished image.
    ///
    /// # Errors
    ///
    /// Those of [`Self::set_surface`].
    pub fn replace_surface(&mut self, surface: Surface) -> Result<Surface> {
        let previous = self.switch_surface(surface)?;
        self.load_surface();
        Ok(previous.expect("a public constructor gave the context a surface"))
    }

    /// Finishes, drops the context, and returns its surface with the finished image.
    pub fn into_surface(mut self) -> Surface {
        self.finish();
        self.surface.take().expect("a public constructor gave the context a surface")
    }

    /// Draws everything that is queued.
    #[doc(alias("glFinish", "glFlush"))]
    pub fn finish(&mut self) {
        // An idle context must not keep images that others in its share group replace.
        self.pipeline.release_texture();
        let renderer = self.pipeline.renderer();
        match (&mut self.surface, &self.drawables.draw) {
            (Some(surface), Some(drawable)) => {
                let front = Arc::clone(&drawable.lock().front);
                renderer.present(&front, PresentedTiles::Modified, Rows::of_surface(surface));
            }
            _ => _ = renderer.finish(),
        }
    }

    /// Finishes, and borrows the surface's memory. Unless you supplied the surface, that is RGBA
    /// rows from the top down, with no gaps.
    pub fn pixels(&mut self) -> &[u8] {
        self.finish();
        self.surface.as_mut().map_or(&[], |surface| surface.bytes())
    }

    /// Finishes, and returns a copy of the default framebuffer's colors as RGBA rows from the top
    /// down, whatever the surface's layout: what `image::RgbaImage::from_raw` takes. The transfer
    /// operations don't apply.
    ///
    /// # Errors
    ///
    /// `OutOfMemory`.
    pub fn picture(&mut self) -> Result<Vec<u8>> {
        let size @ [width, height] = self.size();
        let mut pixels = allocate_image::<[u8; 4]>(size)?;
        let image = ImageMut::new(width, height, PixelFormat::Rgba, &mut pixels).top_down();
        self.present_rows(image.into_rows()?)?;
        Ok(pixels.into_flattened())
    }

    /// Like [`Self::picture`], with each color divided by its alpha, as a PNG file expects.
    ///
    /// Over a transparent black background, antialiasing multiplies colors by their alpha. So does
    /// blending with the factors `SrcAlpha, OneMinusSrcAlpha, One, OneMinusSrcAlpha` of
    /// [`Self::blend_func_separate`], which also keep an opaque pixel opaque.
    ///
    /// # Errors
    ///
    /// `OutOfMemory`.
    pub fn straight_alpha_picture(&mut self) -> Result<Vec<u8>> {
        let mut pixels = self.picture()?;
        for [color @ .., alpha] in pixels.as_chunks_mut::<4>().0 {
            if let alpha @ 1..255 = u32::from(*alpha) {
                *color = color
                    .map(|value| ((u32::from(value) * 255 + alpha / 2) / alpha).min(255) as u8);
            }
        }
        Ok(pixels)
    }

    /// Finishes, and writes the default framebuffer's colors to borrowed memory, such as a window's
    /// buffer, in the same pass. Rows start `stride` bytes apart, and the first is the bottom one
    /// unless `top_down`.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if rows of the context's size would overlap, or don't fit `bytes`.
    pub fn present(
        &mut self,
        bytes: &mut [u8],
        layout: PixelLayout,
        stride: usize,
        top_down: bool,
    ) -> Result<()> {
        let size = self.size();
        let stride = check_rows(bytes.len(), layout, size, stride)?;
        self.present_rows(Rows::new(bytes, layout.encoding(), size, stride).flipped_if(top_down))
    }

    fn present_rows(&mut self, rows: Rows<&mut [u8]>) -> Result<()> {
        let front = Arc::clone(&self.get_own_drawable()?.lock().front);
        self.pipeline.renderer().present(&front, PresentedTiles::All, rows);
        Ok(())
    }

    /// Finishes, and copies the depth buffer from the bottom row up. The low 24 bits of a word are
    /// the depth, and the high 8 the stencil value.
    ///
    /// # Errors
    ///
    /// `InvalidValue` unless `words` has one element for each pixel; `OutOfMemory`.
    pub fn depth_stencil_words(&mut self, words: &mut [u32]) -> Result<()> {
        let size @ [width, height] = self.size();
        let (length, required) = (words.len(), width as usize * height as usize);
        ensure!(
            length == required,
            InvalidValue,
            "`words` has length {length}; it must be {required}"
        );
        let (drawable, mut plane) = (self.get_own_drawable()?, allocate_image::<u32>(size)?);
        let (buffers, thread_pool) = (drawable.lock(), self.pipeline.renderer().finish());
        words.fill(if buffers.depth.is_some() { 0 } else { crate::backend::target::MAX_DEPTH });
        for image in [&buffers.depth, &buffers.stencil].into_iter().flatten() {
            let rows =
                Rows::tight(bytemuck::cast_slice_mut(&mut plane), image.format().encoding(), size);
            image.read([0, 0], rows, Transfer::NONE, thread_pool);
            words.iter_mut().zip(&plane).for_each(|(word, bits)| *word |= bits);
        }
        Ok(())
    }

    pub(crate) fn bind_own_drawable(&mut self, drawable: &Drawable) {
        Drawable::bind(self, Some(drawable), Some(drawable));
    }

    /// Copies the surface's pixels to the color buffer.
    pub(crate) fn load_surface(&mut self) {
        if let (Some(surface), Some(drawable)) = (&mut self.surface, &self.drawables.draw) {
            let (rows, thread_pool) =
                (Rows::of_surface(surface), self.pipeline.renderer().finish());
            drawable.lock().front.write(
                [0, 0],
                rows.into_shared(),
                Transfer::NONE,
                u32::MAX,
                thread_pool,
            );
        }
    }

    fn get_own_drawable(&self) -> Result<Drawable> {
        self.drawables.draw.clone().ok_or(Error::invalid_operation("the context has no drawable"))
    }

    /// Returns the previous surface. The color buffer becomes blank.
    fn switch_surface(&mut self, surface: Surface) -> Result<Option<Surface>> {
        let drawable = self.get_own_drawable()?;
        let config = DrawableConfig { layout: surface.layout(), ..drawable.config() };
        let new = DrawableBuffers::new(config, surface.size())?;
        self.finish();
        self.pipeline.release_framebuffer();
        let mut buffers = drawable.lock();
        match buffers.front.size() == surface.size() {
            true => (buffers.config, buffers.front) = (config, new.front),
            false => *buffers = new,
        }
        Ok(self.surface.replace(surface))
    }
}
