//! The tests of Mesa's piglit suite that are in scope, unmodified and with no X server.
//!
//! `PIGLIT_FILTER=text` runs only the command lines that contain `text`.

use crate::{create_output_directory, get_source_path, run_command};
use gl_layout::osmesa::Library;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, thread};

/// The waffle shim also replaces the other libraries, to keep the system's GL out of the process.
const SHIM_NAMES: [&str; 5] =
    ["libwaffle-1.so.0", "libGL.so.1", "libEGL.so.1", "libGLESv1_CM.so.1", "libGLESv2.so.2"];
const TEST_LISTS: [&str; 2] = [include_str!("tests-1.1.txt"), include_str!("tests-1.5.txt")];
const FAILED_SUBTEST: &str = r#" : "fail""#;
const TIMEOUT_SECONDS: &str = "300";
const JOB_COUNT: usize = 2;

/// Returns `PIGLIT_DIR`, or else Debian's directory.
fn get_piglit_directory() -> PathBuf {
    let debian_directory = format!("/usr/lib/{}-linux-gnu/piglit", env::consts::ARCH);
    env::var("PIGLIT_DIR").unwrap_or(debian_directory).into()
}

fn build_shims() -> PathBuf {
    let directory = create_output_directory("piglit");
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "-o", SHIM_NAMES[0]]).arg(get_source_path("piglit/waffle.c"));
    run_command(cc.arg("-ldl").current_dir(&directory));
    for alias in &SHIM_NAMES[1..] {
        run_command(Command::new("ln").args(["-sf", SHIM_NAMES[0], alias]).current_dir(&directory));
    }
    directory
}

/// Returns the test's output. Any result other than a pass is an error, a skip included.
fn run_test(test: &str, shim_directory: &Path) -> Result<String, String> {
    let mut words = test.split_whitespace();
    let output = Command::new("timeout")
        .arg(TIMEOUT_SECONDS)
        .arg(get_piglit_directory().join("bin").join(words.next().unwrap()))
        .args(words.chain(["-auto"]))
        .current_dir(shim_directory)
        .env("LD_LIBRARY_PATH", shim_directory)
        .env("OSMESA_LIBRARY", Library::GlRuntime.path())
        .env("PIGLIT_SOURCE_DIR", get_piglit_directory())
        // This selects the event loop that needs no window. No device is opened.
        .env("PIGLIT_PLATFORM", "gbm")
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let passed = text.contains(r#"PIGLIT: {"result": "pass""#) && !text.contains(FAILED_SUBTEST);
    if passed && output.status.success() {
        return Ok(text);
    }
    let is_noise = |line: &str| line.contains("not found in libGLES") || line.contains(r#""pass""#);
    let lines: Vec<_> = text.lines().filter(|line| !is_noise(line)).collect();
    let tail = lines[lines.len().saturating_sub(12)..].join("\n    ");
    let subtests: Vec<_> = lines.iter().filter(|line| line.contains(FAILED_SUBTEST)).collect();
    Err(format!("{test} ({}) {subtests:#?}\n    {tail}", output.status))
}

fn list_tests() -> impl Iterator<Item = &'static str> + Send {
    let lines = TEST_LISTS.into_iter().flat_map(str::lines);
    lines.map(|line| line.split('#').next().unwrap().trim()).filter(|test| !test.is_empty())
}

#[test]
#[ignore = "needs piglit and a C compiler"]
fn every_listed_test_passes() {
    let shim_directory = build_shims();
    let info = run_test("glinfo", &shim_directory).unwrap_or_else(|failure| panic!("{failure}"));
    let renderer = Library::GlRuntime.get_renderer_name();
    assert!(info.contains(&format!("GL_RENDERER = {renderer}")), "{info}");

    let filter = env::var("PIGLIT_FILTER").unwrap_or_default();
    let tests: Vec<_> = list_tests().filter(|test| test.contains(&filter)).collect();
    assert!(!tests.is_empty(), "PIGLIT_FILTER={filter} matches no test");
    let queue = Mutex::new(tests.iter());
    let run_queued_tests = || {
        let queued_tests = std::iter::from_fn(|| queue.lock().unwrap().next());
        queued_tests.filter_map(|test| run_test(test, &shim_directory).err()).collect::<Vec<_>>()
    };
    let failures = thread::scope(|scope| {
        let jobs = [(); JOB_COUNT].map(|()| scope.spawn(run_queued_tests));
        jobs.map(|job| job.join().unwrap()).concat()
    });
    println!("piglit: {} passed, {} failed", tests.len() - failures.len(), failures.len());
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
