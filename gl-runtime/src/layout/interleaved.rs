//! The trait of vertex structs that `glInterleavedArrays` can bind.

use super::text::const_for;
use super::{Format, Role, VertexAttribute, VertexLayout, check::CheckedLayout};

/// A vertex whose layout is one of the 14 formats of `glInterleavedArrays`.
///
/// Derive it. A struct that has none of the formats fails `cargo check`, with one error that says
/// what to change. It implies [`VertexLayout`], with each attribute at its [`Role::location`];
/// derive that trait instead for any other struct.
///
/// ```
/// use gl_runtime::{Format, Interleaved};
///
/// #[derive(Clone, Copy, Interleaved)]
/// #[repr(C)]
/// struct Vertex {
///     #[interleaved(skip)]
///     id: u32,
///     uv: [f32; 2],
///     #[interleaved(color)]
///     shade: [u8; 4],
///     position: [f32; 3],
/// }
///
/// assert_eq!(Vertex::FORMAT, Format::T2F_C4UB_V3F);
/// assert_eq!((Vertex::OFFSET, Vertex::STRIDE), (4, 28));
/// ```
///
/// The attributes come in the order texture coordinates, color, normal, position. Each is an array
/// or another [`Attribute`](crate::Attribute), and gets its role from a usual name (`uv`,
/// `tex_coord`, `color`, `rgba`, `normal`, `position`, `pos` and the like) or from a mark.
///
/// | `#[interleaved(..)]` | On | Meaning |
/// |---|---|---|
/// | `tex_coord`, `color`, `normal`, `position` | a field | Its role, whatever its name |
/// | `skip` | a field | Your own plain data, before or after the attributes |
/// | `format = T2F_V3F` | the struct | Any other format is an error |
/// | `crate = path` | the struct | The path of this crate, if it isn't `::gl_runtime` |
///
/// # Safety
///
/// Only the derive may implement it. It proves that the attributes are at the offsets of the format,
/// that every byte is initialized, and that none is inside a cell.
pub unsafe trait Interleaved {
    #[doc(hidden)]
    const LAYOUT: CheckedLayout;

    /// The format of its attributes.
    const FORMAT: Format = Self::LAYOUT.format;
    /// The byte offset of the first attribute: the size of the skipped fields before it.
    const OFFSET: usize = Self::LAYOUT.offset;
    /// The bytes from one vertex to the next: `size_of::<Self>()`.
    const STRIDE: usize = Self::LAYOUT.size;
    /// Its attributes in storage order, with offsets from the start of the struct.
    const ATTRIBUTES: &'static [VertexAttribute] =
        offset_attributes(Self::FORMAT, Self::OFFSET).split_at(Self::FORMAT.attributes().len()).0;
}

// SAFETY: `Interleaved` makes the same guarantees of the same layout.
#[diagnostic::do_not_recommend]
unsafe impl<V: Interleaved + ?Sized> VertexLayout for V {
    const CHECKED_LAYOUT: CheckedLayout = V::LAYOUT;
}

/// The format's attributes with `offset` added, followed by unused elements.
const fn offset_attributes(format: Format, offset: usize) -> [VertexAttribute; Role::ALL.len()] {
    let mut attributes = [format.attributes()[0]; _];
    const_for!(index, attribute in format.attributes() => {
        attributes[index] = VertexAttribute { offset: offset + attribute.offset, ..*attribute };
    });
    attributes
}
