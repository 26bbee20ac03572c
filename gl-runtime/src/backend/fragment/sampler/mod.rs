//! Texture sampling (sections 3.8.6 to 3.8.14): from the coordinates of a batch to its texels.
//!
//! The level of detail is computed once for a block, so its lanes share a level and a filter.

mod address;
mod batch;
mod cube;
mod depth;
mod lod;
mod packing;
mod state;
mod texel_fetch;

use address::Addresses;
use batch::{Coordinates, LevelSelection, iterate_blocks};
use bytemuck::Zeroable;
pub(super) use state::Sampler;

use super::color::{Color, ColorRegister};
use super::interpolate::Weights;
use super::varying::TexCoordInput;
use super::{BLOCKS_PER_BATCH, Block};
use crate::backend::image::texture::{ComponentType, TextureTarget};
use crate::backend::simd::*;
use crate::enums::Wrap;
use packing::BlockPacking;

/// The input and the scratch storage of a [`Sampler`].
#[derive(Zeroable)]
pub(super) struct SamplerRegisters {
    /// Sampling overwrites them.
    pub coordinates: Coordinates,
    lod_directions: cube::LodDirections,
    /// In the finer level and in the coarser level.
    addresses: [Addresses; 2],
    coarser_texels: ColorRegister,
    /// From the second of the two slices of a 3D texture that a linear sample reads.
    next_slice_texels: ColorRegister,
}

impl Sampler {
    /// Samples `batch` at `registers.coordinates` into `texels`.
    #[inline(always)]
    pub(super) fn sample<S: Simd>(
        &self,
        simd: S,
        batch: &[Block],
        vertex_weights: &Weights,
        registers: &mut SamplerRegisters,
        texels: &mut ColorRegister,
    ) {
        let SamplerRegisters {
            coordinates,
            lod_directions,
            addresses,
            coarser_texels,
            next_slice_texels,
        } = registers;
        let block_count = batch.len();
        if self.texture.target == TextureTarget::CubeMap {
            cube::select_faces(
                simd,
                &mut coordinates[..block_count],
                vertex_weights,
                lod_directions,
            );
        }
        let (finer, weights) = self.select_levels(simd, coordinates, lod_directions, block_count);
        self.mirror_coordinates(simd, &mut coordinates[..block_count]);

        let is_blended = weights.simd_gt(0);
        let keys = finer.levels << 2 | finer.linear.to_vector() & 2 | is_blended.to_vector() & 1;
        let packing = BlockPacking::new(batch, &keys.cast_unsigned().to_array());
        let has_r = self.get_coordinate_input() != TexCoordInput::St;
        packing.move_coordinates(simd, batch, has_r, coordinates);

        let finer = LevelSelection { blocks: finer.blocks & !packing.packed_blocks, ..finer };
        let blended_blocks = finer.blocks & is_blended.to_bitmask();
        let coarser = LevelSelection { levels: finer.levels + 1, blocks: blended_blocks, ..finer };
        let selections = &[finer, coarser][..1 + usize::from(blended_blocks != 0)];
        for (selection, addresses) in selections.iter().zip(&mut *addresses) {
            addresses.compute(self, selection, coordinates);
            if !self.texture.format.is_depth() {
                texel_fetch::prefetch_texels(self.texture.used_levels(), selection, addresses);
            }
        }
        let outputs = [&mut *texels, &mut *coarser_texels];
        for ((selection, addresses), output) in selections.iter().zip(addresses).zip(outputs) {
            self.fetch(simd, &packing.masks, addresses, selection.blocks, coordinates, output);
            if self.texture.target == TextureTarget::Texture3D {
                let blocks = selection.blocks & addresses.linear_blocks;
                addresses.advance_slice(simd, blocks);
                self.fetch(simd, &packing.masks, addresses, blocks, coordinates, next_slice_texels);
                for block in iterate_blocks(blocks) {
                    let weight = addresses.get_weight(simd, block, 2);
                    lerp_stored(&output[block], &next_slice_texels[block], weight)
                        .store(&mut output[block]);
                }
            }
        }

        let weights = (weights << 7 | weights << 23).cast_unsigned().to_array();
        // A host's texels are overwritten last. With a weight of 0, the coarser texels have no effect.
        for blocks in [packing.packed_blocks, blended_blocks] {
            for block in iterate_blocks(blocks) {
                let (host, weight) = (packing.get_host(block), splat_u32(simd, weights[block]));
                lerp_stored(&texels[host], &coarser_texels[host], weight).store(&mut texels[block]);
            }
        }
    }

    /// Mirroring is the same for every level, but must follow the level of detail.
    #[inline(always)]
    fn mirror_coordinates<S: Simd>(&self, simd: S, coordinates: &mut [[AlignedVector; 3]]) {
        for axis in 0..2 + usize::from(self.texture.target == TextureTarget::Texture3D) {
            if self.texture.wrap[axis] == Wrap::MirroredRepeat {
                for stored in &mut *coordinates {
                    stored[axis].store(address::mirror(stored[axis].load::<S, _>(simd)));
                }
            }
        }
    }

    /// Reads and filters one image for each of `blocks`.
    #[inline(always)]
    fn fetch<S: Simd>(
        &self,
        simd: S,
        masks: &[u16; BLOCKS_PER_BATCH],
        addresses: &Addresses,
        blocks: u64,
        coordinates: &Coordinates,
        texels: &mut ColorRegister,
    ) {
        let levels = self.texture.used_levels();
        macro_rules! call {
            ($kernel:expr) => {
                out_of_line(
                    simd,
                    #[inline(always)]
                    || $kernel,
                )
            };
        }
        match self.texture.format.component {
            ComponentType::Unorm8 => {
                call!(texel_fetch::fetch_and_filter::<S, false>(
                    simd, levels, addresses, blocks, texels
                ))
            }
            ComponentType::Srgb8 => {
                call!(texel_fetch::fetch_and_filter::<S, true>(
                    simd, levels, addresses, blocks, texels
                ))
            }
            _ => call!(self.fetch_and_filter_depths(
                simd,
                masks,
                addresses,
                blocks,
                coordinates,
                texels
            )),
        }
    }
}

#[inline(always)]
fn lerp_stored<S: Simd>(
    start: &[AlignedVector; 2],
    end: &[AlignedVector; 2],
    weight: i16x32<S>,
) -> Color<S> {
    Color::load(weight.simd, start).lerp(Color::load(weight.simd, end), Color::broadcast(weight))
}
