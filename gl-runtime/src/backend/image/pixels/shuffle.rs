//! One table-driven kernel that reorders, drops, repeats and adds the elements of pixels.

use std::array::from_fn;

use bytemuck::{cast, pod_read_unaligned};

use super::{RowPairs, Swizzle};
use crate::backend::simd::*;

/// The bytes that every instruction set can rearrange at will.
const BLOCK: usize = 16;
const VECTOR: usize = 4 * BLOCK;
/// From this many bytes on, a call of `memcpy` pays for itself.
const LONG_ROW: usize = 1024;

/// The bytes of its masks run from the lowest up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shuffle {
    /// For each byte of a block, the byte that it comes from.
    table: u128,
    /// The bytes that come from the table.
    taken: u128,
    /// The constant elements.
    fill: u128,
    /// The bytes of as many whole pixels as fit a block, before and after.
    steps: [usize; 2],
    is_identity: bool,
}

impl Shuffle {
    pub const IDENTITY: Self = Self {
        table: 0x0F0E_0D0C_0B0A_0908_0706_0504_0302_0100,
        taken: u128::MAX,
        fill: 0,
        steps: [BLOCK; 2],
        is_identity: true,
    };

    /// `counts` are the elements of a pixel before and after, and `one` the bytes of an element
    /// that is 1.
    #[inline]
    pub fn new<const SIZE: usize>(swizzle: Swizzle, counts: [usize; 2], one: [u8; SIZE]) -> Self {
        if counts[0] == counts[1]
            && (0..counts[1]).all(|index| usize::from(swizzle.0[index]) == index)
        {
            return Self::IDENTITY;
        }
        let [from, to] = counts.map(|count| count * SIZE);
        let (mut table, mut taken, mut fill) = (0, 0, 0);
        for byte in 0..to {
            match swizzle.0[byte / SIZE] {
                Swizzle::ZERO => {}
                Swizzle::ONE => fill |= u128::from(one[byte % SIZE]) << (8 * byte),
                input => {
                    table |= ((usize::from(input) * SIZE + byte % SIZE) as u128) << (8 * byte);
                    taken |= 0xFF << (8 * byte);
                }
            }
        }
        let mut steps = [from, to];
        while 2 * steps[0].max(steps[1]) <= BLOCK {
            let offsets = taken & u128::from_le_bytes([steps[0] as u8; BLOCK]);
            table |= (table + offsets) << (8 * steps[1]);
            taken |= taken << (8 * steps[1]);
            fill |= fill << (8 * steps[1]);
            steps = steps.map(|step| 2 * step);
        }
        Self { table, taken, fill, steps, is_identity: false }
    }

    pub fn is_identity(&self) -> bool {
        self.is_identity
    }

    #[inline]
    pub fn run(&self, simd_token: SimdToken, rows: RowPairs) {
        if self.is_identity && !(VECTOR..LONG_ROW).contains(&rows.length) {
            return rows.for_each(|from, to| to.copy_from_slice(&from[..to.len()]));
        }
        dispatch!(simd_token, simd => {
            let masks = unroll!(mask in 3 => {
                let block = [self.table, self.taken, self.fill][mask].to_le_bytes();
                join_u32x4(simd, [cast(block); 4]).to_bytes()
            });
            // The `min` lets the compiler drop the bounds checks.
            let steps = unroll!(side in 2 => self.steps[side].min(BLOCK));
            match steps == [BLOCK; 2] && rows.length >= VECTOR {
                true => rows.for_each(#[inline(always)] |from, to| reorder(masks, from, to)),
                false => rows.for_each(#[inline(always)] |from, to| resize(masks, steps, from, to)),
            }
        })
    }
}

/// For pixels that keep their size, in a row of a vector or more. The last vector overlaps.
#[inline(always)]
fn reorder<S: Simd>(masks: [u8x64<S>; 3], from: &[u8], to: &mut [u8]) {
    let from = &from[..to.len()];
    let (whole, rest) = to.as_chunks_mut();
    for (input, output) in from.as_chunks().0.iter().zip(whole) {
        rearrange(masks, [BLOCK; 2], input, output);
    }
    if let (1.., Some(input), Some(output)) = (rest.len(), from.last_chunk(), to.last_chunk_mut()) {
        rearrange(masks, [BLOCK; 2], input, output);
    }
}

#[inline(always)]
fn resize<S: Simd>(
    masks: [u8x64<S>; 3],
    steps @ [from_step, to_step]: [usize; 2],
    mut from: &[u8],
    mut to: &mut [u8],
) {
    while let (Some(input), Some(output)) = (from.first_chunk(), to.first_chunk_mut()) {
        rearrange(masks, steps, input, output);
        (from, to) = (&from[4 * from_step..], &mut to[4 * to_step..]);
    }
    if to.is_empty() {
        return;
    }
    // What is left goes in chunks whose results, with their overhang, fit a buffer.
    let chunk_size = (VECTOR / (4 * to_step)) * 4 * to_step;
    for to in to.chunks_mut(chunk_size) {
        let mut output = [0; 2 * VECTOR];
        for start in (0..to.len()).step_by(4 * to_step) {
            let (input, rest) = (load_padded(masks[0].simd, from), &mut output[start..]);
            rearrange(
                masks,
                steps,
                &input.into(),
                rest.first_chunk_mut().expect("there is an overhang"),
            );
            from = from.get(4 * from_step..).unwrap_or_default();
        }
        to.copy_from_slice(&output[..to.len()]);
    }
}

#[inline(always)]
fn rearrange<S: Simd>(
    [table, taken, fill]: [u8x64<S>; 3],
    [from_step, to_step]: [usize; 2],
    input: &[u8; VECTOR],
    output: &mut [u8; VECTOR],
) {
    let (simd, bytes) = (table.simd, load(table.simd, input, from_step));
    let swizzled = match simd.level().is_fallback() {
        true => u8x64::simd_from(simd, swizzle_scalar(&bytes, &table)),
        false => bytes.swizzle_dyn_within_blocks(table),
    };
    store(swizzled & taken | fill, output, to_step);
}

/// Four blocks that start `step` bytes apart.
#[inline(always)]
fn load<S: Simd>(simd: S, input: &[u8; VECTOR], step: usize) -> u8x64<S> {
    if step == BLOCK {
        return u8x64::simd_from(simd, *input);
    }
    join_u32x4(simd, unroll!(block in 4 => pod_read_unaligned(&input[block * step..][..BLOCK])))
        .bitcast()
}

/// Each block overwrites the unused end of the one before.
#[inline(always)]
fn store<S: Simd>(bytes: u8x64<S>, output: &mut [u8; VECTOR], step: usize) {
    if step == BLOCK {
        return *output = bytes.into();
    }
    let blocks: [[u8; BLOCK]; 4] = cast(split_u32x4(bytes.bitcast()));
    for (index, block) in blocks.iter().enumerate() {
        output[index * step..][..BLOCK].copy_from_slice(block);
    }
}

#[inline(never)]
fn swizzle_scalar(bytes: &[u8; VECTOR], table: &[u8; VECTOR]) -> [u8; VECTOR] {
    from_fn(|index| bytes[index / BLOCK * BLOCK + usize::from(table[index]) % BLOCK])
}
