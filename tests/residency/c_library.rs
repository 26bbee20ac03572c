//! The rules that apply only to C callers.

use std::ptr::{null, null_mut};

use gl_layout::osmesa::constants::*;
use gl_layout::osmesa::{Library, OsMesaContext};
use gl_layout::process::run_in_subprocess;

use crate::{BYTES, SIDE};

/// Runs `test` with textures 1 to 3 defined in a budget for two, so that 1 is evicted.
fn with_three_textures(test: fn(&OsMesaContext)) {
    run_in_subprocess(|| {
        // SAFETY: no other thread of this process uses the environment.
        unsafe { std::env::set_var("GL_RUNTIME_TEXTURE_BUDGET", (2 * BYTES).to_string()) };
        let gl = create_context_with_three_textures();
        test(&gl);
        // SAFETY: the call takes no pointer.
        assert_eq!(unsafe { gl.GetError() }, NO_ERROR);
        Ok(())
    });
}

fn create_context_with_three_textures() -> OsMesaContext {
    let (gl, side) = (OsMesaContext::new(Library::GlRuntime, 1, 1), SIDE as i32);
    for name in 1..=3 {
        // SAFETY: the pixels may be null.
        unsafe {
            gl.BindTexture(TEXTURE_2D, name);
            gl.TexImage2D(TEXTURE_2D, 0, 4, side, side, 0, RGBA, UNSIGNED_BYTE, null());
        }
    }
    gl
}

/// Returns the result of `glAreTexturesResident`, and its output array, which starts as all 7.
fn query_residency<const N: usize>(gl: &OsMesaContext, names: [u32; N]) -> (u8, [u8; N]) {
    let mut residences = [7; N];
    // SAFETY: both arrays have N elements.
    let all = unsafe { gl.AreTexturesResident(N as i32, names.as_ptr(), residences.as_mut_ptr()) };
    (all, residences)
}

fn get_parameter(gl: &OsMesaContext, name: u32) -> f32 {
    let mut value = -1.0;
    // SAFETY: the parameters of these tests are single numbers.
    unsafe { gl.GetTexParameterfv(TEXTURE_2D, name, &mut value) };
    value
}

#[test]
fn the_output_is_filled_only_if_some_texture_is_not_resident() {
    // SAFETY: an empty array may be null.
    with_three_textures(|gl| unsafe {
        assert_eq!(query_residency(gl, [2, 3]), (1, [7, 7]));
        assert_eq!(query_residency(gl, [3, 1, 2]), (0, [1, 0, 1]));
        assert_eq!(gl.AreTexturesResident(0, null(), null_mut()), 1);
        for unknown in [0, 4] {
            assert_eq!(
                (query_residency(gl, [1, unknown]), gl.GetError()),
                ((0, [7, 7]), INVALID_VALUE)
            );
        }
    });
}

#[test]
fn priorities_control_eviction() {
    // SAFETY: the arrays have the lengths that the calls specify.
    with_three_textures(|gl| unsafe {
        gl.PrioritizeTextures(0, null(), null());
        gl.PrioritizeTextures(3, [2, 0, 3].as_ptr(), [0.5, 0.0, 0.25].as_ptr());
        assert_eq!(get_parameter(gl, TEXTURE_PRIORITY), 0.25);
        gl.BindTexture(TEXTURE_2D, 1);
        assert_eq!(get_parameter(gl, TEXTURE_RESIDENT), 1.0);
        assert_eq!(query_residency(gl, [1, 2, 3]), (0, [1, 1, 0]));
        gl.TexParameterf(TEXTURE_2D, TEXTURE_PRIORITY, 0.125);
        gl.BindTexture(TEXTURE_2D, 3);
        assert_eq!(query_residency(gl, [1, 2, 3]), (0, [0, 1, 1]));
    });
}

#[test]
fn negative_counts_and_calls_within_a_primitive_are_rejected() {
    // SAFETY: the arrays have the lengths that the calls specify.
    with_three_textures(|gl| unsafe {
        gl.PrioritizeTextures(-1, null(), null());
        assert_eq!(gl.GetError(), INVALID_VALUE);
        let all = gl.AreTexturesResident(-1, null(), null_mut());
        assert_eq!((all, gl.GetError()), (0, INVALID_VALUE));
        gl.Begin(POINTS);
        gl.PrioritizeTextures(1, &3, &0.5);
        gl.End();
        assert_eq!((gl.GetError(), get_parameter(gl, TEXTURE_PRIORITY)), (INVALID_OPERATION, 1.0));
        gl.Begin(POINTS);
        assert_eq!(query_residency(gl, [3]), (0, [7]));
        gl.End();
        assert_eq!(gl.GetError(), INVALID_OPERATION);
    });
}

#[test]
fn a_display_list_copies_the_arrays_and_defers_its_errors() {
    // SAFETY: the arrays have the lengths that the calls specify.
    with_three_textures(|gl| unsafe {
        let (mut names, mut priorities) = ([3], [0.5]);
        gl.NewList(1, COMPILE);
        gl.PrioritizeTextures(1, names.as_ptr(), priorities.as_ptr());
        gl.PrioritizeTextures(-1, null(), null());
        assert_eq!(query_residency(gl, [1]), (0, [0]));
        gl.EndList();
        assert_eq!((gl.GetError(), get_parameter(gl, TEXTURE_PRIORITY)), (NO_ERROR, 1.0));
        names.fill(2);
        priorities.fill(0.0);
        gl.CallList(1);
        assert_eq!((gl.GetError(), get_parameter(gl, TEXTURE_PRIORITY)), (INVALID_VALUE, 0.5));
    });
}

#[test]
fn environment_variables_set_the_directory_and_the_disk_budget() {
    run_in_subprocess(|| {
        let directory = tempfile::tempdir().unwrap();
        // SAFETY: no other thread of this process uses the environment.
        unsafe {
            std::env::set_var("GL_RUNTIME_TEXTURE_BUDGET", "0");
            std::env::set_var("GL_RUNTIME_TEXTURE_DIRECTORY", directory.path());
            std::env::set_var("GL_RUNTIME_TEXTURE_DISK_BUDGET", BYTES.to_string());
        }
        let gl = create_context_with_three_textures();
        assert_eq!(query_residency(&gl, [1, 2, 3]), (0, [0, 1, 1]));
        assert_eq!(crate::spill_files::list_mappings(&directory).len(), 1);
        Ok(())
    });
}
