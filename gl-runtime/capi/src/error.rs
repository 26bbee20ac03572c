//! The errors of entry points.

use std::fmt::Display;

use gl_runtime::{Error, ErrorKind};

pub enum ApiError {
    /// An argument has no Rust equivalent, so no command was submitted. A display list that is
    /// being compiled records this error.
    Argument(Error),
    /// The context received the command and returned this error.
    Command(Error),
}

pub type ApiResult<T = ()> = Result<T, ApiError>;

impl ApiError {
    /// `GL_INVALID_ENUM`, for `value` in the parameter `name`.
    #[cold]
    pub fn invalid_enum(name: &str, value: u32) -> Self {
        let message = format!("`{name}` is {value:#06X}, which is not an accepted constant");
        Self::Argument(Error::new(ErrorKind::InvalidEnum, message))
    }

    /// `GL_INVALID_VALUE`. `requirement` completes the sentence "it must be ...".
    #[cold]
    pub fn invalid_value(name: &str, value: impl Display, requirement: impl Display) -> Self {
        let message = format!("`{name}` is {value}; it must be {requirement}");
        Self::Argument(Error::new(ErrorKind::InvalidValue, message))
    }

    /// Makes the error take effect at once, even while a display list is being compiled.
    pub fn into_immediate(self) -> Self {
        let (Self::Argument(error) | Self::Command(error)) = self;
        Self::Command(error)
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        Self::Command(error)
    }
}
