//! Lets tests run small jobs on several threads, where races would otherwise go unnoticed.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static IS_FORCED: AtomicBool = AtomicBool::new(false);

/// Makes every tile pass and pixel copy of this process parallel, whatever its size.
pub fn force_parallel_execution() {
    IS_FORCED.store(true, Relaxed);
}

/// Returns whether work of this `cost` is divided among threads.
pub(crate) fn should_parallelize(cost: usize, min_cost: usize) -> bool {
    cost >= min_cost || IS_FORCED.load(Relaxed)
}
