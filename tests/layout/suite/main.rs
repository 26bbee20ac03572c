//! The derives and the driver calls, tested through the public API.

mod checker;
mod declarations;
mod docs;
mod errors;
mod interleaved;
#[cfg(feature = "libraries")]
mod libraries;
mod loading;
mod real_structs;
mod scratch;
mod vertex_layout;
#[cfg(feature = "libraries")]
mod wgsl;
mod zero_cost;

use gl_runtime::{Format, VertexLayout};

/// A format's name and constant; the offsets of its texture coordinates, color, normal and
/// position; and its size.
type Row = (&'static str, u32, [Option<usize>; 4], usize);

/// Table 2.5 of the OpenGL 1.1 specification.
const SPECIFICATION: [Row; 14] = [
    ("V2F", 0x2A20, [None, None, None, Some(0)], 8),
    ("V3F", 0x2A21, [None, None, None, Some(0)], 12),
    ("C4UB_V2F", 0x2A22, [None, Some(0), None, Some(4)], 12),
    ("C4UB_V3F", 0x2A23, [None, Some(0), None, Some(4)], 16),
    ("C3F_V3F", 0x2A24, [None, Some(0), None, Some(12)], 24),
    ("N3F_V3F", 0x2A25, [None, None, Some(0), Some(12)], 24),
    ("C4F_N3F_V3F", 0x2A26, [None, Some(0), Some(16), Some(28)], 40),
    ("T2F_V3F", 0x2A27, [Some(0), None, None, Some(8)], 20),
    ("T4F_V4F", 0x2A28, [Some(0), None, None, Some(16)], 32),
    ("T2F_C4UB_V3F", 0x2A29, [Some(0), Some(8), None, Some(12)], 24),
    ("T2F_C3F_V3F", 0x2A2A, [Some(0), Some(8), None, Some(20)], 32),
    ("T2F_N3F_V3F", 0x2A2B, [Some(0), None, Some(8), Some(20)], 32),
    ("T2F_C4F_N3F_V3F", 0x2A2C, [Some(0), Some(8), Some(24), Some(36)], 48),
    ("T4F_C4F_N3F_V4F", 0x2A2D, [Some(0), Some(16), Some(32), Some(44)], 60),
];

fn find_row(format: Format) -> Row {
    *SPECIFICATION.iter().find(|row| row.1 == format as u32).unwrap()
}

/// Asserts a vertex type's format and stride, and that each attribute is where rustc put its field.
macro_rules! assert_layout {
    ($vertex:ty, $format:ident, $stride:expr, [$($field:tt),*]) => {{
        use gl_runtime::Interleaved;
        let offsets: Vec<_> = <$vertex>::ATTRIBUTES.iter().map(|a| a.offset).collect();
        assert_eq!(<$vertex>::FORMAT, gl_runtime::Format::$format);
        assert_eq!(offsets, [$(std::mem::offset_of!($vertex, $field)),*]);
        assert_eq!(<$vertex>::OFFSET, offsets[0]);
        assert_eq!((<$vertex>::STRIDE, size_of::<$vertex>()), ($stride, $stride));
    }};
}
use assert_layout;

/// Formats each input like `U8x4 normalized color`.
fn format_inputs<V: VertexLayout>() -> String {
    let inputs = V::INPUTS.iter().map(|input| {
        let conversion = if input.normalized { " normalized" } else { "" };
        let role = input.role.map(|role| format!(" {}", role.name())).unwrap_or_default();
        format!("{:?}x{}{conversion}{role}", input.scalar, input.components)
    });
    Vec::from_iter(inputs).join(", ")
}

/// Derives `VertexLayout` for a `repr(C)` struct of these fields. Asserts its [`format_inputs`],
/// that its locations count up from 0, and that its offsets and stride are those of rustc.
macro_rules! assert_inputs {
    ($(#[$outer:meta])* { $($(#[$inner:meta])* $field:ident: $type:ty),* } $expected:literal) => {{
        #[derive(gl_runtime::VertexLayout)]
        #[repr(C)]
        $(#[$outer])*
        struct Vertex { $($(#[$inner])* $field: $type),* }
        let fields = [$((stringify!($field), std::mem::offset_of!(Vertex, $field), size_of::<$type>())),*];
        crate::assert_offsets_and_locations::<Vertex>(&fields);
        assert_eq!(crate::format_inputs::<Vertex>(), $expected);
    }};
}
use assert_inputs;

/// `fields` has the name, offset and size of each field.
fn assert_offsets_and_locations<V: VertexLayout>(fields: &[(&str, usize, usize)]) {
    assert_eq!(V::ARRAY_STRIDE, size_of::<V>());
    for (location, input) in (0..).zip(V::INPUTS) {
        let (_, offset, size) = fields.iter().find(|field| field.0 == input.name).unwrap();
        let column_count = V::INPUTS.iter().filter(|other| other.name == input.name).count();
        let column_offset = usize::from(input.column.unwrap_or(0)) * size / column_count;
        assert_eq!((input.location, input.offset), (location, offset + column_offset), "{input:?}");
    }
}
