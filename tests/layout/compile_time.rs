//! Measures `cargo check` of 200 vertex structs, with each of our derives and with bytemuck's.
//!
//! `cargo bench -p layout-tests`

#[path = "suite/scratch.rs"]
mod scratch;

use gl_runtime::{Format, Scalar};
use scratch::{LAYOUTS_ONLY, ScratchCrate};
use std::fmt::Write;

const STRUCT_COUNT: usize = 200;
const ROUND_COUNT: usize = 15;
/// The maximum cost of a derive, relative to that of bytemuck's `Pod` and `Zeroable`.
const MAX_RATIO: f64 = 0.7;
const DERIVES: [&str; 4] = [
    "",
    "bytemuck::Pod, bytemuck::Zeroable",
    "gl_runtime::Interleaved",
    "gl_runtime::VertexLayout",
];

/// Structs that cycle through the 14 formats.
fn generate_source(derives: &str) -> String {
    let mut source = String::new();
    for (index, format) in Format::ALL.iter().cycle().take(STRUCT_COUNT).enumerate() {
        writeln!(source, "#[derive(Clone, Copy, {derives})] #[repr(C)] pub struct V{index} {{")
            .unwrap();
        for attribute in format.attributes() {
            let scalar = if attribute.scalar == Scalar::U8 { "u8" } else { "f32" };
            let (name, count) = (attribute.role.name(), attribute.components);
            writeln!(source, "    pub {name}: [{scalar}; {count}],").unwrap();
        }
        source.push_str("}\n");
    }
    source
}

/// The user and system CPU time of all finished child processes, which other load barely changes.
#[cfg(unix)]
fn get_elapsed_milliseconds() -> f64 {
    // SAFETY: `rusage` is all integers, and `getrusage` writes only that struct.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        assert_eq!(libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage), 0);
        usage
    };
    let times = [usage.ru_utime, usage.ru_stime];
    times.iter().map(|time| time.tv_sec as f64 * 1e3 + time.tv_usec as f64 / 1e3).sum()
}

#[cfg(not(unix))]
fn get_elapsed_milliseconds() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1e3
}

fn main() {
    let bytemuck = "bytemuck = { version = '1', features = ['derive'] }";
    let user = ScratchCrate::new("timed", &format!("{LAYOUTS_ONLY}\n{bytemuck}"));
    let sources = DERIVES.map(generate_source);
    // Alternating spreads other load evenly, and the minimum excludes the first build.
    let mut min_times = [f64::INFINITY; DERIVES.len()];
    for _ in 0..ROUND_COUNT {
        for (source, min_time) in sources.iter().zip(&mut min_times) {
            let start = get_elapsed_milliseconds();
            user.run_cargo(source, &["check"]).unwrap();
            *min_time = min_time.min(get_elapsed_milliseconds() - start);
        }
    }
    let [baseline, reference, ours @ ..] = min_times;
    println!("cargo check of {STRUCT_COUNT} structs, minimum CPU time of {ROUND_COUNT} runs");
    println!("  Clone + Copy alone  {baseline:5.0} ms");
    println!("  Pod + Zeroable      {reference:5.0} ms");
    for (name, time) in ["Interleaved", "VertexLayout"].iter().zip(ours) {
        let (ratio, added_ratio) = (time / reference, (time - baseline) / (reference - baseline));
        println!(
            "  {name:19} {time:5.0} ms, {ratio:.2} of bytemuck's ({added_ratio:.2} of the time added)"
        );
    }
    let is_fast = ours.iter().all(|time| time / reference <= MAX_RATIO);
    assert!(is_fast, "a derive costs more than {MAX_RATIO} of bytemuck's");
}
