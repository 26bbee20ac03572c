//! Moving data between records in memory and lanes.
//!
//! Plain loads and a transposition beat the hardware's gathers, and every level has them.

#[cfg(target_arch = "x86_64")]
use fearless_simd::Level;
use fearless_simd::{u32x4, u64x2};

use super::*;

/// Within each group of four lanes: the even lanes of `a` and `b`, and the odd ones.
#[inline(always)]
fn unzip_u32x4<S: Simd>(a: u32x16<S>, b: u32x16<S>) -> [u32x16<S>; 2] {
    let simd = a.simd;
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(level) => {
            let (a, b): (f32x16<S>, f32x16<S>) = (a.bitcast(), b.bitcast());
            let both = x86::unzip_512(level, a.into(), b.into());
            unroll!(i in 2 => f32x16::simd_from(simd, both[i]).bitcast())
        }
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(level) => {
            let (a, b) = (a.bitcast::<f32x16<S>>().split(), b.bitcast::<f32x16<S>>().split());
            let low = x86::unzip_256(level, a.0.into(), b.0.into());
            let high = x86::unzip_256(level, a.1.into(), b.1.into());
            unroll!(i in 2 => fearless_simd::f32x8::simd_from(simd, low[i]).combine(high[i]).bitcast())
        }
        _ => [
            apply_to_halves!(|a, b| apply_to_halves!(|a, b| a.unzip_low(b))),
            apply_to_halves!(|a, b| apply_to_halves!(|a, b| a.unzip_high(b))),
        ],
    }
}

/// Transposes four vectors, within each group of four lanes.
#[inline(always)]
fn transpose<S: Simd>([a, b, c, d]: [u32x16<S>; 4]) -> [u32x16<S>; 4] {
    let (first, second) = (unzip_u32x4(a, b), unzip_u32x4(c, d));
    let ([x, z], [y, w]) = (unzip_u32x4(first[0], second[0]), unzip_u32x4(first[1], second[1]));
    [x, y, z, w]
}

#[inline(always)]
pub(crate) fn join_u32x4<S: Simd>(simd: S, groups: [[u32; 4]; 4]) -> u32x16<S> {
    let [a, b, c, d] = unroll!(i in 4 => u32x4::simd_from(simd, groups[i]));
    a.combine(b).combine(c.combine(d))
}

#[inline(always)]
pub(crate) fn split_u32x4<S: Simd>(vector: u32x16<S>) -> [[u32; 4]; 4] {
    let (low, high) = vector.split();
    let ((a, b), (c, d)) = (low.split(), high.split());
    [a.into(), b.into(), c.into(), d.into()]
}

/// Transposes four vectors as 4x4 groups of four lanes: the rows of four blocks, or back.
#[inline(always)]
pub(crate) fn transpose_u32x4<S: Simd>(vectors: [u32x16<S>; 4]) -> [u32x16<S>; 4] {
    let groups = unroll!(i in 4 => split_u32x4(vectors[i]));
    unroll!(group in 4 => join_u32x4(vectors[0].simd, unroll!(i in 4 => groups[i][group])))
}

/// The four words of each lane's record.
#[inline(always)]
pub(crate) fn gather_u32x4<S: Simd>(simd: S, record: impl Fn(usize) -> [u32; 4]) -> [u32x16<S>; 4] {
    transpose(unroll!(i in 4 => join_u32x4(simd, unroll!(group in 4 => record(4 * group + i)))))
}

/// The two words of each lane's record.
#[inline(always)]
pub(crate) fn gather_u32x2<S: Simd>(simd: S, record: impl Fn(usize) -> [u32; 2]) -> [u32x16<S>; 2] {
    let [first, second] = unroll!(half in 2 => {
        let [a, b, c, d] = unroll!(group in 4 => {
            let pairs = unroll!(i in 2 => bytemuck::cast::<_, u64>(record(4 * group + 2 * half + i)));
            u64x2::simd_from(simd, pairs)
        });
        a.combine(b).combine(c.combine(d)).bitcast()
    });
    unzip_u32x4(first, second)
}

/// Writes four words to each lane's record, at its `field`th group of four.
#[inline(always)]
pub(crate) fn scatter_u32x4<S: Simd, const N: usize>(
    words: [u32x16<S>; 4],
    records: &mut [[[u32; 4]; N]; LANES],
    field: usize,
) {
    let rows = transpose(words);
    for i in 0..4 {
        let groups = split_u32x4(rows[i]);
        for group in 0..4 {
            records[4 * group + i][field] = groups[group];
        }
    }
}

/// Moves the `selected` lanes to the start. The other lanes are unspecified.
#[inline(always)]
pub(crate) fn compress<S: Simd>(words: u32x16<S>, selected: mask32x16<S>) -> u32x16<S> {
    // The library's scalar version moves bytes.
    #[inline(never)]
    fn scalar(mut words: [u32; LANES], selected: u64) -> [u32; LANES] {
        set_bits(selected).enumerate().for_each(|(to, from)| words[to] = words[from]);
        words
    }
    match words.simd.level().is_fallback() {
        true => scalar(words.into(), selected.to_bitmask()).simd_into(words.simd),
        false => words.compress(selected),
    }
}

/// Writes the `selected` lanes to the start of `to`, which has capacity for all, and counts them.
#[inline(always)]
pub(crate) fn compress_store<S: Simd>(
    words: u32x16<S>,
    selected: mask32x16<S>,
    to: &mut [u32],
) -> usize {
    compress(words, selected).store_slice(&mut to[..LANES]);
    selected.to_bitmask().count_ones() as usize
}

/// `N` words at each lane's offset in some bytes, and as many `row_stride` bytes further on. One
/// comparison checks them all.
pub(crate) struct CheckedGather<'a, const N: usize> {
    bytes: &'a [u8],
    offsets: &'a AlignedVector,
    row_stride: usize,
}

impl<'a, const N: usize> CheckedGather<'a, N> {
    /// Panics if a record reaches past the end.
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        bytes: &'a [u8],
        offsets: &'a AlignedVector,
        row_stride: usize,
    ) -> Self {
        let last = bytes[row_stride..][size_of::<[u32; N]>()..].len() as u32;
        assert!(!offsets.load::<S, u32x16<S>>(simd).simd_gt(last).any_true());
        Self { bytes, offsets, row_stride }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> [[u32; N]; 2] {
        // SAFETY: a reference is valid to read. Unless the read is volatile, the compiler picks the
        // offset out of the vector that `new` loaded, which is slower.
        let offset = unsafe { std::ptr::from_ref(&self.offsets.0[lane]).read_volatile() } as usize;
        // SAFETY: `new` checked that both records fit at each offset; its cast can only have made
        // that test stricter. Neither the bytes nor the offsets can change while they are borrowed.
        unroll!(i in 2 => unsafe {
            self.bytes.as_ptr().add(i * self.row_stride).add(offset).cast::<[u32; N]>().read_unaligned()
        })
    }
}

/// For each lane, the 16 bytes at its index times `stride`. Those past the end read as 0.
#[inline(always)]
pub(crate) fn gather_strided<S: Simd>(
    simd: S,
    bytes: &[u8],
    stride: usize,
    indices: &AlignedVector,
) -> [u32x16<S>; 4] {
    #[inline(never)]
    fn copy(bytes: &[u8], stride: usize, indices: &AlignedVector) -> [[u32; 4]; LANES] {
        indices.0.map(|index| {
            let (remainder, mut group) = (&bytes[index as usize * stride..], [0; 16]);
            match remainder.first_chunk() {
                Some(vector) => group = *vector,
                None => group[..remainder.len()].copy_from_slice(remainder),
            }
            bytemuck::cast(group)
        })
    }
    let last = (indices.load::<S, u32x16<S>>(simd).reduce_max() as usize).saturating_mul(stride);
    if last.saturating_add(16) > bytes.len() {
        let groups = copy(bytes, stride, indices);
        return gather_u32x4(
            simd,
            #[inline(always)]
            |lane| groups[lane],
        );
    }
    gather_u32x4(
        simd,
        // SAFETY: no lane starts after `last`, and 16 bytes from there lie within the slice.
        #[inline(always)]
        |lane| unsafe {
            bytes
                .as_ptr()
                .add(indices.0[lane] as usize * stride)
                .cast::<[u32; 4]>()
                .read_unaligned()
        },
    )
}

/// Rebuilds each lane from the bytes of it that `order` names, lowest first.
#[inline(always)]
pub(crate) fn swizzle_bytes<S: Simd, V: Bytes<Bytes = u8x64<S>>>(
    words: u32x16<S>,
    order: [u8; 4],
) -> V {
    let simd = words.simd;
    if simd.level().is_fallback() {
        return u32x16::simd_from(simd, swizzle_scalar_bytes(&words, order)).bitcast();
    }
    let order = u32::from_le_bytes(order);
    let group = u32x4::simd_from(simd, unroll!(lane in 4 => order + 0x0404_0404 * lane as u32));
    words.swizzle_dyn_within_blocks(u32x16::block_splat(group).to_bytes()).bitcast()
}

#[inline(never)]
fn swizzle_scalar_bytes(words: &[u32; LANES], order: [u8; 4]) -> [u32; LANES] {
    words.map(|word| (0..4).fold(0, |new, i| new | (word >> (8 * order[i]) & 0xFF) << (8 * i)))
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::kernel;

    const EVENS: i32 = 0b10_00_10_00;
    const ODDS: i32 = 0b11_01_11_01;

    kernel!(
        #[inline(always)]
        pub fn unzip_512(level: Avx512, a: __m512, b: __m512) -> [__m512; 2] {
            [_mm512_shuffle_ps::<EVENS>(a, b), _mm512_shuffle_ps::<ODDS>(a, b)]
        }
    );
    kernel!(
        #[inline(always)]
        pub fn unzip_256(level: Avx2, a: __m256, b: __m256) -> [__m256; 2] {
            [_mm256_shuffle_ps::<EVENS>(a, b), _mm256_shuffle_ps::<ODDS>(a, b)]
        }
    );
}
