//! Lights, frames and draws a model.

use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::vertex::C4ubV2f;
use gl_runtime::*;
use glam::{Mat3, Vec2, Vec3};

use crate::model::{AlphaMode, Model, Submesh};
use crate::showcase::{Orbit, upload_texture};

/// The tangent of half the camera's vertical field of view.
const TAN_HALF_FOV: f32 = 0.25;
/// The share of the image's width or height that the model may cover.
const MAX_COVERAGE: f32 = 0.88;
/// Each light's direction in eye coordinates, and its color.
const LIGHTS: [(Capability, [f32; 4], [f32; 4]); 3] = [
    (Capability::Light0, [-0.5, 0.7, 0.8, 0.0], [0.8, 0.77, 0.72, 1.0]),
    (Capability::Light1, [0.9, -0.1, 0.5, 0.0], [0.24, 0.27, 0.33, 1.0]),
    (Capability::Light2, [0.3, 0.8, -0.8, 0.0], [0.35, 0.35, 0.35, 1.0]),
];

/// Leaves colors that are premultiplied by alpha in the color buffer.
pub fn draw_model(
    gl: &mut Context,
    model: &Model,
    orbit: Orbit,
    z_up: bool,
    is_transparent: bool,
) -> Result<()> {
    let textures = model.textures.iter().map(|texture| {
        upload_texture(
            gl,
            Image::new(texture.width(), texture.height(), PixelFormat::Rgba, texture),
        )
    });
    let textures = textures.collect::<Result<Vec<_>>>()?;
    gl.clear(Buffers::COLOR | Buffers::DEPTH);
    if !is_transparent {
        draw_background(gl)?;
    }
    set_lights(gl)?;
    set_camera(gl, model, orbit, z_up)?;
    gl.enable(Capability::DepthTest);
    gl.point_size(2.0)?;
    gl.line_width(1.5)?;

    let (mut blended, opaque): (Vec<_>, _) =
        model.submeshes.iter().partition(|submesh| submesh.material.alpha_mode == AlphaMode::Blend);
    opaque.into_iter().try_for_each(|submesh| draw_submesh(gl, submesh, &textures))?;
    if is_transparent {
        set_covered_alpha_to_one(gl)?;
    }

    use BlendFactor::{One, OneMinusSrcAlpha, SrcAlpha};
    gl.enable(Capability::Blend);
    gl.blend_func_separate(SrcAlpha, OneMinusSrcAlpha, One, OneMinusSrcAlpha)?;
    gl.depth_mask(false);
    let rotation = get_view_rotation(orbit, z_up);
    // Back to front. Positions are within the unit cube, so the key has five digits of precision.
    blended.sort_by_cached_key(|submesh| {
        let sum: Vec3 = submesh.vertices.iter().map(|vertex| Vec3::from(vertex.position)).sum();
        ((rotation * sum).z / submesh.vertices.len() as f32 * 1e5) as i32
    });
    blended.into_iter().try_for_each(|submesh| draw_submesh(gl, submesh, &textures))
}

/// Makes every sample that has a depth opaque, whatever alpha its material and texture had.
pub fn set_covered_alpha_to_one(gl: &mut Context) -> Result<()> {
    use Capability::{AlphaTest, Lighting, Texture2D};
    gl.push_attrib(AttribMask::ALL)?;
    [AlphaTest, Lighting, Texture2D].into_iter().for_each(|capability| gl.disable(capability));
    gl.color_mask([false, false, false, true]);
    gl.color([1.0_f32; 4]);
    gl.depth_range(1.0, 1.0);
    gl.depth_func(Compare::Greater);
    gl.depth_mask(false);
    let matrix_modes = [MatrixMode::Projection, MatrixMode::Modelview];
    for mode in matrix_modes {
        gl.matrix_mode(mode);
        gl.push_matrix()?;
        gl.load_identity();
    }
    gl.rect(-1.0, -1.0, 1.0, 1.0);
    for mode in matrix_modes {
        gl.matrix_mode(mode);
        gl.pop_matrix()?;
    }
    gl.pop_attrib()
}

fn draw_background(gl: &mut Context) -> Result<()> {
    let (bottom, top) = ([46, 52, 66, 255], [112, 124, 146, 255]);
    let vertices =
        [(bottom, [-1.0, -1.0]), (bottom, [1.0, -1.0]), (top, [1.0, 1.0]), (top, [-1.0, 1.0])];
    let vertices = vertices.map(|(color, position)| C4ubV2f { color, position });
    gl.interleaved_arrays(&vertices).draw_arrays(Mode::Quads, ..)
}

fn set_lights(gl: &mut Context) -> Result<()> {
    for (index, (light, direction, color)) in LIGHTS.into_iter().enumerate() {
        gl.enable(light);
        gl.light(index, LightParameter::Position(direction))?;
        gl.light(index, LightParameter::Diffuse(color))?;
        gl.light(index, LightParameter::Specular(color))?;
    }
    gl.light_model(LightModel::Ambient([0.25, 0.25, 0.25, 1.0]));
    gl.light_model(LightModel::TwoSide(true));
    gl.enable(Capability::ColorMaterial);
    Ok(())
}

fn get_view_rotation(orbit: Orbit, z_up: bool) -> Mat3 {
    Mat3::from_rotation_x(orbit.tilt.to_radians())
        * Mat3::from_rotation_y(-orbit.turn.to_radians())
        * Mat3::from_rotation_x(if z_up { -std::f32::consts::FRAC_PI_2 } else { 0.0 })
}

/// Moves the camera as close as possible with the whole model centered in the image.
fn set_camera(gl: &mut Context, model: &Model, orbit: Orbit, z_up: bool) -> Result<()> {
    let rotation = get_view_rotation(orbit, z_up);
    let [width, height] = gl.size().map(|side| side as f32);
    let tan_half_fov = TAN_HALF_FOV * Vec2::new(width / height, 1.0);
    let slope = MAX_COVERAGE * tan_half_fov;

    // Moves each of the four side planes of the frustum inward until it touches the model.
    let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
    let (mut min_z, mut max_z) = (f32::MAX, f32::MIN);
    for vertex in model.submeshes.iter().flat_map(|submesh| &submesh.vertices) {
        let position = rotation * Vec3::from(vertex.position);
        min = min.min(position.truncate() - slope * position.z);
        max = max.max(position.truncate() + slope * position.z);
        (min_z, max_z) = (min_z.min(position.z), max_z.max(position.z));
    }
    let distance = ((max - min) / (2.0 * slope)).max_element().max(max_z + 0.1);
    let eye: Vec3 = min.midpoint(max).extend(distance);

    let (near, far) = (f64::from(distance - max_z) / 2.0, f64::from(distance - min_z) * 2.0);
    let [right, top] = (near * tan_half_fov.as_dvec2()).into();
    gl.matrix_mode(MatrixMode::Projection);
    gl.frustum(-right, right, -top, top, near, far)?;
    gl.matrix_mode(MatrixMode::Modelview);
    gl.translate(-eye.x, -eye.y, -eye.z);
    gl.mult_matrix(glam::Mat4::from_mat3(rotation).to_cols_array());
    Ok(())
}

fn draw_submesh(gl: &mut Context, submesh: &Submesh, textures: &[u32]) -> Result<()> {
    let material = submesh.material;
    for parameter in [
        MaterialParameter::Specular(material.specular.extend(1.0).into()),
        MaterialParameter::Emission(material.emission.extend(1.0).into()),
        MaterialParameter::Shininess(material.shininess),
    ] {
        gl.material(Face::FrontAndBack, parameter)?;
    }
    if let AlphaMode::Mask(cutoff) = material.alpha_mode {
        gl.alpha_func(Compare::GreaterEqual, cutoff);
    }
    if let Some(index) = material.texture_index {
        gl.bind_texture(Texture2D, textures[index])?;
        gl.tex_parameter(Texture2D, TexParameter::WrapS(material.wrap[0]))?;
        gl.tex_parameter(Texture2D, TexParameter::WrapT(material.wrap[1]))?;
    }
    for (capability, is_enabled) in [
        (Capability::Lighting, material.is_lit && submesh.mode == Mode::Triangles),
        (Capability::AlphaTest, matches!(material.alpha_mode, AlphaMode::Mask(_))),
        (Capability::Texture2D, material.texture_index.is_some()),
    ] {
        if is_enabled { gl.enable(capability) } else { gl.disable(capability) }
    }
    gl.interleaved_arrays(&submesh.vertices).draw_arrays(submesh.mode, ..)
}
