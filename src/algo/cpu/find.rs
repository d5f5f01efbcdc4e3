//! The search for the first hit of a test, which ends soon after it is found.

use super::bitmap::{BitLoops, WORD_BITS};
use super::select::{TEST_LENGTH, Tester, with_flags};
use super::tasks::{piece, pieces, share, threads_for_tasks};
use super::{BLOCK_BYTES, TASK_BLOCKS};
use crate::problem::Find;
use crate::view::Array;
use invar_base::Result;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The calling thread searches this many tasks' elements before it shares the rest.
const UNSHARED_TASKS: usize = 2;

/// The first index at which the test of `a` and `b` gives the wanted answer. A unary test ignores `b`.
pub fn find(find: &Find, a: Array, b: Array) -> Result<Option<usize>> {
    let n = a.len();
    let tester = Tester::new(&find.test);
    let loops = BitLoops::new()?;
    let first_in = |part: Range<usize>| {
        with_flags(part.len(), |flags, words| {
            tester.apply(a.part(part.clone()), b.part(part.clone()), flags);
            if (loops.pack)(words, part.len(), !find.answer, &[]) == 0 {
                return None;
            }
            flags.iter().position(|flag: u8| (flag != 0) == find.answer).map(|position| part.start + position)
        })
    };

    // The parts grow, so that an early hit costs little.
    let task_length = TASK_BLOCKS * BLOCK_BYTES / a.layout().size();
    let unshared = if n <= 2 * UNSHARED_TASKS * task_length { n } else { UNSHARED_TASKS * task_length };
    let mut done = 0;
    while done < unshared {
        let end = unshared.min(done + done.clamp(2 * WORD_BITS, TEST_LENGTH));
        if let Some(hit) = first_in(done..end) {
            return Ok(Some(hit));
        }
        done = end;
    }

    // Threads draw the tasks in order.
    let rest = done..n;
    let threads = threads_for_tasks(rest.len().div_ceil(task_length))?;
    let drawn = AtomicUsize::new(0);
    let first_hit = AtomicUsize::new(n);
    let search = |_, _| {
        loop {
            let task = piece(&rest, task_length, drawn.fetch_add(1, Relaxed));
            if task.start >= first_hit.load(Relaxed) {
                return;
            }
            if let Some(hit) = pieces(task, TEST_LENGTH).find_map(first_in) {
                first_hit.fetch_min(hit, Relaxed);
            }
        }
    };
    // SAFETY: the tasks share nothing that they write but the two atomic counters.
    unsafe { share(threads, threads, &search) };
    Ok(Some(first_hit.into_inner()).filter(|&hit| hit < n))
}
