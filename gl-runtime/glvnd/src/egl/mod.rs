//! EGL 1.5 for desktop OpenGL, behind libglvnd's vendor interface (`glvnd/libeglabi.h`).

mod config;
mod context;
mod display;
mod error;
mod platform;
mod surface;
mod sync;

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::atomic::{AtomicPtr, Ordering};

use gl_runtime_capi::{FunctionTable, function_table};
use khronos_egl::{Attrib, Boolean, Enum, OPENGL_API};

use self::{
    config::*, context::*, display::*, error::eglGetError, platform::*, surface::*, sync::*,
};

const ABI_MAJOR_VERSION: u32 = 0;

const FUNCTIONS: FunctionTable = function_table![
    eglBindTexImage,
    eglChooseConfig,
    eglClientWaitSync,
    eglCopyBuffers,
    eglCreateContext,
    eglCreateImage,
    eglCreatePbufferFromClientBuffer,
    eglCreatePbufferSurface,
    eglCreatePixmapSurface,
    eglCreatePlatformPixmapSurface,
    eglCreatePlatformPixmapSurfaceEXT,
    eglCreatePlatformWindowSurface,
    eglCreatePlatformWindowSurfaceEXT,
    eglCreateSync,
    eglCreateWindowSurface,
    eglDestroyContext,
    eglDestroyImage,
    eglDestroySurface,
    eglDestroySync,
    eglGetConfigAttrib,
    eglGetConfigs,
    eglGetError,
    eglGetSyncAttrib,
    eglInitialize,
    eglMakeCurrent,
    eglQueryContext,
    eglQueryDeviceAttribEXT,
    eglQueryDeviceStringEXT,
    eglQueryDevicesEXT,
    eglQueryDisplayAttribEXT,
    eglQueryString,
    eglQuerySurface,
    eglReleaseTexImage,
    eglReleaseThread,
    eglSurfaceAttrib,
    eglSwapBuffers,
    eglSwapInterval,
    eglTerminate,
    eglWaitClient,
    eglWaitGL,
    eglWaitNative,
    eglWaitSync,
];

/// The functions that libEGL has no dispatch stub for.
const EXTENSION_FUNCTIONS: FunctionTable =
    function_table![eglQueryDeviceAttribEXT, eglQueryDeviceStringEXT];

/// The start of `__EGLapiExports`.
#[repr(C)]
struct Exports {
    thread_init: extern "C" fn(),
    get_current_api: extern "C" fn() -> Enum,
    _unused: [usize; 5],
    set_error: extern "C" fn(i32),
}

/// The start of `__EGLapiImports`. libglvnd zeroes the rest.
#[repr(C)]
struct Imports {
    get_platform_display: unsafe extern "C" fn(Enum, *mut c_void, *const Attrib) -> DisplayHandle,
    get_supports_api: extern "C" fn(Enum) -> Boolean,
    get_vendor_string: extern "C" fn(c_int) -> *const c_char,
    get_proc_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    get_dispatch_address: unsafe extern "C" fn(*const c_char) -> *const c_void,
    set_dispatch_index: extern "C" fn(*const c_char, c_int),
}

/// Replaced if the program unloads libEGL and loads it again.
static EXPORTS: AtomicPtr<Exports> = AtomicPtr::new(std::ptr::null_mut());

fn get_exports() -> &'static Exports {
    // SAFETY: only libEGL hands out this module's functions, after it has called `__egl_Main`.
    unsafe { &*EXPORTS.load(Ordering::Acquire) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __egl_Main(
    version: u32,
    exports: *mut Exports,
    _vendor: *mut c_void,
    imports: *mut Imports,
) -> Boolean {
    if version >> 16 != ABI_MAJOR_VERSION {
        return 0;
    }
    EXPORTS.store(exports, Ordering::Release);
    let functions = Imports {
        get_platform_display,
        get_supports_api,
        get_vendor_string,
        get_proc_address,
        get_dispatch_address,
        set_dispatch_index,
    };
    // SAFETY: libglvnd passes a writable `__EGLapiImports`.
    unsafe { imports.write(functions) };
    1
}

extern "C" fn get_supports_api(api: Enum) -> Boolean {
    (api == OPENGL_API).into()
}

extern "C" fn get_vendor_string(name: c_int) -> *const c_char {
    const PLATFORM_EXTENSIONS_NAME: c_int = 0;
    if name == PLATFORM_EXTENSIONS_NAME { PLATFORM_EXTENSIONS.as_ptr() } else { std::ptr::null() }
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
