//! The texture environment of the active unit (section 3.8.13).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::display_list::fragment_commands::TexEnvCommand;
use crate::api::state::dirty::Dirty;
use crate::api::state::tex_env::{CombineParameter, TexEnv};
use crate::backend::fragment::{Combiner, TexCombine};
use crate::backend::image::pixels::saturate;
use crate::enums::{CombineFunction, CombineOperand, TexEnvMode};
use crate::error::{Result, ensure};

/// # The texture environment
impl Context {
    /// Sets how the active unit's texels combine with the colors of fragments.
    #[doc(alias = "glTexEnv")]
    pub fn tex_env_mode(&mut self, mode: TexEnvMode) {
        self.submit_or_record_error(InlineCommand::TexEnv(TexEnvCommand::Mode(mode)));
    }

    /// Sets the active unit's constant color, clamped to [0, 1].
    #[doc(alias = "glTexEnv")]
    pub fn tex_env_color(&mut self, color: [f32; 4]) {
        self.submit_or_record_error(InlineCommand::TexEnv(TexEnvCommand::Color(color)));
    }

    /// Sets a parameter of the active unit's RGB combiner, which [`TexEnvMode::Combine`] uses.
    ///
    /// ```
    /// use gl_runtime::{CombineParameter, Context, TexEnvMode};
    ///
    /// // A light map that can double the brightness of the texture on unit 0.
    /// let mut gl = Context::new(64, 64)?;
    /// gl.active_texture(1)?;
    /// gl.tex_env_mode(TexEnvMode::Combine);
    /// gl.tex_env_combine_rgb(CombineParameter::Scale(2.0))?;
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a scale is not 1, 2 or 4, or an argument index is greater than 2.
    #[doc(alias = "glTexEnv")]
    pub fn tex_env_combine_rgb(&mut self, parameter: CombineParameter) -> Result<()> {
        self.submit(InlineCommand::TexEnv(TexEnvCommand::CombineRgb(parameter)))
    }

    /// Sets a parameter of the active unit's alpha combiner, which [`TexEnvMode::Combine`] uses.
    ///
    /// # Errors
    ///
    /// As for [`tex_env_combine_rgb`](Self::tex_env_combine_rgb), and `InvalidEnum` for a dot
    /// product or an operand that reads RGB.
    #[doc(alias = "glTexEnv")]
    pub fn tex_env_combine_alpha(&mut self, parameter: CombineParameter) -> Result<()> {
        self.submit(InlineCommand::TexEnv(TexEnvCommand::CombineAlpha(parameter)))
    }

    /// Sets the active unit's level-of-detail bias, initially 0. It is added to the texture's own
    /// bias, and the sum is limited to ±[`MAX_TEXTURE_LOD_BIAS`](crate::limits::MAX_TEXTURE_LOD_BIAS).
    #[doc(alias = "glTexEnv")]
    pub fn tex_env_lod_bias(&mut self, bias: f32) {
        self.submit_or_record_error(InlineCommand::TexEnv(TexEnvCommand::LodBias(bias)));
    }

    /// Returns the active unit's mode and constant color.
    #[doc(alias = "glGetTexEnv")]
    pub fn get_tex_env(&self) -> TexEnv {
        let environment = &self.state.active_unit().tex_env;
        TexEnv { mode: environment.mode, color: environment.color }
    }

    /// Returns the active unit's combiners.
    #[doc(alias = "glGetTexEnv")]
    pub fn get_tex_env_combine(&self) -> TexCombine {
        self.state.active_unit().tex_env.combine
    }

    /// Returns the active unit's level-of-detail bias.
    #[doc(alias = "glGetTexEnv")]
    pub fn get_tex_env_lod_bias(&self) -> f32 {
        self.state.active_unit().tex_env.lod_bias
    }

    pub(crate) fn run_tex_env(&mut self, command: TexEnvCommand) -> Result<()> {
        let environment = &mut self.state.active_unit_mut().tex_env;
        macro_rules! set {
            ($field:expr, $value:expr) => {{
                let value = $value;
                self.pipeline.change(&mut $field, value, Dirty::TEXTURE)
            }};
        }
        match command {
            TexEnvCommand::Mode(mode) => set!(environment.mode, mode),
            TexEnvCommand::Color(color) => set!(environment.color, color.map(saturate)),
            TexEnvCommand::LodBias(bias) => set!(environment.lod_bias, bias),
            TexEnvCommand::CombineRgb(parameter) => {
                set!(environment.combine.rgb, apply_parameter(environment.combine.rgb, parameter)?);
            }
            TexEnvCommand::CombineAlpha(parameter) => {
                check_alpha_parameter(parameter)?;
                let combiner = apply_parameter(environment.combine.alpha, parameter)?;
                set!(environment.combine.alpha, combiner);
            }
        }
        Ok(())
    }
}

fn check_alpha_parameter(parameter: CombineParameter) -> Result<()> {
    use {CombineFunction::*, CombineOperand::*, CombineParameter::*};
    ensure!(
        !matches!(
            parameter,
            Function(Dot3Rgb | Dot3Rgba) | Operand(_, SrcColor | OneMinusSrcColor)
        ),
        InvalidEnum,
        "`parameter` is {parameter:?}, which only the RGB combiner accepts"
    );
    Ok(())
}

fn apply_parameter(mut combiner: Combiner, parameter: CombineParameter) -> Result<Combiner> {
    if let CombineParameter::Source(index, _) | CombineParameter::Operand(index, _) = parameter {
        ensure!(index <= 2, InvalidValue, "the argument index is {index}; it must be 0, 1 or 2");
    }
    match parameter {
        CombineParameter::Function(function) => combiner.function = function,
        CombineParameter::Source(index, source) => combiner.sources[index as usize] = source,
        CombineParameter::Operand(index, operand) => combiner.operands[index as usize] = operand,
        CombineParameter::Scale(scale) => {
            ensure!(
                [1.0, 2.0, 4.0].contains(&scale),
                InvalidValue,
                "the combiner's scale is {scale}; it must be 1, 2 or 4"
            );
            combiner.scale = scale;
        }
    }
    Ok(combiner)
}
