//! The functions of `GL/osmesa.h`.
//!
//! An `OSMesaContext` is a reference to a [`SharedContext`], from `Arc::into_raw`.

#![allow(non_snake_case)]

mod drawable;

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null;
use std::sync::Arc;

use gl_runtime::frontend::{self, DrawableConfig, gl};
use gl_runtime::limits::{ACCUM_BITS, DEPTH_BITS, MAX_SIZE, STENCIL_BITS};
use gl_runtime::{Context, Options, PixelLayout};
use gl_runtime_capi::{
    FunctionTable, GL_VERSION, SharedContext, WindowSystem, current, function_table,
    get_proc_address, read_attribute_list, read_options, run_guarded,
};

use crate::drawable::{ClientBuffer, OsMesaDrawable};

type ContextHandle = *const SharedContext;

const BGRA: u32 = 0x1;
const ARGB: u32 = 0x2;
const BGR: u32 = 0x4;
const RGB_565: u32 = 0x5;

const ROW_LENGTH: i32 = 0x10;
const Y_UP: i32 = 0x11;
const WIDTH: i32 = 0x20;
const HEIGHT: i32 = 0x21;
const FORMAT: i32 = 0x22;
const TYPE: i32 = 0x23;
const MAX_WIDTH: i32 = 0x24;
const MAX_HEIGHT: i32 = 0x25;
const DEPTH: i32 = 0x30;
const STENCIL: i32 = 0x31;
const ACCUM: i32 = 0x32;
const PROFILE: i32 = 0x33;
const COMPAT_PROFILE: i32 = 0x35;
const MAJOR_VERSION: i32 = 0x36;
const MINOR_VERSION: i32 = 0x37;

const FUNCTIONS: FunctionTable = function_table! {
    OSMesaColorClamp, OSMesaCreateContext, OSMesaCreateContextAttribs, OSMesaCreateContextExt,
    OSMesaDestroyContext, OSMesaGetColorBuffer, OSMesaGetCurrentContext, OSMesaGetDepthBuffer,
    OSMesaGetIntegerv, OSMesaGetProcAddress, OSMesaMakeCurrent, OSMesaPixelStore, OSMesaPostprocess,
};

/// Runs `body` on a context, in the default floating-point environment. Returns `None` if `handle`
/// is null, or if `body` fails or panics.
///
/// # Safety
///
/// `handle` must be null, or a live context that no other thread is using.
unsafe fn with_context<R>(
    handle: ContextHandle,
    body: impl FnOnce(&mut Context, &mut OsMesaDrawable) -> Option<R>,
) -> Option<R> {
    // SAFETY: the caller guarantees that the context is live and not otherwise borrowed.
    let (context, drawable) = unsafe { handle.as_ref()?.borrow_gl() }.split();
    run_guarded(|| body(context, drawable))?
}

fn with_current<R>(body: impl FnOnce(&mut Context, &mut OsMesaDrawable) -> Option<R>) -> Option<R> {
    // SAFETY: the thread holds a reference to its current context, and a program uses a context
    // on one thread at a time.
    unsafe { with_context(current::get(), body) }
}

fn get_pixel_layout(format: u32) -> Option<PixelLayout> {
    match format {
        gl::RGBA => Some(PixelLayout::Rgba),
        BGRA => Some(PixelLayout::Bgra),
        ARGB => Some(PixelLayout::Argb),
        gl::RGB => Some(PixelLayout::Rgb),
        BGR => Some(PixelLayout::Bgr),
        RGB_565 => Some(PixelLayout::Rgb565),
        _ => None,
    }
}

#[unsafe(no_mangle)]
extern "C" fn OSMesaCreateContext(format: u32, share: Option<&SharedContext>) -> ContextHandle {
    OSMesaCreateContextExt(format, DEPTH_BITS as i32, STENCIL_BITS as i32, ACCUM_BITS as i32, share)
}

#[unsafe(no_mangle)]
extern "C" fn OSMesaCreateContextExt(
    format: u32,
    depth_bits: i32,
    stencil_bits: i32,
    accum_bits: i32,
    share: Option<&SharedContext>,
) -> ContextHandle {
    let create = || {
        let [depth_bits, stencil_bits, accum_bits] =
            [depth_bits, stencil_bits, accum_bits].map(|bits| u32::try_from(bits).ok());
        let has_stencil = stencil_bits? > 0;
        let config = DrawableConfig {
            layout: get_pixel_layout(format)?,
            is_double_buffered: false,
            // `OSMesaGetDepthBuffer` packs the stencil value with 24 bits of depth.
            depth_bits: if has_stencil && depth_bits? > 0 { DEPTH_BITS } else { depth_bits? },
            has_stencil,
            has_accumulation: accum_bits? > 0,
            sample_count: 1,
        };
        let options = Options { share: share.map(SharedContext::share_group), ..read_options() };
        let context = frontend::create_context(&options).ok()?;
        Some(SharedContext::new(context, OsMesaDrawable::new(format, config)))
    };
    run_guarded(create).flatten().map_or(null(), Arc::into_raw)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn OSMesaCreateContextAttribs(
    list: *const i32,
    share: Option<&SharedContext>,
) -> ContextHandle {
    let (mut format, mut bits, mut version) = (gl::RGBA, [0; 3], [1, 0]);
    // SAFETY: `list` is null, or pairs followed by 0.
    for (name, value) in unsafe { read_attribute_list(list, 0) } {
        match (name, value) {
            (FORMAT, _) => format = value as u32,
            (DEPTH | STENCIL | ACCUM, _) => bits[(name - DEPTH) as usize] = value,
            (PROFILE, COMPAT_PROFILE) => {}
            (MAJOR_VERSION, 1..) => version[0] = value,
            (MINOR_VERSION, 0..) => version[1] = value,
            _ => return null(),
        }
    }
    if version > GL_VERSION {
        null()
    } else {
        OSMesaCreateContextExt(format, bits[0], bits[1], bits[2], share)
    }
}

/// The buffer is not written, because the program may have freed it. Another thread that has the
/// context current keeps it alive.
#[unsafe(no_mangle)]
unsafe extern "C" fn OSMesaDestroyContext(handle: ContextHandle) {
    run_guarded(|| {
        if current::get() == handle {
            // SAFETY: this thread borrows no context here.
            unsafe { current::set(None) };
        }
        // SAFETY: the program gives up the reference that it got from `Arc::into_raw`.
        (!handle.is_null()).then(|| drop(unsafe { Arc::from_raw(handle) }))
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn OSMesaMakeCurrent(
    handle: ContextHandle,
    address: *mut c_void,
    data_type: u32,
    width: i32,
    height: i32,
) -> u8 {
    let bind = |context: &mut Context, drawable: &mut OsMesaDrawable| {
        let size = [width.try_into().ok()?, height.try_into().ok()?];
        let buffer = ClientBuffer { address, data_type, size, ..drawable.client_buffer() };
        // SAFETY: the program provides a buffer of this size until it passes another.
        unsafe { drawable.bind_buffer(context, buffer) }
    };
    let is_valid = if handle.is_null() {
        address.is_null()
    } else {
        // SAFETY: a program makes a live context current only while no other thread is using it.
        unsafe { with_context(handle, bind) }.is_some()
    };
    if is_valid && handle != current::get() {
        with_current(|context, drawable| {
            drawable.flush(context);
            Some(())
        });
        // SAFETY: `handle` came from `Arc::into_raw` and is live, and no context is borrowed here.
        run_guarded(|| unsafe {
            current::set((!handle.is_null()).then(|| {
                Arc::increment_strong_count(handle);
                Arc::from_raw(handle)
            }));
        });
    }
    is_valid.into()
}

#[unsafe(no_mangle)]
extern "C" fn OSMesaGetCurrentContext() -> ContextHandle {
    current::get()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn OSMesaPixelStore(name: i32, value: i32) {
    with_current(|context, drawable| {
        let buffer = match name {
            ROW_LENGTH => {
                ClientBuffer { row_length: value.try_into().ok()?, ..drawable.client_buffer() }
            }
            Y_UP => ClientBuffer { top_down: value == 0, ..drawable.client_buffer() },
            _ => return None,
        };
        // SAFETY: the program declares that its buffer has these rows.
        unsafe { drawable.bind_buffer(context, buffer) }
    });
}

#[unsafe(no_mangle)]
extern "C" fn OSMesaGetIntegerv(name: i32, value: &mut i32) {
    let query = |_: &mut Context, drawable: &mut OsMesaDrawable| {
        let buffer = drawable.client_buffer();
        Some(match name {
            WIDTH => buffer.size[0],
            HEIGHT => buffer.size[1],
            FORMAT => drawable.format,
            TYPE => buffer.data_type,
            ROW_LENGTH => buffer.row_length,
            Y_UP => (!buffer.top_down).into(),
            _ => return None,
        })
    };
    if let Some(result) =
        if let MAX_WIDTH | MAX_HEIGHT = name { Some(MAX_SIZE) } else { with_current(query) }
    {
        *value = result as i32;
    }
}

/// Writes a buffer's size, its format or value size, and its address, or zeros if there is none.
///
/// # Safety
///
/// Each output must be writable.
unsafe fn write_description(
    description: Option<([u32; 2], u32, *mut c_void)>,
    outputs: [*mut i32; 3],
    address_output: *mut *mut c_void,
) -> u8 {
    let ([width, height], detail, address) = description.unwrap_or_default();
    // SAFETY: the caller guarantees that the outputs are writable.
    unsafe {
        for (output, number) in outputs.into_iter().zip([width, height, detail]) {
            output.write(number as i32);
        }
        address_output.write(address);
    }
    description.is_some().into()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn OSMesaGetColorBuffer(
    handle: ContextHandle,
    width: *mut i32,
    height: *mut i32,
    format: *mut i32,
    address: *mut *mut c_void,
) -> u8 {
    let describe = |context: &mut Context, drawable: &mut OsMesaDrawable| {
        drawable.flush(context);
        let buffer = drawable.client_buffer();
        (!buffer.address.is_null()).then_some((buffer.size, drawable.format, buffer.address))
    };
    // SAFETY: no other thread is using the context, and the outputs are the program's variables.
    unsafe { write_description(with_context(handle, describe), [width, height, format], address) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn OSMesaGetDepthBuffer(
    handle: ContextHandle,
    width: *mut i32,
    height: *mut i32,
    bytes_per_value: *mut i32,
    address: *mut *mut c_void,
) -> u8 {
    let describe = |context: &mut Context, drawable: &mut OsMesaDrawable| {
        let (address, value_size) = drawable.copy_depths(context)?;
        Some((drawable.client_buffer().size, value_size, address))
    };
    // SAFETY: no other thread is using the context, and the outputs are the program's variables.
    unsafe {
        write_description(with_context(handle, describe), [width, height, bytes_per_value], address)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn OSMesaGetProcAddress(name: *const c_char) -> *const c_void {
    if name.is_null() {
        null()
    } else {
        // SAFETY: a `name` that is not null is a C string.
        get_proc_address(FUNCTIONS, unsafe { CStr::from_ptr(name) })
    }
}

/// The color buffer is fixed-point, so colors are clamped either way.
#[unsafe(no_mangle)]
extern "C" fn OSMesaColorClamp(_enable: u8) {}

/// The filters are those of Mesa's drivers, which ignore a name that they lack. There are none here.
#[unsafe(no_mangle)]
extern "C" fn OSMesaPostprocess(_handle: ContextHandle, _filter: *const c_char, _enable: u32) {}
