//! A copy of CSR in the order that sums fastest.
//!
//! Short rows cost a mispredicted branch each, and leave the vector units idle. So rows that may be summed in any
//! order are sorted into runs of exactly one shape, and every step takes `LANES` entries:
//!
//! - short rows are interleaved, one in each lane;
//! - if each of them is the row before it moved one column to the right, as in a stencil, a step has just one index;
//! - a long row is spread over the lanes. Its stretches of `STRETCH` adjacent columns come first, with one index each.
//!
//! Nothing is padded, so an infinity in x never meets a zero that the matrix does not hold.

use super::lanes::{LANES, Sums};
use crate::cpu::arrays::Array;
use crate::cpu::check::Checked;
use crate::cpu::entries::Pattern;
use crate::cpu::shares::for_each_share;
use crate::problem::Stored;
use invar_base::{Result, try_vec};
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::simd::register::Register;
use std::ops::Range;

/// Rows of at least this length are summed one at a time.
const LONG: usize = 32;
const STRETCH: usize = 4;
/// Stretches are used in rows of at least this length, if they are half of it.
const STRETCHED: usize = 16;
/// What a row costs besides its entries, in entries.
pub const ROW_COST: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RowShape {
    len: u32,
    /// The steps of stretches, or `SHIFTED`.
    stretched: u32,
}

const SHIFTED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Run {
    shape: RowShape,
    count: u32,
}

impl RowShape {
    #[inline(always)]
    fn is_interleaved(self) -> bool {
        self.stretched == SHIFTED || self.stretched == 0 && (self.len as usize) < LONG
    }

    /// The indices of so many rows.
    #[inline(always)]
    fn indices(self, rows: usize) -> usize {
        match self.stretched {
            SHIFTED => rows / LANES * self.len as usize,
            steps => rows * (self.len as usize - steps as usize * (LANES - LANES / STRETCH)),
        }
    }
}

/// Where a chunk starts. A chunk is the least that a thread takes.
#[derive(Clone, Copy, Default)]
struct Cursor {
    run: usize,
    slot: usize,
    index: usize,
    value: usize,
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

/// How the copy numbers the elements of x.
#[derive(PartialEq)]
pub enum Columns {
    InOrder,
    /// Adjacent columns do not stay adjacent.
    Renamed,
}

/// What is done to the entries as they are copied.
pub struct Copying<'a> {
    pub conjugate: bool,
    /// Whether each row is taken from its end.
    pub backwards: bool,
    /// The new number of each column.
    pub names: Option<&'a [u32]>,
}

/// Puts the rows of a matrix in order, group by group.
pub struct Builder<'a> {
    csr: &'a Checked,
    /// Whether adjacent columns are worth finding.
    adjacent: bool,
    pub rows: Vec<u32>,
    runs: Vec<Run>,
    cursors: Vec<Cursor>,
    end: Cursor,
    /// The group in hand.
    keys: Vec<Key>,
}

/// Sorting these brings rows of one shape together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    shape: RowShape,
    row: u32,
}

impl<'a> Builder<'a> {
    /// Whether a matrix's indices fit.
    pub fn suits(csr: &Stored) -> bool {
        [csr.rows, csr.cols, csr.len].iter().all(|&size| u32::try_from(size).is_ok())
    }

    pub fn new(csr: &'a Checked, columns: Columns) -> Result<Self> {
        let adjacent = columns == Columns::InOrder;
        let rows = try_vec(csr.rows)?;
        let end = Cursor::default();
        Ok(Self { csr, adjacent, rows, runs: Vec::new(), cursors: vec![end], end, keys: Vec::new() })
    }

    /// Appends rows whose order among themselves does not matter.
    ///
    /// # Safety
    /// The matrix has these rows. They ascend, and none has been given before.
    pub unsafe fn group(&mut self, rows: impl ExactSizeIterator<Item = u32>) -> Result<()> {
        let pattern = Pattern::new(self.csr);
        let mut streak = 0;
        self.keys.clear();
        self.keys.try_reserve(rows.len())?;
        for row in rows {
            // SAFETY: the matrix has this row, and the last one given.
            unsafe {
                let positions = pattern.row(row.into());
                let len = positions.clone().count();
                let mut stretches = 0;
                if self.adjacent && len >= STRETCHED {
                    for_each_piece(&pattern, positions.clone(), len, |_, stretch| stretches += usize::from(stretch));
                }
                let stretched = if 2 * stretches * STRETCH >= len { stretches * STRETCH / LANES } else { 0 };
                let follows = |&Key { shape, row: last }: &Key| {
                    let mut pairs = pattern.row(last.into()).zip(positions.clone());
                    shape.len as usize == len
                        && pairs.all(|(before, at)| pattern.column(before) + 1 == pattern.column(at))
                };
                streak = if self.adjacent && self.keys.last().is_some_and(follows) { streak % LANES + 1 } else { 1 };
                self.keys.push(Key { shape: RowShape { len: len as u32, stretched: stretched as u32 }, row });
            }
            if streak == LANES {
                self.keys.iter_mut().rev().take(LANES).for_each(|key| key.shape.stretched = SHIFTED);
            }
        }
        self.keys.sort_unstable();
        self.rows.extend(self.keys.iter().map(|key| key.row));
        for alike in self.keys.chunk_by(|one, other| one.shape == other.shape) {
            let shape = alike[0].shape;
            let count = alike.len();
            self.runs.try_reserve(1)?;
            self.runs.push(Run { shape, count: count as u32 });
            self.end.index += shape.indices(count);
            self.end.value += shape.len as usize * count;
        }
        Ok(())
    }

    pub fn end_chunk(&mut self) -> Result<()> {
        self.cursors.try_reserve(1)?;
        self.cursors.push(Cursor { run: self.runs.len(), slot: self.rows.len(), ..self.end });
        Ok(())
    }

    /// Copies the entries.
    ///
    /// # Safety
    /// The matrix has values of type `V`. There are names only if the builder was told that columns are renamed.
    pub unsafe fn finish<V: Element>(self, Copying { conjugate, backwards, names }: Copying) -> Result<Sliced> {
        let Self { csr, rows, runs, cursors, end, .. } = self;
        let columns = HostBlock::new(4 * end.index)?;
        let values = HostBlock::new(size_of::<V>() * end.value)?;
        let to_columns = Array::<u32>::new(columns.addr());
        let to_values = Array::<V>::new(values.addr());
        let pattern = Pattern::new(csr);
        let from = Array::<V>::new(csr.values);
        // SAFETY: the cursors were counted from the same rows, so each chunk writes exactly its own entries.
        for_each_share(cursors.len() - 1, end.value, &|chunks| unsafe {
            let copy_index = |to: usize, at| {
                let column = pattern.column(at) as usize;
                to_columns.set(to as i64, names.map_or(column as u32, |names| names[column]));
            };
            let copy_value = |to: usize, at| to_values.set(to as i64, from.get(at).conjugate_if(conjugate));
            let Cursor { run, mut slot, mut index, mut value } = cursors[chunks.start as usize];
            for &Run { shape, count } in &runs[run..cursors[chunks.end as usize].run] {
                let len = shape.len as usize;
                let end = slot + count as usize;
                let shifted = shape.stretched == SHIFTED;
                let stretches = if shifted { 0 } else { shape.stretched as usize * LANES / STRETCH };
                let singles = len - stretches * STRETCH;
                while slot < end {
                    let lanes = if shape.is_interleaved() && slot + LANES <= end { LANES } else { 1 };
                    for (lane, &row) in rows[slot..slot + lanes].iter().enumerate() {
                        let mut nth_stretch = 0;
                        let mut nth_single = 0;
                        for_each_piece(&pattern, pattern.row(row.into()), stretches, |at, stretch| {
                            if stretch {
                                copy_index(index + nth_stretch, at);
                                (0..STRETCH).for_each(|k| copy_value(value + nth_stretch * STRETCH + k, at + k as i64));
                                nth_stretch += 1;
                                return;
                            }
                            let step = if backwards { singles - 1 - nth_single } else { nth_single };
                            if !shifted || lane == 0 {
                                copy_index(index + stretches + if shifted { step } else { step * lanes + lane }, at);
                            }
                            copy_value(value + stretches * STRETCH + step * lanes + lane, at);
                            nth_single += 1;
                        });
                    }
                    slot += lanes;
                    index += shape.indices(lanes);
                    value += lanes * len;
                }
            }
        })?;
        Ok(Sliced { rows, runs, cursors, columns, values })
    }
}

/// Cuts a row into at most so many stretches, and single entries. `visit` is told where each starts, and which it is.
#[inline(always)]
unsafe fn for_each_piece(
    pattern: &Pattern,
    mut row: Range<i64>,
    mut stretches: usize,
    mut visit: impl FnMut(i64, bool),
) {
    while !row.is_empty() {
        // SAFETY: these positions are in the row.
        let adjacent = |k| unsafe { pattern.column(row.start + k) == pattern.column(row.start) + k };
        let stretch = stretches > 0 && row.end - row.start >= STRETCH as i64 && (1..STRETCH as i64).rev().all(adjacent);
        visit(row.start, stretch);
        stretches -= usize::from(stretch);
        row.start += if stretch { STRETCH as i64 } else { 1 };
    }
}

impl Sliced {
    pub fn chunks(&self) -> usize {
        self.cursors.len() - 1
    }

    pub fn cost(&self) -> usize {
        self.cursors[self.chunks()].value + ROW_COST * self.rows.len()
    }

    /// Gives `finish` the slot, the number and the product with x of each row of the chunks, group after group. It may
    /// write the elements of x that only later groups read.
    ///
    /// # Safety
    /// `V` is the copy's type, and x has an element for each column.
    #[inline(always)]
    pub unsafe fn sweep<R: Register, V: Element>(
        &self,
        chunks: Range<usize>,
        x: Array<V>,
        finish: impl Fn(usize, i64, V),
    ) {
        let Cursor { run, mut slot, index, value } = self.cursors[chunks.start];
        let rows = self.rows.as_ptr();
        // SAFETY: the runs cover exactly the slots and the entries, whose columns are in range.
        unsafe {
            let mut columns = self.columns.addr().as_ptr::<u32>().add(index).cast_const();
            let mut values = self.values.addr().as_ptr::<V>().add(value).cast_const();
            for &Run { shape, count } in &self.runs[run..self.cursors[chunks.end].run] {
                let len = shape.len as usize;
                let end = slot + count as usize;
                while shape.is_interleaved() && slot + LANES <= end {
                    let mut sums = Sums::<R, V>::new();
                    if shape.stretched == SHIFTED {
                        sums.add::<LANES>(&mut columns, &mut values, len, x);
                    } else {
                        sums.add::<1>(&mut columns, &mut values, len, x);
                    }
                    for (lane, sum) in sums.lanes().into_iter().enumerate() {
                        finish(slot + lane, rows.add(slot + lane).read().into(), sum);
                    }
                    slot += LANES;
                }
                while slot < end {
                    let mut sum = V::ZERO;
                    let mut rest = len;
                    if len >= LANES {
                        let mut sums = Sums::<R, V>::new();
                        sums.add::<STRETCH>(&mut columns, &mut values, shape.stretched as usize, x);
                        sums.add::<1>(&mut columns, &mut values, len / LANES - shape.stretched as usize, x);
                        sum = sums.total();
                        rest = len % LANES;
                    }
                    for at in 0..rest % LANES {
                        sum = x.get(columns.add(at).read().into()).madd(values.add(at).read(), sum);
                    }
                    finish(slot, rows.add(slot).read().into(), sum);
                    slot += 1;
                    columns = columns.add(rest);
                    values = values.add(rest);
                }
            }
        }
    }
}
