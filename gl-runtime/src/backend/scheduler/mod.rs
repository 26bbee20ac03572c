//! Runs tasks on the worker threads that all contexts of the process share.

mod fork;
mod pool;
mod task;
mod threshold;
mod workers;

pub(crate) use fork::ForkGuard;
pub use fork::{LockGuard, lock};
pub(crate) use pool::{Order, ThreadPool};
pub(crate) use task::{Fence, Plan, Work};
pub use threshold::force_parallel_execution;
pub(crate) use threshold::should_parallelize;
