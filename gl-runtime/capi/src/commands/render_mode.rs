//! Selection and feedback. Their values reach the program's buffer when the mode ends.

use gl_runtime::{FeedbackType, RenderMode, Report};

use crate::convert::write;
use crate::error::{ApiError, ApiResult};

entry_points! {
    not_compiled fn glRenderMode(gl, mode: u32) -> i32 {
        let (count, overflowed) = match gl.render_mode(parse_enum!(mode, RenderMode)?)? {
            Report::Render => (0, false),
            Report::Select { hits, records, overflowed } => {
                // SAFETY: the buffer lives until the mode ends, and the values fit its declared size.
                unsafe { write(gl.client.selection, records) };
                (hits, overflowed)
            }
            Report::Feedback { values, overflowed } => {
                // SAFETY: the buffer lives until the mode ends, and the values fit its declared size.
                unsafe { write(gl.client.feedback, values.iter().copied()) };
                (values.len(), overflowed)
            }
        };
        if overflowed { -1 } else { count as i32 }
    }
    not_compiled fn glSelectBuffer(gl, length: i32, buffer: *mut u32) {
        gl.select_buffer(parse_capacity(length, buffer)?)?;
        gl.client.selection = buffer;
    }
    not_compiled fn glFeedbackBuffer(gl, length: i32, kind: u32, buffer: *mut f32) {
        gl.feedback_buffer(parse_capacity(length, buffer)?, parse_enum!(kind, FeedbackType)?)?;
        gl.client.feedback = buffer;
    }
    compiled fn glPassThrough(gl, token: f32) { gl.pass_through(token) }
    compiled fn glInitNames(gl) { gl.init_names() }
    compiled fn glPushName(gl, name: u32) { gl.push_name(name)? }
    compiled fn glPopName(gl) { gl.pop_name()? }
    compiled fn glLoadName(gl, name: u32) { gl.load_name(name)? }
}

fn parse_capacity<T>(length: i32, buffer: *mut T) -> ApiResult<usize> {
    if buffer.is_null() && length != 0 {
        Err(ApiError::invalid_value("buffer", "null", "an array"))
    } else {
        parse_sizei!(length)
    }
}
