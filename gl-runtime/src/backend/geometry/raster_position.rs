//! Transforms and shades the raster position (section 2.13).

use super::attribute::{AttribValues, VertexAttrib};
use super::feedback::WindowVertex;
use super::input::{Array, Draw, Source};
use super::pipeline::GeometryProcessor;
use super::project::{MIN_CLIP_W, ViewportTransform};
use super::shade::{GeometryState, VertexShader};
use crate::backend::fragment::{FragmentInputs, TexCoordInput, VertexVaryings};
use crate::backend::image::pixels::saturate;
use crate::backend::simd::{AlignedVector, SimdToken};
use crate::enums::Scalar;

impl VertexVaryings {
    /// The varyings of a vertex that is not lit, and whose texture coordinates pass through.
    #[inline]
    pub fn from_attribs(values: &AttribValues, fog: f32) -> Self {
        let get_color = |attrib| values[attrib].map(saturate);
        Self {
            color: get_color(VertexAttrib::COLOR),
            secondary_color: get_color(VertexAttrib::SECONDARY_COLOR),
            fog,
            tex_coords: std::array::from_fn(|unit| values[VertexAttrib::tex_coord(unit)]),
        }
    }
}

impl GeometryProcessor {
    /// Processes a point at `object` with the `current` attributes. `None` if it is clipped.
    #[inline]
    pub fn process_raster_position(
        &mut self,
        simd_token: SimdToken,
        state: &GeometryState,
        object: [f32; 4],
        current: &AttribValues,
    ) -> Option<WindowVertex> {
        let eye = &state.transform.modelview * object;
        let clip @ [x, y, z, w] = &state.transform.projection * eye;
        let near = if state.transform.clip_control.depth_zero_to_one { 0.0 } else { -w };
        let is_inside_plane =
            |plane: &[f32; 4]| (0..4).map(|i| plane[i] * eye[i]).sum::<f32>() >= 0.0;
        let is_inside = (MIN_CLIP_W..=f32::MAX).contains(&w)
            && x.abs() <= w
            && y.abs() <= w
            && (near..=w).contains(&z)
            && state.clip_planes.iter().flatten().all(is_inside_plane);
        if !is_inside {
            return None;
        }
        let uses_fog_coord = state.tex_coords.uses_fog_coord;
        let fog = if uses_fog_coord { current[VertexAttrib::FOG_COORD][0] } else { eye[2].abs() };
        let mut varyings = VertexVaryings::from_attribs(current, fog);
        if state.lights.is_some() || !state.tex_coords.units.is_empty() {
            self.shade_raster_position(simd_token, state, object, current, &mut varyings);
        }
        let position = ViewportTransform::new(state.transform).apply(clip.map(f64::from));
        Some(WindowVertex { position, varyings })
    }

    /// Replaces those of `varyings` that lighting, texgen or a texture matrix changes.
    #[inline(never)]
    fn shade_raster_position(
        &mut self,
        simd_token: SimdToken,
        state: &GeometryState,
        object: [f32; 4],
        current: &AttribValues,
        varyings: &mut VertexVaryings,
    ) {
        let is_lit = state.lights.is_some();
        let mut inputs =
            FragmentInputs { color: is_lit, secondary_color: is_lit, ..FragmentInputs::default() };
        let mut attribs = VertexAttrib::POSITION.mask()
            | VertexAttrib::NORMAL.mask()
            | VertexAttrib::COLOR.mask();
        for unit in &state.tex_coords.units {
            inputs.tex_coords[unit.unit] = TexCoordInput::Str;
            attribs |= VertexAttrib::tex_coord(unit.unit).mask();
        }
        let (mut draw, bytes) = (Draw::new(&[]), bytemuck::bytes_of(&object));
        let positions =
            Array { bytes, stride: bytes.len(), size: 4, scalar: Scalar::F32, normalized: false };
        draw.vertices.set(VertexAttrib::POSITION, Source::Array(positions));
        draw.vertices.resolve(attribs, current);
        let shader = VertexShader::new(simd_token, &draw, state, inputs, &mut self.vertex_batch);
        shader.shade(&AlignedVector::default(), 0, &mut self.vertex_batch);
        self.vertex_batch.extract_varyings(0, &inputs, varyings);
    }
}
