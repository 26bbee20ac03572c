//! Clipping (section 2.12). Few primitives need it, so it takes one at a time, in double precision.

use std::array::from_fn;

use super::cull::Facing;
use super::project::{MIN_CLIP_W, Projection};
use crate::backend::raster::{Primitive, PrimitiveType};

/// A triangle gains at most one vertex for each plane, unless rounding has made it concave.
const MAX_CLIPPED_VERTICES: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct ClipVertex {
    /// The barycentric coordinates in the original primitive.
    pub weights: [f64; 3],
    /// In clip coordinates.
    pub position: [f64; 4],
    /// Whether the edge that starts here is on the polygon's boundary.
    pub is_boundary: bool,
}

impl ClipVertex {
    /// Which vertex of the original primitive this is, if any.
    pub fn original_index(&self) -> Option<usize> {
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]
            .iter()
            .position(|&weights| self.weights == weights)
    }

    /// Interpolates an attribute that has `values` at the vertices of the original primitive.
    pub fn interpolate<const N: usize>(&self, values: [[f32; N]; 3]) -> [f32; N] {
        from_fn(|i| {
            let [a, b, c] = values.map(|value| f64::from(value[i]));
            (a * self.weights[0] + b * self.weights[1] + c * self.weights[2]) as f32
        })
    }

    /// Takes each end with its distance from the plane. The inside end always comes first, so that
    /// adjacent primitives get the same point on their shared edge.
    fn intersect_edge([inside, outside]: [(&Self, f64); 2], is_boundary: bool) -> Self {
        let span = inside.1 - outside.1;
        let (near, far) = (-outside.1 / span, inside.1 / span);
        Self {
            weights: from_fn(|i| inside.0.weights[i] * near + outside.0.weights[i] * far),
            position: from_fn(|i| inside.0.position[i] * near + outside.0.position[i] * far),
            is_boundary,
        }
    }
}

/// Twice the area in normalized device coordinates; positive if counter-clockwise.
fn compute_signed_area(vertices: &[ClipVertex]) -> f64 {
    let project =
        |vertex: &ClipVertex| [0, 1].map(|axis| vertex.position[axis] / vertex.position[3]);
    let (mut previous, mut sum) = ([0.0; 2], 0.0);
    let origin = project(&vertices[0]);
    for vertex in &vertices[1..] {
        let next: [f64; 2] = from_fn(|axis| project(vertex)[axis] - origin[axis]);
        sum += previous[0] * next[1] - previous[1] * next[0];
        previous = next;
    }
    sum
}

/// What the primitives of a range are clipped and culled by.
pub(super) struct ClipState<'a> {
    pub projection: &'a Projection,
    pub primitive_type: PrimitiveType,
    pub facing: Facing,
}

#[derive(Default)]
pub(super) struct Clipper {
    vertices: Vec<ClipVertex>,
    scratch: Vec<ClipVertex>,
}

impl Clipper {
    /// Clips a primitive whose vertices are at `objects`. Returns the remaining vertices and whether
    /// it is back-facing, or `None` if nothing is drawn.
    pub fn clip(
        &mut self,
        state: &ClipState,
        objects: [[f32; 4]; 3],
        primitive: Primitive,
    ) -> Option<(&[ClipVertex], bool)> {
        let ClipState { projection, primitive_type, facing } = *state;
        let count = primitive_type as usize + 1;
        self.vertices.clear();
        self.vertices.extend((0..count).map(|index| ClipVertex {
            weights: from_fn(|i| f64::from(i == index)),
            position: projection.transform_for_clipping(objects[index]),
            is_boundary: primitive.has(1 << index),
        }));
        if !self.vertices.iter().flat_map(|vertex| vertex.position).all(f64::is_finite) {
            return None;
        }

        // The near plane comes first, which leaves less for the others to clip.
        let [x_extent, y_extent] = projection.guard_band_extent;
        for (axis, min, max) in
            [(2, projection.near_z, 1.0), (0, -x_extent, x_extent), (1, -y_extent, y_extent)]
        {
            for (limit, sign) in [(-min, 1.0), (max, -1.0)] {
                self.clip_to_plane(primitive_type, false, |vertex| {
                    f64::from(limit) * vertex.position[3] + sign * vertex.position[axis]
                });
            }
        }
        for plane in projection.planes() {
            let distances = objects.map(|[x, y, z, w]| {
                f64::from(x * plane[0] + y * plane[1] + z * plane[2] + w * plane[3])
            });
            if !distances.iter().all(|distance| distance.is_finite()) {
                return None;
            }
            self.clip_to_plane(primitive_type, true, |vertex| {
                (0..3).map(|i| vertex.weights[i] * distances[i]).sum()
            });
        }
        let has_valid_w = |vertex: &ClipVertex| {
            (f64::from(MIN_CLIP_W)..=f64::from(f32::MAX)).contains(&vertex.position[3])
        };
        if !(count..=MAX_CLIPPED_VERTICES).contains(&self.vertices.len())
            || !self.vertices.iter().all(has_valid_w)
        {
            return None;
        }
        let is_back = primitive_type == PrimitiveType::Triangle
            && facing.is_back(compute_signed_area(&self.vertices) * projection.y_direction())?;
        Some((&self.vertices, is_back))
    }

    /// Keeps the part whose distance is 0 or more. `boundary` is the edge flag of the new edge.
    #[inline(always)]
    fn clip_to_plane(
        &mut self,
        primitive_type: PrimitiveType,
        is_boundary: bool,
        get_distance: impl Fn(&ClipVertex) -> f64,
    ) {
        if self.vertices.iter().all(|vertex| get_distance(vertex) >= 0.0) {
            return;
        }
        std::mem::swap(&mut self.vertices, &mut self.scratch);
        self.vertices.clear();
        let next = self.scratch.iter().cycle().skip(1);
        for (index, (start, end)) in self.scratch.iter().zip(next).enumerate() {
            let (start, end) = ((start, get_distance(start)), (end, get_distance(end)));
            if start.1 >= 0.0 {
                self.vertices.push(*start.0);
            }
            // A line has no edge back to its start.
            let is_edge = primitive_type == PrimitiveType::Triangle || index == 0;
            self.vertices.extend(match (start.1 >= 0.0, end.1 >= 0.0, is_edge) {
                (true, false, true) => Some(ClipVertex::intersect_edge([start, end], is_boundary)),
                (false, true, true) => {
                    Some(ClipVertex::intersect_edge([end, start], start.0.is_boundary))
                }
                _ => None,
            });
        }
    }
}
