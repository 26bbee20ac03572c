//! The images that a context returns: multisampled, with straight alpha, as linear depth, or in the
//! caller's memory.

use gl_runtime::BlendFactor::{One, OneMinusSrcAlpha, SrcAlpha};

use crate::helpers::*;

fn create_multisample_context(width: u32) -> Context {
    Context::with_options(width, 1, &Options { sample_count: 4, ..Options::default() }).unwrap()
}

#[test]
fn an_antialiased_edge_keeps_its_color_under_straight_alpha() {
    let mut gl = create_multisample_context(2);
    assert_eq!(gl.get(Query::SAMPLES).integer(), 4);
    gl.color([255_u8, 102, 0]);
    gl.rect(-1.0, -1.0, -0.5, 1.0);
    assert_eq!(gl.picture().unwrap(), [[128, 51, 0, 128], CLEAR].as_flattened());
    assert_eq!(gl.straight_alpha_picture().unwrap(), [[255, 102, 0, 128], CLEAR].as_flattened());
    assert_error(
        Context::with_options(1, 1, &Options { sample_count: 5, ..Options::default() }),
        ErrorKind::InvalidValue,
    );
}

#[test]
fn half_transparent_white_stays_opaque_over_black_and_white_over_nothing() {
    let mut gl = create_multisample_context(2);
    gl.color([0_u8, 0, 0]);
    gl.rect(-1.0, -1.0, 0.0, 1.0);
    gl.enable(Capability::Blend);
    gl.blend_func_separate(SrcAlpha, OneMinusSrcAlpha, One, OneMinusSrcAlpha).unwrap();
    draw_quad(&mut gl, [255, 255, 255, 128], 0.0);
    let expected = [[128, 128, 128, 255], [255, 255, 255, 128]];
    assert_eq!(gl.straight_alpha_picture().unwrap(), expected.as_flattened());
}

#[test]
fn linear_depth_and_unproject_invert_the_projection() {
    for (origin, depth_mode) in [
        (ClipOrigin::LowerLeft, ClipDepthMode::NegativeOneToOne),
        (ClipOrigin::UpperLeft, ClipDepthMode::ZeroToOne),
    ] {
        let mut gl = Context::new(1, 2).unwrap();
        gl.clip_control(origin, depth_mode);
        gl.matrix_mode(MatrixMode::Projection);
        gl.frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 50.0).unwrap();
        gl.matrix_mode(MatrixMode::Modelview);
        gl.translate(0.0, 0.0, -7.0);
        gl.enable(Capability::DepthTest);
        let sign = if origin == ClipOrigin::LowerLeft { 1.0 } else { -1.0 };
        gl.rect(-9.0, 0.0, 9.0, 9.0 * sign);

        let distances = gl.read_linear_depth().unwrap();
        let depth = read_pixels::<f32>(&mut gl, PixelFormat::DepthComponent, [1, 2])[1];
        let actual = [distances.as_slice(), &gl.unproject([0.5, 1.5, depth]).unwrap()].concat();
        for (actual, expected) in actual.into_iter().zip([7.0, 50.0, 0.0, 3.5 * sign, 0.0]) {
            assert!((actual - expected).abs() < 1e-3, "{actual} is not {expected} for {origin:?}");
        }
        gl.scale(0.0, 1.0, 1.0);
        assert_error(gl.unproject([0.0; 3]), ErrorKind::InvalidOperation);
    }
}

#[test]
fn present_fills_borrowed_rows_and_leaves_their_gaps() {
    let mut gl = Context::new(1, 2).unwrap();
    clear_to(&mut gl, BLUE);
    gl.color(RED);
    gl.rect(-1.0, 0.0, 1.0, 1.0);
    let mut bytes = [7; 10];
    gl.present(&mut bytes, PixelLayout::Bgra, 6, true).unwrap();
    assert_eq!(bytes, [0, 0, 255, 255, 7, 7, 255, 0, 0, 255]);
    assert_eq!(gl.pixels(), [RED, BLUE].as_flattened());
    assert_error(gl.present(&mut bytes[..9], PixelLayout::Bgra, 6, true), ErrorKind::InvalidValue);
}

#[test]
fn a_surface_returns_its_memory() {
    let create_surface =
        || Surface::from_memory(vec![0_u8; 3], PixelLayout::Bgr, [1, 1], 3, true).unwrap();
    let mut gl = Context::with_surface(create_surface(), &Options::default()).unwrap();
    draw_quad(&mut gl, RED, 0.0);
    let surface = gl.replace_surface(create_surface()).unwrap();
    let surface = surface.into_memory::<[u8; 3]>().unwrap_err();
    assert_eq!(surface.into_memory::<Vec<u8>>().unwrap(), [0, 0, 255]);
    draw_quad(&mut gl, BLUE, 0.0);
    assert_eq!(gl.into_surface().into_memory::<Vec<u8>>().unwrap(), [255, 0, 0]);
}

#[test]
fn a_refused_surface_says_why() {
    let get_message = |size, stride| {
        Surface::from_memory([0; 16], PixelLayout::Rgba, size, stride, true)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(get_message([0, 1], 4), "`width` is 0; it must be from 1 to 16384");
    assert_eq!(get_message([2, 2], 4), "`stride` is 4, but a row of 2 Rgba pixels takes 8 bytes");
    assert_eq!(get_message([2, 2], 9), "2 rows 9 bytes apart take 17 bytes, but the memory has 16");
}
