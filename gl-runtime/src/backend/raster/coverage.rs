//! Finds the blocks of a tile that primitives cover.
//!
//! First the blocks that may be covered are packed into a list: for 16 tiny primitives at once, or
//! for 4x4 blocks of a larger one. A second loop then finds their pixels. No branch depends on
//! where a tiny primitive lies.

use bytemuck::Zeroable;

use super::equations::{
    BlockGrid, EdgeEquations, PackedXy, find_lanes_within, find_nonnegative_lanes, get_lane_pixels,
    unpack,
};
use super::multisample::INTERIOR_BLOCK;
use crate::backend::fragment::{Block, SampleMasks};
use crate::backend::simd::*;
use crate::backend::target::{
    BLOCK_SIZE, BLOCKS_PER_ROW, BLOCKS_PER_TILE, TILE_SIZE, get_lane_offsets,
};

/// How many blocks may wait to be shaded: enough for several surfaces to occlude each other.
const MAX_QUEUED_BLOCKS: usize = 12 * BLOCKS_PER_TILE;
/// How many blocks may wait for their coverage masks.
const MAX_PARTIAL_BLOCKS: usize = BLOCKS_PER_TILE;
/// The maximum that one call of `BlockQueue::add` adds, plus one vector of padding.
const MAX_BLOCKS_PER_ADD: usize = LANES * BLOCKS_PER_TILE + LANES;
/// The side of the square that one vector classifies, in pixels.
const SQUARE_SIZE: i32 = (BLOCK_SIZE * BLOCK_SIZE) as i32;

/// For each edge of a large primitive and each square, its values at the origins of the blocks.
type BlockEdges = [[AlignedVector; LANES]; 3];

#[derive(Zeroable)]
pub(super) struct BlockQueue {
    pub blocks: [Block; MAX_QUEUED_BLOCKS + MAX_PARTIAL_BLOCKS + MAX_BLOCKS_PER_ADD],
    /// In a multisampled tile. A block's masks are at the index that it had when it was queued.
    pub sample_masks: [SampleMasks; MAX_QUEUED_BLOCKS + MAX_PARTIAL_BLOCKS + MAX_BLOCKS_PER_ADD],
    /// Whether the primitives being added have edges that were moved out to their farthest samples.
    pub is_multisampled: bool,
    pub length: usize,
    /// Packed IDs of partially covered blocks whose coverage masks are not computed yet.
    partial_blocks: [u32; MAX_PARTIAL_BLOCKS + 2 * BLOCKS_PER_TILE + LANES],
    partial_block_count: usize,
    edges: BlockEdges,
}

impl BlockQueue {
    /// Moves the sample masks of blocks that `drop_empty` has moved.
    pub fn compact_sample_masks(&mut self, range: std::ops::Range<usize>) {
        for (index, block) in range.clone().zip(&mut self.blocks[range]) {
            self.sample_masks[index] = self.sample_masks[usize::from(block.sample_index)];
            block.sample_index = index as u16;
        }
    }

    /// Whether the queue must be emptied before more primitives are added.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.length > MAX_QUEUED_BLOCKS
    }

    /// Adds the first `count` of `primitives`. The others must be valid too.
    /// Follow it with `compute_coverage_masks` before reading the queue, or changing `all_equations`.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        all_equations: &[EdgeEquations],
        primitives: &[u32; LANES],
        count: usize,
        tile: [i32; 2],
    ) {
        let [_, carries, min, max] = gather_u32x4(
            simd,
            #[inline(always)]
            |lane| all_equations[primitives[lane] as usize].get_last_words(),
        );
        let origin = PackedXy::new(tile).splat(simd);
        let first = (min.bitcast::<i16x32<S>>() - origin).max(0) & -(BLOCK_SIZE as i16);
        let extent = (max.bitcast::<i16x32<S>>() - origin).min(TILE_SIZE as i16 - 1) - first;
        let [width, height] = unpack(extent);
        let large_lanes =
            ((width | height).simd_ge(2 * BLOCK_SIZE as i32) | carries.simd_gt(0)).to_bitmask();

        // The 2x2 blocks of each primitive, in order, with its lane in the spare byte.
        // Those that it doesn't touch are all ones.
        let [x, y] = unpack(first);
        let packed_id = u32x16::from_slice(simd, primitives) << 16
            | (get_lane_indices(simd) << 8 | (y * (BLOCKS_PER_ROW / BLOCK_SIZE) as i32 + (x >> 2)))
                .cast_unsigned();
        let [narrow, low] =
            unroll!(i in 2 => (([width, height][i] - BLOCK_SIZE as i32) >> 31).cast_unsigned());
        let above = packed_id + BLOCKS_PER_ROW as u32;
        let (left, right) = (
            packed_id.interleave(above | low),
            ((packed_id + 1) | narrow).interleave((above + 1) | narrow | low),
        );
        let ((a, b), (c, d)) = (left.0.interleave(right.0), left.1.interleave(right.1));
        let (first, extent) =
            (first.bitcast::<u32x16<S>>().to_array(), extent.bitcast::<u32x16<S>>().to_array());

        let mut start = 0;
        for lane in set_bits(large_lanes & ((1 << count) - 1) | 1 << count) {
            if start < lane {
                unroll!(i in 4 => {
                    let lanes = [a, b, c, d][i] >> 8 & 0xFF;
                    self.push_partial_blocks([a, b, c, d][i], (lanes - start as u32).simd_lt((lane - start) as u32));
                });
            }
            start = lane + 1;
            if lane == count {
                break;
            }
            let (primitive, first, extent) =
                (primitives[lane], PackedXy(first[lane]).get(), PackedXy(extent[lane]).get());
            let equations = &all_equations[primitive as usize];
            if (extent[0] | extent[1]) < SQUARE_SIZE && equations.carries == 0 {
                self.push_partial_blocks(
                    get_packed_ids(simd, primitive, first),
                    find_touched_blocks(simd, equations, tile, first, extent),
                );
            } else {
                self.compute_coverage_masks(simd, all_equations, tile);
                self.add_large(simd, equations, primitive, tile, first, extent);
            }
        }
        if self.partial_block_count > MAX_PARTIAL_BLOCKS {
            self.compute_coverage_masks(simd, all_equations, tile);
        }
    }

    /// Divides the tile into 4x4 squares, those into blocks and those into pixels. The edges' values in
    /// each part are the tile's, plus multiples of the same steps.
    #[inline(always)]
    fn add_large<S: Simd>(
        &mut self,
        simd: S,
        equations: &EdgeEquations,
        primitive: u32,
        tile: [i32; 2],
        first: [i32; 2],
        extent: [i32; 2],
    ) {
        let (slopes, [x, y]) =
            (unroll!(i in 3 => equations.get_edge_coefficients(i)), get_lane_offsets(simd));
        let steps = unroll!(i in 3 => x * slopes[i][0] + y * slopes[i][1]);
        let max_step = unroll!(i in 3 => slopes[i][0].max(0) + slopes[i][1].max(0));
        let min_step = unroll!(i in 3 => slopes[i][0].min(0) + slopes[i][1].min(0));
        // Two samples of a pixel are at most 3/4 of a pixel apart on each axis.
        let spread = unroll!(i in 3 => if self.is_multisampled { (max_step[i] - min_step[i]) * 3 / 4 + 1 } else { 0 });
        let start = unroll!(i in 2 => tile[i] + first[i]);
        let last = PackedXy::new(unroll!(i in 2 => start[i] + extent[i])).splat(simd);

        let squares =
            unroll!(i in 3 => steps[i] * SQUARE_SIZE + equations.evaluate_clamped_edge(i, start));
        let origins = get_lane_pixels(simd) * SQUARE_SIZE as i16 + PackedXy::new(start).splat(simd);
        let touched = find_lanes_within(origins, last)
            & find_nonnegative_lanes(
                unroll!(i in 3 => squares[i] + max_step[i] * (SQUARE_SIZE - 1)),
            );
        let (squares, origins) =
            (unroll!(i in 3 => squares[i].to_array()), origins.bitcast::<u32x16<S>>().to_array());

        // A block's spare byte says where its edges' values are kept.
        let packed_ids =
            get_packed_ids(simd, primitive, first) | get_lane_indices(simd).cast_unsigned() << 8;
        let (mut length, mut partial_blocks, last_offset) = (self.length, 0, BLOCK_SIZE as i32 - 1);
        for square in set_bits(touched.to_bitmask()).map(|square| square % LANES) {
            let edges = unroll!(i in 3 => steps[i] * BLOCK_SIZE as i32 + squares[i][square]);
            unroll!(i in 3 => self.edges[i][square].store(edges[i]));
            let origins =
                get_lane_pixels(simd) * BLOCK_SIZE as i16 + PackedXy(origins[square]).splat(simd);
            let touched = find_lanes_within(origins, last)
                & find_nonnegative_lanes(unroll!(i in 3 => edges[i] + max_step[i] * last_offset));
            let is_full = find_lanes_within(origins + last_offset as i16, last)
                & find_lanes_within(equations.min.splat(simd), origins)
                & find_nonnegative_lanes(
                    unroll!(i in 3 => edges[i] + (min_step[i] * last_offset - spread[i])),
                );

            let offset = BLOCK_SIZE * (square / 4 * BLOCKS_PER_ROW + square % 4);
            let packed_ids = packed_ids + (offset | (square * LANES) << 8) as u32;
            let (low, high) = compress(packed_ids, is_full)
                .interleave(u32::from(Block::FULL_MASK) | u32::from(INTERIOR_BLOCK) << 16);
            let blocks: &mut [u32] = bytemuck::cast_slice_mut(&mut self.blocks[length..][..LANES]);
            low.store_slice(&mut blocks[..LANES]);
            high.store_slice(&mut blocks[LANES..]);
            length += is_full.to_bitmask().count_ones() as usize;
            partial_blocks += compress_store(
                packed_ids,
                touched & !is_full,
                &mut self.partial_blocks[partial_blocks..],
            );
        }

        (self.length, self.partial_block_count) = (length, partial_blocks);
        let equations = *equations;
        self.compute_masks_with(
            simd,
            tile,
            #[inline(always)]
            |block, pixels, edges| {
                let (square, lane) = (
                    (block.packed_id >> 12) as usize % LANES,
                    (block.packed_id >> 8) as usize % LANES,
                );
                equations
                    .covers(pixels, unroll!(i in 3 => steps[i] + edges[i][square].0[lane] as i32))
            },
        );
    }

    #[inline(always)]
    fn push_partial_blocks<S: Simd>(&mut self, packed_ids: u32x16<S>, selected: mask32x16<S>) {
        self.partial_block_count += compress_store(
            packed_ids,
            selected,
            &mut self.partial_blocks[self.partial_block_count..],
        );
    }

    #[inline(always)]
    pub fn compute_coverage_masks<S: Simd>(
        &mut self,
        simd: S,
        all_equations: &[EdgeEquations],
        tile: [i32; 2],
    ) {
        if self.partial_block_count > 0 {
            out_of_line(
                simd,
                #[inline(always)]
                || {
                    self.compute_masks_with(
                        simd,
                        tile,
                        #[inline(always)]
                        |block, pixels, _| {
                            let equations = &all_equations[block.primitive()];
                            equations.covers(pixels, equations.edges(pixels))
                        },
                    )
                },
            );
        }
    }

    #[inline(always)]
    fn compute_masks_with<S: Simd>(
        &mut self,
        simd: S,
        tile: [i32; 2],
        covered: impl Fn(Block, i16x32<S>, &BlockEdges) -> u16,
    ) {
        let (grid, start, count) = (
            BlockGrid::new(simd, tile),
            self.length,
            std::mem::take(&mut self.partial_block_count),
        );
        for (&packed_id, block) in
            self.partial_blocks[..count].iter().zip(&mut self.blocks[start..start + count])
        {
            let empty = Block { packed_id, mask: 0, sample_index: 0 };
            let mask = covered(empty, grid.pixels(empty), &self.edges);
            *block = Block { mask, ..empty };
        }
        self.length += count;
        self.drop_empty(simd, start);
    }

    /// Drops the blocks from `start` on that have no fragment left.
    #[inline(always)]
    pub fn drop_empty<S: Simd>(&mut self, simd: S, start: usize) {
        const HALF: usize = LANES / 2;
        let (end, mut length) = (self.length, start);
        self.blocks[end..][..HALF].fill(Block::zeroed());
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut self.blocks);
        for first in (start..end).step_by(HALF) {
            let blocks: fearless_simd::u64x8<S> =
                u32x16::from_slice(simd, &words[2 * first..][..LANES]).bitcast();
            let kept = (blocks & 0xFFFF << 32).cast_signed().simd_gt(0);
            blocks
                .compress(kept)
                .bitcast::<u32x16<S>>()
                .store_slice(&mut words[2 * length..][..LANES]);
            length += kept.to_bitmask().count_ones() as usize;
        }
        self.length = length;
    }
}

/// The packed IDs of the 4x4 blocks from a pixel of the tile on.
#[inline(always)]
fn get_packed_ids<S: Simd>(simd: S, primitive: u32, [left, bottom]: [i32; 2]) -> u32x16<S> {
    let [x, y] = get_lane_offsets(simd);
    let position =
        bottom as u32 * (BLOCKS_PER_ROW / BLOCK_SIZE) as u32 + left as u32 / BLOCK_SIZE as u32;
    (y * BLOCKS_PER_ROW as i32 + x).cast_unsigned() + Block::pack_id(primitive, position)
}

/// Those of the same blocks that a primitive may touch, unless it is `LARGE`. The last pixel to
/// test is `extent` from the first.
#[inline(always)]
fn find_touched_blocks<S: Simd>(
    simd: S,
    equations: &EdgeEquations,
    tile: [i32; 2],
    first: [i32; 2],
    extent: [i32; 2],
) -> mask32x16<S> {
    let offsets = get_lane_pixels(simd) * BLOCK_SIZE as i16;
    let edges =
        equations.edges(offsets + PackedXy::new(unroll!(i in 2 => tile[i] + first[i])).splat(simd));
    let last_offset = i16x32::splat(simd, BLOCK_SIZE as i16 - 1);
    let max_value =
        unroll!(i in 3 => edges[i] + madd_i16(equations.low[i].splat(simd).max(0), last_offset));
    find_lanes_within(offsets, PackedXy::new(extent).splat(simd))
        & find_nonnegative_lanes(max_value)
}
