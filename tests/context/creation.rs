//! Options, surfaces and share groups.

use crate::*;

#[test]
fn a_size_past_a_limit_is_rejected_by_name() {
    let kind = ErrorKind::InvalidValue;
    assert_fails(Context::new(0, 1), kind, "`width` is 0; it must be from 1 to 16384");
    assert_fails(Context::new(1, 16385), kind, "`height` is 16385; it must be from 1 to 16384");
    let options = Options { threads: Some(0), ..Options::default() };
    let made = Context::with_options(1, 1, &options);
    assert_fails(made, kind, "`threads` is 0; it must be from 1 to 256");
}

#[test]
fn pixels_are_rgba_from_the_top_down() {
    let mut gl = Context::new(1, 2).unwrap();
    gl.color(RED);
    gl.rect(-1.0, 0.0, 1.0, 1.0);
    assert_eq!(gl.pixels(), [RED, TRANSPARENT].as_flattened());
}

#[test]
fn a_surface_can_have_another_layout_and_gaps() {
    let surface = Surface::new(Box::new(vec![9; 7]), PixelLayout::Bgr, [1, 2], 4, false).unwrap();
    let mut gl = Context::with_surface(surface, &Options::default()).unwrap();
    gl.color([1, 2, 3]);
    draw_fullscreen_quad(&mut gl);
    assert_eq!(gl.pixels(), [3, 2, 1, 9, 3, 2, 1]);
    assert_eq!(gl.get(Query::ALPHA_BITS).integer(), 0);
}

#[test]
fn resizing_starts_a_blank_image_and_keeps_the_state() {
    let mut gl = create_context();
    gl.color(RED);
    draw_fullscreen_quad(&mut gl);
    assert!(gl.resize(0, 0).is_err());
    assert_eq!(get_pixel(&mut gl, 0, 0), RED);
    gl.resize(100, 90).unwrap();
    assert_eq!((gl.size(), get_pixel(&mut gl, 0, 0)), ([100, 90], TRANSPARENT));
    draw_fullscreen_quad(&mut gl);
    assert_eq!([get_pixel(&mut gl, SIZE - 1, 0), get_pixel(&mut gl, SIZE, 0)], [RED, TRANSPARENT]);
}

#[test]
fn a_test_without_its_buffer_passes() {
    let options = Options { depth_buffer: false, stencil_buffer: false, ..Options::default() };
    let mut gl = Context::with_options(1, 1, &options).unwrap();
    gl.enable(Capability::DepthTest);
    gl.enable(Capability::StencilTest);
    gl.depth_func(Compare::Never);
    gl.stencil_func(Compare::Never, 0, 0);
    gl.color(RED);
    draw_fullscreen_quad(&mut gl);
    assert_eq!(gl.pixels(), RED);
    assert_eq!([Query::DEPTH_BITS, Query::STENCIL_BITS].map(|bits| gl.get(bits).integer()), [0, 0]);
}

#[test]
fn clearing_obeys_the_masks_and_the_draw_buffer() {
    let mut gl = Context::new(1, 1).unwrap();
    gl.clear_color([1.0; 4]);
    gl.clear_stencil(0x1FF);
    gl.clear(Buffers::DEPTH);
    gl.clear_depth(0.0);
    gl.color_mask([true, false, false, true]);
    gl.depth_mask(false);
    gl.stencil_mask(0x0F);
    gl.clear(Buffers::ALL);
    gl.color_mask([true; 4]);
    gl.draw_buffer(ColorBuffer::None).unwrap();
    gl.clear(Buffers::COLOR);
    let mut word = [0];
    gl.depth_stencil_words(&mut word).unwrap();
    assert_eq!((gl.pixels(), word), (&RED[..], [0x0F_FFFFFF]));
    let message = "`buffer` is Right, which the default framebuffer does not have";
    assert_fails(gl.draw_buffer(ColorBuffer::Right), ErrorKind::InvalidOperation, message);
    gl.draw_buffer(ColorBuffer::Back).unwrap();
    gl.clear_color([0.0; 4]);
    gl.clear(Buffers::COLOR);
    assert_eq!(gl.pixels(), TRANSPARENT);
}

#[test]
fn a_shared_list_outlives_its_maker_and_crosses_threads() {
    let mut creator = create_context();
    creator.new_list(1, ListMode::Compile).unwrap();
    creator.color(GREEN);
    draw_fullscreen_quad(&mut creator);
    creator.end_list().unwrap();
    let options = Options { share: Some(creator.share_group()), ..Options::default() };
    let mut shared = Context::with_options(1, 1, &options).unwrap();
    drop((creator, options));
    assert!(!create_context().is_list(1));
    let drawn =
        std::thread::spawn(move || shared.call_list(1).map(|()| get_pixel(&mut shared, 0, 0)));
    assert_eq!(drawn.join().unwrap(), Ok(GREEN));
}

#[test]
fn a_leaked_primitive_is_reported_and_can_be_ended() {
    let mut gl = create_context();
    std::mem::forget(gl.begin(Mode::Points));
    gl.enable(Capability::Blend);
    assert!(!gl.is_enabled(Capability::Blend));
    assert_eq!(
        gl.take_error().unwrap().to_string(),
        "the call is not allowed between begin and end"
    );
    assert_eq!(gl.take_error(), None);
    gl.begin(Mode::Points).end();
    gl.color(RED);
    draw_fullscreen_quad(&mut gl);
    assert_eq!(get_pixel(&mut gl, 0, 0), RED);
}

#[test]
fn each_primitive_of_a_batch_is_drawn_in_its_own_state() {
    let mut gl = create_context();
    gl.enable(Capability::ScissorTest);
    for (x, color) in [(0, RED), (1, GREEN), (2, BLUE)] {
        gl.scissor(x, 0, 1, 1);
        gl.color(color);
        draw_fullscreen_quad(&mut gl);
    }
    gl.scissor(3, 0, 1, 1);
    assert_eq!([0, 1, 2, 3].map(|x| get_pixel(&mut gl, x, 0)), [RED, GREEN, BLUE, TRANSPARENT]);
}

#[test]
fn leftover_vertices_do_not_join_the_next_primitive() {
    for (mode, count) in [(Mode::Lines, 2), (Mode::Triangles, 3), (Mode::Quads, 4)] {
        let positions = [[0.0, 0.0], [0.5, 0.0], [0.5, 0.5], [0.0, 0.5]];
        let reported = capture_feedback(&mut create_context(), |gl| {
            for _ in 0..4 {
                let mut primitive = gl.begin(mode);
                positions[..count - 1].iter().for_each(|position| _ = primitive.vertex(*position));
            }
        });
        assert_eq!(reported, [], "{mode:?}");
    }
}

#[test]
fn a_capability_counts_as_it_stands_at_each_draw() {
    let mut gl = create_context();
    gl.scissor(0, 0, 1, 1);
    gl.enable(Capability::ScissorTest);
    gl.disable(Capability::ScissorTest);
    gl.color(RED);
    draw_fullscreen_quad(&mut gl);
    gl.enable(Capability::ScissorTest);
    gl.clear(Buffers::COLOR);
    gl.disable(Capability::ScissorTest);
    gl.color(GREEN);
    gl.rect(0.0, 0.0, 1.0, 1.0);
    assert_eq!([0, 1, SIZE - 1].map(|at| get_pixel(&mut gl, at, at)), [TRANSPARENT, RED, GREEN]);
}
