//! The angle from 0 to π of a point (x, y) whose y is not negative: the arctangent of y / x.
//!
//! HA turns the point back by a tabulated angle, and takes a short series of the slope that is left. The other modes
//! divide the smaller coordinate by the larger, and take a longer series.

use super::roots::scaled_together;
use crate::coefficients::constants::PI;
use crate::coefficients::inverse::{ATAN, DIRECTIONS};
use crate::prelude::*;

/// What is known of a point's x.
pub trait Abscissa {
    const IS_ONE: bool;
}

pub struct AnyX;

impl Abscissa for AnyX {
    const IS_ONE: bool = false;
}

/// x is 1, so the angle is the arctangent of y.
pub struct UnitX;

impl Abscissa for UnitX {
    const IS_ONE: bool = true;
}

/// Whether the product and quotient of two such magnitudes, and their rounding errors, are normal.
#[inline(always)]
pub fn moderate<L: Lanes>(x: V<L>) -> Mask<L> {
    let limit = two_to(by_type::<L, _>(48, 480));
    x.within(1.0 / limit, limit)
}

/// The angle of a point whose coordinates are [`moderate`] or come from [`tamed`].
#[inline(always)]
pub fn direction<L: Lanes, M: Mode, X: Abscissa>(y: V<L>, x: V<L>) -> Pair<L, M> {
    if M::HIGH {
        let (angle, t) = turned_back::<L, M, X>(y, x);
        let square = t.hi * t.hi;
        return angle.plus_smaller(t.plus_small(square * t.hi, ATAN.at::<L, M>(square)));
    }
    let pi = PI.leading::<L>();
    let size = if X::IS_ONE { x } else { x.abs() };
    let t = size.min(y) / size.max(y);
    let square = t * t;
    let in_octant = (square * t).fma(ATAN.at::<L, M>(square), t);
    let in_quadrant = y.gt(size).select(pi / 2.0 - in_octant, in_octant);
    Pair::of(if X::IS_ONE { in_quadrant } else { x.has_sign().select(pi - in_quadrant, in_quadrant) })
}

/// Returns an angle near the point's, and the tangent of what is left, which is below 0.2. This is for HA.
///
/// The difference of the bits is about log2(y / x), which picks a direction whose slope is a power of two. Turning the
/// point back by that takes only exact products.
#[inline(always)]
pub fn turned_back<L: Lanes, M: Mode, X: Abscissa>(y: V<L>, x: V<L>) -> (Pair<L, M>, Pair<L, M>) {
    // The row is in the exponent field. Slopes from 1/8 to 8 have rows 0 to 6, or 8 to 14 where x is negative. Adding
    // 3.5 gives a slope of 1 row 3, and rounds.
    let middle: u64 = 7 << (L::FRACTION - 1);
    let row = if X::IS_ONE {
        y.max(0.125).min(8.0).bits() + middle.wrapping_sub(L::Real::encode(1.0))
    } else {
        let size = x.abs();
        let least = size.max(y) * 0.125;
        let log_slope = y.max(least).bits() - size.max(least).bits();
        let left_half = x.sign().bits() >> (L::SIGN - L::FRACTION - 3);
        log_slope + left_half + middle
    };
    let [cos, sin, hi, lo] = DIRECTIONS.row::<L, M>(row, L::FRACTION).columns(0);
    let along = cos * x;
    let across = sin * y;
    let run = if X::IS_ONE { Pair::fma(sin, y, cos) } else { Pair::ordered_sum(along.max(across), along.min(across)) };
    let rise = (cos * y).minus(sin, x);
    (Pair::new(hi, lo), Pair::of(rise).over(run))
}

/// For any point, returns a y and an x that suit [`direction`], and the power of two to scale their angle by.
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
            // An angle below 2^-40 is its own tangent, and can be worked out at that size.
            let (y_fraction, y_twos) = y.decompose();
            let (x_fraction, x_twos) = x.decompose();
            let twos = (x.gt(0.0) & y.gt(0.0)).select((y_twos - x_twos + 40.0).min(0.0), 0.0);
            let lifted = twos.lt(0.0);
            let (y, x, _) = scaled_together(lifted.select(y_fraction * two_to(-40), y), lifted.select(x_fraction, x));
            [unordered.select(NAN, y), x, twos]
        },
    )
}
