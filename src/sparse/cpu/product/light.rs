//! Rows of a wide product with so few terms that setting up an accumulator would cost more than they do.
//!
//! The terms are copied side by side, and each one's rank is the number of smaller columns. Terms of one column share a
//! rank, so ranks serve as slots that are already in order. Nothing here depends on the columns' order or spread.

use super::walk::Factors;
use crate::cpu::arrays::{Index, TypedCsr, Value};
use crate::cpu::sort::smaller;

/// Terms are copied and compared this many at a time.
const LANES: usize = 8;

/// Comparing all pairs is the fastest up to this many terms.
const MAX_TERMS: usize = 40;

const ROOM: usize = MAX_TERMS + LANES;

pub struct Light<I, V> {
    len: usize,
    columns: [I; ROOM],
    /// Each term's factor from A, and from B.
    left: [V; ROOM],
    right: [V; ROOM],
    ranks: [I; ROOM],
    /// By rank. The sums are zero between rows.
    ranked_columns: [I; ROOM],
    sums: [V; ROOM],
}

impl<I: Index, V: Value> Light<I, V> {
    pub fn new() -> Self {
        let columns = [I::MAX; ROOM];
        let values = [V::ZERO; ROOM];
        Self { len: 0, columns, left: values, right: values, ranks: columns, ranked_columns: columns, sums: values }
    }

    /// Takes the terms of `row`, unless they are too many or the product is not a plain one.
    ///
    /// # Safety
    /// The operands are valid, and A has that row.
    #[inline(always)]
    pub unsafe fn load(&mut self, factors: &Factors<I, V>, row: i64) -> bool {
        let Factors { a, b, plain, b_end, .. } = *factors;
        // SAFETY: whole lanes are read only if they end within B's arrays, and written only if they fit ours.
        unsafe {
            let entries = a.row(row);
            if !plain || entries.end - entries.start > MAX_TERMS as i64 / 2 {
                return false;
            }
            let mut len = 0;
            for position in entries {
                let factor = a.values.get(position);
                let run = b.row(a.columns.get(position).get() - a.base);
                factors.look_ahead(position);
                let end = len + (run.end - run.start) as usize;
                if end > MAX_TERMS || run.end + LANES as i64 > b_end {
                    return false;
                }
                let mut from = run.start;
                loop {
                    lanes(&mut self.columns, len).write(b.columns.at(from).cast::<[I; LANES]>().read());
                    lanes(&mut self.left, len).write([factor; LANES]);
                    lanes(&mut self.right, len).write(b.values.at(from).cast::<[V; LANES]>().read());
                    len += LANES;
                    from += LANES as i64;
                    if len >= end {
                        break;
                    }
                }
                len = end;
            }
            lanes(&mut self.columns, len).write([I::MAX; LANES]);
            self.len = len;
        }
        true
    }

    /// Ranks the terms, and returns a bit for each rank in use.
    #[inline(always)]
    pub fn rank(&mut self) -> u64 {
        let all = &self.columns[..self.len];
        let chunks = self.columns.as_chunks::<LANES>().0.iter().zip(self.ranks.as_chunks_mut::<LANES>().0);
        let mut used = [0u64; LANES];
        for (mine, ranks) in chunks.take(self.len.div_ceil(LANES)) {
            *ranks = smaller::<I, LANES, 1>(all, mine);
            for lane in 0..LANES {
                used[lane] |= 1 << (ranks[lane].get() & 63);
            }
        }
        // The padding has the rank `len`.
        used.iter().fold(0, |all, used| all | used) & ((1 << self.len) - 1)
    }

    /// Sums the loaded terms into the row of C that starts at `start`, and returns its length.
    /// `rebase` takes B's columns to C's.
    ///
    /// # Safety
    /// The row has room for the terms' distinct columns.
    #[inline(always)]
    pub unsafe fn write(&mut self, c: &TypedCsr<I, V>, mut start: i64, rebase: i64) -> i64 {
        const STEP: usize = 4;
        let mut used = self.rank();
        let TypedCsr { columns, values, .. } = *c;
        let len = used.count_ones().into();
        // SAFETY: no rank is above `len`, and the row has room for each rank in use.
        unsafe {
            for first in (0..self.len).step_by(STEP) {
                let ranks = self.ranks.as_ptr().add(first).cast::<[I; STEP]>().read();
                for (term, rank) in (first..).zip(ranks.map(|rank| rank.get() as usize)) {
                    let a = *self.left.get_unchecked(term);
                    let b = *self.right.get_unchecked(term);
                    *self.ranked_columns.get_unchecked_mut(rank) = *self.columns.get_unchecked(term);
                    *self.sums.get_unchecked_mut(rank) = a.madd(b, *self.sums.get_unchecked(rank));
                }
            }
            *self.sums.get_unchecked_mut(self.len) = V::ZERO;
            while used != 0 {
                let rank = used.trailing_zeros() as usize;
                columns.set(start, I::new(self.ranked_columns.get_unchecked(rank).get() + rebase));
                values.set(start, std::mem::replace(self.sums.get_unchecked_mut(rank), V::ZERO));
                start += 1;
                used = used & (used - 1);
            }
        }
        len
    }
}

#[inline(always)]
fn lanes<T>(array: &mut [T; ROOM], first: usize) -> *mut [T; LANES] {
    array.as_mut_ptr().wrapping_add(first).cast()
}
