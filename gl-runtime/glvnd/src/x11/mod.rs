//! The X11 side of GLX and of EGL's X11 platform.

mod connection;
mod font;
mod presenter;
mod segment;
mod trigger;
pub mod xlib;

pub use connection::{Connection, Visual};
pub use font::compile_font_lists;
pub use presenter::Presenter;
