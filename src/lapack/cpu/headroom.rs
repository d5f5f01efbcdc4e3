//! Keeps the operands of least squares far enough below the top of the range that no reflection overflows.

use super::number::{Form, Mask, splat};
use super::tile::Tile;
use crate::problem::{HEADROOM, least_huge_size};
use invar_host::number::Real;
use invar_host::simd::Lanes;
use std::ops::Range;

/// The lanes in which these columns, of `m` rows, have a huge element.
#[inline(always)]
pub unsafe fn find_huge<F: Form>(a: Tile<F>, m: usize, columns: Range<usize>) -> Mask<F> {
    let least: F::Reals = splat(least_huge_size(F::Real::DOUBLE));
    let mut found = Lanes::less(least, least);
    for column in columns {
        for row in 0..m {
            // SAFETY: these rows and columns are accessible.
            let size = unsafe { a.get(row, column) }.size();
            found = F::Reals::either(found, Lanes::less_equal(least, size));
        }
    }
    found
}

/// Multiplies the first `m` rows of these columns, or only their part of the upper triangle. The tile is not conjugated.
#[inline(always)]
pub unsafe fn scale<F: Form>(a: Tile<F>, m: usize, columns: Range<usize>, is_upper: bool, factor: F::Reals) {
    for column in columns {
        for row in 0..if is_upper { m.min(column + 1) } else { m } {
            // SAFETY: these rows and columns are accessible.
            unsafe { a.set(row, column, a.get(row, column).scaled(factor)) };
        }
    }
}

/// A system of `m` equations in `n` unknowns, whose huge operands have been shrunk.
pub struct Shrunk<F: Form> {
    a: Tile<F>,
    b: Tile<F>,
    m: usize,
    n: usize,
    right_sides: usize,
    a_was_huge: Mask<F>,
    b_was_huge: Mask<F>,
}

impl<F: Form> Shrunk<F> {
    /// `None` if nothing is huge.
    #[inline(always)]
    pub unsafe fn new(a: Tile<F>, b: Tile<F>, m: usize, n: usize, right_sides: usize) -> Option<Self> {
        // SAFETY: both tiles are accessible.
        unsafe {
            let a_was_huge = find_huge(a, m, 0..n);
            let b_was_huge = find_huge(b, m, 0..right_sides);
            if !F::Reals::any(F::Reals::either(a_was_huge, b_was_huge)) {
                return None;
            }
            scale(a, m, 0..n, false, Self::factor(a_was_huge, 1.0 / HEADROOM));
            scale(b, m, 0..right_sides, false, Self::factor(b_was_huge, 1.0 / HEADROOM));
            Some(Self { a, b, m, n, right_sides, a_was_huge, b_was_huge })
        }
    }

    #[inline(always)]
    fn factor(lanes: Mask<F>, value: f64) -> F::Reals {
        Lanes::select(lanes, splat(value), splat(1.0))
    }

    /// Makes R, the solutions and the residuals those of the system as it was given.
    #[inline(always)]
    pub unsafe fn restore(&self) {
        // SAFETY: both tiles are accessible.
        unsafe {
            scale(self.a, self.n, 0..self.n, true, Self::factor(self.a_was_huge, HEADROOM));
            scale(self.b, self.n, 0..self.right_sides, false, Self::factor(self.a_was_huge, 1.0 / HEADROOM));
            scale(self.b, self.m, 0..self.right_sides, false, Self::factor(self.b_was_huge, HEADROOM));
        }
    }
}
