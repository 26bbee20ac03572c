//! Counts the images that have left the pool, but that queued draws still reference.

use std::sync::{Arc, Weak};

use super::storage::TexelStorage;

/// Images that were evicted, replaced or deleted, with their sizes.
#[derive(Debug, Default)]
pub(super) struct RetiredImages<I> {
    images: Vec<(Weak<I>, u64)>,
    total_bytes: u64,
}

impl<I: TexelStorage> RetiredImages<I> {
    pub fn add(&mut self, images: &Arc<I>) {
        let bytes = images.byte_size();
        if bytes == 0 {
            return;
        }
        if self.images.len() == self.images.capacity() {
            self.sweep();
            self.images.reserve(self.images.len());
        }
        self.images.push((Arc::downgrade(images), bytes));
        self.total_bytes += bytes;
    }

    /// An upper bound of [`count_live_bytes`](Self::count_live_bytes), exact after a `sweep`.
    pub fn max_live_bytes(&self) -> u64 {
        self.total_bytes
    }

    /// The size of the images that queued draws still reference.
    pub fn count_live_bytes(&self) -> u64 {
        let live = self.images.iter().filter(|(images, _)| images.strong_count() > 0);
        live.map(|(_, bytes)| bytes).sum()
    }

    /// Removes the images that have been freed.
    pub fn sweep(&mut self) {
        for (_, bytes) in self.images.extract_if(.., |(images, _)| images.strong_count() == 0) {
            self.total_bytes -= bytes;
        }
    }
}
