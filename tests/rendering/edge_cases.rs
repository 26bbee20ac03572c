//! Faults that have reached the users of other rasterizers.

use std::sync::mpsc::{Sender, channel};

use fastrand::Rng;
use gl_runtime::limits::MAX_SIZE;
use gl_runtime::vertex::{C3fV3f, V2f};

use crate::helpers::*;

#[track_caller]
fn assert_covered(times: u8, gl: &mut Context) {
    let width = gl.size()[0] as usize;
    let mismatch = get_red_channel(gl).into_iter().enumerate().find(|&(_, count)| count != times);
    assert_eq!(
        mismatch.map(|(index, count)| (index % width, index / width, count)),
        None,
        "(x, row, count)"
    );
}

#[test]
fn a_mesh_covers_each_pixel_once() {
    let mut random = Rng::with_seed(1);
    // Coarse steps put many edges and vertices right on pixel centers.
    for (cell, step) in [(2.5, 0.5), (7.0, 0.5), (7.0, 0.001), (50.0, 1.0 / 256.0), (150.0, 0.5)] {
        let mut gl = create_overdraw_context(256, 128);
        let side = (256.0 / cell) as u32 + 4;
        let mut jitter = || (random.f32() * 0.45 * cell / step).floor() * step - cell;
        let vertices: Vec<_> = (0..side * side)
            .map(|i| V2f { position: [i % side, i / side].map(|n| n as f32 * cell + jitter()) })
            .collect();
        let cell_origins = (0..side * (side - 1)).filter(|a| a % side != side - 1);
        let indices: Vec<u32> = cell_origins
            .flat_map(|a| [a, a + 1, a + side, a + 1, a + side, a + side + 1])
            .collect();
        gl.interleaved_arrays(&vertices).draw_elements(Mode::Triangles, &indices).unwrap();
        assert_covered(1, &mut gl);
    }
}

#[test]
fn a_fan_far_past_the_window_covers_each_pixel_once() {
    for reach in [300.0, 2e4, 1e6, 1e9] {
        let mut gl = create_overdraw_context(128, 128);
        let rim =
            (0..=37).map(|step| libm::sincosf((step % 37) as f32 * std::f32::consts::TAU / 37.0));
        let rim = rim.map(|(sin, cos)| [reach * cos, reach * sin]);
        gl.draw_primitive(
            Mode::TriangleFan,
            &Vec::from_iter([[40.5, 70.5]].into_iter().chain(rim)),
        );
        assert_covered(1, &mut gl);
    }
}

#[test]
fn edges_are_exact_across_the_largest_viewport() {
    let far = MAX_SIZE as f32;
    // Each window is a strip of the viewport, through which a long edge passes.
    for [width, height] in [[MAX_SIZE, 8], [8, MAX_SIZE]] {
        for offset in [0, MAX_SIZE / 2, MAX_SIZE - 8] {
            let [left, bottom] = if width == 8 { [offset, 0] } else { [0, offset] };
            let mut gl = reset_projection(create_overdraw_context(width, height));
            gl.viewport(-(left as i32), -(bottom as i32), MAX_SIZE, MAX_SIZE);
            gl.ortho(0.0, far.into(), 0.0, far.into(), -1.0, 1.0).unwrap();
            gl.draw_primitive(Mode::Triangles, &[[0.0, 0.0], [far, 0.0], [far, far - 2.0]]);
            for (at, count) in (0..).zip(get_red_channel(&mut gl)) {
                let [x, y] = [left + at % width, bottom + height - 1 - at / width];
                let [center_x, center_y] = [x, y].map(|n| f64::from(n) + 0.5);
                let below = center_y * f64::from(far) < center_x * f64::from(far - 2.0);
                assert_eq!(count, u8::from(below), "pixel ({x}, {y})");
            }
        }
    }
}

/// A strip in a slanting plane, whose color is a linear function of x and y. The plane passes the
/// eye at y = 1.5 and meets the near plane at y = 0.75, and each vertex may lie on either side.
#[test]
fn a_strip_is_clipped_by_the_near_plane_whichever_vertices_are_in() {
    let color = |x: f32, y: f32| [0.5 + x / 8.0, 0.5 + y / 8.0, 1.0];
    for outside in 0..32 {
        let positions: [_; 5] = std::array::from_fn(|i| {
            let y = if outside >> i & 1 == 1 { [1.1, 2.7][i % 2] } else { [-2.3, 0.2][i % 2] };
            [0.7 * i as f32 - 1.43, y + 0.05 * i as f32]
        });
        let mut gl = reset_projection(create_context(32, 32));
        gl.frustum(-1.0, 1.0, -1.0, 1.0, 1.0, 20.0).unwrap();
        let strip =
            positions.map(|[x, y]| C3fV3f { color: color(x, y), position: [x, y, y / 0.75 - 2.0] });
        gl.interleaved_arrays(&strip).draw_arrays(Mode::TriangleStrip, ..).unwrap();

        for (at, drawn) in gl.get_colors().into_iter().enumerate() {
            // Follow the pixel's ray to the plane.
            let [u, v] = [at % 32, 31 - at / 32].map(|n| (n as f32 + 0.5) / 16.0 - 1.0);
            let distance = 2.0 / (1.0 + v / 0.75);
            let [x, y] = [u * distance, v * distance];
            let depth_inside = |triangle: &[[f32; 2]]| {
                let sides = [0, 1, 2].map(|i| {
                    let ([ax, ay], [bx, by]) = (triangle[i], triangle[(i + 1) % 3]);
                    ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / libm::hypotf(bx - ax, by - ay)
                });
                let min = |sign: f32| sides.iter().fold(f32::MAX, |min, it| min.min(sign * it));
                min(1.0).max(min(-1.0))
            };
            let inside = positions.windows(3).map(depth_inside).fold(f32::MIN, f32::max);
            if !(1.0..20.0).contains(&distance) || inside < -0.01 {
                assert_eq!(drawn, CLEAR, "case {outside:05b}, pixel {at}");
            } else if inside > 0.01 {
                assert_within(1.5, &drawn[..3], &color(x, y));
            }
        }
    }
}

#[test]
fn a_extreme_vertex_corrupts_only_its_own_primitive() {
    let extreme = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 3e9, 1e-40, 0.0];
    use Capability::{LineSmooth, LineStipple, PointSmooth, PolygonSmooth};
    for styles in [&[][..], &[LineStipple], &[PointSmooth, LineSmooth, PolygonSmooth]] {
        for mode in [Mode::Points, Mode::LineLoop, Mode::Triangles] {
            for (value, component) in
                extreme.into_iter().flat_map(|it| (0..4).map(move |c| (it, c)))
            {
                let mut gl = create_overdraw_context(16, 16);
                let mut vertices =
                    [[2.0, 2.0, 0.5, 1.0], [14.0, 3.0, 0.5, 1.0], [7.0, 13.0, 0.5, 1.0]];
                vertices[1][component] = value;
                styles.iter().for_each(|&style| gl.enable(style));
                gl.draw_primitive(mode, &vertices);
                styles.iter().for_each(|&style| gl.disable(style));
                gl.color([0_u8, 1, 0, 0]);
                gl.draw_fullscreen_quad(0.5);
                let is_valid = |&[red, green, ..]: &[u8; 4]| red <= 3 && green == 1;
                assert!(gl.get_colors().iter().all(is_valid), "{styles:?} {mode:?} {vertices:?}");
            }
        }
    }
}

/// Sends its bytes back when the context drops it.
struct BorrowedBuffer(Vec<u8>, Sender<Vec<u8>>);

const GUARD_BYTES: usize = 512;

impl AsMut<[u8]> for BorrowedBuffer {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0[GUARD_BYTES..]
    }
}

impl Drop for BorrowedBuffer {
    fn drop(&mut self) {
        _ = self.1.send(std::mem::take(&mut self.0));
    }
}

#[test]
fn bytes_around_and_between_the_rows_are_untouched() {
    use PixelLayout::*;
    for (layout, size) in
        [Rgba, Bgra, Argb, Rgb, Bgr, Rgb565].map(|it| [(it, [1, 1]), (it, [67, 65])]).concat()
    {
        let (row, height) = (size[0] as usize * layout.size(), size[1] as usize);
        let (stride, (sender, receiver)) = (row + 5, channel());
        let memory =
            Box::new(BorrowedBuffer(vec![0x55; 2 * GUARD_BYTES + stride * height], sender));
        let surface = Surface::new(memory, layout, size, stride, false).unwrap();
        let mut gl = Context::with_surface(surface, &Options::default()).unwrap();
        gl.viewport(-100, -100, 400, 400);
        gl.clear(Buffers::COLOR);
        gl.line_width(99.0).unwrap();
        gl.draw_primitive(Mode::Lines, &[[-1.0, -1.0], [1.0, 1.0]]);
        gl.draw_primitive(Mode::Triangles, &[[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]]);
        gl.finish();
        drop(gl);
        for (at, byte) in receiver.recv().unwrap().into_iter().enumerate() {
            let in_image = at
                .checked_sub(GUARD_BYTES)
                .is_some_and(|at| at / stride < height && at % stride < row);
            assert_eq!(byte, if in_image { 0xFF } else { 0x55 }, "{layout:?} {size:?}, byte {at}");
        }
    }
}

#[test]
fn a_stride_is_any_number_of_bytes() {
    for stride in [8, 9, 11, 250] {
        let mut bytes = vec![0xFF; 3 * stride + 8];
        for (i, position) in [[1.0_f32, 0.0], [3.0, 0.0], [3.0, 1.0], [1.0, 1.0]].iter().enumerate()
        {
            bytes[i * stride..][..8].copy_from_slice(bytemuck::cast_slice(position));
        }
        let mut gl = create_overdraw_context(4, 2);
        gl.interleaved_bytes(Format::V2F, stride, &bytes).draw_arrays(Mode::Quads, 0..4).unwrap();
        gl.assert_pixels(".... .11.");
    }
}

#[test]
fn a_list_copies_its_vertices_and_takes_the_color_of_its_caller() {
    let mut gl = create_context(4, 1);
    let mut points = [V2f { position: [0.5, 0.5] }];
    gl.color(BLUE);
    gl.new_list(1, ListMode::Compile).unwrap();
    gl.interleaved_arrays(&points).draw_arrays(Mode::Points, ..).unwrap();
    gl.draw_primitive(Mode::Points, &[[1.5, 0.5]]);
    gl.end_list().unwrap();
    std::hint::black_box(&mut points)[0].position = [9.0; 2];
    for color in [RED, GREEN] {
        gl.color(color);
        gl.call_list(1).unwrap();
        gl.translate(2.0, 0.0, 0.0);
    }
    gl.assert_pixels("rrgg");
}
