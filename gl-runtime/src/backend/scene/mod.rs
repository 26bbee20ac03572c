//! Queues draws with their state, and submits them to the scheduler as owned scenes.
//!
//! Draws collect in a `DrawBatch`. A `BinningPass` runs the geometry stages on a batch. A `Scene`
//! owns the passes for one framebuffer, and rasterizes their bins. When any of this happens never
//! changes a pixel.

mod batch;
mod binning;
mod clear;
mod present;
mod renderer;
mod scratch;
mod state_tables;
mod tile_pass;
mod upload;

pub(crate) use clear::Clear;
pub(crate) use present::PresentedTiles;
pub(crate) use renderer::{PixelRectangle, Renderer};
pub(crate) use tile_pass::SampleCounter;

pub(crate) use crate::backend::raster::Pixels;
