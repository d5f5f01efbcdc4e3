//! A stable merge sort by a user's comparison. Its values, if any, are 64-bit tags.
//!
//! Every merge moves exactly the elements that it is given, so an inconsistent comparison only leaves them unsorted.

use super::function::Callable;
use super::sort::Pairs;
use crate::problem::{Function, Merge};
use invar_base::{Result, try_vec};
use invar_host::pool;
use invar_host::shares::{bisect, boundary, threads_for};

/// The fewest keys that are worth a thread.
const KEYS_PER_THREAD: usize = 1 << 11;

pub struct Merger {
    less: Callable,
    callback: Option<Merge>,
}

/// Some consecutive pairs.
type Run = (Pairs, usize);

impl Merger {
    pub fn new(order: &Function) -> Self {
        Self { less: Callable::new(order), callback: order.user().and_then(|user| user.merge) }
    }

    unsafe fn merge(&self, (a, a_length): Run, (b, b_length): Run, out: Pairs) {
        // SAFETY: the caller vouches for the runs, and the user for the callback.
        unsafe {
            if let Some(merge) = self.callback {
                let ([a_keys, b_keys, keys], state) =
                    ([a, b, out].map(|pairs| pairs.keys.addr.as_ptr()), self.less.state.as_ptr());
                let [a_tags, b_tags, tags] = [a, b, out].map(|pairs| pairs.values.addr.as_ptr());
                return merge(state, a_length as i64, a_keys, b_length as i64, b_keys, keys, a_tags, b_tags, tags);
            }
            let (mut i, mut j) = (0, 0);
            while i < a_length && j < b_length {
                let takes_b = self.less.holds(b.keys.at(j), a.keys.at(i));
                out.from(i + j).copy_from(if takes_b { b.from(j) } else { a.from(i) }, 1);
                (i, j) = if takes_b { (i, j + 1) } else { (i + 1, j) };
            }
            out.from(i + j).copy_from(a.from(i), a_length - i);
            out.from(a_length + j).copy_from(b.from(j), b_length - j);
        }
    }

    /// Cuts the merge into `parts` of equal length, and runs them side by side.
    unsafe fn merge_in_parts(&self, (a, a_length): Run, (b, b_length): Run, out: Pairs, parts: usize) -> Result<()> {
        let mut cuts = try_vec(parts + 1)?;
        cuts.push((0, 0));
        for part in 1..=parts {
            let ((i, j), outputs) = (cuts[part - 1], boundary(a_length + b_length, part, parts));
            let bounds = outputs.saturating_sub(b_length).max(i)..a_length.min(outputs - j);
            // SAFETY: the bounds keep both keys within their runs.
            let from_a = bisect(bounds, |at| !unsafe { self.less.holds(b.keys.at(outputs - 1 - at), a.keys.at(at)) });
            cuts.push((from_a, outputs - from_a));
        }
        pool::on_all_threads(parts, &|part| {
            let ((i, j), (i_end, j_end)) = (cuts[part], cuts[part + 1]);
            // SAFETY: the cuts never fall, and the last is at the ends of the runs.
            unsafe { self.merge((a.from(i), i_end - i), (b.from(j), j_end - j), out.from(i + j)) };
        })
    }

    /// Sorts the pairs at `from` into `result`, with `spare` as scratch. One of those two is `from`.
    unsafe fn sort_alone(&self, from: Pairs, n: usize, result: Pairs, spare: Pairs) {
        let half = n / 2;
        // SAFETY: the caller vouches for both arrays, and the halves lie within them.
        unsafe {
            if n <= 1 {
                return result.copy_from(from, n);
            }
            self.sort_alone(from, half, spare, result);
            self.sort_alone(from.from(half), n - half, spare.from(half), result.from(half));
            self.merge((spare, half), (spare.from(half), n - half), result);
        }
    }

    /// Sorts in place, on all threads.
    pub unsafe fn sort(&self, pairs: Pairs, spare: Pairs, n: usize) -> Result<()> {
        let threads = threads_for(n, KEYS_PER_THREAD)?;
        let levels = if threads == 1 { 0 } else { (2 * threads).next_power_of_two().ilog2() };
        let (mut from, mut to) = if levels % 2 == 0 { (pairs, spare) } else { (spare, pairs) };
        let start = |leaf: usize| (leaf * n.div_ceil(1 << levels)).min(n);
        let run =
            |pairs: Pairs, leaf: usize, leaves: usize| (pairs.from(start(leaf)), start(leaf + leaves) - start(leaf));
        // SAFETY: the caller vouches for both arrays, and the runs of a level are disjoint parts of them.
        unsafe {
            pool::for_each(threads, 1 << levels, |_, leaf| {
                let (unsorted, length) = run(pairs, leaf, 1);
                self.sort_alone(unsorted, length, from.from(start(leaf)), to.from(start(leaf)));
            });
            for width in (0..levels).map(|level| 1 << level) {
                for leaf in (0..1 << levels).step_by(2 * width) {
                    self.merge_in_parts(
                        run(from, leaf, width),
                        run(from, leaf + width, width),
                        to.from(start(leaf)),
                        threads,
                    )?;
                }
                (from, to) = (to, from);
            }
        }
        Ok(())
    }
}
