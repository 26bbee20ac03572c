//! Vertex layouts checked at compile time, and a fast software OpenGL 1.5.
//!
//! [`derive(VertexLayout)`](trait@VertexLayout) proves that wgpu and OpenGL can read a vertex struct,
//! and [`derive(Interleaved)`](trait@Interleaved) that it has one of the 14 [`Format`]s of
//! `glInterleavedArrays`. A `Context` draws such vertices with no GPU, and with the same pixels on
//! every processor; [`driver`] passes them to a real driver, to wgpu or to a shader.
//!
//! ```
//! use gl_runtime::{Format, Interleaved};
//!
//! #[derive(Clone, Copy, Interleaved)]
//! #[repr(C)]
//! struct Vertex {
//!     color: [u8; 4],
//!     position: [f32; 2],
//! }
//!
//! assert_eq!(Vertex::FORMAT, Format::C4UB_V2F);
//!
//! # #[cfg(feature = "software")] {
//! use gl_runtime::{Context, Mode};
//!
//! let positions = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];
//! let vertices = positions.map(|position| Vertex { color: [255, 128, 0, 255], position });
//!
//! let mut gl = Context::new(64, 64)?;
//! gl.interleaved_arrays(&vertices).draw_arrays(Mode::Triangles, ..)?;
//! assert_eq!(gl.pixels()[..4], [255, 128, 0, 255]);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Cargo feature | Adds |
//! |---|---|
//! | `software` (default) | `Context` and all that it takes. It includes `residency` |
//! | `residency` | `ResidencyCache`, the eviction policy. Without it the crate is `no_std` |
//! | `glam`, `mint`, `nalgebra` | That crate's vectors and matrices, as fields and as arguments |
//! | `half`, `rgb` | That crate's `f16` or colors as fields |
//! | `wgpu` | Vertex buffer layouts for wgpu |
//! | `wgsl` | `check_wgsl!`, which compares vertex structs with a shader at compile time |
//!
//! Unoptimized, the renderer is hundreds of times slower. Put this in your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.gl-runtime]
//! opt-level = 3
//! debug-assertions = false
//! ```

#![cfg_attr(not(feature = "residency"), no_std)]

#[cfg(feature = "software")]
mod allocation;
#[cfg(feature = "software")]
mod api;
#[cfg(feature = "software")]
mod backend;
pub mod driver;
#[cfg(feature = "software")]
mod enums;
#[cfg(feature = "software")]
mod error;
#[cfg(feature = "software")]
mod float_environment;
#[cfg(feature = "software")]
#[doc(hidden)]
pub mod frontend;
mod gl;
mod gl_enum;
mod layout;
#[cfg(feature = "software")]
pub mod limits;
#[cfg(feature = "software")]
mod matrix;
#[cfg(feature = "residency")]
mod residency;
#[cfg(feature = "software")]
mod vector;

pub use gl_layout_derive::{Attribute, Interleaved, VertexLayout};
#[doc(hidden)]
pub use layout::private as __private;
pub use layout::{
    Attribute, Format, Interleaved, Role, Scalar, StepMode, VertexAttribute, VertexInput,
    VertexLayout, vertex, vertex_bytes,
};
#[cfg(feature = "residency")]
pub use residency::{Lookup, ResidencyCache};
#[cfg(feature = "software")]
pub use {
    api::*,
    backend::fragment::{Combiner, TexCombine},
    backend::geometry::Component,
    backend::image::pixels::{
        AccumOp, Image, ImageLayout, ImageMut, ImageSlices, PixelComponent, PixelFormat, PixelMap,
        PixelStore, PixelTransfer, PixelType,
    },
    backend::image::pool::TextureStatistics,
    backend::image::texture::{CubeFace, ImageTarget, InternalFormat, TextureTarget},
    backend::simd::SimdLevel,
    backend::target::{PixelLayout, Surface},
    enums::*,
    error::{Error, ErrorKind, Result},
    matrix::IntoMatrix,
    vector::{ArrayElement, BufferElement, IntoColor, IntoVector},
};
