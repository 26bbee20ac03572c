//! Casts shadows with a depth texture, and writes `shadow_map.png`.
//!
//! `cargo run --release --example shadow_map`

use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::*;
use glam::Vec3;

const SIZE: [u32; 2] = [800, 500];
const SHADOW_MAP_SIZE: u32 = 2048;
const LIGHT_POSITION: [f32; 3] = [-5.0, 7.0, 3.0];
const UP: [f32; 3] = [0.0, 1.0, 0.0];

fn main() -> anyhow::Result<()> {
    let options = Options { sample_count: 4, ..Options::default() };
    let mut gl = Context::with_options(SIZE[0], SIZE[1], &options)?;
    gl.enable(Capability::DepthTest);
    render_shadow_map(&mut gl)?;

    gl.viewport(0, 0, SIZE[0], SIZE[1]);
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    gl.perspective(40.0, f64::from(SIZE[0]) / f64::from(SIZE[1]), 1.0, 50.0)?;
    gl.matrix_mode(MatrixMode::Modelview);
    gl.look_at([3.0, 6.0, 9.0], [0.0, 0.0, 0.0], UP)?;
    gl.clear_color([0.55, 0.7, 0.85, 1.0]);
    gl.clear(Buffers::COLOR | Buffers::DEPTH);

    // The first pass has only ambient light.
    gl.enable(Capability::Lighting);
    gl.enable(Capability::ColorMaterial);
    gl.light_model(LightModel::Ambient([0.3, 0.3, 0.35, 1.0]));
    draw_scene(&mut gl);

    // The second adds the light, times the result of the depth comparison.
    let [x, y, z] = LIGHT_POSITION;
    gl.enable(Capability::Light0);
    gl.light(0, LightParameter::Position([x, y, z, 1.0]))?;
    gl.light_model(LightModel::Ambient([0.0; 4]));
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::One, BlendFactor::One)?;
    gl.depth_func(Compare::Equal);
    enable_shadow_lookup(&mut gl)?;
    draw_scene(&mut gl);

    image::save_buffer("shadow_map.png", gl.pixels(), SIZE[0], SIZE[1], image::ColorType::Rgba8)?;
    println!("wrote shadow_map.png");
    Ok(())
}

/// Leaves the scene's depth values, as seen from the light, in the bound texture.
fn render_shadow_map(gl: &mut Context) -> Result<()> {
    let texture = gl.gen_texture();
    let image = Image::empty(SHADOW_MAP_SIZE, SHADOW_MAP_SIZE);
    gl.bind_texture(Texture2D, texture)?;
    gl.tex_image(Texture2D, 0, InternalFormat::DepthComponent24, 0, image)?;

    let framebuffer = gl.gen_framebuffer();
    gl.bind_framebuffer(FramebufferTarget::Both, framebuffer)?;
    gl.framebuffer_texture(FramebufferTarget::Both, Attachment::Depth, texture, 0)?;

    gl.viewport(0, 0, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE);
    gl.matrix_mode(MatrixMode::Projection);
    multiply_by_light_view(gl)?;
    gl.clear(Buffers::DEPTH);
    // The offset keeps a surface from shadowing itself.
    gl.enable(Capability::PolygonOffsetFill);
    gl.polygon_offset(2.0, 4.0);
    draw_scene(gl);
    gl.disable(Capability::PolygonOffsetFill);
    gl.bind_framebuffer(FramebufferTarget::Both, None)
}

fn multiply_by_light_view(gl: &mut Context) -> Result<()> {
    gl.perspective(75.0, 1.0, 2.0, 30.0)?;
    gl.look_at(LIGHT_POSITION, [0.0; 3], UP)
}

/// Makes each vertex's texture coordinates its position in the shadow map, and its depth there.
fn enable_shadow_lookup(gl: &mut Context) -> Result<()> {
    for parameter in [
        TexParameter::MinFilter(MinFilter::Linear),
        TexParameter::WrapS(Wrap::ClampToEdge),
        TexParameter::WrapT(Wrap::ClampToEdge),
        TexParameter::CompareMode(CompareMode::CompareRToTexture),
    ] {
        gl.tex_parameter(Texture2D, parameter)?;
    }
    gl.enable(Capability::Texture2D);

    // Eye planes that are given under the view matrix generate world coordinates.
    for (coord, capability, plane) in [
        (Coord::S, Capability::TextureGenS, [1.0, 0.0, 0.0, 0.0]),
        (Coord::T, Capability::TextureGenT, [0.0, 1.0, 0.0, 0.0]),
        (Coord::R, Capability::TextureGenR, [0.0, 0.0, 1.0, 0.0]),
    ] {
        gl.tex_gen(coord, TexGenParameter::EyePlane(plane))?;
        gl.enable(capability);
    }
    gl.matrix_mode(MatrixMode::Texture);
    gl.translate(0.5, 0.5, 0.5);
    gl.scale(0.5, 0.5, 0.5);
    multiply_by_light_view(gl)
}

fn draw_scene(gl: &mut Context) {
    draw_box(gl, [0.0, -0.1, 0.0], [3.5, 0.1, 3.0], [225, 220, 205]);
    draw_box(gl, [-1.5, 1.2, 0.3], [0.3, 1.2, 0.3], [215, 80, 60]);
    draw_box(gl, [0.6, 0.5, -0.8], [0.9, 0.5, 0.6], [70, 130, 210]);
    draw_box(gl, [1.2, 0.8, 2.0], [0.7, 0.1, 0.4], [240, 190, 60]);
}

fn draw_box(gl: &mut Context, center: [f32; 3], half_size: [f32; 3], color: [u8; 3]) {
    let mut quads = gl.begin(Mode::Quads);
    quads.color(color);
    for axis in 0..3 {
        let [normal, u, v] = [0, 1, 2].map(|offset| Vec3::AXES[(axis + offset) % 3]);
        for normal in [normal, -normal] {
            quads.normal(normal.to_array());
            for offset in [-u - v, u - v, u + v, v - u] {
                let position = Vec3::from(center) + (normal + offset) * Vec3::from(half_size);
                quads.vertex(position.to_array());
            }
        }
    }
}
