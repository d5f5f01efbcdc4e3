//! Keeps a `fork` on one thread from catching another in the middle of a step that the child could never finish.
//!
//! There are two kinds of step. A short one takes a process-wide lock, and runs [`between_forks`]. A slow one happens
//! about once, may use the loader, files or a driver, and runs [`undisturbed`].

use super::Uncancellable;
use std::cell::Cell;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};
use std::thread;
use std::time::{Duration, Instant};

/// Set by each short step, and by the forking thread from before the fork until after it. A step may be part of the
/// smallest calls, so this costs one atomic exchange, and not a mutex's two.
static CLOSED: AtomicBool = AtomicBool::new(false);

/// The forks under way times `ONE_FORK`, plus the threads that are in a slow step.
static UNDER_WAY: AtomicU64 = AtomicU64::new(0);
const ONE_FORK: u64 = 1 << 32;

/// How long a fork waits for slow steps. One of them may need a lock of the C library's that the forking thread holds.
const PATIENCE: Duration = Duration::from_secs(2);

static GENERATION: AtomicU32 = AtomicU32::new(0);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IN_SLOW_STEP: Cell<bool> = const { Cell::new(false) };
}

/// This must be done when the library is loaded, since a fork that has begun ignores handlers that are added later.
pub fn register_handlers() {
    extern "C" fn before() {
        let deadline = Instant::now() + PATIENCE;
        // A driver that is starting may itself fork.
        let own_steps = u64::from(IN_SLOW_STEP.get());
        let may_fork = |state: u64| state % ONE_FORK == own_steps || Instant::now() > deadline;
        wait_until(|| {
            UNDER_WAY.fetch_update(AcqRel, Acquire, |state| may_fork(state).then_some(state + ONE_FORK)).is_ok()
        });
        close();
    }

    extern "C" fn in_parent() {
        open();
        UNDER_WAY.fetch_sub(ONE_FORK, Release);
    }

    extern "C" fn in_child() {
        let own_steps = u64::from(IN_SLOW_STEP.get());
        let steps = UNDER_WAY.swap(own_steps, Relaxed) % ONE_FORK;
        INTERRUPTED.fetch_or(steps != own_steps, Relaxed);
        GENERATION.fetch_add(1, Relaxed);
        open();
    }

    // SAFETY: the handlers pair up, and the library is never unloaded.
    unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
}

#[inline]
fn close() {
    while CLOSED.swap(true, Acquire) {
        wait_until(|| !CLOSED.load(Relaxed));
    }
}

#[inline]
fn open() {
    CLOSED.store(false, Release);
}

/// Yields at first, and then sleeps, since the other thread may be forking or have a lower priority.
#[cold]
pub(super) fn wait_until(mut done: impl FnMut() -> bool) {
    const YIELDS: usize = 64;
    const NAP: Duration = Duration::from_micros(50);
    let _uncancellable = Uncancellable::begin();
    for attempt in (0..).take_while(|_| !done()) {
        if attempt < YIELDS { thread::yield_now() } else { thread::sleep(NAP) }
    }
}

/// A short step that is under way. Dropping it lets the next step or fork begin.
struct ShortStep;

impl Drop for ShortStep {
    #[inline]
    fn drop(&mut self) {
        open();
    }
}

/// Runs `step` wholly before or wholly after any `fork`. These steps run one at a time, and hold no step of either kind.
#[inline]
pub fn between_forks<R>(step: impl FnOnce() -> R) -> R {
    close();
    let _step = ShortStep;
    step()
}

/// The same, unless it would have to wait.
#[inline]
pub(super) fn try_between_forks<R>(step: impl FnOnce() -> R) -> Option<R> {
    if CLOSED.load(Relaxed) || CLOSED.swap(true, Acquire) {
        return None;
    }
    let _step = ShortStep;
    Some(step())
}

/// Runs `step` with forks and cancellation held off. These steps may nest, and run side by side.
pub fn undisturbed<R>(step: impl FnOnce() -> R) -> R {
    let _uncancellable = Uncancellable::begin();
    let _step = (!IN_SLOW_STEP.get()).then(SlowStep::begin);
    step()
}

struct SlowStep;

impl SlowStep {
    fn begin() -> Self {
        wait_until(|| UNDER_WAY.fetch_update(AcqRel, Acquire, |state| (state < ONE_FORK).then_some(state + 1)).is_ok());
        IN_SLOW_STEP.set(true);
        Self
    }
}

impl Drop for SlowStep {
    fn drop(&mut self) {
        IN_SLOW_STEP.set(false);
        UNDER_WAY.fetch_sub(1, Release);
    }
}

/// The forks that lie between this process and the one that loaded the library.
#[inline]
pub fn generation() -> u32 {
    GENERATION.load(Relaxed)
}

/// Whether one of those forks gave up waiting for a slow step, which is then half done for ever.
pub fn interrupted_a_step() -> bool {
    INTERRUPTED.load(Relaxed)
}
