//! Occlusion queries (sections 4.1.7 and 6.1.12).

use gl_runtime::frontend::gl;
use gl_runtime::{Context, Error, ErrorKind, QueryName};

use crate::convert::{read_slice, write};
use crate::error::{ApiError, ApiResult};

entry_points! {
    not_compiled fn glGenQueries(gl, n: i32, ids: *mut u32) {
        // SAFETY: `ids` has capacity for `n` names.
        unsafe { write(ids, (0..parse_sizei!(n)?).map(|_: u32| gl.gen_query().to_gl())) };
    }
    not_compiled fn glDeleteQueries(gl, n: i32, ids: *const u32) {
        // SAFETY: `ids` has `n` entries.
        let ids = unsafe { read_slice(ids, parse_sizei!(n)?) }?;
        ids.iter().filter_map(|&id| QueryName::from_gl(id)).for_each(|name| gl.delete_query(name));
    }
    not_compiled fn glIsQuery(gl, id: u32) -> u8 { QueryName::from_gl(id).is_some_and(|name| gl.is_query(name)).into() }
    compiled fn glBeginQuery(gl, target: u32, id: u32) {
        check_target(target)?;
        gl.begin_query(parse_name(id)?)?;
    }
    compiled fn glEndQuery(gl, target: u32) {
        check_target(target)?;
        gl.end_query()?;
    }
    not_compiled fn glGetQueryiv(gl, target: u32, pname: u32, value: *mut i32) {
        check_target(target)?;
        let result = match pname {
            gl::CURRENT_QUERY => gl.get_current_query().map_or(0, QueryName::to_gl),
            gl::QUERY_COUNTER_BITS => u32::BITS,
            _ => return Err(ApiError::invalid_enum("pname", pname)),
        };
        // SAFETY: `value` has capacity for one integer.
        unsafe { write(value, [result.cast_signed()]) };
    }
    not_compiled fn glGetQueryObjectiv(gl, id: u32, pname: u32, value: *mut i32) {
        // SAFETY: `value` has capacity for one integer.
        unsafe { write(value, [get_parameter(gl, id, pname)?.try_into().unwrap_or(i32::MAX)]) };
    }
    not_compiled fn glGetQueryObjectuiv(gl, id: u32, pname: u32, value: *mut u32) {
        // SAFETY: `value` has capacity for one integer.
        unsafe { write(value, [get_parameter(gl, id, pname)?.try_into().unwrap_or(u32::MAX)]) };
    }
}

fn check_target(target: u32) -> ApiResult {
    if target == gl::SAMPLES_PASSED {
        Ok(())
    } else {
        Err(ApiError::invalid_enum("target", target))
    }
}

fn parse_name(id: u32) -> ApiResult<QueryName> {
    let error =
        || Error::new(ErrorKind::InvalidOperation, "`id` is 0, which is not the name of a query");
    QueryName::from_gl(id).ok_or_else(error).map_err(ApiError::Argument)
}

/// A result is always available, so a program takes the same path whatever the timing of threads.
fn get_parameter(gl: &mut Context, id: u32, pname: u32) -> ApiResult<u64> {
    let sample_count = gl.get_query_result(parse_name(id)?)?;
    match pname {
        gl::QUERY_RESULT => Ok(sample_count),
        gl::QUERY_RESULT_AVAILABLE => Ok(gl::TRUE.into()),
        _ => Err(ApiError::invalid_enum("pname", pname)),
    }
}
