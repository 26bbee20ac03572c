//! Vertex arrays and buffer objects through the C library: what is read, and what is an error.

#![allow(clippy::undocumented_unsafe_blocks, reason = "each call gets live data, or does not read")]

use std::ffi::c_void;
use std::ptr::null;

use gl_layout::osmesa::{Library, OsMesaContext, constants::*};

static TRIANGLE: [[f32; 2]; 3] = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];
/// An address in the first page, which is never mapped.
const UNMAPPED: *const c_void = std::ptr::without_provenance(16);

fn create_c_context() -> OsMesaContext {
    OsMesaContext::new(Library::GlRuntime, 2, 2)
}

/// Clears, calls `draw`, and returns the error and whether it drew.
fn try_draw(gl: &OsMesaContext, draw: impl FnOnce()) -> (u32, bool) {
    let mut pixel = 0u32;
    unsafe { gl.Clear(COLOR_BUFFER_BIT) };
    draw();
    unsafe { gl.ReadPixels(0, 0, 1, 1, RGBA, UNSIGNED_BYTE, (&raw mut pixel).cast()) };
    (unsafe { gl.GetError() }, pixel != 0)
}

fn get_integer(gl: &OsMesaContext, name: u32) -> i32 {
    let mut value = -7;
    unsafe { gl.GetIntegerv(name, &raw mut value) };
    value
}

#[test]
fn arrays_that_the_state_does_not_use_are_not_read() {
    let gl = create_c_context();
    unsafe {
        gl.InterleavedArrays(V2F, 0, TRIANGLE.as_ptr().cast());
        gl.NormalPointer(FLOAT, 0, UNMAPPED);
        gl.IndexPointer(FLOAT, 0, UNMAPPED);
        gl.EdgeFlagPointer(0, UNMAPPED);
        gl.FogCoordPointer(FLOAT, 0, UNMAPPED);
        gl.SecondaryColorPointer(3, FLOAT, 0, UNMAPPED);
        gl.ClientActiveTexture(TEXTURE3);
        gl.TexCoordPointer(2, FLOAT, 0, UNMAPPED);
        // The unit is enabled, but its texture is incomplete.
        gl.ActiveTexture(TEXTURE3);
        gl.Enable(TEXTURE_2D);
        for array in [
            NORMAL_ARRAY,
            INDEX_ARRAY,
            EDGE_FLAG_ARRAY,
            FOG_COORD_ARRAY,
            SECONDARY_COLOR_ARRAY,
            TEXTURE_COORD_ARRAY,
        ] {
            gl.EnableClientState(array);
        }
        let draws: [&dyn Fn(); 3] = [
            &|| gl.DrawArrays(TRIANGLES, 0, 3),
            &|| gl.DrawElements(TRIANGLES, 3, UNSIGNED_BYTE, [0u8, 1, 2].as_ptr().cast()),
            &|| {
                gl.Begin(TRIANGLES);
                (0..3).for_each(|index| gl.ArrayElement(index));
                gl.End();
            },
        ];
        assert_eq!(draws.map(|draw| try_draw(&gl, draw)), [(NO_ERROR, true); 3]);
    }
}

#[test]
fn a_list_skips_an_enabled_array_with_a_null_pointer() {
    let gl = create_c_context();
    unsafe {
        gl.InterleavedArrays(V2F, 0, TRIANGLE.as_ptr().cast());
        gl.EnableClientState(NORMAL_ARRAY);
        gl.NormalPointer(FLOAT, 0, null());
        gl.NewList(1, COMPILE);
        gl.DrawArrays(TRIANGLES, 0, 3);
        gl.EndList();
        assert_eq!(try_draw(&gl, || gl.CallList(1)), (NO_ERROR, true));
    }
}

#[test]
fn elements_before_the_minimum_index_are_not_read() {
    const FIRST: u32 = 1 << 28;
    let gl = create_c_context();
    unsafe {
        gl.InterleavedArrays(
            V2F,
            0,
            std::hint::black_box(TRIANGLE.as_ptr()).wrapping_sub(FIRST as usize).cast(),
        );
        let indices = [FIRST, FIRST + 1, FIRST + 2];
        let draw = || gl.DrawElements(TRIANGLES, 3, UNSIGNED_INT, indices.as_ptr().cast());
        assert_eq!(try_draw(&gl, draw), (NO_ERROR, true));
    }
}

#[test]
fn an_offset_or_index_past_the_end_of_a_buffer_is_an_error() {
    let gl = create_c_context();
    unsafe {
        gl.BindBuffer(ARRAY_BUFFER, 5);
        gl.BufferData(ARRAY_BUFFER, 24, TRIANGLE.as_ptr().cast(), STATIC_DRAW);
        gl.InterleavedArrays(V2F, 0, null());
        gl.BindBuffer(ELEMENT_ARRAY_BUFFER, 6);
        // The 16-bit indices 0, 1, 2 and 3, at an odd offset.
        gl.BufferData(
            ELEMENT_ARRAY_BUFFER,
            9,
            [9u8, 0, 0, 1, 0, 2, 0, 3, 0].as_ptr().cast(),
            STATIC_DRAW,
        );
        let draw_elements = |offset: usize| {
            try_draw(&gl, || gl.DrawElements(TRIANGLES, 3, UNSIGNED_SHORT, offset as _))
        };
        assert_eq!(draw_elements(1), (NO_ERROR, true));
        assert_eq!([3, 5, usize::MAX].map(draw_elements), [(INVALID_OPERATION, false); 3]);
        assert_eq!(try_draw(&gl, || gl.DrawArrays(TRIANGLES, 1, 3)), (INVALID_OPERATION, false));

        gl.MapBuffer(ARRAY_BUFFER, READ_ONLY);
        assert_eq!(draw_elements(1), (INVALID_OPERATION, false));
        assert_eq!(gl.UnmapBuffer(ARRAY_BUFFER), 1);
        gl.VertexPointer(2, FLOAT, 0, 1 as _);
        assert_eq!(draw_elements(1), (INVALID_OPERATION, false));
    }
}

#[test]
fn deleting_a_buffer_resets_its_bindings_and_those_on_the_client_stack() {
    let gl = create_c_context();
    unsafe {
        gl.BindBuffer(ARRAY_BUFFER, 5);
        gl.InterleavedArrays(V2F, 0, UNMAPPED);
        gl.PushClientAttrib(CLIENT_VERTEX_ARRAY_BIT);
        let get_bindings = || {
            [ARRAY_BUFFER_BINDING, VERTEX_ARRAY_BUFFER_BINDING].map(|name| get_integer(&gl, name))
        };
        assert_eq!(get_bindings(), [5, 5]);
        gl.DeleteBuffers(1, &5);
        assert_eq!(get_bindings(), [0, 0]);
        gl.PopClientAttrib();
        assert_eq!(get_bindings(), [0, 0]);
        assert_eq!(try_draw(&gl, || gl.DrawArrays(TRIANGLES, 0, 3)), (INVALID_VALUE, false));
    }
}

#[test]
fn interleaved_arrays_sets_only_the_client_active_unit() {
    let gl = create_c_context();
    unsafe {
        for array in [TEXTURE_COORD_ARRAY, FOG_COORD_ARRAY, SECONDARY_COLOR_ARRAY] {
            gl.EnableClientState(array);
        }
        gl.ClientActiveTexture(TEXTURE2);
        gl.InterleavedArrays(T2F_V3F, 0, UNMAPPED);
        let names =
            [TEXTURE_COORD_ARRAY, TEXTURE_COORD_ARRAY_SIZE, FOG_COORD_ARRAY, SECONDARY_COLOR_ARRAY];
        assert_eq!(names.map(|name| get_integer(&gl, name)), [1, 2, 0, 0]);
        gl.InterleavedArrays(V2F, 0, UNMAPPED);
        assert_eq!(get_integer(&gl, TEXTURE_COORD_ARRAY), 0);
        gl.ClientActiveTexture(TEXTURE0);
        assert_eq!(names.map(|name| get_integer(&gl, name)), [1, 4, 0, 0]);
        gl.ClientActiveTexture(TEXTURE8);
        assert_eq!(gl.GetError(), INVALID_ENUM);
    }
}
