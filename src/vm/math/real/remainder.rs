//! Exact remainders. While the quotient fits the precision, a division and an FMA give one.

use crate::math::prelude::*;

/// The quotient and remainder of two magnitudes, and whether they hold.
#[inline(always)]
fn divide<L: Lanes>(a: V<L>, b: V<L>) -> (V<L>, V<L>, Mask<L>) {
    let quotient = (a / b).trunc();
    let rest = a.minus(quotient, b);
    // The division may have rounded up to an integer.
    let over = rest.lt(0.0);
    let holds = quotient.lt(0.5 / L::EPSILON) & b.le(L::MAX);
    (over.select(quotient - 1.0, quotient), over.select(rest + b, rest), holds)
}

/// Takes even multiples of `b` from `a`, both magnitudes, until [`divide`] holds.
#[inline(always)]
fn shortened<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    let (fraction, exponent) = b.decompose();
    let reach = L::FRACTION as i32 - 3;
    let [rest] = L::repeat(
        [a.0],
        #[inline(always)]
        |[rest]| (V(rest).gt(b * two_to(reach + 1)) & V(rest).is_finite() & b.gt(0.0)).0,
        #[inline(always)]
        |[rest]| {
            let multiple = fraction.scaled((V(rest).decompose().1 - f64::from(reach)).max(exponent + 1.0));
            [divide(V(rest), multiple).1.0]
        },
    );
    V(rest)
}

/// The result for arguments that are not two finite numbers, or else `y`.
#[inline(always)]
fn or_special<L: Lanes>(a: V<L>, b: V<L>, y: V<L>) -> V<L> {
    (a.is_finite() & b.abs().gt(0.0)).select(b.is_infinite().select(a, y), NAN)
}

pub struct Fmod;

impl Binary for Fmod {
    const FAULTS: Faults = Faults { nan: fault::SINGULAR, ..Faults::NONE };
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let (_, rest, holds) = divide(a.abs(), b.abs());
        (rest.times_sign(a), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        or_special(a, b, divide(shortened(a.abs(), b.abs()), b.abs()).1.times_sign(a))
    }
}

pub struct Remainder;

impl Binary for Remainder {
    const FAULTS: Faults = Faults::DOMAIN;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let (quotient, rest, holds) = divide(a.abs(), b.abs());
        let (odd, to_next) = ((quotient + L::ROUNDER).bits().has(0), b.abs() - rest);
        ((rest.gt(to_next) | rest.eq(to_next) & odd).select(-to_next, rest).times_sign(a), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        or_special(a, b, <Self as Binary>::main::<L, Ha>(shortened(a.abs(), b.abs()).times_sign(a), b).0)
    }

    #[inline(always)]
    fn fault<L: Lanes>(_: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        b.eq(0.0).select(usual, 0.0)
    }
}
