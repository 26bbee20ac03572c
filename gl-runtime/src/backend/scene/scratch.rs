//! The working memory that all tasks of one renderer reuse.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;

use crate::backend::geometry::GeometryProcessor;
use crate::backend::raster::{BinnedPrimitives, Rasterizer};
use crate::backend::scheduler::lock;
use crate::backend::simd::SimdToken;

/// One thread's memory, allocated on first use. The alignment avoids false sharing.
#[derive(Default)]
#[repr(align(128))]
struct ThreadScratch {
    geometry: Mutex<Option<GeometryProcessor>>,
    rasterizer: Mutex<Option<Rasterizer>>,
}

pub(super) struct Scratch {
    pub simd_token: SimdToken,
    threads: Vec<ThreadScratch>,
    /// The most recently used come last, and are likeliest to be in cache.
    pub free_bins: Mutex<Vec<BinnedPrimitives>>,
    /// The line stipple counter at the end of the last scene, where a strip may continue.
    pub stipple_counter: AtomicU64,
}

impl Scratch {
    pub fn new(thread_count: usize, simd_token: SimdToken) -> Self {
        Self {
            simd_token,
            threads: (0..thread_count).map(|_| ThreadScratch::default()).collect(),
            free_bins: Mutex::default(),
            stipple_counter: AtomicU64::new(0),
        }
    }

    pub fn thread_count(&self) -> usize {
        self.threads.len()
    }

    pub fn with_geometry(&self, thread_index: usize, work: impl FnOnce(&mut GeometryProcessor)) {
        work(lock(&self.threads[thread_index].geometry).get_or_insert_default());
    }

    pub fn with_rasterizer(&self, thread_index: usize, work: impl FnOnce(&mut Rasterizer)) {
        work(lock(&self.threads[thread_index].rasterizer).get_or_insert_default());
    }
}
