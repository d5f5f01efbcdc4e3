//! Substitution in BSR, a block at a time and straight from the caller's arrays.
//!
//! Each function needs a system that is valid and square, and vectors with an element for each of its rows. The side is
//! `N`, unless that is 0.

use super::eliminate::eliminate;
use super::triangle::{Divisor, System, in_order, remainder};
use crate::cpu::apply::Vectors;
use crate::cpu::apply::blockwise::scatter_block;
use crate::cpu::arrays::Array;
use crate::cpu::block::Blocks;
use crate::cpu::compiled_for;
use crate::cpu::entries::Pattern;
use crate::cpu::scattered::Scattered;
use crate::problem::Source;
use invar_host::isa::Isa;
use invar_host::number::Element;

/// The blocks, as the operator has them.
#[inline(always)]
fn blocks_of<V: Element, const N: usize>(system: &System) -> Blocks<V, N> {
    let blocks = Blocks::<V, N>::new(&system.stored).read_as(if system.is_conjugated {
        Source::Conjugate
    } else {
        Source::Same
    });
    if system.is_transposed { blocks.transposed() } else { blocks }
}

/// Solves with a triangle of elements or, if there is a `room` for a block, with one of whole blocks. The sums are new, and
/// may be kept in y unless that is x.
pub unsafe fn by_blocks<V: Element, const N: usize>(
    isa: Isa,
    system: &System,
    alpha: V,
    vectors: Vectors<V>,
    sums: &Scattered<V>,
    room: Option<&mut [V]>,
) {
    let solver = Solver::<V, N> { system: *system, blocks: blocks_of(system), alpha, vectors, sums: *sums };
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: this is the system's triangle.
        move || unsafe {
            if system.is_lower { solver.solve::<true, false>(room) } else { solver.solve::<false, true>(room) }
        },
    )
}

#[derive(Clone, Copy)]
struct Solver<V, const N: usize> {
    system: System,
    blocks: Blocks<V, N>,
    alpha: V,
    vectors: Vectors<V>,
    sums: Scattered<V>,
}

impl<V: Element, const N: usize> Solver<V, N> {
    /// A stored row gathers the unknowns before it or, under a transpose, scatters its own to those after it.
    #[inline(always)]
    unsafe fn solve<const LOWER: bool, const UPPER: bool>(self, mut room: Option<&mut [V]>) {
        let Self { system, blocks, vectors, sums, .. } = self;
        let pattern = Pattern::new(&system.stored);
        let side = blocks.side();
        let unknowns = |row: i64| Array::of(vectors.y.at(row * side));
        for step in 0..system.stored.rows as i64 {
            let row = in_order::<LOWER>(&(0..system.stored.rows as i64), step);
            // SAFETY: each block's row and column lead to a side's length of the vectors and of the sums.
            unsafe {
                let positions = pattern.row(row);
                let len = positions.end - positions.start;
                // The steps from the first block on the diagonal to the last that has terms for these rows.
                let mut late = len..len;
                for nth in 0..len {
                    let block = in_order::<LOWER>(&positions, nth);
                    let column = pattern.column(block);
                    let is_gathered = !system.is_transposed && system.precedes::<LOWER>(column, row);
                    if is_gathered && (late.is_empty() || room.is_some()) {
                        scatter_block::<V, N, UPPER>(&sums, &blocks, block, row * side, unknowns(column));
                    } else if is_gathered || column == row {
                        late = late.start.min(nth)..nth + 1;
                    }
                }
                let late_blocks = late.map(|nth| in_order::<LOWER>(&positions, nth));
                match room.as_deref_mut() {
                    None => self.substitute::<LOWER>(row, late_blocks),
                    Some(room) => self.solve_whole_block(row, late_blocks, room),
                }
                for nth in 0..if system.is_transposed { len } else { 0 } {
                    let block = in_order::<LOWER>(&positions, nth);
                    let column = pattern.column(block);
                    if system.precedes::<LOWER>(row, column) {
                        scatter_block::<V, N, UPPER>(&sums, &blocks, block, column * side, unknowns(row));
                    }
                }
            }
        }
    }

    /// Finds the unknowns of a row of blocks one by one. Their sums lack only the terms of these blocks.
    #[inline(always)]
    unsafe fn substitute<const LOWER: bool>(&self, row: i64, late: impl Iterator<Item = i64> + Clone) {
        let Self { system, blocks, alpha, vectors: Vectors { x, y }, sums } = *self;
        let pattern = Pattern::new(&system.stored);
        let side = blocks.side();
        for step in 0..side {
            let i = in_order::<LOWER>(&(0..side), step);
            let mut pivot = V::ZERO;
            // SAFETY: the blocks are the row's, and each one's column leads to a side's length of y.
            unsafe {
                let mut own = sums.open(row * side + i);
                for block in late.clone() {
                    let column = pattern.column(block);
                    let known = match column == row {
                        true if !system.is_diagonal() => step,
                        false if !system.is_transposed && system.precedes::<LOWER>(column, row) => side,
                        _ => 0,
                    };
                    for nth in 0..known {
                        let j = in_order::<LOWER>(&(0..side), nth);
                        sums.add_to_open(&mut own, y.get(column * side + j), blocks.get(block, i, j));
                    }
                    if column == row {
                        pivot = pivot + blocks.get(block, i, i);
                    }
                }
                sums.close(own);
                let left = remainder(alpha, x.get(row * side + i), sums.total(row * side + i, 0));
                y.set(row * side + i, Divisor::new(pivot, system.is_unit).divide(left));
            }
        }
    }

    /// Finds the unknowns of a row of blocks together. The blocks on the diagonal are among these, and are added up in the room.
    #[inline(always)]
    unsafe fn solve_whole_block(&self, row: i64, late: impl Iterator<Item = i64>, room: &mut [V]) {
        let Self { system, blocks, alpha, vectors: Vectors { x, y }, sums } = *self;
        let pattern = Pattern::new(&system.stored);
        let side = blocks.side();
        // SAFETY: the blocks are the row's, which leads to a side's length of the vectors.
        unsafe {
            for element in row * side..(row + 1) * side {
                y.set(element, remainder(alpha, x.get(element), sums.total(element, 0)));
            }
            if system.is_unit {
                return;
            }
            room.fill(V::ZERO);
            for block in late.filter(|&block| pattern.column(block) == row) {
                for (element, sum) in (0..).zip(room.iter_mut()) {
                    *sum = *sum + blocks.get(block, element / side, element % side);
                }
            }
            eliminate(room, y.slice_mut(row * side..(row + 1) * side));
        }
    }
}
