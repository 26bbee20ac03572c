//! Fog (section 3.10).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::dirty::Dirty;
use crate::api::state::fog::FogParameter;
use crate::backend::image::pixels::saturate;
use crate::error::{Result, ensure};

/// # Fog
impl Context {
    /// Sets a property of fog.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a density is negative or NaN.
    #[doc(alias = "glFog")]
    pub fn fog(&mut self, parameter: FogParameter) -> Result<()> {
        self.submit(InlineCommand::Fog(parameter))
    }

    pub(crate) fn run_fog(&mut self, parameter: FogParameter) -> Result<()> {
        let state = &mut self.state;
        macro_rules! set {
            ($field:expr, $value:expr) => {
                self.pipeline.change(&mut $field, $value, Dirty::FRAGMENT)
            };
        }
        match parameter {
            FogParameter::Mode(mode) => set!(state.fog.fog.mode, mode),
            FogParameter::Density(density) => {
                ensure!(
                    density >= 0.0,
                    InvalidValue,
                    "the fog's density is {density}; it must be 0 or more"
                );
                set!(state.fog.fog.density, density);
            }
            FogParameter::Start(start) => set!(state.fog.fog.start, start),
            FogParameter::End(end) => set!(state.fog.fog.end, end),
            FogParameter::Color(color) => set!(state.fog.fog.color, color.map(saturate)),
            FogParameter::Source(source) => self.pipeline.change(
                &mut state.fog.fog.source,
                source,
                Dirty::FRAGMENT | Dirty::TEX_COORDS,
            ),
            FogParameter::Index(index) => state.fog.index = index,
        }
        Ok(())
    }
}
