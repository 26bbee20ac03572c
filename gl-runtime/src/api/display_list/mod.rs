//! Commands as data, and the display lists that store them.

pub mod command;
pub mod fragment_commands;
pub mod framebuffer_commands;
pub mod names;
pub mod pixel_commands;
pub mod recorder;
pub mod texture_commands;
pub mod vertex_commands;
