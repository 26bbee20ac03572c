//! Features whose cost is in the pixels.

use super::super::prelude::*;
use super::{Scale, named};

/// Two translucent quads in perspective, which cross and cover the screen, under each state.
pub fn list_fill_cases(scale: Scale) -> Vec<Workload> {
    let mut all = Vec::new();
    macro_rules! feature {
        ($name:literal, |$gl:ident| $state:expr) => {
            all.push(create_fill_workload(scale, &format!($name), move |$gl| _ = $state))
        };
    }

    feature!("fill/flat", |gl| gl.shade_model(FLAT));
    feature!("fill/smooth", |gl| gl.shade_model(SMOOTH));
    feature!("fill/scissor", |gl| {
        gl.scissor([9, 7], gl.size().map(|side| side * 2 / 3));
        gl.enable(&[SCISSOR_TEST]);
    });
    feature!("fill/stipple", |gl| {
        gl.polygon_stipple(&std::array::from_fn(|byte| 0x33 << (byte / 8 % 2 * 2)));
        gl.enable(&[POLYGON_STIPPLE]);
    });
    feature!("fill/color-mask", |gl| gl.color_mask([true, false, true, false]));
    feature!("fill/alpha-test", |gl| gl.enable_alpha_test(0.55));
    feature!("fill/depth-only", |gl| {
        gl.enable(&[DEPTH_TEST]);
        gl.color_mask([false; 4]);
    });
    for (name, test) in named![LESS, GEQUAL, NOTEQUAL, ALWAYS] {
        feature!("fill/depth-{name}", |gl| {
            gl.enable(&[DEPTH_TEST]);
            gl.depth_func(test);
        });
    }
    for (name, operation) in named![KEEP, REPLACE, INCR, INVERT] {
        feature!("stencil/{name}", |gl| {
            gl.enable(&[STENCIL_TEST, DEPTH_TEST]);
            gl.set_stencil_state(GREATER, 1, operation);
        });
    }
    for (name, operation) in named![XOR, AND_INVERTED] {
        feature!("logic/{name}", |gl| {
            gl.enable(&[COLOR_LOGIC_OP]);
            gl.logic_op(operation);
        });
    }
    for (name, mode) in named![LINEAR, EXP, EXP2] {
        feature!("fog/{name}", |gl| gl.enable_fog(mode, 12.0));
    }

    // Between them, these pairs hold every factor.
    let sources = named![SRC_ALPHA, SRC_ALPHA, ONE, ONE, ZERO, DST_COLOR, ONE_MINUS_DST_COLOR];
    let targets =
        named![ONE_MINUS_SRC_ALPHA, ONE, ONE, ONE_MINUS_SRC_ALPHA, SRC_COLOR, ZERO, SRC_ALPHA];
    let rare_sources = named![DST_ALPHA, ONE_MINUS_DST_ALPHA, SRC_ALPHA_SATURATE];
    let rare_targets = named![ONE_MINUS_SRC_COLOR, DST_ALPHA, ONE_MINUS_DST_ALPHA];
    let pairs = sources.into_iter().zip(targets).chain(rare_sources.into_iter().zip(rare_targets));
    for ((from, source), (to, target)) in pairs {
        feature!("blend/{from},{to}", |gl| gl.enable_blending(source, target));
    }

    for (name, filter) in named![NEAREST, LINEAR] {
        feature!("filter/magnify-{name}", |gl| gl.create_texture(8, RGBA, filter, filter));
        for (wrap_name, wrap) in named![CLAMP, CLAMP_TO_EDGE] {
            feature!("wrap/{wrap_name}-{name}", |gl| {
                gl.create_texture(64, RGBA, filter, filter);
                gl.set_wrap_mode(wrap);
            });
        }
    }
    // About a texel to a pixel in the middle of the screen, and more towards its far side.
    let size = (scale.size[1] / 2).next_power_of_two();
    for (name, filter) in named![
        NEAREST,
        LINEAR,
        NEAREST_MIPMAP_NEAREST,
        LINEAR_MIPMAP_NEAREST,
        NEAREST_MIPMAP_LINEAR,
        LINEAR_MIPMAP_LINEAR
    ] {
        let magnify = if name.starts_with("linear") { LINEAR } else { NEAREST };
        feature!("filter/{name}", |gl| gl.create_texture(size, RGBA, filter, magnify));
    }
    feature!("wrap/repeat-100-texels", |gl| gl.create_texture(100, RGBA, LINEAR, LINEAR));
    for (name, format) in named![ALPHA, LUMINANCE, LUMINANCE_ALPHA, INTENSITY, RGB] {
        feature!("texels/{name}", |gl| gl.create_texture(64, format, LINEAR, LINEAR));
    }
    for (name, mode) in named![MODULATE, REPLACE, DECAL, BLEND] {
        feature!("environment/{name}", |gl| {
            gl.create_texture(64, RGBA, LINEAR, LINEAR);
            gl.tex_env(mode, [0.2, 0.9, 0.4, 1.0]);
        });
    }
    feature!("fill/projective", |gl| {
        gl.create_texture(64, RGB, LINEAR, LINEAR);
        gl.matrix_mode(TEXTURE);
        gl.frustum([-1.0, 1.0, -1.0, 1.0, 1.0, 9.0]);
        gl.translate([0.0, 0.0, -3.0]);
        gl.rotate(25.0, X);
        gl.matrix_mode(MODELVIEW);
    });
    feature!("fill/everything", |gl| {
        gl.create_texture(size, RGBA, LINEAR_MIPMAP_LINEAR, LINEAR);
        gl.enable_fog(EXP2, 12.0);
        gl.enable_alpha_test(0.05);
        gl.enable_alpha_blending();
        gl.enable(&[DEPTH_TEST, STENCIL_TEST]);
        gl.set_stencil_state(ALWAYS, 1, INCR);
    });
    all
}

pub(super) fn create_fill_workload(
    scale: Scale,
    name: &str,
    state: impl Fn(&mut Gl) + Send + Sync + 'static,
) -> Workload {
    scale.create_workload(name, move |gl| {
        gl.perspective(1.0, 30.0);
        gl.clear_color([0.1, 0.3, 0.2, 0.6]);
        gl.clear_all();
        state(gl);
        let vertices = (0..8).map(|i| {
            let [x, y] = SQUARE[i as usize % 4].map(|along| 2.0 * along - 1.0);
            let slope = if i < 4 { 2.5 } else { -2.5 };
            // Dark enough that adding the layers leaves something to compare.
            let color = with_alpha(
                pick_color(i + 1).map(|it| 1.6 * (it - 0.5)),
                0.3 + 0.2 * (i % 4) as f32,
            );
            let corner = VertexData::new([8.0 * x, 5.0 * y, slope * x], color);
            VertexData { uv: [0.5 + 1.6 * x, 0.5 + y], ..corner }
        });
        let quads = Mesh::<T2fC4ubV3f>::new(QUADS, vertices).prepare(gl, scale.submit);
        move |gl: &mut Gl, frame| {
            gl.clear_all();
            gl.load_translation([0.0, 0.0, -5.0]);
            gl.rotate(1.0 + frame as f32, Z);
            quads(gl);
        }
    })
}
