//! Displays and the objects that they own (sections 3.2 and 3.3 of EGL 1.5).

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{CStr, c_char};
use std::sync::{Arc, Mutex, Weak};

use gl_runtime::frontend::lock;
use khronos_egl::{
    BAD_DISPLAY, BAD_NATIVE_WINDOW, BAD_PARAMETER, Boolean, CLIENT_APIS, EXTENSIONS, Int,
    NOT_INITIALIZED, VENDOR, VERSION,
};

use super::error::{EglResult, run_boolean, run_function};
use crate::context_table::ContextTable;
use crate::surface::Surface;
use crate::x11::Connection;

/// The address of a `Display`.
pub type DisplayHandle = usize;
/// A serial number, so that a stale handle never names a newer object.
pub type ObjectHandle = usize;

const CLIENT_EXTENSIONS: &CStr =
    c"EGL_EXT_client_extensions EGL_EXT_device_base EGL_EXT_device_enumeration \
    EGL_EXT_device_query EGL_EXT_platform_base EGL_KHR_client_get_all_proc_addresses";
const DISPLAY_EXTENSIONS: &CStr = c"EGL_KHR_create_context EGL_KHR_get_all_proc_addresses \
    EGL_KHR_no_config_context EGL_KHR_surfaceless_context EGL_MESA_configless_context";

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    /// X11 if `DISPLAY` names a server, and otherwise surfaceless.
    Default,
    Surfaceless,
    Device,
    /// The address of an Xlib display, or 0 for the default one.
    X11 {
        native_display: usize,
        screen: Option<usize>,
    },
}

pub struct EglSurface {
    pub surface: Arc<Surface>,
    pub config_id: Int,
    /// `EGL_WINDOW_BIT`, `EGL_PIXMAP_BIT` or `EGL_PBUFFER_BIT`.
    pub surface_type: Int,
    /// The X window or pixmap, or 0.
    pub native_id: u32,
    /// The attributes that can be queried and were not left at their defaults.
    pub attributes: BTreeMap<Int, Int>,
}

pub struct ContextAttributes {
    pub display: DisplayHandle,
    /// 0 for a context without a config.
    pub config_id: Int,
    /// The draw and read surfaces, while the context is current.
    pub surfaces: Vec<Weak<Surface>>,
    pub render_buffer: Int,
}

pub struct Display {
    pub platform: Platform,
    /// `None` until `eglInitialize`, and after `eglTerminate`.
    pub resources: Option<DisplayResources>,
}

#[derive(Default)]
pub struct DisplayResources {
    pub connection: Option<Arc<Connection>>,
    /// The visual of every config, or 0 if the display has no windows.
    pub visual_id: u32,
    pub surfaces: BTreeMap<ObjectHandle, EglSurface>,
    pub syncs: BTreeSet<ObjectHandle>,
}

pub struct EglState {
    /// Boxed and never removed, because a handle is an address that stays valid.
    #[expect(clippy::vec_box)]
    displays: Vec<Box<Display>>,
    pub contexts: ContextTable<ContextAttributes>,
    last_handle: ObjectHandle,
}

pub static STATE: Mutex<EglState> =
    Mutex::new(EglState { displays: Vec::new(), contexts: ContextTable::new(), last_handle: 0 });

impl EglState {
    pub fn get_or_create_display(&mut self, platform: Platform) -> DisplayHandle {
        let index =
            self.displays.iter().position(|display| display.platform == platform).unwrap_or_else(
                || {
                    self.displays.push(Box::new(Display { platform, resources: None }));
                    self.displays.len() - 1
                },
            );
        (&raw const *self.displays[index]).addr()
    }

    fn get_display(&mut self, handle: DisplayHandle) -> EglResult<&mut Display> {
        let mut displays = self.displays.iter_mut().map(|display| &mut **display);
        displays.find(|display| (&raw const **display).addr() == handle).ok_or(BAD_DISPLAY)
    }

    /// Fails unless `handle` is an initialized display.
    pub fn get_resources(&mut self, handle: DisplayHandle) -> EglResult<&mut DisplayResources> {
        self.get_display(handle)?.resources.as_mut().ok_or(NOT_INITIALIZED)
    }

    pub fn allocate_handle(&mut self) -> ObjectHandle {
        self.last_handle += 1;
        self.last_handle
    }
}

/// Returns the X connection of a display. A program may have closed its Xlib display, and opened
/// another at the same address, since `eglInitialize`.
pub fn get_connection(handle: DisplayHandle) -> EglResult<Arc<Connection>> {
    let (platform, connection) = {
        let mut state = lock(&STATE);
        (state.get_display(handle)?.platform, state.get_resources(handle)?.connection.clone())
    };
    match platform {
        Platform::X11 { native_display: 1.., .. } => connect(platform),
        _ => connection,
    }
    .ok_or(BAD_NATIVE_WINDOW)
}

fn connect(platform: Platform) -> Option<Arc<Connection>> {
    match platform {
        Platform::Surfaceless | Platform::Device => None,
        Platform::Default | Platform::X11 { native_display: 0, .. } => Connection::open_default(),
        // SAFETY: the program keeps its Xlib display open while it uses the EGL display.
        Platform::X11 { native_display, .. } => unsafe {
            Connection::from_display(std::ptr::with_exposed_provenance_mut(native_display))
        },
    }
}

fn create_resources(platform: Platform) -> EglResult<DisplayResources> {
    let connection = connect(platform);
    let screen = match platform {
        Platform::X11 { .. } if connection.is_none() => return Err(NOT_INITIALIZED),
        Platform::X11 { screen, .. } => screen,
        _ => None,
    };
    let visuals = connection
        .as_ref()
        .map(|connection| connection.list_visuals(screen.unwrap_or(connection.default_screen)));
    let visual_id = visuals.unwrap_or_default().first().map_or(0, |visual| visual.id);
    Ok(DisplayResources { connection, visual_id, ..Default::default() })
}

pub extern "C" fn eglInitialize(
    handle: DisplayHandle,
    major: Option<&mut Int>,
    minor: Option<&mut Int>,
) -> Boolean {
    run_boolean("eglInitialize", || {
        let platform = lock(&STATE).get_display(handle)?.platform;
        if lock(&STATE).get_resources(handle).is_err() {
            let resources = create_resources(platform)?;
            lock(&STATE).get_display(handle)?.resources.get_or_insert(resources);
        }
        for (output, number) in [major, minor].into_iter().zip([1, 5]) {
            output.into_iter().for_each(|output| *output = number);
        }
        Ok(())
    })
}

/// Current contexts and their surfaces live until they are released.
pub extern "C" fn eglTerminate(handle: DisplayHandle) -> Boolean {
    run_boolean("eglTerminate", || {
        let mut state = lock(&STATE);
        state.get_display(handle)?.resources = None;
        state.contexts.destroy_where(|_, attributes| attributes.display == handle);
        Ok(())
    })
}

pub extern "C" fn eglQueryString(handle: DisplayHandle, name: Int) -> *const c_char {
    run_function("eglQueryString", || {
        if (handle, name) == (0, EXTENSIONS) {
            return Ok(CLIENT_EXTENSIONS.as_ptr());
        }
        lock(&STATE).get_resources(handle)?;
        let string = match name {
            CLIENT_APIS => c"OpenGL",
            EXTENSIONS => DISPLAY_EXTENSIONS,
            VENDOR => c"gl-layout",
            VERSION => c"1.5 gl-runtime",
            _ => return Err(BAD_PARAMETER),
        };
        Ok(string.as_ptr())
    })
}
