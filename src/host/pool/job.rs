//! One job's tasks, and how the threads that join it divide them.

use super::system::FloatControl;
use super::{IN_JOB, Task};
use invar_base::boundary::catch_panic;
use invar_base::settings::Lenient;
use invar_base::{Error, lock};
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

/// The tasks that are left of one worker's share. Aligned to a pair of cache lines, which CPUs fetch together.
#[derive(Default)]
#[repr(align(128))]
pub struct Share {
    next: AtomicUsize,
    end: AtomicUsize,
}

impl Share {
    fn take(&self) -> Option<usize> {
        let end = self.end.load(Relaxed);
        self.next.fetch_update(Relaxed, Relaxed, |next| (next < end).then(|| next + 1)).ok()
    }
}

pub struct Job<'a> {
    task: Task<'a>,
    shares: &'a [Share],
    /// The caller's modes, which every worker must have.
    pub control: FloatControl,
    lenient: bool,
    panic: Mutex<Option<Error>>,
}

impl<'a> Job<'a> {
    /// A job for as many workers as there are `shares`.
    pub fn new(task: Task<'a>, tasks: Range<usize>, shares: &'a [Share]) -> Self {
        let (each, extra) = (tasks.len() / shares.len(), tasks.len() % shares.len());
        let start = |worker: usize| tasks.start + worker * each + worker.min(extra);
        for (worker, share) in shares.iter().enumerate() {
            share.next.store(start(worker), Relaxed);
            share.end.store(start(worker + 1), Relaxed);
        }
        Self { task, shares, control: FloatControl::get(), lenient: Lenient::is_in_force(), panic: Mutex::new(None) }
    }

    pub fn workers(&self) -> usize {
        self.shares.len()
    }

    /// Runs tasks until none is left to start, so any one worker can finish the job. It does not unwind.
    pub fn work(&self, worker: usize) {
        IN_JOB.set(true);
        let _lenient = self.lenient.then(Lenient::begin);
        let outcome = catch_panic(|| {
            for share in self.shares[worker..].iter().chain(&self.shares[..worker]) {
                while let Some(index) = share.take() {
                    (self.task)(worker, index);
                }
            }
        });
        IN_JOB.set(false);
        if let Err(error) = outcome {
            lock(&self.panic).get_or_insert(error);
        }
    }

    /// Resumes the first panic of a task.
    pub fn finish(self) {
        if let Some(error) = self.panic.into_inner().unwrap_or_else(PoisonError::into_inner) {
            resume_unwind(Box::new(error));
        }
    }
}
