//! Choosing and clearing buffers (section 4.2).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::dirty::Dirty;
use crate::api::state::framebuffer::{Buffers, ColorBuffer};
use crate::api::state::framebuffer_object::FramebufferTarget;
use crate::backend::scene::Clear;
use crate::error::Result;

/// # Clearing and selecting buffers
impl Context {
    /// Fills buffers with their clear values, within the scissor box and the write masks.
    #[doc(alias = "glClear")]
    pub fn clear(&mut self, buffers: Buffers) {
        self.submit_or_record_error(InlineCommand::Clear(buffers));
    }

    /// Selects the color buffers of the draw framebuffer that are drawn to.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if that kind of framebuffer has no such buffer.
    #[doc(alias = "glDrawBuffer")]
    pub fn draw_buffer(&mut self, buffer: ColorBuffer) -> Result<()> {
        self.submit(InlineCommand::DrawBuffer(buffer))
    }

    /// Selects the color buffer of the read framebuffer that is read.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if that kind of framebuffer has no such buffer.
    #[doc(alias = "glReadBuffer")]
    pub fn read_buffer(&mut self, buffer: ColorBuffer) -> Result<()> {
        self.submit(InlineCommand::ReadBuffer(buffer))
    }

    pub(crate) fn run_clear(&mut self, buffers: Buffers) -> Result<()> {
        if !self.pipeline.is_rendering() {
            return Ok(());
        }
        // Another context may have swapped or resized the drawable.
        self.pipeline.invalidate(Dirty::FRAMEBUFFER);
        self.validate_framebuffer()?;
        self.prepare_untextured();
        if buffers.contains(Buffers::ACCUMULATION) {
            self.clear_accumulation()?;
        }
        let state = &self.state;
        let stencil = (state.stencil.clear as u8, state.stencil.write_mask as u8);
        self.pipeline.renderer().clear(Clear {
            color: buffers.contains(Buffers::COLOR).then_some(state.color.clear),
            depth: (buffers.contains(Buffers::DEPTH) && state.depth.test.write)
                .then_some(state.depth.clear),
            stencil: buffers.contains(Buffers::STENCIL).then_some(stencil),
        });
        Ok(())
    }

    pub(crate) fn run_draw_buffer(&mut self, buffer: ColorBuffer) -> Result<()> {
        buffer.check_selectable(self.framebuffers.draw.is_some())?;
        let selection = self.framebuffers.get_selection_mut(FramebufferTarget::Draw);
        self.pipeline.change(&mut selection.draw, buffer, Dirty::FRAMEBUFFER);
        Ok(())
    }

    pub(crate) fn run_read_buffer(&mut self, buffer: ColorBuffer) -> Result<()> {
        buffer.check_selectable(self.framebuffers.read.is_some())?;
        self.framebuffers.get_selection_mut(FramebufferTarget::Read).read = buffer;
        Ok(())
    }
}
