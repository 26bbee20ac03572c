//! A context's queue of tasks on the process's worker threads.

use std::sync::{Arc, Mutex};

use super::fork::{install_fork_handlers, lock};
use super::task::{Fence, Plan, Step, Task, Work};
use super::workers::{WorkerThreads, spin_and_yield};
use crate::backend::simd::SimdToken;

/// When a task may start.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    Any,
    /// After every task that was submitted before it to the same `ThreadPool`.
    AfterPrevious,
}

/// A task, and the owner of its work unless that is borrowed.
type PendingTask = (Arc<Task>, Option<Arc<dyn Work + Send>>);

/// The tasks, thread count and instruction set of one context.
///
/// A thread that waits for a fence runs jobs meanwhile, so every task finishes even with no workers.
pub(crate) struct ThreadPool {
    simd_token: SimdToken,
    thread_count: usize,
    /// Acquired when a task first needs them.
    workers: Option<Arc<WorkerThreads>>,
    pending: Vec<PendingTask>,
    /// How many tasks at the end of `pending` the workers have not been offered.
    unpublished_count: usize,
}

impl ThreadPool {
    /// `thread_count` includes the calling thread.
    pub fn new(thread_count: usize, simd_token: SimdToken) -> Self {
        install_fork_handlers();
        Self {
            simd_token,
            thread_count: if cfg!(target_family = "wasm") { 1 } else { thread_count.max(1) },
            workers: None,
            pending: Vec::new(),
            unpublished_count: 0,
        }
    }

    pub fn simd_token(&self) -> SimdToken {
        self.simd_token
    }

    pub fn thread_count(&self) -> usize {
        self.thread_count
    }

    /// Queues `work`. It starts at `wake_workers` or `wait`, or at once if there is one thread.
    pub fn submit(&mut self, work: Arc<dyn Work + Send>, order: Order) -> Fence {
        // SAFETY: `pending` owns the work, and drops it only after its fence is signaled.
        let task = unsafe { Task::new(&*work, self.get_dependencies(order), self.thread_count) };
        let fence = self.push_task(task, Some(work));
        if self.thread_count == 1 {
            self.wait(&fence);
        }
        fence
    }

    /// Runs `work` to completion.
    pub fn run(&mut self, work: &dyn Work, order: Order) {
        // SAFETY: `wait` neither returns nor unwinds before the fence is signaled.
        let task = unsafe { Task::new(work, self.get_dependencies(order), self.thread_count) };
        let fence = self.push_task(task, None);
        self.wait(&fence);
    }

    /// Calls `work` with each job, on all threads.
    pub fn for_each<J: Send>(
        &mut self,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(J) + Sync,
    ) {
        let job_count = jobs.size_hint().1.unwrap_or(usize::MAX).min(self.thread_count);
        if job_count <= 1 {
            return jobs.for_each(work);
        }
        let jobs = Mutex::new(jobs.fuse());
        let drain = || std::iter::from_fn(|| lock(&jobs).next()).for_each(&work);
        self.run(&Broadcast { job_count, job: &drain }, Order::Any);
    }

    /// Lets the workers start on the submitted tasks.
    pub fn wake_workers(&mut self) {
        if self.thread_count == 1 {
            return;
        }
        if self.workers.take_if(|workers| workers.is_inherited()).is_some() {
            self.unpublished_count = self.pending.len();
        }
        let workers =
            self.workers.get_or_insert_with(|| WorkerThreads::acquire(self.thread_count - 1));
        let first = self.pending.len() - std::mem::take(&mut self.unpublished_count);
        workers.notify(self.pending[first..].iter().map(|(task, _)| task));
    }

    /// Runs jobs until `fence` is signaled, and then releases the work of all finished tasks.
    pub fn wait(&mut self, fence: &Fence) {
        while !fence.is_signaled() {
            let tasks = self.pending.iter().map(|(task, _)| task);
            let awaited = tasks.clone().filter(|task| task.fence.is_same(fence));
            let step = awaited.chain(tasks).map(|task| task.run_step(0)).find(|&s| s != Step::Idle);
            match step {
                None => spin_and_yield(),
                Some(Step::Planned) => self.wake_workers(),
                // Published tasks may depend on the one that finished.
                Some(Step::Finished) if self.unpublished_count < self.pending.len() => {
                    self.workers.iter().for_each(|workers| workers.notify([].iter()));
                }
                Some(_) => {}
            }
        }
        self.release_finished_tasks();
    }

    /// Runs jobs until every submitted task has finished.
    pub fn wait_for_all(&mut self) {
        while let Some((task, _)) = self.pending.last() {
            self.wait(&task.fence.clone());
        }
    }

    /// Whether tasks make progress, after `wake_workers`, while the caller does not wait.
    pub fn has_workers(&self) -> bool {
        self.workers.as_ref().is_some_and(|workers| !workers.is_empty())
    }

    fn release_finished_tasks(&mut self) {
        let (mut index, mut has_panicked) = (0, false);
        let first_unpublished = self.pending.len() - self.unpublished_count;
        self.pending.retain(|(task, _)| {
            let is_finished = task.fence.is_signaled();
            has_panicked |= is_finished && task.has_panicked();
            self.unpublished_count -= usize::from(is_finished && index >= first_unpublished);
            index += 1;
            !is_finished
        });
        assert!(!has_panicked || std::thread::panicking(), "a rendering job panicked");
    }

    fn get_dependencies(&self, order: Order) -> Vec<Fence> {
        let previous = if order == Order::AfterPrevious { &self.pending[..] } else { &[] };
        previous.iter().map(|(task, _)| task.fence.clone()).collect()
    }

    fn push_task(&mut self, task: Task, owner: Option<Arc<dyn Work + Send>>) -> Fence {
        let fence = task.fence.clone();
        self.pending.push((Arc::new(task), owner));
        self.unpublished_count += 1;
        fence
    }
}

impl Drop for ThreadPool {
    fn drop(&mut self) {
        // If a wait unwinds, the work that other threads may be running must not be freed.
        let owners: Vec<_> = self.pending.iter().map(|(_, owner)| owner.clone()).collect();
        let owners = std::mem::ManuallyDrop::new(owners);
        self.wait_for_all();
        drop(std::mem::ManuallyDrop::into_inner(owners));
    }
}

/// Calls `job` on up to `job_count` threads.
struct Broadcast<'a> {
    job_count: usize,
    job: &'a (dyn Fn() + Sync),
}

impl Work for Broadcast<'_> {
    fn plan(&self) -> Plan {
        Plan { job_count: self.job_count, is_parallel: true }
    }

    fn run_job(&self, _job_index: usize, _thread_index: usize) {
        (self.job)();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;

    const JOB_COUNT: usize = 50;

    /// Counts its jobs, and checks that those of all earlier tasks have finished.
    struct CountingWork {
        task_index: usize,
        finished_count: Arc<AtomicUsize>,
    }

    impl Work for CountingWork {
        fn plan(&self) -> Plan {
            assert_eq!(self.finished_count.load(Relaxed), self.task_index * JOB_COUNT);
            Plan { job_count: JOB_COUNT, is_parallel: !self.task_index.is_multiple_of(3) }
        }

        fn run_job(&self, _job_index: usize, _thread_index: usize) {
            self.finished_count.fetch_add(1, Relaxed);
        }
    }

    #[test]
    fn ordered_tasks_run_each_job_once_in_pools_that_share_workers() {
        let run_tasks = |thread_count| {
            let mut pool = ThreadPool::new(thread_count, SimdToken::best(None));
            let (finished_count, mut fence) = (Arc::new(AtomicUsize::new(0)), Fence::default());
            for task_index in 0..200 {
                let work = CountingWork { task_index, finished_count: finished_count.clone() };
                fence = pool.submit(Arc::new(work), Order::AfterPrevious);
                if task_index % 7 == 0 {
                    pool.wake_workers();
                }
            }
            pool.wait(&fence);
            assert_eq!(finished_count.load(Relaxed), 200 * JOB_COUNT);
            assert_eq!(Arc::strong_count(&finished_count), 1, "finished work is released");
        };
        std::thread::scope(|scope| {
            for thread_count in [1, 2, 5] {
                scope.spawn(move || run_tasks(thread_count));
            }
        });
    }

    #[test]
    #[should_panic = "a rendering job panicked"]
    fn a_panic_in_a_job_reaches_the_waiting_thread() {
        ThreadPool::new(3, SimdToken::best(None)).for_each(0..10, |job| assert_ne!(job, 7));
    }
}
