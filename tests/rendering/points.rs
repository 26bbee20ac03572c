//! Point parameters and point sprites (section 3.3).

use crate::helpers::*;
use crate::vertex_attributes::enable_texture;

/// Draws a point at this distance in front of the eye, and returns the number of its fragments.
fn count_fragments(parameters: &[PointParameter], distance: f32) -> usize {
    let mut gl = reset_projection(create_context(16, 16));
    gl.matrix_mode(MatrixMode::Projection);
    gl.ortho(-1.0, 1.0, -1.0, 1.0, 0.0, 100.0).unwrap();
    gl.point_size(12.0).unwrap();
    parameters.iter().for_each(|&parameter| gl.point_parameter(parameter).unwrap());
    gl.draw_primitive(Mode::Points, &[[0.0, 0.0, -distance]]);
    gl.get_colors().into_iter().filter(|&color| color == WHITE).count()
}

#[test]
fn the_size_is_attenuated_and_then_clamped() {
    use PointParameter::*;
    let quadratic = DistanceAttenuation([0.0, 0.0, 1.0]);
    assert_eq!(
        [1.0, 2.0, 4.0, 90.0].map(|distance| count_fragments(&[quadratic], distance)),
        [144, 36, 9, 1]
    );
    assert_eq!(count_fragments(&[DistanceAttenuation([1.0, 2.0, 0.0])], 4.0), 16);
    assert_eq!(count_fragments(&[quadratic, SizeMin(5.0)], 4.0), 25);
    assert_eq!(count_fragments(&[quadratic, SizeMax(2.0)], 4.0), 4);
    assert_eq!(count_fragments(&[SizeMax(2.0)], 4.0), 4);
    let error = create_context(1, 1).point_parameter(SizeMin(-1.0)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidValue);
}

#[test]
fn a_sprite_replaces_the_coordinates_of_the_chosen_units() {
    let mut gl = create_context(6, 4);
    enable_texture(&mut gl, 0, 2, &[WHITE, CLEAR]);
    enable_texture(&mut gl, 1, 2, &[RED, GREEN, BLUE, WHITE]);
    gl.point_sprite_coord_replace(true);
    gl.point_size(4.0).unwrap();
    gl.draw_primitive(Mode::Points, &[[3.0, 2.0]]);
    gl.assert_pixels(".rrrr. .rrrr. .rrrr. .rrrr.");

    // A sprite is square even if points are antialiased.
    gl.enable(Capability::PointSmooth);
    gl.enable(Capability::PointSprite);
    gl.draw_primitive(Mode::Points, &[[3.0, 2.0]]);
    gl.assert_pixels(".rrgg. .rrgg. .bbww. .bbww.");
}

#[test]
fn polygon_mode_points_are_sprites_too() {
    let mut gl = create_context(6, 4);
    enable_texture(&mut gl, 0, 2, &[RED, GREEN, BLUE, WHITE]);
    gl.point_sprite_coord_replace(true);
    gl.enable(Capability::PointSprite);
    gl.point_size(2.0).unwrap();
    gl.polygon_mode(Face::FrontAndBack, PolygonMode::Point);
    gl.draw_primitive(Mode::Triangles, &[[1.0, 1.0], [5.0, 1.0], [3.0, 3.0]]);
    gl.assert_pixels("..rg.. ..bw.. rg..rg bw..bw");
}

#[test]
fn a_multisampled_point_below_the_threshold_fades() {
    let options = Options { sample_count: 4, ..Options::default() };
    let mut gl = Context::with_options(4, 4, &options).unwrap();
    gl.enable(Capability::PointSprite);
    gl.point_parameter(PointParameter::FadeThresholdSize(2.0)).unwrap();
    gl.draw_primitive(Mode::Points, &[[0.0, 0.0]]);
    let faded = "[255, 255, 255, 64]".repeat(2);
    gl.assert_pixels(&format!(".... .{faded}. .{faded}. ...."));
}
