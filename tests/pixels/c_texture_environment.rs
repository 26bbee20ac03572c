//! The targets and parameter names of `glTexEnv` and `glGetTexEnv`.

use gl_layout::osmesa::{Library, OsMesaContext, constants::*};

#[test]
fn each_parameter_has_its_own_value_and_refuses_an_invalid_one() {
    // The parameter, its initial value, another valid value, and an invalid value.
    let cases = [
        (COMBINE_RGB, MODULATE, DOT3_RGBA, DECAL),
        (COMBINE_ALPHA, MODULATE, SUBTRACT, DOT3_RGB),
        (SRC0_RGB, TEXTURE, TEXTURE7, TEXTURE8),
        (SRC1_RGB, PREVIOUS, PRIMARY_COLOR, ZERO),
        (SRC2_RGB, CONSTANT, TEXTURE0, ONE),
        (SRC0_ALPHA, TEXTURE, TEXTURE1, TEXTURE8),
        (SRC1_ALPHA, PREVIOUS, TEXTURE2, ZERO),
        (SRC2_ALPHA, CONSTANT, TEXTURE3, ONE),
        (OPERAND0_RGB, SRC_COLOR, ONE_MINUS_SRC_COLOR, DST_COLOR),
        (OPERAND1_RGB, SRC_COLOR, SRC_ALPHA, DST_ALPHA),
        (OPERAND2_RGB, SRC_ALPHA, SRC_COLOR, ONE),
        (OPERAND0_ALPHA, SRC_ALPHA, ONE_MINUS_SRC_ALPHA, SRC_COLOR),
        (OPERAND1_ALPHA, SRC_ALPHA, ONE_MINUS_SRC_ALPHA, ONE_MINUS_SRC_COLOR),
        (OPERAND2_ALPHA, SRC_ALPHA, ONE_MINUS_SRC_ALPHA, DST_ALPHA),
        (RGB_SCALE, 1, 2, 3),
        (ALPHA_SCALE, 1, 4, 8),
    ];
    let gl = OsMesaContext::new(Library::GlRuntime, 1, 1);
    // SAFETY: each query writes one number, to a local variable of its type.
    unsafe {
        let get_value = |pname| {
            let mut value = 0;
            gl.GetTexEnviv(TEXTURE_ENV, pname, &mut value);
            value as u32
        };
        for (pname, initial, valid, invalid) in cases {
            assert_eq!(get_value(pname), initial, "{pname:#x}");
            gl.TexEnvf(TEXTURE_ENV, pname, valid as f32);
            assert_eq!(gl.GetError(), NO_ERROR, "{pname:#x}");
            gl.TexEnvi(TEXTURE_ENV, pname, invalid as i32);
            let expected = if initial == 1 { INVALID_VALUE } else { INVALID_ENUM };
            assert_eq!((gl.GetError(), get_value(pname)), (expected, valid), "{pname:#x}");
        }

        let mut bias = 0.0;
        gl.TexEnvf(TEXTURE_FILTER_CONTROL, TEXTURE_LOD_BIAS, -0.75);
        gl.GetTexEnvfv(TEXTURE_FILTER_CONTROL, TEXTURE_LOD_BIAS, &mut bias);
        assert_eq!((gl.GetError(), bias), (NO_ERROR, -0.75));
        for (target, pname) in
            [(TEXTURE_ENV, TEXTURE_LOD_BIAS), (TEXTURE_FILTER_CONTROL, RGB_SCALE)]
        {
            gl.TexEnvf(target, pname, 1.0);
            assert_eq!(gl.GetError(), INVALID_ENUM, "{target:#x} {pname:#x}");
        }
    }
}
