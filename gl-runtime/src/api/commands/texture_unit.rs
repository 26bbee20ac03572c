//! Selecting the active texture unit (section 2.11.2).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::error::{Result, ensure};
use crate::limits::MAX_TEXTURE_UNITS;

/// # Texture units
impl Context {
    /// Selects the texture unit that later texture commands and queries refer to: bindings,
    /// enables, the environment, coordinate generation and the texture matrix. It is initially 0.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `unit` is not below [`MAX_TEXTURE_UNITS`].
    #[doc(alias = "glActiveTexture")]
    #[inline]
    pub fn active_texture(&mut self, unit: usize) -> Result<()> {
        self.submit(InlineCommand::ActiveTexture(unit))
    }

    #[inline]
    pub(crate) fn run_active_texture(&mut self, unit: usize) -> Result<()> {
        ensure!(
            unit < MAX_TEXTURE_UNITS,
            InvalidEnum,
            "`unit` is {unit}; it must be below {MAX_TEXTURE_UNITS}"
        );
        self.bindings.use_unit(unit, || self.pipeline.finish_textures());
        self.state.active_texture = unit;
        Ok(())
    }
}
