//! A stable sort of one row's columns, each of which carries an item.
//!
//! A few entries are ranked by comparing all pairs, which takes no branch that depends on them. More are first dealt
//! into buckets by their leading bits, again and again until each bucket has few.

use crate::cpu::arrays::{Array, Index};
use invar_base::Result;
use invar_host::memory::Scratch;
use std::mem::MaybeUninit;
use std::ops::Range;

/// Up to this many entries are ranked.
const RANKED: usize = 64;
/// The columns that are ranked at once.
const LANES: usize = 16;
/// A bucket is meant to get about this many entries.
const PER_BUCKET: usize = 16;
/// With more, the places that are being written no longer stay in the first cache.
const MOST_BUCKETS: usize = 256;

/// For each of `mine`, how many of `all` are smaller. It leaves out what does not make a whole `STEP`.
#[inline(always)]
pub fn smaller<I: Index, const N: usize, const STEP: usize>(all: &[I], mine: &[I; N]) -> [I; N] {
    let mut counts = [I::new(0); N];
    for others in all.as_chunks::<STEP>().0 {
        for other in others {
            // SAFETY: it is a reference. A volatile load keeps the compiler from vectorising along `all` instead.
            let other = unsafe { std::ptr::from_ref(other).read_volatile() };
            for lane in 0..N {
                counts[lane] += I::from(other < mine[lane]);
            }
        }
    }
    counts
}

/// The memory that sorts work in. It grows with the longest row.
pub struct RowSorter<I: Copy, T: Copy> {
    /// The entries that are being sorted. The columns are followed by `LANES` more, of any value.
    columns: Scratch<I, { RANKED + LANES }>,
    items: Scratch<T, RANKED>,
    /// The buckets that have yet to be dealt.
    pending: Vec<Range<usize>>,
}

impl<I: Index, T: Copy> RowSorter<I, T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { columns: Scratch::default(), items: Scratch::default(), pending: Vec::new() }
    }

    /// Returns whether anything has moved. The slices are equally long.
    #[inline(always)]
    pub fn sort(&mut self, columns: &mut [I], items: &mut [T]) -> Result<bool> {
        assert_eq!(items.len(), columns.len());
        Ok(match columns.len() {
            0 | 1 => false,
            2 => sort_few::<I, T, 2>(columns, items),
            3 => sort_few::<I, T, 3>(columns, items),
            4 => sort_few::<I, T, 4>(columns, items),
            _ if columns.is_sorted() => false,
            _ => self.sort_many(columns, items).map(|()| true)?,
        })
    }

    #[inline(always)]
    fn sort_many(&mut self, columns: &mut [I], items: &mut [T]) -> Result<()> {
        let len = columns.len();
        let room = len.next_power_of_two();
        self.columns.clear_and_reserve(room + LANES)?;
        self.items.clear_and_reserve(room)?;
        let spare =
            Entries { columns: Array::of(self.columns.as_mut_ptr()), items: Array::of(self.items.as_mut_ptr()) };
        // SAFETY: the spare arrays have room for the row and the padding, and each step reads what has been written.
        unsafe {
            if len <= RANKED {
                spare.columns.at(0).copy_from_nonoverlapping(columns.as_ptr(), len);
                spare.items.at(0).copy_from_nonoverlapping(items.as_ptr(), len);
                spare.pad(len);
                spare.rank_into(0, columns, items);
                return Ok(());
            }
            let mut next = Some(0..len);
            while let Some(part) = next {
                self.pending.try_reserve(MOST_BUCKETS)?;
                spare.deal(part, columns, items, &mut self.pending);
                next = self.pending.pop();
            }
        }
        Ok(())
    }
}

/// Ranks `N` entries in registers, and returns whether anything has moved.
#[inline(always)]
fn sort_few<I: Index, T: Copy, const N: usize>(columns: &mut [I], items: &mut [T]) -> bool {
    let old_columns: [I; N] = std::array::from_fn(|at| columns[at]);
    let old_items: [T; N] = std::array::from_fn(|at| items[at]);
    let mut ranks = [0; N];
    let mut moved = false;
    for later in 1..N {
        for earlier in 0..later {
            let descends = old_columns[later] < old_columns[earlier];
            ranks[earlier] += usize::from(descends);
            ranks[later] += usize::from(!descends);
            moved |= descends;
        }
    }
    // A matrix that is sorted already may be in memory that cannot be written.
    if moved {
        for at in 0..N {
            columns[ranks[at]] = old_columns[at];
            items[ranks[at]] = old_items[at];
        }
    }
    moved
}

/// Entries that are apart from the row that they go to: a spare copy of it, or those of another matrix.
#[derive(Clone, Copy)]
pub struct Entries<I, T> {
    pub columns: Array<I>,
    pub items: Array<T>,
}

impl<I: Index, T: Copy> Entries<I, T> {
    /// Fills the slices from the start of `readable`, and returns whether it has also sorted them.
    ///
    /// # Safety
    /// The slices have the same length. There are entries at those positions, which are at least as many.
    #[inline(always)]
    pub unsafe fn copy_row(self, readable: Range<usize>, columns: &mut [I], items: &mut [T]) -> bool {
        let len = columns.len();
        let is_ranked = len <= RANKED && len + LANES <= readable.len();
        let positions = readable.start as i64..(readable.start + len) as i64;
        // SAFETY: only readable entries are read.
        unsafe {
            if is_ranked {
                self.rank_into(readable.start, columns, items);
            } else {
                columns.copy_from_slice(self.columns.slice(positions.clone()));
                items.copy_from_slice(self.items.slice(positions));
            }
        }
        is_ranked
    }

    /// # Safety
    /// There is room for `LANES` columns after the first `len`.
    #[inline(always)]
    unsafe fn pad(self, len: usize) {
        // SAFETY: there is room.
        unsafe { self.columns.at(len as i64).cast::<[I; LANES]>().write([I::MAX; LANES]) };
    }

    /// Fills the slices, in order, with the entries from `first` on.
    ///
    /// # Safety
    /// The slices have the same length, which is at most `RANKED`. There are so many entries, and `LANES` more columns.
    #[inline(always)]
    unsafe fn rank_into(self, first: usize, columns: &mut [I], items: &mut [T]) {
        let len = columns.len();
        let mut ranks = MaybeUninit::<[I; RANKED]>::uninit();
        let ranks = Array::<I>::of(ranks.as_mut_ptr().cast());
        // SAFETY: there is room for whole lanes of ranks. A rank, plus the equal columns before it, is below `len`.
        unsafe {
            let all = self.columns.slice(first as i64..(first + len) as i64);
            for start in (0..len).step_by(LANES) {
                let mine = self.columns.at((first + start) as i64).cast::<[I; LANES]>().read();
                ranks.at(start as i64).cast::<[I; LANES]>().write(smaller::<I, LANES, 1>(all, &mine));
            }
            let mut place = |at: usize, to: usize| {
                *columns.get_unchecked_mut(to) = *all.get_unchecked(at);
                *items.get_unchecked_mut(to) = self.items.get((first + at) as i64);
            };
            let mut ordered_pairs = 0;
            for at in 0..len {
                let rank = ranks.get(at as i64).get() as usize;
                ordered_pairs += rank;
                place(at, rank);
            }
            if 2 * ordered_pairs + len == len * len {
                return;
            }
            // Equal columns have shared a rank. They take the places from there on.
            let mut taken = [0u8; RANKED];
            for at in 0..len {
                let rank = ranks.get(at as i64).get() as usize;
                place(at, rank + usize::from(taken[rank]));
                taken[rank] += 1;
            }
        }
    }

    /// Deals a part of the row into buckets. It sorts the small ones, and leaves the others in `pending`.
    ///
    /// # Safety
    /// There is room for the part, and for `LANES` more columns.
    #[inline(always)]
    unsafe fn deal(self, part: Range<usize>, columns: &mut [I], items: &mut [T], pending: &mut Vec<Range<usize>>) {
        let columns = &mut columns[part.clone()];
        let items = &mut items[part.clone()];
        let (mut lowest, mut highest) = (columns[0], columns[0]);
        for &column in columns.iter() {
            lowest = lowest.min(column);
            highest = highest.max(column);
        }
        if lowest == highest {
            return;
        }
        let buckets = columns.len().div_ceil(PER_BUCKET).next_power_of_two().min(MOST_BUCKETS);
        let shift = (highest.get().abs_diff(lowest.get()).ilog2() + 1).saturating_sub(buckets.ilog2());
        let bucket_of = |column: I| (column.get().wrapping_sub(lowest.get()) as u64 >> shift) as usize % MOST_BUCKETS;

        // Each holds its bucket's length, then its next free place, and so at last its end.
        let mut ends = [0; MOST_BUCKETS];
        for &column in columns.iter() {
            ends[bucket_of(column)] += 1;
        }
        invar_host::shares::lengths_to_starts(&mut ends[..buckets]);
        // SAFETY: the buckets tile the start of the spare arrays, as far as the part is long.
        unsafe {
            for (&column, &item) in columns.iter().zip(items.iter()) {
                let next = &mut ends[bucket_of(column)];
                self.columns.set(*next as i64, column);
                self.items.set(*next as i64, item);
                *next += 1;
            }
            self.pad(columns.len());
            let mut start = 0;
            for &end in &ends[..buckets] {
                if end - start <= RANKED {
                    self.rank_into(start, &mut columns[start..end], &mut items[start..end]);
                } else {
                    columns[start..end].copy_from_slice(self.columns.slice(start as i64..end as i64));
                    items[start..end].copy_from_slice(self.items.slice(start as i64..end as i64));
                    pending.push(part.start + start..part.start + end);
                }
                start = end;
            }
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(invar_base::seeded(200))]

    #[test]
    fn it_is_a_stable_sort(
        draws in proptest::collection::vec((proptest::num::i64::ANY, 0..64u32), 0..3000),
        dropped_bits in 0..64u32,
        halvings in 0..10usize,
    ) {
        let draws = &draws[..draws.len() >> halvings];
        let mut columns: Vec<i64> = draws.iter().map(|&(bits, shift)| bits >> shift.max(dropped_bits)).collect();
        let mut items: Vec<usize> = (0..columns.len()).collect();
        let mut expected: Vec<_> = columns.iter().copied().zip(0..).collect();
        expected.sort();
        let was_sorted = columns.is_sorted();
        proptest::prop_assert_eq!(RowSorter::new().sort(&mut columns, &mut items).unwrap(), !was_sorted);
        proptest::prop_assert!(columns.into_iter().zip(items).eq(expected));
    }
}
