//! The attribute stack (section 6.1.8).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::attrib_mask::AttribMask;
use crate::api::state::attribute_stack::Saved;
use crate::api::state::dirty::Dirty;
use crate::api::state::framebuffer::BufferSelection;
use crate::api::state::framebuffer_object::FramebufferTarget;
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::limits::MAX_ATTRIB_STACK_DEPTH;

/// # The attribute stack
impl Context {
    /// Saves these groups of state, up to [`MAX_ATTRIB_STACK_DEPTH`] deep.
    ///
    /// # Errors
    ///
    /// `StackOverflow` if the stack is full.
    #[doc(alias = "glPushAttrib")]
    pub fn push_attrib(&mut self, mask: AttribMask) -> Result<()> {
        self.submit(InlineCommand::PushAttrib(mask))
    }

    /// Restores what the last [`push_attrib`](Self::push_attrib) saved.
    ///
    /// # Errors
    ///
    /// `StackUnderflow` if the stack is empty.
    #[doc(alias = "glPopAttrib")]
    pub fn pop_attrib(&mut self) -> Result<()> {
        self.submit(InlineCommand::PopAttrib)
    }

    pub(crate) fn run_push_attrib(&mut self, mask: AttribMask) -> Result<()> {
        ensure!(
            self.attribute_stack.len() < MAX_ATTRIB_STACK_DEPTH,
            StackOverflow,
            "the attribute stack is full; the limit is {MAX_ATTRIB_STACK_DEPTH}"
        );
        self.attribute_stack.push(self.save_attributes(mask));
        Ok(())
    }

    fn save_attributes(&self, mask: AttribMask) -> Saved {
        let textures = mask.contains(AttribMask::TEXTURE).then(|| self.save_textures());
        let selection = BufferSelection {
            draw: self.framebuffers.get_selection(FramebufferTarget::Draw).draw,
            read: self.framebuffers.get_selection(FramebufferTarget::Read).read,
        };
        Saved { mask, selection, state: self.state.clone(), textures }
    }

    /// Copies the groups in `mask` from `source`. Texture bindings need a common share group.
    pub(crate) fn copy_attributes(&mut self, source: &Self, mask: AttribMask) -> Result<()> {
        self.check_outside_primitive()?;
        let mut saved = source.save_attributes(mask);
        saved.textures.take_if(|_| !std::sync::Arc::ptr_eq(&self.shared, &source.shared));
        self.attribute_stack.push(saved);
        self.run_pop_attrib()
    }

    pub(crate) fn run_pop_attrib(&mut self) -> Result<()> {
        let Some(Saved { mask, selection, state: saved, textures }) = self.attribute_stack.pop()
        else {
            return Err(Error::new(ErrorKind::StackUnderflow, "the attribute stack is empty"));
        };
        // Before the color and the material: switching color material off copies one to the other.
        self.restore_enabled(saved.enabled, mask);
        // A buffer that was saved from the other kind of framebuffer is not restored.
        if mask.contains(AttribMask::COLOR_BUFFER) {
            _ = self.run_draw_buffer(selection.draw);
        }
        if mask.contains(AttribMask::PIXEL_MODE) {
            _ = self.run_read_buffer(selection.read);
        }
        let state = &mut self.state;
        macro_rules! restore {
            ($($group:ident: $($field:ident $(=> $($dirty:ident)|+)?),+;)*) => {$(
                if mask.contains(AttribMask::$group) {$(
                    let dirty = Dirty::empty() $($(| Dirty::$dirty)+)?;
                    self.pipeline.change(&mut state.$field, saved.$field, dirty);
                )+}
            )*};
        }
        restore! {
            CURRENT: current, current_index, raster_position;
            POINT: point => RASTER;
            LINE: line => RASTER;
            POLYGON: polygon => RASTER;
            POLYGON_STIPPLE: polygon_stipple => RASTER;
            PIXEL_MODE: pixel_transfer, pixel_zoom;
            ACCUM_BUFFER: clear_accum;
            LIGHTING: lighting => LIGHTING | MATERIALS | RASTER | FRAGMENT;
            FOG: fog => FRAGMENT | TEX_COORDS;
            DEPTH_BUFFER: depth => FRAGMENT;
            STENCIL_BUFFER: stencil => FRAGMENT;
            VIEWPORT: viewport => TRANSFORM;
            TRANSFORM: matrix_mode, clip_control => TRANSFORM, clip_planes => CLIP_PLANES;
            COLOR_BUFFER: color => FRAGMENT;
            HINT: hints;
            EVAL: curve_grid, surface_grid;
            LIST: list_base;
            TEXTURE: active_texture, texture_units => TEX_COORDS | TEXTURE;
            MULTISAMPLE: sample_coverage => FRAGMENT;
            SCISSOR: scissor => FRAGMENT;
        }
        textures.map_or(Ok(()), |textures| self.restore_textures(&textures))
    }
}
