//! A stable merge sort by a user's comparison. Its values, if any, are 64-bit tags.
//!
//! A part whose keys already rise, or strictly fall, stays where it is for as long as its neighbours go on the same
//! way. So such keys are compared once each. Other keys start in *groups* of four, which are ordered by comparing all
//! their pairs in a few calls.
//!
//! Every merge moves exactly the elements that it is given, so an inconsistent comparison only leaves them unsorted.

use super::operation::Operation;
use super::tasks::{pieces, share, threads_for_tasks};
use crate::problem::{Element, Function, Layout, MergeCallback};
use crate::view::{Array, ArrayMut, Pairs};
use invar_base::{Addr, Result, try_vec};
use invar_host::shares::{bisect, boundary, threads_for};
use std::ops::Range;

/// The fewest keys that are worth a thread.
const KEYS_PER_THREAD: usize = 1 << 11;

const GROUP_LENGTH: usize = 4;
/// The keys that are compared with their neighbours in one call.
const STRETCH_LENGTH: usize = 16 * GROUP_LENGTH;

/// The pairs of a group's keys, each as the earlier one's position and the distance to the later.
const GROUP_PAIRS: [(usize, usize); 6] = [(0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (0, 3)];

/// The positions of a group's keys in sorted order, given a bit for each of [`GROUP_PAIRS`] whose later key is less.
/// Answers that contradict each other leave the group as it is.
static GROUP_ORDERS: [[u8; GROUP_LENGTH]; 1 << GROUP_PAIRS.len()] = {
    let mut orders = [[0, 1, 2, 3]; _];
    let mut answers = 0;
    while answers < orders.len() {
        // A key's rank is the number of keys that go before it.
        let mut ranks = [0; GROUP_LENGTH];
        let mut pair = 0;
        while pair < GROUP_PAIRS.len() {
            let (earlier, distance) = GROUP_PAIRS[pair];
            ranks[if answers >> pair & 1 == 1 { earlier } else { earlier + distance }] += 1;
            pair += 1;
        }
        let ranks_differ = 1 << ranks[0] | 1 << ranks[1] | 1 << ranks[2] | 1 << ranks[3] == 0b1111;
        let mut position = 0;
        while ranks_differ && position < GROUP_LENGTH {
            orders[answers][ranks[position]] = position as u8;
            position += 1;
        }
        answers += 1;
    }
    orders
};

/// What has become of a part of the pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    /// They have not moved, and no key is less than the one before.
    Rising,
    /// They have not moved, and each key is less than the one before.
    Falling,
    /// They are in order in the result.
    Sorted,
}

pub struct MergeSorter<'a> {
    less: Operation<'a>,
    callback: Option<MergeCallback>,
    state: &'a Element,
    key: Layout,
}

/// A point in a merge, as the pairs that have been taken from each run.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub a: usize,
    pub b: usize,
}

impl Taken {
    #[inline(always)]
    pub fn both(self) -> usize {
        self.a + self.b
    }
}

/// The point after `both` keys in the merge of `a` and `b`. It keeps to what the `last` point has left, whatever the
/// comparison says.
pub fn merge_cut(less: &Operation, a: Array, b: Array, last: Taken, both: usize) -> Taken {
    let bounds = both.saturating_sub(b.len()).max(last.a)..a.len().min(both - last.b);
    let of_a = bisect(bounds, |at| !less.holds(b.at(both - 1 - at), a.at(at)));
    Taken { a: of_a, b: both - of_a }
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

    /// Brings the pairs of `range` to the result in order, if they are not there.
    #[inline(always)]
    fn finish(&self, range: Range<usize>, progress: Progress) {
        if progress != Progress::Sorted {
            self.result.part(range.clone()).copy_from(self.unsorted.part(range.clone()));
        }
        if progress == Progress::Falling {
            self.result.part(range).reverse();
        }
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
            let both = boundary(a.len() + b.len(), part, parts);
            cuts.push(merge_cut(&self.less, keys.part(a.clone()), keys.part(b.clone()), cuts[part - 1], both));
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

    /// Merges the neighbouring runs `a` and `b` of `from`, neither empty, into the same places of `to`. If they do not
    /// interleave, it only copies.
    fn join(&self, from: &Pairs, a: Range<usize>, b: Range<usize>, to: &Pairs) {
        let keys = *from.keys();
        let both = a.start..b.end;
        if !self.less.holds(keys.at(b.start), keys.at(a.end - 1)) {
            to.part(both.clone()).copy_from(from.part(both));
        } else if self.less.holds(keys.at(b.end - 1), keys.at(a.start)) {
            let middle = both.start + b.len();
            to.part(both.start..middle).copy_from(from.part(b));
            to.part(middle..both.end).copy_from(from.part(a));
        } else {
            self.merge(from, a, b, to, both.start);
        }
    }

    /// Sorts at most a stretch of pairs, unless they rise or fall. It is not inlined, so that its arrays stay out of
    /// the recursion's frames.
    #[inline(never)]
    fn sort_stretch(&self, sides: &Sides, range: Range<usize>) -> Progress {
        let n = range.len();
        let keys = *sides.unsorted.keys().part(range.clone());
        // `falls[distance - 1][at]` says whether the key at `at + distance` is less than the one at `at`. So the last
        // group is filled up with keys that stay last.
        let mut falls = [[0u8; STRETCH_LENGTH]; GROUP_LENGTH - 1];
        for (falls, distance) in falls.iter_mut().zip(1..n) {
            let count = n - distance;
            self.less.apply(keys.part(distance..n), keys.part(0..count), ArrayMut::of_slice(&mut falls[..count]));
            if distance == 1 {
                match usize::from(falls[..count].iter().map(|&flag| u8::from(flag != 0)).sum::<u8>()) {
                    0 => return Progress::Rising,
                    all if all == count => return Progress::Falling,
                    _ => {}
                }
            }
        }
        let mut order = [[0u8; GROUP_LENGTH]; STRETCH_LENGTH / GROUP_LENGTH];
        for (order, first) in order.iter_mut().zip((0..n).step_by(GROUP_LENGTH)) {
            let answer = |&(earlier, distance): &(usize, usize)| usize::from(falls[distance - 1][first + earlier] != 0);
            let answers = GROUP_PAIRS.iter().rev().fold(0, |bits, pair| bits << 1 | answer(pair));
            *order = GROUP_ORDERS[answers].map(|position| first as u8 + position);
        }

        let starts_in_result = sides.unsorted.keys().addr() == sides.result.keys().addr();
        let mut from = &sides.unsorted.part(range.clone());
        let mut to = &if starts_in_result { sides.spare } else { sides.result }.part(range.clone());
        let positions = || order.as_flattened()[..n].iter().map(|&position| usize::from(position));
        to.keys().gather(*from.keys(), positions());
        if to.values().layout() != Layout::NONE {
            to.values().gather(*from.values(), positions());
        }
        let mut width = GROUP_LENGTH;
        while width < n {
            std::mem::swap(&mut from, &mut to);
            for both in pieces(0..n, 2 * width) {
                let middle = both.end.min(both.start + width);
                self.merge(from, both.start..middle, middle..both.end, to, both.start);
            }
            width *= 2;
        }
        sides.result.part(range).copy_from(*to);
        Progress::Sorted
    }

    /// Sorts the pairs in `range`, unless they rise or fall. The halves are sorted with `swapped`, whose result is
    /// `sides`' spare.
    fn sort_unless_monotonic(&self, sides: &Sides, swapped: &Sides, range: Range<usize>) -> Progress {
        if range.len() <= 1 {
            return Progress::Rising;
        }
        if range.len() <= STRETCH_LENGTH {
            return self.sort_stretch(sides, range);
        }
        let middle = range.start + range.len().div_ceil(STRETCH_LENGTH) / 2 * STRETCH_LENGTH;
        let earlier = self.sort_unless_monotonic(swapped, sides, range.start..middle);
        let later = self.sort_unless_monotonic(swapped, sides, middle..range.end);
        if earlier == later && earlier != Progress::Sorted {
            let keys = *sides.unsorted.keys();
            let falls_between = self.less.holds(keys.at(middle), keys.at(middle - 1));
            if falls_between == (earlier == Progress::Falling) {
                return earlier;
            }
        }
        swapped.finish(range.start..middle, earlier);
        swapped.finish(middle..range.end, later);
        self.join(&sides.spare, range.start..middle, middle..range.end, &sides.result);
        Progress::Sorted
    }

    /// Sorts the pairs in `range` on this thread.
    #[inline(always)]
    fn sort_alone(&self, sides: &Sides, range: Range<usize>) {
        sides.finish(range.clone(), self.sort_unless_monotonic(sides, &sides.swapped(), range));
    }

    /// Sorts `pairs` in place. Each thread sorts some *leaves*, and then all threads share each merge above those.
    pub fn sort(&self, pairs: Pairs, spare: Pairs) -> Result<()> {
        let n = pairs.len();
        let threads = threads_for(n, KEYS_PER_THREAD)?;
        let mut sides = Sides { unsorted: pairs, result: pairs, spare };
        if threads == 1 {
            self.sort_alone(&sides, 0..n);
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
        unsafe { share(threads, leaves, &|_, leaf| self.sort_alone(&sides, run(leaf, 1))) };
        for width in (0..levels).map(|level| 1 << level) {
            for leaf in (0..leaves).step_by(2 * width) {
                self.merge_in_parts(&sides.result, run(leaf, width), run(leaf + width, width), &sides.spare, threads)?;
            }
            sides = sides.swapped();
        }
        Ok(())
    }
}
