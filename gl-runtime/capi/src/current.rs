//! The thread's current context, which stays usable while the thread or the process exits.

use std::sync::Arc;

use crate::context::SharedContext;

/// Returns the current context, or null. It lives at least until this thread calls [`set`].
#[inline(always)]
pub fn get() -> *const SharedContext {
    slot::get()
}

/// Makes `context` current, and drops this thread's reference to the previous one.
///
/// # Safety
///
/// This thread must hold no borrow of the previous context that came from [`get`].
pub unsafe fn set(context: Option<Arc<SharedContext>>) {
    let previous = slot::get();
    #[cfg(unix)]
    thread_exit::register();
    slot::set(context.map_or(std::ptr::null(), Arc::into_raw));
    if !previous.is_null() {
        // SAFETY: the slot held this reference, from `Arc::into_raw` above.
        drop(unsafe { Arc::from_raw(previous) });
    }
}

/// Releases the context of a thread that exits. The destructor of a `thread_local!` would also run
/// in `exit`, before the program's `atexit` handlers, which may still draw.
#[cfg(unix)]
mod thread_exit {
    use std::ffi::c_void;
    use std::ptr::without_provenance;
    use std::sync::LazyLock;

    /// POSIX runs at least four rounds of key destructors. The program's own may draw, so the
    /// context is released in a later round.
    const RELEASE_ROUND: usize = 3;

    static KEY: LazyLock<Option<libc::pthread_key_t>> = LazyLock::new(|| {
        let mut key = 0;
        // SAFETY: `key` is writable, and the library is never unloaded.
        (unsafe { libc::pthread_key_create(&mut key, Some(run_destructor)) } == 0).then_some(key)
    });

    pub fn register() {
        schedule_round(1);
    }

    fn schedule_round(round: usize) {
        if let Some(key) = *KEY {
            // SAFETY: the key is never deleted, and its value is never dereferenced.
            unsafe { libc::pthread_setspecific(key, without_provenance(round)) };
        }
    }

    extern "C" fn run_destructor(round: *mut c_void) {
        if round.addr() < RELEASE_ROUND {
            schedule_round(round.addr() + 1);
        } else if !super::get().is_null() {
            // SAFETY: the thread is exiting, so it is inside no entry point.
            gl_runtime::frontend::with_default_float_environment(|| unsafe { super::set(None) });
        }
    }
}

/// In a shared library, `thread_local!` calls `__tls_get_addr`, which takes as long as all the rest
/// of `glVertex`. Stable Rust can't ask for the initial-exec model that Mesa uses, so this uses assembly.
#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod slot {
    use std::arch::{asm, global_asm};

    use crate::context::SharedContext;

    global_asm!(
        ".pushsection .tbss, \"awT\", @nobits",
        ".balign 8",
        ".globl gl_runtime_current",
        ".hidden gl_runtime_current",
        "gl_runtime_current: .zero 8",
        ".popsection",
    );

    #[inline(always)]
    pub fn get() -> *const SharedContext {
        let context: *const u8;
        // SAFETY: it reads this thread's copy of the variable above, and touches nothing else.
        unsafe {
            asm!(
                "mov {context}, [rip + gl_runtime_current@GOTTPOFF]",
                "mov {context}, fs:[{context}]",
                context = out(reg) context,
                options(nostack, preserves_flags, readonly),
            );
        }
        context.cast()
    }

    pub fn set(context: *const SharedContext) {
        // SAFETY: it writes this thread's copy of the variable above, and touches nothing else.
        unsafe {
            asm!(
                "mov {offset}, [rip + gl_runtime_current@GOTTPOFF]",
                "mov fs:[{offset}], {context}",
                offset = out(reg) _,
                context = in(reg) context.cast::<u8>(),
                options(nostack, preserves_flags),
            );
        }
    }
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu")))]
mod slot {
    use std::cell::Cell;

    use crate::context::SharedContext;

    thread_local! {
        static CURRENT: Cell<*const SharedContext> = const { Cell::new(std::ptr::null()) };
    }

    #[inline(always)]
    pub fn get() -> *const SharedContext {
        CURRENT.get()
    }

    pub fn set(context: *const SharedContext) {
        CURRENT.set(context);
    }
}
