//! The Bessel functions J and Y of orders 0 and 1, in double precision.
//!
//! Up to 24.7 they come from tables of polynomials centred on their zeros, which keeps the relative error small there.
//! Beyond, each is a modulus times the sine of a phase. Near 0, Y is a series with a logarithm.
//!
//! Beyond |x| = 24, the bounds count in ulps of the result or of a fraction of the envelope √(2/πx), whichever is
//! larger. That fraction is 2^-14 in double precision, and 2^-30 in single.

use crate::coefficients::bessel_j::*;
use crate::coefficients::bessel_y::*;
use invar_vm_core::coefficients::constants::{INVERSE_PI, PI};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::angle::{Angle, Radians, Unit};
use invar_vm_core::reduction::factors::{Factors, ln_anywhere};

/// The modulus and phase serve from here on.
const FAR: f64 = 24.7;
/// Below this Y is a series.
const SERIES_BELOW: f64 = 0.25;
/// Y has one table below this, where it is steep, and another from here on.
const WAVES_FROM: f64 = 3.55;

/// - `sJ0`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `dJ0`: HA < 1 ulp (0.70 found), LA < 4 (0.70), EP < 2^26 (0.70).
pub static J0: Variants = Variants::in_double::<Bessel<J, Order0>, Ha, _, _>();

/// - `sJ1`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `dJ1`: HA < 1 ulp (0.67 found), LA < 4 (0.67), EP < 2^26 (0.67).
pub static J1: Variants = Variants::in_double::<Bessel<J, Order1>, Ha, _, _>();

/// - `sY0`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `dY0`: HA < 1 ulp (0.67 found), LA < 4 (0.67), EP < 2^26 (0.67).
pub static Y0: Variants = Variants::in_double::<Bessel<Y, Order0>, Ha, _, _>();

/// - `sY1`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `dY1`: HA < 1 ulp (0.68 found), LA < 4 (0.68), EP < 2^26 (0.68).
pub static Y1: Variants = Variants::in_double::<Bessel<Y, Order1>, Ha, _, _>();

pub(crate) trait Kind: 'static {
    const IS_Y: bool;
}

/// The first kind, which is defined for every x.
pub(crate) struct J;

impl Kind for J {
    const IS_Y: bool = false;
}

/// The second kind, which is defined for a positive x.
pub(crate) struct Y;

impl Kind for Y {
    const IS_Y: bool = true;
}

pub(crate) trait Order: 'static {
    const NUMBER: u32;
    const IS_ZERO: bool = Self::NUMBER == 0;
}

pub(crate) struct Order0;

impl Order for Order0 {
    const NUMBER: u32 = 0;
}

pub(crate) struct Order1;

impl Order for Order1 {
    const NUMBER: u32 = 1;
}

pub(crate) struct Bessel<K, N>(PhantomData<(K, N)>);

impl<K: Kind, N: Order> Bessel<K, N> {
    /// How far, in sectors of π/16, the sine's argument is ahead of x for a huge x. It is π/4 for J0, and π/2 less for
    /// order 1 and again for Y.
    const LEAD: u64 = (36 - 8 * N::NUMBER as u64 - 8 * K::IS_Y as u64) % 32;
    /// Only J1 is odd.
    const IS_ODD: bool = !K::IS_Y && !N::IS_ZERO;

    /// The function at an `x` that is far. `angle` is `x`, reduced.
    #[inline(always)]
    fn far<L: Lanes, M: Mode>(x: V<L>, angle: Angle<L, Ha>) -> Pair<L, M> {
        let (modulus, phase) = if N::IS_ZERO { (&MODULUS_0, &PHASE_0) } else { (&MODULUS_1, &PHASE_1) };
        let reciprocal = Pair::<L, Ha>::of(1.0).over(Pair::of(x));
        let u = reciprocal.hi * reciprocal.hi;
        // The phase is x, the lead, and this series in 1/x.
        let first_term = reciprocal.times_value(f64::from(N::NUMBER) / 2.0 - 0.125);
        let lag = first_term.plus_small(u * reciprocal.hi, phase.at::<L, M>(u));
        // The lag can take the offset out of its sector.
        let offset = angle.offset.plus(lag);
        let carry = Angle::<L, Ha>::of::<Radians>(offset.hi);
        let offset = Pair::<L, Ha>::sum(carry.offset.hi, carry.offset.lo + offset.lo).in_mode::<M>();
        let [sine, _] = Angle { count: angle.count + carry.count, offset }.plus_sectors(Self::LEAD).sin_cos();
        let envelope = reciprocal.in_mode::<M>().times(INVERSE_PI.pair().times_exact(2.0)).sqrt();
        let modulus = envelope.plus_small(envelope.hi * u, modulus.at::<L, M>(u));
        sine.times(modulus.normalized())
    }

    /// Y near 0, given ln x.
    #[inline(always)]
    fn series<L: Lanes, M: Mode>(x: V<L>, ln: Pair<L, M>) -> Pair<L, M> {
        let square = x * x;
        let two_over_pi = INVERSE_PI.pair().times_exact(2.0);
        if N::IS_ZERO {
            let rest = Y0_LOG.at::<L, M>(square).fma(ln.value(), Y0_REGULAR.at::<L, M>(square));
            ln.times(two_over_pi).plus_smaller(Y0_CONSTANT.pair()).plus_small(square, rest)
        } else {
            let rest = Y1_LOG.at::<L, M>(square).fma(ln.value(), Y1_REGULAR.at::<L, M>(square));
            two_over_pi.negated().over(Pair::of(x)).plus_small(x, rest)
        }
    }

    /// The function at an `x` from 0 to the limit of the trigonometric functions. For Y, `x` is normal.
    #[inline(always)]
    pub fn pair<L: Lanes, M: Mode>(x: V<L>) -> Pair<L, M> {
        let near = match (K::IS_Y, N::IS_ZERO) {
            (false, true) => &J0_NEAR,
            (false, false) => &J1_NEAR,
            (true, true) => &Y0_NEAR,
            (true, false) => &Y1_NEAR,
        };
        let y = Pair::of(x).unless(
            if K::IS_Y { x.ge(WAVES_FROM) & x.lt(FAR) } else { x.lt(FAR) },
            #[inline(always)]
            || near.at(x),
        );
        let y = y.unless(
            x.within(FAR, Radians::limit::<L>()),
            #[inline(always)]
            || Self::far(x, Angle::of::<Radians>(x)),
        );
        if !K::IS_Y {
            return y;
        }
        let y = y.unless(
            x.ge(SERIES_BELOW) & x.lt(WAVES_FROM),
            #[inline(always)]
            || if N::IS_ZERO { &Y0_SMALL } else { &Y1_SMALL }.at(x),
        );
        y.unless(
            x.gt(0.0) & x.lt(SERIES_BELOW),
            #[inline(always)]
            || Self::series(x, Factors::<L, M>::of(x).ln()),
        )
    }

    /// The function as a normalized pair, at any positive, finite `x`. For Y, `x` is normal.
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

impl<K: Kind, N: Order> Unary for Bessel<K, N> {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = if K::IS_Y { x } else { x.abs() };
        let y = Self::pair::<L, M>(size).value();
        let holds = size.within(if K::IS_Y { L::MIN_NORMAL } else { 0.0 }, Radians::limit::<L>());
        (if Self::IS_ODD { y.times_sign(x) } else { y }, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let size = if K::IS_Y { x } else { x.abs() };
        let y = x.is_nan().select(x, 0.0).unless(
            size.within(0.0, L::MAX),
            #[inline(always)]
            || Self::pair_anywhere(size).hi,
        );
        if !K::IS_Y {
            return if Self::IS_ODD { y.times_sign(x) } else { y };
        }
        let y = y.unless(
            x.gt(0.0) & x.lt(L::MIN_NORMAL),
            #[inline(always)]
            || {
                if N::IS_ZERO {
                    return Self::series(x, ln_anywhere(x)).value();
                }
                // Y1 is -2/πx here. A subnormal x is enlarged for the division.
                let divisor = PI.pair::<L, Ha>().times_value(x * two_to(100));
                Pair::of(-2.0).over(divisor).value() * two_to(100)
            },
        );
        x.lt(0.0).select(NAN, x.eq(0.0).select(-INFINITY, y))
    }
}
