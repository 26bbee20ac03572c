//! Creating, writing, reading and mapping buffer objects (section 2.9).

use std::ops::Range;
use std::sync::Arc;

use bytemuck::Pod;

use crate::api::context::Context;
use crate::api::objects::buffer::{BufferName, BufferObject, BufferState, BufferUsage};
use crate::backend::geometry::BufferData;
use crate::backend::scheduler::lock;
use crate::error::{Result, ensure};
use crate::gl;
use crate::vector::{BufferElement, as_bytes};

/// # Buffer objects
impl Context {
    /// Creates a buffer object with a copy of `elements`. Its name remembers their type.
    ///
    /// ```
    /// use gl_runtime::{BufferUsage, Context, Mode, vertex::C4ubV2f};
    ///
    /// let positions = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];
    /// let vertices = positions.map(|position| C4ubV2f { color: [0, 255, 0, 255], position });
    ///
    /// let mut gl = Context::new(8, 8)?;
    /// let vertices = gl.create_buffer(&vertices, BufferUsage::StaticDraw)?;
    /// let indices = gl.create_buffer(&[0u16, 1, 2], BufferUsage::StaticDraw)?;
    /// gl.vertex_buffer(vertices).draw_buffer_elements(Mode::Triangles, indices, ..)?;
    /// assert_eq!(gl.pixels()[..4], [0, 255, 0, 255]);
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `OutOfMemory` if allocation fails, or past [`MAX_BUFFER_SIZE`](crate::limits::MAX_BUFFER_SIZE).
    #[doc(alias = "glGenBuffers")]
    pub fn create_buffer<T: BufferElement>(
        &mut self,
        elements: &[T],
        usage: BufferUsage,
    ) -> Result<BufferName<T>> {
        let (bytes, mut buffer) = (as_bytes(elements), BufferObject::default());
        buffer.allocate(bytes.len(), Some(bytes), usage)?;
        let mut buffers = lock(&self.shared.buffers);
        let name = buffers.generate();
        *buffers.reserve(name) = Some(buffer);
        Ok(BufferName::new(name))
    }

    /// Deletes a buffer, if it exists. Draws that were made from it are not affected.
    #[doc(alias = "glDeleteBuffers")]
    pub fn delete_buffer<T>(&mut self, buffer: BufferName<T>) {
        lock(&self.shared.buffers).remove(buffer.0);
    }

    /// Returns whether the buffer exists.
    #[doc(alias = "glIsBuffer")]
    pub fn is_buffer<T>(&self, buffer: BufferName<T>) -> bool {
        lock(&self.shared.buffers).get(buffer.0).is_some()
    }

    /// Replaces the contents of a buffer with a copy of `elements`, of any length.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the buffer does not exist, and `OutOfMemory` as for
    /// [`create_buffer`](Self::create_buffer).
    #[doc(alias = "glBufferData")]
    pub fn buffer_data<T: BufferElement>(
        &mut self,
        buffer: BufferName<T>,
        elements: &[T],
        usage: BufferUsage,
    ) -> Result<()> {
        let bytes = as_bytes(elements);
        lock(&self.shared.buffers).get_buffer(buffer.0)?.allocate(bytes.len(), Some(bytes), usage)
    }

    /// Overwrites the elements of a buffer from index `first` on. Earlier draws are not affected.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the buffer does not exist, `InvalidValue` if the range extends past
    /// its end, and `OutOfMemory` if a queued draw shares it and a copy can't be allocated.
    #[doc(alias = "glBufferSubData")]
    pub fn buffer_sub_data<T: BufferElement>(
        &mut self,
        buffer: BufferName<T>,
        first: usize,
        elements: &[T],
    ) -> Result<()> {
        let mut buffers = lock(&self.shared.buffers);
        let object = buffers.get_unmapped_buffer(buffer.0)?;
        let range = get_byte_range::<T>(&object.data, first, elements.len())?;
        if !range.is_empty() {
            object.get_data_mut()?[range].copy_from_slice(as_bytes(elements));
        }
        Ok(())
    }

    /// Copies the elements of a buffer from index `first` on into `elements`.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the buffer does not exist, and `InvalidValue` if the range extends
    /// past its end.
    #[doc(alias = "glGetBufferSubData")]
    pub fn get_buffer_sub_data<T: Pod>(
        &self,
        buffer: BufferName<T>,
        first: usize,
        elements: &mut [T],
    ) -> Result<()> {
        let data = self.share_buffer_data(buffer.as_bytes())?;
        let range = get_byte_range::<T>(&data, first, elements.len())?;
        bytemuck::cast_slice_mut(elements).copy_from_slice(&data[range]);
        Ok(())
    }

    /// Returns the number of elements in a buffer.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the buffer does not exist.
    #[doc(alias = "glGetBufferParameteriv")]
    pub fn get_buffer_length<T>(&self, buffer: BufferName<T>) -> Result<usize> {
        Ok(lock(&self.shared.buffers).get_buffer(buffer.0)?.data.len() / size_of::<T>().max(1))
    }

    /// Calls `access` with this context and the elements of a buffer, which it can read and write.
    /// For that time the buffer is mapped, and any other use of it is an error. Earlier draws are
    /// not affected. For a `T` that is not `Pod`, map [`BufferName::as_bytes`].
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the buffer does not exist, is mapped, or does not hold a whole number
    /// of elements; `OutOfMemory` if a queued draw shares it and a copy can't be allocated.
    #[doc(alias = "glMapBuffer", alias = "glUnmapBuffer")]
    pub fn map_buffer<T: Pod, R>(
        &mut self,
        buffer: BufferName<T>,
        access: impl FnOnce(&mut Self, &mut [T]) -> R,
    ) -> Result<R> {
        const { assert!(align_of::<T>() <= 16, "a buffer is aligned to 16 bytes") };
        // `access` may replace the context, so the share group is kept apart from it.
        let (shared, name) = (Arc::clone(&self.shared), buffer.0);
        let (mut data, address) = {
            let mut buffers = lock(&shared.buffers);
            let object = buffers.get_unmapped_buffer(name)?;
            let (size, element_size) = (object.data.len(), size_of::<T>());
            ensure!(
                size.is_multiple_of(element_size),
                InvalidOperation,
                "buffer {name} has {size} bytes, which is not a multiple of {element_size}"
            );
            let data = std::mem::take(object.get_data_mut()?);
            object.state.mapped_address = Some(data.as_ptr().addr());
            (data, object.state.mapped_address)
        };
        let result = access(self, bytemuck::cast_slice_mut(&mut data));
        // If `access` has replaced or deleted the store, the mapped one is discarded.
        if let Ok(object) = lock(&shared.buffers).get_buffer(name)
            && object.state.mapped_address == address
        {
            (object.data, object.state.mapped_address) = (Arc::new(data), None);
        }
        Ok(result)
    }

    /// Returns the present contents of an unmapped buffer. Later writes do not change them.
    pub(crate) fn share_buffer_data(&self, buffer: BufferName) -> Result<Arc<BufferData>> {
        Ok(Arc::clone(&lock(&self.shared.buffers).get_unmapped_buffer(buffer.0)?.data))
    }

    /// `glGenBuffers`: reserves a name, with no object yet.
    pub(crate) fn reserve_buffer_name(&mut self) -> BufferName {
        BufferName::new(lock(&self.shared.buffers).generate())
    }

    /// `glBindBuffer`: creates an empty buffer, unless it exists.
    pub(crate) fn ensure_buffer(&mut self, buffer: BufferName) {
        lock(&self.shared.buffers).reserve(buffer.0).get_or_insert_default();
    }

    /// `glBufferData` with a null pointer.
    pub(crate) fn allocate_buffer(
        &mut self,
        buffer: BufferName,
        size: usize,
        usage: BufferUsage,
    ) -> Result<()> {
        lock(&self.shared.buffers).get_buffer(buffer.0)?.allocate(size, None, usage)
    }

    pub(crate) fn get_buffer_state(&self, buffer: BufferName) -> Result<BufferState> {
        Ok(lock(&self.shared.buffers).get_buffer(buffer.0)?.state)
    }

    /// `glMapBuffer`. Returns the exposed address of the store, which is valid until the buffer is
    /// unmapped, respecified or deleted. Nothing else writes to a mapped store.
    pub(crate) fn map_buffer_address(&mut self, buffer: BufferName, access: u32) -> Result<usize> {
        let mut buffers = lock(&self.shared.buffers);
        let object = buffers.get_unmapped_buffer(buffer.0)?;
        let address = match access {
            gl::READ_ONLY => object.data.as_ptr().expose_provenance(),
            _ => object.get_data_mut()?.as_mut_ptr().expose_provenance(),
        };
        object.state = BufferState { access, mapped_address: Some(address), ..object.state };
        Ok(address)
    }

    /// `glUnmapBuffer`
    pub(crate) fn unmap_buffer_address(&mut self, buffer: BufferName) -> Result<()> {
        let (mut buffers, name) = (lock(&self.shared.buffers), buffer.0);
        let was_mapped = buffers.get_buffer(name)?.state.mapped_address.take().is_some();
        ensure!(was_mapped, InvalidOperation, "buffer {name} is not mapped");
        Ok(())
    }
}

/// Returns the bytes of `count` elements from index `first` on.
fn get_byte_range<T>(data: &[u8], first: usize, count: usize) -> Result<Range<usize>> {
    let (end, length) = (first.saturating_add(count), data.len() / size_of::<T>().max(1));
    ensure!(
        end <= length,
        InvalidValue,
        "elements {first}..{end} extend past the end of the buffer, which has {length}"
    );
    Ok(first * size_of::<T>()..end * size_of::<T>())
}
