//! What a window system does with drawables: binding, resizing, swapping and presenting.
//!
//! Other contexts that have the drawable bound see a resize or a swap at their next bind or clear.

use std::sync::Arc;

use crate::api::context::Context;
use crate::api::objects::drawable::{Drawable, DrawableBuffers};
use crate::api::state::dirty::Dirty;
use crate::api::state::framebuffer::{BufferSelection, ColorBuffer};
use crate::backend::image::pixels::{Group, Image, ImageMut, Transfer};
use crate::backend::scene::PresentedTiles;
use crate::backend::scheduler::Fence;
use crate::backend::target::{RenderImage, Surface};
use crate::error::{Error, Result, ensure};

/// A presentation that may still be running.
pub struct PendingPresentation(Fence);

impl PendingPresentation {
    /// Returns when the surface has been written and dropped. `gl` started the presentation.
    pub fn wait(&self, gl: &mut Context) {
        gl.pipeline.renderer().thread_pool().wait(&self.0);
    }
}

impl Drawable {
    /// Makes `gl` use these drawables, after finishing what it has drawn to the previous ones.
    pub fn bind(gl: &mut Context, draw: Option<&Self>, read: Option<&Self>) {
        gl.pipeline.release_framebuffer();
        (gl.drawables.draw, gl.drawables.read) = (draw.cloned(), read.cloned());
        if let Some(draw) = draw
            && !std::mem::replace(&mut gl.drawables.was_ever_bound, true)
        {
            let (size @ [width, height], state) = (draw.size(), &mut gl.state);
            (state.viewport.width, state.viewport.height) = (width, height);
            state.scissor.1 = size;
            if draw.config().is_double_buffered {
                gl.framebuffers.default_selection =
                    BufferSelection { draw: ColorBuffer::Back, read: ColorBuffer::Back };
            }
            gl.pipeline.invalidate(Dirty::all());
        }
    }

    /// Replaces the buffers with blank ones, unless they already have this size.
    pub fn resize(&self, gl: &mut Context, size: [u32; 2]) -> Result<()> {
        if size != self.size() {
            let buffers = DrawableBuffers::new(self.config(), size)?;
            gl.pipeline.release_framebuffer();
            *self.lock() = buffers;
        }
        Ok(())
    }

    /// Exchanges the front and the back buffer, if there is a back buffer.
    pub fn swap_buffers(&self, gl: &mut Context) {
        let DrawableBuffers { front, back, .. } = &mut *self.lock();
        if let Some(back) = back {
            std::mem::swap(front, back);
            gl.pipeline.invalidate(Dirty::FRAMEBUFFER);
        }
    }

    /// Finishes what `gl` has drawn, and writes the front buffer to `target`, which has its size.
    pub fn present(&self, gl: &mut Context, target: ImageMut) -> Result<()> {
        let rows = target.into_rows()?;
        ensure!(rows.encoding.group == Group::Color, InvalidEnum, "`target` must hold colors");
        let front = self.begin_presenting(gl, rows.size)?;
        gl.pipeline.renderer().present(&front, PresentedTiles::All, rows);
        Ok(())
    }

    /// Like [`Self::present`], without waiting. `surface` is dropped as soon as it has been written,
    /// on any thread.
    pub fn start_presenting(
        &self,
        gl: &mut Context,
        surface: Surface,
    ) -> Result<PendingPresentation> {
        let front = self.begin_presenting(gl, surface.size())?;
        Ok(PendingPresentation(gl.pipeline.renderer().start_presenting(front, surface)))
    }

    /// Replaces pixels of the front buffer, from the lower left on.
    pub fn load_front_buffer(&self, gl: &mut Context, image: &Image) -> Result<()> {
        if let Some(rows) = image.rows()? {
            ensure!(rows.encoding.group == Group::Color, InvalidEnum, "`image` must hold colors");
            let front = Arc::clone(&self.lock().front);
            front.write([0, 0], rows, Transfer::NONE, u32::MAX, gl.pipeline.renderer().finish());
        }
        Ok(())
    }

    /// Finishes what `gl` has drawn, and reads depths or stencil values from the lower left on.
    pub fn read_depth_stencil(&self, gl: &mut Context, target: ImageMut) -> Result<()> {
        let rows = target.into_rows()?;
        let image = match rows.encoding.group {
            Group::Depth => self.lock().depth.clone(),
            Group::Stencil => self.lock().stencil.clone(),
            _ => None,
        };
        let image = image.ok_or(Error::invalid_operation("the drawable has no such buffer"))?;
        image.read([0, 0], rows, Transfer::NONE, gl.pipeline.renderer().finish());
        Ok(())
    }

    fn begin_presenting(&self, gl: &mut Context, size: [u32; 2]) -> Result<Arc<RenderImage>> {
        let mut buffers = self.lock();
        let expected = buffers.front.size();
        ensure!(size == expected, InvalidValue, "the target's size is {size:?}, not {expected:?}");
        // The next draw to the front buffer sets the flag again.
        buffers.is_front_modified = false;
        gl.pipeline.invalidate(Dirty::FRAMEBUFFER);
        Ok(Arc::clone(&buffers.front))
    }
}
