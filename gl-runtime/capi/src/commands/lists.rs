//! Display lists.

use std::borrow::Cow;
use std::ffi::c_void;

use gl_runtime::frontend::gl;
use gl_runtime::{ListMode, Scalar};

use crate::convert::{read_slice, try_collect};
use crate::error::{ApiError, ApiResult};

entry_points! {
    not_compiled fn glGenLists(gl, count: i32) -> u32 { gl.gen_lists(parse_sizei!(count)?) }
    not_compiled fn glDeleteLists(gl, first: u32, count: i32) { gl.delete_lists(first, parse_sizei!(count)?) }
    not_compiled fn glIsList(gl, name: u32) -> u8 { gl.is_list(name).into() }
    not_compiled fn glNewList(gl, name: u32, mode: u32) {
        gl.new_list(name, parse_enum!(mode, ListMode)?)?;
    }
    not_compiled fn glEndList(gl) { gl.end_list()? }
    compiled fn glListBase(gl, base: u32) { gl.list_base(base) }
    compiled_in_begin_end fn glCallList(gl, name: u32) { gl.call_list(name)? }
    compiled_in_begin_end fn glCallLists(gl, count: i32, kind: u32, lists: *const c_void) {
        // SAFETY: `lists` has `count` offsets of this type.
        unsafe { gl.call_lists(&offsets(lists, parse_sizei!(count)?, kind)?) }?;
    }
}

/// # Safety
///
/// `lists` must be readable for `count` offsets of this kind, while the result lives.
unsafe fn offsets<'a>(lists: *const c_void, count: usize, kind: u32) -> ApiResult<Cow<'a, [u32]>> {
    macro_rules! convert {
        ($type:ty, $to_offset:expr) => {{
            // SAFETY: the caller's promise.
            let given = unsafe { read_slice(lists.cast::<$type>(), count) }?;
            Ok(try_collect(given.iter().copied().map($to_offset))?.into())
        }};
    }
    match (Scalar::from_gl(kind), kind) {
        // SAFETY: the caller's promise.
        (Some(Scalar::I32 | Scalar::U32), _) => unsafe { read_slice(lists.cast(), count) },
        (Some(Scalar::I8), _) => convert!(i8, |offset| offset as u32),
        (Some(Scalar::U8), _) => convert!(u8, u32::from),
        (Some(Scalar::I16), _) => convert!(i16, |offset| offset as u32),
        (Some(Scalar::U16), _) => convert!(u16, u32::from),
        (Some(Scalar::F32), _) => convert!(f32, |offset| offset as i64 as u32),
        (_, gl::_2_BYTES) => convert!([u8; 2], |[a, b]| u32::from_be_bytes([0, 0, a, b])),
        (_, gl::_3_BYTES) => convert!([u8; 3], |[a, b, c]| u32::from_be_bytes([0, a, b, c])),
        (_, gl::_4_BYTES) => convert!([u8; 4], u32::from_be_bytes),
        _ => Err(ApiError::invalid_enum("kind", kind)),
    }
}
