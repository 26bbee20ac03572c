//! The number types that OpenGL reads.

use crate::{gl, gl_enum::gl_enums};

gl_enums! {
    /// The type of an array's components.
    #[non_exhaustive]
    Scalar {
        /// `GL_BYTE`
        I8 = gl::BYTE,
        /// `GL_UNSIGNED_BYTE`
        U8 = gl::UNSIGNED_BYTE,
        /// `GL_SHORT`
        I16 = gl::SHORT,
        /// `GL_UNSIGNED_SHORT`
        U16 = gl::UNSIGNED_SHORT,
        /// `GL_INT`
        I32 = gl::INT,
        /// `GL_UNSIGNED_INT`
        U32 = gl::UNSIGNED_INT,
        /// `GL_HALF_FLOAT`
        F16 = gl::HALF_FLOAT,
        /// `GL_FLOAT`
        F32 = gl::FLOAT,
        /// `GL_DOUBLE`
        F64 = gl::DOUBLE,
    }
}

impl Scalar {
    /// The size in bytes.
    pub const fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 | Self::F16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    /// Whether it is a floating-point type.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }

    /// Whether it is a signed integer type.
    pub const fn is_signed_integer(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32)
    }
}
