//! The scissor, alpha, stencil and depth tests (section 4.1).

use gl_runtime::{Compare, StencilOp};

entry_points! {
    compiled fn glScissor(gl, x: i32, y: i32, width: i32, height: i32) {
        gl.scissor(x, y, parse_sizei!(width)?, parse_sizei!(height)?);
    }
    compiled fn glSampleCoverage(gl, value: f32, invert: u8) { gl.sample_coverage(value, invert != 0) }
    compiled fn glAlphaFunc(gl, compare: u32, reference: f32) {
        gl.alpha_func(parse_enum!(compare, Compare)?, reference);
    }
    compiled fn glStencilFunc(gl, compare: u32, reference: i32, mask: u32) {
        gl.stencil_func(parse_enum!(compare, Compare)?, reference.clamp(0, 255) as u8, mask);
    }
    compiled fn glStencilOp(gl, fail: u32, zfail: u32, zpass: u32) {
        let (fail, zfail) = (parse_enum!(fail, StencilOp)?, parse_enum!(zfail, StencilOp)?);
        gl.stencil_op(fail, zfail, parse_enum!(zpass, StencilOp)?);
    }
    compiled fn glDepthFunc(gl, compare: u32) { gl.depth_func(parse_enum!(compare, Compare)?) }
}
