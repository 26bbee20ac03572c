//! What a type consists of, and the check behind `derive(Attribute)`.

use super::Field;
use crate::layout::Scalar;
use crate::layout::text::const_for;

/// A primitive number type, with its size in bytes.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Float(u8),
    Unsigned(u8),
    Signed(u8),
}

impl Number {
    pub const fn size(self) -> usize {
        let (Self::Float(size) | Self::Unsigned(size) | Self::Signed(size)) = self;
        size as usize
    }

    /// Its name in Rust.
    pub const fn name(self) -> &'static str {
        let names = match self {
            Self::Float(_) => ["f8", "f16", "f32", "f64"],
            Self::Unsigned(_) => ["u8", "u16", "u32", "u64"],
            Self::Signed(_) => ["i8", "i16", "i32", "i64"],
        };
        names[self.size().ilog2() as usize]
    }

    /// `None` for 64-bit types, which no WebGPU vertex format has.
    pub const fn to_scalar(self) -> Option<Scalar> {
        Some(match self {
            Self::Float(2) => Scalar::F16,
            Self::Float(4) => Scalar::F32,
            Self::Unsigned(1) => Scalar::U8,
            Self::Unsigned(2) => Scalar::U16,
            Self::Unsigned(4) => Scalar::U32,
            Self::Signed(1) => Scalar::I8,
            Self::Signed(2) => Scalar::I16,
            Self::Signed(4) => Scalar::I32,
            _ => return None,
        })
    }

    const fn is_same(self, other: Self) -> bool {
        self.size() == other.size() && self.name().as_bytes()[0] == other.name().as_bytes()[0]
    }
}

/// A scalar, vector or matrix. Its columns divide its bytes equally; each column starts with its
/// contiguous components, and any bytes after them are initialized.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    pub number: Number,
    /// The total over all columns.
    pub count: usize,
    /// 1 unless it is a matrix.
    pub column_count: usize,
    /// Whether it is a color whose channels are not in RGBA order.
    pub is_swizzled: bool,
    /// Whether it is a library's quaternion or matrix, which no `Format` has.
    pub is_transform: bool,
}

impl Numbers {
    pub const fn row_count(self) -> usize {
        self.count / self.column_count
    }

    /// Whether a type of `size` bytes has no unused bytes between its columns.
    pub const fn is_contiguous(self, size: usize) -> bool {
        self.column_count == 1 || self.count * self.number.size() == size
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Numbers(Numbers),
    Bool,
    Pointer,
    Tuple {
        length: usize,
    },
    /// Has a destructor, as `Vec` and `Box` do.
    Owner,
    Unknown,
    /// A struct that failed `derive(Attribute)`. A generic one leaves the error to its users.
    Invalid {
        fields: &'static [Field],
        name: &'static str,
        error: ShapeError,
        is_reported: bool,
    },
    /// The macro has reported its error.
    Rejected,
}

/// `field` and `first` are field indices.
#[derive(Clone, Copy, Debug)]
pub enum ShapeError {
    NotNumbers {
        field: usize,
    },
    MixedTypes {
        field: usize,
        first: usize,
    },
    /// The field has unused bytes that numbers follow.
    Gap {
        field: usize,
    },
    Padding {
        size: usize,
    },
}

impl Shape {
    pub const REJECTED: Self = Self::Rejected;

    pub const fn of_number(number: Number) -> Self {
        let (is_swizzled, is_transform) = (false, false);
        Self::Numbers(Numbers { number, count: 1, column_count: 1, is_swizzled, is_transform })
    }

    /// The shape of an array of this type: a vector of scalars, or a matrix of vectors.
    pub const fn repeat(mut self, length: usize) -> Self {
        if let Self::Numbers(numbers) = &mut self {
            let is_matrix = numbers.count > 1 && length > 0;
            numbers.column_count = if is_matrix { numbers.column_count * length } else { 1 };
            numbers.count *= length;
        }
        self
    }

    pub const fn into_swizzled(mut self) -> Self {
        if let Self::Numbers(numbers) = &mut self {
            numbers.is_swizzled = true;
        }
        self
    }

    pub const fn into_transform(mut self) -> Self {
        if let Self::Numbers(numbers) = &mut self {
            numbers.is_transform = true;
        }
        self
    }

    /// Whether the build fails already, so that a second error would be redundant.
    pub const fn is_reported(self) -> bool {
        matches!(self, Self::Rejected | Self::Invalid { is_reported: true, .. })
    }

    /// The shape of a `repr(C)` or `repr(transparent)` struct of these fields.
    pub const fn of_struct(
        name: &'static str,
        is_swizzled: bool,
        is_generic: bool,
        (size, _): (usize, usize),
        fields: &'static [Field],
    ) -> Self {
        const_for!(field in fields => {
            if field.shape.is_reported() {
                return Self::Rejected;
            }
        });
        match Self::concatenate_fields(fields, size) {
            Ok(shape) if is_swizzled => shape.into_swizzled(),
            Ok(shape) => shape,
            Err(error) => Self::Invalid { fields, name, error, is_reported: !is_generic },
        }
    }

    const fn concatenate_fields(fields: &[Field], size: usize) -> Result<Self, ShapeError> {
        let mut total: Option<Numbers> = None;
        let (mut first, mut previous, mut end, mut is_matrix) = (0, 0, 0, false);
        const_for!(index, field in fields => {
            if field.size == 0 {
                continue;
            }
            let Self::Numbers(numbers) = field.shape else {
                return Err(ShapeError::NotNumbers { field: index });
            };
            if let Some(total) = &mut total {
                if !numbers.number.is_same(total.number) {
                    return Err(ShapeError::MixedTypes { field: index, first });
                }
                if end != total.count * total.number.size() {
                    return Err(ShapeError::Gap { field: previous });
                }
                if !numbers.is_contiguous(field.size) {
                    return Err(ShapeError::Gap { field: index });
                }
                is_matrix &= numbers.row_count() == total.row_count()
                    && field.size == numbers.count * numbers.number.size();
                total.column_count = if is_matrix { total.column_count + numbers.column_count } else { 1 };
                total.count += numbers.count;
                total.is_swizzled |= numbers.is_swizzled;
                total.is_transform |= numbers.is_transform;
            } else {
                (total, first, is_matrix) = (Some(numbers), index, numbers.count > 1);
            }
            end += field.size;
            previous = index;
        });
        match total {
            _ if end != size => Err(ShapeError::Padding { size: size - end }),
            Some(numbers) => Ok(Self::Numbers(numbers)),
            None => Ok(Self::of_number(Number::Unsigned(1)).repeat(0)),
        }
    }
}
