//! Reports calls of unsupported OpenGL commands when `GL_RUNTIME_DEBUG` is 1.
//!
//! libglvnd gives a program a non-null address for any name, and turns a command that the vendor
//! lacks into a silent no-op. A stub for each name tells which one was called.

use std::ffi::{CStr, c_void};
use std::sync::Mutex;

use gl_runtime::frontend::lock;
use gl_runtime_capi::{is_debug_enabled, log_debug, run_guarded};

/// The command of each stub that is in use, until its first call has been reported.
static NAMES: Mutex<Vec<Option<String>>> = Mutex::new(Vec::new());

/// Arguments are ignored: in the C calling convention, the caller removes them.
type Stub = extern "C" fn() -> usize;

extern "C" fn run_stub<const ROW: usize, const COLUMN: usize>() -> usize {
    report_call(ROW * STUBS[0].len() + COLUMN)
}

#[inline(never)]
fn report_call(index: usize) -> usize {
    run_guarded(|| {
        if let Some(name) = lock(&NAMES)[index].take() {
            log_debug(format_args!("the program called {name}, which is unsupported"));
        }
    });
    0
}

macro_rules! stub_table {
    (@row $row:literal [$($column:literal)*]) => { [$(run_stub::<$row, $column> as Stub),*] };
    (@rows [$($row:literal)*] $columns:tt) => { [$(stub_table!(@row $row $columns)),*] };
    ($indices:tt) => { stub_table!(@rows $indices $indices) };
}

/// libglvnd 1.7 knows about 3,300 commands.
static STUBS: [[Stub; 60]; 60] = stub_table!([
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34
    35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59
]);

/// Returns a stub for the OpenGL command `name`, or null for libglvnd's own no-op.
pub fn create_stub(name: &CStr) -> *const c_void {
    let name = name.to_string_lossy();
    if !is_debug_enabled() || !name.starts_with("gl") || name.starts_with("glX") {
        return std::ptr::null();
    }
    let mut names = lock(&NAMES);
    // GLX and EGL each ask for every name.
    let index =
        names.iter().position(|known| known.as_deref() == Some(&name)).unwrap_or_else(|| {
            names.push(Some(name.into_owned()));
            names.len() - 1
        });
    STUBS.as_flattened().get(index).map_or(std::ptr::null(), |&stub| stub as *const c_void)
}
