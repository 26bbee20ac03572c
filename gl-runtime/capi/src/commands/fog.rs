//! Fog (section 3.10).

use gl_runtime::{Component, Context, FogMode, FogParameter, FogSource, Query};

use crate::convert::Parameters;
use crate::error::{ApiError, ApiResult};

entry_points! {
    compiled fn glFogi(gl, pname: u32, value: i32) { set_fog(gl, pname, Parameters::one(value))? }
    compiled fn glFogf(gl, pname: u32, value: f32) { set_fog(gl, pname, Parameters::one(value))? }
    compiled fn glFogiv(gl, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_fog(gl, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glFogfv(gl, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_fog(gl, pname, unsafe { Parameters::vector(values) })?;
    }
}

fn set_fog(gl: &mut Context, pname: u32, values: Parameters<impl Component>) -> ApiResult {
    Ok(gl.fog(match parse_enum!(pname, Query)? {
        Query::FOG_MODE => FogParameter::Mode(values.parse_enum(FogMode::from_gl)?),
        Query::FOG_DENSITY => FogParameter::Density(values.number()),
        Query::FOG_START => FogParameter::Start(values.number()),
        Query::FOG_END => FogParameter::End(values.number()),
        Query::FOG_COLOR => FogParameter::Color(values.color()),
        Query::FOG_INDEX => FogParameter::Index(values.number()),
        Query::FOG_COORD_SRC => FogParameter::Source(values.parse_enum(FogSource::from_gl)?),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })?)
}
