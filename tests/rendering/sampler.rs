//! Texture sampling against a scalar model of sections 3.8.6 to 3.8.14.

use std::array::from_fn;

use crate::helpers::*;

type Texel = [f32; 4];

const BORDER: [u8; 4] = [250, 5, 130, 60];
const WRAPS: [Wrap; 5] =
    [Wrap::Repeat, Wrap::Clamp, Wrap::ClampToEdge, Wrap::ClampToBorder, Wrap::MirroredRepeat];
const SAMPLE_COUNT: usize = 200;

fn set_parameters(gl: &mut Context, target: TextureTarget, parameters: &[TexParameter]) {
    parameters.iter().for_each(|&parameter| gl.tex_parameter(target, parameter).unwrap());
}

fn set_filter(gl: &mut Context, target: TextureTarget, is_linear: bool) {
    let (min, mag) = match is_linear {
        true => (MinFilter::Linear, MagFilter::Linear),
        false => (MinFilter::Nearest, MagFilter::Nearest),
    };
    set_parameters(gl, target, &[TexParameter::MinFilter(min), TexParameter::MagFilter(mag)]);
}

/// A context that replaces each fragment's color by a sample of `target`.
fn create_sampling_context([width, height]: [u32; 2], target: TextureTarget) -> Context {
    let mut gl = create_context(width, height);
    gl.enable(Capability::from_gl(target as u32).unwrap());
    gl.tex_env_mode(TexEnvMode::Replace);
    gl.tex_parameter(target, TexParameter::BorderColor(normalize_color(BORDER))).unwrap();
    gl
}

/// Draws a point for each of `coordinates` along a one-row context, and returns their colors.
fn draw_samples(gl: &mut Context, coordinates: &[[f32; 3]]) -> Vec<[u8; 4]> {
    let mut points = gl.begin(Mode::Points);
    for (x, &coordinate) in coordinates.iter().enumerate() {
        points.tex_coord(coordinate).vertex([x as f32 + 0.5, 0.5]);
    }
    drop(points);
    gl.get_colors()[..coordinates.len()].to_vec()
}

/// Covers the context. `get_coordinates` maps a window position to s, t and r, and is affine.
fn draw_mapped_quad(gl: &mut Context, get_coordinates: impl Fn([f32; 2]) -> [f32; 3]) {
    let [x, y] = gl.size().map(|side| side as f32);
    let mut quad = gl.begin(Mode::Quads);
    for position in [[0.0, 0.0], [x, 0.0], [x, y], [0.0, y]] {
        quad.tex_coord(get_coordinates(position)).vertex(position);
    }
}

/// The texels that `u` (in texels) reads along one axis, with their weights. `None` is the border.
fn get_taps(u: f32, size: u32, wrap: Wrap, is_linear: bool) -> Vec<(Option<u32>, f32)> {
    let extent = size as f32;
    let u = match wrap {
        Wrap::Repeat => u,
        Wrap::Clamp if is_linear => u.clamp(0.0, extent),
        Wrap::ClampToBorder => u.clamp(-0.5, extent + 0.5),
        Wrap::MirroredRepeat => {
            (extent - (u.rem_euclid(2.0 * extent) - extent).abs()).clamp(0.5, extent - 0.5)
        }
        _ => u.clamp(0.5, extent - 0.5),
    };
    let get_index = |index: f32| match wrap {
        Wrap::Repeat => Some(index.rem_euclid(extent) as u32),
        _ => (0.0..extent).contains(&index).then_some(index as u32),
    };
    if !is_linear {
        return vec![(get_index(u.floor()), 1.0)];
    }
    let first = (u - 0.5).floor();
    let weight = u - 0.5 - first;
    vec![(get_index(first), 1.0 - weight), (get_index(first + 1.0), weight)]
}

/// Filters the values of `get_texel`, which receives a texel's index or `None` for the border.
fn sample_model(
    position: [f32; 3],
    size: [u32; 3],
    wraps: [Wrap; 3],
    is_linear: bool,
    get_texel: impl Fn(Option<usize>) -> Texel,
) -> Texel {
    let [columns, rows, slices] = from_fn(|i| get_taps(position[i], size[i], wraps[i], is_linear));
    let mut sum = [0.0; 4];
    for &(z, z_weight) in &slices {
        for &(y, y_weight) in &rows {
            for &(x, x_weight) in &columns {
                let index = x.zip(y).zip(z).map(|((x, y), z)| (z * size[1] + y) * size[0] + x);
                let texel = get_texel(index.map(|index| index as usize));
                sum = from_fn(|i| sum[i] + texel[i] * x_weight * y_weight * z_weight);
            }
        }
    }
    sum
}

/// Positions in texels, from two sizes before the image to three after its start. None is on the
/// edge of a texel, and each is exact in the sampler's 8 fraction bits.
fn generate_positions(random: &mut fastrand::Rng, size: [u32; 3]) -> Vec<[f32; 3]> {
    let mut generate =
        |size: u32| (random.i32(-32 * size as i32..48 * size as i32) as f32 + 0.5) / 16.0;
    (0..SAMPLE_COUNT).map(|_| size.map(&mut generate)).collect()
}

fn generate_texels(random: &mut fastrand::Rng, count: u32) -> Vec<[u8; 4]> {
    (0..count).map(|_| random.u32(..).to_le_bytes()).collect()
}

fn decode_srgb(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

#[test]
fn every_target_wrap_mode_and_filter_matches_the_model() {
    use TextureTarget::*;
    let mut random = fastrand::Rng::with_seed(1);
    for (target, size, axis_count) in [
        (Texture1D, [5, 1, 1], 1),
        (Texture2D, [5, 3, 1], 2),
        (Texture2D, [1, 1, 1], 2),
        (Rectangle, [5, 3, 1], 2),
        (Texture3D, [3, 4, 5], 3),
        (Texture3D, [2, 2, 1], 3),
    ] {
        let texels = generate_texels(&mut random, size.iter().product());
        let mut gl = create_sampling_context([SAMPLE_COUNT as u32, 1], target);
        let image = Image::new(size[0], size[1], PixelFormat::Rgba, texels.as_flattened());
        gl.tex_image(target, 0, InternalFormat::Rgba, 0, image.with_depth(size[2])).unwrap();
        let modes = if target == Rectangle { &WRAPS[1..4] } else { &WRAPS };
        for case in 0..2 * modes.len().pow(axis_count) {
            let is_linear = case % 2 == 1;
            let wraps = from_fn(|axis| match (axis as u32) < axis_count {
                true => modes[case / 2 / modes.len().pow(axis as u32) % modes.len()],
                false => Wrap::ClampToEdge,
            });
            let [s, t, r] = wraps;
            set_filter(&mut gl, target, is_linear);
            let parameters =
                [TexParameter::WrapS(s), TexParameter::WrapT(t), TexParameter::WrapR(r)];
            set_parameters(&mut gl, target, &parameters);

            let positions = generate_positions(&mut random, size);
            let scale = if target == Rectangle { [1; 3] } else { size };
            let coordinates: Vec<_> = positions
                .iter()
                .map(|position| from_fn(|i| position[i] / scale[i] as f32))
                .collect();
            println!("{target:?} {size:?} {wraps:?}, is_linear {is_linear}");
            for (actual, position) in draw_samples(&mut gl, &coordinates).iter().zip(positions) {
                let expected = sample_model(position, size, wraps, is_linear, |index| {
                    normalize_color(index.map_or(BORDER, |index| texels[index]))
                });
                assert_within(if is_linear { 1.1 } else { 0.01 }, actual, &expected);
            }
        }
    }
}

#[test]
fn srgb_texels_are_decoded_before_they_are_filtered() {
    use InternalFormat::*;
    let (target, size, mut random) =
        (TextureTarget::Texture2D, [16, 16, 1], fastrand::Rng::with_seed(2));
    let texels: Vec<[u8; 4]> = (0..=255_u8)
        .map(|byte| [byte, !byte, byte.wrapping_mul(7), byte.wrapping_mul(29)])
        .collect();
    let mut gl = create_sampling_context([256, 1], target);
    for (format, components) in [
        (Srgb8Alpha8, [Some(0), Some(1), Some(2), Some(3)]),
        (Srgb8, [Some(0), Some(1), Some(2), None]),
        (Sluminance8Alpha8, [Some(0), Some(0), Some(0), Some(3)]),
        (Sluminance8, [Some(0), Some(0), Some(0), None]),
    ] {
        let image = Image::new(16, 16, PixelFormat::Rgba, texels.as_flattened());
        gl.tex_image(target, 0, format, 0, image).unwrap();
        for is_linear in [false, true] {
            set_filter(&mut gl, target, is_linear);
            let centers = (0..256).map(|i| [(i % 16) as f32 + 0.5, (i / 16) as f32 + 0.5, 0.5]);
            let positions =
                if is_linear { generate_positions(&mut random, size) } else { centers.collect() };
            let coordinates: Vec<_> =
                positions.iter().map(|p| p.map(|value| value / 16.0)).collect();
            for (actual, position) in draw_samples(&mut gl, &coordinates).iter().zip(positions) {
                let expected =
                    sample_model(position, size, [Wrap::Repeat; 3], is_linear, |index| {
                        let texel = normalize_color(texels[index.unwrap()]);
                        let decode =
                            |i: usize| if i < 3 { decode_srgb(texel[i]) } else { texel[i] };
                        components.map(|component| component.map_or(1.0, decode))
                    });
                assert_within(0.7, actual, &expected);
            }
        }
    }
}

#[test]
fn depths_are_compared_before_they_are_filtered() {
    use Compare::*;
    let (target, size, mut random) =
        (TextureTarget::Texture2D, [4, 3, 1], fastrand::Rng::with_seed(3));
    let depths: Vec<f32> = (0..12).map(|index| (index * 3 % 5) as f32 / 4.0).collect();
    let wraps = [Wrap::Repeat, Wrap::ClampToBorder, Wrap::ClampToEdge];
    let mut gl = create_sampling_context([SAMPLE_COUNT as u32, 1], target);
    let parameters = [
        TexParameter::WrapT(wraps[1]),
        TexParameter::BorderColor([0.75; 4]),
        TexParameter::DepthTextureMode(DepthTextureMode::Intensity),
    ];
    set_parameters(&mut gl, target, &parameters);
    let functions = [Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always];
    for format in [
        InternalFormat::DepthComponent16,
        InternalFormat::DepthComponent24,
        InternalFormat::DepthComponent32F,
    ] {
        let image = Image::new(4, 3, PixelFormat::DepthComponent, &depths);
        gl.tex_image(target, 0, format, 0, image).unwrap();
        for (compare, is_linear) in
            functions.map(Some).into_iter().chain([None]).flat_map(|it| [(it, false), (it, true)])
        {
            let mode = compare.map_or(CompareMode::None, |_| CompareMode::CompareRToTexture);
            let function = TexParameter::CompareFunc(compare.unwrap_or(Never));
            set_parameters(&mut gl, target, &[TexParameter::CompareMode(mode), function]);
            set_filter(&mut gl, target, is_linear);
            let positions = generate_positions(&mut random, size);
            let coordinates: Vec<_> = (positions.iter())
                .map(|[u, v, _]| [u / 4.0, v / 3.0, random.i32(-2..=10) as f32 / 8.0])
                .collect();
            println!("{format:?} {compare:?}, is_linear {is_linear}");
            let samples = draw_samples(&mut gl, &coordinates);
            for ((actual, position), [_, _, r]) in samples.iter().zip(positions).zip(coordinates) {
                let is_float = format == InternalFormat::DepthComponent32F;
                let r = if is_float { r } else { r.clamp(0.0, 1.0) };
                let expected = sample_model(position, size, wraps, is_linear, |index| {
                    let depth = index.map_or(0.75, |index| depths[index]);
                    // The low bits of a function are its results for less, equal and greater.
                    let bit = r.total_cmp(&depth) as i32 + 1;
                    [compare.map_or(depth, |compare| (compare as u32 >> bit & 1) as f32); 4]
                });
                assert_within(0.55, actual, &expected);
            }
        }
    }
}

#[test]
fn the_depth_texture_mode_selects_the_components() {
    let target = TextureTarget::Texture2D;
    let mut gl = create_sampling_context([1, 1], target);
    let image = Image::new(1, 1, PixelFormat::DepthComponent, &[0.2_f32]);
    gl.tex_image(target, 0, InternalFormat::DepthComponent, 0, image).unwrap();
    gl.color([10_u8, 20, 30, 40]);
    for (mode, expected) in [
        (DepthTextureMode::Luminance, [51, 51, 51, 40]),
        (DepthTextureMode::Intensity, [51; 4]),
        (DepthTextureMode::Alpha, [10, 20, 30, 51]),
    ] {
        gl.tex_parameter(target, TexParameter::DepthTextureMode(mode)).unwrap();
        assert_eq!(draw_samples(&mut gl, &[[0.5; 3]]), [expected], "{mode:?}");
    }
}

#[test]
fn each_fragment_of_a_block_selects_its_own_cube_face() {
    let (target, mut random) = (TextureTarget::CubeMap, fastrand::Rng::with_seed(4));
    let faces: [_; 6] = from_fn(|_| generate_texels(&mut random, 9));
    let mut gl = create_sampling_context([8, 8], target);
    for (face, texels) in CubeFace::ALL.into_iter().zip(&faces) {
        let image = Image::new(3, 3, PixelFormat::Rgba, texels.as_flattened());
        gl.tex_image(face, 0, InternalFormat::Rgba, 0, image).unwrap();
    }
    let wrap = Wrap::ClampToEdge;
    set_parameters(&mut gl, target, &[TexParameter::WrapS(wrap), TexParameter::WrapT(wrap)]);
    set_filter(&mut gl, target, true);
    let mut is_face_read = [false; 6];
    for _ in 0..20 {
        let plane: [[f32; 3]; 3] = from_fn(|_| from_fn(|_| 2.0 * random.f32() - 1.0));
        let get_direction =
            |[x, y]: [f32; 2]| plane.map(|[a, b, c]| a * (x - 4.0) + b * (y - 4.0) + c);
        draw_mapped_quad(&mut gl, get_direction);
        for (index, actual) in gl.get_colors().iter().enumerate() {
            let [x, y, z] = get_direction([(index % 8) as f32 + 0.5, 7.5 - (index / 8) as f32]);
            // Table 3.19: the major axis, s and t of each face.
            let table =
                [[x, -z, -y], [-x, z, -y], [y, x, z], [-y, x, -z], [z, x, -y], [-z, -x, -y]];
            let face = (0..6).max_by(|&a, &b| table[a][0].total_cmp(&table[b][0])).unwrap();
            let [major, s, t] = table[face];
            let position = [s, t, 0.0].map(|value| (value / major + 1.0) * 1.5);
            let expected = sample_model(position, [3, 3, 1], [wrap; 3], true, |index| {
                index.map_or([0.0; 4], |index| normalize_color(faces[face][index]))
            });
            assert_within(2.0, actual, &expected);
            is_face_read[face] = true;
        }
    }
    assert_eq!(is_face_read, [true; 6]);
}

/// A context whose texture has the luminance `40 * level`, and a linear filter between levels.
fn create_level_context(target: TextureTarget, size: [u32; 3]) -> Context {
    let mut gl = create_sampling_context([4, 4], target);
    for level in 0..=size.into_iter().max().unwrap().ilog2() {
        let [width, height, depth] = size.map(|side| (side >> level).max(1));
        let texels = vec![40 * level as u8; (width * height * depth) as usize];
        let faces = CubeFace::ALL.map(ImageTarget::from);
        let images = if target == TextureTarget::CubeMap { &faces[..] } else { &[target.into()] };
        for &image_target in images {
            let image =
                Image::new(width, height, PixelFormat::Luminance, &texels).with_depth(depth);
            gl.tex_image(image_target, level, InternalFormat::Luminance, 0, image).unwrap();
        }
    }
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::LinearMipmapLinear)).unwrap();
    gl
}

#[test]
fn the_level_of_detail_uses_every_axis_of_the_target() {
    use TextureTarget::*;
    // Each case has a coordinate's change per pixel, which is 8 texels for the expected level 3.
    for (target, size, slopes, expected) in [
        (Texture1D, [16, 1, 1], [0.5, 100.0, 100.0], 120),
        (Texture2D, [16, 1, 1], [0.0, 8.0, 100.0], 120),
        (Texture3D, [2, 2, 16], [0.0, 0.0, 0.5], 120),
        (Texture3D, [16, 4, 2], [0.0, 1.0, 0.0], 80),
    ] {
        let mut gl = create_level_context(target, size);
        gl.tex_parameter(target, TexParameter::WrapT(Wrap::ClampToEdge)).unwrap();
        draw_mapped_quad(&mut gl, |[_, y]| slopes.map(|slope| slope * y));
        assert_eq!(get_red_channel(&mut gl), [expected; 16], "{target:?} {size:?}");
    }
}

#[test]
fn a_cube_map_takes_its_level_of_detail_from_inside_the_primitive() {
    let mut gl = create_level_context(TextureTarget::CubeMap, [16, 16, 1]);
    // One pixel spans half of the face +z, and the block's center extrapolates to the face -x.
    let mut quad = gl.begin(Mode::Quads);
    for [x, y] in [[3.0, 0.0], [5.0, 0.0], [5.0, 2.0], [3.0, 2.0]] {
        quad.tex_coord([x - 4.0, y - 1.0, 1.0]).vertex([x, y]);
    }
    drop(quad);
    assert_eq!(get_red_channel(&mut gl)[8..], [0, 0, 0, 120, 0, 0, 0, 120]);
}

#[test]
fn the_biases_of_the_texture_and_the_unit_are_summed_and_limited() {
    let target = TextureTarget::Texture2D;
    let mut gl = create_level_context(target, [32, 32, 1]);
    for (texels_per_pixel, texture_bias, unit_bias, max_lod, expected) in [
        (2.0, 1.0, 0.5, 1000.0, 100),
        (8.0, -3.0, 1.0, 1000.0, 40),
        (0.5, 0.0, 2.0, 1000.0, 40),
        (2.0, 1.0, 2.0, 1.5, 60),
        (2.0_f32.powi(-14), 10.0, 10.0, 1000.0, 80),
        (4.0, f32::NAN, 1.0, 1000.0, 80),
    ] {
        let parameters = [TexParameter::LodBias(texture_bias), TexParameter::MaxLod(max_lod)];
        set_parameters(&mut gl, target, &parameters);
        gl.tex_env_lod_bias(unit_bias);
        draw_mapped_quad(&mut gl, |[x, _]| [x * texels_per_pixel / 32.0, 0.0, 0.0]);
        assert_eq!(get_red_channel(&mut gl), [expected; 16], "{texture_bias} + {unit_bias}");
    }
}

#[test]
fn non_finite_coordinates_read_within_the_texture() {
    use TextureTarget::*;
    let values = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e-30, 0.0];
    for (target, size) in [(Texture2D, [3, 2, 1]), (Texture3D, [3, 2, 3]), (CubeMap, [3, 3, 1])] {
        let mut gl = create_level_context(target, size);
        gl.tex_parameter(target, TexParameter::BorderColor([0.0; 4])).unwrap();
        for wrap in WRAPS {
            let parameters = [TexParameter::WrapS, TexParameter::WrapT, TexParameter::WrapR];
            set_parameters(&mut gl, target, &parameters.map(|parameter| parameter(wrap)));
            for case in 0..216 {
                draw_mapped_quad(&mut gl, |[x, _]| {
                    [1, 6, 36].map(|unit| values[case / unit % 6] * x)
                });
                let reds = get_red_channel(&mut gl);
                assert!(reds.iter().all(|&red| red <= 40), "{target:?} {wrap:?}: {reds:?}");
            }
        }
    }
}

/// One-pixel quads that share a batch are sampled together only if they read the same levels.
#[test]
fn sparse_blocks_keep_their_own_levels_and_level_weights() {
    let mut gl = create_level_context(TextureTarget::Texture2D, [32, 32, 1]);
    let lods =
        [1.0, 1.25, 1.75, 3.5, 0.0, 0.5, 2.0, 2.0, 4.25, 4.0, 1.5, 1.25, 5.0, 0.25, 3.0, 3.0];
    let mut quads = gl.begin(Mode::Quads);
    for (index, lod) in lods.into_iter().enumerate() {
        let (left, bottom) = ((index % 4) as f32, (3 - index / 4) as f32);
        for [x, y] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
            quads.tex_coord([x * f32::exp2(lod) / 32.0, 0.0]).vertex([left + x, bottom + y]);
        }
    }
    drop(quads);
    assert_eq!(get_red_channel(&mut gl), lods.map(|lod| (40.0 * lod) as u8));
}
