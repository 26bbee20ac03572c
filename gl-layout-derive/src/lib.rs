//! The macros of `gl-runtime`. Use them through that crate, which re-exports and documents them.
//!
//! A macro sees tokens and not types, so the work is split. This crate rejects what is invalid as
//! written, and describes the rest to a `const fn` in the runtime, which knows sizes and formats.

mod ast;
mod attr;
mod error;
mod expand;
mod role;
mod valid;
#[cfg(feature = "wgsl")]
mod wgsl;

use proc_macro::TokenStream;

/// Checks that wgpu and OpenGL can read a vertex or instance struct, and implements the trait
/// `VertexLayout`, whose page has the attributes and examples.
#[proc_macro_derive(VertexLayout, attributes(vertex))]
pub fn derive_vertex_layout(input: TokenStream) -> TokenStream {
    expand::expand_derive(input.into(), ast::Derive::VertexLayout).into()
}

/// Checks a vertex struct against the 14 formats of `glInterleavedArrays`, and implements the
/// trait `Interleaved`, whose page has the attributes and examples.
#[proc_macro_derive(Interleaved, attributes(interleaved))]
pub fn derive_interleaved(input: TokenStream) -> TokenStream {
    expand::expand_derive(input.into(), ast::Derive::Interleaved).into()
}

/// Makes a struct of components of one type usable as a vertex field, by implementing the trait
/// `Attribute`, whose page has an example.
#[proc_macro_derive(Attribute, attributes(interleaved))]
pub fn derive_attribute(input: TokenStream) -> TokenStream {
    expand::expand_derive(input.into(), ast::Derive::Attribute).into()
}

/// Implements `gl_runtime::check_wgsl!`, which passes `$crate` as the first token.
#[cfg(feature = "wgsl")]
#[doc(hidden)]
#[proc_macro]
pub fn check_wgsl_inputs(input: TokenStream) -> TokenStream {
    wgsl::expand_check(input.into()).unwrap_or_else(error::Error::into_compile_error).into()
}
