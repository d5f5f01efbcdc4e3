//! Solves with a banded or packed triangle. Each unknown, once it is found, is taken from those that follow it.

use super::entry::Entry;
use crate::problem::{Diagonal, Goal, X};
use invar_base::Scalar;
use invar_host::number::Element;
use invar_host::simd::Simd;

pub unsafe fn kernel<E: Element, S: Simd>(entry: &Entry) {
    let (task, x) = (entry.task, entry.lines[X]);
    let is_transposed = task.goal == Goal::Solve { is_transposed: true };
    let goes_forwards = task.band.is_lower() != is_transposed;
    S::outline(
        #[inline(always)]
        // SAFETY: each element of A is in the band or on the diagonal, and each unknown is one of x's.
        move || unsafe {
            let element = |row: usize, column: usize| {
                entry.column::<E>(column).wrapping_add(row).read_unaligned().conjugate_if(task.conjugates_rows)
            };
            for turn in 0..task.m {
                let solved = if goes_forwards { turn } else { task.m - 1 - turn };
                let mut unknown = x.get::<E>(solved);
                if task.diagonal != Diagonal::Unit {
                    let pivot = element(solved, solved);
                    unknown = match pivot.is_moderate() {
                        true => unknown.madd(pivot.inverse(), E::from_scalar(-Scalar::ZERO)),
                        false => unknown.divide(pivot),
                    };
                    x.set(solved, unknown);
                }
                if is_transposed {
                    for later in task.band.columns_of(solved..solved + 1) {
                        x.set(later, unknown.madd(element(solved, later).negated(), x.get(later)));
                    }
                } else {
                    for later in task.band.rows_of(solved..solved + 1) {
                        x.set(later, unknown.madd(element(later, solved).negated(), x.get(later)));
                    }
                }
            }
        },
    );
}
