//! The indices of the least and the greatest element.

use super::TASK_BLOCKS;
use super::function::block_length;
use super::operation::Operation;
use super::radix::{RadixSorter, Span};
use super::tasks::{map_pieces, piece};
use crate::problem::{Extremes, Function, Layout};
use crate::view::{Array, ArrayMut};
use invar_base::Result;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use std::ops::Range;

/// Some of the elements of a batch, with bit 0 for the first.
type Set = u128;

/// The elements that a user's comparison is given in one call.
const BATCH_LENGTH: usize = Set::BITS as usize;

fn first_of(set: Set) -> usize {
    set.trailing_zeros() as usize
}

fn last_of(set: Set) -> usize {
    set.ilog2() as usize
}

/// A member of a set that is not empty. The last, the first and a middle one take turns, so that rising, falling and
/// turning elements all take few rounds.
fn pick(set: Set, round: usize) -> usize {
    let middle = first_of(set).midpoint(last_of(set));
    match round % 3 {
        0 => last_of(set),
        1 => first_of(set),
        _ => middle + first_of(set >> middle),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    FirstLeast,
    FirstGreatest,
    LastGreatest,
}

/// A search by a user's comparison.
struct Contest<'a> {
    less: Operation<'a>,
    x: Array<'a>,
    wanted: Wanted,
}

impl Contest<'_> {
    /// The pairs in which `a` is strictly better than `b`. One side is a batch, and the other is one element.
    #[inline(always)]
    fn beats(&self, a: Array, b: Array) -> Set {
        let mut flags = [[0u8; 64]; BATCH_LENGTH / 64];
        let out = ArrayMut::of_slice(&mut flags.as_flattened_mut()[..a.len().max(b.len())]);
        match self.wanted {
            Wanted::FirstLeast => self.less.apply(a, b, out),
            Wanted::FirstGreatest | Wanted::LastGreatest => self.less.apply(b, a, out),
        }
        if flags.as_flattened().iter().fold(0, |any, flag| any | flag) == 0 {
            return 0;
        }
        flags.iter().rev().fold(0, |set, word| set << 64 | Set::from(!Portable::equal_bytes(word, 0)))
    }

    /// The index of the better of two elements.
    fn better(&self, earlier: usize, later: usize) -> usize {
        let (preferred, other) = if self.wanted == Wanted::LastGreatest { (later, earlier) } else { (earlier, later) };
        if self.beats(self.x.at(other), self.x.at(preferred)) != 0 { other } else { preferred }
    }

    /// Compares each batch with the best so far in one call. While some beat that, one of them becomes the best. The
    /// batches start from the end that wins ties, so those need settling only within the best's own.
    fn best_in(&self, range: Range<usize>) -> usize {
        let wants_last = self.wanted == Wanted::LastGreatest;
        let batches = range.len().div_ceil(BATCH_LENGTH);
        let mut best = if wants_last { range.end - 1 } else { range.start };
        let mut batch_of_best = None;
        for turn in 0..batches {
            let batch = piece(&range, BATCH_LENGTH, if wants_last { batches - 1 - turn } else { turn });
            let elements = self.x.part(batch.clone());
            let mut rivals = self.beats(elements, self.x.at(best));
            let mut round = 0;
            while rivals != 0 {
                let position = pick(rivals, round);
                best = batch.start + position;
                batch_of_best = Some(batch.clone());
                rivals &= !(1 << position);
                if rivals != 0 {
                    rivals &= self.beats(elements, self.x.at(best));
                }
                round += 1;
            }
        }
        let Some(batch) = batch_of_best else { return best };
        let unbeaten =
            !self.beats(self.x.at(best), self.x.part(batch.clone())) & Set::MAX >> (BATCH_LENGTH - batch.len());
        // An inconsistent comparison may say that the best beats itself.
        let ties = unbeaten | 1 << (best - batch.start);
        batch.start + if wants_last { last_of(ties) } else { first_of(ties) }
    }

    fn winner(&self, task_length: usize) -> Result<usize> {
        // SAFETY: the tasks write nothing that they share.
        let bests = unsafe { map_pieces(self.x.len(), task_length, &|task| self.best_in(task)) }?;
        Ok(bests.iter().copied().reduce(|best, later| self.better(best, later)).unwrap_or(0))
    }
}

/// Finds the task that has the wanted radix, given the `spans` of all tasks, and then halves it until one element is
/// left.
fn find_by_radix(sorter: &RadixSorter, x: Array, task_length: usize, spans: &[Span], wanted: Wanted) -> usize {
    let whole = Span::around(spans);
    let has_it = |span: &Span| match wanted {
        Wanted::FirstLeast => span.lowest == whole.lowest,
        Wanted::FirstGreatest | Wanted::LastGreatest => span.highest == whole.highest,
    };
    let wants_last = wanted == Wanted::LastGreatest;
    let task = if wants_last { spans.iter().rposition(has_it) } else { spans.iter().position(has_it) };
    let mut part = piece(&(0..x.len()), task_length, task.unwrap_or(0));
    while part.len() > 1 {
        let middle = part.start.midpoint(part.end);
        let earlier = part.start..middle;
        let later = middle..part.end;
        let (preferred, other) = if wants_last { (later, earlier) } else { (earlier, later) };
        part = if has_it(&sorter.span(x.part(preferred.clone()))) { preferred } else { other };
    }
    part.start
}

/// Writes the one or two indices that `which` asks for. `x` has at least one element.
pub fn extremes(order: &Function, which: Extremes, x: Array, indices: ArrayMut) -> Result<()> {
    let all_wanted: &[Wanted] = match which {
        Extremes::Min => &[Wanted::FirstLeast],
        Extremes::Max => &[Wanted::FirstGreatest],
        Extremes::Both => &[Wanted::FirstLeast, Wanted::LastGreatest],
    };
    let task_length = TASK_BLOCKS * block_length(order);
    if let Some(sorter) = RadixSorter::new(order, Layout::NONE)? {
        // SAFETY: the tasks only read.
        let spans = unsafe { map_pieces(x.len(), task_length, &|task| sorter.span(x.part(task))) }?;
        for (place, &wanted) in all_wanted.iter().enumerate() {
            indices.set(place, find_by_radix(&sorter, x, task_length, &spans, wanted));
        }
    } else {
        for (place, &wanted) in all_wanted.iter().enumerate() {
            indices.set(place, Contest { less: Operation::new(order), x, wanted }.winner(task_length)?);
        }
    }
    Ok(())
}
