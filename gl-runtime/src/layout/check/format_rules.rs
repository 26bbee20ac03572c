//! The rules of `Interleaved`: the struct has one of the 14 formats, and no padding.

use super::{Field, Layout, LayoutError, Shape};
use crate::layout::text::{const_for, is_equal};
use crate::layout::{Format, Role, Scalar};

/// An attribute's bit in the signature of a format, which is the union of its attributes' bits.
/// Each role has one byte.
const fn get_signature_bit(role: Role, scalar: Scalar, components: usize) -> u32 {
    1 << (role as usize * 8 + components - 1 + if matches!(scalar, Scalar::U8) { 4 } else { 0 })
}

const SIGNATURES: &[u32] = &{
    let mut signatures = [0; Format::ALL.len()];
    const_for!(index, format in &Format::ALL => {
        const_for!(attribute in format.attributes() => {
            let components = attribute.components as usize;
            signatures[index] |= get_signature_bit(attribute.role, attribute.scalar, components);
        });
    });
    signatures
};

/// The bits of the attributes, in any role, that some format has and that a type can hold.
pub const fn compute_signature_bits(shape: Shape, size: usize) -> u32 {
    let Shape::Numbers(numbers) = shape else { return 0 };
    let (Some(scalar @ (Scalar::F32 | Scalar::U8)), count @ 1..=4) =
        (numbers.number.to_scalar(), numbers.count)
    else {
        return 0;
    };
    if numbers.is_swizzled || numbers.is_transform || !numbers.is_contiguous(size) {
        return 0;
    }
    let (mut type_bits, mut format_bits) = (0, 0);
    const_for!(role in &Role::ALL => { type_bits |= get_signature_bit(*role, scalar, count) });
    const_for!(signature in SIGNATURES => { format_bits |= *signature });
    type_bits & format_bits
}

impl<'a> Layout<'a> {
    /// Checks a struct that derives `Interleaved`. The macro has verified that each field has a
    /// role or is skipped, and that the roles are unique, in order, and include the position.
    pub const fn check_interleaved(
        name: &'static str,
        pinned_name: &'static str,
        (size, align): (usize, usize),
        fields: &'a [Field],
    ) -> Self {
        let mut layout = Self::REJECTED;
        layout.name = name;
        layout.fields = fields;
        layout.size = size;
        layout.align = align;
        layout.is_interleaved = true;
        layout.pinned_name = pinned_name;
        layout.error = match layout.find_format() {
            None => layout.find_format_offset(),
            error => error,
        };
        layout
    }

    pub(super) const fn get_pinned_format(&self) -> Option<Format> {
        const_for!(format in &Format::ALL => {
            if is_equal(format.name(), self.pinned_name) {
                return Some(*format);
            }
        });
        None
    }

    const fn find_format(&mut self) -> Option<LayoutError> {
        let mut pinned = None;
        if !self.pinned_name.is_empty() {
            pinned = self.get_pinned_format();
            let Some(format) = pinned else { return Some(LayoutError::UnknownFormat) };
            self.format = format;
        }
        let mut signature = 0;
        const_for!(index, field in self.fields => {
            if let Some(role) = field.role {
                match field.signature_bits & 0xFF << (role as u32 * 8) {
                    0 => return Some(LayoutError::Type { field: index }),
                    bit => signature |= bit,
                }
            } else if !field.is_plain {
                return Some(LayoutError::NotPlain { field: index });
            }
        });
        const_for!(index, candidate in SIGNATURES => {
            if *candidate == signature {
                let format = Format::ALL[index];
                if matches!(pinned, Some(pinned) if pinned as u32 != format as u32) {
                    break;
                }
                self.format = format;
                return None;
            }
        });
        Some(LayoutError::Combination)
    }

    /// Lays out the fields as `repr(C)` does: each at the next multiple of its alignment.
    const fn find_format_offset(&mut self) -> Option<LayoutError> {
        let mut attributes = self.format.attributes();
        let (mut end, mut padding) = (0, None);
        const_for!(index, field in self.fields => {
            let gap = (field.align - end % field.align) % field.align;
            let offset = end + gap;
            if let (Some(_), [attribute, rest @ ..]) = (field.role, attributes) {
                attributes = rest;
                if attribute.offset == 0 {
                    self.offset = offset;
                }
                let required = self.offset + attribute.offset;
                if offset != required {
                    return Some(LayoutError::Offset { field: index, offset, required });
                }
            }
            if gap != 0 && padding.is_none() {
                padding = Some(LayoutError::Padding { field: index, size: gap });
            }
            end = offset + field.size;
        });
        match padding {
            None if end != self.size => {
                Some(LayoutError::Padding { field: self.fields.len(), size: self.size - end })
            }
            padding => padding,
        }
    }
}
