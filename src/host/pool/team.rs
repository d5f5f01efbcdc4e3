//! The pool's own threads, and how a job is handed to them.
//!
//! Each worker watches its own seat. The caller offers the job at every seat it needs and starts on the tasks at once.
//! When none is left it withdraws the offers that were not taken up, so a job never waits for a thread to wake, and
//! waits only for the workers that did join.

use super::job::Job;
use super::system::{self, Cpus};
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU32, fence};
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
    offer: AtomicPtr<()>,
}

/// A job, and a seat for each of its workers.
struct Offer<'a> {
    job: &'a Job<'a>,
    seats: &'a [Arc<Seat>],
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

    /// The threads that have been started.
    pub fn started(&self) -> usize {
        self.seats.len().saturating_sub(1)
    }

    pub fn run(&mut self, job: &Job) {
        self.grow(job.workers());
        let seats = &self.seats[..job.workers().min(self.seats.len())];
        let offer = Offer { job, seats };
        for seat in &seats[1..] {
            seat.offer.store(std::ptr::from_ref(&offer).cast_mut().cast(), Relaxed);
            seat.state.store(OFFERED, Release);
        }
        let patience = offer.take_up(0);
        seats[1..].iter().for_each(|seat| seat.withdraw(patience));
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
            if worker > 0 && system::spawn(format!("invar-{worker}"), body).is_err() {
                return;
            }
            self.seats.push(seat);
        }
    }
}

impl Offer<'_> {
    /// Returns how long the thread should spin afterwards.
    fn take_up(&self, worker: usize) -> Duration {
        // Either a worker that is falling asleep sees its offer, or this thread sees that it sleeps.
        fence(SeqCst);
        for seat in self.seats.iter().skip(worker * WAKE_FAN_OUT + 1).take(WAKE_FAN_OUT) {
            if seat.asleep.load(SeqCst) {
                system::wake(&seat.state);
            }
        }

        let start = Instant::now();
        self.job.work(worker);
        LONGEST_SPIN.min(SPIN_TIME + start.elapsed() / SPIN_SHARE_OF_WORK)
    }
}

impl Seat {
    fn serve(&self, worker: usize) {
        let mut patience = SPIN_TIME;
        loop {
            if !self.spin_until(OFFERED, patience) {
                self.asleep.store(true, SeqCst);
                system::sleep_while(&self.state, IDLE);
                self.asleep.store(false, Relaxed);
            }
            if self.state.compare_exchange(OFFERED, WORKING, Acquire, Relaxed).is_err() {
                continue;
            }
            // SAFETY: the caller keeps the offer alive until this seat is idle again.
            let offer = unsafe { &*self.offer.load(Relaxed).cast::<Offer>() };
            offer.job.control.set();
            patience = offer.take_up(worker);
            if self.state.swap(IDLE, Release) == AWAITED {
                system::wake(&self.state);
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
                system::sleep_while(&self.state, AWAITED);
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
