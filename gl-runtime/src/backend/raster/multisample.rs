//! Which samples of a block's pixels a primitive covers (sections 3.2.1 and 4.1.3).
//!
//! A multisampled triangle's edges are moved out to its farthest sample, so the search for blocks
//! is the same as with one sample. Each sample's edge values are those plus a constant.

use super::equations::{BlockGrid, EdgeEquations};
use crate::backend::fragment::{Block, SampleMasks};
use crate::backend::simd::*;
use crate::backend::target::{SAMPLE_COUNT, get_lane_offsets};

/// For each edge of a triangle, what each sample adds to the edge's value at its pixel.
pub(super) type SampleEdgeOffsets = [[i32; SAMPLE_COUNT]; 3];

/// The `sample_index` of a new block that lies so far inside its triangle that every sample is covered.
pub(super) const INTERIOR_BLOCK: u16 = 1;

/// The samples of `block`'s pixels that are inside the edges of a triangle.
#[inline(always)]
pub(super) fn cover_triangle_samples<S: Simd>(
    grid: BlockGrid<S>,
    equations: &EdgeEquations,
    offsets: &SampleEdgeOffsets,
    block: Block,
    tile_origin: [i32; 2],
) -> SampleMasks {
    if block.sample_index == INTERIOR_BLOCK {
        return [Block::FULL_MASK; _];
    }
    let pixels = grid.pixels(block);
    let edges = match equations.carries {
        0 => equations.edges(pixels),
        _ => {
            let [x, y] = get_lane_offsets(pixels.simd);
            unroll!(i in 3 => {
                let [a, b] = equations.get_edge_coefficients(i);
                x * a + y * b + equations.evaluate_clamped_edge(i, block.origin(tile_origin))
            })
        }
    };
    bytemuck::cast(!pack_sign_bits(unroll!(sample in 4 => {
        let [a, b, c] = unroll!(i in 3 => edges[i] + offsets[i][sample]);
        a | b | c
    })))
}

/// The samples that alpha-to-coverage keeps, for alphas from 0 to 255.
#[inline(always)]
pub(super) fn convert_alpha_to_coverage<S: Simd>(alphas: i32x16<S>) -> SampleMasks {
    unroll!(sample in 4 => alphas.simd_ge(32 + 64 * sample as i32).to_bitmask() as u16)
}
