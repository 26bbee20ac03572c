//! The index types of `draw_elements`.

use crate::backend::geometry::IndexList;

/// A type of index: `u8`, `u16` or `u32`.
pub trait ElementIndex: Copy {
    #[doc(hidden)]
    fn list(indices: &[Self]) -> List<'_>;
}

/// Can't be made outside this crate, which seals [`ElementIndex`].
pub struct List<'a>(pub(crate) IndexList<'a>);

macro_rules! element_indices {
    ($($type:ty => $variant:ident),*) => {$(
        impl ElementIndex for $type {
            #[inline]
            fn list(indices: &[Self]) -> List<'_> {
                List(IndexList::$variant(indices))
            }
        }
    )*};
}
element_indices!(u8 => U8, u16 => U16, u32 => U32);
