//! What the fragment stages need to know. `None` is a disabled stage.

use crate::backend::image::texture::CompleteTexture;
use crate::backend::target::Rect;
use crate::enums::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FragmentState {
    pub color_sum: bool,
    pub fog: Option<Fog>,
    pub scissor: Option<Rect>,
    pub alpha_test: Option<AlphaTest>,
    pub stencil: Option<StencilTest>,
    pub depth: Option<DepthTest>,
    pub blend: Option<Blend>,
    /// Overrides blending.
    pub logic_op: Option<LogicOp>,
    pub color_mask: [bool; 4],
    pub multisample: MultisampleOperations,
    /// Whether the fragments stand for a clear, which occlusion queries don't count.
    pub is_clear: bool,
}

/// Section 4.1.3. The default changes nothing, and is the only value for a single-sampled framebuffer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MultisampleOperations {
    pub alpha_to_coverage: bool,
    pub alpha_to_one: bool,
    /// A bit for each sample that is never covered.
    pub disabled_samples: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fog {
    pub mode: FogMode,
    pub source: FogSource,
    pub density: f32,
    pub start: f32,
    pub end: f32,
    pub color: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AlphaTest {
    pub compare: Compare,
    pub reference: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StencilTest {
    pub compare: Compare,
    pub reference: u8,
    pub value_mask: u8,
    pub write_mask: u8,
    pub fail: StencilOp,
    pub depth_fail: StencilOp,
    pub depth_pass: StencilOp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DepthTest {
    pub compare: Compare,
    pub write: bool,
}

/// The equation and the factors of one group of components.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BlendFunction {
    pub equation: BlendEquation,
    /// The source factor and the destination factor.
    pub factors: [BlendFactor; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blend {
    pub rgb: BlendFunction,
    pub alpha: BlendFunction,
    /// For the constant factors.
    pub color: [f32; 4],
}

/// A function of up to three arguments, which computes the RGB or the alpha of a texture unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Combiner {
    /// Initially [`CombineFunction::Modulate`].
    pub function: CombineFunction,
    /// The color that each argument reads. Initially the texture, the previous color and the
    /// constant color.
    pub sources: [CombineSource; 3],
    /// The components that each argument takes from its source. Initially alpha, except for the
    /// first two arguments of the RGB combiner.
    pub operands: [CombineOperand; 3],
    /// Multiplies the result, before it is clamped to [0, 1]. Initially 1.
    pub scale: f32,
}

/// The two combiners of [`TexEnvMode::Combine`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TexCombine {
    /// Computes red, green and blue.
    pub rgb: Combiner,
    /// Computes alpha.
    pub alpha: Combiner,
}

/// What `glTexEnv` sets for the fragment stages of one texture unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextureEnvironment {
    pub mode: TexEnvMode,
    pub color: [f32; 4],
    pub combine: TexCombine,
    pub lod_bias: f32,
}

/// An enabled texture unit.
#[derive(Clone, Debug)]
pub(crate) struct Texturing<'a> {
    pub unit: usize,
    pub texture: CompleteTexture,
    pub environment: &'a TextureEnvironment,
}
