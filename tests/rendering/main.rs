//! What the renderer draws, through the Rust API.
//!
//! Most tests are tiny scenes whose pixels are worked out from the OpenGL 1.1 specification.

mod blend;
mod combiners;
mod depth_only;
#[cfg(target_os = "linux")]
mod determinism;
mod edge_cases;
mod formats;
mod fragment;
mod geometry;
mod helpers;
mod lighting;
mod meshes;
mod multisample;
mod points;
mod raster;
mod sampler;
mod slices;
mod texturing;
mod vertex_attributes;
