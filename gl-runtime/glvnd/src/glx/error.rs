//! GLX errors, which reach the program as X errors.

use std::sync::Arc;

use gl_runtime_capi::{log_debug, run_guarded};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xproto;

use super::state::forget_display;
use crate::surface::SurfaceError;
use crate::x11::Connection;
use crate::x11::xlib::{self, Display, Xid};

/// Each carries the offending resource or value, if there is one.
#[derive(Clone, Copy, Debug)]
pub enum GlxError {
    BadAccess,
    BadAlloc,
    BadFont(Xid),
    BadMatch,
    BadPixmap(Xid),
    BadValue(i32),
    BadWindow(Xid),
    GLXBadContext,
    GLXBadContextState,
    GLXBadDrawable(Xid),
    GLXBadFBConfig,
    GLXBadPbuffer(Xid),
    GLXBadPixmap(Xid),
    GLXBadProfileARB,
    GLXBadWindow(Xid),
}

pub type GlxResult<T = ()> = Result<T, GlxError>;

impl GlxError {
    /// `missing` is the error for a native drawable that does not exist.
    pub fn from_surface_error(error: SurfaceError, missing: Self) -> Self {
        match error {
            SurfaceError::MissingDrawable => missing,
            SurfaceError::UnsupportedDepth => Self::BadMatch,
            SurfaceError::OutOfMemory => Self::BadAlloc,
        }
    }

    /// Returns the error code and the resource ID. The offsets are those of `GL/glxproto.h`.
    fn encode(self, first_error: u8) -> (u8, Xid) {
        match self {
            Self::BadAccess => (xproto::ACCESS_ERROR, 0),
            Self::BadAlloc => (xproto::ALLOC_ERROR, 0),
            Self::BadFont(id) => (xproto::FONT_ERROR, id),
            Self::BadMatch => (xproto::MATCH_ERROR, 0),
            Self::BadPixmap(id) => (xproto::PIXMAP_ERROR, id),
            Self::BadValue(value) => (xproto::VALUE_ERROR, (value as u32).into()),
            Self::BadWindow(id) => (xproto::WINDOW_ERROR, id),
            Self::GLXBadContext => (first_error, 0),
            Self::GLXBadContextState => (first_error + 1, 0),
            Self::GLXBadDrawable(id) => (first_error + 2, id),
            Self::GLXBadPixmap(id) => (first_error + 3, id),
            Self::GLXBadFBConfig => (first_error + 9, 0),
            Self::GLXBadPbuffer(id) => (first_error + 10, id),
            Self::GLXBadWindow(id) => (first_error + 12, id),
            Self::GLXBadProfileARB => (first_error + 13, 0),
        }
    }
}

/// The minor opcodes of `GL/glxproto.h`, which an error event reports.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    CreateContext = 3,
    DestroyContext = 4,
    MakeCurrent = 5,
    CopyContext = 10,
    SwapBuffers = 11,
    UseXFont = 12,
    CreateGLXPixmap = 13,
    GetVisualConfigs = 14,
    DestroyGLXPixmap = 15,
    VendorPrivate = 16,
    GetFBConfigs = 21,
    CreatePixmap = 22,
    DestroyPixmap = 23,
    CreateNewContext = 24,
    QueryContext = 25,
    MakeContextCurrent = 26,
    CreatePbuffer = 27,
    DestroyPbuffer = 28,
    GetDrawableAttributes = 29,
    ChangeDrawableAttributes = 30,
    CreateWindow = 31,
    DestroyWindow = 32,
    CreateContextAttribsARB = 34,
}

/// Runs the body of a GLX function. If it fails, raises the X error and returns zero.
///
/// # Safety
///
/// `display` must be open.
pub unsafe fn run_request<R: Default>(
    display: *mut Display,
    request: Request,
    body: impl FnOnce(&Arc<Connection>) -> GlxResult<R>,
) -> R {
    let run = || {
        // SAFETY: the caller guarantees `display`.
        let Some(connection) = (unsafe { Connection::from_display(display) }) else {
            log_debug(format_args!("GLX needs libX11.so.6, libX11-xcb.so.1 and libxcb.so.1"));
            return Err(None);
        };
        connection.set_close_callback(forget_display);
        body(&connection).map_err(|error| {
            log_debug(format_args!("{error:?} in the GLX request {request:?}"));
            let extension = connection.send(|xcb| xcb.extension_information("GLX").ok()?)?;
            Some((error.encode(extension.first_error), extension.major_opcode))
        })
    };
    run_guarded(run).unwrap_or(Err(None)).unwrap_or_else(|event| {
        if let Some(((code, resource_id), major_opcode)) = event {
            // SAFETY: the caller guarantees `display`, and `body` has released its locks.
            unsafe { xlib::raise_error(display, code, resource_id, [major_opcode, request as u8]) };
        }
        R::default()
    })
}
