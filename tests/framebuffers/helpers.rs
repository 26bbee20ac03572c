//! Small framebuffer objects, and ways to read them.

pub use gl_runtime::FramebufferTarget::{Both, Draw, Read};
pub use gl_runtime::*;

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const GREEN: [u8; 4] = [0, 255, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const CLEAR: [u8; 4] = [0; 4];

pub const COLOR: (Attachment, InternalFormat) = (Attachment::Color0, InternalFormat::Rgba8);

pub fn create_renderbuffer(
    gl: &mut Context,
    format: impl Into<RenderbufferFormat>,
    [width, height]: [u32; 2],
    sample_count: u32,
) -> RenderbufferName {
    let name = gl.gen_renderbuffer();
    gl.bind_renderbuffer(name).unwrap();
    gl.renderbuffer_storage_multisample(sample_count, format, width, height).unwrap();
    name
}

/// Binds a new framebuffer with a renderbuffer for each of `images`, and fits the viewport to it.
pub fn create_framebuffer(
    gl: &mut Context,
    size: [u32; 2],
    sample_count: u32,
    images: &[(Attachment, InternalFormat)],
) -> FramebufferName {
    let name = gl.gen_framebuffer();
    gl.bind_framebuffer(Both, name).unwrap();
    for &(attachment, format) in images {
        let renderbuffer = create_renderbuffer(gl, format, size, sample_count);
        gl.framebuffer_renderbuffer(Both, attachment, renderbuffer).unwrap();
    }
    gl.viewport(0, 0, size[0], size[1]);
    name
}

pub fn clear_to(gl: &mut Context, color: [u8; 4]) {
    gl.clear_color(color.into_color());
    gl.clear(Buffers::COLOR);
}

/// Covers the viewport, at this z in clip coordinates.
pub fn draw_quad(gl: &mut Context, color: [u8; 4], z: f32) {
    gl.color(color);
    gl.begin(Mode::Quads)
        .vertex([-1.0, -1.0, z])
        .vertex([1.0, -1.0, z])
        .vertex([1.0, 1.0, z])
        .vertex([-1.0, 1.0, z]);
}

/// Draws rows from the bottom up, at the framebuffer's origin.
pub fn write_pixels(gl: &mut Context, image: Image) {
    gl.window_pos([0.0, 0.0]);
    gl.draw_pixels(image).unwrap();
}

/// Returns rows from the bottom up.
pub fn read_pixels<T: PixelComponent>(
    gl: &mut Context,
    format: PixelFormat,
    [width, height]: [u32; 2],
) -> Vec<T> {
    let mut values = vec![T::zeroed(); (width * height) as usize];
    gl.read_pixels([0, 0], ImageMut::new(width, height, format, &mut values)).unwrap();
    values
}

pub fn read_colors(gl: &mut Context, size: [u32; 2]) -> Vec<[u8; 4]> {
    read_pixels(gl, PixelFormat::Rgba, size)
}

#[track_caller]
pub fn assert_error<T: std::fmt::Debug>(result: Result<T>, expected: ErrorKind) {
    assert_eq!(result.unwrap_err().kind(), expected);
}
