//! Packing, unpacking and pixel transfer (sections 3.6 and 4.3 of the specification).
//!
//! Every call that moves pixels describes its two ends as [`Rows`] in some [`Encoding`], be they
//! the caller's memory, a texture or the framebuffer, and a [`Conversion`] does the rest.

mod accumulation;
mod bits;
mod blit;
mod conversion;
mod encoding;
mod format;
mod image;
mod numbers;
mod packed;
mod pairs;
mod rows;
mod shuffle;
mod store;
mod swizzle;
#[cfg(test)]
mod tests;
mod transfer;
mod zoom;

pub use accumulation::AccumOp;
pub(crate) use accumulation::Accumulation;
pub(crate) use blit::Blit;
pub(crate) use conversion::Conversion;
pub(crate) use encoding::Encoding;
pub(crate) use format::Group;
pub use format::{PixelComponent, PixelFormat, PixelType};
pub use image::{Image, ImageLayout, ImageMut};
pub(crate) use numbers::{float_to_unorm8, saturate};
use pairs::RowPairs;
pub(crate) use rows::Rows;
pub use store::{ImageSlices, PixelStore};
pub(crate) use swizzle::Swizzle;
pub use transfer::{PixelMap, PixelTransfer};
pub(crate) use transfer::{PixelMaps, Transfer, TransferModes};
pub(crate) use zoom::ZoomedRect;
