//! Blending and logical operations (sections 4.1.8 and 4.1.10).

use gl_runtime::{BlendEquation, BlendFactor, LogicOp};

entry_points! {
    compiled fn glBlendFunc(gl, sfactor: u32, dfactor: u32) {
        gl.blend_func(parse_enum!(sfactor, BlendFactor)?, parse_enum!(dfactor, BlendFactor)?)?;
    }
    compiled fn glBlendFuncSeparate(gl, src_rgb: u32, dst_rgb: u32, src_alpha: u32, dst_alpha: u32) {
        gl.blend_func_separate(
            parse_enum!(src_rgb, BlendFactor)?,
            parse_enum!(dst_rgb, BlendFactor)?,
            parse_enum!(src_alpha, BlendFactor)?,
            parse_enum!(dst_alpha, BlendFactor)?,
        )?;
    }
    compiled fn glBlendEquation(gl, mode: u32) { gl.blend_equation(parse_enum!(mode, BlendEquation)?) }
    compiled fn glBlendEquationSeparate(gl, mode_rgb: u32, mode_alpha: u32) {
        let rgb = parse_enum!(mode_rgb, BlendEquation)?;
        gl.blend_equation_separate(rgb, parse_enum!(mode_alpha, BlendEquation)?);
    }
    compiled fn glBlendColor(gl, red: f32, green: f32, blue: f32, alpha: f32) {
        gl.blend_color([red, green, blue, alpha]);
    }
    compiled fn glLogicOp(gl, operation: u32) { gl.logic_op(parse_enum!(operation, LogicOp)?) }
}
