//! Minification and magnification (sections 3.8.8 and 3.8.9): the levels and filter of each block.
//!
//! Here each lane of a vector stands for one block of the batch.

use super::batch::{Coordinates, LevelSelection, SUBTEXEL_SCALE};
use super::cube::{LodDirections, MajorAxis};
use super::state::{Mipmapping, Sampler};
use crate::backend::image::texture::TextureTarget;
use crate::backend::simd::*;

/// Returns one coordinate at a pixel in the center of each block, at the pixel to its right, and
/// at the pixel above it.
#[inline(always)]
fn gather_center<S: Simd>(simd: S, coordinates: &Coordinates, axis: usize) -> [f32x16<S>; 3] {
    let [center, right, _, _] = gather_u32x4(
        simd,
        #[inline(always)]
        |block| unroll!(i in 4 => coordinates[block][axis].0[5 + i]),
    );
    let above = f32x16::from_fn(
        simd,
        #[inline(always)]
        |block| coordinates[block][axis].float(9),
    );
    [center.bitcast(), right.bitcast(), above]
}

/// The squares of a coordinate's changes along x and y, in texels.
#[inline(always)]
fn square_derivatives<S: Simd>(
    [center, right, above]: [f32x16<S>; 3],
    size: f32,
) -> [f32x16<S>; 2] {
    unroll!(i in 2 => {
        let derivative = ([right, above][i] - center) * size;
        derivative * derivative
    })
}

impl Sampler {
    /// Returns the level of detail of each block, biased and clamped.
    #[inline(always)]
    fn compute_lod<S: Simd>(
        &self,
        simd: S,
        coordinates: &Coordinates,
        lod_directions: &LodDirections,
    ) -> f32x16<S> {
        let (base, target) = (&self.texture.used_levels()[0], self.texture.target);
        let size = match target {
            TextureTarget::Texture1D => [base.width, 0],
            TextureTarget::Rectangle => [1, 1],
            _ => [base.width, base.height],
        };
        let [s, t] = if target == TextureTarget::CubeMap {
            // All three pixels use the first one's face, so an edge of the cube is no discontinuity.
            let pixels: [[f32x16<S>; 3]; 3] =
                unroll!(pixel in 3 => unroll!(i in 3 => lod_directions[i][pixel].load(simd)));
            let axis = MajorAxis::find(pixels[0]);
            let projected = unroll!(pixel in 3 => axis.project(pixels[pixel]));
            unroll!(axis in 2 => unroll!(pixel in 3 => projected[pixel][axis]))
        } else {
            unroll!(axis in 2 => gather_center(simd, coordinates, axis))
        };
        let along_r = if target == TextureTarget::Texture3D {
            square_derivatives(gather_center(simd, coordinates, 2), (base.layer_count - 2) as f32)
        } else {
            [f32x16::splat(simd, 0.0); 2]
        };
        let [along_s, along_t] =
            unroll!(axis in 2 => square_derivatives([s, t][axis], size[axis] as f32));
        let [x, y] =
            unroll!(i in 2 => (along_s[i] + along_t[i] + along_r[i]).clamp_range(1e-30, 1e30));
        let [min_lod, max_lod] = self.texture.lod_range;
        (x.max(y).log2() * 0.5 + self.lod_bias).clamp_range(min_lod, max_lod)
    }

    /// Returns the finer level of each block, and the weight of the next level, in 256ths.
    #[inline(always)]
    pub(super) fn select_levels<S: Simd>(
        &self,
        simd: S,
        coordinates: &Coordinates,
        lod_directions: &LodDirections,
        block_count: usize,
    ) -> (LevelSelection<S>, i32x16<S>) {
        let ([base, last], zero) = (self.texture.levels, i32x16::splat(simd, 0));
        let magnified = LevelSelection {
            levels: zero,
            linear: mask32x16::splat(simd, self.magnify_linear),
            blocks: (1 << block_count) - 1,
        };
        let has_one_level = self.mipmapping == Mipmapping::Off || base == last;
        if has_one_level && self.minify_linear == self.magnify_linear {
            return (magnified, zero);
        }
        let lod = self.compute_lod(simd, coordinates, lod_directions);
        let has_raised_threshold =
            self.magnify_linear && !self.minify_linear && self.mipmapping != Mipmapping::Off;
        // The margin keeps rounding errors from choosing the filter of an image at its own size.
        let minified =
            lod.simd_gt(if has_raised_threshold { 0.5 } else { 0.0 } + 1.0 / SUBTEXEL_SCALE);
        let fixed_lod = (lod.clamp_range(0.0, f32::from(last - base)) * 256.0).round_to_i32()
            & minified.to_vector();
        let fixed_lod = match self.mipmapping {
            Mipmapping::Off => zero,
            Mipmapping::Nearest => (fixed_lod + 127) & !0xFF,
            Mipmapping::Linear => fixed_lod,
        };
        let linear = magnified.linear
            ^ minified & mask32x16::splat(simd, self.minify_linear != self.magnify_linear);
        (LevelSelection { levels: fixed_lod >> 8, linear, ..magnified }, fixed_lod & 0xFF)
    }
}
