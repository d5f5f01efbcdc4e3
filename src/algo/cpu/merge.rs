//! A stable merge sort by a user's comparison. Its values, if any, are 64-bit tags.
//!
//! Every merge moves exactly the elements that it is given, so an inconsistent comparison only leaves them unsorted.

use super::operation::Operation;
use super::tasks::{share, threads_for_tasks};
use crate::problem::{Element, Function, Layout, MergeCallback};
use crate::view::Pairs;
use invar_base::{Addr, Result, try_vec};
use invar_host::shares::{bisect, boundary, threads_for};
use std::ops::Range;

/// The fewest keys that are worth a thread.
const KEYS_PER_THREAD: usize = 1 << 11;

pub struct MergeSorter<'a> {
    less: Operation<'a>,
    callback: Option<MergeCallback>,
    state: &'a Element,
    key: Layout,
}

/// A point in a merge, as the pairs that have been taken from each run.
#[derive(Clone, Copy, Default)]
struct Taken {
    a: usize,
    b: usize,
}

impl Taken {
    fn both(self) -> usize {
        self.a + self.b
    }
}

/// The arrays of one sort. Its pairs start in `unsorted`, which is one of the other two.
#[derive(Clone, Copy)]
struct Sides<'a> {
    unsorted: Pairs<'a>,
    result: Pairs<'a>,
    spare: Pairs<'a>,
}

impl Sides<'_> {
    fn swapped(&self) -> Self {
        Self { result: self.spare, spare: self.result, ..*self }
    }
}

impl<'a> MergeSorter<'a> {
    pub fn new(order: &Function<'a>) -> Self {
        assert!(order.is_order());
        let callback = order.user().and_then(|user| user.callbacks.merge);
        Self { less: Operation::new(order), callback, state: order.state(), key: order.a().layout() }
    }

    /// Merges two sorted runs of `from` into `to`, starting at `start`. A pair of `b` goes first only if its key is
    /// less.
    #[inline(always)]
    fn merge(&self, from: &Pairs, a: Range<usize>, b: Range<usize>, to: &Pairs, start: usize) {
        let a = from.part(a);
        let b = from.part(b);
        let out = to.part(start..start + a.len() + b.len());
        let Some(merge) = self.callback else { return self.merge_by_steps(a, b, out) };
        let tag = if out.values().layout() == Layout::NONE { Layout::NONE } else { Layout::INDEX };
        let keys = |run: Pairs| run.keys().checked(run.len(), self.key).as_ptr();
        let tags = |run: Pairs| run.values().checked(run.len(), tag).as_ptr();
        let out_tags = if tag == Layout::NONE { std::ptr::null_mut() } else { tags(out) };
        let state = Addr::of(self.state).as_ptr();
        // SAFETY: a `User`'s callback touches only the two runs and as many pairs of `out`, whose keys have the size
        // that it declared. It leaves the tags alone if `out_tags` is null.
        unsafe {
            merge(state, a.len() as i64, keys(a), b.len() as i64, keys(b), keys(out), tags(a), tags(b), out_tags)
        };
    }

    /// For a comparison that has only a `map`, which is called for each step.
    #[inline(never)]
    fn merge_by_steps(&self, a: Pairs, b: Pairs, out: Pairs) {
        let mut taken = Taken::default();
        while taken.a < a.len() && taken.b < b.len() {
            let takes_b = self.less.holds(*b.keys().at(taken.b), *a.keys().at(taken.a));
            let next = if takes_b { b.part(taken.b..taken.b + 1) } else { a.part(taken.a..taken.a + 1) };
            out.part(taken.both()..taken.both() + 1).copy_from(next);
            taken.a += usize::from(!takes_b);
            taken.b += usize::from(takes_b);
        }
        let rest = if taken.a < a.len() { a.part(taken.a..a.len()) } else { b.part(taken.b..b.len()) };
        out.part(taken.both()..out.len()).copy_from(rest);
    }

    /// Merges the neighbouring runs `a` and `b` of `from` into the same places of `to`, as `parts` of equal length.
    fn merge_in_parts(&self, from: &Pairs, a: Range<usize>, b: Range<usize>, to: &Pairs, parts: usize) -> Result<()> {
        assert!(from.is_apart_from(*to));
        let keys = *from.keys();
        let mut cuts = try_vec(parts + 1)?;
        cuts.push(Taken::default());
        for part in 1..=parts {
            // The search keeps to what the last cut has left, whatever the comparison says.
            let last = cuts[part - 1];
            let both = boundary(a.len() + b.len(), part, parts);
            let bounds = both.saturating_sub(b.len()).max(last.a)..a.len().min(both - last.b);
            let is_taken = |at| !self.less.holds(keys.at(b.start + both - 1 - at), keys.at(a.start + at));
            let of_a = bisect(bounds, is_taken);
            cuts.push(Taken { a: of_a, b: both - of_a });
        }
        let merge_part = |_, part: usize| {
            let first = cuts[part];
            let end = cuts[part + 1];
            let of_a = a.start + first.a..a.start + end.a;
            let of_b = b.start + first.b..b.start + end.b;
            self.merge(from, of_a, of_b, to, a.start + first.both());
        };
        // SAFETY: each part writes the places of `to` between its two cuts, and reads only `from`.
        unsafe { share(threads_for_tasks(parts)?, parts, &merge_part) };
        Ok(())
    }

    /// Sorts the pairs in `range` on this thread. The halves are sorted with `swapped`, whose result is `sides`' spare.
    fn sort_alone(&self, sides: &Sides, swapped: &Sides, range: Range<usize>) {
        if range.len() <= 1 {
            return sides.result.part(range.clone()).copy_from(sides.unsorted.part(range));
        }
        let middle = range.start.midpoint(range.end);
        self.sort_alone(swapped, sides, range.start..middle);
        self.sort_alone(swapped, sides, middle..range.end);
        self.merge(&sides.spare, range.start..middle, middle..range.end, &sides.result, range.start);
    }

    /// Sorts `pairs` in place. Each thread sorts some *leaves*, and then all threads share each merge above those.
    pub fn sort(&self, pairs: Pairs, spare: Pairs) -> Result<()> {
        let n = pairs.len();
        let threads = threads_for(n, KEYS_PER_THREAD)?;
        let mut sides = Sides { unsorted: pairs, result: pairs, spare };
        if threads == 1 {
            self.sort_alone(&sides, &sides.swapped(), 0..n);
            return Ok(());
        }
        assert!(pairs.is_apart_from(spare));
        let leaves = (2 * threads).next_power_of_two();
        let levels = leaves.ilog2();
        if levels % 2 == 1 {
            // Each level changes sides, and the last must end in `pairs`.
            sides = sides.swapped();
        }
        let start = |leaf: usize| (leaf * n.div_ceil(leaves)).min(n);
        let run = |first: usize, leaves: usize| start(first)..start(first + leaves);
        // SAFETY: each leaf keeps to its own indices, in two sets of arrays that do not overlap.
        unsafe { share(threads, leaves, &|_, leaf| self.sort_alone(&sides, &sides.swapped(), run(leaf, 1))) };
        for width in (0..levels).map(|level| 1 << level) {
            for leaf in (0..leaves).step_by(2 * width) {
                self.merge_in_parts(&sides.result, run(leaf, width), run(leaf + width, width), &sides.spare, threads)?;
            }
            sides = sides.swapped();
        }
        Ok(())
    }
}
