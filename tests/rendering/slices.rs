//! A long draw is cut into jobs, and a short one is copied. Neither may show.

use crate::helpers::*;

/// Several jobs' worth in every mode.
const VERTEX_COUNT: usize = 9001;

#[derive(Clone, Copy, Interleaved)]
#[repr(C)]
struct Vertex {
    color: [u8; 4],
    position: [f32; 3],
}

/// A random walk that crosses the window's sides and the near and far planes.
fn generate_random_walk() -> Vec<Vertex> {
    let (mut random, mut position) = (fastrand::Rng::with_seed(1), [70.0, 70.0, 0.5]);
    let step = |_| {
        for (value, reach) in position.iter_mut().zip([140.0, 140.0, 1.0f32]) {
            *value = (*value + (random.f32() - 0.5) * reach / 8.0).clamp(-0.1 * reach, 1.1 * reach);
        }
        Vertex { color: random.u32(..).to_le_bytes(), position }
    };
    (0..VERTEX_COUNT).map(step).collect()
}

/// Every fragment shows, and so does their order.
fn render_with_threads(threads: usize, draw: impl FnOnce(&mut Context)) -> Vec<[u8; 4]> {
    let options = Options { threads: Some(threads), ..Options::default() };
    let mut gl = Context::with_options(140, 140, &options).unwrap();
    gl.ortho(0.0, 140.0, 0.0, 140.0, 0.0, -1.0).unwrap();
    gl.shade_model(ShadeModel::Flat);
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::OneMinusDstColor, BlendFactor::OneMinusSrcColor).unwrap();
    draw(&mut gl);
    gl.get_colors()
}

/// The elements of each primitive of a mode (section 2.6.1), and the mode that draws one alone.
fn decompose_primitives(mode: Mode) -> (Mode, Vec<Vec<usize>>) {
    let (alone, step, count, elements): (_, _, _, fn(usize) -> Vec<usize>) = match mode {
        Mode::Points => (mode, 1, VERTEX_COUNT, |i| vec![i]),
        Mode::Lines => (mode, 2, VERTEX_COUNT - 1, |i| vec![i, i + 1]),
        Mode::LineStrip => (Mode::Lines, 1, VERTEX_COUNT - 1, |i| vec![i, i + 1]),
        Mode::LineLoop => (Mode::Lines, 1, VERTEX_COUNT, |i| vec![i, (i + 1) % VERTEX_COUNT]),
        Mode::Triangles => (mode, 3, VERTEX_COUNT - 2, |i| vec![i, i + 1, i + 2]),
        Mode::TriangleStrip => {
            (Mode::Triangles, 1, VERTEX_COUNT - 2, |i| vec![i + i % 2, i + 1 - i % 2, i + 2])
        }
        Mode::TriangleFan => (Mode::Triangles, 1, VERTEX_COUNT - 2, |i| vec![0, i + 1, i + 2]),
        Mode::Polygon => (mode, 1, VERTEX_COUNT - 2, |i| vec![0, i + 1, i + 2]),
        Mode::Quads => (mode, 4, VERTEX_COUNT - 3, |i| vec![i, i + 1, i + 2, i + 3]),
        Mode::QuadStrip => (mode, 2, VERTEX_COUNT - 3, |i| vec![i, i + 1, i + 2, i + 3]),
    };
    (alone, (0..count).step_by(step).map(elements).collect())
}

#[test]
fn a_long_draw_equals_its_primitives_drawn_one_by_one() {
    let vertices = generate_random_walk();
    let mut order: Vec<u32> = (0..VERTEX_COUNT as u32).collect();
    fastrand::Rng::with_seed(2).shuffle(&mut order);
    let mut scattered = vertices.clone();
    order.iter().zip(&vertices).for_each(|(&index, vertex)| scattered[index as usize] = *vertex);

    for mode in (0..10).filter_map(Mode::from_gl) {
        let expected = render_with_threads(1, |gl| {
            let ((alone, primitives), mut arrays) =
                (decompose_primitives(mode), gl.interleaved_arrays(&scattered));
            for elements in primitives {
                let indices: Vec<u32> = elements.iter().map(|&element| order[element]).collect();
                arrays.draw_elements(alone, &indices).unwrap();
            }
        });
        assert!(expected.iter().filter(|&&color| color != CLEAR).count() > 1000, "{mode:?}");
        for threads in [1, 7] {
            let in_order = render_with_threads(threads, |gl| {
                gl.interleaved_arrays(&vertices).draw_arrays(mode, ..).unwrap()
            });
            assert!(in_order == expected, "{mode:?} in order, on {threads} threads");
            let indexed = render_with_threads(threads, |gl| {
                gl.interleaved_arrays(&scattered).draw_elements(mode, &order).unwrap()
            });
            assert!(indexed == expected, "{mode:?} by index, on {threads} threads");
        }
    }
}

#[test]
fn a_stipple_runs_on_through_a_strip_of_many_jobs() {
    // Each segment is one pixel of a path that winds through the window.
    let (width, rows, period) = (251, 240, 16 * 3);
    for threads in [1, 7] {
        let options = Options { threads: Some(threads), ..Options::default() };
        let mut gl = Context::with_options(width, rows, &options).unwrap();
        gl.ortho(0.0, width.into(), 0.0, rows.into(), 0.0, -1.0).unwrap();
        gl.enable(Capability::LineStipple);
        gl.line_stipple(3, 0x00F1);
        let get_path_point = |i: u32| {
            [
                if (i / width).is_multiple_of(2) { i % width } else { width - 1 - i % width },
                i / width,
            ]
        };
        let path: Vec<_> =
            (0..width * rows).map(|i| get_path_point(i).map(|at| at as f32 + 0.5)).collect();
        gl.vertex_array(&path).unwrap().draw_arrays(Mode::LineStrip, ..).unwrap();
        let colors = gl.get_colors();
        for i in 0..width * rows - 1 {
            let ([x, y], lit) = (get_path_point(i), 0x00F1 >> (i % period / 3) & 1 == 1);
            assert_eq!(colors[((rows - 1 - y) * width + x) as usize] == WHITE, lit, "fragment {i}");
        }
    }
}
