//! Shades the queued blocks of a tile, and writes their colors.

use std::ops::Range;

use super::FragmentSource;
use super::coverage::BlockQueue;
use super::equations::BlockGrid;
use super::multisample::convert_alpha_to_coverage;
use super::occlusion::{BlockSpan, cull_occluded_blocks};
use super::stipple_smooth::StippleSmoothEvaluator;
use super::tile_task::TileTask;
use crate::backend::fragment::{BLOCKS_PER_BATCH, ShaderInputs, Varyings};
use crate::backend::simd::*;
use crate::backend::target::StripMask;

impl TileTask<'_, '_> {
    #[inline(never)]
    pub fn resolve_color_clears(&mut self, strips: StripMask, replaced: StripMask) {
        for (tile, _) in self.tile.colors.iter_mut().flatten() {
            dispatch!(self.simd_token, _simd => tile.resolve_clear(strips, replaced));
        }
    }

    /// Shades the visible fragments of the queue, and empties it.
    pub fn shade_queued_blocks(&mut self) {
        if self.spans.is_empty() {
            return;
        }
        let BlockQueue { blocks, sample_masks, .. } = self.queue;
        let [strips, replaced] = match self.tile.is_multisampled {
            true => cull_occluded_blocks(self.spans, blocks, |block| {
                block
                    .get_sample_masks(sample_masks)
                    .into_iter()
                    .fold(u16::MAX, |all, mask| all & mask)
            }),
            false => cull_occluded_blocks(self.spans, blocks, |block| block.mask),
        };
        self.resolve_color_clears(strips, replaced);
        for index in 0..self.spans.len() {
            self.shade(&self.spans[index].clone(), false);
        }
        self.spans.clear();
        self.queue.length = 0;
    }

    /// Shades and writes blocks. If `is_late`, depth and stencil are tested in between.
    #[inline(never)]
    pub fn shade(&mut self, span: &BlockSpan, is_late: bool) {
        let (simd_token, origin) = (self.simd_token, self.origin);
        let &BlockSpan { bins, tables, state, pipeline, .. } = span;
        let textures = state.textures.and_then(|index| tables.textures[index as usize].as_ref());
        let varyings = Varyings {
            interpolants: &bins.interpolants,
            buffer: &bins.varyings,
            layout: state.varyings,
            is_multisampled: state.is_multisampled,
        };
        let has_pixel_colors = state.source == FragmentSource::Colors;
        let inputs = ShaderInputs { varyings, pipeline, textures, has_pixel_colors };
        for start in span.blocks.clone().step_by(BLOCKS_PER_BATCH) {
            let range = start..span.blocks.end.min(start + BLOCKS_PER_BATCH);
            let (registers, blocks) = (&mut *self.registers, &mut self.queue.blocks[range.clone()]);
            // Under other pipelines, the clear or an earlier draw has usually loaded the colors.
            if pipeline.is_opaque() {
                self.tile.prefetch_blocks(blocks, pipeline.depth_stencil.is_some());
            }
            if has_pixel_colors {
                dispatch!(simd_token, simd => for (block, stored) in blocks.iter().zip(&mut registers.pixel_colors) {
                    let data = &bins.stipple_smooth_data[block.primitive()];
                    stored.store(tables.images.words(simd, data, block.origin(origin)));
                });
            }
            registers.shade(simd_token, blocks, &inputs);
            if let FragmentSource::StippleSmooth(raster) = state.source {
                dispatch!(simd_token, simd => for (index, block) in blocks.iter_mut().enumerate() {
                    let pixels = BlockGrid::new(simd, origin).pixels(*block);
                    let evaluator = StippleSmoothEvaluator::new(&tables.raster_states[raster as usize], bins, *block, pixels);
                    if let Some(coverage) = evaluator.coverage() {
                        block.mask &= coverage.simd_gt(0.0).to_bitmask() as u16;
                        registers.apply_coverage(index, coverage);
                    }
                });
            }
            if pipeline.multisample.alpha_to_coverage && self.tile.is_multisampled {
                let sample_masks = &mut self.queue.sample_masks;
                dispatch!(simd_token, simd => for (index, block) in blocks.iter_mut().enumerate() {
                    let covered = block.get_sample_masks(sample_masks);
                    let kept = convert_alpha_to_coverage(registers.get_alpha(simd, index));
                    block.set_sample_masks(sample_masks, unroll!(i in 4 => covered[i] & kept[i]));
                });
            }
            if pipeline.multisample.alpha_to_one {
                dispatch!(simd_token, simd => registers.set_alpha_to_one(simd, blocks.len()));
            }
            if let Some(test) = pipeline.alpha_test {
                dispatch!(simd_token, simd => registers.test_alpha(simd, blocks, test));
            }
            if is_late {
                if let Some(test) = &pipeline.depth_stencil {
                    self.run_depth_stencil(span, range.clone(), test);
                }
                self.count_samples(span, range.clone());
            }
            self.write_colors(span, range);
        }
    }

    fn write_colors(&mut self, span: &BlockSpan, range: Range<usize>) {
        let (registers, blocks, pipeline) =
            (&*self.registers, &self.queue.blocks[range], span.pipeline);
        for (tile, format) in self.tile.colors.iter_mut().flatten() {
            match self.tile.is_multisampled {
                true => dispatch!(self.simd_token, simd => {
                    registers.write_multisampled_blocks(simd, blocks, &self.queue.sample_masks, pipeline, tile, *format);
                }),
                false => {
                    dispatch!(self.simd_token, simd => registers.write_blocks(simd, blocks, pipeline, tile, *format))
                }
            }
        }
    }
}
