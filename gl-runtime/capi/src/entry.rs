//! The wrapper around the body of every entry point, and the macro that exports them.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gl_runtime::frontend::{FrontendContext, with_default_float_environment};
use gl_runtime::{Error, ErrorKind};

use crate::context::Gl;
use crate::current;
use crate::error::{ApiError, ApiResult};

#[derive(Clone, Copy, PartialEq)]
#[expect(non_camel_case_types, reason = "they are the keywords of `entry_points!`")]
pub enum CommandKind {
    /// Compiled into display lists, and not allowed between `glBegin` and `glEnd`.
    compiled,
    /// Compiled into display lists, and allowed between `glBegin` and `glEnd`.
    compiled_in_begin_end,
    /// Never compiled, and not allowed between `glBegin` and `glEnd`.
    not_compiled,
    /// Like `compiled_in_begin_end`, but it runs in the caller's floating-point environment, which
    /// is too slow to switch for each vertex. Its body may only copy floats: see [`crate::exact`].
    per_vertex,
    /// Like `not_compiled`, under the floating-point rule of `per_vertex`. Switching the environment
    /// would cost more than the rest of a state query.
    state_query,
    /// `glBegin` and `glEnd`, which switch the environment themselves when they do arithmetic.
    per_primitive,
}

impl CommandKind {
    #[inline(always)]
    fn is_compiled(self) -> bool {
        !matches!(self, Self::not_compiled | Self::state_query)
    }
}

/// Runs `body` on the thread's context, if it has one. A command that fails returns zero.
#[inline(always)]
pub fn run_command<R: Default>(
    name: &'static str,
    kind: CommandKind,
    body: impl FnOnce(&mut Gl) -> ApiResult<R>,
) -> R {
    // SAFETY: the thread holds a reference to its current context. A program may use a context on
    // only one thread at a time, and no entry point calls another.
    let Some(gl) = (unsafe { current::get().as_ref().map(|shared| shared.borrow_gl()) }) else {
        return R::default();
    };
    if matches!(kind, CommandKind::per_vertex | CommandKind::state_query) {
        return run_body(gl, name, kind, body);
    }
    let run = || {
        let result = run_body(gl, name, kind, body);
        collect_context_error(gl, name);
        result
    };
    if kind == CommandKind::per_primitive { run() } else { with_default_float_environment(run) }
}

#[inline(always)]
fn run_body<R: Default>(
    gl: &mut Gl,
    name: &'static str,
    kind: CommandKind,
    body: impl FnOnce(&mut Gl) -> ApiResult<R>,
) -> R {
    let result = catch_panic(|| {
        let is_checked = !kind.is_compiled();
        let allowed = if is_checked { gl.check_outside_primitive() } else { Ok(()) };
        allowed.map_err(ApiError::Command).and_then(|()| body(gl)).unwrap_or_else(|error| {
            raise_error(gl, name, kind, error);
            R::default()
        })
    });
    result.unwrap_or_else(|| {
        // The one error after which OpenGL's state is undefined.
        gl.record_error(name, &Error::new(ErrorKind::OutOfMemory, "the library panicked"));
        R::default()
    })
}

/// Moves an error that the context flagged, where it had no `Result` to return, to the error flag.
#[inline(always)]
pub fn collect_context_error(gl: &mut Gl, name: &str) {
    if let Some(error) = gl.context.take_error() {
        gl.record_error(name, &error);
    }
}

#[cold]
fn raise_error(gl: &mut Gl, name: &str, kind: CommandKind, error: ApiError) {
    collect_context_error(gl, name);
    match error {
        ApiError::Argument(error) if kind.is_compiled() => {
            let is_allowed_in_primitive =
                matches!(kind, CommandKind::compiled_in_begin_end | CommandKind::per_vertex);
            with_default_float_environment(|| gl.reject(error, is_allowed_in_primitive));
            collect_context_error(gl, name);
        }
        ApiError::Argument(error) | ApiError::Command(error) => gl.record_error(name, &error),
    }
}

/// Keeps a panic from unwinding into C.
#[inline(always)]
fn catch_panic<R>(body: impl FnOnce() -> R) -> Option<R> {
    catch_unwind(AssertUnwindSafe(body)).ok()
}

/// Runs the body of a window-system function in the default floating-point environment. Returns
/// `None` if it panics.
pub fn run_guarded<R>(body: impl FnOnce() -> R) -> Option<R> {
    with_default_float_environment(|| catch_panic(body))
}

/// Exports each of the `$alias` names as a call of `$name`, and defines `FUNCTIONS`.
macro_rules! export {
    ([$($alias:ident)*] $name:ident $parameters:tt $arguments:tt $result:ty) => {
        $(
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $alias $parameters -> $result {
                // SAFETY: an alias has the same contract as its core command.
                unsafe { $name $arguments }
            }
        )*
        const FUNCTIONS: $crate::FunctionTable = $crate::function_table![$name $(, $alias)*];
    };
}

macro_rules! result_type {
    () => {
        ()
    };
    ($result:ty) => {
        $result
    };
}

/// Exports commands and their aliases, and lists them in the module's `ENTRY_POINTS`.
///
/// Each starts with its [`CommandKind`] and has its core name. The first parameter names the
/// current [`Gl`], and the others must have the registry's types. A body can use `?` on an
/// [`ApiResult`] and on the context's results.
macro_rules! entry_points {
    ($($kind:ident fn $name:ident($gl:ident $(, $argument:ident: $type:ty)* $(,)?) $(-> $result:ty)?
        $body:block
    )*) => {
        $(
            #[unsafe(no_mangle)]
            #[allow(clippy::unit_arg)]
            unsafe extern "C" fn $name($($argument: $type),*) $(-> $result)? {
                let kind = $crate::entry::CommandKind::$kind;
                $crate::entry::run_command(stringify!($name), kind, move |$gl| Ok($body))
            }
            const _: $crate::registry::$name = $name;
        )*
        pub const ENTRY_POINTS: &[$crate::FunctionTable] = &[$({
            export_with_aliases!(
                $name $name ($($argument: $type),*) ($($argument),*) result_type!($($result)?)
            );
            FUNCTIONS
        }),*];
    };
}
