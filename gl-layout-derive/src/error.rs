//! The form of every error: the problem, then `help:` with the fix.

use proc_macro2::TokenStream;
use quote::ToTokens;

pub type Result<T> = std::result::Result<T, Error>;

pub struct Error {
    /// The tokens to underline.
    pub tokens: TokenStream,
    pub message: String,
}

impl Error {
    pub fn new(tokens: impl ToTokens, problem: impl AsRef<str>, help: impl AsRef<str>) -> Self {
        let message = format!("{}\nhelp: {}", problem.as_ref(), help.as_ref());
        Self { tokens: tokens.into_token_stream(), message }
    }

    pub fn into_compile_error(self) -> TokenStream {
        syn::Error::new_spanned(self.tokens, self.message).into_compile_error()
    }
}
