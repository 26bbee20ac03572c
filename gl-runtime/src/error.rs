//! Why a call failed (section 2.5 of the specification).

use std::borrow::Cow;
use std::collections::TryReserveError;
use std::fmt;

use crate::gl;
use crate::gl_enum::gl_enums;

gl_enums! {
    /// What `glGetError` would say.
    #[non_exhaustive]
    ErrorKind {
        /// A choice that this call doesn't accept.
        InvalidEnum = gl::INVALID_ENUM,
        /// A number or a length is out of range.
        InvalidValue = gl::INVALID_VALUE,
        /// The call isn't allowed in the present state.
        InvalidOperation = gl::INVALID_OPERATION,
        /// A stack is full.
        StackOverflow = gl::STACK_OVERFLOW,
        /// A stack has nothing to pop.
        StackUnderflow = gl::STACK_UNDERFLOW,
        /// There isn't enough memory.
        OutOfMemory = gl::OUT_OF_MEMORY,
        /// The framebuffer object that the call draws to or reads from is incomplete.
        InvalidFramebufferOperation = gl::INVALID_FRAMEBUFFER_OPERATION,
    }
}

/// A call that failed. It changed nothing, and the context can go on.
///
/// The message names the argument and the limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Cow<'static, str>,
}

/// The outcome of a call that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    #[doc(hidden)]
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<Cow<'static, str>>) -> Self {
        Self { kind, message: message.into() }
    }

    /// Its code in OpenGL.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn invalid_enum(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(ErrorKind::InvalidEnum, message)
    }

    pub(crate) fn invalid_value(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(ErrorKind::InvalidValue, message)
    }

    pub(crate) fn invalid_operation(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(ErrorKind::InvalidOperation, message)
    }

    pub(crate) fn out_of_memory(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new(ErrorKind::OutOfMemory, message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::out_of_memory("out of memory")
    }
}

/// Returns an error of this kind, with a formatted message, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $kind:ident, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            let kind = $crate::error::ErrorKind::$kind;
            return Err($crate::error::Error::new(kind, format!($($message)+)));
        }
    };
}
pub(crate) use ensure;
