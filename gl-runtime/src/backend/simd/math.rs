//! Arithmetic that gives the same bits on every level.

use std::f32::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

use super::*;

/// Adding this leaves a float's nearest integer in its low bits.
const ROUNDING_BIAS: f32 = 1.5 * (1 << 23) as f32;

pub(crate) trait FloatMath<S: Simd>: Sized {
    /// NaN becomes the bound, which must not be NaN itself.
    fn clamp_min(self, bound: f32) -> Self;
    /// NaN becomes the bound, which must not be NaN itself.
    fn clamp_max(self, bound: f32) -> Self;
    /// NaN becomes `low`.
    fn clamp_range(self, low: f32, high: f32) -> Self;
    /// The nearest integer, for magnitudes below 2^22.
    fn round_to_i32(self) -> i32x16<S>;
    /// Within 3e-6, for positive normal numbers.
    fn log2(self) -> Self;
    /// Within 6e-5 of the result, which stays between 2^-60 and 2^60: far from slow subnormals.
    fn exp2(self) -> Self;
    /// Negative bases count as 0, and 0^0 is 1.
    fn power(self, exponent: Self) -> Self;
}

impl<S: Simd> FloatMath<S> for f32x16<S> {
    // x86's instructions return their second operand if either is NaN, as required.
    #[inline(always)]
    fn clamp_min(self, bound: f32) -> Self {
        #[cfg(target_arch = "x86_64")]
        return self.max(bound);
        #[cfg(not(target_arch = "x86_64"))]
        return self.max_precise(bound);
    }

    #[inline(always)]
    fn clamp_max(self, bound: f32) -> Self {
        #[cfg(target_arch = "x86_64")]
        return self.min(bound);
        #[cfg(not(target_arch = "x86_64"))]
        return self.min_precise(bound);
    }

    #[inline(always)]
    fn clamp_range(self, low: f32, high: f32) -> Self {
        self.clamp_min(low).clamp_max(high)
    }

    #[inline(always)]
    fn round_to_i32(self) -> i32x16<S> {
        (self + ROUNDING_BIAS).bitcast::<i32x16<S>>() - ROUNDING_BIAS.to_bits() as i32
    }

    #[inline(always)]
    fn log2(self) -> Self {
        let bits: i32x16<S> = self.bitcast();
        let exponent = (bits - FRAC_1_SQRT_2.to_bits() as i32) >> 23;
        let mantissa: Self = (bits - (exponent << 23)).bitcast();
        // The series of artanh converges fast, since the mantissa is within a factor √2 of 1.
        let t = (mantissa - 1.0) / (mantissa + 1.0);
        let (square, scale) = (t * t, 2.0 * LOG2_E);
        t * ((square * (scale / 5.0) + scale / 3.0) * square + scale) + exponent.to_float::<Self>()
    }

    #[inline(always)]
    fn exp2(self) -> Self {
        let x = self.clamp_range(-60.0, 60.0);
        let rounded = x + ROUNDING_BIAS;
        let t = (x - (rounded - ROUNDING_BIAS)) * LN_2;
        let series = (((t * (1.0 / 24.0) + 1.0 / 6.0) * t + 0.5) * t + 1.0) * t + 1.0;
        (series.bitcast::<i32x16<S>>() + (rounded.bitcast::<i32x16<S>>() << 23)).bitcast()
    }

    #[inline(always)]
    fn power(self, exponent: Self) -> Self {
        let power = (self.clamp_min(f32::MIN_POSITIVE).log2() * exponent).exp2();
        (self.simd_gt(0.0) | exponent.simd_eq(0.0)).select(power, Self::splat(self.simd, 0.0))
    }
}

#[inline(always)]
pub(crate) fn dot<S: Simd>(a: [f32x16<S>; 3], b: [f32x16<S>; 3]) -> f32x16<S> {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// A zero vector stays zero.
#[inline(always)]
pub(crate) fn normalize<S: Simd>(vector: [f32x16<S>; 3]) -> [f32x16<S>; 3] {
    let scale = 1.0 / dot(vector, vector).clamp_min(f32::MIN_POSITIVE).sqrt();
    unroll!(i in 3 => vector[i] * scale)
}
