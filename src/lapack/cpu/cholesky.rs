//! Cholesky, on a tile whose upper triangle is the transpose of the matrix's lower one.

use super::factor::Failures;
use super::number::{BLOCK_ROWS, Form, Number, splat};
use super::tile::{Tile, strip_of, strips};
use super::update::{MOST_IN_BLOCK, Subtract, Turn, Update, turns};
use invar_host::simd::Lanes;
use std::ops::Range;

/// In the form for one matrix, it also writes below the diagonal of `t`, in the strips that cross that.
#[inline(always)]
pub unsafe fn cholesky<F: Form>(t: Tile<F>, n: usize) -> Failures<F> {
    F::apart(
        #[inline(always)]
        move || {
            let mut failures = Failures::none();
            // SAFETY: all stays within the triangle, or those strips.
            unsafe {
                if F::ALONE || F::SIDE != 0 { by_rows(t, n, &mut failures) } else { by_blocks(t, n, &mut failures) }
            };
            failures
        },
    )
}

/// What step `k` makes of its diagonal element, and the multiplier of the rest of its row.
#[inline(always)]
fn take_root<F: Form>(diagonal: Number<F>, k: usize, failures: &mut Failures<F>) -> (Number<F>, F::Reals) {
    let is_positive = Lanes::less(splat(0.0), diagonal.re);
    failures.note(F::Reals::not(is_positive), k);
    let root = Lanes::sqrt(Lanes::select(is_positive, diagonal.re, splat(1.0)));
    let multiplier = Lanes::select(is_positive, Lanes::div(splat(1.0), root), splat(0.0));
    (Number::real(Lanes::select(is_positive, root, diagonal.re)), multiplier)
}

/// For a matrix in each lane. Each square of a few rows takes all its terms in registers, and is finished there.
#[inline(always)]
unsafe fn by_blocks<F: Form>(t: Tile<F>, n: usize, failures: &mut Failures<F>) {
    // The short block comes first, so that all the others are whole.
    let mut first = n % BLOCK_ROWS;
    // SAFETY: the blocks cover the triangle's rows.
    unsafe {
        match first {
            0 => {}
            1 => finish_rows::<F, 1, 1>(t, n, 0, failures),
            2 => finish_rows::<F, 2, 1>(t, n, 0, failures),
            _ => finish_rows::<F, 3, 1>(t, n, 0, failures),
        }
        while first < n {
            match F::STRIPS_OF_BLOCK {
                4 => finish_rows::<F, BLOCK_ROWS, 4>(t, n, first, failures),
                2 => finish_rows::<F, BLOCK_ROWS, 2>(t, n, first, failures),
                _ => finish_rows::<F, BLOCK_ROWS, 1>(t, n, first, failures),
            }
            first += BLOCK_ROWS;
        }
    }
}

/// The columns to the right of these rows' square are a multiple of `COLUMNS`.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
unsafe fn finish_rows<F: Form, const ROWS: usize, const COLUMNS: usize>(
    t: Tile<F>,
    n: usize,
    first: usize,
    failures: &mut Failures<F>,
) {
    let from =
        |column| Update { c: t.at(first, column), a: t.at(0, first).adjoint(), b: t.at(0, column), terms: first };
    let own = t.at(first, first);
    let mut multipliers = [splat(0.0); ROWS];
    // SAFETY: these rows of the triangle, and all above them, are accessible.
    unsafe {
        let mut square = from(first).in_registers::<ROWS, ROWS>(true, Subtract);
        for k in 0..ROWS {
            (square[k][k], multipliers[k]) = take_root(square[k][k], first + k, failures);
            own.set(k, k, square[k][k]);
            for j in 0..ROWS {
                if j > k {
                    square[k][j] = square[k][j].scaled(multipliers[k]);
                    own.set(k, j, square[k][j]);
                }
                for i in 0..ROWS {
                    if i > k && i <= j {
                        square[i][j] = square[i][j].less(square[k][j], square[k][i].conjugate());
                    }
                }
            }
        }
        let mut column = first + ROWS;
        while column < n {
            let mut beside = from(column).in_registers::<ROWS, COLUMNS>(false, Subtract);
            for i in 0..ROWS {
                for k in 0..i {
                    let factor = own.get(k, i).conjugate();
                    for j in 0..COLUMNS {
                        beside[i][j] = beside[i][j].less(beside[k][j], factor);
                    }
                }
                for j in 0..COLUMNS {
                    beside[i][j] = beside[i][j].scaled(multipliers[i]);
                    t.set(first + i, column + j, beside[i][j]);
                }
            }
            column += COLUMNS;
        }
    }
}

/// Finishes a row at a time. Blocks of rows update each other by halves.
#[inline(always)]
unsafe fn by_rows<F: Form>(t: Tile<F>, n: usize, failures: &mut Failures<F>) {
    // SAFETY: all stays within the triangle, or the strips that cross its diagonal.
    unsafe {
        for Turn { block, done, next } in turns(n, F::BLOCK) {
            for k in block.clone() {
                let terms = RowTerms::new(t.adjoint(), t, block.start, k);
                let mut diagonal = t.get(k, k);
                for p in block.start..k {
                    diagonal = diagonal.less(t.get(p, k), t.get(p, k).conjugate());
                }
                let (root, multiplier) = take_root(diagonal, k, failures);
                for column in strips::<F>(k + 1, n) {
                    t.set_strip(k, column, terms.strip(column).scaled(multiplier));
                }
                t.set(k, k, root);
            }
            if F::SIDE == 0 {
                update_triangle(t, n, done, next);
            }
        }
    }
}

/// Gives the `next` rows of one matrix the updates of those that are `done`.
#[inline(always)]
unsafe fn update_triangle<F: Form>(t: Tile<F>, n: usize, done: Range<usize>, next: Range<usize>) {
    let rows_at_once = F::BLOCK.max(F::WIDTH);
    let finished = t.at(done.start, 0);
    for row in next.clone().step_by(rows_at_once) {
        let column = strip_of::<F>(row);
        let (c, a, b) = (t.at(row, column), finished.adjoint().at(row, 0), finished.at(0, column));
        // SAFETY: all stays within the triangle, or the strips that cross its diagonal.
        unsafe { Update { c, a, b, terms: done.len() }.run(rows_at_once.min(next.end - row), n - column, Subtract) };
    }
}

/// The terms that a row of X takes from the earlier rows of its block.
struct RowTerms<F: Form> {
    /// From the block's first row.
    x: Tile<F>,
    count: usize,
    factors: [Number<F>; MOST_IN_BLOCK - 1],
}

impl<F: Form> RowTerms<F> {
    #[inline(always)]
    unsafe fn new(a: Tile<F>, x: Tile<F>, first: usize, row: usize) -> Self {
        let count = row - first;
        let mut factors = [Number::of(0.0); MOST_IN_BLOCK - 1];
        for (k, factor) in factors.iter_mut().enumerate() {
            if k + 1 < F::BLOCK && k < count {
                // SAFETY: the element is in A's lower triangle.
                *factor = unsafe { a.get(row, first + k) };
            }
        }
        Self { x: x.at(first, 0), count, factors }
    }

    /// The row's strip at `column`, less the terms.
    #[inline(always)]
    unsafe fn strip(&self, column: usize) -> Number<F> {
        // SAFETY: the strip is accessible in each row of the block.
        unsafe {
            let mut value = self.x.strip(self.count, column);
            for k in 0..MOST_IN_BLOCK - 1 {
                if k + 1 < F::BLOCK && k < self.count {
                    value = value.less(self.x.strip(k, column), self.factors[k]);
                }
            }
            value
        }
    }
}
