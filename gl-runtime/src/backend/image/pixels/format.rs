//! The tables of pixel formats and pixel types (tables 3.5 and 3.6).

use bytemuck::Pod;

use super::Swizzle;
use super::bits::Bits;
use super::numbers::Number;
use super::packed::Packing;
use crate::enums::gl_enums;
use crate::gl;

/// The kinds of pixel. Each has transfer operations of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Color,
    ColorIndex,
    Depth,
    Stencil,
    /// Converted in two passes, as [`Group::Depth`] and as [`Group::Stencil`].
    DepthStencil,
}

/// How the elements of a pixel are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Storage {
    Numbers(Number),
    Packed(Packing),
    Bits(Bits),
}

impl Storage {
    pub fn word_size(self) -> usize {
        match self {
            Storage::Numbers(number) => number.size().min(size_of::<u32>()),
            Storage::Packed(packing) => packing.size(),
            Storage::Bits(_) => 1,
        }
    }
}

/// Each row has the group, the element count, the swizzle from elements to RGBA, and its inverse.
macro_rules! pixel_formats {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $group:ident, $count:expr, $unpack:expr, $pack:expr;)*) => {
        gl_enums! {
            /// The elements of a pixel, in order.
            #[non_exhaustive]
            PixelFormat { $($(#[$doc])* $name = $value,)* }
        }

        impl PixelFormat {
            #[inline]
            pub(crate) fn group(self) -> Group {
                match self { $(Self::$name => Group::$group),* }
            }

            /// The element count, and the unpack and pack swizzles.
            #[inline(always)]
            pub(super) fn elements(self) -> (usize, Swizzle, Swizzle) {
                match self { $(Self::$name => ($count, Swizzle($unpack), Swizzle($pack))),* }
            }
        }
    };
}

const O: u8 = Swizzle::ZERO;
const I: u8 = Swizzle::ONE;

pixel_formats! {
    /// An index into the `IndexTo*` pixel maps.
    ColorIndex = gl::COLOR_INDEX, ColorIndex, 1, [0, 1, 2, 3], [0, 1, 2, 3];
    /// A stencil value.
    StencilIndex = gl::STENCIL_INDEX, Stencil, 1, [0, 1, 2, 3], [0, 1, 2, 3];
    /// A depth value.
    DepthComponent = gl::DEPTH_COMPONENT, Depth, 1, [0, 1, 2, 3], [0, 1, 2, 3];
    /// A depth value and a stencil value, as [`PixelType::Depth24Stencil8`] or
    /// [`PixelType::Depth32FStencil8`].
    DepthStencil = gl::DEPTH_STENCIL, DepthStencil, 1, [0, 1, 2, 3], [0, 1, 2, 3];
    /// Red alone.
    Red = gl::RED, Color, 1, [0, O, O, I], [0, O, O, O];
    /// Green alone.
    Green = gl::GREEN, Color, 1, [O, 0, O, I], [1, O, O, O];
    /// Blue alone.
    Blue = gl::BLUE, Color, 1, [O, O, 0, I], [2, O, O, O];
    /// Alpha alone.
    Alpha = gl::ALPHA, Color, 1, [O, O, O, 0], [3, O, O, O];
    /// Red, green, blue.
    Rgb = gl::RGB, Color, 3, [0, 1, 2, I], [0, 1, 2, O];
    /// Red, green, blue, alpha.
    Rgba = gl::RGBA, Color, 4, [0, 1, 2, 3], [0, 1, 2, 3];
    /// Gray. Read from the framebuffer, it is the sum of red, green and blue.
    Luminance = gl::LUMINANCE, Color, 1, [0, 0, 0, I], [0, O, O, O];
    /// Gray, alpha.
    LuminanceAlpha = gl::LUMINANCE_ALPHA, Color, 2, [0, 0, 0, 1], [0, 3, O, O];
    /// Blue, green, red.
    Bgr = gl::BGR, Color, 3, [2, 1, 0, I], [2, 1, 0, O];
    /// Blue, green, red, alpha.
    Bgra = gl::BGRA, Color, 4, [2, 1, 0, 3], [2, 1, 0, 3];
}

impl PixelFormat {
    /// Whether its pixels are unpacked to colors.
    pub fn makes_colors(self) -> bool {
        matches!(self.group(), Group::Color | Group::ColorIndex)
    }
}

macro_rules! pixel_types {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $storage:ident($detail:expr);)*) => {
        gl_enums! {
            /// How the elements of a pixel are stored.
            ///
            /// A packed type holds a whole pixel in one unsigned integer. Its name gives the widths
            /// of the fields from the highest bits down. The first element is in the highest field,
            /// or with `Rev` in the lowest.
            #[non_exhaustive]
            PixelType { $($(#[$doc])* $name = $value,)* }
        }

        impl PixelType {
            /// The size in bytes of one element, or of each word of a packed pixel.
            pub fn word_size(self) -> usize {
                self.storage().word_size()
            }

            #[inline(always)]
            pub(super) fn storage(self) -> Storage {
                match self { $(Self::$name => Storage::$storage($detail)),* }
            }
        }
    };
}

pixel_types! {
    /// `GL_BYTE`
    I8 = gl::BYTE, Numbers(Number::I8);
    /// `GL_UNSIGNED_BYTE`
    U8 = gl::UNSIGNED_BYTE, Numbers(Number::U8);
    /// `GL_SHORT`
    I16 = gl::SHORT, Numbers(Number::I16);
    /// `GL_UNSIGNED_SHORT`
    U16 = gl::UNSIGNED_SHORT, Numbers(Number::U16);
    /// `GL_INT`
    I32 = gl::INT, Numbers(Number::I32);
    /// `GL_UNSIGNED_INT`
    U32 = gl::UNSIGNED_INT, Numbers(Number::U32);
    /// `GL_FLOAT`
    F32 = gl::FLOAT, Numbers(Number::F32);
    /// One bit a pixel, for indices.
    Bitmap = gl::BITMAP, Bits(Bits { first: 0, lsb_first: false });
    /// RGB in a `u8`.
    Packed332 = gl::UNSIGNED_BYTE_3_3_2, Packed(Packing::descending([3, 3, 2, 0]));
    /// RGB in a `u8`.
    Packed233Rev = gl::UNSIGNED_BYTE_2_3_3_REV, Packed(Packing::ascending([3, 3, 2, 0]));
    /// RGB in a `u16`.
    Packed565 = gl::UNSIGNED_SHORT_5_6_5, Packed(Packing::descending([5, 6, 5, 0]));
    /// RGB in a `u16`.
    Packed565Rev = gl::UNSIGNED_SHORT_5_6_5_REV, Packed(Packing::ascending([5, 6, 5, 0]));
    /// RGBA or BGRA in a `u16`.
    Packed4444 = gl::UNSIGNED_SHORT_4_4_4_4, Packed(Packing::descending([4, 4, 4, 4]));
    /// RGBA or BGRA in a `u16`.
    Packed4444Rev = gl::UNSIGNED_SHORT_4_4_4_4_REV, Packed(Packing::ascending([4, 4, 4, 4]));
    /// RGBA or BGRA in a `u16`.
    Packed5551 = gl::UNSIGNED_SHORT_5_5_5_1, Packed(Packing::descending([5, 5, 5, 1]));
    /// RGBA or BGRA in a `u16`.
    Packed1555Rev = gl::UNSIGNED_SHORT_1_5_5_5_REV, Packed(Packing::ascending([5, 5, 5, 1]));
    /// RGBA or BGRA in a `u32`.
    Packed8888 = gl::UNSIGNED_INT_8_8_8_8, Packed(Packing::descending([8, 8, 8, 8]));
    /// RGBA or BGRA in a `u32`.
    Packed8888Rev = gl::UNSIGNED_INT_8_8_8_8_REV, Packed(Packing::ascending([8, 8, 8, 8]));
    /// RGBA or BGRA in a `u32`.
    Packed1010102 = gl::UNSIGNED_INT_10_10_10_2, Packed(Packing::descending([10, 10, 10, 2]));
    /// RGBA or BGRA in a `u32`.
    Packed2101010Rev = gl::UNSIGNED_INT_2_10_10_10_REV, Packed(Packing::ascending([10, 10, 10, 2]));
    /// `GL_UNSIGNED_INT_24_8`: a `u32` with the depth in its high 24 bits and the stencil value in
    /// its low 8.
    Depth24Stencil8 = gl::UNSIGNED_INT_24_8, Numbers(Number::Depth24Stencil8);
    /// `GL_FLOAT_32_UNSIGNED_INT_24_8_REV`: an `f32` depth, then a `u32` with the stencil value in
    /// its low 8 bits.
    Depth32FStencil8 = gl::FLOAT_32_UNSIGNED_INT_24_8_REV, Numbers(Number::Depth32FStencil8);
}

/// A Rust type whose slices can hold pixels.
pub trait PixelComponent: Pod {
    /// The type of the elements in such a slice.
    const TYPE: PixelType;
}

macro_rules! components {
    ($($rust:ty => $variant:ident),*) => {$(
        impl PixelComponent for $rust {
            const TYPE: PixelType = PixelType::$variant;
        }
    )*};
}
components!(i8 => I8, u8 => U8, i16 => I16, u16 => U16, i32 => I32, u32 => U32, f32 => F32);

impl<T: PixelComponent, const N: usize> PixelComponent for [T; N] {
    const TYPE: PixelType = T::TYPE;
}
