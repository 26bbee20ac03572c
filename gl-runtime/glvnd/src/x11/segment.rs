//! The memory that a frame is presented from.

use std::sync::Arc;

use x11rb::connection::Connection;
use x11rb::protocol::shm::ConnectionExt;
use x11rb::xcb_ffi::XCBConnection;

/// A System V segment, which the kernel removes once both processes have detached it, or private
/// memory if the server cannot share any.
pub struct Segment {
    address: *mut u8,
    pub byte_count: usize,
    /// The server's name for a shared segment.
    pub id: Option<u32>,
}

// SAFETY: it is plain memory, whose accessors require exclusion.
unsafe impl Send for Segment {}
// SAFETY: as above.
unsafe impl Sync for Segment {}

impl Segment {
    /// Returns `None` if the server cannot attach it: it may be remote, or in another namespace.
    pub fn create_shared(xcb: &XCBConnection, byte_count: usize) -> Option<Self> {
        let id = xcb.generate_id().ok()?;
        // SAFETY: the call takes no pointer.
        let system_id =
            unsafe { libc::shmget(libc::IPC_PRIVATE, byte_count, libc::IPC_CREAT | 0o600) };
        if system_id < 0 {
            return None;
        }
        // SAFETY: the kernel chooses the address. Linux lets the server attach a removed segment,
        // so removing it at once leaks nothing even if this process is killed.
        let address = unsafe {
            let address = libc::shmat(system_id, std::ptr::null(), 0);
            libc::shmctl(system_id, libc::IPC_RMID, std::ptr::null_mut());
            address
        };
        if address.addr() == usize::MAX {
            return None;
        }
        let segment = Self { address: address.cast(), byte_count, id: Some(id) };
        xcb.shm_attach(id, system_id as u32, true).ok()?.check().ok()?;
        // SAFETY: all zeros is a valid `shmid_ds`, and the call writes only to it.
        let attachment_count = unsafe {
            let mut status: libc::shmid_ds = std::mem::zeroed();
            libc::shmctl(system_id, libc::IPC_STAT, &mut status);
            status.shm_nattch
        };
        // A server in another namespace may have attached an unrelated segment of the same number.
        if attachment_count < 2 {
            segment.detach_server(xcb);
            return None;
        }
        Some(segment)
    }

    pub fn create_private(byte_count: usize) -> Option<Self> {
        // SAFETY: `calloc` has no preconditions.
        let address = unsafe { libc::calloc(byte_count, 1) }.cast::<u8>();
        (!address.is_null()).then(|| Self { address, byte_count, id: None })
    }

    /// # Safety
    ///
    /// No writer may be used while the result lives.
    pub unsafe fn as_bytes(&self) -> &[u8] {
        // SAFETY: the memory has this size and is initialized, and the caller excludes writers.
        unsafe { std::slice::from_raw_parts(self.address, self.byte_count) }
    }

    pub fn detach_server(&self, xcb: &XCBConnection) {
        if let Some(Ok(cookie)) = self.id.map(|id| xcb.shm_detach(id)) {
            cookie.ignore_error();
        }
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        if self.id.is_some() {
            // SAFETY: `address` came from `shmat`, and no writer is left.
            unsafe { libc::shmdt(self.address.cast()) };
        } else {
            // SAFETY: `address` came from `calloc`, and no writer is left.
            unsafe { libc::free(self.address.cast()) };
        }
    }
}

/// Exclusive access to a segment's memory, which calls `on_complete` when it is dropped.
pub struct SegmentWriter<F: FnMut()> {
    segment: Arc<Segment>,
    on_complete: F,
}

impl<F: FnMut()> SegmentWriter<F> {
    /// # Safety
    ///
    /// No other writer of `segment` may be used while this one lives.
    pub unsafe fn new(segment: Arc<Segment>, on_complete: F) -> Self {
        Self { segment, on_complete }
    }
}

impl<F: FnMut()> AsMut<[u8]> for SegmentWriter<F> {
    fn as_mut(&mut self) -> &mut [u8] {
        // SAFETY: the mapping has this size, this is its only writer, and the server only reads.
        unsafe { std::slice::from_raw_parts_mut(self.segment.address, self.segment.byte_count) }
    }
}

impl<F: FnMut()> Drop for SegmentWriter<F> {
    fn drop(&mut self) {
        (self.on_complete)();
    }
}
