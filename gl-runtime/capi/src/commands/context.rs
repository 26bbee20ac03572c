//! Errors, flushes and strings (sections 2.5, 5.5 and 6.1.11).

use std::ffi::CStr;

use gl_runtime::SimdLevel;
use gl_runtime::frontend::gl;

use crate::entry::collect_context_error;
use crate::error::{ApiError, ApiResult};
use crate::extensions::EXTENSIONS;

entry_points! {
    state_query fn glGetError(gl) -> u32 {
        collect_context_error(gl, "an earlier command");
        gl.error_flag.take().map_or(gl::NO_ERROR, |kind| kind as u32)
    }
    not_compiled fn glFlush(gl) { gl.window_system.flush(&mut gl.context) }
    not_compiled fn glFinish(gl) { gl.window_system.finish(&mut gl.context) }
    not_compiled fn glGetString(gl, name: u32) -> *const u8 {
        get_string(name, gl.simd_level())?.as_ptr().cast()
    }
}

fn get_string(name: u32, simd_level: SimdLevel) -> ApiResult<&'static CStr> {
    const VERSION: &str = concat!("1.5 gl-runtime ", env!("CARGO_PKG_VERSION"), "\0");
    match name {
        gl::VENDOR => Ok(c"gl-layout"),
        gl::RENDERER => Ok(match simd_level {
            SimdLevel::Avx512 => c"gl-runtime (avx512)",
            SimdLevel::Avx2 => c"gl-runtime (avx2)",
            SimdLevel::Sse => c"gl-runtime (sse)",
            SimdLevel::Neon => c"gl-runtime (neon)",
            SimdLevel::Scalar => c"gl-runtime (scalar)",
            _ => c"gl-runtime",
        }),
        gl::VERSION => Ok(CStr::from_bytes_until_nul(VERSION.as_bytes()).unwrap_or_default()),
        gl::EXTENSIONS => Ok(EXTENSIONS),
        _ => Err(ApiError::invalid_enum("name", name)),
    }
}
