//! Code that the tests and benchmarks of this workspace share.

#[cfg(target_os = "linux")]
pub mod cargo;
mod docs;
#[cfg(target_os = "linux")]
pub mod egl;
#[cfg(feature = "wgpu")]
pub mod gpu;
pub mod images;
#[cfg(target_os = "linux")]
pub mod osmesa;
#[cfg(target_os = "linux")]
pub mod process;
pub mod sprites;
pub mod traces;
pub mod worker;
#[cfg(target_os = "linux")]
pub mod workloads;
