//! Varyings: the per-vertex values that the fragment stages interpolate.

use super::color::to_fixed_color;
use crate::backend::simd::*;
use crate::limits::MAX_TEXTURE_UNITS;

/// The texture coordinates that one unit reads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum TexCoordInput {
    #[default]
    None,
    /// s/q and t/q.
    St,
    /// s/q, t/q and r/q.
    Str,
    /// s, t and r, for a cube map.
    Direction,
}

/// The varyings that a fragment pipeline reads. The default is none, as in a depth-only pass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FragmentInputs {
    pub color: bool,
    pub secondary_color: bool,
    pub fog: bool,
    pub tex_coords: [TexCoordInput; MAX_TEXTURE_UNITS],
}

impl FragmentInputs {
    /// What feedback reports: the color and the coordinates of unit 0.
    pub const FEEDBACK: Self = {
        let mut tex_coords = [TexCoordInput::None; _];
        tex_coords[0] = TexCoordInput::Str;
        Self { color: true, secondary_color: false, fog: false, tex_coords }
    };

    /// A bit for each unit that reads coordinates.
    #[inline(always)]
    pub fn texture_unit_mask(&self) -> u8 {
        // Each byte is 0 to 3. The product gathers the low bit of each into the top byte.
        let bytes = u64::from_le_bytes(self.tex_coords.map(|input| input as u8));
        (((bytes | bytes >> 1) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56)
            as u8
    }

    #[inline(always)]
    pub fn texture_units(&self) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.texture_unit_mask().into()).map(|unit| unit % MAX_TEXTURE_UNITS)
    }
}

/// The varyings that a draw stores, and the interpolation work that can be skipped for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct VaryingLayout {
    pub inputs: FragmentInputs,
    /// Whether each primitive takes its colors from its last vertex.
    pub flat: bool,
    /// A bit for each unit in which some q is not 1.
    pub projective: u8,
}

impl VaryingLayout {
    /// The layout of vertices from `VaryingBuffer::push`, and the starting point for a draw.
    pub fn new(inputs: FragmentInputs) -> Self {
        Self { inputs, flat: true, projective: 0 }
    }
}

/// Every varying of one vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct VertexVaryings {
    pub color: [f32; 4],
    pub secondary_color: [f32; 4],
    /// The fog coordinate, or eye z. Fog uses its magnitude.
    pub fog: f32,
    pub tex_coords: [[f32; 4]; MAX_TEXTURE_UNITS],
}

/// The varyings of many draws, in one array for each varying. A vertex has the same index in all of
/// them, and an entry is meaningful only if the vertex's draw has that varying.
#[derive(Default)]
pub(crate) struct VaryingBuffer {
    /// In the format of `to_fixed_color`.
    pub colors: Vec<[u32; 2]>,
    pub secondary_colors: Vec<[u32; 2]>,
    pub fog: Vec<f32>,
    /// s, t, r and q.
    pub tex_coords: [Vec<[f32; 4]>; MAX_TEXTURE_UNITS],
    vertex_count: usize,
}

impl VaryingBuffer {
    /// Keeps the memory, with its stale contents.
    pub fn clear(&mut self) {
        self.vertex_count = 0;
    }

    /// Adds `count` vertices with unspecified `inputs`, and returns the index of the first.
    pub fn allocate(&mut self, count: usize, inputs: &FragmentInputs) -> usize {
        fn grow<T: Clone + Default>(values: &mut Vec<T>, is_read: bool, length: usize) {
            if is_read && values.len() < length {
                values.resize(length, T::default());
            }
        }
        self.vertex_count += count;
        grow(&mut self.colors, inputs.color, self.vertex_count);
        grow(&mut self.secondary_colors, inputs.secondary_color, self.vertex_count);
        grow(&mut self.fog, inputs.fog, self.vertex_count);
        for unit in inputs.texture_units() {
            grow(&mut self.tex_coords[unit], true, self.vertex_count);
        }
        self.vertex_count - count
    }

    /// Adds the `inputs` of one vertex, already divided by q, and returns its index.
    pub fn push(&mut self, varyings: &VertexVaryings, inputs: &FragmentInputs) -> u32 {
        let index = self.allocate(1, inputs);
        if inputs.color {
            self.colors[index] = to_fixed_color(varyings.color);
        }
        if inputs.secondary_color {
            self.secondary_colors[index] = to_fixed_color(varyings.secondary_color);
        }
        if inputs.fog {
            self.fog[index] = varyings.fog;
        }
        for unit in inputs.texture_units() {
            let coords = varyings.tex_coords[unit];
            let is_direction = inputs.tex_coords[unit] == TexCoordInput::Direction;
            let q = if is_direction { 1.0 } else { coords[3] };
            self.tex_coords[unit][index] = coords.map(|coord| coord / q);
        }
        index as u32
    }

    /// Prefetches the varyings of `vertex` that most pipelines read.
    #[inline(always)]
    pub fn prefetch(&self, vertex: usize, layout: &VaryingLayout) {
        prefetch(&self.colors, vertex);
        for unit in layout.inputs.texture_units() {
            prefetch(&self.tex_coords[unit], vertex);
        }
    }
}
