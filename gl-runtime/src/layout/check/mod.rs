//! The half of the derives that needs types. It runs at compile time, and is no part of the API.
//!
//! A derive describes each field with a `Probe`. A constructor of [`Layout`] then finds the first
//! error, and [`Layout::report`] fails the build with it. Every vertex struct pays for that search
//! in the compiler's slow interpreter. So whatever depends on a type alone is in `Probe`, which
//! the compiler caches, and diagnostics and input lists are computed only on demand.

mod diagnostics;
mod field;
mod format_rules;
mod input_rules;
mod layout;
mod shader;
mod shape;

pub use field::{Conversion, Field, InputFormat};
pub(crate) use format_rules::compute_signature_bits;
pub use input_rules::InputList;
pub use layout::{Layout, LayoutError};
pub use shader::{ShaderCheck, ShaderInput};
pub(crate) use shader::{append_wgsl_type, get_shader_scalar};
pub use shape::{Number, Numbers, Shape};

/// The layout of a real struct.
pub type CheckedLayout = Layout<'static>;

/// An error message. Only names of thousands of characters exceed its capacity.
type Message = super::text::Text<4096>;

/// Indices of the token ranges that an error can underline. The derives use the same numbering.
mod span_index {
    pub const PINNED_FORMAT: usize = 0;
    pub const ALIGN: usize = 1;

    pub const fn of_field(index: usize) -> usize {
        2 + index
    }
}
