//! Square roots without the divider, and sums of squares.
//!
//! Halving a number's bits and taking them from a constant gives a *seed* r, within 4% of x^(-1/2). With d = 1 - x·r²,
//! the true value is r times a short series in d. Double precision takes that step twice. In HA, r is first cut short,
//! so that its square is exact. Where 15 bits will do, the seed is chosen so that the series is a bare square.

use crate::coefficients::roots::{INVERSE_SQRT, PARABOLA};
use crate::prelude::*;

/// A number within 4% of `of_one` times x^(-1/2).
#[inline(always)]
fn seed<L: Lanes>(x: V<L>, of_one: f64) -> V<L> {
    (Bits::of(L::Real::encode(of_one) + L::Real::encode(1.0) / 2) - (x.bits() >> 1)).value()
}

/// A seed for a positive normal `x`, and the factor that takes it to 15 bits of x^(-1/2).
#[inline(always)]
fn rough_factors<L: Lanes>(x: V<L>) -> (V<L>, V<L>) {
    let [of_one, shift, lowest] = PARABOLA;
    let r = seed(x, of_one);
    let w = (x * r).fma(r, shift);
    (r, w.fma(w, lowest))
}

/// `factor` times x^(-1/2). In EP, `x` is positive and normal. Otherwise it is also so far from the ends of the range
/// that the errors of products are normal. In HA, `factor` is 1.
#[inline(always)]
pub fn over_sqrt<L: Lanes, M: Mode>(factor: V<L>, x: V<L>) -> V<L> {
    const SEED_OF_ONE: f64 = 0.966_2;
    let (rough, correction) = rough_factors(x);
    if M::ROUGH && !L::DOUBLE {
        return factor * rough * correction;
    }
    let mut r = if L::DOUBLE && !M::ROUGH { rough * correction } else { seed(x, SEED_OF_ONE) };
    if M::HIGH {
        r = r.leading_bits(by_type::<L, _>(12, 26));
    }
    let lead = factor * r;
    let d = if M::ROUGH { (x * r).fma(-r, 1.0) } else { (r * r).fma(-x, 1.0) };
    (lead * d).fma(INVERSE_SQRT.at::<L, M>(d), lead)
}

/// √x for zero or a positive normal `x`, only as good as EP needs.
#[inline(always)]
pub fn rough_sqrt<L: Lanes>(x: V<L>) -> V<L> {
    over_sqrt::<L, Ep>(x, x)
}

/// a² + b². Its low part is within two units of the last place.
#[inline(always)]
pub fn sum_of_squares<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> Pair<L, M> {
    if !M::HIGH {
        return Pair::of(a.fma(a, b * b));
    }
    let large = a.abs().max(b.abs());
    let small = b.abs().min(a.abs());
    let square = Pair::<L, M>::product(large, large);
    Pair::fma(small, small, square.hi).corrected(square.lo)
}

/// Divides finite `a` and `b`, not both zero, by the power of two that brings the larger into `1..2`. Returns them, and
/// that power's exponent.
#[inline(always)]
pub fn scaled_together<L: Lanes>(a: V<L>, b: V<L>) -> (V<L>, V<L>, V<L>) {
    L::outline(
        #[inline(always)]
        || {
            let (_, twos) = a.abs().max(b.abs()).decompose();
            (a.scaled(-twos), b.scaled(-twos), twos)
        },
    )
}
