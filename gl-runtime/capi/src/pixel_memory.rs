//! The memory that a pixel command's pointer refers to: the program's, or a pixel buffer object's.

use std::ffi::c_void;
use std::ops::Range;
use std::sync::Arc;

use gl_runtime::frontend::BufferData;
use gl_runtime::frontend::FrontendContext;
use gl_runtime::{
    Context, Error, ErrorKind, Image, ImageLayout, ImageMut, ImageSlices, PixelFormat, PixelType,
};

use crate::commands::pixel_store::StorageModes;
use crate::context::Gl;
use crate::error::{ApiError, ApiResult};

/// The arguments of a command that describe an image.
#[derive(Clone, Copy)]
pub struct ImageArguments {
    pub size: [i32; 2],
    /// Present for a 3D image, to which the slice modes apply.
    pub depth: Option<i32>,
    pub format: u32,
    pub data_type: u32,
}

impl ImageArguments {
    pub fn new(size: [i32; 2], format: u32, data_type: u32) -> Self {
        Self { size, depth: None, format, data_type }
    }

    pub fn bitmap(size: [i32; 2]) -> Self {
        Self::new(size, PixelFormat::ColorIndex as u32, PixelType::Bitmap as u32)
    }

    pub fn with_depth(self, depth: i32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Returns the layout of the image under `modes`, and the number of bytes that it spans.
    pub fn measure(self, modes: StorageModes) -> ApiResult<(ImageLayout, ImageSlices, usize)> {
        let Self { size: [width, height], depth, format, data_type } = self;
        let (width, height) = (parse_sizei!(width)?, parse_sizei!(height)?);
        let slices = match depth {
            Some(depth) => ImageSlices { depth: parse_sizei!(depth)?, ..modes.slices },
            None => ImageSlices::ONE,
        };
        let (format, data_type) =
            (parse_enum!(format, PixelFormat)?, parse_enum!(data_type, PixelType)?);
        let layout =
            ImageLayout { width, height, format, data_type, store: modes.store, top_down: false };
        Ok((layout, slices, layout.byte_len_3d(slices).map_err(ApiError::Argument)?))
    }
}

/// The bytes that a command reads.
pub enum UnpackMemory<'a> {
    Null,
    Client(&'a [u8]),
    Buffer(Arc<BufferData>, Range<usize>),
}

impl UnpackMemory<'_> {
    pub fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Null => None,
            Self::Client(bytes) => Some(bytes),
            Self::Buffer(data, range) => Some(&data[range.clone()]),
        }
    }
}

/// An image that a command reads, with its memory.
pub struct UnpackImage<'a> {
    layout: ImageLayout,
    slices: ImageSlices,
    memory: UnpackMemory<'a>,
}

impl UnpackImage<'_> {
    pub fn as_image(&self) -> Image<'_> {
        Image::from_bytes(self.layout, self.memory.bytes()).with_slices(self.slices)
    }
}

impl Gl {
    /// Returns the `length` bytes at `pointer`, which is an offset if an unpack buffer is bound.
    ///
    /// # Safety
    ///
    /// With no unpack buffer, `pointer` must be null or readable for `length` bytes while the result
    /// lives.
    pub(crate) unsafe fn get_unpack_memory<'a>(
        &self,
        pointer: *const c_void,
        length: usize,
        data_type: PixelType,
    ) -> ApiResult<UnpackMemory<'a>> {
        if let Some(buffer) = self.client.stores.unpack_buffer {
            let data = self.share_buffer_data(buffer).map_err(ApiError::Argument)?;
            let range = check_buffer_range(pointer.addr(), length, data_type, data.len())?;
            return Ok(UnpackMemory::Buffer(data, range));
        }
        if pointer.is_null() {
            return Ok(UnpackMemory::Null);
        }
        // SAFETY: the caller's promise.
        Ok(UnpackMemory::Client(unsafe { std::slice::from_raw_parts(pointer.cast(), length) }))
    }

    /// Returns the image at `pixels` under the unpack modes.
    ///
    /// # Safety
    ///
    /// As for [`Self::get_unpack_memory`], with the length of the whole image.
    pub(crate) unsafe fn get_unpack_image<'a>(
        &self,
        arguments: ImageArguments,
        pixels: *const c_void,
    ) -> ApiResult<UnpackImage<'a>> {
        let (layout, slices, length) = arguments.measure(self.client.stores.unpack)?;
        // SAFETY: the caller's promise.
        let memory = unsafe { self.get_unpack_memory(pixels, length, layout.data_type) }?;
        Ok(UnpackImage { layout, slices, memory })
    }

    /// Calls `write` with the `length` bytes at `pointer`, which is an offset if a pack buffer is
    /// bound. A null pointer to the program's memory gives no bytes.
    ///
    /// # Safety
    ///
    /// With no pack buffer, `pointer` must be null or writable for `length` bytes.
    pub(crate) unsafe fn write_pack_memory(
        &mut self,
        pointer: *mut c_void,
        length: usize,
        data_type: PixelType,
        write: impl FnOnce(&mut Context, &mut [u8]) -> ApiResult,
    ) -> ApiResult {
        match self.client.stores.pack_buffer {
            Some(buffer) => self.map_buffer(buffer, |gl, bytes: &mut [u8]| {
                let range = check_buffer_range(pointer.addr(), length, data_type, bytes.len())?;
                write(gl, &mut bytes[range])
            })?,
            None if pointer.is_null() => write(self, &mut []),
            // SAFETY: the caller's promise.
            None => write(self, unsafe { std::slice::from_raw_parts_mut(pointer.cast(), length) }),
        }
    }

    /// Calls `write` with the image at `pixels` under the pack modes.
    ///
    /// # Safety
    ///
    /// As for [`Self::write_pack_memory`], with the length of the whole image.
    pub(crate) unsafe fn write_pack_image(
        &mut self,
        arguments: ImageArguments,
        pixels: *mut c_void,
        write: impl FnOnce(&mut Context, ImageMut) -> Result<(), Error>,
    ) -> ApiResult {
        let (layout, slices, length) = arguments.measure(self.client.stores.pack)?;
        let write = |gl: &mut Context, bytes: &mut [u8]| {
            Ok(write(gl, ImageMut::from_bytes(layout, bytes).with_slices(slices))?)
        };
        // SAFETY: the caller's promise.
        unsafe { self.write_pack_memory(pixels, length, layout.data_type, write) }
    }
}

/// An access of no bytes is valid at any aligned offset.
fn check_buffer_range(
    offset: usize,
    length: usize,
    data_type: PixelType,
    buffer_size: usize,
) -> ApiResult<Range<usize>> {
    let (range, word_size) = (offset..offset.saturating_add(length), data_type.word_size());
    let message = if !offset.is_multiple_of(word_size) {
        format!(
            "the offset into the pixel buffer is {offset}; it must be a multiple of {word_size}"
        )
    } else if length == 0 {
        return Ok(0..0);
    } else if range.end > buffer_size {
        format!("the pixels take bytes {range:?} of a pixel buffer that has {buffer_size}")
    } else {
        return Ok(range);
    };
    Err(ApiError::Argument(Error::new(ErrorKind::InvalidOperation, message)))
}
