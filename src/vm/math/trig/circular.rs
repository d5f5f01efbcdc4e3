//! Sine, cosine and tangent, in radians, multiples of π and degrees.
//!
//! HA reduces the angle to sectors of π/16, and applies the addition formulas to a table. LA and EP reduce it modulo π
//! for one odd polynomial, or modulo π/2 for a rational tangent. All work on the magnitude and then restore the sign.
//! An angle beyond the unit's limit takes the rare path, which reduces it by a longer method.

use invar_vm_core::coefficients::constants::PI;
use invar_vm_core::coefficients::trig::{SIN_WIDE, SINPI as SINPI_REST, SINPI_CUBIC, TAN_BOTTOM, TAN_TOP};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::angle::{Angle, Degrees, HalfTurns, Radians, Unit};

/// Makes a zero positive, in a unit where zeros are exact.
#[inline(always)]
fn with_positive_zero<L: Lanes, U: Unit>(y: V<L>) -> V<L> {
    if U::EXACT { y + 0.0 } else { y }
}

/// The sine and cosine of an angle in sectors.
#[inline(always)]
fn from_sectors<L: Lanes, M: Mode, U: Unit>(angle: Angle<L, M>) -> [V<L>; 2] {
    let [sin, cos] = angle.modulo_pi();
    let sign = angle.half_turn_sign();
    [with_positive_zero::<L, U>(sin.value().times_sign(sign)), with_positive_zero::<L, U>(cos.value().times_sign(sign))]
}

/// The sine of an angle in steps of π.
#[inline(always)]
fn from_half_turns<L: Lanes, M: Mode, U: Unit>(angle: Angle<L, M>) -> V<L> {
    let r = angle.offset.hi;
    let square = r * r;
    with_positive_zero::<L, U>((square * r).fma(SIN_WIDE.at::<L, M>(square), r).times_parity(angle.count))
}

#[inline(always)]
fn sin_cos<L: Lanes, M: Mode, U: Unit>(x: V<L>) -> ([V<L>; 2], Mask<L>) {
    let size = x.abs();
    let [sin, cos] = if M::HIGH {
        from_sectors::<L, M, U>(Angle::of::<U>(size))
    } else {
        // cos x = sin(x + π/2).
        let count = size.fma(1.0 / U::HALF_TURN, 0.5) + L::ROUNDER;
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
    let [cubic, cubic_rest, _] = SINPI_CUBIC.parts::<L>();
    let [pi, pi_rest, _] = PI.parts::<L>();
    let lead = Pair::<L, M>::fma(square, cubic, pi).corrected(error.fma(SLOPE, pi_rest));
    let ratio = lead.plus_small(square, square.fma(SINPI_REST.at::<L, M>(square), cubic_rest));
    // Adding 0 makes a zero positive.
    r.fma(ratio.hi, r.fma(ratio.lo, 0.0))
}

/// - `sSin`: HA < 1 ulp (0.54 found), LA < 4 (2.11), EP < 2^12 (2.3e+03).
/// - `dSin`: HA < 1 ulp (0.51 found), LA < 4 (2.84), EP < 2^26 (5.7e+07).
pub static SIN: Variants = Variants::three_modes::<Sin<Radians>, _, _>();

/// sin πx.
///
/// - `sSinpi`: HA < 1 ulp (0.75 found), LA < 4 (2.13), EP < 2^12 (2.3e+03).
/// - `dSinpi`: HA < 1 ulp (0.75 found), LA < 4 (3.16), EP < 2^26 (5.7e+07).
pub static SINPI: Variants = Variants::three_modes::<Sin<HalfTurns>, _, _>();

/// The sine of an angle in degrees.
///
/// - `sSind`: HA < 1 ulp (0.75 found), LA < 4 (2.10), EP < 2^12 (2.10).
/// - `dSind`: HA < 1 ulp (0.74 found), LA < 4 (2.89), EP < 2^26 (2.89).
pub static SIND: Variants = Variants::two_modes::<Sin<Degrees>, _, _>();

struct Sin<U>(PhantomData<U>);

impl<U: Unit> Unary for Sin<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const FOURFOLD_SINGLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        if M::HIGH && L::DOUBLE && U::HALF_TURN == 1.0 {
            let size = x.abs();
            return (U::near_zero::<L, M>(size, sin_pi::<L, M>(size)).times_sign(x), size.lt(U::limit::<L>()));
        }
        let ([sin, _], holds) = sin_cos::<L, M, U>(x);
        (sin, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let [sin, _] = sin_cos_anywhere::<L, U>(x);
        sin
    }
}

/// - `sCos`: HA < 1 ulp (0.54 found), LA < 4 (2.11), EP < 2^12 (2.3e+03).
/// - `dCos`: HA < 1 ulp (0.51 found), LA < 4 (2.87), EP < 2^26 (5.7e+07).
pub static COS: Variants = Variants::three_modes::<Cos<Radians>, _, _>();

/// cos πx.
///
/// - `sCospi`: HA < 1 ulp (0.53 found), LA < 4 (2.10), EP < 2^12 (2.3e+03).
/// - `dCospi`: HA < 1 ulp (0.52 found), LA < 4 (2.85), EP < 2^26 (5.7e+07).
pub static COSPI: Variants = Variants::three_modes::<Cos<HalfTurns>, _, _>();

/// The cosine of an angle in degrees.
///
/// - `sCosd`: HA < 1 ulp (0.52 found), LA < 4 (2.10), EP < 2^12 (2.10).
/// - `dCosd`: HA < 1 ulp (0.51 found), LA < 4 (2.91), EP < 2^26 (2.91).
pub static COSD: Variants = Variants::two_modes::<Cos<Degrees>, _, _>();

struct Cos<U>(PhantomData<U>);

impl<U: Unit> Unary for Cos<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let ([_, cos], holds) = sin_cos::<L, M, U>(x);
        (cos, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let [_, cos] = sin_cos_anywhere::<L, U>(x);
        cos
    }
}

/// sin x, then cos x. In HA they share one reduction.
///
/// - `sSinCos`: HA < 1 ulp (0.54 found), LA < 4 (2.11), EP < 2^12 (2.3e+03).
/// - `dSinCos`: HA < 1 ulp (0.52 found), LA < 4 (2.88), EP < 2^26 (5.7e+07).
pub static SIN_COS: Variants = Variants::three_modes::<SinCos<Radians>, _, _>();

/// sin πx, then cos πx.
///
/// - `sSinCospi`: HA < 1 ulp (0.75 found), LA < 4 (2.13), EP < 2^12 (2.13).
/// - `dSinCospi`: HA < 1 ulp (0.75 found), LA < 4 (2.88), EP < 2^26 (2.88).
pub static SIN_COSPI: Variants = Variants::two_modes::<SinCos<HalfTurns>, _, _>();

struct SinCos<U>(PhantomData<U>);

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

/// e^(ix) for a real x, which is [`SIN_COS`] stored as one complex number.
///
/// - `cCIS`: HA < 1 ulp (0.51 found), LA < 4 (2.11), EP < 2^12 (2.11).
/// - `zCIS`: HA < 1 ulp (0.51 found), LA < 4 (2.93), EP < 2^26 (2.93).
pub static CIS: Variants = Variants::two_modes::<Cis, _, _>();

struct Cis;

impl Function<1, 2> for Cis {
    const FAULTS: Faults = Faults::NONE;
    const COMPLEX_RESULT: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([x]: [V<L>; 1]) -> ([V<L>; 2], Mask<L>) {
        let ([sin, cos], holds) = sin_cos::<L, M, Radians>(x);
        ([cos, sin], holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>([x]: [V<L>; 1]) -> [V<L>; 2] {
        let [sin, cos] = sin_cos_anywhere::<L, Radians>(x);
        [cos, sin]
    }
}

/// - `sTan`: HA < 1 ulp (0.55 found), LA < 4 (3.23), EP < 2^12 (9.8e+02).
/// - `dTan`: HA < 1 ulp (0.52 found), LA < 4 (2.59), EP < 2^26 (5.3e+05).
pub static TAN: Variants = Variants::three_modes::<Tan<Radians>, _, _>();

/// tan πx.
///
/// - `sTanpi`: HA < 1 ulp (0.75 found), LA < 4 (3.40), EP < 2^12 (3.40).
/// - `dTanpi`: HA < 1 ulp (0.75 found), LA < 4 (2.97), EP < 2^26 (2.97).
pub static TANPI: Variants = Variants::two_modes::<Tan<HalfTurns>, _, _>();

/// The tangent of an angle in degrees.
///
/// - `sTand`: HA < 1 ulp (0.75 found), LA < 4 (3.33), EP < 2^12 (3.33).
/// - `dTand`: HA < 1 ulp (0.74 found), LA < 4 (2.79), EP < 2^26 (2.79).
pub static TAND: Variants = Variants::two_modes::<Tan<Degrees>, _, _>();

struct Tan<U>(PhantomData<U>);

impl<U: Unit> Unary for Tan<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const IDLE: f64 = 0.25;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = if M::HIGH {
            U::near_zero::<L, M>(x.abs(), Angle::<L, M>::of::<U>(x.abs()).tan())
        } else {
            let angle = Angle::<L, M>::in_steps::<U>(x.abs(), 2.0);
            let r = angle.offset.hi;
            let odd = angle.count.has(0);
            let square = r * r;
            let top = (square * r).fma(TAN_TOP.at::<L, M>(square), r);
            let bottom = square.fma(TAN_BOTTOM.at::<L, M>(square), 1.0);
            // tan(r + π/2) = -1 / tan r.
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
