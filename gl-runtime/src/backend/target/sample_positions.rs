//! Where the samples of a multisampled pixel lie: at the positions that llvmpipe uses.

/// The samples of a pixel in a multisampled image.
pub(crate) const SAMPLE_COUNT: usize = crate::limits::MAX_SAMPLES as usize;
/// From a pixel's center to each of its samples, in eighths of a pixel.
pub(crate) const SAMPLE_OFFSETS: [[i32; 2]; SAMPLE_COUNT] = [[-1, -3], [3, -1], [-3, 1], [1, 3]];
