//! The real functions that complex ones are made of. A component is a product or quotient of several, so for HA each is
//! good to 63 bits or more, and only the last rounding counts. The other modes get the real functions' own code.
//!
//! The arguments are reduced as usual. Taylor series follow, whose first two terms are worked out in pairs.

use invar_vm_core::prelude::*;
use invar_vm_core::reduction::angle::Angle;
use invar_vm_core::reduction::direction::{self, AnyX};
use invar_vm_core::reduction::exponent::{self, Exponent};
use invar_vm_core::reduction::factors::Factors;

/// What 1/3 has beyond a double.
const THIRD_REST: f64 = two_to(-54) / 3.0;

/// `first + z * (terms[0] + z * (terms[1] + ...))`, where the first term is given in two parts.
#[inline(always)]
fn series<L: Lanes, M: Mode, const N: usize>(z: V<L>, [first, first_rest]: [f64; 2], terms: [f64; N]) -> Pair<L, M> {
    let mut sum = V::of(terms[N - 1]);
    for index in (0..N - 1).rev() {
        sum = sum.fma(z, terms[index]);
    }
    Pair::fma(z, sum, first).corrected(first_rest)
}

/// sinh r and cosh r for a `sign` of 1, or sin r and cos r for -1. `r` is normalized, and below 0.11.
#[inline(always)]
fn odd_and_even<L: Lanes, M: Mode>(r: Pair<L, M>, sign: f64) -> [Pair<L, M>; 2] {
    const ODD: [f64; 5] = [1.0 / 120.0, 1.0 / 5040.0, 1.0 / 362_880.0, 1.0 / 39_916_800.0, 1.0 / 6_227_020_800.0];
    const EVEN: [f64; 5] = [1.0 / 24.0, 1.0 / 720.0, 1.0 / 40_320.0, 1.0 / 3_628_800.0, 1.0 / 479_001_600.0];
    let z = r.times(r).times_exact(sign);
    let odd = r.times(z.times(series(z.hi, [1.0 / 6.0, THIRD_REST / 2.0], ODD)));
    [r.plus_smaller(odd), Pair::of(1.0).plus_smaller(z.times(series(z.hi, [0.5, 0.0], EVEN)))]
}

/// `a * b + c * d`, normalized.
#[inline(always)]
fn combined<L: Lanes, M: Mode>([a, b, c, d]: [Pair<L, M>; 4]) -> Pair<L, M> {
    a.times(b).plus(c.times(d)).normalized()
}

/// The sine and cosine, normalized.
#[inline(always)]
pub fn sin_cos<L: Lanes, M: Mode>(angle: Angle<L, M>) -> [Pair<L, M>; 2] {
    if !M::HIGH {
        return angle.sin_cos();
    }
    let [sin, cos] = angle.sector();
    let sign = angle.half_turn_sign();
    let [odd, even] = odd_and_even(Pair::sum(angle.offset.hi, angle.offset.lo), -1.0);
    [combined([sin, even, cos, odd]).times_sign(sign), combined([cos, even, sin.negated(), odd]).times_sign(sign)]
}

#[inline(always)]
pub fn exp<L: Lanes, M: Mode>(exponent: Exponent<L, M>) -> Pair<L, M> {
    if !M::HIGH {
        return Pair::of(exponent.exp());
    }
    let [odd, even] = odd_and_even(Pair::sum(exponent.exact, exponent.rest), 1.0);
    exponent.power().pair().times(even.plus_smaller(odd))
}

/// Twice sinh x and twice cosh x, normalized, for `x` from 0 to the exponential's limit.
#[inline(always)]
pub fn twice_sinh_cosh<L: Lanes, M: Mode>(x: V<L>) -> [Pair<L, M>; 2] {
    if !M::HIGH {
        return exponent::twice_sinh_cosh(x);
    }
    let exponent = Exponent::<L, M>::of(x);
    let up = exponent.power().pair::<M>();
    let down = exponent.negated().power().pair::<M>();
    let sinh = up.plus_smaller(down.negated());
    let cosh = up.plus_smaller(down);
    let [odd, even] = odd_and_even(Pair::sum(exponent.exact, exponent.rest), 1.0);
    [combined([sinh, even, cosh, odd]), combined([cosh, even, sinh, odd])]
}

#[inline(always)]
pub fn ln<L: Lanes, M: Mode>(factors: Factors<L, M>) -> Pair<L, M> {
    if M::HIGH { factors.precise_ln_of_pair() } else { factors.ln() }
}

/// The angle from 0 to π of the point (x, y), where `y` is not negative and neither is extreme.
#[inline(always)]
pub fn direction<L: Lanes, M: Mode>(y: V<L>, x: V<L>) -> Pair<L, M> {
    /// 1/5, 1/7 and so on.
    const TERMS: [f64; 13] = {
        let mut terms = [0.0; 13];
        let mut index = 0;
        while index < terms.len() {
            terms[index] = 1.0 / (2 * index + 5) as f64;
            index += 1;
        }
        terms
    };
    if !M::HIGH {
        return direction::direction::<L, M, AnyX>(y, x);
    }
    let (angle, tangent) = direction::turned_back::<L, M, AnyX>(y, x);
    let t = tangent.normalized();
    let z = t.times(t).negated();
    let beyond_linear = t.times(z.times(series(z.hi, [1.0 / 3.0, THIRD_REST], TERMS)));
    angle.plus_smaller(t.plus_smaller(beyond_linear))
}

/// The angle of any point (x, y) with `y` not negative, and a power of two to scale it by.
#[inline(always)]
pub fn direction_anywhere<L: Lanes>(y: V<L>, x: V<L>) -> (Pair<L, Ha>, V<L>) {
    L::outline(
        #[inline(always)]
        || {
            let [y, x, twos] = direction::tamed(y, x);
            (direction(y, x), twos)
        },
    )
}

/// The square root of a normalized pair that is positive.
#[inline(always)]
pub fn sqrt<L: Lanes, M: Mode>(x: Pair<L, M>) -> Pair<L, M> {
    let root = x.sqrt();
    if !M::HIGH {
        return root;
    }
    // The low part has 8 good bits, and this adds as many again.
    let rough = root.hi.rough_reciprocal();
    let residual = x.hi.minus(root.hi, root.hi) + x.lo;
    let half_reciprocal = rough * (root.hi * -0.5).fma(rough, 1.0);
    root.plus_small(residual.minus(root.hi + root.hi, root.lo), half_reciprocal)
}
