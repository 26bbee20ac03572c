//! Vertex arrays (section 2.8).

use std::ffi::c_void;

use gl_runtime::frontend::{FrontendContext, gl};
use gl_runtime::{ArrayKind, ElementIndex, Error, ErrorKind, Format, Mode, Scalar};

use crate::context::Gl;
use crate::convert::read_slice;
use crate::error::{ApiError, ApiResult};

/// Each row has an entry point and its parameters, then the kind, size and type of its array.
macro_rules! pointer_commands {
    ({ $($others:tt)* } $(
        $name:ident($($parameter:ident: $type:ty),*) => $kind:ident, $size:expr, $scalar:expr, $stride:ident, $pointer:ident;
    )*) => {
        entry_points! {
            $($others)*
            $(not_compiled fn $name(gl, $($parameter: $type),*) {
                // SAFETY: the program keeps each element that it draws from this array readable.
                let location = unsafe { gl.client.locate_array($pointer.cast()) };
                let (stride, scalar) = (parse_sizei!($stride)?, parse_enum!($scalar, Scalar)?);
                gl.client.arrays.set_pointer(ArrayKind::$kind, parse_sizei!($size)?, scalar, stride, location)?;
            })*
        }
    };
}

pointer_commands! {
    {
        not_compiled fn glInterleavedArrays(gl, format: u32, stride: i32, pointer: *const c_void) {
            let (stride, format) = (parse_sizei!(stride)?, parse_enum!(format, Format)?);
            // SAFETY: the program keeps each element that it draws from these arrays readable.
            let location = unsafe { gl.client.locate_array(pointer) };
            gl.client.arrays.interleave(format, stride, location);
        }
        not_compiled fn glEnableClientState(gl, array: u32) {
            gl.client.arrays.enable(parse_enum!(array, ArrayKind)?, true);
        }
        not_compiled fn glDisableClientState(gl, array: u32) {
            gl.client.arrays.enable(parse_enum!(array, ArrayKind)?, false);
        }
        not_compiled fn glClientActiveTexture(gl, texture: u32) {
            gl.client.arrays.set_client_active_texture(texture.wrapping_sub(gl::TEXTURE0) as usize)?;
        }
        not_compiled fn glPushClientAttrib(gl, mask: u32) { gl.client.push(mask)? }
        not_compiled fn glPopClientAttrib(gl) { gl.client.pop(&gl.context)? }

        // A lock only promises that the arrays do not change. Each draw reads them as usual.
        not_compiled fn glLockArraysEXT(gl, first: i32, count: i32) {
            let range = [parse_sizei!(first)?, parse_sizei!(count)?];
            if count == 0 {
                return Err(ApiError::invalid_value("count", count, "at least 1"));
            }
            if gl.client.locked_range.is_some() {
                return Err(Error::new(ErrorKind::InvalidOperation, "the arrays are already locked").into());
            }
            gl.client.locked_range = Some(range);
        }
        not_compiled fn glUnlockArraysEXT(gl) {
            let error = || Error::new(ErrorKind::InvalidOperation, "the arrays are not locked");
            gl.client.locked_range.take().ok_or_else(error)?;
        }

        compiled_in_begin_end fn glArrayElement(gl, index: i32) {
            gl.client.arrays.submit_element(&mut gl.context, parse_sizei!(index)?)?;
        }
        compiled fn glDrawArrays(gl, mode: u32, first: i32, count: i32) {
            let (first, count, mode) = (parse_sizei!(first)?, parse_sizei!(count)?, parse_enum!(mode, Mode)?);
            gl.client.arrays.draw_arrays(&mut gl.context, mode, first, count)?;
        }
        compiled fn glMultiDrawArrays(gl, mode: u32, first: *const i32, count: *const i32, draw_count: i32) {
            let (draw_count, mode) = (parse_sizei!(draw_count)?, parse_enum!(mode, Mode)?);
            // SAFETY: `first` and `count` each have `draw_count` values.
            let [firsts, counts] = unsafe { [read_slice(first, draw_count)?, read_slice(count, draw_count)?] };
            check_sizes("first", &firsts)?;
            check_sizes("count", &counts)?;
            gl.do_nothing();
            for (&first, &count) in firsts.iter().zip(&*counts) {
                gl.client.arrays.draw_arrays(&mut gl.context, mode, first as usize, count as usize)?;
            }
        }
        compiled fn glDrawElements(gl, mode: u32, count: i32, scalar: u32, indices: *const c_void) {
            let (count, mode) = (parse_sizei!(count)?, parse_enum!(mode, Mode)?);
            // SAFETY: `indices` has `count` indices of this type, or is an offset.
            unsafe { select_draw_elements(scalar)?(gl, mode, count, indices) }?;
        }
        // The range is a hint. The indices themselves decide what is read.
        compiled fn glDrawRangeElements(
            gl, mode: u32, start: u32, end: u32, count: i32, scalar: u32, indices: *const c_void,
        ) {
            if end < start {
                return Err(ApiError::invalid_value("end", end, format!("at least `start`, {start}")));
            }
            let (count, mode) = (parse_sizei!(count)?, parse_enum!(mode, Mode)?);
            // SAFETY: `indices` has `count` indices of this type, or is an offset.
            unsafe { select_draw_elements(scalar)?(gl, mode, count, indices) }?;
        }
        compiled fn glMultiDrawElements(
            gl, mode: u32, count: *const i32, scalar: u32, indices: *const *const c_void, draw_count: i32,
        ) {
            let (draw_count, mode) = (parse_sizei!(draw_count)?, parse_enum!(mode, Mode)?);
            let draw = select_draw_elements(scalar)?;
            // SAFETY: `count` and `indices` each have `draw_count` values.
            let (counts, lists) = unsafe { (read_slice(count, draw_count)?, read_slice(indices, draw_count)?) };
            check_sizes("count", &counts)?;
            gl.do_nothing();
            for (&count, &list) in counts.iter().zip(&*lists) {
                // SAFETY: `list` has `count` indices of this type, or is an offset.
                unsafe { draw(gl, mode, count as usize, list) }?;
            }
        }
    }
    glVertexPointer(size: i32, scalar: u32, stride: i32, pointer: *const c_void) => Vertex, size, scalar, stride, pointer;
    glNormalPointer(scalar: u32, stride: i32, pointer: *const c_void) => Normal, 3, scalar, stride, pointer;
    glColorPointer(size: i32, scalar: u32, stride: i32, pointer: *const c_void) => Color, size, scalar, stride, pointer;
    glSecondaryColorPointer(size: i32, scalar: u32, stride: i32, pointer: *const c_void) => SecondaryColor, size, scalar, stride, pointer;
    glIndexPointer(scalar: u32, stride: i32, pointer: *const c_void) => Index, 1, scalar, stride, pointer;
    glFogCoordPointer(scalar: u32, stride: i32, pointer: *const c_void) => FogCoord, 1, scalar, stride, pointer;
    glTexCoordPointer(size: i32, scalar: u32, stride: i32, pointer: *const c_void) => TexCoord, size, scalar, stride, pointer;
    glEdgeFlagPointer(stride: i32, pointer: *const c_void) => EdgeFlag, 1, gl::UNSIGNED_BYTE, stride, pointer;
    // The count of `GL_EXT_vertex_array` is a hint about which elements do not change.
    glVertexPointerEXT(size: i32, scalar: u32, stride: i32, _count: i32, pointer: *const c_void) => Vertex, size, scalar, stride, pointer;
    glNormalPointerEXT(scalar: u32, stride: i32, _count: i32, pointer: *const c_void) => Normal, 3, scalar, stride, pointer;
    glColorPointerEXT(size: i32, scalar: u32, stride: i32, _count: i32, pointer: *const c_void) => Color, size, scalar, stride, pointer;
    glIndexPointerEXT(scalar: u32, stride: i32, _count: i32, pointer: *const c_void) => Index, 1, scalar, stride, pointer;
    glTexCoordPointerEXT(size: i32, scalar: u32, stride: i32, _count: i32, pointer: *const c_void) => TexCoord, size, scalar, stride, pointer;
    glEdgeFlagPointerEXT(stride: i32, _count: i32, pointer: *const u8) => EdgeFlag, 1, gl::UNSIGNED_BYTE, stride, pointer;
}

fn check_sizes(name: &str, values: &[i32]) -> ApiResult {
    values.iter().try_for_each(|&value| crate::convert::parse_sizei::<usize>(name, value).map(drop))
}

type DrawElements = unsafe fn(&mut Gl, Mode, usize, *const c_void) -> ApiResult;

fn select_draw_elements(scalar: u32) -> ApiResult<DrawElements> {
    match scalar {
        gl::UNSIGNED_BYTE => Ok(draw_elements::<u8>),
        gl::UNSIGNED_SHORT => Ok(draw_elements::<u16>),
        gl::UNSIGNED_INT => Ok(draw_elements::<u32>),
        _ => Err(ApiError::invalid_enum("type", scalar)),
    }
}

/// # Safety
///
/// Unless an element array buffer is bound, `indices` must be null or readable for `count` values.
unsafe fn draw_elements<I: ElementIndex>(
    gl: &mut Gl,
    mode: Mode,
    count: usize,
    indices: *const c_void,
) -> ApiResult {
    let (arrays, context) = (&gl.client.arrays, &mut gl.context);
    Ok(match gl.client.element_array_buffer {
        Some(buffer) => {
            arrays.draw_buffer_elements::<I>(context, mode, buffer, indices.addr(), count)
        }
        None => {
            // SAFETY: the caller's promise.
            let indices = unsafe { read_slice(indices.cast(), count) }?;
            arrays.draw_elements::<I>(context, mode, &indices)
        }
    }?)
}
