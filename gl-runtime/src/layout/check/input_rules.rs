//! The rules of `VertexLayout`. They are WebGPU's, which is the strictest target.

use super::field::Conversion;
use super::{Field, Layout, LayoutError};
use crate::layout::text::const_for;
use crate::layout::{MAX_LOCATION_COUNT, Role, Scalar, StepMode, VertexInput};

/// The stride in bytes that both OpenGL 4.4 and WebGPU guarantee.
pub const MAX_STRIDE: usize = 2048;

/// The inputs of a layout, in an array because a generic constant can't set an array's length.
pub struct InputList {
    inputs: [VertexInput; MAX_LOCATION_COUNT],
    len: usize,
}

impl InputList {
    pub const fn as_slice(&self) -> &[VertexInput] {
        self.inputs.split_at(self.len).0
    }
}

impl<'a> Layout<'a> {
    /// Checks a struct that derives `VertexLayout`.
    pub const fn check_inputs(
        name: &'static str,
        is_instance: bool,
        first_location: u32,
        (size, align): (usize, usize),
        fields: &'a [Field],
    ) -> Self {
        let mut layout = Self::REJECTED;
        layout.name = name;
        layout.fields = fields;
        layout.size = size;
        layout.align = align;
        layout.first_location = first_location;
        if is_instance {
            layout.step_mode = StepMode::Instance;
        }
        layout.error = layout.find_input_error();
        layout
    }

    const fn find_input_error(&self) -> Option<LayoutError> {
        let (mut offset, mut location, mut used_locations) = (0, self.first_location as u64, 0_u32);
        const_for!(index, field in self.fields => {
            match field.input_format {
                _ if field.is_skipped => {
                    if !field.is_plain {
                        return Some(LayoutError::NotPlain { field: index });
                    }
                }
                None => return Some(LayoutError::Type { field: index }),
                Some(format) => {
                    let is_valid_conversion = match field.conversion {
                        Conversion::Default => true,
                        Conversion::Normalized => !format.scalar.is_float() && format.scalar.size() < 4,
                        Conversion::Integer => !format.scalar.is_float(),
                    };
                    if !is_valid_conversion {
                        return Some(LayoutError::Conversion { field: index });
                    }
                    if field.is_marked && matches!(field.role, Some(role) if !format.supports_role(role)) {
                        return Some(LayoutError::Role { field: index });
                    }
                    if let Some(explicit) = field.location {
                        location = explicit as u64;
                    }
                    let end = location + format.column_count as u64;
                    if end > MAX_LOCATION_COUNT as u64 {
                        return Some(LayoutError::LocationLimit { field: index });
                    }
                    let locations = (1 << end) - (1 << location);
                    if used_locations & locations != 0 {
                        return Some(LayoutError::LocationConflict { field: index });
                    }
                    used_locations |= locations;
                    location = end;
                }
            }
            let align = if field.align < self.align { field.align } else { self.align };
            if offset % align != 0 {
                return Some(LayoutError::Padding { field: index, size: align - offset % align });
            }
            if let (false, Some(format)) = (field.is_skipped, field.input_format)
                && offset % format.offset_alignment != 0
            {
                return Some(LayoutError::Misaligned { field: index });
            }
            offset += field.size;
        });
        if used_locations == 0 {
            Some(LayoutError::NoAttributes)
        } else if offset != self.size {
            Some(LayoutError::Padding { field: self.fields.len(), size: self.size - offset })
        } else if offset % 4 != 0 || offset > MAX_STRIDE {
            Some(LayoutError::Stride)
        } else {
            None
        }
    }

    /// The first location of the field at `index`, and its number of locations: 0 if it is skipped.
    pub const fn get_locations(&self, index: usize) -> (usize, usize) {
        let (mut first, mut count) = (self.first_location as usize, 0);
        const_for!(field in self.fields.split_at(index + 1).0 => {
            first = match (field.location, field.role) {
                (Some(location), _) => location as usize,
                (_, Some(role)) if self.is_interleaved => role.location() as usize,
                _ => first.saturating_add(count),
            };
            count = match field.input_format {
                _ if field.is_skipped => 0,
                Some(format) if !self.is_interleaved => format.column_count,
                _ => 1,
            };
        });
        (first, count)
    }

    /// The index of the field that has the role: the marked one, or else the first whose name
    /// implies it and whose type supports it.
    pub const fn find_field_with_role(&self, role: Role) -> Option<usize> {
        let mut found = None;
        const_for!(index, field in self.fields => {
            if matches!(field.role, Some(own) if own as u8 == role as u8) {
                if field.is_marked || self.is_interleaved {
                    return Some(index);
                }
                if found.is_none() && matches!(field.input_format, Some(format) if format.supports_role(role)) {
                    found = Some(index);
                }
            }
        });
        found
    }

    /// The role of the field at `index`, if that field is the one that has it.
    pub const fn get_role(&self, index: usize) -> Option<Role> {
        let Some(role) = self.fields[index].role else { return None };
        match self.find_field_with_role(role) {
            Some(found) if found == index => Some(role),
            _ => None,
        }
    }

    /// The input of one column of the attribute at `index`. The layout must be valid.
    pub const fn get_input(&self, index: usize, column: usize) -> VertexInput {
        let field = &self.fields[index];
        let (location, column_count) = self.get_locations(index);
        let role = self.get_role(index);
        // `Interleaved` reads a nested array as one vector, so the format decides its type.
        let (components, scalar, normalized) = match role {
            Some(role) if self.is_interleaved => {
                let attribute = self.format.attribute(role).unwrap();
                (attribute.components, attribute.scalar, attribute.normalized)
            }
            _ => {
                let format = field.input_format.unwrap();
                (format.components, format.scalar, field.is_normalized())
            }
        };
        VertexInput {
            name: field.name,
            column: if column_count > 1 { Some(column as u8) } else { None },
            location: (location + column) as u32,
            offset: self.get_preceding_size(index) + column * (field.size / column_count),
            components,
            scalar,
            normalized,
            role,
        }
    }

    /// Every input in storage order. An invalid layout has none, so that it causes no more errors.
    pub const fn collect_inputs(&self) -> InputList {
        let unused = VertexInput {
            name: "",
            column: None,
            location: 0,
            offset: 0,
            components: 1,
            scalar: Scalar::F32,
            normalized: false,
            role: None,
        };
        let mut list = InputList { inputs: [unused; _], len: 0 };
        const_for!(index, field in self.fields => {
            if field.is_skipped || !self.is_valid() {
                continue;
            }
            let (mut column, column_count) = (0, self.get_locations(index).1);
            while column < column_count {
                list.inputs[list.len] = self.get_input(index, column);
                list.len += 1;
                column += 1;
            }
        });
        list
    }
}
