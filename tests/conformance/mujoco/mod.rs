//! MuJoCo, dm_control and gymnasium draw the same images as on Mesa.
//!
//! `MUJOCO_PYTHON` names a Python interpreter that has the packages in `requirements.txt`.

use crate::{create_output_directory, get_source_path, run_command};
use gl_layout::images::{compute_mismatch_percent, save_comparison};
use gl_layout::osmesa::Library;
use std::process::Command;

/// The width of each script's RGB output.
const WIDTH: u32 = 256;

fn create_python_command(library: Library) -> Command {
    let python = std::env::var_os("MUJOCO_PYTHON").expect("MUJOCO_PYTHON is not set");
    let mut command = library.create_command(python);
    command.env("MUJOCO_GL", "osmesa").current_dir(create_output_directory("mujoco"));
    // llvmpipe's threads can hang at exit.
    command.env("LP_NUM_THREADS", "0");
    command
}

fn assert_matches_mesa(script: &str) {
    let path = get_source_path(&format!("mujoco/{script}.py"));
    let [actual, expected] = [Library::GlRuntime, Library::Llvmpipe].map(|library| {
        let rgb = run_command(create_python_command(library).arg(&path));
        rgb.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, 255]).collect::<Vec<_>>()
    });
    assert!(expected.iter().any(|pixel| *pixel != expected[0]), "Mesa's image is blank");
    let percent = compute_mismatch_percent(WIDTH, 4, &expected, &actual);
    assert!(
        percent < 1.0,
        "{percent}% differs: {}",
        save_comparison(script, WIDTH, &expected, &actual)
    );
}

#[test]
#[ignore = "needs MuJoCo and libosmesa6"]
fn mujoco_renderer_matches_mesa() {
    assert_matches_mesa("renderer");
}

#[test]
#[ignore = "needs dm_control and libosmesa6"]
fn dm_control_matches_mesa() {
    assert_matches_mesa("physics_render");
}

#[test]
#[ignore = "needs gymnasium and libosmesa6"]
fn gymnasium_async_vector_env_matches_mesa() {
    assert_matches_mesa("async_vector_env");
}

#[test]
#[ignore = "needs MuJoCo"]
fn the_documented_script_renders_a_frame() {
    let (_, text) = include_str!("../../../docs/mujoco.md").split_once("```python\n").unwrap();
    let (script, _) = text.split_once("```").unwrap();
    let output = run_command(create_python_command(Library::GlRuntime).args(["-c", script]));
    assert!(output.starts_with(b"gl-runtime"));
    let frame = image::open(create_output_directory("mujoco").join("frame.png")).unwrap();
    let [red, green, _] = frame.into_rgb8()[(320, 240)].0;
    assert!(red / 2 > green, "the red box is not at the center");
}
