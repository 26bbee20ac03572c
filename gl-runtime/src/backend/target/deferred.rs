//! Depth primitives that a tile stores as equations, in place of rasterizing them.
//!
//! A shadow map has millions of texels, most under a few large triangles, and a frame samples few of
//! them. A test that keeps the nearest depth gives the same result in any order, so such triangles
//! can be evaluated at only the texels that are read.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{SimdSplit, f32x4, u32x4};

use super::{DepthFormat, SAMPLE_COUNT, SAMPLE_OFFSETS, TILE_SIZE};
use crate::backend::simd::*;

/// Each read of a tile tests the bounds of all its deferred primitives.
const MAX_DEFERRED_PRIMITIVES: usize = u64::BITS as usize;
const LAST_PIXEL: u8 = TILE_SIZE as u8 - 1;

/// A primitive's depth, in the units of `DepthFormat::to_plane_value`.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct DepthPlane {
    /// A pixel near the primitive. The scissor doesn't move it, so depths don't depend on that.
    pub origin: [f32; 2],
    pub slopes: [f32; 2],
    pub value: f32,
}

impl DepthPlane {
    #[inline(always)]
    pub fn evaluate<S: Simd>(&self, pixels: [f32x16<S>; 2]) -> f32x16<S> {
        let [x, y] = unroll!(i in 2 => (pixels[i] - self.origin[i]) * self.slopes[i]);
        x + self.value + y
    }

    /// From the value at a pixel's center to that at each of its samples.
    #[inline(always)]
    pub fn get_sample_offsets<S: Simd>(&self, simd: S) -> [f32; SAMPLE_COUNT] {
        let [x, y] = unroll!(i in 2 => {
            f32x4::simd_from(simd, unroll!(sample in 4 => SAMPLE_OFFSETS[sample][i] as f32 / 8.0)) * self.slopes[i]
        });
        (x + y).into()
    }
}

/// The depth that a test keeps, whatever the order of the fragments.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum DepthOrder {
    #[default]
    Min,
    Max,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DeferredPrimitive {
    /// It covers the pixels, relative to the tile, where no `a * x + b * y + c` is negative.
    pub edges: [[i32; 3]; 3],
    /// The edges after these are positive in the whole tile.
    pub edge_count: u8,
    /// The first and the last pixel, relative to the tile.
    pub bounds: [[u8; 2]; 2],
    pub depth: DepthPlane,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DeferredPrimitives {
    primitives: Vec<DeferredPrimitive>,
    /// For each primitive, its bounds as `pack_extents` describes them. Unused lanes are all ones.
    limits: Vec<AlignedVector>,
    order: DepthOrder,
}

impl DeferredPrimitives {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.primitives.is_empty()
    }

    pub fn clear(&mut self) {
        self.primitives.clear();
        self.limits.clear();
    }

    /// Whether fragments with this order can be drawn before the primitives are evaluated.
    pub fn commutes_with(&self, order: Option<DepthOrder>) -> bool {
        self.is_empty() || order == Some(self.order)
    }

    /// How many more primitives of this order it accepts.
    pub fn get_capacity(&self, order: DepthOrder) -> usize {
        usize::from(self.commutes_with(Some(order)))
            * (MAX_DEFERRED_PRIMITIVES - self.primitives.len())
    }

    pub fn push(&mut self, primitive: DeferredPrimitive, order: DepthOrder) {
        self.order = order;
        let (index, [[left, bottom], [right, top]]) = (self.primitives.len(), primitive.bounds);
        self.limits.resize(index / LANES + 1, AlignedVector([u32::MAX; _]));
        self.limits[index / LANES].0[index % LANES] =
            u32::from_le_bytes([left, bottom, right ^ LAST_PIXEL, top ^ LAST_PIXEL]);
        self.primitives.push(primitive);
    }

    /// Tests the primitives against the `words` of `pixels`, which are relative to the tile. Only
    /// the results for `lanes` are valid.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &self,
        format: DepthFormat,
        tile_origin: [i32; 2],
        pixels @ [x, y]: [i32x16<S>; 2],
        lanes: u64,
        mut words: u32x16<S>,
    ) -> u32x16<S> {
        let centers = unroll!(i in 2 => (pixels[i] + tile_origin[i]).to_float::<f32x16<S>>());
        let packed = pack_extents(unroll!(i in 2 => pixels[i].cast_unsigned()));
        let extents = reduce_max_bytes(
            packed & mask32x16::from_bitmask(x.simd, lanes).to_vector().cast_unsigned(),
        );
        let mut overlapping = 0;
        for (index, limits) in self.limits.iter().enumerate() {
            overlapping |=
                find_reaching_lanes(extents, limits.load(x.simd)).to_bitmask() << (LANES * index);
        }
        for index in set_bits(overlapping) {
            let (primitive, limits) =
                (&self.primitives[index], self.limits[index / LANES].0[index % LANES]);
            let mut signs = !find_reaching_lanes(packed, u32x16::splat(x.simd, limits)).to_vector();
            for &[a, b, c] in &primitive.edges[..primitive.edge_count.into()] {
                signs |= x * a + y * b + c;
            }
            let depths = format.encode_plane_values(primitive.depth.evaluate(centers));
            let outside = (signs >> 31).cast_unsigned();
            words = match self.order {
                DepthOrder::Min => words.min(depths | outside),
                DepthOrder::Max => words.max(depths & !outside),
            };
        }
        words
    }
}

/// The bytes x, y, and their distances from the tile's last pixel. A pixel is within some bounds if
/// no byte is less than that of `[left, bottom, LAST_PIXEL - right, LAST_PIXEL - top]`.
#[inline(always)]
fn pack_extents<S: Simd>([x, y]: [u32x16<S>; 2]) -> u32x16<S> {
    let pair = x | y << 8;
    pair | (pair ^ u32::from_le_bytes([LAST_PIXEL, LAST_PIXEL, 0, 0])) << 16
}

/// Gives every lane the maximum of each byte over all lanes.
#[inline(always)]
fn reduce_max_bytes<S: Simd>(words: u32x16<S>) -> u32x16<S> {
    let (low, high) = words.to_bytes().split();
    let (low, high) = low.max(high).split();
    let mut quarter: u32x4<S> = low.max(high).bitcast();
    unroll!(_step in 2 => {
        let (even, odd) = quarter.deinterleave(quarter);
        quarter = even.to_bytes().max(odd.to_bytes()).bitcast();
    });
    u32x16::splat(words.simd, quarter[0])
}

/// The lanes in which no byte of `extents` is less than that of `limits`.
#[inline(always)]
fn find_reaching_lanes<S: Simd>(extents: u32x16<S>, limits: u32x16<S>) -> mask32x16<S> {
    extents.to_bytes().max(limits.to_bytes()).bitcast::<u32x16<S>>().simd_eq(extents)
}
