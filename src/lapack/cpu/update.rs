//! The update C -= A B, in which each element takes its terms in order, and substitution on top of it.

use super::number::{Divisor, Form, Number};
use super::tile::{Tile, from_column, strips};
use invar_host::simd::Lanes;
use std::ops::Range;

/// The rows that are finished one by one, between updates.
pub const BLOCK: usize = 4;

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

/// The terms that a row of X takes from the earlier rows of its block.
pub struct RowTerms<F: Form> {
    /// From the block's first row.
    x: Tile<F>,
    count: usize,
    factors: [Number<F>; BLOCK - 1],
}

impl<F: Form> RowTerms<F> {
    #[inline(always)]
    pub unsafe fn new(a: Tile<F>, x: Tile<F>, first: usize, row: usize) -> Self {
        let count = row - first;
        let mut factors = [Number::of(0.0); BLOCK - 1];
        for (k, factor) in factors.iter_mut().enumerate() {
            if k < count {
                // SAFETY: the element is in A's lower triangle.
                *factor = unsafe { a.get(row, first + k) };
            }
        }
        Self { x: x.at(first, 0), count, factors }
    }

    /// The row's strip at `column`, less the terms.
    #[inline(always)]
    pub unsafe fn strip(&self, column: usize) -> Number<F> {
        // SAFETY: the strip is accessible in each row of the block.
        unsafe {
            let mut value = self.x.strip(self.count, column);
            for k in 0..BLOCK - 1 {
                if k < self.count {
                    value = value.less(self.x.strip(k, column), self.factors[k]);
                }
            }
            value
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
    F::Reals::outline(
        #[inline(always)]
        // SAFETY: all stays within A's triangle, and within those rows and columns of X.
        move || unsafe {
            let (a, x) = (*a, *x);
            for Turn { block, done, next } in turns(rows, BLOCK) {
                for row in block.clone() {
                    let terms = RowTerms::new(a, x, block.start, row);
                    if diagonal == Diagonal::Unit {
                        for column in strips::<F>(0, if row > block.start { columns } else { 0 }) {
                            x.set_strip(row, column, terms.strip(column));
                        }
                        continue;
                    }
                    let divisor = Divisor::new(a.get(row, row));
                    let end = if diagonal == Diagonal::Stored { columns } else { columns.min(row + 1) };
                    for column in strips::<F>(0, end) {
                        x.set_strip(row, column, divisor.divide(terms.strip(column)));
                    }
                    for column in strips::<F>(end, columns) {
                        x.set_strip(row, column, from_column(end, column, Number::of(0.0), x.strip(row, column)));
                    }
                }
                if !next.is_empty() {
                    let (c, a, b) = (x.at(next.start, 0), a.at(next.start, done.start), x.at(done.start, 0));
                    Update { c, a, b, terms: done.len() }.run(next.len(), columns, Subtract);
                }
            }
        },
    );
}

/// The same with the upper triangle.
#[inline(always)]
pub unsafe fn substitute_backwards<F: Form>(a: Tile<F>, x: Tile<F>, rows: usize, columns: usize, diagonal: Diagonal) {
    // SAFETY: these are the same elements.
    unsafe { substitute(&a.turned(rows), &x.upside_down(rows), rows, columns, diagonal) }
}
