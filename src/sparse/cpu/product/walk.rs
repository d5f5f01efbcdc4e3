//! The products of one row of C, in the order that they are summed.
//!
//! Columns here are numbered as B numbers them.

use super::Schedule;
use super::repeat::{Repeat, Repeats};
use super::workspace::LONG_SWEEP;
use crate::cpu::arrays::{Index, TypedCsr, Value};
use crate::problem::{Band, Product};
use std::ops::Range;

/// The operands of a product. Every method needs them valid and readable, and the row to be one of A's.
#[derive(Clone, Copy)]
pub struct Factors<I, V> {
    pub a: TypedCsr<I, V>,
    pub b: TypedCsr<I, V>,
    /// D, if it adds to the pattern.
    pub united: Option<TypedCsr<I, V>>,
    pub band: Band,
    /// Whether the columns of B's rows strictly ascend.
    pub ascending: bool,
    /// Whether the pattern is that of A B alone, and all of it.
    pub plain: bool,
    /// Whether D adds nothing to the pattern, and the workspaces reach all of B's columns.
    pub reaches_all: bool,
    /// The position after B's arrays.
    pub b_end: i64,
    /// The position after A's entries.
    a_end: i64,
    /// The entries of an average row of B.
    pub mean_run: i64,
    repeats: Option<Repeats>,
}

/// The part of a row of C that lies in the columns `from..to`.
#[derive(Clone, Copy)]
pub struct Piece {
    pub row: i64,
    pub from: i64,
    pub to: i64,
    /// Whether some of the row's products may lie outside.
    pub clipped: bool,
}

impl Piece {
    #[inline(always)]
    pub fn width(&self) -> i64 {
        self.to - self.from
    }
}

impl<I: Index, V: Value> Factors<I, V> {
    /// # Safety
    /// A is valid, and the host can read its offsets.
    pub unsafe fn new(product: &Product) -> Self {
        let a = TypedCsr::new(&product.a);
        let united = product.united().map(|d| TypedCsr::new(&d));
        Self {
            a,
            b: TypedCsr::new(&product.b),
            united,
            band: product.band,
            ascending: false,
            plain: united.is_none() && product.band == Band::ALL,
            reaches_all: false,
            b_end: (product.b.nnz + product.b.base) as i64,
            // SAFETY: there is an offset after A's last row.
            a_end: unsafe { a.offsets.get(product.a.rows as i64) },
            mean_run: (product.b.nnz / product.b.rows.max(1)) as i64,
            repeats: None,
        }
    }

    /// With what the product's schedule has found out.
    ///
    /// # Safety
    /// As for [`Self::new`].
    pub unsafe fn scheduled(product: &Product, schedule: &Schedule) -> Self {
        // SAFETY: the contracts are the same.
        let this = unsafe { Self::new(product) };
        let reaches_all = this.united.is_none() && schedule.reaches(product);
        Self { ascending: schedule.ascending, reaches_all, repeats: schedule.repeats.filter(|_| this.plain), ..this }
    }

    /// Whether only part of C is computed.
    #[inline(always)]
    pub fn banded(&self) -> bool {
        self.band != Band::ALL
    }

    /// The columns of a row that lie in the band.
    #[inline(always)]
    pub fn columns_in_band(&self, row: i64) -> Range<i64> {
        let diagonal = row + self.b.base;
        diagonal + self.band.lowest..diagonal + self.band.highest + 1
    }

    /// The positions of the row of B that A's entry at `position` multiplies.
    #[inline(always)]
    pub unsafe fn b_row(&self, position: i64) -> Range<i64> {
        // SAFETY: A's columns are rows of B.
        unsafe { self.b.row(self.a.columns.get(position).get() - self.a.base) }
    }

    /// Asks the cache for what the entries of A a little after `position` will need: first B's offsets, then its rows.
    #[inline(always)]
    pub unsafe fn look_ahead(&self, position: i64) {
        const ENTRIES: i64 = 8;
        if position + 2 * ENTRIES < self.a_end {
            // SAFETY: both positions are entries of A.
            unsafe {
                self.b.offsets.prefetch(self.a.columns.get(position + 2 * ENTRIES).get() - self.a.base);
                let start = self.b.offsets.get(self.a.columns.get(position + ENTRIES).get() - self.a.base);
                self.b.columns.prefetch(start);
                self.b.values.prefetch(start);
            }
        }
    }

    /// The row from `first` on whose pattern `row` is sure to repeat.
    #[inline(always)]
    pub unsafe fn repeat(&self, row: i64, first: i64) -> Option<Repeat> {
        // SAFETY: the operands are valid, and are those that were marked.
        unsafe { self.repeats?.find(&self.a, row, first) }
    }

    /// How far from `row` short rows may be taken without asking [`Factors::repeat`].
    #[inline(always)]
    pub fn run_end(&self, row: i64, end: i64) -> i64 {
        if self.repeats.is_some() { row + 1 } else { end }
    }

    /// The first of these rows that is not sure to be empty, or their end. Each one before it is given to `skip`.
    #[inline(always)]
    pub unsafe fn skip_empty(&self, rows: Range<i64>, mut skip: impl FnMut(i64)) -> i64 {
        let offsets = self.a.offsets;
        let mut row = rows.start;
        // SAFETY: A has these rows.
        unsafe {
            let start = offsets.get(row);
            while row < rows.end && offsets.get(row + 1) == start && self.united.is_none() {
                skip(row);
                row += 1;
            }
        }
        row
    }

    /// Whether each piece of a row with about so many entries costs as much as a long row does. Only ascending rows of B
    /// can be cut without reading all of them.
    #[inline(always)]
    pub unsafe fn has_long_sweep(&self, row: i64, entries: i64) -> bool {
        // SAFETY: A has that row.
        let runs = unsafe { self.a.row(row) };
        runs.end - runs.start >= LONG_SWEEP || entries >= LONG_SWEEP && (!self.ascending || self.united.is_some())
    }

    /// The columns that a row can reach, and how many terms it has. It also draws B's rows into the cache.
    #[inline(always)]
    pub unsafe fn survey(&self, row: i64) -> (Piece, i64) {
        let mut first = i64::MAX;
        let mut last = -1;
        let mut terms = 0;
        // SAFETY: the operands are valid.
        unsafe {
            for position in self.a.row(row) {
                let entries = self.b_row(position);
                if entries.is_empty() {
                    continue;
                }
                self.look_ahead(position);
                self.b.values.prefetch(entries.end - 1);
                terms += entries.end - entries.start;
                let (low, high) = match self.ascending {
                    true => (self.b.columns.get(entries.start).get(), self.b.columns.get(entries.end - 1).get()),
                    false => extremes(self.b.columns.slice(entries)),
                };
                first = first.min(low);
                last = last.max(high);
            }
            if let Some(d) = &self.united {
                let columns = d.columns.slice(d.row(row));
                if !columns.is_empty() {
                    let (low, high) = extremes(columns);
                    let shift = self.b.base - d.base;
                    first = first.min(low + shift);
                    last = last.max(high + shift);
                    terms += columns.len() as i64;
                }
            }
        }
        if terms == 0 {
            return (Piece { row, from: 0, to: 0, clipped: false }, 0);
        }
        let diagonal = row + self.b.base;
        let from = first.max(diagonal + self.band.lowest);
        let to = last.min(diagonal + self.band.highest) + 1;
        (Piece { row, from, to: to.max(from), clipped: from != first || to != last + 1 }, terms)
    }

    /// Calls `visit(a, columns, values)` for each run of B's entries in the piece, where `a` multiplies them.
    #[inline(always)]
    pub unsafe fn runs(&self, piece: &Piece, mut visit: impl FnMut(V, &[I], &[V])) {
        // Copies, which no store by `visit` can be taken to change.
        let Self { a, b, ascending, .. } = *self;
        let piece = *piece;
        // SAFETY: the operands are valid.
        unsafe {
            let entries = a.row(piece.row);
            // The survey of a shorter row has left B's rows in the cache.
            let looks_ahead = entries.end - entries.start >= LONG_SWEEP;
            for position in entries {
                if looks_ahead {
                    self.look_ahead(position);
                }
                let factor = a.values.get(position);
                let Range { mut start, end } = b.row(a.columns.get(position).get() - a.base);
                loop {
                    let mut run = start..end;
                    if piece.clipped {
                        run = next_run(b.columns.slice(run), ascending, piece.from, piece.to);
                        run = start + run.start..start + run.end;
                    }
                    start = run.end;
                    visit(factor, b.columns.slice(run.clone()), b.values.slice(run));
                    if start == end || ascending {
                        break;
                    }
                }
            }
        }
    }

    /// The columns that D adds to the piece.
    #[inline(always)]
    pub unsafe fn united_columns(&self, piece: &Piece) -> impl Iterator<Item = i64> + use<I, V> {
        let (columns, shift) = match &self.united {
            // SAFETY: D is valid.
            Some(d) => (unsafe { d.columns.slice(d.row(piece.row)) }, self.b.base - d.base),
            None => (&[][..], 0),
        };
        let range = piece.from..piece.to;
        columns.iter().map(move |column| column.get() + shift).filter(move |column| range.contains(column))
    }

    /// The first column of the piece that has a term, or its end.
    #[inline(never)]
    pub unsafe fn first_column(&self, piece: &Piece) -> i64 {
        // SAFETY: the operands are valid.
        unsafe {
            let mut first = self.united_columns(piece).min().unwrap_or(piece.to);
            self.runs(piece, |_, columns, _| {
                let candidates = if self.ascending { &columns[..columns.len().min(1)] } else { columns };
                let (lowest, _) = extremes(candidates);
                first = first.min(lowest);
            });
            first
        }
    }
}

#[inline(always)]
fn extremes<I: Index>(columns: &[I]) -> (i64, i64) {
    let Some(&start) = columns.first() else { return (i64::MAX, -1) };
    let (low, high) = columns.iter().fold((start, start), |(low, high), &column| (low.min(column), high.max(column)));
    (low.get(), high.get())
}

/// Where the first run of columns in `from..to` is. It may be empty.
#[inline(never)]
fn next_run<I: Index>(columns: &[I], ascending: bool, from: i64, to: i64) -> Range<i64> {
    let inside = |column: &&I| (from..to).contains(&column.get());
    let (skipped, len) = if ascending {
        let skipped = columns.partition_point(|column| column.get() < from);
        (skipped, columns[skipped..].partition_point(|column| column.get() < to))
    } else {
        let skipped = columns.iter().take_while(|column| !inside(column)).count();
        (skipped, columns[skipped..].iter().take_while(inside).count())
    };
    skipped as i64..(skipped + len) as i64
}
