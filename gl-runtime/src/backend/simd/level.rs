//! Which instruction set runs the kernels.

#[cfg(target_arch = "aarch64")]
use fearless_simd::aarch64::Neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use fearless_simd::wasm32::WasmSimd128;
#[cfg(target_arch = "x86_64")]
use fearless_simd::x86::{Avx2, Avx512, Sse4_2};
use fearless_simd::{Fallback, Level};

/// An instruction set. All of them draw the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// No vector instructions are requested.
    Scalar,
    /// SSE4.2 on x86-64.
    Sse,
    /// NEON on 64-bit Arm.
    Neon,
    /// AVX2 on x86-64.
    Avx2,
    /// AVX-512, as on Ice Lake, Zen 4 and later.
    Avx512,
    /// WebAssembly's vectors, in a build with `-C target-feature=+simd128`.
    Simd128,
}

impl SimdLevel {
    /// The levels that this processor runs, best first.
    pub fn available() -> Vec<Self> {
        SimdToken::available().map(SimdToken::level).collect()
    }

    fn register_bits(self) -> u32 {
        match self {
            Self::Scalar => 0,
            Self::Sse | Self::Neon | Self::Simd128 => 128,
            Self::Avx2 => 256,
            Self::Avx512 => 512,
        }
    }
}

/// A level, with the proof that the processor has it.
///
/// `fearless_simd`'s own dispatch would also compile every kernel for SSE2, which is no faster than
/// what the compiler makes of the scalar level.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SimdToken {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse(Sse4_2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(WasmSimd128),
    Scalar(Fallback),
}

impl SimdToken {
    pub fn available() -> impl Iterator<Item = Self> {
        #[allow(unused, reason = "some targets have only the scalar level")]
        let detected_level = Level::new();
        [
            #[cfg(target_arch = "x86_64")]
            detected_level.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            detected_level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            detected_level.as_sse4_2().map(Self::Sse),
            #[cfg(target_arch = "aarch64")]
            detected_level.as_neon().map(Self::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            detected_level.as_wasm_simd128().map(Self::Simd128),
            Some(Self::Scalar(Fallback::new())),
        ]
        .into_iter()
        .flatten()
    }

    /// The best level that is no wider than `limit`.
    pub fn best(limit: Option<SimdLevel>) -> Self {
        let widest = limit.map_or(u32::MAX, SimdLevel::register_bits);
        Self::available()
            .find(|simd_token| simd_token.level().register_bits() <= widest)
            .expect("the scalar level is within every limit")
    }

    pub fn level(self) -> SimdLevel {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => SimdLevel::Avx512,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => SimdLevel::Avx2,
            #[cfg(target_arch = "x86_64")]
            Self::Sse(_) => SimdLevel::Sse,
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => SimdLevel::Neon,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128(_) => SimdLevel::Simd128,
            Self::Scalar(_) => SimdLevel::Scalar,
        }
    }
}
