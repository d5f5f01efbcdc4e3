//! Binary searches, many of which advance together so that their cache misses overlap.

use super::numbers::{Pure, TestVisitor, order};
use super::operation::Operation;
use super::room::with_buffer;
use super::tasks::{pieces, share_pieces};
use crate::problem::{Function, Layout};
use crate::view::{Array, ArrayMut, Room};
use invar_base::{Addr, Result};
use invar_host::number::Number;
use std::hint::select_unpredictable;
use std::ops::Range;

/// The searches in a batch. One key of any type for each of them fits in a block.
const BATCH_LENGTH: usize = 60;
const TASK_LENGTH: usize = 16 * BATCH_LENGTH;

/// Calls `advance(step)` for each round of a search of `n` keys. It is to move each search's *place* on by `step`, if
/// the last of the keys that it would pass comes before the wanted one. Places start at 0, and so never pass `n`.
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

struct MakeSearchLoop;

impl TestVisitor for MakeSearchLoop {
    type Made = SearchLoop;

    fn make<T: Number, F: Pure<T, bool>>(self, _: F) -> SearchLoop {
        unsafe fn run<T: Number, F: Pure<T, bool>>(n: usize, keys: Addr, wanted: Addr, places: &mut [usize]) {
            for_each_step(n, |step| {
                for (search, place) in places.iter_mut().enumerate() {
                    let next = *place + step;
                    // SAFETY: the steps add up to n, so `next` is from 1 to n. Each search has a wanted key.
                    let is_before =
                        unsafe { F::of(*keys.as_ptr::<T>().add(next - 1), *wanted.as_ptr::<T>().add(search)) };
                    *place = select_unpredictable(is_before, next, *place);
                }
            });
        }
        SearchLoop { run: run::<T, F>, key: Layout::of::<T>() }
    }
}

enum Searcher<'a> {
    Builtin(SearchLoop),
    User(Operation<'a>),
}

impl Searcher<'_> {
    /// A user's comparison takes each round's keys at once, from `buffer`.
    fn search_batch(&self, keys: Array, wanted: Array, indices: ArrayMut, buffer: Room) {
        let places = &mut [0usize; BATCH_LENGTH][..wanted.len()];
        match self {
            // SAFETY: the views are checked against the loop's type, and the places are 0.
            Self::Builtin(SearchLoop { run, key }) => unsafe {
                run(keys.len(), keys.checked(keys.len(), *key), wanted.checked(places.len(), *key), places);
            },
            Self::User(less) => {
                let probes = buffer.cast(wanted.len(), keys.layout());
                let flags = &mut [0u8; BATCH_LENGTH][..wanted.len()];
                for_each_step(keys.len(), |step| {
                    probes.gather(keys.part(step - 1..keys.len()), places.iter().copied());
                    less.apply(*probes, wanted, ArrayMut::of_slice(flags));
                    for (place, &is_before) in places.iter_mut().zip(&*flags) {
                        *place += select_unpredictable(is_before != 0, step, 0);
                    }
                });
            }
        }
        indices.copy_from(Array::of_slice(places));
    }
}

/// Writes, for each wanted key, the number of the sorted `keys` that come before it.
pub fn lower_bound(less: &Function, keys: Array, wanted: Array, indices: ArrayMut) -> Result<()> {
    assert!(indices.is_apart_from(keys) && indices.is_apart_from(wanted));
    let searcher = match less.builtin() {
        Some(builtin) => Searcher::Builtin(order(builtin, less.a(), MakeSearchLoop)),
        None => Searcher::User(Operation::new(less)),
    };
    let search = |_, task: Range<usize>| {
        with_buffer(BATCH_LENGTH * keys.layout().size(), |buffer| {
            for batch in pieces(task, BATCH_LENGTH) {
                searcher.search_batch(keys, wanted.part(batch.clone()), indices.part(batch), buffer);
            }
        });
    };
    // SAFETY: a task writes only its buffer and its own indices, which overlap no input.
    unsafe { share_pieces(wanted.len(), TASK_LENGTH, &search) }
}
