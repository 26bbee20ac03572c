//! The conversion kernels against scalar references, on every SIMD level.

use bytemuck::{cast_slice, cast_slice_mut};

use super::numbers::{Number, rescale_unorms};
use super::packed::Packing;
use super::shuffle::Shuffle;
use super::{RowPairs, Swizzle};
use crate::backend::simd::SimdToken;

/// Calls `check` with each SIMD level, and with pixel counts around the sizes of vectors.
fn for_each_case(mut check: impl FnMut(SimdToken, usize, &mut fastrand::Rng)) {
    for simd_token in SimdToken::available() {
        for count in [1, 15, 16, 17, 64, 301] {
            check(simd_token, count, &mut fastrand::Rng::with_seed(count as u64));
        }
    }
}

/// The nearest integer to `value * to_max / from_max`.
fn rescale(value: u32, from_max: u32, to_max: u32) -> u32 {
    let [value, from_max, to_max] = [value, from_max, to_max].map(u128::from);
    ((2 * value * to_max + from_max) / (2 * from_max)) as u32
}

#[test]
fn shuffle_applies_a_swizzle_to_each_pixel() {
    for_each_case(|simd_token, count, random| {
        for counts @ [from_count, to_count] in (0..16).map(|i| [i / 4 + 1, i % 4 + 1]) {
            let inputs: Vec<_> =
                (0..from_count as u8).chain([Swizzle::ZERO, Swizzle::ONE]).collect();
            let swizzle = Swizzle([(); 4].map(|()| inputs[random.usize(..inputs.len())]));
            let from: Vec<_> = (0..count * from_count).map(|_| random.u8(..)).collect();
            let mut actual = vec![0; count * to_count];
            Shuffle::new(swizzle, counts, [u8::MAX])
                .run(simd_token, RowPairs::one(&from, &mut actual));
            for (pixel, actual) in from.chunks(from_count).zip(actual.chunks(to_count)) {
                let expected = swizzle.apply(std::array::from_fn(|i| pixel[i % from_count]));
                assert_eq!(actual, &expected[..to_count], "{swizzle:?} {simd_token:?}");
            }
        }
    });
}

#[test]
fn packed_fields_scale_to_the_nearest_byte_and_back() {
    for_each_case(|simd_token, count, random| {
        for widths in [[3, 3, 2, 0], [5, 6, 5, 0], [4, 4, 4, 4], [5, 5, 5, 1], [10, 10, 10, 2]] {
            let packing = Packing::ascending(widths);
            let (size, field_count) = (packing.size(), packing.fields());
            let get_field = |pixel: &[u8], field: usize| {
                let word = match *pixel {
                    [a] => a.into(),
                    [a, b] => u16::from_ne_bytes([a, b]).into(),
                    _ => bytemuck::pod_read_unaligned::<u32>(pixel),
                };
                let max = (1 << widths[field]) - 1;
                (word >> widths[..field].iter().sum::<u8>() & max, max)
            };
            let packed: Vec<_> = (0..count * size).map(|_| random.u8(..)).collect();
            let (mut bytes, mut repacked) = (vec![0; 4 * count], vec![0; count * size]);
            packing.to_bytes(simd_token, RowPairs::one(&packed, &mut bytes));
            packing.pack_bytes(simd_token, RowPairs::one(&bytes, &mut repacked));
            for (pixel, field) in (0..count).flat_map(|i| (0..field_count).map(move |j| (i, j))) {
                let (value, max) = get_field(&packed[pixel * size..][..size], field);
                let byte = u32::from(bytes[4 * pixel + field]);
                assert_eq!(byte, rescale(value, max, 255), "{widths:?} {simd_token:?}");
                let (value, _) = get_field(&repacked[pixel * size..][..size], field);
                assert_eq!(value, rescale(byte, 255, max), "{widths:?} {simd_token:?}");
            }
        }
    });
}

#[test]
fn normalized_integers_rescale_to_the_nearest_value() {
    let maxima = [0xFF, 0xFFFF, 0xFF_FFFF, u32::MAX];
    for_each_case(|simd_token, count, random| {
        for pair @ [from_max, to_max] in (0..16).map(|i| [maxima[i / 4], maxima[i % 4]]) {
            let mut values: Vec<_> = (0..count).map(|_| random.u32(..=from_max)).collect();
            let expected: Vec<_> =
                values.iter().map(|&value| rescale(value, from_max, to_max)).collect();
            rescale_unorms(simd_token, &mut values, pair);
            assert_eq!(values, expected, "{pair:?} {simd_token:?}");
        }
    });
}

#[test]
fn depth_words_convert_to_floats_and_back_without_loss() {
    for_each_case(|simd_token, count, random| {
        for (number, max) in [(Number::Depth16, 0xFFFF), (Number::Depth24, 0xFF_FFFF)] {
            let words: Vec<u32> = (0..count).map(|_| random.u32(..=max)).collect();
            let (mut floats, mut actual) = (vec![0.0; count], vec![0_u32; count]);
            number.to_floats(simd_token, cast_slice(&words), &mut floats);
            assert!(words.iter().map(|&word| word as f32 / max as f32).eq(floats.iter().copied()));
            number.pack_floats(simd_token, &floats, cast_slice_mut(&mut actual));
            assert_eq!(actual, words, "{number:?} {simd_token:?}");
        }
    });
}

#[test]
fn shorts_convert_to_the_nearest_byte_and_back() {
    for_each_case(|simd_token, count, random| {
        let mut shorts: Vec<u16> = (0..count).map(|_| random.u16(..)).collect();
        let expected: Vec<_> =
            shorts.iter().map(|&short| rescale(short.into(), 0xFFFF, 0xFF) as u8).collect();
        let mut bytes = vec![0; count];
        Number::U16.to_bytes(simd_token, RowPairs::one(cast_slice(&shorts), &mut bytes));
        assert_eq!(bytes, expected, "{simd_token:?}");
        Number::U16.pack_bytes(simd_token, RowPairs::one(&bytes, cast_slice_mut(&mut shorts)));
        assert!(bytes.iter().map(|&byte| u16::from(byte) * 257).eq(shorts));
    });
}
