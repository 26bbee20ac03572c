//! The pixels that a primitive covers.

use std::ops::RangeInclusive;

use bytemuck::{Pod, Zeroable};

use crate::backend::fragment::Block;
use crate::backend::simd::*;
use crate::backend::target::{BLOCKS_PER_TILE, TILE_SIZE, get_block_offset, get_lane_offsets};

/// A pixel's x in the low half and its y in the high half: one operation on `i16x32` serves both.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct PackedXy(pub u32);

impl PackedXy {
    #[inline(always)]
    pub const fn new([x, y]: [i32; 2]) -> Self {
        Self(x as u16 as u32 | (y as u32) << 16)
    }

    #[inline(always)]
    pub fn get(self) -> [i32; 2] {
        [(self.0 as i16).into(), self.0 as i32 >> 16]
    }

    #[inline(always)]
    pub fn splat<S: Simd>(self, simd: S) -> i16x32<S> {
        splat_u32(simd, self.0)
    }
}

#[inline(always)]
pub(super) fn pack<S: Simd>([x, y]: [i32x16<S>; 2]) -> u32x16<S> {
    (x & 0xFFFF | y << 16).bitcast()
}

#[inline(always)]
pub(super) fn unpack<S: Simd>(pixels: i16x32<S>) -> [i32x16<S>; 2] {
    let pixels: i32x16<S> = pixels.bitcast();
    [pixels << 16 >> 16, pixels >> 16]
}

/// `get_lane_offsets`, as pixels.
#[inline(always)]
pub(super) fn get_lane_pixels<S: Simd>(simd: S) -> i16x32<S> {
    pack(get_lane_offsets(simd)).bitcast()
}

/// Finds the pixels of the blocks of one tile.
#[derive(Clone, Copy)]
pub(super) struct BlockGrid<S: Simd>(i16x32<S>);

impl<S: Simd> BlockGrid<S> {
    #[inline(always)]
    pub fn new(simd: S, tile: [i32; 2]) -> Self {
        Self(get_lane_pixels(simd) + PackedXy::new(tile).splat(simd))
    }

    #[inline(always)]
    pub fn pixels(self, block: Block) -> i16x32<S> {
        static BLOCK_OFFSETS: [PackedXy; BLOCKS_PER_TILE] = {
            let (mut offsets, mut position) = ([PackedXy(0); BLOCKS_PER_TILE], 0);
            while position < BLOCKS_PER_TILE {
                offsets[position] = PackedXy::new(get_block_offset(position));
                position += 1;
            }
            offsets
        };
        self.0 + BLOCK_OFFSETS[block.position()].splat(self.0.simd)
    }
}

/// The pixels within bounds at which `a * x + b * y + c` is negative for none of three edges. An
/// edge that isn't needed is all zero.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(16))]
pub(super) struct EdgeEquations {
    /// For each edge, the low halves of `a` and `b`. That is all of them, unless it is `LARGE`.
    pub low: [PackedXy; 3],
    pub high: [PackedXy; 3],
    pub c: [i32; 3],
    /// 0, or `LARGE` and a signed field for each edge: the multiples of 2^32 that `c` lacks.
    pub carries: u32,
    pub min: PackedXy,
    /// Inclusive.
    pub max: PackedXy,
}

impl EdgeEquations {
    pub const CARRY_BITS: u32 = 10;
    pub const LARGE: u32 = 1 << (3 * Self::CARRY_BITS);

    /// A `c`, `carries`, `min` and `max`.
    #[inline(always)]
    pub fn get_last_words(&self) -> [u32; 4] {
        bytemuck::cast_ref::<_, [[u32; 4]; 3]>(self)[2]
    }

    /// `a` and `b`.
    #[inline(always)]
    pub fn get_edge_coefficients(&self, edge: usize) -> [i32; 2] {
        let (low, high) = (self.low[edge].get(), self.high[edge].get());
        unroll!(axis in 2 => high[axis] << 16 | low[axis] & 0xFFFF)
    }

    #[inline(always)]
    pub fn evaluate_edge(&self, edge: usize, [x, y]: [i32; 2]) -> i64 {
        let ([a, b], above) =
            (self.get_edge_coefficients(edge), 32 - Self::CARRY_BITS * (edge as u32 + 1));
        let carry = (self.carries << above) as i32 >> (32 - Self::CARRY_BITS);
        let c = i64::from(self.c[edge]) + (i64::from(carry) << 32);
        c + i64::from(a) * i64::from(x) + i64::from(b) * i64::from(y)
    }

    /// An edge changes by less than the limit across a tile, so clamping keeps its signs there.
    #[inline(always)]
    pub fn evaluate_clamped_edge(&self, edge: usize, pixel: [i32; 2]) -> i32 {
        self.evaluate_edge(edge, pixel).clamp(-1 << 30, 1 << 30) as i32
    }

    /// The columns of tiles in which it may cover pixels of one row of tiles.
    pub fn get_tile_columns(&self, row: i32) -> RangeInclusive<i32> {
        let ([left, bottom], [right, top]) = (self.min.get(), self.max.get());
        let (bottom, top) =
            (bottom.max(row * TILE_SIZE as i32), top.min((row + 1) * TILE_SIZE as i32 - 1));
        let (mut first, mut last) = (0.0f64, f64::from(right - left));
        for edge in 0..3 {
            let [a, b] = self.get_edge_coefficients(edge);
            let max_value = self.evaluate_edge(edge, [left, if b > 0 { top } else { bottom }]);
            let crossing = -max_value as f64 / f64::from(a);
            match a {
                1.. => first = first.max(crossing),
                ..0 => last = last.min(crossing),
                0 => {}
            }
        }
        match first <= last {
            true => {
                (left + first as i32) / TILE_SIZE as i32..=(left + last as i32) / TILE_SIZE as i32
            }
            false => RangeInclusive::new(1, 0),
        }
    }

    /// The values of the edges at `pixels`, unless it is `LARGE`.
    #[inline(always)]
    pub fn edges<S: Simd>(&self, pixels: i16x32<S>) -> [i32x16<S>; 3] {
        unroll!(i in 3 => madd_i16(pixels, self.low[i].splat(pixels.simd)) + self.c[i])
    }

    /// Those of `pixels` that it covers, given the values of its edges there.
    #[inline(always)]
    pub fn covers<S: Simd>(&self, pixels: i16x32<S>, [a, b, c]: [i32x16<S>; 3]) -> u16 {
        let nearest = pixels.max(self.min.splat(pixels.simd)).min(self.max.splat(pixels.simd));
        get_sign_bits(find_equal_lanes(nearest, pixels).to_vector() & !(a | b | c))
    }
}

#[inline(always)]
pub(super) fn find_nonnegative_lanes<S: Simd>([a, b, c]: [i32x16<S>; 3]) -> mask32x16<S> {
    (a | b | c).simd_ge(0)
}

/// The lanes in which neither coordinate of `pixels` exceeds that of `limit`.
#[inline(always)]
pub(super) fn find_lanes_within<S: Simd>(pixels: i16x32<S>, limit: i16x32<S>) -> mask32x16<S> {
    find_equal_lanes(pixels.min(limit), pixels)
}

#[inline(always)]
fn find_equal_lanes<S: Simd>(a: i16x32<S>, b: i16x32<S>) -> mask32x16<S> {
    a.bitcast::<i32x16<S>>().simd_eq(b.bitcast::<i32x16<S>>())
}
