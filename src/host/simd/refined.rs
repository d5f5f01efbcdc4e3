//! Correctly rounded roots and quotients with no divider, from estimates of 14 bits.
//!
//! Newton's steps come within an ulp, and one more with the exact residual then rounds rightly (Markstein). So the
//! results do not depend on the estimates. The tests try the arguments whose results are nearest to a rounding
//! boundary.
//!
//! They hold wherever the arguments are not extreme, and a mask beside a result says where that is.

use super::Vector;
use crate::simd::V;

#[inline(always)]
pub fn sqrt<L: Vector>(a: L) -> (L, L::Mask) {
    let (root, reciprocal) = L::estimate_roots(a);
    let (x, mut root, mut half) = (V(a), V(root), V(reciprocal) * 0.5);
    // Zeros, infinities and negative numbers give NaN, and a tiny number's residual would underflow.
    let holds = root.gt(L::MIN_NORMAL.sqrt() / L::EPSILON);
    for _ in 0..if L::DOUBLE { 2 } else { 1 } {
        let error = V::of(0.5).minus(root, half);
        root = root.fma(error, root);
        half = half.fma(error, half);
    }
    (x.minus(root, root).fma(half, root).0, holds.0)
}

/// If the significand of `a` is all ones, its reciprocal is a hair above a rounding boundary, and the last step must
/// start from above that. Newton's steps fall short, so the one before is given a nudge, of less than a quarter ulp.
#[inline(always)]
fn inverse<L: Vector>(a: V<L>, mut y: V<L>) -> V<L> {
    if L::DOUBLE {
        y = V::of(1.0).minus(a, y).fma(y, y);
    }
    y = (V::of(1.0).minus(a, y) + 0.1 * L::EPSILON).fma(y, y);
    V::of(1.0).minus(a, y).fma(y, y)
}

#[inline(always)]
pub fn reciprocal<L: Vector>(a: L) -> (L, L::Mask) {
    let (estimate, normal) = L::estimate_reciprocal(a);
    (inverse(V(a), V(estimate)).0, normal)
}

/// Whether [`div`] holds in every lane, and `divisor`, which is another register's, has no zero.
#[inline(always)]
pub fn can_divide<L: Vector>(a: L, b: L, divisor: L) -> bool {
    // Within this, nothing on the way leaves the normal range.
    let limit = (1.0 / L::MIN_NORMAL).sqrt() / 2.0;
    let (smaller, larger) = L::magnitudes(a, b);
    L::all((V(L::magnitudes(smaller, divisor).0).gt(1.0 / limit) & V(larger).lt(limit)).0)
}

/// A correctly rounded reciprocal gives a correctly rounded quotient, after one correction by the exact remainder.
#[inline(always)]
pub fn div<L: Vector>(a: L, b: L) -> L {
    let reciprocal = inverse(V(b), V(L::estimate_reciprocal(b).0));
    let quotient = V(a) * reciprocal;
    V(a).minus(quotient, V(b)).fma(reciprocal, quotient).0
}

/// What [`Lanes::lone_sqrt`](crate::simd::Lanes::lone_sqrt) gives.
#[inline(always)]
pub fn any_sqrt<L: Vector>(a: L) -> (L, L::Mask) {
    let (root, holds) = sqrt(a);
    if L::all(holds) { (root, L::always()) } else { (L::sqrt(a), V(a).ge(0.0).0) }
}
