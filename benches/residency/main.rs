//! Measures texture residency against its targets, and fails if it misses one.
//!
//! `cargo bench --bench residency -- [memory] [misses] [bind]` runs the named benchmarks, or all.

mod bind;
#[cfg(target_os = "linux")]
mod memory;
mod misses;

use anyhow::{Result, ensure};

/// Prints its figures, and returns whether they meet the target.
type Benchmark = fn() -> Result<bool>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    // First, because the peak is the whole process's.
    #[cfg(target_os = "linux")]
    ("memory", memory::run),
    ("misses", || Ok(misses::run())),
    ("bind", bind::run),
];

fn main() -> Result<()> {
    let selected: Vec<String> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let names: Vec<&str> = BENCHMARKS.iter().map(|benchmark| benchmark.0).collect();
    ensure!(
        selected.iter().all(|argument| names.contains(&&**argument)),
        "the benchmarks are {names:?}"
    );
    let mut missed = Vec::new();
    for (name, run) in BENCHMARKS {
        if (selected.is_empty() || selected.iter().any(|argument| argument == name)) && !run()? {
            missed.push(name);
        }
    }
    ensure!(missed.is_empty(), "targets were missed in {missed:?}");
    Ok(())
}
