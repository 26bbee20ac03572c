//! Errors that only `VertexLayout` reports.

use super::pluralize_bytes;
use crate::layout::check::field::Conversion;
use crate::layout::check::input_rules::MAX_STRIDE;
use crate::layout::check::{Field, Layout, Message, Number, Numbers, Shape, span_index};
use crate::layout::text::{append, const_for};
use crate::layout::{MAX_LOCATION_COUNT, Role};

/// Appends the valid type, in backticks, that is nearest to the field's type.
pub const fn append_input_array(out: &mut Message, field: &Field) {
    let (scalar, mut row_count, mut column_count) = match field.shape {
        Shape::Numbers(numbers) => {
            let number = match numbers.number {
                Number::Float(8) => Number::Float(4),
                Number::Unsigned(8) => Number::Unsigned(4),
                Number::Signed(8) => Number::Signed(4),
                number => number,
            };
            let needs_fourth = numbers.row_count() == 3 && number.size() < 4;
            (number.name(), numbers.row_count() + needs_fourth as usize, numbers.column_count)
        }
        Shape::Bool => ("u32", field.size, 1),
        Shape::Tuple { length } => {
            let needs_fourth = length == 3 && field.align < 4;
            (get_tuple_element_name(field.type_name), length + needs_fourth as usize, 1)
        }
        Shape::Unknown if field.size >= 4 => ("f32", field.size / 4, 1),
        Shape::Unknown => ("u32", 1, 1),
        _ => ("f32", 4, 1),
    };
    if row_count > 4 {
        let count = row_count * column_count;
        let is_32_bit = matches!(scalar.as_bytes(), [_, b'3', b'2']);
        row_count = if is_32_bit && count % 4 != 0 && count % 3 == 0 { 3 } else { 4 };
        column_count = count.div_ceil(row_count);
    }
    match (row_count, column_count) {
        (0 | 1, _) => append!(out, "`{}`", scalar),
        (_, 1) => append!(out, "`[{}; {}]`", scalar, row_count),
        _ => append!(out, "`[[{}; {}]; {}]`", scalar, row_count, column_count),
    }
}

/// The type of a tuple's first element if it is written as a valid component type, or else `f32`.
const fn get_tuple_element_name(type_name: &'static str) -> &'static str {
    let length = match type_name.as_bytes() {
        [b'(', b'u' | b'i', b'8', b',', ..] => 2,
        [b'(', b'u' | b'i', b'1' | b'3', _, b',', ..] => 3,
        _ => return "f32",
    };
    type_name.split_at(1).1.split_at(length).0
}

const fn append_locations(out: &mut Message, (first, count): (usize, usize)) {
    if count == 1 {
        append!(out, "location {}", first);
    } else {
        append!(out, "locations {} to {}", first, first.saturating_add(count - 1));
    }
}

const fn is_overlapping(a: (usize, usize), b: (usize, usize)) -> bool {
    a.1 != 0 && b.1 != 0 && a.0 < b.0.saturating_add(b.1) && b.0 < a.0.saturating_add(a.1)
}

impl Layout<'_> {
    pub(super) const fn describe_input_numbers(
        &self,
        out: &mut Message,
        index: usize,
        numbers: Numbers,
    ) {
        let field = &self.fields[index];
        let (number, row_count) = (numbers.number, numbers.row_count());
        if numbers.count == 0 {
            append!(out, "`{}` has 0 components, but an attribute has 1 to 4", field.name);
            return append!(out, "\nhelp: mark it `#[vertex(skip)]`");
        }
        let subject = if numbers.column_count > 1 { "each column of " } else { "" };
        append!(out, "{}`{}` is {} × `{}`, but ", subject, field.name, row_count, number.name());
        let (requirement, detail) = if number.size() == 8 {
            ("a component has at most 32 bits", "")
        } else if row_count > 4 {
            ("an attribute has at most 4 components", ", which takes a location per inner array")
        } else {
            ("WebGPU reads 8-bit and 16-bit components only in groups of 1, 2 or 4", "")
        };
        append!(out, "{}\nhelp: use ", requirement);
        append_input_array(out, field);
        append!(out, "{}", detail);
    }

    pub(super) const fn describe_conversion(&self, out: &mut Message, index: usize) -> usize {
        let Field { name, conversion, input_format, shape, .. } = self.fields[index];
        let (Some(format), Shape::Numbers(numbers)) = (input_format, shape) else { unreachable!() };
        append!(out, "`{}` has `{}` components, but ", name, numbers.number.name());
        if matches!(conversion, Conversion::Integer) {
            append!(out, "`integer` applies only to integers");
            append!(out, "\nhelp: remove `integer`, or use `i32` or `u32` components");
        } else {
            let scalars =
                if format.scalar.is_signed_integer() { "`i8` or `i16`" } else { "`u8` or `u16`" };
            append!(out, "`normalized` applies only to 8-bit and 16-bit integers");
            append!(out, "\nhelp: remove `normalized`, or use {} components", scalars);
        }
        span_index::of_field(index)
    }

    pub(super) const fn describe_role(&self, out: &mut Message, index: usize) -> usize {
        let Field { name, type_name, role: Some(role), .. } = self.fields[index] else {
            unreachable!()
        };
        let (requirement, array) = match role {
            Role::TexCoord => ("a float, or a vector of 2 to 4 components", "[f32; 2]"),
            Role::Color => ("a vector of 3 or 4 components", "[u8; 4]"),
            Role::Normal => ("a vector of 3 or 4 components", "[f32; 3]"),
            Role::Position => ("a vector of 2 to 4 components", "[f32; 3]"),
        };
        append!(out, "`{}` is `{}`, but a field marked `{}` ", name, type_name, role.name());
        append!(out, "is {}\nhelp: use `{}`, or remove the mark", requirement, array);
        span_index::of_field(index)
    }

    pub(super) const fn describe_misaligned(&self, out: &mut Message, index: usize) -> usize {
        let Field { name, type_name, input_format, .. } = self.fields[index];
        let (offset, alignment) =
            (self.get_preceding_size(index), input_format.unwrap().offset_alignment);
        append!(out, "`{}` is at byte {}, but WebGPU reads `{}` ", name, offset, type_name);
        append!(out, "only at a multiple of {}\nhelp: ", alignment);
        let required = offset.next_multiple_of(alignment);
        self.append_padding_field(out, required - offset);
        append!(out, " before it, to move it to byte {}", required);
        append!(out, "\nhelp: or declare the fields in order of decreasing size");
        span_index::of_field(index)
    }

    /// The lowest location at which the field at `index` would overlap no other field.
    const fn find_free_location(&self, index: usize) -> Option<usize> {
        let (mut first, count) = (self.first_location as usize, self.get_locations(index).1);
        while first.saturating_add(count) <= MAX_LOCATION_COUNT {
            let mut is_free = true;
            const_for!(other, field in self.fields => {
                // A later field without a location of its own moves with this one.
                if other < index || (other > index && field.location.is_some()) {
                    is_free &= !is_overlapping((first, count), self.get_locations(other));
                }
            });
            if is_free {
                return Some(first);
            }
            first += 1;
        }
        None
    }

    const fn append_location_fix(&self, out: &mut Message, index: usize) {
        match self.find_free_location(index) {
            Some(location) => {
                append!(out, "\nhelp: use a free location: `#[vertex(location = {})]`", location);
            }
            None => {
                append!(out, "\nhelp: ");
                if self.first_location > 0 {
                    append!(out, "lower `first_location`, ");
                }
                append!(
                    out,
                    "merge small attributes into vectors of 4, or move data to a uniform buffer"
                );
            }
        }
    }

    pub(super) const fn describe_location_conflict(
        &self,
        out: &mut Message,
        index: usize,
    ) -> usize {
        let locations = self.get_locations(index);
        let mut other = 0;
        while !is_overlapping(locations, self.get_locations(other)) {
            other += 1;
        }
        append!(out, "`{}` is at ", self.fields[index].name);
        append_locations(out, locations);
        append!(out, ", but `{}` already has ", self.fields[other].name);
        append_locations(out, self.get_locations(other));
        self.append_location_fix(out, index);
        if locations.1 > 1 || self.get_locations(other).1 > 1 {
            append!(out, "\nnote: a matrix takes one location per column");
        }
        span_index::of_field(index)
    }

    pub(super) const fn describe_location_limit(&self, out: &mut Message, index: usize) -> usize {
        append!(out, "`{}` is at ", self.fields[index].name);
        append_locations(out, self.get_locations(index));
        append!(out, ", but OpenGL and WebGPU guarantee only ");
        append_locations(out, (0, MAX_LOCATION_COUNT));
        self.append_location_fix(out, index);
        span_index::of_field(index)
    }

    pub(super) const fn describe_stride(&self, out: &mut Message) -> usize {
        let mut cause = self.fields.len() - 1;
        append!(
            out,
            "`{}` has a stride of {} {}, ",
            self.name,
            self.size,
            pluralize_bytes(self.size)
        );
        if self.size > MAX_STRIDE {
            const_for!(index, field in self.fields => {
                if field.size > self.fields[cause].size {
                    cause = index;
                }
            });
            append!(out, "but OpenGL and WebGPU guarantee only {}", MAX_STRIDE);
            append!(out, "\nhelp: move `{}` to a separate list", self.fields[cause].name);
        } else {
            let required = self.size.next_multiple_of(4);
            append!(out, "but WebGPU requires a multiple of 4\nhelp: ");
            self.append_padding_field(out, required - self.size);
            append!(out, " after `{}`, for a stride of {}", self.fields[cause].name, required);
        }
        span_index::of_field(cause)
    }

    pub(super) const fn describe_no_attributes(&self, out: &mut Message) -> usize {
        append!(out, "`{}` has no attributes: every field is skipped", self.name);
        append!(out, "\nhelp: add a field such as `position: [f32; 3]`");
        span_index::of_field(0)
    }
}
