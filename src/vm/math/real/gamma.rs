//! The gamma function and its logarithm, in double precision.
//!
//! ln |Γ| is worked out as a pair, so exact that its exponential is Γ. Up to 7.5 it is tabulated, with pieces centred
//! on its zeros; beyond, it is Stirling's series; below -1/2, it is reflected.

use super::angle::{Angle, Parts};
use super::exp::{Exponent, exp_anywhere, limit};
use super::log::Factors;
use crate::math::coefficients::constants::{LN_PI, LN_SQRT_2_PI};
use crate::math::coefficients::gamma::{LN_GAMMA, RECIPROCAL_HIGH, RECIPROCAL_LOW, STIRLING, ZEROS};
use crate::math::prelude::*;

const STIRLING_FROM: f64 = 7.5;
/// Up to this magnitude, nothing on the way overflows.
const LARGE: f64 = 1e300;

/// Normalized. EP's own logarithm is too rough to be multiplied.
#[inline(always)]
fn ln<L: Lanes, M: Mode>(x: V<L>) -> Pair<L, M> {
    if M::HIGH { Factors::of(x).precise_ln::<Ha>().in_mode() } else { Factors::<L, La>::of(x).ln().in_mode() }
}

#[inline(always)]
fn is_pole<L: Lanes>(x: V<L>) -> Mask<L> {
    x.le(0.0) & x.rint().eq(x)
}

/// ln |Γ(x)|, normalized, and a number with the sign of Γ(x), which is zero at a pole. `x` is normal and not large.
#[inline(always)]
fn ln_gamma<L: Lanes, M: Mode>(x: V<L>) -> (Pair<L, M>, V<L>) {
    let (size, pole) = (x.abs(), is_pole(x));
    let (small, large, reflected) = (size.lt(0.5), size.ge(STIRLING_FROM), x.le(-0.5) & !pole);
    let ln_size = Pair::of(0.0).unless(
        small | large | reflected,
        #[inline(always)]
        || ln::<L, M>(size),
    );
    let y = Pair::of(0.0).unless(
        !large,
        #[inline(always)]
        || {
            // Near zero, Γ(x) = Γ(1 + x) / x.
            let (shift, x) = (small.select(1.0, 0.0), small.select(x, size));
            let row = LN_GAMMA.row::<L, M>(x + shift);
            row.piece::<M>(x - (row.centre() - shift)).plus(ln_size.times_exact(-shift))
        },
    );
    let y = y.unless(
        large,
        #[inline(always)]
        || {
            let reciprocal = 1.0 / size;
            let lead = ln_size.plus_smaller(Pair::of(-1.0)).times_value(size).plus_smaller(ln_size.times_exact(-0.5));
            lead.plus_smaller(LN_SQRT_2_PI.pair()).plus_small(reciprocal, STIRLING.at::<L, M>(reciprocal * reciprocal))
        },
    );
    // Γ(-s) = -π / (s · sin(πs) · Γ(s)).
    let [hi, lo, sign] = L::when(
        reflected.0,
        #[inline(always)]
        || {
            let angle = Angle::<L, M>::of::<Parts<1>>(size.minus((size * 0.5).rint(), 2.0));
            let sine = angle.sin_cos()[0].normalized();
            let ln_sine = ln::<L, M>(sine.hi.abs()).corrected(sine.lo / sine.hi);
            let y = LN_PI.pair().plus(y.plus(ln_size).plus(ln_sine).negated());
            [y.hi.0, y.lo.0, (-sine.hi).0]
        },
        [y.hi.0, y.lo.0, pole.select(0.0, x).0],
    );
    (Pair::new(V(hi), V(lo)).normalized(), V(sign))
}

/// [`ln_gamma`] for any `x`. It is infinite at a pole.
#[inline(always)]
fn ln_gamma_anywhere<L: Lanes>(x: V<L>) -> (Pair<L, Ha>, V<L>) {
    let extreme = is_pole(x).select(INFINITY, x);
    let [hi, lo, sign] = L::when(
        extreme.is_finite().0,
        #[inline(always)]
        || {
            L::outline(
                #[inline(always)]
                || {
                    let (y, sign) = ln_gamma::<L, Ha>(x);
                    let y = y.unless(
                        !x.abs().within(L::MIN_NORMAL, LARGE),
                        #[inline(always)]
                        || {
                            let ln = Factors::of_any(x.abs()).precise_ln::<Ha>();
                            let large = ln.plus_smaller(Pair::of(-1.0)).times_rounded(Pair::of(x * 0.5)) * 2.0;
                            Pair::select(x.gt(1.0), Pair::of(large), ln.negated())
                        },
                    );
                    [y.hi.0, y.lo.0, sign.0]
                },
            )
        },
        [extreme.0, V::of(0.0).0, x.0],
    );
    (Pair::new(V(hi), V(lo)), V(sign))
}

/// ln |Γ(x)| from -20 to -2, where it has two zeros between each pair of poles and the reflection cancels.
///
/// 1/Γ is a product and a series, which pairs give to 100 bits. Closer still to a zero, a table has its Taylor series.
#[inline(always)]
fn among_zeros<L: Lanes>(x: V<L>) -> V<L> {
    let d = x - x.rint();
    let mut series = Pair::<L, Ha>::of(0.0);
    for (&hi, &lo) in RECIPROCAL_HIGH.iter().zip(&RECIPROCAL_LOW).rev() {
        series = series.times_value(d).plus(Pair::new(hi, lo)).normalized();
    }
    // Lanes that are not wanted must not keep the loop going.
    let [_, hi, lo] = L::repeat(
        [x.max(-21.0).0, series.hi.0, series.lo.0],
        #[inline(always)]
        |[factor, ..]| V(factor).le(d).0,
        #[inline(always)]
        |[factor, hi, lo]| {
            let product = Pair::<L, Ha>::new(V(hi), V(lo)).times_value(V(factor)).normalized();
            [(V(factor) + 1.0).0, product.hi.0, product.lo.0]
        },
    );
    let y = -Factors::<L, Ha>::of_pair(Pair::new(V(hi), V(lo)).times_sign(V(hi))).ln().value();
    y.unless(
        y.abs().lt(two_to(-30)) & x.gt(-10.0),
        #[inline(always)]
        || {
            let row = ZEROS.row::<L, Ha>(((x * -2.0).floor() + L::ROUNDER).bits(), 0);
            row.piece::<Ha>(x - row.centre()).value()
        },
    )
}

pub struct LGamma;

impl Unary for LGamma {
    const FAULTS: Faults = Faults { above_zero: fault::OVERFLOW, ..Faults::POLES };
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (y, sign) = ln_gamma::<L, M>(x);
        (y.hi, x.abs().within(L::MIN_NORMAL, LARGE) & sign.abs().gt(0.0) & (x.gt(-2.0) | y.hi.abs().gt(0.5)))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let y = ln_gamma_anywhere(x).0.hi;
        y.unless(
            x.lt(-2.0) & y.abs().lt(1.0),
            #[inline(always)]
            || among_zeros(x),
        )
    }
}

pub struct TGamma;

impl Unary for TGamma {
    const FAULTS: Faults = Faults { at_zero: fault::SINGULAR, ..Faults::OVERFLOW };
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (y, sign) = ln_gamma::<L, M>(x);
        let holds = x.abs().within(L::MIN_NORMAL, LARGE) & sign.abs().gt(0.0) & y.hi.abs().lt(limit::<L>());
        (Exponent::<L, M>::of_pair(y).exp().times_sign(sign), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let (y, sign) = ln_gamma_anywhere(x);
        (x.lt(0.0) & x.rint().eq(x)).select(NAN, exp_anywhere(y).times_sign(sign))
    }
}
