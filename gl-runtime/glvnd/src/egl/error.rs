//! The thread's EGL error.

use std::cell::Cell;

use gl_runtime_capi::{log_debug, run_guarded};
use khronos_egl::{BAD_ALLOC, Boolean, Int, SUCCESS};

/// The error is a code such as `EGL_BAD_DISPLAY`.
pub type EglResult<T = ()> = Result<T, Int>;

thread_local! {
    static ERROR: Cell<Int> = const { Cell::new(SUCCESS) };
}

/// Runs the body of the EGL function `name`, and sets the thread's error. A failure returns zero.
pub fn run_function<R: Default>(name: &str, body: impl FnOnce() -> EglResult<R>) -> R {
    let result = run_guarded(body).unwrap_or(Err(BAD_ALLOC));
    ERROR.set(result.as_ref().err().copied().unwrap_or(SUCCESS));
    result.unwrap_or_else(|code| {
        let error = khronos_egl::Error::try_from(code);
        log_debug(format_args!(
            "EGL error {code:#06X} ({:?}) in {name}",
            error.unwrap_or(khronos_egl::Error::BadAlloc)
        ));
        R::default()
    })
}

/// [`run_function`] for a function that returns `EGL_TRUE` on success.
pub fn run_boolean(name: &str, body: impl FnOnce() -> EglResult) -> Boolean {
    run_function(name, || body().map(|()| true)).into()
}

pub extern "C" fn eglGetError() -> Int {
    ERROR.replace(SUCCESS)
}
