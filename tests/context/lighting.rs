//! Lights and materials.

use crate::*;

fn get_diffuse(gl: &Context, face: Face) -> Vec<f32> {
    collect_floats(gl.get_material(face, MaterialProperty::Diffuse).unwrap())
}

#[test]
fn a_light_is_kept_in_eye_coordinates() {
    let mut gl = create_context();
    gl.translate(1.0, 2.0, 3.0);
    gl.scale(2.0, 2.0, 2.0);
    gl.light(7, LightParameter::Position([1.0, 0.0, 0.0, 1.0])).unwrap();
    gl.light(7, LightParameter::SpotDirection([1.0, 0.0, 0.0])).unwrap();
    gl.load_identity();
    assert_eq!(
        collect_floats(gl.get_light(7, LightProperty::Position).unwrap()),
        [3.0, 2.0, 3.0, 1.0]
    );
    assert_eq!(
        collect_floats(gl.get_light(7, LightProperty::SpotDirection).unwrap()),
        [2.0, 0.0, 0.0]
    );
}

#[test]
fn a_value_out_of_range_is_rejected_by_name() {
    use LightParameter::*;
    let (mut gl, kind) = (create_context(), ErrorKind::InvalidValue);
    let message = "the light's `index` is 8; it must be below 8";
    assert_fails(gl.light(8, SpotCutoff(1.0)), ErrorKind::InvalidEnum, message);
    let message = "SpotCutoff(91.0) is out of range; it must be from 0 to 90, or 180";
    assert_fails(gl.light(0, SpotCutoff(91.0)), kind, message);
    let message = "LinearAttenuation(NaN) is out of range; it must be 0 or more";
    assert_fails(gl.light(0, LinearAttenuation(f32::NAN)), kind, message);
    let message = "Shininess(129.0) is out of range; it must be from 0 to 128";
    assert_fails(gl.material(Face::Back, MaterialParameter::Shininess(129.0)), kind, message);
    assert_eq!(gl.get_light(0, LightProperty::SpotCutoff).unwrap().float(), 180.0);
}

#[test]
fn a_material_keeps_the_last_color_that_it_followed() {
    let mut gl = create_context();
    gl.color_material(Face::Front, ColorMaterial::Diffuse);
    gl.enable(Capability::ColorMaterial);
    gl.color(RED);
    gl.material(Face::Front, MaterialParameter::Diffuse([0.5; 4])).unwrap();
    assert_eq!(get_diffuse(&gl, Face::Front), [1.0, 0.0, 0.0, 1.0]);
    gl.color_material(Face::Back, ColorMaterial::Diffuse);
    gl.color(GREEN);
    gl.disable(Capability::ColorMaterial);
    gl.color(BLUE);
    assert_eq!(get_diffuse(&gl, Face::Front), [1.0, 0.0, 0.0, 1.0]);
    assert_eq!(get_diffuse(&gl, Face::Back), [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn a_material_set_within_a_primitive_holds_from_the_next_vertex() {
    let mut gl = create_context();
    gl.enable(Capability::Lighting);
    gl.light_model(LightModel::Ambient([0.0; 4]));
    let emission = |red| MaterialParameter::Emission([red, 0.0, 0.0, 1.0]);
    let drawn = capture_points(&mut gl, |gl| {
        gl.begin(Mode::Points).vertex([0.0; 2]);
        let mut primitive = gl.begin(Mode::Points);
        primitive.vertex([0.0; 2]).material(Face::Front, emission(0.25)).unwrap().vertex([0.0; 2]);
        primitive.material(Face::Front, emission(0.5)).unwrap();
        primitive.end();
        gl.begin(Mode::Points).vertex([0.0; 2]);
    });
    assert_close(
        &drawn.iter().map(|point| point[1][0]).collect::<Vec<_>>(),
        &[0.0, 0.0, 0.25, 0.5],
    );
}
