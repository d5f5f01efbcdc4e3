//! Selection: a test marks the elements in a bitmap, and then the marked ones are counted, copied or listed.

use super::bitmap::{BitLoops, LISTED_WORDS, WORD_BITS, WordOfFlags};
use super::operation::Operation;
use super::segments::Offset;
use super::tasks::{TaskResults, map_pieces, piece, pieces, share, threads_for_tasks};
use super::{BLOCK_BYTES, TASK_BLOCKS};
use crate::problem::{Element, Function, Layout, MAX_ELEMENT_BYTES};
use crate::view::{Array, ArrayMut, Room};
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::shares::lengths_to_starts;
use std::cell::Cell;
use std::mem::MaybeUninit;
use std::ops::Range;

/// A bitmap of up to this many words needs no allocation.
const INLINE_WORDS: usize = 16;
/// The keys that a test is given at once.
const TEST_LENGTH: usize = 64 * WORD_BITS;

/// A test, and the keys that it is put to.
struct Marker<'a> {
    test: Operation<'a>,
    /// The fixed second operand, if there is one.
    bound: Option<Array<'a>>,
    /// Whether the test compares each key with the one before, and selects it if they differ.
    compares: bool,
    keys: Array<'a>,
    loops: BitLoops,
}

impl<'a> Marker<'a> {
    fn new(test: &Function<'a>, keys: Array<'a>) -> Result<Self> {
        Ok(Self {
            test: Operation::new(test),
            bound: test.is_bound().then(|| Array::of_element(test.state(), keys.layout())),
            compares: test.b().is_some(),
            keys,
            loops: BitLoops::new()?,
        })
    }

    /// The words of the bitmap that a task takes.
    fn task_words(&self) -> usize {
        (TASK_BLOCKS * BLOCK_BYTES / self.keys.layout().size()).div_ceil(WORD_BITS)
    }

    fn write_flags(&self, part: Range<usize>, flags: ArrayMut) {
        if !self.compares {
            let keys = self.keys.part(part);
            return self.test.apply(keys, self.bound.unwrap_or(keys), flags);
        }
        // The first key has none to equal.
        flags.set(0, 0u8);
        let tested = part.start.max(1)..part.end;
        if !tested.is_empty() {
            let flags = flags.part(tested.start - part.start..part.len());
            self.test.apply(self.keys.part(tested.start - 1..tested.end - 1), self.keys.part(tested), flags);
        }
    }

    /// Returns how many keys in `range`, which starts a word, are selected. It writes their words, unless `bitmap` is
    /// empty.
    fn mark(&self, range: Range<usize>, bitmap: &[Cell<u64>]) -> usize {
        let mut room = MaybeUninit::<[Element; TEST_LENGTH / MAX_ELEMENT_BYTES]>::uninit();
        let room = Room::of_uninit(&mut room);
        let mark_part = |part: Range<usize>| {
            let words = part.start / WORD_BITS..part.end.div_ceil(WORD_BITS);
            self.write_flags(part.clone(), room.cast(part.len(), Layout::BYTE));
            let flags = room.cast(words.len(), Layout::of::<WordOfFlags>());
            (self.loops.pack)(*flags, part.len(), self.compares, bitmap.get(words).unwrap_or_default())
        };
        pieces(range, TEST_LENGTH).map(mark_part).sum()
    }
}

/// The number of keys that pass a unary test.
pub fn count(test: &Function, keys: Array) -> Result<usize> {
    let marker = Marker::new(test, keys)?;
    // SAFETY: the tasks write nothing that they share.
    let counts = unsafe { map_pieces(keys.len(), marker.task_words() * WORD_BITS, &|task| marker.mark(task, &[])) }?;
    Ok(counts.iter().sum())
}

/// Some neighbouring elements, of which some are selected.
enum Chunk<'p> {
    All(Range<usize>),
    Some { first: usize, positions: &'p [u32] },
}

/// Some of an array's elements. The *place* of each is the number of selected ones before it.
pub struct Selection {
    bitmap: Scratch<u64, INLINE_WORDS>,
    task_words: usize,
    /// For each task, the place of its first selected element.
    first_places: TaskResults<usize>,
    count: usize,
    loops: BitLoops,
}

impl Selection {
    /// The keys that pass a unary test, or that a binary one finds unlike the one before.
    pub fn new(test: &Function, keys: Array) -> Result<Self> {
        let marker = Marker::new(test, keys)?;
        let task_words = marker.task_words();
        let mut bitmap = Scratch::filled(0, keys.len().div_ceil(WORD_BITS))?;
        let words = Cell::from_mut(&mut *bitmap).as_slice_of_cells();
        // SAFETY: a task's keys make whole words, and it writes only those words.
        let mut first_places =
            unsafe { map_pieces(keys.len(), task_words * WORD_BITS, &|task| marker.mark(task, words)) }?;
        let count = lengths_to_starts(first_places.iter_mut());
        Ok(Self { bitmap, task_words, first_places, count, loops: marker.loops })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Calls `body` with each chunk of a task's elements, and the places of those that are selected.
    #[inline(always)]
    fn for_each_chunk(&self, task: usize, mut body: impl FnMut(Chunk, Range<usize>)) {
        let mut room = MaybeUninit::uninit();
        let mut place = self.first_places[task];
        for range in pieces(piece(&(0..self.bitmap.len()), self.task_words, task), LISTED_WORDS) {
            let elements = range.start * WORD_BITS..range.end * WORD_BITS;
            let words = &self.bitmap[range];
            let (count, chunk) = if words.iter().all(|&word| word == u64::MAX) {
                (elements.len(), Chunk::All(elements))
            } else {
                let positions = (self.loops.list)(words, &mut room);
                (positions.len(), Chunk::Some { first: elements.start, positions })
            };
            body(chunk, place..place + count);
            place += count;
        }
    }

    /// Copies the selected elements of `from` to their places in `to`, which may be the same array.
    pub fn copy(&self, from: Array, to: ArrayMut) -> Result<()> {
        let tasks = self.first_places.len();
        // In place, a task may overwrite what an earlier one has yet to read.
        let threads = if to.is_apart_from(from) { threads_for_tasks(tasks)? } else { 1 };
        let copy = |_, task| {
            self.for_each_chunk(task, |chunk, places| match chunk {
                Chunk::All(elements) => to.part(places).copy_from(from.part(elements)),
                Chunk::Some { first, positions } => {
                    to.part(places)
                        .gather(from.part(first..from.len()), positions.iter().map(|&position| position as usize));
                }
            });
        };
        // SAFETY: each task writes its own places, and there are several threads only if none of those is read.
        unsafe { share(threads, tasks, &copy) };
        Ok(())
    }

    /// Writes the index of each selected element to its place in `out`, whose integers can hold them.
    pub(super) fn write_indices<O: Offset>(&self, out: ArrayMut) -> Result<()> {
        let tasks = self.first_places.len();
        let write = |_, task| {
            self.for_each_chunk(task, |chunk, places| match chunk {
                Chunk::All(elements) => out.part(places).fill_with(elements.map(O::of_index)),
                Chunk::Some { first, positions } => {
                    out.part(places)
                        .fill_with(positions.iter().map(|&position| O::of_index(first + position as usize)));
                }
            });
        };
        // SAFETY: each task writes its own places, and reads only the selection.
        unsafe { share(threads_for_tasks(tasks)?, tasks, &write) };
        Ok(())
    }
}
