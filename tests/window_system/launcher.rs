//! The install script and `gl-runtime-run`.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::support::{Installation, run_checked};

#[test]
fn arguments_exit_status_and_signals_pass_through() {
    let installation = Installation::new();
    let run_shell = |script| {
        let mut command = Command::new(installation.get_path("bin/gl-runtime-run"));
        command.args(["sh", "-c", script, "sh", "two words", "", "*"]).output().unwrap()
    };
    assert_eq!(run_shell(r#"printf '[%s]' "$@""#).stdout, b"[two words][][*]");
    assert_eq!(run_shell("exit 42").status.code(), Some(42));
    assert_eq!(run_shell("kill -TERM $$").status.signal(), Some(libc::SIGTERM));
}

#[test]
fn the_launcher_overrides_another_vendor_selection() {
    let installation = Installation::new();
    let output =
        run_checked(installation.create_command("env").env("__GLX_FORCE_VENDOR_LIBRARY_0", "mesa"));
    let variables = String::from_utf8(output.stdout).unwrap();
    assert!(variables.contains("__GLX_VENDOR_LIBRARY_NAME=glruntime\n"), "{variables}");
    assert!(!variables.contains("__GLX_FORCE_VENDOR_LIBRARY_0"), "{variables}");
}

#[test]
fn a_damaged_or_missing_library_stops_the_launcher() {
    let installation = Installation::new();
    let library = installation.get_path("lib/libGLX_glruntime.so.0");
    let assert_refused = |expected: &str| {
        let output = installation.create_command("echo").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(125), 0), "{message}");
        assert!(
            message.contains(expected) && message.contains("libGLX_glruntime.so.0"),
            "{message}"
        );
    };
    std::fs::write(&library, "not a library").unwrap();
    assert_refused("cannot load");
    std::fs::remove_file(&library).unwrap();
    assert_refused("cannot read");
}

#[test]
fn installing_adds_nothing_that_libglvnd_loads_by_default() {
    let installation = Installation::new();
    let output = run_checked(
        Command::new("find").current_dir(installation.get_path("")).args(["!", "-type", "d"]),
    );
    let listing = String::from_utf8(output.stdout).unwrap();
    let mut paths: Vec<_> = listing.lines().collect();
    paths.sort();
    let expected = [
        "./bin/gl-runtime-run",
        "./lib/gl-runtime/egl_vendor.json",
        "./lib/gl-runtime/libGLX_glruntime.so.0",
        "./lib/libEGL_glruntime.so.0",
        "./lib/libGLX_glruntime.so.0",
    ];
    assert_eq!(paths, expected);
}
