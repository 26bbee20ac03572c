//! What changes linearly across a primitive's pixels.

use bytemuck::{Pod, Zeroable};

use super::Block;
use crate::backend::simd::*;
use crate::backend::target::{BLOCK_SIZE, BLOCKS_PER_ROW, DepthPlane, get_lane_offsets};

/// A primitive's depth, and the barycentric weights of its vertices, which serve every attribute.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Interpolants {
    /// The first vertex, from the center of pixel (0, 0).
    pub origin: [f32; 2],
    /// The slopes of `q`, which is 1/w scaled to be 1 at the origin.
    pub q: [f32; 2],
    /// For the second and the third vertex, the slopes of its weight times `q`.
    pub slopes: [[f32; 2]; 2],
    pub depth: DepthPlane,
    /// The third gives the color in flat shading.
    pub vertices: [u32; 3],
}

impl Interpolants {
    /// Of the second and the third vertex, with perspective.
    #[inline(always)]
    pub(super) fn weights<S: Simd>(&self, pixels: [f32x16<S>; 2]) -> [f32x16<S>; 2] {
        let [x, y] = unroll!(i in 2 => pixels[i] - self.origin[i]);
        let weights = unroll!(i in 2 => x * self.slopes[i][0] + y * self.slopes[i][1]);
        // Without perspective `q` is 1, and dividing by it would change no bit.
        if (self.q[0].to_bits() | self.q[1].to_bits()) << 1 == 0 {
            return weights;
        }
        let w = 1.0 / (x * self.q[0] + 1.0 + y * self.q[1]);
        unroll!(i in 2 => weights[i] * w)
    }
}

/// The x of the pixels in each column of a tile's blocks, and the y in each row.
#[derive(Zeroable)]
pub(crate) struct PixelCenters([[AlignedVector; BLOCKS_PER_ROW]; 2]);

impl PixelCenters {
    #[inline(always)]
    pub fn move_to<S: Simd>(&mut self, simd: S, tile: [i32; 2]) {
        for (axis, lines) in self.0.iter_mut().enumerate() {
            let mut centers = (get_lane_offsets(simd)[axis] + tile[axis]).to_float::<f32x16<S>>();
            for stored in lines {
                stored.store(centers);
                centers += BLOCK_SIZE as f32;
            }
        }
    }

    #[inline(always)]
    pub fn of<S: Simd>(&self, simd: S, block: Block) -> [f32x16<S>; 2] {
        let cell = [block.position() % BLOCKS_PER_ROW, block.position() / BLOCKS_PER_ROW];
        unroll!(axis in 2 => self.0[axis][cell[axis]].load(simd))
    }
}
