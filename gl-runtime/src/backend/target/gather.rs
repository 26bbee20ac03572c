//! Reads scattered words of a render image, for a sampler.

use super::{RenderImage, TILE_SIZE};
use crate::backend::simd::*;

impl RenderImage {
    /// The words at `pixels`, which are inside this single-sampled image, for the lanes of `mask`.
    #[inline(always)]
    pub fn gather_words<S: Simd>(&self, simd: S, pixels: [i32x16<S>; 2], mask: u16) -> u32x16<S> {
        let tiles = unroll!(i in 2 => pixels[i] >> TILE_SIZE.ilog2());
        let tiles = (tiles[0] | tiles[1] << 16).cast_unsigned();
        let pixels = unroll!(i in 2 => pixels[i] & (TILE_SIZE as i32 - 1));
        let (mut words, mut remaining) = (u32x16::splat(simd, 0), u64::from(mask));
        let tile_of_lane = tiles.to_array();
        while remaining != 0 {
            let tile = tile_of_lane[remaining.trailing_zeros() as usize % LANES];
            let lanes = tiles.simd_eq(tile);
            let lane_bits = remaining & lanes.to_bitmask();
            remaining ^= lane_bits;
            // Only a context that draws to the image without synchronizing holds the lock. Waiting
            // for it, while this thread holds tiles of its own framebuffer, could deadlock.
            if let Some(tile) = self.try_read_tile([tile as usize & 0xFFFF, tile as usize >> 16]) {
                words = lanes.select(tile.gather_words(simd, pixels, lane_bits), words);
            }
        }
        words
    }
}
