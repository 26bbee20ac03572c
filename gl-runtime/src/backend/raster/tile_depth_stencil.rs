//! Tests the queued blocks of a tile against depth and stencil, and counts the samples that pass.

use std::ops::Range;

use super::FragmentSource;
use super::occlusion::{BlockSpan, get_strips};
use super::tile_task::{TileAttachments, TileTask};
use crate::backend::fragment::{Block, DepthStencil, DepthStencilTile};
use crate::backend::simd::*;
use crate::backend::target::{SAMPLE_COUNT, TileMut};

impl TileTask<'_, '_> {
    /// Returns whether an early test found a depth that the late one will change.
    pub fn run_depth_stencil(
        &mut self,
        span: &BlockSpan,
        range: Range<usize>,
        test: &DepthStencil,
    ) -> bool {
        match self.tile.is_multisampled {
            true => self.run_depth_stencil_on::<SAMPLE_COUNT>(span, range, test),
            false => self.run_depth_stencil_on::<1>(span, range, test),
        }
    }

    #[inline(never)]
    fn run_depth_stencil_on<const N: usize>(
        &mut self,
        span: &BlockSpan,
        range: Range<usize>,
        test: &DepthStencil,
    ) -> bool {
        let (BlockSpan { bins, tables, state, .. }, origin) = (span, self.origin);
        let (blocks, sample_masks) =
            (&mut self.queue.blocks[range], &mut self.queue.sample_masks[..]);
        let TileAttachments { depth, depth_format, stencil, .. } = &mut self.tile;
        let (centers, interpolants, depth_format) =
            (&self.registers.centers, &bins.interpolants[..], *depth_format);
        let mut tiles = [
            depth.as_mut().filter(|_| test.tests_depth()),
            stencil.as_mut().filter(|_| test.tests_stencil()),
        ];
        let (is_image, is_multisampled) =
            (state.source == FragmentSource::Depths, state.is_multisampled);
        dispatch!(self.simd_token, simd => {
            for tile in tiles.iter_mut().flatten().filter(|tile| tile.has_pending_clear()) {
                tile.resolve_clear(get_strips(blocks), 0);
            }
            let [depth, stencil] = tiles;
            let (depth, stencil) = (depth.map(TileMut::blocks::<N>), stencil.map(TileMut::stencil_bytes));
            let tile = DepthStencilTile { depth, depth_format, stencil };
            test.run(simd, blocks, sample_masks, tile, #[inline(always)] |block: Block| {
                if is_image {
                    let words = tables.images.words(simd, &bins.stipple_smooth_data[block.primitive()], block.origin(origin));
                    return (depth_format.decode_plane_values(words), [0.0; _]);
                }
                let plane = &interpolants[block.primitive()].depth;
                let offsets = if is_multisampled { plane.get_sample_offsets(simd) } else { [0.0; _] };
                (plane.evaluate(centers.of(simd, block)), offsets)
            })
        })
    }

    pub fn is_counted(&self, span: &BlockSpan) -> bool {
        self.passed_sample_count.is_some() && !span.pipeline.is_clear
    }

    pub fn count_samples(&mut self, span: &BlockSpan, range: Range<usize>) {
        if self.is_counted(span)
            && let Some(count) = self.passed_sample_count
        {
            for block in &self.queue.blocks[range] {
                *count += u64::from(match self.tile.is_multisampled {
                    true => block
                        .get_sample_masks(&self.queue.sample_masks)
                        .map(u16::count_ones)
                        .iter()
                        .sum(),
                    false => block.mask.count_ones(),
                });
            }
        }
    }
}
