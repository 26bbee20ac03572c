//! Blend equations, constant factors and separate alpha blending (section 4.1.8).

use std::array::from_fn;

use crate::helpers::*;

const EQUATIONS: [BlendEquation; 5] = {
    use BlendEquation::*;
    [Add, Subtract, ReverseSubtract, Min, Max]
};
/// The last one is only a source factor.
const FACTORS: [BlendFactor; 15] = {
    use BlendFactor::*;
    [
        Zero,
        One,
        SrcColor,
        OneMinusSrcColor,
        DstColor,
        OneMinusDstColor,
        SrcAlpha,
        OneMinusSrcAlpha,
        DstAlpha,
        OneMinusDstAlpha,
        ConstantColor,
        OneMinusConstantColor,
        ConstantAlpha,
        OneMinusConstantAlpha,
        SrcAlphaSaturate,
    ]
};

#[test]
fn every_equation_and_factor_matches_the_model() {
    let (mut gl, mut random) = (create_context(1, 1), fastrand::Rng::with_seed(1));
    gl.enable(Capability::Blend);
    for case in 0..2 * 5 * 15 * 14 {
        // Each function is the indices of its equation and its two factors.
        let rgb = [case / 2 % 5, case / 10 % 15, case / 150];
        let alpha = if case % 2 == 0 { rgb } else { [5, 15, 14].map(|end| random.usize(..end)) };
        let [s, d, c] = from_fn(|_| normalize_color(random.u32(..).to_le_bytes()));
        gl.clear_color(d);
        gl.clear(Buffers::COLOR);
        gl.color(s);
        gl.blend_color(c);
        gl.blend_equation_separate(EQUATIONS[rgb[0]], EQUATIONS[alpha[0]]);
        let [a, b, e, f] = [rgb[1], rgb[2], alpha[1], alpha[2]].map(|index| FACTORS[index]);
        gl.blend_func_separate(a, b, e, f).unwrap();
        gl.draw_fullscreen_quad(0.5);

        let expected: [f32; 4] = from_fn(|i| {
            let [equation, source, destination] = if i < 3 { rgb } else { alpha };
            // `FACTORS` lists each of these values and then its complement.
            let get_factor =
                |index: usize| match [0.0, s[i], d[i], s[3], d[3], c[i], c[3]].get(index / 2) {
                    Some(&value) if index.is_multiple_of(2) => value,
                    Some(&value) => 1.0 - value,
                    None if i < 3 => s[3].min(1.0 - d[3]),
                    None => 1.0,
                };
            let (source, destination) = (s[i] * get_factor(source), d[i] * get_factor(destination));
            [
                source + destination,
                source - destination,
                destination - source,
                s[i].min(d[i]),
                s[i].max(d[i]),
            ][equation]
        });
        println!("rgb {rgb:?}, alpha {alpha:?}");
        assert_within(0.55, &gl.get_colors()[0], &expected);
    }
}

/// Each layer is rounded to the nearest byte, so the errors of many layers have no common sign.
#[test]
fn additive_layers_do_not_drift() {
    let mut gl = create_context(128, 1);
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::One).unwrap();
    let alphas: [f32; 15] = from_fn(|layer| 0.2 - layer as f32 * 0.2 / 15.0);
    for alpha in alphas {
        let mut points = gl.begin(Mode::Points);
        for x in 0..128_u8 {
            points.color([f32::from(x) / 255.0, 0.0, 0.0, alpha]).vertex([f32::from(x) + 0.5, 0.5]);
        }
    }
    let actual: f32 = get_red_channel(&mut gl).into_iter().map(f32::from).sum::<f32>() / 128.0;
    let expected = 63.5 * alphas.iter().sum::<f32>();
    assert!((actual - expected).abs() < 0.25, "the mean is {actual}, expected {expected}");
}

#[test]
fn blend_state_is_compiled_into_lists_queried_and_restored() {
    use BlendFactor::*;
    use Query::*;
    let mut gl = create_context(1, 1);
    let get_state = |gl: &Context| {
        let queries = [BLEND_SRC_RGB, BLEND_DST_RGB, BLEND_SRC_ALPHA, BLEND_DST_ALPHA];
        (
            queries.map(|query| BlendFactor::from_gl(gl.get(query).integer() as u32).unwrap()),
            [BLEND_EQUATION, BLEND_EQUATION_ALPHA].map(|query| gl.get(query).integer() as u32),
            gl.get(BLEND_COLOR).floats().collect::<Vec<_>>(),
        )
    };
    let initial = ([One, Zero, One, Zero], [BlendEquation::Add as u32; 2], vec![0.0; 4]);
    gl.push_attrib(AttribMask::COLOR_BUFFER).unwrap();
    gl.new_list(1, ListMode::Compile).unwrap();
    gl.blend_func_separate(SrcColor, DstColor, ConstantAlpha, One).unwrap();
    gl.blend_equation_separate(BlendEquation::Min, BlendEquation::Subtract);
    gl.blend_color([-1.0, 0.25, 0.5, 2.0]);
    gl.end_list().unwrap();
    assert_eq!(get_state(&gl), initial);

    gl.call_list(1).unwrap();
    let error = gl.blend_func_separate(Zero, Zero, Zero, SrcAlphaSaturate).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidEnum);
    let equations = [BlendEquation::Min as u32, BlendEquation::Subtract as u32];
    let factors = [SrcColor, DstColor, ConstantAlpha, One];
    assert_eq!(get_state(&gl), (factors, equations, vec![0.0, 0.25, 0.5, 1.0]));
    gl.pop_attrib().unwrap();
    assert_eq!(get_state(&gl), initial);
}
