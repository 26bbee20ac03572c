//! Draws the primitives of one tile.
//!
//! Depth and stencil are tested as blocks are found. The surviving blocks wait in a queue, so that
//! those which later ones overwrite are never shaded.

use super::FragmentSource;
use super::coverage::BlockQueue;
use super::deferred::defer_primitives;
use super::equations::BlockGrid;
use super::multisample::cover_triangle_samples;
use super::occlusion::{BinsWithState, BlockSpan, get_strips};
use super::stipple_smooth::StippleSmoothEvaluator;
use crate::backend::fragment::{Block, DepthStencil, FragmentRegisters};
use crate::backend::simd::*;
use crate::backend::target::{
    ColorFormat, DepthFormat, Framebuffer, RenderFormat, SAMPLE_COUNT, TileMut,
};

/// One tile of each image of a framebuffer.
pub(super) struct TileAttachments<'a> {
    pub colors: [Option<(TileMut<'a>, ColorFormat)>; 2],
    pub depth: Option<TileMut<'a>>,
    pub depth_format: DepthFormat,
    pub stencil: Option<TileMut<'a>>,
    pub is_multisampled: bool,
}

impl<'a> TileAttachments<'a> {
    pub fn lock(framebuffer: &'a Framebuffer, tile: [usize; 2]) -> Self {
        let Framebuffer { colors, depth, stencil, .. } = framebuffer;
        Self {
            colors: colors.each_ref().map(|image| match image.as_ref()?.format() {
                RenderFormat::Color(format) => Some((image.as_ref()?.write_tile(tile), format)),
                _ => None,
            }),
            depth: depth.as_ref().map(|image| image.write_tile(tile)),
            depth_format: framebuffer.depth_format(),
            stencil: stencil.as_ref().map(|image| image.write_tile(tile)),
            is_multisampled: framebuffer.sample_count() > 1,
        }
    }

    /// Starts loading the colors of `blocks` while they are shaded, and the same depths of the next
    /// tile, which this thread is likely to draw next.
    #[inline(always)]
    pub fn prefetch_blocks(&self, blocks: &[Block], tests_depth: bool) {
        let Some((color, _)) = &self.colors[0] else { return };
        let depth = self.depth.as_ref().filter(|_| tests_depth && !self.is_multisampled);
        for block in blocks {
            color.prefetch_block(block.position());
            depth.inspect(|depth| depth.prefetch_next_tile(block.position()));
        }
    }
}

pub(super) struct TileTask<'t, 's> {
    pub simd_token: SimdToken,
    pub tile: TileAttachments<'t>,
    /// The tile's lower left pixel.
    pub origin: [i32; 2],
    pub queue: &'t mut BlockQueue,
    pub registers: &'t mut FragmentRegisters,
    /// The blocks of the queue that wait to be shaded.
    pub spans: &'t mut Vec<BlockSpan<'s>>,
    /// `Some` during an occlusion query.
    pub passed_sample_count: &'t mut Option<u64>,
}

impl<'s> TileTask<'_, 's> {
    /// In a framebuffer with no color, such as a shadow map, removes from `selected` the primitives
    /// that the depth tile can defer. Returns its new length. It ends with one vector of padding.
    pub fn defer_primitives(&mut self, source: &BinsWithState, selected: &mut [u32]) -> usize {
        let TileAttachments {
            colors: [None, None],
            depth: Some(depth),
            is_multisampled: false,
            ..
        } = &mut self.tile
        else {
            return selected.len();
        };
        if self.passed_sample_count.is_some() {
            return selected.len();
        }
        let count = selected.len() - LANES;
        let count = defer_primitives(source, &mut selected[..count], self.origin, depth.deferred());
        selected[count..][..LANES].fill(0);
        count + LANES
    }

    /// `selected` ends with one vector of padding.
    #[inline(always)]
    pub fn add_primitives<S: Simd>(
        &mut self,
        simd: S,
        source: &'s BinsWithState<'s>,
        selected: &[u32],
    ) {
        let BinsWithState { bins, tables } = source;
        let (mut primitives, unpadded) = (selected, &selected[..selected.len() - LANES]);
        for &primitive in unpadded {
            prefetch(&bins.all_equations, primitive as usize);
            prefetch(&bins.interpolants, primitive as usize);
        }
        while primitives.len() > LANES {
            let (state, end) = bins.find_draw_state(primitives[0]);
            let start = self.queue.length;
            self.queue.is_multisampled = state.is_multisampled;
            while let Some(next) = primitives.first_chunk().filter(|_| !self.queue.is_full()) {
                let same_state_count =
                    u32x16::load_array_ref(simd, next).simd_lt(end).to_bitmask().trailing_ones();
                let count = (same_state_count as usize).min(primitives.len() - LANES);
                if count > 0 {
                    self.queue.add(simd, &bins.all_equations, next, count, self.origin);
                }
                primitives = &primitives[count..];
                if count < LANES {
                    break;
                }
            }
            self.queue.compute_coverage_masks(simd, &bins.all_equations, self.origin);
            let (blocks, pipeline) =
                (start..self.queue.length, &tables.pipelines[state.pipeline as usize]);
            if !blocks.is_empty() {
                self.end_span(BlockSpan { blocks, bins, tables, state, pipeline });
            }
        }
        for &primitive in unpadded {
            let vertex = bins.interpolants[primitive as usize].vertices[2] as usize;
            bins.varyings.prefetch(vertex, &bins.draw_states[0].1.varyings);
        }
    }

    /// Tests the blocks at the end of the queue, and keeps those that must be shaded.
    #[inline(never)]
    fn end_span(&mut self, mut span: BlockSpan<'s>) {
        let (simd_token, pipeline, start) = (self.simd_token, span.pipeline, span.blocks.start);
        let is_solid = span.state.source == FragmentSource::Solid;
        if matches!(span.state.source, FragmentSource::StippleSmooth(_) | FragmentSource::Bitmap) {
            dispatch!(simd_token, simd => self.apply_pattern(simd, &span));
        }
        if self.tile.is_multisampled {
            self.cover_samples(&span);
            dispatch!(simd_token, simd => self.queue.drop_empty(simd, start));
            span.blocks.end = self.queue.length;
        }

        // A fragment that shading discards must not write depth or stencil, nor be counted.
        let (test, is_counted) = (pipeline.depth_stencil, self.is_counted(&span));
        if let Some(depth) = &mut self.tile.depth
            && !depth.deferred().commutes_with(pipeline.get_depth_order().filter(|_| !is_counted))
        {
            depth.resolve_deferred(simd_token);
        }
        let mut is_late =
            pipeline.discards() && (is_counted || test.is_some_and(|test| test.writes()));
        let early_test = if is_late { test.and_then(DepthStencil::to_early_test) } else { test };
        if let Some(test) = &early_test {
            let will_write = self.run_depth_stencil(&span, span.blocks.clone(), test);
            // Multipass rendering redraws the same depths, and so needs no late test.
            is_late &= will_write || is_counted;
        }
        if !is_late {
            self.count_samples(&span, span.blocks.clone());
        }
        if pipeline.needs_color() && (early_test.is_some() || !is_solid) {
            dispatch!(simd_token, simd => self.queue.drop_empty(simd, start));
            span.blocks.end = self.queue.length;
        }
        self.queue.length = start;
        if span.blocks.is_empty() || !pipeline.needs_color() {
            return;
        }
        if self.tile.is_multisampled {
            self.queue.compact_sample_masks(span.blocks.clone());
        }
        if is_late {
            self.shade_queued_blocks();
            self.resolve_color_clears(get_strips(&self.queue.blocks[span.blocks.clone()]), 0);
            self.shade(&span, true);
        } else {
            self.queue.length = span.blocks.end;
            self.spans.push(span);
            if self.queue.is_full() {
                self.shade_queued_blocks();
            }
        }
    }

    #[inline(always)]
    fn apply_pattern<S: Simd>(&mut self, simd: S, span: &BlockSpan) {
        let (BlockSpan { bins, tables, pipeline, .. }, grid) =
            (span, BlockGrid::new(simd, self.origin));
        // Shading drops the fragments of no coverage too, but after they may have hidden others.
        let needs_early_coverage = pipeline.depth_stencil.is_some_and(|test| test.writes())
            || pipeline.is_opaque()
            || self.is_counted(span);
        for block in &mut self.queue.blocks[span.blocks.clone()] {
            let FragmentSource::StippleSmooth(raster) = span.state.source else {
                let data = &bins.stipple_smooth_data[block.primitive()];
                block.mask &= tables.images.bits(data, block.origin(self.origin)) as u16;
                continue;
            };
            let state = &tables.raster_states[raster as usize];
            let evaluator = StippleSmoothEvaluator::new(state, bins, *block, grid.pixels(*block));
            block.mask &= evaluator.stipple() as u16;
            if needs_early_coverage && let Some(coverage) = evaluator.coverage() {
                block.mask &= coverage.simd_gt(0.0).to_bitmask() as u16;
            }
        }
    }

    /// Gives each block of a multisampled tile its sample masks.
    #[inline(never)]
    fn cover_samples(&mut self, span: &BlockSpan) {
        let (BlockSpan { bins, tables, state, pipeline, .. }, origin) = (span, self.origin);
        let BlockQueue { blocks, sample_masks, .. } = self.queue;
        let enabled = !pipeline.multisample.disabled_samples;
        let enabled = unroll!(sample in 4 => u16::from(enabled >> sample & 1).wrapping_neg());
        let depth = self
            .tile
            .depth
            .as_ref()
            .filter(|_| pipeline.depth_stencil.is_some_and(|it| it.tests_depth()));
        let enabled: u64 = bytemuck::cast(enabled);
        let (all_equations, sample_edge_offsets) =
            (&bins.all_equations[..], &bins.sample_edge_offsets[..]);
        let raster_state = match state.source {
            FragmentSource::StippleSmooth(raster) => Some(&tables.raster_states[raster as usize]),
            _ => None,
        };
        let (blocks, is_multisampled) =
            (span.blocks.clone().zip(&mut blocks[span.blocks.clone()]), state.is_multisampled);
        dispatch!(self.simd_token, simd => {
            let grid = BlockGrid::new(simd, origin);
            for (index, block) in blocks {
                let primitive = block.primitive();
                depth.inspect(|depth| depth.prefetch_samples(block.position()));
                let masks = if !is_multisampled {
                    [Block::FULL_MASK; SAMPLE_COUNT]
                } else if let Some(state) = raster_state
                    && let Some(masks) = StippleSmoothEvaluator::new(state, bins, *block, grid.pixels(*block)).cover_samples()
                {
                    masks
                } else {
                    cover_triangle_samples(grid, &all_equations[primitive], &sample_edge_offsets[primitive], *block, origin)
                };
                let lanes = u64::from(block.mask) * 0x0001_0001_0001_0001;
                block.sample_index = index as u16;
                block.set_coverage::<SAMPLE_COUNT>(sample_masks, bytemuck::cast::<_, u64>(masks) & enabled & lanes);
            }
        });
    }
}
