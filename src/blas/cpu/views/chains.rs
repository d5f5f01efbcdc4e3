//! The kernel of `Operation::Apply` for a matrix that has too few rows or columns to fill a segment. It takes any steps, and
//! sums one element at a time.

use super::Block;
use crate::problem::A;
use invar_base::Scalar;
use invar_host::number::Element;
use invar_host::simd::Simd;

/// The entries whose sums go side by side, since each addition of a chain waits for the one before it.
const ENTRIES: usize = 4;
/// The processor overlaps chains of up to this many terms by itself.
const SHORT_TERMS: usize = 8;

/// A [`Kernel`](super::Kernel).
pub unsafe fn kernel<E: Element, S: Simd>(block: &Block) {
    S::outline(
        #[inline(always)]
        move || {
            // A copy, which the stores cannot change.
            let block = &{ *block };
            // SAFETY: each call has entries of the block, and its number of terms.
            unsafe {
                match block.n {
                    1 => (0..block.count).for_each(|entry| sum_entries::<E, 1>(block, entry, 1)),
                    2 => (0..block.count).for_each(|entry| sum_entries::<E, 1>(block, entry, 2)),
                    3 => (0..block.count).for_each(|entry| sum_entries::<E, 1>(block, entry, 3)),
                    terms => {
                        let side_by_side = if terms > SHORT_TERMS { block.count / ENTRIES * ENTRIES } else { 0 };
                        for first in (0..side_by_side).step_by(ENTRIES) {
                            sum_entries::<E, ENTRIES>(block, first, terms);
                        }
                        for entry in side_by_side..block.count {
                            sum_entries::<E, 1>(block, entry, terms);
                        }
                    }
                }
            }
        },
    );
}

/// Computes `N` entries, from `first` on.
#[inline(always)]
unsafe fn sum_entries<E: Element, const N: usize>(block: &Block, first: usize, terms: usize) {
    let [a, x, y] = block.views;
    let alpha = E::from_scalar(block.alpha);
    let beta = E::from_scalar(block.beta);
    let no_addend = E::from_scalar(Block::NO_ADDEND);
    let reads_y = block.beta != Scalar::ZERO;
    let scales_y = block.beta != Scalar::ONE;
    // SAFETY: the tables have these entries, each with `m` rows of so many terms.
    unsafe {
        let starts: [_; N] = std::array::from_fn(|i| block.views.map(|view| view.start(first + i)));
        let element = |start: *mut u8, offset: usize| start.wrapping_add(offset).cast::<E>();
        for row in 0..block.m {
            let mut sums = [E::ZERO; N];
            let mut in_a = row.wrapping_mul(a.row_step);
            let mut in_x = 0usize;
            for _ in 0..terms {
                for (sum, &[matrix, vector, _]) in sums.iter_mut().zip(&starts) {
                    let factor = element(matrix, in_a).read_unaligned().conjugate_if(block.conjugate[A]);
                    *sum = factor.madd(element(vector, in_x).read_unaligned(), *sum);
                }
                in_a = in_a.wrapping_add(a.column_step);
                in_x = in_x.wrapping_add(x.row_step);
            }
            for (sum, &[_, _, outputs]) in sums.into_iter().zip(&starts) {
                let output = element(outputs, row.wrapping_mul(y.row_step));
                let old = if reads_y { output.read_unaligned() } else { E::ZERO };
                let scaled = if reads_y && scales_y { old.madd(beta, no_addend) } else { old };
                output.write_unaligned(sum.madd(alpha, scaled));
            }
        }
    }
}
