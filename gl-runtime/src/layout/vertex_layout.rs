//! The trait that every checked vertex struct implements.

use super::check::CheckedLayout;
use super::text::const_for;
use super::{Role, StepMode, VertexInput};

/// A vertex or instance struct that wgpu, OpenGL and their shaders can all read.
///
/// Derive it. A struct that one of those targets can't read fails `cargo check`, with one error
/// that says what to change. Every [`Interleaved`](crate::Interleaved) type has it already.
///
/// ```
/// use gl_runtime::{StepMode, VertexLayout};
///
/// #[derive(Clone, Copy, VertexLayout)]
/// #[repr(C)]
/// struct Vertex {
///     position: [f32; 3],     // location 0
///     normal: [f32; 3],       // 1
///     joints: [u16; 4],       // 2, read as integers
///     #[vertex(normalized)]
///     weights: [u8; 4],       // 3, read as 0 to 1
/// }
///
/// #[derive(Clone, Copy, VertexLayout)]
/// #[repr(C)]
/// #[vertex(instance, first_location = 4)]
/// struct Instance {
///     model: [[f32; 4]; 4],   // 4 to 7, a column each
/// }
///
/// assert_eq!((Vertex::ARRAY_STRIDE, Vertex::INPUTS[3].offset), (36, 32));
/// assert_eq!((Instance::STEP_MODE, Instance::INPUTS[3].location), (StepMode::Instance, 7));
/// ```
///
/// Each field is a number, an array or another [`Attribute`](crate::Attribute). Integers are read
/// as integers, except that a color of four `u8` is normalized.
///
/// | `#[vertex(..)]` | On | Meaning |
/// |---|---|---|
/// | `normalized` | a field | 8-bit or 16-bit integers are read as 0 to 1, or -1 to 1 if signed |
/// | `integer` | a field | A color of four `u8` is read as integers |
/// | `location = N` | a field | Its location; the following fields count on from it |
/// | `position`, `color`, `normal`, `tex_coord` | a field | Its [`Role`], whatever its name |
/// | `skip` | a field | Plain data that is no attribute. A field named `_pad…` needs no mark |
/// | `instance` | the struct | The buffer advances once per instance |
/// | `first_location = N` | the struct | The location of the first field; the default is 0 |
/// | `crate = path` | the struct | The path of this crate, if it isn't `::gl_runtime` |
///
/// # Safety
///
/// Only the derives may implement it. They prove that each input is inside the struct, that every
/// byte is initialized, and that none is inside a cell.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no checked vertex layout",
    note = "add `#[derive(gl_runtime::VertexLayout)]` to the struct, or to a mirror of it if it \
            belongs to another crate"
)]
pub unsafe trait VertexLayout {
    #[doc(hidden)]
    const CHECKED_LAYOUT: CheckedLayout;

    /// The bytes from one element to the next: `size_of::<Self>()`.
    const ARRAY_STRIDE: usize = Self::CHECKED_LAYOUT.size;
    /// Whether the buffer advances per vertex or per instance.
    const STEP_MODE: StepMode = Self::CHECKED_LAYOUT.step_mode;
    /// One input per location, in storage order.
    const INPUTS: &'static [VertexInput] = Self::CHECKED_LAYOUT.collect_inputs().as_slice();
    /// The input that has each role, indexed by `Role as usize`.
    const ROLE_INPUTS: [Option<VertexInput>; Role::ALL.len()] = index_by_role(Self::INPUTS);
}

const fn index_by_role(inputs: &[VertexInput]) -> [Option<VertexInput>; Role::ALL.len()] {
    let mut by_role = [None; _];
    const_for!(input in inputs => {
        if let Some(role) = input.role {
            by_role[role as usize] = Some(*input);
        }
    });
    by_role
}

/// The vertices as bytes, ready for a vertex buffer.
#[inline]
pub const fn vertex_bytes<V: VertexLayout>(vertices: &[V]) -> &[u8] {
    // SAFETY: the range is the slice's own, and `VertexLayout` guarantees that every byte of it is
    // initialized and cannot change behind a shared reference.
    unsafe { core::slice::from_raw_parts(vertices.as_ptr().cast(), size_of_val(vertices)) }
}
