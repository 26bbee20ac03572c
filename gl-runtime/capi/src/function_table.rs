//! Tables of exported functions.

use std::ffi::{CStr, c_void};

/// The names and addresses of functions.
pub type FunctionTable = &'static [(&'static str, *const c_void)];

/// Builds a [`FunctionTable`] of the named functions.
#[macro_export]
macro_rules! function_table {
    ($($name:ident),* $(,)?) => {
        &[$((stringify!($name), $name as *const std::ffi::c_void)),*]
    };
}

/// Returns the address of the function `name` in `table`.
pub fn find_function(table: FunctionTable, name: &CStr) -> Option<*const c_void> {
    table.iter().find(|entry| entry.0.as_bytes() == name.to_bytes()).map(|entry| entry.1)
}
