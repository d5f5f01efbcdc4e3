//! A copy of CSR in the order that sums fastest.
//!
//! Short rows cost a mispredicted branch each, and leave the vector units idle. So rows that may be summed in any order are
//! sorted into series of exactly one shape, and `LANES` of them are summed at a time, one in each lane. Rows that are all
//! one row moved sideways, as in a stencil, share their indices. Those that are left over are summed one by one.
//!
//! Nothing is padded, so an infinity in x never meets a zero that the matrix does not hold.

use super::lanes::{LANES, sum_lanes};
use crate::cpu::arrays::Array;
use crate::cpu::entries::Pattern;
use crate::cpu::shares::for_each_share;
use crate::cpu::sources::{SourcedRows, Sources};
use crate::cpu::sums::sum_terms;
use crate::problem::Stored;
use invar_base::{Result, try_vec};
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::simd::register::Register;
use std::marker::PhantomData;
use std::ops::Range;

/// What a row costs besides its entries, in entries.
pub const ROW_COST: usize = 2;
/// Shorter rows gain nothing from sharing indices unless their columns are adjacent.
const LEAST_MOVED_LEN: usize = 3;

/// How `LANES` rows keep their columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Indexing {
    /// Each step has an index for each lane.
    Apart,
    /// Each row is the first one moved sideways. Their distances come first, and then that row's indices.
    Moved,
    /// Each row is the one before it moved by one column. Only the first has indices.
    Adjacent,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RowShape {
    len: u32,
    indexing: Indexing,
}

impl RowShape {
    /// The indices of so many rows.
    #[inline(always)]
    fn indices(self, rows: usize) -> usize {
        match self.indexing {
            Indexing::Apart => rows * self.len as usize,
            Indexing::Moved => rows / LANES * self.len as usize + rows,
            Indexing::Adjacent => rows / LANES * self.len as usize,
        }
    }
}

#[derive(Clone, Copy)]
struct Series {
    shape: RowShape,
    count: u32,
}

/// Where a chunk starts. A chunk is the least that a thread takes.
#[derive(Clone, Copy, Default)]
struct Cursor {
    series: usize,
    slot: usize,
    index: usize,
    value: usize,
}

/// All but the values, which are gathered from its sources.
pub struct Sliced {
    /// The row in each slot.
    pub rows: Vec<u32>,
    pub sources: Sources,
    series: Vec<Series>,
    /// One more than there are chunks.
    cursors: Vec<Cursor>,
    columns: HostBlock,
}

/// Whether rows that are alike may share their indices.
#[derive(PartialEq)]
pub enum Columns {
    Shared,
    /// Each entry has its own, so that they can be renamed or be read in one way.
    Apart,
}

/// What is done to the entries as they are copied.
#[derive(Clone, Copy)]
pub struct Copying<'a> {
    /// Whether each row is taken from its end.
    pub backwards: bool,
    /// The new number of each column.
    pub names: Option<&'a [u32]>,
}

/// Puts the rows of a matrix in order, group by group.
pub struct Builder<'a> {
    csr: SourcedRows<'a>,
    /// Whether rows that are alike are worth finding.
    finds_alike: bool,
    pub rows: Vec<u32>,
    series: Vec<Series>,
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

/// How far the second row is to the right of the first, if it is that row moved sideways.
///
/// # Safety
/// Both are positions of entries.
unsafe fn distance(pattern: &Pattern, first: Range<i64>, second: Range<i64>) -> Option<i64> {
    if first.is_empty() || first.end - first.start != second.end - second.start {
        return None;
    }
    // SAFETY: both positions are those of entries.
    let mut distances = first.zip(second).map(|(one, other)| unsafe { pattern.column(other) - pattern.column(one) });
    distances.next().filter(|&distance| distances.all(|other| other == distance))
}

impl<'a> Builder<'a> {
    /// Whether a matrix's indices fit.
    pub fn suits(csr: &Stored) -> bool {
        [csr.rows, csr.cols, csr.len].iter().all(|&size| u32::try_from(size).is_ok())
    }

    pub fn new(csr: SourcedRows<'a>, columns: Columns) -> Result<Self> {
        let finds_alike = columns == Columns::Shared;
        let rows = try_vec(csr.pattern.rows)?;
        let end = Cursor::default();
        Ok(Self { csr, finds_alike, rows, series: Vec::new(), cursors: vec![end], end, keys: Vec::new() })
    }

    /// Appends rows whose order among themselves does not matter.
    ///
    /// # Safety
    /// The matrix has these rows. They ascend, and none has been given before.
    pub unsafe fn group(&mut self, rows: impl ExactSizeIterator<Item = u32>) -> Result<()> {
        let pattern = Pattern::new(self.csr.pattern);
        // The last rows that are alike, and those of them that are adjacent.
        let mut alike = 0;
        let mut adjacent = 0;
        let mut before = 0..0;
        self.keys.clear();
        self.keys.try_reserve(rows.len())?;
        for row in rows {
            // SAFETY: the matrix has this row.
            let positions = unsafe { pattern.row(row.into()) };
            let len = positions.clone().count();
            // SAFETY: both are the positions of rows.
            let moved = if self.finds_alike { unsafe { distance(&pattern, before, positions.clone()) } } else { None };
            before = positions;
            alike = if moved.is_some() { alike % LANES + 1 } else { 1 };
            adjacent = if moved == Some(1) && alike > 1 { adjacent + 1 } else { 1 };
            self.keys.push(Key { shape: RowShape { len: len as u32, indexing: Indexing::Apart }, row });
            if adjacent == LANES || alike == LANES && len >= LEAST_MOVED_LEN {
                let indexing = if adjacent == LANES { Indexing::Adjacent } else { Indexing::Moved };
                self.keys.iter_mut().rev().take(LANES).for_each(|key| key.shape.indexing = indexing);
            }
        }
        self.keys.sort_unstable();
        self.rows.extend(self.keys.iter().map(|key| key.row));
        for same in self.keys.chunk_by(|one, other| one.shape == other.shape) {
            let shape = same[0].shape;
            let count = same.len();
            self.series.try_reserve(1)?;
            self.series.push(Series { shape, count: count as u32 });
            self.end.index += shape.indices(count);
            self.end.value += shape.len as usize * count;
        }
        Ok(())
    }

    pub fn end_chunk(&mut self) -> Result<()> {
        self.cursors.try_reserve(1)?;
        self.cursors.push(Cursor { series: self.series.len(), slot: self.rows.len(), ..self.end });
        Ok(())
    }

    /// Copies the entries.
    ///
    /// # Safety
    /// There are names only if the builder was told to keep the columns apart.
    pub unsafe fn finish(self, how: Copying) -> Result<Sliced> {
        let Self { csr, rows, series, cursors, end, .. } = self;
        let columns = HostBlock::new(size_of::<u32>() * end.index)?;
        let sources = Sources::new(end.value, csr.source_type)?;
        let sliced = Sliced { rows, sources, series, cursors, columns };
        // SAFETY: the cursors were counted from the same rows, so each chunk writes exactly its own entries.
        for_each_share(sliced.chunks(), end.value, &|chunks| unsafe {
            let Cursor { series, mut slot, mut index, mut value } = sliced.cursors[chunks.start as usize];
            for &Series { shape, count } in &sliced.series[series..sliced.cursors[chunks.end as usize].series] {
                let end = slot + count as usize;
                while slot < end {
                    let lanes = if slot + LANES <= end { LANES } else { 1 };
                    sliced.copy_rows(&csr, how, shape, slot..slot + lanes, index as i64, value as i64);
                    slot += lanes;
                    index += shape.indices(lanes);
                    value += lanes * shape.len as usize;
                }
            }
        })?;
        Ok(sliced)
    }
}

impl Sliced {
    /// Interleaves the rows in these slots, from this index and this value on.
    #[inline]
    unsafe fn copy_rows(
        &self,
        csr: &SourcedRows,
        how: Copying,
        shape: RowShape,
        slots: Range<usize>,
        index: i64,
        value: i64,
    ) {
        let pattern = Pattern::new(csr.pattern);
        let columns = Array::<u32>::new(self.columns.addr());
        let sources = self.sources.integers();
        let rows = &self.rows[slots];
        let lanes = rows.len() as i64;
        let len = i64::from(shape.len);
        // SAFETY: the matrix has these rows, and the copy has room for them at these places.
        unsafe {
            let first = pattern.row(rows[0].into()).start;
            for (lane, &row) in (0..).zip(rows) {
                let start = pattern.row(row.into()).start;
                if shape.indexing == Indexing::Moved {
                    columns.set(index + lane, (pattern.column(start) - pattern.column(first)) as u32);
                }
                for step in 0..len {
                    let at = start + if how.backwards { len - 1 - step } else { step };
                    let column = pattern.column(at) as usize;
                    let name = how.names.map_or(column as u32, |names| names[column]);
                    match shape.indexing {
                        Indexing::Apart => columns.set(index + step * lanes + lane, name),
                        Indexing::Moved if lane == 0 => columns.set(index + lanes + step, name),
                        Indexing::Adjacent if lane == 0 => columns.set(index + step, name),
                        _ => {}
                    }
                    sources.set(value + step * lanes + lane, csr.source(at));
                }
            }
        }
    }

    pub fn chunks(&self) -> usize {
        self.cursors.len() - 1
    }

    pub fn cost(&self) -> usize {
        self.cursors[self.chunks()].value + ROW_COST * self.rows.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.rows) + size_of_val(&*self.series) + self.columns.bytes() + self.sources.bytes()
    }

    /// Hands the rows of the chunks to `summer`, group after group.
    ///
    /// # Safety
    /// The values were gathered from the copy's sources, and the summer is for this copy.
    #[inline(always)]
    pub unsafe fn sweep<V: Element>(&self, values: &HostBlock, chunks: Range<usize>, summer: impl Summer<V>) {
        let Cursor { series, mut slot, index, value } = self.cursors[chunks.start];
        // SAFETY: the series cover exactly the slots and the entries.
        unsafe {
            let mut columns = self.columns.addr().as_ptr::<u32>().add(index).cast_const();
            let mut values = values.addr().as_ptr::<V>().add(value).cast_const();
            for &Series { shape, count } in &self.series[series..self.cursors[chunks.end].series] {
                let RowShape { len, indexing } = shape;
                let len = len as usize;
                let end = slot + count as usize;
                let bundle_indices = shape.indices(LANES);
                while slot + LANES <= end {
                    summer.sum_lanes(Bundle {
                        slot,
                        rows: self.rows.as_ptr().add(slot),
                        len,
                        indexing,
                        columns,
                        values,
                    });
                    slot += LANES;
                    columns = columns.add(bundle_indices);
                    values = values.add(LANES * len);
                }
                while slot < end {
                    summer.sum_one(Bundle { slot, rows: self.rows.as_ptr().add(slot), len, indexing, columns, values });
                    slot += 1;
                    columns = columns.add(len);
                    values = values.add(len);
                }
            }
        }
    }
}

/// `LANES` interleaved rows of one shape, or else one row whose indexing is `Apart`.
#[derive(Clone, Copy)]
pub struct Bundle<V> {
    /// That of the first.
    pub slot: usize,
    /// Their numbers, which ascend.
    pub rows: *const u32,
    pub len: usize,
    indexing: Indexing,
    pub columns: *const u32,
    pub values: *const V,
}

/// What a sweep does with the rows. The bundles are those of a copy whose columns are in range for its operands.
pub trait Summer<V>: Copy {
    unsafe fn sum_lanes(self, bundle: Bundle<V>);
    unsafe fn sum_one(self, bundle: Bundle<V>);
}

/// What becomes of each row's product with a vector. It may write the elements of that which only later groups read.
pub trait Ending<V>: Copy {
    unsafe fn finish(self, slot: usize, row: i64, sum: V);

    /// For rows that follow one another.
    #[inline(always)]
    unsafe fn finish_adjacent(self, slot: usize, first_row: i64, sums: [V; LANES]) {
        for (lane, sum) in sums.into_iter().enumerate() {
            // SAFETY: this is one of the rows.
            unsafe { self.finish(slot + lane, first_row + lane as i64, sum) };
        }
    }
}

/// Multiplies by a vector, in registers of the kind `R`.
#[derive(Clone, Copy)]
pub struct TimesVector<R, V, E> {
    x: Array<V>,
    ending: E,
    register: PhantomData<R>,
}

impl<R, V, E> TimesVector<R, V, E> {
    #[inline(always)]
    pub fn new(x: Array<V>, ending: E) -> Self {
        Self { x, ending, register: PhantomData }
    }
}

impl<R: Register, V: Element, E: Ending<V>> Summer<V> for TimesVector<R, V, E> {
    #[inline(always)]
    unsafe fn sum_lanes(self, mut bundle: Bundle<V>) {
        let Bundle { slot, rows, len, indexing, .. } = bundle;
        // SAFETY: the bundle has so many rows, whose columns are elements of x.
        unsafe {
            let sums = sum_rows::<R, V>(indexing, len, &mut bundle.columns, &mut bundle.values, self.x);
            if indexing != Indexing::Apart && (rows.add(LANES - 1).read() - rows.read()) as usize == LANES - 1 {
                return self.ending.finish_adjacent(slot, rows.read().into(), sums);
            }
            for (lane, sum) in sums.into_iter().enumerate() {
                self.ending.finish(slot + lane, rows.add(lane).read().into(), sum);
            }
        }
    }

    #[inline(always)]
    unsafe fn sum_one(self, Bundle { slot, rows, len, columns, values, .. }: Bundle<V>) {
        // SAFETY: the row has so many terms, whose columns are elements of x.
        unsafe {
            let [sum] = sum_terms(
                0..len as i64,
                #[inline(always)]
                |at, [sum]: &mut [V; 1]| {
                    *sum = self.x.get(columns.add(at as usize).read().into()).madd(values.add(at as usize).read(), *sum)
                },
            );
            self.ending.finish(slot, rows.read().into(), sum);
        }
    }
}

/// Sums `LANES` rows of a shape, and moves past their indices and values.
#[inline(always)]
unsafe fn sum_rows<R: Register, V: Element>(
    indexing: Indexing,
    len: usize,
    columns: &mut *const u32,
    values: &mut *const V,
    x: Array<V>,
) -> [V; LANES] {
    // SAFETY: the rows have the indices and values of their shape, and x has those elements.
    unsafe {
        match indexing {
            Indexing::Apart => sum_lanes::<R, V>(
                values,
                len,
                #[inline(always)]
                || {
                    let mut fetched = [V::ZERO; LANES];
                    Array::of(columns.cast_mut()).prefetch_ahead_of(0);
                    for (lane, element) in fetched.iter_mut().enumerate() {
                        // Loads are the scarcest thing, so one takes two indices.
                        let pair = columns.cast::<u64>().add(lane / 2).read_unaligned();
                        *element = x.get(((pair >> (lane % 2 * 32)) as u32).into());
                    }
                    *columns = columns.add(LANES);
                    fetched
                },
            ),
            Indexing::Moved => {
                let distances = columns.cast::<[u32; LANES]>().read();
                *columns = columns.add(LANES);
                sum_lanes::<R, V>(
                    values,
                    len,
                    #[inline(always)]
                    || {
                        let mut fetched = [V::ZERO; LANES];
                        for (element, distance) in fetched.iter_mut().zip(distances) {
                            *element = x.get(columns.read().wrapping_add(distance).into());
                        }
                        *columns = columns.add(1);
                        fetched
                    },
                )
            }
            Indexing::Adjacent => sum_lanes::<R, V>(
                values,
                len,
                #[inline(always)]
                || {
                    let fetched = x.at(columns.read().into()).cast::<[V; LANES]>().read();
                    *columns = columns.add(1);
                    fetched
                },
            ),
        }
    }
}
