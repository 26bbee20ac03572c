//! A derived type draws the same image through the software renderer, the system's OpenGL driver
//! and wgpu, and real compilers accept the source that is generated for it.
//!
//! The tests use the default EGL and Vulkan devices: Mesa's llvmpipe and lavapipe in CI.

#![cfg(target_os = "linux")]

mod c;
mod cases;
mod fixed_function;
mod scene;
mod shaders;
mod skinning;
mod software;
mod validation;
