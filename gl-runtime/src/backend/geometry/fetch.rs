//! Reads one attribute of 16 vertices, whatever its type and stride (section 2.8).

use super::attribute::VertexAttrib;
use super::input::{Array, Source, Vertices};
use crate::backend::simd::*;
use crate::enums::Scalar;

/// An array of more bytes than this is unlikely to be in cache.
const MIN_PREFETCH_BYTES: usize = 1 << 20;
/// The number of groups that are fetched within the latency of memory.
const PREFETCH_DISTANCE: usize = 6;

/// Four components, of 16 vertices.
pub(super) type Vectors = [AlignedVector; 4];

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, vectors: &Vectors) -> [f32x16<S>; 4] {
    unroll!(i in 4 => vectors[i].load(simd))
}

#[inline(always)]
pub(super) fn store<S: Simd>(floats: [f32x16<S>; 4], vectors: &mut Vectors) {
    unroll!(i in 4 => vectors[i].store(floats[i]));
}

#[inline(always)]
pub(super) fn xyz<T: Copy>([x, y, z, _]: [T; 4]) -> [T; 3] {
    [x, y, z]
}

/// Prefetches one of the `next_groups`. For an interleaved array, that covers all attributes.
#[inline(always)]
pub(super) fn prefetch_vertices(array: &Array, next_groups: &[AlignedVector]) {
    if array.bytes.len() > MIN_PREFETCH_BYTES
        && let Some(vertices) = next_groups.get(PREFETCH_DISTANCE)
    {
        vertices.0.iter().for_each(|&vertex| prefetch(array.bytes, vertex as usize * array.stride));
    }
}

/// Fetches `attrib` of the vertices at `indices`, with the same result as `Array::get`.
#[inline(never)]
pub(super) fn fetch_attribute(
    simd_token: SimdToken,
    vertices: &Vertices,
    attrib: VertexAttrib,
    indices: &AlignedVector,
    output: &mut Vectors,
) {
    dispatch!(simd_token, simd => store(match &vertices.get(attrib) {
        Source::Constant(value) => unroll!(i in 4 => f32x16::splat(simd, value[i])),
        Source::Array(array) => read_array(simd, array, indices),
    }, output));
}

#[inline(always)]
fn read_array<S: Simd>(simd: S, array: &Array, indices: &AlignedVector) -> [f32x16<S>; 4] {
    if array.scalar == Scalar::F64 {
        let mut elements = [[0; 4]; LANES];
        narrow_doubles(array, indices, &mut elements);
        let words = gather_u32x4(
            simd,
            #[inline(always)]
            |lane| elements[lane],
        );
        return unroll!(i in 4 => words[i].bitcast());
    }
    let words = match get_consecutive_bytes(simd, array, indices) {
        Some(bytes) => gather_u32x4(
            simd,
            // SAFETY: `bytes` has 16 bytes from the start of the element of each lane.
            #[inline(always)]
            |lane| unsafe {
                bytes.as_ptr().add(lane * array.stride).cast::<[u32; 4]>().read_unaligned()
            },
        ),
        None => gather_strided(simd, array.bytes, array.stride, indices),
    };
    let floats = match array.scalar {
        Scalar::F32 => unroll!(i in 4 => words[i].bitcast()),
        Scalar::F16 => unroll!(i in 4 => convert_halves(words[i / 2] >> (16 * (i as u32 % 2)))),
        scalar => convert_integers(words, scalar, array.normalized),
    };
    unroll!(i in 4 => if i < array.size.into() { floats[i] } else { f32x16::splat(simd, f32::from(i == 3)) })
}

/// If `indices` are consecutive, returns the bytes from the first element to 16 past the start of
/// the last. They can then be read with no index loads.
#[inline(always)]
fn get_consecutive_bytes<'a, S: Simd>(
    simd: S,
    array: &Array<'a>,
    indices: &AlignedVector,
) -> Option<&'a [u8]> {
    if !is_consecutive(simd, indices) {
        return None;
    }
    let length = array.stride.checked_mul(LANES - 1)?.checked_add(size_of::<[u32; 4]>())?;
    array.bytes.get((indices.0[0] as usize).checked_mul(array.stride)?..)?.get(..length)
}

#[inline(always)]
pub(super) fn is_consecutive<S: Simd>(simd: S, indices: &AlignedVector) -> bool {
    (indices.load::<S, i32x16<S>>(simd) - indices.0[0] as i32)
        .simd_eq(get_lane_indices(simd))
        .all_true()
}

#[inline(never)]
fn narrow_doubles(array: &Array, indices: &AlignedVector, output: &mut [[u32; 4]; LANES]) {
    for (element, index) in output.iter_mut().zip(indices.0) {
        *element = array.get(index as usize).map(f32::to_bits);
    }
}

/// Converts the half-precision float in the low 16 bits of each lane.
#[inline(always)]
fn convert_halves<S: Simd>(words: u32x16<S>) -> f32x16<S> {
    let magnitude = (words & 0x7FFF) << 13;
    // The product corrects the exponent's bias, and normalizes a subnormal half.
    let finite: u32x16<S> =
        (magnitude.bitcast::<f32x16<S>>() * f32::from_bits(239 << 23)).bitcast();
    let is_finite = magnitude.simd_lt(0x7C00 << 13);
    (is_finite.select(finite, magnitude | 0x7F80_0000) | (words & 0x8000) << 16).bitcast()
}

#[inline(always)]
fn convert_integers<S: Simd>(
    words: [u32x16<S>; 4],
    scalar: Scalar,
    normalized: bool,
) -> [f32x16<S>; 4] {
    let (size, signed) = (scalar.size(), matches!(scalar, Scalar::I8 | Scalar::I16 | Scalar::I32));
    // Each component moves to the most significant bits of its word.
    let aligned = match size {
        1 => unroll!(i in 4 => words[0] << (24 - 8 * i as u32)),
        2 => unroll!(i in 4 => words[i / 2] << (16 - 16 * (i as u32 % 2))),
        _ => words,
    };
    let shift = u32::BITS - 8 * size as u32;
    let values: [f32x16<S>; 4] = match signed || size < 4 {
        true => {
            unroll!(i in 4 => if signed { aligned[i].cast_signed() >> shift } else { (aligned[i] >> shift).cast_signed() }.to_float())
        }
        false => unroll!(i in 4 => aligned[i].to_float()),
    };
    let range = (u32::MAX >> shift) as f32;
    match (normalized, signed) {
        (false, _) => values,
        (true, true) => unroll!(i in 4 => (values[i] * 2.0 + 1.0) / range),
        (true, false) => unroll!(i in 4 => values[i] / range),
    }
}
