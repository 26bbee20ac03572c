//! Reads and filters the texels of a color texture, from one image for each block.
//!
//! Each fragment's texels are loaded by scalar offsets. On Zen 3, gather instructions make the
//! bilinear kernel 60% slower, and shuffling whole rows saves about as much as detecting them costs.

use fearless_simd::u16x32;

use super::address::Addresses;
use super::batch::{LevelSelection, iterate_blocks};
use crate::backend::fragment::color::{Channels, Color, ColorRegister, ONE, halve, lerp};
use crate::backend::image::texture::Level;
use crate::backend::simd::*;
use crate::enums::BaseFormat;

/// A base level of at most this size is likely to be in cache.
const MAX_CACHED_BYTES: usize = 1 << 19;

/// Prefetches the texels of four fragments around the edge of each block.
#[inline(always)]
pub(super) fn prefetch_texels<S: Simd>(
    levels: &[Level],
    selection: &LevelSelection<S>,
    addresses: &Addresses,
) {
    if levels[0].texels.len() <= MAX_CACHED_BYTES {
        return;
    }
    for block in iterate_blocks(selection.blocks) {
        let (level, offsets, stride) = addresses.get_block(levels, block);
        let stride = if addresses.linear_blocks >> block & 1 != 0 { stride } else { 0 };
        unroll!(i in 4 => unroll!(row in 2 => {
            prefetch(&level.texels, offsets.0[[1, 7, 8, 14][i]] as usize + row * stride)
        }));
    }
}

/// Reads the word at each of `offsets`.
#[inline(always)]
pub(super) fn gather_words<S: Simd>(simd: S, bytes: &[u8], offsets: &AlignedVector) -> u32x16<S> {
    let records = CheckedGather::<1>::new(simd, bytes, offsets, 0);
    u32x16::from_fn(
        simd,
        #[inline(always)]
        |lane| records.get(lane)[0][0],
    )
}

#[inline(always)]
pub(super) fn fetch_and_filter<S: Simd, const IS_SRGB: bool>(
    simd: S,
    levels: &[Level],
    addresses: &Addresses,
    blocks: u64,
    texels: &mut ColorRegister,
) {
    let (format, linear_blocks) = (levels[0].format, addresses.linear_blocks);
    let size = format.texel_size() as u8;
    // Only a second half can be alpha. Where it repeats a luminance, it is not used.
    macro_rules! decode {
        ($values:expr, $has_alpha:expr) => {
            if IS_SRGB { decode_srgb($values, $has_alpha) } else { $values }
        };
    }
    for block in iterate_blocks(blocks & !linear_blocks) {
        let (level, offsets, _) = addresses.get_block(levels, block);
        let words = gather_words(simd, &level.texels, offsets);
        if size == 4 {
            let Color(pairs) = Color::from_pixels(words);
            Color(unroll!(i in 2 => decode!(pairs[i], i == 1)))
        } else {
            let pairs = halve(swizzle_bytes(words, get_luminance_alpha_order(0, size)));
            expand_to_rgba(decode!(pairs, true), format.base)
        }
        .store(&mut texels[block]);
    }

    if size == 4 {
        for block in iterate_blocks(blocks & linear_blocks) {
            let (level, offsets, stride) = addresses.get_block(levels, block);
            let records = CheckedGather::<2>::new(simd, &level.texels, offsets, stride);
            let records = unroll!(lane in LANES => records.get(lane));
            let rows = unroll!(row in 2 => gather_u32x2(simd, #[inline(always)] |lane| records[lane][row]));
            let filter = RowFilter::<S, IS_SRGB>::new(simd, addresses, block);
            let [lower, upper] = unroll!(row in 2 => {
                let [left, right] = unroll!(i in 2 => rows[row][i].bitcast::<u16x32<S>>());
                Color([
                    filter.apply([left & 0xFF, right & 0xFF], false),
                    filter.apply([left >> 8, right >> 8], true),
                ])
            });
            let weight = Color::broadcast(addresses.get_weight(simd, block, 1));
            lower.lerp(upper, weight).store(&mut texels[block]);
        }
    } else {
        // A word holds both texels of a row. The upper word starts early, to end within the level.
        let skipped = 4 - 2 * size;
        let starts = [0, size, skipped, skipped + size];
        let orders = unroll!(i in 4 => get_luminance_alpha_order(starts[i], size));
        for block in iterate_blocks(blocks & linear_blocks) {
            let (level, offsets, stride) = addresses.get_block(levels, block);
            let records = CheckedGather::<1>::new(
                simd,
                &level.texels,
                offsets,
                stride - usize::from(skipped),
            );
            let filter = RowFilter::<S, IS_SRGB>::new(simd, addresses, block);
            let words = gather_u32x2(
                simd,
                #[inline(always)]
                |lane| bytemuck::cast(records.get(lane)),
            );
            let [lower, upper] = unroll!(row in 2 => {
                let pair = unroll!(i in 2 => swizzle_bytes::<S, u16x32<S>>(words[row], orders[2 * row + i]) & 0xFF);
                filter.apply(pair, true)
            });
            let filtered = lerp(lower, upper, addresses.get_weight(simd, block, 1));
            expand_to_rgba(filtered, format.base).store(&mut texels[block]);
        }
    }
}

/// The linear filter along s, for one block.
struct RowFilter<S: Simd, const IS_SRGB: bool> {
    /// The weight of the right texel, in 256ths.
    fraction: i16x32<S>,
}

impl<S: Simd, const IS_SRGB: bool> RowFilter<S, IS_SRGB> {
    #[inline(always)]
    fn new(simd: S, addresses: &Addresses, block: usize) -> Self {
        Self { fraction: addresses.get_fraction(simd, block, 0) }
    }

    /// Filters a left and a right texel, whose lanes hold two components from 0 to 255.
    #[inline(always)]
    fn apply(&self, texels: [u16x32<S>; 2], has_alpha: bool) -> i16x32<S> {
        let texels = unroll!(i in 2 => texels[i].cast_signed());
        if IS_SRGB {
            let [left, right] = unroll!(i in 2 => decode_srgb(halve(texels[i] * 257), has_alpha));
            return lerp(left, right, self.fraction << 7);
        }
        // Weights that add up to 257 scale bytes to twice `ONE`.
        let right = self.fraction + (self.fraction >> 7);
        halve(texels[0] * (257 - right) + texels[1] * right)
    }
}

/// Filters 2x2 texels, the lower row first, whose lanes hold two fixed-point components.
#[inline(always)]
pub(super) fn filter_fixed_point<S: Simd>(
    square: [i16x32<S>; 4],
    addresses: &Addresses,
    block: usize,
) -> i16x32<S> {
    let [s, t] = unroll!(axis in 2 => addresses.get_weight(square[0].simd, block, axis));
    let [lower, upper] = unroll!(row in 2 => lerp(square[2 * row], square[2 * row + 1], s));
    lerp(lower, upper, t)
}

/// Converts fixed-point values from sRGB to linear, except the second half of each lane if it
/// `has_alpha`. The error is under 0.15 / 255, and 0 and 1 are kept.
///
/// A polynomial takes a fraction of the time of the 192 table look-ups of a bilinear block.
#[inline(always)]
fn decode_srgb<S: Simd>(values: i16x32<S>, has_alpha: bool) -> i16x32<S> {
    /// A minimax fit of `decode(x) / x - 1`, weighted by `x`, from the cubic term down.
    const COEFFICIENTS: [i16; 4] = [-4771, 19632, 16437, -31298];
    let [a, b, c, d]: [i16x32<S>; 4] = unroll!(i in 4 => {
        let halves: u32 = if has_alpha { 1 } else { 0x1_0001 };
        splat_u32::<S, i16x32<S>>(values.simd, u32::from(COEFFICIENTS[i].cast_unsigned()) * halves)
    });
    let ratio = mul_q15(mul_q15(mul_q15(a, values) + b, values) + c, values) + d;
    values + mul_q15(ratio, values)
}

/// The swizzle that repeats the first and the last byte of a texel in the halves of a lane.
#[inline(always)]
fn get_luminance_alpha_order(start: u8, size: u8) -> [u8; 4] {
    [start, start, start + size - 1, start + size - 1]
}

/// Converts lanes of luminance and alpha to colors. A component that `format` lacks is 1.
#[inline(always)]
pub(super) fn expand_to_rgba<S: Simd>(pairs: i16x32<S>, format: BaseFormat) -> Color<S> {
    let luminance = swizzle_bytes(pairs.bitcast(), [0, 1, 0, 1]);
    let missing = Channels::new(format == BaseFormat::Alpha, format == BaseFormat::Luminance);
    let one = Color::broadcast(i16x32::splat(pairs.simd, ONE));
    Color([luminance, pairs]).select_channels(missing, one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn srgb_decoding_is_within_its_error_bound() {
        for simd_token in SimdToken::available() {
            for byte in 0..=255 {
                let (fixed, value) = ((byte * 257 / 2) as i16, byte as f32 / 255.0);
                let [color, alpha] = dispatch!(simd_token, simd => {
                    let decoded = decode_srgb(i16x32::splat(simd, fixed), true);
                    [decoded[0], decoded[1]]
                });
                let expected = match byte {
                    ..=10 => value / 12.92,
                    _ => libm::powf((value + 0.055) / 1.055, 2.4),
                };
                let error = 255.0 * (f32::from(color) / 32768.0 - expected);
                assert!(color >= 0 && error.abs() < 0.15, "the error at {byte} is {error}");
                assert_eq!(alpha, fixed);
            }
        }
    }
}
