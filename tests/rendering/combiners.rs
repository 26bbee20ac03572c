//! Texture units and their environments against a scalar model of sections 3.8.13 and 3.8.15.

use std::array::from_fn;

use crate::helpers::*;

type Color = [f32; 4];

const TARGET: TextureTarget = TextureTarget::Texture2D;
const FORMATS: [InternalFormat; 6] = {
    use InternalFormat::*;
    [Alpha, Luminance, LuminanceAlpha, Intensity, Rgb, Rgba]
};
const FUNCTIONS: [CombineFunction; 8] = {
    use CombineFunction::*;
    [Replace, Modulate, Add, AddSigned, Interpolate, Subtract, Dot3Rgb, Dot3Rgba]
};
const OPERANDS: [CombineOperand; 4] = {
    use CombineOperand::*;
    [SrcAlpha, OneMinusSrcAlpha, SrcColor, OneMinusSrcColor]
};

/// Makes `unit` active and enables a 1x1 texture on it. Returns its source color (table 3.20).
fn enable_unit(gl: &mut Context, unit: usize, format: InternalFormat, texel: [u8; 4]) -> Color {
    gl.active_texture(unit).unwrap();
    gl.bind_texture(TARGET, unit as u32 + 1).unwrap();
    gl.tex_image(TARGET, 0, format, 0, Image::new(1, 1, PixelFormat::Rgba, &texel)).unwrap();
    gl.enable(Capability::Texture2D);
    let [r, g, b, a] = normalize_color(texel);
    match format.base() {
        BaseFormat::Alpha => [0.0, 0.0, 0.0, a],
        BaseFormat::Luminance => [r, r, r, 1.0],
        BaseFormat::LuminanceAlpha => [r, r, r, a],
        BaseFormat::Intensity => [r; 4],
        BaseFormat::Rgb => [r, g, b, 1.0],
        _ => [r, g, b, a],
    }
}

fn draw_pixel(gl: &mut Context) -> [u8; 4] {
    gl.draw_fullscreen_quad(0.5);
    gl.get_colors()[0]
}

/// Returns `None` if an argument that the function reads has no color.
fn evaluate_combiner(
    combiner: &Combiner,
    get_source: impl Fn(CombineSource) -> Option<Color>,
) -> Option<Color> {
    use {CombineFunction::*, CombineOperand::*};
    let get_argument = |index: usize| {
        let color = get_source(combiner.sources[index])?;
        Some(match combiner.operands[index] {
            SrcColor => color,
            OneMinusSrcColor => color.map(|value| 1.0 - value),
            SrcAlpha => [color[3]; 4],
            _ => [1.0 - color[3]; 4],
        })
    };
    let a = get_argument(0)?;
    let b = if combiner.function == Replace { a } else { get_argument(1)? };
    let c = if combiner.function == Interpolate { get_argument(2)? } else { a };
    let result: Color = from_fn(|i| match combiner.function {
        Replace => a[i],
        Modulate => a[i] * b[i],
        Add => a[i] + b[i],
        AddSigned => a[i] + b[i] - 0.5,
        Interpolate => a[i] * c[i] + b[i] * (1.0 - c[i]),
        Subtract => a[i] - b[i],
        _ => (0..3).map(|i| 4.0 * (a[i] - 0.5) * (b[i] - 0.5)).sum(),
    });
    Some(result.map(|value| (value * combiner.scale).clamp(0.0, 1.0)))
}

/// Parameters that are mostly the common ones, so that the RGB and alpha combiners often agree.
fn generate_parameters(random: &mut fastrand::Rng, is_alpha: bool) -> Vec<CombineParameter> {
    use CombineSource::*;
    let function = FUNCTIONS[random.usize(..if is_alpha { 6 } else { 8 })];
    let scale = [1.0, 1.0, 1.0, 1.0, 2.0, 4.0][random.usize(..6)];
    let mut parameters = vec![CombineParameter::Function(function), CombineParameter::Scale(scale)];
    for index in 0..3 {
        let numbered = CombineSource::from_gl(Texture0 as u32 + random.u32(..8)).unwrap();
        let sources = [Texture, Texture, Previous, Previous, Constant, PrimaryColor, numbered];
        parameters.push(CombineParameter::Source(index, random.choice(sources).unwrap()));
        let operand =
            [0, 0, 0, 1][random.usize(..4)] + 2 * usize::from(!is_alpha && random.u8(..4) > 0);
        parameters.push(CombineParameter::Operand(index, OPERANDS[operand]));
    }
    parameters
}

#[test]
fn random_combiners_on_up_to_eight_units_match_the_model() {
    let (mut gl, mut random) = (create_context(1, 1), fastrand::Rng::with_seed(1));
    for case in 0..3000 {
        let primary = random.u32(..).to_le_bytes();
        gl.color(primary);
        let enabled_units = random.u8(..) & [0xFF, random.u8(..), 3][case % 3];
        let textures: [Option<Color>; 8] = from_fn(|unit| {
            let format = random.choice(FORMATS).unwrap();
            let color = enable_unit(&mut gl, unit, format, random.u32(..).to_le_bytes());
            (enabled_units >> unit & 1 != 0).then_some(color).or_else(|| {
                gl.disable(Capability::Texture2D);
                None
            })
        });
        let mut expected = normalize_color(primary);
        for unit in get_unit_indices(enabled_units) {
            gl.active_texture(unit).unwrap();
            gl.tex_env_mode(TexEnvMode::Combine);
            let constant = normalize_color(random.u32(..).to_le_bytes());
            gl.tex_env_color(constant);
            let alpha_random = &mut if random.bool() { random.clone() } else { random.fork() };
            for parameter in generate_parameters(&mut random, false) {
                gl.tex_env_combine_rgb(parameter).unwrap();
            }
            for parameter in generate_parameters(alpha_random, true) {
                gl.tex_env_combine_alpha(parameter).unwrap();
            }

            let get_source = |source| match source {
                CombineSource::Texture => textures[unit],
                CombineSource::Constant => Some(constant),
                CombineSource::PrimaryColor => Some(normalize_color(primary)),
                CombineSource::Previous => Some(expected),
                _ => textures[source as usize - CombineSource::Texture0 as usize],
            };
            let combine = gl.get_tex_env_combine();
            let rgb = evaluate_combiner(&combine.rgb, get_source);
            let alpha = match combine.rgb.function {
                CombineFunction::Dot3Rgba => {
                    let mut combiner = combine.rgb;
                    combiner.scale = combine.alpha.scale;
                    evaluate_combiner(&combiner, get_source)
                }
                _ => evaluate_combiner(&combine.alpha, get_source),
            };
            if let (Some([r, g, b, _]), Some([.., a])) = (rgb, alpha) {
                expected = [r, g, b, a];
            }
        }
        println!("case {case}");
        assert_rounds(&draw_pixel(&mut gl), &expected);
    }
}

fn get_unit_indices(mask: u8) -> impl Iterator<Item = usize> {
    (0..8).filter(move |unit| mask >> unit & 1 != 0)
}

/// Table 3.23.
#[test]
fn the_add_mode_adds_colors_and_multiplies_alphas() {
    let mut gl = create_context(1, 1);
    gl.color([100_u8, 10, 200, 51]);
    gl.tex_env_mode(TexEnvMode::Add);
    let expected = [
        [100, 10, 200, 20],
        [160, 70, 255, 51],
        [160, 70, 255, 20],
        [160, 70, 255, 111],
        [160, 40, 220, 51],
        [160, 40, 220, 20],
    ];
    for (format, expected) in FORMATS.into_iter().zip(expected) {
        enable_unit(&mut gl, 0, format, [60, 30, 20, 100]);
        assert_eq!(draw_pixel(&mut gl), expected, "{format:?}");
    }
}

#[test]
fn each_unit_applies_its_mode_to_the_previous_result() {
    let mut gl = create_context(1, 1);
    gl.color([1_u8, 2, 3, 4]);
    for (unit, mode, texel, expected) in [
        (1, TexEnvMode::Replace, [200, 100, 50, 255], [200, 100, 50, 255]),
        (2, TexEnvMode::Modulate, [51, 255, 102, 204], [40, 100, 20, 204]),
        (5, TexEnvMode::Decal, [240, 0, 120, 51], [80, 80, 40, 204]),
        (7, TexEnvMode::Blend, [0, 51, 255, 255], [80, 64, 0, 204]),
    ] {
        enable_unit(&mut gl, unit, InternalFormat::Rgba, texel);
        gl.tex_env_mode(mode);
        assert_eq!(draw_pixel(&mut gl), expected, "unit {unit}");
    }
}

#[test]
fn invalid_combiner_parameters_change_nothing() {
    use CombineParameter::*;
    let mut gl = create_context(1, 1);
    let initial = gl.get_tex_env_combine();
    for (parameter, expected) in [
        (Scale(3.0), ErrorKind::InvalidValue),
        (Scale(f32::NAN), ErrorKind::InvalidValue),
        (Source(3, CombineSource::Previous), ErrorKind::InvalidValue),
        (Operand(3, CombineOperand::SrcAlpha), ErrorKind::InvalidValue),
        (Operand(0, CombineOperand::SrcColor), ErrorKind::InvalidEnum),
        (Function(CombineFunction::Dot3Rgb), ErrorKind::InvalidEnum),
    ] {
        assert_eq!(gl.tex_env_combine_alpha(parameter).unwrap_err().kind(), expected);
    }
    assert_eq!(gl.get_tex_env_combine(), initial);
}

#[test]
fn the_environment_is_per_unit_compiled_into_lists_and_restored() {
    let mut gl = create_context(1, 1);
    let get_state = |gl: &Context| (gl.get_tex_env_combine().rgb.scale, gl.get_tex_env_lod_bias());
    gl.active_texture(3).unwrap();
    gl.push_attrib(AttribMask::TEXTURE).unwrap();
    gl.new_list(1, ListMode::Compile).unwrap();
    gl.tex_env_combine_rgb(CombineParameter::Scale(4.0)).unwrap();
    gl.tex_env_lod_bias(-1.5);
    gl.end_list().unwrap();
    assert_eq!(get_state(&gl), (1.0, 0.0));
    gl.call_list(1).unwrap();
    assert_eq!(get_state(&gl), (4.0, -1.5));
    gl.active_texture(2).unwrap();
    assert_eq!(get_state(&gl), (1.0, 0.0));
    gl.pop_attrib().unwrap();
    assert_eq!(gl.get(Query::ACTIVE_TEXTURE).integer() % 32, 3);
    assert_eq!(get_state(&gl), (1.0, 0.0));
}

#[test]
fn the_secondary_color_is_added_after_texturing_and_before_fog() {
    let mut gl = create_context(1, 1);
    enable_unit(&mut gl, 0, InternalFormat::Rgba, [51, 102, 255, 100]);
    gl.color([100_u8, 100, 100, 255]);
    gl.secondary_color([10_u8, 20, 200]);
    assert_eq!(draw_pixel(&mut gl), [20, 40, 100, 100]);
    gl.enable(Capability::ColorSum);
    assert_eq!(draw_pixel(&mut gl), [30, 60, 255, 100]);
    gl.enable(Capability::Fog);
    for parameter in [FogParameter::Mode(FogMode::Linear), FogParameter::End(2.5)] {
        gl.fog(parameter).unwrap();
    }
    assert_eq!(draw_pixel(&mut gl), [24, 48, 204, 100]);
}

#[test]
fn lighting_decides_the_color_sum_by_itself() {
    let mut gl = create_context(1, 1);
    enable_unit(&mut gl, 0, InternalFormat::Rgb, [0; 4]);
    gl.secondary_color([0_u8, 255, 0]);
    gl.material(Face::Front, MaterialParameter::Specular([1.0, 0.0, 0.0, 1.0])).unwrap();
    gl.enable(Capability::Light0);
    gl.enable(Capability::ColorSum);
    assert_eq!(draw_pixel(&mut gl), GREEN);
    gl.enable(Capability::Lighting);
    assert_eq!(draw_pixel(&mut gl), [0, 0, 0, 255]);
    gl.disable(Capability::ColorSum);
    gl.light_model(LightModel::SeparateSpecular(true));
    assert_eq!(draw_pixel(&mut gl), RED);
    gl.disable(Capability::Lighting);
    assert_eq!(draw_pixel(&mut gl), [0, 0, 0, 255]);
}

#[test]
fn fog_uses_the_signed_fog_coordinate() {
    let mut gl = create_context(1, 1);
    gl.enable(Capability::Fog);
    for parameter in [
        FogParameter::Mode(FogMode::Linear),
        FogParameter::Start(-5.0),
        FogParameter::End(5.0),
        FogParameter::Source(FogSource::FogCoord),
    ] {
        gl.fog(parameter).unwrap();
    }
    for (coordinate, expected) in [(-3.0, 204), (3.0, 51)] {
        gl.fog_coord(coordinate);
        assert_eq!(draw_pixel(&mut gl), [expected, expected, expected, 255]);
    }
}
