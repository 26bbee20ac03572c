//! Square textures of noise, drawn one texel to a pixel.

use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::vertex::T2fV3f;
use gl_runtime::*;

/// The width and height of the color buffer.
pub const WINDOW_SIZE: u32 = 64;

/// Creates a context whose coordinates are pixels, and whose fragments are texels.
pub fn create_context(options: &Options) -> Result<Context> {
    let mut gl = Context::with_options(WINDOW_SIZE, WINDOW_SIZE, options)?;
    gl.ortho(0.0, WINDOW_SIZE as f32, 0.0, WINDOW_SIZE as f32, -1.0, 1.0)?;
    gl.enable(Capability::Texture2D);
    gl.tex_env_mode(TexEnvMode::Replace);
    gl.clear(Buffers::COLOR);
    Ok(gl)
}

/// Returns the default options with a texture budget of `bytes`.
pub fn create_budget_options(bytes: u64) -> Options {
    Options { texture_budget: bytes, ..Options::default() }
}

/// Returns the bytes of the budget that a texture of this size uses.
pub const fn get_footprint(size: u32) -> u64 {
    (size as u64 + 4).pow(2) * 4
}

/// Returns incompressible RGBA pixels.
pub fn generate_noise(size: u32, seed: u32) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; (size * size) as usize];
    fastrand::Rng::with_seed(seed.into()).fill(pixels.as_flattened_mut());
    pixels
}

/// Uploads `texels` to the bound texture.
pub fn upload_texels(gl: &mut Context, size: u32, texels: &[[u8; 4]]) -> Result<()> {
    gl.tex_parameter(Texture2D, TexParameter::MinFilter(MinFilter::Nearest))?;
    gl.tex_parameter(Texture2D, TexParameter::MagFilter(MagFilter::Nearest))?;
    let image = Image::new(size, size, PixelFormat::Rgba, texels);
    gl.tex_image(Texture2D, 0, InternalFormat::Rgba, 0, image)
}

/// Binds a texture, and fills it with the noise that its name seeds.
pub fn define_texture(gl: &mut Context, name: u32, size: u32) -> Result<()> {
    gl.bind_texture(Texture2D, name)?;
    upload_texels(gl, size, &generate_noise(size, name))
}

/// Draws the bound texture in a square with this lower left corner.
pub fn draw_texture(gl: &mut Context, [x, y]: [u32; 2], size: u32) -> Result<()> {
    let vertices = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[s, t]| T2fV3f {
        tex_coord: [s as f32, t as f32],
        position: [(x + s * size) as f32, (y + t * size) as f32, 0.0],
    });
    gl.interleaved_arrays(&vertices).draw_arrays(Mode::Quads, ..)
}

/// Returns the square in the lower left corner of the color buffer, from the bottom up.
pub fn read_square(gl: &mut Context, size: u32) -> Result<Vec<[u8; 4]>> {
    let mut pixels = vec![[0; 4]; (size * size) as usize];
    gl.read_pixels([0, 0], ImageMut::new(size, size, PixelFormat::Rgba, &mut pixels))?;
    Ok(pixels)
}
