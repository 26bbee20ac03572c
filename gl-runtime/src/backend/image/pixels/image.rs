//! Images in a caller's memory.

use std::borrow::Cow;

use bytemuck::{cast_slice, cast_slice_mut};

use super::{Encoding, ImageSlices, PixelComponent, PixelFormat, PixelStore, PixelType, Rows};
use crate::allocation::try_with_capacity;
use crate::error::{Error, Result, ensure};

/// How an image lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageLayout {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// The elements of a pixel.
    pub format: PixelFormat,
    /// How the elements are stored.
    pub data_type: PixelType,
    /// Where the rows lie.
    pub store: PixelStore,
    /// Whether the first row is the top one. OpenGL's is the bottom one.
    pub top_down: bool,
}

impl ImageLayout {
    /// Rows from the bottom up, with no gaps between them.
    pub fn new(width: u32, height: u32, format: PixelFormat, data_type: PixelType) -> Self {
        Self { width, height, format, data_type, store: PixelStore::TIGHT, top_down: false }
    }

    /// The bytes from the start of the memory to the end of the last pixel.
    ///
    /// # Errors
    ///
    /// - `InvalidEnum` or `InvalidOperation` if the format can't have the type.
    /// - `InvalidValue` if the alignment is not 1, 2, 4 or 8, or if no slice could be so long.
    pub fn byte_len(&self) -> Result<usize> {
        self.measure().map(|(.., length)| length)
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// The encoding, the stride and the length.
    #[inline(always)]
    fn measure(&self) -> Result<(Encoding, usize, usize)> {
        let Self { width, height, format, data_type, store, .. } = *self;
        let encoding = Encoding::new(format, data_type, &store).ok_or_else(|| {
            let message = format!("pixels of format {format:?} can't have type {data_type:?}");
            match (format, data_type) {
                (PixelFormat::DepthStencil, _) | (_, PixelType::Bitmap) => {
                    Error::invalid_enum(message)
                }
                _ => Error::invalid_operation(message),
            }
        })?;
        store.check()?;
        if width == 0 || height == 0 {
            return Ok((encoding, 0, 0));
        }
        let bytes = |pixels: u64| (pixels * encoding.bits_per_pixel() as u64).div_ceil(8);
        let row_length = if store.row_length > 0 { store.row_length } else { width };
        let alignment_mask = u64::from(store.alignment) - 1;
        let stride = (bytes(row_length.into()) + alignment_mask) & !alignment_mask;
        let rows_before_last = u128::from(store.skip_rows) + u128::from(height) - 1;
        let last_row = bytes(u64::from(store.skip_pixels) + u64::from(width));
        let length = rows_before_last * u128::from(stride) + u128::from(last_row);
        ensure!(
            length.max(stride.into()) <= isize::MAX as u128,
            InvalidValue,
            "a {width}x{height} image would take {length} bytes, more than memory can hold"
        );
        Ok((encoding, stride as usize, length as usize))
    }

    /// The bytes from the start of the memory to the end of the last pixel of a 3D image.
    ///
    /// # Errors
    ///
    /// Those of [`Self::byte_len`].
    pub fn byte_len_3d(&self, slices: ImageSlices) -> Result<usize> {
        self.measure_slices(slices).map(|(.., length)| length)
    }

    /// The encoding, the strides of a row and of a slice, and the length.
    #[inline(always)]
    fn measure_slices(&self, slices: ImageSlices) -> Result<(Encoding, [usize; 2], usize)> {
        let (encoding, row_stride, slice_length) = self.measure()?;
        let ImageSlices { depth, image_height, skip_images } = slices;
        if depth == 0 || slice_length == 0 {
            return Ok((encoding, [0, 0], 0));
        }
        let row_count = if image_height > 0 { image_height } else { self.height };
        let slice_stride = row_stride.saturating_mul(row_count as usize);
        let last_slice = (skip_images as usize).saturating_add(depth as usize - 1);
        let length = slice_stride.saturating_mul(last_slice).saturating_add(slice_length);
        ensure!(
            length <= isize::MAX as usize,
            InvalidValue,
            "{depth} slices {slice_stride} bytes apart would take more than memory can hold"
        );
        Ok((encoding, [row_stride, slice_stride], length))
    }

    /// The rows of slice `z`, after checking that `bytes` holds every slice.
    #[inline(always)]
    fn slice_rows<B: AsRef<[u8]>>(&self, bytes: B, slices: ImageSlices, z: u32) -> Result<Rows<B>> {
        let (encoding, [stride, slice_stride], required) = self.measure_slices(slices)?;
        let Self { width, height, format, data_type, store, top_down } = *self;
        let length = bytes.as_ref().len();
        ensure!(
            length >= required,
            InvalidValue,
            "a {width}x{height} image of {format:?} {data_type:?} with rows {stride} bytes apart \
             takes {required} bytes, but the slice has {length}"
        );
        if required == 0 {
            let size = if slices.depth == 0 { [0, 0] } else { self.size() };
            return Ok(Rows::new(bytes, encoding, size, 0));
        }
        let rows = Rows::new(bytes, encoding, self.size(), stride)
            .skip_bytes((slices.skip_images as usize + z as usize) * slice_stride);
        Ok(rows.crop([store.skip_pixels, store.skip_rows], self.size()).flipped_if(top_down))
    }
}

/// Pixels to draw, or to make a texture of.
///
/// ```
/// use gl_runtime::{Image, PixelFormat};
///
/// // The slice's type is the elements' type. Arrays of a pixel's elements will do too.
/// let pixels: [[u8; 3]; 2] = [[255, 0, 0], [0, 0, 255]];
/// let image = Image::new(1, 2, PixelFormat::Rgb, &pixels).top_down();
/// assert_eq!(image.layout.byte_len()?, 6);
/// # Ok::<(), gl_runtime::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Image<'a> {
    /// How the pixels lie in their memory.
    pub layout: ImageLayout,
    slices: ImageSlices,
    bytes: Option<Cow<'a, [u8]>>,
}

/// Memory to read pixels into.
#[derive(Debug)]
pub struct ImageMut<'a> {
    /// How the pixels will lie in the memory.
    pub layout: ImageLayout,
    slices: ImageSlices,
    bytes: &'a mut [u8],
}

macro_rules! layout_builders {
    () => {
        /// Specifies that the first row is the top one, as in most image files.
        pub fn top_down(mut self) -> Self {
            self.layout.top_down = true;
            self
        }

        /// Specifies that the rows have gaps, or are part of a larger image.
        pub fn with_store(mut self, store: PixelStore) -> Self {
            self.layout.store = store;
            self
        }

        /// Makes it a 3D image of `depth` slices, with no gaps between them.
        pub fn with_depth(self, depth: u32) -> Self {
            self.with_slices(ImageSlices { depth, ..ImageSlices::ONE })
        }

        /// Makes it a 3D image whose slices have gaps, or are part of a larger image.
        pub fn with_slices(mut self, slices: ImageSlices) -> Self {
            self.slices = slices;
            self
        }

        pub(crate) fn size_3d(&self) -> [u32; 3] {
            [self.layout.width, self.layout.height, self.slices.depth]
        }

        /// The number of slices, which is 1 unless it is a 3D image.
        pub fn depth(&self) -> u32 {
            self.slices.depth
        }

        /// Specifies that the memory holds another type than the slice's, such as a packed one.
        pub fn with_type(mut self, data_type: PixelType) -> Self {
            self.layout.data_type = data_type;
            self
        }
    };
}

impl<'a> Image<'a> {
    /// Rows from the bottom up, with no gaps between them. The call that is given the image checks
    /// that the slice is long enough.
    pub fn new<T: PixelComponent>(
        width: u32,
        height: u32,
        format: PixelFormat,
        pixels: &'a [T],
    ) -> Self {
        Self::from_bytes(ImageLayout::new(width, height, format, T::TYPE), Some(cast_slice(pixels)))
    }

    /// One bit a pixel, the leftmost in the highest bit. Each row starts a new byte.
    pub fn bitmap(width: u32, height: u32, bits: &'a [u8]) -> Self {
        Self::new(width, height, PixelFormat::ColorIndex, bits).with_type(PixelType::Bitmap)
    }

    /// A size with no pixels. It defines a texture image whose components are 0.
    pub fn empty(width: u32, height: u32) -> Self {
        Self::from_bytes(ImageLayout::new(width, height, PixelFormat::Rgba, PixelType::U8), None)
    }

    /// Any layout. With no bytes, it is like [`Image::empty`].
    pub fn from_bytes(layout: ImageLayout, bytes: Option<&'a [u8]>) -> Self {
        Self { layout, slices: ImageSlices::ONE, bytes: bytes.map(Cow::Borrowed) }
    }

    layout_builders!();

    /// The rows of a 2D image, or `None` if it has no pixels.
    #[inline]
    pub(crate) fn rows(&self) -> Result<Option<Rows<&[u8]>>> {
        self.slices.check_2d()?;
        self.slice_rows(0)
    }

    /// The rows of slice `z`, or `None` if the image has no pixels. It validates the whole image.
    #[inline]
    pub(crate) fn slice_rows(&self, z: u32) -> Result<Option<Rows<&[u8]>>> {
        let Some(bytes) = &self.bytes else { return self.layout.byte_len().map(|_| None) };
        let rows = self.layout.slice_rows(&**bytes, self.slices, z)?;
        Ok(Some(rows).filter(|rows| !rows.is_empty()))
    }

    /// A copy for a display list, without the gaps.
    pub(crate) fn to_owned(&self) -> Result<Image<'static>> {
        let slices = ImageSlices { depth: self.depth(), ..ImageSlices::ONE };
        if self.slice_rows(0)?.is_none() {
            return Ok(Image { layout: self.layout, slices, bytes: None });
        }
        let ImageLayout { width, height, data_type, store, .. } = self.layout;
        let skip_pixels = if data_type == PixelType::Bitmap { store.skip_pixels % 8 } else { 0 };
        let row_length = if skip_pixels > 0 { width.saturating_add(skip_pixels) } else { 0 };
        let store = PixelStore { row_length, skip_pixels, skip_rows: 0, alignment: 1, ..store };
        let layout = ImageLayout { store, top_down: false, ..self.layout };
        let mut bytes = try_with_capacity(layout.byte_len_3d(slices)?)?;
        for z in 0..slices.depth {
            let Some(rows) = self.slice_rows(z)? else { continue };
            let length = rows.encoding.byte_len(width as usize);
            (0..height).for_each(|y| bytes.extend_from_slice(&rows.row(y)[..length]));
        }
        Ok(Image { layout, slices, bytes: Some(Cow::Owned(bytes)) })
    }
}

impl<'a> ImageMut<'a> {
    /// Rows from the bottom up, with no gaps between them. The call that is given the image checks
    /// that the slice is long enough.
    pub fn new<T: PixelComponent>(
        width: u32,
        height: u32,
        format: PixelFormat,
        pixels: &'a mut [T],
    ) -> Self {
        Self::from_bytes(ImageLayout::new(width, height, format, T::TYPE), cast_slice_mut(pixels))
    }

    /// Any layout.
    pub fn from_bytes(layout: ImageLayout, bytes: &'a mut [u8]) -> Self {
        Self { layout, slices: ImageSlices::ONE, bytes }
    }

    layout_builders!();

    /// The rows of a 2D image.
    pub(crate) fn into_rows(self) -> Result<Rows<&'a mut [u8]>> {
        self.slices.check_2d()?;
        self.layout.slice_rows(self.bytes, self.slices, 0)
    }

    /// The rows of slice `z`. It validates the whole image.
    pub(crate) fn slice_rows(&mut self, z: u32) -> Result<Rows<&mut [u8]>> {
        self.layout.slice_rows(&mut *self.bytes, self.slices, z)
    }
}
