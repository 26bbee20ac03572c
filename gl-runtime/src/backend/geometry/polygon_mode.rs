//! Polygons drawn as lines or points (section 3.5.4).

use crate::backend::raster::{
    Primitive, PrimitiveType, RasterState, SUBPIXELS, WindowVertexBuffer, depth_offset,
};
use crate::backend::simd::*;
use crate::backend::target::DepthFormat;
use crate::enums::PolygonMode;
use crate::matrix::cross;

/// Returns the type of primitive that a polygon is drawn as.
pub(super) fn get_drawn_type(state: &RasterState, is_back: bool) -> PrimitiveType {
    match state.polygon_modes[usize::from(is_back)] {
        PolygonMode::Point => PrimitiveType::Point,
        PolygonMode::Line => PrimitiveType::Line,
        PolygonMode::Fill => PrimitiveType::Triangle,
    }
}

/// Returns the vertex indices of each boundary edge of a polygon. Starting at the last vertex makes
/// the edges of a triangulated polygon consecutive.
pub(super) fn get_boundary_edges(
    vertex_count: usize,
    is_boundary: impl Fn(usize) -> bool,
) -> impl Iterator<Item = [usize; 2]> {
    let edges =
        (0..vertex_count).map(move |end| [end.checked_sub(1).unwrap_or(vertex_count - 1), end]);
    edges.filter(move |&[start, _]| is_boundary(start))
}

/// Converts triangles to the lines or points that they are drawn as.
#[derive(Default)]
pub(super) struct PolygonModeConverter {
    primitives: Vec<Primitive>,
    depth_offsets: Vec<f32>,
}

impl PolygonModeConverter {
    /// Calls `emit` with each run of primitives of one type, and their depth offsets.
    pub fn convert(
        &mut self,
        triangles: &[Primitive],
        state: &RasterState,
        screen: &WindowVertexBuffer,
        depth_format: DepthFormat,
        mut emit: impl FnMut(PrimitiveType, &[Primitive], &[f32]),
    ) {
        let get_type = |triangle: &Primitive| get_drawn_type(state, triangle.has(Primitive::BACK));
        for triangles in triangles.chunk_by(|a, b| get_type(a) == get_type(b)) {
            let primitive_type = get_type(&triangles[0]);
            let has_offset = match primitive_type {
                PrimitiveType::Point => state.polygon_offset.point,
                PrimitiveType::Line => state.polygon_offset.line,
                PrimitiveType::Triangle => {
                    emit(primitive_type, triangles, &[]);
                    continue;
                }
            };
            self.primitives.clear();
            self.depth_offsets.clear();
            let mut reset_flag = 0;
            for &triangle in triangles {
                let Primitive { vertex_slots: corners, flags } = triangle;
                reset_flag |= flags & Primitive::RESETS_STIPPLE;
                for [start, end] in get_boundary_edges(3, |edge| triangle.has(1 << edge)) {
                    self.primitives.push(Primitive {
                        vertex_slots: [corners[start], corners[end], corners[2]],
                        flags: flags & Primitive::BACK | std::mem::take(&mut reset_flag),
                    });
                }
                if has_offset {
                    let slope = compute_depth_slope(triangle, screen);
                    let depths =
                        triangle.vertex_slots.map(|slot| screen[usize::from(slot)].z.abs());
                    let [slope, max_depth] = [slope, depths.into_iter().fold(0.0, f32::max)]
                        .map(|it| f32x16::splat(fearless_simd::Fallback::new(), it));
                    let offset =
                        depth_offset(&state.polygon_offset, depth_format, slope, max_depth)[0];
                    self.depth_offsets.resize(self.primitives.len(), offset);
                }
            }
            emit(primitive_type, &self.primitives, &self.depth_offsets);
        }
    }
}

fn compute_depth_slope(triangle: Primitive, screen: &WindowVertexBuffer) -> f32 {
    let [a, b, c] = triangle.vertex_slots.map(|slot| screen[usize::from(slot)]);
    let [u, v] = [b, c].map(|end| {
        [
            (end.position[0] - a.position[0]).into(),
            (end.position[1] - a.position[1]).into(),
            f64::from(end.z - a.z),
        ]
    });
    let [x, y, area] = cross(u, v).map(f64::abs);
    if area > 0.0 { (x.max(y) / area) as f32 * SUBPIXELS as f32 } else { 0.0 }
}
