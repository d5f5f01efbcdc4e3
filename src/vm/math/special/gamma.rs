//! The gamma function and its logarithm, in double precision.
//!
//! ln |Γ| is worked out as a pair, so precise that its exponential gives Γ. Up to 7.5 it comes from a table of
//! polynomials, some centred on its zeros. Beyond that it is Stirling's series, and below -1/2 it is reflected.

use crate::coefficients::gamma::{LN_GAMMA, RECIPROCAL_HIGH, RECIPROCAL_LOW, STIRLING, ZEROS};
use invar_vm_core::coefficients::constants::{LN_PI, LN_SQRT_2_PI};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::angle::{Angle, HalfTurns};
use invar_vm_core::reduction::exponent::{Exponent, exp_anywhere, limit};
use invar_vm_core::reduction::factors::Factors;

const STIRLING_FROM: f64 = 7.5;
/// Up to this magnitude, nothing on the way overflows.
const LARGE: f64 = 1e300;

/// A normalized logarithm. EP's own logarithm is too rough to be multiplied.
#[inline(always)]
fn ln<L: Lanes, M: Mode>(x: V<L>) -> Pair<L, M> {
    if M::HIGH { Factors::of(x).precise_ln::<Ha>().in_mode() } else { Factors::<L, La>::of(x).ln().in_mode() }
}

#[inline(always)]
fn is_pole<L: Lanes>(x: V<L>) -> Mask<L> {
    x.le(0.0) & x.rint().eq(x)
}

/// Returns ln |Γ(x)|, normalized, and a number with the sign of Γ(x), which is zero at a pole. `x` is normal and not
/// large.
#[inline(always)]
fn ln_gamma<L: Lanes, M: Mode>(x: V<L>) -> (Pair<L, M>, V<L>) {
    let size = x.abs();
    let pole = is_pole(x);
    let small = size.lt(0.5);
    let large = size.ge(STIRLING_FROM);
    let reflected = x.le(-0.5) & !pole;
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
            let shift = small.select(1.0, 0.0);
            let x = small.select(x, size);
            let row = LN_GAMMA.row::<L, M>(x + shift);
            row.piece::<M>(x - (row.centre() - shift)).plus(ln_size.times_exact(-shift))
        },
    );
    let y = y.unless(
        large,
        #[inline(always)]
        || {
            // s (ln s - 1) - (ln s) / 2 + ln √(2π), and a series in 1/s.
            let reciprocal = 1.0 / size;
            let lead = ln_size.plus_smaller(Pair::of(-1.0)).times_value(size).plus_smaller(ln_size.times_exact(-0.5));
            lead.plus_smaller(LN_SQRT_2_PI.pair()).plus_small(reciprocal, STIRLING.at::<L, M>(reciprocal * reciprocal))
        },
    );
    // Γ(-s) = -π / (s · sin(πs) · Γ(s)).
    let [hi, lo, sign] = unless(
        [y.hi, y.lo, pole.select(0.0, x)],
        reflected,
        #[inline(always)]
        || {
            let modulo_two = size.minus((size * 0.5).rint(), 2.0);
            let [sine, _] = Angle::<L, M>::of::<HalfTurns>(modulo_two).sin_cos();
            let sine = sine.normalized();
            let ln_sine = ln::<L, M>(sine.hi.abs()).corrected(sine.lo / sine.hi);
            let y = LN_PI.pair().plus(y.plus(ln_size).plus(ln_sine).negated());
            [y.hi, y.lo, -sine.hi]
        },
    );
    (Pair::new(hi, lo).normalized(), sign)
}

/// [`ln_gamma`] for any finite `x` but a pole.
#[inline(always)]
fn ln_gamma_off_poles<L: Lanes>(x: V<L>) -> (Pair<L, Ha>, V<L>) {
    L::outline(
        #[inline(always)]
        || {
            let (y, sign) = ln_gamma::<L, Ha>(x);
            let y = y.unless(
                !x.abs().within(L::MIN_NORMAL, LARGE),
                #[inline(always)]
                || {
                    // Only the first term counts here: x (ln x - 1) for a huge x, and -ln |x| for a tiny one.
                    let ln = Factors::of_any(x.abs()).precise_ln::<Ha>();
                    let huge = ln.plus_smaller(Pair::of(-1.0)).times_rounded(Pair::of(x * 0.5)) * 2.0;
                    Pair::select(x.gt(1.0), Pair::of(huge), ln.negated())
                },
            );
            (y, sign)
        },
    )
}

/// [`ln_gamma`] for any `x`. It is infinite at a pole.
#[inline(always)]
fn ln_gamma_anywhere<L: Lanes>(x: V<L>) -> (Pair<L, Ha>, V<L>) {
    let special = is_pole(x).select(INFINITY, x);
    let [hi, lo, sign] = unless(
        [special, V::of(0.0), x],
        special.is_finite(),
        #[inline(always)]
        || {
            let (y, sign) = ln_gamma_off_poles(x);
            [y.hi, y.lo, sign]
        },
    );
    (Pair::new(hi, lo), sign)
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
    // The product is x (x + 1) ... d. The bound on x keeps lanes that are not wanted from prolonging the loop.
    let [_, hi, lo] = repeat(
        [x.max(-21.0), series.hi, series.lo],
        #[inline(always)]
        |[factor, ..]| factor.le(d),
        #[inline(always)]
        |[factor, hi, lo]| {
            let product = Pair::<L, Ha>::new(hi, lo).times_value(factor).normalized();
            [factor + 1.0, product.hi, product.lo]
        },
    );
    let y = -Factors::<L, Ha>::of_pair(Pair::new(hi, lo).times_sign(hi)).ln().value();
    y.unless(
        y.abs().lt(two_to(-30)) & x.gt(-10.0),
        #[inline(always)]
        || {
            let row = ZEROS.row::<L, Ha>(((x * -2.0).floor() + L::ROUNDER).bits(), 0);
            row.piece::<Ha>(x - row.centre()).value()
        },
    )
}

/// ln |Γ(x)|. Small results below -2 lie beside zeros, and take the rare path.
///
/// - `sLGamma`: HA < 1 ulp (0.51 found), LA < 4 (0.51), EP < 2^12 (0.51).
/// - `dLGamma`: HA < 1 ulp (0.60 found), LA < 4 (0.60), EP < 2^26 (0.60).
pub static LGAMMA: Variants = Variants::in_double::<LGamma, Ep, _, _>();

struct LGamma;

impl Unary for LGamma {
    const FAULTS: Faults = Faults { above_zero: fault::OVERFLOW, ..Faults::POLES };
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (y, sign) = ln_gamma::<L, M>(x);
        let ordinary = x.abs().within(L::MIN_NORMAL, LARGE) & sign.abs().gt(0.0);
        let clear_of_zeros = x.gt(-2.0) | y.hi.abs().gt(0.5);
        (y.hi, ordinary & clear_of_zeros)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let (Pair { hi: y, .. }, _) = ln_gamma_anywhere(x);
        y.unless(
            x.lt(-2.0) & y.abs().lt(1.0),
            #[inline(always)]
            || among_zeros(x),
        )
    }
}

/// Γ(x), as the exponential of its logarithm.
///
/// - `sTGamma`: HA < 1 ulp (0.54 found), LA < 4 (0.54), EP < 2^12 (0.54).
/// - `dTGamma`: HA < 1 ulp (0.70 found), LA < 4 (0.70), EP < 2^26 (0.70).
pub static TGAMMA: Variants = Variants::in_double::<TGamma, Ep, _, _>();

struct TGamma;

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
