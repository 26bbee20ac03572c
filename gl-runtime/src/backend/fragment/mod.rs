//! From fragments to pixels (sections 3.8 to 4.1 of the specification).
//!
//! Each stage is a loop over a batch of 4x4 blocks, which may belong to many primitives. The
//! branches on state are thus predictable, and no combination of state has a slow path.
//!
//! The loops are short on purpose. A processor overlaps many blocks' work only if each block's
//! chain of instructions is short, which gains more than the stores between the loops cost.

mod alpha;
mod blend;
mod block;
mod color;
mod combiner;
mod depth_stencil;
mod fog;
mod interpolants;
mod interpolate;
mod pipeline;
mod sampler;
mod shader;
mod state;
mod stencil;
mod texture_units;
mod varying;
mod write;

pub(crate) use blend::{BlendMode, blend_pixels};
pub(crate) use block::{BLOCKS_PER_BATCH, Block, SampleMasks};
use bytemuck::Zeroable;
pub(crate) use color::{to_color_bytes, to_fixed_color, to_fixed_colors, to_float_color};
pub(crate) use depth_stencil::{DepthStencil, DepthStencilTile};
pub(crate) use interpolants::Interpolants;
pub(crate) use interpolate::Varyings;
pub(crate) use pipeline::FragmentPipeline;
pub(crate) use shader::ShaderInputs;
pub(crate) use state::*;
pub use state::{Combiner, TexCombine};
pub(crate) use texture_units::TextureUnits;
pub(crate) use varying::*;

use crate::backend::simd::*;

/// What the stages hand to each other, for each block of a batch.
#[derive(Zeroable)]
pub(crate) struct FragmentRegisters {
    pub centers: interpolants::PixelCenters,
    /// RGBA8 pixels, which the caller of [`Self::shade`] stores for a pixel rectangle.
    pub pixel_colors: [AlignedVector; BLOCKS_PER_BATCH],
    /// Of the second and the third vertex.
    weights: [[AlignedVector; 2]; BLOCKS_PER_BATCH],
    colors: combiner::ColorRegisters,
    /// Eye z, or the fog coordinate.
    fog_coordinates: [AlignedVector; BLOCKS_PER_BATCH],
    sampler: sampler::SamplerRegisters,
}
