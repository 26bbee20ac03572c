//! The built-in scene: a glossy knot and six spheres on a reflective floor.

use std::f32::consts::{PI, TAU};

use gl_runtime::*;
use glam::{Vec2, Vec3, vec2, vec3};

const TARGET: TextureTarget = TextureTarget::Texture2D;
const BACKGROUND_COLOR: [f32; 4] = [0.035, 0.045, 0.075, 1.0];
/// The floor extends this far from the origin in x and z.
const FLOOR_EXTENT: f32 = 11.0;
/// The direction to the main light.
const LIGHT_DIRECTION: Vec3 = vec3(-0.35, 1.0, 0.25);

/// The camera's azimuth and elevation, in degrees.
#[derive(Clone, Copy)]
pub struct Orbit {
    pub turn: f32,
    pub tilt: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { turn: 30.0, tilt: 20.0 }
    }
}

/// The derive checks that this is `C4F_N3F_V3F`.
#[derive(Clone, Copy, Interleaved)]
#[repr(C)]
struct Vertex {
    color: [f32; 4],
    normal: [f32; 3],
    position: [f32; 3],
}

/// Quads. A vertex's alpha is its reflectivity.
#[derive(Default)]
struct Mesh {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Mesh {
    /// Adds a surface whose two parameters run from 0 to 1.
    fn add_surface(&mut self, [rows, columns]: [u32; 2], surface: impl Fn(f32, f32) -> Vertex) {
        let first = self.vertices.len() as u32;
        for (row, column) in
            (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column)))
        {
            self.vertices.push(surface(row as f32 / rows as f32, column as f32 / columns as f32));
            if row < rows && column < columns {
                let index = first + row * (columns + 1) + column;
                self.indices.extend([index, index + 1, index + columns + 2, index + columns + 1]);
            }
        }
    }

    /// `segment_count` is the number of segments around a sphere.
    fn create_objects(segment_count: u32) -> Self {
        let mut mesh = Self::default();
        mesh.add_surface([10 * segment_count, segment_count], evaluate_knot);
        for (center, radius, color) in [
            (vec2(-3.3, 2.1), 0.85, [0.1, 0.1, 0.12, 1.0]),
            (vec2(3.5, -1.3), 1.0, [0.85, 0.55, 0.1, 0.7]),
            (vec2(2.9, 1.3), 0.48, [0.85, 0.1, 0.12, 0.5]),
            (vec2(-1.2, 3.1), 0.36, [0.92, 0.9, 0.85, 0.3]),
            (vec2(-4.2, -0.6), 0.6, [0.05, 0.45, 0.85, 0.5]),
            (vec2(2.0, -4.4), 0.55, [0.1, 0.65, 0.45, 0.5]),
        ] {
            mesh.add_surface([segment_count, segment_count], |u, v| {
                let (around, up) = (Vec2::from_angle(TAU * u), Vec2::from_angle(PI * (v - 0.5)));
                let normal = vec3(around.x * up.x, up.y, around.y * up.x);
                let position = vec3(center.x, radius, center.y) + radius * normal;
                Vertex { color, normal: normal.into(), position: position.into() }
            });
        }
        mesh
    }

    fn draw(&self, gl: &mut Context) -> Result<()> {
        gl.interleaved_arrays(&self.vertices).draw_elements(Mode::Quads, &self.indices)
    }
}

/// A tube that winds twice around an upright ring, and five times through it.
fn evaluate_knot(along: f32, around: f32) -> Vertex {
    let evaluate_curve = |along: f32| {
        let (ring, coil) =
            (Vec2::from_angle(2.0 * TAU * along), Vec2::from_angle(5.0 * TAU * along));
        let outward = vec3(ring.y, ring.x, 0.0);
        let from_ring = coil.x * outward + coil.y * Vec3::Z;
        (1.25 * outward + 0.5 * from_ring, from_ring)
    };
    let (center, from_ring) = evaluate_curve(along);
    let forward = (evaluate_curve(along + 0.001).0 - evaluate_curve(along - 0.001).0).normalize();
    let cross_section = Vec2::from_angle(TAU * around);
    let normal = cross_section.x * from_ring + cross_section.y * forward.cross(from_ring);
    let [r, g, b] =
        [0.0, 0.3, 0.6].map(|phase| 0.52 + 0.46 * Vec2::from_angle(TAU * (along + phase)).x);
    let model_matrix =
        glam::Affine3A::from_rotation_translation(glam::Quat::from_rotation_y(0.2), 1.75 * Vec3::Y);
    Vertex {
        color: [r, g, b, 0.55],
        normal: model_matrix.transform_vector3(normal).into(),
        position: model_matrix.transform_point3(center + 0.29 * normal).into(),
    }
}

/// The scene, with its textures in one context.
pub struct Showcase {
    objects: Mesh,
    floor: u32,
    environment_map: u32,
    /// Without the floor, the background is transparent.
    pub has_floor: bool,
}

impl Showcase {
    pub fn new(gl: &mut Context) -> Result<Self> {
        let mut floor = render_floor_texture()?;
        let [width, height] = floor.size();
        let floor =
            upload_texture(gl, Image::new(width, height, PixelFormat::Rgba, floor.pixels()))?;
        let environment_map =
            upload_texture(gl, Image::new(256, 256, PixelFormat::Rgb, &generate_sphere_map(256)))?;
        Ok(Self { objects: Mesh::create_objects(48), floor, environment_map, has_floor: true })
    }

    pub fn draw(&self, gl: &mut Context, orbit: Orbit, zoom: f32) -> Result<()> {
        let [width, height] = gl.size().map(f64::from);
        gl.clear_color(if self.has_floor { BACKGROUND_COLOR } else { [0.0; 4] });
        gl.clear(Buffers::COLOR | Buffers::DEPTH);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        gl.perspective(27.0 / f64::from(zoom), width / height, 1.0, 40.0)?;
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();
        gl.translate(0.0, 0.0, -12.0);
        gl.rotate(orbit.tilt, 1.0, 0.0, 0.0);
        gl.rotate(-orbit.turn, 0.0, 1.0, 0.0);
        gl.translate(0.0, -1.1, 0.0);
        for capability in [Capability::DepthTest, Capability::CullFace, Capability::ColorMaterial] {
            gl.enable(capability);
        }
        gl.depth_func(Compare::LessEqual);

        if self.has_floor {
            // The reflection is the scene upside down, which is blended with the floor.
            gl.scale(1.0, -1.0, 1.0);
            gl.cull_face(Face::Front);
            self.draw_objects(gl)?;
            gl.scale(1.0, -1.0, 1.0);
            gl.cull_face(Face::Back);
            self.draw_floor(gl)?;
        }
        self.draw_objects(gl)
    }

    fn draw_floor(&self, gl: &mut Context) -> Result<()> {
        gl.bind_texture(TARGET, self.floor)?;
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha)?;
        with_capabilities(gl, &[Capability::Texture2D, Capability::Blend], |gl| {
            let mut quad = gl.begin(Mode::Quads);
            quad.color([1.0, 1.0, 1.0, 0.78]);
            for [x, z] in [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0_f32]] {
                quad.tex_coord([0.5 + x / 2.0, 0.5 + z / 2.0]).vertex([
                    x * FLOOR_EXTENT,
                    0.0,
                    z * FLOOR_EXTENT,
                ]);
            }
            Ok(())
        })
    }

    /// Draws the diffuse lighting, and then adds the reflected environment.
    fn draw_objects(&self, gl: &mut Context) -> Result<()> {
        gl.light(
            0,
            LightParameter::Position((LIGHT_DIRECTION + 0.6 * Vec3::Z).extend(0.0).into()),
        )?;
        gl.light(0, LightParameter::Diffuse([0.85, 0.82, 0.76, 1.0]))?;
        gl.light(1, LightParameter::Position([1.0, 0.1, 0.2, 0.0]))?;
        gl.light(1, LightParameter::Diffuse([0.2, 0.25, 0.36, 1.0]))?;
        let lights = [Capability::Lighting, Capability::Light0, Capability::Light1];
        with_capabilities(gl, &lights, |gl| self.objects.draw(gl))?;

        gl.bind_texture(TARGET, self.environment_map)?;
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::One)?;
        gl.tex_env_mode(TexEnvMode::Replace);
        for coordinate in [Coord::S, Coord::T] {
            gl.tex_gen(coordinate, TexGenParameter::Mode(TexGenMode::SphereMap))?;
        }
        use Capability::{Blend, Texture2D, TextureGenS, TextureGenT};
        with_capabilities(gl, &[Blend, Texture2D, TextureGenS, TextureGenT], |gl| {
            self.objects.draw(gl)
        })?;
        gl.tex_env_mode(TexEnvMode::Modulate);
        Ok(())
    }
}

fn with_capabilities(
    gl: &mut Context,
    capabilities: &[Capability],
    draw: impl FnOnce(&mut Context) -> Result<()>,
) -> Result<()> {
    capabilities.iter().for_each(|&capability| gl.enable(capability));
    let result = draw(gl);
    capabilities.iter().for_each(|&capability| gl.disable(capability));
    result
}

/// Creates a texture with mipmaps, and returns its name.
pub fn upload_texture(gl: &mut Context, image: Image) -> Result<u32> {
    let name = gl.gen_texture();
    let internal = match image.layout.format {
        PixelFormat::Rgb => InternalFormat::Rgb,
        _ => InternalFormat::Rgba,
    };
    gl.bind_texture(TARGET, name)?;
    gl.tex_image(TARGET, 0, internal, 0, image)?;
    gl.generate_mipmap(TARGET)?;
    gl.tex_parameter(TARGET, TexParameter::MinFilter(MinFilter::LinearMipmapLinear))?;
    Ok(name)
}

/// The floor from above: tiles under a spotlight, with soft shadows from 56 jittered lights.
fn render_floor_texture() -> Result<Context> {
    let mut gl = Context::new(2048, 2048)?;
    gl.scale(1.0 / FLOOR_EXTENT, -1.0 / FLOOR_EXTENT, 0.0);
    gl.rotate(-90.0, 1.0, 0.0, 0.0);
    gl.clear_color(BACKGROUND_COLOR);
    gl.clear(Buffers::COLOR);

    let mut tiles = Mesh::default();
    for (x, z) in (-11..11).flat_map(|x| (-11..11).map(move |z| (x, z))) {
        let tile = if (x + z) % 2 == 0 { vec3(0.8, 0.79, 0.78) } else { vec3(0.42, 0.47, 0.57) };
        tiles.add_surface([3, 3], |u, v| {
            let position = vec3(x as f32 + u, 0.0, z as f32 + v);
            let light =
                (1.0 - position.length_squared() / (FLOOR_EXTENT * FLOOR_EXTENT)).max(0.0).powi(5);
            let color = Vec3::from_slice(&BACKGROUND_COLOR).lerp(tile, light).extend(1.0);
            Vertex { color: color.into(), normal: [0.0; 3], position: position.into() }
        });
    }
    tiles.draw(&mut gl)?;

    // The stencil lets each light darken a pixel once.
    let mut casters = Mesh::create_objects(16);
    casters.vertices.iter_mut().for_each(|vertex| vertex.color = [0.02, 0.02, 0.06, 0.03]);
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha)?;
    gl.color_mask([true, true, true, false]);
    gl.enable(Capability::StencilTest);
    gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Replace);
    for light_number in 1..=56_u8 {
        let jitter =
            Vec2::from_angle(2.4 * f32::from(light_number)) * f32::from(light_number) / 80.0;
        let shadow_matrix = [
            Vec3::X,
            vec3(jitter.x - LIGHT_DIRECTION.x, 0.0, jitter.y - LIGHT_DIRECTION.z),
            Vec3::Z,
        ];
        let shadow_matrix = glam::Mat3::from_cols_array_2d(&shadow_matrix.map(Into::into));
        gl.stencil_func(Compare::NotEqual, light_number, 0xFF);
        gl.push_matrix()?;
        gl.mult_matrix(glam::Mat4::from_mat3(shadow_matrix).to_cols_array());
        casters.draw(&mut gl)?;
        gl.pop_matrix()?;
    }
    Ok(gl)
}

/// A sphere map of a dark environment with three area lights.
fn generate_sphere_map(side: u32) -> Vec<[f32; 3]> {
    let lights = [
        (vec3(-0.6, 0.65, 0.45), 0.93, vec3(1.5, 1.45, 1.3)),
        (vec3(0.85, 0.35, -0.1), 0.95, vec3(0.7, 0.9, 1.3)),
        (vec3(0.1, 0.7, -0.7), 0.9, vec3(0.7, 0.65, 0.6)),
    ];
    let texel = |index: u32| {
        let position =
            (vec2((index % side) as f32, (index / side) as f32) + 0.5) * 2.0 / side as f32 - 1.0;
        let normal = position.extend((1.0 - position.length_squared()).max(0.0).sqrt());
        let ray = Vec3::NEG_Z.reflect(normal).normalize();
        let floor = (-8.0 * ray.y).clamp(0.0, 1.0) * (1.0 + 0.7 * ray.y) * vec3(0.3, 0.32, 0.37);
        let rim = (1.0 - normal.z).powi(3) * vec3(0.3, 0.4, 0.6);
        let radiances = lights.map(|(direction, cutoff, color): (Vec3, f32, Vec3)| {
            let cosine = ray.dot(direction.normalize());
            color * (((cosine - cutoff) * 50.0).clamp(0.0, 0.8) + 0.2 * cosine.max(0.0).powi(6))
        });
        (floor + rim + radiances.into_iter().sum::<Vec3>()).into()
    };
    (0..side * side).map(texel).collect()
}
