//! The table of formats (OpenGL 1.1, table 2.5).

use super::{Scalar, text::const_for};
use crate::{gl, gl_enum::gl_enums};

/// What an attribute means. The variants are in the order that every format stores them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Texture coordinates: (s, t) or (s, t, r, q).
    TexCoord,
    /// A color: RGB or RGBA.
    Color,
    /// A normal: (x, y, z).
    Normal,
    /// A position: (x, y), (x, y, z) or (x, y, z, w).
    Position,
}

impl Role {
    /// Every role, in storage order.
    pub const ALL: [Self; 4] = [Self::TexCoord, Self::Color, Self::Normal, Self::Position];

    /// Its name in `#[interleaved(..)]` and `#[vertex(..)]`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TexCoord => "tex_coord",
            Self::Color => "color",
            Self::Normal => "normal",
            Self::Position => "position",
        }
    }

    /// Its shader input location in every `Interleaved` type: position 0, color 1, normal 2,
    /// texture coordinates 3. One shader therefore serves every format that has its inputs.
    pub const fn location(self) -> u32 {
        match self {
            Self::Position => 0,
            Self::Color => 1,
            Self::Normal => 2,
            Self::TexCoord => 3,
        }
    }
}

/// The offset and type of one attribute of a [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VertexAttribute {
    /// What it means.
    pub role: Role,
    /// Its byte offset.
    pub offset: usize,
    /// The number of components, 2 to 4.
    pub components: u8,
    /// The type of each: [`Scalar::F32`], or [`Scalar::U8`] for a color.
    pub scalar: Scalar,
    /// Whether the components are bytes that are read as 0 to 1.
    pub normalized: bool,
}

impl VertexAttribute {
    /// Its size in bytes.
    pub const fn size(self) -> usize {
        self.components as usize * self.scalar.size()
    }
}

const fn define_attribute(role: Role, components: u8, scalar: Scalar) -> VertexAttribute {
    let normalized = matches!(scalar, Scalar::U8);
    VertexAttribute { role, offset: 0, components, scalar, normalized }
}

const T2F: VertexAttribute = define_attribute(Role::TexCoord, 2, Scalar::F32);
const T4F: VertexAttribute = define_attribute(Role::TexCoord, 4, Scalar::F32);
const C4UB: VertexAttribute = define_attribute(Role::Color, 4, Scalar::U8);
const C3F: VertexAttribute = define_attribute(Role::Color, 3, Scalar::F32);
const C4F: VertexAttribute = define_attribute(Role::Color, 4, Scalar::F32);
const N3F: VertexAttribute = define_attribute(Role::Normal, 3, Scalar::F32);
const V2F: VertexAttribute = define_attribute(Role::Position, 2, Scalar::F32);
const V3F: VertexAttribute = define_attribute(Role::Position, 3, Scalar::F32);
const V4F: VertexAttribute = define_attribute(Role::Position, 4, Scalar::F32);

/// Assigns consecutive offsets. Each size is a multiple of four bytes, so every float is aligned.
const fn pack_attributes<const N: usize>(
    mut attributes: [VertexAttribute; N],
) -> [VertexAttribute; N] {
    let mut i = 1;
    while i < N {
        attributes[i].offset = attributes[i - 1].offset + attributes[i - 1].size();
        i += 1;
    }
    attributes
}

macro_rules! formats {
    ($($name:ident [$($attribute:ident)*] $description:literal,)*) => {
        gl_enums! {
            /// A format of `glInterleavedArrays`, named as in OpenGL. `as u32` gives its constant.
            ///
            /// ```
            /// use gl_runtime::{Format, Role};
            ///
            /// let format = Format::T2F_C4UB_V3F;
            /// assert_eq!((format as u32, format.size()), (0x2A29, 24));
            /// assert_eq!(format.attribute(Role::Position).unwrap().offset, 12);
            /// assert_eq!(format.attribute(Role::Normal), None);
            /// ```
            #[allow(non_camel_case_types)]
            Format { $(#[doc = $description] $name = gl::$name,)* }
        }

        impl Format {
            /// Every format, in the order of their constants.
            pub const ALL: [Self; 14] = [$(Self::$name),*];

            /// Its name in OpenGL, without `GL_`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)*
                }
            }

            /// Its attributes in storage order, with offsets from the start of the format.
            #[inline]
            pub const fn attributes(self) -> &'static [VertexAttribute] {
                match self {
                    $(Self::$name => const { &pack_attributes([$($attribute),*]) },)*
                }
            }
        }
    };
}

formats! {
    V2F [V2F] "A 2D position.",
    V3F [V3F] "A 3D position.",
    C4UB_V2F [C4UB V2F] "RGBA bytes and a 2D position.",
    C4UB_V3F [C4UB V3F] "RGBA bytes and a 3D position.",
    C3F_V3F [C3F V3F] "RGB floats and a 3D position.",
    N3F_V3F [N3F V3F] "A normal and a 3D position.",
    C4F_N3F_V3F [C4F N3F V3F] "RGBA floats, a normal and a 3D position.",
    T2F_V3F [T2F V3F] "(s, t) and a 3D position.",
    T4F_V4F [T4F V4F] "(s, t, r, q) and a 4D position.",
    T2F_C4UB_V3F [T2F C4UB V3F] "(s, t), RGBA bytes and a 3D position.",
    T2F_C3F_V3F [T2F C3F V3F] "(s, t), RGB floats and a 3D position.",
    T2F_N3F_V3F [T2F N3F V3F] "(s, t), a normal and a 3D position.",
    T2F_C4F_N3F_V3F [T2F C4F N3F V3F] "(s, t), RGBA floats, a normal and a 3D position.",
    T4F_C4F_N3F_V4F [T4F C4F N3F V4F] "(s, t, r, q), RGBA floats, a normal and a 4D position.",
}

impl Format {
    /// Its attribute with this role, if it has one. Every format has a position.
    #[inline]
    pub const fn attribute(self, role: Role) -> Option<VertexAttribute> {
        const_for!(attribute in self.attributes() => {
            if attribute.role as u8 == role as u8 {
                return Some(*attribute);
            }
        });
        None
    }

    /// Its size in bytes, which is what a stride of 0 means.
    #[inline]
    pub const fn size(self) -> usize {
        let attributes = self.attributes();
        let last = attributes[attributes.len() - 1];
        last.offset + last.size()
    }
}

impl core::fmt::Display for Format {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.name())
    }
}
