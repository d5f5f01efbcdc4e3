//! The update C -= A B, in which each element takes its terms in order, and substitution on top of it.

use super::number::{Divisor, Form, LARGEST_FIXED_SIDE, Number};
use super::tile::{Tile, from_column, strips};
use invar_host::simd::Lanes;
use std::ops::Range;

/// The most rows in any form's block.
pub const MOST_IN_BLOCK: usize = LARGEST_FIXED_SIDE;

/// One turn of a factorisation by halves, written as a loop.
pub struct Turn {
    /// What is to be finished now.
    pub block: Range<usize>,
    /// The half that this completes, which then updates the `next` one. That may be empty.
    pub done: Range<usize>,
    pub next: Range<usize>,
}

#[inline(always)]
pub fn turns(len: usize, block: usize) -> impl Iterator<Item = Turn> {
    (1..len.div_ceil(block) + 1).map(move |finished| {
        let half = block << finished.trailing_zeros();
        let end = len.min(finished * block);
        Turn { block: (finished - 1) * block..end, done: finished * block - half..end, next: end..len.min(end + half) }
    })
}

/// What becomes of a product's sums.
pub trait Ending<F: Form>: Copy {
    /// The value from which the terms are subtracted.
    unsafe fn start(self, c: Tile<F>, row: usize, column: usize) -> Number<F>;
    unsafe fn finish(self, c: Tile<F>, row: usize, column: usize, value: Number<F>);
}

#[derive(Clone, Copy)]
pub struct Subtract;

impl<F: Form> Ending<F> for Subtract {
    #[inline(always)]
    unsafe fn start(self, c: Tile<F>, row: usize, column: usize) -> Number<F> {
        // SAFETY: the strip is accessible.
        unsafe { c.strip(row, column) }
    }

    #[inline(always)]
    unsafe fn finish(self, c: Tile<F>, row: usize, column: usize, value: Number<F>) {
        // SAFETY: the strip is accessible.
        unsafe { c.set_strip(row, column, value) }
    }
}

/// `c[i, j] = less(c[i, j], b[k, j], a[i, k])` for each k in turn. B and C have strips.
#[derive(Clone, Copy)]
pub struct Update<F: Form> {
    pub c: Tile<F>,
    pub a: Tile<F>,
    pub b: Tile<F>,
    pub terms: usize,
}

impl<F: Form> Update<F> {
    /// On so many of C's rows and columns.
    #[inline(always)]
    pub unsafe fn run(&self, rows: usize, columns: usize, ending: impl Ending<F>) {
        F::Reals::outline(
            #[inline(always)]
            // SAFETY: the strips and rows below cover those of C once.
            move || unsafe {
                let update = *self;
                let widest = match (F::COMPLEX, F::HAS_MANY_REGISTERS) {
                    (true, _) => 2,
                    (false, false) => 3,
                    (false, true) => 4,
                };
                let (mut column, mut left) = (0, columns.div_ceil(F::WIDTH));
                while left > 0 {
                    // Two tiles of two strips are quicker than one of three and one of one.
                    let taken = if left < widest || widest == 3 && left == 4 { left.min(2) } else { widest };
                    match taken {
                        4 if widest == 4 => update.strips::<4>(rows, column, ending),
                        3 if widest == 3 => update.strips::<3>(rows, column, ending),
                        2 => update.strips::<2>(rows, column, ending),
                        _ => update.strips::<1>(rows, column, ending),
                    }
                    column += taken * F::WIDTH;
                    left -= taken;
                }
            },
        );
    }

    #[inline(always)]
    unsafe fn strips<const STRIPS: usize>(self, rows: usize, column: usize, ending: impl Ending<F>) {
        let mut row = 0;
        // SAFETY: each tile is within those rows.
        unsafe {
            while STRIPS == 1 && !F::COMPLEX && row + 8 <= rows {
                self.tile::<8, STRIPS, false>(row, column, ending);
                row += 8;
            }
            while (STRIPS == 1 || !F::COMPLEX || F::HAS_MANY_REGISTERS) && row + 4 <= rows {
                self.tile::<4, STRIPS, false>(row, column, ending);
                row += 4;
            }
            while row + 2 <= rows {
                self.tile::<2, STRIPS, false>(row, column, ending);
                row += 2;
            }
            if row < rows {
                self.tile::<1, STRIPS, false>(row, column, ending);
            }
        }
    }

    /// A part of C that stays in registers, or only the `UPPER` triangle of that.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
    pub unsafe fn tile<const ROWS: usize, const STRIPS: usize, const UPPER: bool>(
        self,
        row: usize,
        column: usize,
        ending: impl Ending<F>,
    ) {
        let (c, a, b) = (self.c.at(row, column), self.a.at(row, 0), self.b.at(0, column));
        let mut sums = [[Number::<F>::of(0.0); STRIPS]; ROWS];
        // SAFETY: these rows of A, strips of B, and both of C are accessible.
        unsafe {
            for i in 0..ROWS {
                for j in 0..STRIPS {
                    if !UPPER || j >= i {
                        sums[i][j] = ending.start(c, i, j * F::WIDTH);
                    }
                }
            }
            for k in 0..self.terms {
                let mut strips = [Number::<F>::of(0.0); STRIPS];
                for j in 0..STRIPS {
                    strips[j] = b.strip(k, j * F::WIDTH);
                }
                for i in 0..ROWS {
                    let factor = a.get(i, k);
                    for j in 0..STRIPS {
                        sums[i][j] = sums[i][j].less(strips[j], factor);
                    }
                }
            }
            for i in 0..ROWS {
                for j in 0..STRIPS {
                    if !UPPER || j >= i {
                        ending.finish(c, i, j * F::WIDTH, sums[i][j]);
                    }
                }
            }
        }
    }
}

/// What substitution does with a row that has taken all its terms.
#[derive(Clone, Copy, PartialEq)]
pub enum Diagonal {
    Unit,
    Stored,
    /// As `Stored`, but all that is to the right of X's diagonal is set to 0.
    StoredAndXIsLower,
}

/// Solves with the lower triangle of `a`, for so many rows and columns of `x`.
#[inline(always)]
pub unsafe fn substitute<F: Form>(a: &Tile<F>, x: &Tile<F>, rows: usize, columns: usize, diagonal: Diagonal) {
    F::apart(
        #[inline(always)]
        // SAFETY: all stays within A's triangle, and within those rows and columns of X.
        move || unsafe {
            let (a, x) = (*a, *x);
            for Turn { block, done, next } in turns(rows, F::BLOCK) {
                if block.len() == F::BLOCK && diagonal == Diagonal::Unit {
                    finish_block(a, x, block.start, F::BLOCK, columns, Diagonal::Unit);
                } else if block.len() == F::BLOCK {
                    finish_block(a, x, block.start, F::BLOCK, columns, diagonal);
                } else if F::SIDE == 0 {
                    finish_block(a, x, block.start, block.len(), columns, diagonal);
                }
                if F::SIDE == 0 && !next.is_empty() {
                    let (c, a, b) = (x.at(next.start, 0), a.at(next.start, done.start), x.at(done.start, 0));
                    Update { c, a, b, terms: done.len() }.run(next.len(), columns, Subtract);
                }
            }
        },
    );
}

/// Solves for so many rows from `first` on, which have taken the terms of all earlier blocks.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
unsafe fn finish_block<F: Form>(a: Tile<F>, x: Tile<F>, first: usize, rows: usize, columns: usize, diagonal: Diagonal) {
    let (a, x) = (a.at(first, first), x.at(first, 0));
    let mut factors = [[Number::<F>::of(0.0); MOST_IN_BLOCK]; MOST_IN_BLOCK];
    let mut divisors = [Divisor::new(Number::<F>::of(1.0)); MOST_IN_BLOCK];
    // SAFETY: the block's triangle and its rows of X are accessible.
    unsafe {
        for i in 0..F::BLOCK {
            for k in 0..i {
                if i < rows {
                    factors[i][k] = a.get(i, k);
                }
            }
            if i < rows && diagonal != Diagonal::Unit {
                divisors[i] = Divisor::new(a.get(i, i));
            }
        }
        for column in strips::<F>(0, columns) {
            let mut known = [Number::<F>::of(0.0); MOST_IN_BLOCK];
            for i in 0..F::BLOCK {
                if i >= rows {
                    break;
                }
                if diagonal != Diagonal::StoredAndXIsLower || column <= first + i {
                    known[i] = x.strip(i, column);
                    for k in 0..i {
                        known[i] = known[i].less(known[k], factors[i][k]);
                    }
                    if diagonal != Diagonal::Unit {
                        known[i] = divisors[i].divide(known[i]);
                    }
                    if F::WIDTH > 1 && diagonal == Diagonal::StoredAndXIsLower {
                        known[i] = from_column(first + i + 1, column, Number::of(0.0), known[i]);
                    }
                }
                x.set_strip(i, column, known[i]);
            }
        }
    }
}

/// [`substitute`] with the upper triangle.
#[inline(always)]
pub unsafe fn substitute_backwards<F: Form>(a: Tile<F>, x: Tile<F>, rows: usize, columns: usize, diagonal: Diagonal) {
    // SAFETY: these are the same elements.
    unsafe { substitute(&a.turned(rows), &x.upside_down(rows), rows, columns, diagonal) }
}
