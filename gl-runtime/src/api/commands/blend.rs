//! Blending (section 4.1.8) and logical operations (4.1.10).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::display_list::fragment_commands::BlendCommand;
use crate::api::state::dirty::Dirty;
use crate::backend::image::pixels::saturate;
use crate::enums::{BlendEquation, BlendFactor, LogicOp};
use crate::error::{Result, ensure};

/// # Blending
impl Context {
    /// Sets the blend factors of all four components.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `destination` is [`BlendFactor::SrcAlphaSaturate`].
    #[doc(alias = "glBlendFunc")]
    pub fn blend_func(&mut self, source: BlendFactor, destination: BlendFactor) -> Result<()> {
        self.blend_func_separate(source, destination, source, destination)
    }

    /// Sets the blend factors of RGB and of alpha.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if a destination factor is [`BlendFactor::SrcAlphaSaturate`].
    #[doc(alias = "glBlendFuncSeparate")]
    pub fn blend_func_separate(
        &mut self,
        source_rgb: BlendFactor,
        destination_rgb: BlendFactor,
        source_alpha: BlendFactor,
        destination_alpha: BlendFactor,
    ) -> Result<()> {
        let (rgb, alpha) = ([source_rgb, destination_rgb], [source_alpha, destination_alpha]);
        self.submit(InlineCommand::Blend(BlendCommand::Factors { rgb, alpha }))
    }

    /// Sets the blend equation of all four components; initially [`BlendEquation::Add`].
    #[doc(alias = "glBlendEquation")]
    pub fn blend_equation(&mut self, equation: BlendEquation) {
        self.blend_equation_separate(equation, equation);
    }

    /// Sets the blend equations of RGB and of alpha.
    #[doc(alias = "glBlendEquationSeparate")]
    pub fn blend_equation_separate(&mut self, rgb: BlendEquation, alpha: BlendEquation) {
        self.submit_or_record_error(InlineCommand::Blend(BlendCommand::Equations { rgb, alpha }));
    }

    /// Sets the color of the constant blend factors, clamped to [0, 1]; initially 0.
    #[doc(alias = "glBlendColor")]
    pub fn blend_color(&mut self, color: [f32; 4]) {
        self.submit_or_record_error(InlineCommand::Blend(BlendCommand::Color(color)));
    }

    /// Sets the operation of [`Capability::ColorLogicOp`](crate::Capability::ColorLogicOp).
    #[doc(alias = "glLogicOp")]
    pub fn logic_op(&mut self, operation: LogicOp) {
        self.submit_or_record_error(InlineCommand::Blend(BlendCommand::LogicOp(operation)));
    }

    pub(crate) fn run_blend(&mut self, command: BlendCommand) -> Result<()> {
        let state = &mut self.state.color;
        macro_rules! set {
            ($field:expr, $value:expr) => {
                self.pipeline.change(&mut $field, $value, Dirty::FRAGMENT)
            };
        }
        match command {
            BlendCommand::Factors { rgb, alpha } => {
                ensure!(
                    ![rgb[1], alpha[1]].contains(&BlendFactor::SrcAlphaSaturate),
                    InvalidEnum,
                    "`destination` is SrcAlphaSaturate, which is only a source factor"
                );
                set!(state.blend.rgb.factors, rgb);
                set!(state.blend.alpha.factors, alpha);
            }
            BlendCommand::Equations { rgb, alpha } => {
                set!(state.blend.rgb.equation, rgb);
                set!(state.blend.alpha.equation, alpha);
            }
            BlendCommand::Color(color) => set!(state.blend.color, color.map(saturate)),
            BlendCommand::LogicOp(operation) => set!(state.logic_op, operation),
        }
        Ok(())
    }
}
