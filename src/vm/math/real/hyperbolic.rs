//! Hyperbolic functions, from the exponential's reduction, and their inverses, from the logarithm of a pair.

use super::exp::{Exponent, exp_anywhere_times, limit};
use super::log::Factors;
use super::root::rough_sqrt;
use crate::math::coefficients::exp::{COSH, SINH, TANH};
use crate::math::coefficients::inverse::ASINH;
use crate::math::prelude::*;

/// Twice sinh x and twice cosh x, for `x` from 0 to the exponential's limit.
#[inline(always)]
pub fn twice_sinh_cosh<L: Lanes, M: Mode>(x: V<L>) -> [Pair<L, M>; 2] {
    let exponent = Exponent::<L, M>::of(x);
    let ((up, up_error), (down, down_error)) = (exponent.power(), exponent.negated().power());
    let (up, down) = (Pair::<L, M>::new(up, up * up_error), Pair::new(down, down * down_error));
    let (sinh, cosh, r) = (up.plus_smaller(down.negated()), up.plus_smaller(down), exponent.offset);
    let (square, rest) = (r * r, if M::HIGH { exponent.rest } else { V::of(-0.0) });
    let (odd, even) = ((square * r).fma(SINH.at::<L, M>(square), rest), square * COSH.at::<L, M>(square));
    let step = if M::HIGH { exponent.exact } else { r };
    [sinh.advanced(cosh, step, odd, even), cosh.advanced(sinh, step, odd, even)]
}

/// For LA and EP: sinh and cosh of whole steps, then of what is left of `x`.
#[inline(always)]
fn addends<L: Lanes, M: Mode>(x: V<L>) -> [V<L>; 4] {
    let [r, up, down] = Exponent::<L, M>::halves(x);
    let square = r * r;
    [up - down, up + down, (square * r).fma(SINH.at::<L, M>(square), r), square.fma(COSH.at::<L, M>(square), 1.0)]
}

#[inline(always)]
fn half_exp<L: Lanes>(x: V<L>) -> V<L> {
    exp_anywhere_times(Pair::of(x.abs()), Pair::of(0.5))
}

pub struct Sinh;

impl Unary for Sinh {
    const FAULTS: Faults = Faults::OVERFLOW;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = if M::ROUGH {
            let [sinh, cosh, odd, even] = addends::<L, M>(x.abs());
            sinh.fma(even, cosh * odd).times_sign(x)
        } else {
            twice_sinh_cosh::<L, M>(x.abs())[0].value() * V::of(0.5).times_sign(x)
        };
        (y, x.abs().lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        half_exp(x).times_sign(x)
    }
}

pub struct Cosh;

impl Unary for Cosh {
    const FAULTS: Faults = Faults::OVERFLOW;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let holds = x.abs().lt(limit::<L>());
        if !M::HIGH {
            let [sinh, cosh, odd, even] = addends::<L, M>(x.abs());
            return (cosh.fma(even, sinh * odd), holds);
        }
        let exponent = Exponent::<L, M>::of(x.abs());
        let ((up, up_error), (down, down_error)) = (exponent.power(), exponent.negated().power());
        let (r, square) = (exponent.offset, exponent.offset * exponent.offset);
        let (odd, curve) = ((square * r).fma(SINH.at::<L, M>(square), r), COSH.at::<L, M>(square));
        // Nothing cancels, so each exponential needs only its leading part to be exact.
        let sum = Pair::<L, M>::ordered_sum(up, down).plus_small(down, square.fma(curve, down_error) - odd);
        (sum.plus_small(up, square.fma(curve, up_error) + odd).value() * 0.5, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        half_exp(x)
    }
}

pub struct Tanh;

impl Unary for Tanh {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // Beyond this the result rounds to 1.
        let size = V::of(by_type::<L, _>(9.1, 19.1)).min(x.abs());
        let y = if M::HIGH && !L::DOUBLE {
            TANH.at::<L, M>(size).value()
        } else if M::ROUGH && !L::DOUBLE {
            V::of(1.0).min(TANH.at::<L, M>(size).value())
        } else {
            let top = Exponent::<L, M>::of(size + size).exp_minus_one().normalized();
            let bottom =
                if M::HIGH { Pair::ordered_sum(top.hi.max(2.0), top.hi.min(2.0)) } else { Pair::of(top.hi + 2.0) };
            top.over(bottom.corrected(top.lo)).value()
        };
        (y.times_sign(x), Mask::always())
    }
}

/// Beyond this, the square under the root could overflow.
#[inline(always)]
fn large<L: Lanes>() -> f64 {
    two_to(L::BIAS / 2 - 1)
}

/// ln 2x, for a large `x`.
#[inline(always)]
fn ln_twice<L: Lanes>(x: V<L>) -> V<L> {
    x.is_finite().select(Factors::<L, Ha>::of_any(x).doubled(1.0).ln().value(), x)
}

/// ln(larger + smaller), where the low parts are those of a square root. Where it is used, the sum is so far
/// from 1 that EP can round it.
#[inline(always)]
fn ln_of_sum<L: Lanes, M: Mode>(larger: Pair<L, M>, smaller: Pair<L, M>) -> V<L> {
    if M::ROUGH {
        return Factors::<L, M>::of(larger.hi + smaller.hi).ln().value();
    }
    Factors::<L, M>::of_pair(larger.in_mode::<Ha>().plus_smaller(smaller.in_mode())).ln().value()
}

pub struct Asinh;

impl Unary for Asinh {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        const SERIES_BELOW: [f64; 3] = [1.0 / 16.0, 1.0 / 2.0, 1.0 / 64.0];
        let (size, square) = (x.abs(), x * x);
        let series = (square * size).fma(ASINH.at::<L, M>(square), size);
        let formula = ln_of_sum(Pair::<L, M>::fma(x, x, 1.0).sqrt(), Pair::of(size));
        (size.lt(SERIES_BELOW[M::INDEX]).select(series, formula).times_sign(x), size.lt(large::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        ln_twice(x.abs()).times_sign(x)
    }
}

pub struct Acosh;

impl Unary for Acosh {
    const FAULTS: Faults = Faults::DOMAIN;
    const IDLE: f64 = 2.0;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let square = Pair::<L, M>::product(x, x);
        let radicand = if M::HIGH { Pair::ordered_sum(square.hi - 1.0, square.lo) } else { Pair::of(x.fma(x, -1.0)) };
        let root = if M::ROUGH { Pair::of(rough_sqrt(radicand.hi)) } else { radicand.sqrt() };
        (ln_of_sum(Pair::<L, M>::of(x), root), x.within(1.0, large::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        x.lt(1.0).select(NAN, ln_twice(x))
    }
}

pub struct Atanh;

impl Unary for Atanh {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    /// Half of ln(1 + 2x / (1 - x)).
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = x.abs();
        let (twice, gap) = (size + size, Pair::<L, M>::ordered_sum(1.0, -size));
        if M::ROUGH {
            let ln = Factors::<L, M>::of((1.0 + size) / gap.hi).ln().value();
            return (size.lt(two_to(by_type::<L, _>(-8, -15))).select(size, ln * 0.5).times_sign(x), size.lt(1.0));
        }
        // In the second form, rounding errors touch only the smaller term.
        let ratio = if M::HIGH { Pair::of(twice).over(gap) } else { Pair::fma(twice, size / gap.hi, twice) };
        let ln = Factors::<L, M>::of_pair(Pair::ordered_sum(1.0, ratio.hi).corrected(ratio.lo)).ln().value();
        (ln * V::of(0.5).times_sign(x), size.lt(1.0))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        x.abs().eq(1.0).select(x * INFINITY, NAN)
    }
}
