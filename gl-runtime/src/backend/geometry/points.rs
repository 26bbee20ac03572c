//! Points whose size varies with distance, and point sprites (section 3.3).
//!
//! Each such point gets three vertices of its own: its center, and the points one radius to the
//! right and above. Rasterization reads the radius from them, and interpolates sprite coordinates.

use super::varyings::VaryingWriter;
use crate::backend::fragment::{to_fixed_color, to_float_color};
use crate::backend::raster::{Primitive, RasterState, ScreenVertex, WindowVertexBuffer};
use crate::matrix::Matrix;

/// The maximum number of points whose vertices fit the slots.
pub(super) const MAX_POINTS_PER_CHUNK: usize = (1 << u16::BITS) / 3;

/// The coordinates of a sprite at its three vertices. t runs downward.
const SPRITE_COORDS: [[f32; 4]; 3] =
    [[0.5, 0.5, 0.0, 1.0], [1.0, 0.5, 0.0, 1.0], [0.5, 0.0, 0.0, 1.0]];

pub(super) struct PointExpander {
    /// The distance from the eye of each slot of the original points.
    distances: Vec<f32>,
    /// The expanded points, and their vertices.
    pub points: Vec<Primitive>,
    pub screen: Box<WindowVertexBuffer>,
}

impl Default for PointExpander {
    fn default() -> Self {
        Self { distances: Vec::new(), points: Vec::new(), screen: bytemuck::zeroed_box() }
    }
}

impl PointExpander {
    pub fn set_position(&mut self, slot: u16, modelview: &Matrix, object: [f32; 4]) {
        let slot = usize::from(slot);
        if self.distances.len() <= slot {
            self.distances.resize(slot + 1, 0.0);
        }
        // Section 3.3 asks for the Euclidean distance. Mesa takes |z|, as fog may, and piglit requires it.
        let [_, _, z, w] = modelview * object;
        self.distances[slot] = (z / w).abs();
    }

    /// Expands at most `MAX_POINTS_PER_CHUNK` `points`, whose vertices are in `screen`, into
    /// `self.points`. Returns the index of their slot 0 in the varying buffer.
    pub fn expand(
        &mut self,
        points: &[Primitive],
        screen: &WindowVertexBuffer,
        state: &RasterState,
        writer: &mut VaryingWriter,
        is_flat: bool,
    ) -> usize {
        let parameters = state.point_parameters.expect("the points have parameters");
        let first_vertex = writer.allocate(3 * points.len());
        self.points.clear();
        for (index, &point) in points.iter().enumerate() {
            let (slot, first_slot) = (usize::from(point.vertex_slots[0]), 3 * index);
            let size = parameters.attenuate(state.point_size, self.distances[slot]);
            // Only a multisampled point fades instead of shrinking.
            let width = if state.multisample { size.max(parameters.fade_threshold) } else { size };
            let (center, radius) = (screen[slot], state.get_point_radius(width).max(1));
            for (i, [dx, dy]) in [[0, 0], [radius, 0], [0, radius]].into_iter().enumerate() {
                self.screen[first_slot + i] = ScreenVertex {
                    position: [center.position[0] + dx, center.position[1] + dy],
                    ..center
                };
            }
            let vertices = first_vertex + first_slot..first_vertex + first_slot + 3;
            writer.copy_point_varyings(point, is_flat, vertices.clone());
            if width > size && writer.inputs.color {
                let mut color = to_float_color(writer.buffer.colors[vertices.start]);
                color[3] *= (size / width) * (size / width);
                writer.buffer.colors[vertices.clone()].fill(to_fixed_color(color));
            }
            for unit in writer.inputs.texture_units() {
                if parameters.replaced_units >> unit & 1 != 0 {
                    writer.buffer.tex_coords[unit][vertices.clone()]
                        .copy_from_slice(&SPRITE_COORDS);
                }
            }
            let vertex_slots = [0, 1, 2].map(|i| (first_slot + i) as u16);
            self.points.push(Primitive { vertex_slots, flags: 0 });
        }
        first_vertex
    }
}
