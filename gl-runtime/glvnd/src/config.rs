//! The framebuffer configurations that GLX and EGL offer.

use gl_runtime::limits::MAX_SAMPLES;

/// Every config has 8 bits of red, green and blue, and an accumulation buffer.
#[derive(Clone, Copy, PartialEq)]
pub struct Config {
    pub alpha_bits: i32,
    pub depth_bits: i32,
    pub stencil_bits: i32,
    /// 0 without multisampling.
    pub sample_count: i32,
    pub is_double_buffered: bool,
}

pub const CHANNEL_BITS: i32 = 8;

impl Config {
    /// The config of the default visual, and of visuals that have no config of their own.
    pub const DEFAULT: Self = Self {
        alpha_bits: CHANNEL_BITS,
        depth_bits: 24,
        stencil_bits: 8,
        sample_count: 0,
        is_double_buffered: true,
    };

    /// Returns all configs, starting with [`Self::DEFAULT`].
    pub fn list() -> Vec<Self> {
        let mut configs = Vec::new();
        for sample_count in [0, MAX_SAMPLES as i32] {
            for (depth_bits, stencil_bits) in [(24, 8), (24, 0), (16, 0), (0, 0)] {
                for alpha_bits in [CHANNEL_BITS, 0] {
                    configs.extend([true, false].map(|is_double_buffered| Self {
                        alpha_bits,
                        depth_bits,
                        stencil_bits,
                        sample_count,
                        is_double_buffered,
                    }));
                }
            }
        }
        configs
    }

    pub fn get_color_bits(self) -> i32 {
        3 * CHANNEL_BITS + self.alpha_bits
    }
}
