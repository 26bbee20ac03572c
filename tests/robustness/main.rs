//! No sequence of safe calls panics, hangs or leaks.

mod fuzz;
mod interpreter;
#[cfg(target_os = "linux")]
mod leaks;
mod regressions;
