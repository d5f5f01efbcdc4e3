//! The error function, its complement and the normal distribution.
//!
//! A tail is a Gaussian times a slowly varying factor, which is tabulated. The Gaussian's exponent is an exact square.

use super::exp::{Exponent, exp_anywhere_times};
use crate::math::coefficients::constants::INVERSE_SQRT_PI;
use crate::math::coefficients::erf::{ERF, ERF_WIDE, ERFCX, ERFCX_FAR, NORMAL_TAIL};
use crate::math::prelude::*;
use crate::math::table::Piecewise;

pub struct Erf;

impl Unary for Erf {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        if M::ROUGH && !L::DOUBLE {
            // Beyond the polynomial's range, the product soon passes 1.
            return ((x * ERF_WIDE.at::<L, M>(V::of(7.5).min(x * x))).clamp(-1.0, 1.0), Mask::always());
        }
        // Beyond this the result rounds to 1.
        let size = V::of(by_type::<L, _>(3.93, 5.93)).min(x.abs());
        let y = INVERSE_SQRT_PI.pair::<L, M>().times_exact(2.0).as_slope(size, ERF.at::<L, M>(size).value());
        ((if M::HIGH { y } else { V::of(1.0).min(y) }).times_sign(x), Mask::always())
    }
}

/// The upper tail of a bell curve: erfc x, or with `NORMAL` the normal distribution's below -x.
pub struct Tail<const NORMAL: bool>;

impl<const NORMAL: bool> Tail<NORMAL> {
    const FACTOR: &'static Piecewise = if NORMAL { &NORMAL_TAIL } else { &ERFCX };
    const WHOLE: f64 = if NORMAL { 1.0 } else { 2.0 };

    #[inline(always)]
    fn exponent<L: Lanes>(x: V<L>) -> Pair<L, Ha> {
        Pair::product(x, if NORMAL { x * -0.5 } else { -x })
    }
}

impl<const NORMAL: bool> Unary for Tail<NORMAL> {
    const FAULTS: Faults = Faults::RANGE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let near_underflow = if NORMAL { by_type::<L, _>(12.7, 37.3) } else { by_type::<L, _>(9.0, 26.4) };
        let size = x.abs().min(near_underflow);
        let exponent = Self::exponent(size);
        let exponent = if M::ROUGH { Exponent::of(exponent.hi) } else { Exponent::<L, M>::of_pair(exponent) };
        let (tail, upper) = (exponent.exp_times(Self::FACTOR.at(size)), if NORMAL { -x } else { x });
        (upper.lt(0.0).select(Self::WHOLE - tail, tail), upper.lt(near_underflow))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let vanishes = if NORMAL { by_type::<L, _>(14.3, 38.6) } else { by_type::<L, _>(10.1, 27.3) };
        let size = x.abs();
        x.is_nan().select(x, 0.0).unless(
            size.lt(vanishes),
            #[inline(always)]
            || exp_anywhere_times(Self::exponent(size), Self::FACTOR.at(size)),
        )
    }
}

pub struct Erfcx;

impl Erfcx {
    /// The asymptotic series, where `u` is 1/x².
    #[inline(always)]
    fn far<L: Lanes, M: Mode>(x: V<L>, u: V<L>) -> V<L> {
        let lead = INVERSE_SQRT_PI.pair::<L, M>().over(Pair::of(x));
        lead.plus_small(lead.hi * u, ERFCX_FAR.at::<L, M>(u)).value()
    }
}

impl Unary for Erfcx {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (size, far) = (x.abs(), by_type::<L, _>(10.0, 27.0));
        let near = ERFCX.at::<L, M>(size);
        let y = near.value().unless(
            x.gt(far),
            #[inline(always)]
            || Self::far::<L, M>(x, 1.0 / (x * x)),
        );
        let y = y.unless(
            x.lt(0.0),
            #[inline(always)]
            || {
                let growth = Exponent::<L, M>::of_pair(Pair::<L, Ha>::product(x, x)).exp_pair();
                growth.times_exact(2.0).plus_smaller(near.negated()).value()
            },
        );
        (y, x.gt(by_type::<L, _>(-9.3, -26.6)) & x.lt(L::EPSILON / L::MIN_NORMAL))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let (fraction, exponent) = x.decompose();
        let huge = x.is_finite().select(Self::far::<L, Ha>(fraction, V::of(0.0)).scaled(-exponent), 1.0 / x);
        huge.unless(
            x.lt(0.0),
            #[inline(always)]
            || exp_anywhere_times(Pair::product(x, x), Pair::of(2.0)),
        )
    }
}
