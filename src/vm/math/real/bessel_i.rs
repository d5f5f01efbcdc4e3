//! The modified Bessel functions I0 and I1, in double precision: tabulated up to 7.8, and beyond it over e^x.

use super::exp::{Exponent, exp_anywhere_times, limit};
use crate::math::coefficients::bessel_i::{I0_FAR, I0_NEAR, I1_FAR, I1_NEAR};
use crate::math::prelude::*;
use crate::math::table::Piecewise;

const FAR: f64 = 7.8;

pub struct BesselI<const ORDER: u32>;

impl<const ORDER: u32> BesselI<ORDER> {
    const NEAR: &'static Piecewise = if ORDER == 0 { &I0_NEAR } else { &I1_NEAR };
    const SCALED: &'static Piecewise = if ORDER == 0 { &I0_FAR } else { &I1_FAR };
}

impl<const ORDER: u32> Unary for BesselI<ORDER> {
    const FAULTS: Faults = Faults::OVERFLOW;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = x.abs();
        let y = size.unless(
            size.lt(FAR),
            #[inline(always)]
            || Self::NEAR.at::<L, M>(size).value(),
        );
        let y = y.unless(
            size.ge(FAR) & size.lt(limit::<L>()),
            #[inline(always)]
            || Exponent::<L, M>::of(size).exp_times(Self::SCALED.at(size)),
        );
        (if ORDER == 0 { y } else { y.times_sign(x) }, size.lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let size = x.abs();
        let y = (size * INFINITY).unless(
            size.lt(FAR),
            #[inline(always)]
            || Self::NEAR.at::<L, Ha>(size).value(),
        );
        let y = y.unless(
            size.within(FAR, 715.0),
            #[inline(always)]
            || exp_anywhere_times(Pair::of(size), Self::SCALED.at(size)),
        );
        if ORDER == 0 { y } else { y.times_sign(x) }
    }
}
