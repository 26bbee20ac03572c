//! One spill file and its allocator.
//!
//! After `fork`, two processes map the same file. Neither overwrites a range that was in use at the
//! fork, and only the process that created the file allocates from the rest. A process regains the
//! whole capacity by copying its own ranges to a new file.

use std::io;
use std::ops::Range;
use std::path::Path;

use super::fork::{ForkEpoch, ProcessIdentity};
use super::free_space::FreeSpace;
use super::mapped_file::MappedFile;

#[derive(Debug)]
pub(super) struct Segment {
    pub file: MappedFile,
    creator: ProcessIdentity,
    creation_epoch: ForkEpoch,
    free_space: FreeSpace,
    /// Ranges that this process has freed, but that another may still read.
    shared_ranges: Vec<Range<usize>>,
    shared_bytes: usize,
    /// The total length of the ranges that this process has allocated and not freed.
    used_bytes: usize,
}

impl Segment {
    pub fn create(directory: &Path, size: usize) -> io::Result<Self> {
        Ok(Self {
            creation_epoch: ForkEpoch::now(),
            creator: ProcessIdentity::current(),
            file: MappedFile::create(directory, size)?,
            free_space: FreeSpace::new(size),
            shared_ranges: Vec::new(),
            shared_bytes: 0,
            used_bytes: 0,
        })
    }

    pub fn used_bytes(&self) -> usize {
        self.used_bytes
    }

    pub fn allocate(&mut self, length: usize, process: ProcessIdentity) -> Option<Range<usize>> {
        if self.creator != process {
            return None;
        }
        self.free_space.allocate(length).inspect(|_| self.used_bytes += length)
    }

    pub fn free(&mut self, range: Range<usize>, allocation_epoch: ForkEpoch) {
        self.used_bytes -= range.len();
        if allocation_epoch.max(self.creation_epoch).is_current() {
            self.free_space.free(range);
        } else {
            self.shared_bytes += range.len();
            self.shared_ranges.push(range);
        }
    }

    /// The number of bytes that [`unshare`](Self::unshare) would make available.
    pub fn count_reclaimable_bytes(&self, process: ProcessIdentity) -> usize {
        if self.creator == process { self.shared_bytes } else { self.file.size() - self.used_bytes }
    }

    /// Replaces the file by a copy that no other process maps. Offsets stay the same.
    pub fn unshare(&mut self, directory: &Path) -> io::Result<()> {
        let mut copy = Self::create(directory, self.file.size())?;
        copy.used_bytes = self.used_bytes;
        copy.free_space = self.free_space.clone();
        self.shared_ranges.iter().for_each(|range| copy.free_space.free(range.clone()));
        for range in copy.free_space.iter_allocated() {
            copy.file.copy_from(&self.file, range)?;
        }
        *self = copy;
        Ok(())
    }
}
