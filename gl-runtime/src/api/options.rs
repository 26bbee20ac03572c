//! The options of a new context.

use std::path::PathBuf;

use super::objects::drawable::DrawableConfig;
use super::objects::share_group::ShareGroup;
use crate::backend::simd::SimdLevel;
use crate::backend::target::PixelLayout;
use crate::limits::{DEFAULT_TEXTURE_BUDGET, DEFAULT_TEXTURE_DISK_BUDGET};

/// The options for creating a [`Context`](crate::Context). Threads and instruction sets never change a pixel.
///
/// ```
/// use gl_runtime::{Context, Options};
///
/// let options = Options { threads: Some(1), texture_budget: 64 << 20, ..Options::default() };
/// let gl = Context::with_options(640, 480, &options)?;
/// # Ok::<(), gl_runtime::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    /// How many threads draw, the caller's included. By default, one for each processor.
    pub threads: Option<usize>,
    /// The widest instruction set to use. By default, the best that the processor has.
    pub simd: Option<SimdLevel>,
    /// The bytes of texture images to keep in RAM. By default, [`DEFAULT_TEXTURE_BUDGET`].
    pub texture_budget: u64,
    /// The bytes of disk space that evicted textures may take; past it they stay in RAM. By
    /// default, [`DEFAULT_TEXTURE_DISK_BUDGET`].
    pub texture_disk_budget: u64,
    /// Where textures beyond the budget go. By default `/var/tmp` on Linux, where `/tmp` is often
    /// RAM, and elsewhere the system's temporary directory.
    pub texture_directory: Option<PathBuf>,
    /// Share this group's display lists and textures, and with them its budget and directory.
    pub share: Option<ShareGroup>,
    /// Without a depth buffer, the depth test always passes. There is one by default.
    pub depth_buffer: bool,
    /// Without a stencil buffer, the stencil test always passes. There is one by default.
    pub stencil_buffer: bool,
    /// There is an accumulation buffer by default. It takes no memory until it is used.
    pub accumulation_buffer: bool,
    /// The samples in each pixel, up to [`MAX_SAMPLES`](crate::limits::MAX_SAMPLES). Any count above
    /// 1 antialiases with 4 samples. By default, 0.
    pub sample_count: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threads: None,
            simd: None,
            texture_budget: DEFAULT_TEXTURE_BUDGET,
            texture_disk_budget: DEFAULT_TEXTURE_DISK_BUDGET,
            texture_directory: None,
            share: None,
            depth_buffer: true,
            stencil_buffer: true,
            accumulation_buffer: true,
            sample_count: 0,
        }
    }
}

impl Options {
    pub(crate) fn get_drawable_config(&self, layout: PixelLayout) -> DrawableConfig {
        DrawableConfig {
            layout,
            is_double_buffered: false,
            depth_bits: if self.depth_buffer { crate::limits::DEPTH_BITS } else { 0 },
            has_stencil: self.stencil_buffer,
            has_accumulation: self.accumulation_buffer,
            sample_count: self.sample_count,
        }
    }
}
