//! The pixel layouts of a surface.

use super::ColorFormat;
use crate::backend::image::pixels::{Encoding, PixelFormat, PixelStore, PixelType};

/// The order of a pixel's components in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelLayout {
    /// Four bytes: red, green, blue, alpha.
    Rgba,
    /// Four bytes: blue, green, red, alpha.
    Bgra,
    /// Four bytes: alpha, red, green, blue.
    Argb,
    /// Three bytes: red, green, blue.
    Rgb,
    /// Three bytes: blue, green, red.
    Bgr,
    /// One native `u16`: 5 bits of red at the top, 6 of green, 5 of blue.
    Rgb565,
}

impl PixelLayout {
    /// The size in bytes, the client format and type, and the render format of the same precision.
    const fn describe(self) -> (usize, PixelFormat, PixelType, ColorFormat) {
        match self {
            Self::Rgba => (4, PixelFormat::Rgba, PixelType::U8, ColorFormat::Rgba8),
            Self::Bgra | Self::Argb => (4, PixelFormat::Bgra, PixelType::U8, ColorFormat::Rgba8),
            Self::Rgb => (3, PixelFormat::Rgb, PixelType::U8, ColorFormat::Rgb8),
            Self::Bgr => (3, PixelFormat::Bgr, PixelType::U8, ColorFormat::Rgb8),
            Self::Rgb565 => (2, PixelFormat::Rgb, PixelType::Packed565, ColorFormat::Rgb565),
        }
    }

    /// The size of a pixel in bytes.
    pub const fn size(self) -> usize {
        self.describe().0
    }

    pub(crate) fn color_format(self) -> ColorFormat {
        self.describe().3
    }

    pub(crate) fn encoding(self) -> Encoding {
        let (_, format, data_type, _) = self.describe();
        let encoding =
            Encoding::new(format, data_type, &PixelStore::TIGHT).expect("each pair is valid");
        // ARGB is BGRA with its bytes reversed.
        if self == Self::Argb { encoding.into_bytes(true) } else { encoding }
    }
}
