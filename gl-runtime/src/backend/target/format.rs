//! What the words of a render image mean.

use crate::backend::image::pixels::{Encoding, Group, Swizzle};
use crate::backend::simd::*;

/// The depth of the far plane in a 24-bit buffer.
pub(crate) const MAX_DEPTH: u32 = (1 << crate::limits::DEPTH_BITS) - 1;
/// A stencil word has its value in the highest byte, as a packed depth-stencil word does.
pub(crate) const STENCIL_SHIFT: u32 = 24;
const OPAQUE_ALPHA: u32 = 0xFF00_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RenderFormat {
    Color(ColorFormat),
    Depth(DepthFormat),
    Stencil,
}

/// A color word is always RGBA8 with red in the lowest byte: the color that blending reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColorFormat {
    Rgba8,
    Rgb8,
    Rgb565,
    Alpha8,
    Luminance8,
    LuminanceAlpha8,
    Intensity8,
}

/// Depth words of every format order as integers, and are below 2^30.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DepthFormat {
    Unorm16,
    Unorm24,
    Float32,
}

impl RenderFormat {
    /// Transparent black, the far plane, or stencil value 0.
    pub(super) fn get_initial_word(self) -> u32 {
        match self {
            Self::Color(format) => format.quantize_word(0),
            Self::Depth(format) => format.encode(1.0),
            Self::Stencil => 0,
        }
    }

    /// 24 bits unless it is a depth format.
    #[inline(always)]
    pub fn depth_format(self) -> DepthFormat {
        if let Self::Depth(format) = self { format } else { DepthFormat::Unorm24 }
    }

    /// The encoding of the words, for pixel conversion.
    pub fn encoding(self) -> Encoding {
        use ColorFormat::*;
        const ZERO: u8 = Swizzle::ZERO;
        // Luminance and intensity are read back as red.
        let read_as = |unpack| Encoding::bytes(4, [Swizzle::IDENTITY, Swizzle(unpack)]);
        match self {
            Self::Color(Luminance8 | Intensity8) => read_as([0, ZERO, ZERO, Swizzle::ONE]),
            Self::Color(LuminanceAlpha8) => read_as([0, ZERO, ZERO, 3]),
            Self::Color(_) => Encoding::COLOR_WORDS,
            Self::Depth(DepthFormat::Unorm16) => Encoding::DEPTH16_WORDS,
            Self::Depth(DepthFormat::Unorm24) => Encoding::DEPTH24_WORDS,
            Self::Depth(DepthFormat::Float32) => Encoding::DEPTH32F_WORDS,
            Self::Stencil => Encoding::words(Group::Stencil),
        }
    }
}

impl ColorFormat {
    /// The bits of red, green, blue and alpha.
    pub fn get_component_bits(self) -> [u32; 4] {
        match self {
            Self::Rgba8 => [8; 4],
            Self::Rgb8 => [8, 8, 8, 0],
            Self::Rgb565 => [5, 6, 5, 0],
            Self::Alpha8 => [0, 0, 0, 8],
            Self::Luminance8 => [8, 0, 0, 0],
            Self::LuminanceAlpha8 | Self::Intensity8 => [8, 0, 0, 8],
        }
    }

    /// The color that is read after `color` is stored in this format.
    #[inline(always)]
    pub fn quantize_word(self, color: u32) -> u32 {
        let [red, green, blue, alpha] = color.to_le_bytes();
        let round = |byte: u8, max: u16| {
            let narrow = (u16::from(byte) * max + 127) / 255;
            ((narrow * 255 + max / 2) / max) as u8
        };
        u32::from_le_bytes(match self {
            Self::Rgba8 => [red, green, blue, alpha],
            Self::Rgb8 => [red, green, blue, u8::MAX],
            Self::Rgb565 => [round(red, 31), round(green, 63), round(blue, 31), u8::MAX],
            Self::Alpha8 => [0, 0, 0, alpha],
            Self::Luminance8 => [red, red, red, u8::MAX],
            Self::LuminanceAlpha8 => [red, red, red, alpha],
            Self::Intensity8 => [red; 4],
        })
    }

    /// [`Self::quantize_word`] for each lane.
    #[inline(always)]
    pub fn quantize<S: Simd>(self, colors: u32x16<S>) -> u32x16<S> {
        #[inline(never)]
        fn quantize_lanes(format: ColorFormat, colors: [u32; LANES]) -> [u32; LANES] {
            colors.map(|color| format.quantize_word(color))
        }
        match self {
            Self::Rgba8 => colors,
            Self::Rgb8 => colors | OPAQUE_ALPHA,
            _ => quantize_lanes(self, colors.into()).simd_into(colors.simd),
        }
    }
}

impl DepthFormat {
    pub fn bit_count(self) -> u32 {
        match self {
            Self::Unorm16 => 16,
            Self::Unorm24 => 24,
            Self::Float32 => 32,
        }
    }

    /// Depth planes hold window depths times this scale.
    #[inline(always)]
    pub fn scale(self) -> f32 {
        match self {
            Self::Unorm16 => u16::MAX as f32,
            Self::Unorm24 => MAX_DEPTH as f32,
            Self::Float32 => 1.0,
        }
    }

    /// Added to scaled depths, so that truncation rounds them.
    pub fn rounding(self) -> f32 {
        if self == Self::Float32 { 0.0 } else { 0.5 }
    }

    /// The value of a depth plane at window depth `depth`.
    pub fn to_plane_value(self, depth: f32) -> f32 {
        depth * self.scale() + self.rounding()
    }

    /// The word for window depth `depth`, as [`Self::encode_plane_values`] would make it.
    pub fn encode(self, depth: f32) -> u32 {
        let value = self.to_plane_value(depth).clamp(0.0, self.scale());
        if self == Self::Float32 { value.to_bits() } else { value as u32 }
    }

    #[inline(always)]
    pub fn encode_plane_values<S: Simd>(self, values: f32x16<S>) -> u32x16<S> {
        let values = values.clamp_range(0.0, self.scale());
        match self {
            // No plane value is a negative zero: each is a sum with `rounding`, a positive one.
            Self::Float32 => values.bitcast(),
            _ => values.to_int::<i32x16<S>>().cast_unsigned(),
        }
    }

    /// The plane values that encode to exactly these words.
    #[inline(always)]
    pub fn decode_plane_values<S: Simd>(self, words: u32x16<S>) -> f32x16<S> {
        if self == Self::Float32 { words.bitcast() } else { words.cast_signed().to_float() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vector_depth_encoding_matches_the_scalar_one() {
        let depths = [-1.0, -0.0, 0.0, 1e-30, 1e-6, 0.1, 0.25, 0.3, 0.5, 0.7, 0.99999, 1.0, 1.5];
        for format in [DepthFormat::Unorm16, DepthFormat::Unorm24, DepthFormat::Float32] {
            for (simd_token, depth) in SimdToken::available().flat_map(|t| depths.map(|d| (t, d))) {
                let words = dispatch!(simd_token, simd => {
                    format.encode_plane_values(f32x16::splat(simd, format.to_plane_value(depth)))[0]
                });
                assert_eq!(words, format.encode(depth), "{format:?} {depth} {simd_token:?}");
            }
        }
    }
}
