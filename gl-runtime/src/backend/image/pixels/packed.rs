//! Pixels whose elements are bit fields of one integer.

use std::array::from_fn;

use super::RowPairs;
use super::numbers::{map, round, saturate};
use crate::backend::simd::*;

/// The fractional bits of the factors that scale fields to bytes and back.
const FRACTIONAL_BITS: u32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Packing {
    shifts: [u8; 4],
    /// The last is 0 if there are three fields.
    widths: [u8; 4],
}

impl Packing {
    /// The first field is in the lowest bits.
    pub fn ascending(widths: [u8; 4]) -> Self {
        Self { shifts: from_fn(|field| widths[..field].iter().sum()), widths }
    }

    /// The first field is in the highest bits.
    pub fn descending(widths: [u8; 4]) -> Self {
        Self { shifts: from_fn(|field| widths[field + 1..].iter().sum()), widths }
    }

    pub fn fields(self) -> usize {
        if self.widths[3] == 0 { 3 } else { 4 }
    }

    pub fn size(self) -> usize {
        usize::from(self.widths.iter().sum::<u8>() / 8)
    }

    fn masks(self) -> [u32; 4] {
        self.widths.map(|width| (1 << width) - 1)
    }

    /// Scales each field to a byte.
    pub fn to_bytes(self, simd_token: SimdToken, rows: RowPairs) {
        if self.size() == size_of::<u16>() {
            return dispatch!(simd_token, simd => self.shorts_to_bytes(simd, rows));
        }
        let (shifts, masks) = (self.shifts, self.masks());
        let factors = masks.map(|mask| (255 << FRACTIONAL_BITS) / mask.max(1));
        dispatch!(simd_token, _simd => rows.for_each(#[inline(always)] |from, to| {
            self.read(from, to.as_chunks_mut().0, #[inline(always)] |word| {
                let mut bytes = 0;
                for field in 0..4 {
                    let value = word >> shifts[field] & masks[field];
                    bytes |= (value * factors[field] + (1 << (FRACTIONAL_BITS - 1))) >> FRACTIONAL_BITS << (8 * field);
                }
                bytes.to_le_bytes()
            })
        }))
    }

    /// The usual packings fit 16-bit arithmetic, which has twice the lanes.
    #[inline(always)]
    fn shorts_to_bytes<S: Simd>(self, simd: S, rows: RowPairs) {
        // Each field moves to the top of nine bits, where its factor is precise enough.
        let [raise, masks, factors] = unroll!(i in 3 => unroll!(field in 4 => {
            let (shift, width) = (self.shifts[field], self.widths[field].max(1));
            let mask = self.masks()[field];
            let factor = ((255 << (6 + width)) + mask / 2) / mask.max(1);
            let raise = 1 << 16 >> (shift + width);
            i16x32::splat(simd, [raise, mask << (9 - width), factor][i] as i16)
        }));
        rows.for_each(
            #[inline(always)]
            |from, to| {
                for (index, to) in to.chunks_mut(8 * LANES).enumerate() {
                    let shorts =
                        load_padded(simd, &from[4 * LANES * index..]).bitcast::<i16x32<S>>();
                    let [r, g, b, a] =
                        unroll!(i in 4 => mul_q15((shorts * raise[i]) >> 7 & masks[i], factors[i]));
                    let (low, high) = (r | g << 8).interleave(b | a << 8);
                    let vectors: [[u8; 4 * LANES]; 2] =
                        [low.to_bytes().into(), high.to_bytes().into()];
                    match to.as_chunks_mut().0.first_chunk_mut() {
                        Some(whole) => *whole = vectors,
                        // The copy keeps the usual case in registers.
                        None => to.copy_from_slice(&{ vectors }.as_flattened()[..to.len()]),
                    }
                }
            },
        );
    }

    /// Scales each byte to its field.
    pub fn pack_bytes(self, simd_token: SimdToken, rows: RowPairs) {
        let shifts = self.shifts;
        let factors = self.masks().map(|mask| (mask << FRACTIONAL_BITS) / 255);
        dispatch!(simd_token, _simd => rows.for_each(#[inline(always)] |from, to| {
            self.write(from.as_chunks().0, to, #[inline(always)] |bytes| {
                let mut word = 0;
                for field in 0..4 {
                    let byte = u32::from_le_bytes(bytes) >> (8 * field) & 0xFF;
                    word |= (byte * factors[field] + (1 << (FRACTIONAL_BITS - 1))) >> FRACTIONAL_BITS << shifts[field];
                }
                word
            })
        }))
    }

    pub fn to_floats(self, from: &[u8], to: &mut [[f32; 4]]) {
        let (shifts, masks) = (self.shifts, self.masks());
        let scales = masks.map(|mask| mask.max(1) as f32);
        self.read(from, to, |word| {
            from_fn(|field| (word >> shifts[field] & masks[field]) as f32 / scales[field])
        });
    }

    pub fn pack_floats(self, from: &[[f32; 4]], to: &mut [u8]) {
        let (shifts, scales) = (self.shifts, self.masks().map(|mask| mask as f32));
        self.write(from, to, |floats| {
            (0..4)
                .map(|field| round(saturate(floats[field]) * scales[field]) << shifts[field])
                .sum()
        });
    }

    #[inline(always)]
    fn read<T>(self, from: &[u8], to: &mut [T], unpack: impl Fn(u32) -> T) {
        match self.size() {
            1 => map(from, to, |&word| unpack(word.into())),
            2 => map(from.as_chunks().0, to, |&word| unpack(u16::from_ne_bytes(word).into())),
            _ => map(from.as_chunks().0, to, |&word| unpack(u32::from_ne_bytes(word))),
        }
    }

    #[inline(always)]
    fn write<T: Copy>(self, from: &[T], to: &mut [u8], pack: impl Fn(T) -> u32) {
        match self.size() {
            1 => map(from, to, |&pixel| pack(pixel) as u8),
            2 => map(from, to.as_chunks_mut().0, |&pixel| (pack(pixel) as u16).to_ne_bytes()),
            _ => map(from, to.as_chunks_mut().0, |&pixel| pack(pixel).to_ne_bytes()),
        }
    }
}
