//! The types that a vertex's fields can have.

use super::check::{Number, Shape};
use core::marker::PhantomData;

/// A number, vector or matrix type that a vertex attribute can have.
///
/// Numbers and arrays have it, and so do the types of `glam`, `half`, `nalgebra`, `mint` and
/// `rgb`, each behind the Cargo feature of that name. Derive it for a type of your own:
///
/// ```
/// use gl_runtime::{Attribute, Format, Interleaved};
///
/// #[derive(Clone, Copy, Attribute)]
/// #[repr(transparent)]
/// struct Rgba([u8; 4]);
///
/// #[derive(Clone, Copy, Attribute)]
/// #[repr(C)]
/// struct Point { x: f32, y: f32, z: f32 }
///
/// #[derive(Clone, Copy, Interleaved)]
/// #[repr(C)]
/// struct Vertex { color: Rgba, position: Point }
///
/// assert_eq!(Vertex::FORMAT, Format::C4UB_V3F);
/// ```
///
/// A struct whose fields are all vectors of one length is a matrix, with a column per field.
///
/// The trait only describes a type; the vertex derives validate it. `[f64; 3]` has it too, so that
/// the error can say what to use instead.
///
/// # Safety
///
/// Only the derive may implement it. It proves that the numbers start at the first byte and are
/// contiguous, that every byte is initialized, and that none is inside a cell.
pub unsafe trait Attribute {
    #[doc(hidden)]
    const SHAPE: Shape;
}

/// Each invocation proves that its shapes describe their types.
macro_rules! impl_attribute {
    ($([$($parameters:tt)*] $type:ty => $shape:expr;)*) => {$(
        // SAFETY: proved at the invocation.
        unsafe impl<$($parameters)*> Attribute for $type {
            const SHAPE: Shape = $shape;
        }
    )*};
}

macro_rules! impl_numbers {
    ($($number:ident: $($type:ty)*;)*) => {
        impl_attribute!($($([] $type => Shape::of_number(Number::$number(size_of::<$type>() as u8));)*)*);
    };
}

// Every byte of a number is initialized.
impl_numbers! {
    Float: f32 f64;
    Unsigned: u8 u16 u32 u64 usize;
    Signed: i8 i16 i32 i64 isize;
}

// It is `repr(transparent)` around the `u16` bits of an IEEE 754 binary16 number.
#[cfg(feature = "half")]
impl_numbers!(Float: half::f16;);

// An array's elements are contiguous, and `PhantomData` has no bytes.
impl_attribute! {
    [T: Attribute, const N: usize] [T; N] => T::SHAPE.repeat(N);
    [T: ?Sized] PhantomData<T> => <[u8; 0]>::SHAPE;
}

/// These shapes guarantee nothing, and the checker accepts none of them as an attribute.
#[doc(hidden)]
mod rejected {
    use super::{Attribute, Shape};

    impl_attribute! {
        [] bool => Shape::Bool;
        [T: ?Sized] &T => Shape::Pointer;
        [T: ?Sized] &mut T => Shape::Pointer;
        [T: ?Sized] *const T => Shape::Pointer;
        [T: ?Sized] *mut T => Shape::Pointer;
        [A, B] (A, B) => Shape::Tuple { length: 2 };
        [A, B, C] (A, B, C) => Shape::Tuple { length: 3 };
        [A, B, C, D] (A, B, C, D) => Shape::Tuple { length: 4 };
    }
}

/// glam documents each type as its components, or its columns, in order. The `NoUninit` bound
/// proves that the unused fourth lane of `Vec3A` is initialized, and that no type has padding.
#[cfg(feature = "glam")]
mod glam_types {
    use super::{Attribute, Shape};

    const fn get_shape<T: bytemuck::NoUninit, Array: Attribute>() -> Shape {
        assert!(size_of::<Array>() <= size_of::<T>());
        Array::SHAPE
    }

    macro_rules! impl_vectors {
        ($($component:ty: $two:ident $three:ident $four:ident;)*) => {$(impl_attribute! {
            [] glam::$two => get_shape::<Self, [$component; 2]>();
            [] glam::$three => get_shape::<Self, [$component; 3]>();
            [] glam::$four => get_shape::<Self, [$component; 4]>();
        })*};
    }

    impl_vectors! {
        f32: Vec2 Vec3 Vec4;
        f64: DVec2 DVec3 DVec4;
        i8: I8Vec2 I8Vec3 I8Vec4;
        u8: U8Vec2 U8Vec3 U8Vec4;
        i16: I16Vec2 I16Vec3 I16Vec4;
        u16: U16Vec2 U16Vec3 U16Vec4;
        i32: IVec2 IVec3 IVec4;
        u32: UVec2 UVec3 UVec4;
    }

    impl_attribute! {
        [] glam::Vec3A => get_shape::<Self, [f32; 3]>();
        [] glam::Quat => get_shape::<Self, [f32; 4]>().into_transform();
        [] glam::Mat2 => get_shape::<Self, [glam::Vec2; 2]>().into_transform();
        [] glam::Mat3 => get_shape::<Self, [glam::Vec3; 3]>().into_transform();
        [] glam::Mat3A => get_shape::<Self, [glam::Vec3A; 3]>().into_transform();
        [] glam::Mat4 => get_shape::<Self, [glam::Vec4; 4]>().into_transform();
        [] glam::DMat4 => get_shape::<Self, [glam::DVec4; 4]>().into_transform();
    }
}

// Each is `repr(C)` or `repr(transparent)` around one column-major array and zero-sized markers.
#[cfg(feature = "nalgebra")]
impl_attribute! {
    [T: Attribute, const R: usize, const C: usize] nalgebra::SMatrix<T, R, C> => <[[T; R]; C]>::SHAPE;
    [T: Attribute + nalgebra::Scalar, const N: usize] nalgebra::Point<T, N> => <[T; N]>::SHAPE;
    [T: Attribute] nalgebra::Quaternion<T> => <[T; 4]>::SHAPE.into_transform();
    [T: Attribute] nalgebra::Unit<T> => T::SHAPE;
}

// Each is `repr(C)` with that many fields of `T`, or of its column vector.
#[cfg(feature = "mint")]
impl_attribute! {
    [T: Attribute] mint::Vector2<T> => <[T; 2]>::SHAPE;
    [T: Attribute] mint::Vector3<T> => <[T; 3]>::SHAPE;
    [T: Attribute] mint::Vector4<T> => <[T; 4]>::SHAPE;
    [T: Attribute] mint::Point2<T> => <[T; 2]>::SHAPE;
    [T: Attribute] mint::Point3<T> => <[T; 3]>::SHAPE;
    [T: Attribute] mint::Quaternion<T> => <[T; 4]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix2<T> => <[[T; 2]; 2]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix2x3<T> => <[[T; 2]; 3]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix2x4<T> => <[[T; 2]; 4]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix3x2<T> => <[[T; 3]; 2]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix3<T> => <[[T; 3]; 3]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix3x4<T> => <[[T; 3]; 4]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix4x2<T> => <[[T; 4]; 2]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix4x3<T> => <[[T; 4]; 3]>::SHAPE.into_transform();
    [T: Attribute] mint::ColumnMatrix4<T> => <[[T; 4]; 4]>::SHAPE.into_transform();
}

// Each is `repr(C)` with that many fields of `T`.
#[cfg(feature = "rgb")]
impl_attribute! {
    [T: Attribute] rgb::Rgb<T> => <[T; 3]>::SHAPE;
    [T: Attribute] rgb::Rgba<T> => <[T; 4]>::SHAPE;
    [T: Attribute] rgb::Bgr<T> => <[T; 3]>::SHAPE.into_swizzled();
    [T: Attribute] rgb::Grb<T> => <[T; 3]>::SHAPE.into_swizzled();
    [T: Attribute] rgb::Bgra<T> => <[T; 4]>::SHAPE.into_swizzled();
    [T: Attribute] rgb::Argb<T> => <[T; 4]>::SHAPE.into_swizzled();
    [T: Attribute] rgb::Abgr<T> => <[T; 4]>::SHAPE.into_swizzled();
}
