//! Inverse trigonometric functions, in radians or, with `OVER_PI`, as multiples of π.

use super::angle::in_half_turns;
use super::root::normalized;
use crate::math::coefficients::constants::{INVERSE_PI, PI};
use crate::math::coefficients::inverse::{ASIN, ATAN, DIRECTIONS};
use crate::math::prelude::*;

#[inline(always)]
fn in_unit<L: Lanes, M: Mode, const OVER_PI: bool>(angle: Pair<L, M>) -> V<L> {
    if OVER_PI { in_half_turns(angle) } else { angle.value() }
}

/// `y`, the arcsine or arctangent of the magnitude `x`, mended where that is tiny.
#[inline(always)]
fn mended<L: Lanes, M: Mode, const OVER_PI: bool>(x: V<L>, y: V<L>) -> V<L> {
    if OVER_PI { INVERSE_PI.pair::<L, M>().as_slope(x, y) } else { y }
}

/// `turns` times π, plus `factor` times `angle`. Both multipliers are powers of two or zero, and the first term is the
/// larger unless it is zero.
#[inline(always)]
fn turned<L: Lanes, M: Mode>(turns: V<L>, factor: V<L>, angle: Pair<L, M>) -> Pair<L, M> {
    let [pi, pi_rest, _] = PI.parts::<L>();
    Pair::fma(factor, angle.hi, turns * pi).corrected(factor.fma(angle.lo, turns * pi_rest))
}

/// Up to 1/2, asin |x|. Beyond, asin √((1 - |x|) / 2), which is half of acos |x|. The mask holds for the first.
#[inline(always)]
fn small_arcsine<L: Lanes, M: Mode>(x: V<L>) -> (Pair<L, M>, Mask<L>) {
    let (size, near_zero) = (x.abs(), x.abs().le(0.5));
    let square = (size * size).min(size.fma(-0.5, 0.5));
    let root = if M::HIGH { Pair::of(square).sqrt() } else { Pair::of(square.lone_sqrt()) };
    let sine = Pair::select(near_zero, Pair::of(size), root);
    (sine.plus_small(sine.hi * square, ASIN.at::<L, M>(square)), near_zero)
}

pub struct Asin<const OVER_PI: bool>;

impl<const OVER_PI: bool> Unary for Asin<OVER_PI> {
    const FAULTS: Faults = Faults::DOMAIN;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (angle, near_zero) = small_arcsine::<L, M>(x);
        let [pi, pi_rest, _] = PI.parts::<L>();
        let far = Pair::fma(angle.hi, -2.0, pi / 2.0).corrected(angle.lo.fma(-2.0, pi_rest / 2.0));
        let y = near_zero.select(in_unit::<L, M, OVER_PI>(angle), in_unit::<L, M, OVER_PI>(far));
        (mended::<L, M, OVER_PI>(x.abs(), y).times_sign(x), x.abs().le(1.0))
    }
}

pub struct Acos<const OVER_PI: bool>;

impl<const OVER_PI: bool> Unary for Acos<OVER_PI> {
    const FAULTS: Faults = Faults::DOMAIN;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (angle, near_zero) = small_arcsine::<L, M>(x);
        let turns = near_zero.select(0.5, x.lt(0.0).select(1.0, 0.0));
        let factor = near_zero.select(-1.0, 2.0).times_sign(x);
        (in_unit::<L, M, OVER_PI>(turned(turns, factor, angle)), x.abs().le(1.0))
    }
}

/// The angle from 0 to π of the point (x, y), where `y` is not negative and neither is extreme. Without `ANY_X`, `x`
/// is 1.
#[inline(always)]
pub fn direction<L: Lanes, M: Mode, const ANY_X: bool>(y: V<L>, x: V<L>) -> Pair<L, M> {
    let size = if ANY_X { x.abs() } else { x };
    if !M::HIGH {
        let t = size.min(y) / size.max(y);
        let square = t * t;
        let (angle, pi) = ((square * t).fma(ATAN.at::<L, M>(square), t), PI.parts::<L>()[0]);
        let angle = y.gt(size).select(pi / 2.0 - angle, angle);
        return Pair::of(if ANY_X { x.has_sign().select(pi - angle, angle) } else { angle });
    }
    let (angle, t) = turned_back::<L, M, ANY_X>(y, x);
    let square = t.hi * t.hi;
    angle.plus_smaller(t.plus_small(square * t.hi, ATAN.at::<L, M>(square)))
}

/// For [`direction`] in HA: an angle near the point's, and the tangent of what is left, which is below 0.2.
///
/// The difference of the bits is about log2(y / x), which picks a direction whose slope is a power of two. Turning the
/// point back by that takes only exact products.
#[inline(always)]
pub fn turned_back<L: Lanes, M: Mode, const ANY_X: bool>(y: V<L>, x: V<L>) -> (Pair<L, M>, Pair<L, M>) {
    let size = if ANY_X { x.abs() } else { x };
    let middle: u64 = 7 << (L::FRACTION - 1);
    let row = if ANY_X {
        let floor = size.max(y) * 0.125;
        y.max(floor).bits() - size.max(floor).bits() + (x.sign().bits() >> (L::SIGN - L::FRACTION - 3)) + middle
    } else {
        y.max(0.125).min(8.0).bits() + middle.wrapping_sub(L::Real::encode(1.0))
    };
    let [cos, sin, hi, lo] = DIRECTIONS.row::<L, M>(row, L::FRACTION).columns(0);
    let (along, across) = (cos * x, sin * y);
    let run = if ANY_X { Pair::ordered_sum(along.max(across), along.min(across)) } else { Pair::fma(sin, y, cos) };
    (Pair::new(hi, lo), Pair::of((cos * y).minus(sin, x)).over(run))
}

pub struct Atan<const OVER_PI: bool>;

impl<const OVER_PI: bool> Unary for Atan<OVER_PI> {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = if M::HIGH { V::of(two_to(60)).min(x.abs()) } else { x.abs() };
        let y = in_unit::<L, M, OVER_PI>(direction::<L, M, false>(size, V::of(1.0)));
        (mended::<L, M, OVER_PI>(size, y).times_sign(x), Mask::always())
    }
}

/// Whether the product and quotient of two such magnitudes, and their rounding errors, are normal.
#[inline(always)]
pub fn moderate<L: Lanes>(x: V<L>) -> Mask<L> {
    let limit = two_to(by_type::<L, _>(48, 480));
    x.within(1.0 / limit, limit)
}

/// For any point (x, y) with `y` not negative: y and x that suit [`direction`], and a power of two to scale its angle
/// by.
#[inline(always)]
pub fn tamed<L: Lanes>(y: V<L>, x: V<L>) -> [V<L>; 3] {
    L::outline(
        #[inline(always)]
        || {
            let unordered = y.is_nan() | x.is_nan();
            // Each infinity or pair of zeros stands for a direction.
            let infinite = y.is_infinite() | x.is_infinite();
            let y = infinite.select(y.is_infinite().select(1.0, 0.0), y);
            let x = (x.is_infinite() | y.eq(0.0)).select(1.0, infinite.select(0.0, x.abs())).with_sign(x);
            // So small an angle is its own tangent, and can be worked out at a larger size.
            let (fraction, exponent) = y.decompose();
            let (_, reach) = x.decompose();
            let twos = (x.gt(0.0) & y.gt(0.0)).select((exponent - reach + 40.0).min(0.0), 0.0);
            let lifted = twos.lt(0.0);
            let (y, x, _) = normalized(lifted.select(fraction * two_to(-40), y), lifted.select(x.decompose().0, x));
            [unordered.select(NAN, y), x, twos]
        },
    )
}

/// The angle of the point (b, a).
pub struct Atan2<const OVER_PI: bool>;

impl<const OVER_PI: bool> Binary for Atan2<OVER_PI> {
    const FAULTS: Faults = Faults::NONE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let y = in_unit::<L, M, OVER_PI>(direction::<L, M, true>(a.abs(), b));
        (y.times_sign(a), moderate(a.abs()) & moderate(b.abs()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let [y, x, twos] = tamed(a.abs(), b);
        let angle = direction::<L, Ha, true>(y, x);
        (if OVER_PI { angle.times(INVERSE_PI.pair()) } else { angle }).scaled(twos).with_sign(a)
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        if OVER_PI { (a.eq(0.0) & b.eq(0.0)).select(f64::from(fault::DOMAIN), usual) } else { usual }
    }
}
