//! The storage modes (section 3.6.1).

use crate::error::{Result, ensure};

/// Where the rows of an image lie in memory: what `glPixelStore` sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelStore {
    /// Elements have the opposite byte order to the processor's.
    pub swap_bytes: bool,
    /// The leftmost pixel of a bitmap's byte is its lowest bit.
    pub lsb_first: bool,
    /// The pixels from one row to the next, or 0 for the image's width.
    pub row_length: u32,
    /// The rows before the image.
    pub skip_rows: u32,
    /// The pixels before the image, in each row.
    pub skip_pixels: u32,
    /// Rows are a multiple of this many bytes apart: 1, 2, 4 or 8.
    pub alignment: u32,
}

impl PixelStore {
    /// Rows with no gaps between them, as most Rust libraries store images.
    pub const TIGHT: Self = Self {
        swap_bytes: false,
        lsb_first: false,
        row_length: 0,
        skip_rows: 0,
        skip_pixels: 0,
        alignment: 1,
    };

    /// OpenGL's initial modes: rows are a multiple of 4 bytes apart.
    pub const INITIAL: Self = Self { alignment: 4, ..Self::TIGHT };

    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        let alignment = self.alignment;
        ensure!(
            matches!(alignment, 1 | 2 | 4 | 8),
            InvalidValue,
            "`alignment` is {alignment}; it must be 1, 2, 4 or 8"
        );
        Ok(())
    }
}

/// Where the slices of a 3D image lie in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageSlices {
    /// The number of slices.
    pub depth: u32,
    /// The rows from one slice to the next, or 0 for the image's height.
    pub image_height: u32,
    /// The slices before the image.
    pub skip_images: u32,
}

impl ImageSlices {
    /// A 2D image.
    pub const ONE: Self = Self { depth: 1, image_height: 0, skip_images: 0 };

    #[inline]
    pub(super) fn check_2d(self) -> Result<()> {
        let depth = self.depth;
        ensure!(depth == 1, InvalidValue, "the image has {depth} slices; this call takes only 1");
        Ok(())
    }
}
