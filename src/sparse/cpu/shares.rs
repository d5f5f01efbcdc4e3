//! Sharing rows or entries among threads.

use invar_base::Result;
use invar_host::shares::boundary;
use invar_host::{pool, shares};
use std::ops::Range;

/// The least work, in entries, that is worth a thread.
const GRAIN: usize = 1 << 11;
/// A thread's share is cut into tasks of about this many entries, so that the others can help with it.
const TASK: usize = 1 << 14;
const MOST_TASKS_PER_THREAD: usize = 16;

/// The threads that `work` entries can keep busy.
pub fn threads_for(work: usize) -> Result<usize> {
    shares::threads_for(work, GRAIN)
}

pub fn tasks_for(work: usize, threads: usize) -> usize {
    if threads == 1 { 1 } else { threads * (work / threads / TASK).clamp(1, MOST_TASKS_PER_THREAD) }
}

/// Calls `body` on equal shares of `0..len`, which together are `work` entries.
pub fn for_each_share(len: usize, work: usize, body: &(dyn Fn(Range<i64>) + Sync)) -> Result<()> {
    let threads = threads_for(work)?;
    if threads == 1 {
        body(0..len as i64);
        return Ok(());
    }
    let tasks = tasks_for(work, threads);
    pool::for_each(threads, tasks, |_, task| {
        body(boundary(len, task, tasks) as i64..boundary(len, task + 1, tasks) as i64)
    });
    Ok(())
}

/// The least work that is worth a thread in a product of sparse matrices, or in the checks and copies that precede one.
pub const COARSE_GRAIN: usize = 1 << 14;

/// Like [`threads_for`], with the coarse grain.
pub fn coarse_threads_for(work: usize) -> Result<usize> {
    shares::threads_for(work, COARSE_GRAIN)
}

/// Like [`for_each_share`], with the coarse grain.
pub fn for_each_coarse_share(len: usize, work: usize, body: &(dyn Fn(Range<i64>) + Sync)) -> Result<()> {
    const SHARES_PER_THREAD: usize = 4;
    let threads = coarse_threads_for(work)?;
    if threads == 1 && len != 0 {
        body(0..len as i64);
        return Ok(());
    }
    let share = len.div_ceil(SHARES_PER_THREAD * threads).max(1);
    pool::for_each(threads, len.div_ceil(share), |_, task| {
        body((task * share) as i64..len.min((task + 1) * share) as i64)
    });
    Ok(())
}
