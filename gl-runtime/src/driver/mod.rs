//! Passes a checked layout to a real OpenGL driver, to wgpu, to a shader or to C.
//!
//! None of this needs the software renderer or `std`.
//!
//! | To | Use |
//! |---|---|
//! | Desktop OpenGL, compatibility profile | [`InterleavedArrays`], [`PrioritizeTextures`] |
//! | OpenGL ES 1, or any driver with the `gl*Pointer` calls | [`ArrayPointers`] |
//! | The core profile, OpenGL ES 2 and later, WebGL | [`AttribPointers`] |
//! | wgpu | `wgpu_layout!`, with the feature `wgpu` |
//! | A WGSL shader that you wrote | `check_wgsl!`, with the feature `wgsl` |
//! | GLSL, WGSL and C | [`Declarations`] |
//!
//! ```no_run
//! use gl_runtime::{driver::InterleavedArrays, vertex::C4ubV2f};
//!
//! # fn get_proc_address(_: &core::ffi::CStr) -> *const core::ffi::c_void { core::ptr::null() }
//! let vertices = [C4ubV2f { color: [255, 0, 0, 255], position: [0.0, 0.5] }; 3];
//! // SAFETY: the loader's context is current, and `vertices` outlives the draws.
//! unsafe {
//!     let arrays = InterleavedArrays::load(get_proc_address)?;
//!     arrays.bind(&vertices);
//! }
//! # Ok::<(), gl_runtime::driver::Error>(())
//! ```
//!
//! # Safety
//!
//! Every `unsafe` function here has this contract.
//!
//! - **Loading.** `get_proc_address` returns null, or the function of that name for the context
//!   that is current on this thread. It must find the functions of OpenGL 1.1 too, as the loaders
//!   of glutin, SDL and GLFW do; `wglGetProcAddress` alone does not.
//! - **Calling.** The context that the functions were loaded for is current on this thread.
//! - **`bind`.** No buffer is bound to `GL_ARRAY_BUFFER`. OpenGL keeps the address, so the vertices
//!   must not move, and every index must be below their count, for as long as you draw from them.
//!   Vertices of a `repr(packed)` type must start at a multiple of 4.
//! - **`bind_buffer`.** A buffer is bound to `GL_ARRAY_BUFFER`, `offset` is a multiple of 4, and
//!   every vertex that you draw is inside the buffer.

mod array_pointers;
mod attrib_pointers;
mod error;
mod interleaved_arrays;
mod loader;
mod prioritize_textures;
mod source;
mod version;
#[cfg(feature = "wgpu")]
mod wgpu;
#[cfg(feature = "wgsl")]
mod wgsl;

pub use array_pointers::ArrayPointers;
pub use attrib_pointers::AttribPointers;
pub use error::Error;
pub use interleaved_arrays::InterleavedArrays;
pub use prioritize_textures::PrioritizeTextures;
pub use source::Declarations;
pub use version::{Api, Version};
#[cfg(feature = "wgpu")]
pub use wgpu::WgpuAttributes;

use crate::VertexLayout;

/// The stride as a `GLsizei`.
#[inline]
const fn get_stride<V: VertexLayout>() -> i32 {
    const {
        assert!(V::ARRAY_STRIDE <= i32::MAX as usize, "the stride exceeds OpenGL's limit of 2 GiB");
        V::ARRAY_STRIDE as i32
    }
}
