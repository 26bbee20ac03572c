//! Runs the program on files that the tests write.

mod fuzz;
mod gltf;
mod images;
mod mtl;
mod obj;
mod stl;

use std::fs;

use image::{DynamicImage, Rgb, RgbImage};
use tempfile::TempDir;

use crate::model::{Model, Submesh};

/// A square that faces the camera, and covers the middle of the image.
const SQUARE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const FACE: &str = "f 1/1 2/2 3/3 4/4\n";

struct TestDirectory(TempDir);

impl TestDirectory {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn get_path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn write_file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self.get_path(name)
    }

    /// Writes a PNG whose upper quadrants are red and green, and whose lower half is blue.
    fn write_texture(&self, name: &str) {
        let colors = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 255]];
        let texture = RgbImage::from_fn(6, 6, |x, y| Rgb(colors[(x / 3 + y / 3 * 2) as usize]));
        texture.save(self.write_file(name, [])).unwrap();
    }

    #[track_caller]
    fn load_model(&self, name: &str, contents: impl AsRef<[u8]>) -> Model {
        Model::load(self.write_file(name, contents).as_ref()).unwrap()
    }

    /// Returns the image, or the error message.
    fn render_image(&self, arguments: &[&str]) -> Result<DynamicImage, String> {
        let output = self.get_path("out.png");
        let defaults = ["-o", &output, "--size", "64x48", "--turn", "0", "--tilt", "0"];
        let arguments = defaults.iter().chain(arguments).map(Into::into);
        crate::run(arguments).map_err(|error| format!("{error:#}"))?;
        Ok(image::open(output).unwrap())
    }

    /// Checks that rendering fails with a message that has the file's name and `cause`.
    #[track_caller]
    fn assert_rejects(&self, name: &str, contents: impl AsRef<[u8]>, cause: &str) {
        let message = self.render_image(&[&self.write_file(name, contents)]).unwrap_err();
        assert!(message.contains(name) && message.contains(cause), "{message}");
        assert!(!fs::exists(self.get_path("out.png")).unwrap());
    }
}

/// Checks the geometry and materials, and that each warning contains the corresponding text.
#[track_caller]
fn assert_model(actual: &Model, expected: &[Submesh], warnings: &[&str]) {
    assert_eq!(actual.submeshes, expected);
    assert_warnings(actual, warnings);
}

#[track_caller]
fn assert_warnings(model: &Model, expected: &[&str]) {
    let is_match = model.warnings.len() == expected.len()
        && model.warnings.iter().zip(expected).all(|(warning, text)| warning.contains(text));
    assert!(is_match, "{:?} should contain {expected:?}", model.warnings);
}

fn get_dominant_channel(image: &DynamicImage, x: u32, y: u32) -> usize {
    let pixel = image::GenericImageView::get_pixel(image, x, y);
    (0..3).max_by_key(|&channel| pixel[channel]).unwrap()
}

/// Checks an image of a square with the texture of `write_texture`.
#[track_caller]
fn assert_texture_is_upright(image: &DynamicImage) {
    let channels = [(22, 14), (42, 14), (32, 34)].map(|(x, y)| get_dominant_channel(image, x, y));
    assert_eq!(channels, [0, 1, 2]);
}
