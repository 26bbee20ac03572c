//! Texture coordinates, sampling and environments (sections 2.10.4 and 3.8).

use crate::helpers::*;

const TARGET: TextureTarget = TextureTarget::Texture2D;

fn set_parameters(gl: &mut Context, parameters: &[TexParameter]) {
    parameters.iter().for_each(|&parameter| gl.tex_parameter(TARGET, parameter).unwrap());
}

/// A context one pixel high, with a gray texture that is sampled at the nearest texel.
fn create_textured_context(pixels: u32, width: u32, texels: &[u8]) -> Context {
    let mut gl = create_context(pixels, 1);
    let image = Image::new(width, texels.len() as u32 / width, PixelFormat::Luminance, texels);
    gl.tex_image(TARGET, 0, InternalFormat::Luminance, 0, image).unwrap();
    gl.enable(Capability::Texture2D);
    let nearest = TexParameter::MinFilter(MinFilter::Nearest);
    set_parameters(&mut gl, &[nearest, TexParameter::MagFilter(MagFilter::Nearest)]);
    gl
}

/// Covers the context, with these coordinates on its left and right edges, and returns the grays.
fn sample_span(gl: &mut Context, left: [f32; 4], right: [f32; 4]) -> Vec<u8> {
    let width = gl.size()[0] as f32;
    let mut quad = gl.begin(Mode::Quads);
    quad.tex_coord(left).vertex([0.0, 1.0]).vertex([0.0, 0.0]);
    quad.tex_coord(right).vertex([width, 0.0]).vertex([width, 1.0]);
    drop(quad);
    get_red_channel(gl)
}

fn sample_along_s(gl: &mut Context, from: f32, to: f32) -> Vec<u8> {
    sample_span(gl, [from, 0.5, 0.0, 1.0], [to, 0.5, 0.0, 1.0])
}

fn sample_at(gl: &mut Context, s: f32, t: f32) -> u8 {
    sample_span(gl, [s, t, 0.0, 1.0], [s, t, 0.0, 1.0])[0]
}

#[test]
fn nearest_texels_repeat_or_clamp() {
    for (wrap, grays) in [
        (Wrap::Repeat, [10, 20, 30, 10, 20, 30, 10, 20, 30]),
        (Wrap::Clamp, [10, 10, 10, 10, 20, 30, 30, 30, 30]),
        (Wrap::ClampToEdge, [10, 10, 10, 10, 20, 30, 30, 30, 30]),
    ] {
        let mut gl = create_textured_context(9, 3, &[10, 20, 30]);
        set_parameters(&mut gl, &[TexParameter::WrapS(wrap)]);
        assert_eq!(sample_along_s(&mut gl, -1.0, 2.0), grays, "{wrap:?} in s");
        let mut gl = create_textured_context(9, 1, &[10, 20, 30]);
        set_parameters(&mut gl, &[TexParameter::WrapT(wrap)]);
        let drawn = sample_span(&mut gl, [0.5, -1.0, 0.0, 1.0], [0.5, 2.0, 0.0, 1.0]);
        assert_eq!(drawn, grays, "{wrap:?} in t");
    }
}

#[test]
fn a_linear_filter_weighs_four_texels() {
    let mut gl = create_textured_context(1, 2, &[0, 64, 128, 240]);
    set_parameters(&mut gl, &[TexParameter::MagFilter(MagFilter::Linear)]);
    assert_eq!(sample_at(&mut gl, 0.75, 0.25), 64);
    // A quarter of the way across, and three quarters of the way up.
    let exact = 0.25 * (0.25 * 64.0) + 0.75 * (0.75 * 128.0 + 0.25 * 240.0);
    assert_rounds(&[sample_at(&mut gl, 0.375, 0.625)], &[exact / 255.0]);
}

#[test]
fn at_the_edge_a_linear_filter_meets_the_far_side_or_the_border() {
    for (wrap, gray) in [(Wrap::Repeat, 0.4), (Wrap::Clamp, 0.6), (Wrap::ClampToEdge, 0.2)] {
        let mut gl = create_textured_context(1, 2, &[51, 153]);
        let (linear, border) = (TexParameter::MagFilter(MagFilter::Linear), [1.0; 4]);
        set_parameters(
            &mut gl,
            &[linear, TexParameter::WrapS(wrap), TexParameter::BorderColor(border)],
        );
        assert_rounds(&[sample_at(&mut gl, -1.0, 0.5)], &[gray]);
    }
}

#[test]
fn the_level_of_detail_picks_and_mixes_mipmaps() {
    use MinFilter::*;
    // Level n is all 60 n.
    for (filter, lambda, level) in [
        (Linear, 2.0, 0.0),
        (NearestMipmapNearest, 0.4, 0.0),
        (NearestMipmapNearest, 1.6, 2.0),
        (LinearMipmapNearest, 1.4, 1.0),
        (NearestMipmapLinear, 1.25, 1.25),
        (LinearMipmapLinear, 0.5, 0.5),
        (LinearMipmapLinear, 2.75, 2.75),
        (LinearMipmapLinear, -1.0, 0.0),
        (LinearMipmapLinear, 9.0, 4.0),
    ] {
        let mut gl = create_textured_context(4, 16, &[0; 256]);
        for level in 1..=4 {
            let texels = [60 * level as u8; 64];
            let image = Image::new(16 >> level, 16 >> level, PixelFormat::Luminance, &texels);
            gl.tex_image(TARGET, level, InternalFormat::Luminance, 0, image).unwrap();
        }
        set_parameters(&mut gl, &[TexParameter::MinFilter(filter)]);
        let drawn = sample_along_s(&mut gl, 0.0, libm::exp2f(lambda) * 4.0 / 16.0);
        assert_within(2.0, &drawn, &[level * 60.0 / 255.0; 4]);
    }
}

#[test]
fn a_texture_without_the_mipmaps_it_needs_is_off() {
    let mut gl = create_textured_context(1, 2, &[0; 4]);
    set_parameters(&mut gl, &[TexParameter::MinFilter(MinFilter::LinearMipmapLinear)]);
    assert_eq!(sample_at(&mut gl, 0.5, 0.5), 255);
}

/// The index of each texel is its gray.
fn create_ramp_context(pixels: u32) -> Context {
    create_textured_context(pixels, 256, &Vec::from_iter(0..=255))
}

#[test]
fn coordinates_are_divided_by_q_at_each_pixel() {
    // s / q is t / (1 + 2 t), for t of 1/8, 3/8, 5/8 and 7/8.
    assert_eq!(
        sample_span(&mut create_ramp_context(4), [0.0, 0.0, 0.0, 1.0], [1.0, 0.0, 0.0, 3.0]),
        [25, 54, 71, 81]
    );
}

#[test]
fn coordinates_are_interpolated_in_perspective() {
    let mut gl = reset_projection(create_ramp_context(4));
    let mut quad = gl.begin(Mode::Quads);
    quad.tex_coord([0.0]).vertex([-1.0, 1.0]).vertex([-1.0, -1.0]);
    quad.tex_coord([1.0]).vertex([3.0, -3.0, 0.0, 3.0]).vertex([3.0, 3.0, 0.0, 3.0]);
    drop(quad);
    // s is t / (3 - 2 t).
    assert_eq!(get_red_channel(&mut gl), [11, 42, 91, 179]);
}

#[test]
fn the_texture_matrix_takes_all_four_coordinates() {
    let mut gl = create_ramp_context(1);
    gl.matrix_mode(MatrixMode::Texture);
    gl.translate(0.1, 0.0, 0.0);
    gl.rotate(90.0, 0.0, 1.0, 0.0);
    // s becomes r + 0.1 q, and is then divided by q.
    assert_eq!(sample_span(&mut gl, [0.9, 0.0, 0.6, 2.0], [0.9, 0.0, 0.6, 2.0]), [102]);
}

#[test]
fn each_mode_generates_its_coordinate() {
    let generated = |mode, normal: [f32; 3]| {
        let mut gl = create_ramp_context(1);
        gl.enable(Capability::TextureGenS);
        let plane = [0.1, 0.0, 0.0, 0.5];
        use TexGenParameter::*;
        for parameter in [Mode(mode), ObjectPlane(plane), EyePlane(plane)] {
            gl.tex_gen(Coord::S, parameter).unwrap();
        }
        gl.translate(2.5, 0.0, 0.0);
        gl.normal(normal);
        gl.draw_primitive(gl_runtime::Mode::Points, &[[-2.0, 0.5, 0.5]]);
        f32::from(get_red_channel(&mut gl)[0])
    };
    assert_eq!(generated(TexGenMode::ObjectLinear, [0.0; 3]), (256.0_f32 * 0.3).floor());
    assert_eq!(generated(TexGenMode::EyeLinear, [0.0; 3]), (256.0_f32 * 0.55).floor());
    // The ray (1, 1, 1) / √3 is reflected to (-1, 1, 1) / √3.
    let third = 3.0_f32.sqrt().recip();
    let s = 0.5 - third / (2.0 * (2.0 + 2.0 * third).sqrt());
    assert_eq!(generated(TexGenMode::SphereMap, [1.0, 0.0, 0.0]), (256.0 * s).floor());
}

/// Tables 3.10 and 3.11.
#[test]
fn each_environment_combines_each_format() {
    use {InternalFormat::*, TexEnvMode::*};
    let (texel, fragment, constant) = ([200, 90, 30, 100], [60, 220, 140, 180], [255, 20, 120, 40]);
    let ([r, g, b, a], [f, c]) =
        (normalize_color(texel), [fragment, constant].map(normalize_color));
    for (format, color, alpha) in [
        (Alpha, None, Some(a)),
        (Luminance, Some([r; 3]), None),
        (LuminanceAlpha, Some([r; 3]), Some(a)),
        (Intensity, Some([r; 3]), Some(r)),
        (Rgb, Some([r, g, b]), None),
        (Rgba, Some([r, g, b]), Some(a)),
    ] {
        for mode in [Replace, Modulate, Decal, Blend] {
            // Decal is defined for color textures alone.
            if mode == Decal && ![Rgb, Rgba].contains(&format) {
                continue;
            }
            let exact = [0, 1, 2, 3].map(|i| {
                let Some(t) = (if i < 3 { color.map(|it| it[i]) } else { alpha }) else {
                    return f[i];
                };
                match mode {
                    Replace => t,
                    Decal if i == 3 => f[i],
                    Decal => f[i] + (t - f[i]) * alpha.unwrap_or(1.0),
                    Blend if i < 3 || format == Intensity => f[i] + (c[i] - f[i]) * t,
                    Modulate | Blend => f[i] * t,
                    other => unreachable!("{other:?} is not an OpenGL 1.1 mode"),
                }
            });
            let mut gl = create_textured_context(1, 1, &[0]);
            gl.tex_image(TARGET, 0, format, 0, Image::new(1, 1, PixelFormat::Rgba, &texel))
                .unwrap();
            gl.tex_env_mode(mode);
            gl.tex_env_color(c);
            gl.color(fragment);
            gl.draw_fullscreen_quad(0.5);
            println!("{format:?} {mode:?}");
            assert_rounds(&gl.get_colors()[0], &exact);
        }
    }
}
