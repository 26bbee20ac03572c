//! Lights and materials.

use gl_runtime::frontend::gl;
use gl_runtime::{
    Capability, ColorMaterial, Component, Context, Face, LightModel, LightParameter, LightProperty,
    MaterialParameter, MaterialProperty, Query, ShadeModel, Value,
};

use crate::convert::{Parameters, write_query_result};
use crate::error::{ApiError, ApiResult};

entry_points! {
    compiled fn glShadeModel(gl, model: u32) { gl.shade_model(parse_enum!(model, ShadeModel)?) }
    compiled fn glColorMaterial(gl, face: u32, colors: u32) {
        gl.color_material(parse_enum!(face, Face)?, parse_enum!(colors, ColorMaterial)?);
    }

    compiled fn glLighti(gl, light: u32, pname: u32, value: i32) {
        set_light(gl, light, pname, Parameters::one(value))?;
    }
    compiled fn glLightf(gl, light: u32, pname: u32, value: f32) {
        set_light(gl, light, pname, Parameters::one(value))?;
    }
    compiled fn glLightiv(gl, light: u32, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_light(gl, light, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glLightfv(gl, light: u32, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_light(gl, light, pname, unsafe { Parameters::vector(values) })?;
    }
    not_compiled fn glGetLightiv(gl, light: u32, pname: u32, values: *mut i32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_light(gl, light, pname)?) };
    }
    not_compiled fn glGetLightfv(gl, light: u32, pname: u32, values: *mut f32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_light(gl, light, pname)?) };
    }

    compiled fn glLightModeli(gl, pname: u32, value: i32) { set_light_model(gl, pname, Parameters::one(value))? }
    compiled fn glLightModelf(gl, pname: u32, value: f32) { set_light_model(gl, pname, Parameters::one(value))? }
    compiled fn glLightModeliv(gl, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_light_model(gl, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glLightModelfv(gl, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_light_model(gl, pname, unsafe { Parameters::vector(values) })?;
    }

    compiled_in_begin_end fn glMateriali(gl, face: u32, pname: u32, value: i32) {
        set_material(gl, face, pname, Parameters::one(value))?;
    }
    compiled_in_begin_end fn glMaterialf(gl, face: u32, pname: u32, value: f32) {
        set_material(gl, face, pname, Parameters::one(value))?;
    }
    compiled_in_begin_end fn glMaterialiv(gl, face: u32, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_material(gl, face, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled_in_begin_end fn glMaterialfv(gl, face: u32, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_material(gl, face, pname, unsafe { Parameters::vector(values) })?;
    }
    not_compiled fn glGetMaterialiv(gl, face: u32, pname: u32, values: *mut i32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_material(gl, face, pname)?) };
    }
    not_compiled fn glGetMaterialfv(gl, face: u32, pname: u32, values: *mut f32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_material(gl, face, pname)?) };
    }
}

fn get_light_index(light: u32) -> usize {
    light.wrapping_sub(Capability::Light0 as u32) as usize
}

fn set_light(
    gl: &mut Context,
    light: u32,
    pname: u32,
    values: Parameters<impl Component>,
) -> ApiResult {
    use {LightParameter as To, LightProperty as Name};
    let parameter = match parse_enum!(pname, Name)? {
        Name::Ambient => To::Ambient(values.color()),
        Name::Diffuse => To::Diffuse(values.color()),
        Name::Specular => To::Specular(values.color()),
        Name::Position => To::Position(values.numbers()),
        Name::SpotDirection => To::SpotDirection(values.numbers()),
        Name::SpotExponent => To::SpotExponent(values.number()),
        Name::SpotCutoff => To::SpotCutoff(values.number()),
        Name::ConstantAttenuation => To::ConstantAttenuation(values.number()),
        Name::LinearAttenuation => To::LinearAttenuation(values.number()),
        Name::QuadraticAttenuation => To::QuadraticAttenuation(values.number()),
    };
    Ok(gl.light(get_light_index(light), parameter)?)
}

fn get_light(gl: &Context, light: u32, pname: u32) -> ApiResult<Value> {
    Ok(gl.get_light(get_light_index(light), parse_enum!(pname, LightProperty)?)?)
}

fn set_light_model(gl: &mut Context, pname: u32, values: Parameters<impl Component>) -> ApiResult {
    gl.light_model(match parse_enum!(pname, Query)? {
        Query::LIGHT_MODEL_AMBIENT => LightModel::Ambient(values.color()),
        Query::LIGHT_MODEL_LOCAL_VIEWER => LightModel::LocalViewer(values.number() != 0.0),
        Query::LIGHT_MODEL_COLOR_CONTROL => {
            LightModel::SeparateSpecular(values.parse_enum(|control| match control {
                gl::SINGLE_COLOR => Some(false),
                gl::SEPARATE_SPECULAR_COLOR => Some(true),
                _ => None,
            })?)
        }
        Query::LIGHT_MODEL_TWO_SIDE => LightModel::TwoSide(values.number() != 0.0),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    });
    Ok(())
}

fn set_material(
    gl: &mut Context,
    face: u32,
    pname: u32,
    values: Parameters<impl Component>,
) -> ApiResult {
    use {MaterialParameter as To, MaterialProperty as Name};
    let parameter = match Name::from_gl(pname) {
        Some(Name::Ambient) => To::Ambient(values.color()),
        Some(Name::Diffuse) => To::Diffuse(values.color()),
        Some(Name::Specular) => To::Specular(values.color()),
        Some(Name::Emission) => To::Emission(values.color()),
        Some(Name::Shininess) => To::Shininess(values.number()),
        Some(Name::ColorIndexes) => To::ColorIndexes(values.numbers()),
        None if pname == ColorMaterial::AmbientAndDiffuse as u32 => {
            To::AmbientAndDiffuse(values.color())
        }
        None => return Err(ApiError::invalid_enum("pname", pname)),
    };
    Ok(gl.material(parse_enum!(face, Face)?, parameter)?)
}

fn get_material(gl: &Context, face: u32, pname: u32) -> ApiResult<Value> {
    Ok(gl.get_material(parse_enum!(face, Face)?, parse_enum!(pname, MaterialProperty)?)?)
}
