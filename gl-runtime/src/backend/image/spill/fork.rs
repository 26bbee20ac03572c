//! Detects that `fork` has given another process the same mappings.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// Two counters, because other threads run between the handlers and the fork itself.
static STARTED_FORK_COUNT: AtomicUsize = AtomicUsize::new(0);
static COMPLETED_FORK_COUNT: AtomicUsize = AtomicUsize::new(0);
/// The number of forks between the process that loaded the library and this one.
static FORK_DEPTH: AtomicUsize = AtomicUsize::new(0);

/// A point in time, relative to the forks of this process and its ancestors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ForkEpoch(usize);

impl ForkEpoch {
    pub fn now() -> Self {
        Self(COMPLETED_FORK_COUNT.load(SeqCst))
    }

    /// Whether no fork was in progress at this epoch, and none has started since.
    pub fn is_current(self) -> bool {
        self.0 == STARTED_FORK_COUNT.load(SeqCst)
    }
}

/// Identifies a process. The depth covers reused IDs, and the ID covers forks that run no handlers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ProcessIdentity {
    id: u32,
    fork_depth: usize,
}

impl ProcessIdentity {
    pub fn current() -> Self {
        Self { id: std::process::id(), fork_depth: FORK_DEPTH.load(SeqCst) }
    }
}

/// Starts counting forks, and returns whether that succeeded. Call it with no lock held that a fork
/// handler takes.
#[cfg(unix)]
pub(super) fn register_fork_handlers() -> bool {
    // Not a `Once`, on which a child could block forever. A second registration is harmless.
    static IS_REGISTERED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);

    extern "C" fn before_fork() {
        STARTED_FORK_COUNT.fetch_add(1, SeqCst);
    }
    extern "C" fn after_fork_in_parent() {
        COMPLETED_FORK_COUNT.fetch_add(1, SeqCst);
    }
    extern "C" fn after_fork_in_child() {
        COMPLETED_FORK_COUNT.store(STARTED_FORK_COUNT.load(SeqCst), SeqCst);
        FORK_DEPTH.fetch_add(1, SeqCst);
    }

    if !IS_REGISTERED.load(SeqCst) {
        // SAFETY: the handlers only access atomics, which is async-signal-safe.
        let status = unsafe {
            libc::pthread_atfork(
                Some(before_fork),
                Some(after_fork_in_parent),
                Some(after_fork_in_child),
            )
        };
        IS_REGISTERED.fetch_or(status == 0, SeqCst);
    }
    IS_REGISTERED.load(SeqCst)
}

#[cfg(not(unix))]
pub(super) fn register_fork_handlers() -> bool {
    true
}
