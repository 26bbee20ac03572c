//! The format table: each internal format, and how its texels are stored (tables 3.15 and 3.16).

use super::srgb;
use crate::backend::image::pixels::{
    Encoding, Group, Image, PixelFormat, Swizzle, float_to_unorm8, saturate,
};
use crate::backend::target::{ColorFormat, DepthFormat, RenderFormat};
use crate::enums::{BaseFormat, gl_enums};
use crate::error::{Error, ErrorKind, Result};
use crate::gl;

/// How a component of a texel is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ComponentType {
    /// A byte.
    Unorm8,
    /// A byte in the sRGB encoding. Alpha is linear.
    Srgb8,
    /// A `u32` from 0 to 2^16 - 1.
    Depth16,
    /// A `u32` from 0 to 2^24 - 1.
    Depth24,
    /// An `f32`.
    Depth32F,
}

/// How texels are stored. A color texel has a byte for each component, with alpha last; RGB has an
/// alpha of 255. A depth texel is one word, and stencil values are in a plane of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TexelFormat {
    pub base: BaseFormat,
    pub component: ComponentType,
}

/// The arrays that a level consists of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plane {
    /// Colors or depths: what the sampler reads.
    Texels,
    Stencil,
}

macro_rules! internal_formats {
    ($($base:ident, $component:ident: $($name:ident = $value:expr),*;)*) => {
        gl_enums! {
            /// The components that a texture stores, and the precision that it requests.
            ///
            /// A color component always gets 8 bits. Depth gets 16 bits, 24 bits or a float. The
            /// compressed formats are stored uncompressed.
            #[non_exhaustive]
            InternalFormat {
                $($(#[doc = concat!("Stores [`BaseFormat::", stringify!($base), "`].")] $name = $value,)*)*
            }
        }

        impl InternalFormat {
            #[inline]
            pub(crate) fn texel_format(self) -> TexelFormat {
                match self {
                    $($(Self::$name)|* => {
                        TexelFormat { base: BaseFormat::$base, component: ComponentType::$component }
                    })*
                }
            }
        }
    };
}

internal_formats! {
    Alpha, Unorm8:
        Alpha = gl::ALPHA, CompressedAlpha = gl::COMPRESSED_ALPHA, Alpha4 = gl::ALPHA4,
        Alpha8 = gl::ALPHA8, Alpha12 = gl::ALPHA12, Alpha16 = gl::ALPHA16;
    Luminance, Unorm8:
        Luminance = gl::LUMINANCE, Components1 = 1, CompressedLuminance = gl::COMPRESSED_LUMINANCE,
        Luminance4 = gl::LUMINANCE4, Luminance8 = gl::LUMINANCE8, Luminance12 = gl::LUMINANCE12,
        Luminance16 = gl::LUMINANCE16;
    LuminanceAlpha, Unorm8:
        LuminanceAlpha = gl::LUMINANCE_ALPHA, Components2 = 2,
        CompressedLuminanceAlpha = gl::COMPRESSED_LUMINANCE_ALPHA,
        Luminance4Alpha4 = gl::LUMINANCE4_ALPHA4, Luminance6Alpha2 = gl::LUMINANCE6_ALPHA2,
        Luminance8Alpha8 = gl::LUMINANCE8_ALPHA8, Luminance12Alpha4 = gl::LUMINANCE12_ALPHA4,
        Luminance12Alpha12 = gl::LUMINANCE12_ALPHA12, Luminance16Alpha16 = gl::LUMINANCE16_ALPHA16;
    Intensity, Unorm8:
        Intensity = gl::INTENSITY, CompressedIntensity = gl::COMPRESSED_INTENSITY,
        Intensity4 = gl::INTENSITY4, Intensity8 = gl::INTENSITY8, Intensity12 = gl::INTENSITY12,
        Intensity16 = gl::INTENSITY16;
    Rgb, Unorm8:
        Rgb = gl::RGB, Components3 = 3, CompressedRgb = gl::COMPRESSED_RGB, R3G3B2 = gl::R3_G3_B2,
        Rgb4 = gl::RGB4, Rgb5 = gl::RGB5, Rgb8 = gl::RGB8, Rgb10 = gl::RGB10, Rgb12 = gl::RGB12,
        Rgb16 = gl::RGB16;
    Rgba, Unorm8:
        Rgba = gl::RGBA, Components4 = 4, CompressedRgba = gl::COMPRESSED_RGBA, Rgba2 = gl::RGBA2,
        Rgba4 = gl::RGBA4, Rgb5A1 = gl::RGB5_A1, Rgba8 = gl::RGBA8, Rgb10A2 = gl::RGB10_A2,
        Rgba12 = gl::RGBA12, Rgba16 = gl::RGBA16;
    Luminance, Srgb8:
        Sluminance = gl::SLUMINANCE, Sluminance8 = gl::SLUMINANCE8,
        CompressedSluminance = gl::COMPRESSED_SLUMINANCE;
    LuminanceAlpha, Srgb8:
        SluminanceAlpha = gl::SLUMINANCE_ALPHA, Sluminance8Alpha8 = gl::SLUMINANCE8_ALPHA8,
        CompressedSluminanceAlpha = gl::COMPRESSED_SLUMINANCE_ALPHA;
    Rgb, Srgb8:
        Srgb = gl::SRGB, Srgb8 = gl::SRGB8, CompressedSrgb = gl::COMPRESSED_SRGB;
    Rgba, Srgb8:
        SrgbAlpha = gl::SRGB_ALPHA, Srgb8Alpha8 = gl::SRGB8_ALPHA8,
        CompressedSrgbAlpha = gl::COMPRESSED_SRGB_ALPHA;
    DepthComponent, Depth16:
        DepthComponent16 = gl::DEPTH_COMPONENT16;
    DepthComponent, Depth24:
        DepthComponent = gl::DEPTH_COMPONENT, DepthComponent24 = gl::DEPTH_COMPONENT24,
        DepthComponent32 = gl::DEPTH_COMPONENT32;
    DepthComponent, Depth32F:
        DepthComponent32F = gl::DEPTH_COMPONENT32F;
    DepthStencil, Depth24:
        DepthStencil = gl::DEPTH_STENCIL, Depth24Stencil8 = gl::DEPTH24_STENCIL8;
    DepthStencil, Depth32F:
        Depth32FStencil8 = gl::DEPTH32F_STENCIL8;
}

impl InternalFormat {
    /// The components that it stores.
    pub fn base(self) -> BaseFormat {
        self.texel_format().base
    }

    /// The number of bits that it stores of each color component, or of the depth.
    pub fn component_bits(self) -> u32 {
        match self.texel_format().component {
            ComponentType::Unorm8 | ComponentType::Srgb8 => 8,
            ComponentType::Depth16 => 16,
            ComponentType::Depth24 => 24,
            ComponentType::Depth32F => 32,
        }
    }

    /// Whether it is one of the generic compressed formats.
    pub fn is_compressed(self) -> bool {
        matches!(
            self as u32,
            gl::COMPRESSED_ALPHA..=gl::COMPRESSED_RGBA
                | gl::COMPRESSED_SRGB..=gl::COMPRESSED_SLUMINANCE_ALPHA
        )
    }

    /// Checks that a texture of this format can be made of pixels of `format`.
    #[doc(hidden)]
    #[inline]
    pub fn check_source(self, format: PixelFormat) -> Result<()> {
        let kind = match (format.group(), self.texel_format().is_depth()) {
            (Group::Color | Group::ColorIndex, false)
            | (Group::Depth | Group::DepthStencil, true) => return Ok(()),
            (Group::Stencil, false) => ErrorKind::InvalidEnum,
            _ => ErrorKind::InvalidOperation,
        };
        Err(Error::new(kind, format!("a texture of format {self:?} can't be made of {format:?}")))
    }

    /// Validates `image` as a source of texels of this format, and returns whether it has pixels.
    #[inline]
    pub(crate) fn check_image(self, image: &Image) -> Result<bool> {
        let has_pixels = image.slice_rows(0)?.is_some();
        // `Image::empty` has a color format, and suits any texture.
        if has_pixels || !image.layout.format.makes_colors() {
            self.check_source(image.layout.format)?;
        }
        Ok(has_pixels)
    }

    /// Whether it is OpenGL 1.0's plain number of components.
    pub(crate) fn is_count(self) -> bool {
        self as u32 <= Self::Components4 as u32
    }
}

impl TexelFormat {
    pub const RGBA8: Self = Self { base: BaseFormat::Rgba, component: ComponentType::Unorm8 };

    #[inline]
    pub fn is_depth(self) -> bool {
        matches!(self.base, BaseFormat::DepthComponent | BaseFormat::DepthStencil)
    }

    #[inline]
    pub fn has_stencil(self) -> bool {
        self.base == BaseFormat::DepthStencil
    }

    #[inline]
    pub fn planes(self) -> &'static [Plane] {
        if self.has_stencil() { &[Plane::Texels, Plane::Stencil] } else { &[Plane::Texels] }
    }

    /// In bytes, without the stencil value.
    #[inline]
    pub fn texel_size(self) -> usize {
        match self.base {
            BaseFormat::Alpha | BaseFormat::Luminance | BaseFormat::Intensity => 1,
            BaseFormat::LuminanceAlpha => 2,
            _ => 4,
        }
    }

    /// The swizzles from a color to a texel, and from a texel to the color that is read back.
    #[inline]
    fn swizzles(self) -> [Swizzle; 2] {
        const O: u8 = Swizzle::ZERO;
        const I: u8 = Swizzle::ONE;
        match self.base {
            BaseFormat::Alpha => [[3, O, O, O], [O, O, O, 0]],
            BaseFormat::Luminance | BaseFormat::Intensity => [[0, O, O, O], [0, O, O, I]],
            BaseFormat::LuminanceAlpha => [[0, 3, O, O], [0, O, O, 1]],
            BaseFormat::Rgb => [[0, 1, 2, I], [0, 1, 2, 3]],
            _ => [[0, 1, 2, 3], [0, 1, 2, 3]],
        }
        .map(Swizzle)
    }

    #[inline]
    pub(super) fn get_encoding(self, plane: Plane) -> Encoding {
        match (plane, self.component) {
            (Plane::Stencil, _) => Encoding::STENCIL_BYTES,
            (_, ComponentType::Depth16) => Encoding::DEPTH16_WORDS,
            (_, ComponentType::Depth24) => Encoding::DEPTH24_WORDS,
            (_, ComponentType::Depth32F) => Encoding::DEPTH32F_WORDS,
            _ => Encoding::bytes(self.texel_size(), self.swizzles()),
        }
    }

    /// The format of the color or depth plane. sRGB values are rendered without conversion.
    pub fn render_format(self) -> RenderFormat {
        RenderFormat::Color(match (self.component, self.base) {
            (ComponentType::Depth16, _) => return RenderFormat::Depth(DepthFormat::Unorm16),
            (ComponentType::Depth24, _) => return RenderFormat::Depth(DepthFormat::Unorm24),
            (ComponentType::Depth32F, _) => return RenderFormat::Depth(DepthFormat::Float32),
            (_, BaseFormat::Alpha) => ColorFormat::Alpha8,
            (_, BaseFormat::Luminance) => ColorFormat::Luminance8,
            (_, BaseFormat::LuminanceAlpha) => ColorFormat::LuminanceAlpha8,
            (_, BaseFormat::Intensity) => ColorFormat::Intensity8,
            (_, BaseFormat::Rgb) => ColorFormat::Rgb8,
            _ => ColorFormat::Rgba8,
        })
    }

    /// Returns the texel for a linear color, padded with 0 to four bytes. A depth is taken from
    /// red.
    #[inline]
    pub fn encode_color(self, color: [f32; 4]) -> [u8; 4] {
        let color @ [red, green, blue, alpha] = color.map(saturate);
        // Rounded once, as the texels and the shadow reference are.
        let encode_depth =
            |bits: u32| ((red * ((1 << bits) - 1) as f32).round_ties_even() as u32).to_ne_bytes();
        let bytes = match self.component {
            ComponentType::Unorm8 => color.map(float_to_unorm8),
            ComponentType::Srgb8 => {
                [srgb::encode(red), srgb::encode(green), srgb::encode(blue), float_to_unorm8(alpha)]
            }
            ComponentType::Depth16 => return encode_depth(16),
            ComponentType::Depth24 => return encode_depth(24),
            ComponentType::Depth32F => return red.to_ne_bytes(),
        };
        self.swizzles()[0].apply(bytes)
    }
}
