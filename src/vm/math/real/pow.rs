//! Powers, as e^(b ln a), with a logarithm that has ten bits to spare.

use super::exp::{Exponent, exp_anywhere, limit};
use super::log::Factors;
use crate::math::prelude::*;

/// a^b for a positive `a`, and b ln a.
#[inline(always)]
fn power<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, V<L>) {
    if M::ROUGH {
        let exponent = Factors::<L, La>::of(a).ln_for_rough_power() * b;
        return (Exponent::<L, M>::of(exponent).exp(), exponent);
    }
    let exponent = Factors::<L, Ha>::of(a).precise_ln::<M>().times_value(b);
    (Exponent::<L, M>::of_pair(exponent).exp(), exponent.hi)
}

/// e^(b ln a), for any `b` and any `a` that is not negative. 0 times infinity is NaN.
#[inline(always)]
fn power_anywhere<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    L::outline(
        #[inline(always)]
        || {
            let extreme = Pair::of(a.eq(0.0).select(-INFINITY, a));
            let ln = extreme.unless(
                a.gt(0.0) & a.is_finite(),
                #[inline(always)]
                || Factors::of_any(a).precise_ln::<Ha>(),
            );
            exp_anywhere(ln.times_value(b))
        },
    )
}

/// -1 to the power `b`.
#[inline(always)]
fn minus_one_to<L: Lanes>(b: V<L>) -> V<L> {
    let half = b * 0.5;
    b.trunc().eq(b).select(half.trunc().eq(half).select(1.0, -1.0), NAN)
}

/// With one of `SCALARS`, the exponent is the same for every element.
pub struct Pow<const SCALARS: usize>;

impl<const SCALARS: usize> Binary for Pow<SCALARS> {
    const SCALARS: usize = SCALARS;
    const IDLE: f64 = 1.0;
    const FAULTS: Faults = Faults { at_zero: fault::DOMAIN, ..Faults::OVERFLOW };
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let (y, exponent) = power::<L, M>(a.abs(), b);
        let y = y.unless(
            a.has_sign(),
            #[inline(always)]
            || y * minus_one_to(b),
        );
        (y, a.abs().within(L::MIN_NORMAL, L::MAX) & exponent.abs().lt(limit::<L>()) & y.eq(y))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let sign = a.has_sign().select(minus_one_to(b), 1.0);
        let sign = (sign.is_nan() & (a.eq(0.0) | a.is_infinite())).select(1.0, sign);
        let one = a.eq(1.0) | b.eq(0.0) | a.eq(-1.0) & b.is_infinite();
        one.select(1.0, power_anywhere(a.abs(), b) * sign)
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        (a.eq(0.0) & b.lt(0.0)).select(f64::from(fault::DOMAIN), usual)
    }
}

pub struct Powr;

impl Binary for Powr {
    const FAULTS: Faults = Faults { nan: 0, at_zero: 0, ..Faults::RANGE };
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let (y, exponent) = power::<L, M>(a, b);
        (y, a.within(L::MIN_NORMAL, L::MAX) & exponent.abs().lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        a.lt(0.0).select(NAN, power_anywhere(a, b))
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        (a.lt(0.0) & b.eq(b)).select(f64::from(fault::DOMAIN), usual)
    }
}
