//! Looks up entry points by name.

use std::ffi::{CStr, c_void};

use crate::commands::TABLES;
use crate::environment::log_debug;
use crate::function_table::{FunctionTable, find_function};

/// Returns the address of an OpenGL command or alias.
pub fn find_command(name: &CStr) -> Option<*const c_void> {
    TABLES.iter().copied().flatten().find_map(|table| find_function(table, name))
}

/// Returns the address of an OpenGL command, or of a function in `window_system_table`. Returns
/// null and logs `name` if it is neither.
pub fn get_proc_address(window_system_table: FunctionTable, name: &CStr) -> *const c_void {
    let address = find_function(window_system_table, name).or_else(|| find_command(name));
    address.unwrap_or_else(|| {
        log_debug(format_args!(
            "the program asked for {}, which is unsupported",
            name.to_string_lossy()
        ));
        std::ptr::null()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_in_scope_has_a_body() {
        let entries = || TABLES.iter().copied().flatten().copied().flatten();
        let mut missing = crate::registry::COMMAND_NAMES.to_vec();
        missing.retain(|name| entries().all(|entry| entry.0 != *name));
        assert!(missing.is_empty(), "commands without a body: {missing:?}");
    }

    #[test]
    fn aliases_are_found_and_unknown_names_are_not() {
        assert!(!get_proc_address(&[], c"glBindTexture").is_null());
        assert!(!get_proc_address(&[], c"glBindTextureEXT").is_null());
        assert!(get_proc_address(&[], c"glCreateShader").is_null());
    }
}
