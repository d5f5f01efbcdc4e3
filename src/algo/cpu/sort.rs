//! Sorts of a whole array or of each segment: their scratch, and values of any size.
//!
//! The sorters move values of only a few sizes. Any others stay behind while the keys are sorted with *tags*, which are
//! their original indices, and are then gathered by those.

use super::merge::MergeSorter;
use super::radix::RadixSorter;
use super::room::HeapRoom;
use super::segments::Boundaries;
use super::tasks::share_pieces;
use crate::problem::{Layout, Sort, Type};
use crate::view::{Array, ArrayMut, Pairs, Room};
use invar_base::Result;
use std::ops::Range;

/// The elements that a thread takes at a time.
const TASK_LENGTH: usize = 1 << 13;
/// Segments are shared out in shorter tasks, down to this, if there would otherwise be fewer than so many.
const LEAST_TASK_LENGTH: usize = 1 << 11;
const WANTED_TASKS: usize = 64;
/// What a thread copies at a time.
const COPY_BYTES: usize = 128 << 10;
/// Each array in the scratch starts a cache line.
const PART_ALIGNMENT: usize = 64;

/// The layouts of the arrays in a sort's scratch: spare keys, spare values, tags and spare tags.
fn scratch_parts(key: Layout, value: Layout, is_tagged: bool) -> [Layout; 4] {
    let tag = if is_tagged { Layout::INDEX } else { Layout::NONE };
    [key, value, tag, tag]
}

fn part_bytes(n: usize, layout: Layout) -> usize {
    n.saturating_mul(layout.size()).saturating_add(PART_ALIGNMENT)
}

fn scratch_bytes(n: usize, parts: [Layout; 4]) -> usize {
    parts.into_iter().map(|layout| part_bytes(n, layout)).fold(0, usize::saturating_add)
}

/// The scratch that serves any sort of `n` such keys.
pub fn sort_bytes(n: usize, key: Type, value: Option<Type>) -> usize {
    scratch_bytes(n, scratch_parts(key.layout(), value.map_or(Layout::NONE, Type::layout), value.is_some()))
}

/// Cuts `room` into arrays of `n` elements.
fn carve(room: Room, n: usize, parts: [Layout; 4]) -> [ArrayMut; 4] {
    let mut rest = room;
    parts.map(|layout| {
        let bytes = part_bytes(n, layout);
        let padding = rest.addr().0.wrapping_neg() % PART_ALIGNMENT;
        let part = rest.part(padding..bytes).cast(n, layout);
        rest = rest.part(bytes..rest.len());
        part
    })
}

/// Copies `from` to `to`, which is the same array or overlaps none of it.
pub(super) fn copy_on_all_threads(to: ArrayMut, from: Array) -> Result<()> {
    if to.addr() == from.addr() || to.bytes() == 0 {
        return Ok(());
    }
    assert!(to.is_apart_from(from));
    // SAFETY: each task writes its own part of `to`, and reads only `from`.
    unsafe {
        share_pieces(to.len(), COPY_BYTES / to.layout().size(), &|_, part| {
            to.part(part.clone()).copy_from(from.part(part))
        })
    }
}

fn sort_pairs(sort: &Sort, boundaries: Option<&Boundaries>, pairs: Pairs, spare: Pairs) -> Result<()> {
    let by_radix = RadixSorter::new(&sort.order, pairs.values().layout())?;
    let by_merges = MergeSorter::new(&sort.order);
    let sort_part = |pairs: Pairs, spare: Pairs| match &by_radix {
        Some(sorter) => sorter.sort(pairs, spare),
        None => by_merges.sort(pairs, spare),
    };
    let Some(boundaries) = boundaries else { return sort_part(pairs, spare) };

    let arrays = [pairs.keys(), pairs.values(), spare.keys(), spare.values()];
    assert!(pairs.is_apart_from(spare) && arrays.iter().all(|array| array.is_apart_from(boundaries.offsets())));
    let sort_segments = |segments: Range<usize>| {
        // They all use the start of their share of the scratch, which so stays in the cache.
        let batch = boundaries.batch(segments);
        let (pairs, spare) = (pairs.part(batch.elements()), spare.part(batch.elements()));
        let mut outcome = Ok(());
        batch.for_each(|_, elements| {
            if elements.len() > 1 && outcome.is_ok() {
                outcome = sort_part(pairs.part(elements.clone()), spare.part(0..elements.len()));
            }
        });
        outcome
    };
    let task_length = (pairs.keys().len() / WANTED_TASKS).clamp(LEAST_TASK_LENGTH, TASK_LENGTH);
    // SAFETY: a task keeps to the indices of its own segments, in arrays that overlap neither each other nor the
    // offsets.
    unsafe { boundaries.share(task_length, &sort_segments) }
}

/// Sorts `keys` and `values` in place. `offsets` is read if the sort has segments. With no `scratch`, it takes its own.
pub fn sort(sort: &Sort, keys: ArrayMut, values: ArrayMut, offsets: Array, scratch: Option<Room>) -> Result<()> {
    let n = keys.len();
    let longest = sort.scratchpad.map_or(usize::MAX, |scratchpad| scratchpad.length);
    let boundaries = sort.offsets.map(|_| Boundaries::of_offsets(offsets, n, longest)).transpose()?;
    let is_tagged = sort.value.is_some() && !(sort.is_numeric() && RadixSorter::moves(values.layout()));
    let parts = scratch_parts(keys.layout(), values.layout(), is_tagged);
    let own_scratch;
    let scratch = match scratch {
        Some(scratch) => scratch,
        None => {
            own_scratch = HeapRoom::new(scratch_bytes(n, parts), Layout::BYTE)?;
            own_scratch.array()
        }
    };
    let [spare_keys, spare_values, tags, spare_tags] = carve(scratch, n, parts);
    if !is_tagged {
        return sort_pairs(sort, boundaries.as_ref(), Pairs::new(keys, values), Pairs::new(spare_keys, spare_values));
    }

    assert!(values.is_apart_from(*scratch));
    // SAFETY: each task writes its own tags.
    unsafe { share_pieces(n, TASK_LENGTH, &|_, part| part.for_each(|index| tags.set(index, index))) }?;
    copy_on_all_threads(spare_values, *values)?;
    sort_pairs(sort, boundaries.as_ref(), Pairs::new(keys, tags), Pairs::new(spare_keys, spare_tags))?;
    let gather =
        |_, part: Range<usize>| values.part(part.clone()).gather(*spare_values, part.map(|index| tags.get(index)));
    // SAFETY: each task writes its own values, and reads only the scratch.
    unsafe { share_pieces(n, TASK_LENGTH, &gather) }
}
