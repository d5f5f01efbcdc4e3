//! The sums of all the rows of an operator at once, for kernels whose stored entries give terms to rows in any order.
//!
//! Each row has the sum of its current run, and a byte that counts that run's terms. A row gets a record of its earlier
//! runs only when its first one ends, so the memory for those is seldom touched.

use super::arrays::Array;
use super::entries::Pattern;
use super::sums::Runs;
use crate::problem::{Carver, Operator, RUN_TERMS};
use invar_base::Addr;
use invar_host::hints::opaque_integer;
use invar_host::number::Element;

/// A term adds this to its row's byte, which therefore carries when the run ends.
const TERM: u8 = (256 / RUN_TERMS) as u8;
/// The bit of that byte which says that the row has a record.
const HAS_RECORD: u8 = 1;

/// The sizes of the sums' arrays.
#[derive(Clone, Copy)]
pub struct Extent {
    pub rows: usize,
    /// The columns that each term has a product for.
    pub width: usize,
    /// The most rows that can have a whole run.
    records: usize,
}

impl Extent {
    /// # Safety
    /// The matrix is valid.
    #[inline]
    pub unsafe fn new(operator: &Operator, width: usize) -> Self {
        let stored = &operator.stored;
        let pattern = Pattern::new(stored);
        let last = stored.rows as i64 - 1;
        // SAFETY: the matrix has these rows. Its `len` may be only an estimate, except in COO.
        let entries = unsafe {
            match stored.is_compressed() {
                false => stored.len,
                true if stored.has_offsets() && last >= 0 => (pattern.row(last).end - pattern.row(0).start) as usize,
                true => (0..=last).map(|row| pattern.row(row).count()).sum(),
            }
        };
        let rows = operator.shape().rows;
        // An element has at most two images, and a row at most one more term for a unit diagonal.
        let records = entries.saturating_mul(2 * stored.block * stored.block) / (RUN_TERMS - 1);
        Self { rows, width, records: records.min(rows) }
    }

    /// The scratch for the sums. Their current runs are in it only if it is to hold them.
    #[inline]
    pub fn bytes<V: Element>(&self, holds_runs: bool) -> usize {
        Carver::bytes_for(|carver| Scattered::<V>::carve(self, carver, holds_runs))
    }
}

/// Each unsafe method needs its row to be one of the extent's, and all the terms to be those of the extent's operator.
#[derive(Clone, Copy)]
pub struct Scattered<V> {
    runs: Array<V>,
    /// From one row's runs to the next's.
    pitch: i64,
    width: i64,
    counts: Array<u8>,
    /// The first of each row's records, where it has any.
    places: Array<usize>,
    /// One for each column of such a row.
    records: Array<Runs<[V; 1]>>,
    /// How many of those are in use.
    used: Array<usize>,
}

/// Rows of a row-major matrix that may hold the current runs.
#[derive(Clone, Copy)]
pub struct Lent<V> {
    pub first: Array<V>,
    pub pitch: i64,
}

impl<V: Element> Scattered<V> {
    #[inline(always)]
    fn carve(extent: &Extent, carver: &mut Carver, holds_runs: bool) -> Self {
        let Extent { rows, width, records } = *extent;
        Self {
            used: Array::new(carver.take(1, size_of::<usize>())),
            counts: Array::new(carver.take(rows, 1)),
            runs: Array::new(carver.take(if holds_runs { rows.saturating_mul(width) } else { 0 }, size_of::<V>())),
            pitch: width as i64,
            width: width as i64,
            records: Array::new(carver.take(records.saturating_mul(width), size_of::<Runs<[V; 1]>>())),
            places: Array::new(carver.take(if records == 0 { 0 } else { rows }, size_of::<usize>())),
        }
    }

    /// Sums with no terms yet.
    ///
    /// # Safety
    /// The scratch is aligned and has the extent's bytes, with room for the runs unless rows are lent. This thread alone
    /// uses both while it uses the sums.
    #[inline(always)]
    pub unsafe fn new(extent: &Extent, scratch: Addr, lent: Option<Lent<V>>) -> Self {
        let mut sums = Self::carve(extent, &mut Carver::new(scratch), lent.is_none());
        if let Some(Lent { first, pitch }) = lent {
            sums.runs = first;
            sums.pitch = pitch;
        }
        let rows = extent.rows as i64;
        // SAFETY: the arrays have these elements, and zero bytes are the number 0.
        unsafe {
            sums.used.set(0, 0);
            sums.counts.at(0).write_bytes(0, extent.rows);
            if sums.pitch == sums.width {
                sums.runs.at(0).write_bytes(0, extent.rows * extent.width);
            } else {
                (0..rows).for_each(|row| sums.line(row).at(0).write_bytes(0, extent.width));
            }
        }
        sums
    }

    /// The current runs of a row, one for each column.
    #[inline(always)]
    pub fn line(&self, row: i64) -> Array<V> {
        Array::of(self.runs.at(row * self.pitch))
    }

    /// Counts a term that has been added to the row's line.
    #[inline(always)]
    pub unsafe fn count_term(&self, row: i64) {
        // SAFETY: the row has a byte.
        unsafe {
            let (count, ends_run) = self.counts.get(row).overflowing_add(TERM);
            self.counts.set(row, count);
            if ends_run {
                self.end_run(row);
            }
        }
    }

    /// Adds a term to sums of one column, whose runs are adjacent.
    #[inline(always)]
    pub unsafe fn add(&self, row: i64, x: V, value: V) {
        // SAFETY: the row has a run.
        unsafe {
            self.runs.set(row, x.madd(value, self.runs.get(row)));
            self.count_term(row);
        }
    }

    /// Like [`Self::add`], for several terms of one row. `factors` gives the element of x and the value of each.
    #[inline(always)]
    pub unsafe fn add_several(&self, row: i64, terms: i64, factors: impl Fn(i64) -> (V, V)) {
        // SAFETY: the row has a run and a byte.
        unsafe {
            let count = i64::from(self.counts.get(row)) + terms * i64::from(TERM);
            let Ok(count) = u8::try_from(count) else {
                for nth in 0..terms {
                    let (x, value) = factors(opaque_integer(nth));
                    self.add(row, x, value);
                }
                return;
            };
            let mut run = self.runs.get(row);
            for nth in 0..terms {
                let (x, value) = factors(nth);
                run = x.madd(value, run);
            }
            self.runs.set(row, run);
            self.counts.set(row, count);
        }
    }

    /// Adds a square block of terms to sums of one column, and returns true, unless one of their runs would end. `value` gives the
    /// element of the block that one of the rows takes with one of these elements of x.
    #[inline(always)]
    pub unsafe fn try_add_block<const N: usize>(
        &self,
        first_row: i64,
        x: &[V; N],
        value: impl Fn(i64, i64) -> V,
    ) -> bool {
        let added = N as u8 * TERM;
        // SAFETY: the rows have runs and bytes, which are adjacent.
        unsafe {
            let counts = &mut *self.counts.at(first_row).cast::<[u8; N]>();
            if counts.iter().fold(0, |most, &count| count.max(most)) > u8::MAX - added {
                return false;
            }
            counts.iter_mut().for_each(|count| *count += added);
            let mut runs = self.runs.at(first_row).cast::<[V; N]>().read();
            for (j, factor) in (0..).zip(x) {
                for (i, run) in (0..).zip(&mut runs) {
                    *run = factor.madd(value(i, j), *run);
                }
            }
            self.runs.at(first_row).cast::<[V; N]>().write(runs);
        }
        true
    }

    /// Takes a row of sums of one column into registers.
    #[inline(always)]
    pub unsafe fn open(&self, row: i64) -> OpenRow<V> {
        // SAFETY: the row has a run and a byte.
        unsafe { OpenRow { row, run: self.runs.get(row), count: self.counts.get(row) } }
    }

    /// Like [`Self::add`], for the row that is open.
    #[inline(always)]
    pub unsafe fn add_to_open(&self, open: &mut OpenRow<V>, x: V, value: V) {
        let (count, ends_run) = open.count.overflowing_add(TERM);
        open.run = x.madd(value, open.run);
        open.count = count;
        if ends_run {
            // SAFETY: the row is one of these sums'.
            unsafe {
                self.close(*open);
                self.end_run(open.row);
                *open = self.open(open.row);
            }
        }
    }

    #[inline(always)]
    pub unsafe fn close(&self, open: OpenRow<V>) {
        // SAFETY: the row has a run and a byte.
        unsafe {
            self.runs.set(open.row, open.run);
            self.counts.set(open.row, open.count);
        }
    }

    #[inline(always)]
    unsafe fn end_run(&self, row: i64) {
        // SAFETY: the extent has records for every row that can have a whole run.
        unsafe {
            if self.counts.get(row) & HAS_RECORD == 0 {
                self.counts.set(row, HAS_RECORD);
                let first = self.used.get(0);
                self.places.set(row, first);
                self.used.set(0, first + self.width as usize);
                for column in 0..self.width {
                    self.records.set(opaque_integer(first as i64 + column), Runs::new());
                }
            }
            let first = self.places.get(row) as i64;
            for column in 0..self.width {
                let run = self.line(row).at(opaque_integer(column));
                (*self.records.at(first + column)).push([run.replace(V::ZERO)]);
            }
        }
    }

    /// The sum of one column of a row.
    #[inline(always)]
    pub unsafe fn total(&self, row: i64, column: i64) -> V {
        // SAFETY: the row has a line, and a place if its byte says so.
        unsafe {
            let run = self.line(row).get(column);
            if self.counts.get(row) & HAS_RECORD == 0 {
                return run;
            }
            self.records.get(self.places.get(row) as i64 + column).total([run])[0]
        }
    }

    /// Visits the rows that have any of these bits in their bytes. It is quick where few have.
    #[inline(always)]
    unsafe fn for_each_marked(&self, rows: usize, bits: u8, mut visit: impl FnMut(i64)) {
        const GROUP: usize = 32;
        // SAFETY: each row has a byte, and `visit` does not write those.
        let counts = unsafe { self.counts.slice(0..rows as i64) };
        for (nth, group) in counts.chunks(GROUP).enumerate() {
            if group.iter().fold(0, |all, count| all | count) & bits == 0 {
                continue;
            }
            for (row, count) in (nth * GROUP..).zip(group) {
                if count & bits != 0 {
                    visit(row as i64);
                }
            }
        }
    }

    /// Leaves each row's sums in its line. No more terms may be added.
    #[inline(always)]
    pub unsafe fn gather_totals(&self, rows: usize) {
        // SAFETY: each row has a line.
        unsafe {
            if self.used.get(0) != 0 {
                self.for_each_marked(rows, HAS_RECORD, |row| {
                    (0..self.width).for_each(|column| self.line(row).set(column, self.total(row, column)));
                });
            }
        }
    }

    /// Visits the rows that have terms. `visit` is an `#[inline(always)]` closure that adds none.
    #[inline(always)]
    pub unsafe fn for_each_used_row(&self, rows: usize, visit: impl FnMut(i64)) {
        // SAFETY: the contracts are the same.
        unsafe { self.for_each_marked(rows, u8::MAX, visit) }
    }
}

/// A row whose run and byte are in registers.
#[derive(Clone, Copy)]
pub struct OpenRow<V> {
    row: i64,
    run: V,
    count: u8,
}
