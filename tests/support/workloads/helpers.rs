//! Cameras, lights, meshes and textures that the workloads share.

use super::mesh::Vertex;
use super::prelude::*;

pub const X: [f32; 3] = [1.0, 0.0, 0.0];
pub const Y: [f32; 3] = [0.0, 1.0, 0.0];
pub const Z: [f32; 3] = [0.0, 0.0, 1.0];
pub const WHITE: [f32; 4] = [1.0; 4];
pub const HD: [u32; 2] = [1280, 720];
pub const FULL_HD: [u32; 2] = [1920, 1080];
/// The vertices of the unit square, counterclockwise.
pub const SQUARE: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

impl Gl {
    pub(super) fn get_extent(&self) -> [f32; 2] {
        self.size().map(|side| side as f32)
    }

    pub(super) fn clear_all(&mut self) {
        self.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
    }

    pub(super) fn set_projection(&mut self, projection: impl FnOnce(&mut Self)) {
        self.matrix_mode(PROJECTION);
        self.load_identity();
        projection(self);
        self.matrix_mode(MODELVIEW);
        self.load_identity();
    }

    pub(super) fn perspective(&mut self, near: f32, far: f32) {
        let [width, height] = self.get_extent();
        let (right, top) = (near * 0.5 * width / height, near * 0.5);
        self.set_projection(|gl| gl.frustum([-right, right, -top, top, near, far].map(f64::from)));
    }

    /// A perspective with the depth test and back faces culled.
    pub(super) fn set_up_3d_view(&mut self, near: f32, far: f32) {
        self.perspective(near, far);
        self.enable(&[DEPTH_TEST, CULL_FACE]);
    }

    pub(super) fn set_pixel_projection(&mut self) {
        let [width, height] = self.size().map(f64::from);
        self.set_projection(|gl| gl.ortho([0.0, width, 0.0, height, -1.0, 1.0]));
    }

    /// Looks down at the origin, from an angle that grows with `frame`.
    pub(super) fn set_orbit_view(&mut self, frame: u32, distance: f32) {
        self.load_translation([0.0, 0.0, -distance]);
        self.rotate(-50.0, X);
        self.rotate(5.0 * frame as f32, Y);
    }

    /// Places the camera `height` above the origin, looking down by `pitch` and turning with the frame.
    pub(super) fn set_first_person_view(&mut self, frame: u32, pitch: f32, height: f32) {
        self.load_identity();
        self.rotate(pitch, X);
        self.rotate(4.0 * frame as f32, Y);
        self.translate([0.0, -height, 0.0]);
    }

    /// Replaces the matrix with a translation.
    pub(super) fn load_translation(&mut self, position: [f32; 3]) {
        self.load_identity();
        self.translate(position);
    }

    /// Draws with the origin moved to `position`.
    pub(super) fn draw_translated(&mut self, position: [f32; 3], draw: impl FnOnce(&mut Self)) {
        self.push_matrix();
        self.translate(position);
        draw(self);
        self.pop_matrix();
    }

    /// Enables lighting and a directional light.
    pub(super) fn enable_directional_light(
        &mut self,
        index: u32,
        [x, y, z]: [f32; 3],
        [r, g, b]: [f32; 3],
    ) {
        self.light(index, POSITION, [x, y, z, 0.0]);
        self.light(index, DIFFUSE, [r, g, b, 1.0]);
        self.enable(&[LIGHTING, LIGHT0 + index]);
    }

    pub(super) fn set_specular(&mut self, shininess: f32) {
        self.material(SPECULAR, [0.6, 0.6, 0.6, 1.0]);
        self.material(SHININESS, [shininess; 4]);
    }

    /// Enables fog of the clear color, which is dense at `distance`.
    pub(super) fn enable_fog(&mut self, mode: u32, distance: f32) {
        let sky = [0.6, 0.7, 0.8, 1.0];
        self.clear_color(sky);
        self.fog(mode, sky, 2.0 / distance, distance);
        self.enable(&[FOG]);
    }

    pub(super) fn enable_blending(&mut self, source: u32, destination: u32) {
        self.blend_func(source, destination);
        self.enable(&[BLEND]);
    }

    pub(super) fn enable_alpha_blending(&mut self) {
        self.enable_blending(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
    }

    pub(super) fn enable_alpha_test(&mut self, below: f32) {
        self.alpha_func(GREATER, below);
        self.enable(&[ALPHA_TEST]);
    }

    /// Generates s and t, from planes along x and z where the mode has planes.
    pub(super) fn generate_coordinates(&mut self, mode: u32) {
        self.tex_gen(S, mode, [0.5, 0.0, 0.0, 0.0]);
        self.tex_gen(T, mode, [0.0, 0.0, 0.5, 0.0]);
        self.enable(&[TEXTURE_GEN_S, TEXTURE_GEN_T]);
    }

    /// Creates and binds a patterned texture, with mipmaps if the filter reads them, and enables
    /// texturing.
    pub(super) fn create_texture(&mut self, size: u32, format: u32, min: u32, mag: u32) -> u32 {
        let name = self.gen_texture();
        self.bind_texture(name);
        self.set_filters(min, mag);
        let mut image = Image::pattern([size; 2], name);
        self.tex_image(0, format, &image);
        if ![NEAREST, LINEAR].contains(&min) {
            for level in 1..=size.ilog2() {
                image = image.downsample();
                self.tex_image(level, format, &image);
            }
        }
        self.enable(&[TEXTURE_2D]);
        name
    }

    /// A rectangle that shows the whole texture, by begin and end.
    pub(super) fn draw_quad(&mut self, [left, bottom]: [f32; 2], [width, height]: [f32; 2]) {
        self.draw_primitive(QUADS, |writer| {
            for [u, v] in SQUARE {
                writer.tex_coord([u, v]);
                writer.vertex([left + u * width, bottom + v * height]);
            }
        });
    }

    /// Compiles 128 glyphs of 8x14 pixels into lists, and returns the first.
    pub(super) fn compile_font(&mut self) -> u32 {
        let first = self.gen_lists(128);
        for code in 0..128 {
            let mut random = Rng::with_seed(code.into());
            let rows: [u8; 14] = std::array::from_fn(|_| random.u8(..) & random.u8(..) & 0xFE);
            self.compile_list(first + code, |gl| gl.bitmap([8, 14], 8.0, &rows));
        }
        first
    }
}

/// A bright color that differs with the index.
pub fn pick_color(index: u32) -> [f32; 4] {
    let [r, g, b, _] = index.wrapping_mul(2_654_435_761).to_be_bytes();
    [r | 128, g | 128, b | 128, 255].map(|byte| f32::from(byte) / 255.0)
}

pub fn with_alpha([r, g, b, _]: [f32; 4], alpha: f32) -> [f32; 4] {
    [r, g, b, alpha]
}

/// The vertices of a square that faces along z.
pub fn create_sprite([x, y, z]: [f32; 3], size: f32, color: [f32; 4]) -> [VertexData; 4] {
    SQUARE.map(|[u, v]| VertexData {
        uv: [u, v],
        color,
        normal: Z,
        position: [x + (u - 0.5) * size, y + (v - 0.5) * size, z],
    })
}

/// Indexed triangles over a surface, whose two parameters run from 0 to 1.
pub fn create_grid<V: Vertex>(
    rows: u32,
    columns: u32,
    surface: impl Fn(f32, f32) -> VertexData,
) -> Mesh<V> {
    let vertices = (0..(rows + 1) * (columns + 1)).map(|index| {
        let (row, column) = (index / (columns + 1), index % (columns + 1));
        surface(row as f32 / rows as f32, column as f32 / columns as f32)
    });
    let cells = (0..rows * columns).map(|cell| {
        let a = cell + cell / columns;
        let b = a + columns + 1;
        [a, b, a + 1, a + 1, b, b + 1]
    });
    Mesh::new(TRIANGLES, vertices).with_indices(cells.collect::<Vec<_>>().into_flattened())
}

/// The point of a tube around the z axis, at `u` turns around the axis and `v` turns around the tube.
pub fn sample_torus(radius: f32, tube: f32, u: f32, v: f32) -> VertexData {
    let [(sin_u, cos_u), (sin_v, cos_v)] = [u, v].map(|turns| libm::sincosf(TAU * turns.fract()));
    let extent = radius + tube * cos_v;
    VertexData {
        uv: [4.0 * u, v],
        color: [0.6 + 0.4 * cos_u, 0.6 + 0.4 * sin_u, 0.6 + 0.4 * sin_v, 0.7],
        normal: [cos_u * cos_v, sin_u * cos_v, sin_v],
        position: [extent * cos_u, extent * sin_u, tube * sin_v],
    }
}

pub fn create_torus<V: Vertex>(rings: u32, sides: u32, tube: f32) -> Mesh<V> {
    create_grid(rings, sides, |u, v| sample_torus(1.0, tube, u, v))
}

pub fn create_sphere<V: Vertex>(slices: u32, stacks: u32) -> Mesh<V> {
    create_grid(slices, stacks, |u, v| sample_torus(0.0, 1.0, u, 0.75 + v / 2.0))
}

pub fn get_terrain_height(x: f32, z: f32) -> f32 {
    2.0 * sinf(x * 0.2) * cosf(z * 0.15)
}

/// A height field from `-extent` to `extent` in x and z.
pub fn create_terrain<V: Vertex>(cells: u32, extent: f32) -> Mesh<V> {
    create_grid(cells, cells, |row, column| {
        let [x, z] = [column, row].map(|along| extent * (2.0 * along - 1.0));
        let dx = 0.4 * cosf(x * 0.2) * cosf(z * 0.15);
        let dz = -0.3 * sinf(x * 0.2) * sinf(z * 0.15);
        let normal = [-dx, 1.0, -dz].map(|part| part / (dx * dx + dz * dz + 1.0).sqrt());
        VertexData {
            uv: [x / 8.0, z / 8.0],
            color: WHITE,
            normal,
            position: [x, get_terrain_height(x, z), z],
        }
    })
}
