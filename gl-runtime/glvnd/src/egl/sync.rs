//! Sync objects and images (sections 3.8.1 and 3.9 of EGL 1.5).
//!
//! Creating a fence finishes the context's rendering, so every fence is signaled.

use std::ffi::c_void;

use gl_runtime::frontend::lock;
use gl_runtime_capi::read_attribute_list;
use khronos_egl::*;

use super::display::{DisplayHandle, ObjectHandle, STATE};
use super::error::{EglResult, run_boolean, run_function};

fn check_sync(display: DisplayHandle, handle: ObjectHandle) -> EglResult {
    lock(&STATE).get_resources(display)?.syncs.contains(&handle).ok_or(BAD_PARAMETER)
}

/// Fails unless the thread has a current context on `display`.
fn check_current_display(display: DisplayHandle) -> EglResult {
    let mut state = lock(&STATE);
    state.get_resources(display)?;
    let record = state.contexts.get(gl_runtime_capi::current::get().addr());
    record.is_some_and(|record| record.attributes.display == display).ok_or(BAD_MATCH)
}

pub unsafe extern "C" fn eglCreateSync(
    display: DisplayHandle,
    sync_type: Enum,
    list: *const Attrib,
) -> ObjectHandle {
    run_function("eglCreateSync", || {
        lock(&STATE).get_resources(display)?;
        (sync_type == SYNC_FENCE as Enum).ok_or(BAD_PARAMETER)?;
        // SAFETY: `list` is null or an attribute list.
        unsafe { read_attribute_list(list, ATTRIB_NONE) }.next().is_none().ok_or(BAD_ATTRIBUTE)?;
        check_current_display(display)?;
        crate::context::finish_current();
        let mut state = lock(&STATE);
        let handle = state.allocate_handle();
        state.get_resources(display)?.syncs.insert(handle);
        Ok(handle)
    })
}

pub extern "C" fn eglDestroySync(display: DisplayHandle, handle: ObjectHandle) -> Boolean {
    run_boolean("eglDestroySync", || {
        lock(&STATE).get_resources(display)?.syncs.remove(&handle).ok_or(BAD_PARAMETER)
    })
}

pub extern "C" fn eglClientWaitSync(
    display: DisplayHandle,
    handle: ObjectHandle,
    _flags: Int,
    _timeout: u64,
) -> Int {
    run_function("eglClientWaitSync", || check_sync(display, handle).map(|()| CONDITION_SATISFIED))
}

pub extern "C" fn eglWaitSync(display: DisplayHandle, handle: ObjectHandle, flags: Int) -> Boolean {
    run_boolean("eglWaitSync", || {
        check_sync(display, handle)?;
        check_current_display(display)?;
        (flags == 0).ok_or(BAD_PARAMETER)
    })
}

pub extern "C" fn eglGetSyncAttrib(
    display: DisplayHandle,
    handle: ObjectHandle,
    name: Int,
    value: Option<&mut Attrib>,
) -> Boolean {
    run_boolean("eglGetSyncAttrib", || {
        check_sync(display, handle)?;
        *value.ok_or(BAD_PARAMETER)? = match name {
            SYNC_TYPE => SYNC_FENCE,
            SYNC_STATUS => SIGNALED,
            SYNC_CONDITION => SYNC_PRIOR_COMMANDS_COMPLETE,
            _ => return Err(BAD_ATTRIBUTE),
        } as Attrib;
        Ok(())
    })
}

/// No target is supported: OpenGL 1.5 has no command that could use an image.
pub extern "C" fn eglCreateImage(
    display: DisplayHandle,
    _context: usize,
    _target: Enum,
    _buffer: *mut c_void,
    _list: *const Attrib,
) -> ObjectHandle {
    run_function("eglCreateImage", || lock(&STATE).get_resources(display).and(Err(BAD_PARAMETER)))
}

pub extern "C" fn eglDestroyImage(display: DisplayHandle, _handle: ObjectHandle) -> Boolean {
    run_boolean("eglDestroyImage", || lock(&STATE).get_resources(display).and(Err(BAD_PARAMETER)))
}
