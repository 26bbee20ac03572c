//! Run-time choice of an instruction set, and the operations that `fearless_simd` lacks.
//!
//! Every kernel works on 16 lanes, whatever the width of the registers, and uses only operations
//! whose result is the same on every processor: no fused multiply-add, no estimated reciprocal.

pub(crate) mod dispatch;
mod level;
mod masks;
mod math;
mod products;
mod shuffle;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};
pub(crate) use dispatch::dispatch;
pub(crate) use fearless_simd::prelude::*;
pub(crate) use fearless_simd::{f32x16, i16x32, i32x16, mask32x16, u8x64, u32x16};
pub use level::SimdLevel;
pub(crate) use level::SimdToken;
pub(crate) use masks::*;
pub(crate) use math::*;
pub(crate) use products::*;
pub(crate) use shuffle::*;

pub(crate) const LANES: usize = 16;

/// A vector in memory, of any element type.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct AlignedVector(pub [u32; LANES]);

impl AlignedVector {
    #[inline(always)]
    pub fn load<S: Simd, V: Bytes<Bytes = u8x64<S>>>(&self, simd: S) -> V {
        u32x16::simd_from(simd, self.0).bitcast()
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, vector: impl Bytes<Bytes = u8x64<S>>) {
        self.0 = vector.bitcast::<u32x16<S>>().into();
    }

    #[inline(always)]
    pub fn float(&self, lane: usize) -> f32 {
        f32::from_bits(self.0[lane])
    }
}

#[inline(always)]
pub(crate) fn get_lane_indices<S: Simd>(simd: S) -> i32x16<S> {
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].simd_into(simd)
}

/// One word in every lane, as a vector of any type.
#[inline(always)]
pub(crate) fn splat_u32<S: Simd, V: Bytes<Bytes = u8x64<S>>>(simd: S, word: u32) -> V {
    u32x16::splat(simd, word).bitcast()
}

/// The first bytes of a slice, and zeros if it is short.
#[inline(always)]
pub(crate) fn load_padded<S: Simd>(simd: S, bytes: &[u8]) -> u8x64<S> {
    #[cold]
    fn pad(bytes: &[u8]) -> [u8; 4 * LANES] {
        let mut padded = [0; 4 * LANES];
        padded[..bytes.len()].copy_from_slice(bytes);
        padded
    }
    match bytes.first_chunk() {
        Some(vector) => u8x64::load_array_ref(simd, vector),
        None => u8x64::simd_from(simd, pad(bytes)),
    }
}

/// Prefetches `items[index]`, which may be out of bounds. Misses that are requested together
/// overlap.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused))]
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and no address makes it fault.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
}

/// Compiles `kernel` once, however many kernels call it.
#[inline(never)]
pub(crate) fn out_of_line<S: Simd, R>(simd: S, kernel: impl FnOnce() -> R) -> R {
    simd.vectorize(kernel)
}

/// `array::from_fn` for vectors: a closure might not be inlined, and would lose the level's
/// instructions.
macro_rules! unroll {
    ($i:ident in 2 => $value:expr) => { unroll!($i in [0, 1] => $value) };
    ($i:ident in 3 => $value:expr) => { unroll!($i in [0, 1, 2] => $value) };
    ($i:ident in 4 => $value:expr) => { unroll!($i in [0, 1, 2, 3] => $value) };
    ($i:ident in LANES => $value:expr) => {
        unroll!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => $value)
    };
    ($i:ident in [$($index:literal),*] => $value:expr) => {
        [$({
            let $i: usize = $index;
            $value
        }),*]
    };
}
pub(crate) use unroll;

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        position
    })
}
