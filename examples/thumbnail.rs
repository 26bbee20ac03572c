//! Writes color, depth and object-ID images: `cargo run --example thumbnail -- MODEL DIRECTORY`

#[path = "render/model/mod.rs"]
mod model;

use gl_runtime::{Capability::*, *};
use image::{ColorType::*, save_buffer};

const SIZE: u32 = 256;
const FAR: f64 = 10.0;

fn create_context(sample_count: u32, radius: f32) -> Result<Context> {
    let options = Options { sample_count, ..Options::default() };
    let mut gl = Context::with_options(SIZE, SIZE, &options)?;
    gl.clear(Buffers::COLOR | Buffers::DEPTH);
    gl.enable(DepthTest);
    gl.matrix_mode(MatrixMode::Projection);
    gl.perspective(32.0, 1.0, 1.0, FAR)?;
    gl.matrix_mode(MatrixMode::Modelview);
    gl.look_at([1.8, 1.3, 3.0].map(|x| x * radius), [0.0; 3], [0.0, 1.0, 0.0])?;
    Ok(gl)
}

fn main() -> anyhow::Result<()> {
    let arguments: Vec<std::path::PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [path, directory] = &arguments[..] else { anyhow::bail!("usage: thumbnail MODEL DIR") };
    let model = model::Model::load(path)?;
    model.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let vertices = model.submeshes.iter().flat_map(|submesh| &submesh.vertices);
    let radius = vertices.map(|v| glam::Vec3::from(v.position).length()).fold(1.0, f32::max);

    // Only the colors are multisampled, because an average of two IDs means nothing.
    let (mut gl, mut id_gl) = (create_context(4, radius)?, create_context(1, radius)?);
    [Lighting, Light0, ColorMaterial, Texture2D].into_iter().for_each(|flag| gl.enable(flag));
    gl.light_model(LightModel::TwoSide(true));
    let target = TextureTarget::Texture2D;
    for (name, texture) in (1..).zip(&model.textures) {
        let image = Image::new(texture.width(), texture.height(), PixelFormat::Rgba, texture);
        gl.bind_texture(target, name)?;
        gl.tex_image(target, 0, InternalFormat::Rgb, 0, image)?;
        gl.generate_mipmap(target)?;
    }
    for model::Submesh { mode, mut vertices, material, object_index } in model.submeshes {
        gl.bind_texture(target, material.texture_index.map_or(0, |index| index as u32 + 1))?;
        vertices.iter_mut().for_each(|vertex| vertex.color[3] = 1.0);
        gl.interleaved_arrays(&vertices).draw_arrays(mode, ..)?;
        // An odd factor gives each object a distinct color.
        let id = ((object_index as u32 + 1).wrapping_mul(0x9E3779) | 0xFF << 24).to_le_bytes();
        vertices.iter_mut().for_each(|vertex| vertex.color = id.map(|x| f32::from(x) / 255.0));
        id_gl.interleaved_arrays(&vertices).draw_arrays(mode, ..)?;
    }

    let save = |name, bytes: &[u8], ty| save_buffer(directory.join(name), bytes, SIZE, SIZE, ty);
    let to_u16 = |distance: f32| (distance / FAR as f32 * 65535.0) as u16;
    let depths: Vec<u16> = id_gl.read_linear_depth()?.into_iter().map(to_u16).collect();
    save("color.png", &gl.straight_alpha_picture()?, Rgba8)?;
    save("depth.png", bytemuck::cast_slice(&depths), L16)?;
    Ok(save("object_id.png", &id_gl.picture()?, Rgba8)?)
}
