//! Client state: what points into the program's memory, or says how that memory is laid out.

use std::ffi::c_void;
use std::ops::Range;

use gl_runtime::frontend::gl;
use gl_runtime::limits::MAX_ATTRIB_STACK_DEPTH;
use gl_runtime::{
    ArrayKind, ArrayLocation, ArraySource, BufferName, ClientArrays, Context, Error, ErrorKind,
    Value,
};

use crate::commands::pixel_store::Stores;
use crate::error::{ApiError, ApiResult};

/// The start of a vertex array in the program's memory. Unless it is null, the program keeps each
/// element that it draws readable during that draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer(*const u8);

impl ArraySource for Pointer {
    const HAS_LENGTH: bool = false;

    #[inline(always)]
    fn is_null(&self) -> bool {
        self.0.is_null()
    }

    #[inline(always)]
    fn get_bytes(&self, range: Range<usize>) -> Result<&[u8], usize> {
        let start = self.0.wrapping_add(range.start);
        if range.end > isize::MAX as usize || start.is_null() {
            return Err(0);
        }
        // SAFETY: `range` runs from the first element that a draw reads to the end of the last, in
        // an array that the state uses. The caller of `locate_array` promised that those elements
        // are readable, and the bytes between them are part of the same C array.
        Ok(unsafe { std::slice::from_raw_parts(start, range.len()) })
    }
}

#[derive(Default)]
pub struct ClientState {
    pub arrays: ClientArrays<Pointer>,
    pub array_buffer: Option<BufferName>,
    pub element_array_buffer: Option<BufferName>,
    /// The first element and the count of `glLockArraysEXT`.
    pub locked_range: Option<[u32; 2]>,
    pub stores: Stores,
    pub selection: *mut u32,
    pub feedback: *mut f32,
    stack: Vec<SavedClientState>,
}

struct SavedClientState {
    mask: u32,
    stores: Stores,
    arrays: ClientArrays<Pointer>,
    array_buffer: Option<BufferName>,
    element_array_buffer: Option<BufferName>,
    locked_range: Option<[u32; 2]>,
}

impl ClientState {
    /// Interprets the pointer argument of an array command.
    ///
    /// # Safety
    ///
    /// Unless it is null or an array buffer is bound, every element that is drawn from `pointer`
    /// must be readable during that draw.
    #[inline]
    pub unsafe fn locate_array(&self, pointer: *const c_void) -> ArrayLocation<Pointer> {
        match self.array_buffer {
            Some(buffer) => ArrayLocation {
                memory: Pointer::default(),
                buffer: buffer.to_gl(),
                offset: pointer.addr(),
            },
            None => Pointer(pointer.cast()).into(),
        }
    }

    pub fn get_binding_mut(&mut self, target: u32) -> ApiResult<&mut Option<BufferName>> {
        match target {
            gl::ARRAY_BUFFER => Ok(&mut self.array_buffer),
            gl::ELEMENT_ARRAY_BUFFER => Ok(&mut self.element_array_buffer),
            gl::PIXEL_PACK_BUFFER => Ok(&mut self.stores.pack_buffer),
            gl::PIXEL_UNPACK_BUFFER => Ok(&mut self.stores.unpack_buffer),
            _ => Err(ApiError::invalid_enum("target", target)),
        }
    }

    /// Resets each binding of a buffer for which `is_deleted` holds.
    pub fn unbind_buffers(&mut self, is_deleted: impl Fn(BufferName) -> bool) {
        let Self { array_buffer, element_array_buffer, stores, arrays, .. } = self;
        for binding in
            [array_buffer, element_array_buffer, &mut stores.pack_buffer, &mut stores.unpack_buffer]
        {
            binding.take_if(|buffer| is_deleted(*buffer));
        }
        arrays.unbind_buffers(|name| BufferName::from_gl(name).is_some_and(&is_deleted));
    }

    pub fn push(&mut self, mask: u32) -> ApiResult {
        if self.stack.len() == MAX_ATTRIB_STACK_DEPTH {
            return Err(
                Error::new(ErrorKind::StackOverflow, "the client attribute stack is full").into()
            );
        }
        let Self { stores, arrays, array_buffer, element_array_buffer, locked_range, .. } = *self;
        self.stack.push(SavedClientState {
            mask,
            stores,
            arrays,
            array_buffer,
            element_array_buffer,
            locked_range,
        });
        Ok(())
    }

    pub fn pop(&mut self, context: &Context) -> ApiResult {
        let saved = self.stack.pop().ok_or_else(|| {
            Error::new(ErrorKind::StackUnderflow, "the client attribute stack is empty")
        })?;
        if saved.mask & gl::CLIENT_PIXEL_STORE_BIT != 0 {
            self.stores = saved.stores;
        }
        if saved.mask & gl::CLIENT_VERTEX_ARRAY_BIT != 0 {
            self.arrays = saved.arrays;
            self.array_buffer = saved.array_buffer;
            self.element_array_buffer = saved.element_array_buffer;
            self.locked_range = saved.locked_range;
        }
        self.unbind_buffers(|buffer| !context.is_buffer(buffer));
        Ok(())
    }

    /// The client's part of `glGet`.
    pub fn get(&self, name: u32) -> Option<Value> {
        use ArrayKind::*;
        let size = |kind| u32::from(self.arrays.get(kind).size);
        let scalar = |kind| self.arrays.get(kind).scalar as u32;
        let stride = |kind| self.arrays.get(kind).stride as u32;
        let buffer = |kind| self.arrays.get(kind).location.buffer;
        let binding = |buffer: Option<BufferName>| buffer.map_or(0, BufferName::to_gl);
        Some(Value::from(match name {
            gl::ARRAY_BUFFER_BINDING => binding(self.array_buffer),
            gl::ELEMENT_ARRAY_BUFFER_BINDING => binding(self.element_array_buffer),
            gl::PIXEL_PACK_BUFFER_BINDING => binding(self.stores.pack_buffer),
            gl::PIXEL_UNPACK_BUFFER_BINDING => binding(self.stores.unpack_buffer),
            gl::VERTEX_ARRAY_BUFFER_BINDING => buffer(Vertex),
            gl::NORMAL_ARRAY_BUFFER_BINDING => buffer(Normal),
            gl::COLOR_ARRAY_BUFFER_BINDING => buffer(Color),
            gl::INDEX_ARRAY_BUFFER_BINDING => buffer(Index),
            gl::TEXTURE_COORD_ARRAY_BUFFER_BINDING => buffer(TexCoord),
            gl::EDGE_FLAG_ARRAY_BUFFER_BINDING => buffer(EdgeFlag),
            gl::SECONDARY_COLOR_ARRAY_BUFFER_BINDING => buffer(SecondaryColor),
            gl::FOG_COORD_ARRAY_BUFFER_BINDING => buffer(FogCoord),
            gl::VERTEX_ARRAY_SIZE => size(Vertex),
            gl::VERTEX_ARRAY_TYPE => scalar(Vertex),
            gl::VERTEX_ARRAY_STRIDE => stride(Vertex),
            gl::NORMAL_ARRAY_TYPE => scalar(Normal),
            gl::NORMAL_ARRAY_STRIDE => stride(Normal),
            gl::COLOR_ARRAY_SIZE => size(Color),
            gl::COLOR_ARRAY_TYPE => scalar(Color),
            gl::COLOR_ARRAY_STRIDE => stride(Color),
            gl::INDEX_ARRAY_TYPE => scalar(Index),
            gl::INDEX_ARRAY_STRIDE => stride(Index),
            gl::TEXTURE_COORD_ARRAY_SIZE => size(TexCoord),
            gl::TEXTURE_COORD_ARRAY_TYPE => scalar(TexCoord),
            gl::TEXTURE_COORD_ARRAY_STRIDE => stride(TexCoord),
            gl::EDGE_FLAG_ARRAY_STRIDE => stride(EdgeFlag),
            gl::SECONDARY_COLOR_ARRAY_SIZE => size(SecondaryColor),
            gl::SECONDARY_COLOR_ARRAY_TYPE => scalar(SecondaryColor),
            gl::SECONDARY_COLOR_ARRAY_STRIDE => stride(SecondaryColor),
            gl::FOG_COORD_ARRAY_TYPE => scalar(FogCoord),
            gl::FOG_COORD_ARRAY_STRIDE => stride(FogCoord),
            // No element is assumed to be static.
            gl::VERTEX_ARRAY_COUNT_EXT
            | gl::NORMAL_ARRAY_COUNT_EXT
            | gl::COLOR_ARRAY_COUNT_EXT
            | gl::INDEX_ARRAY_COUNT_EXT
            | gl::TEXTURE_COORD_ARRAY_COUNT_EXT
            | gl::EDGE_FLAG_ARRAY_COUNT_EXT => 0,
            gl::ARRAY_ELEMENT_LOCK_FIRST_EXT => self.locked_range.map_or(0, |[first, _]| first),
            gl::ARRAY_ELEMENT_LOCK_COUNT_EXT => self.locked_range.map_or(0, |[_, count]| count),
            // `glDrawRangeElements` has no size at which it gets slower.
            gl::MAX_ELEMENTS_VERTICES | gl::MAX_ELEMENTS_INDICES => i32::MAX as u32,
            gl::CLIENT_ACTIVE_TEXTURE => gl::TEXTURE0 + self.arrays.client_active_texture() as u32,
            gl::CLIENT_ATTRIB_STACK_DEPTH => self.stack.len() as u32,
            gl::MAX_CLIENT_ATTRIB_STACK_DEPTH => MAX_ATTRIB_STACK_DEPTH as u32,
            _ => return self.stores.get(name),
        }))
    }

    /// `glGetPointerv`
    pub fn pointer(&self, name: u32) -> Option<*const c_void> {
        let kind = match name {
            gl::FEEDBACK_BUFFER_POINTER => return Some(self.feedback.cast_const().cast()),
            gl::SELECTION_BUFFER_POINTER => return Some(self.selection.cast_const().cast()),
            gl::VERTEX_ARRAY_POINTER => ArrayKind::Vertex,
            gl::NORMAL_ARRAY_POINTER => ArrayKind::Normal,
            gl::COLOR_ARRAY_POINTER => ArrayKind::Color,
            gl::INDEX_ARRAY_POINTER => ArrayKind::Index,
            gl::TEXTURE_COORD_ARRAY_POINTER => ArrayKind::TexCoord,
            gl::EDGE_FLAG_ARRAY_POINTER => ArrayKind::EdgeFlag,
            gl::SECONDARY_COLOR_ARRAY_POINTER => ArrayKind::SecondaryColor,
            gl::FOG_COORD_ARRAY_POINTER => ArrayKind::FogCoord,
            _ => return None,
        };
        let ArrayLocation { memory, offset, .. } = self.arrays.get(kind).location;
        Some(memory.0.wrapping_add(offset).cast())
    }
}
