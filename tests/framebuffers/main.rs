//! Framebuffer objects, blits, depth formats, occlusion queries and a context's output images.

mod blits;
#[cfg(target_os = "linux")]
mod c_library;
mod depth_formats;
mod helpers;
mod objects;
mod occlusion;
mod output;
mod textures;
