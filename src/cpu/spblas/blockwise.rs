//! BSR a block at a time: products with vectors, and the values of sums and products whose patterns are known.
//!
//! Kernels are compiled for the sides 2 to 4, and with `N` = 0 for any.

#![allow(clippy::needless_range_loop, reason = "blocks are indexed both ways")]

use super::direct::Vectors;
use super::entries::{Pattern, for_each_image, for_each_rows, ones, share};
use super::number::Number;
use super::{Owned, expand, tasks_for, threads_for};
use crate::base::{Addr, DataType, Result, Scalar, try_filled, try_vec};
use crate::cpu::sparse::arrays::Array;
use crate::cpu::{memory, pool};
use crate::problem::sparse::Source;
use crate::problem::spblas::{Form, Operator, Stored};
use std::ops::Range;

/// The copy of a kernel for a side.
macro_rules! sized {
    ($side:expr, $kernel:ident) => {
        match $side {
            2 => $kernel::<V, 2>,
            3 => $kernel::<V, 3>,
            4 => $kernel::<V, 4>,
            _ => $kernel::<V, 0>,
        }
    };
}

/// The values of a matrix, with each block perhaps transposed or conjugated.
#[derive(Clone, Copy)]
struct Blocks<V, const N: usize> {
    values: Array<V>,
    side: i64,
    column_major: bool,
    conjugate: bool,
}

impl<V: Number, const N: usize> Blocks<V, N> {
    #[inline(always)]
    fn new(bsr: &Stored, transposed: bool, conjugate: bool) -> Self {
        let column_major = bsr.column_major_blocks != transposed;
        Self { values: Array::new(bsr.values), side: bsr.block as i64, column_major, conjugate }
    }

    #[inline(always)]
    fn side(&self) -> i64 {
        if N == 0 { self.side } else { N as i64 }
    }

    #[inline(always)]
    fn at(&self, block: i64, i: i64, j: i64) -> *mut V {
        let side = self.side();
        let (row_step, column_step) = if self.column_major { (1, side) } else { (side, 1) };
        self.values.at(block * side * side + i * row_step + j * column_step)
    }

    #[inline(always)]
    unsafe fn get(&self, block: i64, i: i64, j: i64) -> V {
        // SAFETY: the caller vouches for the element.
        unsafe { self.at(block, i, j).read() }.conjugate_if(self.conjugate)
    }

    /// A small block by rows. It is read at once, and turned in registers.
    #[inline(always)]
    unsafe fn small(&self, block: i64) -> [[V; N]; N] {
        // SAFETY: the caller vouches for the block.
        let mut small = turned(unsafe { self.at(block, 0, 0).cast::<[[V; N]; N]>().read() }, self.column_major);
        for element in small.as_flattened_mut() {
            *element = element.conjugate_if(self.conjugate);
        }
        small
    }

    /// Adds the product of a block of `left`, which is `small` if blocks are, and one of `right`.
    #[inline(always)]
    unsafe fn add_product(&self, to: i64, (left, first, small): (&Self, i64, &[[V; N]; N]), right: &Self, second: i64) {
        // SAFETY: the caller vouches for the blocks, and owns the first.
        unsafe {
            if N == 0 {
                for (i, k) in (0..self.side).flat_map(|i| (0..self.side).map(move |k| (i, k))) {
                    let factor = left.get(first, i, k);
                    for j in 0..self.side {
                        *self.at(to, i, j) = *self.at(to, i, j) + factor * right.get(second, k, j);
                    }
                }
                return;
            }
            let (second, place) = (right.small(second), self.at(to, 0, 0).cast::<[[V; N]; N]>());
            let mut sums = self.small(to);
            for (sums, factors) in sums.iter_mut().zip(small) {
                for (&factor, line) in factors.iter().zip(&second) {
                    for (sum, &element) in sums.iter_mut().zip(line) {
                        *sum = *sum + factor * element;
                    }
                }
            }
            place.write(turned(sums, self.column_major));
        }
    }

    /// Adds alpha times the block times x to y.
    #[inline(always)]
    unsafe fn apply(&self, block: i64, alpha: V, x: *const V, y: *mut V) {
        // SAFETY: the caller vouches for the block, and for a side's length of each vector.
        unsafe {
            let (small, factors) = (self.small(block), x.cast::<[V; N]>().read());
            for i in 0..self.side() as usize {
                let mut sum = V::ZERO;
                for j in 0..self.side() as usize {
                    let term =
                        if N == 0 { self.get(block, i as i64, j as i64) * *x.add(j) } else { small[i][j] * factors[j] };
                    sum = if j == 0 { term } else { sum + term };
                }
                *y.add(i) = *y.add(i) + alpha * sum;
            }
        }
    }
}

#[inline(always)]
fn turned<V: Number, const N: usize>(mut block: [[V; N]; N], wanted: bool) -> [[V; N]; N] {
    if wanted {
        for i in 0..N {
            for j in 0..i {
                (block[i][j], block[j][i]) = (block[j][i], block[i][j]);
            }
        }
    }
    block
}

/// Adds to y what these rows of blocks give.
///
/// # Safety
/// The module's contract. The caller owns what is written of y.
pub unsafe fn accumulate<V: Number>(operator: &Operator, rows: Range<i64>, alpha: V, vectors: Vectors<V>) {
    let kernel = match operator.stored.block {
        _ if operator.form != Form::PLAIN => sized!(operator.stored.block, accumulate_images),
        2 => sum_strips::<V, 2>,
        3 => sum_strips::<V, 3>,
        _ => sum_strips::<V, 4>,
    };
    // SAFETY: the caller's promise.
    unsafe { kernel(operator, rows, alpha, vectors) }
}

/// A block off the diagonal is wholly in the form or wholly out of it.
unsafe fn accumulate_images<V: Number, const N: usize>(
    operator: &Operator,
    rows: Range<i64>,
    alpha: V,
    Vectors { x, y }: Vectors<V>,
) {
    let (Operator { stored, form }, pattern) = (operator, Pattern::new(&operator.stored));
    let image = |source: Option<Source>, transposed| {
        Some(Blocks::<V, N>::new(stored, transposed, source? == Source::Conjugate))
    };
    let (direct, mirrored) = (image(form.how.direct, false), image(form.how.mirrored, true));
    let (plain, whole) = (Blocks::<V, N>::new(stored, false, false), form.is_whole());
    let side = plain.side();
    // SAFETY: the caller's promise.
    unsafe {
        let add = |row, column, value: V| y.set(row, y.get(row) + alpha * value * x.get(column));
        for row in rows.clone() {
            for (block, column) in pattern.row(row).map(|block| (block, pattern.column(block))) {
                if column == row && !whole {
                    for (i, j) in (0..side).flat_map(|i| (0..side).map(move |j| (i, j))) {
                        for_each_image(form, (row * side + i, row * side + j, 0), || plain.get(block, i, j), add);
                    }
                } else if form.how.band.contains(row, column) {
                    direct.inspect(|blocks| blocks.apply(block, alpha, x.at(column * side), y.at(row * side)));
                    mirrored.inspect(|blocks| blocks.apply(block, alpha, x.at(row * side), y.at(column * side)));
                }
            }
        }
        ones(operator, rows).for_each(|row| add(row, row, V::ONE));
    }
}

/// Keeps the sums of `ROWS` rows of the blocks in registers. The last such strip may overlap the one before.
unsafe fn sum_strips<V: Number, const ROWS: usize>(
    operator: &Operator,
    rows: Range<i64>,
    alpha: V,
    Vectors { x, y }: Vectors<V>,
) {
    let (pattern, mut blocks) = (Pattern::new(&operator.stored), Blocks::<V, 0>::new(&operator.stored, false, false));
    blocks.side = if ROWS < 4 { ROWS as i64 } else { blocks.side };
    for row in rows {
        for wanted in (0..blocks.side).step_by(ROWS) {
            let (first, mut sums) = (wanted.min(blocks.side - ROWS as i64), [V::ZERO; ROWS]);
            // SAFETY: the caller's promise; the strip is within the block.
            unsafe {
                for (block, column) in pattern.row(row).map(|block| (block, pattern.column(block) * blocks.side)) {
                    for j in 0..blocks.side {
                        let factor = x.get(column + j);
                        (first..).zip(&mut sums).for_each(|(i, sum)| *sum = *sum + blocks.get(block, i, j) * factor);
                    }
                }
                for (i, sum) in (first..).zip(sums).filter(|&(i, _)| i >= wanted) {
                    y.set(row * blocks.side + i, y.get(row * blocks.side + i) + alpha * sum);
                }
            }
        }
    }
}

/// The stored matrix in CSR, in the order of its blocks.
///
/// # Safety
/// The module's contract.
pub unsafe fn unblock(bsr: &Stored) -> Result<Owned> {
    unsafe fn fill<V: Number>(bsr: &Stored, csr: &Stored, rows: Range<i64>) {
        let (from, to, blocks) = (Pattern::new(bsr), Pattern::new(csr), Blocks::<V, 0>::new(bsr, false, false));
        for (row, i) in rows.flat_map(|row| (0..blocks.side).map(move |i| (row, i))) {
            // SAFETY: the caller vouches for both matrices, and owns these rows.
            unsafe {
                for (block, at) in from.row(row).zip(to.row(row * blocks.side + i).step_by(bsr.block)) {
                    let column = from.column(block) * blocks.side;
                    for j in 0..blocks.side {
                        to.set_column(at + j, column + j);
                        if !bsr.values.is_null() {
                            Array::new(csr.values).set(at + j, blocks.get(block, i, j));
                        }
                    }
                }
            }
        }
    }
    let (pattern, mut lengths) = (Pattern::new(bsr), try_vec(bsr.rows * bsr.block)?);
    let like = Stored { cols: bsr.cols * bsr.block, block: 1, column_major_blocks: false, ..*bsr };
    // SAFETY: the caller's promise; the copy has room for each row.
    unsafe {
        lengths.extend((0..bsr.rows * bsr.block).map(|row| pattern.row((row / bsr.block) as i64).count() * bsr.block));
        let copy = Owned::with_rows(like, &mut lengths, bsr.len == 0 || !bsr.values.is_null())?;
        for_each_rows(bsr, 1, &|rows| typed!(bsr.value_type, fill)(bsr, &copy.stored, rows)).map(|()| copy)
    }
}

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
    fn blocks<V: Number, const N: usize>(&self) -> Blocks<V, N> {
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
    unsafe fn fill<V: Number>(terms: &[Skeleton; 2], how: Combination, c: &Stored) -> Result<()> {
        let work = c.elements() + c.rows;
        let threads = threads_for(work)?.min(work.div_ceil(c.cols.max(1))).max(1);
        let (tasks, mut places) = (tasks_for(work, threads), try_filled(0i64, threads * c.cols)?);
        let (places, kernel) = (Addr::of(places.as_mut_ptr()), sized!(c.block, combine_rows));
        // SAFETY: the caller's promise; each task has its own rows, and each worker its own places.
        pool::for_each(threads, tasks, |worker, task| unsafe {
            kernel(terms, how, c, share(c, task, tasks), Array::new(places.plus(worker * c.cols * size_of::<i64>())));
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

/// `places` has, for each column, the last block of C that this thread has seen there.
unsafe fn combine_rows<V: Number, const N: usize>(
    [a, b]: &[Skeleton; 2],
    how: Combination,
    c: &Stored,
    rows: Range<i64>,
    places: Array<i64>,
) {
    let (pattern, sums, [left, right]) =
        (Pattern::new(c), Blocks::<V, N>::new(c, false, false), [a, b].map(Skeleton::blocks::<V, N>));
    let side = sums.side();
    for row in rows {
        // SAFETY: the caller's promise.
        unsafe {
            let blocks = pattern.row(row);
            sums.values.slice_mut(blocks.start * side * side..blocks.end * side * side).fill(V::ZERO);
            blocks.clone().for_each(|block| places.set(pattern.column(block), block));
            let place =
                |column| Some(places.get(column)).filter(|&at| blocks.contains(&at) && pattern.column(at) == column);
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
