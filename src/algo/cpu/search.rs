//! Binary searches, many of which advance together so that their cache misses overlap.

use super::numbers::{Pure, TestVisitor, order};
use super::operation::Operation;
use super::room::with_buffer;
use super::tasks::{pieces, share_pieces};
use crate::problem::{Bound, Function, Layout};
use crate::view::{Array, ArrayMut};
use invar_base::{Addr, Result};
use invar_host::number::Number;
use std::hint::select_unpredictable;
use std::ops::Range;

/// The searches in a batch. One key of any type for each of them fits in a block.
const BATCH_LENGTH: usize = 60;
const TASK_LENGTH: usize = 16 * BATCH_LENGTH;

/// Calls `advance(step)` for each round of a search of `n` keys. It is to move each search's *place* on by `step`, if
/// the last of the keys that it would pass is before the bound. Places start at 0, and so never pass `n`.
#[inline(always)]
fn for_each_step(n: usize, mut advance: impl FnMut(usize)) {
    // Each search's answer is from its place to `left` after that.
    let mut left = n;
    while left > 0 {
        let step = left.div_ceil(2);
        advance(step);
        left -= step;
    }
}

/// A batch of searches by a built-in order, with the layout that it was compiled for.
#[derive(Clone, Copy)]
struct SearchLoop {
    /// It is safe to call with `n` keys, and a wanted one for each place. The places must be 0.
    run: unsafe fn(n: usize, keys: Addr, wanted: Addr, places: &mut [usize]),
    key: Layout,
}

struct MakeSearchLoop {
    is_upper: bool,
}

impl TestVisitor for MakeSearchLoop {
    type Made = SearchLoop;

    fn make<T: Number, F: Pure<T, bool>>(self, _: F) -> SearchLoop {
        unsafe fn run<T: Number, F: Pure<T, bool>, const IS_UPPER: bool>(
            n: usize,
            keys: Addr,
            wanted: Addr,
            places: &mut [usize],
        ) {
            for_each_step(n, |step| {
                for (search, place) in places.iter_mut().enumerate() {
                    let next = *place + step;
                    // SAFETY: the steps add up to n, so `next` is from 1 to n. Each search has a wanted key.
                    let (key, wanted) =
                        unsafe { (*keys.as_ptr::<T>().add(next - 1), *wanted.as_ptr::<T>().add(search)) };
                    let is_before = if IS_UPPER { !F::of(wanted, key) } else { F::of(key, wanted) };
                    *place = select_unpredictable(is_before, next, *place);
                }
            });
        }
        SearchLoop { run: if self.is_upper { run::<T, F, true> } else { run::<T, F, false> }, key: Layout::of::<T>() }
    }
}

pub struct Searcher<'a> {
    built_in: Option<SearchLoop>,
    less: Operation<'a>,
    is_upper: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(less: &Function<'a>, bound: Bound) -> Self {
        let is_upper = bound == Bound::Upper;
        let built_in = less.builtin().map(|builtin| order(builtin, less.a(), MakeSearchLoop { is_upper }));
        Self { built_in, less: Operation::new(less), is_upper }
    }

    /// A user's comparison takes each round's keys at once, from `probes`. The places start as 0.
    fn search_batch(&self, keys: Array, wanted: Array, places: &mut [usize], probes: ArrayMut) {
        if let Some(SearchLoop { run, key }) = self.built_in {
            // SAFETY: the views are checked against the loop's type, and the places are 0.
            return unsafe {
                run(keys.len(), keys.checked(keys.len(), key), wanted.checked(places.len(), key), places)
            };
        }
        let flags = &mut [0u8; BATCH_LENGTH][..wanted.len()];
        let (a, b) = if self.is_upper { (wanted, *probes) } else { (*probes, wanted) };
        for_each_step(keys.len(), |step| {
            probes.gather(keys.part(step - 1..keys.len()), places.iter().copied());
            self.less.apply(a, b, ArrayMut::of_slice(flags));
            for (place, &flag) in places.iter_mut().zip(&*flags) {
                *place += select_unpredictable((flag != 0) != self.is_upper, step, 0);
            }
        });
    }

    /// Calls `found` with each batch of the wanted keys, the places of their bounds, and room for as many keys.
    pub fn search(&self, keys: Array, wanted: Array, mut found: impl FnMut(Range<usize>, &[usize], ArrayMut)) {
        with_buffer(BATCH_LENGTH * keys.layout().size(), |buffer| {
            for batch in pieces(0..wanted.len(), BATCH_LENGTH) {
                let places = &mut [0usize; BATCH_LENGTH][..batch.len()];
                let probes = buffer.cast(batch.len(), keys.layout());
                self.search_batch(keys, wanted.part(batch.clone()), places, probes);
                found(batch, places, probes);
            }
        });
    }

    /// Writes whether each wanted key is equivalent to the one at its lower bound.
    fn write_presence(&self, keys: Array, wanted: Array, places: &[usize], probes: ArrayMut, answers: ArrayMut) {
        let is_before = &mut [0u8; BATCH_LENGTH][..wanted.len()];
        if let Some(last) = keys.len().checked_sub(1) {
            probes.gather(keys, places.iter().map(|&place| place.min(last)));
            self.less.apply(wanted, *probes, ArrayMut::of_slice(is_before));
        }
        answers.fill_with(
            places.iter().zip(&*is_before).map(|(&place, &flag)| u8::from((place < keys.len()) & (flag == 0))),
        );
    }
}

/// Writes each wanted key's `bound` among the sorted `keys`.
pub fn search(less: &Function, bound: Bound, keys: Array, wanted: Array, answers: ArrayMut) -> Result<()> {
    assert!(answers.is_apart_from(keys) && answers.is_apart_from(wanted));
    let searcher = Searcher::new(less, bound);
    let search = |_, task: Range<usize>| {
        let (wanted, answers) = (wanted.part(task.clone()), answers.part(task));
        searcher.search(keys, wanted, |batch, places, probes| match bound {
            Bound::Lower | Bound::Upper => answers.part(batch).copy_from(Array::of_slice(places)),
            Bound::IsPresent => {
                searcher.write_presence(keys, wanted.part(batch.clone()), places, probes, answers.part(batch))
            }
        });
    };
    // SAFETY: a task writes only its buffer and its own answers, which overlap no input.
    unsafe { share_pieces(wanted.len(), TASK_LENGTH, &search) }
}
