//! Whole-framebuffer operations (section 4.2).

use gl_runtime::frontend::gl;
use gl_runtime::{Buffers, ColorBuffer, Error, ErrorKind};

use crate::error::{ApiError, ApiResult};

entry_points! {
    compiled fn glDrawBuffer(gl, buffer: u32) { gl.draw_buffer(parse_color_buffer(buffer)?)? }
    compiled fn glReadBuffer(gl, buffer: u32) { gl.read_buffer(parse_color_buffer(buffer)?)? }
    compiled fn glColorMask(gl, red: u8, green: u8, blue: u8, alpha: u8) {
        gl.color_mask([red, green, blue, alpha].map(|write| write != 0));
    }
    compiled fn glIndexMask(gl, mask: u32) { gl.index_mask(mask) }
    compiled fn glDepthMask(gl, write: u8) { gl.depth_mask(write != 0) }
    compiled fn glStencilMask(gl, mask: u32) { gl.stencil_mask(mask) }

    compiled fn glClear(gl, mask: u32) {
        let error = || ApiError::invalid_value("mask", mask, "a combination of buffer bits");
        gl.clear(Buffers::from_gl(mask).ok_or_else(error)?);
    }
    compiled fn glClearColor(gl, red: f32, green: f32, blue: f32, alpha: f32) {
        gl.clear_color([red, green, blue, alpha]);
    }
    compiled fn glClearIndex(gl, index: f32) { gl.clear_index(index) }
    compiled fn glClearDepth(gl, depth: f64) { gl.clear_depth(depth as f32) }
    compiled fn glClearStencil(gl, value: i32) { gl.clear_stencil(value) }
}

/// An attachment point past the limit is a valid constant, but names no buffer.
fn parse_color_buffer(buffer: u32) -> ApiResult<ColorBuffer> {
    let attachments = gl::COLOR_ATTACHMENT0..=gl::COLOR_ATTACHMENT15;
    if attachments.contains(&buffer) && ColorBuffer::from_gl(buffer).is_none() {
        let message = format!("`buffer` is {buffer:#06X}, which is past GL_MAX_COLOR_ATTACHMENTS");
        return Err(ApiError::Argument(Error::new(ErrorKind::InvalidOperation, message)));
    }
    parse_enum!(buffer, ColorBuffer)
}
