//! Temporary crates that depend on gl-runtime.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LAYOUTS_ONLY: &str = "gl-runtime = { RUNTIME, default-features = false }";
const WORKSPACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A library crate. All of them share one target directory, and the workspace's locked versions.
pub struct ScratchCrate(pub PathBuf);

impl ScratchCrate {
    /// In `dependencies`, `RUNTIME` is replaced by the path of gl-runtime.
    pub fn new(name: &str, dependencies: &str) -> Self {
        let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch").join(name);
        let runtime = format!("path = '{WORKSPACE}/gl-runtime'");
        let manifest = format!(
            "package = {{ name = '{name}', edition = '2024' }}\n\
             lib.path = 'lib.rs'\n\
             [profile.dev]\n\
             debug = false\n\
             debug-assertions = false\n\
             overflow-checks = false\n\
             incremental = false\n\
             [workspace]\n\
             [dependencies]\n{}\n",
            dependencies.replace("RUNTIME", &runtime),
        );
        fs::create_dir_all(&directory).unwrap();
        fs::write(directory.join("Cargo.toml"), manifest).unwrap();
        fs::copy(Path::new(WORKSPACE).join("Cargo.lock"), directory.join("Cargo.lock")).unwrap();
        Self(directory)
    }

    /// Writes `source` to `lib.rs`, and runs cargo. An error holds all of its output.
    pub fn run_cargo(&self, source: &str, arguments: &[&str]) -> Result<String, String> {
        fs::write(self.0.join("lib.rs"), source).unwrap();
        self.run_cargo_unchanged(arguments)
    }

    /// Like [`Self::run_cargo`], without writing `lib.rs`.
    pub fn run_cargo_unchanged(&self, arguments: &[&str]) -> Result<String, String> {
        let output = Command::new(env!("CARGO"))
            .args(["--offline", "--quiet", "--color=never"])
            .args(arguments)
            .env("CARGO_TARGET_DIR", self.0.with_file_name("target"))
            .current_dir(&self.0)
            .output()
            .unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        if output.status.success() { Ok(stdout) } else { Err(stdout + &stderr) }
    }
}
