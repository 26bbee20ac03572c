//! Rendering workloads, each written once for the Rust API and for any C library.
//!
//! The benchmarks time them, and the tests compare their images. They take sines from `libm` and
//! seed their random numbers, so that they are the same on every processor.

mod gl;
mod gl_extensions;
mod helpers;
mod image;
mod immediate;
mod mesh;
pub mod scenes;
pub mod sweep;

pub use gl::Gl;
pub use mesh::Submit;

/// Draws the frame with this number, from 0 to 7. Each differs from the one before.
pub type Frame = Box<dyn FnMut(&mut Gl, u32)>;

/// A scene or feature that is drawn repeatedly.
pub struct Workload {
    /// Unique among all workloads.
    pub name: String,
    /// The width and height of the framebuffer.
    pub size: [u32; 2],
    /// Two implementations agree on the mean color of squares this many pixels wide. `None` for
    /// a feature that llvmpipe ignores.
    pub block_size: Option<u32>,
    /// Whether the context needs an accumulation buffer.
    pub needs_accumulation: bool,
    /// The bytes that a frame moves, if it does nothing else.
    pub copied_byte_count: Option<usize>,
    setup: Box<dyn Fn(&mut Gl) -> Frame + Send + Sync>,
}

impl Workload {
    fn new<F: FnMut(&mut Gl, u32) + 'static>(
        name: impl Into<String>,
        size: [u32; 2],
        setup: impl Fn(&mut Gl) -> F + Send + Sync + 'static,
    ) -> Self {
        let setup = Box::new(move |gl: &mut Gl| Box::new(setup(gl)) as Frame);
        Self {
            name: name.into(),
            size,
            block_size: Some(4),
            needs_accumulation: false,
            copied_byte_count: None,
            setup,
        }
    }

    /// For images in which OpenGL allows more variation, such as those of lines and points.
    fn with_large_blocks(self) -> Self {
        Self { block_size: Some(32), ..self }
    }

    /// Replaces the frame function by what `wrapper` builds from it, after the set-up.
    fn wrap<F: FnMut(&mut Gl, u32) + 'static>(
        self,
        wrapper: impl Fn(&mut Gl, Frame) -> F + Send + Sync + 'static,
    ) -> Self {
        let setup = Box::new(move |gl: &mut Gl| {
            let frame = (self.setup)(gl);
            Box::new(wrapper(gl, frame)) as Frame
        });
        Self { setup, ..self }
    }

    /// Loads the meshes and textures into a new context of the workload's size.
    pub fn set_up(&self, gl: &mut Gl) -> Frame {
        (self.setup)(gl)
    }
}

/// The imports of every scene and feature.
mod prelude {
    pub(super) use super::helpers::*;
    pub(super) use super::image::Image;
    pub(super) use super::mesh::{Mesh, Submit, VertexData};
    pub(super) use super::{Gl, Workload};
    pub(super) use crate::osmesa::constants::*;
    pub(super) use fastrand::Rng;
    pub(super) use gl_runtime::vertex::*;
    pub(super) use libm::{cosf, sinf};
    pub(super) use std::f32::consts::{PI, TAU};
}
