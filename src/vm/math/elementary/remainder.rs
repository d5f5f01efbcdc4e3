//! Exact remainders. While the quotient fits the precision, a division and an FMA give one.

use invar_vm_core::prelude::*;

/// The division of one magnitude by another.
struct Division<L: Lanes> {
    quotient: V<L>,
    rest: V<L>,
    /// Where the quotient is short enough for both to be exact.
    holds: Mask<L>,
}

#[inline(always)]
fn divide<L: Lanes>(a: V<L>, b: V<L>) -> Division<L> {
    let quotient = (a / b).trunc();
    let rest = a.minus(quotient, b);
    // The division may have rounded up to an integer.
    let over = rest.lt(0.0);
    let holds = quotient.lt(0.5 / L::EPSILON) & b.le(L::MAX);
    Division { quotient: over.select(quotient - 1.0, quotient), rest: over.select(rest + b, rest), holds }
}

/// Takes even multiples of `b` from `a`, both magnitudes, until [`divide`] holds.
#[inline(always)]
fn shortened<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    let (b_fraction, b_twos) = b.decompose();
    let bits_a_step = L::FRACTION as i32 - 3;
    let [rest] = repeat(
        [a],
        #[inline(always)]
        |[rest]| rest.gt(b * two_to(bits_a_step + 1)) & rest.is_finite() & b.gt(0.0),
        #[inline(always)]
        |[rest]| {
            let (_, rest_twos) = rest.decompose();
            let multiple = b_fraction.scaled((rest_twos - f64::from(bits_a_step)).max(b_twos + 1.0));
            [divide(rest, multiple).rest]
        },
    );
    rest
}

/// Returns `y` where both arguments are finite and `b` is not zero, and a remainder's special value elsewhere.
#[inline(always)]
fn or_special<L: Lanes>(a: V<L>, b: V<L>, y: V<L>) -> V<L> {
    (a.is_finite() & b.abs().gt(0.0)).select(b.is_infinite().select(a, y), NAN)
}

/// The remainder of the quotient cut towards zero.
///
/// - `sFmod`, `dFmod`: exact.
pub static FMOD: Variants = Variants::one_mode::<Fmod, _, _>();

struct Fmod;

impl Binary for Fmod {
    const FAULTS: Faults = Faults { nan: fault::SINGULAR, ..Faults::NONE };
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let Division { rest, holds, .. } = divide(a.abs(), b.abs());
        (rest.times_sign(a), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let rest = divide(shortened(a.abs(), b.abs()), b.abs()).rest;
        or_special(a, b, rest.times_sign(a))
    }
}

/// The remainder of the nearest quotient. Ties go to the even one.
///
/// - `sRemainder`, `dRemainder`: exact.
pub static REMAINDER: Variants = Variants::one_mode::<Remainder, _, _>();

struct Remainder;

impl Binary for Remainder {
    const FAULTS: Faults = Faults::DOMAIN;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let Division { quotient, rest, holds } = divide(a.abs(), b.abs());
        let is_odd = (quotient + L::ROUNDER).bits().has(0);
        let to_next = b.abs() - rest;
        let rounds_up = rest.gt(to_next) | rest.eq(to_next) & is_odd;
        (rounds_up.select(-to_next, rest).times_sign(a), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let (y, _) = <Self as Binary>::main::<L, Ha>(shortened(a.abs(), b.abs()).times_sign(a), b);
        or_special(a, b, y)
    }

    #[inline(always)]
    fn fault<L: Lanes>(_: V<L>, b: V<L>, _: V<L>, usual: V<L>) -> V<L> {
        b.eq(0.0).select(usual, 0.0)
    }
}
