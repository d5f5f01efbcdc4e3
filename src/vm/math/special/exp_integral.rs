//! The exponential integral E1, in double precision.

use crate::coefficients::exp_integral::{FAR, NEAR, SCALED};
use invar_vm_core::coefficients::constants::EULER;
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::exponent::{Exponent, exp_anywhere_times};
use invar_vm_core::reduction::factors::{Factors, ln_anywhere};

const SERIES_BELOW: f64 = 0.25;
const ASYMPTOTIC_FROM: f64 = 63.5;
/// Up to here the result is a normal number.
const NEAR_UNDERFLOW: f64 = 690.0;
/// Beyond this it rounds to 0.
const VANISHING: f64 = 750.0;

/// -γ - ln x + x, plus x² times a polynomial.
#[inline(always)]
fn near_zero<L: Lanes, M: Mode>(x: V<L>, ln: Pair<L, M>) -> V<L> {
    let lead = ln.plus_smaller(EULER.pair()).negated().plus_smaller(Pair::of(x));
    lead.plus_small(x * x, NEAR.at::<L, M>(x)).value()
}

/// e^x E1(x), from its asymptotic series in 1/x.
#[inline(always)]
fn far_factor<L: Lanes, M: Mode>(x: V<L>) -> Pair<L, M> {
    let u = Pair::<L, M>::of(1.0).over(Pair::of(x));
    u.plus_small(u.hi * u.hi, FAR.at::<L, M>(u.hi))
}

/// E1(x): a series with a logarithm near 0, and beyond it e^-x times a slowly varying factor. That factor comes from a
/// table of polynomials, and then from an asymptotic series.
///
/// - `sExpInt1`: HA < 1 ulp (0.55 found), LA < 4 (0.55), EP < 2^12 (0.55).
/// - `dExpInt1`: HA < 1 ulp (0.70 found), LA < 4 (0.70), EP < 2^26 (0.70).
pub static EXP_INT1: Variants = Variants::in_double::<ExpInt1, Ep, _, _>();

struct ExpInt1;

impl Unary for ExpInt1 {
    const FAULTS: Faults = Faults::POLES;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = x.unless(
            x.within(SERIES_BELOW, NEAR_UNDERFLOW),
            #[inline(always)]
            || {
                let factor = SCALED.at::<L, M>(x).unless(
                    x.gt(ASYMPTOTIC_FROM),
                    #[inline(always)]
                    || far_factor(x),
                );
                Exponent::of(-x).exp_times(factor)
            },
        );
        let y = y.unless(
            x.gt(0.0) & x.lt(SERIES_BELOW),
            #[inline(always)]
            || near_zero(x, Factors::<L, M>::of(x).ln()),
        );
        (y, x.within(L::MIN_NORMAL, NEAR_UNDERFLOW))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let y = x.eq(0.0).select(INFINITY, x.gt(0.0).select(0.0, NAN));
        let y = y.unless(
            x.gt(0.0) & x.lt(SERIES_BELOW),
            #[inline(always)]
            || near_zero(x, ln_anywhere(x)),
        );
        // In single precision the main path also gives up where the result is out of range.
        y.unless(
            x.within(ASYMPTOTIC_FROM, VANISHING),
            #[inline(always)]
            || exp_anywhere_times(Pair::of(-x), far_factor(x)),
        )
    }
}
