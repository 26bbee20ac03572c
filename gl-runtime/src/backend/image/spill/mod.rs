//! Disk storage for evicted textures: unnamed temporary files, created on demand.

mod fork;
mod free_space;
mod mapped_file;
mod segment;

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fork::{ForkEpoch, ProcessIdentity, register_fork_handlers};
use mapped_file::get_file_size_limit;
use segment::Segment;

/// A new file has a quarter of the size of the existing ones, within this range.
const MIN_SEGMENT_SIZE: u64 = 1 << 20;
const MAX_SEGMENT_SIZE: u64 = 64 << 20;

#[derive(Debug)]
pub(super) struct SpillStore {
    directory: PathBuf,
    /// The maximum total size of the files, in bytes.
    disk_budget: u64,
    /// A segment is closed when its last allocation is freed.
    segments: Vec<Option<Segment>>,
}

/// The location of a texture's copy on disk.
#[derive(Debug)]
pub(super) struct SpillAllocation {
    segment_index: usize,
    range: Range<usize>,
    epoch: ForkEpoch,
    buffer_lengths: Vec<usize>,
    checksum: u32,
}

impl SpillStore {
    pub fn new(directory: Option<PathBuf>, disk_budget: u64) -> Self {
        if cfg!(target_family = "wasm") || !register_fork_handlers() {
            return Self { directory: PathBuf::new(), disk_budget: 0, segments: Vec::new() };
        }
        let directory = directory.unwrap_or_else(get_default_directory);
        // The host may change its working directory later.
        let directory = std::path::absolute(&directory).unwrap_or(directory);
        Self { directory, disk_budget, segments: Vec::new() }
    }

    /// The total size of the allocations.
    pub fn used_bytes(&self) -> u64 {
        self.segments.iter().flatten().map(|segment| segment.used_bytes() as u64).sum()
    }

    /// Stores `buffers`, which must not all be empty.
    pub fn write(&mut self, buffers: &[&[u8]]) -> io::Result<SpillAllocation> {
        let buffer_lengths: Vec<usize> = buffers.iter().map(|buffer| buffer.len()).collect();
        let epoch = ForkEpoch::now();
        let (segment_index, range) = self.allocate(buffer_lengths.iter().sum())?;
        let result = self.segment_mut(segment_index).file.write(range.start, buffers);
        let checksum = compute_checksum(buffers);
        let allocation = SpillAllocation { segment_index, range, epoch, buffer_lengths, checksum };
        if let Err(error) = result {
            self.free(allocation);
            return Err(error);
        }
        Ok(allocation)
    }

    /// Returns the buffers that were written. `create_buffer` supplies an empty one for each length.
    pub fn read(
        &self,
        allocation: &SpillAllocation,
        mut create_buffer: impl FnMut(usize) -> Vec<u8>,
    ) -> io::Result<Vec<Vec<u8>>> {
        let segment = self.segments[allocation.segment_index].as_ref().expect("it is in use");
        let (mut buffers, mut offset) = (Vec::new(), allocation.range.start);
        for &length in &allocation.buffer_lengths {
            segment.file.read(offset..offset + length, buffers.push_mut(create_buffer(length)))?;
            offset += length;
        }
        if compute_checksum(&buffers) != allocation.checksum {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "checksum mismatch"));
        }
        Ok(buffers)
    }

    pub fn free(&mut self, allocation: SpillAllocation) {
        let index = allocation.segment_index;
        self.segment_mut(index).free(allocation.range, allocation.epoch);
        self.segments[index].take_if(|segment| segment.used_bytes() == 0);
    }

    fn segment_mut(&mut self, index: usize) -> &mut Segment {
        self.segments[index].as_mut().expect("the segment is in use")
    }

    /// Returns a segment's index and a range of it.
    fn allocate(&mut self, length: usize) -> io::Result<(usize, Range<usize>)> {
        if length as u64 > self.disk_budget {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let process = ProcessIdentity::current();
        if let Some(location) = self.find_segment(|segment, _| segment.allocate(length, process)) {
            return Ok(location);
        }
        // The limit applies to the total, so that several files don't circumvent it.
        let size_limit = self.disk_budget.min(get_file_size_limit());
        let reclaim = |store: &mut Self, min_reclaimed_percent: u64| {
            store.find_segment(|segment, directory| {
                let size = segment.file.size() as u64;
                let min_bytes = (size * min_reclaimed_percent / 100).max(length as u64);
                if size > size_limit
                    || (segment.count_reclaimable_bytes(process) as u64) < min_bytes
                {
                    return None;
                }
                segment.unshare(directory).ok()?;
                segment.allocate(length, process)
            })
        };
        // Reclaiming half of a file copies no more than it frees. Less is a last resort.
        if let Some(location) = reclaim(self, 50) {
            return Ok(location);
        }
        match self.add_segment(length, size_limit) {
            Ok(index) => {
                let range = self.segment_mut(index).allocate(length, process);
                Ok((index, range.expect("the new segment is large enough")))
            }
            Err(error) => reclaim(self, 0).ok_or(error),
        }
    }

    /// Returns the index of the first segment for which `allocate` returns a range, and that range.
    fn find_segment(
        &mut self,
        mut allocate: impl FnMut(&mut Segment, &Path) -> Option<Range<usize>>,
    ) -> Option<(usize, Range<usize>)> {
        self.segments.iter_mut().enumerate().find_map(|(index, segment)| {
            Some((index, allocate(segment.as_mut()?, &self.directory)?))
        })
    }

    /// Creates a segment whose size is a multiple of `length`, and returns its index.
    fn add_segment(&mut self, length: usize, size_limit: u64) -> io::Result<usize> {
        let total_size: u64 =
            self.segments.iter().flatten().map(|segment| segment.file.size() as u64).sum();
        let available_size = size_limit.saturating_sub(total_size);
        if available_size < length as u64 {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let size = (total_size / 4).clamp(MIN_SEGMENT_SIZE, MAX_SEGMENT_SIZE).min(available_size);
        let size = (size as usize / length).max(1) * length;
        let segment = Segment::create(&self.directory, size)?;
        let index = self.segments.iter().position(Option::is_none).unwrap_or(self.segments.len());
        self.segments.resize_with(self.segments.len().max(index + 1), || None);
        self.segments[index] = Some(segment);
        Ok(index)
    }
}

/// On Linux the usual temporary directory is often in RAM, where eviction would free nothing.
fn get_default_directory() -> PathBuf {
    if cfg!(target_os = "linux") { "/var/tmp".into() } else { std::env::temp_dir() }
}

fn compute_checksum(buffers: &[impl AsRef<[u8]>]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    buffers.iter().for_each(|buffer| hasher.update(buffer.as_ref()));
    hasher.finalize()
}
