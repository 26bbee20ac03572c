//! Matrices, the viewport, clip planes and generated texture coordinates.

use gl_runtime::{
    Capability, ClipDepthMode, ClipOrigin, Component, Context, Coord, MatrixMode, TexGenMode,
    TexGenParameter, TexGenProperty, Value,
};

use crate::convert::{Parameters, read, write_query_result};
use crate::error::ApiResult;

entry_points! {
    compiled fn glMatrixMode(gl, mode: u32) { gl.matrix_mode(parse_enum!(mode, MatrixMode)?) }
    compiled fn glLoadIdentity(gl) { gl.load_identity() }
    compiled fn glLoadMatrixf(gl, matrix: *const f32) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.load_matrix(read::<_, 16>(matrix)) };
    }
    compiled fn glLoadMatrixd(gl, matrix: *const f64) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.load_matrix(read::<_, 16>(matrix).map(f64::value)) };
    }
    compiled fn glMultMatrixf(gl, matrix: *const f32) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.mult_matrix(read::<_, 16>(matrix)) };
    }
    compiled fn glMultMatrixd(gl, matrix: *const f64) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.mult_matrix(read::<_, 16>(matrix).map(f64::value)) };
    }
    compiled fn glLoadTransposeMatrixf(gl, matrix: *const f32) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.load_transpose_matrix(read::<_, 16>(matrix)) };
    }
    compiled fn glLoadTransposeMatrixd(gl, matrix: *const f64) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.load_transpose_matrix(read::<_, 16>(matrix).map(f64::value)) };
    }
    compiled fn glMultTransposeMatrixf(gl, matrix: *const f32) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.mult_transpose_matrix(read::<_, 16>(matrix)) };
    }
    compiled fn glMultTransposeMatrixd(gl, matrix: *const f64) {
        // SAFETY: `matrix` has 16 elements.
        unsafe { gl.mult_transpose_matrix(read::<_, 16>(matrix).map(f64::value)) };
    }
    compiled fn glPushMatrix(gl) { gl.push_matrix()? }
    compiled fn glPopMatrix(gl) { gl.pop_matrix()? }
    compiled fn glTranslatef(gl, x: f32, y: f32, z: f32) { gl.translate(x, y, z) }
    compiled fn glTranslated(gl, x: f64, y: f64, z: f64) { gl.translate(x as f32, y as f32, z as f32) }
    compiled fn glScalef(gl, x: f32, y: f32, z: f32) { gl.scale(x, y, z) }
    compiled fn glScaled(gl, x: f64, y: f64, z: f64) { gl.scale(x as f32, y as f32, z as f32) }
    compiled fn glRotatef(gl, angle: f32, x: f32, y: f32, z: f32) { gl.rotate(angle, x, y, z) }
    compiled fn glRotated(gl, angle: f64, x: f64, y: f64, z: f64) {
        gl.rotate(angle as f32, x as f32, y as f32, z as f32);
    }
    compiled fn glOrtho(gl, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) {
        gl.ortho(left, right, bottom, top, near, far)?;
    }
    compiled fn glFrustum(gl, left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) {
        gl.frustum(left, right, bottom, top, near, far)?;
    }
    compiled fn glViewport(gl, x: i32, y: i32, width: i32, height: i32) {
        gl.window_system.update_drawable_size(&mut gl.context, [width, height]);
        gl.viewport(x, y, parse_sizei!(width)?, parse_sizei!(height)?);
    }
    compiled fn glDepthRange(gl, near: f64, far: f64) { gl.depth_range(near as f32, far as f32) }
    compiled fn glClipControl(gl, origin: u32, depth: u32) {
        gl.clip_control(parse_enum!(origin, ClipOrigin)?, parse_enum!(depth, ClipDepthMode)?);
    }

    compiled fn glClipPlane(gl, plane: u32, equation: *const f64) {
        // SAFETY: `equation` has 4 coefficients.
        unsafe { gl.clip_plane(get_plane_index(plane), read::<_, 4>(equation).map(f64::value)) }?;
    }
    not_compiled fn glGetClipPlane(gl, plane: u32, equation: *mut f64) {
        // SAFETY: `equation` has 4 coefficients.
        unsafe { write_query_result(equation, gl.get_clip_plane(get_plane_index(plane))?) };
    }

    compiled fn glTexGeni(gl, coord: u32, pname: u32, value: i32) {
        set_tex_gen(gl, coord, pname, Parameters::one(value))?;
    }
    compiled fn glTexGenf(gl, coord: u32, pname: u32, value: f32) {
        set_tex_gen(gl, coord, pname, Parameters::one(value))?;
    }
    compiled fn glTexGend(gl, coord: u32, pname: u32, value: f64) {
        set_tex_gen(gl, coord, pname, Parameters::one(value))?;
    }
    compiled fn glTexGeniv(gl, coord: u32, pname: u32, values: *const i32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_tex_gen(gl, coord, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glTexGenfv(gl, coord: u32, pname: u32, values: *const f32) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_tex_gen(gl, coord, pname, unsafe { Parameters::vector(values) })?;
    }
    compiled fn glTexGendv(gl, coord: u32, pname: u32, values: *const f64) {
        // SAFETY: `values` has as many numbers as `pname` takes.
        set_tex_gen(gl, coord, pname, unsafe { Parameters::vector(values) })?;
    }
    not_compiled fn glGetTexGeniv(gl, coord: u32, pname: u32, values: *mut i32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_tex_gen(gl, coord, pname)?) };
    }
    not_compiled fn glGetTexGenfv(gl, coord: u32, pname: u32, values: *mut f32) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_tex_gen(gl, coord, pname)?) };
    }
    not_compiled fn glGetTexGendv(gl, coord: u32, pname: u32, values: *mut f64) {
        // SAFETY: `values` has capacity for as many numbers as `pname` has.
        unsafe { write_query_result(values, get_tex_gen(gl, coord, pname)?) };
    }
}

fn get_plane_index(plane: u32) -> usize {
    plane.wrapping_sub(Capability::ClipPlane0 as u32) as usize
}

fn set_tex_gen(
    gl: &mut Context,
    coord: u32,
    pname: u32,
    values: Parameters<impl Component>,
) -> ApiResult {
    let parameter = match parse_enum!(pname, TexGenProperty)? {
        TexGenProperty::Mode => TexGenParameter::Mode(values.parse_enum(TexGenMode::from_gl)?),
        TexGenProperty::ObjectPlane => TexGenParameter::ObjectPlane(values.numbers()),
        TexGenProperty::EyePlane => TexGenParameter::EyePlane(values.numbers()),
    };
    Ok(gl.tex_gen(parse_enum!(coord, Coord)?, parameter)?)
}

fn get_tex_gen(gl: &Context, coord: u32, pname: u32) -> ApiResult<Value> {
    Ok(gl.get_tex_gen(parse_enum!(coord, Coord)?, parse_enum!(pname, TexGenProperty)?))
}
