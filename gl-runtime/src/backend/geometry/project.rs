//! From object to window coordinates (section 2.11).

use std::array::from_fn;

use super::state::{ClipPlanes, Transform};
use crate::backend::raster::{GUARD_BAND, SUBPIXELS, ScreenVertex};
use crate::backend::simd::*;
use crate::backend::target::DepthFormat;
use crate::limits::MAX_CLIP_PLANES;
use crate::matrix::Matrix;

/// The x of a vertex that needs clipping. Its y is then an outcode: a bit for each plane that it
/// is outside of.
pub(super) const OUTSIDE: i32 = i32::MIN;

/// The minimum w that is divided by.
pub(super) const MIN_CLIP_W: f32 = 1e-30;

/// From this w on, the rounding error of a vertex would visibly move the part of its primitive that
/// is near the eye.
const MIN_DISTANT_W: f64 = 4096.0;

#[inline(always)]
pub(super) fn dot4<S: Simd>(plane: [f32; 4], [x, y, z, w]: [f32x16<S>; 4]) -> f32x16<S> {
    x * plane[0] + y * plane[1] + z * plane[2] + w * plane[3]
}

#[inline(always)]
pub(super) fn transform<S: Simd>(matrix: &Matrix, vector: [f32x16<S>; 4]) -> [f32x16<S>; 4] {
    unroll!(row in 4 => dot4(unroll!(column in 4 => matrix.0[column][row]), vector))
}

/// From normalized device coordinates to pixels and a depth in [0, 1] (section 2.11.1).
#[derive(Clone, Copy)]
pub(crate) struct ViewportTransform {
    pub scale: [f64; 3],
    pub offset: [f64; 3],
}

impl ViewportTransform {
    #[inline]
    pub fn new(Transform { viewport, clip_control, .. }: &Transform) -> Self {
        let [half_width, half_height] =
            [viewport.width, viewport.height].map(|side| f64::from(side) / 2.0);
        let [near, far] = viewport.depth_range.map(f64::from);
        let (depth_scale, depth_offset) = match clip_control.depth_zero_to_one {
            true => (far - near, near),
            false => ((far - near) / 2.0, (near + far) / 2.0),
        };
        let y_scale = if clip_control.flips_y { -half_height } else { half_height };
        let [x, y] = [viewport.x, viewport.y].map(f64::from);
        Self {
            scale: [half_width, y_scale, depth_scale],
            offset: [x + half_width, y + half_height, depth_offset],
        }
    }

    /// Returns window x, y and z, and clip w.
    #[inline]
    pub fn apply(&self, clip: [f64; 4]) -> [f32; 4] {
        let [x, y, z] = from_fn(|i| (clip[i] / clip[3] * self.scale[i] + self.offset[i]) as f32);
        [x, y, z.clamp(0.0, 1.0), clip[3] as f32]
    }
}

/// The clip volume and the viewport transform of a draw, in the rasterizer's units.
pub(super) struct Projection {
    /// From object to clip coordinates.
    pub matrix: Matrix,
    /// The user clip planes, in object coordinates.
    planes: [[f32; 4]; MAX_CLIP_PLANES],
    plane_count: usize,
    /// The maximum magnitude of x/w and y/w.
    pub guard_band_extent: [f32; 2],
    /// The minimum z/w.
    pub near_z: f32,
    scale: [f32; 3],
    center: [i32; 2],
    depth_offset: f32,
}

impl Projection {
    /// With `has_guard_band`, a primitive may extend beyond the viewport.
    #[inline]
    pub fn new(
        transform: &Transform,
        clip_planes: &ClipPlanes,
        depth_format: DepthFormat,
        has_guard_band: bool,
    ) -> Self {
        let Transform { modelview, projection, viewport, clip_control, .. } = transform;
        let (mut planes, mut plane_count) = ([[0.0; 4]; MAX_CLIP_PLANES], 0);
        for plane in clip_planes.iter().flatten() {
            planes[plane_count] =
                modelview.0.map(|column| (0..4).map(|i| plane[i] * column[i]).sum());
            plane_count += 1;
        }
        let ViewportTransform { scale, offset } = ViewportTransform::new(transform);
        let units = [SUBPIXELS.into(), SUBPIXELS.into(), f64::from(depth_format.scale())];
        Self {
            matrix: projection * modelview,
            planes,
            plane_count,
            guard_band_extent: [viewport.width, viewport.height].map(|side| {
                if has_guard_band { 2.0 * GUARD_BAND / side.max(1) as f32 } else { 1.0 }
            }),
            near_z: if clip_control.depth_zero_to_one { 0.0 } else { -1.0 },
            scale: from_fn(|axis| (scale[axis] * units[axis]) as f32),
            center: from_fn(|axis| (offset[axis] * units[axis]) as i64 as i32),
            depth_offset: (offset[2] * units[2]) as f32 + depth_format.rounding(),
        }
    }

    /// -1 if the viewport transform flips y, and otherwise 1.
    pub fn y_direction(&self) -> f64 {
        self.scale[1].signum().into()
    }

    pub fn planes(&self) -> &[[f32; 4]] {
        &self.planes[..self.plane_count]
    }

    /// Returns clip w.
    #[inline(always)]
    pub fn project<S: Simd>(
        &self,
        simd: S,
        object: [f32x16<S>; 4],
        output: &mut [ScreenVertex; LANES],
    ) -> f32x16<S> {
        let [x, y, z, w] = transform(&self.matrix, object);
        let [x_extent, y_extent] = self.guard_band_extent;
        let mut inside = x.abs().simd_le(w * x_extent) & y.abs().simd_le(w * y_extent);
        inside &= z.simd_le(w) & z.simd_ge(w * self.near_z);
        inside &= w.simd_ge(MIN_CLIP_W) & w.simd_le(1.0 / MIN_CLIP_W);
        let mut outcode = i32x16::splat(simd, 0);
        for (index, &plane) in self.planes().iter().enumerate() {
            let within = dot4(plane, object).simd_ge(0.0);
            inside &= within;
            outcode |= !within.to_vector() & 1 << (6 + index);
        }

        let mut vertex @ [window_x, window_y, ..] = self.apply_viewport([x, y, z, w]);
        if !inside.all_true() {
            unroll!(axis in 3 => {
                let (value, min) = ([x, y, z][axis], w * [-1.0, -1.0, self.near_z][axis]);
                outcode |= !value.simd_ge(min).to_vector() & 1 << (2 * axis) | !value.simd_le(w).to_vector() & 2 << (2 * axis);
            });
            vertex[0] = inside.select(window_x, u32x16::splat(simd, OUTSIDE as u32));
            vertex[1] = inside.select(window_y, outcode.cast_unsigned());
        }
        scatter_u32x4::<S, 1>(vertex, bytemuck::cast_mut(output), 0);
        w
    }

    /// Like `project`, for vertices that are known to need no clipping.
    #[inline(always)]
    pub fn project_unclipped<S: Simd>(
        &self,
        object: [f32x16<S>; 4],
        output: &mut [ScreenVertex; LANES],
    ) {
        let vertex = self.apply_viewport(transform(&self.matrix, object));
        scatter_u32x4::<S, 1>(vertex, bytemuck::cast_mut(output), 0);
    }

    /// Returns the fields of a `ScreenVertex`.
    #[inline(always)]
    fn apply_viewport<S: Simd>(&self, [x, y, z, w]: [f32x16<S>; 4]) -> [u32x16<S>; 4] {
        let q = 1.0 / w;
        let [x, y] = unroll!(axis in 2 => ([x, y][axis] * q * self.scale[axis]).round_to_i32() + self.center[axis]);
        let depth = z * q * self.scale[2] + self.depth_offset;
        [x.bitcast(), y.bitcast(), depth.bitcast(), q.bitcast()]
    }

    /// Returns the clip coordinates of `object`, as the clipper takes them.
    pub fn transform_for_clipping(&self, object: [f32; 4]) -> [f64; 4] {
        // These are the values that `project` classified the vertex by.
        let rounded = (&self.matrix * object).map(f64::from);
        if rounded[3].abs() < MIN_DISTANT_W {
            return rounded;
        }
        let precise: [f64; 4] = from_fn(|row| {
            (0..4)
                .map(|column| f64::from(self.matrix.0[column][row]) * f64::from(object[column]))
                .sum()
        });
        // A vertex on the far plane, as of a sky box, must stay on the same side of it.
        let is_in_depth_range = |[_, _, z, w]: [f64; 4]| z <= w && z >= w * f64::from(self.near_z);
        if is_in_depth_range(precise) == is_in_depth_range(rounded) { precise } else { rounded }
    }

    /// Projects a vertex that clipping made. Rounding may have left it slightly outside.
    pub fn project_clipped(&self, [x, y, z, w]: [f64; 4]) -> ScreenVertex {
        let q = 1.0 / w;
        let position = from_fn(|axis| {
            let extent = f64::from(self.guard_band_extent[axis]);
            let value = ([x, y][axis] * q).clamp(-extent, extent) * f64::from(self.scale[axis]);
            // The bias makes truncation round to nearest.
            let biased = (value + (f64::from(1 << 24) + 0.5)) as i32;
            (biased - (1 << 24)).wrapping_add(self.center[axis])
        });
        let z = (z * q).clamp(self.near_z.into(), 1.0) as f32;
        ScreenVertex { position, z: z * self.scale[2] + self.depth_offset, q: q as f32 }
    }
}
