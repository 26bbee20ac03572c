//! Textures under a budget.

mod budget;
#[cfg(target_os = "linux")]
mod c_library;
#[cfg(target_os = "linux")]
mod disk;
#[cfg(target_os = "linux")]
mod fork;
#[cfg(target_os = "linux")]
mod memory;
mod model;
mod policy;
mod priorities;
#[cfg(target_os = "linux")]
mod spill_files;

use gl_layout::sprites;
use gl_runtime::{Context, Options, Result, TextureTarget::Texture2D};

/// The width and height of most tests' textures.
const SIDE: u32 = 16;
const BYTES: u64 = sprites::get_footprint(SIDE);

/// A context that has defined textures 1 to `count`, in that order.
fn create_context_with_textures(count: u32, options: &Options) -> Result<Context> {
    let mut gl = sprites::create_context(options)?;
    (1..=count).try_for_each(|name| sprites::define_texture(&mut gl, name, SIDE))?;
    Ok(gl)
}

/// Binds a texture, and checks that it draws the noise of `seed`.
#[track_caller]
fn assert_draws(gl: &mut Context, name: u32, seed: u32) {
    gl.bind_texture(Texture2D, name).unwrap();
    sprites::draw_texture(gl, [0, 0], SIDE).unwrap();
    assert!(
        sprites::read_square(gl, SIDE).unwrap() == sprites::generate_noise(SIDE, seed),
        "texture {name}"
    );
}
