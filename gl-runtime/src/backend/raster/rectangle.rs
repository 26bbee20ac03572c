//! Pixel rectangles (section 3.6.4), bitmaps (3.7), and the clears that are drawn like them.

use super::bins::grow_and_slice;
use super::equations::{EdgeEquations, PackedXy};
use super::stipple_smooth::StippleSmoothData;
use super::{BinnedPrimitives, DrawState, FragmentSource};
use crate::backend::fragment::{Interpolants, VertexVaryings};
use crate::backend::simd::*;
use crate::backend::target::{BLOCK_SIZE, DepthFormat, DepthPlane, Rect};

/// Rows from the bottom up, with no gaps.
pub(crate) enum Pixels<'a> {
    /// Each row is `width.div_ceil(8)` bytes; the lowest bit is the leftmost.
    Bitmap(&'a [u8]),
    /// Red in the lowest byte.
    Colors(Vec<u32>),
    /// Words of the depth format.
    Depths(Vec<u32>),
}

/// Fragments that share a depth and a color, unless their image supplies one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    /// Not empty, and inside the framebuffer and the scissor.
    pub area: Rect,
    pub depth: f32,
    pub varyings: VertexVaryings,
    pub image: u32,
}

impl Rectangle {
    pub fn add_to(&self, bins: &mut BinnedPrimitives, state: DrawState, depth_format: DepthFormat) {
        bins.begin_draw(state);
        let (primitive, area) = (bins.primitives, self.area);
        let vertex = bins.varyings.push(&self.varyings, &state.varyings.inputs);
        let range = primitive..primitive + 1;
        grow_and_slice(&mut bins.all_equations, range.clone())[0] = EdgeEquations {
            min: PackedXy::new([area.left, area.bottom]),
            max: PackedXy::new([area.right - 1, area.top - 1]),
            ..EdgeEquations::default()
        };
        let depth =
            DepthPlane { value: depth_format.to_plane_value(self.depth), ..DepthPlane::default() };
        grow_and_slice(&mut bins.interpolants, range.clone())[0] =
            Interpolants { depth, vertices: [vertex; 3], ..Interpolants::default() };
        grow_and_slice(&mut bins.stipple_smooth_data, range)[0] =
            StippleSmoothData { start: self.image as i32, ..StippleSmoothData::default() };
        bins.bin_next_primitive();
    }
}

struct Image {
    area: Rect,
    words: Vec<u32>,
    /// Where a bitmap starts in `Images::bits`.
    first_byte: usize,
}

/// The images of the rectangles that wait to be rasterized.
#[derive(Default)]
pub(crate) struct Images {
    images: Vec<Image>,
    bits: Vec<u8>,
    bytes: usize,
}

impl Images {
    /// The memory that they hold.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn clear(&mut self) {
        self.images.clear();
        self.bits.clear();
        self.bytes = 0;
    }

    /// Returns the image's index and its fragment source.
    pub fn add(&mut self, area: Rect, pixels: Pixels) -> (u32, FragmentSource) {
        let (source, words, bits) = match pixels {
            Pixels::Bitmap(bits) => (FragmentSource::Bitmap, Vec::new(), bits),
            Pixels::Colors(colors) => (FragmentSource::Colors, colors, &[][..]),
            Pixels::Depths(depths) => (FragmentSource::Depths, depths, &[][..]),
        };
        self.bytes += size_of_val(&*words) + bits.len();
        self.images.push(Image { area, words, first_byte: self.bits.len() });
        self.bits.extend_from_slice(bits);
        (self.images.len() as u32 - 1, source)
    }

    /// The colors or depths of the block at `origin`. Those off the image are arbitrary.
    #[inline(always)]
    pub(super) fn words<S: Simd>(
        &self,
        simd: S,
        data: &StippleSmoothData,
        origin: [i32; 2],
    ) -> u32x16<S> {
        #[cold]
        fn read_past_end(words: &[u32], start: usize) -> [u32; BLOCK_SIZE] {
            std::array::from_fn(|i| words.get(start.wrapping_add(i)).copied().unwrap_or(0))
        }
        let Image { area, words, .. } = &self.images[data.start as usize];
        join_u32x4(
            simd,
            unroll!(row in 4 => {
                let y = origin[1] + row as i32 - area.bottom;
                let start = (y * (area.right - area.left) + origin[0] - area.left) as usize;
                match words.get(start..).and_then(<[u32]>::first_chunk) {
                    Some(quad) => *quad,
                    None => read_past_end(words, start),
                }
            }),
        )
    }

    /// The lanes whose bits are set in the block at `origin`. Those off the bitmap are arbitrary.
    #[inline(always)]
    pub(super) fn bits(&self, data: &StippleSmoothData, origin: [i32; 2]) -> u32 {
        let Image { area, first_byte, .. } = self.images[data.start as usize];
        let (x, y) = (origin[0] - area.left, origin[1] - area.bottom);
        let stride = (area.right - area.left + 7) >> 3;
        let byte = |offset: i32| {
            self.bits
                .get(first_byte.wrapping_add_signed(offset as isize))
                .map_or(0, |&byte| u32::from(byte))
        };
        let [a, b, c, d] = unroll!(row in 4 => {
            let offset = (y + row as i32) * stride + (x >> 3);
            ((byte(offset) | byte(offset + 1) << 8) >> (x & 7) & 0xF) << (4 * row)
        });
        a | b | c | d
    }
}
