//! Fog, the per-fragment operations and clears (sections 3.9, 4.1 and 4.2).

use crate::helpers::*;

/// Which of three values pass: one below the other operand, one equal to it and one above it.
const COMPARISONS: [(Compare, &str); 8] = [
    (Compare::Never, "..."),
    (Compare::Less, "1.."),
    (Compare::Equal, ".1."),
    (Compare::LessEqual, "11."),
    (Compare::Greater, "..1"),
    (Compare::NotEqual, "1.1"),
    (Compare::GreaterEqual, ".11"),
    (Compare::Always, "111"),
];

/// Covers one pixel of the bottom row.
fn draw_pixel(gl: &mut Context, column: usize, z: f32) {
    let x = column as f32;
    gl.draw_primitive(Mode::Triangles, &[[x, 0.0, z], [x + 1.0, 0.0, z], [x + 0.5, 1.0, z]]);
}

fn read_stencil(gl: &mut Context) -> Vec<u8> {
    gl.read_window(PixelFormat::StencilIndex)
}

/// One pixel of this color.
fn create_filled_context(color: [u8; 4]) -> Context {
    let mut gl = create_context(1, 1);
    gl.clear_color(normalize_color(color));
    gl.clear(Buffers::COLOR);
    gl
}

#[test]
fn fog_mixes_color_by_distance_and_leaves_alpha() {
    for (mode, kept) in [
        (FogMode::Linear, [1.0, 0.75, 0.25, 0.0]),
        (FogMode::Exp, [0.0, 2.0, 4.0, 6.0].map(|z| libm::expf(-0.3 * z))),
        (FogMode::Exp2, [0.0, 2.0, 4.0, 6.0].map(|z| libm::expf(-0.09 * z * z))),
    ] {
        let mut gl = create_context(4, 1);
        gl.matrix_mode(MatrixMode::Projection);
        gl.scale(1.0, 1.0, -0.1);
        gl.enable(Capability::Fog);
        use FogParameter::{Color, Density, End, Start};
        let green = Color(normalize_color(GREEN));
        for parameter in [FogParameter::Mode(mode), Density(0.3), Start(1.0), End(5.0), green] {
            gl.fog(parameter).unwrap();
        }
        gl.color([1.0, 0.0, 0.0, 0.4]);
        (0..4).for_each(|column| draw_pixel(&mut gl, column, -2.0 * column as f32));
        let exact = kept.map(|kept| [kept, 1.0 - kept, 0.0, 0.4]);
        assert_within(1.5, gl.get_colors().as_flattened(), exact.as_flattened());
    }
}

#[test]
fn the_scissor_bounds_draws_and_clears() {
    let mut gl = create_context(5, 3);
    gl.enable(Capability::ScissorTest);
    gl.scissor(-2, 1, 5, 9);
    gl.clear_color(normalize_color(BLUE));
    gl.clear(Buffers::COLOR);
    gl.scissor(2, 0, 2, 2);
    gl.draw_fullscreen_quad(0.5);
    gl.assert_pixels("bbb.. bbww. ..ww.");
}

#[test]
fn each_alpha_test() {
    for (test, row) in COMPARISONS {
        let mut gl = create_overdraw_context(3, 1);
        gl.color_mask([true, true, true, false]);
        gl.enable(Capability::AlphaTest);
        gl.alpha_func(test, 0.4);
        for (column, alpha) in [101_u8, 102, 103].into_iter().enumerate() {
            gl.color([1, 0, 0, alpha]);
            draw_pixel(&mut gl, column, 0.5);
        }
        gl.assert_pixels(row);
    }
}

#[test]
fn each_depth_test_and_only_what_passes_is_written() {
    let depths = [0.25, 0.5, 0.75];
    for ((test, row), write) in COMPARISONS.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let mut gl = create_overdraw_context(3, 1);
        gl.clear_depth(0.5);
        gl.clear(Buffers::DEPTH);
        gl.enable(Capability::DepthTest);
        gl.depth_func(test);
        gl.depth_mask(write);
        (0..3).for_each(|column| draw_pixel(&mut gl, column, depths[column]));
        gl.assert_pixels(row);
        let left = [0, 1, 2].map(|i| if write && &row[i..=i] == "1" { depths[i] } else { 0.5 });
        assert_rounds(&gl.read_window(PixelFormat::DepthComponent), &left);
    }
}

#[test]
fn depth_is_not_written_while_its_test_is_off() {
    let mut gl = create_context(1, 1);
    gl.draw_fullscreen_quad(0.25);
    assert_eq!(gl.read_window::<f32>(PixelFormat::DepthComponent), [1.0]);
}

#[test]
fn each_stencil_test_masks_both_operands() {
    for (test, row) in COMPARISONS {
        let mut gl = create_overdraw_context(3, 1);
        gl.clear_stencil(0xA5);
        gl.clear(Buffers::STENCIL);
        gl.enable(Capability::StencilTest);
        for (column, reference) in [0xF4, 0x15, 0x06].into_iter().enumerate() {
            gl.stencil_func(test, reference, 0x0F);
            draw_pixel(&mut gl, column, 0.5);
        }
        gl.assert_pixels(row);
    }
}

#[test]
fn each_stencil_operation_on_each_outcome() {
    use StencilOp::*;
    for (operation, before, write_mask, after) in [
        (Keep, 9, 0xFF, 9),
        (Zero, 9, 0xFF, 0),
        (Replace, 9, 0xFF, 0x5A),
        (Replace, 0xFF, 0xF0, 0x5F),
        (Increment, 9, 0xFF, 10),
        (Increment, 255, 0xFF, 255),
        (Increment, 0x0F, 0x0F, 0),
        (Decrement, 9, 0xFF, 8),
        (Decrement, 0, 0xFF, 0),
        (Invert, 0x0F, 0x3C, 0x33),
    ] {
        for outcome in 0..3 {
            let mut gl = create_overdraw_context(3, 1);
            gl.clear_stencil(before.into());
            gl.clear(Buffers::STENCIL);
            gl.enable(Capability::StencilTest);
            gl.enable(Capability::DepthTest);
            gl.stencil_mask(write_mask);
            let on = [0, 1, 2].map(|it| if it == outcome { operation } else { Keep });
            gl.stencil_op(on[0], on[1], on[2]);
            // The columns fail the stencil test, fail the depth test, and pass both.
            for column in 0..3 {
                let passes = |from| if column >= from { Compare::Always } else { Compare::Never };
                gl.stencil_func(passes(1), 0x5A, 0xFF);
                gl.depth_func(passes(2));
                draw_pixel(&mut gl, column, 0.5);
            }
            gl.assert_pixels("..1");
            let expected: [u8; 3] = [0, 1, 2].map(|it| if it == outcome { after } else { before });
            assert_eq!(read_stencil(&mut gl), expected, "{operation:?}");
        }
    }
}

#[test]
fn a_fragment_that_fails_the_alpha_test_changes_no_buffer() {
    let mut gl = create_context(1, 1);
    for test in [Capability::AlphaTest, Capability::StencilTest, Capability::DepthTest] {
        gl.enable(test);
    }
    gl.alpha_func(Compare::Less, 0.5);
    gl.stencil_op(StencilOp::Increment, StencilOp::Increment, StencilOp::Increment);
    gl.draw_fullscreen_quad(0.5);
    gl.assert_pixels(".");
    assert_eq!(read_stencil(&mut gl), [0]);
    assert_eq!(gl.read_window::<f32>(PixelFormat::DepthComponent), [1.0]);
}

/// Tables 4.1 and 4.2. The two products may be rounded apart.
#[test]
fn every_pair_of_blend_factors() {
    use BlendFactor::*;
    let (source, destination) = ([200, 90, 30, 150], [60, 220, 140, 180]);
    let (s, d) = (normalize_color(source), normalize_color(destination));
    let weight = |factor, i: usize| match factor {
        Zero => 0.0,
        One => 1.0,
        SrcColor => s[i],
        OneMinusSrcColor => 1.0 - s[i],
        DstColor => d[i],
        OneMinusDstColor => 1.0 - d[i],
        SrcAlpha => s[3],
        OneMinusSrcAlpha => 1.0 - s[3],
        DstAlpha => d[3],
        OneMinusDstAlpha => 1.0 - d[3],
        SrcAlphaSaturate if i == 3 => 1.0,
        SrcAlphaSaturate => s[3].min(1.0 - d[3]),
        other => unreachable!("{other:?} is not an OpenGL 1.1 factor"),
    };
    let both = [Zero, One, SrcAlpha, OneMinusSrcAlpha, DstAlpha, OneMinusDstAlpha];
    for from in both.into_iter().chain([DstColor, OneMinusDstColor, SrcAlphaSaturate]) {
        for to in both.into_iter().chain([SrcColor, OneMinusSrcColor]) {
            let mut gl = create_filled_context(destination);
            gl.enable(Capability::Blend);
            gl.blend_func(from, to).unwrap();
            gl.color(source);
            gl.draw_fullscreen_quad(0.5);
            println!("{from:?} {to:?}");
            let exact = [0, 1, 2, 3].map(|i| s[i] * weight(from, i) + d[i] * weight(to, i));
            assert_within(1.01, &gl.get_colors()[0], &exact);
        }
    }
}

#[test]
fn blending_by_zero_or_one_is_exact_for_every_byte() {
    let mut gl = create_context(256, 1);
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha).unwrap();
    for gray in 0..=255 {
        for color in [[!gray, 7, 7, 255], [gray, gray, gray, 255], [!gray, 7, 7, 0]] {
            gl.color(color);
            draw_pixel(&mut gl, gray.into(), 0.5);
        }
    }
    assert_eq!(gl.get_colors(), Vec::from_iter((0..=255).map(|gray| [gray, gray, gray, 255])));
}

/// The low four bits of an operation's constant are its expected table.
#[test]
fn each_logic_op_overrides_blending() {
    for table in 0..16 {
        let mut gl = create_filled_context([0b0101_0101; 4]);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::Zero, BlendFactor::Zero).unwrap();
        gl.enable(Capability::ColorLogicOp);
        gl.logic_op(LogicOp::from_gl(LogicOp::Clear as u32 + u32::from(table)).unwrap());
        gl.color([0b0011_0011_u8; 4]);
        gl.draw_fullscreen_quad(0.5);
        assert_eq!(gl.get_colors(), [[table * 0x11_u8; 4]]);
    }
}

#[test]
fn write_masks_hold_for_draws_and_clears() {
    let mut gl = create_filled_context([1, 2, 3, 4]);
    gl.color_mask([true, false, false, false]);
    gl.draw_fullscreen_quad(0.5);
    gl.color_mask([false, false, true, false]);
    gl.depth_mask(false);
    gl.stencil_mask(0x0F);
    gl.clear_color([0.2; 4]);
    gl.clear_depth(0.0);
    gl.clear_stencil(0xFF);
    gl.clear(Buffers::COLOR | Buffers::DEPTH | Buffers::STENCIL);
    assert_eq!((gl.get_colors(), read_stencil(&mut gl)), (vec![[255, 2, 51, 4]], vec![0x0F]));
    assert_eq!(gl.read_window::<f32>(PixelFormat::DepthComponent), [1.0]);
}

#[test]
fn overlapping_primitives_of_one_draw_land_in_order() {
    let mut gl = create_context(1, 1);
    gl.enable(Capability::StencilTest);
    gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Increment);
    let mut triangles = gl.begin(Mode::Triangles);
    for red in 1..=200_u8 {
        triangles.color([red, 0, 0]).vertex([0.0, 0.0]).vertex([1.0, 0.0]).vertex([0.5, 1.0]);
    }
    drop(triangles);
    assert_eq!((get_red_channel(&mut gl), read_stencil(&mut gl)), (vec![200], vec![200]));
}

#[test]
fn a_clear_and_a_fragment_round_a_color_to_the_nearest_byte() {
    let mut gl = create_context(1, 1);
    for byte in 0..255_u8 {
        for (distance, expected) in [(0.499, byte), (0.501, byte + 1)] {
            let color = [(f32::from(byte) + distance) / 255.0; 4];
            gl.clear_color(color);
            gl.clear(Buffers::COLOR);
            assert_eq!(gl.get_colors(), [[expected; 4]]);
            gl.color(color);
            gl.draw_fullscreen_quad(0.5);
            assert_eq!(gl.get_colors(), [[expected; 4]]);
        }
    }
}
