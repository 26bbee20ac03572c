//! Resource usage of this process, as Linux reports it, and tests that need their own process.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

/// Returns the resident set size.
pub fn get_resident_bytes() -> u64 {
    read_proc_status("VmRSS:") << 10
}

/// Returns the peak resident set size.
pub fn get_peak_resident_bytes() -> u64 {
    read_proc_status("VmHWM:") << 10
}

/// Returns the number of threads.
pub fn get_thread_count() -> u64 {
    read_proc_status("Threads:")
}

/// Returns the `/proc` link and the link's target for each open file descriptor.
pub fn list_open_files() -> Vec<(PathBuf, PathBuf)> {
    let links = fs::read_dir("/proc/self/fd").unwrap().map(|entry| entry.unwrap().path());
    links.filter_map(|link| fs::read_link(&link).ok().map(|target| (link, target))).collect()
}

/// Runs `body` in a child process that executes only the calling test.
pub fn run_in_subprocess(body: impl FnOnce() -> gl_runtime::Result<()>) {
    const IS_SUBPROCESS: &str = "GL_LAYOUT_SUBPROCESS";
    if env::var_os(IS_SUBPROCESS).is_some() {
        return body().unwrap();
    }
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", "--include-ignored", thread::current().name().unwrap()])
        .env(IS_SUBPROCESS, "1")
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(output.status.success() && stdout.contains(" 1 passed"), "{stdout}{stderr}");
}

fn read_proc_status(field: &str) -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
