//! Rendering surfaces and posting (sections 3.5, 3.6 and 3.10 of EGL 1.5).

#![expect(non_upper_case_globals, reason = "`VG_COLORSPACE_sRGB` is the name in EGL")]

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Arc;

use gl_runtime::frontend::lock;
use gl_runtime::limits::MAX_SIZE;
use gl_runtime_capi::read_attribute_list;
use khronos_egl::*;

use super::config::{ConfigHandle, EglConfig};
use super::display::{DisplayHandle, EglSurface, ObjectHandle, STATE, get_connection};
use super::error::{EglResult, run_boolean, run_function};
use crate::config::Config;
use crate::context;
use crate::surface::{NativeKind, Surface, SurfaceError};
use crate::x11::xlib::Xid;

impl EglSurface {
    pub fn get_render_buffer(&self) -> Int {
        let default = if self.surface_type == PIXMAP_BIT { SINGLE_BUFFER } else { BACK_BUFFER };
        self.attributes.get(&RENDER_BUFFER).copied().unwrap_or(default)
    }
}

fn check_surface_attribute(surface_type: Int, attribute: (Int, Int)) -> EglResult {
    match (surface_type, attribute) {
        (
            _,
            (GL_COLORSPACE, GL_COLORSPACE_LINEAR)
            | (VG_COLORSPACE, VG_COLORSPACE_sRGB)
            | (VG_ALPHA_FORMAT, VG_ALPHA_FORMAT_NONPRE),
        )
        | (WINDOW_BIT, (RENDER_BUFFER, BACK_BUFFER | SINGLE_BUFFER))
        | (PBUFFER_BIT, (WIDTH | HEIGHT, 0..) | (LARGEST_PBUFFER | MIPMAP_TEXTURE, _))
        | (
            PBUFFER_BIT,
            (TEXTURE_FORMAT, NO_TEXTURE | TEXTURE_RGB | TEXTURE_RGBA)
            | (TEXTURE_TARGET, NO_TEXTURE | TEXTURE_2D),
        ) => Ok(()),
        (
            _,
            (GL_COLORSPACE, GL_COLORSPACE_SRGB)
            | (VG_COLORSPACE, VG_COLORSPACE_LINEAR)
            | (VG_ALPHA_FORMAT, VG_ALPHA_FORMAT_PRE),
        ) => Err(BAD_MATCH),
        (PBUFFER_BIT, (WIDTH | HEIGHT, _)) => Err(BAD_PARAMETER),
        _ => Err(BAD_ATTRIBUTE),
    }
}

fn convert_error(error: SurfaceError, missing: Int) -> Int {
    match error {
        SurfaceError::MissingDrawable => missing,
        SurfaceError::UnsupportedDepth => BAD_MATCH,
        SurfaceError::OutOfMemory => BAD_ALLOC,
    }
}

fn create_surface(
    display: DisplayHandle,
    config: ConfigHandle,
    surface_type: Int,
    native_id: Xid,
    attributes: Vec<(Int, Int)>,
) -> EglResult<ObjectHandle> {
    let (kind, missing) = match surface_type {
        WINDOW_BIT => (NativeKind::Window, BAD_NATIVE_WINDOW),
        _ => (NativeKind::Pixmap, BAD_NATIVE_PIXMAP),
    };
    let has_windows = lock(&STATE).get_resources(display)?.visual_id != 0;
    (has_windows || surface_type == PBUFFER_BIT).ok_or(missing)?;
    let (egl_config, native_id) = (EglConfig::find(display, config)?, native_id as u32);
    attributes
        .iter()
        .try_for_each(|&attribute| check_surface_attribute(surface_type, attribute))?;
    let attributes = BTreeMap::from_iter(attributes);
    let get_value = |name| attributes.get(&name).copied().unwrap_or(0);

    let surface = if surface_type == PBUFFER_BIT {
        let size = [WIDTH, HEIGHT].map(|name| get_value(name) as u32);
        let size = if get_value(LARGEST_PBUFFER) != 0 {
            size.map(|side| side.min(MAX_SIZE))
        } else {
            size
        };
        Surface::create_pbuffer(egl_config.config, size)
    } else {
        let is_in_use = lock(&STATE)
            .get_resources(display)?
            .surfaces
            .values()
            .any(|surface| surface.native_id == native_id);
        (native_id != 0).ok_or(missing).and((!is_in_use).ok_or(BAD_ALLOC))?;
        let is_double_buffered =
            surface_type == WINDOW_BIT && get_value(RENDER_BUFFER) != SINGLE_BUFFER;
        Surface::create_native(
            Config { is_double_buffered, ..egl_config.config },
            &get_connection(display)?,
            native_id,
            kind,
        )
    };
    let surface = surface.map_err(|error| convert_error(error, missing))?;
    let mut state = lock(&STATE);
    let handle = state.allocate_handle();
    let entry =
        EglSurface { surface, config_id: egl_config.id, surface_type, native_id, attributes };
    state.get_resources(display)?.surfaces.insert(handle, entry);
    Ok(handle)
}

/// Defines a function that creates a window or pixmap surface. The variants differ in the type of
/// the attribute list, and in whether the XID is passed by reference.
macro_rules! constructor {
    ($name:ident, $surface_type:ident, $native:ty => $get_id:expr, $attribute:ty) => {
        #[allow(clippy::unnecessary_cast)]
        pub unsafe extern "C" fn $name(
            display: DisplayHandle,
            config: ConfigHandle,
            native: $native,
            list: *const $attribute,
        ) -> ObjectHandle {
            // SAFETY: `list` is null or an attribute list.
            let attributes = unsafe { read_attribute_list(list, NONE as $attribute) };
            let attributes = attributes.map(|(name, value)| (name as Int, value as Int));
            run_function(stringify!($name), || {
                create_surface(
                    display,
                    config,
                    $surface_type,
                    $get_id(native),
                    attributes.collect(),
                )
            })
        }
    };
}
constructor!(eglCreateWindowSurface, WINDOW_BIT, Xid => Xid::from, Int);
constructor!(eglCreatePixmapSurface, PIXMAP_BIT, Xid => Xid::from, Int);
constructor!(eglCreatePlatformWindowSurface, WINDOW_BIT, Option<&Xid> => read_xid, Attrib);
constructor!(eglCreatePlatformPixmapSurface, PIXMAP_BIT, Option<&Xid> => read_xid, Attrib);
constructor!(eglCreatePlatformWindowSurfaceEXT, WINDOW_BIT, Option<&Xid> => read_xid, Int);
constructor!(eglCreatePlatformPixmapSurfaceEXT, PIXMAP_BIT, Option<&Xid> => read_xid, Int);

fn read_xid(native: Option<&Xid>) -> Xid {
    native.copied().unwrap_or(0)
}

pub unsafe extern "C" fn eglCreatePbufferSurface(
    display: DisplayHandle,
    config: ConfigHandle,
    list: *const Int,
) -> ObjectHandle {
    // SAFETY: `list` is null or an attribute list.
    let attributes = unsafe { read_attribute_list(list, NONE) };
    run_function("eglCreatePbufferSurface", || {
        create_surface(display, config, PBUFFER_BIT, 0, attributes.collect())
    })
}

/// The only client buffers are those of OpenVG.
pub extern "C" fn eglCreatePbufferFromClientBuffer(
    display: DisplayHandle,
    _buffer_type: Enum,
    _buffer: *mut c_void,
    config: ConfigHandle,
    _list: *const Int,
) -> ObjectHandle {
    run_function("eglCreatePbufferFromClientBuffer", || {
        EglConfig::find(display, config).and(Err(BAD_PARAMETER))
    })
}

fn with_surface<R>(
    display: DisplayHandle,
    handle: ObjectHandle,
    body: impl FnOnce(&mut EglSurface) -> EglResult<R>,
) -> EglResult<R> {
    body(lock(&STATE).get_resources(display)?.surfaces.get_mut(&handle).ok_or(BAD_SURFACE)?)
}

/// Returns a surface that must be the draw surface of the current context, and its type.
fn get_current_surface(
    display: DisplayHandle,
    handle: ObjectHandle,
) -> EglResult<(Arc<Surface>, Int)> {
    let current = context::get_draw_surface();
    with_surface(display, handle, |entry| {
        Ok((
            current.filter(|current| Arc::ptr_eq(current, &entry.surface)).ok_or(BAD_SURFACE)?,
            entry.surface_type,
        ))
    })
}

/// A current surface lives until its release.
pub extern "C" fn eglDestroySurface(display: DisplayHandle, handle: ObjectHandle) -> Boolean {
    run_boolean("eglDestroySurface", || {
        lock(&STATE).get_resources(display)?.surfaces.remove(&handle).map(drop).ok_or(BAD_SURFACE)
    })
}

pub extern "C" fn eglQuerySurface(
    display: DisplayHandle,
    handle: ObjectHandle,
    name: Int,
    value: Option<&mut Int>,
) -> Boolean {
    run_boolean("eglQuerySurface", || {
        let surface = with_surface(display, handle, |entry| Ok(Arc::clone(&entry.surface)))?;
        let value = value.ok_or(BAD_PARAMETER)?;
        if let WIDTH | HEIGHT = name {
            *value = surface.query_size()[usize::from(name == HEIGHT)] as Int;
            return Ok(());
        }
        with_surface(display, handle, |entry| {
            let default = match name {
                // The specification leaves `value` unchanged for other surfaces.
                LARGEST_PBUFFER | MIPMAP_TEXTURE | MIPMAP_LEVEL | TEXTURE_FORMAT
                | TEXTURE_TARGET
                    if entry.surface_type != PBUFFER_BIT =>
                {
                    return Ok(());
                }
                LARGEST_PBUFFER | MIPMAP_TEXTURE | MIPMAP_LEVEL => 0,
                TEXTURE_FORMAT | TEXTURE_TARGET => NO_TEXTURE,
                CONFIG_ID => entry.config_id,
                RENDER_BUFFER => entry.get_render_buffer(),
                SWAP_BEHAVIOR => BUFFER_DESTROYED,
                MULTISAMPLE_RESOLVE => MULTISAMPLE_RESOLVE_DEFAULT,
                GL_COLORSPACE => GL_COLORSPACE_LINEAR,
                VG_COLORSPACE => VG_COLORSPACE_sRGB,
                VG_ALPHA_FORMAT => VG_ALPHA_FORMAT_NONPRE,
                HORIZONTAL_RESOLUTION | VERTICAL_RESOLUTION | PIXEL_ASPECT_RATIO => UNKNOWN,
                _ => return Err(BAD_ATTRIBUTE),
            };
            *value = entry.attributes.get(&name).copied().unwrap_or(default);
            Ok(())
        })
    })
}

pub extern "C" fn eglSurfaceAttrib(
    display: DisplayHandle,
    handle: ObjectHandle,
    name: Int,
    value: Int,
) -> Boolean {
    let set = |entry: &mut EglSurface| match (name, value) {
        (MIPMAP_LEVEL, _)
        | (SWAP_BEHAVIOR, BUFFER_DESTROYED)
        | (MULTISAMPLE_RESOLVE, MULTISAMPLE_RESOLVE_DEFAULT) => {
            entry.attributes.insert(name, value);
            Ok(())
        }
        (SWAP_BEHAVIOR, BUFFER_PRESERVED) | (MULTISAMPLE_RESOLVE, MULTISAMPLE_RESOLVE_BOX) => {
            Err(BAD_MATCH)
        }
        _ => Err(BAD_ATTRIBUTE),
    };
    run_boolean("eglSurfaceAttrib", || with_surface(display, handle, set))
}

/// Only OpenGL ES can bind a surface to a texture.
pub extern "C" fn eglBindTexImage(
    display: DisplayHandle,
    handle: ObjectHandle,
    _buffer: Int,
) -> Boolean {
    run_boolean("eglBindTexImage", || with_surface(display, handle, |_| Err(BAD_SURFACE)))
}

pub extern "C" fn eglReleaseTexImage(
    display: DisplayHandle,
    handle: ObjectHandle,
    _buffer: Int,
) -> Boolean {
    run_boolean("eglReleaseTexImage", || with_surface(display, handle, |_| Err(BAD_SURFACE)))
}

pub extern "C" fn eglSwapBuffers(display: DisplayHandle, handle: ObjectHandle) -> Boolean {
    run_boolean("eglSwapBuffers", || match get_current_surface(display, handle)? {
        (_, PBUFFER_BIT) => Ok(()),
        (surface, _) => context::swap_buffers(&surface).ok_or(BAD_NATIVE_WINDOW),
    })
}

pub extern "C" fn eglCopyBuffers(
    display: DisplayHandle,
    handle: ObjectHandle,
    pixmap: Xid,
) -> Boolean {
    run_boolean("eglCopyBuffers", || {
        let (surface, _) = get_current_surface(display, handle)?;
        let connection = get_connection(display).or(Err(BAD_NATIVE_PIXMAP))?;
        let result = context::with_current(|context, _| {
            surface.copy_to_pixmap(context, &connection, pixmap as u32)
        });
        result.ok_or(BAD_SURFACE)?.map_err(|error| convert_error(error, BAD_NATIVE_PIXMAP))
    })
}

pub extern "C" fn eglSwapInterval(display: DisplayHandle, interval: Int) -> Boolean {
    run_boolean("eglSwapInterval", || {
        lock(&STATE).get_resources(display)?;
        (!gl_runtime_capi::current::get().is_null()).ok_or(BAD_CONTEXT)?;
        context::get_draw_surface().ok_or(BAD_SURFACE)?.set_swap_interval(interval.max(0) as u32);
        Ok(())
    })
}
