//! The exponential integral E1, in double precision: a series below 1/4, and beyond it e^-x times a slow factor.

use super::exp::{Exponent, exp_anywhere_times};
use super::log::{Factors, ln_anywhere};
use crate::math::coefficients::constants::EULER;
use crate::math::coefficients::exp_integral::{FAR, NEAR, SCALED};
use crate::math::prelude::*;

#[inline(always)]
fn near_zero<L: Lanes, M: Mode>(x: V<L>, ln: Pair<L, M>) -> V<L> {
    ln.plus_smaller(EULER.pair()).negated().plus_smaller(Pair::of(x)).plus_small(x * x, NEAR.at::<L, M>(x)).value()
}

#[inline(always)]
fn far_factor<L: Lanes, M: Mode>(x: V<L>) -> Pair<L, M> {
    let u = Pair::<L, M>::of(1.0).over(Pair::of(x));
    u.plus_small(u.hi * u.hi, FAR.at::<L, M>(u.hi))
}

pub struct ExpInt1;

impl Unary for ExpInt1 {
    const FAULTS: Faults = Faults::POLES;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = x.unless(
            x.within(0.25, 690.0),
            #[inline(always)]
            || {
                let factor = SCALED.at::<L, M>(x).unless(
                    x.gt(63.5),
                    #[inline(always)]
                    || far_factor(x),
                );
                Exponent::of(-x).exp_times(factor)
            },
        );
        let y = y.unless(
            x.gt(0.0) & x.lt(0.25),
            #[inline(always)]
            || near_zero(x, Factors::<L, M>::of(x).ln()),
        );
        (y, x.within(L::MIN_NORMAL, 690.0))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let y = x.eq(0.0).select(INFINITY, x.gt(0.0).select(0.0, NAN));
        let y = y.unless(
            x.gt(0.0) & x.lt(0.25),
            #[inline(always)]
            || near_zero(x, ln_anywhere(x)),
        );
        // In single precision the main path also gives up where the result is out of range.
        y.unless(
            x.within(63.5, 750.0),
            #[inline(always)]
            || exp_anywhere_times(Pair::of(-x), far_factor(x)),
        )
    }
}
