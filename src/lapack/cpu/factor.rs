//! LU and the inverse, on tiles.

use super::number::{Divisor, Form, Mask, Number, splat};
use super::substitute::{Diagonal, substitute, substitute_backwards};
use super::tile::{Tile, from_column, strip_of, strips};
use super::update::{MOST_IN_BLOCK, Subtract, Turn, Update, turns};
use crate::problem::INVERSE_BLOCK;
use invar_host::simd::{Lanes, Vector};

/// The step at which each matrix has first failed, counting from 1, or else 0.
pub struct Failures<F: Form> {
    pub steps: F::Reals,
    is_sound: Mask<F>,
}

impl<F: Form> Failures<F> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { steps: F::Reals::constant(0), is_sound: F::Reals::always() }
    }

    #[inline(always)]
    pub fn note(&mut self, fails: Mask<F>, step: usize) {
        let is_first = F::Reals::both(self.is_sound, fails);
        self.steps = Lanes::select(is_first, F::Reals::constant(step as u64 + 1), self.steps);
        self.is_sound = F::Reals::both(self.is_sound, F::Reals::not(fails));
    }

    #[inline(always)]
    pub fn are_none(&self) -> bool {
        F::Reals::all(self.is_sound)
    }

    #[inline(always)]
    pub fn excuse(&mut self, lanes: Mask<F>) {
        self.steps = Lanes::select(lanes, F::Reals::constant(0), self.steps);
        self.is_sound = F::Reals::either(self.is_sound, lanes);
    }

    /// The zeros on a diagonal.
    #[inline(always)]
    pub unsafe fn on_diagonal(a: Tile<F>, n: usize) -> Self {
        let mut failures = Self::none();
        for k in 0..n {
            // SAFETY: the diagonal is accessible.
            failures.note(unsafe { a.get(k, k) }.is_zero(), k);
        }
        failures
    }
}

/// Where the upper triangle is all zeros.
#[inline(always)]
pub unsafe fn is_zero_triangle<F: Form>(a: Tile<F>, n: usize) -> Mask<F> {
    let mut is_zero = F::Reals::always();
    for column in 0..n {
        for row in 0..column + 1 {
            // SAFETY: the triangle is accessible.
            is_zero = F::Reals::both(is_zero, unsafe { a.get(row, column) }.is_zero());
        }
    }
    is_zero
}

/// The row of each matrix's pivot in column `k`.
#[inline(always)]
unsafe fn find_pivots<F: Form>(a: Tile<F>, m: usize, k: usize) -> F::Reals {
    let one = F::Reals::constant(1);
    let mut row = F::Reals::constant(k as u64);
    let mut best_row = row;
    let mut best: F::Reals = splat(0.0);
    for i in k..m {
        // SAFETY: the column is accessible.
        let size = unsafe { a.get(i, k) }.size();
        best_row = Lanes::select(Lanes::less(best, size), row, best_row);
        best = Lanes::max(size, best);
        row = Lanes::int_add(row, one);
    }
    best_row
}

/// Factors `a`. `pivots` is null, or receives a vector of rows for each step.
#[inline(always)]
pub unsafe fn lu<F: Form>(a: Tile<F>, m: usize, n: usize, pivots: *mut F::Reals) -> Failures<F> {
    F::apart(
        #[inline(always)]
        move || {
            let block_columns = F::BLOCK.max(F::WIDTH);
            let steps = m.min(n);
            let covered = n.min(steps.next_multiple_of(block_columns));
            let mut failures = Failures::none();
            // SAFETY: all stays within the matrix, and there is a pivot for each step.
            unsafe {
                for Turn { block, done, next } in turns(covered, block_columns) {
                    for k in block.start..block.end.min(steps) {
                        if !pivots.is_null() {
                            let rows = find_pivots(a, m, k);
                            pivots.add(k).write(rows);
                            if k + 1 < m {
                                a.exchange_rows(k, &rows, k + 1..m, n);
                            }
                        }
                        let pivot = a.get(k, k);
                        failures.note(pivot.is_zero(), k);
                        if k + 1 < m {
                            eliminate(
                                a,
                                m,
                                k,
                                block.end,
                                Divisor::new(Number::select(pivot.is_zero(), Number::of(1.0), pivot)),
                            );
                        }
                    }
                    if F::SIDE == 0 && !next.is_empty() {
                        let u = a.at(done.start, next.start);
                        substitute(&a.at(done.start, done.start), &u, done.len(), next.len(), Diagonal::Unit);
                        let update = Update {
                            c: a.at(done.end, next.start),
                            a: a.at(done.end, done.start),
                            b: u,
                            terms: done.len(),
                        };
                        update.run(m - done.end, next.len(), Subtract);
                    }
                }
                if F::SIDE == 0 && covered < n {
                    substitute(&a, &a.at(0, covered), m, n - covered, Diagonal::Unit);
                }
            }
            failures
        },
    )
}

/// Makes column `k` of L, and updates the columns of its block, which ends at `end`.
#[inline(always)]
unsafe fn eliminate<F: Form>(a: Tile<F>, m: usize, k: usize, end: usize, divisor: Divisor<F>) {
    // SAFETY: the block's columns are accessible.
    unsafe {
        if F::WIDTH >= F::BLOCK {
            // The block is one strip.
            let column = strip_of::<F>(k);
            let u = a.strip(k, column);
            for i in k + 1..m {
                let (l, old) = (divisor.divide(a.get(i, k)), a.strip(i, column));
                a.set_strip(i, column, from_column(k + 1, column, old.less(u, l), from_column(k, column, l, old)));
            }
            return;
        }
        let first = strip_of::<F>(k + 1);
        let count = strips::<F>(k + 1, end).count();
        let mut u = [Number::of(0.0); MOST_IN_BLOCK - 1];
        for (j, u) in u.iter_mut().enumerate() {
            if j + 1 < F::BLOCK && j < count {
                *u = a.strip(k, first + j * F::WIDTH);
            }
        }
        for i in k + 1..m {
            let l = divisor.divide(a.get(i, k));
            for (j, &u) in u.iter().enumerate() {
                if j + 1 < F::BLOCK && j < count {
                    let column = first + j * F::WIDTH;
                    let old = a.strip(i, column);
                    a.set_strip(i, column, from_column(k + 1, column, old.less(u, l), old));
                }
            }
            a.set(i, k, l);
        }
    }
}

/// Makes `x` the transpose of the inverse of L U, whose factors are in `a`.
#[inline(always)]
pub unsafe fn invert<F: Form>(a: Tile<F>, x: Tile<F>, n: usize) {
    // SAFETY: all stays within the two matrices. A block of columns starts at a strip.
    unsafe {
        for row in 0..n {
            for column in strips::<F>(0, n) {
                x.set_strip(row, column, Number::of(0.0));
            }
            x.set(row, row, Number::of(1.0));
        }
        for first in (0..n).step_by(INVERSE_BLOCK) {
            let (u, z) = (a.at(first, first).transposed(), x.at(first, first));
            substitute(&u, &z, n - first, INVERSE_BLOCK.min(n - first), Diagonal::StoredAndXIsLower);
        }
        substitute_backwards(a.transposed(), x, n, n, Diagonal::Unit);
    }
}
