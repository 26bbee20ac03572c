//! A scene: all that one render pass needs, and the rasterization of its tiles.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use super::binning::BinningPass;
use super::clear::Clear;
use super::scratch::Scratch;
use crate::backend::raster::{BinnedPrimitives, BinsWithState, RenderTarget};
use crate::backend::scheduler::{Plan, Work, should_parallelize};
use crate::backend::target::{Framebuffer, Rect};

/// Fewer blocks than this are rasterized before another thread could wake.
const MIN_PARALLEL_BLOCK_COUNT: usize = 1500;
/// Long spans make long rows to present; short ones let the threads finish together.
const MAX_SPAN_LENGTH: usize = 8;
const MIN_SPANS_PER_THREAD: usize = 24;

/// Counts the samples that pass the depth test, for an occlusion query.
pub(crate) type SampleCounter = Arc<AtomicU64>;

/// Adjacent tiles of one row: the job of one thread.
pub(super) struct TileSpan {
    pub row: usize,
    pub columns: Range<usize>,
}

/// Owns its state, so that it can be rasterized while the next scene is recorded.
pub(super) struct Scene {
    pub framebuffer: Framebuffer,
    pub sample_counter: Option<SampleCounter>,
    /// They precede all primitives.
    pub clears: Vec<(Rect, Clear)>,
    pub passes: Vec<Arc<BinningPass>>,
    spans: OnceLock<Vec<TileSpan>>,
    pub scratch: Arc<Scratch>,
}

impl Scene {
    pub fn new(
        framebuffer: Framebuffer,
        sample_counter: Option<SampleCounter>,
        scratch: Arc<Scratch>,
    ) -> Self {
        let (clears, passes, spans) = Default::default();
        Self { framebuffer, sample_counter, clears, passes, spans, scratch }
    }

    pub fn is_empty(&self) -> bool {
        self.clears.is_empty() && self.passes.is_empty()
    }

    pub fn bin_count(&self) -> usize {
        self.passes.iter().map(|pass| pass.job_count()).sum()
    }

    fn bins(&self) -> impl Iterator<Item = &BinnedPrimitives> {
        self.passes.iter().flat_map(|pass| pass.bins())
    }

    /// Plans jobs for the tiles that the scene changes, and for those of `extra_area`, which cost
    /// `extra_cost` blocks.
    pub fn plan_spans(&self, extra_area: Rect, extra_cost: usize) -> Plan {
        let counter = &self.scratch.stipple_counter;
        counter.store(
            self.bins().fold(counter.load(Relaxed), |it, bins| bins.inherit_stipple(it)),
            Relaxed,
        );

        let areas = self.clears.iter().map(|(area, _)| area).chain([&extra_area]);
        let get_columns = |row| {
            let ranges = areas.clone().map(|area| area.get_tile_ranges());
            let cleared =
                ranges.filter(|[_, rows]| rows.contains(&row)).map(|[columns, _]| columns);
            let drawn = self.bins().map(|bins| bins.get_columns(row));
            let used = cleared.chain(drawn).filter(|columns| !columns.is_empty());
            used.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
        };
        let rows: Vec<_> = (0..self.framebuffer.tile_counts()[1]).map(get_columns).collect();
        let tile_count: usize = rows.iter().map(Range::len).sum();
        let length = tile_count / (MIN_SPANS_PER_THREAD * self.scratch.thread_count());
        let length = length.clamp(1, MAX_SPAN_LENGTH);
        let mut spans = Vec::new();
        for (row, columns) in rows.into_iter().enumerate() {
            let starts = columns.clone().step_by(length);
            spans.extend(
                starts.map(|it| TileSpan { row, columns: it..columns.end.min(it + length) }),
            );
        }
        // Threads then work on different rows, each of which has one lock for presenting.
        spans.sort_by_key(|span| span.columns.start);

        let cost = self.bins().map(|bins| bins.cost).fold(extra_cost, usize::saturating_add);
        let job_count = self.spans.get_or_init(|| spans).len();
        Plan { job_count, is_parallel: should_parallelize(cost, MIN_PARALLEL_BLOCK_COUNT) }
    }

    /// Clears and rasterizes the tiles of a planned job.
    pub fn rasterize_span(&self, job_index: usize, thread_index: usize) -> &TileSpan {
        let span = &self.spans.get().expect("jobs follow the plan")[job_index];
        let (simd_token, framebuffer) = (self.scratch.simd_token, &self.framebuffer);
        for (area, clear) in &self.clears {
            for column in span.columns.clone() {
                clear.clear_tile(simd_token, framebuffer, *area, [column, span.row]);
            }
        }
        let mut row_bins = Vec::new();
        for pass in &self.passes {
            let tables = pass.batch.get_fragment_tables();
            let used = pass.bins().filter(|bins| !bins.get_columns(span.row).is_empty());
            row_bins.extend(used.map(|bins| BinsWithState { bins, tables }));
        }
        if !row_bins.is_empty() {
            let target =
                RenderTarget { framebuffer, sample_counter: self.sample_counter.as_deref() };
            self.scratch.with_rasterizer(thread_index, |rasterizer| {
                rasterizer.rasterize_tiles(
                    simd_token,
                    &row_bins,
                    target,
                    span.row,
                    span.columns.clone(),
                );
            });
        }
        span
    }
}

impl Work for Scene {
    fn plan(&self) -> Plan {
        self.plan_spans(Rect::default(), 0)
    }

    fn run_job(&self, job_index: usize, thread_index: usize) {
        self.rasterize_span(job_index, thread_index);
    }
}
