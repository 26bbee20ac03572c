//! Texture environment state.

use crate::backend::fragment::{Combiner, TexCombine, TextureEnvironment};
use crate::enums::{CombineFunction, CombineOperand, CombineSource, TexEnvMode};

/// How texels combine with the colors of fragments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TexEnv {
    /// Initially [`TexEnvMode::Modulate`].
    pub mode: TexEnvMode,
    /// The color of [`TexEnvMode::Blend`] and [`CombineSource::Constant`]. Initially 0.
    pub color: [f32; 4],
}

/// A field of a [`Combiner`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum CombineParameter {
    /// The alpha combiner has no dot product.
    Function(CombineFunction),
    /// The index of an argument, from 0 to 2, and its source.
    Source(u32, CombineSource),
    /// The index of an argument, from 0 to 2, and its operand. The alpha combiner reads only alpha.
    Operand(u32, CombineOperand),
    /// 1, 2 or 4.
    Scale(f32),
}

impl TextureEnvironment {
    pub const INITIAL: Self = {
        use CombineOperand::{SrcAlpha, SrcColor};
        let rgb = Combiner {
            function: CombineFunction::Modulate,
            sources: [CombineSource::Texture, CombineSource::Previous, CombineSource::Constant],
            operands: [SrcColor, SrcColor, SrcAlpha],
            scale: 1.0,
        };
        let combine = TexCombine { rgb, alpha: Combiner { operands: [SrcAlpha; 3], ..rgb } };
        Self { mode: TexEnvMode::Modulate, color: [0.0; 4], combine, lod_bias: 0.0 }
    };
}
