//! Windows, pixmaps, pbuffers and buffer swaps (sections 3.3.4 to 3.3.6 and 3.3.10 of GLX 1.4).

use std::ffi::{c_int, c_uint};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use gl_runtime::frontend::lock;
use gl_runtime::limits::MAX_SIZE;
use gl_runtime_capi::{read_attribute_list, run_guarded};
use x11rb::connection::Connection as _;

use super::config::find_visual_config;
use super::constants::*;
use super::error::{GlxError, GlxResult, Request, run_request};
use super::state::{DisplayKey, DrawableKind, FbConfig, GlxDrawable, STATE};
use crate::context;
use crate::surface::{MAX_SWAP_INTERVAL, NativeKind, Surface};
use crate::x11::Connection;
use crate::x11::xlib::{Display, XVisualInfo, Xid};

fn insert_drawable(
    display: DisplayKey,
    id: Xid,
    kind: DrawableKind,
    config: &'static FbConfig,
    surface: Arc<Surface>,
) -> Xid {
    lock(&STATE)
        .drawables
        .insert((display, id), GlxDrawable { kind, config, surface, event_mask: 0 });
    id
}

fn generate_id(connection: &Connection) -> GlxResult<Xid> {
    connection.send(|xcb| xcb.generate_id().ok()).map(Xid::from).ok_or(GlxError::BadAlloc)
}

/// Frees the buffers of plain windows that have been destroyed, of which X tells a vendor nothing.
fn remove_destroyed_windows(display: DisplayKey, connection: &Connection) {
    let is_plain = |key: &(DisplayKey, Xid), drawable: &GlxDrawable| {
        key.0 == display && drawable.kind == DrawableKind::PlainWindow
    };
    let mut windows: Vec<_> = lock(&STATE)
        .drawables
        .iter()
        .filter(|(key, drawable)| is_plain(key, drawable))
        .map(|(key, _)| key.1)
        .collect();
    windows.retain(|&window| connection.query_geometry(window as u32).is_none());
    lock(&STATE)
        .drawables
        .retain(|key, drawable| !(is_plain(key, drawable) && windows.contains(&key.1)));
}

/// Returns the surface of a GLX drawable. An X window gets one with `config` on first use.
pub fn get_or_create_surface(
    display: DisplayKey,
    connection: &Arc<Connection>,
    id: Xid,
    config: &'static FbConfig,
) -> GlxResult<Arc<Surface>> {
    if let Some(drawable) = lock(&STATE).find_drawable(display, id) {
        return Ok(Arc::clone(&drawable.surface));
    }
    remove_destroyed_windows(display, connection);
    let surface = Surface::create_native(config.config, connection, id as u32, NativeKind::Window);
    let surface = surface
        .map_err(|error| GlxError::from_surface_error(error, GlxError::GLXBadDrawable(id)))?;
    // Another thread may have created one in the meantime.
    let drawable = GlxDrawable { kind: DrawableKind::PlainWindow, config, surface, event_mask: 0 };
    Ok(Arc::clone(&lock(&STATE).drawables.entry((display, id)).or_insert(drawable).surface))
}

/// Runs `body` on a GLX drawable. An X window gets the config of its visual on first use.
fn with_drawable<R>(
    display: *mut Display,
    connection: &Arc<Connection>,
    id: Xid,
    body: impl FnOnce(&mut GlxDrawable) -> R,
) -> GlxResult<R> {
    let error = GlxError::GLXBadDrawable(id);
    if lock(&STATE).find_drawable(display.addr(), id).is_none() {
        let visual_id = connection.query_window_visual(id as u32).ok_or(error)?;
        let screen_count =
            connection.send(|xcb| Some(xcb.setup().roots.len() as c_int)).unwrap_or(0);
        let config =
            (0..screen_count).find_map(|screen| find_visual_config(connection, screen, visual_id));
        get_or_create_surface(display.addr(), connection, id, config.ok_or(error)?)?;
    }
    lock(&STATE).find_drawable(display.addr(), id).map(body).ok_or(error)
}

/// The `GLXWindow` is the X window itself, so programs that confuse the two work.
pub unsafe extern "C" fn glXCreateWindow(
    display: *mut Display,
    config: &'static FbConfig,
    window: Xid,
    _list: *const c_int,
) -> Xid {
    let create = |connection: &Arc<Connection>| {
        if lock(&STATE)
            .find_drawable(display.addr(), window)
            .is_some_and(|drawable| drawable.kind == DrawableKind::Window)
        {
            return Err(GlxError::BadAlloc);
        }
        let surface =
            Surface::create_native(config.config, connection, window as u32, NativeKind::Window);
        let surface = surface
            .map_err(|error| GlxError::from_surface_error(error, GlxError::BadWindow(window)))?;
        Ok(insert_drawable(display.addr(), window, DrawableKind::Window, config, surface))
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::CreateWindow, create) }
}

fn create_pixmap(
    display: *mut Display,
    connection: &Arc<Connection>,
    config: &'static FbConfig,
    pixmap: Xid,
) -> GlxResult<Xid> {
    let surface =
        Surface::create_native(config.config, connection, pixmap as u32, NativeKind::Pixmap);
    let surface = surface
        .map_err(|error| GlxError::from_surface_error(error, GlxError::BadPixmap(pixmap)))?;
    Ok(insert_drawable(
        display.addr(),
        generate_id(connection)?,
        DrawableKind::Pixmap,
        config,
        surface,
    ))
}

pub unsafe extern "C" fn glXCreatePixmap(
    display: *mut Display,
    config: &'static FbConfig,
    pixmap: Xid,
    _list: *const c_int,
) -> Xid {
    // SAFETY: `display` is open.
    unsafe {
        run_request(display, Request::CreatePixmap, |connection| {
            create_pixmap(display, connection, config, pixmap)
        })
    }
}

pub unsafe extern "C" fn glXCreateGLXPixmap(
    display: *mut Display,
    visual: &XVisualInfo,
    pixmap: Xid,
) -> Xid {
    let create = |connection: &Arc<Connection>| {
        let config = find_visual_config(connection, visual.screen, visual.visual_id as u32);
        create_pixmap(
            display,
            connection,
            config.ok_or(GlxError::BadValue(visual.visual_id as i32))?,
            pixmap,
        )
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::CreateGLXPixmap, create) }
}

pub unsafe extern "C" fn glXCreatePbuffer(
    display: *mut Display,
    config: &'static FbConfig,
    list: *const c_int,
) -> Xid {
    // SAFETY: `list` is null or an attribute list.
    let attributes: Vec<_> = unsafe { read_attribute_list(list, 0) }.collect();
    let get_value = |name| attributes.iter().rfind(|pair| pair.0 == name).map_or(0, |pair| pair.1);
    let create = |connection: &Arc<Connection>| {
        let is_largest = get_value(LARGEST_PBUFFER) != 0;
        let size = [PBUFFER_WIDTH, PBUFFER_HEIGHT].map(|name| get_value(name) as u32);
        let size = if is_largest { size.map(|side| side.min(MAX_SIZE)) } else { size };
        let surface = Surface::create_pbuffer(config.config, size).or(Err(GlxError::BadAlloc))?;
        Ok(insert_drawable(
            display.addr(),
            generate_id(connection)?,
            DrawableKind::Pbuffer { is_largest },
            config,
            surface,
        ))
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::CreatePbuffer, create) }
}

/// Defines a function that destroys drawables of one kind. A current one lives until its release.
macro_rules! destructor {
    ($name:ident, $request:ident, $kind:pat, $error:ident) => {
        pub unsafe extern "C" fn $name(display: *mut Display, id: Xid) {
            let destroy = |connection: &Arc<Connection>| {
                let (key, error) = ((display.addr(), id), GlxError::$error(id));
                let kind = lock(&STATE).drawables.get(&key).map(|drawable| drawable.kind);
                matches!(kind, Some($kind)).ok_or(error)?;
                lock(&STATE).drawables.remove(&key);
                // Destroying an X window destroys its `GLXWindow`.
                let is_window = kind == Some(DrawableKind::Window);
                (!is_window || connection.query_geometry(id as u32).is_some()).ok_or(error)
            };
            // SAFETY: `display` is open.
            unsafe { run_request(display, Request::$request, destroy) }
        }
    };
}
destructor!(glXDestroyWindow, DestroyWindow, DrawableKind::Window, GLXBadWindow);
destructor!(glXDestroyPixmap, DestroyPixmap, DrawableKind::Pixmap, GLXBadPixmap);
destructor!(glXDestroyGLXPixmap, DestroyGLXPixmap, DrawableKind::Pixmap, GLXBadPixmap);
destructor!(glXDestroyPbuffer, DestroyPbuffer, DrawableKind::Pbuffer { .. }, GLXBadPbuffer);

pub unsafe extern "C" fn glXQueryDrawable(
    display: *mut Display,
    id: Xid,
    name: c_int,
    value: &mut c_uint,
) {
    let query = |connection: &Arc<Connection>| {
        let (kind, config, surface, event_mask) =
            with_drawable(display, connection, id, |drawable| {
                (drawable.kind, drawable.config, Arc::clone(&drawable.surface), drawable.event_mask)
            })?;
        *value = match name {
            WIDTH => surface.query_size()[0],
            HEIGHT => surface.query_size()[1],
            FBCONFIG_ID => config.id as u32,
            SCREEN => config.screen as u32,
            PRESERVED_CONTENTS => 1,
            LARGEST_PBUFFER => (kind == DrawableKind::Pbuffer { is_largest: true }).into(),
            EVENT_MASK => event_mask as u32,
            SWAP_INTERVAL_EXT => surface.swap_interval.load(Relaxed),
            MAX_SWAP_INTERVAL_EXT => MAX_SWAP_INTERVAL,
            _ => return Ok(()),
        };
        Ok(())
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::GetDrawableAttributes, query) }
}

/// The only event is for a damaged pbuffer, and pbuffers are never damaged.
pub unsafe extern "C" fn glXSelectEvent(display: *mut Display, id: Xid, event_mask: Xid) {
    let select = |connection: &_| {
        with_drawable(display, connection, id, |drawable| drawable.event_mask = event_mask)
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::ChangeDrawableAttributes, select) }
}

pub unsafe extern "C" fn glXGetSelectedEvent(display: *mut Display, id: Xid, event_mask: &mut Xid) {
    let query = |connection: &_| {
        with_drawable(display, connection, id, |drawable| *event_mask = drawable.event_mask)
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::GetDrawableAttributes, query) }
}

pub unsafe extern "C" fn glXSwapBuffers(display: *mut Display, id: Xid) {
    let swap = |connection: &_| {
        let surface =
            with_drawable(display, connection, id, |drawable| Arc::clone(&drawable.surface))?;
        // A window that was destroyed under its context is not worth an error that ends the program.
        context::swap_buffers(&surface);
        Ok(())
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::SwapBuffers, swap) }
}

pub unsafe extern "C" fn glXSwapIntervalEXT(display: *mut Display, id: Xid, interval: c_int) {
    let set = |connection: &_| {
        let interval = u32::try_from(interval).or(Err(GlxError::BadValue(interval)))?;
        with_drawable(display, connection, id, |drawable| {
            drawable.surface.set_swap_interval(interval)
        })
        .or(Err(GlxError::BadWindow(id)))
    };
    // SAFETY: `display` is open.
    unsafe { run_request(display, Request::VendorPrivate, set) }
}

pub extern "C" fn glXSwapIntervalMESA(interval: c_uint) -> c_int {
    let surface = run_guarded(context::get_draw_surface).flatten();
    surface.map(|surface| surface.set_swap_interval(interval)).map_or(BAD_CONTEXT, |()| 0)
}

pub extern "C" fn glXSwapIntervalSGI(interval: c_int) -> c_int {
    if interval > 0 { glXSwapIntervalMESA(interval as c_uint) } else { BAD_VALUE }
}

pub extern "C" fn glXGetSwapIntervalMESA() -> c_int {
    let surface = run_guarded(context::get_draw_surface).flatten();
    surface.map_or(0, |surface| surface.swap_interval.load(Relaxed) as c_int)
}
