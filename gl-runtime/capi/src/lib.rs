//! OpenGL's C entry points, shared by the OSMesa, GLX and EGL libraries.
//!
//! Each entry point converts its arguments, calls [`gl_runtime::Context`] and records the error.
//! This crate also holds what safe Rust has no use for: the current context and the client state.

#![allow(non_snake_case)]
#![deny(unsafe_op_in_unsafe_fn)]

#[macro_use]
#[rustfmt::skip]
mod registry;
#[macro_use]
mod entry;
#[macro_use]
mod convert;

mod attribute_list;
mod client;
mod commands;
mod context;
pub mod current;
mod environment;
mod error;
mod exact;
mod extensions;
mod function_table;
mod pixel_layout;
mod pixel_memory;
mod proc_address;

pub use attribute_list::read_attribute_list;
pub use context::{Gl, SharedContext, WindowSystem};
pub use entry::run_guarded;
pub use environment::{is_debug_enabled, log_debug, read_options};
pub use function_table::{FunctionTable, find_function};
pub use pixel_layout::get_pixel_encoding;
pub use proc_address::{find_command, get_proc_address};

/// The highest OpenGL version that a context can have, as major and minor.
pub const GL_VERSION: [i32; 2] = [1, 5];
