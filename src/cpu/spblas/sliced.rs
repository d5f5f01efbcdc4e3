//! A copy of CSR in the order that sums fastest.
//!
//! Short rows cost a mispredicted branch each, and leave the vector units idle. So rows that may be summed in any
//! order are sorted by length, into runs of exactly one length. A run of short rows is interleaved `LANES` at a time,
//! and a long row is spread over the lanes. Nothing is padded, so an infinity in x never meets a zero that the matrix
//! does not hold. The order of a row's sum depends only on its length.

use super::entries::Pattern;
use super::for_each_share;
use super::number::Number;
use crate::base::{Result, try_vec};
use crate::cpu::memory::HostBlock;
use crate::cpu::sparse::arrays::Array;
use crate::problem::spblas::Stored;
use std::array::from_fn;
use std::ops::Range;

const LANES: usize = 8;
/// Rows of at least this length are summed one at a time.
const LONG: usize = 32;
/// What a row costs besides its entries, in entries.
pub const ROW_COST: usize = 2;

#[derive(Clone, Copy)]
struct Run {
    len: u32,
    count: u32,
}

/// Where a chunk starts. A chunk is the least that a thread takes.
#[derive(Clone, Copy, Default)]
struct Cursor {
    run: usize,
    slot: usize,
    entry: usize,
}

pub struct Sliced {
    /// The row in each slot.
    pub rows: Vec<u32>,
    runs: Vec<Run>,
    /// One more than there are chunks.
    cursors: Vec<Cursor>,
    columns: HostBlock,
    values: HostBlock,
}

/// Puts the rows of a matrix in order, group by group.
pub struct Builder<'a> {
    csr: &'a Stored,
    rows: Vec<u32>,
    runs: Vec<Run>,
    cursors: Vec<Cursor>,
    entries: usize,
    /// The group in hand: each row's length, and then its number.
    keys: Vec<u64>,
}

impl<'a> Builder<'a> {
    /// Whether a matrix's indices fit.
    pub fn suits(csr: &Stored) -> bool {
        [csr.rows, csr.cols, csr.len].iter().all(|&size| u32::try_from(size).is_ok())
    }

    pub fn new(csr: &'a Stored) -> Result<Self> {
        let (rows, cursors) = (try_vec(csr.rows)?, vec![Cursor::default()]);
        Ok(Self { csr, rows, runs: Vec::new(), cursors, entries: 0, keys: Vec::new() })
    }

    /// Appends rows whose order among themselves does not matter.
    ///
    /// # Safety
    /// The module's contract. No row is given twice.
    pub unsafe fn group(&mut self, rows: impl ExactSizeIterator<Item = u32>) -> Result<()> {
        let pattern = Pattern::new(self.csr);
        self.keys.clear();
        self.keys.try_reserve(rows.len())?;
        // SAFETY: the caller's promise.
        self.keys.extend(rows.map(|row| (unsafe { pattern.row(row.into()) }.count() as u64) << 32 | u64::from(row)));
        self.keys.sort_unstable();
        self.rows.extend(self.keys.iter().map(|&key| key as u32));
        for alike in self.keys.chunk_by(|one, other| one >> 32 == other >> 32) {
            let run = Run { len: (alike[0] >> 32) as u32, count: alike.len() as u32 };
            self.runs.try_reserve(1)?;
            self.runs.push(run);
            self.entries += run.len as usize * run.count as usize;
        }
        Ok(())
    }

    pub fn end_chunk(&mut self) -> Result<()> {
        self.cursors.try_reserve(1)?;
        self.cursors.push(Cursor { run: self.runs.len(), slot: self.rows.len(), entry: self.entries });
        Ok(())
    }

    /// Copies the entries, perhaps conjugated, and perhaps from the end of each row.
    ///
    /// # Safety
    /// The module's contract.
    pub unsafe fn finish<V: Number>(self, conjugate: bool, backwards: bool) -> Result<Sliced> {
        let Self { csr, rows, runs, cursors, entries, .. } = self;
        let (columns, values) = (HostBlock::new(4 * entries)?, HostBlock::new(size_of::<V>() * entries)?);
        let (to_columns, to_values) = (Array::<u32>::new(columns.addr()), Array::<V>::new(values.addr()));
        let (pattern, from) = (Pattern::new(csr), Array::<V>::new(csr.values));
        for_each_share(cursors.len() - 1, entries, &|chunks| {
            let Cursor { run, mut slot, mut entry } = cursors[chunks.start as usize];
            for &Run { len, count } in &runs[run..cursors[chunks.end as usize].run] {
                let (len, end) = (len as usize, slot + count as usize);
                while slot < end {
                    let lanes = if len < LONG && slot + LANES <= end { LANES } else { 1 };
                    for (lane, &row) in rows[slot..slot + lanes].iter().enumerate() {
                        // SAFETY: the caller's promise; each chunk writes its own entries.
                        unsafe {
                            let positions = pattern.row(row.into());
                            for nth in 0..len as i64 {
                                let position = if backwards { positions.end - 1 - nth } else { positions.start + nth };
                                let at = (entry + lane) as i64 + nth * lanes as i64;
                                to_columns.set(at, pattern.column(position) as u32);
                                to_values.set(at, from.get(position).conjugate_if(conjugate));
                            }
                        }
                    }
                    (slot, entry) = (slot + lanes, entry + lanes * len);
                }
            }
        })?;
        Ok(Sliced { rows, runs, cursors, columns, values })
    }
}

impl Sliced {
    pub fn chunks(&self) -> usize {
        self.cursors.len() - 1
    }

    pub fn cost(&self) -> usize {
        self.cursors[self.chunks()].entry + ROW_COST * self.rows.len()
    }

    /// Gives `finish` the slot, the number and the product with x of each row of the chunks, group after group. It may
    /// write the elements of x that only later groups read.
    ///
    /// # Safety
    /// `V` is the copy's type, and x has an element for each column.
    #[inline(always)]
    pub unsafe fn sweep<V: Number>(&self, chunks: Range<usize>, x: Array<V>, finish: impl Fn(usize, i64, V)) {
        let Cursor { run, mut slot, entry } = self.cursors[chunks.start];
        let rows = self.rows.as_ptr();
        // SAFETY: the runs cover exactly the slots and the entries, whose columns are in range.
        unsafe {
            let mut columns = self.columns.addr().as_ptr::<u32>().add(entry).cast_const();
            let mut values = self.values.addr().as_ptr::<V>().add(entry).cast_const();
            for &Run { len, count } in &self.runs[run..self.cursors[chunks.end].run] {
                let (len, end) = (len as usize, slot + count as usize);
                while len < LONG && slot + LANES <= end {
                    let sums = sum_lanes(columns, values, len, x);
                    for (lane, sum) in sums.into_iter().enumerate() {
                        finish(slot + lane, rows.add(slot + lane).read().into(), sum);
                    }
                    (slot, columns, values) = (slot + LANES, columns.add(len * LANES), values.add(len * LANES));
                }
                while slot < end {
                    let (mut sum, mut done) = (V::ZERO, 0);
                    if len >= LONG {
                        let lanes = sum_lanes(columns, values, len / LANES, x);
                        let halves: [V; 4] = from_fn(|lane| lanes[lane] + lanes[lane + 4]);
                        (sum, done) = ((halves[0] + halves[2]) + (halves[1] + halves[3]), len / LANES * LANES);
                    }
                    for at in done..len {
                        sum = x.get(columns.add(at).read().into()).madd(values.add(at).read(), sum);
                    }
                    finish(slot, rows.add(slot).read().into(), sum);
                    (slot, columns, values) = (slot + 1, columns.add(len), values.add(len));
                }
            }
        }
    }
}

#[inline(always)]
unsafe fn sum_lanes<V: Number>(columns: *const u32, values: *const V, steps: usize, x: Array<V>) -> [V; LANES] {
    let mut sums = [V::ZERO; LANES];
    for step in 0..steps {
        for (lane, sum) in sums.iter_mut().enumerate() {
            let at = step * LANES + lane;
            // SAFETY: the caller vouches for the entries and for x.
            *sum = unsafe { x.get(columns.add(at).read().into()).madd(values.add(at).read(), *sum) };
        }
    }
    sums
}
