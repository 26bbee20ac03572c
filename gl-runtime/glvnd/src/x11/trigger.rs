//! Lets a worker thread tell the X server that a frame is complete.
//!
//! A buffer swap queues `SyncAwait` and then `ShmPutImage` on the program's connection, so the
//! program's later requests see the new frame, although it is still being rasterized. The server
//! suspends that connection until a counter is incremented, which takes this second connection.

use std::ffi::CStr;
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, RawFd};

use x11rb::connection::Connection;
use x11rb::protocol::sync::{ConnectionExt as _, Int64};
use x11rb::protocol::xproto::ConnectionExt as _;
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::xcb_ffi::XCBConnection;

pub struct TriggerConnection {
    xcb: ManuallyDrop<XCBConnection>,
    process_id: u32,
    socket_identity: (libc::dev_t, libc::ino_t),
}

impl TriggerConnection {
    pub fn open(display_name: &CStr) -> Option<Self> {
        let (xcb, _) = XCBConnection::connect(Some(display_name)).ok()?;
        // If the program closed a standard stream, its output would go to the server.
        if xcb.as_raw_fd() <= libc::STDERR_FILENO {
            return None;
        }
        xcb.sync_initialize(3, 0).ok()?.reply().ok()?;
        // Otherwise a program that grabs the server and then swaps would deadlock.
        xcb.xtest_grab_control(true).ok()?.check().ok()?;
        let socket_identity = get_file_identity(xcb.as_raw_fd())?;
        Some(Self { xcb: ManuallyDrop::new(xcb), process_id: std::process::id(), socket_identity })
    }

    /// False in a forked child, and after the program has closed the socket's descriptor.
    pub fn is_usable(&self) -> bool {
        self.process_id == std::process::id()
            && get_file_identity(self.xcb.as_raw_fd()) == Some(self.socket_identity)
    }

    /// Creates a counter with the value 0. It belongs to this connection, so if the connection is
    /// lost, the server destroys the counter and resumes the program's connection.
    pub fn create_counter(&self) -> Option<u32> {
        let counter = self.xcb.generate_id().ok()?;
        self.xcb.sync_create_counter(counter, to_int64(0)).ok()?.check().ok()?;
        Some(counter)
    }

    /// Makes a round trip. XCB keeps a record of each request until it reads a later reply.
    pub fn release_request_records(&self) {
        let _ = self.xcb.get_input_focus().map(|cookie| cookie.reply());
    }

    pub fn increment_counter(&self, counter: u32) {
        if self.is_usable()
            && let Ok(cookie) = self.xcb.sync_change_counter(counter, to_int64(1))
        {
            cookie.ignore_error();
            let _ = self.xcb.flush();
        }
    }
}

impl Drop for TriggerConnection {
    fn drop(&mut self) {
        // Disconnecting shuts down the descriptor, which may be the parent's or another file's.
        if self.is_usable() {
            // SAFETY: the field is not used again.
            unsafe { ManuallyDrop::drop(&mut self.xcb) };
        }
    }
}

pub fn to_int64(value: i64) -> Int64 {
    Int64 { hi: (value >> 32) as i32, lo: value as u32 }
}

fn get_file_identity(descriptor: RawFd) -> Option<(libc::dev_t, libc::ino_t)> {
    // SAFETY: all zeros is a valid `stat`, and `fstat` writes only to it.
    unsafe {
        let mut status: libc::stat = std::mem::zeroed();
        (libc::fstat(descriptor, &mut status) == 0).then_some((status.st_dev, status.st_ino))
    }
}
