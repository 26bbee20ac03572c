//! The rendering pipeline. It receives validated, immutable state and never imports `api`.

pub(crate) mod fragment;
pub(crate) mod geometry;
pub(crate) mod image;
pub(crate) mod raster;
pub(crate) mod scene;
pub(crate) mod scheduler;
pub(crate) mod simd;
pub(crate) mod target;
