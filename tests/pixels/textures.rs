//! Texture objects, and the images that they hold.

use ErrorKind::{InvalidOperation, InvalidValue};
use InternalFormat as I;
use gl_runtime::limits::{MAX_LEVELS, MAX_SIZE};

use crate::*;

#[test]
fn binding_makes_a_texture_and_deleting_brings_back_the_default_one() {
    let mut gl = create_context(1, 1);
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(1, 1, &[RED])).unwrap();
    gl.bind_texture(TARGET_2D, 2).unwrap();
    assert_eq!(gl.get_tex_shape(TARGET_2D, 0), Ok(None));
    let mut names = [0; 3];
    gl.gen_textures(&mut names).unwrap();
    assert_eq!(names, [1, 3, 4]);
    assert_eq!([0, 1, 2].map(|name| gl.is_texture(name)), [false, false, true]);
    assert_eq!(get_error_kind(gl.bind_texture(TARGET_1D, 2)), InvalidOperation);
    gl.delete_textures(&[0, 2, 2, 99]);
    assert!(!gl.is_texture(2));
    assert_eq!(
        (gl.get_bound_texture(TARGET_2D).name, read_texels(&mut gl, TARGET_2D, 0)),
        (0, vec![RED])
    );
    gl.bind_texture(TARGET_1D, 2).unwrap();
}

#[test]
fn contexts_share_named_textures_and_a_deleted_one_lasts_while_it_is_bound() {
    let mut first = create_context(1, 1);
    let options = Options { share: Some(first.share_group()), ..Options::default() };
    let mut second = Context::with_options(1, 1, &options).unwrap();
    second.tex_image(TARGET_2D, 0, I::Rgba, 0, Image::empty(8, 8)).unwrap();
    assert_eq!(first.get_tex_shape(TARGET_2D, 0), Ok(None));
    for gl in [&mut first, &mut second] {
        gl.bind_texture(TARGET_2D, 7).unwrap();
    }
    first.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(1, 1, &[BLUE])).unwrap();
    first.delete_textures(&[7]);
    assert_eq!(read_texels(&mut second, TARGET_2D, 0), [BLUE]);
    drop(second);
    assert_eq!(first.texture_statistics().bytes_resident, 0);
}

#[test]
fn each_base_format_keeps_its_own_components() {
    let mut gl = create_context(1, 1);
    gl.draw_pixels(create_rgba_image(1, 1, &[[1, 2, 3, 4]])).unwrap();
    for (formats, expected) in [
        ([I::Alpha, I::Alpha12], [0, 0, 0, 4]),
        ([I::Components1, I::Luminance16], [1, 0, 0, 255]),
        ([I::Components2, I::Luminance6Alpha2], [1, 0, 0, 4]),
        ([I::Intensity, I::Intensity8], [1, 0, 0, 255]),
        ([I::Components3, I::R3G3B2], [1, 2, 3, 255]),
        ([I::Components4, I::Rgb10A2], [1, 2, 3, 4]),
    ] {
        gl.tex_image(TARGET_2D, 0, formats[0], 0, create_rgba_image(1, 1, &[[1, 2, 3, 4]]))
            .unwrap();
        gl.copy_tex_image(TARGET_1D, 0, formats[1], 0, [0, 0], [1, 1]).unwrap();
        assert_eq!(
            [TARGET_1D, TARGET_2D].map(|target| read_texels(&mut gl, target, 0)[0]),
            [expected; 2],
            "{formats:?}"
        );
    }
    let mut luminance = [0u8];
    gl.get_tex_image(TARGET_2D, 0, ImageMut::new(1, 1, PixelFormat::Luminance, &mut luminance))
        .unwrap();
    assert_eq!(luminance, [1], "unlike the image's, a texture's luminance is no sum");
}

#[test]
fn an_image_with_no_pixels_does_not_show_the_one_before() {
    let mut gl = create_context(1, 1);
    gl.draw_pixels(create_rgba_image(1, 1, &[BLUE])).unwrap();
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(2, 1, &[RED; 2])).unwrap();
    gl.copy_tex_image(TARGET_2D, 0, I::Rgba, 0, [-1, 0], [2, 1]).unwrap();
    assert_eq!(read_texels(&mut gl, TARGET_2D, 0), [TRANSPARENT, BLUE]);
    gl.tex_image(TARGET_2D, 0, I::Rgb, 0, Image::empty(2, 1)).unwrap();
    assert_eq!(read_texels(&mut gl, TARGET_2D, 0), [[0, 0, 0, 255]; 2]);
}

#[test]
fn sub_images_count_from_inside_the_border() {
    let (mut gl, mut expected) = (create_context(1, 1), generate_noise(5 * 4, 1));
    gl.tex_image(TARGET_2D, 1, I::Rgba, 1, create_rgba_image(5, 4, &expected)).unwrap();
    gl.tex_sub_image(TARGET_2D, 1, [-1, -1], create_rgba_image(1, 2, &[RED, GREEN])).unwrap();
    gl.tex_sub_image(TARGET_2D, 1, [2, 2], create_rgba_image(2, 1, &[BLUE, WHITE])).unwrap();
    (expected[0], expected[5], expected[18], expected[19]) = (RED, GREEN, BLUE, WHITE);
    for offset in [[-2, 0], [0, -2], [3, 0], [0, 3], [i32::MAX, 0], [0, i32::MIN]] {
        assert_eq!(
            get_error_kind(gl.tex_sub_image(
                TARGET_2D,
                1,
                offset,
                create_rgba_image(2, 1, &[RED; 2])
            )),
            InvalidValue
        );
    }
    assert_eq!(
        get_error_kind(gl.tex_sub_image(TARGET_2D, 0, [0, 0], create_rgba_image(1, 1, &[RED]))),
        InvalidOperation
    );
    assert_eq!(read_texels(&mut gl, TARGET_2D, 1), expected);

    gl.tex_image(TARGET_1D, 0, I::Rgba, 1, create_rgba_image(3, 1, &[RED; 3])).unwrap();
    gl.tex_sub_image(TARGET_1D, 0, [1, 0], create_rgba_image(1, 1, &[BLUE])).unwrap();
    assert_eq!(
        get_error_kind(gl.tex_sub_image(TARGET_1D, 0, [0, -1], create_rgba_image(1, 1, &[BLUE]))),
        InvalidValue
    );
    assert_eq!(read_texels(&mut gl, TARGET_1D, 0), [RED, RED, BLUE]);
}

#[test]
fn a_bad_image_is_rejected_and_changes_nothing() {
    let mut gl = create_context(1, 1);
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(1, 1, &[RED])).unwrap();
    for (level, border, [width, height]) in [
        (0, 0, [MAX_SIZE + 1, 1]),
        (0, 0, [u32::MAX; 2]),
        (1, 0, [1, MAX_SIZE / 2 + 1]),
        (MAX_LEVELS as u32, 0, [1, 1]),
        (0, 2, [5, 5]),
        (0, 1, [1, 3]),
    ] {
        assert_eq!(
            get_error_kind(gl.tex_image(
                TARGET_2D,
                level,
                I::Rgb,
                border,
                Image::empty(width, height)
            )),
            InvalidValue
        );
    }
    assert_eq!(
        get_error_kind(gl.tex_image(TARGET_1D, 0, I::Rgb, 0, Image::empty(2, 2))),
        InvalidValue
    );
    assert_eq!(
        get_error_kind(gl.tex_image(TARGET_2D, 0, I::Rgb, 0, create_rgba_image(2, 2, &[BLUE]))),
        InvalidValue
    );
    let depths = Image::new(1, 1, PixelFormat::DepthComponent, &[0f32]);
    assert_eq!(get_error_kind(gl.tex_image(TARGET_2D, 0, I::Rgb, 0, depths)), InvalidOperation);
    let wrong_size = ImageMut::new(0, 0, PixelFormat::Red, &mut [0u8; 0]);
    assert_eq!(get_error_kind(gl.get_tex_image(TARGET_2D, 0, wrong_size)), InvalidValue);
    assert_eq!(read_texels(&mut gl, TARGET_2D, 0), [RED]);
}

#[test]
fn an_image_that_is_all_border_does_not_panic() {
    let mut gl = create_context(1, 1);
    gl.tex_image(TARGET_2D, 0, I::Rgba, 1, create_rgba_image(2, 2, &[RED; 4])).unwrap();
    gl.tex_sub_image(TARGET_2D, 0, [-1, -1], create_rgba_image(2, 2, &[RED; 4])).unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::BorderColor([1.0; 4])).unwrap();
    assert_eq!(read_texels(&mut gl, TARGET_2D, 0).len(), 4);
    assert_eq!(get_error_kind(gl.generate_mipmap(TARGET_2D)), InvalidOperation);
}

#[test]
fn a_proxy_says_what_fits_and_defines_nothing() {
    let mut gl = create_context(1, 1);
    let shape = TextureShape { width: MAX_SIZE + 2, height: 3, border: 1, format: I::Rgb8 };
    for (level, expected) in [(0, Some(shape)), (1, None)] {
        gl.proxy_tex_image(TARGET_2D, level, shape).unwrap();
        assert_eq!(gl.get_proxy_tex_shape(TARGET_2D, level), Ok(expected));
    }
    assert_eq!(
        get_error_kind(gl.proxy_tex_image(TARGET_2D, 0, TextureShape { border: 2, ..shape })),
        InvalidValue
    );
    assert_eq!(gl.get_tex_shape(TARGET_2D, 0), Ok(None));
}

#[test]
fn a_generated_level_is_the_mean_of_the_area_that_it_covers() {
    let mut gl = create_context(1, 1);
    for mut size in [[64, 32], [37, 5], [1, 6], [10, 1]] {
        gl.tex_image(
            TARGET_2D,
            0,
            I::Rgba,
            0,
            create_rgba_image(size[0], size[1], &generate_noise(size[0] * size[1], 2)),
        )
        .unwrap();
        gl.generate_mipmap(TARGET_2D).unwrap();
        for level in 1..=size[0].max(size[1]).ilog2() {
            let (larger, smaller) =
                (read_texels(&mut gl, TARGET_2D, level - 1), size.map(|side| (side / 2).max(1)));
            // On a grid fine enough for both levels, an area's mean is a plain one.
            let mut sums = vec![[0; 4]; (smaller[0] * smaller[1]) as usize];
            for (x, y) in (0..size[0] * smaller[0])
                .flat_map(|x| (0..size[1] * smaller[1]).map(move |y| (x, y)))
            {
                let texel = larger[(y / smaller[1] * size[0] + x / smaller[0]) as usize];
                let sum = &mut sums[(y / size[1] * smaller[0] + x / size[0]) as usize];
                (0..4).for_each(|i| sum[i] += u32::from(texel[i]));
            }
            let mean = |sum: u32| (f64::from(sum) / f64::from(size[0] * size[1])).round() as u8;
            let expected: Vec<_> = sums.iter().map(|sum| sum.map(mean)).collect();
            assert_near(
                &read_texels(&mut gl, TARGET_2D, level),
                &expected,
                u8::from(size != [64, 32]),
            );
            size = smaller;
        }
    }
}

#[test]
fn the_attribute_stack_restores_the_binding_its_parameters_and_the_environment() {
    let mut gl = create_context(1, 1);
    gl.bind_texture(TARGET_2D, 1).unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::Priority(0.25)).unwrap();
    let before = (gl.get_bound_texture(TARGET_2D), gl.get_tex_env());
    gl.push_attrib(AttribMask::TEXTURE).unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::Priority(0.5)).unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::BorderColor([2.0, -1.0, f32::NAN, 0.5])).unwrap();
    assert_eq!(gl.get_bound_texture(TARGET_2D).sampling.border_color, [1.0, 0.0, 0.0, 0.5]);
    gl.tex_env_mode(TexEnvMode::Decal);
    gl.bind_texture(TARGET_2D, 2).unwrap();
    gl.pop_attrib().unwrap();
    assert_eq!((gl.get_bound_texture(TARGET_2D), gl.get_tex_env()), before);
}

#[test]
fn a_list_holds_texture_calls_and_raises_their_errors_when_it_runs() {
    let mut gl = create_context(1, 1);
    gl.new_list(1, ListMode::Compile).unwrap();
    gl.bind_texture(TARGET_2D, 5).unwrap();
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(1, 2, &[RED, GREEN]).top_down())
        .unwrap();
    gl.tex_sub_image(TARGET_2D, 0, [1, 0], create_rgba_image(1, 1, &[BLUE])).unwrap();
    gl.end_list().unwrap();
    assert!(!gl.is_texture(5));
    assert_eq!(get_error_kind(gl.call_list(1)), InvalidValue);
    assert_eq!(read_texels(&mut gl, TARGET_2D, 0), [GREEN, RED]);
}
