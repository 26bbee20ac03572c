//! Creates small contexts, and checks their pixels.

use gl_layout::images::save_comparison;
pub use gl_runtime::*;
use std::thread;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];
pub const CLEAR: [u8; 4] = [0; 4];

/// A cleared context where eye x and y are in pixels, and eye z is the depth.
pub fn create_context(width: u32, height: u32) -> Context {
    create_context_with(width, height, &Options::default())
}

/// Like `create_context`, with `options`.
pub fn create_context_with(width: u32, height: u32, options: &Options) -> Context {
    let mut gl = Context::with_options(width, height, options).unwrap();
    gl.clear(Buffers::COLOR | Buffers::DEPTH | Buffers::STENCIL);
    gl.matrix_mode(MatrixMode::Projection);
    gl.ortho(0.0, width.into(), 0.0, height.into(), 0.0, -1.0).unwrap();
    gl.matrix_mode(MatrixMode::Modelview);
    gl
}

/// A context where each fragment adds 1 to its pixel's red.
pub fn create_overdraw_context(width: u32, height: u32) -> Context {
    let mut gl = create_context(width, height);
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::One, BlendFactor::One).unwrap();
    gl.color([1_u8, 0, 0, 0]);
    gl
}

/// Makes vertices clip coordinates.
pub fn reset_projection(mut gl: Context) -> Context {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    gl.matrix_mode(MatrixMode::Modelview);
    gl
}

pub trait ContextExt {
    /// Missing coordinates are z = 0 and w = 1.
    fn draw_primitive<const N: usize>(&mut self, mode: Mode, vertices: &[[f32; N]]);
    /// Covers the context at this depth.
    fn draw_fullscreen_quad(&mut self, depth: f32);
    /// Rows from the top down.
    fn get_colors(&mut self) -> Vec<[u8; 4]>;
    /// Rows from the top down.
    fn read_window<T: PixelComponent>(&mut self, format: PixelFormat) -> Vec<T>;
    /// Compares with rows from the top down, separated by spaces: `.` is clear, a digit is a count, and
    /// `r`, `g`, `b` and `w` are colors.
    fn assert_pixels(&mut self, rows: &str);
}

impl ContextExt for Context {
    fn draw_primitive<const N: usize>(&mut self, mode: Mode, vertices: &[[f32; N]]) {
        let mut primitive = self.begin(mode);
        for vertex in vertices {
            let mut position = [0.0, 0.0, 0.0, 1.0];
            position[..N].copy_from_slice(vertex);
            primitive.vertex(position);
        }
    }

    fn draw_fullscreen_quad(&mut self, z: f32) {
        let [x, y] = self.size().map(|side| side as f32);
        self.draw_primitive(Mode::Quads, &[[0.0, 0.0, z], [x, 0.0, z], [x, y, z], [0.0, y, z]]);
    }

    fn get_colors(&mut self) -> Vec<[u8; 4]> {
        self.pixels().as_chunks().0.to_vec()
    }

    fn read_window<T: PixelComponent>(&mut self, format: PixelFormat) -> Vec<T> {
        let [width, height] = self.size();
        let mut values = vec![T::zeroed(); (width * height) as usize];
        let image = ImageMut::new(width, height, format, &mut values);
        self.read_pixels([0, 0], image.top_down()).unwrap();
        values
    }

    #[track_caller]
    fn assert_pixels(&mut self, rows: &str) {
        let letter = |color: &[u8; 4]| match *color {
            CLEAR => ".".into(),
            RED => "r".into(),
            GREEN => "g".into(),
            BLUE => "b".into(),
            WHITE => "w".into(),
            [count @ 1..=9, 0, 0, 0] => count.to_string(),
            other => format!("{other:?}"),
        };
        let (width, colors) = (self.size()[0] as usize, self.get_colors());
        let drawn: Vec<String> =
            colors.chunks(width).map(|row| row.iter().map(letter).collect()).collect();
        let actual = drawn.join(" ");
        let parse_letter = |letter| match letter {
            b'r' => RED,
            b'g' => GREEN,
            b'b' => BLUE,
            b'w' => WHITE,
            b'1'..=b'9' => [letter - b'0', 0, 0, 0],
            _ => CLEAR,
        };
        let save_images = || {
            let expected: Vec<_> = rows.replace(' ', "").bytes().map(parse_letter).collect();
            save_comparison(thread::current().name().unwrap(), width as u32, &expected, &colors)
        };
        assert_eq!(actual, rows, "{}", save_images());
    }
}

/// Checks that each byte is one of the two beside its exact value, which runs from 0 to 1.
#[track_caller]
pub fn assert_rounds(actual: &[u8], exact: &[f32]) {
    assert_within(1.0, actual, exact);
}

#[track_caller]
pub fn assert_within(tolerance: f32, actual: &[u8], exact: &[f32]) {
    let exact: Vec<_> = exact.iter().map(|value| 255.0 * value.clamp(0.0, 1.0)).collect();
    let is_near = |(&byte, exact): (&u8, &f32)| (f32::from(byte) - exact).abs() < tolerance;
    let all_near = actual.len() == exact.len() && actual.iter().zip(&exact).all(is_near);
    assert!(all_near, "got {actual:?}, expected {exact:?}");
}

pub fn normalize_color(color: [u8; 4]) -> [f32; 4] {
    color.map(|byte| f32::from(byte) / 255.0)
}

pub fn get_red_channel(gl: &mut Context) -> Vec<u8> {
    gl.get_colors().iter().map(|color| color[0]).collect()
}
