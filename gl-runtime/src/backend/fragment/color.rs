//! Colors in 16-bit fixed point, which filters and blends faster than floats do.

use std::ops::{Mul, Sub};

use super::BLOCKS_PER_BATCH;
use crate::backend::simd::*;

/// Full intensity.
pub(super) const ONE: i16 = i16::MAX;

/// The fixed-point value of 1.0, which is one step above [`ONE`].
const SCALE: f32 = 32768.0;

/// The colors of 16 fragments. Each lane of the first vector holds red and blue, and each lane of
/// the second green and alpha, so that RGBA8 pixels unpack with no shuffle between lanes.
#[derive(Clone, Copy)]
pub(crate) struct Color<S: Simd>(pub [i16x32<S>; 2]);

/// A stored [`Color`] for each block of a batch.
pub(super) type ColorRegister = [[AlignedVector; 2]; BLOCKS_PER_BATCH];

/// Converts a component to fixed point, adjusted by one step if it would not round to the byte
/// nearest to `$value`.
macro_rules! to_fixed {
    ($value:expr, $truncate:expr) => {{
        let [fixed, nearest_byte] = unroll!(i in 2 => $truncate($value * [SCALE, 255.0][i] + 0.5));
        (fixed + nearest_byte - ((fixed * 255 + (1 << 14)) >> 15)).min(i32::from(ONE))
    }};
}

/// Converts `color` to one lane of a [`Color`].
pub(crate) fn to_fixed_color(color: [f32; 4]) -> [u32; 2] {
    let [r, g, b, a] =
        color.map(|value| to_fixed!(value.clamp(0.0, 1.0), |float| float as i32) as u32);
    [r | b << 16, g | a << 16]
}

/// Converts one lane of a [`Color`] to floats.
pub(crate) fn to_float_color([rb, ga]: [u32; 2]) -> [f32; 4] {
    [rb, ga, rb >> 16, ga >> 16].map(|fixed| f32::from(fixed as u16) / SCALE)
}

/// [`to_fixed_color`] for each lane.
#[inline(always)]
pub(crate) fn to_fixed_colors<S: Simd>(color: [f32x16<S>; 4]) -> [u32x16<S>; 2] {
    let [r, g, b, a] =
        unroll!(i in 4 => to_fixed!(color[i].clamp_range(0.0, 1.0), f32x16::to_int::<i32x16<S>>));
    [(r | b << 16).bitcast(), (g | a << 16).bitcast()]
}

/// Converts `color` to the RGBA8 pixel that a fragment of this color writes.
pub(crate) fn to_color_bytes(color: [f32; 4]) -> u32 {
    u32::from_le_bytes(color.map(|value| (value.clamp(0.0, 1.0) * 255.0 + 0.5) as u8))
}

/// Converts `weight` to a value from 0 to [`ONE`], in both halves of each lane.
#[inline(always)]
pub(super) fn to_fixed_weight<S: Simd>(weight: f32x16<S>) -> i16x32<S> {
    // At 256, a float's lowest bit is worth 2^-15.
    swizzle_bytes((weight.clamp_range(0.0, f32::from(ONE) / SCALE) + 256.0).bitcast(), [0, 1, 0, 1])
}

/// Halves each unsigned 16-bit number.
#[inline(always)]
pub(super) fn halve<S: Simd>(values: i16x32<S>) -> i16x32<S> {
    (values.cast_unsigned() >> 1).cast_signed()
}

/// Interpolates from `start` to `end` by `weight`, all in fixed point.
#[inline(always)]
pub(super) fn lerp<S: Simd>(start: i16x32<S>, end: i16x32<S>, weight: i16x32<S>) -> i16x32<S> {
    start + mul_q15(end - start, weight)
}

impl<S: Simd> Color<S> {
    #[inline(always)]
    pub fn splat(simd: S, color: &[u32; 2]) -> Self {
        Self(unroll!(i in 2 => splat_u32(simd, color[i])))
    }

    /// Every component is `value`, which has the same number in both halves of each lane.
    #[inline(always)]
    pub fn broadcast(value: i16x32<S>) -> Self {
        Self([value; 2])
    }

    #[inline(always)]
    pub fn load(simd: S, stored: &[AlignedVector; 2]) -> Self {
        Self(unroll!(i in 2 => stored[i].load(simd)))
    }

    #[inline(always)]
    pub fn store(self, stored: &mut [AlignedVector; 2]) {
        stored[0].store(self.0[0]);
        stored[1].store(self.0[1]);
    }

    #[inline(always)]
    pub fn from_pixels(pixels: u32x16<S>) -> Self {
        // A repeated byte is 257 times its value, and 255 * 257 is twice `ONE`, rounded up.
        Self(unroll!(i in 2 => halve(swizzle_bytes(pixels, [[0, 0, 2, 2], [1, 1, 3, 3]][i]))))
    }

    #[inline(always)]
    pub fn to_pixels(self) -> u32x16<S> {
        let scale = i16x32::splat(self.0[0].simd, 255);
        let [rb, ga] = unroll!(i in 2 => mul_q15(self.0[i], scale).bitcast::<u32x16<S>>());
        rb | ga << 8
    }

    /// Alpha, in every component.
    #[inline(always)]
    pub fn alpha(self) -> Self {
        Self::broadcast(swizzle_bytes(self.0[1].bitcast(), [2, 3, 2, 3]))
    }

    /// 1 minus each component.
    #[inline(always)]
    pub fn complement(self) -> Self {
        Self(unroll!(i in 2 => self.0[i] ^ ONE))
    }

    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        Self(unroll!(i in 2 => self.0[i].saturating_add(other.0[i])))
    }

    /// Replaces negative components by 0.
    #[inline(always)]
    pub fn clamp_to_zero(self) -> Self {
        Self(unroll!(i in 2 => self.0[i].max(0)))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(unroll!(i in 2 => self.0[i].min(other.0[i])))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(unroll!(i in 2 => self.0[i].max(other.0[i])))
    }

    /// Interpolates toward `other` by `weight`.
    #[inline(always)]
    pub fn lerp(self, other: Self, weight: Self) -> Self {
        Self(unroll!(i in 2 => lerp(self.0[i], other.0[i], weight.0[i])))
    }

    /// Takes the components in `channels` from `other`.
    #[inline(always)]
    pub fn select_channels(self, channels: Channels, other: Self) -> Self {
        let mask = Self::splat(self.0[0].simd, &channels.get_lane_mask());
        Self(unroll!(i in 2 => self.0[i] ^ (self.0[i] ^ other.0[i]) & mask.0[i]))
    }
}

impl<S: Simd> Mul for Color<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(unroll!(i in 2 => mul_q15(self.0[i], other.0[i])))
    }
}

/// The difference may be negative.
impl<S: Simd> Sub for Color<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(unroll!(i in 2 => self.0[i] - other.0[i]))
    }
}

bitflags::bitflags! {
    /// The two groups of components that have separate combiners and blend functions.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct Channels: u8 {
        const RGB = 1;
        const ALPHA = 2;
    }
}

impl Channels {
    #[inline(always)]
    pub fn new(rgb: bool, alpha: bool) -> Self {
        Self::from_bits_retain(u8::from(rgb) | u8::from(alpha) << 1)
    }

    /// One lane of a [`Color`], with all the bits of these components set.
    #[inline(always)]
    fn get_lane_mask(self) -> [u32; 2] {
        let [rgb, alpha] =
            unroll!(i in 2 => 0xFFFF * u32::from(self.contains([Self::RGB, Self::ALPHA][i])));
        [rgb | rgb << 16, rgb | alpha << 16]
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    #[test]
    fn conversions_match_the_scalar_functions() {
        let mut random = fastrand::Rng::with_seed(1);
        for simd_token in SimdToken::available().flat_map(|token| [token; 100]) {
            let colors: [[f32; 4]; LANES] = from_fn(|_| from_fn(|_| 1.2 * random.f32() - 0.1));
            let (fixed, pixels, round_trip): ([[u32; LANES]; 2], [u32; LANES], [u32; LANES]) = dispatch!(simd_token, simd => {
                let fixed = to_fixed_colors(unroll!(i in 4 => f32x16::simd_from(simd, colors.map(|color| color[i]))));
                let pixels = Color(unroll!(i in 2 => fixed[i].bitcast())).to_pixels();
                (unroll!(i in 2 => fixed[i].into()), pixels.into(), Color::from_pixels(pixels).to_pixels().into())
            });
            assert_eq!(from_fn(|lane| fixed.map(|pair| pair[lane])), colors.map(to_fixed_color));
            assert_eq!(pixels, colors.map(to_color_bytes));
            assert_eq!(round_trip, pixels);
        }
    }
}
