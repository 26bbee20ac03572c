//! Frees texel buffers so that their memory leaves the process.
//!
//! An allocator keeps the pages of freed blocks that lie below a live one, so resident memory could
//! reach twice the budget. Trimming the heap would take time in proportion to the host's own
//! allocations. Instead, each buffer's pages are discarded before it is freed. Touching them again
//! costs a page fault each, so the latest few buffers are kept for reuse.

use std::collections::VecDeque;

/// Smaller buffers contain too few whole pages for a system call to pay off.
const MIN_BUFFER_SIZE: usize = 8 << 10;
/// The spare buffers take a sixteenth of the budget, and at most this many bytes.
const MAX_SPARE_BYTES: u64 = 16 << 20;

#[derive(Debug, Default)]
pub(super) struct BufferRecycler {
    /// Oldest first.
    spare_buffers: VecDeque<Vec<u8>>,
    spare_bytes: usize,
    max_spare_bytes: usize,
}

impl BufferRecycler {
    pub fn set_budget(&mut self, budget: u64) {
        self.max_spare_bytes = MAX_SPARE_BYTES.min(budget / 16) as usize;
        self.free_excess();
    }

    pub fn recycle(&mut self, buffer: Vec<u8>) {
        if buffer.capacity() >= MIN_BUFFER_SIZE {
            self.spare_bytes += buffer.capacity();
            self.spare_buffers.push_back(buffer);
            self.free_excess();
        }
    }

    /// Returns an empty buffer, which has exactly `capacity` if there is such a spare one.
    pub fn take_buffer(&mut self, capacity: usize) -> Vec<u8> {
        if capacity < MIN_BUFFER_SIZE {
            return Vec::new();
        }
        let index = self.spare_buffers.iter().rposition(|buffer| buffer.capacity() == capacity);
        let mut buffer =
            index.and_then(|index| self.spare_buffers.remove(index)).unwrap_or_default();
        self.spare_bytes -= buffer.capacity();
        buffer.clear();
        buffer
    }

    fn free_excess(&mut self) {
        while self.spare_bytes > self.max_spare_bytes
            && let Some(buffer) = self.spare_buffers.pop_front()
        {
            self.spare_bytes -= buffer.capacity();
            discard_pages(buffer);
        }
    }
}

/// Frees `buffer`, after returning the pages that lie wholly within it to the kernel.
#[cfg(target_os = "linux")]
fn discard_pages(mut buffer: Vec<u8>) {
    // SAFETY: `sysconf` has no preconditions.
    let page_size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    let offset = buffer.as_ptr().addr().next_multiple_of(page_size) - buffer.as_ptr().addr();
    if let Some(bytes) = buffer.get_mut(offset..) {
        let length = bytes.len() / page_size * page_size;
        // SAFETY: the range is within `buffer`, which is owned here. The call at most zeroes it.
        unsafe { libc::madvise(bytes.as_mut_ptr().cast(), length, libc::MADV_DONTNEED) };
    }
}

#[cfg(not(target_os = "linux"))]
fn discard_pages(_: Vec<u8>) {}
