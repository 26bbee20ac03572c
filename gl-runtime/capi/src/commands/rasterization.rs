//! Points, lines and polygons.

use gl_runtime::frontend::gl;
use gl_runtime::{Component, Context, Face, PointParameter, PolygonMode, Winding};

use crate::convert::Parameters;
use crate::error::{ApiError, ApiResult};

entry_points! {
    compiled fn glPointSize(gl, size: f32) { gl.point_size(size)? }
    compiled fn glPointParameterf(gl, pname: u32, value: f32) {
        set_point_parameter(gl, pname, Parameters::one(value))?;
    }
    compiled fn glPointParameterfv(gl, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_point_parameter(gl, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glPointParameteri(gl, pname: u32, value: i32) {
        set_point_parameter(gl, pname, Parameters::one(value))?;
    }
    compiled fn glPointParameteriv(gl, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_point_parameter(gl, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glLineWidth(gl, width: f32) { gl.line_width(width)? }
    compiled fn glLineStipple(gl, factor: i32, pattern: u16) {
        gl.line_stipple(factor.try_into().unwrap_or(0), pattern);
    }
    compiled fn glCullFace(gl, face: u32) { gl.cull_face(parse_enum!(face, Face)?) }
    compiled fn glFrontFace(gl, winding: u32) { gl.front_face(parse_enum!(winding, Winding)?) }
    compiled fn glPolygonMode(gl, face: u32, mode: u32) {
        gl.polygon_mode(parse_enum!(face, Face)?, parse_enum!(mode, PolygonMode)?);
    }
    compiled fn glPolygonOffset(gl, factor: f32, units: f32) { gl.polygon_offset(factor, units) }
}

fn set_point_parameter(
    gl: &mut Context,
    pname: u32,
    values: Parameters<impl Component>,
) -> ApiResult {
    Ok(gl.point_parameter(match pname {
        gl::POINT_SIZE_MIN => PointParameter::SizeMin(values.number()),
        gl::POINT_SIZE_MAX => PointParameter::SizeMax(values.number()),
        gl::POINT_FADE_THRESHOLD_SIZE => PointParameter::FadeThresholdSize(values.number()),
        gl::POINT_DISTANCE_ATTENUATION => PointParameter::DistanceAttenuation(values.numbers()),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })?)
}
