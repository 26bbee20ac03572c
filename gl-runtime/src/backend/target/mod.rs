//! Render targets: tiled images, the framebuffers that attach them, and transfers to and from rows.

mod blocks;
mod deferred;
mod format;
mod framebuffer;
mod gather;
mod image;
mod layout;
mod rect;
mod sample_positions;
mod samples;
mod surface;
mod tile_mut;
mod tile_ref;
mod tile_state;
mod transfer;

pub(crate) use blocks::*;
pub(crate) use deferred::{DeferredPrimitive, DeferredPrimitives, DepthOrder, DepthPlane};
pub(crate) use format::{ColorFormat, DepthFormat, MAX_DEPTH, RenderFormat, STENCIL_SHIFT};
pub(crate) use framebuffer::Framebuffer;
pub(crate) use image::RenderImage;
pub use layout::PixelLayout;
pub(crate) use rect::{Rect, TILE_SIZE};
pub(crate) use sample_positions::{SAMPLE_COUNT, SAMPLE_OFFSETS};
pub use surface::Surface;
pub(crate) use surface::{check_rows, check_size};
pub(crate) use tile_mut::TileMut;
pub(crate) use tile_ref::TileRef;
