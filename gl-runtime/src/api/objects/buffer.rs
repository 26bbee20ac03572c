//! Buffer objects (section 2.9): their names, their state and their data stores.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZero;
use std::sync::Arc;

use super::name_table::NameTable;
use crate::backend::geometry::BufferData;
use crate::enums::gl_enums;
use crate::error::{Error, Result, ensure};
use crate::gl;
use crate::limits::MAX_BUFFER_SIZE;

gl_enums! {
    /// How a buffer's data will be used. It is a performance hint, and restricts nothing.
    BufferUsage {
        /// Written by the program once, and drawn a few times.
        StreamDraw = gl::STREAM_DRAW,
        /// Written by OpenGL once, and read by the program a few times.
        StreamRead = gl::STREAM_READ,
        /// Written by OpenGL once, and drawn a few times.
        StreamCopy = gl::STREAM_COPY,
        /// Written by the program once, and drawn many times.
        StaticDraw = gl::STATIC_DRAW,
        /// Written by OpenGL once, and read by the program many times.
        StaticRead = gl::STATIC_READ,
        /// Written by OpenGL once, and drawn many times.
        StaticCopy = gl::STATIC_COPY,
        /// Written by the program and drawn, both many times.
        DynamicDraw = gl::DYNAMIC_DRAW,
        /// Written by OpenGL and read by the program, both many times.
        DynamicRead = gl::DYNAMIC_READ,
        /// Written by OpenGL and drawn, both many times.
        DynamicCopy = gl::DYNAMIC_COPY,
    }
}

/// The name of a buffer object whose elements have the type `T`.
pub struct BufferName<T = u8>(pub(crate) NonZero<u32>, PhantomData<fn() -> T>);

impl<T> BufferName<T> {
    pub(crate) fn new(name: NonZero<u32>) -> Self {
        Self(name, PhantomData)
    }

    /// Its OpenGL value, which is never 0.
    pub fn to_gl(self) -> u32 {
        self.0.get()
    }

    /// The same buffer, with bytes as its elements.
    pub fn as_bytes(self) -> BufferName {
        BufferName::new(self.0)
    }
}

impl BufferName {
    /// The name with this OpenGL value, or `None` for 0.
    pub fn from_gl(value: u32) -> Option<Self> {
        NonZero::new(value).map(Self::new)
    }
}

// The derives would require these traits of `T`.
impl<T> Clone for BufferName<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for BufferName<T> {}

impl<T> PartialEq for BufferName<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for BufferName<T> {}

impl<T> Hash for BufferName<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for BufferName<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BufferName").field(&self.0).finish()
    }
}

/// What the C library queries of a buffer, besides its size.
#[derive(Clone, Copy, Debug)]
pub struct BufferState {
    /// `GL_BUFFER_USAGE`
    pub usage: BufferUsage,
    /// `GL_BUFFER_ACCESS`
    pub access: u32,
    /// The exposed address of the data store, while it is mapped.
    pub mapped_address: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct BufferObject {
    /// Queued draws share it. A write to a shared store first copies it.
    pub data: Arc<BufferData>,
    pub state: BufferState,
    /// Whether a write has had to copy the store.
    was_copied: bool,
}

impl Default for BufferObject {
    fn default() -> Self {
        let state = BufferState {
            usage: BufferUsage::StaticDraw,
            access: gl::READ_WRITE,
            mapped_address: None,
        };
        Self { data: Arc::default(), state, was_copied: false }
    }
}

impl BufferObject {
    /// Replaces the store with one of `size` bytes: a copy of `bytes`, or unspecified values.
    pub fn allocate(
        &mut self,
        size: usize,
        bytes: Option<&[u8]>,
        usage: BufferUsage,
    ) -> Result<()> {
        ensure!(
            size <= MAX_BUFFER_SIZE,
            OutOfMemory,
            "the buffer has {size} bytes; the limit is {MAX_BUFFER_SIZE}"
        );
        match (Arc::get_mut(&mut self.data).filter(|data| data.len() == size), bytes) {
            (Some(data), Some(bytes)) => data.copy_from_slice(bytes),
            (Some(data), None) => data.fill(0),
            (None, Some(bytes)) => self.data = share(BufferData::try_copy(bytes), size)?,
            (None, None) => self.data = share(BufferData::try_zeroed(size), size)?,
        }
        self.state = BufferState { usage, access: gl::READ_WRITE, mapped_address: None };
        Ok(())
    }

    /// Returns the store for writing. If a queued draw shares it, it is copied first.
    pub fn get_data_mut(&mut self) -> Result<&mut BufferData> {
        if Arc::get_mut(&mut self.data).is_none() {
            self.data = share(BufferData::try_copy(&self.data), self.data.len())?;
            self.was_copied = true;
        }
        Ok(Arc::get_mut(&mut self.data).expect("the store is not shared"))
    }

    /// Whether it is likely to be written while a draw from it is queued.
    pub fn is_dynamic(&self) -> bool {
        self.was_copied || self.state.usage != BufferUsage::StaticDraw
    }
}

fn share(data: Option<BufferData>, size: usize) -> Result<Arc<BufferData>> {
    let no_memory = || Error::out_of_memory(format!("no memory for a buffer of {size} bytes"));
    data.map(Arc::new).ok_or_else(no_memory)
}

impl NameTable<BufferObject> {
    pub fn get_buffer(&mut self, name: NonZero<u32>) -> Result<&mut BufferObject> {
        let buffer = self.get_slot(name).and_then(Option::as_mut);
        buffer.ok_or_else(|| Error::invalid_operation(format!("buffer {name} does not exist")))
    }

    pub fn get_unmapped_buffer(&mut self, name: NonZero<u32>) -> Result<&mut BufferObject> {
        let buffer = self.get_buffer(name)?;
        ensure!(buffer.state.mapped_address.is_none(), InvalidOperation, "buffer {name} is mapped");
        Ok(buffer)
    }
}
