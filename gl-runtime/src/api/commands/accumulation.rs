//! The accumulation buffer (section 4.2.4).

use crate::allocation::allocate_image;
use crate::api::context::Context;
use crate::api::display_list::command::Command;
use crate::api::display_list::pixel_commands::PixelCommand;
use crate::api::objects::drawable::Drawable;
use crate::backend::image::pixels::{AccumOp, Encoding, Group, Rows, Transfer};
use crate::error::{Error, Result};

/// # The accumulation buffer
impl Context {
    /// Operates on the accumulation buffer, within the scissor. It has 16 bits a component, holds
    /// values from -1 to 1, and takes no memory until it is used.
    ///
    /// ```
    /// use gl_runtime::*;
    ///
    /// let mut gl = Context::new(1, 1)?;
    /// for red in [0.2, 0.6] {
    ///     gl.clear_color([red, 0.0, 0.0, 1.0]);
    ///     gl.clear(Buffers::COLOR);
    ///     gl.accum(AccumOp::Accum, 0.5)?;
    /// }
    /// gl.accum(AccumOp::Return, 1.0)?;
    /// assert_eq!(gl.picture()?, [102, 0, 0, 255]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the draw framebuffer has no accumulation buffer; `OutOfMemory`.
    #[doc(alias = "glAccum")]
    pub fn accum(&mut self, operation: AccumOp, value: f32) -> Result<()> {
        self.submit(Command::Pixels(PixelCommand::Accum(operation, value)))
    }

    /// Sets what the accumulation buffer is cleared to, clamped to [-1, 1].
    #[doc(alias = "glClearAccum")]
    pub fn clear_accum(&mut self, color: [f32; 4]) {
        self.submit_or_record_error(Command::Pixels(PixelCommand::ClearAccum(color)));
    }

    pub(crate) fn run_accum(&mut self, operation: AccumOp, value: f32) -> Result<()> {
        let drawable = self.get_accumulation_drawable();
        let drawable = drawable
            .ok_or(Error::invalid_operation("the framebuffer has no accumulation buffer"))?;
        self.validate_framebuffer()?;
        let (area, mask) = (self.writable_area(), self.fragment_state().color_mask);
        if area.is_empty() || !self.pipeline.is_rendering() {
            return Ok(());
        }
        let (origin, framebuffer) = ([area.left, area.bottom], self.pipeline.framebuffer().clone());
        let source = self.get_read_source(Group::Color);
        let (mut buffers, thread_pool) = (drawable.lock(), self.pipeline.renderer().finish());
        let buffer = buffers.accumulation.fit(framebuffer.size)?;
        match operation {
            AccumOp::Accum | AccumOp::Load => {
                let colors = source?.image.take_snapshot(area, thread_pool)?;
                buffer.add(area, colors.rows(), value, operation == AccumOp::Accum, thread_pool);
            }
            AccumOp::Return => {
                let mut words = allocate_image::<u32>(area.size())?;
                let bytes = bytemuck::cast_slice_mut(&mut words);
                let mut colors = Rows::tight(bytes, Encoding::COLOR_WORDS, area.size());
                buffer.draw(area, colors.reborrow(), value, thread_pool);
                let (colors, mask) = (colors.into_shared(), mask.map(|on| 255 * u8::from(on)));
                for image in framebuffer.colors.iter().flatten() {
                    image.write(
                        origin,
                        colors,
                        Transfer::NONE,
                        u32::from_le_bytes(mask),
                        thread_pool,
                    );
                }
            }
            AccumOp::Mult => buffer.scale_and_bias(area, value, 0.0, thread_pool),
            AccumOp::Add => buffer.scale_and_bias(area, 1.0, value, thread_pool),
        }
        Ok(())
    }

    /// The framebuffer is bound.
    pub(crate) fn clear_accumulation(&mut self) -> Result<()> {
        let area = self.writable_area();
        if let Some(drawable) = self.get_accumulation_drawable().filter(|_| !area.is_empty()) {
            let mut buffers = drawable.lock();
            let buffer = buffers.accumulation.fit(self.pipeline.framebuffer().size)?;
            buffer.clear(area, self.state.clear_accum, self.pipeline.renderer().thread_pool());
        }
        Ok(())
    }

    pub(super) fn get_accumulation_drawable(&self) -> Option<Drawable> {
        self.get_bound_drawable().filter(|drawable| drawable.config().has_accumulation).cloned()
    }
}
