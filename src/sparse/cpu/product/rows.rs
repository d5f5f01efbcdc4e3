//! Whole rows of C: the choice of accumulator, and the sweep over rows that no accumulator can hold.
//!
//! Every function here needs valid operands, a workspace of the caller's own, and rows that no other thread writes.

use super::light::Light;
use super::piece::{self, for_each_ahead};
use super::repeat::Repeat;
use super::short;
use super::walk::{Factors, Piece};
use super::workspace::{LONG_SWEEP, USUAL_WINDOW, Workspace};
use crate::cpu::arrays::{Array, Index, Integers, NoValue, TypedCsr, Value};
use crate::problem::{DenseResult, Product};
use invar_base::Scalar;
use invar_host::simd::Simd;
use std::ops::Range;

/// The bytes of a window that stay in the cache. A light row that is wider goes to a hash table.
const CACHED_WINDOW: i64 = 4 << 20;

/// The entries at the start of a long row that are drawn into the cache while it is summed.
const PREFETCHED: i64 = 256;

/// Cuts a row into pieces. A piece no wider than the window always fits; a wider one must fit a hash table, and is
/// halved until it does.
struct Sweep {
    rest: Piece,
    width: i64,
    window: i64,
}

impl Sweep {
    /// For a row of at most `entries` entries.
    #[inline(always)]
    unsafe fn new<I: Index, V: Value>(
        factors: &Factors<I, V>,
        row: Piece,
        entries: i64,
        space: &Workspace<I, V>,
    ) -> Self {
        let usual = USUAL_WINDOW as i64;
        // SAFETY: the operands are valid.
        let takes_all = space.window <= usual || unsafe { factors.has_long_sweep(row.row, entries) };
        let window = if takes_all { space.window } else { usual };
        let mut width = row.width();
        if width > window && entries > space.table / 4 {
            width /= entries / (space.table / 4) + 1;
            if width <= 4 * window {
                width = window;
            }
        }
        Self { rest: row, width, window }
    }

    #[inline(always)]
    fn piece(&self) -> Option<Piece> {
        let rest = self.rest;
        let part = Piece { to: rest.from + self.width.min(rest.width()), clipped: true, ..rest };
        (rest.width() > 0).then_some(if part.to == rest.to { rest } else { part })
    }

    /// Moves on from a piece that had `len` entries, or that did not fit.
    #[inline(always)]
    unsafe fn advance<I: Index, V: Value>(&mut self, factors: &Factors<I, V>, piece: &Piece, len: Option<i64>) {
        let Some(len) = len else {
            self.width = (piece.width() / 2).max(self.window.min(piece.width() - 1));
            return;
        };
        self.rest = Piece { from: piece.to, clipped: true, ..self.rest };
        if self.rest.width() > 0 && len < self.window.min(1 << 12) / 16 {
            self.width = self.width.saturating_mul(2);
            // SAFETY: the operands are valid.
            self.rest.from = unsafe { factors.first_column(&self.rest) };
        }
    }

    /// Whether a piece of about `entries` entries goes to a window that takes `bytes` for each column.
    #[inline(always)]
    fn windowed(&self, piece: &Piece, entries: i64, bytes: usize) -> bool {
        let width = piece.width();
        // Only a whole row may prefer a table, so that the sweep always ends.
        width <= self.window
            && (width * (bytes as i64) <= CACHED_WINDOW
                || entries * 256 >= width
                || entries >= LONG_SWEEP
                || piece.clipped)
    }
}

/// The entries of B's row, if the row of C is just that row, scaled.
#[inline(always)]
unsafe fn lone_run<I: Index, V: Value>(factors: &Factors<I, V>, row: &Piece) -> Option<(V, Range<i64>)> {
    // SAFETY: the operands are valid.
    unsafe {
        let entries = factors.a.row(row.row);
        let lone = entries.end - entries.start == 1 && factors.ascending && factors.united.is_none() && !row.clipped;
        lone.then(|| (factors.a.values.get(entries.start), factors.b_row(entries.start)))
    }
}

/// Writes the length of each row to the offset after it, and returns their sum.
#[inline(always)]
pub unsafe fn count<S: Simd, I: Index>(
    factors: &Factors<I, NoValue>,
    space: &mut Workspace<I, NoValue>,
    rows: Range<i64>,
    offsets: Integers,
) -> usize {
    let mut total = 0;
    let mut len = 0;
    let mut light = Light::new();
    let mut row = rows.start;
    while row < rows.end {
        // SAFETY: the operands are valid, and the offsets after these rows are this thread's.
        unsafe {
            row = factors.skip_empty(row..rows.end, |row| offsets.set(row + 1, 0));
            if row == rows.end {
                break;
            }
            if let Some(repeat) = factors.repeat(row, rows.start) {
                len = offsets.get(repeat.of + 1);
            } else {
                if factors.reaches_all {
                    let run = row..factors.run_end(row, rows.end);
                    let stop = S::outline(
                        #[inline(always)]
                        || match factors.banded() {
                            true => short::count::<I, true>(factors, space, run, offsets, &mut total, &mut len),
                            false => short::count::<I, false>(factors, space, run, offsets, &mut total, &mut len),
                        },
                    );
                    if stop != row {
                        row = stop;
                        continue;
                    }
                }
                len = if !factors.reaches_all && light.load(factors, row) {
                    light.rank().count_ones().into()
                } else {
                    S::outline(
                        #[inline(always)]
                        || count_row::<S, I>(factors, space, row),
                    )
                };
            }
            offsets.set(row + 1, len);
        }
        total += len as usize;
        row += 1;
    }
    total
}

#[inline(always)]
unsafe fn count_row<S: Simd, I: Index>(
    factors: &Factors<I, NoValue>,
    space: &mut Workspace<I, NoValue>,
    row: i64,
) -> i64 {
    // SAFETY: the operands are valid, and the sweep gives a window only pieces that fit it.
    unsafe {
        let (row, terms) = factors.survey(row);
        if lone_run(factors, &row).is_some() {
            return terms;
        }
        let mut sweep = Sweep::new(factors, row, terms, space);
        let mut total = 0;
        while let Some(piece) = sweep.piece() {
            let len = match sweep.windowed(&piece, terms, 1) {
                true => Some(piece::window_count::<S, I>(factors, space, &piece, terms)),
                false => piece::hash_sum::<S, I, NoValue>(factors, space, &piece, terms).map(|(_, len)| len),
            };
            total += len.unwrap_or(0);
            sweep.advance(factors, &piece, len);
        }
        total
    }
}

/// What follows the sums: alpha, and beta D.
#[derive(Clone, Copy)]
pub struct Epilogue<I, V> {
    alpha: Alpha<V>,
    /// D, and beta.
    added: Option<(TypedCsr<I, V>, V)>,
}

#[derive(Clone, Copy)]
enum Alpha<V> {
    Zero,
    One,
    Other(V),
}

impl<I: Index, V: Value> Epilogue<I, V> {
    pub fn new(product: &Product) -> Self {
        let alpha = match product.alpha {
            alpha if alpha == Scalar::ZERO => Alpha::Zero,
            alpha if alpha == Scalar::ONE => Alpha::One,
            alpha => Alpha::Other(V::from_scalar(alpha)),
        };
        let added = product.added().map(|addend| (TypedCsr::new(&addend.d), V::from_scalar(addend.beta)));
        Self { alpha, added }
    }

    #[inline(always)]
    fn scale(&self, sum: V) -> V {
        match self.alpha {
            Alpha::Zero => V::ZERO,
            Alpha::One => sum,
            Alpha::Other(alpha) => sum.madd(alpha, V::ZERO),
        }
    }

    /// For rows that have their sums.
    #[inline(always)]
    unsafe fn apply(&self, c: &TypedCsr<I, V>, rows: Range<i64>) {
        if size_of::<V>() == 0 || (matches!(self.alpha, Alpha::One) && self.added.is_none()) {
            return;
        }
        for row in rows {
            // SAFETY: C has its offsets and columns in these rows, which are this thread's. D is valid.
            unsafe {
                let columns = c.columns.slice(c.row(row));
                let values = c.values.slice_mut(c.row(row));
                for value in values.iter_mut() {
                    *value = self.scale(*value);
                }
                let Some((d, beta)) = &self.added else { continue };
                for position in d.row(row) {
                    if let Ok(at) = columns.binary_search(&I::new(d.columns.get(position).get() - d.base + c.base)) {
                        values[at] = d.values.get(position).madd(*beta, values[at]);
                    }
                }
            }
        }
    }
}

/// What [`fill`] writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Values,
    /// Columns and values.
    Entries,
    /// Also the offset after each row, as far as the rows start no later than this.
    Rows {
        last_start: i64,
    },
}

/// Returns the row after the last that it has written.
#[inline(always)]
pub unsafe fn fill<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    epilogue: &Epilogue<I, V>,
    space: &mut Workspace<I, V>,
    rows: Range<i64>,
    c: &TypedCsr<I, V>,
    wanted: Wanted,
) -> i64 {
    let window_stays_cached = space.window * size_of::<V>() as i64 <= CACHED_WINDOW;
    let has_short_runs = factors.plain && factors.mean_run < short::SHORT_RUN;
    if wanted == Wanted::Values && factors.reaches_all && has_short_runs && window_stays_cached {
        // SAFETY: C has the product's pattern, and the window holds all of B's columns.
        unsafe {
            S::outline(
                #[inline(always)]
                || short::sum_rows(factors, space, rows.clone(), c),
            );
            epilogue.apply(c, rows.clone());
        }
        return rows.end;
    }
    let last_start = if let Wanted::Rows { last_start } = wanted { Some(last_start) } else { None };
    let mut len = 0;
    let mut light = Light::new();
    let mut row = rows.start;
    while row < rows.end {
        // SAFETY: the offsets were counted from the same operands, or else a whole row has room.
        unsafe {
            let start = c.offsets.get(row);
            if last_start.is_some_and(|last| start > last) {
                break;
            }
            row = factors.skip_empty(row..rows.end, |row| {
                if last_start.is_some() {
                    c.offsets.set(row + 1, start);
                }
            });
            if row == rows.end {
                break;
            }
            let counted = last_start.is_none().then(|| c.offsets.get(row + 1) - start);
            // The row's length, if its columns need not be found.
            let known = match wanted == Wanted::Values || counted == Some(0) {
                true => counted,
                false => factors.repeat(row, rows.start).map(
                    #[inline(always)]
                    |repeat| repeat_columns(c, repeat, start),
                ),
            };
            if known.is_none() && factors.reaches_all {
                let run = row..factors.run_end(row, rows.end);
                let stop = S::outline(
                    #[inline(always)]
                    || short::write(factors, space, run, c, last_start, &mut len),
                );
                epilogue.apply(c, row..stop);
                if stop != row {
                    row = stop;
                    continue;
                }
            }
            len = match known {
                Some(len) if size_of::<V>() == 0 || len == 0 => len,
                Some(len) => {
                    sum_row::<S, I, V>(factors, space, row, c, start..start + len);
                    len
                }
                None if !factors.reaches_all && light.load(factors, row) => {
                    light.write(c, start, c.base - factors.b.base)
                }
                None => S::outline(
                    #[inline(always)]
                    || find_row::<S, I, V>(factors, space, row, c, start, counted),
                ),
            };
            if last_start.is_some() {
                c.offsets.set(row + 1, start + len);
            }
            epilogue.apply(c, row..row + 1);
        }
        row += 1;
    }
    row
}

/// Writes the columns of a repeated row from `start` on, and returns its length.
#[inline(always)]
unsafe fn repeat_columns<I: Index, V: Value>(c: &TypedCsr<I, V>, repeat: Repeat, start: i64) -> i64 {
    // SAFETY: the earlier row has been written, and C has room for this one.
    unsafe {
        let like = c.row(repeat.of);
        // Scalar, since the stores that made that row could not be forwarded to wider loads.
        for (to, from) in (start..).zip(like.clone()) {
            c.columns.set(to, I::new(c.columns.at(from).read_volatile().get() + repeat.shift));
        }
        like.end - like.start
    }
}

/// Writes the columns and sums of a row from `start` on, and returns its length, which may have been `counted`.
#[inline(always)]
unsafe fn find_row<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    row: i64,
    c: &TypedCsr<I, V>,
    start: i64,
    counted: Option<i64>,
) -> i64 {
    let rebase = c.base - factors.b.base;
    // SAFETY: C has room for the row, and the sweep gives a window only pieces that fit it.
    unsafe {
        let (row, terms) = factors.survey(row);
        if let Some((a, run)) = lone_run(factors, &row) {
            for (to, from) in (start..start + terms).zip(run) {
                c.columns.set(to, I::new(factors.b.columns.get(from).get() + rebase));
                c.values.set(to, a.madd(factors.b.values.get(from), V::ZERO));
            }
            return terms;
        }
        let total = counted.unwrap_or(terms);
        let mut next = start;
        for at in (start..start + total.min(PREFETCHED)).step_by(16) {
            c.columns.prefetch(at);
            c.values.prefetch(at);
            c.values.prefetch(at + 8);
        }
        let mut sweep = Sweep::new(factors, row, total, space);
        while let Some(piece) = sweep.piece() {
            let list = space.list;
            let sums = space.sums;
            let first = piece.from + rebase;
            let columns = c.columns.numbered_from(-next);
            let values = c.values.numbered_from(-next);
            let len = if sweep.windowed(&piece, total, size_of::<V>() + 1) {
                let len = piece::window_list::<S, I, V>(factors, space, &piece, terms);
                for (column, offset) in columns.slice_mut(0..len).iter_mut().zip(list.slice(0..len)) {
                    *column = I::new(first + offset.get());
                }
                for_each_ahead(list.slice(0..len), |at, offset| {
                    values.set(at as i64, sums.at(offset).replace(V::ZERO))
                });
                Some(len)
            } else if let Some((table, len)) = piece::hash_sum::<S, I, V>(factors, space, &piece, total) {
                piece::sort_hashed::<S, I, V>(space, &piece, len);
                for (at, &offset) in (0..).zip(list.slice(0..len)) {
                    columns.set(at, I::new(first + offset.get()));
                    if size_of::<V>() != 0 {
                        values.set(at, sums.at(table.slot_of(offset)).replace(V::ZERO));
                    }
                }
                Some(len)
            } else {
                None
            };
            next += len.unwrap_or(0);
            sweep.advance(factors, &piece, len);
        }
        next - start
    }
}

/// Writes the sums of a row whose columns are there.
#[inline(always)]
unsafe fn sum_row<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    space: &mut Workspace<I, V>,
    row: i64,
    c: &TypedCsr<I, V>,
    mut entries: Range<i64>,
) {
    let rebase = c.base - factors.b.base;
    // SAFETY: the row's pattern holds every product in the band, and the sweep gives a window only pieces that fit it.
    unsafe {
        let first = c.columns.get(entries.start).get();
        let last = c.columns.get(entries.end - 1).get();
        let row = Piece { row, from: first - rebase, to: last + 1 - rebase, clipped: factors.banded() };
        let total = entries.end - entries.start;
        let mut sweep = Sweep::new(factors, row, total, space);
        if factors.plain && factors.mean_run < short::SHORT_RUN && sweep.windowed(&row, total, size_of::<V>()) {
            space.reach(row.width());
            return S::outline(
                #[inline(always)]
                || short::sum(factors, space, row.row, c, entries),
            );
        }
        while let Some(piece) = sweep.piece() {
            let sums = space.sums;
            let first = piece.from + rebase;
            let mut columns = c.columns.slice(entries.clone());
            if piece.to < row.to {
                columns = &columns[..columns.partition_point(|column| column.get() < piece.to + rebase)];
            }
            let mut len = Some(columns.len() as i64);
            if sweep.windowed(&piece, total, size_of::<V>()) {
                piece::window_sum::<S, I, V>(factors, space, &piece);
                let values = c.values.numbered_from(-entries.start);
                let sums = sums.numbered_from(first);
                for_each_ahead(columns, |at, column| values.set(at as i64, sums.at(column).replace(V::ZERO)));
            } else if let Some((table, _)) = piece::hash_sum::<S, I, V>(factors, space, &piece, total) {
                for (to, column) in entries.clone().zip(columns) {
                    c.values.set(to, sums.at(table.slot_of(I::new(column.get() - first))).replace(V::ZERO));
                }
            } else {
                len = None;
            }
            entries.start += len.unwrap_or(0);
            sweep.advance(factors, &piece, len);
        }
    }
}

/// Writes rows of a dense result with `cols` columns, a window at a time.
#[inline(always)]
pub unsafe fn fill_dense<S: Simd, I: Index, V: Value>(
    factors: &Factors<I, V>,
    epilogue: &Epilogue<I, V>,
    space: &mut Workspace<I, V>,
    rows: Range<i64>,
    cols: i64,
    c: &DenseResult,
) {
    let values = Array::<V>::new(c.values);
    let beta = (c.beta != Scalar::ZERO).then(|| V::from_scalar(c.beta));
    let base = factors.b.base;
    for row in rows {
        let start = (row + factors.band.lowest).max(0);
        let end = (row + factors.band.highest + 1).min(cols);
        for from in (start..end).step_by(space.window as usize) {
            let to = end.min(from + space.window);
            // SAFETY: the piece is no wider than the window, and lies within this thread's row of the result.
            unsafe {
                let piece = Piece { row, from: from + base, to: to + base, clipped: to - from < cols };
                piece::window_sum::<S, I, V>(factors, space, &piece);
                let sums = space.sums.slice_mut(0..to - from);
                if !matches!(epilogue.alpha, Alpha::One) {
                    for sum in sums.iter_mut() {
                        *sum = epilogue.scale(*sum);
                    }
                }
                let step = c.column_stride as i64;
                let first = row * c.row_stride as i64 + from * step;
                for (nth, &product) in (0..).zip(sums.iter()) {
                    let at = first + nth * step;
                    values.set(at, if let Some(beta) = beta { values.get(at).madd(beta, product) } else { product });
                }
                sums.fill(V::ZERO);
            }
        }
    }
}
