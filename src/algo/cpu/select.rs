//! Selection: a test marks the elements in a bitmap, and then the marked ones are copied.

use super::function::Callable;
use super::{Array, TASK_BLOCKS, copy, pieces, with_buffer};
use crate::problem::{Arrays, Function};
use invar_base::{Addr, Result, try_filled};
use invar_host::pool;
use invar_host::shares::lengths_to_starts;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;

const WORD_BITS: usize = u64::BITS as usize;

pub struct Selection {
    bitmap: Vec<u64>,
    task_words: usize,
    /// For each task, how many elements the earlier ones have selected.
    places: Vec<usize>,
    pub count: usize,
}

impl Selection {
    /// The elements that pass a unary test, or that a binary one finds unlike the one before.
    ///
    /// # Safety
    /// The `n` keys can be read.
    pub unsafe fn new(n: usize, test: &Function, keys: Addr) -> Result<Self> {
        let (callable, keys) = (Callable::new(test), Array { addr: keys, size: test.a.size() });
        let block_words = (callable.block / WORD_BITS).max(1);
        let (task_words, binary) = (TASK_BLOCKS * block_words, test.b.is_some());
        let mut bitmap = try_filled(0u64, n.div_ceil(WORD_BITS))?;
        let mut places = try_filled(0, bitmap.len().div_ceil(task_words))?;
        let (words, counts) = (Addr::of(bitmap.as_mut_ptr()), Addr::of(places.as_mut_ptr()));
        let mark = |task: usize, flags: Addr| {
            let first = task * task_words * WORD_BITS;
            let mut count = 0;
            for block in pieces(first..n.min(first + task_words * WORD_BITS), block_words * WORD_BITS) {
                let padding = block.len().next_multiple_of(WORD_BITS) - block.len();
                // SAFETY: the caller vouches for the keys, the buffer holds the flags, and the words are this task's.
                unsafe {
                    flags.as_ptr::<u8>().write(0);
                    for part in pieces(block.start.max(binary.into())..block.end, callable.block) {
                        let inputs = if binary {
                            [Addr(keys.addr.0.wrapping_sub(keys.size)), keys.addr]
                        } else {
                            [keys.addr; 2]
                        };
                        callable.apply(part.clone(), inputs, flags.plus(part.start - block.start));
                    }
                    flags.plus(block.len()).as_ptr::<u8>().write_bytes(binary.into(), padding);
                    for word in 0..block.len().div_ceil(WORD_BITS) {
                        let failed = Portable::equal_bytes(&*flags.plus(word * WORD_BITS).as_ptr(), 0);
                        let selected = if binary { failed } else { !failed };
                        *words.as_ptr::<u64>().add(block.start / WORD_BITS + word) = selected;
                        count += selected.count_ones() as usize;
                    }
                }
            }
            // SAFETY: the count is this task's.
            unsafe { *counts.as_ptr::<usize>().add(task) = count };
        };
        let most_flags = block_words.min(n.div_ceil(WORD_BITS)) * WORD_BITS;
        pool::on_all_threads(places.len(), &|task| with_buffer(most_flags, |flags| mark(task, flags)))?;
        let count = lengths_to_starts(&mut places);
        Ok(Self { bitmap, task_words, places, count })
    }

    /// Calls `visit` with each selected element's place among them, and its index: in order, unless `threaded`.
    #[inline]
    pub fn for_each(&self, threaded: bool, visit: impl Fn(usize, usize) + Sync) -> Result<()> {
        let threads = if threaded && self.places.len() > 1 { pool::threads()? } else { 1 };
        pool::for_each(threads, self.places.len(), |_, task| {
            let mut place = self.places[task];
            for (word, &(mut bits)) in self.bitmap.iter().enumerate().skip(task * self.task_words).take(self.task_words)
            {
                while bits != 0 {
                    visit(place, word * WORD_BITS + bits.trailing_zeros() as usize);
                    place += 1;
                    bits &= bits - 1;
                }
            }
        });
        Ok(())
    }
}

/// Copies some of the `n` keys at `marks` to `keys_out`, which may be the same array, and returns how many.
///
/// # Safety
/// See the module above.
pub unsafe fn select(n: usize, test: &Function, Arrays { marks, keys_out, .. }: Arrays) -> Result<usize> {
    let size = test.a.size();
    // SAFETY: the caller vouches for the keys, and for room for the selected ones.
    unsafe {
        let selection = Selection::new(n, test, marks)?;
        selection.for_each(marks != keys_out, move |place, index| {
            copy(keys_out.plus(place * size), marks.plus(index * size), size)
        })?;
        Ok(selection.count)
    }
}
