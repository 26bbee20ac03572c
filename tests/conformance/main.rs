//! Black-box tests of the C library: piglit, a comparison with Mesa, and real clients.

#![cfg(target_os = "linux")]

mod clients;
mod differential;
mod mujoco;
mod piglit;

use std::path::{Path, PathBuf};
use std::process::Command;

/// Returns the path of `name` in this test's source directory.
fn get_source_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance").join(name)
}

/// Creates a directory under `target/tmp`, which is kept for debugging.
fn create_output_directory(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&directory).unwrap();
    directory
}

/// Runs a command that must succeed, and returns its standard output.
#[track_caller]
fn run_command(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{errors}", output.status);
    output.stdout
}
