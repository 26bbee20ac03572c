//! Finds the format that is nearest to an invalid `Interleaved` struct.

use crate::layout::check::{Field, Layout, Message, Number, Numbers, Shape};
use crate::layout::text::{append, const_for};
use crate::layout::{Format, Role, VertexAttribute};

/// The change that one role needs for a struct to have a given format.
#[derive(Clone, Copy)]
enum Edit {
    Retype { field: usize, to: VertexAttribute },
    Add(VertexAttribute),
    Remove { field: usize },
}

/// The cost of an edit. It exceeds the sum of any tie-breaking costs.
const EDIT_COST: usize = 100;

/// The array type that holds an attribute.
pub const fn get_array_type(attribute: VertexAttribute) -> &'static str {
    match attribute.components {
        _ if attribute.normalized => "[u8; 4]",
        2 => "[f32; 2]",
        3 => "[f32; 3]",
        _ => "[f32; 4]",
    }
}

/// The most likely intended type: whether it has byte components, and its component count.
const fn infer_components(field: &Field) -> (bool, usize) {
    let is_color = matches!(field.role, Some(Role::Color));
    match field.shape {
        Shape::Numbers(Numbers { number: Number::Float(_), count, .. }) => (false, count),
        Shape::Numbers(_) if is_color => (true, 4),
        Shape::Numbers(numbers) => (false, numbers.count),
        Shape::Tuple { .. } | Shape::Unknown if is_color && field.size <= 4 => (true, 4),
        Shape::Tuple { .. } | Shape::Unknown if field.size <= 16 => (false, field.size / 4),
        _ if is_color => (true, 4),
        _ if matches!(field.role, Some(Role::TexCoord)) => (false, 2),
        _ => (false, 3),
    }
}

impl Layout<'_> {
    const fn get_edit(&self, role: Role, format: Format) -> Option<Edit> {
        match (self.find_field_with_role(role), format.attribute(role)) {
            (None, None) => None,
            (None, Some(attribute)) => Some(Edit::Add(attribute)),
            (Some(field), None) => Some(Edit::Remove { field }),
            (Some(field), Some(to)) => {
                let (has_bytes, count) = infer_components(&self.fields[field]);
                let is_same = has_bytes == to.normalized && count == to.components as usize;
                if is_same { None } else { Some(Edit::Retype { field, to }) }
            }
        }
    }

    /// Counts edits. Ties prefer keeping the fields, and then keeping their data.
    const fn compute_distance(&self, format: Format) -> usize {
        let mut distance = 0;
        const_for!(role in &Role::ALL => {
            distance += match self.get_edit(*role, format) {
                None => 0,
                Some(Edit::Retype { field, to }) => {
                    let (has_bytes, count) = infer_components(&self.fields[field]);
                    let components = to.components as usize;
                    let change = match components.checked_sub(count) {
                        Some(added) => added,
                        None if count - components == 1 => 4,
                        None => 5,
                    };
                    EDIT_COST + change + if has_bytes == to.normalized { 0 } else { 3 }
                }
                Some(Edit::Add(_)) => EDIT_COST + 10,
                Some(Edit::Remove { .. }) => EDIT_COST + 20,
            };
        });
        distance
    }

    /// The nearest format that has `required_role`, other than `excluded`.
    pub(super) const fn find_nearest_format(
        &self,
        excluded: Option<Format>,
        required_role: Role,
    ) -> Format {
        let (mut nearest, mut min_distance) = (Format::V3F, usize::MAX);
        const_for!(format in &Format::ALL => {
            let is_excluded = matches!(excluded, Some(excluded) if excluded as u32 == *format as u32);
            let distance = self.compute_distance(*format);
            if distance < min_distance && !is_excluded && format.attribute(required_role).is_some() {
                (nearest, min_distance) = (*format, distance);
            }
        });
        nearest
    }

    /// Another format that takes no more edits.
    pub(super) const fn find_equally_near_format(&self, nearest: Format) -> Option<Format> {
        let next = self.find_nearest_format(Some(nearest), Role::Position);
        let is_tie =
            self.compute_distance(next) / EDIT_COST == self.compute_distance(nearest) / EDIT_COST;
        if is_tie { Some(next) } else { None }
    }

    /// Appends the edits that lead to `format`, and returns the field index of the first.
    pub(super) const fn append_edits(
        &self,
        message: &mut Message,
        format: Format,
    ) -> Option<usize> {
        let (mut first, mut replaced) = (None, None);
        const_for!(role in &Role::ALL => {
            let Some(edit) = self.get_edit(*role, format) else { continue };
            if matches!((edit, replaced), (Edit::Remove { field }, Some(removed)) if field == removed) {
                continue;
            }
            if first.is_some() {
                append!(message, ", and ");
            }
            let field = match edit {
                Edit::Retype { field, to } => {
                    append!(message, "make `{}` a `{}`", self.fields[field].name, get_array_type(to));
                    field
                }
                Edit::Add(attribute) => {
                    let next = self.find_next_field(*role);
                    let Field { name, role: next_role, .. } = self.fields[next];
                    let ty = get_array_type(attribute);
                    if replaced.is_none() && format.attribute(next_role.unwrap()).is_none() {
                        append!(message, "replace `{}` with `{}: {}`", name, role.name(), ty);
                        replaced = Some(next);
                    } else {
                        append!(message, "add `{}: {}` before `{}`", role.name(), ty, name);
                    }
                    next
                }
                Edit::Remove { field } => {
                    append!(message, "remove `{}`", self.fields[field].name);
                    field
                }
            };
            if first.is_none() {
                first = Some(field);
            }
        });
        first
    }

    const fn find_next_field(&self, role: Role) -> usize {
        const_for!(index, field in self.fields => {
            if matches!(field.role, Some(own) if own as u8 > role as u8) {
                return index;
            }
        });
        self.fields.len() - 1
    }
}

/// The format whose name has the smallest edit distance from `name`, ignoring case.
pub const fn find_nearest_format_name(name: &str) -> Format {
    const MAX_NAME_LENGTH: usize = "T4F_C4F_N3F_V4F".len();
    // The compiler limits the steps that a constant may take.
    let name = match name.as_bytes().first_chunk::<{ 2 * MAX_NAME_LENGTH }>() {
        Some(start) => start,
        None => name.as_bytes(),
    };
    let (mut nearest, mut min_distance) = (Format::V3F, usize::MAX);
    const_for!(format in &Format::ALL => {
        // Levenshtein distance, one table row at a time.
        let target = format.name().as_bytes();
        let mut row = [0; MAX_NAME_LENGTH + 1];
        const_for!(column, _ in target => { row[column + 1] = column + 1 });
        const_for!(row_index, letter in name => {
            let mut diagonal = row[0];
            row[0] = row_index + 1;
            const_for!(column, expected in target => {
                let replace = diagonal + !letter.eq_ignore_ascii_case(expected) as usize;
                diagonal = row[column + 1];
                let skip = 1 + if diagonal < row[column] { diagonal } else { row[column] };
                row[column + 1] = if replace < skip { replace } else { skip };
            });
        });
        if row[target.len()] < min_distance {
            (nearest, min_distance) = (*format, row[target.len()]);
        }
    });
    nearest
}
