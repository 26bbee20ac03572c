//! Depth textures (section 3.8.5) and shadow comparison (3.8.14).

use super::address::{Addresses, DEPTH_ROW_SHIFT};
use super::batch::{Coordinates, iterate_blocks};
use super::state::Sampler;
use super::texel_fetch::{expand_to_rgba, filter_fixed_point, gather_words};
use crate::backend::fragment::BLOCKS_PER_BATCH;
use crate::backend::fragment::color::{ColorRegister, ONE, to_fixed_weight};
use crate::backend::image::texture::{ComponentType, Level};
use crate::backend::simd::*;
use crate::backend::target::RenderImage;

/// Reads the depth words at columns `x` and rows `y` of the padded level.
#[inline(always)]
fn fetch_depths<S: Simd>(level: &Level, x: u32x16<S>, y: u32x16<S>) -> u32x16<S> {
    let mut offsets = AlignedVector::default();
    offsets.store((y * level.stride() as u32 + x) << 2);
    gather_words(x.simd, &level.texels, &offsets)
}

/// Like `fetch_depths`, from the image that was rendered to in place of the level. Only the lanes
/// of `mask` are read.
#[inline(always)]
fn fetch_rendered_depths<S: Simd>(
    image: &RenderImage,
    border: u32,
    padded: [u32x16<S>; 2],
    mask: u16,
) -> u32x16<S> {
    let (simd, sizes) = (padded[0].simd, image.size().map(|size| size as i32));
    let padded = unroll!(i in 2 => padded[i].cast_signed());
    let [x, y] = unroll!(i in 2 => padded[i].simd_eq(0) | padded[i].simd_eq(sizes[i] + 1));
    let is_border = x | y;
    // The last two padded texels repeat the last and the first.
    let pixels = unroll!(i in 2 => {
        (padded[i] - 1).max(0).min(sizes[i] - 1) & padded[i].simd_lt(sizes[i] + 3).to_vector()
    });
    let border = u32x16::splat(simd, border);
    is_border
        .select(border, image.gather_words(simd, pixels, mask & !is_border.to_bitmask() as u16))
}

/// The word for a depth of 1, or `None` for a float format.
#[inline(always)]
fn get_max_word(component: ComponentType) -> Option<f32> {
    match component {
        ComponentType::Depth16 => Some(f32::from(u16::MAX)),
        ComponentType::Depth24 => Some(((1 << 24) - 1) as f32),
        _ => None,
    }
}

/// Converts `r` to a word that is ordered against the texels' words as `r` is against their depths.
#[inline(always)]
fn encode_reference<S: Simd>(r: f32x16<S>, max_word: Option<f32>) -> i32x16<S> {
    match max_word {
        Some(max_word) => (r * max_word).clamp_range(0.0, max_word).round_ties_even().to_int(),
        // The texels are in [0, 1], but the reference is not clamped. Adding 0 turns -0 into 0.
        None => (r.clamp_range(-1.0, 1.5) + 0.0).bitcast::<i32x16<S>>().max(-1),
    }
}

impl Sampler {
    #[inline(always)]
    pub(super) fn fetch_and_filter_depths<S: Simd>(
        &self,
        simd: S,
        masks: &[u16; BLOCKS_PER_BATCH],
        addresses: &Addresses,
        blocks: u64,
        coordinates: &Coordinates,
        texels: &mut ColorRegister,
    ) {
        let max_word = get_max_word(self.texture.format.component);
        let border =
            u32::from_ne_bytes(self.texture.format.encode_color(self.texture.border_color));
        for block in iterate_blocks(blocks) {
            let (level, offsets, _) = addresses.get_block(self.texture.used_levels(), block);
            let offsets: u32x16<S> = offsets.load(simd);
            let (x, y) = (offsets & ((1 << DEPTH_ROW_SHIFT) - 1), offsets >> DEPTH_ROW_SHIFT);
            let reference = encode_reference(coordinates[block][2].load(simd), max_word);
            let is_linear = addresses.linear_blocks >> block & 1 != 0;
            let mut square = [i16x32::splat(simd, 0); 4];
            for (index, result) in (0..).zip(&mut square[..if is_linear { 4 } else { 1 }]) {
                let [x, y] = [x + index % 2, y + index / 2];
                let words = match &self.texture.rendered_depth {
                    Some(image) => fetch_rendered_depths(image, border, [x, y], masks[block]),
                    None => fetch_depths(level, x, y),
                }
                .cast_signed();
                *result = match (self.comparison, max_word) {
                    (Some(comparison), _) => {
                        comparison.passes(reference - words).to_vector().bitcast::<i16x32<S>>()
                            & ONE
                    }
                    (None, Some(max_word)) => {
                        to_fixed_weight(words.to_float::<f32x16<S>>() * (1.0 / max_word))
                    }
                    (None, None) => to_fixed_weight(words.bitcast()),
                };
            }
            let result =
                if is_linear { filter_fixed_point(square, addresses, block) } else { square[0] };
            expand_to_rgba(result, self.format).store(&mut texels[block]);
        }
    }
}
