//! Queries a field's type.

use super::Attribute;
use super::check::{Conversion, Field, InputFormat, Shape, compute_signature_bits};
use core::marker::PhantomData;

/// Queries a type without bounding it, since a failed bound would be a second and worse error.
/// Where a bound holds, the inherent constant shadows the one of [`Fallback`].
pub struct Probe<T>(PhantomData<T>);

impl<T: Attribute> Probe<T> {
    pub const FIELD: Field = describe_type::<T>(T::SHAPE);
}

impl<T: bytemuck::NoUninit> Probe<T> {
    pub const IS_NO_UNINIT: bool = true;
}

pub trait Fallback {
    const FIELD: Field;
    const IS_NO_UNINIT: bool = false;
    /// Every expansion uses it, so that the import of this trait is never unused.
    const SIZE_AND_ALIGN: (usize, usize);
}

impl<T> Fallback for Probe<T> {
    const SIZE_AND_ALIGN: (usize, usize) = (size_of::<T>(), align_of::<T>());
    const FIELD: Field = describe_type::<T>(if core::mem::needs_drop::<T>() {
        Shape::Owner
    } else {
        Shape::Unknown
    });
}

const fn describe_type<T>(shape: Shape) -> Field {
    Field {
        name: "",
        type_name: "",
        shape,
        size: size_of::<T>(),
        align: align_of::<T>(),
        input_format: InputFormat::from_shape(shape),
        signature_bits: compute_signature_bits(shape, size_of::<T>()),
        role: None,
        is_marked: false,
        is_skipped: false,
        is_plain: false,
        conversion: Conversion::Default,
        location: None,
    }
}
