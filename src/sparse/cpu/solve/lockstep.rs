//! Stages of work, each of which needs all of the one before, in one job of the pool.
//!
//! The pool does not promise that a task's thread is running, so nobody waits for work that has not been claimed: after
//! a while, or at once if its thread has not come, whoever needs it does it.

use invar_base::{Result, try_vec};
use invar_host::pool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// The spins after which a thread is taken to have lost its CPU.
const PATIENCE: usize = 1 << 10;

/// On cache lines of its own.
#[derive(Default)]
#[repr(align(128))]
struct Part {
    /// Twice the stages that are done, plus one while the next is claimed.
    progress: AtomicUsize,
    attended: AtomicBool,
}

impl Part {
    /// Does the part's work in `stage`, unless somebody else has claimed it.
    fn attempt(&self, stage: usize, work: impl FnOnce()) {
        if self.progress.compare_exchange(2 * stage, 2 * stage + 1, Acquire, Relaxed).is_ok() {
            work();
            self.progress.store(2 * stage + 2, Release);
        }
    }
}

/// Calls `work(stage, part)` once for each pair, after all those of earlier stages have returned. It must not panic.
pub fn in_lockstep(threads: usize, parts: usize, stages: usize, work: &(dyn Fn(usize, usize) + Sync)) -> Result<()> {
    let mut states = try_vec(parts)?;
    states.resize_with(parts, Part::default);
    pool::for_each(threads.min(parts), parts, |_, own| {
        let mine = &states[own];
        // The last stage that this part has done follows only finished ones.
        for stage in (mine.progress.load(Acquire) / 2).saturating_sub(1)..stages {
            mine.attended.store(true, Relaxed);
            mine.attempt(stage, || work(stage, own));
            for part in (own..parts).chain(0..own) {
                let state = &states[part];
                let mut spins = 0;
                while let progress = state.progress.load(Acquire)
                    && progress < 2 * stage + 2
                {
                    if progress == 2 * stage && (spins > PATIENCE || !state.attended.load(Relaxed)) {
                        state.attended.store(false, Relaxed);
                        state.attempt(stage, || work(stage, part));
                    } else if spins > 4 * PATIENCE {
                        std::thread::yield_now();
                    } else {
                        std::hint::spin_loop();
                    }
                    spins += 1;
                }
            }
        }
    });
    Ok(())
}
