//! Computes the colors, texture coordinates and fog coordinate of 16 vertices at a time.

use std::array::from_fn;

use bytemuck::Zeroable;

use super::attribute::VertexAttrib;
use super::fetch::{Vectors, fetch_attribute, load, store, xyz};
use super::input::{Draw, Source};
use super::light::{LightingInputs, Lights, MaterialLanes};
use super::project::transform;
use super::state::{ClipPlanes, Materials, TexCoordUnit, TexCoords, Transform};
use super::tex_gen::TexGenInputs;
use crate::backend::fragment::{FragmentInputs, TexCoordInput, VertexVaryings};
use crate::backend::raster::RasterState;
use crate::backend::simd::*;
use crate::limits::MAX_TEXTURE_UNITS;
use crate::matrix::cross;

/// All the state of one draw.
#[derive(Clone, Copy)]
pub(crate) struct GeometryState<'a> {
    pub transform: &'a Transform,
    pub clip_planes: &'a ClipPlanes,
    pub lights: Option<&'a Lights>,
    pub materials: &'a Materials,
    pub tex_coords: &'a TexCoords,
    pub raster: &'a RasterState,
}

/// The inputs and results of shading 16 vertices.
#[derive(Zeroable)]
pub(super) struct VertexBatch {
    /// Colors are not clamped yet.
    pub color: Vectors,
    pub secondary_color: Vectors,
    pub tex_coords: [Vectors; MAX_TEXTURE_UNITS],
    /// The first component is the fog coordinate, or eye z.
    pub fog: Vectors,
    object: Vectors,
    eye: Vectors,
    normal: Vectors,
    vertex_color: Vectors,
    materials: [MaterialLanes; 2],
}

impl VertexBatch {
    /// Copies the `inputs` of one vertex to `varyings`.
    pub fn extract_varyings(
        &self,
        lane: usize,
        inputs: &FragmentInputs,
        varyings: &mut VertexVaryings,
    ) {
        let extract = |vectors: &Vectors| from_fn(|i| vectors[i].float(lane));
        let extract_color = |vectors| extract(vectors).map(|value: f32| value.clamp(0.0, 1.0));
        if inputs.color {
            varyings.color = extract_color(&self.color);
        }
        if inputs.secondary_color {
            varyings.secondary_color = extract_color(&self.secondary_color);
        }
        if inputs.fog {
            varyings.fog = self.fog[0].float(lane);
        }
        for unit in inputs.texture_units() {
            varyings.tex_coords[unit] = extract(&self.tex_coords[unit]);
        }
    }
}

/// The vertex stage, specialized for one draw and the fragment inputs that it must provide.
pub(super) struct VertexShader<'a> {
    simd_token: SimdToken,
    draw: &'a Draw<'a>,
    state: &'a GeometryState<'a>,
    inputs: FragmentInputs,
    lights: Option<&'a Lights>,
    lights_need_eye: bool,
    needs_object: bool,
    needs_eye: bool,
    /// A bit for each texture unit whose coordinate attribute is read.
    fetched_units: u8,
    /// Rows. `None` if normals are not needed.
    normal_matrix: Option<[[f32; 3]; 3]>,
    has_specular: bool,
}

/// The inverse transpose of the upper left 3x3 of the modelview matrix (section 2.11.3).
fn compute_normal_matrix(transform: &Transform) -> [[f32; 3]; 3] {
    let columns = [0, 1, 2].map(|column| xyz(transform.modelview.0[column]).map(f64::from));
    let cofactors =
        unroll!(column in 3 => cross(columns[(column + 1) % 3], columns[(column + 2) % 3]));
    let mut divisor: f64 = (0..3).map(|row| columns[0][row] * cofactors[0][row]).sum();
    if transform.rescale_normal {
        // The third row of the inverse gets unit length.
        divisor = cofactors[2].iter().map(|x| x * x).sum::<f64>().sqrt().copysign(divisor);
    }
    let scale = if divisor == 0.0 { 1.0 } else { 1.0 / divisor };
    unroll!(row in 3 => unroll!(column in 3 => (cofactors[column][row] * scale) as f32))
}

impl<'a> VertexShader<'a> {
    pub fn new(
        simd_token: SimdToken,
        draw: &'a Draw,
        state: &'a GeometryState,
        inputs: FragmentInputs,
        batch: &mut VertexBatch,
    ) -> Self {
        let lights = state.lights.filter(|_| inputs.color || inputs.secondary_color);
        let lights_need_eye = lights.is_some_and(Lights::needs_eye);
        let mut needs_eye = lights_need_eye || inputs.fog && !state.tex_coords.uses_fog_coord;
        let (mut needs_object, mut needs_normal) = (false, lights.is_some());
        let mut fetched_units = inputs.texture_unit_mask();
        for unit in get_active_units(state, &inputs) {
            for mode in unit.generate.iter().flatten() {
                needs_object = true;
                needs_eye |= mode.needs_eye();
                needs_normal |= mode.needs_normal();
            }
            fetched_units &= !(u8::from(unit.generate.iter().all(Option::is_some)) << unit.unit);
        }
        let has_specular = state.materials.iter().any(|side| xyz(side.specular) != [0.0; 3]);
        let shader = Self {
            simd_token,
            draw,
            state,
            inputs,
            lights,
            lights_need_eye,
            needs_object: needs_object || needs_eye,
            needs_eye,
            fetched_units,
            normal_matrix: needs_normal.then(|| compute_normal_matrix(state.transform)),
            has_specular: has_specular || !draw.material_changes.is_empty(),
        };
        if let Some(lights) = lights {
            let sides = batch.materials.iter_mut().zip(state.materials).take(shader.side_count());
            dispatch!(simd_token, _simd => for (lanes, material) in sides {
                lanes.set_all(material);
            });
            if inputs.secondary_color && !lights.separate_specular {
                batch.secondary_color = Zeroable::zeroed();
            }
        }
        shader
    }

    /// 2 if the back has colors of its own.
    pub fn side_count(&self) -> usize {
        1 + usize::from(self.lights.is_some_and(|lights| lights.two_sided))
    }

    /// Whether all vertices have the same colors.
    pub fn has_uniform_colors(&self) -> bool {
        let is_constant = |attrib| matches!(self.draw.vertices.get(attrib), Source::Constant(_));
        self.lights.is_none()
            && (!self.inputs.color || is_constant(VertexAttrib::COLOR))
            && (!self.inputs.secondary_color || is_constant(VertexAttrib::SECONDARY_COLOR))
    }

    /// The color of all vertices, if they have the same and there is no other varying.
    pub fn get_only_varying(&self) -> Option<[f32; 4]> {
        let is_only = self.inputs == FragmentInputs { color: true, ..FragmentInputs::default() };
        match self.draw.vertices.get(VertexAttrib::COLOR) {
            Source::Constant(color) if is_only && self.lights.is_none() => Some(color),
            _ => None,
        }
    }

    /// Shades the vertices at `indices`. `side` is 0 for the front colors, and 1 for the back.
    pub fn shade(&self, indices: &AlignedVector, side: usize, batch: &mut VertexBatch) {
        let simd_token = self.simd_token;
        let fetch = |is_needed, attrib, output: &mut Vectors| {
            if is_needed {
                fetch_attribute(simd_token, &self.draw.vertices, attrib, indices, output);
            }
        };
        let uses_fog_coord = self.state.tex_coords.uses_fog_coord;
        fetch(self.needs_object, VertexAttrib::POSITION, &mut batch.object);
        fetch(self.normal_matrix.is_some(), VertexAttrib::NORMAL, &mut batch.normal);
        fetch(self.inputs.fog && uses_fog_coord, VertexAttrib::FOG_COORD, &mut batch.fog);
        for unit in set_bits(self.fetched_units.into()) {
            fetch(true, VertexAttrib::tex_coord(unit), &mut batch.tex_coords[unit]);
        }
        if self.needs_eye || self.normal_matrix.is_some() {
            dispatch!(simd_token, simd => self.transform_to_eye(simd, batch));
        }
        for unit in get_active_units(self.state, &self.inputs) {
            let VertexBatch { object, eye, normal, tex_coords, .. } = batch;
            let inputs = TexGenInputs { object, eye, normal };
            dispatch!(simd_token, simd => unit.apply(simd, &inputs, &mut tex_coords[unit.unit]));
        }

        let Some(lights) = self.lights else {
            fetch(self.inputs.color, VertexAttrib::COLOR, &mut batch.color);
            let secondary_colors = &mut batch.secondary_color;
            return fetch(
                self.inputs.secondary_color,
                VertexAttrib::SECONDARY_COLOR,
                secondary_colors,
            );
        };
        fetch(lights.needs_color(), VertexAttrib::COLOR, &mut batch.vertex_color);

        if !self.draw.material_changes.is_empty() {
            for (lane, &vertex) in indices.0.iter().enumerate() {
                batch.materials[side].set(lane, &self.get_materials(vertex)[side]);
            }
        }
        let inputs = LightingInputs {
            eye: &batch.eye,
            normal: &batch.normal,
            color: &batch.vertex_color,
            material: &batch.materials[side],
            side,
            has_specular: self.has_specular,
        };
        let (colors, secondary) = (&mut batch.color, &mut batch.secondary_color);
        dispatch!(simd_token, simd => lights.compute_colors(simd, &inputs, self.lights_need_eye, colors, secondary));
    }

    fn get_materials(&self, vertex: u32) -> &Materials {
        let changes = self.draw.material_changes;
        let earlier = &changes[..changes.partition_point(|(first, _)| *first <= vertex)];
        earlier.last().map_or(self.state.materials, |(_, materials)| materials)
    }

    #[inline(always)]
    fn transform_to_eye<S: Simd>(&self, simd: S, batch: &mut VertexBatch) {
        if self.needs_eye {
            let eye = transform(&self.state.transform.modelview, load(simd, &batch.object));
            store(eye, &mut batch.eye);
            if !self.state.tex_coords.uses_fog_coord {
                batch.fog[0].store(eye[2]);
            }
        }
        if let Some(rows) = &self.normal_matrix {
            let [x, y, z, _] = load(simd, &batch.normal);
            let mut normal = unroll!(i in 3 => x * rows[i][0] + y * rows[i][1] + z * rows[i][2]);
            if self.state.transform.normalize {
                normal = normalize(normal);
            }
            unroll!(i in 3 => batch.normal[i].store(normal[i]));
        }
    }
}

/// Returns the units that generate or transform coordinates which are among `inputs`.
fn get_active_units<'a>(
    state: &'a GeometryState,
    inputs: &'a FragmentInputs,
) -> impl Iterator<Item = &'a TexCoordUnit> {
    let units = state.tex_coords.units.iter();
    units.filter(|unit| inputs.tex_coords[unit.unit] != TexCoordInput::None)
}
