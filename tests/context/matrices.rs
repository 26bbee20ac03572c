//! Matrices, clip planes, generated coordinates and the raster position.

use crate::*;

/// Where the modelview matrix takes a point.
fn transform_point(gl: &Context, [x, y, z]: [f32; 3]) -> [f32; 3] {
    let m = collect_floats(gl.get(Query::MODELVIEW_MATRIX));
    let row = |i: usize| m[i] * x + m[4 + i] * y + m[8 + i] * z + m[12 + i];
    [0, 1, 2].map(|i| row(i) / row(3))
}

#[test]
fn the_last_matrix_acts_first() {
    let mut gl = create_context();
    gl.translate(10.0, 20.0, 30.0);
    gl.rotate(90.0, 0.0, 0.0, 5.0);
    gl.scale(2.0, 3.0, 4.0);
    gl.rotate(33.0, 0.0, 0.0, 0.0);
    assert_close(&transform_point(&gl, [1.0, 1.0, 1.0]), &[7.0, 22.0, 34.0]);
}

#[test]
fn projections_take_their_corners_to_the_unit_cube() {
    let mut gl = create_context();
    gl.ortho(1, 2, 3, 5, 6, 9).unwrap();
    assert_close(&transform_point(&gl, [1.0, 5.0, -9.0]), &[-1.0, 1.0, 1.0]);
    gl.load_identity();
    gl.frustum(1, 2, 3, 5, 6, 12).unwrap();
    assert_close(&transform_point(&gl, [2.0, 10.0, -12.0]), &[-1.0, 1.0, 1.0]);
    gl.load_identity();
    gl.perspective(90, 2, 1, 10).unwrap();
    assert_close(&transform_point(&gl, [2.0, -1.0, -1.0]), &[1.0, -1.0, -1.0]);
}

#[test]
fn look_at_puts_the_center_ahead_and_up_above() {
    let mut gl = create_context();
    gl.look_at([5.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 0.0, 3.0]).unwrap();
    assert_close(&transform_point(&gl, [1.0, 3.0, 2.0]), &[2.0, 1.0, -4.0]);
}

#[test]
fn a_degenerate_projection_is_rejected_by_name() {
    let (mut gl, kind) = (create_context(), ErrorKind::InvalidValue);
    let before = gl.get(Query::MODELVIEW_MATRIX);
    assert_fails(
        gl.ortho(0, 1, 2, 2, 0, 1),
        kind,
        "`bottom` and `top` are both 2; they must differ",
    );
    assert_fails(gl.frustum(0, 1, 0, 1, 0, 1), kind, "`near` is 0; it must be above 0");
    assert_fails(
        gl.perspective(180, 1, 1, 2),
        kind,
        "`degrees` is 180; it must be above 0 and below 180",
    );
    let along = gl.look_at([0.0; 3], [0.0, 1.0, 0.0], [0.0, 1.0, 0.0]);
    assert_fails(along, kind, "`up` must be finite, and not along the line of sight");
    assert_eq!(gl.get(Query::MODELVIEW_MATRIX), before);
}

#[test]
fn each_stack_holds_its_limit_and_no_more() {
    let mut gl = create_context();
    for mode in [MatrixMode::Modelview, MatrixMode::Projection, MatrixMode::Texture] {
        gl.matrix_mode(mode);
        for _ in 1..limits::MAX_MATRIX_STACK_DEPTH {
            gl.push_matrix().unwrap();
            gl.translate(1.0, 0.0, 0.0);
        }
        let full = format!("the {mode:?} matrix stack is full; the limit is 32");
        assert_fails(gl.push_matrix(), ErrorKind::StackOverflow, &full);
    }
    gl.matrix_mode(MatrixMode::Modelview);
    for x in (0..31).rev() {
        gl.pop_matrix().unwrap();
        assert_eq!(transform_point(&gl, [0.0; 3]), [x as f32, 0.0, 0.0]);
    }
    assert_fails(gl.pop_matrix(), ErrorKind::StackUnderflow, "no Modelview matrix was pushed");
    assert_eq!(gl.get(Query::TEXTURE_STACK_DEPTH).integer(), 32);
}

#[test]
fn a_clip_plane_stays_where_the_modelview_matrix_put_it() {
    let mut gl = create_context();
    gl.translate(0.5, 0.0, 0.0);
    gl.rotate(90.0, 0.0, 0.0, 1.0);
    gl.scale(2.0, 2.0, 2.0);
    gl.clip_plane(5, [0.0, -2.0, 0.0, 0.0]).unwrap();
    assert_close(&gl.get_clip_plane(5).unwrap(), &[1.0, 0.0, 0.0, -0.5]);
    gl.load_identity();
    gl.enable(Capability::ClipPlane5);
    gl.color(RED);
    draw_fullscreen_quad(&mut gl);
    assert_eq!([get_pixel(&mut gl, 11, 0), get_pixel(&mut gl, 12, 0)], [TRANSPARENT, RED]);
    let message = "the clip plane's `index` is 6; it must be below 6";
    assert_fails(gl.clip_plane(6, [0.0; 4]), ErrorKind::InvalidEnum, message);
}

#[test]
fn a_singular_matrix_leaves_a_plane_as_it_is() {
    let mut gl = create_context();
    gl.scale(0.0, 1.0, 1.0);
    gl.clip_plane(0, [1.0, 2.0, 3.0, 4.0]).unwrap();
    assert_eq!(gl.get_clip_plane(0), Ok([1.0, 2.0, 3.0, 4.0]));
}

#[test]
fn texture_coordinates_are_generated_and_then_transformed() {
    let mut gl = create_context();
    gl.tex_gen(Coord::S, TexGenParameter::Mode(TexGenMode::ObjectLinear)).unwrap();
    gl.tex_gen(Coord::T, TexGenParameter::EyePlane([1.0, 0.0, 0.0, 0.0])).unwrap();
    assert!(gl.tex_gen(Coord::R, TexGenParameter::Mode(TexGenMode::SphereMap)).is_err());
    gl.enable(Capability::TextureGenS);
    gl.enable(Capability::TextureGenT);
    gl.translate(0.25, 0.0, 0.0);
    gl.matrix_mode(MatrixMode::Texture);
    gl.scale(2.0, 2.0, 2.0);
    let drawn = capture_points(&mut gl, |gl| {
        _ = gl.begin(Mode::Points).tex_coord([9.0, 9.0, 3.0]).vertex([0.5, 0.0])
    });
    assert_eq!(drawn[0][2], [1.0, 1.5, 6.0, 1.0]);
}

#[test]
fn the_raster_position_is_transformed_or_made_invalid() {
    let mut gl = create_context();
    gl.color(GREEN);
    gl.raster_pos([0.5, -0.5, 0.5]);
    assert_eq!(collect_floats(gl.get(Query::CURRENT_RASTER_POSITION)), [12.0, 4.0, 0.75, 1.0]);
    assert_eq!(collect_floats(gl.get(Query::CURRENT_RASTER_COLOR)), [0.0, 1.0, 0.0, 1.0]);
    for outside in [1.5, f32::NAN, f32::INFINITY] {
        gl.raster_pos([outside, 0.0]);
        assert!(!gl.get(Query::CURRENT_RASTER_POSITION_VALID).boolean(), "{outside}");
    }
    gl.depth_range(0.5, 1.0);
    gl.window_pos([-100.0, 7.5, 0.5]);
    assert!(gl.get(Query::CURRENT_RASTER_POSITION_VALID).boolean());
    assert_eq!(collect_floats(gl.get(Query::CURRENT_RASTER_POSITION)), [-100.0, 7.5, 0.75, 1.0]);
}
