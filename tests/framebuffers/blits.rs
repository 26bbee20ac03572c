//! `blit_framebuffer`, and multisample resolves.

use gl_runtime::ErrorKind::*;
use gl_runtime::MagFilter::{Linear, Nearest};

use crate::helpers::*;

/// Blits from a framebuffer with these red values to a cleared one, and returns its red values.
fn blit_reds(
    reds: &[u8],
    [source_size, size]: [[u32; 2]; 2],
    blit: impl FnOnce(&mut Context),
) -> Vec<u8> {
    let mut gl = Context::new(size[0], size[1]).unwrap();
    create_framebuffer(&mut gl, source_size, 0, &[COLOR]);
    write_pixels(&mut gl, Image::new(source_size[0], source_size[1], PixelFormat::Red, reds));
    gl.bind_framebuffer(Draw, None).unwrap();
    blit(&mut gl);
    gl.bind_framebuffer(Both, None).unwrap();
    read_pixels(&mut gl, PixelFormat::Red, size)
}

fn blit_row(
    reds: &[u8],
    [x0, x1]: [i32; 2],
    [left, right]: [i32; 2],
    filter: MagFilter,
) -> Vec<u8> {
    blit_reds(reds, [[reds.len() as u32, 1], [4, 1]], |gl| {
        gl.blit_framebuffer([x0, 0, x1, 1], [left, 0, right, 1], Buffers::COLOR, filter).unwrap();
    })
}

#[test]
fn nearest_takes_the_pixel_under_each_center() {
    assert_eq!(blit_row(&[1, 2], [0, 2], [0, 4], Nearest), [1, 1, 2, 2]);
    assert_eq!(blit_row(&[1, 2, 3, 4, 5, 6], [0, 6], [1, 3], Nearest), [0, 2, 5, 0]);
    assert_eq!(blit_row(&[1, 2, 3], [3, 0], [0, 3], Nearest), [3, 2, 1, 0]);
    assert_eq!(blit_row(&[1, 2, 3], [3, 0], [4, 1], Nearest), [0, 1, 2, 3]);
}

#[test]
fn linear_interpolates_and_clamps_to_the_edge() {
    assert_eq!(blit_row(&[0, 200], [0, 2], [0, 4], Linear), [0, 50, 150, 200]);
    assert_eq!(blit_row(&[10, 20, 30, 50], [0, 4], [2, 0], Linear), [40, 15, 0, 0]);
    let mean = blit_reds(&[10, 20, 30, 60], [[2, 2], [1, 1]], |gl| {
        gl.blit_framebuffer([0, 0, 2, 2], [0, 0, 1, 1], Buffers::COLOR, Linear).unwrap();
    });
    assert_eq!(mean, [30]);
}

#[test]
fn clipping_keeps_the_scale() {
    assert_eq!(blit_row(&[1, 2], [-1, 3], [-1, 7], Nearest), [0, 1, 1, 2]);
    assert_eq!(blit_row(&[1, 2], [0, 0], [0, 4], Nearest), [0; 4]);
    assert_eq!(blit_row(&[1, 2], [i32::MIN, i32::MAX], [i32::MIN, i32::MAX], Linear), [1, 2, 0, 0]);
}

#[test]
fn only_the_scissor_affects_a_blit() {
    let reds = blit_reds(&[1, 2, 3, 4], [[2, 2]; 2], |gl| {
        gl.enable(Capability::ScissorTest);
        gl.scissor(1, 0, 1, 2);
        gl.color_mask([false; 4]);
        gl.new_list(1, ListMode::Compile).unwrap();
        gl.blit_framebuffer([0, 2, 2, 0], [0, 0, 2, 2], Buffers::COLOR, Nearest).unwrap();
        gl.end_list().unwrap();
        gl.call_list(1).unwrap();
    });
    assert_eq!(reds, [0, 4, 0, 2]);
}

/// Covers the left half of a 1x1 viewport: two of the four samples.
fn draw_left_half(gl: &mut Context) {
    gl.color([200_u8, 100, 0, 255]);
    gl.rect(-1.0, -1.0, 0.0, 1.0);
}

#[test]
fn a_resolve_averages_samples_and_a_multisample_copy_keeps_them() {
    let mut gl = Context::new(3, 1).unwrap();
    let copy = create_framebuffer(&mut gl, [3, 1], 4, &[COLOR]);
    create_framebuffer(&mut gl, [1, 1], 4, &[COLOR]);
    draw_left_half(&mut gl);
    let mut pixel = [CLEAR];
    assert_error(
        gl.read_pixels([0, 0], ImageMut::new(1, 1, PixelFormat::Rgba, &mut pixel)),
        InvalidOperation,
    );
    assert_error(gl.copy_pixels([0, 0], [1, 1], PixelBuffer::Color), InvalidOperation);
    gl.bind_framebuffer(Draw, copy).unwrap();
    assert_error(
        gl.blit_framebuffer([0, 0, 1, 1], [0, 0, 2, 1], Buffers::COLOR, Nearest),
        InvalidOperation,
    );
    for x in [0, 2] {
        gl.blit_framebuffer([0, 0, 1, 1], [x, 0, x + 1, 1], Buffers::COLOR, Nearest).unwrap();
    }
    // Drawing over the same two samples changes the mean, unless the copy merged them.
    gl.viewport(2, 0, 1, 1);
    draw_left_half(&mut gl);
    gl.bind_framebuffer(Read, copy).unwrap();
    gl.bind_framebuffer(Draw, None).unwrap();
    gl.blit_framebuffer([0, 0, 3, 1], [0, 0, 3, 1], Buffers::COLOR, Nearest).unwrap();
    assert_eq!(gl.pixels(), [[100, 50, 0, 128], CLEAR, [100, 50, 0, 128]].as_flattened());
}

#[test]
fn a_resolve_is_exact_where_multisampling_was_disabled() {
    let (mut gl, size) = (Context::new(1, 1).unwrap(), [150, 70]);
    let images = [COLOR, (Attachment::DepthStencil, InternalFormat::Depth32FStencil8)];
    gl.disable(Capability::Multisample);
    gl.enable(Capability::DepthTest);
    let [expected, actual] = [0, 4].map(|sample_count| {
        let resolved = create_framebuffer(&mut gl, size, 0, &images);
        create_framebuffer(&mut gl, size, sample_count, &images);
        gl.clear(Buffers::COLOR | Buffers::DEPTH);
        gl.color([7_u8, 1, 254]);
        gl.begin(Mode::Triangles)
            .vertex([-0.9, -0.8, 0.1])
            .vertex([0.7, -0.3, 0.9])
            .vertex([0.1, 0.9, -0.4]);
        gl.bind_framebuffer(Draw, resolved).unwrap();
        let area = [0, 0, 150, 70];
        gl.blit_framebuffer(area, area, Buffers::COLOR | Buffers::DEPTH, Nearest).unwrap();
        gl.bind_framebuffer(Read, resolved).unwrap();
        (read_colors(&mut gl, size), read_pixels::<f32>(&mut gl, PixelFormat::DepthComponent, size))
    });
    assert!(expected.0.contains(&[7, 1, 254, 255]));
    assert_eq!(actual, expected);
}

#[test]
fn depth_needs_the_same_format_and_no_filter() {
    let mut gl = Context::new(1, 1).unwrap();
    create_framebuffer(
        &mut gl,
        [1, 1],
        0,
        &[COLOR, (Attachment::Depth, InternalFormat::DepthComponent16)],
    );
    gl.bind_framebuffer(Draw, None).unwrap();
    let mut blit =
        |buffers, filter| gl.blit_framebuffer([0, 0, 1, 1], [0, 0, 1, 1], buffers, filter);
    assert_error(blit(Buffers::DEPTH, Nearest), InvalidOperation);
    assert_error(blit(Buffers::STENCIL, Linear), InvalidOperation);
    assert_error(blit(Buffers::ACCUMULATION, Nearest), InvalidValue);
    assert_eq!(blit(Buffers::STENCIL, Nearest), Ok(()), "a missing buffer is skipped");
}

#[test]
fn a_blit_converts_to_the_destination_format() {
    let mut gl = Context::new(1, 1).unwrap();
    clear_to(&mut gl, [10, 20, 30, 40]);
    let formats = [
        (InternalFormat::Rgb8, [10, 20, 30, 255]),
        (InternalFormat::Alpha8, [0, 0, 0, 40]),
        (InternalFormat::Luminance8Alpha8, [10, 0, 0, 40]),
    ];
    for (format, expected) in formats {
        let framebuffer = create_framebuffer(&mut gl, [1, 1], 0, &[(Attachment::Color0, format)]);
        gl.bind_framebuffer(Read, None).unwrap();
        gl.blit_framebuffer([0, 0, 1, 1], [0, 0, 1, 1], Buffers::COLOR, Nearest).unwrap();
        gl.bind_framebuffer(Read, framebuffer).unwrap();
        assert_eq!(read_colors(&mut gl, [1, 1]), [expected], "{format:?}");
    }
}
