//! The worker threads of the process, which all contexts share.
//!
//! A frame has dozens of short parallel phases. A general pool enters the kernel twice for each, to
//! wake a worker and to wake the caller: on `rayon-core`, frames took up to 16% longer. These
//! workers spin briefly before they sleep.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle, Thread};
use std::time::{Duration, Instant};

use super::fork::{get_fork_depth, lock};
use super::task::{Step, Task};

/// How long an idle worker polls for tasks before it sleeps.
const SPIN_TIMEOUT: Duration = Duration::from_micros(300);

/// Spins briefly, and yields if another thread is waiting for this processor.
pub(super) fn spin_and_yield() {
    (0..32).for_each(|_| std::hint::spin_loop());
    thread::yield_now();
}

#[derive(Default)]
struct TaskQueue {
    /// In submission order.
    tasks: Vec<Arc<Task>>,
    /// The worker with thread index `n` is at `n - 1`.
    threads: Vec<Thread>,
}

#[derive(Default)]
struct SharedState {
    queue: Mutex<TaskQueue>,
    /// Incremented whenever a task may have become runnable.
    generation: AtomicUsize,
    shutdown: AtomicBool,
}

impl SharedState {
    /// Queues `tasks`, drops finished ones, and wakes the workers that can run any.
    fn update_queue<'a>(&self, tasks: impl Iterator<Item = &'a Arc<Task>>) {
        let mut queue = lock(&self.queue);
        queue.tasks.extend(tasks.cloned());
        queue.tasks.retain(|task| !task.fence.is_signaled());
        let runnable = queue.tasks.iter().filter(|task| task.is_runnable());
        if let Some(thread_count) = runnable.map(|task| task.thread_count).max() {
            self.generation.fetch_add(1, Release);
            queue.threads.iter().take(thread_count - 1).for_each(Thread::unpark);
        }
    }

    fn find_task(&self, thread_index: usize) -> Option<Arc<Task>> {
        let is_eligible =
            |task: &&Arc<Task>| thread_index < task.thread_count && task.is_runnable();
        lock(&self.queue).tasks.iter().find(is_eligible).cloned()
    }

    fn run_worker(&self, thread_index: usize) {
        let mut idle_since = Instant::now();
        loop {
            let generation = self.generation.load(Acquire);
            if self.shutdown.load(Relaxed) {
                return;
            }
            while let Some(task) = self.find_task(thread_index) {
                loop {
                    match task.run_step(thread_index) {
                        Step::Idle => break,
                        Step::RanJob => {}
                        Step::Planned | Step::Finished => self.update_queue([].iter()),
                    }
                }
                idle_since = Instant::now();
            }
            while self.generation.load(Acquire) == generation {
                match idle_since.elapsed() < SPIN_TIMEOUT {
                    true => spin_and_yield(),
                    false => thread::park(),
                }
            }
        }
    }
}

/// The threads exit when the last context that used them is dropped.
pub(super) struct WorkerThreads {
    shared: Arc<SharedState>,
    handles: Mutex<Vec<JoinHandle<()>>>,
    fork_depth: usize,
}

impl WorkerThreads {
    /// Returns the workers of this process, after spawning threads until there are `worker_count`.
    /// Stops at the first spawn error: the submitting thread can run every job by itself.
    pub fn acquire(worker_count: usize) -> Arc<Self> {
        static CURRENT: Mutex<Weak<WorkerThreads>> = Mutex::new(Weak::new());
        let mut current = lock(&CURRENT);
        let workers = current.upgrade().filter(|workers| !workers.is_inherited());
        let workers = workers.unwrap_or_else(|| {
            let (shared, handles) = Default::default();
            Arc::new(Self { shared, handles, fork_depth: get_fork_depth() })
        });
        *current = Arc::downgrade(&workers);
        let mut handles = lock(&workers.handles);
        while handles.len() < worker_count {
            let (shared, thread_index) = (Arc::clone(&workers.shared), handles.len() + 1);
            let builder = thread::Builder::new().name("gl-runtime".into());
            let spawn = || builder.spawn(move || shared.run_worker(thread_index));
            let Ok(handle) = with_signals_blocked(spawn) else { break };
            lock(&workers.shared.queue).threads.push(handle.thread().clone());
            handles.push(handle);
        }
        drop(handles);
        workers
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.handles).is_empty()
    }

    /// Whether the threads belong to a parent process, and so do not exist here.
    pub fn is_inherited(&self) -> bool {
        self.fork_depth != get_fork_depth()
    }

    /// Offers `tasks` to the workers, and wakes them if any queued task is runnable.
    pub fn notify<'a>(&self, tasks: impl Iterator<Item = &'a Arc<Task>>) {
        self.shared.update_queue(tasks);
    }
}

impl Drop for WorkerThreads {
    fn drop(&mut self) {
        let handles = std::mem::take(&mut *lock(&self.handles));
        if self.is_inherited() {
            return std::mem::forget(handles);
        }
        self.shared.shutdown.store(true, Relaxed);
        self.shared.generation.fetch_add(1, Release);
        handles.iter().for_each(|handle| handle.thread().unpark());
        handles.into_iter().for_each(|handle| _ = handle.join());
    }
}

/// A new thread inherits the signal mask, so it never receives a signal that is meant for the host.
#[cfg(unix)]
fn with_signals_blocked<R>(spawn: impl FnOnce() -> R) -> R {
    use libc::{SIG_SETMASK, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP, sigset_t};

    // SAFETY: all zeros is a valid `sigset_t`, and each pointer is to a live local or null. The
    // thread's own mask is restored before returning.
    unsafe {
        let [mut blocked, mut previous]: [sigset_t; 2] = std::mem::zeroed();
        libc::sigfillset(&mut blocked);
        // Blocking a synchronous signal would bypass the host's crash handler.
        for signal in [SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP] {
            libc::sigdelset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, &mut previous);
        let result = spawn();
        libc::pthread_sigmask(SIG_SETMASK, &previous, std::ptr::null_mut());
        result
    }
}

#[cfg(not(unix))]
fn with_signals_blocked<R>(spawn: impl FnOnce() -> R) -> R {
    spawn()
}
