//! Compile-time comparison of vertex layouts with a WGSL shader.

/// Checks at compile time that vertex types supply the inputs of a WGSL entry point.
///
/// ```text
/// check_wgsl!("skinned.wgsl", "vs_main", Vertex, Instance);
/// ```
///
/// The macro is an item. The path is relative to the source file, as for `include_str!`, and editing
/// the shader triggers a rebuild. Each type implements [`VertexLayout`](crate::VertexLayout).
///
/// `cargo check` fails with one error if:
///
/// - the file is missing, or isn't valid WGSL;
/// - the shader has no vertex entry point of that name;
/// - two types supply one location;
/// - the shader reads a location that no type supplies;
/// - the shader reads a location as another scalar type (float, signed or unsigned);
/// - an input has the name or role of a different field than the one at its location.
///
/// The shader may ignore attributes, and may declare another number of components.
#[macro_export]
macro_rules! check_wgsl {
    ($($argument:tt)*) => {
        $crate::__private::check_wgsl_inputs! { $crate $($argument)* }
    };
}
