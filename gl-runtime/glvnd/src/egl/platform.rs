//! The platforms, and the one software device.

use std::ffi::{CStr, c_char, c_void};

use gl_runtime::frontend::lock;
use gl_runtime_capi::read_attribute_list;
use khronos_egl::{
    ATTRIB_NONE, Attrib, BAD_ATTRIBUTE, BAD_PARAMETER, Boolean, EXTENSIONS, Enum, Int, NONE,
};

use super::display::{DisplayHandle, Platform, STATE};
use super::error::{EglResult, eglGetError, run_boolean, run_function};
use super::get_exports;

pub const PLATFORM_EXTENSIONS: &CStr =
    c"EGL_EXT_platform_device EGL_EXT_platform_x11 EGL_KHR_platform_x11 EGL_MESA_platform_surfaceless";

// From `EGL/eglext.h`.
const PLATFORM_DEVICE_EXT: Int = 0x313F;
const PLATFORM_X11_KHR: Int = 0x31D5;
const PLATFORM_X11_SCREEN_KHR: Attrib = 0x31D6;
const PLATFORM_SURFACELESS_MESA: Int = 0x31DD;
const BAD_DEVICE_EXT: Int = 0x322B;
const DEVICE_EXT: Int = 0x322C;

/// Its address is the device's handle.
static DEVICE: u8 = 0;

fn get_device_handle() -> usize {
    (&raw const DEVICE).addr()
}

pub unsafe extern "C" fn get_platform_display(
    platform: Enum,
    native_display: *mut c_void,
    list: *const Attrib,
) -> DisplayHandle {
    // SAFETY: `list` is null or an attribute list.
    let attributes: Vec<_> = unsafe { read_attribute_list(list, ATTRIB_NONE) }.collect();
    run_function("eglGetPlatformDisplay", || {
        let native_display = native_display.expose_provenance();
        let platform = match (platform as Int, attributes.as_slice()) {
            (NONE, []) if native_display == 0 => Platform::Default,
            (PLATFORM_SURFACELESS_MESA, []) if native_display == 0 => Platform::Surfaceless,
            (PLATFORM_DEVICE_EXT, []) if native_display == get_device_handle() => Platform::Device,
            (PLATFORM_X11_KHR, []) => Platform::X11 { native_display, screen: None },
            (PLATFORM_X11_KHR, &[(PLATFORM_X11_SCREEN_KHR, screen)]) => {
                Platform::X11 { native_display, screen: Some(screen) }
            }
            (PLATFORM_SURFACELESS_MESA | PLATFORM_DEVICE_EXT | PLATFORM_X11_KHR, [_, ..]) => {
                return Err(BAD_ATTRIBUTE);
            }
            _ => return Err(BAD_PARAMETER),
        };
        Ok(lock(&STATE).get_or_create_display(platform))
    })
}

/// libEGL has validated the arguments.
pub extern "C" fn eglQueryDevicesEXT(
    _capacity: Int,
    first_device: Option<&mut usize>,
    count: &mut Int,
) -> Boolean {
    run_boolean("eglQueryDevicesEXT", || {
        first_device.into_iter().for_each(|device| *device = get_device_handle());
        *count = 1;
        Ok(())
    })
}

pub extern "C" fn eglQueryDisplayAttribEXT(
    display: DisplayHandle,
    name: Int,
    value: Option<&mut Attrib>,
) -> Boolean {
    run_boolean("eglQueryDisplayAttribEXT", || {
        lock(&STATE).get_resources(display)?;
        if name != DEVICE_EXT {
            return Err(BAD_ATTRIBUTE);
        }
        *value.ok_or(BAD_PARAMETER)? = get_device_handle();
        Ok(())
    })
}

/// Runs a query that the program calls directly, so libEGL must be told its error.
fn query_device<R: Default>(name: &str, device: usize, result: EglResult<R>) -> R {
    let value = run_function(name, || {
        if device == get_device_handle() { result } else { Err(BAD_DEVICE_EXT) }
    });
    (get_exports().thread_init)();
    (get_exports().set_error)(eglGetError());
    value
}

pub extern "C" fn eglQueryDeviceStringEXT(device: usize, name: Int) -> *const c_char {
    let result = if name == EXTENSIONS {
        Ok(c"EGL_MESA_device_software".as_ptr())
    } else {
        Err(BAD_PARAMETER)
    };
    query_device("eglQueryDeviceStringEXT", device, result)
}

/// The device has no attributes.
pub extern "C" fn eglQueryDeviceAttribEXT(
    device: usize,
    _name: Int,
    _value: *mut Attrib,
) -> Boolean {
    query_device("eglQueryDeviceAttribEXT", device, Err(BAD_ATTRIBUTE))
}
