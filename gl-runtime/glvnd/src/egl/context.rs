//! Contexts and synchronization (sections 3.7, 3.8 and 3.12 of EGL 1.5).

use std::sync::Arc;

use gl_runtime::frontend::lock;
use gl_runtime_capi::read_attribute_list;
use khronos_egl::*;

use super::config::{ConfigHandle, EglConfig};
use super::display::{ContextAttributes, DisplayHandle, EglState, ObjectHandle, STATE};
use super::error::{EglResult, run_boolean, run_function};
use super::get_exports;
use crate::attributes::check_version;
use crate::context;
use crate::context_table::{ContextHandle, ContextRecord};

// From `EGL/eglext.h`.
const CONTEXT_FLAGS_KHR: Int = 0x30FC;
const CONTEXT_OPENGL_DEBUG_BIT_KHR: Int = 1;
const CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR: Int = 2;
const CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR: Int = 4;

fn check_context_attributes(attributes: impl Iterator<Item = (Int, Int)>) -> EglResult {
    const KNOWN_FLAGS: Int = CONTEXT_OPENGL_DEBUG_BIT_KHR
        | CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR
        | CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR;
    let (mut version, mut profile_mask, mut flags) = ([1, 0], CONTEXT_OPENGL_CORE_PROFILE_BIT, 0);
    for attribute in attributes {
        match attribute {
            (CONTEXT_MAJOR_VERSION, major) => version[0] = major,
            (CONTEXT_MINOR_VERSION, minor) => version[1] = minor,
            (CONTEXT_OPENGL_PROFILE_MASK, mask) => profile_mask = mask,
            (CONTEXT_FLAGS_KHR, bits) if bits & !KNOWN_FLAGS == 0 => flags |= bits,
            (CONTEXT_OPENGL_FORWARD_COMPATIBLE, 1) => {
                flags |= CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR
            }
            (CONTEXT_OPENGL_ROBUST_ACCESS, 1)
            | (CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, LOSE_CONTEXT_ON_RESET) => {
                flags |= CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR;
            }
            (CONTEXT_OPENGL_FORWARD_COMPATIBLE | CONTEXT_OPENGL_ROBUST_ACCESS, 0)
            | (CONTEXT_OPENGL_DEBUG, 0 | 1)
            | (CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, NO_RESET_NOTIFICATION) => {}
            _ => return Err(BAD_ATTRIBUTE),
        }
    }
    if flags & CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR != 0 {
        return Err(BAD_MATCH);
    }
    check_version(version, profile_mask, flags & CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR != 0)
        .or(Err(BAD_MATCH))
}

fn get_context(
    state: &mut EglState,
    display: DisplayHandle,
    handle: ContextHandle,
) -> EglResult<&mut ContextRecord<ContextAttributes>> {
    state.get_resources(display)?;
    state
        .contexts
        .get(handle)
        .filter(|record| record.attributes.display == display)
        .ok_or(BAD_CONTEXT)
}

pub unsafe extern "C" fn eglCreateContext(
    display: DisplayHandle,
    config: ConfigHandle,
    share: ContextHandle,
    list: *const Int,
) -> ContextHandle {
    run_function("eglCreateContext", || {
        lock(&STATE).get_resources(display)?;
        let config_id = if config == 0 { 0 } else { EglConfig::find(display, config)?.id };
        if (get_exports().get_current_api)() != OPENGL_API {
            gl_runtime_capi::log_debug(format_args!(
                "the program asked for OpenGL ES, which is unsupported"
            ));
            return Err(BAD_MATCH);
        }
        // SAFETY: `list` is null or an attribute list.
        check_context_attributes(unsafe { read_attribute_list(list, NONE) })?;
        let share_group = match share {
            0 => None,
            _ => Some(get_context(&mut lock(&STATE), display, share)?.share_group()),
        };
        let shared = context::create_context(share_group).ok_or(BAD_ALLOC)?;
        let attributes =
            ContextAttributes { display, config_id, surfaces: Vec::new(), render_buffer: NONE };
        Ok(lock(&STATE).contexts.insert(shared, attributes))
    })
}

pub extern "C" fn eglDestroyContext(display: DisplayHandle, handle: ContextHandle) -> Boolean {
    run_boolean("eglDestroyContext", || {
        let mut state = lock(&STATE);
        get_context(&mut state, display, handle)?;
        state.contexts.destroy_where(|candidate, _| candidate == handle);
        Ok(())
    })
}

pub extern "C" fn eglQueryContext(
    display: DisplayHandle,
    handle: ContextHandle,
    name: Int,
    value: Option<&mut Int>,
) -> Boolean {
    run_boolean("eglQueryContext", || {
        let mut state = lock(&STATE);
        let record = get_context(&mut state, display, handle)?;
        let is_current = handle == gl_runtime_capi::current::get().addr()
            || record.is_current_on_another_thread();
        *value.ok_or(BAD_PARAMETER)? = match name {
            CONFIG_ID => record.attributes.config_id,
            CONTEXT_CLIENT_TYPE => OPENGL_API as Int,
            CONTEXT_CLIENT_VERSION => gl_runtime_capi::GL_VERSION[0],
            RENDER_BUFFER if is_current => record.attributes.render_buffer,
            RENDER_BUFFER => NONE,
            _ => return Err(BAD_ATTRIBUTE),
        };
        Ok(())
    })
}

fn make_current(
    display: DisplayHandle,
    handles: [ObjectHandle; 2],
    handle: ContextHandle,
) -> EglResult {
    let mut state = lock(&STATE);
    let shared = get_context(&mut state, display, handle)?.acquire().ok_or(BAD_ACCESS)?;
    let all_surfaces = &state.get_resources(display)?.surfaces;
    let (surfaces, render_buffer) = match handles {
        [0, 0] => (None, NONE),
        [0, _] | [_, 0] => return Err(BAD_MATCH),
        _ => {
            let [draw, read] = handles.map(|handle| all_surfaces.get(&handle).ok_or(BAD_SURFACE));
            (
                Some([draw?, read?].map(|entry| Arc::clone(&entry.surface))),
                draw?.get_render_buffer(),
            )
        }
    };
    let references: Vec<_> = surfaces.iter().flatten().map(Arc::downgrade).collect();
    let is_surface_busy = state
        .contexts
        .iter_except(handle)
        .filter(|record| record.is_current_on_another_thread())
        .any(|record| {
            record
                .attributes
                .surfaces
                .iter()
                .any(|busy| references.iter().any(|surface| surface.ptr_eq(busy)))
        });
    if is_surface_busy {
        return Err(BAD_ACCESS);
    }
    let attributes = &mut get_context(&mut state, display, handle)?.attributes;
    (attributes.surfaces, attributes.render_buffer) = (references, render_buffer);
    drop(state);
    // SAFETY: `acquire` has reserved the context for this thread.
    unsafe { context::make_current(shared, surfaces) };
    Ok(())
}

pub extern "C" fn eglMakeCurrent(
    display: DisplayHandle,
    draw: ObjectHandle,
    read: ObjectHandle,
    handle: ContextHandle,
) -> Boolean {
    run_boolean("eglMakeCurrent", || {
        // A context can be released even after `eglTerminate`.
        if handle == 0 {
            context::release_current()
        } else {
            make_current(display, [draw, read], handle)?
        }
        lock(&STATE).contexts.free_unused();
        Ok(())
    })
}

pub extern "C" fn eglReleaseThread() -> Boolean {
    // libEGL calls this even if the thread's context is one of GLX.
    let is_egl_context =
        lock(&STATE).contexts.get(gl_runtime_capi::current::get().addr()).is_some();
    if is_egl_context { eglMakeCurrent(0, 0, 0, 0) } else { TRUE }
}

pub extern "C" fn eglWaitClient() -> Boolean {
    run_boolean("eglWaitClient", || {
        context::finish_current();
        Ok(())
    })
}

pub extern "C" fn eglWaitGL() -> Boolean {
    eglWaitClient()
}

pub extern "C" fn eglWaitNative(engine: Int) -> Boolean {
    run_boolean("eglWaitNative", || {
        (engine == CORE_NATIVE_ENGINE).then(context::wait_for_native_rendering).ok_or(BAD_PARAMETER)
    })
}
