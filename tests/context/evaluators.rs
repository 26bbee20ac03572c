//! Curves and surfaces.

use crate::*;

/// The plane z = x, from -0.5 to 0.5.
fn define_sloped_plane(gl: &mut Context) {
    let positions = [[-0.5, -0.5, -0.5], [-0.5, 0.5, -0.5], [0.5, -0.5, 0.5], [0.5, 0.5, 0.5]];
    gl.map2(MapKind::Vertex3, [0.0, 1.0], [0.0, 1.0], [2, 2], positions.as_flattened()).unwrap();
    gl.enable(Capability::Map2Vertex3);
}

#[test]
fn a_curve_gives_its_values_without_changing_the_current_ones() {
    let mut gl = create_context();
    gl.map1(MapKind::Vertex3, [2.0, 6.0], &[-1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0]).unwrap();
    gl.map1(MapKind::TexCoord1, [2.0, 6.0], &[0.0, 0.0, 0.0, 64.0]).unwrap();
    assert!(capture_points(&mut gl, |gl| _ = gl.begin(Mode::Points).eval_coord1(3.0)).is_empty());
    gl.enable(Capability::Map1Vertex3);
    gl.enable(Capability::Map1TexCoord1);
    let drawn =
        capture_points(&mut gl, |gl| _ = gl.begin(Mode::Points).eval_coord1(3.0).vertex([0.0; 2]));
    assert_eq!(drawn[0], [[4.0, 11.0, 0.5, 1.0], [1.0; 4], [1.0, 0.0, 0.0, 1.0]]);
    assert_eq!(drawn[1][2], [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_mesh_is_the_strips_that_the_specification_lists() {
    let mut gl = create_context();
    define_sloped_plane(&mut gl);
    gl.map_grid2(3, [0.0, 1.0], 7, [0.1, 0.9]).unwrap();
    let expected = capture_feedback(&mut gl, |gl| {
        for j in 2..7 {
            let mut strip = gl.begin(Mode::QuadStrip);
            (-1..=3).for_each(|i| _ = strip.eval_point2(i, j).eval_point2(i, j + 1));
        }
    });
    assert!(!expected.is_empty());
    assert_eq!(
        capture_feedback(&mut gl, |gl| gl.eval_mesh2(PolygonMode::Fill, -1..=3, 2..=7).unwrap()),
        expected
    );
    let lines =
        capture_feedback(&mut gl, |gl| gl.eval_mesh2(PolygonMode::Line, 0..=3, 0..=1).unwrap());
    assert_eq!(lines.len(), (2 * 3 + 4) * 25);
}

#[test]
fn automatic_normals_are_of_unit_length_for_rational_surfaces_too() {
    let mut gl = create_context();
    define_sloped_plane(&mut gl);
    gl.light_model(LightModel::Ambient([0.0; 4]));
    gl.light(0, LightParameter::Position([-1.0, 0.0, 0.0, 0.0])).unwrap();
    for capability in [Capability::AutoNormal, Capability::Lighting, Capability::Light0] {
        gl.enable(capability);
    }
    let red = |gl: &mut Context| {
        capture_points(gl, |gl| _ = gl.begin(Mode::Points).eval_coord2(0.3, 0.6))[0][1][0]
    };
    let expected = 0.8 * std::f32::consts::FRAC_1_SQRT_2;
    assert_close(&[red(&mut gl)], &[expected]);

    let positions = gl.get_map2(MapKind::Vertex3).points;
    let weighted = positions
        .chunks(3)
        .zip([1.0, 2.0, 3.0, 5.0])
        .flat_map(|(p, w)| [p[0] * w, p[1] * w, p[2] * w, w]);
    gl.map2(MapKind::Vertex4, [0.0, 1.0], [0.0, 1.0], [2, 2], &weighted.collect::<Vec<_>>())
        .unwrap();
    gl.enable(Capability::Map2Vertex4);
    assert_close(&[red(&mut gl)], &[expected]);
}

#[test]
fn what_is_past_a_limit_is_rejected_at_once() {
    let (mut gl, kind) = (create_context(), ErrorKind::InvalidValue);
    define_sloped_plane(&mut gl);
    let message = "the order in u is 31; it must be from 1 to 30";
    assert_fails(gl.map1(MapKind::Index, [0.0, 1.0], &[0.0; 31]), kind, message);
    let message = "`points` has 4 numbers; it must have 6";
    assert_fails(gl.map1(MapKind::Normal, [0.0, 1.0], &[0.0; 4]), kind, message);
    let message = "`u` starts and ends at 1; they must differ";
    assert_fails(gl.map1(MapKind::Index, [1.0, 1.0], &[0.0]), kind, message);
    assert_eq!(gl.get_map1(MapKind::Index).points, [1.0]);
    let message = "the mesh has 4294967296 points; the limit is 4194304";
    assert_fails(
        gl.eval_mesh2(PolygonMode::Fill, i32::MIN..=i32::MAX, 0..=0),
        ErrorKind::OutOfMemory,
        message,
    );
    let backwards = std::ops::RangeInclusive::new(1, 0);
    gl.eval_mesh2(PolygonMode::Line, backwards, i32::MIN..=i32::MAX).unwrap();
}

#[test]
fn a_map_can_be_defined_only_while_unit_0_is_active() {
    let mut gl = create_context();
    gl.active_texture(1).unwrap();
    let result = gl.map1(MapKind::Vertex3, [0.0, 1.0], &[7.0; 6]);
    assert_fails(result, ErrorKind::InvalidOperation, "the active texture unit is not 0");
    assert_eq!(gl.get_map1(MapKind::Vertex3).points, [0.0; 3]);
}
