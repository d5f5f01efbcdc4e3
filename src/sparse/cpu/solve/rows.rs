//! Substitution in CSR with one vector, straight from the caller's arrays.
//!
//! A stored row gathers the unknowns before it or, under a transpose, scatters its own to those after it.

use crate::cpu::apply::Vectors;
use crate::cpu::arrays::{Array, Index};
use crate::cpu::compiled_for;
use crate::cpu::entries::Pattern;
use crate::problem::{IndexType, Operator, Source};
use invar_host::isa::Isa;
use invar_host::number::Element;
use std::mem::transmute_copy;
use std::ops::Range;

/// `rest / pivot`. A complex division takes several times as long as a product with the inverse, which does not have to
/// wait for `rest`. The plain formula for that is accurate if the square of the pivot's modulus is moderate.
#[inline(always)]
pub fn quotient<V: Element>(rest: V, pivot: V) -> V {
    if !V::COMPLEX {
        return rest.divide(pivot);
    }
    // SAFETY: a complex element is its two parts.
    let [re, im]: [V::Real; 2] = unsafe { transmute_copy(&pivot) };
    let square = re * re + im * im;
    if !square.is_moderate() {
        return rest.divide(pivot);
    }
    let scale = square.inverse();
    // SAFETY: two parts are a complex element.
    rest * unsafe { transmute_copy(&[re * scale, -im * scale]) }
}

/// # Safety
/// The matrix is valid and square, and the form triangular or diagonal. The vectors have an element for each row.
#[inline]
pub unsafe fn by_rows<V: Element>(isa: Isa, csr: &Operator, lower: bool, alpha: V, vectors: Vectors<V>) {
    let kernel = match (csr.stored.index_type, lower) {
        (IndexType::I32, true) => substitute::<i32, V, true>,
        (IndexType::I32, false) => substitute::<i32, V, false>,
        (IndexType::I64, true) => substitute::<i64, V, true>,
        (IndexType::I64, false) => substitute::<i64, V, false>,
    };
    // SAFETY: the kernel was chosen for the matrix's index type and the operator's triangle.
    unsafe { kernel(isa, csr, alpha, vectors) }
}

unsafe fn substitute<I: Index, V: Element, const LOWER: bool>(isa: Isa, csr: &Operator, alpha: V, vectors: Vectors<V>) {
    // SAFETY: the contracts are the same.
    unsafe {
        // Only complex arithmetic gains from more than the baseline instructions.
        if !V::COMPLEX {
            return Triangle::<V, LOWER>::new::<I>(csr).solve(alpha, vectors);
        }
        compiled_for(
            isa,
            #[inline(always)]
            || Triangle::<V, LOWER>::new::<I>(csr).solve(alpha, vectors),
        )
    }
}

/// An operator that is lower triangular, or else upper. Each method needs what [`by_rows`] does.
#[derive(Clone, Copy)]
struct Triangle<V, const LOWER: bool> {
    pattern: Pattern,
    values: Array<V>,
    len: i64,
    /// The columns on one side of the diagonal that count: all or, for a diagonal form, none.
    reach: u64,
    is_transposed: bool,
    is_conjugated: bool,
    is_unit: bool,
}

impl<V: Element, const LOWER: bool> Triangle<V, LOWER> {
    #[inline(always)]
    fn new<I: Index>(Operator { stored, form }: &Operator) -> Self {
        let how = form.how;
        Self {
            pattern: Pattern::known::<I>(stored),
            values: Array::new(stored.values),
            len: stored.rows as i64,
            reach: if how.band.lowest < 0 || how.band.highest > 0 { stored.rows as u64 } else { 0 },
            is_transposed: how.direct.is_none(),
            is_conjugated: how.direct.or(how.mirrored) == Some(Source::Conjugate),
            is_unit: form.is_unit(),
        }
    }

    /// Step `nth` through a range, in the order in which the unknowns are found.
    #[inline(always)]
    fn in_order(range: &Range<i64>, nth: i64) -> i64 {
        if LOWER { range.start + nth } else { range.end - 1 - nth }
    }

    /// Whether the unknown `first` is found before `second`, and the entry that joins them counts.
    #[inline(always)]
    fn precedes(&self, first: i64, second: i64) -> bool {
        let steps_between = if LOWER { second - first - 1 } else { first - second - 1 };
        (steps_between as u64) < self.reach
    }

    #[inline(always)]
    unsafe fn solve(self, alpha: V, vectors: Vectors<V>) {
        // SAFETY: the contracts are the same.
        unsafe { if self.is_transposed { self.scatter(alpha, vectors) } else { self.gather(alpha, vectors) } }
    }

    #[inline(always)]
    unsafe fn gather(self, alpha: V, Vectors { x, y }: Vectors<V>) {
        for step in 0..self.len {
            let row = Self::in_order(&(0..self.len), step);
            // SAFETY: the matrix is valid and square, and the vectors have an element for each row.
            unsafe {
                let positions = self.pattern.row(row);
                let mut sum = V::ZERO;
                let mut pivot = V::ZERO;
                // The unknown that was found last is needed last.
                for nth in 0..positions.end - positions.start {
                    let at = Self::in_order(&positions, nth);
                    let column = self.pattern.column(at);
                    if self.precedes(column, row) {
                        sum = sum + self.values.get(at).conjugate_if(self.is_conjugated) * y.get(column);
                    } else if column == row {
                        pivot = pivot + self.values.get(at);
                    }
                }
                let rest = alpha * x.get(row) - sum;
                y.set(row, if self.is_unit { rest } else { quotient(rest, pivot.conjugate_if(self.is_conjugated)) });
            }
        }
    }

    #[inline(always)]
    unsafe fn scatter(self, alpha: V, Vectors { x, y }: Vectors<V>) {
        // SAFETY: the matrix is valid and square, and the vectors have an element for each row.
        unsafe {
            for row in 0..self.len {
                y.set(row, alpha * x.get(row));
            }
            for step in 0..self.len {
                let row = Self::in_order(&(0..self.len), step);
                let positions = self.pattern.row(row);
                let mut known = y.get(row);
                if !self.is_unit {
                    let mut pivot = V::ZERO;
                    for at in positions.clone() {
                        if self.pattern.column(at) == row {
                            pivot = pivot + self.values.get(at);
                        }
                    }
                    known = quotient(known, pivot.conjugate_if(self.is_conjugated));
                    y.set(row, known);
                }
                for at in positions {
                    let column = self.pattern.column(at);
                    if self.precedes(row, column) {
                        y.set(column, y.get(column) - self.values.get(at).conjugate_if(self.is_conjugated) * known);
                    }
                }
            }
        }
    }
}
