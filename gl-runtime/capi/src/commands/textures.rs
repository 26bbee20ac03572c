//! Texture objects and their parameters.

use gl_runtime::frontend::{FrontendContext, gl};
use gl_runtime::{
    BoundTexture, Compare, CompareMode, Component, Context, DepthTextureMode, MagFilter, MinFilter,
    TexParameter, TextureTarget, Value, Wrap,
};

use crate::convert::{Parameters, parse_sizei, read_slice, try_collect, write, write_query_result};
use crate::error::{ApiError, ApiResult};

entry_points! {
    not_compiled fn glGenTextures(gl, count: i32, names: *mut u32) {
        // SAFETY: `names` has `count` entries.
        unsafe { write(names, generate_names(gl, count)?) };
    }
    not_compiled fn glGenTexturesEXT(gl, count: i32, names: *mut u32) {
        // SAFETY: `names` has `count` entries.
        unsafe { write(names, generate_names(gl, count)?) };
    }
    not_compiled fn glDeleteTexturesEXT(gl, count: i32, names: *const u32) {
        // SAFETY: `names` has `count` entries.
        unsafe { gl.delete_textures(&read_slice(names, parse_sizei!(count)?)?) };
    }
    not_compiled fn glDeleteTextures(gl, count: i32, names: *const u32) {
        // SAFETY: `names` has `count` entries.
        unsafe { gl.delete_textures(&read_slice(names, parse_sizei!(count)?)?) };
    }
    not_compiled fn glIsTexture(gl, name: u32) -> u8 { gl.is_texture(name).into() }
    not_compiled fn glIsTextureEXT(gl, name: u32) -> u8 { gl.is_texture(name).into() }
    compiled fn glActiveTexture(gl, texture: u32) {
        let unit = texture.checked_sub(gl::TEXTURE0);
        let unit = unit.ok_or_else(|| ApiError::invalid_enum("texture", texture))?;
        gl.active_texture(unit as usize)?;
    }
    not_compiled fn glGenerateMipmap(gl, target: u32) {
        gl.generate_mipmap_immediately(parse_enum!(target, TextureTarget)?)?;
    }
    compiled fn glBindTexture(gl, target: u32, name: u32) {
        gl.bind_texture(parse_enum!(target, TextureTarget)?, name)?;
    }

    compiled fn glTexParameterf(gl, target: u32, pname: u32, value: f32) {
        set_parameter(gl, target, pname, Parameters::one(value))?;
    }
    compiled fn glTexParameteri(gl, target: u32, pname: u32, value: i32) {
        set_parameter(gl, target, pname, Parameters::one(value))?;
    }
    compiled fn glTexParameterfv(gl, target: u32, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_parameter(gl, target, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glTexParameteriv(gl, target: u32, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_parameter(gl, target, pname, unsafe { Parameters::vector(values) })?;
    }
    not_compiled fn glGetTexParameterfv(gl, target: u32, pname: u32, values: *mut f32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_parameter(gl, target, pname)?) };
    }
    not_compiled fn glGetTexParameteriv(gl, target: u32, pname: u32, values: *mut i32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_parameter(gl, target, pname)?) };
    }
}

fn generate_names(gl: &mut Context, count: i32) -> ApiResult<Vec<u32>> {
    let mut names = try_collect(std::iter::repeat_n(0, parse_sizei!(count)?))?;
    gl.gen_textures(&mut names)?;
    Ok(names)
}

fn set_parameter(
    gl: &mut Context,
    target: u32,
    pname: u32,
    values: Parameters<impl Component>,
) -> ApiResult {
    let target = parse_enum!(target, TextureTarget)?;
    let parse_level = || parse_sizei("param", values.number().round() as i32);
    let parameter = match pname {
        gl::TEXTURE_MIN_FILTER => TexParameter::MinFilter(values.parse_enum(MinFilter::from_gl)?),
        gl::TEXTURE_MAG_FILTER => TexParameter::MagFilter(values.parse_enum(MagFilter::from_gl)?),
        gl::TEXTURE_WRAP_S => TexParameter::WrapS(values.parse_enum(Wrap::from_gl)?),
        gl::TEXTURE_WRAP_T => TexParameter::WrapT(values.parse_enum(Wrap::from_gl)?),
        gl::TEXTURE_WRAP_R => TexParameter::WrapR(values.parse_enum(Wrap::from_gl)?),
        gl::TEXTURE_LOD_BIAS => TexParameter::LodBias(values.number()),
        gl::GENERATE_MIPMAP => TexParameter::GenerateMipmap(values.number() != 0.0),
        gl::TEXTURE_COMPARE_MODE => {
            TexParameter::CompareMode(values.parse_enum(CompareMode::from_gl)?)
        }
        gl::TEXTURE_COMPARE_FUNC => TexParameter::CompareFunc(values.parse_enum(Compare::from_gl)?),
        gl::DEPTH_TEXTURE_MODE => {
            TexParameter::DepthTextureMode(values.parse_enum(DepthTextureMode::from_gl)?)
        }
        gl::TEXTURE_BORDER_COLOR => TexParameter::BorderColor(values.color()),
        gl::TEXTURE_PRIORITY => TexParameter::Priority(values.number()),
        gl::TEXTURE_MIN_LOD => TexParameter::MinLod(values.number()),
        gl::TEXTURE_MAX_LOD => TexParameter::MaxLod(values.number()),
        gl::TEXTURE_BASE_LEVEL => TexParameter::BaseLevel(parse_level()?),
        gl::TEXTURE_MAX_LEVEL => TexParameter::MaxLevel(parse_level()?),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    };
    Ok(gl.tex_parameter(target, parameter)?)
}

fn get_parameter(gl: &Context, target: u32, pname: u32) -> ApiResult<Value> {
    let target = parse_enum!(target, TextureTarget)?;
    let BoundTexture { sampling, priority, resident, .. } = gl.get_bound_texture(target);
    let parameters = gl.get_tex_parameters(target);
    Ok(match pname {
        gl::TEXTURE_MIN_FILTER => (sampling.min_filter as u32).into(),
        gl::TEXTURE_MAG_FILTER => (sampling.mag_filter as u32).into(),
        gl::TEXTURE_WRAP_S => (sampling.wrap[0] as u32).into(),
        gl::TEXTURE_WRAP_T => (sampling.wrap[1] as u32).into(),
        gl::TEXTURE_WRAP_R => (parameters.wrap_r as u32).into(),
        gl::TEXTURE_LOD_BIAS => parameters.lod_bias.into(),
        gl::GENERATE_MIPMAP => parameters.generate_mipmap.into(),
        gl::TEXTURE_COMPARE_MODE => (parameters.compare_mode as u32).into(),
        gl::TEXTURE_COMPARE_FUNC => (parameters.compare_func as u32).into(),
        gl::DEPTH_TEXTURE_MODE => (parameters.depth_texture_mode as u32).into(),
        gl::TEXTURE_BORDER_COLOR => Value::fractions(sampling.border_color),
        gl::TEXTURE_PRIORITY => Value::fractions([priority]),
        gl::TEXTURE_RESIDENT => resident.into(),
        gl::TEXTURE_MIN_LOD => sampling.lod_range[0].into(),
        gl::TEXTURE_MAX_LOD => sampling.lod_range[1].into(),
        gl::TEXTURE_BASE_LEVEL => sampling.base_level.into(),
        gl::TEXTURE_MAX_LEVEL => sampling.max_level.into(),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })
}
