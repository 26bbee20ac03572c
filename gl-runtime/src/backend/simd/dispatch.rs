//! Runs a kernel on the instruction set of a `SimdToken`.

/// Compiles `$kernel` for each level, and runs the one that `$simd_token` selects. Whatever it calls must be
/// `#[inline(always)]`, or enter `simd.vectorize` again, or it loses the level's instructions.
macro_rules! dispatch {
    ($simd_token:expr, $simd:ident => $kernel:expr) => {{
        use $crate::backend::simd::SimdToken;
        match $simd_token {
            #[cfg(target_arch = "x86_64")]
            SimdToken::Avx512($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $kernel,
            ),
            #[cfg(target_arch = "x86_64")]
            SimdToken::Avx2($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $kernel,
            ),
            #[cfg(target_arch = "x86_64")]
            SimdToken::Sse($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $kernel,
            ),
            #[cfg(target_arch = "aarch64")]
            SimdToken::Neon($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $kernel,
            ),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            SimdToken::Simd128($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $kernel,
            ),
            SimdToken::Scalar($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $kernel,
            ),
        }
    }};
}
pub(crate) use dispatch;
