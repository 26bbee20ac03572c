//! C programs that check the pixels that reach the X server, and real programs.

use gl_layout::osmesa::Library;

use crate::support::{Installation, XServer, run_checked};

/// Runs a case of glx.c with `GL_RUNTIME_DEBUG=1`, and returns its standard error.
fn run_glx_case(case: &str, server_arguments: &[&str]) -> String {
    let (installation, server) = (Installation::new(), XServer::start(server_arguments));
    let mut command = installation.create_command(installation.compile("glx", &["-lGL", "-lX11"]));
    command.arg(case).env("DISPLAY", &server.display_name).env("GL_RUNTIME_DEBUG", "1");
    String::from_utf8(run_checked(&mut command).stderr).unwrap()
}

macro_rules! glx_cases {
    ($($name:ident)*) => {$(
        #[test]
        #[ignore = "needs a C compiler, libgl-dev and xvfb"]
        fn $name() {
            run_glx_case(stringify!($name), &[]);
        }
    )*};
}

glx_cases! {
    every_config_draws
    single_buffered_windows_present_at_flush
    pixmaps_mix_x_and_gl_rendering
    contexts_share_objects_and_drawables
    fonts_match_x_text
    unsupported_requests_raise_x_errors
    resizes_leak_nothing
    destroyed_windows_leak_nothing
    closed_displays_leak_nothing
    host_state_is_preserved
}

#[test]
#[ignore = "needs a C compiler, libgl-dev and xvfb"]
fn swapped_frames_precede_later_requests_on_every_server() {
    let servers: [&[&str]; 4] = [
        &[],
        &["-extension", "MIT-SHM"],
        &["-extension", "XTEST"],
        &["-screen", "0", "640x480x16"],
    ];
    for arguments in servers {
        let log = run_glx_case("swapped_frames_precede_later_requests", arguments);
        assert_eq!(
            log.contains("PutImage"),
            arguments.contains(&"MIT-SHM"),
            "{arguments:?}: {log}"
        );
    }
}

#[test]
#[ignore = "needs a C compiler, libgl-dev and xvfb"]
fn the_debug_log_names_errors_and_unsupported_commands() {
    let log = run_glx_case("make_invalid_calls", &[]);
    let expected = "gl-runtime: InvalidEnum in glTexParameteri: `pname` is 0x2804, which is not an accepted constant\n\
        gl-runtime: the program called glCreateProgram, which is unsupported\n";
    assert_eq!(log, expected);
}

#[test]
#[ignore = "needs a C compiler, libegl-dev and xvfb"]
fn egl_draws_with_and_without_an_x_server() {
    let (installation, server) = (Installation::new(), XServer::start(&["-extension", "GLX"]));
    let program = installation.compile("egl", &["-lEGL", "-lOpenGL", "-lX11"]);
    run_checked(installation.create_command(&program).arg("headless"));
    run_checked(
        installation.create_command(&program).arg("x11").env("DISPLAY", &server.display_name),
    );
}

#[test]
#[ignore = "needs a C compiler, libglfw3-dev and xvfb"]
fn glfw_resizes_and_draws_on_each_back_end() {
    let (installation, server) = (Installation::new(), XServer::start(&[]));
    let program = installation.compile("glfw", &["-lglfw"]);
    for back_end in ["glx", "egl"] {
        run_checked(
            installation
                .create_command(&program)
                .arg(back_end)
                .env("DISPLAY", &server.display_name),
        );
    }
    run_checked(
        Library::GlRuntime
            .create_command(&program)
            .arg("osmesa")
            .env("DISPLAY", &server.display_name),
    );
}

#[test]
#[ignore = "needs a C compiler, mesa-utils and xvfb"]
fn glxgears_animates() {
    let (installation, server) = (Installation::new(), XServer::start(&[]));
    let mut observer = installation.create_command(installation.compile("glx", &["-lGL", "-lX11"]));
    run_checked(observer.arg("observe_glxgears").env("DISPLAY", &server.display_name));
}

#[test]
#[ignore = "needs MuJoCo and libegl1"]
fn mujoco_renders_the_same_bytes_through_egl_and_osmesa() {
    let python = std::env::var_os("MUJOCO_PYTHON").expect("MUJOCO_PYTHON is not set");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conformance/mujoco/renderer.py");
    let installation = Installation::new();
    let commands = [
        ("egl", installation.create_command(&python)),
        ("osmesa", Library::GlRuntime.create_command(&python)),
    ];
    let [actual, expected] = commands.map(|(platform, mut command)| {
        command.arg(script).env("MUJOCO_GL", platform).env("GL_LAYOUT_LIBRARY", "gl-runtime");
        run_checked(command.current_dir(installation.get_path(""))).stdout
    });
    assert_eq!(expected.len(), 256 * 256 * 3);
    assert!(actual == expected, "the images differ");
}
