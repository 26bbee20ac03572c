//! A set of jobs that any thread can claim, and the fence that signals their completion.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::fork::ForkGuard;

/// Work that is divided into independent jobs.
pub(crate) trait Work: Sync {
    /// Runs once, after the dependencies have finished and before any job.
    fn plan(&self) -> Plan;

    /// No two concurrent calls have the same `thread_index`, which is 0 on the submitting thread.
    fn run_job(&self, job_index: usize, thread_index: usize);
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub job_count: usize,
    /// Whether the jobs take long enough to be worth waking other threads.
    pub is_parallel: bool,
}

/// Signaled when all jobs of a task have finished.
#[derive(Clone, Default)]
pub(crate) struct Fence(Arc<AtomicBool>);

impl Fence {
    pub fn is_signaled(&self) -> bool {
        self.0.load(Acquire)
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// What one call of `Task::run_step` did.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    /// Nothing could be claimed.
    Idle,
    RanJob,
    /// Jobs have become available to other threads.
    Planned,
    Finished,
}

pub(super) struct Task {
    /// Valid until `fence` is signaled.
    work: *const (dyn Work + 'static),
    dependencies: Vec<Fence>,
    /// Only threads with a lower index run it.
    pub thread_count: usize,
    is_plan_claimed: AtomicBool,
    /// 0 until a parallel plan is published.
    job_count: AtomicUsize,
    next_job: AtomicUsize,
    finished_job_count: AtomicUsize,
    has_panicked: AtomicBool,
    pub fence: Fence,
}

// SAFETY: `work` is only used as a shared reference, and `Work` requires `Sync`.
unsafe impl Send for Task {}
// SAFETY: as for `Send`.
unsafe impl Sync for Task {}

impl Task {
    /// # Safety
    ///
    /// `work` must stay valid until the task's fence is signaled.
    pub unsafe fn new(work: &dyn Work, dependencies: Vec<Fence>, thread_count: usize) -> Self {
        Self {
            // SAFETY: only the lifetime bound of a raw pointer changes.
            work: unsafe { std::mem::transmute::<*const (dyn Work + '_), *const dyn Work>(work) },
            dependencies,
            thread_count,
            is_plan_claimed: AtomicBool::new(false),
            job_count: AtomicUsize::new(0),
            next_job: AtomicUsize::new(0),
            finished_job_count: AtomicUsize::new(0),
            has_panicked: AtomicBool::new(false),
            fence: Fence::default(),
        }
    }

    pub fn is_blocked(&self) -> bool {
        !self.dependencies.iter().all(Fence::is_signaled)
    }

    pub fn is_runnable(&self) -> bool {
        match self.is_plan_claimed.load(Relaxed) {
            true => self.next_job.load(Relaxed) < self.job_count.load(Relaxed),
            false => !self.is_blocked(),
        }
    }

    pub fn has_panicked(&self) -> bool {
        self.has_panicked.load(Relaxed)
    }

    /// Claims and runs the plan or one job. A serial plan's jobs all run with it.
    pub fn run_step(&self, thread_index: usize) -> Step {
        let _fork_guard = ForkGuard::new();
        if !self.is_plan_claimed.load(Relaxed) {
            if self.is_blocked() || self.is_plan_claimed.swap(true, Relaxed) {
                return Step::Idle;
            }
            return self.run_plan(thread_index);
        }
        let job_count = self.job_count.load(Acquire);
        let claim = |next| (next < job_count).then_some(next + 1);
        let Ok(job_index) = self.next_job.try_update(Relaxed, Relaxed, claim) else {
            return Step::Idle;
        };
        self.call_claimed(|work| work.run_job(job_index, thread_index));
        if self.finished_job_count.fetch_add(1, AcqRel) + 1 < job_count {
            return Step::RanJob;
        }
        self.signal()
    }

    fn run_plan(&self, thread_index: usize) -> Step {
        let Plan { job_count, is_parallel } = self.call_claimed(|work| work.plan());
        if is_parallel && job_count > 1 && self.thread_count > 1 {
            self.job_count.store(job_count, Release);
            return Step::Planned;
        }
        self.call_claimed(|work| (0..job_count).for_each(|job| work.run_job(job, thread_index)));
        self.signal()
    }

    fn signal(&self) -> Step {
        self.fence.0.store(true, Release);
        Step::Finished
    }

    /// Called only while this thread has claimed the plan or a job, and not reported it finished.
    fn call_claimed<R: Default>(&self, call: impl FnOnce(&dyn Work) -> R) -> R {
        // SAFETY: the fence is signaled only after every claim has finished, so by the contract of
        // `new` the pointer is valid during this call.
        catch_unwind(AssertUnwindSafe(|| call(unsafe { &*self.work }))).unwrap_or_else(|_| {
            self.has_panicked.store(true, Relaxed);
            R::default()
        })
    }
}
