//! Stipples (sections 3.4.2 and 3.5.2) and antialiasing (3.2).

use bytemuck::{Pod, Zeroable};

use super::equations::unpack;
use super::primitive::radius;
use super::{BinnedPrimitives, PrimitiveType, RasterState, SUBPIXELS};
use crate::backend::fragment::{Block, SampleMasks};
use crate::backend::simd::*;
use crate::backend::target::SAMPLE_OFFSETS;

/// What a primitive that is stippled or antialiased needs besides its edges.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct StippleSmoothData {
    /// From the first vertex to the others, in pixels.
    pub sides: [[f32; 2]; 2],
    pub primitive_type: u32,
    pub flags: u32,
    /// A line's first column or row, or a rectangle's image.
    pub start: i32,
    /// The stipple counter at a line's start.
    pub counter: u32,
}

/// Evaluates stipples and coverage in one block of a primitive.
pub(super) struct StippleSmoothEvaluator<'a, S: Simd> {
    state: &'a RasterState,
    data: &'a StippleSmoothData,
    inherited_stipple: u64,
    pixels: [i32x16<S>; 2],
    /// From the first vertex.
    offsets: [f32x16<S>; 2],
}

impl StippleSmoothData {
    pub const INHERITS_STIPPLE: u32 = 1 << 31;

    #[inline(always)]
    fn is(&self, primitive_type: PrimitiveType) -> bool {
        self.primitive_type == primitive_type as u32
    }
}

impl<'a, S: Simd> StippleSmoothEvaluator<'a, S> {
    #[inline(always)]
    pub fn new(
        state: &'a RasterState,
        bins: &'a BinnedPrimitives,
        block: Block,
        pixels: i16x32<S>,
    ) -> Self {
        let (pixels, origin) = (unpack(pixels), bins.interpolants[block.primitive()].origin);
        Self {
            state,
            data: &bins.stipple_smooth_data[block.primitive()],
            inherited_stipple: bins.stipple.inherited.load(std::sync::atomic::Ordering::Relaxed),
            pixels,
            offsets: unroll!(i in 2 => pixels[i].to_float::<f32x16<S>>() - origin[i]),
        }
    }

    /// The lanes that the stipples keep.
    #[inline(always)]
    pub fn stipple(&self) -> u32 {
        let (data, [x, y]) = (self.data, self.pixels);
        if let Some(rows) = &self.state.polygon_stipple
            && data.is(PrimitiveType::Triangle)
        {
            let rows =
                unroll!(i in 4 => (rows[(y[0] as usize + i) % 32] >> (x[0] % 32) & 0xF) << (4 * i));
            return rows[0] | rows[1] | rows[2] | rows[3];
        }
        let Some(stipple) = self.state.line_stipple.filter(|_| data.is(PrimitiveType::Line)) else {
            return u32::MAX;
        };
        let mut counter = data.counter;
        if data.flags & StippleSmoothData::INHERITS_STIPPLE != 0 {
            counter += (self.inherited_stipple % u64::from(stipple.period())) as u32;
        }
        let [run, rise] = data.sides[0];
        let steps: f32x16<S> = match self.state.has_exact_lines() {
            true => self.project_onto_line(self.offsets).0[0].clamp_min(0.0).floor(),
            false => (if run.abs() >= rise.abs() { x } else { y } - data.start).abs().to_float(),
        };
        let bits: i32x16<S> =
            ((steps + (counter as f32 + 0.5)) / f32::from(stipple.factor)).to_int();
        (i32x16::splat(x.simd, stipple.pattern.into()) >> (bits & 15) & 1).simd_eq(1).to_bitmask()
            as u32
    }

    /// The distances along a line and from it, and its length.
    #[inline(always)]
    fn project_onto_line(&self, [x, y]: [f32x16<S>; 2]) -> ([f32x16<S>; 2], f32) {
        let [run, rise] = self.data.sides[0];
        let length = (run * run + rise * rise).sqrt();
        let (run, rise) = (run / length, rise / length);
        ([x * run + y * rise, y * run - x * rise], length)
    }

    /// In pixels.
    #[inline(always)]
    fn get_point_radius(&self) -> f32 {
        match self.state.point_parameters {
            Some(_) => self.data.sides[0][0],
            None => self.state.get_point_radius(self.state.point_size) as f32 / SUBPIXELS as f32,
        }
    }

    /// The samples that a multisampled point or line covers. `None` for a triangle.
    #[inline(always)]
    pub fn cover_samples(&self) -> Option<SampleMasks> {
        let is_point = self.data.is(PrimitiveType::Point);
        let radius = if is_point {
            self.get_point_radius()
        } else {
            radius(self.state.line_width, true) as f32 / SUBPIXELS as f32
        };
        if self.data.is(PrimitiveType::Triangle) {
            return None;
        }
        Some(unroll!(sample in 4 => {
            let [x, y] = unroll!(i in 2 => self.offsets[i] + SAMPLE_OFFSETS[sample][i] as f32 / 8.0);
            let is_covered = if is_point && self.state.has_sprites() {
                x.simd_gt(-radius) & x.simd_le(radius) & y.simd_gt(-radius) & y.simd_le(radius)
            } else if is_point {
                (x * x + y * y).simd_lt(radius * radius)
            } else {
                let ([along, across], length) = self.project_onto_line([x, y]);
                along.simd_ge(0.0) & along.simd_lt(length) & across.simd_ge(-radius) & across.simd_lt(radius)
            };
            is_covered.to_bitmask() as u16
        }))
    }

    /// How much of each pixel the primitive covers, if it is antialiased.
    #[inline(always)]
    pub fn coverage(&self) -> Option<f32x16<S>> {
        let (state, data, [x, y]) = (self.state, self.data, self.offsets);
        let half = |width| radius(width, true) as f32 / SUBPIXELS as f32;
        if data.is(PrimitiveType::Point) && state.point_smooth {
            let radius = self.get_point_radius();
            let max_value = (radius * radius * std::f32::consts::PI).min(1.0);
            Some((radius + 0.5 - (x * x + y * y).sqrt()).clamp_range(0.0, max_value))
        } else if data.is(PrimitiveType::Line) && state.line_smooth {
            let (([along, across], length), radius) =
                (self.project_onto_line(self.offsets), half(state.line_width));
            Some(overlap(along, 0.0, length) * overlap(across, -radius, radius))
        } else if data.is(PrimitiveType::Triangle) && state.polygon_smooth {
            let vertices = [[0.0; 2], data.sides[0], data.sides[1]];
            let area = vertices[1][0] * vertices[2][1] - vertices[1][1] * vertices[2][0];
            let mut coverage = f32x16::splat(x.simd, 1.0);
            for edge in set_bits((data.flags & 0b111).into()) {
                let (from, to) = (vertices[edge], vertices[(edge + 1) % 3]);
                let (a, b) = (from[1] - to[1], to[0] - from[0]);
                let scale = 1.0 / a.abs().max(b.abs()).copysign(area);
                coverage *=
                    (((x - from[0]) * a + (y - from[1]) * b) * scale + 0.5).clamp_range(0.0, 1.0);
            }
            Some(coverage)
        } else {
            None
        }
    }
}

/// How much of a pixel's width around `center` lies between `low` and `high`.
#[inline(always)]
fn overlap<S: Simd>(center: f32x16<S>, low: f32, high: f32) -> f32x16<S> {
    ((center + 0.5).clamp_max(high) - (center - 0.5).clamp_min(low)).clamp_min(0.0)
}
