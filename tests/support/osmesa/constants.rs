//! OpenGL's constants, without `GL_` or a vendor's suffix.

use std::sync::LazyLock;

pub use gl_runtime::frontend::gl::*;

/// Every constant with its name, in order of value.
pub static CONSTANTS: LazyLock<Vec<(&str, u32)>> = LazyLock::new(|| {
    let lines = include_str!("../../../gl-runtime/src/gl.rs").lines();
    let parse_line = |line: &'static str| {
        let (name, value) = line.strip_prefix("pub const ")?.split_once(": u32 = 0x")?;
        Some((name, u32::from_str_radix(value.trim_end_matches(';'), 16).unwrap()))
    };
    lines.filter_map(parse_line).collect()
});
