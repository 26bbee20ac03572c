//! What the C library adds: pixel buffer objects, texture targets, raw names and queries.

use std::ffi::c_void;
use std::ptr::{null, without_provenance_mut};

use gl_layout::osmesa::{Library, OsMesaContext, constants::*};

/// Runs `$body` with a current 2x1 context.
macro_rules! with_context {
    (|$gl:ident| $body:expr) => {{
        let $gl = &mut OsMesaContext::new(Library::GlRuntime, 2, 1);
        // SAFETY: each pointer in these tests is an offset into a bound buffer, is null where OpenGL
        // allows it, or is to an array of the size that its call reads or writes.
        unsafe { $body };
        // SAFETY: the call takes no pointer.
        assert_eq!(unsafe { $gl.GetError() }, NO_ERROR);
    }};
}

fn to_pointer(offset: usize) -> *mut c_void {
    without_provenance_mut(offset)
}

fn get_integer(query: impl FnOnce(*mut i32)) -> u32 {
    let mut value = -1;
    query(&raw mut value);
    value.cast_unsigned()
}

#[test]
fn pixel_commands_take_offsets_into_a_bound_buffer() {
    with_context!(|gl| {
        let bytes: [u8; 12] = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8];
        gl.BindBuffer(PIXEL_UNPACK_BUFFER, 1);
        gl.BindBuffer(PIXEL_PACK_BUFFER, 1);
        gl.BufferData(PIXEL_UNPACK_BUFFER, 12, bytes.as_ptr().cast(), STREAM_DRAW);
        // A display list copies the pixels when it is compiled.
        gl.NewList(1, COMPILE);
        gl.DrawPixels(2, 1, RGBA, UNSIGNED_BYTE, to_pointer(4));
        gl.EndList();
        gl.TexImage3D(TEXTURE_3D, 0, RGBA as i32, 1, 1, 3, 0, RGBA, UNSIGNED_BYTE, null());
        gl.ReadPixels(0, 0, 2, 1, RGBA, UNSIGNED_BYTE, to_pointer(4));
        gl.CallList(1);
        assert_eq!(gl.pixels(), [[1, 2, 3, 4], [5, 6, 7, 8]]);

        let read_buffer = || {
            let mut bytes = [9_u8; 12];
            gl.GetBufferSubData(PIXEL_PACK_BUFFER, 0, 12, bytes.as_mut_ptr().cast());
            bytes
        };
        assert_eq!(read_buffer(), [0; 12]);
        gl.GetTexImage(TEXTURE_3D, 0, RGBA, UNSIGNED_BYTE, to_pointer(0));
        assert_eq!(read_buffer(), bytes);
        gl.PixelMapusv(PIXEL_MAP_S_TO_S, 2, to_pointer(8).cast());
        gl.GetPixelMapusv(PIXEL_MAP_S_TO_S, to_pointer(0).cast());
        assert_eq!(read_buffer()[..4], [5, 6, 7, 8]);
    });
}

#[test]
fn a_buffer_access_must_be_aligned_in_range_and_unmapped() {
    with_context!(|gl| {
        gl.BindBuffer(PIXEL_UNPACK_BUFFER, 1);
        gl.BindBuffer(PIXEL_PACK_BUFFER, 1);
        gl.BufferData(PIXEL_PACK_BUFFER, 16, null(), STREAM_READ);
        let get_errors = |offset| {
            gl.ReadPixels(0, 0, 1, 1, RGBA, UNSIGNED_SHORT, to_pointer(offset));
            let pack_error = gl.GetError();
            gl.DrawPixels(1, 1, RGBA, UNSIGNED_SHORT, to_pointer(offset));
            [pack_error, gl.GetError()]
        };
        assert_eq!(get_errors(8), [NO_ERROR; 2]);
        for offset in [1, 10, usize::MAX - 1] {
            assert_eq!(get_errors(offset), [INVALID_OPERATION; 2], "offset {offset}");
        }
        gl.MapBuffer(PIXEL_PACK_BUFFER, READ_ONLY);
        assert_eq!(get_errors(0), [INVALID_OPERATION; 2]);
    });
}

#[test]
fn an_attachment_command_checks_the_texture_target() {
    with_context!(|gl| {
        gl.BindFramebufferEXT(FRAMEBUFFER, 7);
        gl.BindTexture(TEXTURE_CUBE_MAP, 3);
        let face = TEXTURE_CUBE_MAP_NEGATIVE_Y;
        gl.TexImage2D(face, 1, RGB as i32, 2, 2, 0, RGB, UNSIGNED_BYTE, null());
        for (target, texture, level, expected) in [
            (TEXTURE_2D, 3, 1, INVALID_OPERATION),
            (TEXTURE_CUBE_MAP, 3, 1, INVALID_OPERATION),
            (face, 4, 1, INVALID_OPERATION),
            (face, 3, -1, INVALID_VALUE),
            (face, 3, 15, INVALID_VALUE),
            (face, 3, 1, NO_ERROR),
        ] {
            gl.FramebufferTexture2D(FRAMEBUFFER, COLOR_ATTACHMENT0, target, texture, level);
            assert_eq!(gl.GetError(), expected, "{target:#X} {texture} {level}");
        }
        assert_eq!(gl.CheckFramebufferStatus(FRAMEBUFFER), FRAMEBUFFER_COMPLETE);
        for (name, expected) in [
            (FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, TEXTURE),
            (FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, 3),
            (FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL, 1),
            (FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE, face),
            (FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER, 0),
            (FRAMEBUFFER_ATTACHMENT_BLUE_SIZE, 8),
            (FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE, 0),
        ] {
            let query = |value| {
                gl.GetFramebufferAttachmentParameteriv(FRAMEBUFFER, COLOR_ATTACHMENT0, name, value)
            };
            assert_eq!(get_integer(query), expected, "{name:#X}");
        }
    });
}

#[test]
fn a_query_result_is_available_when_asked_for() {
    with_context!(|gl| {
        gl.BeginQuery(SAMPLES_PASSED, 0);
        assert_eq!(gl.GetError(), INVALID_OPERATION);
        gl.BeginQuery(SAMPLES_PASSED, 5);
        assert_eq!(get_integer(|value| gl.GetQueryiv(SAMPLES_PASSED, CURRENT_QUERY, value)), 5);
        gl.Rectf(-1.0, -1.0, 1.0, 1.0);
        gl.EndQuery(SAMPLES_PASSED);
        assert_eq!(get_integer(|value| gl.GetQueryObjectiv(5, QUERY_RESULT_AVAILABLE, value)), 1);
        assert_eq!(get_integer(|value| gl.GetQueryObjectiv(5, QUERY_RESULT, value)), 2);
    });
}
