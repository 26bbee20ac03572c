//! Everything that moves pixels or defines textures.

mod accumulation;
mod c_library;
mod c_texture_environment;
mod formats;
mod rectangles;
mod rendered_textures;
mod sampling;
mod texture_residency;
mod texture_targets;
mod textures;
mod transfer;

use gl_runtime::*;

type Rgba = [u8; 4];

const TRANSPARENT: Rgba = [0; 4];
const WHITE: Rgba = [255; 4];
const RED: Rgba = [255, 0, 0, 255];
const GREEN: Rgba = [0, 255, 0, 255];
const BLUE: Rgba = [0, 0, 255, 255];
const TARGET_1D: TextureTarget = TextureTarget::Texture1D;
const TARGET_2D: TextureTarget = TextureTarget::Texture2D;

/// A context whose coordinates are pixels.
fn create_context(width: u32, height: u32) -> Context {
    let mut gl = Context::new(width, height).unwrap();
    gl.ortho(0.0, width as _, 0.0, height as _, -1.0, 1.0).unwrap();
    gl
}

fn generate_noise(count: u32, seed: u64) -> Vec<Rgba> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| random.u32(..).to_le_bytes()).collect()
}

fn create_rgba_image(width: u32, height: u32, pixels: &[Rgba]) -> Image<'_> {
    Image::new(width, height, PixelFormat::Rgba, pixels)
}

/// The whole window, from the bottom up.
fn read_window<T: PixelComponent + Default>(gl: &mut Context, format: PixelFormat) -> Vec<T> {
    let [width, height] = gl.size();
    let mut pixels = vec![T::default(); (width * height) as usize];
    gl.read_pixels([0, 0], ImageMut::new(width, height, format, &mut pixels)).unwrap();
    pixels
}

fn read_rgba(gl: &mut Context) -> Vec<Rgba> {
    read_window(gl, PixelFormat::Rgba)
}

fn read_texels(gl: &mut Context, target: TextureTarget, level: u32) -> Vec<Rgba> {
    let TextureShape { width, height, .. } = gl.get_tex_shape(target, level).unwrap().unwrap();
    let mut pixels = vec![TRANSPARENT; (width * height) as usize];
    let image = ImageMut::new(width, height, PixelFormat::Rgba, &mut pixels);
    gl.get_tex_image(target, level, image).unwrap();
    pixels
}

#[track_caller]
fn get_error_kind<T: std::fmt::Debug>(result: Result<T>) -> ErrorKind {
    result.unwrap_err().kind()
}

#[track_caller]
fn assert_near(actual: &[Rgba], expected: &[Rgba], tolerance: u8) {
    gl_layout::images::assert_image_near(expected.len() as u32, expected, actual, tolerance);
}
