//! The eviction policy: priorities, sizes and access times, with no GL and no texels.

mod cache;
mod history;
mod queue;
mod selector;

pub use cache::{Lookup, ResidencyCache};
#[cfg(feature = "software")]
pub(crate) use queue::EvictionQueue;

/// The index of an entry in an eviction queue. Indices are dense, and reused after removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EntryId(u32);

impl EntryId {
    fn index(self) -> usize {
        self.0 as usize
    }
}
