//! Runs sequences of safe calls with extreme arguments. None may panic or hang, the image must
//! not depend on threads, instruction set or budget, and the context must draw afterwards.
//! Every tile pass runs on several threads, however small it is.
//!
//! ```sh
//! RUSTFLAGS="-C overflow-checks" cargo fuzz run -O --sanitizer none calls -- \
//!     -max_len=1024 -len_control=0 -timeout=60 -max_total_time=1200
//! ```
//!
//! With `TRACE=1`, running the target on one input prints its calls and their arguments.

#![no_main]

#[path = "../../tests/robustness/interpreter/mod.rs"]
mod interpreter;

libfuzzer_sys::fuzz_target!(|program: &[u8]| {
    interpreter::check_program(program, std::env::var_os("TRACE").is_some());
});
