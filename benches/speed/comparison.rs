//! A coarse check that both libraries did the same work. The tests hold the exact ones.

use anyhow::Result;
use gl_layout::images::compute_mismatch_percent;
use gl_layout::workloads::Workload;
use image::{RgbaImage, buffer::ConvertBuffer, imageops::flip_vertical};

use crate::Options;

/// An image is wrong when more than this percentage of its blocks differ from Mesa's.
pub const MAX_MISMATCH_PERCENT: f64 = 1.0;

/// Returns the percentage of blocks that differ. Saves both images if the options ask for that.
pub fn compare_images(
    options: &Options,
    workload: &Workload,
    actual: &[u8],
    mesa: &[u8],
) -> Result<f64> {
    let [width, height] = workload.size;
    if let Some(directory) = &options.image_directory {
        std::fs::create_dir_all(directory)?;
        for (pixels, suffix) in [(actual, ""), (mesa, ".mesa")] {
            let image =
                RgbaImage::from_raw(width, height, pixels.to_vec()).expect("the size matches");
            let name = format!("{}{suffix}.png", workload.name.replace(['/', ' '], "_"));
            let opaque: image::RgbImage = flip_vertical(&image).convert();
            opaque.save(directory.join(name))?;
        }
    }
    let compare =
        |size| compute_mismatch_percent(width, size, mesa.as_chunks().0, actual.as_chunks().0);
    Ok(workload.block_size.map_or(0.0, compare))
}
