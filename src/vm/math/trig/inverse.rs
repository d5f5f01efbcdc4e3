//! The inverse trigonometric functions, in radians or as multiples of π.

use invar_vm_core::coefficients::constants::{INVERSE_PI, PI};
use invar_vm_core::coefficients::inverse as series;
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::angle::{HalfTurns, Radians};
use invar_vm_core::reduction::direction::{AnyX, UnitX, direction, moderate, tamed};

/// The unit of a result. An angle is worked out in radians, and converted before it is rounded.
trait ResultUnit: 'static {
    const OVER_PI: bool;

    #[inline(always)]
    fn rounded<L: Lanes, M: Mode>(angle: Pair<L, M>) -> V<L> {
        if Self::OVER_PI { angle.times_rounded(INVERSE_PI.pair()) } else { angle.value() }
    }

    /// Takes `y`, the arcsine or arctangent of the magnitude `x`, and mends it where `x` is tiny.
    #[inline(always)]
    fn mended<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> V<L> {
        if Self::OVER_PI { INVERSE_PI.pair::<L, M>().as_slope(x, y) } else { y }
    }
}

impl ResultUnit for Radians {
    const OVER_PI: bool = false;
}

impl ResultUnit for HalfTurns {
    const OVER_PI: bool = true;
}

/// `turns` times π, plus `factor` times `angle`. Both multipliers are powers of two or zero, and the first term is the
/// larger unless it is zero.
#[inline(always)]
fn turned<L: Lanes, M: Mode>(turns: V<L>, factor: V<L>, angle: Pair<L, M>) -> Pair<L, M> {
    let [pi, pi_rest, _] = PI.parts::<L>();
    Pair::fma(factor, angle.hi, turns * pi).corrected(factor.fma(angle.lo, turns * pi_rest))
}

/// Returns asin |x| where |x| is at most 1/2, and a mask of those lanes. In the others it returns asin √((1 - |x|) /
/// 2), which is half of acos |x|.
#[inline(always)]
fn small_arcsine<L: Lanes, M: Mode>(x: V<L>) -> (Pair<L, M>, Mask<L>) {
    let size = x.abs();
    let near_zero = size.le(0.5);
    let square = (size * size).min(size.fma(-0.5, 0.5));
    let root = if M::HIGH { Pair::of(square).sqrt() } else { Pair::of(square.lone_sqrt()) };
    let sine = Pair::select(near_zero, Pair::of(size), root);
    (sine.plus_small(sine.hi * square, series::ASIN.at::<L, M>(square)), near_zero)
}

/// asin x: an odd polynomial up to 1/2, and beyond it π/2 - 2 asin √((1 - x) / 2).
///
/// - `sAsin`: HA < 1 ulp (0.69 found), LA < 4 (2.35), EP < 2^12 (6.5e+02).
/// - `dAsin`: HA < 1 ulp (0.60 found), LA < 4 (2.03), EP < 2^26 (2.6e+06).
pub static ASIN: Variants = Variants::three_modes::<Asin<Radians>, _, _>();

/// asin x / π.
///
/// - `sAsinpi`: HA < 1 ulp (0.75 found), LA < 4 (2.98), EP < 2^12 (8.3e+02).
/// - `dAsinpi`: HA < 1 ulp (0.71 found), LA < 4 (2.89), EP < 2^26 (3.2e+06).
pub static ASINPI: Variants = Variants::three_modes::<Asin<HalfTurns>, _, _>();

struct Asin<U>(PhantomData<U>);

impl<U: ResultUnit> Unary for Asin<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const FOURFOLD_SINGLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (angle, near_zero) = small_arcsine::<L, M>(x);
        let [pi, pi_rest, _] = PI.parts::<L>();
        let far = Pair::<L, M>::fma(angle.hi, -2.0, pi / 2.0).corrected(angle.lo.fma(-2.0, pi_rest / 2.0));
        let y = near_zero.select(U::rounded(angle), U::rounded(far));
        (U::mended::<L, M>(x.abs(), y).times_sign(x), x.abs().le(1.0))
    }
}

/// acos x: π/2 - asin x up to 1/2, and beyond it 2 asin √((1 - |x|) / 2), which a negative x takes from π.
///
/// - `sAcos`: HA < 1 ulp (0.66 found), LA < 4 (1.26), EP < 2^12 (6.2e+02).
/// - `dAcos`: HA < 1 ulp (0.56 found), LA < 4 (1.15), EP < 2^26 (2.3e+06).
pub static ACOS: Variants = Variants::three_modes::<Acos<Radians>, _, _>();

/// acos x / π.
///
/// - `sAcospi`: HA < 1 ulp (0.62 found), LA < 4 (2.40), EP < 2^12 (6.1e+02).
/// - `dAcospi`: HA < 1 ulp (0.55 found), LA < 4 (2.16), EP < 2^26 (2.5e+06).
pub static ACOSPI: Variants = Variants::three_modes::<Acos<HalfTurns>, _, _>();

struct Acos<U>(PhantomData<U>);

impl<U: ResultUnit> Unary for Acos<U> {
    const FAULTS: Faults = Faults::DOMAIN;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (angle, near_zero) = small_arcsine::<L, M>(x);
        let turns = near_zero.select(0.5, x.lt(0.0).select(1.0, 0.0));
        let factor = near_zero.select(-1.0, 2.0).times_sign(x);
        (U::rounded(turned(turns, factor, angle)), x.abs().le(1.0))
    }
}

/// atan x, as the [`direction`] of the point (1, |x|).
///
/// - `sAtan`: HA < 1 ulp (0.56 found), LA < 4 (1.98), EP < 2^12 (5.9e+02).
/// - `dAtan`: HA < 1 ulp (0.51 found), LA < 4 (1.55), EP < 2^26 (2.3e+07).
pub static ATAN: Variants = Variants::three_modes::<Atan<Radians>, _, _>();

/// atan x / π.
///
/// - `sAtanpi`: HA < 1 ulp (0.75 found), LA < 4 (2.40), EP < 2^12 (2.40).
/// - `dAtanpi`: HA < 1 ulp (0.72 found), LA < 4 (2.01), EP < 2^26 (2.01).
pub static ATANPI: Variants = Variants::two_modes::<Atan<HalfTurns>, _, _>();

struct Atan<U>(PhantomData<U>);

impl<U: ResultUnit> Unary for Atan<U> {
    const FAULTS: Faults = Faults::NONE;
    const FOURFOLD_SINGLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // HA multiplies by the argument, which must therefore be finite.
        let size = if M::HIGH { V::of(two_to(60)).min(x.abs()) } else { x.abs() };
        let y = U::rounded(direction::<L, M, UnitX>(size, V::of(1.0)));
        (U::mended::<L, M>(size, y).times_sign(x), Mask::always())
    }
}

/// The [`direction`] of the point (b, a). The rare path scales extreme coordinates first.
///
/// - `sAtan2`: HA < 1 ulp (0.53 found), LA < 4 (1.80), EP < 2^12 (5.9e+02).
/// - `dAtan2`: HA < 1 ulp (0.51 found), LA < 4 (1.50), EP < 2^26 (2.3e+07).
pub static ATAN2: Variants = Variants::three_modes::<Atan2<Radians>, _, _>();

/// [`ATAN2`] / π.
///
/// - `sAtan2pi`: HA < 1 ulp (0.54 found), LA < 4 (2.34), EP < 2^12 (2.34).
/// - `dAtan2pi`: HA < 1 ulp (0.51 found), LA < 4 (2.18), EP < 2^26 (2.18).
pub static ATAN2PI: Variants = Variants::two_modes::<Atan2<HalfTurns>, _, _>();

struct Atan2<U>(PhantomData<U>);

impl<U: ResultUnit> Binary for Atan2<U> {
    const FAULTS: Faults = Faults::NONE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let y = U::rounded(direction::<L, M, AnyX>(a.abs(), b));
        (y.times_sign(a), moderate(a.abs()) & moderate(b.abs()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let [y, x, twos] = tamed(a.abs(), b);
        let angle = direction::<L, Ha, AnyX>(y, x);
        let in_unit = if U::OVER_PI { angle.times(INVERSE_PI.pair()) } else { angle };
        in_unit.scaled(twos).with_sign(a)
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        if U::OVER_PI { (a.eq(0.0) & b.eq(0.0)).select(f64::from(fault::DOMAIN), usual) } else { usual }
    }
}

/// The argument of a complex number, which is [`ATAN2`] of its components.
///
/// - `cArg`: HA < 1 ulp (0.54 found), LA < 4 (1.70), EP < 2^12 (1.70).
/// - `zArg`: HA < 1 ulp (0.51 found), LA < 4 (1.57), EP < 2^26 (1.57).
pub static ARG: Variants = Variants::two_modes::<Arg, _, _>();

struct Arg;

impl Function<2, 1> for Arg {
    const FAULTS: Faults = Faults::NONE;
    const COMPLEX_ARGUMENTS: bool = true;
    const INTERLEAVE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([x, y]: [V<L>; 2]) -> ([V<L>; 1], Mask<L>) {
        <Atan2<Radians> as Function<2, 1>>::main::<L, M>([y, x])
    }

    #[inline(always)]
    fn rare<L: Lanes>([x, y]: [V<L>; 2]) -> [V<L>; 1] {
        <Atan2<Radians> as Function<2, 1>>::rare([y, x])
    }
}
