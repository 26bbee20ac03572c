//! Drawing, copying and reading pixels, and bitmaps.

use crate::*;

/// The pixel of an image whose zoomed cell holds the center of the window's pixel `at`.
fn find_source_pixel(at: u32, origin: f32, zoom: f32, size: u32) -> Option<u32> {
    (0..size).find(|&pixel| {
        let [a, b] = [pixel, pixel + 1].map(|edge| origin + zoom * edge as f32);
        (a.min(b)..a.max(b)).contains(&(at as f32 + 0.5))
    })
}

#[test]
fn a_zoomed_image_covers_the_pixels_whose_centers_it_holds() {
    let (mut gl, mut random) = (create_context(40, 30), fastrand::Rng::with_seed(1));
    gl.enable(Capability::ScissorTest);
    for round in 0..400 {
        let size @ [width, height] = [random.u32(1..20), random.u32(1..20)];
        let zoom =
            [0; 2].map(|_| if random.bool() { 1.0 } else { random.i32(-12..=12) as f32 / 4.0 });
        let origin = [0; 2].map(|_| random.i32(-40..160) as f32 / 4.0);
        let colors = generate_noise(width * height, round);
        gl.scissor(0, 0, 40, 30);
        gl.clear(Buffers::COLOR);
        gl.scissor(3, 2, 50, 25);
        // This blending changes nothing, but makes the pixels go through the fragment stages.
        if round % 2 == 0 {
            gl.enable(Capability::Blend)
        } else {
            gl.disable(Capability::Blend)
        }
        gl.blend_func(BlendFactor::One, BlendFactor::One).unwrap();
        gl.window_pos(origin);
        gl.pixel_zoom(zoom[0], zoom[1]);
        gl.draw_pixels(create_rgba_image(width, height, &colors)).unwrap();
        for (index, actual) in (0..).zip(read_rgba(&mut gl)) {
            let at @ [x, y] = [index % 40, index / 40];
            let expected =
                match [0, 1].map(|i| find_source_pixel(at[i], origin[i], zoom[i], size[i])) {
                    [Some(u), Some(v)] if x >= 3 && (2..27).contains(&y) => {
                        colors[(v * width + u) as usize]
                    }
                    _ => TRANSPARENT,
                };
            assert_eq!(actual, expected, "{at:?} of {size:?} at {origin:?} zoomed by {zoom:?}");
        }
    }
}

#[test]
fn an_image_far_wider_than_the_window_shrinks_into_it() {
    let (mut gl, bytes) =
        (create_context(100, 1), generate_noise(100 * 256 / 32 + 1, 6).into_flattened());
    gl.pixel_map(PixelMap::IndexToRed, &[0.0, 1.0]).unwrap();
    gl.window_pos([100.0, 0.0]);
    gl.pixel_zoom(-1.0 / 256.0, 1.0);
    let store = PixelStore { skip_pixels: 3, ..PixelStore::TIGHT };
    gl.draw_pixels(Image::bitmap(100 * 256, 1, &bytes).with_store(store)).unwrap();
    let bits = (0..100).rev().map(|x| 3 + 256 * x + 127);
    let expected: Vec<_> = bits.map(|bit| 255 * (bytes[bit / 8] >> (7 - bit % 8) & 1)).collect();
    assert_eq!(read_window::<u8>(&mut gl, PixelFormat::Red), expected);
}

#[test]
fn depths_and_stencil_values_keep_their_positions_across_tiles_and_threads() {
    let options = Options { threads: Some(3), ..Options::default() };
    let mut gl = Context::with_options(701, 403, &options).unwrap();
    let (width, height, values) = (695, 398, generate_noise(695 * 398, 7));
    let stencils: Vec<_> = values.iter().map(|value| value[0]).collect();
    let depths: Vec<_> =
        values.iter().map(|value| u16::from_le_bytes([value[1], value[2]])).collect();
    gl.enable(Capability::DepthTest);
    gl.depth_func(Compare::Always);
    gl.window_pos([3.0, 2.0]);
    gl.draw_pixels(Image::new(width, height, PixelFormat::StencilIndex, &stencils)).unwrap();
    gl.draw_pixels(Image::new(width, height, PixelFormat::DepthComponent, &depths)).unwrap();
    let (mut bytes, mut shorts) = (vec![0u8; values.len()], vec![0u16; values.len()]);
    gl.read_pixels([3, 2], ImageMut::new(width, height, PixelFormat::StencilIndex, &mut bytes))
        .unwrap();
    gl.read_pixels([3, 2], ImageMut::new(width, height, PixelFormat::DepthComponent, &mut shorts))
        .unwrap();
    assert!(bytes == stencils && shorts == depths);
}

#[test]
fn extreme_zooms_and_positions_do_not_panic() {
    let mut gl = create_context(8, 8);
    let extreme = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30, 1e-30, 0.0, 1.0];
    for (zoom, position) in
        extreme.into_iter().flat_map(|zoom| extreme.map(|position| (zoom, position)))
    {
        gl.pixel_zoom(zoom, zoom);
        gl.window_pos([position; 2]);
        gl.draw_pixels(create_rgba_image(2, 2, &[RED; 4])).unwrap();
        for origin in [i32::MIN, -1, i32::MAX] {
            gl.copy_pixels([origin; 2], [u32::MAX; 2], PixelBuffer::Color).unwrap();
            gl.read_pixels([origin; 2], ImageMut::new(2, 2, PixelFormat::Red, &mut [0u8; 4]))
                .unwrap();
        }
        gl.bitmap(Image::bitmap(1, 1, &[0]), [zoom; 2], [zoom; 2]).unwrap();
    }
    gl.pixel_zoom(1e30, 1e30);
    gl.window_pos([0.0; 2]);
    gl.draw_pixels(create_rgba_image(2, 1, &[GREEN, RED])).unwrap();
    assert_eq!(read_rgba(&mut gl), [GREEN; 64]);
}

#[test]
fn an_invalid_raster_position_draws_nothing() {
    let mut gl = create_context(2, 1);
    gl.raster_pos([-0.5, 0.0]);
    gl.draw_pixels(create_rgba_image(2, 1, &[RED; 2])).unwrap();
    gl.bitmap(Image::bitmap(2, 1, &[0xFF]), [0.0; 2], [1.0, 0.0]).unwrap();
    assert_eq!(read_rgba(&mut gl), [TRANSPARENT; 2]);
}

#[test]
fn pixels_keep_their_order_among_queued_draws() {
    let mut gl = create_context(3, 1);
    gl.rect(0.0, 0.0, 3.0, 1.0);
    gl.draw_pixels(create_rgba_image(2, 1, &[RED; 2])).unwrap();
    gl.color(BLUE);
    gl.rect(0.0, 0.0, 1.0, 1.0);
    assert_eq!(read_rgba(&mut gl), [BLUE, RED, WHITE]);
}

#[test]
fn overlapping_copies_read_before_they_write() {
    let colors = generate_noise(12 * 12, 4);
    for zoom in [1, 2] {
        for [dx, dy] in [[1, 0], [-1, 0], [0, 1], [0, -1], [2, -2], [-2, 2]] {
            let mut gl = create_context(12, 12);
            gl.draw_pixels(create_rgba_image(12, 12, &colors)).unwrap();
            gl.window_pos([2 + dx, 2 + dy].map(|at| at as f32));
            gl.pixel_zoom(zoom as f32, zoom as f32);
            gl.copy_pixels([2, 2], [4, 4], PixelBuffer::Color).unwrap();
            let mut expected = colors.clone();
            for (x, y) in (0..4 * zoom).flat_map(|x| (0..4 * zoom).map(move |y| (x, y))) {
                let from = (2 + y / zoom) * 12 + 2 + x / zoom;
                expected[((2 + dy + y) * 12 + 2 + dx + x) as usize] = colors[from as usize];
            }
            assert_eq!(read_rgba(&mut gl), expected, "by {dx}, {dy} at zoom {zoom}");
        }
    }
}

#[test]
fn what_lies_outside_the_window_is_neither_read_nor_copied() {
    let mut gl = create_context(4, 1);
    gl.draw_pixels(create_rgba_image(4, 1, &[RED, GREEN, BLUE, WHITE])).unwrap();
    let mut pixels = [[7u8; 4]; 4];
    gl.read_pixels([-1, -1], ImageMut::new(2, 2, PixelFormat::Rgba, &mut pixels)).unwrap();
    assert_eq!(pixels, [[7; 4], [7; 4], [7; 4], RED]);
    gl.window_pos([2.0, 0.0]);
    gl.copy_pixels([-1, 0], [2, 1], PixelBuffer::Color).unwrap();
    assert_eq!(read_rgba(&mut gl), [RED, GREEN, BLUE, RED]);
}

#[test]
fn depths_are_tested_take_the_raster_color_and_copy_exactly() {
    let mut gl = create_context(4, 1);
    gl.clear_depth(0.5);
    gl.clear(Buffers::DEPTH);
    gl.enable(Capability::DepthTest);
    gl.color(GREEN);
    gl.window_pos([0.0; 2]);
    gl.draw_pixels(Image::new(2, 1, PixelFormat::DepthComponent, &[0x1234u16, 0xC000])).unwrap();
    assert_eq!(read_rgba(&mut gl), [GREEN, TRANSPARENT, TRANSPARENT, TRANSPARENT]);
    assert_eq!(read_window::<u16>(&mut gl, PixelFormat::DepthComponent)[0], 0x1234);
    gl.depth_func(Compare::Always);
    gl.window_pos([2.0, 0.0]);
    gl.copy_pixels([0, 0], [2, 1], PixelBuffer::Depth).unwrap();
    let depths = read_window::<u32>(&mut gl, PixelFormat::DepthComponent);
    assert_eq!(depths[..2], depths[2..]);
}

#[test]
fn stencil_values_obey_only_the_scissor_and_their_mask() {
    let mut gl = create_context(4, 1);
    for capability in [Capability::StencilTest, Capability::DepthTest, Capability::ScissorTest] {
        gl.enable(capability);
    }
    gl.depth_func(Compare::Never);
    gl.scissor(1, 0, 3, 1);
    gl.stencil_mask(0x0F);
    gl.draw_pixels(Image::new(3, 1, PixelFormat::StencilIndex, &[0x111u16, 0x123, 0x134])).unwrap();
    gl.window_pos([3.0, 0.0]);
    gl.copy_pixels([1, 0], [1, 1], PixelBuffer::Stencil).unwrap();
    assert_eq!(read_window::<u8>(&mut gl, PixelFormat::StencilIndex), [0, 3, 4, 3]);
    assert_eq!(read_window::<f32>(&mut gl, PixelFormat::DepthComponent), [1.0; 4]);
    assert_eq!(read_rgba(&mut gl), [TRANSPARENT; 4]);

    let (mut bits, store) = ([0xFFu8], PixelStore { skip_pixels: 2, ..PixelStore::TIGHT });
    let image = ImageMut::new(4, 1, PixelFormat::StencilIndex, &mut bits);
    gl.read_pixels([0, 0], image.with_type(PixelType::Bitmap).with_store(store)).unwrap();
    assert_eq!(bits, [0b1101_0111]);
}

#[test]
fn a_buffer_that_does_not_exist_is_an_invalid_operation() {
    let options = Options { depth_buffer: false, stencil_buffer: false, ..Options::default() };
    let mut gl = Context::with_options(1, 1, &options).unwrap();
    for format in [PixelFormat::DepthComponent, PixelFormat::StencilIndex, PixelFormat::ColorIndex]
    {
        let result = gl.read_pixels([0, 0], ImageMut::new(1, 1, format, &mut [0u8]));
        assert_eq!(get_error_kind(result), ErrorKind::InvalidOperation);
    }
    assert_eq!(
        get_error_kind(gl.copy_pixels([0, 0], [1, 1], PixelBuffer::Depth)),
        ErrorKind::InvalidOperation
    );
    let stencil = Image::new(1, 1, PixelFormat::StencilIndex, &[0u8]);
    assert_eq!(get_error_kind(gl.draw_pixels(stencil)), ErrorKind::InvalidOperation);
}

#[test]
fn bitmaps_are_positioned_clipped_and_unpacked_bit_by_bit() {
    let (mut gl, mut random) = (create_context(90, 20), fastrand::Rng::with_seed(5));
    for round in 0..300 {
        let (width, height) = (random.u32(1..100), random.u32(1..12));
        let (skip_pixels, lsb_first) = (random.u32(..20), random.bool());
        let store = PixelStore {
            lsb_first,
            skip_pixels,
            skip_rows: 1,
            row_length: 121,
            ..PixelStore::INITIAL
        };
        let bytes = generate_noise(4 * 13, round).into_flattened();
        let image = Image::bitmap(width, height, &bytes).with_store(store);
        let [left, bottom] = [random.i32(-30..80), random.i32(-8..18)];
        gl.clear(Buffers::COLOR);
        gl.window_pos([left as f32 + 2.0, bottom as f32 - 0.25]);
        // A list makes a copy of its own.
        gl.new_list(1, ListMode::Compile).unwrap();
        gl.bitmap(image.clone(), [1.5, -1.0], [0.0; 2]).unwrap();
        gl.end_list().unwrap();
        if round % 2 == 0 { gl.call_list(1) } else { gl.bitmap(image, [1.5, -1.0], [0.0; 2]) }
            .unwrap();
        for (index, actual) in (0..).zip(read_rgba(&mut gl)) {
            let [x, y] = [index % 90 - left, index / 90 - bottom].map(|at| at as u32);
            let is_set = x < width && y < height && {
                let bit = skip_pixels + x;
                let byte = bytes[((y + 1) * 16 + bit / 8) as usize];
                byte >> if lsb_first { bit % 8 } else { 7 - bit % 8 } & 1 != 0
            };
            assert_eq!(
                actual,
                if is_set { WHITE } else { TRANSPARENT },
                "pixel {index} of round {round}"
            );
        }
    }
}

#[test]
fn a_bitmap_moves_the_raster_position_even_with_no_pixels() {
    let mut gl = create_context(4, 1);
    gl.bitmap(Image::bitmap(1, 1, &[0x80]), [0.0; 2], [1.0, 0.0]).unwrap();
    gl.bitmap(Image::bitmap(0, 0, &[]), [0.0; 2], [2.0, 0.0]).unwrap();
    gl.draw_pixels(create_rgba_image(1, 1, &[RED])).unwrap();
    assert_eq!(read_rgba(&mut gl), [WHITE, TRANSPARENT, TRANSPARENT, RED]);
}

#[test]
fn a_raster_position_on_a_pixels_edge_survives_rounding_errors() {
    let mut gl = create_context(333, 1);
    for x in 0..333 {
        gl.raster_pos([x as f32, 0.0]);
        gl.bitmap(Image::bitmap(1, 1, &[0x80]), [0.0; 2], [0.0; 2]).unwrap();
    }
    assert_eq!(read_rgba(&mut gl), [WHITE; 333]);
}
