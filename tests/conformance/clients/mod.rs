//! Clients in C and Python that use only the OSMesa API, and the library's exported symbols.

mod cases;

use crate::{create_output_directory, get_source_path, run_command};
use gl_layout::osmesa::{Gl, Library, OsMesa};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Builds a client against Mesa's headers.
fn compile_client(name: &str, libraries: &[&str]) -> PathBuf {
    let program = create_output_directory("clients").join(name);
    let mut cc = Command::new("cc");
    cc.args(["-g", "-Wall", "-Werror", "-pthread"])
        .arg(get_source_path(&format!("clients/{name}.c")));
    run_command(
        cc.arg("-L").arg(Library::get_library_directory()).args(libraries).arg("-o").arg(&program),
    );
    program
}

/// Runs a client natively and under valgrind, with 3 threads on any core count.
fn run_under_valgrind(program: &Path, leak_kinds: &str) {
    run_command(Library::GlRuntime.create_command(program).env("GL_RUNTIME_THREADS", "3"));
    let mut valgrind = Library::GlRuntime.create_command("valgrind");
    valgrind.args(["-q", "--error-exitcode=1", "--leak-check=full", "--fair-sched=yes"]);
    valgrind
        .args(["errors-for", "show"].map(|option| format!("--{option}-leak-kinds={leak_kinds}")));
    run_command(valgrind.arg(program).env("GL_RUNTIME_THREADS", "3"));
}

/// Returns the dynamic symbols of a file that `nm` lists under `option`.
fn list_symbols(file: &Path, option: &str) -> BTreeSet<String> {
    let names = run_command(Command::new("nm").args(["-D", "-j", option]).arg(file));
    String::from_utf8(names).unwrap().lines().map(String::from).collect()
}

/// The client writes RGBA pixels to its standard output. Edges and the level of detail are the
/// implementation's to choose, so a few pixels may differ.
fn assert_draws_as_on_mesa(client: impl Fn(Library) -> Command) {
    let [actual, mesa] =
        [Library::GlRuntime, Library::Llvmpipe].map(|library| run_command(&mut client(library)));
    assert_eq!(actual.len(), mesa.len());
    let drawn = mesa.chunks(4).filter(|pixel| pixel[3] != 0).count();
    let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 12);
    let different = actual.chunks(4).zip(mesa.chunks(4)).filter(differs).count();
    println!("{different} of {drawn} drawn pixels differ");
    assert!(drawn > 10_000 && different < drawn / 100, "{different} of {drawn} pixels differ");
}

#[test]
#[ignore = "needs binutils"]
fn the_library_exports_every_entry_point_and_nothing_else() {
    let exported = list_symbols(&Library::GlRuntime.path(), "--defined-only");
    let expected = Gl::NAMES.iter().chain(OsMesa::NAMES).map(|name| name.to_string()).collect();
    let mismatches: Vec<_> = exported.symmetric_difference(&expected).collect();
    assert!(mismatches.is_empty(), "missing or surplus: {mismatches:?}");
    let header = run_command(Command::new("readelf").arg("-d").arg(Library::GlRuntime.path()));
    assert!(String::from_utf8(header).unwrap().contains("soname: [libOSMesa.so.8]"));
}

#[test]
#[ignore = "needs a C compiler, libosmesa6-dev and valgrind"]
fn every_osmesa_function_works() {
    let program = compile_client("api", &["-lOSMesa"]);
    let called = list_symbols(&program, "--undefined-only");
    for &name in OsMesa::NAMES {
        assert!(called.contains(name), "api.c doesn't call {name}");
    }
    run_under_valgrind(&program, "definite");
}

#[test]
#[ignore = "needs a C compiler, libosmesa6-dev and valgrind"]
fn contexts_survive_threads_fork_and_exit() {
    // A child can't free what belongs to its parent's threads.
    run_under_valgrind(&compile_client("process", &["-lOSMesa"]), "none");
}

#[test]
#[ignore = "needs a C compiler, libosmesa6-dev and valgrind"]
fn the_library_can_be_loaded_beside_libgl_and_unloaded() {
    // The client abandons its contexts.
    run_under_valgrind(&compile_client("plugin", &["-lGL", "-ldl"]), "none");
}

#[test]
#[ignore = "needs a C compiler and libosmesa6-dev"]
fn a_failed_allocation_raises_out_of_memory() {
    run_command(
        &mut Library::GlRuntime.create_command(compile_client("memory_limit", &["-lOSMesa"])),
    );
}

#[test]
#[ignore = "needs a C compiler, libosmesa6-dev, libglu1-mesa-dev and valgrind"]
fn glu_draws_quadrics_mipmaps_and_nurbs() {
    let program = compile_client("glu", &["-lOSMesa", "-lGLU"]);
    assert_draws_as_on_mesa(|library| library.create_command(&program));
    run_under_valgrind(&program, "definite");
}

#[test]
#[ignore = "needs python3-opengl and libosmesa6"]
fn pyopengl_draws_interleaved_arrays() {
    assert_draws_as_on_mesa(|library| {
        // Debian's packages are for Debian's Python.
        let mut python = library.create_command("/usr/bin/python3");
        python.arg(get_source_path("clients/pyopengl.py")).env("PYOPENGL_PLATFORM", "osmesa");
        // Mesa hangs in a forked child.
        python.args((library == Library::GlRuntime).then_some("--fork"));
        python
    });
}
