//! Rendering contexts and synchronization (sections 3.3.7 to 3.3.11 of GLX 1.4).

use std::ffi::{c_int, c_ulong};
use std::sync::Arc;

use gl_runtime::AttribMask;
use gl_runtime::frontend::{FrontendContext, lock};
use gl_runtime_capi::{read_attribute_list, run_guarded};

use super::config::find_visual_config;
use super::constants::*;
use super::drawable::get_or_create_surface;
use super::error::{GlxError, GlxResult, Request, run_request};
use super::state::{ContextAttributes, FbConfig, STATE};
use crate::attributes::{VersionError, check_version};
use crate::context;
use crate::context_table::ContextHandle;
use crate::x11::xlib::{Display, XVisualInfo, Xid};
use crate::x11::{Connection, compile_font_lists};

fn create_context(
    display: *mut Display,
    config: &'static FbConfig,
    share: ContextHandle,
) -> GlxResult<ContextHandle> {
    let share_group = match share {
        0 => None,
        _ => Some(lock(&STATE).contexts.get(share).ok_or(GlxError::GLXBadContext)?.share_group()),
    };
    let shared = context::create_context(share_group).ok_or(GlxError::BadAlloc)?;
    Ok(lock(&STATE)
        .contexts
        .insert(shared, ContextAttributes { display: display.expose_provenance(), config }))
}

fn check_render_type(render_type: c_int) -> GlxResult {
    match render_type {
        RGBA_TYPE => Ok(()),
        COLOR_INDEX_TYPE => Err(GlxError::BadMatch),
        _ => Err(GlxError::BadValue(render_type)),
    }
}

/// `GLX_ARB_create_context`.
fn check_context_attributes(attributes: impl Iterator<Item = (i32, i32)>) -> GlxResult {
    const KNOWN_FLAGS: i32 = CONTEXT_DEBUG_BIT_ARB | CONTEXT_FORWARD_COMPATIBLE_BIT_ARB;
    let (mut version, mut profile_mask, mut flags) = ([1, 0], CONTEXT_CORE_PROFILE_BIT_ARB, 0);
    for (name, value) in attributes {
        match name {
            CONTEXT_MAJOR_VERSION_ARB => version[0] = value,
            CONTEXT_MINOR_VERSION_ARB => version[1] = value,
            CONTEXT_PROFILE_MASK_ARB => profile_mask = value,
            CONTEXT_FLAGS_ARB if value & !KNOWN_FLAGS == 0 => flags = value,
            RENDER_TYPE => check_render_type(value)?,
            _ => return Err(GlxError::BadValue(name)),
        }
    }
    let is_forward_compatible = flags & CONTEXT_FORWARD_COMPATIBLE_BIT_ARB != 0;
    check_version(version, profile_mask, is_forward_compatible).map_err(|error| match error {
        VersionError::Undefined => GlxError::BadMatch,
        VersionError::InvalidProfile => GlxError::GLXBadProfileARB,
        VersionError::Unsupported => GlxError::GLXBadFBConfig,
    })
}

pub unsafe extern "C" fn glXCreateContext(
    display: *mut Display,
    visual: &XVisualInfo,
    share: ContextHandle,
    _direct: c_int,
) -> ContextHandle {
    let create = |connection: &Arc<Connection>| {
        let config = find_visual_config(connection, visual.screen, visual.visual_id as u32);
        create_context(display, config.ok_or(GlxError::BadValue(visual.visual_id as i32))?, share)
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::CreateContext, create) }
}

pub unsafe extern "C" fn glXCreateNewContext(
    display: *mut Display,
    config: &'static FbConfig,
    render_type: c_int,
    share: ContextHandle,
    _direct: c_int,
) -> ContextHandle {
    let create = |_: &_| {
        check_render_type(render_type).and_then(|()| create_context(display, config, share))
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::CreateNewContext, create) }
}

pub unsafe extern "C" fn glXCreateContextAttribsARB(
    display: *mut Display,
    config: Option<&'static FbConfig>,
    share: ContextHandle,
    _direct: c_int,
    list: *const c_int,
) -> ContextHandle {
    // SAFETY: `list` is null or an attribute list.
    let attributes = unsafe { read_attribute_list(list, 0) };
    let create = |_: &_| {
        let config = config.ok_or(GlxError::GLXBadFBConfig)?;
        check_context_attributes(attributes)?;
        create_context(display, config, share)
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::CreateContextAttribsARB, create) }
}

pub unsafe extern "C" fn glXDestroyContext(display: *mut Display, handle: ContextHandle) {
    let destroy = |_: &_| {
        lock(&STATE).contexts.destroy_where(|candidate, _| candidate == handle);
        Ok(())
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::DestroyContext, destroy) }
}

pub extern "C" fn glXIsDirect(_display: *mut Display, _handle: ContextHandle) -> c_int {
    1
}

pub unsafe extern "C" fn glXQueryContext(
    display: *mut Display,
    handle: ContextHandle,
    name: c_int,
    value: &mut c_int,
) -> c_int {
    let find = |_: &_| {
        Ok(Some(
            lock(&STATE).contexts.get(handle).ok_or(GlxError::GLXBadContext)?.attributes.config,
        ))
    };
    // SAFETY: `display` is open.
    let Some(config) = (unsafe { run_request(display, Request::QueryContext, find) }) else {
        return BAD_CONTEXT;
    };
    *value = match name {
        FBCONFIG_ID => config.id,
        RENDER_TYPE => RGBA_TYPE,
        SCREEN => config.screen,
        _ => return BAD_ATTRIBUTE,
    };
    0
}

pub unsafe extern "C" fn glXCopyContext(
    display: *mut Display,
    source: ContextHandle,
    destination: ContextHandle,
    mask: c_ulong,
) {
    let copy = |_: &_| {
        let acquire = |handle| {
            lock(&STATE)
                .contexts
                .get(handle)
                .ok_or(GlxError::GLXBadContext)?
                .acquire()
                .ok_or(GlxError::BadAccess)
        };
        if destination == source || destination == gl_runtime_capi::current::get().addr() {
            return Err(GlxError::BadAccess);
        }
        let (source, destination) = (acquire(source)?, acquire(destination)?);
        // SAFETY: the contexts differ, and `acquire` has reserved both for this thread.
        let (source, destination) = unsafe { (source.borrow_gl(), destination.borrow_gl()) };
        destination
            .copy_attributes(source, AttribMask::from_gl(mask as u32))
            .or(Err(GlxError::GLXBadContextState))
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::CopyContext, copy) }
}

fn make_current(
    display: *mut Display,
    connection: &Arc<Connection>,
    drawables: [Xid; 2],
    handle: ContextHandle,
) -> GlxResult {
    if handle == 0 {
        context::release_current();
    } else {
        let (shared, config) = {
            let contexts = &mut lock(&STATE).contexts;
            let record = contexts.get(handle).ok_or(GlxError::GLXBadContext)?;
            (record.acquire().ok_or(GlxError::BadAccess)?, record.attributes.config)
        };
        // Only a context of OpenGL 3.0 or later can be current without drawables.
        if drawables.contains(&0) {
            return Err(GlxError::BadMatch);
        }
        let [draw, read] =
            drawables.map(|id| get_or_create_surface(display.addr(), connection, id, config));
        // SAFETY: `acquire` has reserved the context for this thread.
        unsafe { context::make_current(shared, Some([draw?, read?])) };
    }
    lock(&STATE).contexts.free_unused();
    Ok(())
}

pub unsafe extern "C" fn glXMakeCurrent(
    display: *mut Display,
    drawable: Xid,
    handle: ContextHandle,
) -> c_int {
    if display.is_null() {
        // Another thread has closed the display of this thread's context.
        return run_guarded(context::release_current).is_some().into();
    }
    let bind =
        |connection: &_| make_current(display, connection, [drawable; 2], handle).map(|()| 1);
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::MakeCurrent, bind) }
}

pub unsafe extern "C" fn glXMakeContextCurrent(
    display: *mut Display,
    draw: Xid,
    read: Xid,
    handle: ContextHandle,
) -> c_int {
    let bind = |connection: &_| make_current(display, connection, [draw, read], handle).map(|()| 1);
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::MakeContextCurrent, bind) }
}

pub extern "C" fn glXWaitGL() {
    run_guarded(context::finish_current);
}

pub extern "C" fn glXWaitX() {
    run_guarded(context::wait_for_native_rendering);
}

pub unsafe extern "C" fn glXUseXFont(font: Xid, first: c_int, count: c_int, list_base: c_int) {
    let handle = gl_runtime_capi::current::get().addr();
    let Some(display) = lock(&STATE).contexts.get(handle).map(|record| record.attributes.display)
    else {
        return;
    };
    let compile = |connection: &Arc<Connection>| {
        let characters = first.max(0) as u32..first.saturating_add(count).max(0) as u32;
        let result = context::with_current(|context, _| {
            connection.send(|xcb| {
                compile_font_lists(xcb, context, font as u32, characters, list_base as u32)
            })
        });
        result.flatten().ok_or(GlxError::BadFont(font))?.or(Err(GlxError::GLXBadContextState))
    };
    // SAFETY: the display of the current context is open.
    unsafe {
        run_request(std::ptr::with_exposed_provenance_mut(display), Request::UseXFont, compile)
    }
}
