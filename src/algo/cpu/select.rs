//! Selection: a test marks the elements in a bitmap, and then the marked ones are copied or listed.

use super::TASK_BLOCKS;
use super::function::{BlockFunction, block_length};
use super::room::with_buffer;
use super::tasks::{TaskResults, map_pieces, piece, pieces, share, threads_for_tasks};
use crate::problem::{Function, Layout};
use crate::view::{Array, ArrayMut, Room};
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::shares::lengths_to_starts;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use std::cell::Cell;
use std::ops::Range;

const WORD_BITS: usize = u64::BITS as usize;
/// A bitmap of up to this many words needs no allocation.
const INLINE_WORDS: usize = 16;

/// The flags that make one word of the bitmap.
type WordOfFlags = [u8; WORD_BITS];

/// A test, and the keys that it is put to.
struct Marker<'a> {
    test: BlockFunction<'a>,
    /// The most keys that the test takes at once.
    test_length: usize,
    /// Whether the test compares each key with the one before, and selects it if they differ.
    compares: bool,
    keys: Array<'a>,
}

impl Marker<'_> {
    /// Writes the words of the keys in `block`, which starts a word, and returns how many it selects.
    fn mark(&self, block: Range<usize>, bitmap: &[Cell<u64>], buffer: Room) -> usize {
        let flags = buffer.cast(block.len(), Layout::BYTE);
        let mut tested = block.clone();
        if self.compares && block.start == 0 {
            // The first key has none to equal.
            flags.set(0, 0u8);
            tested.start = 1;
        }
        for part in pieces(tested, self.test_length) {
            let keys = self.keys.part(part.clone());
            let a = if self.compares { self.keys.part(part.start - 1..part.end - 1) } else { keys };
            self.test.apply(a, keys, flags.part(part.start - block.start..part.end - block.start));
        }

        let words = &bitmap[block.start / WORD_BITS..block.end.div_ceil(WORD_BITS)];
        let flags = buffer.cast(words.len(), Layout::of::<WordOfFlags>());
        let mut count = 0;
        for (index, word) in words.iter().enumerate() {
            let failed = Portable::equal_bytes(&flags.get::<WordOfFlags>(index), 0);
            let past_the_end = ((index + 1) * WORD_BITS).saturating_sub(block.len());
            let selected = if self.compares { failed } else { !failed } & (u64::MAX >> past_the_end);
            word.set(selected);
            count += selected.count_ones() as usize;
        }
        count
    }
}

/// Some of an array's elements. The *place* of each is the number of selected ones before it.
pub struct Selection {
    bitmap: Scratch<u64, INLINE_WORDS>,
    task_words: usize,
    /// For each task, the place of its first selected element.
    first_places: TaskResults<usize>,
    count: usize,
}

impl Selection {
    /// The keys that pass a unary test, or that a binary one finds unlike the one before.
    pub fn new(test: &Function, keys: Array) -> Result<Self> {
        let test_length = block_length(test);
        let marker = Marker { test: BlockFunction::new(test), test_length, compares: test.b().is_some(), keys };
        let block_words = (test_length / WORD_BITS).max(1);
        let task_words = TASK_BLOCKS * block_words;
        let mut bitmap = Scratch::filled(0, keys.len().div_ceil(WORD_BITS))?;
        let words = Cell::from_mut(&mut *bitmap).as_slice_of_cells();
        let mark_task = |task: Range<usize>| {
            with_buffer(block_words.min(words.len()) * WORD_BITS, |buffer| {
                pieces(task, block_words * WORD_BITS).map(|block| marker.mark(block, words, buffer)).sum()
            })
        };
        // SAFETY: a task's keys make whole words, and it writes only those words and its own buffer.
        let mut first_places = unsafe { map_pieces(keys.len(), task_words * WORD_BITS, &mark_task) }?;
        let count = lengths_to_starts(first_places.iter_mut());
        Ok(Self { bitmap, task_words, first_places, count })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The places of a task's selected elements.
    fn places(&self, task: usize) -> Range<usize> {
        self.first_places[task]..self.first_places.get(task + 1).copied().unwrap_or(self.count)
    }

    /// The indices of a task's selected elements.
    #[inline(always)]
    fn indices(&self, task: usize) -> impl Iterator<Item = usize> {
        let words = piece(&(0..self.bitmap.len()), self.task_words, task);
        self.bitmap[words.clone()].iter().zip(words).flat_map(|(&(mut bits), word)| {
            std::iter::from_fn(move || {
                let index = (bits != 0).then(|| word * WORD_BITS + bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(index)
            })
        })
    }

    /// Copies the selected elements of `from` to their places in `to`, which may be the same array.
    pub fn copy(&self, from: Array, to: ArrayMut) -> Result<()> {
        let tasks = self.first_places.len();
        // In place, a task may overwrite what an earlier one has yet to read.
        let threads = if to.is_apart_from(from) { threads_for_tasks(tasks)? } else { 1 };
        // SAFETY: each task writes its own places, and there are several threads only if none of those is read.
        unsafe { share(threads, tasks, &|_, task| to.part(self.places(task)).gather(from, self.indices(task))) };
        Ok(())
    }

    /// Writes the index of each selected element to its place in `out`.
    pub(super) fn write_indices(&self, out: ArrayMut) -> Result<()> {
        let tasks = self.first_places.len();
        let write = |_, task| {
            let out = out.part(self.places(task));
            self.indices(task).enumerate().for_each(|(place, index)| out.set(place, index));
        };
        // SAFETY: each task writes its own places, and reads only the selection.
        unsafe { share(threads_for_tasks(tasks)?, tasks, &write) };
        Ok(())
    }
}
