//! The state machine, through the Rust API and through the C library.

mod arrays;
mod attributes;
mod buffers;
#[cfg(target_os = "linux")]
mod c_arrays;
#[cfg(target_os = "linux")]
mod c_library;
mod creation;
mod evaluators;
mod lighting;
mod lists;
mod matrices;
mod render_mode;

use gl_runtime::*;

const SIZE: u32 = 16;
const TRANSPARENT: [u8; 4] = [0; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn create_context() -> Context {
    Context::with_options(SIZE, SIZE, &Options { threads: Some(1), ..Options::default() }).unwrap()
}

/// Counted from the lower left.
fn get_pixel(gl: &mut Context, x: u32, y: u32) -> [u8; 4] {
    let [width, height] = gl.size();
    gl.pixels().as_chunks().0[((height - 1 - y) * width + x) as usize]
}

fn draw_fullscreen_quad(gl: &mut Context) {
    gl.rect(-1.0, -1.0, 1.0, 1.0);
}

fn collect_floats(value: Value) -> Vec<f32> {
    value.floats().collect()
}

#[track_caller]
fn assert_close(actual: &[f32], expected: &[f32]) {
    let close = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4);
    assert!(close && actual.len() == expected.len(), "{actual:?} is not {expected:?}");
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, message: &str) {
    let error = result.unwrap_err();
    assert_eq!((error.kind(), &*error.to_string()), (kind, message));
}

/// Returns the feedback buffer that `draw` fills.
fn capture_feedback(gl: &mut Context, draw: impl FnOnce(&mut Context)) -> Vec<f32> {
    gl.feedback_buffer(1 << 24, FeedbackType::XyzwColorTexture).unwrap();
    gl.render_mode(RenderMode::Feedback).unwrap();
    draw(gl);
    match gl.render_mode(RenderMode::Render).unwrap() {
        Report::Feedback { values, overflowed: false } => values,
        other => panic!("{other:?}"),
    }
}

/// The position, color and texture coordinates of each point that `draw` draws.
fn capture_points(gl: &mut Context, draw: impl FnOnce(&mut Context)) -> Vec<[[f32; 4]; 3]> {
    let values = capture_feedback(gl, draw);
    values.chunks(13).map(|point| point[1..].as_chunks().0.try_into().unwrap()).collect()
}

fn list_queries() -> impl Iterator<Item = Query> {
    (0..0x9000).filter_map(Query::from_gl)
}

fn list_capabilities() -> impl Iterator<Item = Capability> {
    (0..0x9000).filter_map(Capability::from_gl)
}
