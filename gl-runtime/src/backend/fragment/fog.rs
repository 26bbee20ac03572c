//! Fog (section 3.10).

use std::f32::consts::LOG2_E;

use super::Fog;
use super::color::{Color, ColorRegister, to_fixed_color, to_fixed_weight};
use crate::backend::simd::*;
use crate::enums::{FogMode, FogSource};

/// Fog, compiled for its stage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FogStage {
    mode: FogMode,
    pub source: FogSource,
    start: f32,
    scale: f32,
    color: [u32; 2],
}

impl FogStage {
    pub(super) fn new(fog: Fog) -> Self {
        let (start, scale) = match fog.mode {
            FogMode::Linear if fog.start == fog.end => (fog.end - 1.0, 1.0),
            FogMode::Linear => (fog.start, 1.0 / (fog.end - fog.start)),
            FogMode::Exp => (0.0, -fog.density * LOG2_E),
            FogMode::Exp2 => (0.0, -fog.density * fog.density * LOG2_E),
        };
        Self { mode: fog.mode, source: fog.source, start, scale, color: to_fixed_color(fog.color) }
    }

    /// `coordinates` has the eye z or the fog coordinate of each block.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        self,
        simd: S,
        coordinates: &[AlignedVector],
        colors: &mut ColorRegister,
    ) {
        // The distance is the magnitude of eye z, but a fog coordinate keeps its sign.
        let bits = u32::MAX >> u32::from(self.source == FogSource::FragmentDepth);
        for (stored, coordinates) in colors.iter_mut().zip(coordinates) {
            let distance: f32x16<S> = (coordinates.load::<S, u32x16<S>>(simd) & bits).bitcast();
            let amount = match self.mode {
                FogMode::Linear => (distance - self.start) * self.scale,
                mode => {
                    let distance =
                        if mode == FogMode::Exp2 { distance * distance } else { distance };
                    1.0 - (distance * self.scale).exp2()
                }
            };
            let weight = to_fixed_weight(amount);
            // Alpha has a weight of 0.
            let weight = Color([weight, weight & splat_u32::<S, i16x32<S>>(simd, 0xFFFF)]);
            Color::load(simd, stored).lerp(Color::splat(simd, &self.color), weight).store(stored);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::fragment::color::to_float_color;

    #[test]
    fn every_mode_matches_the_scalar_formula() {
        let distances: [f32; LANES] = std::array::from_fn(|lane| lane as f32 - 4.0);
        for simd_token in SimdToken::available() {
            for mode in [FogMode::Linear, FogMode::Exp, FogMode::Exp2] {
                let (source, color) = (FogSource::FragmentDepth, [1.0; 4]);
                let fog =
                    FogStage::new(Fog { mode, source, density: 0.2, start: 1.0, end: 9.0, color });
                let mut colors = ColorRegister::default();
                let coordinates = [AlignedVector(distances.map(f32::to_bits))];
                dispatch!(simd_token, simd => fog.apply(simd, &coordinates, &mut colors));
                for (lane, distance) in distances.map(f32::abs).into_iter().enumerate() {
                    let factor = match mode {
                        FogMode::Linear => ((9.0 - distance) / 8.0).clamp(0.0, 1.0),
                        FogMode::Exp => libm::expf(-0.2 * distance),
                        FogMode::Exp2 => libm::expf(-0.04 * distance * distance),
                    };
                    let [red, green, blue, alpha] =
                        to_float_color(colors[0].map(|pair| pair.0[lane]));
                    assert!((red + factor - 1.0).abs() < 2e-4, "{mode:?} at {distance}: {red}");
                    assert_eq!([green, blue, alpha], [red, red, 0.0]);
                }
            }
        }
    }
}
