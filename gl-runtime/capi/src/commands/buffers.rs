//! Buffer objects (section 2.9).

use std::ffi::c_void;

use gl_runtime::frontend::{FrontendContext, gl};
use gl_runtime::{BufferName, BufferUsage, Error, ErrorKind};

use crate::context::Gl;
use crate::convert::{read_slice, write};
use crate::error::{ApiError, ApiResult};

entry_points! {
    not_compiled fn glGenBuffers(gl, n: i32, buffers: *mut u32) {
        let names = (0..parse_sizei!(n)?).map(|_: usize| gl.reserve_buffer_name().to_gl());
        // SAFETY: `buffers` has capacity for `n` names.
        unsafe { write(buffers, names) };
    }
    not_compiled fn glDeleteBuffers(gl, n: i32, buffers: *const u32) {
        // SAFETY: `buffers` has `n` names.
        let names = unsafe { read_slice(buffers, parse_sizei!(n)?) }?;
        for buffer in names.iter().copied().filter_map(BufferName::from_gl) {
            gl.delete_buffer(buffer);
            gl.client.unbind_buffers(|bound| bound == buffer);
        }
    }
    not_compiled fn glIsBuffer(gl, buffer: u32) -> u8 {
        BufferName::from_gl(buffer).is_some_and(|buffer| gl.is_buffer(buffer)).into()
    }
    not_compiled fn glBindBuffer(gl, target: u32, buffer: u32) {
        let buffer = BufferName::from_gl(buffer);
        *gl.client.get_binding_mut(target)? = buffer;
        buffer.inspect(|&buffer| gl.ensure_buffer(buffer));
    }
    not_compiled fn glBufferData(gl, target: u32, size: isize, data: *const c_void, usage: u32) {
        let buffer = get_bound_buffer(gl, target)?;
        let (size, usage) = (parse_sizei!(size)?, parse_enum!(usage, BufferUsage)?);
        match data.is_null() {
            true => gl.allocate_buffer(buffer, size, usage)?,
            // SAFETY: `data` has `size` bytes.
            false => gl.buffer_data(buffer, &unsafe { read_slice(data.cast(), size) }?, usage)?,
        }
    }
    not_compiled fn glBufferSubData(gl, target: u32, offset: isize, size: isize, data: *const c_void) {
        let (buffer, offset, size) = parse_range(gl, target, offset, size)?;
        // SAFETY: `data` has `size` bytes.
        let bytes = unsafe { read_slice(data.cast(), if data.is_null() { 0 } else { size }) }?;
        gl.buffer_sub_data(buffer, offset, &bytes)?;
    }
    not_compiled fn glGetBufferSubData(gl, target: u32, offset: isize, size: isize, data: *mut c_void) {
        let (buffer, offset, size) = parse_range(gl, target, offset, size)?;
        let store = gl.share_buffer_data(buffer)?;
        if let Some(bytes) = store.get(offset..offset + size).filter(|_| !data.is_null()) {
            // SAFETY: `data` has capacity for `size` bytes. It is not in the store, which is not mapped.
            unsafe { data.cast::<u8>().copy_from_nonoverlapping(bytes.as_ptr(), size) };
        }
    }
    not_compiled fn glMapBuffer(gl, target: u32, access: u32) -> *mut c_void {
        if !matches!(access, gl::READ_ONLY | gl::WRITE_ONLY | gl::READ_WRITE) {
            return Err(ApiError::invalid_enum("access", access));
        }
        let buffer = get_bound_buffer(gl, target)?;
        std::ptr::with_exposed_provenance_mut(gl.map_buffer_address(buffer, access)?)
    }
    not_compiled fn glUnmapBuffer(gl, target: u32) -> u8 {
        let buffer = get_bound_buffer(gl, target)?;
        gl.unmap_buffer_address(buffer).map(|()| 1)?
    }
    not_compiled fn glGetBufferParameteriv(gl, target: u32, pname: u32, value: *mut i32) {
        let buffer = get_bound_buffer(gl, target)?;
        let state = gl.get_buffer_state(buffer)?;
        let result = match pname {
            gl::BUFFER_SIZE => gl.get_buffer_length(buffer)? as i32,
            gl::BUFFER_USAGE => state.usage as i32,
            gl::BUFFER_ACCESS => state.access as i32,
            gl::BUFFER_MAPPED => state.mapped_address.is_some().into(),
            _ => return Err(ApiError::invalid_enum("pname", pname)),
        };
        // SAFETY: `value` has capacity for one integer.
        unsafe { write(value, [result]) };
    }
    not_compiled fn glGetBufferPointerv(gl, target: u32, pname: u32, pointer: *mut *mut c_void) {
        if pname != gl::BUFFER_MAP_POINTER {
            return Err(ApiError::invalid_enum("pname", pname));
        }
        let buffer = get_bound_buffer(gl, target)?;
        let address = gl.get_buffer_state(buffer)?.mapped_address.unwrap_or(0);
        // SAFETY: `pointer` has capacity for one pointer.
        unsafe { write(pointer, [std::ptr::with_exposed_provenance_mut(address)]) };
    }
}

fn get_bound_buffer(gl: &mut Gl, target: u32) -> ApiResult<BufferName> {
    let message = || format!("no buffer is bound to `target` {target:#06x}");
    let buffer = *gl.client.get_binding_mut(target)?;
    Ok(buffer.ok_or_else(|| Error::new(ErrorKind::InvalidOperation, message()))?)
}

/// Returns the buffer of `target`, and an offset and a size that are within it.
fn parse_range(
    gl: &mut Gl,
    target: u32,
    offset: isize,
    size: isize,
) -> ApiResult<(BufferName, usize, usize)> {
    let buffer = get_bound_buffer(gl, target)?;
    let (offset, size): (usize, usize) = (parse_sizei!(offset)?, parse_sizei!(size)?);
    let length = gl.get_buffer_length(buffer)?;
    match offset + size <= length {
        true => Ok((buffer, offset, size)),
        false => Err(ApiError::invalid_value(
            "offset + size",
            offset + size,
            format!("at most {length}"),
        )),
    }
}
