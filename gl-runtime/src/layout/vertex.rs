//! A predefined struct for each of the 14 formats.
//!
//! ```
//! use gl_runtime::{Format, Interleaved, vertex::C4ubV2f};
//!
//! let red = C4ubV2f { color: [255, 0, 0, 255], position: [0.0, 0.5] };
//! assert_eq!(C4ubV2f::FORMAT, Format::C4UB_V2F);
//! ```

use crate::Interleaved;

macro_rules! vertices {
    (@doc tex_coord) => { "The texture coordinates: (s, t) or (s, t, r, q)." };
    (@doc color) => { "Red, green, blue and optionally alpha: 0 to 255 as bytes, 0 to 1 as floats." };
    (@doc normal) => { "The normal, for lighting." };
    (@doc position) => { "The position, in object coordinates." };
    ($($name:ident $format:ident { $($field:ident: $type:ty),* })*) => {$(
        #[doc = concat!("A vertex of [`Format::", stringify!($format), "`](crate::Format::", stringify!($format), ").")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Interleaved)]
        #[interleaved(crate = crate, format = $format)]
        #[repr(C)]
        pub struct $name {
            $(#[doc = vertices!(@doc $field)] pub $field: $type,)*
        }

        // SAFETY: zero is a value of every number.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: it is `repr(C)` and all numbers, and the derive shows that it has no padding.
        unsafe impl bytemuck::Pod for $name {}
    )*};
}

vertices! {
    V2f V2F { position: [f32; 2] }
    V3f V3F { position: [f32; 3] }
    C4ubV2f C4UB_V2F { color: [u8; 4], position: [f32; 2] }
    C4ubV3f C4UB_V3F { color: [u8; 4], position: [f32; 3] }
    C3fV3f C3F_V3F { color: [f32; 3], position: [f32; 3] }
    N3fV3f N3F_V3F { normal: [f32; 3], position: [f32; 3] }
    C4fN3fV3f C4F_N3F_V3F { color: [f32; 4], normal: [f32; 3], position: [f32; 3] }
    T2fV3f T2F_V3F { tex_coord: [f32; 2], position: [f32; 3] }
    T4fV4f T4F_V4F { tex_coord: [f32; 4], position: [f32; 4] }
    T2fC4ubV3f T2F_C4UB_V3F { tex_coord: [f32; 2], color: [u8; 4], position: [f32; 3] }
    T2fC3fV3f T2F_C3F_V3F { tex_coord: [f32; 2], color: [f32; 3], position: [f32; 3] }
    T2fN3fV3f T2F_N3F_V3F { tex_coord: [f32; 2], normal: [f32; 3], position: [f32; 3] }
    T2fC4fN3fV3f T2F_C4F_N3F_V3F {
        tex_coord: [f32; 2], color: [f32; 4], normal: [f32; 3], position: [f32; 3]
    }
    T4fC4fN3fV4f T4F_C4F_N3F_V4F {
        tex_coord: [f32; 4], color: [f32; 4], normal: [f32; 3], position: [f32; 4]
    }
}
