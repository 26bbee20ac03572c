//! Cube map face selection (section 3.8.6).

use crate::backend::simd::*;

const SIGN_BIT: u32 = 1 << 31;

/// For each lane, the component of a direction that has the greatest magnitude.
#[derive(Clone, Copy)]
pub(super) struct MajorAxis<S: Simd> {
    is_x: mask32x16<S>,
    /// Has priority over `is_x`.
    is_z: mask32x16<S>,
}

impl<S: Simd> MajorAxis<S> {
    #[inline(always)]
    pub fn find(direction: [f32x16<S>; 3]) -> Self {
        let [x, y, z] = unroll!(i in 3 => direction[i].abs());
        Self { is_x: x.simd_gt(y), is_z: z.simd_ge(x) & z.simd_ge(y) }
    }

    /// Returns the value for each lane's axis.
    #[inline(always)]
    fn select(self, [x, y, z]: [u32x16<S>; 3]) -> u32x16<S> {
        self.is_z.select(z, self.is_x.select(x, y))
    }

    /// Returns s and t on the face that `direction` meets along this axis (table 3.19).
    #[inline(always)]
    pub fn project(self, direction: [f32x16<S>; 3]) -> [f32x16<S>; 2] {
        let [x, y, z]: [u32x16<S>; 3] = unroll!(i in 3 => direction[i].bitcast());
        let major = self.select([x, y, z]);
        let sign = major & SIGN_BIT;
        let s = self.select([z ^ sign ^ SIGN_BIT, x, x ^ sign]);
        let t = (self.is_x | self.is_z).select(y ^ SIGN_BIT, z ^ sign);
        let scale = 0.5 / (major ^ sign).bitcast::<f32x16<S>>();
        unroll!(i in 2 => [s, t][i].bitcast::<f32x16<S>>() * scale + 0.5)
    }

    /// Returns the index of that face, in the order +x, -x, +y, -y, +z, -z.
    #[inline(always)]
    fn get_face(self, direction: [f32x16<S>; 3]) -> u32x16<S> {
        let is_negative = self.select(unroll!(i in 3 => direction[i].bitcast())) >> 31;
        self.select(unroll!(i in 3 => u32x16::splat(is_negative.simd, 2 * i as u32))) + is_negative
    }
}

/// The directions that each block's level of detail is computed from: by component, those of a
/// pixel, of its horizontal neighbor and of its vertical neighbor. Each lane is a block.
pub(super) type LodDirections = [[AlignedVector; 3]; 3];

/// Replaces each direction by s, t and the integer index of its face.
#[inline(always)]
pub(super) fn select_faces<S: Simd>(
    simd: S,
    coordinates: &mut [[AlignedVector; 3]],
    weights: &[[AlignedVector; 2]; LANES],
    lod_directions: &mut LodDirections,
) {
    for (block, (stored, weights)) in coordinates.iter_mut().zip(weights).enumerate() {
        let direction: [f32x16<S>; 3] = unroll!(i in 3 => stored[i].load(simd));
        let axis = MajorAxis::find(direction);
        let faces = axis.get_face(direction);
        // The center pixel may be outside the primitive, and on a face that no fragment reads.
        let lanes = match faces.simd_eq(faces[0]).all_true() {
            true => [5, 6, 9],
            false => {
                let lane = find_innermost_lane(simd, weights);
                [lane, lane ^ 1, lane ^ 4]
            }
        };
        unroll!(i in 3 => unroll!(pixel in 3 => {
            lod_directions[i][pixel].0[block] = stored[i].0[lanes[pixel]]
        }));
        let [s, t] = axis.project(direction);
        stored[0].store(s);
        stored[1].store(t);
        stored[2].store(faces);
    }
}

/// Returns the lane whose smallest barycentric weight is the greatest. A block's coverage mask
/// can't be used instead: it depends on when hidden fragments are culled.
#[inline(always)]
fn find_innermost_lane<S: Simd>(simd: S, weights: &[AlignedVector; 2]) -> usize {
    let [second, third]: [f32x16<S>; 2] = unroll!(i in 2 => weights[i].load(simd));
    let [a, b, c] =
        unroll!(i in 3 => [1.0 - second - third, second, third][i].clamp_range(-1e9, 1.0));
    let smallest = a.min(b).min(c);
    smallest.simd_eq(smallest.reduce_max()).to_bitmask().trailing_zeros() as usize % LANES
}
