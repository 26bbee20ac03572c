//! The types that the sampling stages pass to each other, for a batch of blocks.

use crate::backend::fragment::BLOCKS_PER_BATCH;
use crate::backend::simd::*;

/// A position between two texels is rounded to a multiple of `1 / SUBTEXEL_SCALE`.
pub(super) const SUBTEXEL_SCALE: f32 = 256.0;

/// The coordinates s, t and r of each block.
pub(crate) type Coordinates = [[AlignedVector; 3]; BLOCKS_PER_BATCH];

/// One level for each block. Each lane is a block.
#[derive(Clone, Copy)]
pub(super) struct LevelSelection<S: Simd> {
    /// Relative to the base level.
    pub levels: i32x16<S>,
    /// Whether the filter within the level is linear.
    pub linear: mask32x16<S>,
    /// A bit for each block that reads its level.
    pub blocks: u64,
}

/// The indices of the blocks whose bits are set.
#[inline(always)]
pub(super) fn iterate_blocks(bits: u64) -> impl Iterator<Item = usize> {
    set_bits(bits).map(|block| block % BLOCKS_PER_BATCH)
}
