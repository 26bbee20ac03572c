//! The unit of work of the fragment stages.

use bytemuck::{Pod, Zeroable};

use crate::backend::simd::*;
use crate::backend::target::{SAMPLE_COUNT, StripMask, get_block_offset};

/// The most blocks that a stage takes at once.
pub(crate) const BLOCKS_PER_BATCH: usize = LANES;

/// For each sample of a multisampled block, a bit for each lane that covers it.
pub(crate) type SampleMasks = [u16; SAMPLE_COUNT];

/// The fragments of one primitive in one 4x4 square of a tile.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Block {
    /// The primitive and the position, in one word so that vectors can make them.
    pub packed_id: u32,
    /// A bit for each lane that holds a fragment.
    pub mask: u16,
    /// In a multisampled tile, the index of its `SampleMasks`. They count only in the lanes of `mask`.
    pub sample_index: u16,
}

impl Block {
    /// The mask of every lane.
    pub const FULL_MASK: u16 = u16::MAX;

    #[inline(always)]
    pub fn pack_id(primitive: u32, position: u32) -> u32 {
        primitive << 16 | position
    }

    #[inline(always)]
    pub fn primitive(self) -> usize {
        (self.packed_id >> 16) as usize
    }

    /// In the tile, row by row.
    #[inline(always)]
    pub fn position(self) -> usize {
        usize::from(self.packed_id as u8)
    }

    #[inline(always)]
    pub fn strip(self) -> StripMask {
        1 << (self.position() / 4)
    }

    /// Its lower left pixel, given that of its tile.
    #[inline(always)]
    pub fn origin(self, tile_origin: [i32; 2]) -> [i32; 2] {
        unroll!(axis in 2 => tile_origin[axis] + get_block_offset(self.position())[axis])
    }

    /// The lanes that cover each sample of a multisampled block.
    #[inline(always)]
    pub fn get_sample_masks(self, sample_masks: &[SampleMasks]) -> SampleMasks {
        let masks: u64 = bytemuck::cast(sample_masks[usize::from(self.sample_index)]);
        bytemuck::cast(masks & (u64::from(self.mask) * 0x0001_0001_0001_0001))
    }

    /// A bit for each lane of each of its `N` samples.
    #[inline(always)]
    pub fn get_coverage<const N: usize>(self, sample_masks: &[SampleMasks]) -> u64 {
        if N == 1 { self.mask.into() } else { bytemuck::cast(self.get_sample_masks(sample_masks)) }
    }

    #[inline(always)]
    pub fn set_coverage<const N: usize>(
        &mut self,
        sample_masks: &mut [SampleMasks],
        coverage: u64,
    ) {
        match N {
            1 => self.mask = coverage as u16,
            _ => self.set_sample_masks(sample_masks, bytemuck::cast(coverage)),
        }
    }

    #[inline(always)]
    pub fn set_sample_masks(&mut self, sample_masks: &mut [SampleMasks], masks: SampleMasks) {
        sample_masks[usize::from(self.sample_index)] = masks;
        let pairs = bytemuck::cast::<_, u64>(masks) | bytemuck::cast::<_, u64>(masks) >> 32;
        self.mask = (pairs | pairs >> 16) as u16;
    }
}
