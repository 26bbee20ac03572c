//! The lighting equation (section 2.13.1), a term at a time.

use LightParameter as Light;
use MaterialParameter as Material;

use crate::helpers::*;

const BLACK: [f32; 4] = [0.0, 0.0, 0.0, 1.0];
/// Where the vertex is, in eye coordinates. The eye is 5 away along (0, -0.6, 0.8).
const VERTEX: [f32; 3] = [0.0, 3.0, -4.0];

/// One pixel, showing a vertex that faces along z. Light 0 is white and shines straight at it, and
/// the material is black but for `material`.
fn create_lit_context(material: &[Material], light: &[Light]) -> Context {
    let mut gl = reset_projection(create_context(1, 1));
    gl.matrix_mode(MatrixMode::Projection);
    gl.translate(-VERTEX[0], -VERTEX[1], -VERTEX[2]);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.enable(Capability::Lighting);
    gl.enable(Capability::Light0);
    for &parameter in [Material::AmbientAndDiffuse(BLACK)].iter().chain(material) {
        gl.material(Face::FrontAndBack, parameter).unwrap();
    }
    light.iter().for_each(|&parameter| gl.light(0, parameter).unwrap());
    gl
}

fn get_lit_color(gl: &mut Context) -> [u8; 4] {
    gl.draw_primitive(Mode::Points, &[VERTEX]);
    gl.get_colors()[0]
}

#[track_caller]
fn assert_gray(gl: &mut Context, level: f32) {
    assert_rounds(&get_lit_color(gl), &[level, level, level, 1.0]);
}

const DIFFUSE_MATERIAL: Material = Material::Diffuse([1.0; 4]);
/// 5 from the vertex, along (0.6, 0, 0.8).
const POINT_LIGHT: Light = Light::Position([3.0, 3.0, 0.0, 1.0]);

#[test]
fn emission_and_both_ambients_add_up_and_alpha_is_the_diffuse_one() {
    let material = [
        Material::Emission([0.1, 0.0, 0.9, 0.0]),
        Material::Ambient([0.5, 1.0, 1.0, 0.0]),
        Material::Diffuse([0.0, 0.0, 0.0, 0.4]),
    ];
    let mut gl = create_lit_context(&material, &[Light::Ambient([0.2, 0.3, 0.0, 0.0])]);
    gl.light_model(LightModel::Ambient([0.4, 0.1, 0.5, 0.0]));
    assert_rounds(&get_lit_color(&mut gl), &[0.1 + 0.5 * 0.6, 0.4, 1.0, 0.4]);
}

#[test]
fn diffuse_light_follows_the_cosine_and_stops_behind() {
    assert_gray(
        &mut create_lit_context(&[DIFFUSE_MATERIAL], &[Light::Position([8.0, 0.0, 6.0, 0.0])]),
        0.6,
    );
    assert_gray(&mut create_lit_context(&[DIFFUSE_MATERIAL], &[POINT_LIGHT]), 0.8);
    assert_gray(
        &mut create_lit_context(&[DIFFUSE_MATERIAL], &[Light::Position([6.0, 6.0, 0.0, 2.0])]),
        0.8,
    );
    let emission = Material::Emission([0.5; 4]);
    assert_gray(
        &mut create_lit_context(
            &[DIFFUSE_MATERIAL, emission],
            &[Light::Position([0.0, 0.0, -1.0, 0.0])],
        ),
        0.5,
    );
}

#[test]
fn all_eight_lights_add_up() {
    let mut gl = create_lit_context(&[DIFFUSE_MATERIAL], &[]);
    for light in 0..8 {
        gl.enable(Capability::from_gl(Capability::Light0 as u32 + light).unwrap());
        gl.light(light as usize, Light::Diffuse([0.02 * (light + 1) as f32; 4])).unwrap();
    }
    assert_gray(&mut gl, 0.02 * 36.0);
}

#[test]
fn only_a_near_light_fades_with_distance() {
    let mut light = vec![
        Light::ConstantAttenuation(0.5),
        Light::LinearAttenuation(0.2),
        Light::QuadraticAttenuation(0.1),
    ];
    assert_gray(&mut create_lit_context(&[DIFFUSE_MATERIAL], &light), 1.0);
    light.push(POINT_LIGHT);
    assert_gray(
        &mut create_lit_context(&[DIFFUSE_MATERIAL], &light),
        0.8 / (0.5 + 0.2 * 5.0 + 0.1 * 25.0),
    );
}

#[test]
fn a_spot_fades_from_its_axis_and_ends_at_its_cutoff() {
    // The vertex is 36.9 degrees off the axis.
    let axis = Light::SpotDirection([0.0, 0.0, -2.0]);
    let spot = |cutoff| [POINT_LIGHT, axis, Light::SpotExponent(3.0), Light::SpotCutoff(cutoff)];
    assert_gray(&mut create_lit_context(&[DIFFUSE_MATERIAL], &spot(37.5)), 0.8 * 0.512);
    assert_gray(&mut create_lit_context(&[DIFFUSE_MATERIAL], &spot(36.0)), 0.0);
    assert_gray(&mut create_lit_context(&[DIFFUSE_MATERIAL], &spot(180.0)), 0.8);
}

#[test]
fn a_highlight_follows_the_half_vector() {
    let create_specular = |exponent| [Material::Specular([1.0; 4]), Material::Shininess(exponent)];
    // The squared cosine of half an angle whose cosine is 0.8 is 0.9.
    for exponent in [0.0, 1.0, 8.0, 21.5, 128.0] {
        assert_gray(
            &mut create_lit_context(&create_specular(exponent), &[POINT_LIGHT]),
            libm::powf(0.9, exponent / 2.0),
        );
    }
    assert_gray(
        &mut create_lit_context(&create_specular(2.0), &[Light::Position([1.0, 0.0, -0.1, 0.0])]),
        0.0,
    );

    let mut gl = create_lit_context(&create_specular(8.0), &[]);
    assert_gray(&mut gl, 1.0);
    gl.light_model(LightModel::LocalViewer(true));
    assert_gray(&mut gl, 0.6561);
}

#[test]
fn normals_take_the_inverse_transpose_and_may_be_normalized() {
    let mut gl = create_lit_context(&[DIFFUSE_MATERIAL], &[]);
    gl.translate(VERTEX[0], VERTEX[1], VERTEX[2]);
    gl.scale(1.0, 1.0, 4.0);
    gl.normal([0.4, 0.0, 1.2]);
    for level in [0.3, 0.6] {
        gl.draw_primitive(Mode::Points, &[[0.0; 3]]);
        assert_rounds(&get_red_channel(&mut gl), &[level]);
        gl.enable(Capability::Normalize);
    }
}

#[test]
fn the_vertex_color_stands_in_for_the_chosen_material_color() {
    use ColorMaterial::*;
    let light = [Light::Ambient([0.1; 4]), Light::Diffuse([0.5; 4]), Light::Specular([0.4; 4])];
    for (tracked, level, alpha) in [
        (Emission, 1.0, 1.0),
        (Ambient, 0.3, 1.0),
        (Diffuse, 0.5, 0.2),
        (Specular, 0.4, 1.0),
        (AmbientAndDiffuse, 0.8, 0.2),
    ] {
        let mut gl = create_lit_context(&[], &light);
        gl.color_material(Face::Front, tracked);
        gl.enable(Capability::ColorMaterial);
        gl.color([1.0, 0.5, 0.0, 0.2]);
        assert_rounds(&get_lit_color(&mut gl), &[level, level / 2.0, 0.0, alpha]);
    }
}

#[test]
fn a_back_face_has_its_own_material_and_a_reversed_normal_only_if_two_sided() {
    let mut gl = create_lit_context(&[], &[]);
    gl.material(Face::Front, Material::Emission(normalize_color(RED))).unwrap();
    gl.material(Face::Back, Material::Diffuse(normalize_color(BLUE))).unwrap();
    gl.normal([0.0, 0.0, -1.0]);
    for (two_sided, front, color) in [
        (false, Winding::CounterClockwise, "r"),
        (true, Winding::CounterClockwise, "b"),
        (true, Winding::Clockwise, "r"),
    ] {
        gl.light_model(LightModel::TwoSide(two_sided));
        gl.front_face(front);
        gl.draw_primitive(
            Mode::Triangles,
            &[[-1.0, 2.0, -4.0], [0.0, 4.0, -4.0], [1.0, 2.0, -4.0]],
        );
        gl.assert_pixels(color);
    }
}
