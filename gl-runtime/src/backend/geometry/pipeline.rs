//! Takes a primitive range through the geometry stages, into a `BinnedPrimitives`.

use super::clip::{ClipState, Clipper};
use super::cull::{Culling, Facing};
use super::fetch::prefetch_vertices;
use super::input::Draw;
use super::live::LiveSlots;
use super::points::{MAX_POINTS_PER_CHUNK, PointExpander};
use super::polygon_mode::PolygonModeConverter;
use super::project::{OUTSIDE, Projection};
use super::shade::{GeometryState, VertexBatch, VertexShader};
use super::topology::PrimitiveRange;
use super::varyings::VaryingWriter;
use super::visibility::{MAX_W_RATIO, VisibilityPass};
use crate::backend::fragment::{FragmentInputs, to_fixed_color};
use crate::backend::raster::{
    BinnedPrimitives, DrawState, Primitive, PrimitiveType, ScreenVertex, Setup,
};
use crate::backend::simd::*;
use crate::backend::target::{DepthFormat, Rect};
use crate::enums::{PolygonMode, ShadeModel};
use crate::limits::MAX_POINT_OR_LINE_WIDTH;
use crate::matrix::Matrix;

/// Where the primitives of a range go.
pub(crate) struct BinningOutput<'a> {
    pub batch: &'a mut BinnedPrimitives,
    /// Its `varyings.inputs` say what to compute. The rest of that layout is determined here.
    pub run: DrawState,
    /// The framebuffer, within the scissor.
    pub area: Rect,
    pub depth_format: DepthFormat,
}

/// One thread's scratch memory for the geometry stages.
pub(crate) struct GeometryProcessor {
    pub(super) visibility: VisibilityPass,
    pub(super) live_slots: LiveSlots,
    pub(super) vertex_batch: Box<VertexBatch>,
    pub(super) clipper: Clipper,
    clipped: Vec<Primitive>,
    polygon_mode: PolygonModeConverter,
    points: PointExpander,
}

impl Default for GeometryProcessor {
    fn default() -> Self {
        Self {
            visibility: VisibilityPass::default(),
            live_slots: LiveSlots::default(),
            vertex_batch: bytemuck::zeroed_box(),
            clipper: Clipper::default(),
            clipped: Vec::new(),
            polygon_mode: PolygonModeConverter::default(),
            points: PointExpander::default(),
        }
    }
}

impl GeometryProcessor {
    pub fn process(
        &mut self,
        simd_token: SimdToken,
        draw: &Draw,
        range: &PrimitiveRange,
        state: &GeometryState,
        output: BinningOutput,
    ) {
        let BinningOutput { batch, mut run, area, depth_format } = output;
        let (raster, primitive_type) = (state.raster, range.primitive_type);
        let viewport = state.transform.viewport;
        let viewport = Rect::new(viewport.x, viewport.y, viewport.width, viewport.height);
        if viewport.intersect(area.widen(MAX_POINT_OR_LINE_WIDTH as i32)).is_empty() {
            return;
        }
        let is_unfilled = primitive_type == PrimitiveType::Triangle
            && raster.polygon_modes != [PolygonMode::Fill; 2];
        let is_filled = primitive_type == PrimitiveType::Triangle && !is_unfilled;
        let projection =
            Projection::new(state.transform, state.clip_planes, depth_format, is_filled);
        let facing = Facing::new(raster, state.transform.clip_control.flips_y);
        let culling = Culling {
            primitive_type,
            facing: Some(facing),
            area: (is_filled && !raster.polygon_smooth).then(|| area.intersect(viewport)),
            is_multisampled: run.is_multisampled,
            keeps_all: primitive_type == PrimitiveType::Line && raster.line_stipple.is_some(),
        };
        self.visibility.run(simd_token, (draw, range), &projection, &culling, is_unfilled);
        if self.visibility.visible.as_slice().is_empty() {
            return;
        }

        let inputs = run.varyings.inputs;
        let shader = VertexShader::new(simd_token, draw, state, inputs, &mut self.vertex_batch);
        let side_count =
            if primitive_type == PrimitiveType::Triangle { shader.side_count() } else { 1 };
        let slot_count = self.visibility.assembly.groups().len() * LANES;
        let mut writer = VaryingWriter::new(&mut batch.varyings, inputs, slot_count, side_count);
        if let Some(color) = shader.get_only_varying() {
            writer.buffer.colors[writer.slots.first_vertex..][..slot_count]
                .fill(to_fixed_color(color));
        } else if inputs != FragmentInputs::default() {
            run.varyings.projective = self.shade_live_slots(simd_token, draw, &shader, &mut writer);
        }
        run.varyings.flat = shader.has_uniform_colors()
            || raster.shade_model == ShadeModel::Flat
            || primitive_type == PrimitiveType::Point
            || writer.has_flat_colors(self.visibility.visible.as_slice());

        let has_points = primitive_type == PrimitiveType::Point || is_unfilled;
        let modelview =
            (has_points && raster.point_parameters.is_some()).then_some(&state.transform.modelview);
        modelview.inspect(|modelview| self.set_point_positions(draw, modelview));
        let needs_clipping = self.visibility.visible.needs_clipping;
        if needs_clipping {
            let clip_state = ClipState { projection: &projection, primitive_type, facing };
            let options = ClipOptions { is_flat: run.varyings.flat, is_filled, modelview };
            self.clip_primitives(draw, &clip_state, &mut writer, options);
        }

        let (screen, slots) = (self.visibility.screen(), writer.slots);
        let setup = Setup {
            state: raster,
            screen,
            area,
            depth_format,
            viewport,
            first_vertex: slots.first_vertex as u32,
            two_sided_slots: slots.two_sided_count as u32,
        };
        batch.begin_draw(run);
        let mut emit = |primitive_type, primitives: &[_], depth_offsets: &[_]| {
            if primitive_type != PrimitiveType::Point || modelview.is_none() {
                return setup.add(simd_token, primitive_type, primitives, depth_offsets, batch);
            }
            for (index, points) in primitives.chunks(MAX_POINTS_PER_CHUNK).enumerate() {
                let mut writer = VaryingWriter { buffer: &mut batch.varyings, inputs, slots };
                let first_vertex =
                    self.points.expand(points, screen, raster, &mut writer, run.varyings.flat)
                        as u32;
                let setup = Setup {
                    screen: &self.points.screen,
                    first_vertex,
                    two_sided_slots: 0,
                    ..setup
                };
                let depth_offsets =
                    depth_offsets.get(index * MAX_POINTS_PER_CHUNK..).unwrap_or(&[]);
                setup.add(simd_token, primitive_type, &self.points.points, depth_offsets, batch);
            }
        };
        let primitives =
            if needs_clipping { &self.clipped } else { self.visibility.visible.as_slice() };
        match is_unfilled {
            true => self.polygon_mode.convert(primitives, raster, screen, depth_format, emit),
            false => emit(primitive_type, primitives, &[]),
        }
    }

    /// Returns a bit for each texture unit in which some q is not 1.
    fn shade_live_slots(
        &mut self,
        simd_token: SimdToken,
        draw: &Draw,
        shader: &VertexShader,
        writer: &mut VaryingWriter,
    ) -> u8 {
        let (is_two_sided, mut projective_units) = (writer.slots.two_sided_count > 0, 0);
        let (primitives, groups) =
            (self.visibility.visible.as_slice(), self.visibility.assembly.groups());
        for side in 0..=usize::from(is_two_sided) {
            self.live_slots.collect(simd_token, primitives, is_two_sided.then_some(side), groups);
            let vertices = self.live_slots.vertices();
            for (group, slots) in self.live_slots.slots().iter().enumerate() {
                // Otherwise projection has just read them.
                if draw.clusters.is_some() {
                    prefetch_vertices(draw.vertices.positions(), &vertices[group..]);
                }
                shader.shade(&vertices[group], side, &mut self.vertex_batch);
                projective_units |= dispatch!(simd_token, simd => writer.store_varyings(simd, &self.vertex_batch, slots, side));
            }
        }
        projective_units
    }

    fn set_point_positions(&mut self, draw: &Draw, modelview: &Matrix) {
        let assembly = &self.visibility.assembly;
        for slot in 0..(assembly.groups().len() * LANES) as u16 {
            let object = draw.vertices.positions().get(assembly.get_vertex_index(slot));
            self.points.set_position(slot, modelview, object);
        }
    }

    /// Copies the visible primitives to `self.clipped`, and replaces each that needs clipping by
    /// what remains of it.
    fn clip_primitives(
        &mut self,
        draw: &Draw,
        state: &ClipState,
        writer: &mut VaryingWriter,
        options: ClipOptions,
    ) {
        let ClipState { projection, primitive_type, .. } = *state;
        let (assembly, primitives, screen) = self.visibility.split_mut();
        self.clipped.clear();
        for &primitive in primitives {
            if !primitive.has(Primitive::NEEDS_CLIPPING) {
                self.clipped.push(primitive);
                continue;
            }
            let reset_flag = primitive.flags & Primitive::RESETS_STIPPLE;
            let objects = assembly.get_positions(draw, primitive);
            let Some((vertices, is_back)) = self.clipper.clip(state, objects, primitive) else {
                // A line of zero length draws nothing, but still resets the stipple.
                let empty =
                    Primitive { vertex_slots: [primitive.vertex_slots[0]; 3], flags: reset_flag };
                self.clipped.extend(
                    (primitive_type == PrimitiveType::Line && reset_flag != 0).then_some(empty),
                );
                continue;
            };

            let mut slot = 0;
            for vertex in vertices {
                slot = writer.add_clipped_vertex(vertex, primitive, is_back, options.is_flat);
                // Adjacent primitives that are not clipped must meet this vertex exactly.
                let original = vertex
                    .original_index()
                    .map(|index| screen[usize::from(primitive.vertex_slots[index])]);
                screen[usize::from(slot)] = original
                    .filter(|original| original.position[0] != OUTSIDE)
                    .unwrap_or_else(|| projection.project_clipped(vertex.position));
                if let Some(modelview) = options.modelview {
                    self.points.set_position(slot, modelview, vertex.interpolate(objects));
                }
            }
            let last = vertices.len() as u16 - 1;
            let first = slot - last;
            if primitive_type != PrimitiveType::Triangle {
                self.clipped
                    .push(Primitive { vertex_slots: [first, slot, slot], flags: reset_flag });
            }
            let back_flag = if is_back { Primitive::BACK } else { 0 };
            let get_edge_flag = |index: u16| u16::from(vertices[usize::from(index)].is_boundary);
            self.clipped.extend((1..last).map(|index| {
                let opening = if index == 1 { get_edge_flag(0) << 2 | reset_flag } else { 0 };
                let closing = if index + 1 == last { get_edge_flag(last) << 1 } else { 0 };
                let triangle = Primitive {
                    vertex_slots: [first + index, first + index + 1, first],
                    flags: back_flag | get_edge_flag(index) | opening | closing,
                };
                if options.is_filled { rotate_deep_triangle(triangle, screen) } else { triangle }
            }));
        }
    }
}

#[derive(Clone, Copy)]
struct ClipOptions<'a> {
    is_flat: bool,
    is_filled: bool,
    /// Present if the new vertices may become points whose size depends on their eye coordinates.
    modelview: Option<&'a Matrix>,
}

/// Makes the nearest vertex the first, if `triangle` exceeds `MAX_W_RATIO`. With flat shading, all
/// vertices of a clipped triangle have the same colors, so the provoking vertex may change.
fn rotate_deep_triangle(mut triangle: Primitive, screen: &[ScreenVertex]) -> Primitive {
    let [a, b, c] = triangle.vertex_slots.map(|slot| screen[usize::from(slot)].q);
    if b.max(c) > a * MAX_W_RATIO {
        let (nearest, edges) = (if b >= c { 1 } else { 2 }, triangle.flags & Primitive::EDGES);
        triangle.vertex_slots.rotate_left(nearest);
        triangle.flags ^= edges ^ (edges | edges << 3) >> nearest & Primitive::EDGES;
    }
    triangle
}
