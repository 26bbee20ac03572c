//! Draws one ring in each of the 14 formats, to show the attributes that each has.
//!
//! `cargo run --release --example formats -- OUT.png`

use std::f32::consts::TAU;

use anyhow::Context as _;
use gl_runtime::vertex::*;
use gl_runtime::*;
use glam::{Quat, Vec2, Vec3};

const COLUMN_COUNT: u32 = 5;
/// The size of a format's panel, before the image is halved to smooth it.
const PANEL_SIZE: [u32; 2] = [400, 340];

/// A point of the ring, with each attribute in every form that a format has.
struct Point {
    t2f: [f32; 2],
    t4f: [f32; 4],
    c4ub: [u8; 4],
    c3f: [f32; 3],
    c4f: [f32; 4],
    n3f: [f32; 3],
    v2f: [f32; 2],
    v3f: [f32; 3],
    v4f: [f32; 4],
}

impl Point {
    /// `u` goes around the ring and `v` around its tube, from 0 to 1.
    fn new(u: f32, v: f32) -> Self {
        let (ring, tube) = (Vec2::from_angle(TAU * u), Vec2::from_angle(TAU * v));
        let tilt = Quat::from_rotation_x(-0.85);
        let normal = tilt * (tube.x * ring).extend(tube.y);
        let position = tilt * ring.extend(0.0) + 0.4 * normal;
        let color = 0.6 + 0.4 * Vec3::new(ring.x, ring.y, -ring.x);
        let color = color.extend(0.75 - 0.25 * ring.y);
        Self {
            t2f: [8.0 * u, 3.0 * v],
            t4f: [16.0 * u, 3.0 * v * (1.0 + u), 0.0, 1.0 + u],
            c4ub: (255.0 * color).round().as_u8vec4().into(),
            c3f: color.truncate().into(),
            c4f: color.into(),
            n3f: normal.into(),
            v2f: (ring * (0.8 + 0.3 * tube.x)).into(),
            v3f: position.into(),
            v4f: position.extend(1.15 - 0.2 * position.x).into(),
        }
    }
}

fn main() -> anyhow::Result<()> {
    let path = std::env::args_os().nth(1).context("usage: formats OUT.png")?;
    let [width, height] =
        [PANEL_SIZE[0] * COLUMN_COUNT, PANEL_SIZE[1] * 14_u32.div_ceil(COLUMN_COUNT)];
    let gl = &mut Context::new(width, height)?;
    initialize_state(gl)?;

    draw_panel(gl, |p| V2f { position: p.v2f })?;
    draw_panel(gl, |p| V3f { position: p.v3f })?;
    draw_panel(gl, |p| C4ubV2f { color: p.c4ub, position: p.v2f })?;
    draw_panel(gl, |p| C4ubV3f { color: p.c4ub, position: p.v3f })?;
    draw_panel(gl, |p| C3fV3f { color: p.c3f, position: p.v3f })?;
    draw_panel(gl, |p| N3fV3f { normal: p.n3f, position: p.v3f })?;
    draw_panel(gl, |p| C4fN3fV3f { color: p.c4f, normal: p.n3f, position: p.v3f })?;
    draw_panel(gl, |p| T2fV3f { tex_coord: p.t2f, position: p.v3f })?;
    draw_panel(gl, |p| T4fV4f { tex_coord: p.t4f, position: p.v4f })?;
    draw_panel(gl, |p| T2fC4ubV3f { tex_coord: p.t2f, color: p.c4ub, position: p.v3f })?;
    draw_panel(gl, |p| T2fC3fV3f { tex_coord: p.t2f, color: p.c3f, position: p.v3f })?;
    draw_panel(gl, |p| T2fN3fV3f { tex_coord: p.t2f, normal: p.n3f, position: p.v3f })?;
    draw_panel(gl, |p| T2fC4fN3fV3f {
        tex_coord: p.t2f,
        color: p.c4f,
        normal: p.n3f,
        position: p.v3f,
    })?;
    draw_panel(gl, |p| T4fC4fN3fV4f {
        tex_coord: p.t4f,
        color: p.c4f,
        normal: p.n3f,
        position: p.v4f,
    })?;

    let large = image::RgbaImage::from_raw(width, height, gl.picture()?).expect("it is whole");
    let output = image::imageops::thumbnail(&large, width / 2, height / 2);
    output.save(&path).with_context(|| format!("can't write {}", path.display()))
}

fn initialize_state(gl: &mut Context) -> Result<()> {
    gl.clear_color([0.07, 0.08, 0.12, 1.0]);
    gl.clear(Buffers::COLOR | Buffers::DEPTH);
    gl.color_mask([true, true, true, false]);
    gl.matrix_mode(MatrixMode::Projection);
    gl.ortho(-1.8, 1.8, -1.7, 1.36, -2.0, 2.0)?;
    gl.light(0, LightParameter::Position([-0.4, 0.6, 0.7, 0.0]))?;
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha)?;
    gl.line_width(3.0)?;
    use Capability::*;
    [Blend, ColorMaterial, CullFace, Light0, LineSmooth]
        .into_iter()
        .for_each(|capability| gl.enable(capability));

    let (target, checkerboard) = (TextureTarget::Texture2D, [255_u8, 110, 110, 255]);
    let image = Image::new(2, 2, PixelFormat::Luminance, &checkerboard);
    gl.tex_image(target, 0, InternalFormat::Luminance, 0, image)?;
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Nearest))?;
    gl.tex_parameter(target, TexParameter::MagFilter(MagFilter::Nearest))
}

/// The vertex's type is all that determines the ring's position, render state and label.
fn draw_panel<V: Interleaved>(gl: &mut Context, vertex: impl Fn(Point) -> V) -> Result<()> {
    let index = V::FORMAT as u32 - Format::V2F as u32;
    let (x, y) = (
        index % COLUMN_COUNT * PANEL_SIZE[0],
        gl.size()[1] - (index / COLUMN_COUNT + 1) * PANEL_SIZE[1],
    );
    gl.viewport(x as i32, y as i32, PANEL_SIZE[0], PANEL_SIZE[1]);
    gl.color([0.85, 0.87, 0.9]);
    draw_label(gl, V::FORMAT.name());

    let grid_points = (0..64 * 32).flat_map(|cell| {
        [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[u, v]| [cell / 32 + u, cell % 32 + v])
    });
    let ring: Vec<V> =
        grid_points.map(|[u, v]| vertex(Point::new(u as f32 / 64.0, v as f32 / 32.0))).collect();
    gl.push_attrib(AttribMask::ENABLE)?;
    gl.enable(Capability::DepthTest);
    for (role, capability) in
        [(Role::Normal, Capability::Lighting), (Role::TexCoord, Capability::Texture2D)]
    {
        if V::FORMAT.attribute(role).is_some() {
            gl.enable(capability);
        }
    }
    gl.interleaved_arrays(&ring).draw_arrays(Mode::Quads, ..)?;
    gl.pop_attrib()
}

fn draw_label(gl: &mut Context, name: &str) {
    for (column, letter) in name.chars().enumerate() {
        // A stroke through the keys of a numeric keypad.
        let keys: &[u8] = match letter {
            '2' => &[7, 9, 6, 4, 1, 3],
            '3' => &[7, 9, 6, 5, 6, 3, 1],
            '4' => &[7, 4, 6, 9, 3],
            'B' => &[4, 5, 9, 7, 1, 3, 6, 5],
            'C' => &[9, 7, 1, 3],
            'F' => &[9, 7, 4, 5, 4, 1],
            'N' => &[1, 7, 3, 9],
            'T' => &[7, 9, 8, 2],
            'U' => &[7, 1, 3, 9],
            'V' => &[7, 2, 9],
            _ => &[1, 3],
        };
        let left = 0.2 * (column as f32 - name.len() as f32 / 2.0);
        let mut stroke = gl.begin(Mode::LineStrip);
        for key in keys.iter().map(|key| key - 1) {
            stroke.vertex([left + 0.06 * f32::from(key % 3), 0.11 * f32::from(key / 3) - 1.55]);
        }
    }
}
