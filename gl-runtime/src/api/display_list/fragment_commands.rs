//! The commands of the texture environment and of blending.

use crate::api::state::tex_env::CombineParameter;
use crate::enums::{BlendEquation, BlendFactor, LogicOp, TexEnvMode};

#[derive(Clone, Copy, Debug)]
pub(crate) enum BlendCommand {
    /// Each pair is the source factor and the destination factor.
    Factors {
        rgb: [BlendFactor; 2],
        alpha: [BlendFactor; 2],
    },
    Equations {
        rgb: BlendEquation,
        alpha: BlendEquation,
    },
    Color([f32; 4]),
    LogicOp(LogicOp),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TexEnvCommand {
    Mode(TexEnvMode),
    Color([f32; 4]),
    CombineRgb(CombineParameter),
    CombineAlpha(CombineParameter),
    LodBias(f32),
}
