//! Selection: a test marks the elements in a bitmap, and then the marked ones are counted, copied or listed.

use super::bitmap::{BitLoops, LISTED_WORDS, WORD_BITS, WordOfFlags};
use super::operation::Operation;
use super::room::HeapRoom;
use super::segments::Offset;
use super::sort::copy_on_all_threads;
use super::tasks::{TaskResults, map_pieces, piece, pieces, share, threads_for_tasks};
use super::{BLOCK_BYTES, TASK_BLOCKS};
use crate::problem::{Against, Criterion, Element, Function, Layout, MAX_ELEMENT_BYTES};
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
pub const TEST_LENGTH: usize = 64 * WORD_BITS;
/// A selection in place from up to this many tasks is quicker on one thread than by way of a second array.
const MOST_UNSHARED_TASKS: usize = 8;

/// A test, with its fixed second operand if it has one.
pub struct Tester<'a> {
    test: Operation<'a>,
    bound: Option<Array<'a>>,
    is_binary: bool,
}

impl<'a> Tester<'a> {
    pub fn new(test: &Function<'a>) -> Self {
        Self {
            test: Operation::new(test),
            bound: test.is_bound().then(|| Array::of_element(test.state(), test.a().layout())),
            is_binary: test.b().is_some(),
        }
    }

    /// A unary test ignores `b`.
    #[inline(always)]
    pub fn apply(&self, a: Array, b: Array, flags: ArrayMut) {
        self.test.apply(a, if self.is_binary { b } else { self.bound.unwrap_or(a) }, flags);
    }
}

/// Calls `body` with room for `n` flags, which are at most [`TEST_LENGTH`], and with the whole words that they are in.
#[inline(always)]
pub fn with_flags<R>(n: usize, body: impl FnOnce(ArrayMut, Array) -> R) -> R {
    let mut room = MaybeUninit::<[Element; TEST_LENGTH / MAX_ELEMENT_BYTES]>::uninit();
    let room = Room::of_uninit(&mut room);
    body(room.cast(n, Layout::BYTE), *room.cast(n.div_ceil(WORD_BITS), Layout::of::<WordOfFlags>()))
}

/// A criterion, and the keys that it is put to.
struct Marker<'a> {
    tester: Tester<'a>,
    against: Against,
    answer: bool,
    keys: Array<'a>,
    /// It is absent unless the criterion needs one.
    pivot: Array<'a>,
    loops: BitLoops,
}

impl<'a> Marker<'a> {
    fn new(criterion: &Criterion<'a>, pivot: Option<Array<'a>>, keys: Array<'a>) -> Result<Self> {
        Ok(Self {
            tester: Tester::new(&criterion.test),
            against: criterion.against,
            answer: criterion.answer,
            keys,
            pivot: pivot.unwrap_or(Array::absent(0)),
            loops: BitLoops::new()?,
        })
    }

    /// The words of the bitmap that a task takes.
    fn task_words(&self) -> usize {
        (TASK_BLOCKS * BLOCK_BYTES / self.keys.layout().size()).div_ceil(WORD_BITS)
    }

    fn write_flags(&self, part: Range<usize>, flags: ArrayMut) {
        let keys = self.keys.part(part.clone());
        match self.against {
            Against::Nothing | Against::Pivot => return self.tester.apply(keys, self.pivot, flags),
            Against::PivotFirst => return self.tester.apply(self.pivot, keys, flags),
            Against::Previous => {}
        }
        // The first key has none to equal.
        flags.set(0, 0u8);
        let tested = part.start.max(1)..part.end;
        if !tested.is_empty() {
            let flags = flags.part(tested.start - part.start..part.len());
            self.tester.apply(self.keys.part(tested.start - 1..tested.end - 1), self.keys.part(tested), flags);
        }
    }

    /// Returns how many keys in `range`, which starts a word, are selected. It writes their words, unless `bitmap` is
    /// empty.
    fn mark(&self, range: Range<usize>, bitmap: &[Cell<u64>]) -> usize {
        let mark_part = |part: Range<usize>| {
            let words = bitmap.get(part.start / WORD_BITS..part.end.div_ceil(WORD_BITS)).unwrap_or_default();
            with_flags(part.len(), |flags, whole_words| {
                self.write_flags(part.clone(), flags);
                (self.loops.pack)(whole_words, part.len(), !self.answer, words)
            })
        };
        pieces(range, TEST_LENGTH).map(mark_part).sum()
    }
}

/// The number of keys that pass a unary test.
pub fn count(test: &Function, keys: Array) -> Result<usize> {
    let marker = Marker::new(&Criterion::passes(*test), None, keys)?;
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
    /// The number of all the elements.
    n: usize,
    loops: BitLoops,
}

impl Selection {
    pub fn new(criterion: &Criterion, keys: Array) -> Result<Self> {
        Self::around(criterion, None, keys)
    }

    /// The same for a criterion that may need a pivot.
    pub(super) fn around(criterion: &Criterion, pivot: Option<Array>, keys: Array) -> Result<Self> {
        let marker = Marker::new(criterion, pivot, keys)?;
        let task_words = marker.task_words();
        let mut bitmap = Scratch::filled(0, keys.len().div_ceil(WORD_BITS))?;
        let words = Cell::from_mut(&mut *bitmap).as_slice_of_cells();
        // SAFETY: a task's keys make whole words, and it writes only those words.
        let mut first_places =
            unsafe { map_pieces(keys.len(), task_words * WORD_BITS, &|task| marker.mark(task, words)) }?;
        let count = lengths_to_starts(first_places.iter_mut());
        Ok(Self { bitmap, task_words, first_places, count, n: keys.len(), loops: marker.loops })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Selects the other elements instead.
    pub fn invert(&mut self) {
        self.bitmap.iter_mut().for_each(|word| *word = !*word);
        let unused_bits = self.bitmap.len() * WORD_BITS - self.n;
        if let Some(last) = self.bitmap.last_mut() {
            *last &= u64::MAX >> unused_bits;
        }
        for (task, place) in self.first_places.iter_mut().enumerate() {
            *place = task * self.task_words * WORD_BITS - *place;
        }
        self.count = self.n - self.count;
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
        let is_in_place = !to.is_apart_from(from);
        let mut threads = if is_in_place && tasks <= MOST_UNSHARED_TASKS { 1 } else { threads_for_tasks(tasks)? };
        if is_in_place && threads > 1 {
            if let Ok(room) = HeapRoom::new(self.count, from.layout()) {
                self.copy(from, room.array())?;
                return copy_on_all_threads(to, *room.array());
            }
            threads = 1;
        }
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

/// Moves the selected keys before the others, each in their order, and returns their number.
pub fn partition(mut selection: Selection, keys: ArrayMut) -> Result<usize> {
    let count = selection.count();
    if count > 0 && count < keys.len() {
        let rejected = HeapRoom::new(keys.len() - count, keys.layout())?;
        selection.invert();
        selection.copy(*keys, rejected.array())?;
        selection.invert();
        selection.copy(*keys, keys.part(0..count))?;
        copy_on_all_threads(keys.part(count..keys.len()), *rejected.array())?;
    }
    Ok(count)
}
