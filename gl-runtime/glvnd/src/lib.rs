//! A libglvnd vendor library for GLX 1.4 and EGL 1.5.
//!
//! `glx` and `egl` translate their interfaces to the configs, surfaces and contexts that they
//! share. `x11` presents a surface's pixels, and loads the X libraries only when it is first used.

#![cfg(target_os = "linux")]
#![allow(non_snake_case)]

mod attributes;
mod config;
mod context;
mod context_table;
mod egl;
mod glx;
mod surface;
mod unsupported;
mod x11;

use std::ffi::{CStr, c_void};

use gl_runtime_capi::{FunctionTable, find_function, log_debug};

/// Answers libglvnd's `getProcAddress`. It asks for every command that it knows, whatever the
/// program uses, so a command is reported as unsupported only when it is called.
fn find_vendor_function(table: FunctionTable, name: &CStr) -> *const c_void {
    let address = find_function(table, name).or_else(|| gl_runtime_capi::find_command(name));
    address.unwrap_or_else(|| unsupported::create_stub(name))
}

/// Answers libglvnd's `getDispatchAddress`, which only a program's own request reaches.
fn find_extension_function(table: FunctionTable, name: &CStr) -> *const c_void {
    find_function(table, name).unwrap_or_else(|| {
        let name = name.to_string_lossy();
        log_debug(format_args!("the program asked for {name}, which is unsupported"));
        std::ptr::null()
    })
}
