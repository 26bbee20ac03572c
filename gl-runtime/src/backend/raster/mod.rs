//! From primitives to fragments (chapter 3 of the specification).
//!
//! Set-up turns points, lines, triangles and rectangles into edge equations and interpolants, and
//! bins them by rows of tiles. A [`Rasterizer`] then draws one tile at a time.

mod bins;
mod coverage;
mod deferred;
mod edges;
mod equations;
mod multisample;
mod occlusion;
mod primitive;
mod rasterizer;
mod rectangle;
mod setup;
mod state;
mod stipple_smooth;
mod tile_depth_stencil;
mod tile_shading;
mod tile_task;

pub(crate) use bins::{BinnedPrimitives, DrawState, FragmentSource, grow_and_slice};
pub(crate) use edges::{SAMPLE_MARGIN, compute_doubled_area, compute_pixel_bounds};
pub(crate) use occlusion::{BinsWithState, FragmentTables};
pub(crate) use primitive::*;
pub(crate) use rasterizer::{Rasterizer, RenderTarget};
pub(crate) use rectangle::{Images, Pixels, Rectangle};
pub(crate) use setup::{Setup, depth_offset};
pub(crate) use state::*;
