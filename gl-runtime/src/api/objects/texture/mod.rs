//! Texture objects (section 3.8.12): their shapes, names, bindings and loaders.

pub mod bindings;
pub mod loader;
pub mod names;
pub mod object;
pub mod pending;
pub mod shape;
pub mod shapes;
pub mod table;
