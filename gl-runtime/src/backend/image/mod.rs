//! Images in linear memory: texture storage, and conversion between pixel formats.

pub(crate) mod pixels;
pub(crate) mod pool;
mod spill;
pub(crate) mod texture;
