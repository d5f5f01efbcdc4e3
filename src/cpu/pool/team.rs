//! The workers, and how a job is handed to them.
//!
//! Each worker watches its own seat. The caller offers the job at every seat it needs and starts on the tasks at once.
//! When none is left it withdraws the offers that were not taken up, so a job never waits for a thread to wake, and
//! waits only for the workers that did join.

use super::host::{self, Cpus, FloatControl};
use super::{IN_JOB, Task};
use std::any::Any;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU32, AtomicUsize, fence};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Long enough to bridge back-to-back calls, and short enough not to slow the host's own threads after one.
const SPIN_TIME: Duration = Duration::from_micros(100);
/// Threads that share a long job finish it far apart. After one, a thread spins for this part of the time that it
/// worked as well, up to a limit, so that the first to finish are still awake for the next.
const SPIN_SHARE_OF_WORK: u32 = 4;
const LONGEST_SPIN: Duration = Duration::from_millis(2);
const SPINS_PER_CLOCK_READ: usize = 64;

/// Waking a thread is a system call, so the woken share that work: worker `w` wakes the next few in a tree.
const WAKE_FAN_OUT: usize = 4;

const IDLE: u32 = 0;
const OFFERED: u32 = 1;
const WORKING: u32 = 2;
/// Working, and the caller is asleep until that ends.
const AWAITED: u32 = 3;

/// Aligned to a pair of cache lines, which CPUs fetch together.
#[derive(Default)]
#[repr(align(128))]
struct Seat {
    state: AtomicU32,
    asleep: AtomicBool,
    job: AtomicPtr<()>,
    share: Share,
}

/// The tasks that are left of one worker's share.
#[derive(Default)]
#[repr(align(128))]
struct Share {
    next: AtomicUsize,
    end: AtomicUsize,
}

struct Job<'a> {
    task: Task<'a>,
    seats: &'a [Arc<Seat>],
    control: FloatControl,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

/// Seat 0 is the caller's. Each other seat has a thread, which lives as long as the process.
pub struct Team {
    seats: Vec<Arc<Seat>>,
    /// Where the threads run, if not where the thread that starts them may.
    cpus: Option<Cpus>,
}

impl Team {
    pub fn new(cpus: Option<Cpus>) -> Self {
        Self { seats: Vec::new(), cpus }
    }

    pub fn run(&mut self, threads: usize, tasks: Range<usize>, task: Task) {
        self.grow(threads);
        let seats = &self.seats[..threads.min(self.seats.len())];
        let job = Job { task, seats, control: FloatControl::get(), panic: Mutex::new(None) };

        let (each, extra) = (tasks.len() / seats.len(), tasks.len() % seats.len());
        let start = |worker: usize| tasks.start + worker * each + worker.min(extra);
        for (worker, seat) in seats.iter().enumerate() {
            seat.share.next.store(start(worker), Relaxed);
            seat.share.end.store(start(worker + 1), Relaxed);
        }
        for seat in &seats[1..] {
            seat.job.store(std::ptr::from_ref(&job).cast_mut().cast(), Relaxed);
            seat.state.store(OFFERED, Release);
        }

        let patience = job.work(0);
        seats[1..].iter().for_each(|seat| seat.withdraw(patience));
        if let Some(payload) = job.panic.into_inner().unwrap_or_else(PoisonError::into_inner) {
            resume_unwind(payload);
        }
    }

    /// Stops early if the system refuses a thread. The job then runs on those there are.
    fn grow(&mut self, threads: usize) {
        while self.seats.len() < threads {
            let worker = self.seats.len();
            let seat = Arc::new(Seat::default());
            let (theirs, cpus) = (Arc::clone(&seat), self.cpus);
            let body = move || {
                cpus.inspect(Cpus::adopt);
                theirs.serve(worker);
            };
            if worker > 0 && host::spawn(format!("invar-{worker}"), body).is_err() {
                return;
            }
            self.seats.push(seat);
        }
    }
}

impl Job<'_> {
    /// Returns how long the thread should spin afterwards.
    fn work(&self, worker: usize) -> Duration {
        // Either a worker that is falling asleep sees its offer, or this thread sees that it sleeps.
        fence(SeqCst);
        for seat in self.seats.iter().skip(worker * WAKE_FAN_OUT + 1).take(WAKE_FAN_OUT) {
            if seat.asleep.load(SeqCst) {
                host::wake(&seat.state);
            }
        }

        let start = Instant::now();
        IN_JOB.set(true);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            for seat in self.seats[worker..].iter().chain(&self.seats[..worker]) {
                while let Some(index) = seat.share.take() {
                    (self.task)(worker, index);
                }
            }
        }));
        IN_JOB.set(false);
        if let Err(payload) = outcome {
            self.panic.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(payload);
        }
        LONGEST_SPIN.min(SPIN_TIME + start.elapsed() / SPIN_SHARE_OF_WORK)
    }
}

impl Share {
    fn take(&self) -> Option<usize> {
        let end = self.end.load(Relaxed);
        self.next.fetch_update(Relaxed, Relaxed, |next| (next < end).then(|| next + 1)).ok()
    }
}

impl Seat {
    fn serve(&self, worker: usize) {
        let mut patience = SPIN_TIME;
        loop {
            if !self.spin_until(OFFERED, patience) {
                self.asleep.store(true, SeqCst);
                host::sleep_while(&self.state, IDLE);
                self.asleep.store(false, Relaxed);
            }
            if self.state.compare_exchange(OFFERED, WORKING, Acquire, Relaxed).is_err() {
                continue;
            }
            // SAFETY: the caller keeps the job alive until this seat is idle again.
            let job = unsafe { &*self.job.load(Relaxed).cast::<Job>() };
            job.control.set();
            patience = job.work(worker);
            if self.state.swap(IDLE, Release) == AWAITED {
                host::wake(&self.state);
            }
        }
    }

    /// Returns once the worker is done with the job, or can no longer join it.
    fn withdraw(&self, patience: Duration) {
        let state = self.state.load(Acquire);
        if state == IDLE || (state == OFFERED && self.state.compare_exchange(OFFERED, IDLE, Relaxed, Relaxed).is_ok()) {
            return;
        }
        if !self.spin_until(IDLE, patience) && self.state.compare_exchange(WORKING, AWAITED, Acquire, Acquire).is_ok() {
            while self.state.load(Acquire) != IDLE {
                host::sleep_while(&self.state, AWAITED);
            }
        }
    }

    /// False if `patience` runs out first.
    fn spin_until(&self, state: u32, patience: Duration) -> bool {
        let mut start = None;
        loop {
            for _ in 0..SPINS_PER_CLOCK_READ {
                if self.state.load(Acquire) == state {
                    return true;
                }
                std::hint::spin_loop();
            }
            if start.get_or_insert_with(Instant::now).elapsed() > patience {
                return false;
            }
        }
    }
}
