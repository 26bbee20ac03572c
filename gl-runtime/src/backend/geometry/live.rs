//! Finds the vertex slots that visible primitives use, so that only those are shaded.

use crate::backend::raster::{Primitive, grow_and_slice};
use crate::backend::simd::*;

/// The live slots of a range, in ascending order and in groups of 16.
pub(super) struct LiveSlots {
    /// For each slot, whether it is live. All are false between calls.
    flags: Box<[u32; 1 << u16::BITS]>,
    slots: Vec<AlignedVector>,
    vertices: Vec<AlignedVector>,
    group_count: usize,
}

impl Default for LiveSlots {
    fn default() -> Self {
        Self {
            flags: bytemuck::zeroed_box(),
            slots: Vec::new(),
            vertices: Vec::new(),
            group_count: 0,
        }
    }
}

impl LiveSlots {
    /// Collects the slots of the `primitives` that may show `side` (1 for the back), or of all of
    /// them if that is `None`. `groups` has the vertex index of each slot.
    #[inline(never)]
    pub fn collect(
        &mut self,
        simd_token: SimdToken,
        primitives: &[Primitive],
        side: Option<usize>,
        groups: &[AlignedVector],
    ) {
        // The facing of a primitive that needs clipping is not known yet.
        let shows_side = |primitive: &&Primitive| {
            side.is_none_or(|side| {
                primitive.has(Primitive::NEEDS_CLIPPING)
                    || primitive.has(Primitive::BACK) == (side == 1)
            })
        };
        for primitive in primitives.iter().filter(shows_side) {
            unroll!(i in 3 => self.flags[usize::from(primitive.vertex_slots[i])] = u32::MAX);
        }

        let [slots, vertices]: [&mut [u32]; 2] = [&mut self.slots, &mut self.vertices]
            .map(|list| bytemuck::cast_slice_mut(grow_and_slice(list, 0..groups.len() + 1)));
        let mut count = 0;
        let flags = self.flags.as_chunks_mut::<LANES>().0;
        dispatch!(simd_token, simd => for (group, (indices, flags)) in groups.iter().zip(flags).enumerate() {
            let is_live = u32x16::simd_from(simd, std::mem::take(flags)).cast_signed().simd_lt(0);
            if is_live.any_true() {
                let group_slots = (get_lane_indices(simd) + (group * LANES) as i32).cast_unsigned();
                compress_store(group_slots, is_live, &mut slots[count..]);
                count += compress_store(indices.load(simd), is_live, &mut vertices[count..]);
            }
        });
        self.group_count = count.div_ceil(LANES);
        if let Some(last) = count.checked_sub(1) {
            for list in [slots, vertices] {
                let value = list[last];
                list[count..][..LANES].fill(value);
            }
        }
    }

    /// The slots of each group. The last group is padded with the last slot.
    pub fn slots(&self) -> &[AlignedVector] {
        &self.slots[..self.group_count]
    }

    /// The vertex index of each of `slots`.
    pub fn vertices(&self) -> &[AlignedVector] {
        &self.vertices[..self.group_count]
    }
}
