//! What the derives know about a field: its type's properties, and its options.

use super::Shape;
use crate::layout::{Role, Scalar};

/// A WebGPU vertex format, repeated for each column.
#[derive(Clone, Copy, Debug)]
pub struct InputFormat {
    pub scalar: Scalar,
    pub components: u8,
    pub column_count: usize,
    /// WebGPU requires the offset to be a multiple of this.
    pub offset_alignment: usize,
}

impl InputFormat {
    /// `None` if WebGPU has no vertex format for the shape.
    pub const fn from_shape(shape: Shape) -> Option<Self> {
        let Shape::Numbers(numbers) = shape else { return None };
        let Some(scalar) = numbers.number.to_scalar() else { return None };
        let size = match (numbers.row_count(), scalar.size()) {
            _ if numbers.is_swizzled => return None,
            (count @ (1 | 2 | 4), size) | (count @ 3, size @ 4) => count * size,
            _ => return None,
        };
        Some(Self {
            scalar,
            components: numbers.row_count() as u8,
            column_count: numbers.column_count,
            offset_alignment: if size < 4 { size } else { 4 },
        })
    }

    /// Whether it is a vector with enough components for the role.
    pub const fn supports_role(self, role: Role) -> bool {
        let min_components = match role {
            Role::TexCoord if self.scalar.is_float() => 1,
            Role::TexCoord | Role::Position => 2,
            Role::Color | Role::Normal => 3,
        };
        self.column_count == 1 && self.components >= min_components
    }
}

/// How a shader reads a field's integers.
#[derive(Clone, Copy, Debug)]
pub enum Conversion {
    Default,
    Normalized,
    Integer,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// As written, or its index.
    pub name: &'static str,
    /// As written.
    pub type_name: &'static str,
    pub shape: Shape,
    pub size: usize,
    pub align: usize,
    pub input_format: Option<InputFormat>,
    /// The signature bits of the `Format` attributes that have this type.
    pub signature_bits: u32,
    /// From its mark or its name. The type may not support it.
    pub role: Option<Role>,
    /// Whether an attribute, rather than the name, gave it its role or skipped it.
    pub is_marked: bool,
    pub is_skipped: bool,
    /// Whether all of its bytes are initialized and immutable. Known only if it is skipped.
    pub is_plain: bool,
    pub conversion: Conversion,
    pub location: Option<u32>,
}

impl Field {
    pub const fn named(mut self, name: &'static str, type_name: &'static str) -> Self {
        self.name = name;
        self.type_name = type_name;
        self
    }

    /// [`Self::named`], with an index into [`Role::ALL`].
    pub const fn with_role(
        mut self,
        name: &'static str,
        type_name: &'static str,
        role: usize,
    ) -> Self {
        self.name = name;
        self.type_name = type_name;
        self.role = Some(Role::ALL[role]);
        self
    }

    pub const fn marked(mut self) -> Self {
        self.is_marked = true;
        self
    }

    /// `is_no_uninit` is whether the type implements `bytemuck::NoUninit`.
    pub const fn skipped(mut self, is_no_uninit: bool) -> Self {
        self.is_skipped = true;
        self.is_plain = is_no_uninit || matches!(self.shape, Shape::Numbers(_));
        self
    }

    pub const fn normalized(mut self) -> Self {
        self.conversion = Conversion::Normalized;
        self
    }

    pub const fn integer(mut self) -> Self {
        self.conversion = Conversion::Integer;
        self
    }

    pub const fn at_location(mut self, location: u32) -> Self {
        self.location = Some(location);
        self
    }

    /// Whether a shader reads its integers as normalized floats.
    pub const fn is_normalized(&self) -> bool {
        match self.conversion {
            Conversion::Default => matches!(
                (self.role, self.input_format),
                (
                    Some(Role::Color),
                    Some(InputFormat { scalar: Scalar::U8, components: 4, column_count: 1, .. })
                )
            ),
            Conversion::Normalized => true,
            Conversion::Integer => false,
        }
    }
}
