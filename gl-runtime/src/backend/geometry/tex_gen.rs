//! Texture coordinate generation (section 2.11.4) and the texture matrix.

use super::fetch::{Vectors, load, store, xyz};
use super::project::{dot4, transform};
use super::state::{TexCoordUnit, TexGen};
use crate::backend::simd::*;

/// The values of 16 vertices that coordinates are generated from. The normal is in eye coordinates.
pub(super) struct TexGenInputs<'a> {
    pub object: &'a Vectors,
    pub eye: &'a Vectors,
    pub normal: &'a Vectors,
}

impl TexGen {
    pub(super) fn needs_eye(&self) -> bool {
        matches!(self, Self::EyeLinear(_) | Self::SphereMap | Self::ReflectionMap)
    }

    pub(super) fn needs_normal(&self) -> bool {
        matches!(self, Self::SphereMap | Self::NormalMap | Self::ReflectionMap)
    }
}

impl TexCoordUnit {
    /// Replaces the generated components of `coords`, and then transforms them.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &TexGenInputs, coords: &mut Vectors) {
        let [mut reflection, mut sphere] = [[AlignedVector::default(); 3]; 2];
        let mut modes = self.generate.iter().flatten();
        if modes.any(|mode| matches!(mode, TexGen::SphereMap | TexGen::ReflectionMap)) {
            let (ray, normal) =
                (normalize(xyz(load(simd, inputs.eye))), xyz(load(simd, inputs.normal)));
            let twice = dot(ray, normal) * 2.0;
            let [x, y, z] = unroll!(i in 3 => ray[i] - normal[i] * twice);
            let direction = normalize([x, y, z + 1.0]);
            unroll!(i in 3 => reflection[i].store([x, y, z][i]));
            unroll!(i in 2 => sphere[i].store(direction[i] * 0.5 + 0.5));
        }
        for (index, mode) in self.generate.iter().enumerate() {
            coords[index].store(match *mode {
                None => continue,
                Some(TexGen::ObjectLinear(plane)) => dot4(plane, load(simd, inputs.object)),
                Some(TexGen::EyeLinear(plane)) => dot4(plane, load(simd, inputs.eye)),
                Some(TexGen::SphereMap) => sphere[index].load(simd),
                Some(TexGen::NormalMap) => inputs.normal[index].load(simd),
                Some(TexGen::ReflectionMap) => reflection[index].load(simd),
            });
        }
        if let Some(matrix) = &self.matrix {
            store(transform(matrix, load(simd, coords)), coords);
        }
    }
}
