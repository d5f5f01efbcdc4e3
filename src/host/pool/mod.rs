//! A private thread pool that behaves well in someone else's process.
//!
//! Threads start when a job first needs them, spin briefly after each job, and then sleep. The pool serves one job at
//! a time. A caller that finds it busy works through its tasks alone and takes the pool once it is free, so no caller
//! ever waits for another and the number of threads stays bounded. The child of a `fork` starts a pool of its own. In a
//! program that uses OpenMP, a job may run on OpenMP's threads instead.

mod budget;
mod job;
mod openmp;
mod system;
mod team;

use budget::Budget;
use invar_base::{Result, fork, settings, undisturbed};
use job::{Job, Share};
use std::cell::Cell;
use std::ffi::c_int;
use std::ops::Range;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Mutex, TryLockError};
use team::Team;

/// The most threads that a job uses, whatever the settings ask for.
const MAX_THREADS: usize = 1024;

/// The work of a job, as a function of the worker's and the task's index.
type Task<'a> = &'a (dyn Fn(usize, usize) + Sync);

struct Pool {
    /// The process that it belongs to, as `fork::generation` tells them apart.
    generation: u32,
    budget: Budget,
    workers: Mutex<Workers>,
}

struct Workers {
    own: Team,
    openmp: openmp::Borrower,
    shares: Vec<Share>,
}

impl Workers {
    fn run(&mut self, threads: usize, tasks: Range<usize>, task: Task) {
        self.shares.resize_with(threads.max(self.shares.len()), Share::default);
        let job = Job::new(task, tasks, &self.shares[..threads]);
        match self.openmp.runtime_for(threads, self.own.started()) {
            Some(runtime) => runtime.run(&job),
            None => self.own.run(&job),
        }
        job.finish();
    }
}

/// Null, or a pool that is never freed.
static POOL: AtomicPtr<Pool> = AtomicPtr::new(std::ptr::null_mut());

thread_local! {
    /// Whether this thread is running tasks beside others.
    static IN_JOB: Cell<bool> = const { Cell::new(false) };
    static LIMIT: Cell<Option<Question>> = const { Cell::new(None) };
}

/// How to ask another library for the number of threads in one of its domains.
#[derive(Clone, Copy)]
struct Question {
    ask: fn(domain: c_int) -> usize,
    domain: c_int,
}

/// While it lives, another library decides how many threads this thread's calls may use.
pub struct ThreadLimit {
    earlier: Option<Question>,
}

impl ThreadLimit {
    #[inline]
    pub fn new(ask: fn(domain: c_int) -> usize, domain: c_int) -> Self {
        Self { earlier: LIMIT.replace(Some(Question { ask, domain })) }
    }
}

impl Drop for ThreadLimit {
    #[inline]
    fn drop(&mut self) {
        LIMIT.set(self.earlier);
    }
}

/// The threads that a call made from here may use, the caller's included: 1 inside a threaded job or an OpenMP parallel
/// region. It may look up a symbol, so ask only for work that is large enough to share.
pub fn threads() -> Result<usize> {
    let forced = settings::threads()?;
    if forced == Some(1) || IN_JOB.get() || openmp::in_region() {
        return Ok(1);
    }
    let threads = forced.or_else(|| LIMIT.get().map(|Question { ask, domain }| ask(domain)));
    Ok(threads.unwrap_or_else(|| default_threads(settings::dynamic())).min(MAX_THREADS))
}

/// The threads that the variables and OpenMP ask for, in oneMKL's order, or else this rank's share of the CPUs.
pub fn default_threads(dynamic: bool) -> usize {
    let wanted = settings::mkl_threads().or_else(openmp::max_threads).or_else(settings::openmp_threads);
    wanted.map_or_else(|| pool().budget.share, |wanted| grant_threads(wanted, dynamic))
}

/// The threads to use when another library's setting says `wanted`. They are at most the CPUs, if that is `dynamic`.
pub fn grant_threads(wanted: usize, dynamic: bool) -> usize {
    pool().budget.grant(wanted, dynamic)
}

/// Calls `task(worker, index)` once for each index in `0..tasks`, on at most `max_threads` threads, and returns when
/// all calls have. Take `max_threads` from [`threads`].
///
/// `worker` is below `max_threads` and below `tasks`, and no two calls at the same time share one, so it can index
/// scratch. Each worker starts on its own contiguous share of the indices, which keeps data in the same cache from one
/// job to the next, and then helps with the others' shares. Tasks must not wait for each other. They all run with the
/// caller's rounding and flush-to-zero modes, and a panic in one is resumed in the caller.
#[inline]
pub fn for_each(max_threads: usize, tasks: usize, task: impl Fn(usize, usize) + Sync) {
    if max_threads <= 1 || tasks <= 1 {
        (0..tasks).for_each(|index| task(0, index));
    } else {
        share(max_threads.min(MAX_THREADS), tasks, &task);
    }
}

/// [`for_each`] on every thread that this call may use, for tasks that need no scratch. It is a `base::Threads`.
pub fn on_all_threads(tasks: usize, task: &(dyn Fn(usize) + Sync)) -> Result<()> {
    let threads = if tasks > 1 { threads()? } else { 1 };
    for_each(threads, tasks, |_, index| task(index));
    Ok(())
}

fn share(max_threads: usize, tasks: usize, task: Task) {
    for index in 0..tasks {
        let left = tasks - index;
        if left > 1 && !IN_JOB.get() {
            let workers = match pool().workers.try_lock() {
                Ok(workers) => Some(workers),
                Err(TryLockError::Poisoned(workers)) => Some(workers.into_inner()),
                Err(TryLockError::WouldBlock) => None,
            };
            if let Some(mut workers) = workers {
                return workers.run(max_threads.min(left), index..tasks, task);
            }
        }
        task(0, index);
    }
}

/// Takes no lock, since a `fork` could leave one held.
#[inline]
fn pool() -> &'static Pool {
    loop {
        let published = POOL.load(Ordering::Acquire);
        // SAFETY: a published pool is never freed.
        match unsafe { published.as_ref() } {
            Some(pool) if pool.generation == fork::generation() => return pool,
            _ => undisturbed(|| replace_pool(published)),
        }
    }
}

#[cold]
fn replace_pool(old: *mut Pool) {
    let bound = openmp::bound_cpus();
    let budget = Budget::find(bound);
    let workers = Workers { own: Team::new(bound), openmp: openmp::Borrower::new(budget.share), shares: Vec::new() };
    let fresh = Box::into_raw(Box::new(Pool { generation: fork::generation(), budget, workers: Mutex::new(workers) }));
    if POOL.compare_exchange(old, fresh, Ordering::AcqRel, Ordering::Acquire).is_err() {
        // SAFETY: another thread's pool won, so nobody has seen this one.
        drop(unsafe { Box::from_raw(fresh) });
    }
}

#[cfg(test)]
mod tests;
