//! The vertex types that every test draws: the 14 formats, and structs with skipped fields or
//! reserved names. Values are assigned by field name, so nothing here relies on the derive's offsets.

use gl_runtime::{Attribute, Interleaved, vertex::*};

/// Texture coordinates, color, normal and position, of which a vertex takes what it has.
pub type Values = [[f32; 4]; 4];

pub trait Case: Interleaved + Sized {
    /// Its name in WGSL and in C.
    const STRUCT_NAME: &str;
    /// The name of each attribute in GLSL and in WGSL, in storage order.
    const INPUT_NAMES: &[[&str; 2]];

    fn new(values: Values) -> Self;
}

pub trait Visitor {
    fn visit<V: Case>(&mut self);
}

trait FromFloats {
    fn from_floats(floats: [f32; 4]) -> Self;
}

impl<const N: usize> FromFloats for [f32; N] {
    fn from_floats(floats: [f32; 4]) -> Self {
        *floats.first_chunk().unwrap()
    }
}

impl FromFloats for [u8; 4] {
    fn from_floats(floats: [f32; 4]) -> Self {
        floats.map(|value| (value * 255.0) as u8)
    }
}

/// A value that would corrupt the image if it were read as an attribute.
const SENTINEL: f32 = -1e9;

#[derive(Interleaved)]
#[repr(C)]
struct Before {
    #[interleaved(skip)]
    selected: bool,
    #[interleaved(skip)]
    layer: [i8; 3],
    color: [u8; 4],
    pos: [f32; 2],
}

#[derive(Interleaved)]
#[repr(C, align(16))]
struct Around {
    #[interleaved(skip)]
    time: f64,
    uv: [f32; 2],
    normal: [f32; 3],
    position: [f32; 3],
    #[interleaved(skip)]
    letter: char,
    #[interleaved(skip)]
    weight: f32,
    #[interleaved(skip)]
    nothing: (),
}

#[derive(Interleaved)]
#[repr(C)]
struct Tuple(
    #[interleaved(normal)] [f32; 3],
    #[interleaved(position)] [f32; 3],
    #[interleaved(skip)] f32,
);

#[derive(Attribute)]
#[repr(C)]
struct Point {
    x: f32,
    y: f32,
    z: f32,
}

impl FromFloats for Point {
    fn from_floats([x, y, z, _]: [f32; 4]) -> Self {
        Self { x, y, z }
    }
}

#[derive(Interleaved)]
#[allow(non_camel_case_types, non_snake_case)]
#[repr(C)]
struct class {
    #[interleaved(tex_coord)]
    texture: [f32; 2],
    #[interleaved(color)]
    r#in: [f32; 4],
    #[interleaved(normal)]
    r#static: Point,
    #[interleaved(position)]
    gl_Position: Point,
    #[interleaved(skip)]
    static_: u16,
    #[interleaved(skip)]
    größe: u8,
    #[interleaved(skip)]
    UINT8_MAX: u8,
}

macro_rules! cases {
    ($($vertex:ident $(as $name:literal)? {
        $($field:tt = $role:literal $(as $glsl:literal $wgsl:literal)?),*
        $(; $($skipped:tt: $value:expr),*)?
    })*) => {
        $(impl Case for $vertex {
            const STRUCT_NAME: &str = [$($name,)? stringify!($vertex)][0];
            const INPUT_NAMES: &[[&str; 2]] = &[$([$([$glsl, $wgsl],)? [stringify!($field); 2]][0]),*];

            #[allow(clippy::init_numbered_fields)]
            fn new(values: Values) -> Self {
                Self { $($field: FromFloats::from_floats(values[$role]),)* $($($skipped: $value),*)? }
            }
        })*

        pub fn visit_all(visitor: &mut impl Visitor) {
            $(visitor.visit::<$vertex>();)*
        }
    };
}

// Types with more attributes come first, so that an array that stays enabled shows.
cases! {
    T4fC4fN3fV4f { tex_coord = 0, color = 1, normal = 2, position = 3 }
    T2fC4fN3fV3f { tex_coord = 0, color = 1, normal = 2, position = 3 }
    T2fN3fV3f { tex_coord = 0, normal = 2, position = 3 }
    T2fC3fV3f { tex_coord = 0, color = 1, position = 3 }
    T2fC4ubV3f { tex_coord = 0, color = 1, position = 3 }
    T4fV4f { tex_coord = 0, position = 3 }
    T2fV3f { tex_coord = 0, position = 3 }
    C4fN3fV3f { color = 1, normal = 2, position = 3 }
    N3fV3f { normal = 2, position = 3 }
    C3fV3f { color = 1, position = 3 }
    C4ubV3f { color = 1, position = 3 }
    C4ubV2f { color = 1, position = 3 }
    V3f { position = 3 }
    V2f { position = 3 }
    Before { color = 1, pos = 3; selected: true, layer: [-1; 3] }
    Around { uv = 0, normal = 2, position = 3; time: SENTINEL.into(), letter: 'x', weight: SENTINEL, nothing: () }
    Tuple { 0 = 2 as "normal" "normal", 1 = 3 as "position" "position"; 2: SENTINEL }
    class as "class_" {
        texture = 0 as "texture_" "texture",
        r#in = 1 as "in_" "in",
        r#static = 2 as "static_x" "static_x",
        gl_Position = 3 as "position" "gl_Position";
        static_: !0, größe: !0, UINT8_MAX: !0
    }
}
