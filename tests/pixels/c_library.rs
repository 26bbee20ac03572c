//! What the C library adds: the storage modes, null pointers, proxies and the queries.

use std::ptr::null;

use gl_layout::osmesa::{Library, OsMesaContext, constants::*};

/// Runs `$body` with a current context of this size.
macro_rules! with_context {
    ($width:literal x $height:literal, |$gl:ident| $body:expr) => {{
        let $gl = &mut OsMesaContext::new(Library::GlRuntime, $width, $height);
        // SAFETY: each pointer in these tests is null where OpenGL allows it, or is to an array of
        // the size that its call reads or writes.
        unsafe { $body };
        // SAFETY: the call takes no pointer.
        assert_eq!(unsafe { $gl.GetError() }, NO_ERROR);
    }};
}

/// The first value that a query writes through the pointer that it is given.
fn get_query_result<T: Default + Copy>(query: impl FnOnce(*mut T)) -> T {
    let mut values = [T::default(); 4];
    query(values.as_mut_ptr());
    values[0]
}

#[test]
fn rows_are_four_bytes_aligned_until_the_store_says_otherwise() {
    with_context!(1 x 2, |gl| {
        let pixels: [u8; 7] = [1, 2, 3, 99, 4, 5, 6];
        gl.DrawPixels(1, 2, RGB, UNSIGNED_BYTE, pixels.as_ptr().cast());
        assert_eq!(gl.pixels(), [[1, 2, 3, 255], [4, 5, 6, 255]]);
        let read = || {
            let mut bytes = [0u8; 10];
            gl.ReadPixels(0, 0, 1, 2, RGB, UNSIGNED_BYTE, bytes.as_mut_ptr().cast());
            bytes
        };
        gl.PushClientAttrib(CLIENT_PIXEL_STORE_BIT);
        gl.PixelStorei(PACK_ALIGNMENT, 1);
        gl.PixelStoref(PACK_ROW_LENGTH, 1.8);
        assert_eq!(read(), [1, 2, 3, 0, 0, 0, 4, 5, 6, 0]);
        for (name, value) in [(PACK_ALIGNMENT, 3), (PACK_ROW_LENGTH, -1)] {
            gl.PixelStorei(name, value);
            assert_eq!(gl.GetError(), INVALID_VALUE);
        }
        assert_eq!(get_query_result(|value| gl.GetIntegerv(PACK_ROW_LENGTH, value)), 2);
        gl.PopClientAttrib();
        assert_eq!(read(), [1, 2, 3, 0, 4, 5, 6, 0, 0, 0]);
    });
}

#[test]
fn a_list_unpacks_when_it_is_compiled_and_fails_when_it_is_called() {
    with_context!(1 x 1, |gl| {
        gl.NewList(1, COMPILE);
        gl.PixelStorei(UNPACK_SKIP_PIXELS, 1);
        gl.DrawPixels(1, 1, LUMINANCE, UNSIGNED_BYTE, [1u8, 2].as_ptr().cast());
        gl.DrawPixels(1, 1, RGBA, UNSIGNED_BYTE_3_3_2, [0u8; 2].as_ptr().cast());
        gl.PixelMapfv(PIXEL_MAP_I_TO_R, 3, [0.0; 3].as_ptr());
        gl.EndList();
        assert_eq!(gl.GetError(), NO_ERROR);
        gl.PixelStorei(UNPACK_SKIP_PIXELS, 0);
        gl.CallList(1);
        assert_eq!(gl.GetError(), INVALID_OPERATION);
        assert_eq!(gl.pixels(), [[2, 2, 2, 255]]);
    });
}

#[test]
fn the_polygon_stipple_goes_through_both_stores() {
    with_context!(1 x 1, |gl| {
        let (mut given, mut got) = ([0u8; 32 * 8], [0u8; 128]);
        (given[0], given[31 * 8 + 4]) = (0b0001_1000, 0b1110_0000);
        gl.PixelStorei(UNPACK_ROW_LENGTH, 64);
        gl.PixelStorei(UNPACK_SKIP_PIXELS, 1);
        gl.PolygonStipple(given.as_ptr());
        for (lsb_first, first, last) in [(0, 0b0011_0000, 0x01), (1, 0b0000_1100, 0x80)] {
            gl.PixelStorei(PACK_LSB_FIRST, lsb_first);
            gl.GetPolygonStipple(got.as_mut_ptr());
            assert_eq!((got[0], &got[1..127], got[127]), (first, &[0; 126][..], last));
        }
    });
}

#[test]
fn a_proxy_runs_at_once_even_in_a_list() {
    with_context!(1 x 1, |gl| {
        let get = |name| get_query_result(|value| gl.GetTexLevelParameteriv(PROXY_TEXTURE_2D, 0, name, value));
        let try_out = |side, border| {
            let format = LUMINANCE4_ALPHA4 as i32;
            gl.TexImage2D(PROXY_TEXTURE_2D, 0, format, side, side, border, RGBA, FLOAT, null());
        };
        gl.NewList(1, COMPILE);
        try_out(66, 1);
        let names = [TEXTURE_WIDTH, TEXTURE_BORDER, TEXTURE_RED_SIZE, TEXTURE_LUMINANCE_SIZE];
        assert_eq!(names.map(get), [66, 1, 0, 8]);
        try_out(i32::MAX, 0);
        assert_eq!((names.map(get), gl.GetError()), ([0; 4], NO_ERROR));
        try_out(1, -1);
        assert_eq!(gl.GetError(), INVALID_VALUE);
        gl.EndList();
    });
}

#[test]
fn internal_formats_and_targets_are_checked_as_each_call_demands() {
    with_context!(1 x 1, |gl| {
        gl.TexImage2D(TEXTURE_2D, 0, 5, 1, 1, 0, RGB, FLOAT, null());
        assert_eq!(gl.GetError(), INVALID_VALUE);
        gl.TexImage2D(TEXTURE_1D, 0, 3, 1, 1, 0, RGB, FLOAT, null());
        assert_eq!(gl.GetError(), INVALID_ENUM);
        gl.CopyTexImage2D(TEXTURE_2D, 0, 3, 0, 0, 1, 1, 0);
        assert_eq!(gl.GetError(), INVALID_ENUM);
        let get = |name| get_query_result(|value| gl.GetTexLevelParameteriv(TEXTURE_1D, 2, name, value));
        assert_eq!([TEXTURE_WIDTH, TEXTURE_INTERNAL_FORMAT].map(get), [0, 1]);
        gl.TexImage1D(TEXTURE_1D, 2, 3, 7, 1, RGB, FLOAT, null());
        assert_eq!([TEXTURE_WIDTH, TEXTURE_HEIGHT, TEXTURE_INTERNAL_FORMAT].map(get), [7, 1, 3]);
    });
}

#[test]
fn integers_are_normalized_for_colors_and_plain_for_indices() {
    with_context!(1 x 1, |gl| {
        for (map, expected) in [(PIXEL_MAP_G_TO_G, 0.2), (PIXEL_MAP_S_TO_S, 13107.0)] {
            gl.PixelMapusv(map, 1, &13107);
            assert_eq!(get_query_result(|value| gl.GetPixelMapfv(map, value)), expected);
            assert_eq!(get_query_result(|value| gl.GetPixelMapusv(map, value)), 13107);
        }
        gl.TexParameteriv(TEXTURE_2D, TEXTURE_BORDER_COLOR, [i32::MAX / 2; 4].as_ptr());
        assert_eq!(get_query_result(|value| gl.GetTexParameterfv(TEXTURE_2D, TEXTURE_BORDER_COLOR, value)), 0.5);
        gl.TexParameteri(TEXTURE_2D, TEXTURE_BASE_LEVEL, -1);
        assert_eq!(gl.GetError(), INVALID_VALUE);
    });
}

#[test]
fn volumes_follow_the_image_height_and_skipped_images() {
    with_context!(1 x 1, |gl| {
        let values: [u8; 6] = [0, 0, 1, 0, 2, 0];
        for (name, value) in [(UNPACK_IMAGE_HEIGHT, 2), (UNPACK_SKIP_IMAGES, 1), (UNPACK_ALIGNMENT, 1)] {
            gl.PixelStorei(name, value);
        }
        let pixels = values.as_ptr().cast();
        gl.TexImage3D(TEXTURE_3D, 0, ALPHA as _, 1, 1, 2, 0, ALPHA, UNSIGNED_BYTE, pixels);
        gl.TexImage2D(TEXTURE_2D, 0, ALPHA as _, 1, 1, 0, ALPHA, UNSIGNED_BYTE, pixels);
        gl.PixelStorei(PACK_SKIP_IMAGES, 1);
        let read = |target| {
            let mut bytes = [9u8; 9];
            gl.GetTexImage(target, 0, ALPHA, UNSIGNED_BYTE, bytes.as_mut_ptr().cast());
            bytes
        };
        assert_eq!(read(TEXTURE_3D), [9, 9, 9, 9, 1, 9, 9, 9, 2]);
        assert_eq!(read(TEXTURE_2D), [0, 9, 9, 9, 9, 9, 9, 9, 9]);
    });
}

#[test]
fn level_queries_describe_depth_compressed_and_proxy_images() {
    with_context!(1 x 1, |gl| {
        let get = |target, name| get_query_result(|value| gl.GetTexLevelParameteriv(target, 0, name, value)) as u32;
        let define = |target, internal: u32, format, kind| {
            gl.TexImage2D(target, 0, internal as _, 4, 4, 0, format, kind, null());
        };
        define(TEXTURE_RECTANGLE, DEPTH32F_STENCIL8, DEPTH_STENCIL, UNSIGNED_INT_24_8);
        let names = [TEXTURE_DEPTH, TEXTURE_DEPTH_SIZE, TEXTURE_STENCIL_SIZE, TEXTURE_RED_SIZE];
        assert_eq!(names.map(|name| get(TEXTURE_RECTANGLE, name)), [1, 32, 8, 0]);
        define(PROXY_TEXTURE_CUBE_MAP, COMPRESSED_INTENSITY, RGBA, FLOAT);
        let names = [TEXTURE_WIDTH, TEXTURE_INTERNAL_FORMAT, TEXTURE_COMPRESSED];
        assert_eq!(names.map(|name| get(PROXY_TEXTURE_CUBE_MAP, name)), [4, INTENSITY, 0]);
        assert_eq!((get(TEXTURE_CUBE_MAP_POSITIVE_X, TEXTURE_WIDTH), gl.GetError()), (0, NO_ERROR));

        get(TEXTURE_CUBE_MAP, TEXTURE_WIDTH);
        assert_eq!(gl.GetError(), INVALID_ENUM);
        get(TEXTURE_RECTANGLE, TEXTURE_COMPRESSED_IMAGE_SIZE);
        assert_eq!(gl.GetError(), INVALID_OPERATION);
        define(TEXTURE_2D, DEPTH_COMPONENT, RGBA, FLOAT);
        assert_eq!(gl.GetError(), INVALID_OPERATION);
        gl.CompressedTexImage2D(TEXTURE_2D, 0, COMPRESSED_RGB, 4, 4, 0, 0, null());
        assert_eq!(gl.GetError(), INVALID_ENUM);
    });
}

#[test]
fn generate_mipmap_is_not_compiled_into_a_list() {
    with_context!(1 x 1, |gl| {
        gl.TexImage2D(TEXTURE_2D, 0, RGB as _, 4, 4, 0, RGB, FLOAT, null());
        gl.NewList(1, COMPILE);
        gl.GenerateMipmap(TEXTURE_2D);
        gl.EndList();
        assert_eq!(get_query_result(|value| gl.GetTexLevelParameteriv(TEXTURE_2D, 1, TEXTURE_WIDTH, value)), 2);
    });
}
