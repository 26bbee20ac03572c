//! Each operation, on every instruction set, against a scalar reference.

use std::array::from_fn;

use super::*;

/// Calls `test` with each instruction set and several seeds.
fn for_each_level(test: impl Fn(SimdToken, &mut fastrand::Rng)) {
    for (simd_token, seed) in
        SimdToken::available().flat_map(|it| (0..50).map(move |seed| (it, seed)))
    {
        test(simd_token, &mut fastrand::Rng::with_seed(seed));
    }
}

#[test]
fn sign_bits_are_packed_and_spread_in_lane_order() {
    for_each_level(|simd_token, random| {
        let words: [[i32; LANES]; 4] = from_fn(|_| from_fn(|_| random.i32(..) >> random.u32(..32)));
        let signs = words.as_flattened().iter().enumerate();
        let expected: u64 = signs.map(|(lane, &word)| u64::from(word < 0) << lane).sum();
        dispatch!(simd_token, simd => {
            assert_eq!(pack_sign_bits(unroll!(i in 4 => words[i].simd_into(simd))), expected);
            assert_eq!(get_sign_bits(words[0].simd_into(simd)), expected as u16);
            let spread = unroll!(i in 4 => spread_to_signs(simd, (expected >> (i / 2 * 32)) as u32, i % 2 * 16));
            assert_eq!(pack_sign_bits(spread), expected);
        });
    });
}

#[test]
fn products_match_wide_arithmetic() {
    for_each_level(|simd_token, random| {
        let [a, b]: [[i16; 32]; 2] = from_fn(|_| from_fn(|_| random.i16(-i16::MAX..)));
        let product = |i: usize| i64::from(a[i]) * i64::from(b[i]);
        let (fixed, pairs) = dispatch!(simd_token, simd => {
            let (a, b) = (a.simd_into(simd), b.simd_into(simd));
            (mul_q15(a, b).to_array(), madd_i16(a, b).to_array())
        });
        assert_eq!(fixed, from_fn(|i| (product(i) as f64 / 32768.0 + 0.5).floor() as i16));
        assert_eq!(pairs, from_fn(|i| (product(2 * i) + product(2 * i + 1)) as i32));
    });
}

#[test]
fn records_are_gathered_and_scattered_by_lane() {
    for_each_level(|simd_token, random| {
        let records: [[u32; 4]; LANES] = from_fn(|_| from_fn(|_| random.u32(..)));
        let (expected, mut scattered): ([[u32; LANES]; 4], _) =
            (from_fn(|field| records.map(|record| record[field])), [[[0; 4]; 1]; LANES]);
        dispatch!(simd_token, simd => {
            let fields = gather_u32x4(simd, |lane| records[lane]);
            assert_eq!(unroll!(i in 4 => fields[i].to_array()), expected);
            let pairs = gather_u32x2(simd, |lane| [records[lane][0], records[lane][1]]);
            assert_eq!(unroll!(i in 2 => pairs[i].to_array()), expected[..2]);
            let transposed = transpose_u32x4(fields);
            let expected = from_fn(|i| from_fn(|lane| expected[lane / 4][4 * i + lane % 4]));
            assert_eq!(unroll!(i in 4 => transposed[i].to_array()), expected);
            scatter_u32x4(fields, &mut scattered, 0);
        });
        assert_eq!(scattered.as_flattened(), records);
    });
}

#[test]
fn lanes_are_compressed_and_bytes_are_swizzled() {
    for_each_level(|simd_token, random| {
        let words: [u32; LANES] = from_fn(|_| random.u32(..));
        let (bits, order) = (random.u64(..1 << LANES), from_fn(|_| random.u8(..4)));
        let mut compressed = [0; LANES];
        let (count, swizzled) = dispatch!(simd_token, simd => {
            let (words, mask) = (u32x16::simd_from(simd, words), mask32x16::from_bitmask(simd, bits));
            (compress_store(words, mask, &mut compressed), swizzle_bytes::<_, u32x16<_>>(words, order).to_array())
        });
        assert_eq!(compressed[..count], Vec::from_iter(set_bits(bits).map(|lane| words[lane])));
        let swizzle =
            |word: u32| u32::from_le_bytes(order.map(|i| word.to_le_bytes()[usize::from(i)]));
        assert_eq!(swizzled, words.map(swizzle));
    });
}

#[test]
fn float_functions_are_within_their_stated_error() {
    for_each_level(|simd_token, random| {
        let values: [f32; LANES] = from_fn(|_| 0.001 + 40.0 * random.f32());
        let [logarithms, powers, rounded, clamped_nans] = dispatch!(simd_token, simd => {
            let values = f32x16::simd_from(simd, values);
            let nans = f32x16::splat(simd, f32::NAN).clamp_range(2.0, 3.0);
            [values.log2().to_array(), values.exp2().to_array(), values.round_to_i32().to_float::<f32x16<_>>().to_array(), nans.to_array()]
        });
        assert_eq!((rounded, clamped_nans), (values.map(f32::round_ties_even), [2.0; LANES]));
        for (lane, value) in values.map(f64::from).into_iter().enumerate() {
            assert!(
                (f64::from(logarithms[lane]) - libm::log2(value)).abs() < 3e-6,
                "log2({value})"
            );
            assert!(
                (f64::from(powers[lane]) / libm::exp2(value) - 1.0).abs() < 6e-5,
                "exp2({value})"
            );
        }
    });
}
