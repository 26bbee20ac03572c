//! Reads a tile, with its pending clear and deferred primitives applied.

use std::sync::RwLockReadGuard;

use fearless_simd::Fallback;

use super::blocks::*;
use super::tile_state::{SampleLayout, TileDescriptor, TileState, get_extra_samples};
use super::{SAMPLE_COUNT, TILE_SIZE};
use crate::backend::simd::*;

/// A tile that is locked for reading.
pub(crate) struct TileRef<'a> {
    pub(super) state: RwLockReadGuard<'a, TileState>,
    pub(super) vectors: &'a [AlignedVector],
    pub(super) descriptor: TileDescriptor,
}

impl TileRef<'_> {
    /// Whether it may have changed since it was last presented.
    pub fn is_modified(&self) -> bool {
        self.state.is_modified
    }

    /// The samples of one pixel of a multisample tile.
    pub(super) fn get_samples(&self, position: usize, lane: usize) -> [u32; SAMPLE_COUNT] {
        if self.state.valid_strips >> (position / 4) & 1 == 0 {
            return [self.state.clear_word; _];
        }
        self.state
            .get_sample_indices(self.descriptor.layout, position)
            .map(|index| self.descriptor.load_words(Fallback::new(), self.vectors, index)[lane])
    }

    /// One word for each pixel of a block: the mean of its color samples, or its first depth or
    /// stencil sample.
    #[inline(always)]
    pub fn resolve_block<S: Simd>(&self, simd: S, position: usize) -> u32x16<S> {
        let words = self.resolve_samples(simd, position);
        if self.state.deferred.is_empty() {
            return words;
        }
        out_of_line(
            simd,
            #[inline(always)]
            || self.state.apply_deferred(self.descriptor, position, words),
        )
    }

    /// `resolve_block` of each block of a strip.
    #[inline(always)]
    pub(super) fn resolve_strip<S: Simd>(&self, simd: S, strip: usize) -> [u32x16<S>; 4] {
        let TileDescriptor { layout, is_bytes, .. } = self.descriptor;
        let is_valid = self.state.valid_strips >> strip & 1 != 0;
        if layout == SampleLayout::Single && !is_bytes && self.state.deferred.is_empty() {
            if !is_valid {
                return [u32x16::splat(simd, self.state.clear_word); 4];
            }
            let blocks = &self.vectors.as_chunks::<4>().0[strip];
            return unroll!(x in 4 => blocks[x].load(simd));
        }
        unroll!(x in 4 => self.resolve_block(simd, 4 * strip + x))
    }

    /// The words of a single-sampled tile at `pixels`, which are relative to it. Only `lanes` are valid.
    #[inline(always)]
    pub(super) fn gather_words<S: Simd>(
        &self,
        simd: S,
        pixels @ [x, y]: [i32x16<S>; 2],
        lanes: u64,
    ) -> u32x16<S> {
        let TileState { valid_strips, clear_word, ref deferred, .. } = *self.state;
        let mut words = u32x16::splat(simd, clear_word);
        if valid_strips != 0 {
            let positions = (y >> 2) * BLOCKS_PER_ROW as i32 + (x >> 2);
            let indices = (positions << 4 | (y & 3) << 2 | x & 3).cast_unsigned().to_array();
            let memory: &[u32] = bytemuck::cast_slice(&self.vectors[..BLOCKS_PER_TILE]);
            words = u32x16::from_fn(
                simd,
                #[inline(always)]
                |lane| {
                    let index = indices[lane] as usize % (TILE_SIZE * TILE_SIZE);
                    let is_valid = valid_strips >> (index / (4 * LANES)) & 1 != 0;
                    *std::hint::select_unpredictable(
                        is_valid,
                        &memory[index],
                        &self.state.clear_word,
                    )
                },
            );
        }
        deferred.apply(self.descriptor.depth_format, self.descriptor.origin, pixels, lanes, words)
    }

    #[inline(always)]
    fn resolve_samples<S: Simd>(&self, simd: S, position: usize) -> u32x16<S> {
        const EVEN_BYTES: u32 = 0x00FF_00FF;
        if self.state.valid_strips >> (position / 4) & 1 == 0 {
            return u32x16::splat(simd, self.state.clear_word);
        }
        let first: u32x16<S> = self.descriptor.load_words(
            simd,
            self.vectors,
            position * self.descriptor.layout.block_stride(),
        );
        if !self.state.is_expanded(position) {
            return first;
        }
        let mut sums = unroll!(i in 2 => (first >> (8 * i as u32) & EVEN_BYTES) + 0x0002_0002);
        for sample in &self.vectors[get_extra_samples(position)] {
            let sample: u32x16<S> = sample.load(simd);
            sums = unroll!(i in 2 => sums[i] + (sample >> (8 * i as u32) & EVEN_BYTES));
        }
        sums[0] >> 2 & EVEN_BYTES | sums[1] << 6 & !EVEN_BYTES
    }
}
