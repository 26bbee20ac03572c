//! GLX 1.4, behind libglvnd's vendor interface (`glvnd/libglxabi.h`).
//!
//! In every function, `display` is an open Xlib display, as GLX requires.

#[rustfmt::skip]
mod constants;
mod config;
mod context;
mod drawable;
mod error;
mod state;

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null;

use gl_runtime_capi::{FunctionTable, function_table, run_guarded};

use self::{config::*, context::*, drawable::*};
use crate::x11::Connection;
use crate::x11::xlib::Display;

const ABI_MAJOR_VERSION: u32 = 1;

const EXTENSIONS: &CStr = c"GLX_ARB_create_context GLX_ARB_create_context_profile \
    GLX_ARB_get_proc_address GLX_ARB_multisample GLX_EXT_swap_control GLX_EXT_visual_info \
    GLX_EXT_visual_rating GLX_MESA_swap_control GLX_SGI_swap_control";

const FUNCTIONS: FunctionTable = function_table![
    glXChooseFBConfig,
    glXChooseVisual,
    glXCopyContext,
    glXCreateContext,
    glXCreateContextAttribsARB,
    glXCreateGLXPixmap,
    glXCreateNewContext,
    glXCreatePbuffer,
    glXCreatePixmap,
    glXCreateWindow,
    glXDestroyContext,
    glXDestroyGLXPixmap,
    glXDestroyPbuffer,
    glXDestroyPixmap,
    glXDestroyWindow,
    glXGetClientString,
    glXGetConfig,
    glXGetFBConfigAttrib,
    glXGetFBConfigs,
    glXGetSelectedEvent,
    glXGetSwapIntervalMESA,
    glXGetVisualFromFBConfig,
    glXIsDirect,
    glXMakeContextCurrent,
    glXMakeCurrent,
    glXQueryContext,
    glXQueryDrawable,
    glXQueryExtensionsString,
    glXQueryServerString,
    glXSelectEvent,
    glXSwapBuffers,
    glXSwapIntervalEXT,
    glXSwapIntervalMESA,
    glXSwapIntervalSGI,
    glXUseXFont,
    glXWaitGL,
    glXWaitX,
];

/// The functions that libGLX has no dispatch stub for. A process selects this vendor for all its
/// screens, so they need no dispatch.
const EXTENSION_FUNCTIONS: FunctionTable = function_table![
    glXGetSwapIntervalMESA,
    glXSwapIntervalEXT,
    glXSwapIntervalMESA,
    glXSwapIntervalSGI
];

/// The mandatory start of `__GLXapiImports`. libglvnd zeroes the rest.
#[repr(C)]
struct Imports {
    is_screen_supported: unsafe extern "C" fn(*mut Display, c_int) -> c_int,
    get_proc_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    get_dispatch_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    set_dispatch_index: extern "C" fn(*const c_char, c_int),
}

/// It may run in libGLX's constructor, so it starts nothing.
#[unsafe(no_mangle)]
unsafe extern "C" fn __glx_Main(
    version: u32,
    _exports: *const c_void,
    _vendor: *mut c_void,
    imports: *mut Imports,
) -> c_int {
    if version >> 16 != ABI_MAJOR_VERSION {
        return 0;
    }
    // SAFETY: libglvnd passes a writable `__GLXapiImports`.
    unsafe {
        imports.write(Imports {
            is_screen_supported,
            get_proc_address,
            get_dispatch_address,
            set_dispatch_index,
        })
    };
    1
}

unsafe extern "C" fn is_screen_supported(display: *mut Display, screen: c_int) -> c_int {
    // SAFETY: `display` is open.
    let connection = run_guarded(|| unsafe { Connection::from_display(display) }).flatten();
    connection.is_some_and(|connection| !connection.list_visuals(screen as usize).is_empty()).into()
}

unsafe extern "C" fn get_proc_address(name: *const c_char) -> *const c_void {
    // SAFETY: `name` is a C string.
    crate::find_vendor_function(FUNCTIONS, unsafe { CStr::from_ptr(name) })
}

unsafe extern "C" fn get_dispatch_address(name: *const c_char) -> *const c_void {
    // SAFETY: `name` is a C string.
    crate::find_extension_function(EXTENSION_FUNCTIONS, unsafe { CStr::from_ptr(name) })
}

extern "C" fn set_dispatch_index(_name: *const c_char, _index: c_int) {}

extern "C" fn glXGetClientString(_display: *mut Display, name: c_int) -> *const c_char {
    match name {
        constants::VENDOR => c"gl-layout".as_ptr(),
        constants::VERSION => c"1.4".as_ptr(),
        constants::EXTENSIONS => EXTENSIONS.as_ptr(),
        _ => null(),
    }
}

/// The client implements the server's part too.
extern "C" fn glXQueryServerString(
    display: *mut Display,
    _screen: c_int,
    name: c_int,
) -> *const c_char {
    glXGetClientString(display, name)
}

extern "C" fn glXQueryExtensionsString(_display: *mut Display, _screen: c_int) -> *const c_char {
    EXTENSIONS.as_ptr()
}
