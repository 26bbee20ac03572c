//! Interpolates varyings at the fragments of a batch of blocks.

use fearless_simd::{f32x4, i32x4};

use super::color::{Color, ONE, to_fixed_weight};
use super::interpolants::{Interpolants, PixelCenters};
use super::varying::{TexCoordInput, VaryingBuffer, VaryingLayout};
use super::{BLOCKS_PER_BATCH, Block};
use crate::backend::simd::*;

/// For each block, the perspective-correct weights of the second and the third vertex.
pub(crate) type Weights = [[AlignedVector; 2]; BLOCKS_PER_BATCH];

/// The varyings of consecutive primitives that share a layout.
#[derive(Clone, Copy)]
pub(crate) struct Varyings<'a> {
    pub interpolants: &'a [Interpolants],
    pub buffer: &'a VaryingBuffer,
    pub layout: VaryingLayout,
    /// Whether a fragment's pixel center can be outside its primitive.
    pub is_multisampled: bool,
}

impl Varyings<'_> {
    /// Must precede the other methods. It does nothing if none of them reads the weights.
    #[inline(always)]
    pub fn compute_weights<S: Simd>(
        &self,
        simd: S,
        blocks: &[Block],
        centers: &PixelCenters,
        output: &mut Weights,
    ) {
        let VaryingLayout { inputs, flat, .. } = self.layout;
        if !flat || inputs.fog || inputs.texture_unit_mask() != 0 {
            for (&block, output) in blocks.iter().zip(output) {
                let weights = self.interpolants[block.primitive()].weights(centers.of(simd, block));
                unroll!(i in 2 => output[i].store(weights[i]));
            }
        }
    }

    #[inline(always)]
    pub fn interpolate_color<S: Simd>(
        &self,
        simd: S,
        blocks: &[Block],
        weights: &Weights,
        output: &mut [[AlignedVector; 2]; BLOCKS_PER_BATCH],
    ) {
        self.interpolate_colors(simd, &self.buffer.colors, blocks, weights, output);
    }

    /// Its alpha is unspecified.
    #[inline(always)]
    pub fn interpolate_secondary_color<S: Simd>(
        &self,
        simd: S,
        blocks: &[Block],
        weights: &Weights,
        output: &mut [[AlignedVector; 2]; BLOCKS_PER_BATCH],
    ) {
        self.interpolate_colors(simd, &self.buffer.secondary_colors, blocks, weights, output);
    }

    #[inline(always)]
    fn interpolate_colors<S: Simd>(
        &self,
        simd: S,
        colors: &[[u32; 2]],
        blocks: &[Block],
        weights: &Weights,
        output: &mut [[AlignedVector; 2]; BLOCKS_PER_BATCH],
    ) {
        let vertices = blocks.iter().map(|block| &self.interpolants[block.primitive()].vertices);
        if self.layout.flat {
            for (vertices, output) in vertices.zip(output) {
                Color::splat(simd, &colors[vertices[2] as usize]).store(output);
            }
            return;
        }
        if self.is_multisampled {
            for ((vertices, weights), output) in vertices.zip(weights).zip(output) {
                let colors = unroll!(i in 3 => colors[vertices[i] as usize]);
                extrapolate_color(colors, unroll!(i in 2 => weights[i].load::<S, _>(simd)))
                    .store(output);
            }
            return;
        }
        for ((vertices, weights), output) in vertices.zip(weights).zip(output) {
            let [a, b, c] = unroll!(i in 3 => Color::splat(simd, &colors[vertices[i] as usize]));
            let [second, third] =
                unroll!(i in 2 => Color::broadcast(to_fixed_weight(weights[i].load(simd))));
            let color = a.lerp(b, second).saturating_add((c - a) * third);
            Color(unroll!(i in 2 => color.0[i].max(0))).store(output);
        }
    }

    /// The result is signed: the fog coordinate, or eye z.
    #[inline(always)]
    pub fn interpolate_fog<S: Simd>(
        &self,
        simd: S,
        blocks: &[Block],
        weights: &Weights,
        output: &mut [AlignedVector; BLOCKS_PER_BATCH],
    ) {
        let fog = &self.buffer.fog[..];
        for ((block, weights), output) in blocks.iter().zip(weights).zip(output) {
            let vertices = &self.interpolants[block.primitive()].vertices;
            let values = unroll!(i in 3 => fog[vertices[i] as usize]);
            output.store(interpolate(values, unroll!(i in 2 => weights[i].load::<S, _>(simd))));
        }
    }

    /// Writes s and t, and r if `N` is 3 and the unit reads it.
    #[inline(always)]
    pub fn interpolate_tex_coord<S: Simd, const N: usize>(
        &self,
        simd: S,
        unit: usize,
        blocks: &[Block],
        weights: &Weights,
        output: &mut [[AlignedVector; N]; BLOCKS_PER_BATCH],
    ) {
        let (coords, input) =
            (&self.buffer.tex_coords[unit][..], self.layout.inputs.tex_coords[unit]);
        let divides = self.layout.projective >> unit & 1 != 0 && input != TexCoordInput::Direction;
        let has_r = N > 2 && input != TexCoordInput::St;
        for ((block, weights), output) in blocks.iter().zip(weights).zip(output) {
            let vertices = &self.interpolants[block.primitive()].vertices;
            let [a, b, c] = unroll!(i in 3 => &coords[vertices[i] as usize]);
            let weights = unroll!(i in 2 => weights[i].load::<S, _>(simd));
            let st = unroll!(i in 2 => interpolate([a[i], b[i], c[i]], weights));
            if divides {
                let q = interpolate([a[3], b[3], c[3]], weights);
                unroll!(i in 2 => output[i].store(st[i] / q));
                if has_r {
                    output[N - 1].store(interpolate([a[2], b[2], c[2]], weights) / q);
                }
            } else {
                unroll!(i in 2 => output[i].store(st[i]));
                if has_r {
                    output[N - 1].store(interpolate([a[2], b[2], c[2]], weights));
                }
            }
        }
    }
}

/// If the three values are equal, the result is exactly that value.
#[inline(always)]
fn interpolate<S: Simd>([a, b, c]: [f32; 3], [second, third]: [f32x16<S>; 2]) -> f32x16<S> {
    second * (b - a) + third * (c - a) + a
}

/// For weights of any range, which fixed point can't hold. Only the result is clamped.
#[inline(always)]
fn extrapolate_color<S: Simd>(colors: [[u32; 2]; 3], weights: [f32x16<S>; 2]) -> Color<S> {
    /// Adding it leaves the nearest integer in a float's low bits.
    const ROUNDING: f32 = (1 << 23) as f32;
    let simd = weights[0].simd;
    let [a, b, c] = unroll!(i in 3 => {
        let components: [i16; 4] = bytemuck::cast(colors[i]);
        i32x4::simd_from(simd, unroll!(j in 4 => i32::from(components[j]))).to_float::<f32x4<S>>()
    });
    let (first, second, third) = (a.to_array(), (b - a).to_array(), (c - a).to_array());
    let components = unroll!(i in 4 => {
        let value = weights[0] * second[i] + weights[1] * third[i] + first[i];
        (value.clamp_range(0.0, ONE.into()) + ROUNDING).bitcast::<u32x16<S>>()
    });
    Color(unroll!(i in 2 => (components[2 * i] & 0xFFFF | components[2 * i + 1] << 16).bitcast()))
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use bytemuck::Zeroable;

    use super::*;
    use crate::backend::fragment::{
        FragmentInputs, VertexVaryings, to_color_bytes, to_fixed_color, to_float_color,
    };

    #[test]
    fn colors_extrapolate_linearly_and_are_then_clamped() {
        let colors = [[0.5; 4], [0.55, 0.9, 0.1, 0.5], [0.52, 0.5, 0.5, 0.35]].map(to_fixed_color);
        for simd_token in SimdToken::available() {
            let pixel = dispatch!(simd_token, simd => {
                let weights = unroll!(i in 2 => f32x16::splat(simd, [4.0, -2.0][i]));
                extrapolate_color(colors, weights).to_pixels()[0]
            });
            assert_eq!(pixel, to_color_bytes([0.66, 1.0, 0.0, 0.8]));
        }
    }

    #[test]
    fn each_varying_is_the_perspective_correct_sum_of_its_vertices() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut inputs =
            FragmentInputs { color: true, secondary_color: true, fog: true, ..Default::default() };
        (inputs.tex_coords[2], inputs.tex_coords[5]) =
            (TexCoordInput::Str, TexCoordInput::Direction);
        let mut create_values = || from_fn(|_| rng.f32() * 0.75 + 0.25);
        let vertices: [VertexVaryings; 3] = from_fn(|_| VertexVaryings {
            color: create_values(),
            secondary_color: create_values(),
            fog: create_values()[0],
            tex_coords: from_fn(|_| create_values()),
        });
        let mut buffer = VaryingBuffer::default();
        let indices = vertices.map(|vertex| buffer.push(&vertex, &inputs));
        // `push` has divided these by q.
        buffer.tex_coords[2] = vertices.map(|vertex| vertex.tex_coords[2]).into();
        let (slopes, q) = ([[0.1, 0.0], [0.0, 0.125]], [0.05, 0.02]);
        let interpolants =
            &[Interpolants { q, slopes, vertices: indices, ..Interpolants::default() }];
        let layout = VaryingLayout { inputs, flat: false, projective: u8::MAX };
        let (varyings, blocks) = (
            Varyings { interpolants, buffer: &buffer, layout, is_multisampled: false },
            &[Block::zeroed()],
        );

        for simd_token in SimdToken::available() {
            let (mut centers, mut weights, mut fog) = Zeroable::zeroed();
            let [mut color, mut secondary_color]: [_; 2] = Zeroable::zeroed();
            let [mut projected, mut direction]: [[[_; 3]; _]; 2] = Zeroable::zeroed();
            dispatch!(simd_token, simd => {
                PixelCenters::move_to(&mut centers, simd, [0, 0]);
                varyings.compute_weights(simd, blocks, &centers, &mut weights);
                varyings.interpolate_color(simd, blocks, &weights, &mut color);
                varyings.interpolate_secondary_color(simd, blocks, &weights, &mut secondary_color);
                varyings.interpolate_fog(simd, blocks, &weights, &mut fog);
                varyings.interpolate_tex_coord(simd, 2, blocks, &weights, &mut projected);
                varyings.interpolate_tex_coord(simd, 5, blocks, &weights, &mut direction);
            });
            for lane in 0..LANES {
                let [x, y] = [lane % 4, lane / 4].map(|pixel| pixel as f32);
                let [second, third] =
                    [x * 0.1, y * 0.125].map(|weight| weight / (1.0 + x * q[0] + y * q[1]));
                let sum = |get: &dyn Fn(&VertexVaryings) -> f32| {
                    get(&vertices[0]) * (1.0 - second - third)
                        + get(&vertices[1]) * second
                        + get(&vertices[2]) * third
                };
                let assert_near = |actual: f32, expected: f32| {
                    assert!(
                        (actual - expected).abs() < 2e-4,
                        "lane {lane}: {actual} is not {expected}"
                    );
                };
                let get_color =
                    |halves: [AlignedVector; 2]| to_float_color(halves.map(|half| half.0[lane]));
                assert_near(fog[0].float(lane), sum(&|vertex| vertex.fog));
                for i in 0..3 {
                    assert_near(get_color(color[0])[i], sum(&|vertex| vertex.color[i]));
                    assert_near(
                        get_color(secondary_color[0])[i],
                        sum(&|vertex| vertex.secondary_color[i]),
                    );
                    assert_near(
                        direction[0][i].float(lane),
                        sum(&|vertex| vertex.tex_coords[5][i]),
                    );
                    let [numerator, q] = [i, 3].map(|i| sum(&|vertex| vertex.tex_coords[2][i]));
                    assert_near(projected[0][i].float(lane), numerator / q);
                }
            }
        }
    }
}
