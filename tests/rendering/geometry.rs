//! From vertices to primitives in the window (sections 2.6 to 2.11).

use gl_runtime::vertex::C4ubV2f;

use crate::helpers::*;

/// Draws flat-shaded vertices that are red, green, blue and white in turn.
fn draw_flat_shaded(mode: Mode, [width, height]: [u32; 2], positions: &[[f32; 2]]) -> Context {
    let mut gl = create_context(width, height);
    gl.shade_model(ShadeModel::Flat);
    gl.enable(Capability::CullFace);
    let colored = positions.iter().zip([RED, GREEN, BLUE, WHITE].into_iter().cycle());
    let vertices: Vec<_> = colored.map(|(&position, color)| C4ubV2f { color, position }).collect();
    gl.interleaved_arrays(&vertices).draw_arrays(mode, ..).unwrap();
    gl
}

/// Table 2.9 says which vertex colors each. The last vertex of each list completes nothing.
#[test]
fn each_mode_assembles_its_polygons_facing_one_way() {
    let strip =
        [[0.0, 1.0], [0.0, 0.0], [2.0, 1.0], [2.0, 0.0], [4.0, 1.0], [4.0, 0.0], [6.0, 1.0]];
    draw_flat_shaded(Mode::TriangleStrip, [6, 1], &strip[..6]).assert_pixels("bwrg..");
    draw_flat_shaded(Mode::QuadStrip, [6, 1], &strip).assert_pixels("wwgg..");
    let pick = |indices: &[usize]| Vec::from_iter(indices.iter().map(|&i| strip[i]));
    draw_flat_shaded(Mode::Triangles, [6, 1], &pick(&[0, 1, 2, 3, 5, 4, 6]))
        .assert_pixels("b..g..");
    draw_flat_shaded(Mode::Quads, [6, 1], &pick(&[1, 3, 2, 0, 3, 5, 4])).assert_pixels("ww....");
    draw_flat_shaded(Mode::TriangleFan, [6, 1], &pick(&[3, 4, 2, 0, 1])).assert_pixels("rwb...");
    draw_flat_shaded(Mode::Polygon, [6, 1], &pick(&[3, 4, 2, 0, 1])).assert_pixels("rrr...");
}

#[test]
fn each_mode_assembles_its_points_and_segments() {
    let positions = [[0.5, 0.5], [2.5, 0.5], [2.5, 2.5], [0.5, 2.5]];
    draw_flat_shaded(Mode::Points, [3, 3], &positions).assert_pixels("w.b ... r.g");
    draw_flat_shaded(Mode::Lines, [3, 3], &positions).assert_pixels(".ww ... gg.");
    draw_flat_shaded(Mode::LineStrip, [3, 3], &positions).assert_pixels(".ww ..b ggb");
    draw_flat_shaded(Mode::LineLoop, [3, 3], &positions).assert_pixels("rww r.b ggb");
}

#[test]
fn the_last_matrix_applies_first() {
    let mut gl = create_overdraw_context(6, 4);
    gl.translate(5.0, 1.0, 0.0);
    gl.rotate(90.0, 0.0, 0.0, 1.0);
    gl.scale(2.0, 3.0, 1.0);
    gl.draw_primitive(
        Mode::Quads,
        &[[0.0, 0.0, 0.5], [1.0, 0.0, 0.5], [1.0, 1.0, 0.5], [0.0, 1.0, 0.5]],
    );
    gl.assert_pixels("...... ..111. ..111. ......");
}

#[test]
fn a_frustum_divides_by_distance() {
    let mut gl = reset_projection(create_overdraw_context(4, 4));
    gl.enable(Capability::DepthTest);
    gl.frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 3.0).unwrap();
    gl.draw_primitive(
        Mode::Quads,
        &[[-1.0, 0.0, -2.0], [2.0, 0.0, -2.0], [2.0, 1.0, -2.0], [-1.0, 1.0, -2.0]],
    );
    gl.assert_pixels(".... .111 .... ....");
    // z = (4 * 2 - 6) / 2 = 1 in clip coordinates, with w = 2.
    assert!((gl.read_window::<f32>(PixelFormat::DepthComponent)[5] - 0.75).abs() < 1e-6);
}

#[test]
fn the_viewport_and_depth_range_position_and_bound_a_polygon() {
    let mut gl = reset_projection(create_overdraw_context(5, 4));
    gl.enable(Capability::DepthTest);
    gl.viewport(1, 1, 3, 2);
    gl.depth_range(0.75, 0.25);
    gl.draw_primitive(Mode::Triangles, &[[-9.0, -9.0, 0.5], [30.0, -9.0, 0.5], [-9.0, 30.0, 0.5]]);
    gl.assert_pixels("..... .111. .111. .....");
    assert!((gl.read_window::<f32>(PixelFormat::DepthComponent)[6] - 0.375).abs() < 1e-6);
}

#[test]
fn near_and_far_clip_each_kind_of_primitive() {
    let mut gl = create_overdraw_context(8, 3);
    gl.draw_primitive(
        Mode::Quads,
        &[[0.0, 0.0, -0.5], [8.0, 0.0, 1.5], [8.0, 1.0, 1.5], [0.0, 1.0, -0.5]],
    );
    gl.draw_primitive(Mode::Lines, &[[0.5, 1.5, -0.5], [8.5, 1.5, 1.5]]);
    gl.draw_primitive(Mode::Points, &[[1.5, 2.5, -0.1], [3.5, 2.5, 0.5], [6.5, 2.5, 1.1]]);
    gl.assert_pixels("...1.... ..1111.. ..1111..");
}

#[test]
fn a_clip_plane_stays_where_the_modelview_put_it() {
    let mut gl = create_overdraw_context(4, 4);
    gl.translate(1.0, 0.0, 0.0);
    gl.clip_plane(0, [1.0, 0.0, 0.0, 0.0]).unwrap();
    gl.load_identity();
    gl.clip_plane(5, [-1.0, -1.0, 0.0, 5.5]).unwrap();
    gl.enable(Capability::ClipPlane0);
    gl.enable(Capability::ClipPlane5);
    gl.draw_fullscreen_quad(0.5);
    gl.draw_primitive(Mode::Points, &[[0.5, 0.5], [1.5, 0.5]]);
    gl.assert_pixels(".1.. .11. .111 .211");
}

#[test]
fn clipping_keeps_the_flat_color_of_a_lost_vertex() {
    draw_flat_shaded(Mode::Triangles, [2, 1], &[[0.0, -9.0], [0.0, 9.0], [-1e5, 0.0]])
        .assert_pixels("..");
    draw_flat_shaded(Mode::Triangles, [2, 1], &[[0.0, 9.0], [0.0, -9.0], [1e5, 0.0]])
        .assert_pixels("bb");
}

#[test]
fn colors_are_clamped_before_they_are_interpolated() {
    let mut gl = create_context(4, 1);
    let mut quad = gl.begin(Mode::Quads);
    quad.color([-3.0, 0.0, 0.0]).vertex([0.0, 1.0]).vertex([0.0, 0.0]);
    quad.color([9.0, 0.0, 0.0]).vertex([4.0, 0.0]).vertex([4.0, 1.0]);
    drop(quad);
    assert_rounds(&get_red_channel(&mut gl), &[0.125, 0.375, 0.625, 0.875]);
}
