//! Vertex layouts: their description, and the compile-time proof that a struct has a valid one.

mod attribute;
#[doc(hidden)]
pub(crate) mod check;
mod format;
mod input;
mod interleaved;
#[doc(hidden)]
mod probe;
mod scalar;
pub(crate) mod text;
pub mod vertex;
mod vertex_layout;

pub use attribute::Attribute;
pub use format::{Format, Role, VertexAttribute};
pub(crate) use input::MAX_LOCATION_COUNT;
pub use input::{StepMode, VertexInput};
pub use interleaved::Interleaved;
pub use scalar::Scalar;
pub use vertex_layout::{VertexLayout, vertex_bytes};

/// What the expansions of the macros refer to. It is no part of the API.
#[doc(hidden)]
pub mod private {
    pub use super::check::*;
    pub use super::probe::{Fallback, Probe};
    #[cfg(feature = "wgsl")]
    pub use gl_layout_derive::check_wgsl_inputs;
}
