//! 3D, cube, rectangle, depth and sRGB textures, and the bindings of each texture unit.

use ErrorKind::{InvalidEnum, InvalidOperation, InvalidValue};
use InternalFormat as I;
use TextureTarget::{CubeMap, Rectangle, Texture3D};
use gl_runtime::limits::{MAX_3D_TEXTURE_SIZE, MAX_CUBE_MAP_TEXTURE_SIZE, MAX_TEXTURE_UNITS};

use crate::*;

/// Reads one image of the bound texture.
fn read_image<T: PixelComponent + Default>(
    gl: &mut Context,
    target: impl Into<ImageTarget> + Copy,
    level: u32,
    format: PixelFormat,
    data_type: PixelType,
) -> Vec<T> {
    let [width, height, depth] = gl.get_tex_shape_3d(target, level).unwrap().unwrap().size;
    let mut pixels = vec![T::default(); (width * height * depth) as usize];
    let image = ImageMut::new(width, height, format, &mut pixels).with_depth(depth);
    gl.get_tex_image(target, level, image.with_type(data_type)).unwrap();
    pixels
}

pub fn read_colors(
    gl: &mut Context,
    target: impl Into<ImageTarget> + Copy,
    level: u32,
) -> Vec<Rgba> {
    read_image(gl, target, level, PixelFormat::Rgba, PixelType::U8)
}

fn read_depth_stencil(gl: &mut Context, level: u32) -> Vec<u32> {
    read_image(gl, TARGET_2D, level, PixelFormat::DepthStencil, PixelType::Depth24Stencil8)
}

/// Draws the 1x1 framebuffer with constant texture coordinates, and returns its color.
pub fn sample(gl: &mut Context, coordinates: [f32; 3]) -> Rgba {
    gl.tex_coord(coordinates);
    gl.rect(0.0, 0.0, 1.0, 1.0);
    read_rgba(gl)[0]
}

fn set_parameters(gl: &mut Context, target: TextureTarget, parameters: &[TexParameter]) {
    parameters.iter().for_each(|&parameter| gl.tex_parameter(target, parameter).unwrap());
}

#[test]
fn sub_images_of_a_3d_texture_count_from_inside_the_border() {
    let (mut gl, mut expected) = (create_context(1, 1), generate_noise(4 * 3 * 5, 1));
    gl.tex_image(Texture3D, 0, I::Rgba, 1, create_rgba_image(4, 3, &expected).with_depth(5))
        .unwrap();
    gl.tex_sub_image_3d(0, [-1, 0, 2], create_rgba_image(1, 1, &[RED, GREEN]).with_depth(2))
        .unwrap();
    gl.draw_pixels(create_rgba_image(1, 1, &[BLUE])).unwrap();
    gl.copy_tex_sub_image_3d(0, [2, 1, -1], [0, 0], [1, 1]).unwrap();
    (expected[3 * 12 + 4], expected[4 * 12 + 4], expected[11]) = (RED, GREEN, BLUE);
    for z in [-2, 3] {
        let image = create_rgba_image(1, 1, &[RED; 2]).with_depth(2);
        assert_eq!(get_error_kind(gl.tex_sub_image_3d(0, [0, 0, z], image)), InvalidValue);
    }
    assert_eq!(read_colors(&mut gl, Texture3D, 0), expected);
}

#[test]
fn a_display_list_holds_a_copy_of_every_slice() {
    let (mut gl, pixels) = (create_context(1, 1), generate_noise(2 * 3 * 3, 2));
    let slices = ImageSlices { depth: 2, image_height: 3, skip_images: 1 };
    gl.new_list(1, ListMode::Compile).unwrap();
    gl.tex_image(Texture3D, 0, I::Rgba, 0, create_rgba_image(2, 2, &pixels).with_slices(slices))
        .unwrap();
    gl.end_list().unwrap();
    assert_eq!(gl.get_tex_shape(Texture3D, 0), Ok(None));
    gl.call_list(1).unwrap();
    assert_eq!(read_colors(&mut gl, Texture3D, 0), [&pixels[6..10], &pixels[12..16]].concat());
}

#[test]
fn a_generated_3d_level_is_the_mean_of_the_volume_that_it_covers() {
    let mut gl = create_context(1, 1);
    let values: [u8; 16] = [0, 8, 16, 24, 32, 40, 48, 56, 100, 100, 100, 100, 200, 200, 200, 200];
    let image = Image::new(2, 2, PixelFormat::Luminance, &values).with_depth(4);
    gl.tex_image(Texture3D, 0, I::Luminance, 0, image).unwrap();
    gl.generate_mipmap(Texture3D).unwrap();
    assert_eq!(read_colors(&mut gl, Texture3D, 1), [[28, 0, 0, 255], [150, 0, 0, 255]]);
    assert_eq!(read_colors(&mut gl, Texture3D, 2), [[89, 0, 0, 255]]);
    assert_eq!(gl.get_tex_shape(Texture3D, 3), Ok(None));
}

#[test]
fn generated_levels_average_the_border_separately() {
    let mut gl = create_context(1, 1);
    let values: [u8; 16] = [1, 10, 20, 2, 30, 100, 110, 50, 40, 120, 130, 60, 3, 70, 80, 4];
    gl.tex_image(TARGET_2D, 0, I::Alpha, 1, Image::new(4, 4, PixelFormat::Alpha, &values)).unwrap();
    gl.generate_mipmap(TARGET_2D).unwrap();
    let actual: Vec<u8> = read_image(&mut gl, TARGET_2D, 1, PixelFormat::Alpha, PixelType::U8);
    assert_eq!(actual, [1, 15, 2, 35, 115, 55, 3, 75, 4]);
}

#[test]
fn srgb_levels_are_averaged_in_linear_space_and_read_back_encoded() {
    let mut gl = create_context(1, 1);
    gl.tex_image(
        TARGET_2D,
        0,
        I::Srgb8Alpha8,
        0,
        create_rgba_image(2, 1, &[[0, 255, 7, 0], [255, 255, 7, 255]]),
    )
    .unwrap();
    gl.generate_mipmap(TARGET_2D).unwrap();
    assert_eq!(read_colors(&mut gl, TARGET_2D, 1), [[188, 255, 7, 128]]);
}

#[test]
fn generate_mipmap_parameter_samples_an_odd_side_linearly() {
    let mut gl = create_context(1, 1);
    set_parameters(&mut gl, TARGET_2D, &[TexParameter::GenerateMipmap(true)]);
    let texels = [0, 60, 0, 255, 0, 120, 0].map(|value| [value; 4]);
    gl.tex_image(TARGET_2D, 0, I::Rgba, 0, create_rgba_image(7, 1, &texels)).unwrap();
    // The three centers are at texels 2/3, 3 and 16/3.
    assert_eq!(read_colors(&mut gl, TARGET_2D, 1), [[40; 4], [255; 4], [80; 4]]);
    assert_eq!(read_colors(&mut gl, TARGET_2D, 2), [[255; 4]]);
}

#[test]
fn generate_mipmap_parameter_follows_each_change_to_the_base_level_of_a_face() {
    let (mut gl, face) = (create_context(1, 1), CubeFace::NegativeY);
    set_parameters(
        &mut gl,
        CubeMap,
        &[TexParameter::GenerateMipmap(true), TexParameter::MaxLevel(1)],
    );
    gl.tex_image(face, 0, I::Rgba, 0, create_rgba_image(4, 4, &[RED; 16])).unwrap();
    gl.tex_sub_image(face, 0, [2, 0], create_rgba_image(2, 2, &[BLUE; 4])).unwrap();
    assert_eq!(read_colors(&mut gl, face, 1), [RED, BLUE, RED, RED]);
    gl.tex_sub_image(face, 1, [0, 0], create_rgba_image(1, 1, &[GREEN])).unwrap();
    assert_eq!(read_colors(&mut gl, face, 1), [GREEN, BLUE, RED, RED]);
    assert_eq!(
        [gl.get_tex_shape(face, 2), gl.get_tex_shape(CubeFace::PositiveX, 1)],
        [Ok(None), Ok(None)]
    );
    assert_eq!(get_error_kind(gl.generate_mipmap(CubeMap)), InvalidOperation);
}

#[test]
fn cube_faces_keep_their_texels_while_their_shapes_differ() {
    let (mut gl, mut random) = (create_context(1, 1), fastrand::Rng::with_seed(3));
    let mut expected = [const { Vec::new() }; 6];
    for step in 0..200 {
        let (index, size) = (random.usize(..6), random.u32(1..8));
        expected[index] =
            if random.bool() { generate_noise(size * size, step) } else { Vec::new() };
        let image = match expected[index].is_empty() {
            true => Image::empty(size, size),
            false => create_rgba_image(size, size, &expected[index]),
        };
        gl.tex_image(CubeFace::ALL[index], 1, I::Rgba, 0, image).unwrap();
        expected[index].resize((size * size) as usize, TRANSPARENT);
        for (face, texels) in
            CubeFace::ALL.into_iter().zip(&expected).filter(|pair| !pair.1.is_empty())
        {
            assert_eq!(&read_colors(&mut gl, face, 1), texels, "step {step}");
        }
    }
    for face in CubeFace::ALL {
        gl.tex_image(face, 1, I::Rgba, 0, create_rgba_image(2, 2, &[GREEN; 4])).unwrap();
    }
    assert_eq!(gl.texture_statistics().bytes_resident, 6 * (6 * 6 * 4));
    set_parameters(&mut gl, CubeMap, &[TexParameter::BaseLevel(1), TexParameter::MaxLevel(1)]);
    gl.enable(Capability::TextureCubeMap);
    assert_eq!(sample(&mut gl, [0.0, -1.0, 0.0]), GREEN);
    gl.tex_image(CubeFace::PositiveZ, 1, I::Rgb, 0, create_rgba_image(2, 2, &[GREEN; 4])).unwrap();
    assert_eq!(sample(&mut gl, [0.0, -1.0, 0.0]), WHITE, "the cube map is incomplete");
}

#[test]
fn seamless_filtering_is_continuous_across_every_edge() {
    const SIZE: u32 = 4;
    let mut gl = create_context(1, 1);
    for (seed, face) in (0..).zip(CubeFace::ALL) {
        gl.tex_image(
            face,
            0,
            I::Rgba,
            0,
            create_rgba_image(SIZE, SIZE, &generate_noise(SIZE * SIZE, seed)),
        )
        .unwrap();
    }
    gl.tex_parameter(CubeMap, TexParameter::MinFilter(MinFilter::Linear)).unwrap();
    gl.enable(Capability::TextureCubeMap);
    gl.enable(Capability::TextureCubeMapSeamless);
    for round in 0..2 {
        for (axis, signs) in (0..3).flat_map(|axis| (0..4).map(move |signs| (axis, signs))) {
            for along in [-0.999, -0.75, -0.25, 0.25, 0.75, 0.999] {
                let [first, second] = [[1.0, 0.9999], [0.9999, 1.0]].map(|[a, b]| {
                    let mut direction = [along, [a, -a][signs % 2], [b, -b][signs / 2]];
                    direction.rotate_right(axis);
                    sample(&mut gl, direction)
                });
                assert_near(&[first], &[second], 2);
            }
        }
        // The adjacent faces must see this change.
        let texels = generate_noise(SIZE * SIZE, 10 + round);
        gl.tex_sub_image(CubeFace::NegativeZ, 0, [0, 0], create_rgba_image(SIZE, SIZE, &texels))
            .unwrap();
    }

    gl.disable(Capability::TextureCubeMapSeamless);
    let wrap = TexParameter::WrapS(Wrap::ClampToBorder);
    set_parameters(&mut gl, CubeMap, &[wrap, TexParameter::BorderColor([0.0, 0.0, 1.0, 1.0])]);
    gl.tex_sub_image(CubeFace::PositiveZ, 0, [0, 0], create_rgba_image(SIZE, SIZE, &[RED; 16]))
        .unwrap();
    assert_near(&[sample(&mut gl, [0.9999, 0.0, 1.0])], &[[128, 0, 128, 255]], 1);
}

#[test]
fn depth_and_stencil_values_are_stored_exactly() {
    let words = [0xFFFF_FF01u32, 0x0000_0180, 0x1234_56FF, 0x8000_0000];
    let packed =
        Image::new(2, 2, PixelFormat::DepthStencil, &words).with_type(PixelType::Depth24Stencil8);
    let mut gl = create_context(1, 1);
    gl.tex_image(TARGET_2D, 0, I::Depth24Stencil8, 0, packed).unwrap();
    assert_eq!(read_depth_stencil(&mut gl, 0), words);
    assert_eq!(get_error_kind(gl.generate_mipmap(TARGET_2D)), InvalidOperation);
    gl.tex_parameter(TARGET_2D, TexParameter::GenerateMipmap(true)).unwrap();
    gl.tex_sub_image(TARGET_2D, 0, [0, 1], Image::new(1, 1, PixelFormat::DepthComponent, &[1f32]))
        .unwrap();
    assert_eq!(read_depth_stencil(&mut gl, 0)[2], 0xFFFF_FFFF, "the stencil value is unchanged");
    assert_eq!(read_depth_stencil(&mut gl, 1), [0xA000_0001]);

    let depths = [0.1f32, 1e-20, -1.0, 2.0];
    for (format, expected) in [
        (I::DepthComponent32F, [0.1, 1e-20, 0.0, 1.0]),
        (I::DepthComponent16, [6554.0 / 65535.0, 0.0, 0.0, 1.0]),
    ] {
        gl.tex_image(
            TARGET_1D,
            0,
            format,
            0,
            Image::new(4, 1, PixelFormat::DepthComponent, &depths),
        )
        .unwrap();
        let actual: Vec<f32> =
            read_image(&mut gl, TARGET_1D, 0, PixelFormat::DepthComponent, PixelType::F32);
        assert_eq!(actual, expected);
    }
}

#[test]
fn a_depth_stencil_copy_reads_both_buffers() {
    let mut gl = create_context(1, 1);
    gl.clear_depth(1.0);
    gl.clear_stencil(0x42);
    gl.clear(Buffers::DEPTH | Buffers::STENCIL);
    gl.copy_tex_image(TARGET_2D, 0, I::DepthStencil, 0, [0, 0], [2, 1]).unwrap();
    assert_eq!(read_depth_stencil(&mut gl, 0), [0xFFFF_FF42, 0]);

    let options = Options { depth_buffer: false, ..Options::default() };
    let mut gl = Context::with_options(1, 1, &options).unwrap();
    assert_eq!(
        get_error_kind(gl.copy_tex_image(TARGET_2D, 0, I::DepthComponent, 0, [0, 0], [1, 1])),
        InvalidOperation
    );
}

#[test]
fn each_target_rejects_what_it_cannot_hold() {
    let mut gl = create_context(1, 1);
    let (face, empty) = (ImageTarget::from(CubeFace::PositiveY), Image::empty);
    let cube_size = MAX_CUBE_MAP_TEXTURE_SIZE + 1;
    for (target, level, format, border, image, expected) in [
        (CubeMap.into(), 0, I::Rgb, 0, empty(1, 1), InvalidEnum),
        (face, 0, I::Rgb, 0, empty(2, 1), InvalidValue),
        (face, 0, I::Rgb, 0, empty(cube_size, cube_size), InvalidValue),
        (Rectangle.into(), 1, I::Rgb, 0, empty(1, 1), InvalidValue),
        (Rectangle.into(), 0, I::Rgb, 1, empty(3, 3), InvalidValue),
        (TARGET_2D.into(), 0, I::Rgb, 0, empty(1, 1).with_depth(2), InvalidValue),
        (
            TARGET_2D.into(),
            0,
            I::DepthComponent,
            0,
            create_rgba_image(1, 1, &[RED]),
            InvalidOperation,
        ),
        (Texture3D.into(), 0, I::DepthComponent, 0, empty(1, 1), InvalidOperation),
        (
            Texture3D.into(),
            0,
            I::Rgb,
            0,
            empty(1, 1).with_depth(MAX_3D_TEXTURE_SIZE + 1),
            InvalidValue,
        ),
        (
            Texture3D.into(),
            0,
            I::Rgb,
            0,
            empty(2048, 2048).with_depth(2048),
            ErrorKind::OutOfMemory,
        ),
    ] {
        assert_eq!(
            get_error_kind(gl.tex_image(target, level, format, border, image)),
            expected,
            "{target:?}"
        );
    }
    for (parameter, expected) in [
        (TexParameter::WrapT(Wrap::MirroredRepeat), InvalidEnum),
        (TexParameter::MinFilter(MinFilter::LinearMipmapLinear), InvalidEnum),
        (TexParameter::BaseLevel(1), InvalidOperation),
    ] {
        assert_eq!(get_error_kind(gl.tex_parameter(Rectangle, parameter)), expected);
    }
    assert_eq!(get_error_kind(gl.generate_mipmap(Rectangle)), InvalidEnum);
    assert_eq!(gl.texture_statistics().bytes_resident, 0);

    for (depth, fits) in [(64, true), (2048, false)] {
        let shape = TextureShape3D { size: [2048, 2048, depth], border: 0, format: I::Rgba };
        gl.proxy_tex_image(Texture3D, 0, shape).unwrap();
        assert_eq!(gl.get_proxy_tex_shape_3d(Texture3D, 0), Ok(fits.then_some(shape)));
    }
}

#[test]
fn the_enabled_target_of_highest_precedence_is_sampled() {
    let mut gl = create_context(1, 1);
    let targets = [
        (TARGET_1D, Capability::Texture1D),
        (TARGET_2D, Capability::Texture2D),
        (Rectangle, Capability::TextureRectangle),
        (Texture3D, Capability::Texture3D),
    ];
    for (color, (target, capability)) in generate_noise(4, 4).into_iter().zip(targets) {
        gl.tex_image(target, 0, I::Rgba, 0, create_rgba_image(1, 1, &[color])).unwrap();
        gl.enable(capability);
        assert_eq!(sample(&mut gl, [0.5; 3]), color);
    }
    gl.enable(Capability::TextureCubeMap);
    assert_eq!(sample(&mut gl, [0.5; 3]), WHITE, "an incomplete texture disables its unit");
}

#[test]
fn the_attribute_stack_and_deletion_reach_every_unit() {
    let mut gl = create_context(1, 1);
    let last_unit = MAX_TEXTURE_UNITS - 1;
    for unit in [2, last_unit] {
        gl.active_texture(unit).unwrap();
        gl.bind_texture(CubeMap, 5).unwrap();
    }
    set_parameters(&mut gl, CubeMap, &[TexParameter::LodBias(1.5), TexParameter::Priority(0.25)]);
    let saved = (gl.get_bound_texture(CubeMap), gl.get_tex_parameters(CubeMap));
    gl.push_attrib(AttribMask::TEXTURE).unwrap();
    set_parameters(
        &mut gl,
        CubeMap,
        &[TexParameter::WrapR(Wrap::Clamp), TexParameter::Priority(1.0)],
    );
    gl.bind_texture(CubeMap, 6).unwrap();
    gl.active_texture(0).unwrap();
    assert_eq!(gl.get(Query::TEXTURE_BINDING_CUBE_MAP).integer(), 0);
    gl.pop_attrib().unwrap();
    assert_eq!((gl.get_bound_texture(CubeMap), gl.get_tex_parameters(CubeMap)), saved);

    gl.delete_textures(&[5]);
    for unit in [2, last_unit] {
        gl.active_texture(unit).unwrap();
        assert_eq!(gl.get_bound_texture(CubeMap).name, 0);
    }
}
