//! Installs the vendor library, compiles clients and starts X servers.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use gl_layout::cargo::find_shared_library;
use tempfile::TempDir;

const TIMEOUT_SECONDS: &str = "300";

/// A temporary prefix, whose name has a space.
pub struct Installation(TempDir);

impl Installation {
    pub fn new() -> Self {
        let prefix = TempDir::with_prefix_in("glvnd ", env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut install =
            Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/gl-runtime/glvnd/install"));
        run_checked(
            install.arg(prefix.path()).env("LIBRARY", find_shared_library("libGLX_glruntime.so")),
        );
        Self(prefix)
    }

    pub fn get_path(&self, relative_path: &str) -> PathBuf {
        self.0.path().join(relative_path)
    }

    /// Returns a command that runs `program` through the launcher, with no X server.
    pub fn create_command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("timeout");
        command.arg(TIMEOUT_SECONDS).arg(self.get_path("bin/gl-runtime-run")).arg(program);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("GL_RUNTIME_THREADS", "3");
        command
    }

    /// Compiles `name`.c of this directory into the prefix.
    pub fn compile(&self, name: &str, libraries: &[&str]) -> PathBuf {
        let source =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/window_system/{name}.c"));
        let mut compiler = Command::new("cc");
        compiler.args(["-g", "-Wall", "-Werror", "-pthread"]).arg(source).args(libraries);
        run_checked(compiler.args(["-lm", "-o"]).arg(self.get_path(name)));
        self.get_path(name)
    }
}

/// A private Xvfb.
pub struct XServer {
    process: Child,
    pub display_name: String,
}

impl XServer {
    pub fn start(arguments: &[&str]) -> Self {
        let mut command = Command::new("Xvfb");
        command.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "640x480x24",
        ]);
        let mut process =
            command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(process.stdout.take().unwrap()).lines().next();
        Self { process, display_name: format!(":{}", number.expect("Xvfb did not start").unwrap()) }
    }
}

impl Drop for XServer {
    fn drop(&mut self) {
        // SAFETY: the call takes no pointer. SIGTERM lets the server remove its socket.
        unsafe { libc::kill(self.process.id() as i32, libc::SIGTERM) };
        self.process.wait().unwrap();
    }
}

/// Runs a command that must succeed.
#[track_caller]
pub fn run_checked(command: &mut Command) -> Output {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    output
}
