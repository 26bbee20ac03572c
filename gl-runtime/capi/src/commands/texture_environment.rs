//! The texture environment (section 3.8.13).

use gl_runtime::frontend::gl;
use gl_runtime::{
    CombineFunction, CombineOperand, CombineParameter, CombineSource, Component, Context,
    TexEnvMode, Value,
};

use crate::convert::{Parameters, write_query_result};
use crate::error::{ApiError, ApiResult};

entry_points! {
    compiled fn glTexEnvf(gl, target: u32, pname: u32, value: f32) {
        set_environment(gl, target, pname, Parameters::one(value))?;
    }
    compiled fn glTexEnvi(gl, target: u32, pname: u32, value: i32) {
        set_environment(gl, target, pname, Parameters::one(value))?;
    }
    compiled fn glTexEnvfv(gl, target: u32, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_environment(gl, target, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glTexEnviv(gl, target: u32, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_environment(gl, target, pname, unsafe { Parameters::vector(values) })?;
    }
    not_compiled fn glGetTexEnvfv(gl, target: u32, pname: u32, values: *mut f32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_environment(gl, target, pname)?) };
    }
    not_compiled fn glGetTexEnviv(gl, target: u32, pname: u32, values: *mut i32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_environment(gl, target, pname)?) };
    }
}

/// The field of a combiner that a `pname` selects.
#[derive(Clone, Copy)]
enum CombinerField {
    Function,
    Source(u32),
    Operand(u32),
    Scale,
}

/// Returns the field, and whether it is the alpha combiner's.
fn parse_combiner_field(pname: u32) -> ApiResult<(CombinerField, bool)> {
    use CombinerField::*;
    Ok(match pname {
        gl::COMBINE_RGB => (Function, false),
        gl::COMBINE_ALPHA => (Function, true),
        gl::SRC0_RGB..=gl::SRC2_RGB => (Source(pname - gl::SRC0_RGB), false),
        gl::SRC0_ALPHA..=gl::SRC2_ALPHA => (Source(pname - gl::SRC0_ALPHA), true),
        gl::OPERAND0_RGB..=gl::OPERAND2_RGB => (Operand(pname - gl::OPERAND0_RGB), false),
        gl::OPERAND0_ALPHA..=gl::OPERAND2_ALPHA => (Operand(pname - gl::OPERAND0_ALPHA), true),
        gl::RGB_SCALE => (Scale, false),
        gl::ALPHA_SCALE => (Scale, true),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })
}

fn set_combiner(gl: &mut Context, pname: u32, values: Parameters<impl Component>) -> ApiResult {
    let (field, is_alpha) = parse_combiner_field(pname)?;
    let parameter = match field {
        CombinerField::Function => {
            CombineParameter::Function(values.parse_enum(CombineFunction::from_gl)?)
        }
        CombinerField::Source(index) => {
            CombineParameter::Source(index, values.parse_enum(CombineSource::from_gl)?)
        }
        CombinerField::Operand(index) => {
            CombineParameter::Operand(index, values.parse_enum(CombineOperand::from_gl)?)
        }
        CombinerField::Scale => CombineParameter::Scale(values.number()),
    };
    let set = if is_alpha { Context::tex_env_combine_alpha } else { Context::tex_env_combine_rgb };
    Ok(set(gl, parameter)?)
}

fn get_combiner(gl: &Context, pname: u32) -> ApiResult<Value> {
    let ((field, is_alpha), combine) = (parse_combiner_field(pname)?, gl.get_tex_env_combine());
    let combiner = if is_alpha { combine.alpha } else { combine.rgb };
    Ok(match field {
        CombinerField::Function => (combiner.function as u32).into(),
        CombinerField::Source(index) => (combiner.sources[index as usize] as u32).into(),
        CombinerField::Operand(index) => (combiner.operands[index as usize] as u32).into(),
        CombinerField::Scale => combiner.scale.into(),
    })
}

fn set_environment(
    gl: &mut Context,
    target: u32,
    pname: u32,
    values: Parameters<impl Component>,
) -> ApiResult {
    match (target, pname) {
        (gl::TEXTURE_ENV, gl::TEXTURE_ENV_MODE) => {
            gl.tex_env_mode(values.parse_enum(TexEnvMode::from_gl)?)
        }
        (gl::TEXTURE_ENV, gl::TEXTURE_ENV_COLOR) => gl.tex_env_color(values.color()),
        (gl::TEXTURE_ENV, _) => set_combiner(gl, pname, values)?,
        (gl::TEXTURE_FILTER_CONTROL, gl::TEXTURE_LOD_BIAS) => gl.tex_env_lod_bias(values.number()),
        (gl::POINT_SPRITE, gl::COORD_REPLACE) => match values.number() {
            value @ (0.0 | 1.0) => gl.point_sprite_coord_replace(value == 1.0),
            value => return Err(ApiError::invalid_value("param", value, "GL_TRUE or GL_FALSE")),
        },
        (gl::TEXTURE_FILTER_CONTROL | gl::POINT_SPRITE, _) => {
            return Err(ApiError::invalid_enum("pname", pname));
        }
        _ => return Err(ApiError::invalid_enum("target", target)),
    }
    Ok(())
}

fn get_environment(gl: &Context, target: u32, pname: u32) -> ApiResult<Value> {
    match (target, pname) {
        (gl::TEXTURE_ENV, gl::TEXTURE_ENV_MODE) => Ok((gl.get_tex_env().mode as u32).into()),
        (gl::TEXTURE_ENV, gl::TEXTURE_ENV_COLOR) => Ok(Value::fractions(gl.get_tex_env().color)),
        (gl::TEXTURE_ENV, _) => get_combiner(gl, pname),
        (gl::TEXTURE_FILTER_CONTROL, gl::TEXTURE_LOD_BIAS) => Ok(gl.get_tex_env_lod_bias().into()),
        (gl::POINT_SPRITE, gl::COORD_REPLACE) => Ok(gl.get_point_sprite_coord_replace().into()),
        (gl::TEXTURE_FILTER_CONTROL | gl::POINT_SPRITE, _) => {
            Err(ApiError::invalid_enum("pname", pname))
        }
        _ => Err(ApiError::invalid_enum("target", target)),
    }
}
