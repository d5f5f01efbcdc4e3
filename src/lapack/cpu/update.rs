//! The update C -= A B, in which each element takes its terms in order.

use super::number::{Form, LARGEST_FIXED_SIDE, Number};
use super::tile::Tile;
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
        F::apart(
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
                self.tile::<8, STRIPS>(row, column, ending);
                row += 8;
            }
            while (STRIPS == 1 || !F::COMPLEX || F::HAS_MANY_REGISTERS) && row + 4 <= rows {
                self.tile::<4, STRIPS>(row, column, ending);
                row += 4;
            }
            while row + 2 <= rows {
                self.tile::<2, STRIPS>(row, column, ending);
                row += 2;
            }
            if row < rows {
                self.tile::<1, STRIPS>(row, column, ending);
            }
        }
    }

    /// A part of C that stays in registers.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
    unsafe fn tile<const ROWS: usize, const STRIPS: usize>(self, row: usize, column: usize, ending: impl Ending<F>) {
        let part = Self { c: self.c.at(row, column), a: self.a.at(row, 0), b: self.b.at(0, column), ..self };
        // SAFETY: these rows of A, strips of B, and both of C are accessible.
        unsafe {
            let sums = part.in_registers::<ROWS, STRIPS>(false, ending);
            for i in 0..ROWS {
                for j in 0..STRIPS {
                    ending.finish(part.c, i, j * F::WIDTH, sums[i][j]);
                }
            }
        }
    }

    /// The first rows and strips of C less their terms, or only the upper triangle of those.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
    pub unsafe fn in_registers<const ROWS: usize, const STRIPS: usize>(
        self,
        is_upper: bool,
        ending: impl Ending<F>,
    ) -> [[Number<F>; STRIPS]; ROWS] {
        let Self { c, a, b, terms } = self;
        let mut sums = [[Number::<F>::of(0.0); STRIPS]; ROWS];
        // SAFETY: these rows of A, strips of B, and both of C are accessible.
        unsafe {
            for i in 0..ROWS {
                for j in 0..STRIPS {
                    if !is_upper || j >= i {
                        sums[i][j] = ending.start(c, i, j * F::WIDTH);
                    }
                }
            }
            for k in 0..terms {
                let mut of_b = [Number::<F>::of(0.0); STRIPS];
                for j in 0..STRIPS {
                    of_b[j] = b.strip(k, j * F::WIDTH);
                }
                for i in 0..ROWS {
                    let factor = a.get(i, k);
                    for j in 0..STRIPS {
                        if !is_upper || j >= i {
                            sums[i][j] = sums[i][j].less(of_b[j], factor);
                        }
                    }
                }
            }
        }
        sums
    }
}
