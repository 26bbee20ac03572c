//! The objects that contexts share, and each context's bindings to them.

pub mod buffer;
pub mod drawable;
pub mod framebuffer;
pub mod name_table;
pub mod occlusion_query;
pub mod renderbuffer;
pub mod share_group;
pub mod texture;
