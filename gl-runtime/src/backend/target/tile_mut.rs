//! Writes and clears a tile.

use std::sync::RwLockWriteGuard;

use fearless_simd::Fallback;

use super::blocks::*;
use super::tile_state::{SampleLayout, TileDescriptor, TileState, get_extra_samples};
use super::{DeferredPrimitives, Rect, SAMPLE_COUNT, STENCIL_SHIFT};
use crate::backend::simd::*;

/// A tile that is locked for writing.
pub(crate) struct TileMut<'a> {
    pub(super) state: RwLockWriteGuard<'a, TileState>,
    pub(super) vectors: &'a mut [AlignedVector],
    pub(super) descriptor: TileDescriptor,
    /// The part of the tile that is inside the image, relative to the tile.
    pub(super) bounds: Rect,
}

impl TileMut<'_> {
    pub fn mark_presented(&mut self) {
        self.state.is_modified = false;
    }

    pub fn deferred(&mut self) -> &mut DeferredPrimitives {
        self.state.is_modified = true;
        &mut self.state.deferred
    }

    /// Rasterizes the deferred primitives into memory.
    pub fn resolve_deferred(&mut self, simd_token: SimdToken) {
        if !self.state.deferred.is_empty() {
            dispatch!(simd_token, simd => {
                self.resolve_clear(StripMask::MAX, 0);
                for (position, block) in self.vectors.iter_mut().enumerate() {
                    block.store(self.state.apply_deferred(self.descriptor, position, block.load(simd)));
                }
            });
            self.state.deferred.clear();
        }
    }

    /// Starts loading every sample of a block of a multisampled depth tile.
    #[inline(always)]
    pub fn prefetch_samples(&self, position: usize) {
        unroll!(sample in 4 => prefetch(self.vectors, position * SAMPLE_COUNT + sample));
    }

    /// Starts loading the first sample of a color block.
    #[inline(always)]
    pub fn prefetch_block(&self, position: usize) {
        prefetch(self.vectors, position);
    }

    /// Starts loading the same block of the next tile of a single-sampled image.
    #[inline(always)]
    pub fn prefetch_next_tile(&self, position: usize) {
        prefetch(self.vectors, self.vectors.len() + position);
    }

    pub fn has_pending_clear(&self) -> bool {
        self.state.valid_strips != StripMask::MAX
    }

    /// Makes the memory of `strips` valid before it is accessed. The pending clear is skipped in
    /// the `replaced` ones, whose every sample the caller will overwrite.
    #[inline(always)]
    pub fn resolve_clear(&mut self, strips: StripMask, replaced: StripMask) {
        let pending = strips & !self.state.valid_strips & !replaced;
        self.state.valid_strips |= strips;
        self.state.is_modified = true;
        let TileDescriptor { layout, is_bytes, .. } = self.descriptor;
        let (word, stride) = (self.state.clear_word, layout.block_stride());
        for strip in set_bits(pending) {
            if is_bytes {
                let bytes = AlignedVector([(word >> STENCIL_SHIFT) * 0x0101_0101; _]);
                self.vectors[stride * strip..][..stride].fill(bytes);
                continue;
            }
            for vectors in self.vectors[4 * stride * strip..][..4 * stride].as_chunks_mut().0 {
                *vectors = [AlignedVector([word; _]); 4];
            }
        }
    }

    /// The values of a stencil tile: 16 bytes for each sample of each block.
    #[inline(always)]
    pub fn stencil_bytes(&mut self) -> &mut [AlignedVector] {
        self.vectors
    }

    /// The samples of each block of a depth tile that has `SAMPLES` of them, or the
    /// first sample of each block of a color tile if `SAMPLES` is 1.
    #[inline(always)]
    pub fn blocks<const SAMPLES: usize>(
        &mut self,
    ) -> &mut [[AlignedVector; SAMPLES]; BLOCKS_PER_TILE] {
        self.vectors.as_chunks_mut().0.first_chunk_mut().expect("the tile has `SAMPLES` samples")
    }

    /// Whether the samples of a multisampled color block may differ.
    #[inline(always)]
    pub fn is_expanded(&self, position: usize) -> bool {
        self.state.is_expanded(position)
    }

    /// Makes the first sample of a multisampled color block stand for all of them.
    #[inline(always)]
    pub fn compress_block(&mut self, position: usize) {
        self.state.expanded_blocks[position / 64] &= !(1 << (position % 64));
    }

    /// Gives each sample of a multisampled color block its own storage.
    #[inline(always)]
    pub fn expand_block(&mut self, position: usize) -> [&mut AlignedVector; SAMPLE_COUNT] {
        let was_expanded = self.is_expanded(position);
        self.state.expanded_blocks[position / 64] |= 1 << (position % 64);
        let (firsts, extras) = self.vectors.split_at_mut(get_extra_samples(position).start);
        let (first, extras) = (&mut firsts[position], &mut extras[..SAMPLE_COUNT - 1]);
        if !was_expanded {
            extras.fill(*first);
        }
        let [second, third, fourth] = extras else { unreachable!() };
        [first, second, third, fourth]
    }

    /// Sets the samples of one pixel of a multisample tile.
    pub(super) fn set_samples(&mut self, position: usize, lane: usize, words: [u32; SAMPLE_COUNT]) {
        self.resolve_clear(1 << (position / 4), 0);
        if self.descriptor.layout == SampleLayout::Compressed && words != [words[0]; _] {
            self.expand_block(position);
        }
        for (index, word) in
            self.state.get_sample_indices(self.descriptor.layout, position).into_iter().zip(words)
        {
            let mut words = self.descriptor.load_words(Fallback::new(), self.vectors, index);
            words[lane] = word;
            self.descriptor.store_words(self.vectors, index, words);
        }
    }

    /// Sets every sample in `area`, which is relative to the tile.
    pub fn clear(&mut self, simd_token: SimdToken, area: Rect, word: u32) {
        if area.intersect(self.bounds) == self.bounds {
            self.state.reset(0, word);
        } else if self.state.valid_strips != 0
            || self.state.clear_word != word
            || !self.state.deferred.is_empty()
        {
            self.write_area(simd_token, area, u32::MAX, &[AlignedVector([word; _]); 1]);
        }
    }

    /// Replaces the `mask` bits of every sample in `area`, which is relative to the tile. `blocks`
    /// has the words of every block of the tile, or of one that stands for them all.
    pub(super) fn write_area<const N: usize>(
        &mut self,
        simd_token: SimdToken,
        area: Rect,
        mask: u32,
        blocks: &[AlignedVector; N],
    ) {
        let (area, bounds) = (area.intersect(self.bounds), self.bounds);
        if area == bounds
            && mask == u32::MAX
            && self.descriptor.layout != SampleLayout::Interleaved
            && !self.descriptor.is_bytes
        {
            self.state.reset(StripMask::MAX, 0);
            let vectors = self.vectors[..BLOCKS_PER_TILE].as_chunks_mut().0;
            return vectors.iter_mut().for_each(|vectors| *vectors = *blocks);
        }
        self.resolve_deferred(simd_token);
        let ([columns, rows], stride) =
            (area.get_cell_ranges([BLOCK_SIZE; 2]), self.descriptor.layout.block_stride());
        dispatch!(simd_token, simd => for row in rows {
            for position in columns.clone().map(|x| row * BLOCKS_PER_ROW + x) {
                self.resolve_clear(1 << (position / 4), 0);
                let [x, y] = unroll!(i in 2 => get_lane_offsets(simd)[i] + get_block_offset(position)[i]);
                let outside = (x - area.left) | (area.right - 1 - x) | (y - area.bottom) | (area.top - 1 - y);
                let mask = !(outside >> 31).cast_unsigned() & mask;
                let words: u32x16<_> = blocks[position % N].load(simd);
                let extras = if self.is_expanded(position) { get_extra_samples(position) } else { 0..0 };
                for index in (position * stride..(position + 1) * stride).chain(extras) {
                    let old = self.descriptor.load_words(simd, self.vectors, index);
                    self.descriptor.store_words(self.vectors, index, old ^ (old ^ words) & mask);
                }
            }
        });
    }
}
