//! Drives an OSMesa library, gl-runtime's or Mesa's, as a C program would.
//!
//! Both are named `libOSMesa.so.8` and export the same names, so one is easily mistaken for the
//! other. A process therefore loads only one, and every [`OsMesaContext`] checks `GL_RENDERER`.
//!
//! ```no_run
//! use gl_layout::osmesa::{OsMesaContext, Library, constants::*};
//!
//! let Some(library) = Library::from_environment() else {
//!     for library in [Library::GlRuntime, Library::Llvmpipe] {
//!         assert!(library.create_self_command().status().unwrap().success());
//!     }
//!     return;
//! };
//! let mut gl = OsMesaContext::new(library, 64, 64);
//! // SAFETY: the call takes no pointer.
//! unsafe { gl.Clear(COLOR_BUFFER_BIT) };
//! assert_eq!(gl.pixels()[0], [0; 4]);
//! ```

mod commands;
pub mod constants;
mod context;
mod functions;
mod library;
mod table;

pub use commands::ALIASES;
pub use context::OsMesaContext;
pub use library::Library;
pub use table::{Gl, OsMesa};
