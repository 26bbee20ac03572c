//! Asks Cargo for the workspace's shared libraries.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tinyjson::JsonValue;

/// Returns the path of the shared library `file_name`, which a dependency of this package builds.
pub fn find_shared_library(file_name: &str) -> &'static Path {
    static ARTIFACTS: LazyLock<Vec<PathBuf>> = LazyLock::new(list_artifacts);
    let path = ARTIFACTS.iter().find(|path| path.ends_with(file_name));
    path.unwrap_or_else(|| panic!("no dependency of gl-layout builds {file_name}"))
}

/// Returns a directory that holds only symbolic links to the library `file_name`, one for each of
/// `link_names`.
pub fn link_shared_library(file_name: &str, link_names: &[&str]) -> PathBuf {
    let library = find_shared_library(file_name);
    let directory = library.with_extension("links");
    std::fs::create_dir_all(&directory).unwrap();
    for link in link_names.iter().map(|name| directory.join(name)) {
        // This fails if another test has already created the link.
        let result = std::os::unix::fs::symlink(library, &link);
        assert!(link.exists(), "cannot create {}: {result:?}", link.display());
    }
    directory
}

/// Repeats the build of this crate with its own profile and features, so that Cargo compiles
/// nothing and only reports the output files.
fn list_artifacts() -> Vec<PathBuf> {
    let features = [
        ("opengl", cfg!(feature = "opengl")),
        ("wgpu", cfg!(feature = "wgpu")),
        ("window", cfg!(feature = "window")),
    ];
    let output = Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["build", "--offline", "--lib", "--message-format=json-render-diagnostics"])
        .args(["--profile", if cfg!(debug_assertions) { "dev" } else { "release" }])
        .args(features.iter().filter(|(_, enabled)| *enabled).flat_map(|(name, _)| ["-F", name]))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut paths = Vec::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        if let Ok(JsonValue::Object(message)) = line.parse()
            && let Some(JsonValue::Array(names)) = message.get("filenames")
        {
            paths.extend(names.iter().map(|name| name.get::<String>().unwrap().into()));
        }
    }
    paths
}
