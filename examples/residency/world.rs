//! An archipelago in square tiles, each with a texture of its own. A tile is one unit wide.

use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::vertex::T2fV3f;
use gl_runtime::*;

pub const TILES_PER_SIDE: u32 = 32;
const TEXELS_PER_TILE_SIDE: u32 = 64;
const QUADS_PER_TILE_SIDE: u32 = 8;

/// The color of the terrain at each elevation, where 0 is sea level.
const PALETTE: [(f32, [f32; 3]); 8] = [
    (-1.0, [18.0, 56.0, 112.0]),
    (-0.12, [34.0, 104.0, 164.0]),
    (0.0, [96.0, 190.0, 200.0]),
    (0.01, [222.0, 206.0, 150.0]),
    (0.07, [104.0, 160.0, 72.0]),
    (0.3, [48.0, 108.0, 56.0]),
    (0.5, [134.0, 118.0, 100.0]),
    (0.7, [250.0, 250.0, 255.0]),
];

pub struct Tile {
    pub texture: u32,
    pub origin: [f32; 2],
    vertices: Vec<T2fV3f>,
}

impl Tile {
    /// Creates every tile, row by row from the south.
    pub fn create_all(gl: &mut Context) -> Result<Vec<Self>> {
        iter_grid(TILES_PER_SIDE).map(|origin| Self::new(gl, origin)).collect()
    }

    fn new(gl: &mut Context, [x, y]: [f32; 2]) -> Result<Self> {
        let step = 1.0 / (TEXELS_PER_TILE_SIDE - 1) as f32;
        let texels: Vec<_> = iter_grid(TEXELS_PER_TILE_SIDE)
            .map(|[s, t]| compute_color(x + s * step, y + t * step))
            .collect();
        let texture = gl.gen_texture();
        gl.bind_texture(Texture2D, texture)?;
        let image =
            Image::new(TEXELS_PER_TILE_SIDE, TEXELS_PER_TILE_SIDE, PixelFormat::Rgb, &texels);
        gl.tex_image(Texture2D, 0, InternalFormat::Rgb, 0, image)?;
        gl.generate_mipmap(Texture2D)?;
        gl.tex_parameter(Texture2D, TexParameter::WrapS(Wrap::ClampToEdge))?;
        gl.tex_parameter(Texture2D, TexParameter::WrapT(Wrap::ClampToEdge))?;

        let vertex = |grid_point: [f32; 2]| {
            let tex_coord @ [s, t] = grid_point.map(|steps| steps / QUADS_PER_TILE_SIDE as f32);
            T2fV3f { tex_coord, position: [x + s, y + t, compute_elevation(x + s, y + t).max(0.0)] }
        };
        let quad = |[s, t]: [f32; 2]| [[s, t], [s + 1.0, t], [s + 1.0, t + 1.0], [s, t + 1.0]];
        Ok(Self {
            texture,
            origin: [x, y],
            vertices: iter_grid(QUADS_PER_TILE_SIDE).flat_map(quad).map(vertex).collect(),
        })
    }

    pub fn is_within(&self, distance: f32, [x, y]: [f32; 2]) -> bool {
        libm::hypotf(self.origin[0] + 0.5 - x, self.origin[1] + 0.5 - y) < distance
    }

    pub fn draw(&self, gl: &mut Context) -> Result<()> {
        gl.bind_texture(Texture2D, self.texture)?;
        gl.interleaved_arrays(&self.vertices).draw_arrays(Mode::Quads, ..)
    }
}

fn iter_grid(side: u32) -> impl Iterator<Item = [f32; 2]> {
    (0..side * side).map(move |index| [(index % side) as f32, (index / side) as f32])
}

fn compute_color(x: f32, y: f32) -> [u8; 3] {
    let height = compute_elevation(x, y);
    let above = PALETTE.partition_point(|stop| stop.0 < height).clamp(1, PALETTE.len() - 1);
    let ((low, from), (high, to)) = (PALETTE[above - 1], PALETTE[above]);
    let weight = ((height - low) / (high - low)).clamp(0.0, 1.0);
    let light = if height > 0.0 {
        1.0 + 25.0 * (height - compute_elevation(x - 0.02, y + 0.02))
    } else {
        1.0
    };
    [0, 1, 2].map(|channel| (lerp(from[channel], to[channel], weight) * light) as u8)
}

fn compute_elevation(x: f32, y: f32) -> f32 {
    let octave = |scale: f32| sample_noise(x * scale / 4.0, y * scale / 4.0) / scale;
    0.06 + [1.0, 2.1, 4.3, 9.0, 19.0, 41.0].map(octave).iter().sum::<f32>() * 1.2
}

/// Value noise between -0.5 and 0.5.
fn sample_noise(x: f32, y: f32) -> f32 {
    let sample = |right: u64, up: u64| {
        let row = fastrand::Rng::with_seed(y as u64 + up + 5).u64(..);
        fastrand::Rng::with_seed(row.wrapping_mul(x as u64 + right + 1)).f32() - 0.5
    };
    let [s, t] = [x, y].map(|v| v - v as u32 as f32).map(|v| v * v * (3.0 - 2.0 * v));
    lerp(lerp(sample(0, 0), sample(1, 0), s), lerp(sample(0, 1), sample(1, 1), s), t)
}

fn lerp(from: f32, to: f32, weight: f32) -> f32 {
    from + (to - from) * weight
}
