//! Substitution for one real right-hand side, with a triangle whose columns are contiguous and stay where they are.
//!
//! The unknowns are a row of strips, and each column of the triangle is a row of the update's B. A diagonal block is solved
//! with plain numbers, whose chain is the shortest.

use super::number::Form;
use super::substitute::Diagonal;
use super::tile::Tile;
use super::update::{Subtract, Turn, Update, turns};
use crate::problem::{Operation, Task};
use invar_base::DataType;
use invar_host::number::Element;
use invar_host::simd::Lanes;

/// From this side on, it is quicker than a matrix in each lane. A column is then longer than any strip.
const SMALLEST_SIDE: usize = 24;
/// The unknowns in a diagonal block, unless a strip has more.
const BLOCK: usize = 8;

pub fn can_solve(task: &Task, dtype: DataType) -> bool {
    let is_lu = matches!(task.operation, Operation::LuSolve { .. });
    is_lu && !dtype.is_complex() && !task.a.is_transposed && task.right_sides == 1 && task.n >= SMALLEST_SIDE
}

/// Solves with the lower triangle of `a` and then with the upper one. `x` is a row with strips.
#[inline(always)]
pub unsafe fn solve<F: Form>(a: Tile<F>, x: Tile<F>, n: usize, lower: Diagonal, upper: Diagonal) {
    let block = BLOCK.max(F::WIDTH);
    let columns = a.transposed();
    F::Reals::outline(
        #[inline(always)]
        // SAFETY: all stays within X's strips and A's columns. A strip that passes the end of a column ends in the next one.
        move || unsafe {
            for Turn { block, done, next } in turns(n, block) {
                solve_block(a.at(block.start, block.start), x.at(0, block.start), block.len(), lower);
                if !next.is_empty() {
                    let (c, a, b) = (x.at(0, next.start), x.at(0, done.start), columns.at(done.start, next.start));
                    Update { c, a, b, terms: done.len() }.run(1, next.len(), Subtract);
                }
            }
            // The same turns backwards, counted from the end of the last strip.
            let end = n.next_multiple_of(block);
            for Turn { block, done, next } in turns(end, block) {
                let (first, len) = (end - block.end, block.len().min(n - (end - block.end)));
                let own = x.at(0, first).transposed().upside_down(len).transposed();
                solve_block(a.at(first, first).turned(len), own, len, upper);
                if !next.is_empty() {
                    let (first, terms) = (end - done.end, done.len().min(n - (end - done.end)));
                    let a = x.at(0, first).transposed().upside_down(terms).transposed();
                    let b = columns.at(first, end - next.end).upside_down(terms);
                    Update { c: x.at(0, end - next.end), a, b, terms }.run(1, next.len(), Subtract);
                }
            }
        },
    );
}

#[inline(always)]
unsafe fn solve_block<F: Form>(a: Tile<F>, x: Tile<F>, len: usize, diagonal: Diagonal) {
    let block = BLOCK.max(F::WIDTH);
    // SAFETY: this function has the same contract.
    unsafe { if len == block { solve_unrolled(a, x, block, diagonal) } else { solve_unrolled(a, x, len, diagonal) } }
}

#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
unsafe fn solve_unrolled<F: Form>(a: Tile<F>, x: Tile<F>, len: usize, diagonal: Diagonal) {
    let mut known = [<F::Real as Element>::ZERO; super::number::MOST_LANES];
    for i in 0..len {
        // SAFETY: the block's triangle and its unknowns are accessible.
        unsafe {
            let mut value = *x.address(0, i);
            for k in 0..i {
                value = known[k].madd(-*a.address(i, k), value);
            }
            if diagonal != Diagonal::Unit {
                let divisor = *a.address(i, i);
                value = if divisor.is_moderate() { value * divisor.inverse() } else { value.divide(divisor) };
            }
            known[i] = value;
            *x.address(0, i) = value;
        }
    }
}
