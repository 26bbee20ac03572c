//! The vector, color and array element types that the API accepts.

use crate::backend::geometry::{Component, DEFAULT_COMPONENTS};
use crate::layout::VertexLayout;

/// A vector of `N` floats: an array or, with the feature of the same name, a vector or point of
/// glam, mint or nalgebra. A reference to one works too.
pub trait IntoVector<const N: usize> {
    /// Its components.
    fn into_components(self) -> [f32; N];
}

impl<V: IntoVector<N> + Copy, const N: usize> IntoVector<N> for &V {
    #[inline(always)]
    fn into_components(self) -> [f32; N] {
        (*self).into_components()
    }
}

/// RGB or RGBA: floats from 0 to 1, or bytes from 0 to 255. With the feature of the same name, the
/// vectors of glam, mint and nalgebra and the colors of rgb work too.
pub trait IntoColor {
    /// Red, green, blue and alpha, which is 1 if there is none.
    fn into_color(self) -> [f32; 4];
}

/// A type that a buffer object can hold: a [`VertexLayout`], an [`ArrayElement`] or a number.
///
/// # Safety
///
/// Every byte of a value must be initialized, and none may be inside a cell.
pub unsafe trait BufferElement: Sized {}

/// An element of a vertex array, with `N` components: an array or, with the feature of the same
/// name, a vector or point of glam, mint or nalgebra, or a color of rgb.
pub trait ArrayElement<const N: usize>: BufferElement {
    /// The type of the components, which start at the first byte and are contiguous.
    type Component: Component;
}

#[inline(always)]
pub(crate) fn as_bytes<T: BufferElement>(elements: &[T]) -> &[u8] {
    // SAFETY: the range is that of the slice, and `BufferElement` guarantees that every byte of it
    // is initialized and does not change behind a shared reference.
    unsafe { std::slice::from_raw_parts(elements.as_ptr().cast(), size_of_val(elements)) }
}

/// Fills in missing components from (0, 0, 0, 1).
#[inline(always)]
pub(crate) fn padded<const N: usize>(vector: impl IntoVector<N>) -> [f32; 4] {
    const { assert!(1 <= N && N <= 4, "there are 1 to 4 components") };
    let mut all = DEFAULT_COMPONENTS;
    all[..N].copy_from_slice(&vector.into_components());
    all
}

// SAFETY: `VertexLayout` makes the same guarantee.
unsafe impl<V: VertexLayout> BufferElement for V {}

macro_rules! numbers {
    ($($type:ty)*) => {$(
        // SAFETY: a number has no padding and no cell.
        unsafe impl BufferElement for $type {}
    )*};
}
numbers!(i8 u8 i16 u16 i32 u32 f32 f64);

macro_rules! array_elements {
    ($([$($parameters:tt)*] $type:ty => [$component:ty; $count:expr];)*) => {$(
        // SAFETY: a `Component` is `Pod`, and an array of them has no padding. Each library type
        // consists of such an array, as its `Attribute` implementation shows.
        unsafe impl<$($parameters)*> BufferElement for $type {}

        impl<$($parameters)*> ArrayElement<$count> for $type {
            type Component = $component;
        }
    )*};
}

macro_rules! vectors {
    ($([$($parameters:tt)*] $type:ty => $count:expr;)*) => {$(
        impl<$($parameters)*> IntoVector<$count> for $type {
            #[inline(always)]
            fn into_components(self) -> [f32; $count] {
                self.into()
            }
        }
    )*};
}

macro_rules! colors {
    ($($type:ty => $array:ty;)*) => {$(
        impl IntoColor for $type {
            #[inline]
            fn into_color(self) -> [f32; 4] {
                padded(<$array>::from(self).map(Component::fraction))
            }
        }
    )*};
}

array_elements!([T: Component, const N: usize] [T; N] => [T; N];);
vectors!([const N: usize] [f32; N] => N;);
colors! {
    [f32; 3] => [f32; 3];
    [f32; 4] => [f32; 4];
    [u8; 3] => [u8; 3];
    [u8; 4] => [u8; 4];
}

#[cfg(feature = "glam")]
const _: () = {
    use glam::{DVec2, DVec3, DVec4, U8Vec3, U8Vec4, Vec2, Vec3, Vec3A, Vec4};
    array_elements! {
        [] Vec2 => [f32; 2]; [] Vec3 => [f32; 3]; [] Vec3A => [f32; 3]; [] Vec4 => [f32; 4];
        [] DVec2 => [f64; 2]; [] DVec3 => [f64; 3]; [] DVec4 => [f64; 4];
        [] U8Vec3 => [u8; 3]; [] U8Vec4 => [u8; 4];
    }
    vectors!([] Vec2 => 2; [] Vec3 => 3; [] Vec3A => 3; [] Vec4 => 4;);
    colors! {
        Vec3 => [f32; 3]; Vec3A => [f32; 3]; Vec4 => [f32; 4];
        U8Vec3 => [u8; 3]; U8Vec4 => [u8; 4];
    }
};

#[cfg(feature = "mint")]
const _: () = {
    use mint::{Point2, Point3, Vector2, Vector3, Vector4};
    array_elements! {
        [T: Component] Vector2<T> => [T; 2];
        [T: Component] Vector3<T> => [T; 3];
        [T: Component] Vector4<T> => [T; 4];
        [T: Component] Point2<T> => [T; 2];
        [T: Component] Point3<T> => [T; 3];
    }
    vectors! {
        [] Vector2<f32> => 2; [] Vector3<f32> => 3; [] Vector4<f32> => 4;
        [] Point2<f32> => 2; [] Point3<f32> => 3;
    }
    colors!(Vector3<f32> => [f32; 3]; Vector4<f32> => [f32; 4];);
};

#[cfg(feature = "nalgebra")]
const _: () = {
    use nalgebra::{Point, SVector, Scalar, Unit};
    array_elements! {
        [T: Component, const N: usize] SVector<T, N> => [T; N];
        [T: Component, const N: usize] Unit<SVector<T, N>> => [T; N];
        [T: Component + Scalar, const N: usize] Point<T, N> => [T; N];
    }
    vectors!([const N: usize] SVector<f32, N> => N; [const N: usize] Point<f32, N> => N;);
    colors!(SVector<f32, 3> => [f32; 3]; SVector<f32, 4> => [f32; 4];);

    impl<const N: usize> IntoVector<N> for Unit<SVector<f32, N>> {
        #[inline(always)]
        fn into_components(self) -> [f32; N] {
            self.into_inner().into()
        }
    }
};

#[cfg(feature = "rgb")]
const _: () = {
    use rgb::{Rgb, Rgba};
    array_elements!([T: Component] Rgb<T> => [T; 3]; [T: Component] Rgba<T> => [T; 4];);
    colors! {
        Rgb<f32> => [f32; 3]; Rgba<f32> => [f32; 4];
        Rgb<u8> => [u8; 3]; Rgba<u8> => [u8; 4];
    }
};

#[cfg(all(test, feature = "glam", feature = "mint", feature = "nalgebra"))]
mod tests {
    use super::*;
    use crate::{Context, Mode, Query};

    /// Returns the pixels of a triangle, and the matrix of a view from its second vertex.
    fn draw_triangle<V>(convert: impl Fn([f32; 3]) -> V) -> (Vec<u8>, Vec<f32>)
    where
        V: ArrayElement<3> + IntoVector<3> + IntoColor + Copy,
    {
        let vertices = [[-1.0, -1.0, 0.0], [1.0, 0.5, 0.0], [0.0, 1.0, 0.5]].map(convert);
        let mut gl = Context::new(8, 8).unwrap();
        gl.color(vertices[1]);
        gl.vertex_array(&vertices).unwrap().draw_arrays(Mode::Triangles, ..).unwrap();
        let center = &vertices[0];
        gl.look_at(vertices[1], center, vertices[2]).unwrap();
        (gl.pixels().to_vec(), gl.get(Query::MODELVIEW_MATRIX).floats().collect())
    }

    #[test]
    fn library_vectors_work_like_arrays() {
        let expected = draw_triangle(|array| array);
        assert!(expected.0.as_chunks().0.contains(&[255, 128, 0, 255]));
        assert_eq!(draw_triangle(glam::Vec3::from), expected);
        assert_eq!(draw_triangle(glam::Vec3A::from), expected);
        assert_eq!(draw_triangle(mint::Vector3::from), expected);
        assert_eq!(draw_triangle(nalgebra::Vector3::from), expected);
    }
}
