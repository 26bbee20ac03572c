//! Why a function or a layout is unavailable in a context.

use super::{Api, Version};
use crate::{Format, Role};
use core::ffi::CStr;
use core::fmt;

/// Why a function or a layout is unavailable in a context. Its message says what to use instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// `glGetString(GL_VERSION)` returned null, as it does when no context is current.
    NoContext,
    /// `GL_VERSION` is not in the form of OpenGL, OpenGL ES or WebGL.
    UnknownVersion,
    /// A context of this kind lacks the function, whatever the loader returns for its name.
    Unsupported {
        /// The function.
        function: &'static CStr,
        /// The current context.
        context: Version,
    },
    /// The context should have this function, but the loader returned null, or one of the values
    /// that `wglGetProcAddress` uses for null: 1, 2, 3 and -1.
    Missing(&'static CStr),
    /// The format's color has three components, and OpenGL ES 1 reads only four.
    ThreeComponentColor(Format),
    /// The field has `f16` components, which need version 3.0.
    HalfFloat {
        /// The field's name.
        field: &'static str,
        /// The current context.
        context: Version,
    },
    /// The `gl*Pointer` call of the field's role can't read its type as the layout declares it.
    UnsupportedType {
        /// The field's name.
        field: &'static str,
        /// The field's role.
        role: Role,
        /// The current context.
        context: Version,
    },
    /// The fixed-function pipeline needs a per-vertex position, and the named struct has none.
    NoPosition(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoContext => f.write_str("no OpenGL context is current on this thread"),
            Self::UnknownVersion => {
                f.write_str("GL_VERSION is not a version of OpenGL, OpenGL ES or WebGL")
            }
            Self::Unsupported { function, context } => {
                write!(f, "{context} has no {function:?}")?;
                if context.api == Api::EsCommonLite {
                    f.write_str(" for floats")?;
                }
                if context.has_attrib_pointers()
                    && function.to_bytes().starts_with(b"glVertexAttrib")
                {
                    return f.write_str("; request OpenGL 3.3, OpenGL ES 3.0 or WebGL 2");
                }
                let binder = if context.has_attrib_pointers() {
                    "`AttribPointers`, or ask for a desktop context with the compatibility profile"
                } else if context.has_interleaved_arrays() {
                    "`InterleavedArrays`"
                } else if context.has_array_pointers() {
                    "`ArrayPointers`"
                } else {
                    return Ok(());
                };
                write!(f, "; bind its vertices with {binder}")
            }
            Self::Missing(function) => write!(f, "the loader returned no address for {function:?}"),
            Self::ThreeComponentColor(format) => write!(
                f,
                "{format} has a color of 3 components, but OpenGL ES 1 reads 4; use `[u8; 4]`"
            ),
            Self::HalfFloat { field, context } => {
                write!(
                    f,
                    "`{field}` has `f16` components, but {context} has no half floats; use `f32`"
                )
            }
            Self::UnsupportedType { field, role, context } => {
                let array = match role {
                    Role::TexCoord => "[f32; 2]",
                    Role::Color => "[f32; 4]",
                    Role::Normal | Role::Position => "[f32; 3]",
                };
                write!(
                    f,
                    "the `{}` array of {context} can't read the type of `{field}`; ",
                    role.name()
                )?;
                write!(f, "use `{array}`, or bind it with `AttribPointers`")
            }
            Self::NoPosition(name) => write!(
                f,
                "`{name}` has no per-vertex position; mark a field `#[vertex(position)]`, or bind it \
                 with `AttribPointers`"
            ),
        }
    }
}

impl core::error::Error for Error {}
