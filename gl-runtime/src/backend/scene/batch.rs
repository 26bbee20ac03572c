//! Consecutive draws with their state and vertices, and how they are divided into jobs.

use super::state_tables::{StateIndices, StateTables};
use super::upload::{UploadBuffer, UploadedDraw};
use crate::backend::geometry::{Cursor, Draw, DrawRange, PrimitiveRange, SharedDraw};
use crate::backend::raster::{DrawState, FragmentTables, Images, Rectangle};

/// A draw segment costs at least as much as this many primitives.
const MIN_SEGMENT_COST: usize = 8;

pub(super) enum QueuedDraw {
    Uploaded(StateIndices, UploadedDraw),
    Shared(StateIndices, SharedDraw),
    /// A draw that is too large to copy. It is binned before the call that made it returns.
    Borrowed(StateIndices),
    Rectangle(DrawState, Rectangle),
}

/// A range of the primitives of a draw, or a whole rectangle.
pub(super) struct DrawSegment {
    pub draw_index: usize,
    pub primitives: Option<PrimitiveRange>,
}

#[derive(Default)]
pub(super) struct DrawBatch {
    pub states: StateTables,
    pub draws: Vec<QueuedDraw>,
    pub uploads: UploadBuffer,
    pub images: Images,
    /// The estimated cost of the geometry stages, in primitives.
    pub cost: usize,
}

impl DrawBatch {
    /// Releases the textures and buffers that it refers to, and keeps its own allocations.
    pub fn clear(&mut self) {
        self.states.clear();
        self.draws.clear();
        self.uploads.clear();
        self.images.clear();
        self.cost = 0;
    }

    /// The ranges of a `QueuedDraw::Borrowed` are those of `borrowed`.
    fn get_ranges<'a>(
        &'a self,
        draw: &'a QueuedDraw,
        borrowed: Option<&'a Draw>,
    ) -> &'a [DrawRange] {
        match draw {
            QueuedDraw::Uploaded(_, uploaded) => self.uploads.ranges(uploaded),
            QueuedDraw::Shared(_, shared) => shared.ranges(),
            QueuedDraw::Borrowed(_) => borrowed.map_or(&[], |draw| draw.ranges),
            QueuedDraw::Rectangle(..) => &[],
        }
    }

    pub fn push(&mut self, draw: QueuedDraw, borrowed: Option<&Draw>) {
        let ranges = self.get_ranges(&draw, borrowed).iter();
        let primitive_count = ranges.map(|it| it.primitives()).fold(0, usize::saturating_add);
        self.cost = self.cost.saturating_add(primitive_count.max(MIN_SEGMENT_COST));
        self.draws.push(draw);
    }

    /// The size of its copies of vertices and images.
    pub fn byte_size(&self) -> usize {
        self.uploads.size() + self.images.bytes()
    }

    pub fn get_fragment_tables(&self) -> FragmentTables<'_> {
        FragmentTables {
            pipelines: &self.states.pipeline.values,
            textures: &self.states.textures.values,
            raster_states: &self.states.raster.values,
            images: &self.images,
        }
    }

    /// Divides the draws, in order, into jobs of at most `job_size` primitives.
    pub fn split_into_jobs<'a>(
        &'a self,
        borrowed: Option<&'a Draw>,
        job_size: usize,
    ) -> impl Iterator<Item = Vec<DrawSegment>> {
        let (mut draw_index, mut cursor) = (0, Cursor::default());
        std::iter::from_fn(move || {
            let (mut job, mut capacity) = (Vec::new(), job_size);
            while let Some(draw) =
                self.draws.get(draw_index).filter(|_| capacity >= MIN_SEGMENT_COST)
            {
                let primitives = cursor.take(self.get_ranges(draw, borrowed), capacity);
                if primitives.is_some() || matches!(draw, QueuedDraw::Rectangle(..)) {
                    capacity -= primitives.map_or(0, |it| it.primitives).max(MIN_SEGMENT_COST);
                    job.push(DrawSegment { draw_index, primitives });
                }
                if primitives.is_none() {
                    (draw_index, cursor) = (draw_index + 1, Cursor::default());
                }
            }
            (!job.is_empty()).then_some(job)
        })
    }
}
