//! Draws an antialiased image into a texture, maps it onto a cube, and writes
//! `render_to_texture.png` with a transparent background.
//!
//! `cargo run --release --example render_to_texture`

use gl_runtime::FramebufferTarget::{Both, Draw};
use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::*;

const SIZE: u32 = 512;
const TEXTURE_SIZE: u32 = 256;

fn main() -> anyhow::Result<()> {
    let options = Options { sample_count: 4, ..Options::default() };
    let mut gl = Context::with_options(SIZE, SIZE, &options)?;
    render_texture(&mut gl)?;

    gl.viewport(0, 0, SIZE, SIZE);
    gl.matrix_mode(MatrixMode::Projection);
    gl.perspective(35.0, 1.0, 1.0, 20.0)?;
    gl.matrix_mode(MatrixMode::Modelview);
    gl.look_at([3.2, 2.8, 4.6], [0.0; 3], [0.0, 1.0, 0.0])?;
    gl.enable(Capability::Texture2D);
    // The three faces that the camera sees.
    for (degrees, [x, y], brightness) in
        [(0.0, [0.0, 1.0], 0.85), (90.0, [0.0, 1.0], 0.65), (-90.0, [1.0, 0.0], 1.0)]
    {
        gl.push_matrix()?;
        gl.rotate(degrees, x, y, 0.0);
        gl.color([brightness; 3]);
        let mut quad = gl.begin(Mode::Quads);
        for [s, t] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
            quad.tex_coord([s, t]).vertex([2.0 * s - 1.0, 2.0 * t - 1.0, 1.0]);
        }
        quad.end();
        gl.pop_matrix()?;
    }

    let pixels = gl.straight_alpha_picture()?;
    image::save_buffer("render_to_texture.png", &pixels, SIZE, SIZE, image::ColorType::Rgba8)?;
    println!("wrote render_to_texture.png");
    Ok(())
}

/// Leaves a pinwheel in the bound texture. A texture has one sample a pixel, so the pinwheel is
/// drawn to a multisample renderbuffer, and then resolved into it.
fn render_texture(gl: &mut Context) -> Result<()> {
    let (multisampled, renderbuffer) = (gl.gen_framebuffer(), gl.gen_renderbuffer());
    gl.bind_renderbuffer(renderbuffer)?;
    gl.renderbuffer_storage_multisample(4, InternalFormat::Rgb8, TEXTURE_SIZE, TEXTURE_SIZE)?;
    gl.bind_framebuffer(Both, multisampled)?;
    gl.framebuffer_renderbuffer(Both, Attachment::Color0, renderbuffer)?;
    gl.viewport(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
    draw_pinwheel(gl);

    let (resolved, texture) = (gl.gen_framebuffer(), gl.gen_texture());
    gl.bind_texture(Texture2D, texture)?;
    gl.tex_image(Texture2D, 0, InternalFormat::Rgb8, 0, Image::empty(TEXTURE_SIZE, TEXTURE_SIZE))?;
    gl.bind_framebuffer(Draw, resolved)?;
    gl.framebuffer_texture(Draw, Attachment::Color0, texture, 0)?;
    let area = [0, 0, TEXTURE_SIZE as i32, TEXTURE_SIZE as i32];
    gl.blit_framebuffer(area, area, Buffers::COLOR, MagFilter::Nearest)?;

    gl.bind_framebuffer(Both, None)?;
    gl.tex_parameter(Texture2D, TexParameter::MinFilter(MinFilter::LinearMipmapLinear))?;
    gl.generate_mipmap(Texture2D)
}

fn draw_pinwheel(gl: &mut Context) {
    gl.clear_color([0.95, 0.93, 0.88, 1.0]);
    gl.clear(Buffers::COLOR);
    let mut triangles = gl.begin(Mode::Triangles);
    for blade in 0..12 {
        let angle = blade as f32 * std::f32::consts::TAU / 12.0;
        let color = [0.0, 2.1, 4.2].map(|phase| 0.5 + 0.45 * (angle + phase).cos());
        triangles.color(color).vertex([0.0, 0.0]);
        for (radius, angle) in [(0.9, angle), (0.6, angle + 0.45)] {
            triangles.vertex([radius * angle.cos(), radius * angle.sin()]);
        }
    }
}
