//! Blocks that wait to be shaded, and the removal of those that later ones hide.

use std::ops::Range;

use super::{BinnedPrimitives, DrawState, Images, RasterState};
use crate::backend::fragment::{Block, FragmentPipeline, TextureUnits};
use crate::backend::simd::set_bits;
use crate::backend::target::{BLOCKS_PER_TILE, StripMask};

/// The tables that the indices of a `DrawState` refer to.
#[derive(Clone, Copy)]
pub(crate) struct FragmentTables<'a> {
    pub pipelines: &'a [FragmentPipeline],
    pub textures: &'a [Option<TextureUnits>],
    pub raster_states: &'a [RasterState],
    pub images: &'a Images,
}

pub(crate) struct BinsWithState<'a> {
    pub bins: &'a BinnedPrimitives,
    pub tables: FragmentTables<'a>,
}

/// Consecutive blocks of the queue that have the same state.
#[derive(Clone)]
pub(super) struct BlockSpan<'a> {
    pub blocks: Range<usize>,
    pub bins: &'a BinnedPrimitives,
    pub tables: &'a FragmentTables<'a>,
    pub state: &'a DrawState,
    pub pipeline: &'a FragmentPipeline,
}

pub(super) fn get_strips(blocks: &[Block]) -> StripMask {
    blocks.iter().fold(0, |strips, block| strips | block.strip())
}

/// Drops the fragments that later opaque ones overwrite. `get_full_lanes` gives the lanes in which a
/// block covers every sample. Returns the strips that the spans touch, and those that they replace.
pub(super) fn cull_occluded_blocks(
    spans: &mut Vec<BlockSpan>,
    queue: &mut [Block],
    get_full_lanes: impl Fn(Block) -> u16,
) -> [StripMask; 2] {
    let (mut hidden, mut strips, mut any_opaque) = ([0u16; BLOCKS_PER_TILE], 0, false);
    for index in (0..spans.len()).rev() {
        let span = &mut spans[index];
        let (blocks, is_opaque) = (&mut queue[span.blocks.clone()], span.pipeline.is_opaque());
        any_opaque |= is_opaque;
        if !any_opaque {
            strips |= get_strips(blocks);
            continue;
        }
        // The visible blocks move toward the end.
        let (mut start, opaque_lanes) =
            (blocks.len(), if is_opaque { Block::FULL_MASK } else { 0 });
        let (mut end, mut is_covered) = (blocks.len(), false);
        while end > 0 && !is_covered {
            let first = end.saturating_sub(BLOCKS_PER_TILE);
            for index in (first..end).rev() {
                let block = blocks[index];
                let above = hidden[block.position()];
                hidden[block.position()] = above | get_full_lanes(block) & opaque_lanes;
                strips |= block.strip();
                blocks[start - 1] = Block { mask: block.mask & !above, ..block };
                start -= usize::from(block.mask & !above != 0);
            }
            end = first;
            is_covered = strips == StripMask::MAX && hidden == [u16::MAX; BLOCKS_PER_TILE];
        }
        span.blocks.start += start;
        if is_covered {
            spans.drain(..index);
            return [StripMask::MAX; 2];
        }
    }
    let hidden: [u64; StripMask::BITS as usize] = bytemuck::cast(hidden);
    let replaced = set_bits(if any_opaque { strips } else { 0 })
        .map(|strip| StripMask::from(hidden[strip] == u64::MAX) << strip);
    [strips, replaced.sum()]
}
