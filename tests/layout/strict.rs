//! The derives in the strictest of crates. That it compiles, and passes clippy, is the test.

#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code, unused, unused_qualifications, missing_docs)]
#![forbid(clippy::all, clippy::pedantic, clippy::nursery)]
#![deny(deprecated)]

// An expansion must rely on none of these names.
/// A conflicting name.
pub struct Option;
/// A conflicting name.
pub struct Layout;
/// A conflicting name.
pub trait Fallback {}
/// A conflicting name.
pub mod gl_runtime {}
/// A conflicting name.
pub mod core {}

/// A field type.
#[derive(::gl_runtime::Attribute)]
#[repr(transparent)]
pub struct Rgba(pub [u8; 4]);

/// A generic field type.
#[derive(::gl_runtime::Attribute)]
#[repr(C)]
pub struct Pair<T>(pub T, pub T);

/// A vertex.
#[derive(::gl_runtime::Interleaved)]
#[interleaved(format = C4UB_V2F)]
#[repr(C, align(16))]
pub struct Vertex {
    /// Skipped.
    #[interleaved(skip)]
    pub id: u32,
    /// Its mark gives its role.
    #[interleaved(color)]
    pub shade: Rgba,
    /// Its name gives its role.
    pub position: Pair<f32>,
}

/// An instance.
#[derive(::gl_runtime::VertexLayout)]
#[vertex(instance, first_location = 4)]
#[repr(C, packed)]
pub struct Instance {
    /// A matrix.
    #[vertex(location = 5)]
    pub model: [Pair<f32>; 2],
    /// Read as floats.
    #[vertex(normalized)]
    pub weights: [u16; 2],
    _pad: u32,
}

#[cfg(feature = "libraries")]
::gl_runtime::check_wgsl!("ui/wgsl/mesh.wgsl", "vs_fullscreen", Vertex, Instance);

/// A deprecated field type.
#[derive(::gl_runtime::Attribute)]
#[deprecated]
#[repr(transparent)]
pub struct OldPoint(pub [f32; 2]);

/// A deprecated vertex.
#[derive(::gl_runtime::Interleaved)]
#[deprecated]
#[repr(C)]
pub struct OldVertex {
    /// Its name gives its role.
    pub position: [f32; 2],
}

/// A vertex that keeps a deprecated field type.
#[derive(::gl_runtime::Interleaved)]
#[repr(C)]
pub struct WithDeprecatedField {
    /// Its name gives its role.
    #[allow(deprecated)]
    pub position: OldPoint,
}

/// A vertex's source, which needs no `std` either.
pub const HEADER: &str = <Vertex as ::gl_runtime::driver::Declarations>::C_DECLARATION;

#[cfg(doctest)]
#[doc = ::core::include_str!("../../docs/layouts.md")]
struct LayoutsPage;

#[cfg(doctest)]
#[doc = ::core::include_str!("../../docs/drivers.md")]
struct DriversPage;

#[cfg(doctest)]
#[doc = ::core::include_str!("../../docs/layout-errors.md")]
struct ErrorsPage;
