//! The division of a tile into blocks and strips.

use super::TILE_SIZE;
use crate::backend::simd::*;

/// The side of a block, whose pixels are the lanes of a vector, row by row.
pub(crate) const BLOCK_SIZE: usize = 4;
pub(crate) const BLOCKS_PER_ROW: usize = TILE_SIZE / BLOCK_SIZE;
pub(crate) const BLOCKS_PER_TILE: usize = BLOCKS_PER_ROW * BLOCKS_PER_ROW;
/// A strip is four blocks side by side, so that each of its rows is one vector.
pub(super) const STRIP_WIDTH: usize = LANES;
pub(super) const STRIPS_PER_ROW: usize = TILE_SIZE / STRIP_WIDTH;

/// A set of strips. Bit `n` holds the blocks from `4 * n` on.
pub(crate) type StripMask = u64;

/// Each lane's x and y within a block.
#[inline(always)]
pub(crate) fn get_lane_offsets<S: Simd>(simd: S) -> [i32x16<S>; 2] {
    [
        [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3].simd_into(simd),
        [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3].simd_into(simd),
    ]
}

/// The lower left pixel of the block at `position`, relative to that of its tile.
#[inline(always)]
pub(crate) const fn get_block_offset(position: usize) -> [i32; 2] {
    [
        (position % BLOCKS_PER_ROW * BLOCK_SIZE) as i32,
        (position / BLOCKS_PER_ROW * BLOCK_SIZE) as i32,
    ]
}
