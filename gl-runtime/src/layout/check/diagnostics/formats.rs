//! Errors that only `Interleaved` reports.

use super::suggestions::{find_nearest_format_name, get_array_type};
use crate::layout::check::{Field, Layout, Message, Number, Numbers, Shape, span_index};
use crate::layout::text::{append, const_for};
use crate::layout::{Format, Role, VertexAttribute};

impl Layout<'_> {
    /// The format of the fields, ignoring the pinned format.
    const fn get_unpinned_format(&self) -> Option<Format> {
        let unpinned = Self::check_interleaved(self.name, "", (self.size, self.align), self.fields);
        if unpinned.error.is_none() { Some(unpinned.format) } else { None }
    }

    /// The format to suggest for the attribute at `index`, and its attribute of the same role.
    const fn suggest_attribute(&self, index: usize) -> (Format, VertexAttribute) {
        let role = self.fields[index].role.unwrap();
        let format = match self.get_pinned_format() {
            Some(pinned) if pinned.attribute(role).is_some() => pinned,
            _ => self.find_nearest_format(None, role),
        };
        (format, format.attribute(role).unwrap())
    }

    pub(super) const fn suggest_format_array(&self, index: usize) -> &'static str {
        get_array_type(self.suggest_attribute(index).1)
    }

    pub(super) const fn describe_unknown_format(&self, out: &mut Message) -> usize {
        let nearest = find_nearest_format_name(self.pinned_name);
        append!(out, "`{}` is not one of the 14 formats", self.pinned_name);
        append!(out, "\nhelp: did you mean `{}`?", nearest.name());
        if let Some(actual) = self.get_unpinned_format()
            && actual as u32 != nearest as u32
        {
            append!(out, "\nnote: the fields are `{}`", actual.name());
        }
        span_index::PINNED_FORMAT
    }

    pub(super) const fn describe_format_numbers(
        &self,
        out: &mut Message,
        index: usize,
        numbers: Numbers,
    ) {
        let Field { name, type_name, .. } = self.fields[index];
        let Numbers { number, count, .. } = numbers;
        let (format, attribute) = self.suggest_attribute(index);
        let mut detail = "";
        match number {
            Number::Unsigned(4) | Number::Signed(4)
                if matches!(attribute.role, Role::Color) && count == 1 =>
            {
                append!(out, "`{}` is one integer, so the order of its channels ", name);
                append!(out, "depends on the processor's byte order");
                if attribute.normalized {
                    detail = ", as red, green, blue, alpha: `0xRRGGBBAA_u32.to_be_bytes()`";
                }
            }
            Number::Unsigned(1) if attribute.normalized && count == 3 => {
                let offset = self.get_preceding_size(index);
                append!(out, "`{}` has 3 bytes and ends at byte {}; ", name, offset + 3);
                append!(out, "{} reads 4, up to byte {}, ", format.name(), offset + 4);
                append!(out, "and the last is alpha");
                detail = ", with an alpha of 255 for opaque";
            }
            _ => {
                if numbers.is_transform {
                    append!(out, "`{}` is `{}`, a quaternion or matrix, but ", name, type_name);
                } else {
                    append!(out, "`{}` is {} × `{}`, but ", name, count, number.name());
                }
                let requirement = match attribute.role {
                    Role::TexCoord => "a texture coordinate is 2 or 4 × `f32`",
                    Role::Color => "a color is 4 × `u8`, or 3 or 4 × `f32`",
                    Role::Normal => "a normal is 3 × `f32`",
                    Role::Position => "a position is 2, 3 or 4 × `f32`",
                };
                append!(out, "{}", requirement);
            }
        }
        append!(out, "\nhelp: use `{}`{}", get_array_type(attribute), detail);
    }

    /// Appends the fields in the notation of the format names.
    const fn append_format_notation(&self, out: &mut Message) {
        let mut separator = "";
        const_for!(field in self.fields => {
            if let (Some(role), Shape::Numbers(numbers)) = (field.role, field.shape) {
                let letter = ["T", "C", "N", "V"][role as usize];
                let suffix = if matches!(numbers.number, Number::Float(_)) { "F" } else { "UB" };
                append!(out, "{}{}{}{}", separator, letter, numbers.count, suffix);
                separator = "_";
            }
        });
    }

    pub(super) const fn describe_no_format(&self, out: &mut Message) -> usize {
        append!(out, "the fields of `{}` are ", self.name);
        self.append_format_notation(out);
        let nearest = self.find_nearest_format(None, Role::Position);
        append!(out, ", which is not one of the 14 formats");
        append!(out, "\nhelp: the nearest is {}: ", nearest.name());
        let field = self.append_edits(out, nearest).unwrap();
        if let Some(other) = self.find_equally_near_format(nearest) {
            append!(out, "\nhelp: or, for {}: ", other.name());
            self.append_edits(out, other);
        }
        span_index::of_field(field)
    }

    pub(super) const fn describe_pinned_mismatch(
        &self,
        out: &mut Message,
        pinned: Format,
    ) -> usize {
        append!(out, "`{}` is pinned to {}, but its fields are ", self.name, pinned.name());
        self.append_format_notation(out);
        append!(out, "\nhelp: ");
        let field = self.append_edits(out, pinned).unwrap();
        if let Some(actual) = self.get_unpinned_format() {
            append!(
                out,
                "\nhelp: or, if the fields are correct, write `format = {}`",
                actual.name()
            );
        }
        span_index::of_field(field)
    }

    /// Underlines the field that displaced the one at `index`, which is seldom that field itself.
    pub(super) const fn describe_offset(
        &self,
        out: &mut Message,
        index: usize,
        offset: usize,
        required: usize,
    ) -> usize {
        let field = &self.fields[index];
        let mut cause = index - 1;
        while self.fields[cause].size == 0 && self.fields[cause].align == 1 {
            cause -= 1;
        }
        let previous = &self.fields[cause];
        let previous_attribute = match previous.role {
            Some(role) => self.format.attribute(role),
            None => None,
        };
        let is_oversized =
            matches!(previous_attribute, Some(attribute) if attribute.size() != previous.size);
        if previous_attribute.is_none() || is_oversized {
            append!(out, "`{}` moves `{}` to byte {}; ", previous.name, field.name, offset);
        } else {
            append!(out, "`{}` is at byte {}; ", field.name, offset);
        }
        append!(out, "{} reads it at byte {}\nhelp: ", self.format.name(), required);
        match previous_attribute {
            None => {
                let last = self.fields[self.find_field_with_role(Role::Position).unwrap()].name;
                append!(out, "a skipped field can't be between attributes: ");
                append!(out, "move `{}` after `{}`", previous.name, last);
            }
            Some(attribute) if is_oversized => {
                append!(out, "`{}` is padded to {} bytes; ", previous.type_name, previous.size);
                append!(out, "use `{}`", get_array_type(attribute));
            }
            Some(_) if Self::is_overaligned(field) => {
                self.append_alignment_fix(out, index);
                cause = index;
            }
            // Only color bytes can start at an unaligned offset, and only after skipped fields.
            Some(_) => {
                append!(
                    out,
                    "the floats after `{}` must start at a multiple of 4: ",
                    previous.name
                );
                self.append_padding_field(out, offset - required);
                append!(out, " before it");
                cause = cause.saturating_sub(1);
            }
        }
        span_index::of_field(cause)
    }
}
