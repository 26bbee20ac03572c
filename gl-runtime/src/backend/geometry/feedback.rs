//! Primitives as selection and feedback see them (sections 5.2 and 5.3).

use super::clip::{ClipState, ClipVertex};
use super::cull::{Culling, Facing};
use super::input::Draw;
use super::pipeline::GeometryProcessor;
use super::polygon_mode::{get_boundary_edges, get_drawn_type};
use super::project::{OUTSIDE, Projection, ViewportTransform};
use super::shade::{GeometryState, VertexShader};
use super::topology::{Cursor, MAX_PRIMITIVES_PER_JOB};
use crate::backend::fragment::{FragmentInputs, VertexVaryings};
use crate::backend::raster::{Primitive, PrimitiveType};
use crate::backend::simd::{LANES, SimdToken};
use crate::backend::target::DepthFormat;
use crate::enums::{PolygonMode, ShadeModel};

/// A vertex after lighting, clipping and the viewport transform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WindowVertex {
    /// Window x, y and z (in [0, 1]), and clip w.
    pub position: [f32; 4],
    pub varyings: VertexVaryings,
}

/// A primitive that survived clipping and culling, with the polygon mode applied.
#[derive(Clone, Copy, Debug)]
pub(crate) enum FeedbackPrimitive<'a> {
    Point(&'a WindowVertex),
    Line { ends: [&'a WindowVertex; 2], resets_stipple: bool },
    Polygon(&'a [WindowVertex]),
}

impl GeometryProcessor {
    /// Returns the minimum and the maximum window z of a draw's primitives after clipping and culling.
    /// `None` if none remains.
    pub fn find_depth_range(
        &mut self,
        simd_token: SimdToken,
        draw: &Draw,
        state: &GeometryState,
    ) -> Option<[f32; 2]> {
        let projection =
            Projection::new(state.transform, state.clip_planes, DepthFormat::Float32, false);
        let viewport = ViewportTransform::new(state.transform);
        let facing = Facing::new(state.raster, state.transform.clip_control.flips_y);
        let (mut cursor, mut min, mut max) = (Cursor::default(), f32::INFINITY, f32::NEG_INFINITY);
        while let Some(range) = cursor.take(draw.ranges, MAX_PRIMITIVES_PER_JOB) {
            let primitive_type = range.primitive_type;
            self.visibility.run(
                simd_token,
                (draw, &range),
                &projection,
                &create_culling(primitive_type),
                false,
            );
            let (clip_state, screen) = (
                ClipState { projection: &projection, primitive_type, facing },
                self.visibility.screen(),
            );
            let needs_facing =
                primitive_type == PrimitiveType::Triangle && facing.culled != [false; 2];
            for &primitive in self.visibility.visible.as_slice() {
                let [a, b, c] = primitive.vertex_slots.map(|slot| screen[usize::from(slot)]);
                if [a, b, c].iter().all(|vertex| vertex.position[0] != OUTSIDE) {
                    let subtract = |end: i32, start: i32| f64::from(end.wrapping_sub(start));
                    let (ux, uy) = (
                        subtract(b.position[0], a.position[0]),
                        subtract(b.position[1], a.position[1]),
                    );
                    let (vx, vy) = (
                        subtract(c.position[0], a.position[0]),
                        subtract(c.position[1], a.position[1]),
                    );
                    let area = ux * vy - uy * vx;
                    // Snapping to subpixels can't have changed the sign of an area this large.
                    if !needs_facing
                        || area.abs() > 2.0 * (ux.abs() + uy.abs() + vx.abs() + vy.abs() + 2.0)
                    {
                        if !needs_facing || facing.is_back(area).is_some() {
                            (min, max) =
                                (min.min(a.z.min(b.z).min(c.z)), max.max(a.z.max(b.z).max(c.z)));
                        }
                        continue;
                    }
                }
                let objects = self.visibility.assembly.get_positions(draw, primitive);
                let clipped = self.clipper.clip(&clip_state, objects, primitive);
                for vertex in clipped.map_or(&[][..], |(vertices, _)| vertices) {
                    let z = viewport.apply(vertex.position)[2];
                    (min, max) = (min.min(z), max.max(z));
                }
            }
        }
        (min <= max).then_some([min, max])
    }

    /// Reports the primitives of a draw, with their colors and the coordinates of texture unit 0.
    pub fn report_primitives(
        &mut self,
        simd_token: SimdToken,
        draw: &Draw,
        state: &GeometryState,
        report: &mut dyn FnMut(FeedbackPrimitive),
    ) {
        let (inputs, raster) = (FragmentInputs::FEEDBACK, state.raster);
        let projection =
            Projection::new(state.transform, state.clip_planes, DepthFormat::Float32, false);
        let viewport = ViewportTransform::new(state.transform);
        let facing = Facing::new(raster, state.transform.clip_control.flips_y);
        let shader = VertexShader::new(simd_token, draw, state, inputs, &mut self.vertex_batch);
        let (mut cursor, mut varyings, mut vertices) =
            (Cursor::default(), Default::default(), Vec::new());
        while let Some(range) = cursor.take(draw.ranges, MAX_PRIMITIVES_PER_JOB) {
            let (primitive_type, is_unfilled) =
                (range.primitive_type, raster.polygon_modes != [PolygonMode::Fill; 2]);
            self.visibility.run(
                simd_token,
                (draw, &range),
                &projection,
                &create_culling(primitive_type),
                is_unfilled,
            );
            self.compute_varyings(simd_token, &shader, &inputs, &mut varyings);
            let clip_state = ClipState { projection: &projection, primitive_type, facing };
            for &primitive in self.visibility.visible.as_slice() {
                let objects = self.visibility.assembly.get_positions(draw, primitive);
                let Some((clipped, is_back)) = self.clipper.clip(&clip_state, objects, primitive)
                else {
                    continue;
                };
                let side = usize::from(is_back).min(shader.side_count() - 1);
                let originals =
                    primitive.vertex_slots.map(|slot| &varyings[side][usize::from(slot)]);
                let is_flat = raster.shade_model == ShadeModel::Flat;
                vertices.clear();
                vertices.extend(clipped.iter().map(|vertex| WindowVertex {
                    position: viewport.apply(vertex.position),
                    varyings: interpolate_varyings(vertex, originals, is_flat),
                }));

                let mut resets_stipple = primitive.has(Primitive::RESETS_STIPPLE);
                let mut report_edge =
                    |primitive_type, [start, end]: [usize; 2]| match primitive_type {
                        PrimitiveType::Point => report(FeedbackPrimitive::Point(&vertices[start])),
                        PrimitiveType::Line => report(FeedbackPrimitive::Line {
                            ends: [&vertices[start], &vertices[end]],
                            resets_stipple: std::mem::take(&mut resets_stipple),
                        }),
                        PrimitiveType::Triangle => report(FeedbackPrimitive::Polygon(&vertices)),
                    };
                match (primitive_type, get_drawn_type(raster, is_back)) {
                    (PrimitiveType::Triangle, drawn) if drawn != primitive_type => {
                        get_boundary_edges(clipped.len(), |index| clipped[index].is_boundary)
                            .for_each(|edge| report_edge(drawn, edge));
                    }
                    _ => report_edge(primitive_type, [0, 1]),
                }
            }
        }
    }

    /// Computes the front and back `varyings` of each slot that a visible primitive uses.
    fn compute_varyings(
        &mut self,
        simd_token: SimdToken,
        shader: &VertexShader,
        inputs: &FragmentInputs,
        varyings: &mut [Vec<VertexVaryings>; 2],
    ) {
        let groups = self.visibility.assembly.groups();
        self.live_slots.collect(simd_token, self.visibility.visible.as_slice(), None, groups);
        for (side, varyings) in varyings.iter_mut().enumerate().take(shader.side_count()) {
            varyings.resize(groups.len() * LANES, VertexVaryings::default());
            for (slots, indices) in self.live_slots.slots().iter().zip(self.live_slots.vertices()) {
                shader.shade(indices, side, &mut self.vertex_batch);
                for (lane, &slot) in slots.0.iter().enumerate() {
                    self.vertex_batch.extract_varyings(lane, inputs, &mut varyings[slot as usize]);
                }
            }
        }
    }
}

/// Removes only the primitives that are wholly outside a clip plane.
fn create_culling(primitive_type: PrimitiveType) -> Culling {
    Culling { primitive_type, facing: None, area: None, is_multisampled: false, keeps_all: false }
}

/// Interpolates the reported varyings of a clipped `vertex` from those of the `originals`.
fn interpolate_varyings(
    vertex: &ClipVertex,
    originals: [&VertexVaryings; 3],
    is_flat: bool,
) -> VertexVaryings {
    let original_index = vertex.original_index();
    let mut varyings = *originals[original_index.unwrap_or(0)];
    if original_index.is_none() {
        varyings.color = vertex.interpolate(originals.map(|original| original.color));
        varyings.tex_coords[0] =
            vertex.interpolate(originals.map(|original| original.tex_coords[0]));
    }
    if is_flat {
        varyings.color = originals[2].color;
    }
    varyings
}
