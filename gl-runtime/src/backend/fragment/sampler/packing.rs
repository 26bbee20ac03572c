//! Packs partially covered blocks together, so that their fragments are sampled at once.
//!
//! Small triangles leave most lanes of their blocks empty. A block can use the empty lanes of an
//! earlier one, its host, if they read the same levels with the same filter. Each fragment keeps
//! its lane and its coordinates, so its sample does not change.

use std::hint::select_unpredictable;

use super::batch::{Coordinates, iterate_blocks};
use crate::backend::fragment::{BLOCKS_PER_BATCH, Block};
use crate::backend::simd::*;

pub(super) struct BlockPacking {
    /// A bit for each block that is sampled in another block's lanes.
    pub packed_blocks: u64,
    /// The block whose lanes hold each block's samples. It is the block itself, or an earlier one.
    pub hosts: [u8; BLOCKS_PER_BATCH],
    /// The lanes of each host that hold a fragment.
    pub masks: [u16; BLOCKS_PER_BATCH],
}

impl BlockPacking {
    /// Packs each block into the last partially covered host, if they share no lane and have the
    /// same entry of `keys`, which are less than 2^16.
    #[inline(always)]
    pub fn new(batch: &[Block], keys: &[u32; BLOCKS_PER_BATCH]) -> Self {
        let hosts = unroll!(block in LANES => block as u8);
        let mut packing = Self { packed_blocks: 0, hosts, masks: [Block::FULL_MASK; _] };
        // In a batch that is more than half full, packing costs more than it saves.
        let fragment_count: u32 = batch.iter().map(|block| block.mask.count_ones()).sum();
        if 2 * fragment_count as usize > LANES * batch.len() {
            return packing;
        }
        // The host's key is in the high half of `state`, and its mask in the low half.
        let (mut host, mut state) = (0, u32::MAX);
        for (index, (block, key)) in batch.iter().zip(keys).enumerate() {
            let (mask, key) = (u32::from(block.mask), key << 16);
            let fits = (state ^ key) & (mask | 0xFFFF_0000) == 0;
            let own_host = select_unpredictable(fits, host, index) % BLOCKS_PER_BATCH;
            let own_state = select_unpredictable(fits, state, key) | mask;
            packing.packed_blocks |= u64::from(fits) << index;
            packing.hosts[index] = own_host as u8;
            packing.masks[own_host] = own_state as u16;
            let is_full = block.mask == Block::FULL_MASK;
            host = select_unpredictable(is_full & !fits, host, own_host);
            state = select_unpredictable(is_full & !fits, state, own_state);
        }
        packing
    }

    #[inline(always)]
    pub fn get_host(&self, block: usize) -> usize {
        usize::from(self.hosts[block]) % BLOCKS_PER_BATCH
    }

    /// Copies s and t, and r if `has_r`, from the fragments of each packed block to its host.
    #[inline(always)]
    pub fn move_coordinates<S: Simd>(
        &self,
        simd: S,
        batch: &[Block],
        has_r: bool,
        coordinates: &mut Coordinates,
    ) {
        for block in iterate_blocks(self.packed_blocks) {
            let (host, lanes) =
                (self.get_host(block), mask32x16::from_bitmask(simd, batch[block].mask.into()));
            unroll!(axis in 3 => if axis < 2 || has_r {
                let [own, others]: [u32x16<S>; 2] =
                    unroll!(i in 2 => coordinates[[block, host][i]][axis].load(simd));
                coordinates[host][axis].store(lanes.select(own, others));
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_share_a_host_only_if_their_lanes_are_disjoint_and_their_keys_are_equal() {
        let masks = [0x000F, 0xFFFF, 0x00F0, 0x0100, 0x0080, 0x0001, 0x0002, 0];
        let batch = masks.map(|mask| Block { mask, ..bytemuck::Zeroable::zeroed() });
        let keys = std::array::from_fn(|block| u32::from(block >= 5));
        let packing = BlockPacking::new(&batch, &keys);
        assert_eq!(packing.hosts[..8], [0, 1, 0, 0, 4, 5, 5, 5]);
        assert_eq!(packing.packed_blocks, 0b1100_1100);
        assert_eq!([0, 1, 4, 5].map(|host| packing.masks[host]), [0x01FF, 0xFFFF, 0x0080, 0x0003]);
    }
}
