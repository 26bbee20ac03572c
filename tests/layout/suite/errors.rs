//! Each mistake gets one error. `TRYBUILD=overwrite` rewrites the expected ones.

use crate::scratch::{LAYOUTS_ONLY, ScratchCrate};
use std::path::{Path, PathBuf};

/// The files in `directory`, which is relative to this package, that have this extension.
pub fn list_cases(directory: &str, extension: &str) -> Vec<PathBuf> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join(directory);
    let files = directory.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<_> = files.filter(|file| file.extension() == Some(extension.as_ref())).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn each_mistake_gets_its_error() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("ui/*.rs");
    cases.compile_fail("ui/vertex_layout/*.rs");
    if cfg!(feature = "libraries") {
        cases.compile_fail("ui/with_libraries/*.rs");
        cases.compile_fail("ui/wgsl/*.rs");
    }
}

#[test]
fn cargo_check_gives_exactly_one_error_for_each() {
    let cases = ["ui", "ui/vertex_layout"].map(|directory| list_cases(directory, "rs")).concat();
    let module = |(index, file)| format!("#[path = {file:?}] mod case{index};\n");
    let source: String = cases.iter().enumerate().map(module).collect();
    let user = ScratchCrate::new("mistakes", LAYOUTS_ONLY);
    let output = user.run_cargo(&source, &["check", "--message-format=short"]).unwrap_err();
    let errors: Vec<_> = output.lines().filter(|line| line.contains(": error")).collect();
    for case in &cases {
        let prefix = format!("{}:", case.display());
        let count = errors.iter().filter(|error| error.starts_with(&prefix)).count();
        assert_eq!(count, 1, "{prefix}\n{output}");
    }
    assert_eq!(errors.len(), cases.len(), "{output}");
}

#[test]
fn every_snapshot_has_exactly_one_error() {
    for directory in ["ui", "ui/vertex_layout", "ui/wgsl", "ui/with_libraries"] {
        for path in list_cases(directory, "stderr") {
            let output = std::fs::read_to_string(&path).unwrap();
            assert_eq!(
                output.lines().filter(|line| line.starts_with("error")).count(),
                1,
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_renamed_runtime_gets_no_error_of_its_own() {
    let dependency = "gl = { package = 'gl-runtime', RUNTIME, default-features = false }";
    let user = ScratchCrate::new("renamed", dependency);
    let source = "
        #[derive(gl::Attribute)] #[interleaved(crate = gl)] #[repr(C)]
        pub struct Point(f32, f32);
        #[derive(gl::Interleaved)] #[interleaved(crate = \"gl\")] #[repr(C)]
        pub struct Vertex { position: Point }
        #[derive(gl::VertexLayout)] #[vertex(crate = gl)] #[repr(C)]
        pub struct Instance { offset: Point }";
    user.run_cargo(source, &["check"]).unwrap();

    let output = user.run_cargo(&source.replace("position", "center"), &["check"]).unwrap_err();
    assert!(output.contains("`center` has no role") && output.contains("1 previous"), "{output}");
}

#[test]
fn the_error_for_a_library_type_names_its_feature() {
    let source = "
        mod glam { pub struct Vec3([f32; 3]); }
        #[derive(gl_runtime::Interleaved)] #[repr(C)]
        struct Vertex { position: glam::Vec3 }";
    let output =
        ScratchCrate::new("unfeatured", LAYOUTS_ONLY).run_cargo(source, &["check"]).unwrap_err();
    assert!(output.contains("help: enable the `glam` feature of gl-runtime"), "{output}");
}
