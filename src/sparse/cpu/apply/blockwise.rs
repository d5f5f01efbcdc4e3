//! Products of BSR with vectors, a block at a time.

use super::direct::Vectors;
use crate::cpu::block::{Blocks, sized};
use crate::cpu::entries::{Pattern, for_each_image, ones};
use crate::problem::{Form, Operator};
use invar_host::number::Element;
use std::ops::Range;

/// Adds to y what these rows of blocks give.
///
/// # Safety
/// The matrix is valid. The caller owns what is written of y.
pub unsafe fn accumulate<V: Element>(operator: &Operator, rows: Range<i64>, alpha: V, vectors: Vectors<V>) {
    let side = operator.stored.block;
    let kernel = if operator.form == Form::PLAIN { sized!(side, sum_rows) } else { sized!(side, accumulate_images) };
    // SAFETY: the kernel was chosen for this side and form.
    unsafe { kernel(operator, rows, alpha, vectors) }
}

/// A block off the diagonal is wholly in the form or wholly out of it.
unsafe fn accumulate_images<V: Element, const N: usize>(
    operator: &Operator,
    rows: Range<i64>,
    alpha: V,
    Vectors { x, y }: Vectors<V>,
) {
    let Operator { stored, form } = operator;
    let pattern = Pattern::new(&operator.stored);
    let plain = Blocks::<V, N>::new(stored);
    let direct = form.how.direct.map(|source| plain.read_as(source));
    let mirrored = form.how.mirrored.map(|source| plain.transposed().read_as(source));
    let whole = form.is_whole();
    let side = plain.side();
    // SAFETY: each block's row and column lead to a side's length of x and of y.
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

/// Keeps the sums of a row of blocks in registers.
unsafe fn sum_rows<V: Element, const N: usize>(operator: &Operator, rows: Range<i64>, alpha: V, vectors: Vectors<V>) {
    let Vectors { x, y } = vectors;
    let pattern = Pattern::new(&operator.stored);
    let blocks = Blocks::<V, N>::new(&operator.stored);
    // SAFETY: each block's row and column lead to a side's length of x and of y. A side with no kernel of its own is
    // longer than a strip.
    unsafe {
        if N == 0 {
            return sum_strips(operator, rows, alpha, vectors);
        }
        for row in rows {
            let mut sums = [V::ZERO; N];
            for block in pattern.row(row) {
                blocks.add_times(block, &x.at(pattern.column(block) * N as i64).cast::<[V; N]>().read(), &mut sums);
            }
            for (i, sum) in (row * N as i64..).zip(sums) {
                y.set(i, y.get(i) + alpha * sum);
            }
        }
    }
}

/// Keeps the sums of `ROWS` rows of the blocks in registers. The last such strip may overlap the one before.
unsafe fn sum_strips<V: Element>(operator: &Operator, rows: Range<i64>, alpha: V, Vectors { x, y }: Vectors<V>) {
    const ROWS: usize = 4;
    let pattern = Pattern::new(&operator.stored);
    let blocks = Blocks::<V, 0>::new(&operator.stored);
    for row in rows {
        for wanted in (0..blocks.side).step_by(ROWS) {
            let first = wanted.min(blocks.side - ROWS as i64);
            let mut sums = [V::ZERO; ROWS];
            // SAFETY: the strip is within the block, whose column leads to a side's length of x.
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
