//! Multiplications of 16-bit numbers that processors have, and `fearless_simd` lacks.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::Level;

use super::*;

/// Applies `$operation` to the halves of two vectors, and joins the results.
macro_rules! apply_to_halves {
    (|$a:ident, $b:ident| $operation:expr) => {{
        let (a, b) = ($a.split(), $b.split());
        let ($a, $b) = (a.0, b.0);
        let low = $operation;
        let ($a, $b) = (a.1, b.1);
        low.combine($operation)
    }};
}
pub(super) use apply_to_halves;

/// Defines an operation on `i16x32` by its instruction for each level, and on plain arrays.
macro_rules! operation {
    ($(#[$doc:meta])* $name:ident -> $result:ident,
        x86: [$avx512:ident, $avx2:ident, $sse:ident],
        neon: |$x:ident, $y:ident| $neon:expr,
        scalar: |$a:ident, $b:ident| $scalar:expr $(,)?
    ) => {
        $(#[$doc])*
        #[inline(always)]
        pub(crate) fn $name<S: Simd>(a: i16x32<S>, b: i16x32<S>) -> $result<S> {
            let simd = a.simd;
            match simd.level() {
                #[cfg(target_arch = "x86_64")]
                Level::Avx512(level) => i16x32::simd_from(simd, $name::avx512(level, a.into(), b.into())),
                #[cfg(target_arch = "x86_64")]
                Level::Avx2(level) => apply_to_halves!(|a, b| {
                    fearless_simd::i16x16::simd_from(simd, $name::avx2(level, a.into(), b.into()))
                }),
                #[cfg(target_arch = "x86_64")]
                Level::Sse4_2(level) => apply_to_halves!(|a, b| apply_to_halves!(|a, b| {
                    fearless_simd::i16x8::simd_from(simd, $name::sse(level, a.into(), b.into()))
                })),
                #[cfg(target_arch = "aarch64")]
                Level::Neon(level) => apply_to_halves!(|a, b| apply_to_halves!(|a, b| {
                    fearless_simd::i16x8::simd_from(simd, $name::neon(level, a.into(), b.into()))
                })),
                _ => i16x32::simd_from(simd, $name::scalar(&a, &b)),
            }
            .bitcast()
        }

        mod $name {
            #[cfg(target_arch = "aarch64")]
            use std::arch::aarch64::*;
            #[cfg(target_arch = "x86_64")]
            use std::arch::x86_64::*;

            #[cfg(target_arch = "x86_64")]
            fearless_simd::kernel!(
                #[inline(always)]
                pub fn avx512(level: Avx512, a: __m512i, b: __m512i) -> __m512i { $avx512(a, b) }
            );
            #[cfg(target_arch = "x86_64")]
            fearless_simd::kernel!(
                #[inline(always)]
                pub fn avx2(level: Avx2, a: __m256i, b: __m256i) -> __m256i { $avx2(a, b) }
            );
            #[cfg(target_arch = "x86_64")]
            fearless_simd::kernel!(
                #[inline(always)]
                pub fn sse(level: Sse4_2, a: __m128i, b: __m128i) -> __m128i { $sse(a, b) }
            );
            #[cfg(target_arch = "aarch64")]
            fearless_simd::kernel!(
                #[inline(always)]
                pub fn neon(level: Neon, $x: int16x8_t, $y: int16x8_t) -> int16x8_t { $neon }
            );

            #[inline(never)]
            pub fn scalar($a: &[i16; 32], $b: &[i16; 32]) -> [i16; 32] {
                $scalar
            }
        }
    };
}

operation! {
    /// `a * b / 2^15`, rounded. They must not both be -2^15.
    mul_q15 -> i16x32,
    x86: [_mm512_mulhrs_epi16, _mm256_mulhrs_epi16, _mm_mulhrs_epi16],
    neon: |a, b| vqrdmulhq_s16(a, b),
    scalar: |a, b| std::array::from_fn(|i| ((i32::from(a[i]) * i32::from(b[i]) + (1 << 14)) >> 15) as i16),
}

operation! {
    /// For each lane, the sum of the products of its halves.
    madd_i16 -> i32x16,
    x86: [_mm512_madd_epi16, _mm256_madd_epi16, _mm_madd_epi16],
    neon: |a, b| {
        let low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
        vreinterpretq_s16_s32(vpaddq_s32(low, vmull_high_s16(a, b)))
    },
    scalar: |a, b| {
        let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
        let sums: [i32; 16] = std::array::from_fn(|lane| product(2 * lane).wrapping_add(product(2 * lane + 1)));
        bytemuck::cast(sums)
    },
}
