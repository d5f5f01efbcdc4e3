//! The values of sums and products of BSR, whose patterns are known.

use crate::cpu::arrays::Array;
use crate::cpu::block::{Blocks, sized};
use crate::cpu::check::Checked;
use crate::cpu::convert::expand;
use crate::cpu::entries::{Pattern, share};
use crate::cpu::heap::HeapMatrix;
use crate::cpu::shares::{tasks_for, threads_for};
use crate::problem::{Form, Parts, Stored};
use invar_base::{DataType, Result, Scalar};
use invar_host::memory::Scratch;
use invar_host::number::Element;
use invar_host::{memory, pool};
use std::ops::Range;

/// An operator of a whole form, as CSR with an entry for each block. Its `f64` values are the blocks' positions.
pub struct Skeleton<'a> {
    pub csr: HeapMatrix,
    matrix: &'a Checked,
    form: Form,
}

impl<'a> Skeleton<'a> {
    pub fn new(matrix: &'a Checked, form: Form) -> Result<Self> {
        let mut positions = Scratch::<f64>::with_capacity(matrix.len)?;
        positions.extend((0..matrix.len).map(|position| position as f64));
        let numbered = Stored { value_type: DataType::F64, values: positions.addr(), ..matrix.one_entry_per_block() };
        // SAFETY: the pattern is checked, and there is a value for each position.
        let csr = expand(&unsafe { Checked::assume(numbered) }, form)?;
        Ok(Self { csr, matrix, form })
    }

    #[inline(always)]
    fn blocks<V: Element, const N: usize>(&self) -> Blocks<V, N> {
        let blocks = Blocks::new(self.matrix).read_as(self.form.how.diagonal);
        if self.form.how.direct.is_some() { blocks } else { blocks.transposed() }
    }

    /// The column and position of each block of a row.
    #[inline(always)]
    unsafe fn row(&self, row: i64) -> impl Iterator<Item = (i64, i64)> {
        let pattern = Pattern::new(&self.csr.stored);
        let positions = Array::<f64>::new(self.csr.stored.values);
        // SAFETY: the skeleton has that row, and a value for each entry.
        unsafe { pattern.row(row).map(move |at| (pattern.column(at), positions.get(at) as i64)) }
    }
}

#[derive(Clone, Copy)]
pub enum Combination {
    PatternOfProduct,
    /// This times the first, plus the second.
    Sum(Scalar),
    Product,
}

/// BSR of `like`'s description, with the blocks that `pattern` has entries for. Terms outside them are dropped.
///
/// # Safety
/// The pattern is sorted CSR with offsets. The shapes, blocks and types agree, and the terms have any values that are
/// needed.
pub unsafe fn combine(terms: &[Skeleton; 2], how: Combination, pattern: &Checked, like: &Stored) -> Result<HeapMatrix> {
    let c = HeapMatrix::new(Stored { len: pattern.len, ..*like }, how.parts())?;
    // SAFETY: the result has room for the pattern, and then for the values of its blocks.
    unsafe {
        memory::copy(c.starts, pattern.starts, pattern.csr().offset_bytes())?;
        memory::copy(c.columns, pattern.columns, pattern.index_bytes())?;
        if how.parts() == Parts::PatternAndValues {
            typed!(like.value_type, fill)(terms, how, &c)?;
        }
        Ok(c.filled())
    }
}

impl Combination {
    /// What it reads of the terms, and writes of the result.
    pub fn parts(self) -> Parts {
        if matches!(self, Self::PatternOfProduct) { Parts::Pattern } else { Parts::PatternAndValues }
    }
}

unsafe fn fill<V: Element>(terms: &[Skeleton; 2], how: Combination, c: &Stored) -> Result<()> {
    let work = c.elements() + c.rows;
    let len = c.cols.min(work).next_power_of_two();
    // Each thread clears a slot for each column.
    let threads = threads_for(work)?.min(work.div_ceil(c.cols.max(1))).max(1);
    let tasks = tasks_for(work, threads);
    let mut room = Scratch::<i64>::filled(0, threads * len)?;
    let slots = room.addr();
    let kernel = sized!(c.block, combine_rows);
    pool::for_each(threads, tasks, |worker, task| {
        let slots = Array::new(slots.plus(worker * len * size_of::<i64>()));
        let places = Places { slots, mask: len as i64 - 1, is_folded: len < c.cols };
        // SAFETY: C has its pattern. Each task has its own rows, and each worker its own places.
        unsafe { kernel(terms, how, c, share(c, task, tasks), places) };
    });
    Ok(())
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
        // SAFETY: the mask keeps the slot in the array, and a column is read only at one of the row's blocks.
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
    let pattern = Pattern::new(c);
    let sums = Blocks::<V, N>::new(c);
    let [left, right] = [a, b].map(Skeleton::blocks::<V, N>);
    let side = sums.side();
    for row in rows {
        // SAFETY: the skeletons' values are positions of blocks, and these rows of C are this thread's.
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
                                let sum = sums.at(to, i, j);
                                let value = values.get(from, i, j);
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
                        sums.add_product(to, &left, first, &small, &right, second);
                    }
                }
            }
        }
    }
}
