//! The kernel of `Operation::Solve` for a diagonal that is not all moderate. It goes a row at a time, and divides by
//! the elements whose inverses cannot be trusted. With the others it gives the bits of the quick kernels.

use super::Block;
use crate::problem::sums::{LONGEST_CHAIN, solve_run_terms};
use crate::problem::{A, C};
use invar_base::Scalar;
use invar_host::number::Element;
use invar_host::simd::Simd;
use std::ops::Range;

/// The columns of the widest quick kernel.
const MOST_COLUMNS: usize = 48;

/// A [`Kernel`](super::Kernel) that takes any block of a quick kernel whose A is not packed.
pub unsafe fn kernel<E: Element, S: Simd>(block: &Block) {
    S::outline(
        #[inline(always)]
        move || {
            for entry in 0..block.count {
                for row in 0..block.m {
                    // SAFETY: the entry and the row are in the block, and the rows above are solved.
                    unsafe { solve_row::<E>(block, entry, row) };
                }
            }
        },
    );
}

#[inline(always)]
unsafe fn element_of_a<E: Element>(block: &Block, entry: usize, row: usize, column: usize) -> E {
    // SAFETY: the entry is in the table, and the element is in A's triangle.
    let value = unsafe { block.views[A].at(row, column).start(entry).cast::<E>().read_unaligned() };
    if block.conjugate[A] { value.conjugate() } else { value }
}

/// Takes the products of these solved rows of C and their elements in a `row` of A away from `sums`.
#[inline(always)]
unsafe fn take_away<E: Element>(block: &Block, entry: usize, row: usize, solved: Range<usize>, sums: &mut [E]) {
    for term in solved {
        // SAFETY: the solved rows are above `row`, and each has as many contiguous columns in C as there are sums.
        unsafe {
            let factor = element_of_a::<E>(block, entry, row, term).negated();
            let known = block.views[C].at(term, 0).start(entry).cast::<E>();
            for (column, sum) in sums.iter_mut().enumerate() {
                *sum = known.add(column).read_unaligned().madd(factor, *sum);
            }
        }
    }
}

#[inline(always)]
unsafe fn solve_row<E: Element>(block: &Block, entry: usize, row: usize) {
    let times = |x: E, y: E| x.madd(y, E::from_scalar(Block::NO_ADDEND));
    let mut rests = [E::ZERO; MOST_COLUMNS];
    let rests = &mut rests[..block.n];
    // SAFETY: this row and those above it are in the block, and C's rows are contiguous.
    unsafe {
        let unknowns = block.views[C].at(row, 0).start(entry).cast::<E>();
        for (column, rest) in rests.iter_mut().enumerate() {
            let value = unknowns.add(column).read_unaligned();
            *rest = if block.alpha == Scalar::ONE { value } else { times(value, E::from_scalar(block.alpha)) };
        }

        if block.m <= LONGEST_CHAIN {
            take_away(block, entry, row, 0..row, rests);
        } else {
            let run = solve_run_terms(size_of::<E::Real>());
            for start in (0..=row).step_by(run) {
                let mut sums = [E::ZERO; MOST_COLUMNS];
                take_away(block, entry, row, start..row.min(start + run), &mut sums[..block.n]);
                for (rest, sum) in rests.iter_mut().zip(sums) {
                    *rest = rest.plus(sum);
                }
            }
        }

        let pivot = element_of_a::<E>(block, entry, row, row);
        for (column, &rest) in rests.iter().enumerate() {
            let solution = if pivot.is_moderate() { times(rest, pivot.inverse()) } else { rest.divide(pivot) };
            unknowns.add(column).write_unaligned(solution);
        }
    }
}
