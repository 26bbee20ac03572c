//! What only C programs can do: client state, bad enums, and calls between `glBegin` and `glEnd`.

#![allow(clippy::undocumented_unsafe_blocks, reason = "each call gets null or live local data")]

use std::ffi::c_void;
use std::process::Command;
use std::ptr::null;

use crate::{RED as RED_PIXEL, TRANSPARENT};
use gl_layout::osmesa::{Library, OsMesaContext, constants::*};

fn create_c_context() -> OsMesaContext {
    OsMesaContext::new(Library::GlRuntime, 2, 2)
}

fn get_integer(gl: &OsMesaContext, name: u32) -> i32 {
    let mut values = [-7; 16];
    unsafe { gl.GetIntegerv(name, values.as_mut_ptr()) };
    values[0]
}

fn get_pointer(gl: &OsMesaContext, name: u32) -> usize {
    let mut pointer = std::ptr::null_mut::<c_void>();
    unsafe { gl.GetPointerv(name, &raw mut pointer) };
    pointer as usize
}

fn get_error(gl: &OsMesaContext) -> u32 {
    unsafe { gl.GetError() }
}

/// Every piece of array state.
fn get_array_state(gl: &OsMesaContext) -> Vec<usize> {
    let named = CONSTANTS
        .iter()
        .filter(|(_, name)| (VERTEX_ARRAY..=EDGE_FLAG_ARRAY_POINTER).contains(name));
    named
        .map(|&(_, name)| {
            if name < VERTEX_ARRAY_POINTER {
                get_integer(gl, name) as usize
            } else {
                get_pointer(gl, name)
            }
        })
        .collect()
}

/// An address that is never read.
const BASE_ADDRESS: usize = 0x1000;

#[test]
fn interleaved_arrays_sets_the_state_of_table_2_5() {
    // The format; the sizes of its texture coordinates, color and position; the offsets of its
    // color, normal and position; and its stride.
    let table = [
        (V2F, [0, 0, 2], [None, None, Some(0)], 8),
        (V3F, [0, 0, 3], [None, None, Some(0)], 12),
        (C4UB_V2F, [0, 4, 2], [Some(0), None, Some(4)], 12),
        (C4UB_V3F, [0, 4, 3], [Some(0), None, Some(4)], 16),
        (C3F_V3F, [0, 3, 3], [Some(0), None, Some(12)], 24),
        (N3F_V3F, [0, 0, 3], [None, Some(0), Some(12)], 24),
        (C4F_N3F_V3F, [0, 4, 3], [Some(0), Some(16), Some(28)], 40),
        (T2F_V3F, [2, 0, 3], [None, None, Some(8)], 20),
        (T4F_V4F, [4, 0, 4], [None, None, Some(16)], 32),
        (T2F_C4UB_V3F, [2, 4, 3], [Some(8), None, Some(12)], 24),
        (T2F_C3F_V3F, [2, 3, 3], [Some(8), None, Some(20)], 32),
        (T2F_N3F_V3F, [2, 0, 3], [None, Some(8), Some(20)], 32),
        (T2F_C4F_N3F_V3F, [2, 4, 3], [Some(8), Some(24), Some(36)], 48),
        (T4F_C4F_N3F_V4F, [4, 4, 4], [Some(16), Some(32), Some(44)], 60),
    ];
    let gl = create_c_context();
    for (format, sizes, [color, normal, position], size) in table {
        for (stride, reported) in [(0, size), (101, 101)] {
            unsafe {
                (VERTEX_ARRAY..=EDGE_FLAG_ARRAY).for_each(|array| gl.EnableClientState(array));
                gl.InterleavedArrays(format, stride, BASE_ADDRESS as _);
            }
            let expected = [
                (
                    TEXTURE_COORD_ARRAY,
                    TEXTURE_COORD_ARRAY_POINTER,
                    TEXTURE_COORD_ARRAY_STRIDE,
                    (sizes[0] > 0).then_some(0),
                ),
                (COLOR_ARRAY, COLOR_ARRAY_POINTER, COLOR_ARRAY_STRIDE, color),
                (NORMAL_ARRAY, NORMAL_ARRAY_POINTER, NORMAL_ARRAY_STRIDE, normal),
                (VERTEX_ARRAY, VERTEX_ARRAY_POINTER, VERTEX_ARRAY_STRIDE, position),
                (INDEX_ARRAY, INDEX_ARRAY_POINTER, INDEX_ARRAY_STRIDE, None),
                (EDGE_FLAG_ARRAY, EDGE_FLAG_ARRAY_POINTER, EDGE_FLAG_ARRAY_STRIDE, None),
            ];
            for (array, start, step, offset) in expected {
                let found = (get_integer(&gl, array) == 1)
                    .then(|| (get_pointer(&gl, start), get_integer(&gl, step)));
                assert_eq!(
                    found,
                    offset.map(|offset| (BASE_ADDRESS + offset, reported)),
                    "{format:#x} {array:#x}"
                );
            }
            for (name, size) in [TEXTURE_COORD_ARRAY_SIZE, COLOR_ARRAY_SIZE, VERTEX_ARRAY_SIZE]
                .into_iter()
                .zip(sizes)
            {
                assert!(size == 0 || get_integer(&gl, name) == size, "{format:#x} {name:#x}");
            }
            let scalar = if matches!(format, C4UB_V2F | C4UB_V3F | T2F_C4UB_V3F) {
                UNSIGNED_BYTE
            } else {
                FLOAT
            };
            assert!(color.is_none() || get_integer(&gl, COLOR_ARRAY_TYPE) == scalar as i32);
        }
    }
    assert_eq!(get_error(&gl), NO_ERROR);
}

#[test]
fn an_array_that_interleaved_arrays_disables_keeps_its_pointer() {
    let mut gl = create_c_context();
    let (colors, positions) = ([RED_PIXEL; 3], [[-1.0f32, -1.0], [3.0, -1.0], [-1.0, 3.0]]);
    unsafe {
        gl.ColorPointer(4, UNSIGNED_BYTE, 0, colors.as_ptr().cast());
        gl.InterleavedArrays(V2F, 0, positions.as_ptr().cast());
        gl.EnableClientState(COLOR_ARRAY);
        gl.DrawArrays(TRIANGLES, 0, 3);
    }
    assert_eq!(gl.pixels(), [RED_PIXEL; 4]);
}

#[test]
fn interleaved_arrays_changes_nothing_when_it_fails() {
    let gl = create_c_context();
    unsafe {
        gl.InterleavedArrays(T2F_N3F_V3F, 0, BASE_ADDRESS as _);
        let before = get_array_state(&gl);
        gl.InterleavedArrays(T4F_C4F_N3F_V4F + 1, 0, null());
        assert_eq!(get_error(&gl), INVALID_ENUM);
        gl.InterleavedArrays(V2F, -1, null());
        assert_eq!(get_error(&gl), INVALID_VALUE);
        gl.Begin(POINTS);
        gl.InterleavedArrays(V2F, 0, null());
        gl.End();
        assert_eq!(get_error(&gl), INVALID_OPERATION);
        assert_eq!(get_array_state(&gl), before);
    }
}

#[test]
fn interleaved_arrays_is_client_state_and_never_compiled() {
    let gl = create_c_context();
    unsafe {
        let initial = get_array_state(&gl);
        gl.PushClientAttrib(CLIENT_VERTEX_ARRAY_BIT);
        gl.PushClientAttrib(CLIENT_PIXEL_STORE_BIT);
        gl.PushAttrib(ALL_ATTRIB_BITS);
        gl.NewList(1, COMPILE);
        gl.InterleavedArrays(C3F_V3F, 0, BASE_ADDRESS as _);
        gl.EndList();
        gl.PopAttrib();
        gl.PopClientAttrib();
        assert_eq!(get_pointer(&gl, COLOR_ARRAY_POINTER), BASE_ADDRESS);
        gl.PopClientAttrib();
        gl.CallList(1);
        assert_eq!((get_array_state(&gl), get_error(&gl)), (initial, NO_ERROR));
        gl.PopClientAttrib();
        assert_eq!(get_error(&gl), STACK_UNDERFLOW);
        (0..=get_integer(&gl, MAX_CLIENT_ATTRIB_STACK_DEPTH)).for_each(|_| gl.PushClientAttrib(0));
        assert_eq!(
            (get_error(&gl), get_integer(&gl, CLIENT_ATTRIB_STACK_DEPTH)),
            (STACK_OVERFLOW, 16)
        );
    }
}

#[test]
fn a_list_raises_a_bad_argument_when_it_is_called() {
    let gl = create_c_context();
    unsafe {
        gl.NewList(1, COMPILE);
        gl.Enable(0x7777);
        gl.DrawArrays(POINTS, 0, -1);
        gl.EndList();
        assert_eq!(get_error(&gl), NO_ERROR);
        gl.CallList(1);
        assert_eq!([get_error(&gl), get_error(&gl)], [INVALID_ENUM, NO_ERROR]);
    }
}

#[test]
fn what_mesa_lets_old_programs_do_is_allowed() {
    let (gl, mut ambient) = (create_c_context(), [9.0; 4]);
    unsafe {
        gl.Enable(COLOR_ARRAY);
        gl.Materialf(FRONT, AMBIENT, 0.5);
        gl.GetMaterialfv(FRONT, AMBIENT, ambient.as_mut_ptr());
    }
    assert_eq!((get_integer(&gl, COLOR_ARRAY), ambient), (1, [0.5, 0.0, 0.0, 0.0]));
    assert_eq!(get_error(&gl), NO_ERROR);
}

#[test]
fn a_null_array_is_an_error_and_not_a_crash() {
    let mut gl = create_c_context();
    unsafe {
        gl.EnableClientState(VERTEX_ARRAY);
        gl.DrawArrays(POINTS, 0, 1);
        assert_eq!(get_error(&gl), INVALID_VALUE);
        gl.DrawElements(POINTS, 1, UNSIGNED_INT, null());
        assert_eq!(get_error(&gl), INVALID_VALUE);
    }
    assert_eq!(gl.pixels(), [TRANSPARENT; 4]);
}

#[test]
fn call_lists_reads_every_type_at_any_address() {
    let gl = create_c_context();
    let cases: [(u32, &[u8], u32); 10] = [
        (BYTE, &[0xFE], 998),
        (UNSIGNED_BYTE, &[0xFE], 1254),
        (SHORT, &(-300i16).to_ne_bytes(), 700),
        (UNSIGNED_SHORT, &40_000u16.to_ne_bytes(), 41_000),
        (INT, &(-1i32).to_ne_bytes(), 999),
        (UNSIGNED_INT, &70_000u32.to_ne_bytes(), 71_000),
        (FLOAT, &(-5f32).to_ne_bytes(), 995),
        (_2_BYTES, &[1, 2], 1000 + 0x0102),
        (_3_BYTES, &[1, 2, 3], 1000 + 0x01_0203),
        (_4_BYTES, &[1, 2, 3, 4], 1000 + 0x0102_0304),
    ];
    for (kind, bytes, name) in cases {
        let shifted = [&[0], bytes].concat();
        unsafe {
            gl.NewList(name, COMPILE);
            gl.ClearStencil(name as i32);
            gl.EndList();
            gl.ListBase(1000);
            gl.CallLists(1, kind, shifted[1..].as_ptr().cast());
        }
        assert_eq!(get_integer(&gl, STENCIL_CLEAR_VALUE), name as i32, "{kind:#x}");
    }
}

#[test]
fn selection_writes_no_more_than_its_buffer_holds() {
    let (gl, mut buffer) = (create_c_context(), [9; 4]);
    unsafe {
        gl.SelectBuffer(3, buffer.as_mut_ptr());
        gl.RenderMode(SELECT);
        gl.PushName(5);
        gl.RasterPos3f(0.0, 0.0, -1.0);
        assert_eq!(gl.RenderMode(RENDER), -1);
    }
    assert_eq!(buffer, [1, 0, 0, 9]);
}

#[test]
fn the_environment_sets_options_and_a_bad_value_is_reported() {
    if Library::from_environment().is_some() {
        return println!("{}", create_c_context().get_string(RENDERER));
    }
    let mut child = Library::GlRuntime.create_self_command();
    child.args(["the_environment_sets_options", "--nocapture"]);
    let output =
        child.env("GL_RUNTIME_SIMD", "Scalar").env("GL_RUNTIME_THREADS", "many").output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let lowest = format!("{:?}", gl_runtime::SimdLevel::available().pop().unwrap()).to_lowercase();
    assert!(out.contains(&format!("gl-runtime ({lowest})")), "{out}");
    assert_eq!(err, "gl-runtime: ignoring GL_RUNTIME_THREADS=\"many\"; it must be from 1 to 256\n");
}

#[test]
#[ignore = "needs a C compiler, GL/gl.h and pkg-config"]
fn a_program_builds_and_runs_against_the_installed_library() {
    let prefix = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("installed");
    let _ = std::fs::remove_dir_all(&prefix);
    let script = r#"
        gl-runtime/osmesa/install "$PREFIX" >&2
        cc -Wall -Werror tests/context/installed.c -o "$PREFIX/program" $(pkg-config --cflags --libs osmesa)
        LD_LIBRARY_PATH="$PREFIX/lib" "$PREFIX/program""#;
    let mut shell = Command::new("bash");
    shell.args(["-ec", script]).current_dir(env!("CARGO_MANIFEST_DIR"));
    shell.env("PREFIX", &prefix).env("PKG_CONFIG_LIBDIR", prefix.join("lib/pkgconfig"));
    let output = shell.env("LIBRARY", Library::GlRuntime.path()).output().unwrap();
    assert_eq!(output.stdout, b"gl-runtime 0 255 0 255\n", "{output:?}");
}
