//! The options that environment variables set.

use std::io::Write;
use std::sync::LazyLock;

use gl_runtime::limits::MAX_THREADS;
use gl_runtime::{Options, SimdLevel};

/// Reads the options for a new context. An invalid value is reported and ignored.
pub fn read_options() -> Options {
    let defaults = Options::default();
    let read_budget =
        |name| read_variable(name, "bytes, or a number with K, M or G", parse_byte_count);
    let directory = std::env::var_os("GL_RUNTIME_TEXTURE_DIRECTORY");
    Options {
        threads: read_variable(
            "GL_RUNTIME_THREADS",
            format_args!("from 1 to {MAX_THREADS}"),
            parse_thread_count,
        ),
        simd: read_variable(
            "GL_RUNTIME_SIMD",
            "avx512, avx2, sse, neon or scalar",
            parse_simd_level,
        ),
        texture_budget: read_budget("GL_RUNTIME_TEXTURE_BUDGET").unwrap_or(defaults.texture_budget),
        texture_disk_budget: read_budget("GL_RUNTIME_TEXTURE_DISK_BUDGET")
            .unwrap_or(defaults.texture_disk_budget),
        texture_directory: directory.filter(|directory| !directory.is_empty()).map(Into::into),
        ..defaults
    }
}

/// Whether `GL_RUNTIME_DEBUG` is 1.
pub fn is_debug_enabled() -> bool {
    static IS_ENABLED: LazyLock<bool> = LazyLock::new(|| {
        let parse_flag = |text: &str| matches!(text, "0" | "1").then_some(text == "1");
        read_variable("GL_RUNTIME_DEBUG", "0 or 1", parse_flag).unwrap_or(false)
    });
    *IS_ENABLED
}

/// Prints `message` to standard error if `GL_RUNTIME_DEBUG` is 1.
pub fn log_debug(message: std::fmt::Arguments) {
    if is_debug_enabled() {
        let _ = writeln!(std::io::stderr(), "gl-runtime: {message}");
    }
}

fn read_variable<T>(
    name: &str,
    expected: impl std::fmt::Display,
    parse: fn(&str) -> Option<T>,
) -> Option<T> {
    let text = std::env::var_os(name).filter(|text| !text.is_empty())?;
    let value = text.to_str().and_then(|text| parse(&text.trim().to_ascii_lowercase()));
    if value.is_none() {
        let _ = writeln!(
            std::io::stderr(),
            "gl-runtime: ignoring {name}={text:?}; it must be {expected}"
        );
    }
    value
}

fn parse_thread_count(text: &str) -> Option<usize> {
    text.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads))
}

fn parse_simd_level(text: &str) -> Option<SimdLevel> {
    match text {
        "avx512" => Some(SimdLevel::Avx512),
        "avx2" => Some(SimdLevel::Avx2),
        "sse" => Some(SimdLevel::Sse),
        "neon" => Some(SimdLevel::Neon),
        "scalar" => Some(SimdLevel::Scalar),
        _ => None,
    }
}

fn parse_byte_count(text: &str) -> Option<u64> {
    let units = [("k", 1 << 10), ("m", 1 << 20), ("g", 1 << 30), ("", 1)];
    let (number, unit) =
        units.iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)))?;
    number.parse::<u64>().ok()?.checked_mul(*unit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_budget_is_bytes_or_has_a_binary_unit() {
        let read = ["0", "4096", "3k", "64m", "2g"].map(parse_byte_count);
        assert_eq!(read, [0, 4096, 3 << 10, 64 << 20, 2 << 30].map(Some));
        assert_eq!(["", "m", "-1", "1.5g", "1t", "99999999999g"].map(parse_byte_count), [None; 6]);
    }

    #[test]
    fn threads_are_within_the_limit() {
        assert_eq!(
            ["0", "1", "256", "257", "many"].map(parse_thread_count),
            [None, Some(1), Some(256), None, None]
        );
    }
}
