//! Which pixels belong to a point (section 3.3), a line (3.4) and a triangle (3.5).

use super::primitive::radius;
use super::{RasterState, SUBPIXELS};
use crate::backend::simd::*;
use crate::limits::SUBPIXEL_BITS;

const HALF: i32 = SUBPIXELS / 2;
/// How far a sample can be from its pixel's center on each axis.
pub(crate) const SAMPLE_MARGIN: i32 = SUBPIXELS * 3 / 8;

/// x and y, in subpixels.
type Point<S> = [i32x16<S>; 2];

/// The points `p` at which `dot(normal, p - anchor) + bias` is not negative.
#[derive(Clone, Copy)]
pub(super) struct Edge<S: Simd> {
    pub normal: Point<S>,
    pub anchor: Point<S>,
    /// -1 leaves out the points on the edge.
    pub bias: i32x16<S>,
}

pub(super) struct PrimitiveEdges<S: Simd> {
    pub edges: [Edge<S>; 3],
    /// The first and the last pixel.
    pub bounds: [[i32x16<S>; 2]; 2],
    /// How the weights of the second and third vertex change from pixel to pixel, in x and y.
    pub slopes: [[f32x16<S>; 2]; 2],
    /// For a line: its first column or row, and how many it has.
    pub steps: [i32x16<S>; 2],
}

#[inline(always)]
pub(super) fn pixels<S: Simd>(subpixels: i32x16<S>) -> f32x16<S> {
    subpixels.to_float::<f32x16<S>>() * (1.0 / SUBPIXELS as f32)
}

/// In square subpixels; positive if counter-clockwise. Its sign is exact.
#[inline(always)]
pub(crate) fn compute_doubled_area<S: Simd>([a, b, c]: [Point<S>; 3]) -> f32x16<S> {
    let sides = [b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1]];
    let wrapped = sides[0] * sides[3] - sides[1] * sides[2];
    let sides = unroll!(i in 4 => sides[i].to_float::<f32x16<S>>());
    let approximate = sides[0] * sides[3] - sides[1] * sides[2];
    approximate.abs().simd_lt((1 << 30) as f32).select(wrapped.to_float(), approximate)
}

/// The first and the last pixel whose centers lie in the box around `points`, widened by `margin`.
#[inline(always)]
pub(crate) fn compute_pixel_bounds<S: Simd>(
    [a, b, c]: [Point<S>; 3],
    margin: i32,
) -> [[i32x16<S>; 2]; 2] {
    [
        unroll!(i in 2 => (a[i].min(b[i]).min(c[i]) + (HALF - 1 - margin)) >> SUBPIXEL_BITS),
        unroll!(i in 2 => (a[i].max(b[i]).max(c[i]) + (margin - HALF - 1)) >> SUBPIXEL_BITS),
    ]
}

#[inline(always)]
fn swap_axes_unless<S: Simd, V: Copy + SimdBase<S, Mask = mask32x16<S>>>(
    keep: mask32x16<S>,
    [a, b]: [V; 2],
) -> [V; 2]
where
    mask32x16<S>: Select<V>,
{
    [keep.select(a, b), keep.select(b, a)]
}

impl<S: Simd> PrimitiveEdges<S> {
    #[inline(always)]
    fn from_bounds(simd: S, bounds: [[i32x16<S>; 2]; 2]) -> Self {
        let zero = i32x16::splat(simd, 0);
        let edge = Edge { normal: [zero; 2], anchor: [zero; 2], bias: zero };
        Self {
            edges: [edge; 3],
            bounds,
            slopes: [[f32x16::splat(simd, 0.0); 2]; 2],
            steps: [zero; 2],
        }
    }

    #[inline(always)]
    pub fn point([center, right, _]: [Point<S>; 3], state: &RasterState) -> Self {
        let (simd, has_parameters) = (center[0].simd, state.point_parameters.is_some());
        let radius = match has_parameters {
            true => right[0] - center[0],
            false => i32x16::splat(simd, state.get_point_radius(state.point_size)),
        };
        let margin = radius + HALF * i32::from(state.has_exact_points());
        // A point on the line between two pixels belongs to the upper or right one.
        let [low, high] =
            unroll!(end in 2 => unroll!(i in 2 => center[i] + 1 + [-margin, margin][end]));
        let mut edges = Self::from_bounds(simd, compute_pixel_bounds([low, high, high], 0));
        if has_parameters {
            unroll!(i in 2 => edges.slopes[i][i] = 1.0 / pixels(radius));
        }
        edges
    }

    #[inline(always)]
    pub fn line(ends: [Point<S>; 2], state: &RasterState) -> Self {
        let simd = ends[0][0].simd;
        let x_major = (ends[1][0] - ends[0][0]).abs().simd_ge((ends[1][1] - ends[0][1]).abs());
        // From here on, the major axis comes first.
        let [start, end] = unroll!(i in 2 => swap_axes_unless(x_major, ends[i]));
        let [run, rise] = unroll!(i in 2 => end[i] - start[i]);
        let forward = run.simd_gt(0);
        let radius = radius(state.line_width, state.has_exact_lines());

        // The diamond-exit rule: the first column whose diamond the end has not yet left.
        // An end on the rim has left it, so that a line to the window's edge reaches it.
        let [first, beyond] = unroll!(i in 2 => {
            let [major, minor] = [start, end][i];
            let along = ((major - 1) & (SUBPIXELS - 1)) + (1 - HALF);
            let across = (((minor + (HALF - radius)) & (SUBPIXELS - 1)) - HALF).abs();
            let exits_forward = ((along + across).simd_ge(HALF) & along.simd_gt(0)).to_vector();
            let exits_backward = ((across - along).simd_ge(HALF) & along.simd_lt(0)).to_vector();
            ((major - 1) >> SUBPIXEL_BITS) + forward.select(-exits_forward, exits_backward)
        });
        let mut steps = [first, (beyond - first).abs()];
        let mut reach = i32x16::splat(simd, radius);
        let mut bounds = compute_pixel_bounds([start, end, end], radius + SUBPIXELS);
        if state.has_exact_lines() {
            let [run, rise] = [pixels(run), pixels(rise)];
            let length = (run * run + rise * rise).sqrt();
            reach = ((length / run.abs()).clamp_max(2.0) * (radius + HALF) as f32).to_int();
            steps[1] = length.ceil().to_int();
        } else {
            bounds[0][0] = forward.select(first, beyond + 1);
            bounds[1][0] = forward.select(beyond - 1, first);
        }
        bounds[1][0] |= run.simd_eq(0).to_vector();

        let mut primitive_edges =
            Self::from_bounds(simd, unroll!(i in 2 => swap_axes_unless(x_major, bounds[i])));
        let upward = [forward.select(-rise, rise), run.abs()];
        for (i, sign) in [1, -1].into_iter().enumerate() {
            primitive_edges.edges[i] = Edge {
                normal: swap_axes_unless(x_major, unroll!(axis in 2 => upward[axis] * sign)),
                anchor: swap_axes_unless(x_major, [start[0], start[1] - reach * sign]),
                bias: i32x16::splat(simd, i as i32 - 1),
            };
        }
        primitive_edges.slopes[0] =
            swap_axes_unless(x_major, [1.0 / pixels(run), f32x16::splat(simd, 0.0)]);
        Self { steps, ..primitive_edges }
    }

    #[inline(always)]
    pub fn triangle(vertices: [Point<S>; 3], flags: i32x16<S>, state: &RasterState) -> Self {
        let area = compute_doubled_area(vertices);
        let clockwise = area.simd_lt(0.0).to_vector();
        let margin =
            if state.multisample { SAMPLE_MARGIN } else { HALF * i32::from(state.polygon_smooth) };
        let mut bounds = compute_pixel_bounds(vertices, margin);
        bounds[1][0] |= area.simd_eq(0.0).to_vector();
        let normals = unroll!(i in 3 => {
            let (from, to) = (vertices[i], vertices[(i + 1) % 3]);
            [from[1] - to[1], to[0] - from[0]]
        });
        let edges = unroll!(i in 3 => {
            let normal = unroll!(axis in 2 => (normals[i][axis] ^ clockwise) - clockwise);
            // Left and bottom edges own the points on them.
            let bias = (normal[0] + (normal[1] >> 31)) >> 31;
            let mut anchor = vertices[i];
            if state.polygon_smooth {
                let margin = (flags >> i as u32 & 1) * HALF;
                anchor = unroll!(axis in 2 => anchor[axis] - normal[axis].simd_lt(0).select(-margin, margin));
            }
            Edge { normal, anchor, bias }
        });
        let scale = SUBPIXELS as f32 / area;
        let slopes = unroll!(i in 2 => unroll!(axis in 2 => normals[[2, 0][i]][axis].to_float::<f32x16<S>>() * scale));
        Self { edges, slopes, ..Self::from_bounds(area.simd, bounds) }
    }
}
