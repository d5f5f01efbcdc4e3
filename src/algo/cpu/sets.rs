//! The merge of two sorted arrays, and the set operations on them.
//!
//! Threads take parts that are cut as `cuts.cl` cuts them. A part goes in chunks to a loop with no branches, or to one
//! with branches while its steps are mostly of one kind. Built-in orders have loops with the signatures of users'
//! callbacks. Whatever the keys and the comparison, each key is passed exactly once.

use super::merge::{Taken, merge_cut};
use super::numbers::{Pure, TestVisitor, order_of_numbers};
use super::operation::Operation;
use super::room::{HeapRoom, STACK_ROOM_BYTES, with_buffer};
use super::tasks::{map_pieces, pieces, share};
use crate::problem::{Callbacks, Element, Function, Keeps, Layout, Type};
use crate::view::{Array, ArrayMut, Room};
use invar_base::{Addr, Result, try_vec};
use invar_host::number::Number;
use invar_host::shares::{bisect, boundary, threads_for};
use std::ffi::c_void;
use std::hint::select_unpredictable;

/// The fewest keys that are worth a thread.
const KEYS_PER_THREAD: usize = 1 << 12;
/// The most keys that a set operation takes from each array at a time.
const SIFTED: usize = 256;
/// The keys that a merge writes at a time.
const MERGED: usize = 2048;

/// Branches are the quicker if all but one step in so many are alike, for a set operation and for a merge, which is quick
/// without them. They are also if keys come in runs of about that length.
const PREDICTABLE_SIFT: usize = 4;
const PREDICTABLE_MERGE: usize = 8;

/// A `merge` callback that ignores tags. It works from both ends at once.
#[allow(clippy::too_many_arguments, reason = "it has a callback's signature")]
unsafe extern "C" fn merge_keys<T: Number, F: Pure<T, bool>>(
    _: *const c_void,
    a_length: i64,
    a: *const c_void,
    b_length: i64,
    b: *const c_void,
    out: *mut c_void,
    _: *const i64,
    _: *const i64,
    _: *mut i64,
) {
    let (a, b, out) = (a.cast::<T>(), b.cast::<T>(), out.cast::<T>());
    let mut front = Taken::default();
    let mut back = Taken { a: a_length as usize, b: b_length as usize };
    // SAFETY: neither end can run out within as many steps as the shorter run has keys left. If the keys are not sorted
    // the ends may cross, and then the runs are only copied.
    unsafe {
        while front.a < back.a && front.b < back.b {
            for _ in 0..(back.a - front.a).min(back.b - front.b) {
                let (first_a, first_b) = (*a.add(front.a), *b.add(front.b));
                let (last_a, last_b) = (*a.add(back.a - 1), *b.add(back.b - 1));
                let (b_is_first, a_is_last) = (F::of(first_b, first_a), F::of(last_b, last_a));
                *out.add(front.both()) = *select_unpredictable(b_is_first, b.add(front.b), a.add(front.a));
                *out.add(back.both() - 1) = *select_unpredictable(a_is_last, a.add(back.a - 1), b.add(back.b - 1));
                front.a += usize::from(!b_is_first);
                front.b += usize::from(b_is_first);
                back.a -= usize::from(a_is_last);
                back.b -= usize::from(!a_is_last);
            }
        }
        if front.a > back.a || front.b > back.b {
            front = Taken::default();
            back = Taken { a: a_length as usize, b: b_length as usize };
        }
        out.add(front.both()).copy_from(a.add(front.a), back.a - front.a);
        out.add(back.a + front.b).copy_from(b.add(front.b), back.b - front.b);
    }
}

/// Walks as a `sift` callback does, with branches, and gives `append` each key that is kept.
#[inline(always)]
fn sift_with_branches<Key: Copy>(
    keeps: Keeps,
    at: &mut Taken,
    end: Taken,
    keys_at: impl Fn(Taken) -> (Key, Key),
    less: impl Fn(Key, Key) -> bool,
    mut append: impl FnMut(Key),
) {
    while at.a < end.a && at.b < end.b {
        let (of_a, of_b) = keys_at(*at);
        if less(of_b, of_a) {
            keeps.unmatched_of_b().then(|| append(of_b));
            at.b += 1;
        } else if keeps.never_matches() || less(of_a, of_b) {
            keeps.unmatched_of_a().then(|| append(of_a));
            at.a += 1;
        } else {
            keeps.matched().then(|| append(of_a));
            at.a += 1;
            at.b += 1;
        }
    }
}

/// A `sift` callback.
#[allow(clippy::too_many_arguments, reason = "it has a callback's signature")]
unsafe extern "C" fn sift_keys<T: Number, F: Pure<T, bool>>(
    _: *const c_void,
    keeps: i32,
    a_end: i64,
    a: *const c_void,
    b_end: i64,
    b: *const c_void,
    indices: *mut i64,
    out: *mut c_void,
) -> i64 {
    let (a, b, out) = (a.cast::<T>(), b.cast::<T>(), out.cast::<T>());
    let end = Taken { a: a_end as usize, b: b_end as usize };
    let mut count = 0;
    // SAFETY: keys are read only before their ends, and `out` has room for one key from each step.
    unsafe {
        let mut at = Taken { a: *indices as usize, b: *indices.add(1) as usize };
        if keeps & Keeps::PREDICTABLE != 0 {
            let append = |key| {
                *out.add(count) = key;
                count += 1;
            };
            sift_with_branches(Keeps(keeps), &mut at, end, |at| (*a.add(at.a), *b.add(at.b)), F::of, append);
        }
        while at.a < end.a && at.b < end.b {
            let (of_a, of_b) = (a.add(at.a), b.add(at.b));
            let (a_is_first, b_is_first) = (F::of(*of_a, *of_b), F::of(*of_b, *of_a));
            *out.add(count) = *select_unpredictable(b_is_first, of_b, of_a);
            count += (keeps >> (2 - 2 * i32::from(a_is_first) - i32::from(b_is_first)) & 1) as usize;
            at.a += usize::from(!b_is_first);
            at.b += usize::from(!a_is_first);
        }
        *indices = at.a as i64;
        *indices.add(1) = at.b as i64;
    }
    count as i64
}

struct MakeCallbacks;

impl TestVisitor for MakeCallbacks {
    type Made = Callbacks;

    fn make<T: Number, F: Pure<T, bool>>(self, _: F) -> Callbacks {
        Callbacks { merge: Some(merge_keys::<T, F>), sift: Some(sift_keys::<T, F>), ..Callbacks::default() }
    }
}

/// An operation on two arrays of keys.
struct Sifter<'a> {
    keeps: Keeps,
    less: Operation<'a>,
    callbacks: Callbacks,
    /// The keys' type, if the callbacks are a built-in order's and so are not for NaNs.
    built_in: Option<Type>,
    state: &'a Element,
    key: Layout,
    a: Array<'a>,
    b: Array<'a>,
}

impl<'a> Sifter<'a> {
    fn new(less: &Function<'a>, keeps: Keeps, a: Array<'a>, b: Array<'a>) -> Self {
        let callbacks = match less.builtin() {
            Some(builtin) => order_of_numbers(builtin, less.a(), MakeCallbacks),
            None => less.user().map(|user| user.callbacks).unwrap_or_default(),
        };
        let key = less.a().layout();
        assert!(a.layout() == key && b.layout() == key);
        Self {
            keeps,
            less: Operation::new(less),
            callbacks,
            built_in: less.builtin().map(|_| less.a()),
            state: less.state(),
            key,
            a,
            b,
        }
    }

    fn ends(&self) -> Taken {
        Taken { a: self.a.len(), b: self.b.len() }
    }

    /// The callbacks that serve the keys before `end`. Any NaNs are last.
    fn callbacks_until(&self, end: Taken) -> Callbacks {
        let ends_in_nan = |keys: Array, end: usize| match self.built_in {
            Some(Type::F32) => end > 0 && keys.get::<f32>(end - 1).is_nan(),
            Some(Type::F64) => end > 0 && keys.get::<f64>(end - 1).is_nan(),
            _ => false,
        };
        if ends_in_nan(self.a, end.a) || ends_in_nan(self.b, end.b) { Callbacks::default() } else { self.callbacks }
    }

    /// Whether the steps between two points are likely to be alike for `run` at a time, if `usual` of so many `steps` have
    /// been of one kind.
    fn is_predictable(&self, at: Taken, end: Taken, usual: usize, steps: usize, run: usize) -> bool {
        let (a, b) = (self.a.part(at.a..end.a), self.b.part(at.b..end.b));
        let longer = if a.len() > b.len() { a } else { b };
        let repeats = |quarter: usize| {
            let first = quarter * longer.len() / 4;
            first + run / 2 < longer.len() && !self.less.holds(longer.at(first), longer.at(first + run / 2))
        };
        run * usual >= (run - 1) * steps || (0..4).filter(|&quarter| repeats(quarter)).count() >= 2
    }

    /// A point between `last` and `end`, after about `both` keys, that parts no matched pair.
    fn cut(&self, last: Taken, end: Taken, both: usize) -> Taken {
        let (a, b) = (self.a.part(0..end.a), self.b.part(0..end.b));
        let cut = merge_cut(&self.less, a, b, last, both);
        if self.keeps.never_matches() || cut.b == end.b {
            return cut;
        }
        let key = b.at(cut.b);
        let run_start = |keys: Array, range| bisect(range, |index| self.less.holds(keys.at(index), key));
        let run_end = |keys: Array, range| bisect(range, |index| !self.less.holds(key, keys.at(index)));
        let start = Taken { a: run_start(a, last.a..cut.a), b: run_start(b, last.b..cut.b) };
        let (a_run, b_run) = (run_end(a, cut.a..end.a) - start.a, run_end(b, cut.b..end.b) - start.b);
        let taken = cut.both() - start.both();
        let pairs = a_run.min(b_run).min(taken / 2);
        let unmatched = if pairs == a_run.min(b_run) { taken - 2 * pairs } else { 0 };
        if a_run > b_run {
            Taken { a: start.a + pairs + unmatched, b: start.b + pairs }
        } else {
            Taken { a: start.a + pairs, b: start.b + pairs + unmatched }
        }
    }

    /// The start of each of so many parts, and the end of the last.
    fn cuts(&self, parts: usize) -> Result<Vec<Taken>> {
        let mut cuts = try_vec(parts + 1)?;
        cuts.push(Taken::default());
        for part in 1..parts {
            cuts.push(self.cut(cuts[part - 1], self.ends(), boundary(self.ends().both(), part, parts)));
        }
        cuts.push(self.ends());
        Ok(cuts)
    }

    /// Walks from `at` until either array reaches `end`, and returns the keys that it has kept, which are in `room`.
    fn sift<'r>(&self, at: &mut Taken, end: Taken, is_predictable: bool, room: ArrayMut<'r>) -> Array<'r> {
        let (a, b) = (self.a.part(0..end.a), self.b.part(0..end.b));
        let out = room.part(0..end.both() - at.both());
        let Some(sift) = self.callbacks_until(end).sift else {
            let mut count = 0;
            let append = |key| {
                out.at(count).copy_from(key);
                count += 1;
            };
            sift_with_branches(
                self.keeps,
                at,
                end,
                |at| (a.at(at.a), b.at(at.b)),
                |a, b| self.less.holds(a, b),
                append,
            );
            return *out.part(0..count);
        };
        let keeps = self.keeps.0 | if is_predictable { Keeps::PREDICTABLE } else { 0 };
        let mut indices = [at.a as i64, at.b as i64];
        // SAFETY: the callback is for keys of this layout. It keeps at most one at each step, and takes fewer steps than
        // `out` has places.
        let count = unsafe {
            let (state, out) = (Addr::of(self.state).as_ptr(), out.checked(out.len(), self.key).as_ptr());
            sift(
                state,
                keeps,
                end.a as i64,
                a.addr().as_ptr(),
                end.b as i64,
                b.addr().as_ptr(),
                indices.as_mut_ptr(),
                out,
            )
        };
        *at = Taken { a: indices[0] as usize, b: indices[1] as usize };
        *out.part(0..count as usize)
    }

    /// Merges the keys between two points into the places between them in `out`.
    fn merge_chunk(&self, mut at: Taken, end: Taken, out: ArrayMut) {
        let (a, b) = (self.a.part(at.a..end.a), self.b.part(at.b..end.b));
        let to = out.part(at.both()..end.both());
        let callbacks = self.callbacks_until(end);
        let branches =
            callbacks.sift.is_some() && self.is_predictable(at, end, a.len().max(b.len()), to.len(), PREDICTABLE_MERGE);
        if let Some(merge) = callbacks.merge.filter(|_| !branches) {
            let (a_length, b_length, no_tags) = (a.len() as i64, b.len() as i64, std::ptr::null_mut());
            let (state, to) = (Addr::of(self.state).as_ptr(), to.checked(to.len(), self.key).as_ptr());
            // SAFETY: the callback is for keys of this layout, and touches only the two runs and as many outputs.
            return unsafe {
                merge(state, a_length, a.addr().as_ptr(), b_length, b.addr().as_ptr(), to, no_tags, no_tags, no_tags)
            };
        }
        self.sift(&mut at, end, true, to);
        let rest = if at.a < end.a { self.a.part(at.a..end.a) } else { self.b.part(at.b..end.b) };
        out.part(at.both()..end.both()).copy_from(rest);
    }

    /// Gives `append`, a few at a time, the keys that a set operation keeps between two points.
    fn sift_part(&self, mut at: Taken, end: Taken, append: &mut dyn FnMut(Array)) {
        let length = SIFTED.min(STACK_ROOM_BYTES / 2 / self.key.size());
        // What the last chunk's steps were like. At first there are only the lengths to go by.
        let mut usual = (end.a - at.a).max(end.b - at.b);
        let mut steps = end.both() - at.both();
        with_buffer(STACK_ROOM_BYTES, |buffer: Room| {
            while at.a < end.a && at.b < end.b {
                let start = at;
                let chunk_end = Taken { a: end.a.min(at.a + length), b: end.b.min(at.b + length) };
                let branches = self.is_predictable(at, chunk_end, usual, steps, PREDICTABLE_SIFT);
                let kept = self.sift(&mut at, chunk_end, branches, buffer.cast(2 * length, self.key));
                append(kept);
                let (of_a, of_b) = (at.a - start.a, at.b - start.b);
                let matches = match self.keeps {
                    Keeps::UNION => of_a + of_b - kept.len(),
                    Keeps::INTERSECTION => kept.len(),
                    Keeps::DIFFERENCE => of_a - kept.len(),
                    _ => (of_a + of_b - kept.len()) / 2,
                };
                usual = matches.max(of_a.max(of_b) - matches);
                steps = of_a + of_b - matches;
            }
        });
        if self.keeps.unmatched_of_a() {
            append(self.a.part(at.a..end.a));
        }
        if self.keeps.unmatched_of_b() {
            append(self.b.part(at.b..end.b));
        }
    }
}

/// Merges `a` and `b` into `out`. A key of `b` goes first only if it is less.
pub fn merge(less: &Function, a: Array, b: Array, out: ArrayMut) -> Result<()> {
    assert!(out.is_apart_from(a) && out.is_apart_from(b));
    let sifter = Sifter::new(less, Keeps::MERGE, a, b);
    let merge_part = |mut at: Taken, end: Taken| {
        for chunk in pieces(at.both()..end.both(), MERGED) {
            let next = sifter.cut(at, end, chunk.end);
            sifter.merge_chunk(at, next, out);
            at = next;
        }
    };
    let threads = threads_for(out.len(), KEYS_PER_THREAD)?;
    if threads == 1 {
        merge_part(Taken::default(), sifter.ends());
        return Ok(());
    }
    let cuts = sifter.cuts(threads)?;
    // SAFETY: each part writes the places between its two cuts, in an array that overlaps nothing that is read.
    unsafe { share(threads, threads, &|_, part| merge_part(cuts[part], cuts[part + 1])) };
    Ok(())
}

/// Writes the keys that a set operation keeps, and returns their number. `first_outputs(count)` gives so many places,
/// which overlap neither array, and is asked only for places that are then written.
pub fn set_operation<'o>(
    less: &Function,
    keeps: Keeps,
    a: Array,
    b: Array,
    first_outputs: &dyn Fn(usize) -> ArrayMut<'o>,
) -> Result<usize> {
    let sifter = Sifter::new(less, keeps, a, b);
    let sift_into = |start: Taken, end: Taken, first_places: &dyn Fn(usize) -> Addr| {
        let mut count = 0;
        sifter.sift_part(start, end, &mut |kept| {
            // SAFETY: both callers give the address of so many places for keys, which this part alone writes.
            let places = unsafe { ArrayMut::new(first_places(count + kept.len()), count + kept.len(), sifter.key) };
            places.part(count..places.len()).copy_from(kept);
            count = places.len();
        });
        count
    };
    let threads = threads_for(sifter.ends().both(), KEYS_PER_THREAD)?;
    if threads == 1 {
        return Ok(sift_into(Taken::default(), sifter.ends(), &|count| {
            first_outputs(count).checked(count, sifter.key)
        }));
    }

    // Each part's keys wait in a room until it is known where they go.
    let cuts = sifter.cuts(threads)?;
    let room = HeapRoom::new(sifter.ends().both(), sifter.key)?;
    let room_of = |part: usize| room.array().part(cuts[part].both()..cuts[part + 1].both());
    let sift_part = |part: usize| sift_into(cuts[part], cuts[part + 1], &|count| room_of(part).part(0..count).addr());
    // SAFETY: each part writes only its own room.
    let counts = unsafe { map_pieces(threads, 1, &|part| sift_part(part.start)) }?;
    let out = first_outputs(counts.iter().sum());
    let copy = |_, part: usize| {
        let start: usize = counts[..part].iter().sum();
        out.part(start..start + counts[part]).copy_from(*room_of(part).part(0..counts[part]));
    };
    // SAFETY: each part writes its own places, and reads only the room.
    unsafe { share(threads, threads, &copy) };
    Ok(out.len())
}
