//! From texture coordinates to offsets in a padded level, by the wrap modes (section 3.8.7).

use bytemuck::Zeroable;

use super::batch::{Coordinates, LevelSelection, SUBTEXEL_SCALE, iterate_blocks};
use super::state::Sampler;
use crate::backend::fragment::BLOCKS_PER_BATCH;
use crate::backend::image::texture::{Level, TextureTarget};
use crate::backend::simd::*;
use crate::enums::Wrap;

/// The offsets of a depth texture are `row << DEPTH_ROW_SHIFT | column`.
pub(super) const DEPTH_ROW_SHIFT: u32 = 16;

/// Folds a coordinate into [0, 1] for [`Wrap::MirroredRepeat`], which then clamps to the edge.
#[inline(always)]
pub(super) fn mirror<S: Simd>(coordinate: f32x16<S>) -> f32x16<S> {
    (coordinate - (coordinate * 0.5 + 0.5).floor() * 2.0).abs()
}

/// The mapping from coordinates along one axis to fixed-point positions. Each lane is a block.
#[derive(Zeroable)]
struct AxisMapping {
    scale: AlignedVector,
    bias: AlignedVector,
    min: AlignedVector,
    max: AlignedVector,
}

impl AxisMapping {
    #[inline(always)]
    fn prepare<S: Simd>(
        &mut self,
        size: i32x16<S>,
        wrap: Wrap,
        linear: mask32x16<S>,
        is_normalized: bool,
    ) {
        let zero = f32x16::splat(size.simd, 0.0);
        let (texel, extent) =
            (zero + SUBTEXEL_SCALE, size.to_float::<f32x16<S>>() * SUBTEXEL_SCALE);
        // A linear sample starts half a texel earlier, and is rounded to the nearest position.
        let offset = linear.select(zero + (SUBTEXEL_SCALE / 2.0 - 0.5), zero);
        // The border has index 0, so the first texel has index 1.
        let start = texel - offset;
        let [bias, min, max] = match wrap {
            Wrap::Repeat => [-offset / extent, zero, extent - 1.0],
            Wrap::Clamp => [start, start, linear.select(extent + start, extent + (texel - 1.0))],
            Wrap::ClampToBorder => [start, zero, extent + texel],
            Wrap::ClampToEdge | Wrap::MirroredRepeat => [start, texel, extent],
        };
        self.scale.store(if is_normalized { extent } else { texel });
        self.bias.store(bias);
        self.min.store(min);
        self.max.store(max);
    }

    /// Returns the fixed-point position of the first texel that `coordinate` reads. If the axis
    /// `repeats` it counts from the image's first texel, and otherwise from the border.
    #[inline(always)]
    fn wrap_coordinate<S: Simd>(
        &self,
        block: usize,
        coordinate: f32x16<S>,
        repeats: bool,
    ) -> u32x16<S> {
        let [scale, bias, min, max] =
            unroll!(i in 4 => [&self.scale, &self.bias, &self.min, &self.max][i].float(block));
        let position = if repeats {
            let biased = coordinate + bias;
            ((biased - biased.floor()) * scale).clamp_max(max)
        } else {
            (coordinate * scale + bias).clamp_range(min, max)
        };
        position.to_int::<i32x16<S>>().cast_unsigned()
    }
}

/// The texels that the fragments of each block read in one level.
#[derive(Zeroable)]
pub(super) struct Addresses {
    mappings: [AxisMapping; 2],
    /// Each lane is a block, as in the next five fields.
    levels: AlignedVector,
    /// In bytes, as are the offsets, except for a depth texture: see [`DEPTH_ROW_SHIFT`].
    row_strides: AlignedVector,
    layer_strides: AlignedVector,
    /// The width and the height, in the halves of a lane. 0 for an axis that does not repeat.
    seams: AlignedVector,
    /// 1 and the row stride in texels, in the halves of a lane.
    texel_strides: AlignedVector,
    slice_counts: AlignedVector,
    /// A bit for each block whose filter is linear.
    pub linear_blocks: u64,
    /// Of each fragment's first texel.
    offsets: [AlignedVector; BLOCKS_PER_BATCH],
    /// Along s, t and r. The low byte is the weight of the second texel.
    pub positions: [[AlignedVector; BLOCKS_PER_BATCH]; 3],
    /// From a fragment's first slice of a 3D texture to its second, modulo 2^32.
    slice_deltas: [AlignedVector; BLOCKS_PER_BATCH],
}

impl Addresses {
    #[inline(always)]
    pub fn compute<S: Simd>(
        &mut self,
        sampler: &Sampler,
        selection: &LevelSelection<S>,
        coordinates: &Coordinates,
    ) {
        let (simd, texture) = (selection.levels.simd, &sampler.texture);
        let (base, LevelSelection { levels, linear, blocks }) =
            (&texture.used_levels()[0], *selection);
        let sizes = unroll!(i in 2 => get_level_sizes([base.width, base.height][i], levels));
        let (texel_shift, row_strides) = if texture.format.is_depth() {
            (0, i32x16::splat(simd, 1 << DEPTH_ROW_SHIFT))
        } else {
            let texel_shift = texture.format.texel_size().ilog2();
            (texel_shift, (sizes[0] + Level::PADDING as i32) << texel_shift)
        };
        self.row_strides.store(row_strides);
        self.levels.store(levels);
        self.linear_blocks = linear.to_bitmask();

        let repeats = unroll!(axis in 2 => texture.wrap[axis] == Wrap::Repeat);
        let is_normalized = texture.target != TextureTarget::Rectangle;
        unroll!(axis in 2 => {
            self.mappings[axis].prepare(sizes[axis], texture.wrap[axis], linear, is_normalized)
        });
        let seams = unroll!(axis in 2 => sizes[axis] & -i32::from(repeats[axis]));
        self.seams.store(seams[0] | seams[1] << 16);
        self.texel_strides.store((sizes[0] + Level::PADDING as i32) << 16 | 1);
        let texel_shift = (!texture.format.is_depth()).then_some(texel_shift);
        // With a loop for each pair of wrap modes, the constants come straight from memory.
        match repeats {
            [true, true] => self.wrap_blocks(simd, blocks, coordinates, texel_shift, [true, true]),
            [true, false] => {
                self.wrap_blocks(simd, blocks, coordinates, texel_shift, [true, false])
            }
            [false, true] => {
                self.wrap_blocks(simd, blocks, coordinates, texel_shift, [false, true])
            }
            _ => self.wrap_blocks(simd, blocks, coordinates, texel_shift, [false, false]),
        }

        if matches!(texture.target, TextureTarget::CubeMap | TextureTarget::Texture3D) {
            self.layer_strides.store(row_strides * (sizes[1] + Level::PADDING as i32));
        }
        if texture.target == TextureTarget::CubeMap {
            for block in iterate_blocks(blocks) {
                self.add_layer::<S>(block, coordinates[block][2].load(simd));
            }
        } else if texture.target == TextureTarget::Texture3D {
            let slice_counts = get_level_sizes(base.layer_count - 2, levels);
            self.slice_counts.store(slice_counts);
            self.mappings[0].prepare(slice_counts, texture.wrap[2], linear, true);
            self.add_slices(simd, blocks, coordinates, texture.wrap[2] == Wrap::Repeat);
        }
    }

    /// Computes the offsets and the positions along s and t. `texel_shift` is `None` for a depth
    /// texture. The column and the row share a lane, which halves the integer work.
    #[inline(always)]
    fn wrap_blocks<S: Simd>(
        &mut self,
        simd: S,
        blocks: u64,
        coordinates: &Coordinates,
        texel_shift: Option<u32>,
        repeats: [bool; 2],
    ) {
        let border: i16x32<S> =
            splat_u32(simd, u32::from(repeats[0]) | u32::from(repeats[1]) << 16);
        for block in iterate_blocks(blocks) {
            let [s, t] = unroll!(axis in 2 => {
                let coordinate = coordinates[block][axis].load(simd);
                let position = self.mappings[axis].wrap_coordinate::<S>(block, coordinate, repeats[axis]);
                self.positions[axis][block].store(position);
                position
            });
            let mut indices: i16x32<S> = (s >> 8 & 0xFFFF | t << 8 & 0xFFFF_0000).bitcast();
            if repeats != [false; 2] {
                // The last texel is read from the seam, where the first texel follows it.
                indices += border;
                let is_last = indices.simd_eq(splat_u32::<S, i16x32<S>>(simd, self.seams.0[block]));
                indices += is_last.to_vector() & (border + border);
            }
            self.offsets[block].store(match texel_shift {
                Some(shift) => {
                    madd_i16(indices, splat_u32(simd, self.texel_strides.0[block])) << shift
                }
                None => indices.bitcast(),
            });
        }
    }

    #[inline(always)]
    fn add_layer<S: Simd>(&mut self, block: usize, layer: u32x16<S>) {
        let offsets: u32x16<S> = self.offsets[block].load(layer.simd);
        self.offsets[block].store(offsets + layer * self.layer_strides.0[block]);
    }

    /// The slices have a border, but no seam.
    #[inline(always)]
    fn add_slices<S: Simd>(
        &mut self,
        simd: S,
        blocks: u64,
        coordinates: &Coordinates,
        repeats: bool,
    ) {
        for block in iterate_blocks(blocks) {
            let (coordinate, count) =
                (coordinates[block][2].load(simd), self.slice_counts.0[block]);
            let position = self.mappings[0].wrap_coordinate::<S>(block, coordinate, repeats);
            let first = (position >> 8) + u32::from(repeats);
            let second = match repeats {
                true => first.simd_eq(count).select(u32x16::splat(simd, 1), first + 1),
                false => (first + 1).min(count + 1),
            };
            self.positions[2][block].store(position);
            self.slice_deltas[block].store((second - first) * self.layer_strides.0[block]);
            self.add_layer(block, first);
        }
    }

    /// Moves the offsets of `blocks` to the second slice of a 3D texture.
    #[inline(always)]
    pub fn advance_slice<S: Simd>(&mut self, simd: S, blocks: u64) {
        for block in iterate_blocks(blocks) {
            let [offsets, deltas]: [u32x16<S>; 2] =
                [self.offsets[block].load(simd), self.slice_deltas[block].load(simd)];
            self.offsets[block].store(offsets + deltas);
        }
    }

    /// The fixed-point weight of the second texel along `axis`, in both halves of each lane.
    #[inline(always)]
    pub fn get_weight<S: Simd>(&self, simd: S, block: usize, axis: usize) -> i16x32<S> {
        self.get_fraction(simd, block, axis) << 7
    }

    /// The same weight in 256ths.
    #[inline(always)]
    pub fn get_fraction<S: Simd>(&self, simd: S, block: usize, axis: usize) -> i16x32<S> {
        // The top byte of a position is 0.
        swizzle_bytes(self.positions[axis][block].load(simd), [0, 3, 0, 3])
    }

    /// Returns the level of `block`, its fragments' offsets, and its row stride.
    #[inline(always)]
    pub fn get_block<'a>(
        &'a self,
        levels: &'a [Level],
        block: usize,
    ) -> (&'a Level, &'a AlignedVector, usize) {
        let level = &levels[self.levels.0[block] as usize];
        (level, &self.offsets[block], self.row_strides.0[block] as usize)
    }
}

#[inline(always)]
fn get_level_sizes<S: Simd>(base_size: u32, levels: i32x16<S>) -> i32x16<S> {
    (i32x16::splat(levels.simd, base_size as i32) >> levels).max(1)
}
