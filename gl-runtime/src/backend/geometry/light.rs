//! Lighting (section 2.14.1).

use std::array::from_fn;

use super::fetch::{Vectors, load, store, xyz};
use super::state::{Light, Lighting, Material};
use crate::backend::simd::*;
use crate::enums::ColorMaterial;
use crate::limits::MAX_LIGHTS;
use crate::matrix::normalized;

#[derive(Clone, Copy, Debug)]
struct Spot {
    /// Of unit length, towards the light.
    axis: [f32; 3],
    min_cosine: f32,
    exponent: f32,
}

#[derive(Clone, Copy, Debug)]
struct PreparedLight {
    /// Ambient, diffuse and specular.
    colors: [[f32; 4]; 3],
    /// A point if it is `local`, and otherwise a direction of unit length.
    position: [f32; 3],
    is_local: bool,
    /// Between a distant light and a distant viewer.
    halfway: [f32; 3],
    attenuation: Option<[f32; 3]>,
    spot: Option<Spot>,
}

fn normalize_or_zero(vector: [f32; 3]) -> [f32; 3] {
    normalized(vector.map(f64::from)).unwrap_or_default().map(|component| component as f32)
}

impl PreparedLight {
    fn new(light: Light) -> Self {
        let [x, y, z, w] = light.position;
        let (is_local, direction) = (w != 0.0, normalize_or_zero([x, y, z]));
        Self {
            colors: [light.ambient, light.diffuse, light.specular],
            position: if is_local { [x / w, y / w, z / w] } else { direction },
            is_local,
            halfway: normalize_or_zero([direction[0], direction[1], direction[2] + 1.0]),
            attenuation: (is_local && light.attenuation != [1.0, 0.0, 0.0])
                .then_some(light.attenuation),
            spot: (light.spot_cutoff != 180.0).then(|| Spot {
                axis: normalize_or_zero(light.spot_direction.map(|component| -component)),
                min_cosine: libm::cosf(light.spot_cutoff.to_radians()),
                exponent: light.spot_exponent,
            }),
        }
    }
}

/// The lighting state, compiled for the kernel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lights {
    /// The enabled ones come first.
    lights: [Option<PreparedLight>; MAX_LIGHTS],
    ambient: [f32; 4],
    local_viewer: bool,
    pub(super) two_sided: bool,
    pub(super) separate_specular: bool,
    color_material: [Option<ColorMaterial>; 2],
}

/// One side's material, for each of 16 vertices.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct MaterialLanes {
    /// Emission, ambient, diffuse and specular.
    colors: [Vectors; 4],
    shininess: AlignedVector,
}

impl MaterialLanes {
    fn get_colors(material: &Material) -> [&[f32; 4]; 4] {
        [&material.emission, &material.ambient, &material.diffuse, &material.specular]
    }

    #[inline(always)]
    pub fn set_all(&mut self, material: &Material) {
        for (lanes, value) in self
            .colors
            .as_flattened_mut()
            .iter_mut()
            .zip(Self::get_colors(material).into_iter().flatten())
        {
            lanes.0 = [value.to_bits(); LANES];
        }
        self.shininess.0 = [material.shininess.to_bits(); LANES];
    }

    pub fn set(&mut self, lane: usize, material: &Material) {
        for (lanes, value) in self
            .colors
            .as_flattened_mut()
            .iter_mut()
            .zip(Self::get_colors(material).into_iter().flatten())
        {
            lanes.0[lane] = value.to_bits();
        }
        self.shininess.0[lane] = material.shininess.to_bits();
    }
}

/// What lighting reads of 16 vertices.
pub(super) struct LightingInputs<'a> {
    pub eye: &'a Vectors,
    pub normal: &'a Vectors,
    pub color: &'a Vectors,
    pub material: &'a MaterialLanes,
    /// 0 for the front, 1 for the back.
    pub side: usize,
    /// Some material of the draw has a specular color.
    pub has_specular: bool,
}

impl Lights {
    pub fn new(lighting: &Lighting) -> Self {
        let mut enabled = lighting.lights.iter().flatten();
        let Lighting {
            ambient, local_viewer, two_sided, separate_specular, color_material, ..
        } = *lighting;
        Self {
            lights: from_fn(|_| enabled.next().copied().map(PreparedLight::new)),
            ambient,
            local_viewer,
            two_sided,
            separate_specular,
            color_material,
        }
    }

    pub(super) fn needs_eye(&self) -> bool {
        self.local_viewer || self.lights.iter().flatten().any(|light| light.is_local)
    }

    pub(super) fn needs_color(&self) -> bool {
        self.color_material != [None; 2]
    }

    /// Writes `secondary_colors` only with `separate_specular`.
    #[inline(always)]
    pub(super) fn compute_colors<S: Simd>(
        &self,
        simd: S,
        inputs: &LightingInputs,
        needs_eye: bool,
        colors: &mut Vectors,
        secondary_colors: &mut Vectors,
    ) {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let tracked = self.color_material[inputs.side];
        let has_specular = inputs.has_specular || tracked == Some(ColorMaterial::Specular);
        let normal = unroll!(i in 3 => inputs.normal[i].load::<S, f32x16<S>>(simd) * [1.0, -1.0][inputs.side]);
        let (mut eye, mut to_viewer) = ([zero; 3], [zero, zero, one]);
        if needs_eye {
            let homogeneous = load(simd, inputs.eye);
            let scale = 1.0 / homogeneous[3];
            eye = unroll!(i in 3 => homogeneous[i] * scale);
            if self.local_viewer {
                to_viewer = normalize(unroll!(i in 3 => -eye[i]));
            }
        }

        // The incident light, before it is multiplied by the material.
        let [mut ambient, mut diffuse, mut specular] =
            [splat(simd, xyz(self.ambient)), [zero; 3], [zero; 3]];
        for light in &self.lights {
            let Some(light) = light else { break };
            let (mut to_light, mut strength) = (splat(simd, light.position), one);
            if light.is_local {
                let offset = unroll!(i in 3 => to_light[i] - eye[i]);
                let squared = dot(offset, offset).clamp_min(f32::MIN_POSITIVE);
                let distance = squared.sqrt();
                let scale = 1.0 / distance;
                to_light = unroll!(i in 3 => offset[i] * scale);
                if let Some([constant, linear, quadratic]) = light.attenuation {
                    strength = 1.0 / (distance * linear + squared * quadratic + constant);
                }
            }
            if let Some(spot) = light.spot {
                let cosine = dot(to_light, splat(simd, spot.axis));
                let is_in_cone = cosine.simd_ge(spot.min_cosine);
                if !is_in_cone.any_true() {
                    continue;
                }
                if spot.exponent != 0.0 {
                    strength *= cosine.power(f32x16::splat(simd, spot.exponent));
                }
                strength = is_in_cone.select(strength, zero);
            }
            let facing = dot(normal, to_light);
            let factor = facing.clamp_min(0.0) * strength;
            ambient = unroll!(i in 3 => ambient[i] + strength * light.colors[0][i]);
            diffuse = unroll!(i in 3 => diffuse[i] + factor * light.colors[1][i]);
            if has_specular && xyz(light.colors[2]) != [0.0; 3] && facing.simd_gt(0.0).any_true() {
                let halfway = match light.is_local || self.local_viewer {
                    true => normalize(unroll!(i in 3 => to_light[i] + to_viewer[i])),
                    false => splat(simd, light.halfway),
                };
                let highlight = dot(normal, halfway).power(inputs.material.shininess.load(simd));
                let factor = facing.simd_gt(0.0).select(highlight * strength, zero);
                specular = unroll!(i in 3 => specular[i] + factor * light.colors[2][i]);
            }
        }

        use ColorMaterial::*;
        let is_tracked = [
            tracked == Some(Emission),
            matches!(tracked, Some(Ambient | AmbientAndDiffuse)),
            matches!(tracked, Some(Diffuse | AmbientAndDiffuse)),
            tracked == Some(Specular),
        ];
        let material = unroll!(i in 4 => load(simd, if is_tracked[i] { inputs.color } else { &inputs.material.colors[i] }));
        let mut primary = unroll!(i in 3 => material[0][i] + material[1][i] * ambient[i] + material[2][i] * diffuse[i]);
        let [r, g, b] = unroll!(i in 3 => material[3][i] * specular[i]);
        match self.separate_specular {
            true => store([r, g, b, zero], secondary_colors),
            false => primary = [primary[0] + r, primary[1] + g, primary[2] + b],
        }
        let [r, g, b] = primary;
        store([r, g, b, material[2][3]], colors);
    }
}

#[inline(always)]
fn splat<S: Simd>(simd: S, vector: [f32; 3]) -> [f32x16<S>; 3] {
    unroll!(i in 3 => f32x16::splat(simd, vector[i]))
}
