//! A connection to the X server, which the program may close at any time.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_int};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};

use gl_runtime::PixelLayout;
use gl_runtime::frontend::lock;
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{ConnectionExt, ImageOrder, Setup, VisualClass};
use x11rb::xcb_ffi::{XCBConnection, load_libxcb};

use super::trigger::TriggerConnection;
use super::xlib::{Display, XExtCodes, get_xlib};

/// The connection of each open Xlib display, by its address.
static CONNECTIONS: Mutex<BTreeMap<usize, Arc<Connection>>> = Mutex::new(BTreeMap::new());

pub struct Connection {
    /// `None` after `XCloseDisplay`.
    xcb: RwLock<Option<XCBConnection>>,
    pub default_screen: usize,
    /// `None` if this connection is not the program's, so that its requests have no order relative
    /// to the program's.
    display_name: Option<CString>,
    trigger: OnceLock<Option<Arc<TriggerConnection>>>,
    /// What `XCloseDisplay` calls, with the display's address.
    close_callback: OnceLock<fn(usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Visual {
    pub id: u32,
    pub depth: u8,
}

impl Connection {
    /// Returns the connection that underlies an Xlib display.
    ///
    /// # Safety
    ///
    /// `display` must be open.
    pub unsafe fn from_display(display: *mut Display) -> Option<Arc<Self>> {
        if let Some(connection) = lock(&CONNECTIONS).get(&display.addr()) {
            return Some(Arc::clone(connection));
        }
        let xlib = get_xlib()?;
        load_libxcb().ok()?;
        // SAFETY: the caller guarantees `display`. The hook drops the wrapper before Xlib closes
        // the XCB connection, and the library is never unloaded.
        let connection = unsafe {
            let xcb =
                XCBConnection::from_raw_xcb_connection((xlib.XGetXCBConnection)(display), false)
                    .ok()?;
            let codes = (xlib.XAddExtension)(display).as_ref()?;
            (xlib.XESetCloseDisplay)(display, codes.extension, close_display);
            let display_name = CStr::from_ptr((xlib.XDisplayString)(display)).to_owned();
            Self::new(xcb, (xlib.XDefaultScreen)(display) as usize, Some(display_name))
        };
        Some(Arc::clone(lock(&CONNECTIONS).entry(display.addr()).or_insert(connection)))
    }

    /// Opens a connection to the server that `DISPLAY` names.
    pub fn open_default() -> Option<Arc<Self>> {
        std::env::var_os("DISPLAY").filter(|name| !name.is_empty())?;
        load_libxcb().ok()?;
        let (xcb, default_screen) = XCBConnection::connect(None).ok()?;
        Some(Self::new(xcb, default_screen, None))
    }

    fn new(xcb: XCBConnection, default_screen: usize, display_name: Option<CString>) -> Arc<Self> {
        let (xcb, trigger, close_callback) =
            (RwLock::new(Some(xcb)), OnceLock::new(), OnceLock::new());
        Arc::new(Self { xcb, default_screen, display_name, trigger, close_callback })
    }

    /// Runs `requests` unless the connection is closed. Each request must be checked or have its
    /// error ignored, because nothing here reads the program's event queue.
    pub fn send<R>(&self, requests: impl FnOnce(&XCBConnection) -> Option<R>) -> Option<R> {
        requests(self.xcb.read().unwrap_or_else(PoisonError::into_inner).as_ref()?)
    }

    pub fn set_close_callback(&self, callback: fn(usize)) {
        self.close_callback.get_or_init(|| callback);
    }

    /// Returns the second connection that overlapped presentation needs, if it is usable.
    pub(super) fn get_trigger(&self) -> Option<&Arc<TriggerConnection>> {
        let open = || TriggerConnection::open(self.display_name.as_ref()?).map(Arc::new);
        self.trigger.get_or_init(open).as_ref().filter(|trigger| trigger.is_usable())
    }

    /// Returns the size and depth of a window or pixmap, or `None` if there is no such drawable.
    /// The server has executed all earlier requests when this returns.
    pub fn query_geometry(&self, drawable: u32) -> Option<([u32; 2], u8)> {
        let geometry = self.send(|xcb| xcb.get_geometry(drawable).ok()?.reply().ok())?;
        Some(([geometry.width.into(), geometry.height.into()], geometry.depth))
    }

    /// Returns the visual of a window, or `None` if there is no such window.
    pub fn query_window_visual(&self, window: u32) -> Option<u32> {
        Some(self.send(|xcb| xcb.get_window_attributes(window).ok()?.reply().ok())?.visual)
    }

    /// Returns the visuals of `screen` that can be presented to, with the default one first.
    pub fn list_visuals(&self, screen: usize) -> Vec<Visual> {
        let list = |xcb: &XCBConnection| {
            let (screen, mut visuals) = (xcb.setup().roots.get(screen)?, Vec::new());
            for depth in &screen.allowed_depths {
                let masks = match get_pixel_layout(xcb.setup(), depth.depth) {
                    Some(PixelLayout::Rgb565) => [0xF800, 0x07E0, 0x001F],
                    Some(_) => [0xFF_0000, 0xFF00, 0xFF],
                    None => continue,
                };
                let supported = depth.visuals.iter().filter(|visual| {
                    visual.class == VisualClass::TRUE_COLOR
                        && [visual.red_mask, visual.green_mask, visual.blue_mask] == masks
                });
                visuals.extend(
                    supported.map(|visual| Visual { id: visual.visual_id, depth: depth.depth }),
                );
            }
            visuals.sort_by_key(|visual| {
                (visual.id != screen.root_visual, visual.depth != screen.root_depth)
            });
            Some(visuals)
        };
        self.send(list).unwrap_or_default()
    }
}

/// Returns the layout of images of `depth` bits, whose rows are padded to 4 bytes.
pub(super) fn get_pixel_layout(setup: &Setup, depth: u8) -> Option<PixelLayout> {
    let format = setup
        .pixmap_formats
        .iter()
        .find(|format| format.depth == depth && format.scanline_pad == 32)?;
    let is_little_endian = setup.image_byte_order == ImageOrder::LSB_FIRST;
    match (depth, format.bits_per_pixel) {
        (24 | 32, 32) => Some(if is_little_endian { PixelLayout::Bgra } else { PixelLayout::Argb }),
        (16, 16) if is_little_endian == cfg!(target_endian = "little") => Some(PixelLayout::Rgb565),
        _ => None,
    }
}

unsafe extern "C" fn close_display(display: *mut Display, _codes: *mut XExtCodes) -> c_int {
    gl_runtime_capi::run_guarded(|| {
        let Some(connection) = lock(&CONNECTIONS).remove(&display.addr()) else { return };
        if let Some(callback) = connection.close_callback.get() {
            callback(display.addr());
        }
        *connection.xcb.write().unwrap_or_else(PoisonError::into_inner) = None;
    });
    0
}
