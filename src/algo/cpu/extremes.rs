//! The indices of the least and the greatest element.

use super::TASK_BLOCKS;
use super::function::block_length;
use super::operation::Operation;
use super::radix::{RadixSorter, Span};
use super::tasks::{map_pieces, piece, pieces};
use crate::problem::{Extremes, Function, Layout};
use crate::view::{Array, ArrayMut};
use invar_base::Result;
use std::ops::Range;

/// The elements that a user's comparison is given in one call.
const BATCH_LENGTH: usize = 256;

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
    /// Compares some `later` elements with the `best` so far. Returns the flag that those have which beat it.
    #[inline(always)]
    fn compare(&self, best: Array, later: Array, flags: &mut [u8]) -> bool {
        let flags = ArrayMut::of_slice(flags);
        match self.wanted {
            Wanted::FirstLeast | Wanted::LastGreatest => self.less.apply(later, best, flags),
            Wanted::FirstGreatest => self.less.apply(best, later, flags),
        }
        self.wanted != Wanted::LastGreatest
    }

    /// The index of the better of two elements.
    fn better(&self, best: usize, later: usize) -> usize {
        let mut flag = [0];
        let winning = self.compare(self.x.at(best), self.x.at(later), &mut flag);
        if (flag != [0]) == winning { later } else { best }
    }

    /// Compares a batch with the best before it in one call, and looks again only at those that beat that one.
    fn best_in(&self, range: Range<usize>) -> usize {
        let mut best = range.start;
        let mut flags = [0; BATCH_LENGTH];
        for batch in pieces(range.start + 1..range.end, BATCH_LENGTH) {
            let flags = &mut flags[..batch.len()];
            let winning = self.compare(self.x.at(best), self.x.part(batch.clone()), flags);
            for (later, _) in batch.zip(&*flags).filter(|&(_, &flag)| (flag != 0) == winning) {
                best = self.better(best, later);
            }
        }
        best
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
