//! Rows of C whose pattern is sure to be that of an earlier row, so that it need not be found or sorted.
//!
//! The unknowns of one mesh node have equal rows. On a regular grid, a row is an earlier one moved a column to the
//! right: the row before it in a stencil, and two or three before it in a transfer between grids.

use crate::cpu::arrays::{Array, Index, NoValue, TypedCsr, Value};
use crate::cpu::shares::for_each_coarse_share;
use crate::problem::Product;
use invar_base::{Addr, Result};

/// Looking for repeats pays if one in `RARE` of this many rows is one.
const SAMPLES: usize = 128;
const RARE: usize = 4;

/// A row of A is the one `rows` before it moved by `step`, and a row of B is the one `step` before it moved by 1.
#[derive(Clone, Copy, Debug)]
struct Period {
    rows: i64,
    step: i64,
}

/// Of two stencils; and of A P and R A P, where the coarse grid has every second or third point.
const PERIODS: [Period; 5] = [
    Period { rows: 1, step: 1 },
    Period { rows: 2, step: 2 },
    Period { rows: 1, step: 2 },
    Period { rows: 3, step: 3 },
    Period { rows: 1, step: 3 },
];

/// The pattern of row `of`, moved right by `shift`.
#[derive(Clone, Copy)]
pub struct Repeat {
    pub of: i64,
    pub shift: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct Repeats {
    period: Period,
    /// A byte for each row of B: whether it keeps the period.
    marks: Addr,
}

/// Whether `row` has the columns of the row `before` plus `shift`.
#[inline(always)]
unsafe fn is_moved<I: Index, V: Value>(matrix: &TypedCsr<I, V>, row: i64, before: i64, shift: i64) -> bool {
    // SAFETY: the matrix is valid, and has both rows.
    let (before, this) = unsafe { (matrix.columns.slice(matrix.row(before)), matrix.columns.slice(matrix.row(row))) };
    before.len() == this.len() && before.iter().zip(this).all(|(before, this)| before.get() + shift == this.get())
}

impl Period {
    /// Whether this row of B keeps it.
    unsafe fn holds_for<I: Index>(self, b: &TypedCsr<I, NoValue>, row: i64) -> bool {
        // SAFETY: B is valid, and has this row and the earlier one.
        row >= self.step && unsafe { is_moved(b, row, row - self.step, 1) }
    }

    /// `holds` tells that of each row of B.
    #[inline(always)]
    unsafe fn find<I: Index, V: Value>(
        self,
        a: &TypedCsr<I, V>,
        row: i64,
        first: i64,
        holds: impl Fn(i64) -> bool,
    ) -> Option<Repeat> {
        let of = row - self.rows;
        if of < first {
            return None;
        }
        // SAFETY: A is valid, and has this row and the earlier one.
        let (before, this) = unsafe { (a.columns.slice(a.row(of)), a.columns.slice(a.row(row))) };
        if this.is_empty() || before.len() != this.len() {
            return None;
        }
        let step = this[0].get() - before[0].get();
        let mut pairs = before.iter().zip(this).map(|(before, this)| (before.get(), this.get()));
        let shift = match step {
            0 => pairs.all(|(before, this)| before == this).then_some(0),
            _ if step == self.step => {
                pairs.all(|(before, this)| before + step == this && holds(this - a.base)).then_some(1)
            }
            _ => None,
        };
        Some(Repeat { of, shift: shift? })
    }
}

impl Repeats {
    /// If repeats are common, sets the byte of `marks` for each row of B.
    ///
    /// # Safety
    /// The operands are valid, and the host can read their patterns and write the bytes.
    pub unsafe fn mark<I: Index>(product: &Product, marks: Addr) -> Result<Option<Self>> {
        let a = TypedCsr::<I, NoValue>::new(&product.a);
        let b = TypedCsr::<I, NoValue>::new(&product.b);
        let rows = product.a.rows;
        // In pairs, so that the first unknown of each node cannot be all that is met.
        let sampled = (1..rows as i64).step_by(2 * rows / SAMPLES + 1).flat_map(|row| [row - 1, row]);
        let is_common = |period: &Period| {
            // SAFETY: A has the sampled rows, and its columns are rows of B.
            let repeats = |&row: &i64| unsafe { period.find(&a, row, 0, |k| period.holds_for(&b, k)).is_some() };
            sampled.clone().filter(repeats).count() * RARE > sampled.clone().count()
        };
        let Some(period) = PERIODS.into_iter().find(is_common) else { return Ok(None) };
        for_each_coarse_share(product.b.rows, product.b.rows + product.b.nnz, &|rows| {
            for row in rows {
                // SAFETY: B has these rows, and each share writes its own marks.
                unsafe { Array::new(marks).set(row, period.holds_for(&b, row)) };
            }
        })?;
        Ok(Some(Self { period, marks }))
    }

    /// The row from `first` on whose pattern that of C's `row` repeats.
    ///
    /// # Safety
    /// A is the one that was sampled, and has that row. The marks are still there.
    #[inline(always)]
    pub unsafe fn find<I: Index, V: Value>(self, a: &TypedCsr<I, V>, row: i64, first: i64) -> Option<Repeat> {
        // SAFETY: A's columns are rows of B, each of which has a mark.
        unsafe { self.period.find(a, row, first, |k| Array::new(self.marks).get(k)) }
    }
}
