//! BSR a block at a time: products with vectors, and the copy into CSR.

use super::Owned;
use super::block::{Blocks, sized};
use super::direct::Vectors;
use super::entries::{Pattern, for_each_image, for_each_rows, ones};
use crate::cpu::arrays::Array;
use crate::problem::Source;
use crate::problem::spblas::{Form, Operator, Stored};
use invar_base::{Result, try_vec};
use invar_host::number::Element;
use std::ops::Range;

/// Adds to y what these rows of blocks give.
///
/// # Safety
/// The module's contract. The caller owns what is written of y.
pub unsafe fn accumulate<V: Element>(operator: &Operator, rows: Range<i64>, alpha: V, vectors: Vectors<V>) {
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
unsafe fn accumulate_images<V: Element, const N: usize>(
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
unsafe fn sum_strips<V: Element, const ROWS: usize>(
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
    unsafe fn fill<V: Element>(bsr: &Stored, csr: &Stored, rows: Range<i64>) {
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
