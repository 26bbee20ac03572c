//! Turns an error into a span index and a message: the problem, then `help:` with the fix.

mod formats;
mod inputs;
mod suggestions;
mod types;

use super::{Field, Layout, LayoutError, Message, Shape, span_index};
use crate::layout::text::{append, const_for};

const fn pluralize_bytes(count: usize) -> &'static str {
    if count == 1 { "byte" } else { "bytes" }
}

impl Layout<'_> {
    /// Fails the build if the error is at the span with this index.
    #[track_caller]
    pub const fn report(&self, span: usize) {
        if let Some(error) = self.error
            && let Some((error_span, message)) = self.describe_error(error)
            // Every struct has a last field, so an error is reported even if its span is absent.
            && (span == error_span || span == span_index::of_field(self.fields.len() - 1))
        {
            panic!("{}", message.as_str());
        }
    }

    /// Fails the build with an error that the macro found in a struct that derives `Interleaved`.
    #[track_caller]
    pub const fn report_message(&self, text: &str) {
        let mut message = Message::new();
        append!(message, "{}", text);
        self.suggest_vertex_layout(&mut message);
        panic!("{}", message.as_str());
    }

    /// The span index and the message, unless the derive of a field's type has reported the cause.
    pub const fn describe_error(&self, error: LayoutError) -> Option<(usize, Message)> {
        let mut message = Message::new();
        let out = &mut message;
        let span = match error {
            LayoutError::Type { field } | LayoutError::NotPlain { field }
                if self.fields[field].shape.is_reported() =>
            {
                return None;
            }
            LayoutError::Type { field } => self.describe_type(out, field),
            LayoutError::NotPlain { field } => self.describe_not_plain(out, field),
            LayoutError::Padding { field, size } => self.describe_padding(out, field, size),
            LayoutError::UnknownFormat => self.describe_unknown_format(out),
            LayoutError::Combination => match self.get_pinned_format() {
                Some(pinned) => self.describe_pinned_mismatch(out, pinned),
                None => self.describe_no_format(out),
            },
            LayoutError::Offset { field, offset, required } => {
                self.describe_offset(out, field, offset, required)
            }
            LayoutError::Conversion { field } => self.describe_conversion(out, field),
            LayoutError::Role { field } => self.describe_role(out, field),
            LayoutError::Misaligned { field } => self.describe_misaligned(out, field),
            LayoutError::LocationConflict { field } => self.describe_location_conflict(out, field),
            LayoutError::LocationLimit { field } => self.describe_location_limit(out, field),
            LayoutError::Stride => self.describe_stride(out),
            LayoutError::NoAttributes => self.describe_no_attributes(out),
        };
        if self.is_interleaved && self.pinned_name.is_empty() {
            self.suggest_vertex_layout(out);
        }
        Some((span, message))
    }

    /// Appends a last suggestion if `VertexLayout` would accept the struct.
    const fn suggest_vertex_layout(&self, out: &mut Message) {
        if !Self::check_inputs(self.name, false, 0, (self.size, self.align), self.fields).is_valid()
        {
            return;
        }
        append!(out, "\nhelp: or derive `VertexLayout` instead, which accepts this struct");
        const_for!(field in self.fields => {
            if field.is_marked {
                return append!(out, " with `#[vertex(..)]` for `#[interleaved(..)]`");
            }
        });
    }

    const fn describe_not_plain(&self, out: &mut Message, index: usize) -> usize {
        let Field { name, type_name, shape, .. } = self.fields[index];
        append!(
            out,
            "skipped field `{}` is `{}`, which is not plain data\nhelp: ",
            name,
            type_name
        );
        match shape {
            Shape::Pointer | Shape::Owner => {
                append!(out, "keep it in a separate list, and store a `u32` index here");
            }
            Shape::Tuple { .. } => append!(out, "use an array, or a field for each element"),
            _ => append!(out, "use numbers or arrays, or derive `bytemuck::NoUninit` for the type"),
        }
        append!(out, "\nnote: a vertex is copied as bytes, so it can hold no pointers or padding");
        span_index::of_field(index)
    }

    const fn append_padding_field(&self, out: &mut Message, size: usize) {
        let mark = if self.is_interleaved { "#[interleaved(skip)] " } else { "" };
        append!(out, "add `{}_pad: [u8; {}]`", mark, size);
    }

    /// Whether the field is an attribute of a SIMD type, or another that an array could replace.
    const fn is_overaligned(field: &Field) -> bool {
        !field.is_skipped && field.align > align_of::<f32>()
    }

    const fn append_alignment_fix(&self, out: &mut Message, index: usize) {
        let field = &self.fields[index];
        append!(out, "`{}` is aligned to {} bytes; use ", field.type_name, field.align);
        self.append_array_type(out, index);
    }

    const fn describe_padding(&self, out: &mut Message, next_index: usize, size: usize) -> usize {
        let is_at_end = next_index == self.fields.len();
        let neighbor = if is_at_end { next_index - 1 } else { next_index };
        let side = if is_at_end { "after" } else { "before" };
        let (name, offset) = (self.fields[neighbor].name, self.get_preceding_size(next_index));
        append!(out, "`{}` has {} {} of padding ", self.name, size, pluralize_bytes(size));
        append!(out, "at byte {}, {} `{}`\nhelp: ", offset, side, name);

        // The field whose alignment requires the padding.
        let mut cause = neighbor;
        if is_at_end {
            const_for!(index, field in self.fields => {
                if field.align > self.fields[cause].align && field.align > align_of::<f32>() {
                    cause = index;
                }
            });
        }
        let field = &self.fields[cause];
        let mut span = span_index::of_field(cause);
        if is_at_end && self.align > field.align && self.align > align_of::<f32>() {
            append!(out, "remove `align({})`\nhelp: or ", self.align);
            span = span_index::ALIGN;
        } else if Self::is_overaligned(field) {
            self.append_alignment_fix(out, cause);
            append!(out, "\nhelp: or ");
        } else if !field.is_skipped && !is_at_end {
            span = span_index::of_field(cause - 1);
        }
        append!(out, "fill it: ");
        self.append_padding_field(out, size);
        append!(out, " {} `{}`", side, name);
        append!(out, "\nnote: a vertex is copied as bytes, and padding is uninitialized");
        span
    }
}
