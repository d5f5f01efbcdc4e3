//! Locks and threads.

use super::Result;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic is reported as one call's error, so it must not fail every later call too.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `task(0)` to `task(tasks - 1)`, on several threads if it can. This is how code that does not know the
/// thread pool is lent it.
pub type Threads = fn(tasks: usize, task: &(dyn Fn(usize) + Sync)) -> Result<()>;
