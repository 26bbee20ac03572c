//! A vertex struct, and the result of checking it.

use super::Field;
use crate::layout::text::const_for;
use crate::layout::{Format, StepMode};

/// A `repr(C)` or `repr(transparent)` struct that derives `Interleaved` or `VertexLayout`.
#[derive(Clone, Copy, Debug)]
pub struct Layout<'a> {
    pub name: &'static str,
    /// Empty only in [`Self::REJECTED`].
    pub fields: &'a [Field],
    pub size: usize,
    /// Under `repr(packed)`, this caps the alignment of each field.
    pub align: usize,
    pub step_mode: StepMode,
    pub first_location: u32,
    /// Whether it derives `Interleaved`. The next three fields apply only if so.
    pub is_interleaved: bool,
    /// The name in `format = NAME`, or empty.
    pub pinned_name: &'static str,
    /// After an error, these two have placeholder values that prevent further errors.
    pub format: Format,
    pub offset: usize,
    pub error: Option<LayoutError>,
}

/// `field` and `other` are field indices.
#[derive(Clone, Copy, Debug)]
pub enum LayoutError {
    /// The field's type is not valid for an attribute, or under `Interleaved` for its role.
    Type { field: usize },
    /// A skipped field can't be copied as bytes.
    NotPlain { field: usize },
    /// There are `size` bytes of padding before the field, or at the end if it is past the last.
    Padding { field: usize, size: usize },

    /// `format = NAME` names no format.
    UnknownFormat,
    /// Each attribute is in some format, but no format has them all, or not the pinned one.
    Combination,
    /// The attribute is at `offset`, and the format reads it at `required`.
    Offset { field: usize, offset: usize, required: usize },

    /// `normalized` or `integer` doesn't apply to the field's type.
    Conversion { field: usize },
    /// The field's type doesn't support the role that it is marked with.
    Role { field: usize },
    /// The field's offset is not a multiple of WebGPU's alignment for its format.
    Misaligned { field: usize },
    /// The field's locations overlap those of an earlier field.
    LocationConflict { field: usize },
    /// The field's last location is past the guaranteed limit.
    LocationLimit { field: usize },
    /// The struct's size is not a multiple of 4, or is past the guaranteed limit.
    Stride,
    /// Every field is skipped.
    NoAttributes,
}

impl Layout<'_> {
    /// For a struct whose error the macro has reported.
    pub const REJECTED: Self = Self {
        name: "",
        fields: &[],
        size: 0,
        align: 1,
        step_mode: StepMode::Vertex,
        first_location: 0,
        is_interleaved: false,
        pinned_name: "",
        format: Format::V3F,
        offset: 0,
        error: None,
    };

    /// Whether it passed the checks of both the macro and the runtime.
    pub const fn is_valid(&self) -> bool {
        self.error.is_none() && !self.fields.is_empty()
    }

    /// The offset just past the fields that precede `index`.
    pub(super) const fn get_preceding_size(&self, index: usize) -> usize {
        let mut end: usize = 0;
        const_for!(field in self.fields.split_at(index).0 => {
            let align = if field.align < self.align { field.align } else { self.align };
            end = end.next_multiple_of(align) + field.size;
        });
        end
    }
}
