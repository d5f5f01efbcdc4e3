//! Substitution. A few rows at a time take the terms of their panel in registers, and are finished there. Panels update each
//! other by halves, which keeps a large system in the caches.

use super::number::{BLOCK_ROWS, Divisor, Form, LARGEST_FIXED_SIDE, Number};
use super::tile::{Tile, from_column};
use super::update::{Subtract, Turn, Update, turns};

const PANEL_ROWS: usize = 32;

/// What substitution does with a row that has taken all its terms.
#[derive(Clone, Copy, PartialEq)]
pub enum Diagonal {
    Unit,
    Stored,
    /// As `Stored`, but all that is to the right of X's diagonal is 0, and stays so.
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
            if F::SIDE != 0 {
                let whole = Block { a, x, first: 0, terms: 0, diagonal };
                return match F::SIDE {
                    2 => whole.solve::<2>(columns, false),
                    3 => whole.solve::<3>(columns, false),
                    4 => whole.solve::<4>(columns, false),
                    5 => whole.solve::<5>(columns, false),
                    _ => whole.solve::<LARGEST_FIXED_SIDE>(columns, false),
                };
            }
            for Turn { block: panel, done, next } in turns(rows, PANEL_ROWS) {
                // The short block comes first, where it has no terms.
                let short = panel.len() % BLOCK_ROWS;
                let block = |first: usize| Block { a, x, first, terms: first - panel.start, diagonal };
                match short {
                    0 => {}
                    1 => block(panel.start).solve::<1>(columns, false),
                    2 => block(panel.start).solve::<2>(columns, false),
                    _ => block(panel.start).solve::<3>(columns, false),
                }
                let mut first = panel.start + short;
                while first < panel.end {
                    block(first).solve::<BLOCK_ROWS>(columns, true);
                    first += BLOCK_ROWS;
                }
                if !next.is_empty() {
                    let (c, a, b) = (x.at(next.start, 0), a.at(next.start, done.start), x.at(done.start, 0));
                    Update { c, a, b, terms: done.len() }.run(next.len(), columns, Subtract);
                }
            }
        },
    );
}

/// [`substitute`] with the upper triangle.
#[inline(always)]
pub unsafe fn substitute_backwards<F: Form>(a: Tile<F>, x: Tile<F>, rows: usize, columns: usize, diagonal: Diagonal) {
    // SAFETY: these are the same elements.
    unsafe { substitute(&a.turned(rows), &x.upside_down(rows), rows, columns, diagonal) }
}

/// Some rows of a system, which lack only the terms of their own and of so many rows before them.
#[derive(Clone, Copy)]
struct Block<F: Form> {
    a: Tile<F>,
    x: Tile<F>,
    first: usize,
    terms: usize,
    diagonal: Diagonal,
}

#[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
impl<F: Form> Block<F> {
    #[inline(always)]
    unsafe fn solve<const ROWS: usize>(self, columns: usize, takes_several: bool) {
        let is_lower = self.diagonal == Diagonal::StoredAndXIsLower;
        let columns = if is_lower && F::SIDE == 0 { columns.min(self.first + ROWS) } else { columns };
        let mut divisors = [Divisor::one(); ROWS];
        let mut column = 0;
        // SAFETY: the block's rows of A and of X are accessible, and the strips cover those columns once.
        unsafe {
            for i in 0..ROWS {
                if self.diagonal != Diagonal::Unit {
                    divisors[i] = Divisor::new(self.a.get(self.first + i, self.first + i));
                }
            }
            while takes_several && F::STRIPS_OF_BLOCK > 1 && column + (F::STRIPS_OF_BLOCK - 1) * F::WIDTH < columns {
                match F::STRIPS_OF_BLOCK {
                    4 => self.solve_strips::<ROWS, 4>(column, &divisors),
                    _ => self.solve_strips::<ROWS, 2>(column, &divisors),
                }
                column += F::STRIPS_OF_BLOCK * F::WIDTH;
            }
            while column < columns {
                self.solve_strips::<ROWS, 1>(column, &divisors);
                column += F::WIDTH;
            }
        }
    }

    #[inline(always)]
    unsafe fn solve_strips<const ROWS: usize, const STRIPS: usize>(self, column: usize, divisors: &[Divisor<F>; ROWS]) {
        let Self { first, terms, diagonal, .. } = self;
        let (a, x) = (self.a.at(first, first), self.x.at(first, column));
        let earlier = Update { c: x, a: self.a.at(first, first - terms), b: self.x.at(first - terms, column), terms };
        // SAFETY: these rows of A, and these strips of X, are accessible.
        unsafe {
            let mut known = earlier.in_registers::<ROWS, STRIPS>(false, Subtract);
            for i in 0..ROWS {
                for k in 0..i {
                    let factor = a.get(i, k);
                    for j in 0..STRIPS {
                        known[i][j] = known[i][j].less(known[k][j], factor);
                    }
                }
                if diagonal != Diagonal::Unit {
                    known[i] = divisors[i].divide_all(known[i]);
                }
                if diagonal == Diagonal::StoredAndXIsLower && first + i + 1 < column + STRIPS * F::WIDTH {
                    for j in 0..STRIPS {
                        let own = column + j * F::WIDTH;
                        known[i][j] = match own > first + i {
                            true => Number::of(0.0),
                            false if F::WIDTH == 1 => known[i][j],
                            false => from_column(first + i + 1, own, Number::of(0.0), known[i][j]),
                        };
                    }
                }
                for j in 0..STRIPS {
                    x.set_strip(i, j * F::WIDTH, known[i][j]);
                }
            }
        }
    }
}
