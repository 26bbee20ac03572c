//! What draws see of a texture: its padding, its completeness and its changes.

use InternalFormat as I;
use TexParameter as P;

use crate::*;

fn create_textured_context(width: u32, height: u32) -> Context {
    let mut gl = create_context(width, height);
    gl.enable(Capability::Texture2D);
    for target in [TARGET_1D, TARGET_2D] {
        gl.tex_parameter(target, P::MinFilter(MinFilter::Linear)).unwrap();
    }
    gl
}

/// The color of a fragment at these texture coordinates.
fn sample_texture(gl: &mut Context, s: f32, t: f32) -> Rgba {
    gl.tex_coord([s, t]);
    gl.rect(0.0, 0.0, 1.0, 1.0);
    read_rgba(gl)[0]
}

fn expand_gray(values: &[u8]) -> Vec<Rgba> {
    values.iter().map(|&value| [value; 4]).collect()
}

fn set_wrap_mode(gl: &mut Context, target: TextureTarget, wrap: Wrap) {
    gl.tex_parameter(target, P::WrapS(wrap)).unwrap();
    gl.tex_parameter(target, P::WrapT(wrap)).unwrap();
}

#[test]
fn narrow_texels_draw_the_same_pixels_of_their_rgba_equivalents() {
    type Widen = fn(Rgba) -> Rgba;
    let formats: [(_, Widen); 4] = [
        (I::Alpha, |[.., a]| [255, 255, 255, a]),
        (I::Luminance, |[r, ..]| [r, r, r, 255]),
        (I::LuminanceAlpha, |[r, .., a]| [r, r, r, a]),
        (I::Intensity, |[r, ..]| [r; 4]),
    ];
    let draw = |format, widen: Widen, mode, (min, mag)| {
        let mut gl = create_textured_context(96, 32);
        let [image, patch] = [generate_noise(22 * 12, 1), generate_noise(4, 2)]
            .map(|texels| Vec::from_iter(texels.into_iter().map(widen)));
        gl.tex_image(TARGET_2D, 0, format, 0, create_rgba_image(22, 12, &image)).unwrap();
        gl.tex_sub_image(TARGET_2D, 0, [20, 0], create_rgba_image(2, 2, &patch)).unwrap();
        gl.generate_mipmap(TARGET_2D).unwrap();
        let border = widen([51, 0, 0, 204]).map(|byte| f32::from(byte) / 255.0);
        for parameter in [P::MinFilter(min), P::MagFilter(mag), P::BorderColor(border)] {
            gl.tex_parameter(TARGET_2D, parameter).unwrap();
        }
        set_wrap_mode(&mut gl, TARGET_2D, mode);
        gl.begin(Mode::Triangles)
            .tex_coord([-0.2, -0.2])
            .vertex([0.0, 0.0])
            .tex_coord([2.0, 0.0, 0.0, 0.05])
            .vertex([96.0, 0.0])
            .tex_coord([0.0, 1.2])
            .vertex([0.0, 32.0]);
        read_rgba(&mut gl)
    };
    let filters = [
        (MinFilter::Nearest, MagFilter::Nearest),
        (MinFilter::NearestMipmapLinear, MagFilter::Linear),
        (MinFilter::LinearMipmapLinear, MagFilter::Linear),
    ];
    for (format, widen) in formats {
        for mode in [Wrap::Repeat, Wrap::Clamp, Wrap::ClampToEdge] {
            for filter in filters {
                let [narrow, wide] = [format, I::Rgba].map(|it| draw(it, widen, mode, filter));
                assert!(narrow == wide, "{format:?} {mode:?} {filter:?}");
            }
        }
    }
}

#[test]
fn the_seams_of_a_repeating_texture_follow_each_sub_image() {
    let (mut gl, mut random) = (create_textured_context(1, 1), fastrand::Rng::with_seed(1));
    let mut model = generate_noise(3 * 3, 0);
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(3, 3, &model)).unwrap();
    for round in 1..60 {
        for (x, y) in (0..3).flat_map(|x| (0..3).map(move |y| (x, y))) {
            let square =
                [[0, 0], [2, 0], [0, 2], [2, 2]].map(|[u, v]| model[(y + v) % 3 * 3 + (x + u) % 3]);
            let mean = [0, 1, 2, 3]
                .map(|i| (square.iter().map(|texel| u32::from(texel[i])).sum::<u32>() / 4) as u8);
            assert_near(&[sample_texture(&mut gl, x as f32 / 3.0, y as f32 / 3.0)], &[mean], 2);
        }
        let (at, texel) = (random.i32(0..9), generate_noise(1, round));
        gl.tex_sub_image(TARGET_2D, 0, [at % 3, at / 3], create_rgba_image(1, 1, &texel)).unwrap();
        model[at as usize] = texel[0];
    }
}

#[test]
fn clamping_filters_with_the_border_color_or_the_images_own_border() {
    let mut gl = create_textured_context(1, 1);
    set_wrap_mode(&mut gl, TARGET_2D, Wrap::Clamp);
    gl.tex_image(TARGET_2D, 0, I::Intensity, 0, create_rgba_image(1, 1, &expand_gray(&[200])))
        .unwrap();
    assert_near(&[sample_texture(&mut gl, -1.0, 0.5)], &expand_gray(&[100]), 1);
    gl.tex_parameter(TARGET_2D, P::BorderColor([0.4, 1.0, 1.0, 1.0])).unwrap();
    assert_near(
        &[sample_texture(&mut gl, 0.5, 2.0), sample_texture(&mut gl, 2.0, 2.0)],
        &expand_gray(&[151, 126]),
        1,
    );
    gl.tex_image(
        TARGET_2D,
        0,
        I::Rgba,
        1,
        create_rgba_image(3, 3, &expand_gray(&[0, 20, 0, 40, 200, 60, 0, 80, 0])),
    )
    .unwrap();
    let edges = [[0.5, 0.0], [0.0, 0.5], [1.0, 0.5], [0.5, 1.0]];
    assert_near(
        &edges.map(|[s, t]| sample_texture(&mut gl, s, t)),
        &expand_gray(&[110, 120, 130, 140]),
        1,
    );
    set_wrap_mode(&mut gl, TARGET_2D, Wrap::ClampToEdge);
    assert_eq!(sample_texture(&mut gl, 2.0, -2.0), [200; 4]);
}

#[test]
fn a_1d_texture_ignores_t_and_yields_to_a_2d_one() {
    let mut gl = create_textured_context(1, 1);
    gl.enable(Capability::Texture1D);
    set_wrap_mode(&mut gl, TARGET_1D, Wrap::Clamp);
    gl.tex_image(TARGET_1D, 0, I::Rgba, 0, create_rgba_image(2, 1, &[RED, GREEN])).unwrap();
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(1, 1, &[BLUE])).unwrap();
    assert_eq!(sample_texture(&mut gl, 0.75, 9.0), BLUE);
    gl.disable(Capability::Texture2D);
    assert_eq!(sample_texture(&mut gl, 0.75, 9.0), GREEN);
}

#[test]
fn an_incomplete_texture_draws_as_if_texturing_were_disabled() {
    let mut gl = create_textured_context(1, 1);
    assert_eq!(sample_texture(&mut gl, 0.5, 0.5), WHITE);
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(3, 2, &[RED; 6])).unwrap();
    assert_eq!(sample_texture(&mut gl, 0.5, 0.5), RED);
    gl.tex_parameter(TARGET_2D, P::MinFilter(MinFilter::NearestMipmapNearest)).unwrap();
    assert_eq!(sample_texture(&mut gl, 0.5, 0.5), WHITE);
    for (format, border, side, expected) in [
        (I::Rgb, 0, 1, WHITE),
        (I::Rgba, 0, 2, WHITE),
        (I::Rgba, 1, 3, WHITE),
        (I::Rgba, 0, 1, RED),
        (I::Rgba, 0, 0, WHITE),
    ] {
        gl.tex_image(TARGET_2D, 1, format, border, Image::empty(side, side)).unwrap();
        assert_eq!(sample_texture(&mut gl, 0.5, 0.5), expected, "{format:?} {side} {border}");
    }
    gl.tex_parameter(TARGET_2D, P::MaxLevel(0)).unwrap();
    assert_eq!(sample_texture(&mut gl, 0.5, 0.5), RED);
    gl.tex_parameter(TARGET_2D, P::BaseLevel(u32::MAX)).unwrap();
    assert_eq!(sample_texture(&mut gl, 0.5, 0.5), WHITE);
}

#[test]
fn the_limits_on_levels_choose_the_image() {
    let mut gl = create_textured_context(1, 1);
    gl.tex_parameter(TARGET_2D, P::MinFilter(MinFilter::NearestMipmapNearest)).unwrap();
    for (level, color) in (0..).zip([RED, GREEN, BLUE]) {
        gl.tex_image(
            TARGET_2D,
            level,
            I::Rgba,
            0,
            create_rgba_image(4 >> level, 4 >> level, &[color; 16]),
        )
        .unwrap();
    }
    for (parameter, expected) in [
        (P::MinLod(1.0), GREEN),
        (P::BaseLevel(1), BLUE),
        (P::MaxLevel(1), GREEN),
        (P::BaseLevel(2), WHITE),
    ] {
        gl.tex_parameter(TARGET_2D, parameter).unwrap();
        assert_eq!(sample_texture(&mut gl, 0.5, 0.5), expected, "{parameter:?}");
    }
}

#[test]
fn each_environment_treats_each_base_format_as_specified() {
    let mut gl = create_textured_context(1, 1);
    let (fragment, constant, texel) =
        ([0.8, 0.6, 0.4, 0.5], [0.1, 0.9, 0.3, 1.0], [51, 102, 204, 153]);
    gl.color(fragment);
    gl.tex_env_color(constant);
    for (format, sources) in [
        (I::Alpha, [None, None, None, Some(3)]),
        (I::Luminance, [Some(0), Some(0), Some(0), None]),
        (I::LuminanceAlpha, [0, 0, 0, 3].map(Some)),
        (I::Intensity, [Some(0); 4]),
        (I::Rgb, [Some(0), Some(1), Some(2), None]),
        (I::Rgba, [0, 1, 2, 3].map(Some)),
    ] {
        gl.tex_image(TARGET_2D, 0, format, 0, create_rgba_image(1, 1, &[texel])).unwrap();
        let values = sources.map(|source| source.map(|i| f32::from(texel[i]) / 255.0));
        for mode in
            [TexEnvMode::Replace, TexEnvMode::Modulate, TexEnvMode::Blend, TexEnvMode::Decal]
        {
            if mode == TexEnvMode::Decal && !matches!(format, I::Rgb | I::Rgba) {
                continue;
            }
            let mix = |from: f32, to: f32, by: f32| from + (to - from) * by;
            let expected = [0, 1, 2, 3].map(|i| match (mode, values[i]) {
                (TexEnvMode::Replace, Some(value)) => value,
                (TexEnvMode::Decal, Some(value)) if i < 3 => {
                    mix(fragment[i], value, values[3].unwrap_or(1.0))
                }
                (TexEnvMode::Blend, Some(value)) if i < 3 || format == I::Intensity => {
                    mix(fragment[i], constant[i], value)
                }
                (TexEnvMode::Modulate | TexEnvMode::Blend, Some(value)) => fragment[i] * value,
                _ => fragment[i],
            });
            gl.tex_env_mode(mode);
            assert_near(
                &[sample_texture(&mut gl, 0.5, 0.5)],
                &[expected.map(|c| (c * 255.0).round() as u8)],
                1,
            );
        }
    }
}

#[test]
fn queued_draws_keep_the_texels_that_they_were_made_with() {
    // A small texture is copied before it changes, and for a large one the draws finish.
    for side in [1, 512] {
        let mut gl = create_textured_context(4, 1);
        let solid = |color| vec![color; (side * side) as usize];
        gl.bind_texture(TARGET_2D, 1).unwrap();
        gl.tex_parameter(TARGET_2D, P::MinFilter(MinFilter::Nearest)).unwrap();
        gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(side, side, &solid(RED))).unwrap();
        gl.rect(0.0, 0.0, 1.0, 1.0);
        gl.tex_sub_image(TARGET_2D, 0, [0, 0], create_rgba_image(side, side, &solid(GREEN)))
            .unwrap();
        gl.rect(1.0, 0.0, 2.0, 1.0);
        gl.tex_image(TARGET_2D, 0, I::Rgb, 0, create_rgba_image(2, 1, &[BLUE; 2])).unwrap();
        gl.rect(2.0, 0.0, 3.0, 1.0);
        gl.delete_textures(&[1]);
        gl.rect(3.0, 0.0, 4.0, 1.0);
        assert_eq!(read_rgba(&mut gl), [RED, GREEN, BLUE, WHITE]);
    }
}

#[test]
fn binding_again_shows_what_another_context_changed() {
    let mut gl = create_textured_context(1, 1);
    let options = Options { share: Some(gl.share_group()), ..Options::default() };
    let mut other = Context::with_options(1, 1, &options).unwrap();
    other.bind_texture(TARGET_2D, 1).unwrap();
    for color in [RED, GREEN] {
        other.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(1, 1, &[color])).unwrap();
        gl.bind_texture(TARGET_2D, 1).unwrap();
        assert_eq!(sample_texture(&mut gl, 0.5, 0.5), color);
    }
}

#[test]
fn drawn_pixels_are_textured_at_the_raster_position() {
    let mut gl = create_textured_context(2, 1);
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(2, 1, &[RED, GREEN])).unwrap();
    gl.tex_coord([0.75, 0.5]);
    gl.raster_pos([0.0; 2]);
    gl.draw_pixels(create_rgba_image(2, 1, &[WHITE, [9, 9, 9, 255]])).unwrap();
    assert_eq!(read_rgba(&mut gl), [GREEN, [0, 9, 0, 255]]);
}
