//! The accumulation buffer.

use AccumOp::*;

use crate::*;

#[test]
fn the_mean_of_many_images_is_within_rounding() {
    let (mut gl, images) =
        (create_context(500, 300), [1, 2, 3, 4, 5].map(|seed| generate_noise(500 * 300, seed)));
    for (image, operation) in images.iter().zip([Load, Accum, Accum, Accum, Accum]) {
        gl.draw_pixels(create_rgba_image(500, 300, image)).unwrap();
        gl.accum(operation, 0.2).unwrap();
    }
    gl.accum(Return, 1.0).unwrap();
    for (index, &actual) in read_rgba(&mut gl).as_flattened().iter().enumerate() {
        let sum: u32 = images.iter().map(|image| u32::from(image.as_flattened()[index])).sum();
        assert_eq!(u32::from(actual), (sum + 2) / 5, "component {index}");
    }
}

#[test]
fn it_holds_negative_values_and_returns_them_clamped() {
    let mut gl = create_context(1, 1);
    gl.clear_accum([-0.4, 0.2, -7.0, 0.4]);
    gl.clear(Buffers::ACCUMULATION);
    gl.accum(Mult, -0.5).unwrap();
    gl.accum(Add, 0.1).unwrap();
    gl.accum(Return, 2.0).unwrap();
    assert_eq!(read_rgba(&mut gl), [[153, 0, 255, 0]]);
}

#[test]
fn it_obeys_the_scissor_and_returns_through_the_color_mask_alone() {
    let mut gl = create_context(3, 1);
    gl.draw_pixels(create_rgba_image(3, 1, &[[10; 4]; 3])).unwrap();
    gl.clear_accum([1.0; 4]);
    gl.enable(Capability::ScissorTest);
    gl.scissor(0, 0, 2, 1);
    gl.clear(Buffers::ACCUMULATION);
    gl.scissor(1, 0, 9, 9);
    gl.color_mask([true, false, true, false]);
    gl.enable(Capability::DepthTest);
    gl.depth_func(Compare::Never);
    gl.accum(Return, 1.0).unwrap();
    assert_eq!(read_rgba(&mut gl), [[10; 4], [255, 10, 255, 10], [0, 10, 0, 10]]);
}

#[test]
fn it_follows_the_windows_size_and_may_be_absent() {
    let mut gl = create_context(1, 1);
    gl.accum(Add, 1.0).unwrap();
    gl.resize(2, 2).unwrap();
    gl.accum(Add, 0.2).unwrap();
    gl.accum(Return, 1.0).unwrap();
    assert_eq!(read_rgba(&mut gl), [[51; 4]; 4]);
    let options = Options { accumulation_buffer: false, ..Options::default() };
    let mut gl = Context::with_options(1, 1, &options).unwrap();
    assert_eq!(get_error_kind(gl.accum(Load, 1.0)), ErrorKind::InvalidOperation);
}
