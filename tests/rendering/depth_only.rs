//! A pass with no color buffer stores some primitives as equations, and must give the same depths.

use crate::helpers::*;

fn draw_random_scene(seed: u64, draw_buffer: ColorBuffer) -> Vec<u32> {
    use Compare::*;
    let (mut random, mut gl) = (fastrand::Rng::with_seed(seed), create_context(200, 150));
    gl.draw_buffer(draw_buffer).unwrap();
    gl.enable(Capability::DepthTest);
    gl.clear_depth(0.5);
    gl.clear(Buffers::DEPTH);
    for _ in 0..60 {
        match random.u8(..30) {
            0..3 => {
                gl.depth_func([Less, LessEqual, Greater, GreaterEqual, NotEqual][random.usize(..5)])
            }
            3 => gl.depth_mask(random.u8(..4) != 0),
            4 => gl.finish(),
            5 => {
                gl.enable(Capability::ScissorTest);
                gl.scissor(
                    random.i32(0..60),
                    random.i32(0..60),
                    random.u32(..200),
                    random.u32(..150),
                );
            }
            6 => gl.clear(Buffers::DEPTH),
            7..10 => gl.disable(Capability::ScissorTest),
            _ => {
                let reach = [3.0, 30.0, 500.0][random.usize(..3)];
                let [x, y] = [200.0, 150.0].map(|side| side * random.f32());
                let vertices = [(); 6].map(|()| {
                    [
                        x + reach * (random.f32() - 0.5),
                        y + reach * (random.f32() - 0.5),
                        random.f32(),
                    ]
                });
                gl.draw_primitive(
                    [Mode::Triangles, Mode::Triangles, Mode::Lines][random.usize(..3)],
                    &vertices,
                );
            }
        }
    }
    let mut words = vec![0; 200 * 150];
    gl.depth_stencil_words(&mut words).unwrap();
    words
}

#[test]
fn depths_are_the_same_with_and_without_a_color_buffer() {
    for seed in 0..100 {
        let expected = draw_random_scene(seed, ColorBuffer::Front);
        assert!(draw_random_scene(seed, ColorBuffer::None) == expected, "seed {seed}");
    }
}
