//! Errors about a field's type, under any of the derives.

use crate::layout::check::shape::ShapeError;
use crate::layout::check::{Field, Layout, Message, Shape, span_index};
use crate::layout::text::{append, const_for, starts_with};

/// The crates whose types are attributes: name, version, and whether the feature is enabled.
const LIBRARIES: &[(&str, &str, bool)] = &[
    ("glam", "0.34", cfg!(feature = "glam")),
    ("half", "2", cfg!(feature = "half")),
    ("nalgebra", "0.35", cfg!(feature = "nalgebra")),
    ("mint", "0.5", cfg!(feature = "mint")),
    ("rgb", "0.8", cfg!(feature = "rgb")),
];

impl Layout<'_> {
    /// Appends the array type, in backticks, that should replace the type of the field at `index`.
    pub(super) const fn append_array_type(&self, out: &mut Message, index: usize) {
        if self.is_interleaved {
            append!(out, "`{}`", self.suggest_format_array(index));
        } else {
            super::inputs::append_input_array(out, &self.fields[index]);
        }
    }

    pub(super) const fn describe_type(&self, out: &mut Message, index: usize) -> usize {
        let Field { name, type_name, shape, .. } = self.fields[index];
        match shape {
            Shape::Numbers(numbers) if numbers.is_swizzled => {
                append!(out, "`{}` is `{}`, but OpenGL reads a color ", name, type_name);
                append!(out, "in the order red, green, blue, alpha\nhelp: use ");
                self.append_array_type(out, index);
                append!(out, " or a type whose channels are in that order");
            }
            Shape::Numbers(numbers) if self.is_interleaved => {
                self.describe_format_numbers(out, index, numbers);
            }
            Shape::Numbers(numbers) => self.describe_input_numbers(out, index, numbers),
            Shape::Bool => {
                append!(
                    out,
                    "`{}` is `{}`, but a shader input can't be a boolean",
                    name,
                    type_name
                );
                append!(out, "\nhelp: use ");
                self.append_array_type(out, index);
            }
            Shape::Pointer | Shape::Owner => {
                if matches!(shape, Shape::Pointer) {
                    append!(out, "`{}` is a pointer, so OpenGL would read an address ", name);
                    append!(out, "instead of numbers");
                } else {
                    append!(out, "`{}` is `{}`, which stores its data ", name, type_name);
                    append!(out, "outside the vertex");
                }
                append!(out, "\nhelp: store the numbers inline: use ");
                self.append_array_type(out, index);
            }
            Shape::Tuple { .. } => self.describe_tuples(out),
            Shape::Invalid { fields, name, error, .. } => error.describe(out, name, fields),
            Shape::Unknown | Shape::Rejected => self.describe_unknown_type(out, index),
        }
        span_index::of_field(index)
    }

    /// Names every tuple, since a struct that has one usually has several.
    const fn describe_tuples(&self, out: &mut Message) {
        const fn is_tuple(field: &Field) -> bool {
            !field.is_skipped && matches!(field.shape, Shape::Tuple { .. })
        }
        let mut tuple_count = 0;
        const_for!(field in self.fields => { tuple_count += is_tuple(field) as usize });
        let (mut fixes, mut remaining) = (Message::new(), tuple_count);
        const_for!(index, field in self.fields => {
            if !is_tuple(field) {
                continue;
            }
            remaining -= 1;
            let separator = ["", " and ", ", "][if remaining < 2 { remaining } else { 2 }];
            append!(out, "`{}`{}", field.name, separator);
            self.append_array_type(&mut fixes, index);
            if tuple_count > 1 {
                append!(fixes, " for `{}`{}", field.name, separator);
            }
        });
        let predicate = if tuple_count > 1 { "are tuples" } else { "is a tuple" };
        append!(out, " {}, whose elements Rust may store in any order", predicate);
        append!(out, "\nhelp: use {}", fixes.as_str());
    }

    const fn describe_unknown_type(&self, out: &mut Message, index: usize) {
        let Field { name, type_name, .. } = self.fields[index];
        append!(out, "`{}` is `{}`, which is not an `Attribute`\nhelp: ", name, type_name);
        let element_name =
            if starts_with(type_name, "[") { type_name.split_at(1).1 } else { type_name };
        const_for!(&(library, version, is_enabled) in LIBRARIES => {
            if !starts_with(element_name, library) {
                continue;
            }
            if !is_enabled {
                append!(out, "enable the `{}` feature of gl-runtime, or ", library);
            }
            append!(out, "use ");
            self.append_array_type(out, index);
            if is_enabled {
                append!(out, "\nnote: the `{}` feature covers only the numbers, vectors, ", library);
                append!(out, "column-major matrices and colors of {} {}", library, version);
            }
            return;
        });
        append!(out, "use ");
        self.append_array_type(out, index);
        append!(out, ", or add `#[derive(gl_runtime::Attribute)]` to a type of your own\n");
        append!(out, "note: types of glam, half, nalgebra, mint and rgb need ");
        append!(out, "gl-runtime's feature of that name");
    }
}

impl Shape {
    /// Fails the build if the error of `derive(Attribute)` is at the span with this index.
    #[track_caller]
    pub const fn report(&self, span: usize) {
        if let Self::Invalid { fields, name, error, .. } = *self
            && span_index::of_field(error.get_field_index(fields)) == span
        {
            let mut message = Message::new();
            error.describe(&mut message, name, fields);
            panic!("{}", message.as_str());
        }
    }
}

impl ShapeError {
    const fn get_field_index(self, fields: &[Field]) -> usize {
        match self {
            Self::NotNumbers { field } | Self::MixedTypes { field, .. } | Self::Gap { field } => {
                field
            }
            Self::Padding { .. } => fields.len() - 1,
        }
    }

    const fn describe(self, out: &mut Message, struct_name: &str, fields: &[Field]) {
        let Field { name, type_name, .. } = fields[self.get_field_index(fields)];
        match self {
            Self::NotNumbers { .. } => append!(
                out,
                "field `{}` of `{}` is `{}`, which is not made of numbers\n\
                 help: use `f32`, `u8`, an array of them or another `Attribute`",
                name,
                struct_name,
                type_name,
            ),
            Self::MixedTypes { first, .. } => append!(
                out,
                "field `{}` of `{}` is `{}`, but `{}` is `{}`\n\
                 help: give every component one type: `f32`, or `u8` for a color",
                name,
                struct_name,
                type_name,
                fields[first].name,
                fields[first].type_name,
            ),
            Self::Gap { .. } => append!(
                out,
                "field `{}` of `{}` leaves a gap: `{}` has unused bytes after its components\n\
                 help: use an array",
                name,
                struct_name,
                type_name,
            ),
            Self::Padding { size } => append!(
                out,
                "alignment adds {} bytes of padding to `{}`, and a vertex can have none\n\
                 help: remove `align(..)`, and use arrays instead of aligned types",
                size,
                struct_name,
            ),
        }
    }
}
