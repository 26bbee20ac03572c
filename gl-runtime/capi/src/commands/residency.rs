//! Priorities and residency.

use gl_runtime::Context;

use crate::convert::{read_slice, write};
use crate::error::ApiResult;

entry_points! {
    compiled fn glPrioritizeTextures(gl, count: i32, names: *const u32, priorities: *const f32) {
        let count = parse_sizei!(count)?;
        // SAFETY: both arrays have `count` entries.
        unsafe { gl.prioritize_textures(&read_slice(names, count)?, &read_slice(priorities, count)?) }?;
    }
    not_compiled fn glAreTexturesResident(gl, count: i32, names: *const u32, residences: *mut u8) -> u8 {
        // SAFETY: `names` and `residences` each have `count` entries.
        unsafe { query_residency(gl, count, names, residences) }?
    }
    not_compiled fn glAreTexturesResidentEXT(gl, count: i32, names: *const u32, residences: *mut u8) -> u8 {
        // SAFETY: `names` and `residences` each have `count` entries.
        unsafe { query_residency(gl, count, names, residences) }?
    }
}

/// # Safety
///
/// `names` must be readable, and `residences` writable, for `count` entries.
unsafe fn query_residency(
    gl: &Context,
    count: i32,
    names: *const u32,
    residences: *mut u8,
) -> ApiResult<u8> {
    // SAFETY: the caller's promise.
    let flags = gl.are_textures_resident(&unsafe { read_slice(names, parse_sizei!(count)?) }?)?;
    let are_all_resident = !flags.contains(&false);
    if !are_all_resident {
        // SAFETY: the caller's promise.
        unsafe { write(residences, flags.into_iter().map(u8::from)) };
    }
    Ok(are_all_resident.into())
}
