//! A rectangle of pixels in memory, and the copy from one to another.

use super::{Conversion, Encoding, Group, RowPairs, Transfer};
use crate::backend::scheduler::{ThreadPool, should_parallelize};
use crate::backend::target::{Rect, Surface};

/// A smaller copy is done before other threads have woken.
const MIN_PARALLEL_PIXEL_COUNT: usize = 1 << 18;
/// The pixels that a thread takes at a time.
const PIXELS_PER_BAND: usize = 1 << 15;

/// `B` is `&[u8]` or `&mut [u8]`, and holds every row. Row 0 is the bottom one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows<B> {
    bytes: B,
    /// Where the row that is first in memory starts.
    start: usize,
    stride: usize,
    top_down: bool,
    pub size: [u32; 2],
    pub encoding: Encoding,
}

impl<B> Rows<B> {
    pub fn new(bytes: B, encoding: Encoding, size: [u32; 2], stride: usize) -> Self {
        Self { bytes, start: 0, stride, top_down: false, size, encoding }
    }

    /// Rows with no gaps between them.
    pub fn tight(bytes: B, encoding: Encoding, size: [u32; 2]) -> Self {
        Self::new(bytes, encoding, size, encoding.byte_len(size[0] as usize))
    }

    pub fn flipped_if(self, flip: bool) -> Self {
        Self { top_down: self.top_down != flip, ..self }
    }

    /// The part of this size whose lower left pixel is (`x`, `y`).
    #[inline(always)]
    pub fn crop(mut self, [x, y]: [u32; 2], size: [u32; 2]) -> Self {
        let first = if self.top_down { self.size[1] - y - size[1] } else { y };
        let offset = first as usize * self.stride + self.encoding.advance(x as usize);
        Self { start: self.start + offset, size, ..self }
    }

    /// `area` lies within the rows.
    pub fn crop_to(self, area: Rect) -> Self {
        self.crop_placed([0, 0], area)
    }

    /// `area` lies within the rows when their lower left pixel is at (`x`, `y`).
    pub fn crop_placed(self, [x, y]: [i32; 2], area: Rect) -> Self {
        self.crop([area.left.abs_diff(x), area.bottom.abs_diff(y)], area.size())
    }

    /// The depth values of depth-stencil rows. Writing them keeps the stencil values.
    pub fn depth_part(mut self) -> Self {
        self.encoding.group = Group::Depth;
        self
    }

    /// The stencil values of depth-stencil rows. Writing them keeps the depth values.
    pub fn stencil_part(mut self) -> Self {
        self.encoding.group = Group::Stencil;
        self
    }

    /// Moves the start of the rows `byte_count` bytes on.
    pub(super) fn skip_bytes(self, byte_count: usize) -> Self {
        Self { start: self.start + byte_count, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.size.contains(&0)
    }

    fn has_no_gaps(&self) -> bool {
        8 * self.stride as u64 == u64::from(self.size[0]) * self.encoding.bits_per_pixel() as u64
    }

    /// From a row to the one above it.
    fn step(&self) -> isize {
        if self.top_down { -(self.stride as isize) } else { self.stride as isize }
    }

    fn offset(&self, y: u32) -> usize {
        let index = if self.top_down { self.size[1] - 1 - y } else { y };
        self.start + index as usize * self.stride
    }
}

impl<'a> Rows<&'a [u8]> {
    /// The bytes from the start of row `y` on.
    #[inline]
    pub fn row(&self, y: u32) -> &'a [u8] {
        &self.bytes[self.offset(y)..]
    }
}

impl<'a> Rows<&'a mut [u8]> {
    pub fn of_surface(surface: &'a mut Surface) -> Self {
        let encoding = surface.layout().encoding();
        let (size, stride, top_down) = (surface.size(), surface.stride(), surface.top_down());
        Self::new(surface.bytes(), encoding, size, stride).flipped_if(top_down)
    }

    pub fn reborrow(&mut self) -> Rows<&mut [u8]> {
        let Self { start, stride, top_down, size, encoding, .. } = *self;
        Rows { bytes: self.bytes, start, stride, top_down, size, encoding }
    }

    /// The memory, the offset of row 0, and the step from a row to the one above it.
    pub fn into_parts(self) -> (&'a mut [u8], usize, isize) {
        let (start, step) = (self.offset(0), self.step());
        (self.bytes, start, step)
    }

    pub fn into_shared(self) -> Rows<&'a [u8]> {
        let Self { bytes, start, stride, top_down, size, encoding } = self;
        Rows { bytes, start, stride, top_down, size, encoding }
    }

    /// The bytes from the start of row `y` on.
    #[inline]
    pub fn row_mut(&mut self, y: u32) -> &mut [u8] {
        let offset = self.offset(y);
        &mut self.bytes[offset..]
    }

    /// Copies the pixels from (`from`) on to (`to`), within these rows. They may overlap.
    pub fn move_within(&mut self, from: [u32; 2], to: [u32; 2], [width, height]: [u32; 2]) {
        let [source, target, length] = [from[0], to[0], width].map(|x| self.byte_len(x));
        for step in 0..height {
            let y = if to[1] > from[1] { height - 1 - step } else { step };
            let (source, target) =
                (self.offset(from[1] + y) + source, self.offset(to[1] + y) + target);
            self.bytes.copy_within(source..source + length, target);
        }
    }

    fn byte_len(&self, pixels: u32) -> usize {
        self.encoding.byte_len(pixels as usize)
    }

    /// Splits the rows into bands, and calls `work` with each and the number of its bottom row: on
    /// all threads, if there are enough pixels.
    pub fn for_bands(
        self,
        thread_pool: &mut ThreadPool,
        work: impl Fn(Rows<&mut [u8]>, u32) + Sync,
    ) {
        self.for_bands_dyn(thread_pool, &work);
    }

    fn for_bands_dyn(
        self,
        thread_pool: &mut ThreadPool,
        work: &(dyn Fn(Rows<&mut [u8]>, u32) + Sync),
    ) {
        let [width, height] = self.size;
        if self.is_empty() {
            return;
        }
        if self.overlaps()
            || !should_parallelize(width as usize * height as usize, MIN_PARALLEL_PIXEL_COUNT)
        {
            return work(self, 0);
        }
        let band_height = PIXELS_PER_BAND.div_ceil(width as usize);
        let bands = self.into_bands(band_height as u32).zip((0..height).step_by(band_height));
        thread_pool.for_each(bands, |(band, bottom)| work(band, bottom));
    }

    /// Whether adjacent rows share bytes.
    pub fn overlaps(&self) -> bool {
        self.stride < self.byte_len(self.size[0])
    }

    /// Splits rows that don't overlap into bands of `band_height`, from the bottom up.
    pub fn into_bands(self, band_height: u32) -> impl Iterator<Item = Self> + Send {
        let Self { bytes, start, stride, top_down, size: [width, height], encoding } = self;
        let mut rest = &mut bytes[start..];
        (0..height).step_by(band_height as usize).map(move |bottom| {
            let row_count = band_height.min(height - bottom);
            let bytes = match top_down {
                true => rest.split_off_mut((height - bottom - row_count) as usize * stride..),
                false => rest.split_off_mut(..rest.len().min(row_count as usize * stride)),
            };
            let bytes = bytes.expect("the memory holds every row");
            Self::new(bytes, encoding, [width, row_count], stride).flipped_if(top_down)
        })
    }

    /// Fills these rows from others of the same size.
    pub fn copy_from(self, from: Rows<&[u8]>, transfer: Transfer, thread_pool: &mut ThreadPool) {
        let conversion =
            Conversion::new(from.encoding, self.encoding, transfer, thread_pool.simd_token());
        self.for_bands(thread_pool, |band, bottom| {
            let from = from.crop([0, bottom], band.size);
            band.convert(from, &conversion);
        });
    }

    /// Fills these rows, which are not empty, on this thread.
    #[inline]
    pub fn convert(self, from: Rows<&[u8]>, conversion: &Conversion) {
        let [width, height] = self.size.map(|side| side as usize);
        let is_one_run = from.top_down == self.top_down && from.has_no_gaps() && self.has_no_gaps();
        let (width, count, starts) = match is_one_run {
            true => (width * height, 1, [from.start, self.start]),
            false => (width, height, [from.offset(0), self.offset(0)]),
        };
        let (steps, length) = ([from.step(), self.step()], self.encoding.byte_len(width));
        let pairs = RowPairs { from: from.bytes, to: self.bytes, starts, steps, count, length };
        conversion.run(width, pairs);
    }
}
