//! The pixel layouts of window systems, as OpenGL formats and types.

use gl_runtime::{PixelFormat, PixelLayout, PixelType};

/// Returns the format and type whose bytes are those of `layout`.
pub fn get_pixel_encoding(layout: PixelLayout) -> (PixelFormat, PixelType) {
    match layout {
        PixelLayout::Bgra => (PixelFormat::Bgra, PixelType::U8),
        PixelLayout::Argb if cfg!(target_endian = "little") => {
            (PixelFormat::Bgra, PixelType::Packed8888)
        }
        PixelLayout::Argb => (PixelFormat::Bgra, PixelType::Packed8888Rev),
        PixelLayout::Rgb => (PixelFormat::Rgb, PixelType::U8),
        PixelLayout::Bgr => (PixelFormat::Bgr, PixelType::U8),
        PixelLayout::Rgb565 => (PixelFormat::Rgb, PixelType::Packed565),
        PixelLayout::Rgba => (PixelFormat::Rgba, PixelType::U8),
    }
}
