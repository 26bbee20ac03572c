//! Computes a mipmap level from the one before.

use std::array::from_fn;
use std::cell::LazyCell;

use super::{Border, ComponentType, Level, Mipmaps, Plane, TextureTarget, srgb, with_texel_size};
use crate::backend::simd::{SimdToken, dispatch};

/// A source index along one axis of the bordered image, and its weight.
type Tap = (usize, f32);

/// How an odd number of texels is halved. For an even number, both give the mean of each pair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MipmapFilter {
    /// The mean of the area that the new texel covers.
    Area,
    /// A linear sample at the new texel's center, as in Mesa. It is sharper.
    Linear,
}

impl Mipmaps {
    /// Fills one image from the same face of the level before. Both are defined, and this one has
    /// half the size, rounded down.
    pub fn downsample(
        &mut self,
        level: u32,
        face: u32,
        filter: MipmapFilter,
        simd_token: SimdToken,
    ) {
        let slots =
            [level, level - 1].map(|level| self.find_image(level, face).expect("is defined"));
        let [target, source] = self.levels.get_disjoint_mut(slots).expect("the levels differ");
        let column_count = target.width + 2 * target.borders()[0];
        // The common case needs none.
        let column_taps = LazyCell::new(|| {
            (0..column_count as usize).map(|x| get_taps(source, filter, 0, x)).collect()
        });
        for layer in target.get_image_layers(face) {
            let layer_taps = match source.target {
                TextureTarget::Texture3D => get_taps(source, filter, 2, layer as usize),
                _ => [(layer as usize, 1.0), (0, 0.0), (0, 0.0)],
            };
            target.write_layer(layer, |plane, mut rows| {
                let [width, height] = rows.size;
                for y in 0..height {
                    let length = rows.encoding.byte_len(width as usize);
                    let row = &mut rows.row_mut(y)[..length];
                    let row_taps = get_taps(source, filter, 1, y as usize);
                    downsample_row(
                        source,
                        plane,
                        &column_taps,
                        [row_taps, layer_taps],
                        row,
                        simd_token,
                    );
                }
            });
        }
    }
}

fn downsample_row(
    source: &Level,
    plane: Plane,
    column_taps: &LazyCell<Vec<[Tap; 3]>, impl FnOnce() -> Vec<[Tap; 3]>>,
    [row_taps, layer_taps]: [[Tap; 3]; 2],
    row: &mut [u8],
    simd_token: SimdToken,
) {
    let (mut sources, mut count) = ([(&[][..], 0.0); 9], 0);
    for (layer, layer_weight) in layer_taps.into_iter().filter(|tap| tap.1 > 0.0) {
        let rows = source.get_rows(layer as u32, plane);
        for (y, row_weight) in row_taps.into_iter().filter(|tap| tap.1 > 0.0) {
            sources[count] = (rows.row(y as u32), layer_weight * row_weight);
            count += 1;
        }
    }
    let (sources, format) = (&sources[..count], source.format);
    if plane == Plane::Stencil {
        // Stencil values have no mean.
        for (value, [(x, _), ..]) in row.iter_mut().zip(&**column_taps) {
            *value = sources[0].0[*x];
        }
        return;
    }
    let is_halved = source.width.is_multiple_of(2) && source.border != Border::Image;
    with_texel_size!(format, N => match (format.component, sources) {
        (ComponentType::Unorm8, &[(lower, 0.5), (upper, 0.5)]) if is_halved => {
            let sources = [lower, upper].map(|row| row.as_chunks().0);
            dispatch!(simd_token, _simd => average_squares::<N>(sources, row.as_chunks_mut().0));
        }
        (ComponentType::Unorm8, _) => {
            let decode = |texel: [u8; N]| texel.map(f32::from);
            let encode = |sums: [f32; N]| sums.map(|sum| sum as u8);
            average_areas(column_taps, sources, row, 0.5, decode, encode);
        }
        (ComponentType::Srgb8, _) => {
            let is_alpha = |index| N > 1 && index == N - 1;
            let decode = |texel: [u8; N]| from_fn(|i| match is_alpha(i) {
                true => f32::from(texel[i]),
                false => srgb::TO_LINEAR[usize::from(texel[i])],
            });
            let encode = |sum: [f32; N]| {
                from_fn(|i| if is_alpha(i) { (sum[i] + 0.5) as u8 } else { srgb::encode(sum[i]) })
            };
            average_areas(column_taps, sources, row, 0.0, decode, encode);
        }
        (ComponentType::Depth32F, _) => {
            let decode = |texel| [f32::from_ne_bytes(texel)];
            let encode = |[sum]: [f32; 1]| sum.min(1.0).to_ne_bytes();
            average_areas(column_taps, sources, row, 0.0, decode, encode);
        }
        (ComponentType::Depth16 | ComponentType::Depth24, _) => {
            let max_word = format.render_format().depth_format().scale();
            let decode = |texel| [u32::from_ne_bytes(texel) as f32];
            let encode = |[sum]: [f32; 1]| (sum.round().min(max_word) as u32).to_ne_bytes();
            average_areas(column_taps, sources, row, 0.0, decode, encode);
        }
    });
}

#[inline(always)]
fn average_squares<const N: usize>([lower, upper]: [&[[u8; N]]; 2], row: &mut [[u8; N]]) {
    const EVEN_BYTES: u32 = 0x00FF_00FF;
    let squares = lower.as_chunks::<2>().0.iter().zip(upper.as_chunks::<2>().0);
    for (texel, ([a, b], [c, d])) in row.iter_mut().zip(squares) {
        let ([a, b, c, d], mut mean) =
            ([load_word(a), load_word(b), load_word(c), load_word(d)], 0);
        for shift in [0, 8] {
            let sum = (a >> shift & EVEN_BYTES) + (b >> shift & EVEN_BYTES);
            let sum = sum + (c >> shift & EVEN_BYTES) + (d >> shift & EVEN_BYTES);
            mean |= ((sum + 0x0002_0002) >> 2 & EVEN_BYTES) << shift;
        }
        texel.copy_from_slice(&mean.to_le_bytes()[..N]);
    }
}

/// Zero-extends up to four bytes, in little-endian order.
#[inline(always)]
fn load_word(bytes: &[u8]) -> u32 {
    let mut word = [0; 4];
    word[..bytes.len()].copy_from_slice(bytes);
    u32::from_le_bytes(word)
}

/// Fills `row` with `bias` plus the weighted sum of `sources`, whose texels have `C` components.
fn average_areas<const N: usize, const C: usize>(
    column_taps: &[[Tap; 3]],
    sources: &[(&[u8], f32)],
    row: &mut [u8],
    bias: f32,
    decode: impl Fn([u8; N]) -> [f32; C],
    encode: impl Fn([f32; C]) -> [u8; N],
) {
    for (texel, taps) in row.as_chunks_mut().0.iter_mut().zip(column_taps) {
        let mut sums = [bias; C];
        for &(x, column_weight) in taps.iter().take_while(|tap| tap.1 > 0.0) {
            for (source_row, row_weight) in sources {
                for (sum, value) in sums.iter_mut().zip(decode(source_row.as_chunks().0[x])) {
                    *sum += value * (column_weight * row_weight);
                }
            }
        }
        *texel = encode(sums);
    }
}

/// Returns the texels of `source` along `axis` that texel `index` of the next level is made from.
#[inline]
fn get_taps(source: &Level, filter: MipmapFilter, axis: usize, index: usize) -> [Tap; 3] {
    let (size, border) = (source.layout().size[axis] as usize, source.borders()[axis] as usize);
    let (start, weights) = match index.checked_sub(border) {
        None => (0, [1.0, 0.0, 0.0]),
        Some(inner) if inner == (size / 2).max(1) => (border + size, [1.0, 0.0, 0.0]),
        Some(_) if size == 1 => (border, [1.0, 0.0, 0.0]),
        Some(inner) if size.is_multiple_of(2) => (border + 2 * inner, [0.5, 0.5, 0.0]),
        Some(inner) if filter == MipmapFilter::Linear => {
            let (numerator, denominator) = ((2 * inner + 1) * size - size / 2, size - 1);
            let fraction = (numerator % denominator) as f32 / denominator as f32;
            (border + numerator / denominator, [1.0 - fraction, fraction, 0.0])
        }
        Some(inner) => {
            let overlaps = [size / 2 - inner, size / 2, inner + 1];
            (border + 2 * inner, overlaps.map(|overlap| overlap as f32 / size as f32))
        }
    };
    from_fn(|tap| (start + tap, weights[tap]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::simd::SimdLevel;

    fn check_average_squares<const N: usize>() {
        let mut random = fastrand::Rng::with_seed(N as u64);
        let rows: [[[u8; N]; 134]; 2] = from_fn(|_| from_fn(|_| from_fn(|_| random.u8(..))));
        let expected: [[u8; N]; 67] = from_fn(|x| {
            from_fn(|i| {
                let square = rows.iter().flat_map(|row| &row[2 * x..2 * x + 2]);
                ((square.map(|texel| u32::from(texel[i])).sum::<u32>() + 2) / 4) as u8
            })
        });
        for simd_token in SimdLevel::available().into_iter().map(Some).map(SimdToken::best) {
            let mut actual = [[0; N]; 67];
            dispatch!(simd_token, _simd => average_squares([&rows[0], &rows[1]], &mut actual));
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn average_squares_matches_the_scalar_mean() {
        check_average_squares::<1>();
        check_average_squares::<2>();
        check_average_squares::<4>();
    }
}
