//! Scale, bias, shift, offset and the maps.

use PixelTransfer::*;

use crate::*;

#[test]
fn scale_and_bias_apply_once_to_each_call_but_reading_a_texture() {
    let mut gl = create_context(2, 1);
    for mode in [RedScale(0.5), GreenBias(0.2), BlueScale(4.0), AlphaScale(-1.0), AlphaBias(1.0)] {
        gl.pixel_transfer(mode);
    }
    let (source, once, twice) = ([200, 0, 20, 55], [100, 51, 80, 200], [50, 102, 255, 55]);
    gl.tex_image(TARGET_2D, 0, InternalFormat::Rgba, 0, create_rgba_image(1, 1, &[source]))
        .unwrap();
    assert_eq!(read_texels(&mut gl, TARGET_2D, 0), [once]);
    gl.draw_pixels(create_rgba_image(1, 1, &[source])).unwrap();
    assert_eq!(read_rgba(&mut gl)[0], twice);
    gl.copy_tex_sub_image(TARGET_2D, 0, [0, 0], [0, 0], [1, 1]).unwrap();
    assert_eq!(read_texels(&mut gl, TARGET_2D, 0), [twice]);
    gl.window_pos([1.0, 0.0]);
    gl.copy_pixels([0, 0], [1, 1], PixelBuffer::Color).unwrap();
    assert_eq!(gl.picture().unwrap(), [once, twice].as_flattened());
}

#[test]
fn colors_are_looked_up_at_the_nearest_entry() {
    let mut gl = create_context(4, 1);
    gl.pixel_map(PixelMap::RedToRed, &[1.0, 0.2, -3.0]).unwrap();
    gl.pixel_map(PixelMap::AlphaToAlpha, &[2.0]).unwrap();
    assert_eq!(gl.get_pixel_map(PixelMap::RedToRed), [1.0, 0.2, 0.0]);
    gl.pixel_transfer(MapColor(true));
    gl.draw_pixels(Image::new(4, 1, PixelFormat::Luminance, &[63u8, 64, 191, 192])).unwrap();
    gl.pixel_transfer(MapColor(false));
    assert_eq!(read_rgba(&mut gl), [255, 51, 51, 0].map(|red| [red, 0, 0, 255]));
}

#[test]
fn indices_are_shifted_offset_and_wrapped_into_their_maps() {
    let mut gl = create_context(3, 1);
    gl.pixel_map(PixelMap::IndexToRed, &[0.0, 0.2, 0.4, 1.0]).unwrap();
    gl.pixel_map(PixelMap::IndexToAlpha, &[0.0, 1.0]).unwrap();
    gl.pixel_transfer(IndexShift(-1));
    gl.pixel_transfer(IndexOffset(1));
    gl.draw_pixels(Image::new(3, 1, PixelFormat::ColorIndex, &[0u16, 3, 13])).unwrap();
    assert_eq!(read_rgba(&mut gl), [[51, 0, 0, 255], [102, 0, 0, 0], RED]);
    for shift in [i32::MIN, 32, i32::MAX] {
        gl.pixel_transfer(IndexShift(shift));
        gl.draw_pixels(Image::new(1, 1, PixelFormat::ColorIndex, &[u32::MAX])).unwrap();
        assert_eq!(read_rgba(&mut gl)[0], [51, 0, 0, 255]);
    }
}

#[test]
fn stencil_values_and_depths_have_their_own_operations() {
    let mut gl = create_context(2, 1);
    gl.pixel_map(PixelMap::StencilToStencil, &[9.0, 8.0, 7.4, 5.6]).unwrap();
    for mode in [MapStencil(true), IndexOffset(2), DepthScale(0.5), DepthBias(0.25), RedScale(0.0)]
    {
        gl.pixel_transfer(mode);
    }
    gl.draw_pixels(Image::new(2, 1, PixelFormat::StencilIndex, &[0u8, 1])).unwrap();
    gl.pixel_transfer(MapStencil(false));
    assert_eq!(read_window::<u8>(&mut gl, PixelFormat::StencilIndex), [7 + 2, 6 + 2]);
    assert_eq!(read_window::<f32>(&mut gl, PixelFormat::DepthComponent), [0.75; 2]);
}

#[test]
fn a_map_of_a_bad_size_changes_nothing() {
    let mut gl = create_context(1, 1);
    let values = vec![1.0; limits::MAX_PIXEL_MAP_TABLE + 1];
    for (map, size) in
        [(PixelMap::RedToRed, 0), (PixelMap::RedToRed, values.len()), (PixelMap::IndexToRed, 3)]
    {
        assert_eq!(get_error_kind(gl.pixel_map(map, &values[..size])), ErrorKind::InvalidValue);
        assert_eq!(gl.get_pixel_map(map), [0.0]);
    }
}

#[test]
fn a_list_keeps_its_pixels_and_uses_the_modes_of_its_replay() {
    let mut gl = create_context(1, 1);
    gl.new_list(1, ListMode::Compile).unwrap();
    let store = PixelStore { skip_pixels: 1, ..PixelStore::TIGHT };
    let pixels = vec![BLUE, WHITE];
    gl.draw_pixels(create_rgba_image(1, 1, &pixels).with_store(store)).unwrap();
    drop(pixels);
    gl.end_list().unwrap();
    assert_eq!(read_rgba(&mut gl), [TRANSPARENT]);
    gl.push_attrib(AttribMask::PIXEL_MODE).unwrap();
    gl.pixel_transfer(RedScale(0.0));
    gl.pixel_zoom(0.0, 0.0);
    gl.pop_attrib().unwrap();
    gl.pixel_transfer(GreenScale(0.0));
    gl.call_list(1).unwrap();
    assert_eq!(gl.picture().unwrap(), [255, 0, 255, 255]);
}
