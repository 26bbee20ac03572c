//! How a tile's memory is interpreted: its sample layout, pending clear and deferred primitives.

use std::ops::Range;

use super::blocks::*;
use super::{DeferredPrimitives, DepthFormat, SAMPLE_COUNT, STENCIL_SHIFT};
use crate::backend::simd::*;

/// The order of a tile's vectors in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SampleLayout {
    Single,
    /// The samples of each block are adjacent. For depth and stencil.
    Interleaved,
    /// Sample 0 of all blocks, and then the other samples of each block. Those are valid only in
    /// expanded blocks: most blocks of a color image have one color for each pixel.
    Compressed,
}

impl SampleLayout {
    /// From one block's sample 0 to the next block's.
    #[inline(always)]
    pub fn block_stride(self) -> usize {
        if self == Self::Interleaved { SAMPLE_COUNT } else { 1 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct TileState {
    /// The strips whose memory is valid. All samples of the others hold `clear_word`.
    pub valid_strips: StripMask,
    pub clear_word: u32,
    pub expanded_blocks: [u64; BLOCKS_PER_TILE / 64],
    /// Whether it may have changed since it was last presented.
    pub is_modified: bool,
    /// They apply on top of the memory and the clear. Only in a single-sampled depth tile.
    pub deferred: DeferredPrimitives,
}

/// What a tile's words depend on, besides its state.
#[derive(Clone, Copy)]
pub(super) struct TileDescriptor {
    pub layout: SampleLayout,
    /// Whether memory holds only the highest byte of each word, as in a stencil tile.
    pub is_bytes: bool,
    /// For deferred primitives, as is the origin.
    pub depth_format: DepthFormat,
    pub origin: [i32; 2],
}

impl TileDescriptor {
    /// Reads one sample of one block. Those are numbered in the order of the layout.
    #[inline(always)]
    pub fn load_words<S: Simd>(
        &self,
        simd: S,
        vectors: &[AlignedVector],
        index: usize,
    ) -> u32x16<S> {
        if !self.is_bytes {
            return vectors[index].load(simd);
        }
        let bytes = bytemuck::cast_slice::<_, [u8; LANES]>(vectors)[index];
        u32x16::from_fn(
            simd,
            #[inline(always)]
            |lane| u32::from(bytes[lane]) << STENCIL_SHIFT,
        )
    }

    #[inline(always)]
    pub fn store_words<S: Simd>(
        &self,
        vectors: &mut [AlignedVector],
        index: usize,
        words: u32x16<S>,
    ) {
        if !self.is_bytes {
            return vectors[index].store(words);
        }
        let bytes: &mut [u8; LANES] = &mut bytemuck::cast_slice_mut(vectors)[index];
        bytes
            .iter_mut()
            .zip(words.to_array())
            .for_each(|(byte, word)| *byte = (word >> STENCIL_SHIFT) as u8);
    }
}

impl TileState {
    pub fn new(clear_word: u32) -> Self {
        let deferred = DeferredPrimitives::default();
        Self { valid_strips: 0, clear_word, expanded_blocks: [0; _], is_modified: true, deferred }
    }

    pub fn reset(&mut self, valid_strips: StripMask, clear_word: u32) {
        self.deferred.clear();
        (self.valid_strips, self.clear_word) = (valid_strips, clear_word);
        (self.expanded_blocks, self.is_modified) = ([0; _], true);
    }

    /// Applies the deferred primitives to the `words` of the block at `position`.
    #[inline(always)]
    pub fn apply_deferred<S: Simd>(
        &self,
        tile: TileDescriptor,
        position: usize,
        words: u32x16<S>,
    ) -> u32x16<S> {
        let pixels =
            unroll!(i in 2 => get_lane_offsets(words.simd)[i] + get_block_offset(position)[i]);
        self.deferred.apply(tile.depth_format, tile.origin, pixels, u16::MAX.into(), words)
    }

    /// The vector that holds each sample of a multisample block.
    pub fn get_sample_indices(
        &self,
        layout: SampleLayout,
        position: usize,
    ) -> [usize; SAMPLE_COUNT] {
        std::array::from_fn(|sample| match layout {
            SampleLayout::Interleaved => position * SAMPLE_COUNT + sample,
            _ if sample > 0 && self.is_expanded(position) => {
                get_extra_samples(position).start + sample - 1
            }
            _ => position,
        })
    }

    #[inline(always)]
    pub fn is_expanded(&self, position: usize) -> bool {
        self.expanded_blocks[position / 64] >> (position % 64) & 1 != 0
    }
}

/// The samples after the first of a block in the `Compressed` layout.
#[inline(always)]
pub(super) fn get_extra_samples(position: usize) -> Range<usize> {
    let start = BLOCKS_PER_TILE + position * (SAMPLE_COUNT - 1);
    start..start + SAMPLE_COUNT - 1
}
