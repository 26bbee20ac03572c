//! Bounding boxes, and conservative tests of where one is relative to the clip volume.

use std::array::from_fn;

use super::project::{MIN_CLIP_W, Projection};
use crate::limits::MAX_CLIP_PLANES;

/// The six planes of the view volume come first, then the user clip planes, then the plane w = 0.
const W_PLANE: usize = 6 + MAX_CLIP_PLANES;
/// A whole number of vectors.
const PLANE_COUNT: usize = (W_PLANE + 1).next_multiple_of(8);

/// Exceeds the relative rounding error of a vertex's distance from a plane, as projection and
/// clipping compute it, plus that of the test here.
const ERROR_BOUND: f32 = 64.0 * f32::EPSILON;

/// An axis-aligned box in object coordinates.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoundingBox {
    center: [f32; 3],
    half_size: [f32; 3],
}

impl BoundingBox {
    /// If a coordinate is NaN, so is the box, and its containment is unknown.
    pub fn enclose(points: impl Iterator<Item = [f32; 3]>) -> Self {
        let (mut min, mut max) = ([f32::INFINITY; 3], [f32::NEG_INFINITY; 3]);
        for point in points {
            min = from_fn(|axis| {
                if point[axis] < min[axis] || point[axis].is_nan() {
                    point[axis]
                } else {
                    min[axis]
                }
            });
            max = from_fn(|axis| max[axis].max(point[axis]));
        }
        Self {
            center: from_fn(|axis| (max[axis] + min[axis]) / 2.0),
            half_size: from_fn(|axis| (max[axis] - min[axis]) / 2.0),
        }
    }
}

/// The planes of the view volume and the user clip planes, in object coordinates.
pub(super) struct ClipVolume {
    /// For x, y, z and w, the coefficient of each plane. An unused plane is w = 0 again.
    planes: [[f32; PLANE_COUNT]; 4],
    /// The sum of the magnitudes of the terms that make up each coefficient.
    magnitudes: [[f32; PLANE_COUNT]; 4],
}

impl ClipVolume {
    #[inline]
    pub fn new(projection: &Projection) -> Self {
        let mut volume = Self { planes: [[0.0; _]; 4], magnitudes: [[0.0; _]; 4] };
        let w_factors = [1.0, 1.0, -projection.near_z, 1.0, 1.0, 1.0];
        for (component, [x, y, z, w]) in projection.matrix.0.into_iter().enumerate() {
            volume.planes[component] = [w; _];
            volume.magnitudes[component] = [w.abs(); _];
            for (index, term) in [x, y, z, -x, -y, -z].into_iter().enumerate() {
                volume.planes[component][index] = term + w * w_factors[index];
                volume.magnitudes[component][index] = term.abs() + w.abs();
            }
            for (index, plane) in projection.planes().iter().enumerate() {
                volume.planes[component][6 + index] = plane[component];
                volume.magnitudes[component][6 + index] = plane[component].abs();
            }
        }
        volume
    }

    #[inline(always)]
    pub fn locate(&self, BoundingBox { center, half_size }: &BoundingBox) -> Containment {
        let (mut distances, mut radii) =
            (self.planes[3], self.magnitudes[3].map(|it| it * ERROR_BOUND));
        for axis in 0..3 {
            let error = (center[axis].abs() + half_size[axis]) * ERROR_BOUND;
            for index in 0..PLANE_COUNT {
                let coefficient = self.planes[axis][index];
                distances[index] += coefficient * center[axis];
                radii[index] +=
                    coefficient.abs() * half_size[axis] + self.magnitudes[axis][index] * error;
            }
        }
        let (mut is_outside, mut is_inside) = (false, true);
        for (distance, radius) in distances.into_iter().zip(radii) {
            is_outside |= distance < -radius;
            is_inside &= distance > radius;
        }
        let w_range @ [min_w, max_w] =
            [distances[W_PLANE] - radii[W_PLANE], distances[W_PLANE] + radii[W_PLANE]];
        match is_outside {
            true => Containment::Outside,
            false if is_inside && min_w >= MIN_CLIP_W && max_w <= 1.0 / MIN_CLIP_W => {
                Containment::Inside { w_range }
            }
            false => Containment::Unknown,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Containment {
    /// All of the box is outside one plane. A filled triangle in it has no fragment.
    Outside,
    /// No vertex in the box needs clipping. `w_range` includes the w of each.
    Inside {
        w_range: [f32; 2],
    },
    Unknown,
}
