//! The Bessel functions J and Y of orders 0 and 1, in double precision.
//!
//! Up to 24.7 they are tabulated in pieces centred on their zeros, which keeps the relative error small there. Beyond,
//! each is a modulus times the sine of a phase. Near 0, Y is a series with a logarithm.

use super::angle::{Angle, Radians, Unit};
use super::log::{Factors, ln_anywhere};
use crate::math::coefficients::bessel_j::*;
use crate::math::coefficients::bessel_y::*;
use crate::math::coefficients::constants::{INVERSE_PI, PI};
use crate::math::prelude::*;

const FAR: f64 = 24.7;
const SERIES_BELOW: f64 = 0.25;
const WAVES_FROM: f64 = 3.55;

/// J, or with `Y` the function of the second kind.
pub struct Bessel<const Y: bool, const ORDER: u32>;

impl<const Y: bool, const ORDER: u32> Bessel<Y, ORDER> {
    /// How far, in sectors of π/16, the sine's argument is ahead of x for a huge x.
    const LEAD: u64 = (36 - 8 * ORDER as u64 - 8 * Y as u64) % 32;

    /// `angle` is that of `x`, which is far.
    #[inline(always)]
    fn far<L: Lanes, M: Mode>(x: V<L>, angle: Angle<L, Ha>) -> Pair<L, M> {
        let (modulus, phase) = if ORDER == 0 { (&MODULUS_0, &PHASE_0) } else { (&MODULUS_1, &PHASE_1) };
        let reciprocal = Pair::<L, Ha>::of(1.0).over(Pair::of(x));
        let u = reciprocal.hi * reciprocal.hi;
        let lag =
            reciprocal.times_value(f64::from(ORDER) / 2.0 - 0.125).plus_small(u * reciprocal.hi, phase.at::<L, M>(u));
        // The lag can take the offset out of its sector.
        let offset = angle.offset.plus(lag);
        let carry = Angle::<L, Ha>::of::<Radians>(offset.hi);
        let offset = Pair::<L, Ha>::sum(carry.offset.hi, carry.offset.lo + offset.lo).in_mode::<M>();
        let [sine, _] = Angle { count: angle.count + carry.count, offset }.plus_sectors(Self::LEAD).sin_cos();
        let envelope = reciprocal.in_mode::<M>().times(INVERSE_PI.pair().times_exact(2.0)).sqrt();
        sine.times(envelope.plus_small(envelope.hi * u, modulus.at::<L, M>(u)).normalized())
    }

    /// Y, below 1/4.
    #[inline(always)]
    fn series<L: Lanes, M: Mode>(x: V<L>, ln: Pair<L, M>) -> Pair<L, M> {
        let (square, two_over_pi) = (x * x, INVERSE_PI.pair().times_exact(2.0));
        if ORDER == 0 {
            let rest = Y0_LOG.at::<L, M>(square).fma(ln.value(), Y0_REGULAR.at::<L, M>(square));
            ln.times(two_over_pi).plus_smaller(Y0_CONSTANT.pair()).plus_small(square, rest)
        } else {
            let rest = Y1_LOG.at::<L, M>(square).fma(ln.value(), Y1_REGULAR.at::<L, M>(square));
            two_over_pi.negated().over(Pair::of(x)).plus_small(x, rest)
        }
    }

    /// For `x` from 0 to the limit of the trigonometric functions, and normal for Y.
    #[inline(always)]
    pub fn pair<L: Lanes, M: Mode>(x: V<L>) -> Pair<L, M> {
        let (near, small) = match (Y, ORDER) {
            (false, 0) => (&J0_NEAR, &J0_NEAR),
            (false, _) => (&J1_NEAR, &J1_NEAR),
            (true, 0) => (&Y0_NEAR, &Y0_SMALL),
            (true, _) => (&Y1_NEAR, &Y1_SMALL),
        };
        let y = Pair::of(x).unless(
            if Y { x.ge(WAVES_FROM) & x.lt(FAR) } else { x.lt(FAR) },
            #[inline(always)]
            || near.at(x),
        );
        let y = y.unless(
            x.within(FAR, Radians::limit::<L>()),
            #[inline(always)]
            || Self::far(x, Angle::of::<Radians>(x)),
        );
        if !Y {
            return y;
        }
        let y = y.unless(
            x.ge(SERIES_BELOW) & x.lt(WAVES_FROM),
            #[inline(always)]
            || small.at(x),
        );
        y.unless(
            x.gt(0.0) & x.lt(SERIES_BELOW),
            #[inline(always)]
            || Self::series(x, Factors::<L, M>::of(x).ln()),
        )
    }

    /// Normalized, for a positive `x` that is finite, and normal for Y.
    #[inline(always)]
    pub fn pair_anywhere<L: Lanes>(x: V<L>) -> Pair<L, Ha> {
        L::outline(
            #[inline(always)]
            || {
                let y = Self::pair::<L, Ha>(x).unless(
                    x.gt(Radians::limit::<L>()),
                    #[inline(always)]
                    || {
                        // For so huge an x only its square root matters, and that is scaled to keep 1/x normal.
                        let shrink = x.gt(two_to(800)).select(two_to(-200), 1.0);
                        Self::far::<L, Ha>(x * shrink * shrink, Angle::anywhere::<Radians>(x)).times_exact(shrink)
                    },
                );
                y.normalized()
            },
        )
    }
}

impl<const Y: bool, const ORDER: u32> Unary for Bessel<Y, ORDER> {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = if Y { x } else { x.abs() };
        let y = Self::pair::<L, M>(size).value();
        let holds = size.within(if Y { L::MIN_NORMAL } else { 0.0 }, Radians::limit::<L>());
        (if ORDER == 1 && !Y { y.times_sign(x) } else { y }, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let size = if Y { x } else { x.abs() };
        let y = x.is_nan().select(x, 0.0).unless(
            size.within(0.0, L::MAX),
            #[inline(always)]
            || Self::pair_anywhere(size).hi,
        );
        if !Y {
            return if ORDER == 1 { y.times_sign(x) } else { y };
        }
        let y = y.unless(
            x.gt(0.0) & x.lt(L::MIN_NORMAL),
            #[inline(always)]
            || match ORDER {
                0 => Self::series(x, ln_anywhere(x)).value(),
                _ => Pair::of(-2.0).over(PI.pair::<L, Ha>().times_value(x * two_to(100))).value() * two_to(100),
            },
        );
        x.lt(0.0).select(NAN, x.eq(0.0).select(-INFINITY, y))
    }
}
