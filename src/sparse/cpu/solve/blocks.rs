//! Substitution in BSR, a block at a time and straight from the caller's arrays.
//!
//! The blocks off the diagonal are applied whole. Those on it are added up in a room, and solved there.

use super::eliminate::eliminate;
use super::rows::quotient;
use crate::cpu::apply::Vectors;
use crate::cpu::block::Blocks;
use crate::cpu::compiled_for;
use crate::cpu::entries::Pattern;
use crate::problem::{Form, Operator, Source};
use invar_host::isa::Isa;
use invar_host::number::Element;

/// A stored row gathers the unknowns before it or, under a transpose, scatters its own to those after it.
///
/// # Safety
/// The matrix is valid and square, and the form triangular or diagonal. The vectors have an element for each row, and
/// the room for each of a block. The side is `N`, unless that is 0.
pub unsafe fn by_blocks<V: Element, const N: usize>(
    isa: Isa,
    &Operator { ref stored, form }: &Operator,
    alpha: V,
    Vectors { x, y }: Vectors<V>,
    room: &mut [V],
) {
    let pattern = Pattern::new(stored);
    let gathers = form.how.direct.is_some();
    let source = form.how.direct.or(form.how.mirrored).unwrap_or(Source::Same);
    let blocks = Blocks::<V, N>::new(stored).read_as(source);
    let blocks = if gathers { blocks } else { blocks.transposed() };
    let side = blocks.side();
    let count = stored.rows as i64;
    let lower = form.is_lower();
    let minus_one = V::ZERO - V::ONE;
    // SAFETY: each block's row and column lead to a side's length of the vectors.
    unsafe {
        (0..count * side).for_each(|row| y.set(row, alpha * x.get(row)));
        for row in (0..count).map(|step| if lower { step } else { count - 1 - step }) {
            let mut has_diagonal = false;
            for block in pattern.row(row) {
                let column = pattern.column(block);
                if column == row {
                    for i in 0..side {
                        for j in 0..side {
                            let sum = room.get_unchecked_mut((i * side + j) as usize);
                            *sum = if has_diagonal { *sum + blocks.get(block, i, j) } else { blocks.get(block, i, j) };
                        }
                    }
                    has_diagonal = true;
                } else if gathers && form.how.band.contains(row, column) {
                    blocks.apply(block, minus_one, y.at(column * side), y.at(row * side));
                }
            }
            if !has_diagonal {
                room.fill(V::ZERO);
            }
            if has_diagonal || !form.is_unit() {
                solve_diagonal(isa, &form, room, y.slice_mut(row * side..(row + 1) * side));
            }
            for block in if gathers { 0..0 } else { pattern.row(row) } {
                let column = pattern.column(block);
                if column != row && form.how.band.contains(row, column) {
                    blocks.apply(block, minus_one, y.at(row * side), y.at(column * side));
                }
            }
        }
    }
}

/// Solves with the part of a row-major block on the diagonal that the form counts.
#[inline(never)]
fn solve_diagonal<V: Element>(isa: Isa, form: &Form, block: &mut [V], unknowns: &mut [V]) {
    if form.blockwise {
        if !form.is_unit() {
            eliminate(block, unknowns);
        }
        return;
    }
    compiled_for(
        isa,
        #[inline(always)]
        || {
            let side = unknowns.len();
            let lower = form.is_lower();
            let is_diagonal = form.how.band.lowest >= 0 && form.how.band.highest <= 0;
            for i in (0..side).map(|step| if lower { step } else { side - 1 - step }) {
                let line = &block[i * side..][..side];
                let mut rest = unknowns[i];
                if !is_diagonal {
                    // The unknown that was found last is needed last.
                    for step in 0..if lower { i } else { side - 1 - i } {
                        let j = if lower { step } else { side - 1 - step };
                        rest = rest - line[j] * unknowns[j];
                    }
                }
                unknowns[i] = if form.is_unit() { rest } else { quotient(rest, line[i]) };
            }
        },
    )
}
