//! `nth_element` and `partial_sort`, from the selections and the sort of either kind of device.
//!
//! The *pivot* is a key that is equivalent to the one that a sort would put at the wanted rank. The keys before it, those
//! equivalent to it and those after it are then put in that order, and each group keeps its own. So the result does not
//! depend on how the pivot was found.
//!
//! To find it, a sorted sample of the *candidates* gives two bounds that most likely enclose it, and the candidates
//! outside those are dropped. When few are left, they are sorted.

use crate::problem::{Criterion, Function};
use crate::view::{Array, ArrayMut};
use invar_base::Result;
use std::ops::RangeInclusive;

const SAMPLE_LENGTHS: RangeInclusive<usize> = 32..=4096;
/// Only a comparison that is not an order can fail to leave few candidates after so many rounds.
const MOST_ROUNDS: usize = 16;

/// The length of the sample of so many candidates. It never falls as they grow.
pub fn sample_length(candidates: usize) -> usize {
    (2 * candidates.isqrt()).clamp(*SAMPLE_LENGTHS.start(), *SAMPLE_LENGTHS.end())
}

/// Which of `stride` neighbouring keys the sample's key `index` is. `moves.cl` does the same.
#[inline(always)]
pub fn jitter(index: usize, stride: usize) -> usize {
    (index.wrapping_mul(index).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % stride
}

/// What a device does for a ranking. Every array has at least one key.
pub trait Steps {
    type Memory: Copy;

    /// Up to this many candidates are quicker to sort than to narrow down. It is more than the shortest sample.
    const FEW: usize;

    fn copy(&mut self, from: Array<Self::Memory>, to: ArrayMut<Self::Memory>) -> Result<()>;

    /// Fills `sample` with one key from each of as many equal stretches.
    fn sample(&mut self, keys: Array<Self::Memory>, sample: ArrayMut<Self::Memory>) -> Result<()>;

    /// The sort is stable.
    fn sort(&mut self, keys: ArrayMut<Self::Memory>) -> Result<()>;

    /// Copies the selected keys to the start of `to`, which has room for all and may be the same. Returns their number.
    fn select(
        &mut self,
        criterion: Criterion,
        pivot: Array<Self::Memory>,
        keys: Array<Self::Memory>,
        to: ArrayMut<Self::Memory>,
    ) -> Result<usize>;

    /// Moves the selected keys before the others, and returns their number if that costs no wait.
    fn partition(
        &mut self,
        criterion: Criterion,
        pivot: Array<Self::Memory>,
        keys: ArrayMut<Self::Memory>,
    ) -> Result<Option<usize>>;
}

/// The scratch of a ranking, which overlaps no keys.
#[derive(Clone, Copy)]
pub struct Rooms<'a, Memory> {
    /// For all the keys.
    pub candidates: ArrayMut<'a, Memory>,
    /// For a sample of them all.
    pub sample: ArrayMut<'a, Memory>,
}

/// The keys that may yet be the pivot, and its rank among them.
struct Candidates<'a, Memory> {
    keys: Array<'a, Memory>,
    rank: usize,
    room: ArrayMut<'a, Memory>,
}

/// A way to narrow the candidates down.
#[derive(Clone, Copy)]
struct Cut<'a, Memory> {
    kept: Criterion<'a>,
    bound: Option<Array<'a, Memory>>,
    drops_the_least: bool,
}

impl<'a, Memory: Copy> Candidates<'a, Memory> {
    /// Makes the cut, if it has a bound, and returns whether the pivot is still among the candidates.
    fn survive<S: Steps<Memory = Memory>>(&mut self, steps: &mut S, cut: Cut<Memory>) -> Result<bool> {
        let Some(bound) = cut.bound else { return Ok(true) };
        let kept = steps.select(cut.kept, bound, self.keys, self.room)?;
        let dropped_before = if cut.drops_the_least { self.keys.len() - kept } else { 0 };
        self.keys = *self.room.part(0..kept);
        self.rank = self.rank.wrapping_sub(dropped_before);
        Ok(self.rank < kept)
    }

    fn sorted_pivot<S: Steps<Memory = Memory>>(&self, steps: &mut S) -> Result<Array<'a, Memory>> {
        let sorted = self.room.part(0..self.keys.len());
        if self.keys.addr() != sorted.addr() {
            steps.copy(self.keys, sorted)?;
        }
        steps.sort(sorted)?;
        Ok(*sorted.at(self.rank))
    }
}

fn find_pivot<'a, S: Steps>(
    steps: &mut S,
    order: Function<'a>,
    keys: Array<'a, S::Memory>,
    rank: usize,
    rooms: Rooms<'a, S::Memory>,
) -> Result<Array<'a, S::Memory>> {
    let all = || Candidates { keys, rank, room: rooms.candidates };
    let (before, after) = (Criterion::before_pivot(order), Criterion::after_pivot(order));
    let mut candidates = all();
    for _ in 0..MOST_ROUNDS {
        let count = candidates.keys.len();
        if count <= S::FEW {
            break;
        }
        let sample = rooms.sample.part(0..sample_length(count));
        steps.sample(candidates.keys, sample)?;
        steps.sort(sample)?;
        // The bounds are at least three standard deviations from where the pivot is expected.
        let expected = (candidates.rank as u128 * sample.len() as u128 / count as u128) as usize;
        let margin = 3 * sample.len().isqrt() / 2 + 2;
        let low = expected.checked_sub(margin).map(|index| *sample.at(index));
        let high = (expected + margin < sample.len()).then(|| *sample.at(expected + margin));

        let mut outer = [
            Cut { kept: before.negated(), bound: low, drops_the_least: true },
            Cut { kept: after.negated(), bound: high, drops_the_least: false },
        ];
        if candidates.rank < count / 2 {
            // The cut that drops more goes first.
            outer.reverse();
        }
        for cut in outer {
            if !candidates.survive(steps, cut)? {
                return all().sorted_pivot(steps);
            }
        }
        if candidates.keys.len() > count / 2 {
            // Many keys are equivalent to a bound. If the pivot is one of those, that bound serves.
            let inner = [
                Cut { kept: after, bound: low, drops_the_least: true },
                Cut { kept: before, bound: high, drops_the_least: false },
            ];
            for cut in inner {
                if let (false, Some(bound)) = (candidates.survive(steps, cut)?, cut.bound) {
                    return Ok(bound);
                }
            }
        }
    }
    candidates.sorted_pivot(steps)
}

/// Puts at `rank` the key that a stable sort would, if there is one, and then sorts the first `sorted` keys. Those are no
/// more than `rank`.
pub fn arrange<S: Steps>(
    steps: &mut S,
    order: Function,
    keys: ArrayMut<S::Memory>,
    rank: usize,
    sorted: usize,
    rooms: Rooms<S::Memory>,
) -> Result<()> {
    if rank < keys.len() {
        let pivot = find_pivot(steps, order, *keys, rank, rooms)?;
        let not_after = steps.partition(Criterion::after_pivot(order).negated(), pivot, keys)?.unwrap_or(keys.len());
        if not_after > 1 {
            steps.partition(Criterion::before_pivot(order), pivot, keys.part(0..not_after))?;
        }
    }
    if sorted > 1 { steps.sort(keys.part(0..sorted)) } else { Ok(()) }
}
