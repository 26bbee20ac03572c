//! Compares RGBA images, and saves those of a failed test.

use std::path::Path;
use std::thread;

/// An RGBA pixel.
pub type Pixel = [u8; 4];

/// The largest difference between the channel means of two matching blocks.
const BLOCK_TOLERANCE: i32 = 10;

/// Saves `NAME.expected.png`, `NAME.actual.png` and `NAME.difference.png` in
/// `target/failed-images`, and returns a message with their path. Rows go from the top down.
pub fn save_comparison(name: &str, width: u32, expected: &[Pixel], actual: &[Pixel]) -> String {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/failed-images");
    std::fs::create_dir_all(&directory).unwrap();
    let prefix = directory.join(name.replace(|c: char| !c.is_alphanumeric(), "_"));
    let difference: Vec<_> = expected.iter().zip(actual).map(highlight_difference).collect();
    for (kind, pixels) in [("expected", expected), ("actual", actual), ("difference", &difference)]
    {
        let (path, height) =
            (prefix.with_extension(format!("{kind}.png")), pixels.len() as u32 / width);
        image::save_buffer(path, pixels.as_flattened(), width, height, image::ColorType::Rgba8)
            .unwrap();
    }
    format!("see {}.{{expected,actual,difference}}.png", prefix.display())
}

/// Equal pixels are black. Others go from dark red to yellow as the largest error grows.
fn highlight_difference((expected, actual): (&Pixel, &Pixel)) -> Pixel {
    match (0..4).map(|channel| expected[channel].abs_diff(actual[channel])).max() {
        Some(error @ 1..) => [error.saturating_mul(8) | 128, error, 0, 255],
        _ => [0, 0, 0, 255],
    }
}

/// Panics if a channel differs by more than `tolerance`, after it saves the images under the name of
/// the calling test.
#[track_caller]
pub fn assert_image_near(width: u32, expected: &[Pixel], actual: &[Pixel], tolerance: u8) {
    assert_eq!(actual.len(), expected.len(), "the pixel counts differ");
    let differs = |&i: &usize| (0..4).any(|c| expected[i][c].abs_diff(actual[i][c]) > tolerance);
    if let Some(index) = (0..expected.len()).find(differs) {
        let (x, row) = (index as u32 % width, index as u32 / width);
        let files =
            save_comparison(thread::current().name().unwrap_or("test"), width, expected, actual);
        panic!(
            "pixel {x} of row {row} is {:?}, expected {:?}; {files}",
            actual[index], expected[index]
        );
    }
}

/// Returns the percentage of square blocks, `block_size` pixels wide, whose mean RGB colors differ.
/// This accepts the differences between two conforming implementations.
pub fn compute_mismatch_percent(
    width: u32,
    block_size: u32,
    expected: &[Pixel],
    actual: &[Pixel],
) -> f64 {
    assert_eq!(actual.len(), expected.len(), "the pixel counts differ");
    let (width, size) = (width as usize, block_size as usize);
    let (column_count, row_count) = (width / size, expected.len() / width / size);
    let differs = |&block: &usize| {
        let origin = size * (block / column_count * width + block % column_count);
        let indices = (0..size * size).map(|i| origin + i / size * width + i % size);
        (0..3).any(|c| {
            let errors =
                indices.clone().map(|i| i32::from(expected[i][c]) - i32::from(actual[i][c]));
            errors.sum::<i32>().abs() > BLOCK_TOLERANCE * (size * size) as i32
        })
    };
    let block_count = column_count * row_count;
    100.0 * (0..block_count).filter(differs).count() as f64 / block_count as f64
}

#[test]
fn a_failed_comparison_saves_three_images() {
    let (expected, actual) = ([[1, 2, 3, 4]; 2], [[1, 2, 3, 4], [1, 2, 3, 6]]);
    assert_image_near(2, &expected, &actual, 2);
    let panic =
        std::panic::catch_unwind(|| assert_image_near(2, &expected, &actual, 1)).unwrap_err();
    let (_, files) = panic.downcast_ref::<String>().unwrap().split_once("see ").unwrap();
    let difference = [[0, 0, 0, 255], [144, 2, 0, 255]];
    for (kind, pixels) in [("expected", expected), ("actual", actual), ("difference", difference)] {
        let path = files.replace("{expected,actual,difference}", kind);
        assert_eq!(image::open(&path).unwrap().as_bytes(), pixels.as_flattened());
        std::fs::remove_file(path).unwrap();
    }
}
