//! Runs the geometry stages on jobs of a batch. Each job fills one set of bins.

use std::sync::{Arc, OnceLock};

use super::batch::{DrawBatch, DrawSegment, QueuedDraw};
use super::scratch::Scratch;
use crate::backend::fragment::VaryingLayout;
use crate::backend::geometry::{BinningOutput, Draw, GeometryProcessor};
use crate::backend::raster::{BinnedPrimitives, DrawState, FragmentSource};
use crate::backend::scheduler::{Plan, Work, lock};
use crate::backend::target::{DepthFormat, Framebuffer, Rect};

pub(super) struct BinningPass {
    pub batch: Arc<DrawBatch>,
    jobs: Vec<(Vec<DrawSegment>, OnceLock<BinnedPrimitives>)>,
    bounds: Rect,
    depth_format: DepthFormat,
    scratch: Arc<Scratch>,
}

impl BinningPass {
    pub fn new(
        batch: &Arc<DrawBatch>,
        jobs: impl Iterator<Item = Vec<DrawSegment>>,
        framebuffer: &Framebuffer,
        scratch: &Arc<Scratch>,
    ) -> Self {
        Self {
            batch: Arc::clone(batch),
            jobs: jobs.map(|segments| (segments, OnceLock::new())).collect(),
            bounds: framebuffer.bounds(),
            depth_format: framebuffer.depth_format(),
            scratch: Arc::clone(scratch),
        }
    }

    pub fn job_count(&self) -> usize {
        self.jobs.len()
    }

    /// The results of the finished jobs, in drawing order.
    pub fn bins(&self) -> impl Iterator<Item = &BinnedPrimitives> + Clone {
        self.jobs.iter().filter_map(|(_, bins)| bins.get())
    }

    /// Returns the bins to the free list, and gives up the batch.
    pub fn recycle(self) -> Arc<DrawBatch> {
        let bins = self.jobs.into_iter().filter_map(|(_, bins)| bins.into_inner());
        lock(&self.scratch.free_bins).extend(bins);
        self.batch
    }

    fn bin_job(&self, job_index: usize, thread_index: usize, borrowed: Option<&Draw>) {
        let (segments, output) = &self.jobs[job_index];
        let mut bins = lock(&self.scratch.free_bins).pop().unwrap_or_default();
        bins.clear(self.bounds.get_tile_ranges()[1].len());
        self.scratch.with_geometry(thread_index, |geometry| {
            segments.iter().for_each(|it| self.bin_segment(it, borrowed, geometry, &mut bins));
        });
        bins.end_binning();
        output.get_or_init(|| bins);
    }

    fn bin_segment(
        &self,
        segment: &DrawSegment,
        borrowed: Option<&Draw>,
        geometry: &mut GeometryProcessor,
        bins: &mut BinnedPrimitives,
    ) {
        let DrawBatch { states, draws, uploads, .. } = &*self.batch;
        let (indices, draw) = match &draws[segment.draw_index] {
            QueuedDraw::Uploaded(indices, uploaded) => (indices, &uploads.draw(uploaded)),
            QueuedDraw::Shared(indices, shared) => (indices, &shared.draw()),
            QueuedDraw::Borrowed(indices) => {
                (indices, borrowed.expect("the caller lends the draw"))
            }
            QueuedDraw::Rectangle(state, rectangle) => {
                return rectangle.add_to(bins, *state, self.depth_format);
            }
        };
        let primitives = segment.primitives.as_ref().expect("a draw's segment has primitives");
        let state = states.get_geometry_state(indices);
        let pipeline = &states.pipeline.values[indices.pipeline as usize];
        let has_textures = states.textures.values[indices.textures as usize].is_some();
        let textures = (has_textures && pipeline.needs_color()).then_some(indices.textures);
        let run = DrawState {
            pipeline: indices.pipeline,
            textures,
            source: match state.raster.needs_stipple_or_smoothing(primitives.primitive_type) {
                true => FragmentSource::StippleSmooth(indices.raster),
                false => FragmentSource::Solid,
            },
            is_multisampled: state.raster.multisample,
            varyings: VaryingLayout::new(states.get_fragment_inputs(indices.pipeline, textures)),
        };
        let (area, depth_format) = (self.bounds.intersect(pipeline.scissor), self.depth_format);
        let output = BinningOutput { batch: bins, run, area, depth_format };
        geometry.process(self.scratch.simd_token, draw, primitives, &state, output);
    }
}

impl Work for BinningPass {
    fn plan(&self) -> Plan {
        Plan { job_count: self.job_count(), is_parallel: true }
    }

    fn run_job(&self, job_index: usize, thread_index: usize) {
        self.bin_job(job_index, thread_index, None);
    }
}

/// A pass whose batch ends with a `QueuedDraw::Borrowed`.
pub(super) struct BorrowingPass<'a> {
    pub pass: &'a BinningPass,
    pub draw: &'a Draw<'a>,
}

impl Work for BorrowingPass<'_> {
    fn plan(&self) -> Plan {
        self.pass.plan()
    }

    fn run_job(&self, job_index: usize, thread_index: usize) {
        self.pass.bin_job(job_index, thread_index, Some(self.draw));
    }
}
