//! Sine, cosine and tangent, in any unit.
//!
//! HA reduces to sectors of π/16 and applies the addition formulas to a table. The other modes reduce modulo π for one
//! odd polynomial, or modulo π/2 for a rational tangent. All work on the magnitude and restore the sign.

use super::angle::{Angle, Unit};
use crate::math::coefficients::constants::PI;
use crate::math::coefficients::trig::{SIN_WIDE, SINPI, SINPI_CUBIC, TAN_BOTTOM, TAN_TOP};
use crate::math::prelude::*;

/// Where zeros are exact, they are positive.
#[inline(always)]
fn tidy<L: Lanes, U: Unit>(y: V<L>) -> V<L> {
    if U::EXACT { y + 0.0 } else { y }
}

#[inline(always)]
fn from_sectors<L: Lanes, M: Mode, U: Unit>(angle: Angle<L, M>) -> [V<L>; 2] {
    let ([sin, cos], sign) = (angle.modulo_pi(), angle.half_turn_sign());
    [tidy::<L, U>(sin.value().times_sign(sign)), tidy::<L, U>(cos.value().times_sign(sign))]
}

/// The sine of an angle in steps of π.
#[inline(always)]
fn from_half_turns<L: Lanes, M: Mode, U: Unit>(angle: Angle<L, M>) -> V<L> {
    let r = angle.offset.hi;
    let square = r * r;
    tidy::<L, U>((square * r).fma(SIN_WIDE.at::<L, M>(square), r).times_parity(angle.count))
}

#[inline(always)]
fn sin_cos<L: Lanes, M: Mode, U: Unit>(x: V<L>) -> ([V<L>; 2], Mask<L>) {
    let size = x.abs();
    let [sin, cos] = if M::HIGH {
        from_sectors::<L, M, U>(Angle::of::<U>(size))
    } else {
        // cos x = sin(x + π/2).
        let count = size.fma(1.0 / U::half_turn::<L>(), 0.5) + L::ROUNDER;
        let ahead = Angle { count: count.bits(), offset: U::offset(size, (count - L::ROUNDER) - 0.5, 1.0) };
        [from_half_turns::<L, M, U>(Angle::in_steps::<U>(size, 1.0)), from_half_turns::<L, M, U>(ahead)]
    };
    ([U::near_zero::<L, M>(size, sin).times_sign(x), cos], size.lt(U::limit::<L>()))
}

#[inline(always)]
fn sin_cos_anywhere<L: Lanes, U: Unit>(x: V<L>) -> [V<L>; 2] {
    L::outline(
        #[inline(always)]
        || {
            let [sin, cos] = from_sectors::<L, Ha, U>(Angle::anywhere::<U>(x.abs()));
            [sin.times_sign(x), cos]
        },
    )
}

/// sin πx, for HA in double precision. What is left of x is exact, so one polynomial does. Its first two terms are
/// summed in a pair.
#[inline(always)]
fn sin_pi<L: Lanes, M: Mode>(x: V<L>) -> V<L> {
    /// The polynomial's slope in r² where r is large, which is the only place that the square's error counts.
    const SLOPE: f64 = -4.2;
    let count = x + L::ROUNDER;
    let r = (x - (count - L::ROUNDER)).times_parity(count.bits());
    let Pair { hi: square, lo: error, .. } = Pair::<L, M>::product(r, r);
    let ([cubic, cubic_rest, _], [pi, pi_rest, _]) = (SINPI_CUBIC.parts::<L>(), PI.parts::<L>());
    let lead = Pair::<L, M>::fma(square, cubic, pi).corrected(error.fma(SLOPE, pi_rest));
    let ratio = lead.plus_small(square, square.fma(SINPI.at::<L, M>(square), cubic_rest));
    // Adding 0 makes a zero positive.
    r.fma(ratio.hi, r.fma(ratio.lo, 0.0))
}

pub struct Sin<U>(pub U);

impl<U: Unit> Unary for Sin<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        if M::HIGH && L::DOUBLE && U::half_turn::<L>() == 1.0 {
            let size = x.abs();
            return (U::near_zero::<L, M>(size, sin_pi::<L, M>(size)).times_sign(x), size.lt(U::limit::<L>()));
        }
        let ([sin, _], holds) = sin_cos::<L, M, U>(x);
        (sin, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        sin_cos_anywhere::<L, U>(x)[0]
    }
}

pub struct Cos<U>(pub U);

impl<U: Unit> Unary for Cos<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let ([_, cos], holds) = sin_cos::<L, M, U>(x);
        (cos, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        sin_cos_anywhere::<L, U>(x)[1]
    }
}

pub struct SinCos<U>(pub U);

impl<U: Unit> Function<1, 2> for SinCos<U> {
    const FAULTS: Faults = if U::EXACT { Faults::NONE } else { Faults::DOMAIN };
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([x]: [V<L>; 1]) -> ([V<L>; 2], Mask<L>) {
        sin_cos::<L, M, U>(x)
    }

    #[inline(always)]
    fn rare<L: Lanes>([x]: [V<L>; 1]) -> [V<L>; 2] {
        sin_cos_anywhere::<L, U>(x)
    }
}

pub struct Tan<U>(pub U);

impl<U: Unit> Unary for Tan<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const IDLE: f64 = 0.25;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = if M::HIGH {
            U::near_zero::<L, M>(x.abs(), Angle::<L, M>::of::<U>(x.abs()).tan())
        } else {
            let angle = Angle::<L, M>::in_steps::<U>(x.abs(), 2.0);
            let (r, odd) = (angle.offset.hi, angle.count.has(0));
            let square = r * r;
            let top = (square * r).fma(TAN_TOP.at::<L, M>(square), r);
            let bottom = square.fma(TAN_BOTTOM.at::<L, M>(square), 1.0);
            odd.select(-bottom, top) / odd.select(top, bottom)
        };
        let holds = x.abs().lt(U::limit::<L>());
        (y.times_sign(x), if U::EXACT { holds & y.abs().within(L::MIN_NORMAL, L::MAX) } else { holds })
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let angle = Angle::anywhere::<U>(x.abs());
        let y = U::near_zero::<L, Ha>(x.abs(), angle.tan());
        if !U::EXACT {
            return y.times_sign(x);
        }
        // Exact zeros and poles have the sign that a positive zero of the sine or cosine gives them.
        let [sin, cos] = from_sectors::<L, Ha, U>(angle);
        (sin * cos).eq(0.0).select(sin / cos, y).times_sign(x)
    }
}
