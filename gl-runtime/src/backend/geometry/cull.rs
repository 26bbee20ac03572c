//! Removes invisible primitives before their vertices are shaded.

use super::project::OUTSIDE;
use crate::backend::raster::{
    Primitive, PrimitiveType, RasterState, SAMPLE_MARGIN, SUBPIXELS, WindowVertexBuffer,
    compute_doubled_area, compute_pixel_bounds, grow_and_slice,
};
use crate::backend::simd::*;
use crate::backend::target::{Rect, SAMPLE_OFFSETS};
use crate::enums::{Face, Winding};

/// Section 3.5.1.
#[derive(Clone, Copy)]
pub(super) struct Facing {
    pub front_is_clockwise: bool,
    /// Front and back.
    pub culled: [bool; 2],
}

impl Facing {
    /// `flips_y` negates the area of every polygon (`GL_ARB_clip_control`).
    pub fn new(state: &RasterState, flips_y: bool) -> Self {
        let culled =
            [Face::Back, Face::Front].map(|other| state.cull.is_some_and(|face| face != other));
        Self { front_is_clockwise: (state.front_face == Winding::Clockwise) != flips_y, culled }
    }

    /// Whether a polygon of this area is back-facing. `None` if it is culled.
    pub fn is_back(self, area: f64) -> Option<bool> {
        let back = (area > 0.0) == self.front_is_clockwise;
        (!self.culled[usize::from(back)]).then_some(back)
    }
}

/// The primitives that culling keeps, in order.
#[derive(Default)]
pub(super) struct VisiblePrimitives {
    /// Longer than `count`, so that whole vectors can be stored.
    buffer: Vec<Primitive>,
    count: usize,
    /// Whether any has `Primitive::NEEDS_CLIPPING`.
    pub needs_clipping: bool,
}

impl VisiblePrimitives {
    pub fn clear(&mut self) {
        (self.count, self.needs_clipping) = (0, false);
    }

    pub fn as_slice(&self) -> &[Primitive] {
        &self.buffer[..self.count]
    }

    pub fn as_mut_slice(&mut self) -> &mut [Primitive] {
        &mut self.buffer[..self.count]
    }
}

pub(super) struct Culling {
    pub primitive_type: PrimitiveType,
    /// `None` leaves the decision to the clipper.
    pub facing: Option<Facing>,
    /// Triangles that cover no sample of this area are removed.
    pub area: Option<Rect>,
    pub is_multisampled: bool,
    /// Even those outside must reach the clipper, to reset the line stipple.
    pub keeps_all: bool,
}

impl Culling {
    /// Appends those of the first `count` of `primitives` that may be visible to `output`, with
    /// `first_slot` added to their slots. `screen` starts at that slot, and `primitives` is padded
    /// to a whole vector.
    #[inline(never)]
    pub fn cull(
        &self,
        simd_token: SimdToken,
        screen: &WindowVertexBuffer,
        (primitives, count): (&[Primitive], usize),
        first_slot: usize,
        output: &mut VisiblePrimitives,
    ) {
        let buffer = grow_and_slice(&mut output.buffer, 0..output.count + count + LANES);
        let vectors = &primitives.as_chunks::<LANES>().0[..count.div_ceil(LANES)];
        dispatch!(simd_token, simd => for (index, lanes) in vectors.iter().enumerate() {
            let [visible, back, clipped] = self.classify_primitives(simd, screen, lanes);
            let kept = visible & get_lane_indices(simd).simd_lt((count - index * LANES) as i32);
            if !kept.any_true() {
                continue;
            }
            output.needs_clipping |= (kept & clipped).any_true();
            let [first_two, last] =
                gather_u32x2(simd, #[inline(always)] |lane| bytemuck::cast(lanes[lane]));
            let flags = back.to_vector() & i32::from(Primitive::BACK)
                | clipped.to_vector() & i32::from(Primitive::NEEDS_CLIPPING);
            let first_two = first_two + first_slot as u32 * 0x1_0001;
            let last = (last + first_slot as u32) | flags.cast_unsigned() << 16;
            let (low, high) = compress(first_two, kept).interleave(compress(last, kept));
            let packed: [Primitive; LANES] = bytemuck::cast([low.to_array(), high.to_array()]);
            buffer[output.count..][..LANES].copy_from_slice(&packed);
            output.count += kept.to_bitmask().count_ones() as usize;
        });
    }

    /// Returns the masks of those that may be visible, that are back-facing, and that need clipping.
    #[inline(always)]
    fn classify_primitives<S: Simd>(
        &self,
        simd: S,
        screen: &WindowVertexBuffer,
        primitives: &[Primitive; LANES],
    ) -> [mask32x16<S>; 3] {
        let positions = unroll!(vertex in 3 => {
            let positions = gather_u32x2(simd, #[inline(always)] |lane| {
                bytemuck::cast(screen[usize::from(primitives[lane].vertex_slots[vertex])].position)
            });
            unroll!(axis in 2 => positions[axis].cast_signed())
        });
        let outside = unroll!(vertex in 3 => positions[vertex][0].simd_eq(OUTSIDE));
        let beyond_one_plane = outside[0]
            & outside[1]
            & outside[2]
            & (positions[0][1] & positions[1][1] & positions[2][1]).simd_gt(0);
        let clipped =
            outside[0] | outside[1] | outside[2] | mask32x16::splat(simd, self.facing.is_none());

        let (mut visible, mut back) = (mask32x16::splat(simd, true), mask32x16::splat(simd, false));
        if let (PrimitiveType::Triangle, Some(facing)) = (self.primitive_type, self.facing) {
            let area = compute_doubled_area(positions);
            back = area.simd_gt(0.0) ^ mask32x16::splat(simd, !facing.front_is_clockwise);
            visible = back & mask32x16::splat(simd, !facing.culled[1])
                | !back & mask32x16::splat(simd, !facing.culled[0]);
            if let Some(bounds) = self.area.filter(|_| visible.any_true()) {
                visible &= !area.simd_eq(0.0);
                visible = self.test_coverage(positions, bounds, visible, area.simd_lt(0.0));
            }
        }
        [
            (visible | clipped) & (!beyond_one_plane | mask32x16::splat(simd, self.keeps_all)),
            back & !clipped,
            clipped,
        ]
    }

    /// Returns those of the `candidates` that may cover a sample within `bounds`.
    #[inline(always)]
    fn test_coverage<S: Simd>(
        &self,
        vertices: [[i32x16<S>; 2]; 3],
        Rect { left, bottom, right, top }: Rect,
        candidates: mask32x16<S>,
        clockwise: mask32x16<S>,
    ) -> mask32x16<S> {
        let [low, high] =
            compute_pixel_bounds(vertices, i32::from(self.is_multisampled) * SAMPLE_MARGIN);
        let width = high[0].min(right - 1) - low[0].max(left);
        let height = high[1].min(top - 1) - low[1].max(bottom);
        let visible = candidates & (width | height).simd_ge(0);
        let is_small = visible & ((high[0] - low[0]) | (high[1] - low[1])).simd_le(3);
        if !is_small.any_true() {
            return visible;
        }
        let offsets: &[_] = if self.is_multisampled { &SAMPLE_OFFSETS } else { &[[0, 0]] };
        visible & may_cover_samples(vertices, clockwise, visible, offsets)
    }
}

/// Clears the lanes of small `candidates` that neither contain nor touch a sample. `offsets` are the
/// samples of a pixel, in eighths from its center. A triangle is small if its bounding box has at
/// most 2x2 positions of each; its coordinates then fit 16 bits, where products are cheap.
#[inline(always)]
fn may_cover_samples<S: Simd>(
    vertices: [[i32x16<S>; 2]; 3],
    clockwise: mask32x16<S>,
    candidates: mask32x16<S>,
    offsets: &[[i32; 2]],
) -> mask32x16<S> {
    #[inline(always)]
    fn pack<S: Simd>([x, y]: [i32x16<S>; 2]) -> i16x32<S> {
        (x & 0xFFFF | y << 16).bitcast()
    }
    let ([a, b, c], simd) = (vertices, vertices[0][0].simd);
    let min = unroll!(axis in 2 => a[axis].min(b[axis]).min(c[axis]));
    let size = unroll!(axis in 2 => a[axis].max(b[axis]).max(c[axis]) - min[axis]);
    let (min, packed_size) = (pack(min), pack(size));
    let points = unroll!(i in 3 => pack(vertices[i]) - min);
    // Turns the side (x, y) into the inward normal: (-y, x), or (y, -x) if the winding is clockwise.
    let negation: i16x32<S> = (clockwise.to_vector() ^ 0xFFFF).bitcast();
    // Each edge function is `dot(normal, point) - constant`, and is not negative inside.
    let edges = unroll!(i in 3 => {
        let side: i16x32<S> = swizzle_bytes((points[(i + 1) % 3] - points[i]).bitcast(), [2, 3, 0, 1]);
        let normal = (side ^ negation) - negation;
        (normal, madd_i16(normal, points[i]))
    });
    // The sign bit of `misses` stays set while every sample is outside an edge.
    let mut misses = i32x16::splat(simd, -1);
    // In a dense mesh, the boxes have at most one position of each sample.
    if !(candidates & (size[0] | size[1]).simd_ge(SUBPIXELS)).any_true() {
        for offset in offsets {
            let position = get_first_position(min, offset);
            let [e, f, g] = unroll!(i in 3 => madd_i16(edges[i].0, position) - edges[i].1);
            misses &= e | f | g;
        }
        return misses.simd_ge(0);
    }
    let pixel_steps = unroll!(i in 3 => unroll!(axis in 2 => madd_i16(edges[i].0, splat_u32(simd, (SUBPIXELS as u32) << (16 * axis)))));
    let mut min_first = i16x32::splat(simd, i16::MAX);
    for offset in offsets {
        let first = get_first_position(min, offset);
        let [e, f, g] = unroll!(i in 3 => {
            let (value, [right, up]) = (madd_i16(edges[i].0, first) - edges[i].1, pixel_steps[i]);
            [value, value + right, value + up, value + right + up]
        });
        let [p, q, r, s] = unroll!(i in 4 => e[i] | f[i] | g[i]);
        (misses, min_first) = (misses & p & q & r & s, min_first.min(first));
    }
    // In each half, the sign bit is set unless the box reaches a third column or row of a sample.
    let slack: i32x16<S> = (packed_size - min_first - 2 * SUBPIXELS as i16).bitcast();
    (misses & slack & slack << 16).simd_ge(0) | (size[0] | size[1]).simd_ge(4 * SUBPIXELS)
}

/// Returns the first position of the sample at `offset` from `min` on, relative to `min`. Both are
/// pairs of x and y in subpixels.
#[inline(always)]
fn get_first_position<S: Simd>(min: i16x32<S>, offset: &[i32; 2]) -> i16x32<S> {
    let [x, y] = unroll!(axis in 2 => (4 + offset[axis]) * (SUBPIXELS / 8));
    (splat_u32::<S, i16x32<S>>(min.simd, (x | y << 16) as u32) - min) & (SUBPIXELS as i16 - 1)
}
