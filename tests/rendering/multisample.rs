//! Multisampling, compared exactly with a model that tests each sample by itself.

use crate::helpers::*;

/// In 256ths of a pixel, from its lower left corner.
const SAMPLE_POSITIONS: [[i64; 2]; 4] = [[96, 32], [224, 96], [32, 160], [160, 224]];

/// Like `create_context`, with four samples.
fn create_multisampled_context(width: u32, height: u32) -> Context {
    create_context_with(width, height, &Options { sample_count: 4, ..Options::default() })
}

/// How many white samples each pixel has, with rows from the top down.
fn count_white_samples(gl: &mut Context) -> String {
    let digit = |color: &[u8; 4]| [0, 64, 128, 191, 255].iter().position(|&it| it == color[0]);
    let (width, colors) = (gl.size()[0] as usize, gl.get_colors());
    let rows = colors.chunks(width).map(|row| row.iter().map(|it| digit(it).unwrap().to_string()));
    rows.map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Left and bottom edges own the points on them.
fn covers_point(triangle: [[i64; 2]; 3], [x, y]: [i64; 2]) -> bool {
    let [a, b, c] = triangle;
    let sign = ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum();
    [(a, b), (b, c), (c, a)].into_iter().all(|(from, to)| {
        let normal = [(from[1] - to[1]) * sign, (to[0] - from[0]) * sign];
        let value = normal[0] * (x - from[0]) + normal[1] * (y - from[1]);
        value > 0 || value == 0 && normal > [0, 0]
    })
}

#[test]
fn random_triangles_match_a_per_sample_model() {
    const SIZE: usize = 128;
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut gl = create_multisampled_context(SIZE as u32, SIZE as u32);
        gl.enable(Capability::DepthTest);
        gl.blend_func(BlendFactor::One, BlendFactor::One).unwrap();
        let mut samples = vec![[([0u8; 4], 1.0); 4]; SIZE * SIZE];
        for _ in 0..150 {
            // A coarse grid puts many samples exactly on edges.
            let (reach, step) =
                (256 * [1, 2, 6, 40, 300][random.usize(..5)], [1, 32][random.usize(..2)]);
            let center = [(); 2].map(|()| random.i64(0..256 * SIZE as i64));
            let triangle =
                [(); 3].map(|()| center.map(|it| (it + random.i64(-reach..reach)) / step * step));
            let (color, depth) = ([(); 4].map(|()| random.u8(..)), random.u8(..64) as f32 / 64.0);
            let is_blended = random.u8(..4) == 0;
            if is_blended {
                gl.enable(Capability::Blend)
            } else {
                gl.disable(Capability::Blend)
            }
            gl.color(color);
            gl.draw_primitive(
                Mode::Triangles,
                &triangle.map(|[x, y]| [x as f32 / 256.0, y as f32 / 256.0, depth]),
            );
            for (index, pixel) in samples.iter_mut().enumerate() {
                let origin = [index % SIZE, SIZE - 1 - index / SIZE].map(|it| 256 * it as i64);
                for (sample, [x, y]) in pixel.iter_mut().zip(SAMPLE_POSITIONS) {
                    if depth < sample.1 && covers_point(triangle, [origin[0] + x, origin[1] + y]) {
                        let base = if is_blended { sample.0 } else { [0; 4] };
                        *sample =
                            (std::array::from_fn(|i| base[i].saturating_add(color[i])), depth);
                    }
                }
            }
        }
        let resolve = |pixel: &[([u8; 4], f32); 4]| {
            std::array::from_fn(|i| {
                ((pixel.iter().map(|it| u32::from(it.0[i])).sum::<u32>() + 2) / 4) as u8
            })
        };
        let expected: Vec<[u8; 4]> = samples.iter().map(resolve).collect();
        gl_layout::images::assert_image_near(SIZE as u32, &expected, &gl.get_colors(), 0);
    }
}

#[test]
fn depth_is_interpolated_at_each_sample() {
    let mut gl = create_multisampled_context(4, 1);
    gl.enable(Capability::DepthTest);
    gl.color(CLEAR);
    gl.draw_fullscreen_quad(0.375);
    // The ramp is nearer up to x = 1.5, which has two samples of pixel 1 on each side.
    gl.color(WHITE);
    let ramp = [[0.0, 0.0, 0.0], [4.0, 0.0, 1.0], [4.0, 1.0, 1.0], [0.0, 1.0, 0.0]];
    gl.draw_primitive(Mode::Quads, &ramp);
    assert_eq!(count_white_samples(&mut gl), "4200");
}

#[test]
fn stencil_is_tested_for_each_sample() {
    let mut gl = create_multisampled_context(3, 1);
    gl.enable(Capability::StencilTest);
    gl.stencil_func(Compare::Always, 1, 0xFF);
    gl.stencil_op(StencilOp::Keep, StencilOp::Keep, StencilOp::Replace);
    gl.color_mask([false; 4]);
    gl.rect(0.0, 0.0, 1.25, 1.0);
    gl.color_mask([true; 4]);
    gl.stencil_func(Compare::NotEqual, 1, 0xFF);
    gl.draw_fullscreen_quad(0.5);
    assert_eq!(count_white_samples(&mut gl), "034");
}

#[test]
fn without_multisample_a_pixel_center_decides_for_all_samples() {
    let mut gl = create_multisampled_context(3, 1);
    gl.disable(Capability::Multisample);
    gl.rect(0.4, 0.0, 2.4, 1.0);
    assert_eq!(count_white_samples(&mut gl), "440");
}

#[test]
fn a_line_is_a_rectangle_and_a_point_is_a_circle() {
    let mut gl = create_multisampled_context(4, 3);
    gl.draw_primitive(Mode::Lines, &[[0.5, 1.25], [3.0, 1.25]]);
    assert_eq!(count_white_samples(&mut gl), "0000 1330 1110");
    gl.clear(Buffers::COLOR);
    gl.point_size(2.0).unwrap();
    gl.draw_primitive(Mode::Points, &[[2.0, 1.0]]);
    assert_eq!(count_white_samples(&mut gl), "0000 0330 0330");
}

#[test]
fn alpha_becomes_coverage_before_depth_is_written() {
    let mut gl = create_multisampled_context(5, 1);
    gl.enable(Capability::DepthTest);
    gl.enable(Capability::SampleAlphaToCoverage);
    for x in 0..5u8 {
        gl.color([0.0, 0.0, 0.0, f32::from(x) / 4.0]);
        gl.rect(x.into(), 0.0, f32::from(x) + 1.0, 1.0);
    }
    gl.color(WHITE);
    gl.draw_fullscreen_quad(0.5);
    assert_eq!(count_white_samples(&mut gl), "43210");
}

#[test]
fn alpha_to_one_follows_alpha_to_coverage() {
    let mut gl = create_multisampled_context(1, 1);
    gl.enable(Capability::SampleAlphaToCoverage);
    gl.enable(Capability::SampleAlphaToOne);
    gl.color([1.0, 1.0, 1.0, 0.5]);
    gl.draw_fullscreen_quad(0.5);
    assert_eq!(gl.get_colors(), [[128; 4]]);
}

#[test]
fn inverted_sample_coverage_selects_the_other_samples() {
    let mut gl = create_multisampled_context(2, 1);
    gl.enable(Capability::SampleCoverage);
    gl.sample_coverage(0.25, false);
    gl.draw_fullscreen_quad(0.5);
    gl.sample_coverage(0.25, true);
    gl.rect(1.0, 0.0, 2.0, 1.0);
    assert_eq!(count_white_samples(&mut gl), "14");
}

#[test]
fn a_scissored_or_masked_clear_reaches_every_sample() {
    let mut gl = create_multisampled_context(3, 1);
    gl.rect(0.0, 0.0, 3.0, 0.5);
    gl.finish();
    gl.enable(Capability::ScissorTest);
    gl.scissor(0, 0, 1, 1);
    gl.clear(Buffers::COLOR);
    gl.scissor(2, 0, 1, 1);
    gl.clear_color([1.0; 4]);
    gl.color_mask([true, false, false, false]);
    gl.clear(Buffers::COLOR);
    assert_eq!(gl.get_colors(), [CLEAR, [128; 4], [255, 128, 128, 128]]);
}
