//! Makes `fork` wait until no other thread holds a lock or runs a job.
//!
//! The child has only the forking thread. A lock that another thread held would stay locked, and a
//! job that it had started would never finish.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The number of threads that hold a `ForkGuard`, and the `FORKING` bit.
static STATE: AtomicUsize = AtomicUsize::new(0);
const FORKING: usize = 1 << (usize::BITS - 1);
static FORK_DEPTH: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static GUARD_COUNT: Cell<u32> = const { Cell::new(0) };
}

/// How many forks lie between the first process and this one.
pub(super) fn get_fork_depth() -> usize {
    FORK_DEPTH.load(Relaxed)
}

/// Blocks `fork` on other threads while it lives. Guards nest.
pub(crate) struct ForkGuard(PhantomData<*const ()>);

impl ForkGuard {
    #[inline]
    pub fn new() -> Self {
        if GUARD_COUNT.with(|count| count.replace(count.get() + 1)) == 0
            && STATE.fetch_add(1, Acquire) & FORKING != 0
        {
            wait_for_fork();
        }
        Self(PhantomData)
    }
}

#[cold]
fn wait_for_fork() {
    loop {
        STATE.fetch_sub(1, Release);
        while STATE.load(Relaxed) & FORKING != 0 {
            std::thread::yield_now();
        }
        if STATE.fetch_add(1, Acquire) & FORKING == 0 {
            return;
        }
    }
}

impl Drop for ForkGuard {
    #[inline]
    fn drop(&mut self) {
        if GUARD_COUNT.with(|count| count.replace(count.get() - 1)) == 1 {
            STATE.fetch_sub(1, Release);
        }
    }
}

/// Installs the `fork` handlers, once for the process.
pub(super) fn install_fork_handlers() {
    #[cfg(unix)]
    {
        use std::sync::atomic::AtomicBool;

        fn get_own_count() -> usize {
            usize::from(GUARD_COUNT.get() > 0)
        }

        extern "C" fn prepare() {
            while STATE.fetch_or(FORKING, Acquire) & FORKING != 0 {
                std::thread::yield_now();
            }
            while STATE.load(Acquire) != FORKING | get_own_count() {
                std::thread::yield_now();
            }
        }

        extern "C" fn resume_parent() {
            STATE.fetch_and(!FORKING, Release);
        }

        extern "C" fn resume_child() {
            FORK_DEPTH.fetch_add(1, Relaxed);
            STATE.store(get_own_count(), Release);
        }

        // Not `Once`: a child forked during its initialization would block on it.
        static IS_INSTALLED: AtomicBool = AtomicBool::new(false);
        if !IS_INSTALLED.swap(true, Relaxed) {
            // SAFETY: the handlers only use atomics, a constant-initialized thread-local and
            // `sched_yield`, all of which are async-signal-safe.
            unsafe { libc::pthread_atfork(Some(prepare), Some(resume_parent), Some(resume_child)) };
        }
    }
}

/// A mutex guard that also blocks `fork`.
pub struct LockGuard<'a, T> {
    // Fields drop in order, so the mutex is unlocked first.
    value: MutexGuard<'a, T>,
    _fork_guard: ForkGuard,
}

/// Locks `mutex` so that no child process inherits it locked. Ignores poisoning: a panic on one
/// thread, or in one context, must not spread to the others.
#[inline]
pub fn lock<T>(mutex: &Mutex<T>) -> LockGuard<'_, T> {
    let _fork_guard = ForkGuard::new();
    LockGuard { value: mutex.lock().unwrap_or_else(PoisonError::into_inner), _fork_guard }
}

impl<T> Deref for LockGuard<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for LockGuard<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
