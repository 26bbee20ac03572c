//! Capabilities, hints, the attribute stack, and the general queries.

use std::ffi::c_void;

use gl_runtime::frontend::{FrontendContext, with_default_float_environment};
use gl_runtime::{ArrayKind, AttribMask, Capability, Hint, HintTarget, Query, Value};

use crate::context::Gl;
use crate::convert::{QueryResult, write, write_query_result};
use crate::error::{ApiError, ApiResult};

entry_points! {
    compiled fn glEnable(gl, cap: u32) {
        match Capability::from_gl(cap) {
            Some(capability) => gl.enable(capability),
            None => enable_array(gl, cap, true)?,
        }
    }
    compiled fn glDisable(gl, cap: u32) {
        match Capability::from_gl(cap) {
            Some(capability) => gl.disable(capability),
            None => enable_array(gl, cap, false)?,
        }
    }
    compiled fn glHint(gl, target: u32, hint: u32) {
        gl.hint(parse_enum!(target, HintTarget)?, parse_enum!(hint, Hint)?);
    }
    compiled fn glPushAttrib(gl, mask: u32) { gl.push_attrib(AttribMask::from_gl(mask))? }
    compiled fn glPopAttrib(gl) { gl.pop_attrib()? }

    state_query fn glIsEnabled(gl, pname: u32) -> u8 {
        is_enabled(gl, pname).ok_or_else(|| ApiError::invalid_enum("pname", pname))?.into()
    }
    not_compiled fn glGetBooleanv(gl, pname: u32, values: *mut u8) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { get_state(gl, pname, values, |_| None) }?;
    }
    state_query fn glGetIntegerv(gl, pname: u32, values: *mut i32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { get_state(gl, pname, values, Value::as_integers) }?;
    }
    state_query fn glGetFloatv(gl, pname: u32, values: *mut f32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { get_state(gl, pname, values, Value::as_floats) }?;
    }
    not_compiled fn glGetDoublev(gl, pname: u32, values: *mut f64) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { get_state(gl, pname, values, |_| None) }?;
    }
    not_compiled fn glGetPointerv(gl, pname: u32, pointer: *mut *mut c_void) {
        let address = gl.client.pointer(pname).ok_or_else(|| ApiError::invalid_enum("pname", pname))?;
        // SAFETY: `pointer` is readable for each element that is drawn while the array is enabled.
        unsafe { pointer.write_unaligned(address.cast_mut()) };
    }
}

/// Programs written for `GL_EXT_vertex_array` enable arrays this way, and Mesa lets them.
fn enable_array(gl: &mut Gl, cap: u32, enabled: bool) -> ApiResult {
    let kind = parse_enum!(cap, ArrayKind)?;
    gl.check_outside_primitive()?;
    gl.client.arrays.enable(kind, enabled);
    Ok(())
}

#[inline]
fn is_enabled(gl: &Gl, pname: u32) -> Option<bool> {
    let capability = Capability::from_gl(pname).map(|capability| gl.is_enabled(capability));
    capability.or_else(|| Some(gl.client.arrays.is_enabled(ArrayKind::from_gl(pname)?)))
}

/// Writes the value of `pname`. `borrow` returns its numbers if they already have the type `T`.
///
/// # Safety
///
/// `values` must be writable for as many numbers as `pname` has.
#[inline(always)]
unsafe fn get_state<T: QueryResult + Copy>(
    gl: &Gl,
    pname: u32,
    values: *mut T,
    borrow: impl Fn(&Value) -> Option<&[T]>,
) -> ApiResult {
    // It takes a reference, because moving a value that was just written stalls the processor.
    let write_value = |value: &Value| match borrow(value) {
        // SAFETY: the caller's promise.
        Some(&[number]) => unsafe { write(values, [number]) },
        // SAFETY: the caller's promise.
        Some(numbers) => unsafe { write(values, numbers.iter().copied()) },
        // SAFETY: the caller's promise.
        None => with_default_float_environment(|| unsafe { write_query_result(values, *value) }),
    };
    if let Some(query) = Query::from_gl(pname) {
        write_value(&gl.get(query));
    } else if let Some(enabled) = is_enabled(gl, pname) {
        write_value(&enabled.into());
    } else {
        write_value(
            gl.client.get(pname).as_ref().ok_or_else(|| ApiError::invalid_enum("pname", pname))?,
        );
    }
    Ok(())
}
