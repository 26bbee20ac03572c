//! Writes the varyings of a primitive range to its `VaryingBuffer`.

use std::ops::Range;

use super::clip::ClipVertex;
use super::fetch::{Vectors, is_consecutive, load};
use super::shade::VertexBatch;
use crate::backend::fragment::{
    FragmentInputs, VaryingBuffer, to_fixed_color, to_fixed_colors, to_float_color,
};
use crate::backend::raster::Primitive;
use crate::backend::simd::*;

/// Maps slots to indices in the buffer. It has the fronts of all slots, their backs, and then the
/// vertices that clipping makes, whose slots continue from there.
#[derive(Clone, Copy)]
pub(super) struct SlotMapping {
    /// The index of slot 0.
    pub first_vertex: usize,
    /// The number of slots that have a back of their own, which is also its offset from the front.
    pub two_sided_count: usize,
}

impl SlotMapping {
    fn get_index(self, slot: u16, is_back: bool) -> usize {
        let has_back = is_back && usize::from(slot) < self.two_sided_count;
        self.first_vertex + usize::from(slot) + if has_back { self.two_sided_count } else { 0 }
    }
}

pub(super) struct VaryingWriter<'a> {
    pub buffer: &'a mut VaryingBuffer,
    pub inputs: FragmentInputs,
    pub slots: SlotMapping,
}

impl<'a> VaryingWriter<'a> {
    pub fn new(
        buffer: &'a mut VaryingBuffer,
        inputs: FragmentInputs,
        slot_count: usize,
        side_count: usize,
    ) -> Self {
        let first_vertex = buffer.allocate(slot_count * side_count, &inputs);
        let slots = SlotMapping { first_vertex, two_sided_count: slot_count * (side_count - 1) };
        Self { buffer, inputs, slots }
    }

    /// Adds `count` vertices, and returns the index of the first.
    pub fn allocate(&mut self, count: usize) -> usize {
        self.buffer.allocate(count, &self.inputs)
    }

    /// Stores `batch` as one `side` of `slots`, which do not descend. Returns a bit for each unit in
    /// which a q is not 1.
    #[inline(always)]
    pub fn store_varyings<S: Simd>(
        &mut self,
        simd: S,
        batch: &VertexBatch,
        slots: &AlignedVector,
        side: usize,
    ) -> u8 {
        let first = self.slots.first_vertex + side * self.slots.two_sided_count;
        let scatter = Scatter { slots, is_consecutive: is_consecutive(simd, slots) };
        if self.inputs.color {
            scatter.store(pack_colors(simd, &batch.color), &mut self.buffer.colors[first..]);
        }
        if self.inputs.secondary_color {
            let colors = pack_colors(simd, &batch.secondary_color);
            scatter.store(colors, &mut self.buffer.secondary_colors[first..]);
        }
        if self.inputs.fog {
            scatter.store(bytemuck::cast(batch.fog[0].0), &mut self.buffer.fog[first..]);
        }
        let mut projective_units = 0;
        for unit in self.inputs.texture_units() {
            let (coords, mut records) = (load(simd, &batch.tex_coords[unit]), [[[0; 4]; 1]; LANES]);
            scatter_u32x4::<S, 1>(unroll!(i in 4 => coords[i].bitcast()), &mut records, 0);
            scatter.store(bytemuck::cast(records), &mut self.buffer.tex_coords[unit][first..]);
            projective_units |= u8::from(!coords[3].simd_eq(1.0).all_true()) << unit;
        }
        projective_units
    }

    /// Adds a `vertex` that clipping made from `primitive`, and returns its slot.
    pub fn add_clipped_vertex(
        &mut self,
        vertex: &ClipVertex,
        primitive: Primitive,
        is_back: bool,
        is_flat: bool,
    ) -> u16 {
        let originals = primitive.vertex_slots.map(|slot| self.slots.get_index(slot, is_back));
        let new = self.allocate(1);
        for colors in self.get_color_arrays() {
            let values = originals.map(|index| colors[index]);
            colors[new] = match is_flat {
                true => values[2],
                false => to_fixed_color(vertex.interpolate(values.map(to_float_color))),
            };
        }
        let VaryingBuffer { fog, tex_coords, .. } = self.buffer;
        if self.inputs.fog {
            [fog[new]] = vertex.interpolate(originals.map(|index| [fog[index]]));
        }
        for unit in self.inputs.texture_units() {
            let coords = &mut tex_coords[unit];
            coords[new] = vertex.interpolate(originals.map(|index| coords[index]));
        }
        (new - self.slots.first_vertex) as u16
    }

    /// Copies the varyings of `point` to each of the `vertices` of the buffer.
    pub fn copy_point_varyings(&mut self, point: Primitive, is_flat: bool, vertices: Range<usize>) {
        fn copy<T: Copy>(values: &mut [T], source: usize, targets: &Range<usize>) {
            let value = values[source];
            values[targets.clone()].fill(value);
        }
        let [source, _, provoking] =
            point.vertex_slots.map(|slot| self.slots.get_index(slot, point.has(Primitive::BACK)));
        for colors in self.get_color_arrays() {
            copy(colors, if is_flat { provoking } else { source }, &vertices);
        }
        if self.inputs.fog {
            copy(&mut self.buffer.fog, source, &vertices);
        }
        for unit in self.inputs.texture_units() {
            copy(&mut self.buffer.tex_coords[unit], source, &vertices);
        }
    }

    /// Whether the vertices of each primitive have the same colors, which need no interpolation.
    pub fn has_flat_colors(&mut self, primitives: &[Primitive]) -> bool {
        let SlotMapping { first_vertex, two_sided_count } = self.slots;
        two_sided_count == 0
            && self.get_color_arrays().all(|colors| {
                primitives.iter().all(|primitive| {
                    let [a, b, c] =
                        primitive.vertex_slots.map(|slot| colors[first_vertex + usize::from(slot)]);
                    a == c && b == c
                })
            })
    }

    /// Returns those of the primary and the secondary colors that are among the inputs.
    fn get_color_arrays(&mut self) -> impl Iterator<Item = &mut [[u32; 2]]> {
        let VaryingBuffer { colors, secondary_colors, .. } = self.buffer;
        let primary = self.inputs.color.then_some(&mut colors[..]);
        primary.into_iter().chain(self.inputs.secondary_color.then_some(&mut secondary_colors[..]))
    }
}

/// Writes a value to each of 16 slots.
struct Scatter<'a> {
    slots: &'a AlignedVector,
    is_consecutive: bool,
}

impl Scatter<'_> {
    #[inline(always)]
    fn store<T: Copy>(&self, values: [T; LANES], output: &mut [T]) {
        if self.is_consecutive {
            output[self.slots.0[0] as usize..][..LANES].copy_from_slice(&values);
        } else {
            unroll!(lane in LANES => output[self.slots.0[lane] as usize] = values[lane]);
        }
    }
}

#[inline(always)]
fn pack_colors<S: Simd>(simd: S, colors: &Vectors) -> [[u32; 2]; LANES] {
    let [red_blue, green_alpha] = to_fixed_colors(load(simd, colors));
    let (low, high) = red_blue.interleave(green_alpha);
    bytemuck::cast([low.to_array(), high.to_array()])
}
