//! The accumulation buffer (section 4.2.4).

use bytemuck::{cast_slice, cast_slice_mut};

use super::numbers::{float_to_unorm8, map, round};
use super::{Conversion, Encoding, Rows, Transfer};
use crate::allocation::allocate_image;
use crate::backend::scheduler::ThreadPool;
use crate::backend::simd::{SimdToken, dispatch};
use crate::backend::target::Rect;
use crate::enums::gl_enums;
use crate::error::Result;
use crate::gl;

gl_enums! {
    /// What [`Context::accum`](crate::Context::accum) does with its value.
    AccumOp {
        /// Adds the color buffer times the value to the buffer.
        Accum = gl::ACCUM,
        /// Replaces the buffer with the color buffer times the value.
        Load = gl::LOAD,
        /// Replaces the color buffer with the buffer times the value.
        Return = gl::RETURN,
        /// Multiplies the buffer by the value.
        Mult = gl::MULT,
        /// Adds the value to the buffer.
        Add = gl::ADD,
    }
}

/// The component that stands for 1.
const ONE: f32 = i16::MAX as f32;

/// Rows of red, green, blue and alpha in [-1, 1], from the bottom up.
#[derive(Debug, Default)]
pub(crate) struct Accumulation {
    size: [u32; 2],
    pixels: Vec<[i16; 4]>,
}

impl Accumulation {
    /// Allocates the buffer on first use, and anew when the framebuffer's size has changed.
    pub fn fit(&mut self, size: [u32; 2]) -> Result<&mut Self> {
        if self.size != size {
            *self = Self::default();
            *self = Self { size, pixels: allocate_image(size)? };
        }
        Ok(self)
    }

    pub fn clear(&mut self, area: Rect, color: [f32; 4], thread_pool: &mut ThreadPool) {
        let pixel = color.map(|component| saturate(component * ONE));
        self.rows(area).for_bands(thread_pool, |mut band, _| {
            (0..band.size[1]).for_each(|y| cast_slice_mut(components(&mut band, y)).fill(pixel));
        });
    }

    /// Multiplies by `scale`, and adds `bias`.
    pub fn scale_and_bias(
        &mut self,
        area: Rect,
        scale: f32,
        bias: f32,
        thread_pool: &mut ThreadPool,
    ) {
        let simd_token = thread_pool.simd_token();
        self.rows(area).for_bands(thread_pool, |mut band, _| {
            for y in 0..band.size[1] {
                dispatch!(simd_token, _simd => for sum in components(&mut band, y) {
                    *sum = saturate(f32::from(*sum) * scale + bias * ONE);
                });
            }
        });
    }

    /// Adds `colors`, which has the size of `area`, times `scale`, to what is there if `keep`, and otherwise to 0.
    pub fn add(
        &mut self,
        area: Rect,
        colors: Rows<&[u8]>,
        scale: f32,
        keep: bool,
        thread_pool: &mut ThreadPool,
    ) {
        let simd_token = thread_pool.simd_token();
        let scale = scale * (ONE / 255.0);
        let to_bytes = Conversion::new(colors.encoding, RGBA, Transfer::NONE, simd_token);
        self.rows(area).for_bands(thread_pool, |mut band, bottom| {
            let mut bytes = vec![0; 4 * band.size[0] as usize];
            for y in 0..band.size[1] {
                to_bytes.convert_row(bytes.len() / 4, colors.row(bottom + y), &mut bytes);
                add_row(simd_token, &bytes, scale, keep, components(&mut band, y));
            }
        });
    }

    /// Writes `area` of the buffer times `scale` to `colors`, which is RGBA8 and has its size.
    pub fn draw(
        &mut self,
        area: Rect,
        colors: Rows<&mut [u8]>,
        scale: f32,
        thread_pool: &mut ThreadPool,
    ) {
        let simd_token = thread_pool.simd_token();
        let (sums, scale) = (self.rows(area).into_shared(), scale / ONE);
        colors.for_bands(thread_pool, |mut band, bottom| {
            for y in 0..band.size[1] {
                let sums: &[i16] = cast_slice(&sums.row(bottom + y)[..8 * band.size[0] as usize]);
                dispatch!(simd_token, _simd => map(sums, band.row_mut(y), #[inline(always)] |&sum| {
                    float_to_unorm8(f32::from(sum) * scale)
                }));
            }
        });
    }

    fn rows(&mut self, area: Rect) -> Rows<&mut [u8]> {
        Rows::tight(cast_slice_mut(&mut self.pixels), Encoding::RGBA_SHORTS, self.size)
            .crop_to(area)
    }
}

const RGBA: Encoding = Encoding::RGBA_BYTES;

fn components<'a>(band: &'a mut Rows<&mut [u8]>, y: u32) -> &'a mut [i16] {
    let length = band.size[0] as usize * size_of::<[i16; 4]>();
    cast_slice_mut(&mut band.row_mut(y)[..length])
}

fn add_row(simd_token: SimdToken, bytes: &[u8], scale: f32, keep: bool, sums: &mut [i16]) {
    let kept = if keep { !0 } else { 0 };
    dispatch!(simd_token, _simd => for (sum, &byte) in sums.iter_mut().zip(bytes) {
        *sum = saturate(f32::from(*sum & kept) + f32::from(byte) * scale);
    })
}

/// Rounds and clamps to [-1, 1], with NaN as -1.
#[inline(always)]
fn saturate(value: f32) -> i16 {
    let value = if value > -ONE { value } else { -ONE };
    round(if value < ONE { value } else { ONE }) as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn add_row_matches_a_scalar_reference() {
        let bytes: Vec<u8> = (0..=255).collect();
        for (simd_token, keep) in
            SimdToken::available().flat_map(|token| [(token, false), (token, true)])
        {
            let mut sums: Vec<i16> = (-128..128).map(|value| value * 255).collect();
            let expected: Vec<_> = (sums.iter().zip(&bytes))
                .map(|(&sum, &byte)| f32::from(sum * i16::from(keep)) + f32::from(byte) * 70.3)
                .map(|sum| sum.round_ties_even().clamp(-ONE, ONE) as i16)
                .collect();
            add_row(simd_token, &bytes, 70.3, keep, &mut sums);
            assert_eq!(sums, expected, "{simd_token:?}");
        }
    }
}
