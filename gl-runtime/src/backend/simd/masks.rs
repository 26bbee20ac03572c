//! Conversions between vector masks and bits, in fewer instructions than `fearless_simd` compiles to.

#[cfg(target_arch = "x86_64")]
use fearless_simd::Level;

use super::*;

/// The sign bit of each lane, with the first vector's in the lowest 16 bits.
#[inline(always)]
pub(crate) fn pack_sign_bits<S: Simd>(vectors: [i32x16<S>; 4]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx2(level) = vectors[0].simd.level() {
        let [low, high] = unroll!(i in 2 => {
            let ((a, b), (c, d)) = (vectors[2 * i].split(), vectors[2 * i + 1].split());
            u64::from(x86::pack_sign_bits(level, a.into(), b.into(), c.into(), d.into()))
        });
        return low | high << 32;
    }
    let [a, b, c, d] = unroll!(i in 4 => vectors[i].simd_lt(0).to_bitmask() << (LANES * i));
    a | b | c | d
}

/// The sign bit of each lane.
#[inline(always)]
pub(crate) fn get_sign_bits<S: Simd>(vector: i32x16<S>) -> u16 {
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx2(level) = vector.simd.level() {
        let (low, high) = vector.split();
        return x86::get_sign_bits(level, low.into(), high.into());
    }
    vector.simd_lt(0).to_bitmask() as u16
}

/// Lane `n` has bit `first + n` of `bits` as its sign. `first` is 0 or 16.
#[inline(always)]
pub(crate) fn spread_to_signs<S: Simd>(simd: S, bits: u32, first: usize) -> i32x16<S> {
    if !has_variable_shift(simd) {
        return mask32x16::from_bitmask(simd, u64::from(bits >> first)).to_vector();
    }
    i32x16::splat(simd, bits as i32) << ((31 - first as i32) - get_lane_indices(simd))
}

#[inline(always)]
fn has_variable_shift<S: Simd>(simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    return matches!(simd.level(), Level::Avx2(_) | Level::Avx512(_));
    #[cfg(not(target_arch = "x86_64"))]
    return !simd.level().is_fallback();
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn get_sign_bits(level: Avx2, a: __m256i, b: __m256i) -> u16 {
            let words = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(a, b));
            // Each 128-bit half gives its 8 bits twice.
            (_mm256_movemask_epi8(_mm256_packs_epi16(words, words)) >> 8) as u16
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn pack_sign_bits(level: Avx2, a: __m256i, b: __m256i, c: __m256i, d: __m256i) -> u32 {
            let bytes = _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
            // Packing works within each 128-bit half.
            let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
            _mm256_movemask_epi8(_mm256_permutevar8x32_epi32(bytes, order)) as u32
        }
    );
}
