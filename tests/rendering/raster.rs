//! The fragments of points, segments and polygons (sections 3.3 to 3.5).

use crate::helpers::*;

#[test]
fn an_odd_point_centers_on_a_pixel_and_an_even_one_on_a_corner() {
    for (size, rows) in [
        (0.2, ".... .... ..1. ...."),
        (1.4, ".... .... ..1. ...."),
        (1.6, ".... .11. .11. ...."),
        (3.0, ".... .111 .111 .111"),
    ] {
        let mut gl = create_overdraw_context(4, 4);
        gl.point_size(size).unwrap();
        gl.draw_primitive(Mode::Points, &[[2.2, 1.7]]);
        gl.assert_pixels(rows);
    }
}

#[test]
fn a_segment_has_its_first_pixel_and_not_its_last() {
    for (ends, rows) in [
        ([[0.5, 0.5], [3.5, 0.5]], ".... .... .... 111."),
        ([[3.5, 0.5], [0.5, 0.5]], ".... .... .... .111"),
        ([[1.5, 3.5], [1.5, 0.5]], ".1.. .1.. .1.. ...."),
        ([[0.5, 0.5], [3.5, 3.5]], ".... ..1. .1.. 1..."),
        ([[0.5, 0.5], [3.5, 2.5]], ".... .... .11. 1..."),
        ([[2.5, 3.5], [1.5, 0.5]], "..1. ..1. .1.. ...."),
        ([[1.5, 1.5], [1.5, 1.5]], ".... .... .... ...."),
    ] {
        let mut gl = create_overdraw_context(4, 4);
        gl.draw_primitive(Mode::Lines, &ends);
        gl.assert_pixels(rows);
    }
}

#[test]
fn a_segment_through_the_window_reaches_both_its_edges() {
    for (from, to) in [(-2.0, 5.0), (5.0, -2.0)] {
        let mut gl = create_overdraw_context(3, 3);
        gl.draw_primitive(Mode::Lines, &[[from, 1.5], [to, 1.5], [1.5, from], [1.5, to]]);
        gl.assert_pixels(".1. 121 .1.");
    }
}

#[test]
fn a_wide_segment_is_thickened_along_its_minor_axis() {
    let mut gl = create_overdraw_context(4, 5);
    gl.line_width(3.0).unwrap();
    gl.draw_primitive(Mode::Lines, &[[0.5, 1.5], [3.5, 2.5]]);
    gl.assert_pixels(".... ..1. 111. 111. 11..");
}

#[test]
fn a_segment_interpolates_color_and_depth() {
    let mut gl = create_context(5, 1);
    gl.enable(Capability::DepthTest);
    gl.begin(Mode::Lines).color(CLEAR).vertex([0.5, 0.5, 0.0]).color(RED).vertex([4.5, 0.5, 1.0]);
    assert_rounds(&get_red_channel(&mut gl), &[0.0, 0.25, 0.5, 0.75, 0.0]);
    assert_rounds(&gl.read_window(PixelFormat::DepthComponent), &[0.0, 0.25, 0.5, 0.75, 1.0]);
}

#[test]
fn a_line_stipple_runs_on_along_a_strip_and_restarts_for_each_separate_segment() {
    let mut gl = create_overdraw_context(13, 2);
    gl.enable(Capability::LineStipple);
    gl.line_stipple(2, 0b10_1001);
    gl.draw_primitive(Mode::LineStrip, &[[0.5, 1.5], [5.5, 1.5], [12.5, 1.5]]);
    gl.draw_primitive(Mode::Lines, &[[0.5, 0.5], [5.5, 0.5], [5.5, 0.5], [12.5, 0.5]]);
    gl.assert_pixels("11....11..11. 11...11....1.");
}

#[test]
fn a_polygon_has_the_pixels_whose_centers_are_inside() {
    let mut gl = create_overdraw_context(6, 4);
    gl.draw_primitive(Mode::Triangles, &[[0.4, 0.4], [5.8, 0.4], [0.4, 3.7]]);
    gl.assert_pixels("1..... 11.... 1111.. 111111");
    let mut gl = create_overdraw_context(6, 4);
    gl.draw_primitive(Mode::Triangles, &[[0.0, 0.6], [6.0, 0.6], [3.0, 1.4]]);
    gl.draw_primitive(Mode::Triangles, &[[0.5, 0.5], [1.5, 1.5], [3.5, 3.5]]);
    gl.assert_pixels("...... ...... ...... ......");
}

#[test]
fn a_vertex_moved_by_one_subpixel_step_changes_the_cover() {
    for (steps, row) in [(-1.0, "11"), (1.0, ".1")] {
        let (mut gl, left) = (create_overdraw_context(2, 1), 0.5 + steps / 256.0);
        gl.draw_primitive(Mode::Quads, &[[left, 0.0], [2.0, 0.0], [2.0, 1.0], [left, 1.0]]);
        gl.assert_pixels(row);
    }
}

#[test]
fn color_is_interpolated_in_perspective_and_depth_on_the_screen() {
    let mut gl = reset_projection(create_context(4, 1));
    gl.enable(Capability::DepthTest);
    let mut quad = gl.begin(Mode::Quads);
    quad.color(CLEAR).vertex([-1.0, 1.0, -1.0, 1.0]).vertex([-1.0, -1.0, -1.0, 1.0]);
    quad.color(RED).vertex([3.0, -3.0, 3.0, 3.0]).vertex([3.0, 3.0, 3.0, 3.0]);
    drop(quad);
    let along = [0.125, 0.375, 0.625, 0.875];
    assert_rounds(&get_red_channel(&mut gl), &along.map(|t| (t / 3.0) / (1.0 - t + t / 3.0)));
    assert_rounds(&gl.read_window(PixelFormat::DepthComponent), &along);
}

#[test]
fn culling_drops_the_chosen_side() {
    for (front, culled, row) in [
        (Winding::CounterClockwise, Face::Back, "1.1"),
        (Winding::CounterClockwise, Face::Front, ".11"),
        (Winding::Clockwise, Face::Back, ".11"),
        (Winding::Clockwise, Face::FrontAndBack, "..1"),
    ] {
        let mut gl = create_overdraw_context(3, 1);
        gl.enable(Capability::CullFace);
        gl.front_face(front);
        gl.cull_face(culled);
        gl.draw_primitive(Mode::Triangles, &[[0.0, 0.0], [1.0, 0.0], [0.5, 1.0]]);
        gl.draw_primitive(Mode::Triangles, &[[2.0, 0.0], [1.0, 0.0], [1.5, 1.0]]);
        gl.draw_primitive(Mode::Points, &[[2.5, 0.5]]);
        gl.assert_pixels(row);
    }
}

#[test]
fn an_outline_has_no_diagonal_and_obeys_edge_flags() {
    let square = [[0.5, 0.5], [3.5, 0.5], [3.5, 3.5], [0.5, 3.5]];
    for (side, mode, first_edge, rows) in [
        (Face::Front, PolygonMode::Line, true, "1111 1..1 1..1 1111"),
        (Face::Front, PolygonMode::Line, false, "1111 1..1 1..1 ...1"),
        (Face::Front, PolygonMode::Point, true, "1..1 .... .... 1..1"),
        (Face::FrontAndBack, PolygonMode::Point, false, "1..1 .... .... ...1"),
    ] {
        for primitive in [Mode::Quads, Mode::Polygon] {
            let mut gl = create_overdraw_context(4, 4);
            gl.polygon_mode(side, mode);
            let mut outline = gl.begin(primitive);
            for (i, position) in square.into_iter().enumerate() {
                outline.edge_flag(first_edge || i > 0).vertex(position);
            }
            drop(outline);
            gl.assert_pixels(rows);
        }
    }
}

#[test]
fn a_polygon_stipple_is_fixed_to_the_window() {
    let mut gl = create_overdraw_context(36, 2);
    gl.enable(Capability::PolygonStipple);
    gl.polygon_stipple(std::array::from_fn(|y| 0b1101 << y));
    gl.translate(1.0, 0.0, 0.0);
    gl.draw_fullscreen_quad(0.5);
    gl.assert_pixels(".1.11............................1.1 ..11............................1.11");
}

#[test]
fn polygon_offset_adds_the_slope_and_whole_depth_steps() {
    let depth = |factor, units| {
        let mut gl = create_context(4, 4);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::PolygonOffsetFill);
        gl.polygon_offset(factor, units);
        gl.draw_primitive(Mode::Triangles, &[[0.0, 0.0, 0.25], [4.0, 0.0, 0.5], [0.0, 4.0, 0.25]]);
        gl.read_window::<f32>(PixelFormat::DepthComponent)[12]
    };
    assert!((depth(2.0, 0.0) - depth(0.0, 0.0) - 2.0 / 16.0).abs() < 1e-6);
    assert!(depth(0.0, -1.0) < depth(0.0, 0.0) && depth(0.0, 0.0) < depth(0.0, 1.0));
    assert!(depth(0.0, 1.0) - depth(0.0, 0.0) < 1e-6);
}

/// The specification leaves the filter open, but the coverage must add up to the area.
#[test]
fn antialiased_shapes_cover_their_area() {
    let shapes: [(_, _, &[_], f32); 3] = [
        (Capability::PointSmooth, Mode::Points, &[[8.2, 7.6]], 9.0 * std::f32::consts::PI),
        (Capability::LineSmooth, Mode::Lines, &[[2.0, 4.0], [14.0, 9.0]], 13.0 * 2.5),
        (Capability::PolygonSmooth, Mode::Triangles, &[[1.3, 2.2], [14.3, 2.2], [6.0, 12.2]], 65.0),
    ];
    for (smooth, mode, vertices, area) in shapes {
        let mut gl = create_context(16, 16);
        gl.enable(smooth);
        gl.point_size(6.0).unwrap();
        gl.line_width(2.5).unwrap();
        gl.draw_primitive(mode, vertices);
        let alphas: Vec<_> =
            gl.get_colors().into_iter().map(|color| normalize_color(color)[3]).collect();
        let covered: f32 = alphas.iter().sum();
        assert!((covered / area - 1.0).abs() < 0.04, "{smooth:?} covers {covered} of {area}");
        assert!(alphas.contains(&1.0) && alphas.iter().any(|alpha| (0.3..0.7).contains(alpha)));
    }
}
