//! The few parts of Xlib that GLX's interface exposes. All requests go through XCB.

use std::ffi::{c_char, c_int, c_long, c_ulong, c_void};
use std::sync::LazyLock;

use libloading::Library;

/// Xlib's opaque `Display`.
pub type Display = c_void;
pub type Xid = c_ulong;

#[repr(C)]
pub struct XVisualInfo {
    pub visual: *mut c_void,
    pub visual_id: Xid,
    pub screen: c_int,
    pub depth: c_int,
    pub class: c_int,
    pub channel_masks: [c_ulong; 3],
    pub colormap_size: c_int,
    pub bits_per_rgb: c_int,
}

#[repr(C)]
struct XErrorEvent {
    event_type: c_int,
    display: *mut Display,
    resource_id: Xid,
    serial: c_ulong,
    error_code: u8,
    request_code: u8,
    minor_code: u8,
}

/// The start of `XExtCodes`.
#[repr(C)]
pub struct XExtCodes {
    pub extension: c_int,
}

pub type CloseHook = unsafe extern "C" fn(*mut Display, *mut XExtCodes) -> c_int;
type ErrorHandler = unsafe extern "C" fn(*mut Display, *mut XErrorEvent) -> c_int;

macro_rules! symbols {
    ($($name:ident: $type:ty,)*) => {
        pub struct Xlib {
            $(pub $name: $type,)*
            _library: Library,
        }

        impl Xlib {
            fn load() -> Option<Self> {
                // SAFETY: Xlib's initializers have no preconditions, and the types are those of its
                // headers.
                unsafe {
                    let library = Library::new("libX11-xcb.so.1").ok()?;
                    let xlib = Library::new("libX11.so.6").ok()?;
                    let loaded = Self {
                        $($name: *xlib.get(stringify!($name)).or_else(|_| library.get(stringify!($name))).ok()?,)*
                        _library: library,
                    };
                    // The function pointers live as long as the process.
                    std::mem::forget(xlib);
                    Some(loaded)
                }
            }
        }
    };
}

symbols! {
    XGetXCBConnection: unsafe extern "C" fn(*mut Display) -> *mut c_void,
    XAddExtension: unsafe extern "C" fn(*mut Display) -> *mut XExtCodes,
    XESetCloseDisplay: unsafe extern "C" fn(*mut Display, c_int, CloseHook) -> Option<CloseHook>,
    XDefaultScreen: unsafe extern "C" fn(*mut Display) -> c_int,
    XDisplayString: unsafe extern "C" fn(*mut Display) -> *const c_char,
    XNextRequest: unsafe extern "C" fn(*mut Display) -> c_ulong,
    XGetVisualInfo: unsafe extern "C" fn(*mut Display, c_long, *mut XVisualInfo, *mut c_int) -> *mut XVisualInfo,
    _XDefaultError: unsafe extern "C" fn(*mut Display, *mut c_void) -> c_int,
    _XErrorFunction: &'static std::sync::atomic::AtomicPtr<c_void>,
}

pub fn get_xlib() -> Option<&'static Xlib> {
    static XLIB: LazyLock<Option<Xlib>> = LazyLock::new(Xlib::load);
    XLIB.as_ref()
}

/// Returns the description of a visual, which the caller frees with `XFree`, or null.
///
/// # Safety
///
/// `display` must be open.
pub unsafe fn get_visual_info(display: *mut Display, visual_id: u32) -> *mut XVisualInfo {
    const VISUAL_ID_MASK: c_long = 1;
    let Some(xlib) = get_xlib() else { return std::ptr::null_mut() };
    // SAFETY: all zeros is a valid `XVisualInfo`, the caller guarantees `display`, and the other
    // arguments are writable.
    unsafe {
        let mut template = XVisualInfo { visual_id: visual_id.into(), ..std::mem::zeroed() };
        (xlib.XGetVisualInfo)(display, VISUAL_ID_MASK, &mut template, &mut 0)
    }
}

/// Calls the program's error handler as if the server had rejected a request. The default handler
/// exits, so the caller must hold no lock.
///
/// # Safety
///
/// `display` must be open.
pub unsafe fn raise_error(
    display: *mut Display,
    error_code: u8,
    resource_id: Xid,
    opcodes: [u8; 2],
) {
    let Some(xlib) = get_xlib() else { return };
    let [request_code, minor_code] = opcodes;
    // SAFETY: the caller guarantees `display`, and `_XErrorFunction` is null or an error handler.
    unsafe {
        let serial = (xlib.XNextRequest)(display).wrapping_sub(1);
        let mut event = XErrorEvent {
            event_type: 0,
            display,
            resource_id,
            serial,
            error_code,
            request_code,
            minor_code,
        };
        let handler = xlib._XErrorFunction.load(std::sync::atomic::Ordering::Relaxed);
        match std::mem::transmute::<*mut c_void, Option<ErrorHandler>>(handler) {
            Some(handler) => handler(display, &mut event),
            None => (xlib._XDefaultError)(display, (&raw mut event).cast()),
        };
    }
}
