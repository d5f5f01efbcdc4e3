//! Householder QR on tiles.

use super::number::{Form, Number, absolute, negated, splat};
use super::tile::{Tile, from_column, strip_of};
use crate::problem::{Rescaling, qr_run_rows};
use invar_host::number::Real;
use invar_host::simd::{Lanes, Vector};
use std::ops::Range;

/// Step `k` of a factorisation.
#[derive(Clone, Copy)]
struct Reflection<F: Form> {
    a: Tile<F>,
    m: usize,
    k: usize,
    run_rows: usize,
}

/// The sums over a column's elements below the diagonal.
struct Norms<F: Form> {
    squares: F::Reals,
    sizes: F::Reals,
}

/// What a factorisation does beside its own matrix.
#[derive(Clone, Copy)]
pub enum Beside<F: Form> {
    /// Writes a row of this for each step.
    Tau(Tile<F>),
    /// Reflects so many columns of this too.
    RightSides(Tile<F>, usize),
}

#[inline(always)]
pub unsafe fn qr<F: Form>(a: Tile<F>, m: usize, n: usize, beside: Beside<F>) {
    F::Reals::outline(
        #[inline(always)]
        // SAFETY: each step is within the matrices.
        move || unsafe {
            let run_rows = qr_run_rows(m);
            for k in 0..m.min(n) {
                let step = Reflection { a, m, k, run_rows };
                let tau = step.make_reflector();
                let mut targets = [(a, k + 1..n), (a, 0..0)];
                match beside {
                    Beside::Tau(taus) => taus.set(k, 0, tau),
                    Beside::RightSides(b, columns) => targets[1] = (b, 0..columns),
                }
                for (c, columns) in &targets {
                    step.reflect_columns(*c, columns.clone(), tau);
                }
            }
        },
    );
}

#[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
impl<F: Form> Reflection<F> {
    /// The first run's rows below the diagonal, and then the other runs.
    #[inline(always)]
    fn runs(self) -> (Range<usize>, impl Iterator<Item = Range<usize>>) {
        let mut start = self.run_rows;
        let later = std::iter::from_fn(move || {
            let run = start..self.m.min(start + self.run_rows);
            start = run.end;
            (!run.is_empty()).then_some(run)
        });
        (self.k + 1..self.run_rows, later)
    }

    #[inline(always)]
    unsafe fn norms_of_run(self, rows: Range<usize>, factor: Option<F::Reals>) -> Norms<F> {
        let mut norms = Norms { squares: splat(0.0), sizes: splat(0.0) };
        for i in rows {
            // SAFETY: the column is accessible.
            let mut x = unsafe { self.a.get(i, self.k) };
            if let Some(factor) = factor {
                x = x.scaled(factor);
            }
            norms.squares = x.add_squares_to(norms.squares);
            norms.sizes = Lanes::add(norms.sizes, x.size());
        }
        norms
    }

    #[inline(always)]
    unsafe fn norms(self, factor: Option<F::Reals>) -> Norms<F> {
        let (first, later) = self.runs();
        // SAFETY: the runs are within the column.
        unsafe {
            let mut total = self.norms_of_run(first, factor);
            for rows in later {
                let run = self.norms_of_run(rows, factor);
                total.squares = Lanes::add(total.squares, run.squares);
                total.sizes = Lanes::add(total.sizes, run.sizes);
            }
            total
        }
    }

    /// Replaces the column by beta and v, and returns tau.
    #[inline(always)]
    unsafe fn make_reflector(self) -> Number<F> {
        let Self { a, m, k, .. } = self;
        let one: F::Reals = splat(1.0);
        // SAFETY: the column is accessible.
        unsafe {
            let diagonal = a.get(k, k);
            let Norms { squares, sizes } = self.norms(None);
            let others = if F::COMPLEX { Lanes::add(sizes, absolute(diagonal.im)) } else { sizes };
            let is_done = Lanes::equal(others, splat(0.0));
            if F::Reals::all(is_done) && k + 1 == m {
                return Number::of(0.0);
            }

            let limits = Rescaling::of(F::Real::DOUBLE);
            let mut total = diagonal.add_squares_to(squares);
            let is_small = Lanes::less(total, splat(limits.least_total));
            let is_large = Lanes::less(splat(limits.greatest_total), total);
            let factor = Lanes::select(is_small, splat(limits.up), Lanes::select(is_large, splat(limits.down), one));
            let is_rescaled = F::Reals::any(F::Reals::either(is_small, is_large));
            let alpha = diagonal.scaled(factor);
            if is_rescaled {
                total = alpha.add_squares_to(self.norms(Some(factor)).squares);
            }

            let opposite_sign = Lanes::and(negated(alpha.re), splat(-0.0));
            let mut beta = Lanes::select(is_done, one, Lanes::or(Lanes::sqrt(total), opposite_sign));
            let tau =
                Number { re: Lanes::div(Lanes::sub(beta, alpha.re), beta), im: Lanes::div(negated(alpha.im), beta) };
            let difference = Number { re: Lanes::sub(alpha.re, beta), im: alpha.im };
            let inverse = Number::select(is_done, Number::of(1.0), difference).inverse();
            for i in k + 1..m {
                a.set(i, k, a.get(i, k).scaled(factor).times(inverse));
            }
            if is_rescaled {
                beta = Lanes::div(beta, factor);
            }
            a.set(k, k, Number::select(is_done, diagonal, Number::real(beta)));
            Number::select(is_done, Number::of(0.0), tau)
        }
    }

    #[inline(always)]
    unsafe fn sums_of_run<const STRIPS: usize>(
        self,
        c: Tile<F>,
        rows: Range<usize>,
        column: usize,
    ) -> [Number<F>; STRIPS] {
        let mut sums = [Number::of(0.0); STRIPS];
        for i in rows {
            // SAFETY: the reflector and the strips are accessible.
            unsafe {
                let v = self.a.get(i, self.k).conjugate();
                for j in 0..STRIPS {
                    sums[j] = c.strip(i, column + j * F::WIDTH).madd(v, sums[j]);
                }
            }
        }
        sums
    }

    #[inline(always)]
    unsafe fn reflect_columns(self, c: Tile<F>, mut columns: Range<usize>, tau: Number<F>) {
        while !columns.is_empty() {
            let Range { start, end } = columns;
            // SAFETY: these strips cover the columns once.
            let taken = unsafe {
                match (end - strip_of::<F>(start)).div_ceil(F::WIDTH) {
                    8.. if !F::COMPLEX => self.reflect::<8>(c, start, tau),
                    4.. => self.reflect::<4>(c, start, tau),
                    3 => self.reflect::<3>(c, start, tau),
                    2 => self.reflect::<2>(c, start, tau),
                    _ => self.reflect::<1>(c, start, tau),
                }
            };
            columns.start = strip_of::<F>(start) + taken * F::WIDTH;
        }
    }

    /// Reflects so many strips of `c`, from the column `start` on. Returns their number.
    #[inline(always)]
    unsafe fn reflect<const STRIPS: usize>(self, c: Tile<F>, start: usize, tau: Number<F>) -> usize {
        let column = strip_of::<F>(start);
        let Self { a, m, k, .. } = self;
        let (first, later) = self.runs();
        // SAFETY: the reflector and the strips are accessible.
        unsafe {
            let mut w = self.sums_of_run::<STRIPS>(c, first, column);
            for rows in later {
                let sums = self.sums_of_run::<STRIPS>(c, rows, column);
                for j in 0..STRIPS {
                    w[j] = w[j].plus(sums[j]);
                }
            }
            for j in 0..STRIPS {
                let old = c.strip(k, column + j * F::WIDTH);
                w[j] = old.plus(w[j]).times(tau.conjugate());
                let new = old.minus(w[j]);
                c.set_strip(k, column + j * F::WIDTH, if j == 0 { from_column(start, column, new, old) } else { new });
            }
            for i in k + 1..m {
                let v = a.get(i, k);
                for j in 0..STRIPS {
                    let old = c.strip(i, column + j * F::WIDTH);
                    let new = old.less(w[j], v);
                    c.set_strip(
                        i,
                        column + j * F::WIDTH,
                        if j == 0 { from_column(start, column, new, old) } else { new },
                    );
                }
            }
        }
        STRIPS
    }
}
