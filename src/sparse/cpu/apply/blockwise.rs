//! Products of BSR with vectors, a block at a time.

use super::direct::{RowKernel, Vectors};
use super::scaling::Scaling;
use crate::cpu::arrays::Array;
use crate::cpu::block::{Blocks, sized};
use crate::cpu::compiled_for;
use crate::cpu::entries::{Pattern, for_each_image};
use crate::cpu::scattered::Scattered;
use crate::cpu::sums::Sum;
use crate::problem::{Form, Operator, Stored};
use invar_host::hints::opaque_integer;
use invar_host::isa::Isa;
use invar_host::number::Element;
use std::ops::Range;

/// The rows that are summed together, in blocks that are too large to have a kernel of their own.
const STRIP: usize = 8;

/// The kernel for a form that mirrors nothing.
pub fn row_kernel<V: Element>(bsr: &Operator) -> RowKernel<V> {
    if bsr.form == Form::PLAIN { sized!(bsr.stored.block, sum_rows) } else { sized!(bsr.stored.block, sum_band) }
}

unsafe fn sum_rows<V: Element, const N: usize>(
    isa: Isa,
    bsr: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the strips lie within the blocks, since a side with no kernel of its own is longer than one.
        move || unsafe {
            let pattern = Pattern::new(&bsr.stored);
            let blocks = Blocks::<V, N>::new(&bsr.stored);
            match (N, bsr.stored.column_major_blocks) {
                (0, true) => sum_strips::<V, N, STRIP>(pattern, blocks.lying(true), rows, scaling, vectors),
                (0, false) => sum_strips::<V, N, STRIP>(pattern, blocks.lying(false), rows, scaling, vectors),
                (_, true) => sum_strips::<V, N, N>(pattern, blocks.lying(true), rows, scaling, vectors),
                (_, false) => sum_strips::<V, N, N>(pattern, blocks.lying(false), rows, scaling, vectors),
            }
        },
    )
}

/// Keeps the sums of `ROWS` rows of the blocks in registers. The last such strip may overlap the one before.
#[inline(always)]
unsafe fn sum_strips<V: Element, const N: usize, const ROWS: usize>(
    pattern: Pattern,
    blocks: Blocks<V, N>,
    rows: Range<i64>,
    scaling: Scaling<V>,
    Vectors { x, y }: Vectors<V>,
) {
    let side = blocks.side();
    for row in rows {
        let mut done = 0;
        while done < side {
            let first = done.min(side - ROWS as i64);
            let mut sum = Sum::<[V; ROWS]>::new();
            // SAFETY: the strip is within the block, whose row and column lead to a side's length of y and of x.
            unsafe {
                for block in pattern.row(row) {
                    blocks.prefetch_ahead_of(block);
                    let factors = Array::of(x.at(pattern.column(block) * side));
                    sum.add_several(
                        side,
                        #[inline(always)]
                        |j, run| {
                            for (i, sum) in (first..).zip(run) {
                                *sum = factors.get(j).madd(blocks.get(block, i, j), *sum);
                            }
                        },
                    );
                }
                for (i, total) in (first..).zip(sum.total()).filter(|&(i, _)| N != 0 || i >= done) {
                    scaling.store(y.at(row * side + i), total);
                }
            }
            done += ROWS as i64;
        }
    }
}

/// For any other form. A block off the diagonal is wholly in the form or wholly out of it.
unsafe fn sum_band<V: Element, const N: usize>(
    isa: Isa,
    bsr: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        move || {
            let Operator { stored, form } = *bsr;
            let Vectors { x, y } = vectors;
            let pattern = Pattern::new(&stored);
            let plain = Blocks::<V, N>::new(&stored);
            let direct = form.how.direct.map_or(plain, |source| plain.read_as(source));
            let side = plain.side();
            for element_row in rows.start * side..rows.end * side {
                let (row, i) = (element_row / side, element_row % side);
                let mut sum = Sum::<[V; 1]>::new();
                // SAFETY: each block's column leads to a side's length of x, and this element of y is this thread's.
                unsafe {
                    for block in pattern.row(row) {
                        let column = pattern.column(block);
                        if column == row {
                            for j in 0..side {
                                for_each_image(
                                    &form,
                                    (element_row, row * side + j, 0),
                                    plain.get(block, i, j),
                                    #[inline(always)]
                                    |_, column, value| sum.add(x.get(column), value),
                                );
                            }
                        } else if form.how.band.contains(row, column) {
                            sum.add_several(
                                side,
                                #[inline(always)]
                                |j, [run]| *run = x.get(column * side + j).madd(direct.get(block, i, j), *run),
                            );
                        }
                    }
                    if form.is_unit() && row < stored.cols as i64 {
                        sum.add(x.get(element_row), V::ONE);
                    }
                    scaling.store(y.at(element_row), sum.total()[0]);
                }
            }
        },
    )
}

/// Adds a block's terms to the rows from `first_row` on. They are taken from the last if the order is `BACKWARDS`.
///
/// # Safety
/// The matrix has the block, the sums those rows, and x a side's length.
#[inline(always)]
pub unsafe fn scatter_block<V: Element, const N: usize, const BACKWARDS: bool>(
    sums: &Scattered<V>,
    blocks: &Blocks<V, N>,
    block: i64,
    first_row: i64,
    x: Array<V>,
) {
    let side = blocks.side();
    for i in 0..side {
        // SAFETY: the places are within the block.
        unsafe {
            sums.add_several(
                first_row + i,
                side,
                #[inline(always)]
                |nth| {
                    let j = if BACKWARDS { side - 1 - nth } else { nth };
                    (x.get(j), blocks.get(block, i, j))
                },
            )
        };
    }
}

/// Like [`scatter_blocks`], for the plain transpose.
///
/// # Safety
/// The same.
pub unsafe fn scatter_transposed<V: Element, const N: usize>(
    isa: Isa,
    bsr: &Operator,
    sums: &Scattered<V>,
    x: Array<V>,
) {
    #[inline(always)]
    unsafe fn scatter<V: Element, const N: usize>(
        stored: Stored,
        blocks: Blocks<V, N>,
        sums: Scattered<V>,
        x: Array<V>,
    ) {
        let pattern = Pattern::new(&stored);
        let side = blocks.side();
        for row in 0..stored.rows as i64 {
            // SAFETY: each block's row and column lead to a side's length of x and of the sums.
            unsafe {
                let factors = x.at(row * side).cast::<[V; N]>().read();
                for block in pattern.row(row) {
                    blocks.prefetch_ahead_of(block);
                    let first_row = pattern.column(block) * side;
                    if N == 0
                        || !sums.try_add_block(
                            first_row,
                            &factors,
                            #[inline(always)]
                            |i, j| blocks.get(block, i, j),
                        )
                    {
                        for i in 0..side {
                            let mut own = sums.open(first_row + opaque_integer(i));
                            for j in 0..side {
                                sums.add_to_open(
                                    &mut own,
                                    x.get(row * side + opaque_integer(j)),
                                    blocks.get(block, i, j),
                                );
                            }
                            sums.close(own);
                        }
                    }
                }
            }
        }
    }

    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the contracts are the same.
        move || unsafe {
            let blocks = Blocks::<V, N>::new(&bsr.stored);
            match bsr.stored.column_major_blocks {
                true => scatter(bsr.stored, blocks.lying(false), *sums, x),
                false => scatter(bsr.stored, blocks.lying(true), *sums, x),
            }
        },
    )
}

/// Adds the terms of all the stored blocks, under a form that mirrors them.
///
/// # Safety
/// The matrix is valid, the sums are of its operator and one column, and x has an element for each of that one's columns.
pub unsafe fn scatter_blocks<V: Element, const N: usize>(isa: Isa, bsr: &Operator, sums: &Scattered<V>, x: Array<V>) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: each block's row and column lead to a side's length of x and of the sums.
        move || unsafe {
            let Operator { stored, form } = *bsr;
            let sums = *sums;
            let pattern = Pattern::new(&stored);
            let plain = Blocks::<V, N>::new(&stored);
            let direct = form.how.direct.map(|source| plain.read_as(source));
            let mirrored = form.how.mirrored.map(|source| plain.transposed().read_as(source));
            let is_whole = form.is_whole();
            let side = plain.side();
            for row in 0..stored.rows as i64 {
                for block in pattern.row(row) {
                    let column = pattern.column(block);
                    if column == row && !is_whole {
                        for element in 0..side * side {
                            let (i, j) = (element / side, element % side);
                            for_each_image(
                                &form,
                                (row * side + i, row * side + j, 0),
                                plain.get(block, i, j),
                                #[inline(always)]
                                |row, column, value| sums.add(row, x.get(column), value),
                            );
                        }
                    } else if form.how.band.contains(row, column) {
                        for (blocks, to, from) in [(direct, row, column), (mirrored, column, row)] {
                            if let Some(blocks) = blocks {
                                scatter_block::<V, N, false>(
                                    &sums,
                                    &blocks,
                                    block,
                                    to * side,
                                    Array::of(x.at(from * side)),
                                );
                            }
                        }
                    }
                }
            }
        },
    )
}
