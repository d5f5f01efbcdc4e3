//! The values of sums and products of BSR, whose patterns are known.

use super::block::{Blocks, sized};
use super::entries::{Pattern, share};
use super::{Owned, expand, tasks_for, threads_for};
use crate::cpu::arrays::Array;
use crate::problem::Source;
use crate::problem::spblas::{Operator, Stored};
use invar_base::{Addr, DataType, Result, Scalar, try_filled, try_vec};
use invar_host::number::Element;
use invar_host::{memory, pool};
use std::ops::Range;

/// An operator of a whole form, as CSR with an entry for each block. Its `f64` values are the blocks' positions.
pub struct Skeleton {
    pub csr: Owned,
    operator: Operator,
}

impl Skeleton {
    /// # Safety
    /// The module's contract, for as long as the skeleton lives.
    pub unsafe fn new(operator: Operator) -> Result<Self> {
        let mut positions = try_vec(operator.stored.len)?;
        positions.extend((0..operator.stored.len).map(|position| position as f64));
        let (value_type, values) = (DataType::F64, Addr::of(positions.as_ptr()));
        let stored = Stored { block: 1, column_major_blocks: false, value_type, values, ..operator.stored };
        // SAFETY: the caller's promise, and there is a value for each position.
        Ok(Self { csr: unsafe { expand(&Operator { stored, ..operator })? }, operator })
    }

    #[inline(always)]
    fn blocks<V: Element, const N: usize>(&self) -> Blocks<V, N> {
        let how = self.operator.form.how;
        Blocks::new(&self.operator.stored, how.direct.is_none(), how.diagonal == Source::Conjugate)
    }

    /// The column and position of each block of a row.
    #[inline(always)]
    unsafe fn row(&self, row: i64) -> impl Iterator<Item = (i64, i64)> {
        let (pattern, positions) = (Pattern::new(&self.csr.stored), Array::<f64>::new(self.csr.stored.values));
        // SAFETY: the caller vouches for the row.
        unsafe { pattern.row(row).map(move |at| (pattern.column(at), positions.get(at) as i64)) }
    }
}

#[derive(Clone, Copy)]
pub enum Combination {
    /// Just the pattern.
    Nothing,
    /// This times the first, plus the second.
    Sum(Scalar),
    Product,
}

/// BSR of `like`'s description, with the blocks that `pattern` has entries for. Terms outside them are dropped.
///
/// # Safety
/// The module's contract. The pattern is sorted CSR with offsets, and the shapes and types agree.
pub unsafe fn combine(terms: &[Skeleton; 2], how: Combination, pattern: &Stored, like: Stored) -> Result<Owned> {
    unsafe fn fill<V: Element>(terms: &[Skeleton; 2], how: Combination, c: &Stored) -> Result<()> {
        let work = c.elements() + c.rows;
        let len = c.cols.min(work).next_power_of_two();
        let threads = threads_for(work)?.min(work.div_ceil(c.cols.max(1))).max(1);
        let (tasks, mut slots) = (tasks_for(work, threads), try_filled(0i64, threads * len)?);
        let (slots, kernel) = (Addr::of(slots.as_mut_ptr()), sized!(c.block, combine_rows));
        pool::for_each(threads, tasks, |worker, task| {
            let slots = Array::new(slots.plus(worker * len * size_of::<i64>()));
            let places = Places { slots, mask: len as i64 - 1, is_folded: len < c.cols };
            // SAFETY: the caller's promise; each task has its own rows, and each worker its own places.
            unsafe { kernel(terms, how, c, share(c, task, tasks), places) };
        });
        Ok(())
    }
    let (values, size) = (!matches!(how, Combination::Nothing), like.index_type.size());
    let c = Owned::new(Stored { len: pattern.len, ..like }, values)?;
    // SAFETY: the caller's promise; the result has room for the pattern.
    unsafe {
        memory::copy(c.stored.starts, pattern.starts, (pattern.rows + 1) * size)?;
        memory::copy(c.stored.columns, pattern.columns, pattern.len * size)?;
        if values {
            typed!(like.value_type, fill)(terms, how, &c.stored)?;
        }
    }
    Ok(c)
}

/// For each column, the last block of C that a thread has seen there.
#[derive(Clone, Copy)]
struct Places {
    slots: Array<i64>,
    mask: i64,
    /// Whether columns share slots, since C has more of them than it has elements.
    is_folded: bool,
}

impl Places {
    /// Which of a row's `blocks`, the last to be noted, is in this column.
    #[inline(always)]
    unsafe fn find(self, pattern: &Pattern, blocks: &Range<i64>, column: i64) -> Option<i64> {
        // SAFETY: the mask keeps the slot in the array, and the caller vouches for the blocks.
        unsafe {
            let at = self.slots.get(column & self.mask);
            match blocks.contains(&at) {
                true if pattern.column(at) == column => Some(at),
                true if self.is_folded => pattern.search(blocks.clone(), column),
                _ => None,
            }
        }
    }
}

unsafe fn combine_rows<V: Element, const N: usize>(
    [a, b]: &[Skeleton; 2],
    how: Combination,
    c: &Stored,
    rows: Range<i64>,
    places: Places,
) {
    let (pattern, sums, [left, right]) =
        (Pattern::new(c), Blocks::<V, N>::new(c, false, false), [a, b].map(Skeleton::blocks::<V, N>));
    let side = sums.side();
    for row in rows {
        // SAFETY: the caller's promise.
        unsafe {
            let blocks = pattern.row(row);
            sums.values.slice_mut(blocks.start * side * side..blocks.end * side * side).fill(V::ZERO);
            blocks.clone().for_each(|block| places.slots.set(pattern.column(block) & places.mask, block));
            let place = |column| places.find(&pattern, &blocks, column);
            if let Combination::Sum(alpha) = how {
                for (term, values, factor) in [(a, left, Some(V::from_scalar(alpha))), (b, right, None)] {
                    for (to, from) in term.row(row).filter_map(|(column, from)| Some((place(column)?, from))) {
                        for i in 0..side {
                            for j in 0..side {
                                let (sum, value) = (sums.at(to, i, j), values.get(from, i, j));
                                *sum = *sum + factor.map_or(value, |alpha| alpha * value);
                            }
                        }
                    }
                }
                continue;
            }
            for (inner, first) in a.row(row) {
                let small = left.small(first);
                for (column, second) in b.row(inner) {
                    if let Some(to) = place(column) {
                        sums.add_product(to, (&left, first, &small), &right, second);
                    }
                }
            }
        }
    }
}
