//! From vertices to primitives in window coordinates (chapter 2 of the specification).
//!
//! A draw is split into primitive ranges that any thread can process. The primitives of a range are
//! assembled, their positions are projected, and they are culled. Vertices are shaded only after
//! that, so most invisible vertices are never lit.

mod assemble;
mod attribute;
mod bounds;
mod buffer;
mod clip;
mod cluster;
mod clustering;
mod component;
mod cull;
mod feedback;
mod fetch;
mod input;
mod light;
mod live;
mod mesh;
mod pipeline;
mod points;
mod polygon_mode;
mod project;
mod raster_position;
mod shade;
mod shared;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod tex_gen;
mod topology;
mod varyings;
mod visibility;

pub(crate) use assemble::find_index_bounds;
pub(crate) use attribute::*;
pub use buffer::BufferData;
pub use component::Component;
pub(crate) use feedback::{FeedbackPrimitive, WindowVertex};
pub(crate) use input::*;
pub(crate) use light::Lights;
pub(crate) use mesh::Mesh;
pub(crate) use pipeline::{BinningOutput, GeometryProcessor};
pub(crate) use project::ViewportTransform;
pub(crate) use shade::GeometryState;
pub(crate) use shared::SharedDraw;
pub(crate) use state::*;
pub(crate) use storage::{DrawStorage, Packing, StoredDraw};
pub(crate) use topology::{Cursor, DrawRange, MAX_PRIMITIVES_PER_JOB, PrimitiveRange, Topology};
