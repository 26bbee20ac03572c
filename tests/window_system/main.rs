//! Programs that use GLX, EGL or GLFW, run through the installed launcher.

#![cfg(target_os = "linux")]

mod launcher;
mod programs;
mod support;
