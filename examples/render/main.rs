//! Draws an OBJ, STL, glTF or GLB file, or a built-in scene, to a PNG.
//!
//! `cargo run --release --example render -- [MODEL] -o OUT.png`

mod model;
mod scene_setup;
mod showcase;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context as _, Result, bail, ensure};
use gl_runtime::{Context, Options, limits::MAX_SIZE};
use image::{DynamicImage, RgbaImage};
use lexopt::prelude::*;

use model::Model;
use showcase::{Orbit, Showcase};

const HELP: &str = "\
Draws an OBJ, STL, glTF or GLB file, lit and framed, to a PNG. With no MODEL, draws a built-in scene.

Usage: render [MODEL] -o OUT.png [OPTION]...

  -o, --output FILE  the PNG to write
  --size WxH         its size in pixels [default: 1280x720]
  --turn DEGREES     the camera's angle to the right [default: 30]
  --tilt DEGREES     the camera's angle above the horizon [default: 20]
  --z-up             the model's up axis is z, as in most CAD files, and not y
  --transparent      write RGBA with no background
  -h, --help         print this help";

/// Multisampling takes four times the memory, so an image with a longer side goes without it.
const MAX_MULTISAMPLED_SIZE: u32 = 4096;

struct Arguments {
    model_path: Option<PathBuf>,
    output_path: PathBuf,
    size: [u32; 2],
    orbit: Orbit,
    z_up: bool,
    is_transparent: bool,
}

fn main() -> ExitCode {
    let Err(error) = run(std::env::args_os().skip(1)) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(arguments: impl IntoIterator<Item = OsString>) -> Result<()> {
    let Some(arguments) = parse_arguments(arguments)? else {
        println!("{HELP}");
        return Ok(());
    };
    let (image, path) = (render_image(&arguments)?, &arguments.output_path);
    image.save(path).with_context(|| format!("can't write {}", path.display()))
}

fn render_image(arguments: &Arguments) -> Result<DynamicImage> {
    let Arguments { size: [width, height], orbit, z_up, is_transparent, .. } = *arguments;
    let sample_count = if width.max(height) <= MAX_MULTISAMPLED_SIZE { 4 } else { 1 };
    let gl =
        &mut Context::with_options(width, height, &Options { sample_count, ..Options::default() })?;
    if let Some(path) = &arguments.model_path {
        let model = Model::load(path)?;
        model.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        scene_setup::draw_model(gl, &model, orbit, z_up, is_transparent)?;
    } else {
        let mut showcase = Showcase::new(gl)?;
        showcase.has_floor = !is_transparent;
        showcase.draw(gl, orbit, 1.0)?;
        scene_setup::set_covered_alpha_to_one(gl)?;
    }
    let pixels = if is_transparent { gl.straight_alpha_picture()? } else { gl.picture()? };
    let image = RgbaImage::from_raw(width, height, pixels).expect("the size is the context's");
    Ok(if is_transparent { image.into() } else { DynamicImage::from(image).into_rgb8().into() })
}

/// Returns `None` for `--help`.
fn parse_arguments(arguments: impl IntoIterator<Item = OsString>) -> Result<Option<Arguments>> {
    let (mut model_path, mut output_path) = (None, None);
    let (mut size, mut orbit) = ([1280, 720], Orbit::default());
    let (mut z_up, mut is_transparent) = (false, false);
    let mut parser = lexopt::Parser::from_args(arguments);
    while let Some(argument) = parser.next()? {
        match argument {
            Value(path) if model_path.is_none() => model_path = Some(path.into()),
            Short('o') | Long("output") => output_path = Some(PathBuf::from(parser.value()?)),
            Long("size") => size = parse_size(&parser.value()?.string()?)?,
            Long("turn") => orbit.turn = parse_angle(&parser.value()?.string()?)?,
            Long("tilt") => orbit.tilt = parse_angle(&parser.value()?.string()?)?,
            Long("z-up") => z_up = true,
            Long("transparent") => is_transparent = true,
            Short('h') | Long("help") => return Ok(None),
            _ => bail!("{}; try --help", argument.unexpected()),
        }
    }
    let output_path = output_path.context("the option -o OUT.png is required; try --help")?;
    let is_png =
        output_path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "--output must end in .png, but is {}", output_path.display());
    Ok(Some(Arguments { model_path, output_path, size, orbit, z_up, is_transparent }))
}

fn parse_size(text: &str) -> Result<[u32; 2]> {
    let parse_side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIZE).contains(side));
    let size =
        text.split_once(['x', 'X']).and_then(|(w, h)| Some([parse_side(w)?, parse_side(h)?]));
    size.with_context(|| format!("--size takes WxH, each from 1 to {MAX_SIZE}, and not `{text}`"))
}

fn parse_angle(text: &str) -> Result<f32> {
    let degrees = text.parse().ok().filter(|degrees: &f32| degrees.is_finite());
    degrees.with_context(|| format!("`{text}` is not a number of degrees"))
}
