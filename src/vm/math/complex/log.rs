//! Complex logarithms and powers.

use crate::exp::{MODERATE, exp_anywhere, exp_turned, with_low_part};
use crate::precise::{self, direction_anywhere};
use crate::{OVERFLOWS, each, unless_zero};
use invar_vm_core::coefficients::constants::LOG10_E;
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::angle::{Angle, Radians, Unit};
use invar_vm_core::reduction::direction::moderate;
use invar_vm_core::reduction::exponent::Exponent;
use invar_vm_core::reduction::factors::Factors;
use invar_vm_core::reduction::roots::{scaled_together, sum_of_squares};

/// x² + y² - 1, however much cancels.
#[inline(always)]
fn off_circle<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> Pair<L, M> {
    let large = x.abs().max(y.abs());
    let small = x.abs().min(y.abs());
    // Doubles that hold single-precision numbers have room for the products.
    if !M::HIGH && L::DOUBLE {
        return Pair::of(small.fma(small, large.fma(large, -1.0)));
    }
    let large = Pair::<L, Ha>::product(large, large);
    let small = Pair::<L, Ha>::product(small, small);
    let lead = Pair::<L, Ha>::ordered_sum(-1.0, large.hi);
    let errors = Pair::<L, Ha>::sum(large.lo, small.lo).plus(Pair::of(lead.lo));
    Pair::sum(lead.hi, small.hi).plus(errors).normalized().in_mode()
}

/// ln |x + iy|, where the larger component is moderate.
#[inline(always)]
fn ln_modulus<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> Pair<L, M> {
    let square = sum_of_squares::<L, M>(x, y);
    let factors = if M::HIGH { Factors::<L, M>::of_pair(square.in_mode()) } else { Factors::of(square.hi) };
    let ln = precise::ln(factors).unless(
        (square.hi - 1.0).abs().lt(two_to(by_type::<L, _>(-7, -20))),
        #[inline(always)]
        || {
            // Beside the unit circle, a series gives ln(1 + d).
            let d = off_circle::<L, M>(x, y);
            d.plus_small(d.hi * d.hi, d.hi.fma(-0.25, 1.0 / 3.0).fma(d.hi, -0.5))
        },
    );
    ln.times_exact(0.5)
}

/// ln |x + iy|, for any arguments.
#[inline(always)]
pub(crate) fn ln_modulus_anywhere<L: Lanes>(x: V<L>, y: V<L>) -> Pair<L, Ha> {
    L::outline(
        #[inline(always)]
        || {
            let size = x.abs() + y.abs();
            let special = (x.is_infinite() | y.is_infinite()).select(INFINITY, size.eq(0.0).select(-INFINITY, NAN));
            let extreme = Pair::of(special).unless(
                x.is_finite() & y.is_finite() & size.gt(0.0),
                #[inline(always)]
                || {
                    let (x, y, twos) = scaled_together(x, y);
                    precise::ln(Factors::<L, Ha>::of_pair(sum_of_squares(x, y)).doubled(twos * 2.0)).times_exact(0.5)
                },
            );
            extreme.unless(
                moderate(size),
                #[inline(always)]
                || ln_modulus(x, y),
            )
        },
    )
}

/// The components of ln(x + i|y|), and where they hold.
#[inline(always)]
fn ln<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([Pair<L, M>; 2], Mask<L>) {
    let holds = moderate(x.abs() + y.abs()) & (moderate(y.abs()) | y.eq(0.0));
    // Beside i, the real part is half the square of x.
    let holds = if M::HIGH { holds & (moderate(x.abs()) | x.eq(0.0)) } else { holds };
    ([ln_modulus(x, y), precise::direction(y.abs(), x)], holds)
}

/// ln z: half the logarithm of x² + y², and the angle of the point (x, y).
///
/// - `cLn`: HA < 1 ulp (0.50 found), LA < 4 (0.54), EP < 2^12 (8.4e+02).
/// - `zLn`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static LN: Variants = Variants {
    single: [
        Variant::widened::<Log<Natural>, La, _, _>(),
        Variant::widened::<Log<Natural>, Ep, _, _>(),
        Variant::single::<Log<Natural>, Ep, _, _>(),
    ],
    double: [Variant::double::<Log<Natural>, Ha, _, _>(); 3],
};

/// [`LN`], times the decimal logarithm of e before it is rounded.
///
/// - `cLog10`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zLog10`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static LOG10: Variants = Variants::in_double::<Log<Decimal>, La, _, _>();

trait Base: 'static {
    fn convert<L: Lanes, M: Mode>(ln: Pair<L, M>) -> Pair<L, M>;
}

struct Natural;

impl Base for Natural {
    #[inline(always)]
    fn convert<L: Lanes, M: Mode>(ln: Pair<L, M>) -> Pair<L, M> {
        ln
    }
}

struct Decimal;

impl Base for Decimal {
    #[inline(always)]
    fn convert<L: Lanes, M: Mode>(ln: Pair<L, M>) -> Pair<L, M> {
        ln.times(LOG10_E.pair())
    }
}

struct Log<B>(PhantomData<B>);

impl<B: Base> Analytic for Log<B> {
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let ([re, im], holds) = ln::<L, M>(x, y);
        ([B::convert(re).value(), B::convert(im).value().times_sign(y)], holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        let re = ln_modulus_anywhere(x, y);
        let (im, twos) = direction_anywhere(y.abs(), x);
        // Beside 1 or i the real part is half the other component's square, which may underflow.
        let large = x.abs().max(y.abs());
        let small = x.abs().min(y.abs());
        let beside_one = large.eq(1.0) & small.gt(0.0) & small.lt(two_to(-L::BIAS / 4)) & re.hi.is_finite();
        let re = re.hi.is_finite().select(B::convert(re).value(), re.hi).unless(
            beside_one,
            #[inline(always)]
            || {
                let (fraction, exponent) = small.decompose();
                B::convert(Pair::<L, Ha>::product(fraction, fraction)).scaled(exponent.fma(2.0, -1.0))
            },
        );
        [re, B::convert(im).scaled(twos).with_sign(y)]
    }
}

/// (a + ib)^(c + id), as the exponential of w = (c + id) ln(a + ib), which is kept in pairs. The bounds count in ulps
/// of the result's modulus. They grow by the factor |w| / 4 where that is above 1, or in single precision by |w| / 10⁶.
///
/// - `cPow`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zPow`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static POW: Variants = Variants::in_double::<Pow<ArrayExponent>, La, _, _>();

/// [`POW`], with one exponent for every element.
///
/// - `cPowx`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zPowx`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static POWX: Variants = Variants::in_double::<Pow<ScalarExponent>, La, _, _>();

/// (re + i·im)(c + id).
#[inline(always)]
fn times_complex<L: Lanes, M: Mode>([re, im]: [Pair<L, M>; 2], c: V<L>, d: V<L>) -> [Pair<L, M>; 2] {
    [re.times_value(c).plus(im.times_value(-d)), im.times_value(c).plus(re.times_value(d))]
}

struct Pow<E>(PhantomData<E>);

impl<E: ExponentForm> Function<4, 2> for Pow<E> {
    const SCALARS: usize = if E::IS_SCALAR { 2 } else { 0 };
    const FAULTS: Faults = OVERFLOWS;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b, c, d]: [V<L>; 4]) -> ([V<L>; 2], Mask<L>) {
        let ([re, im], holds) = ln::<L, M>(a, b);
        let [x, y] = times_complex([re, im.times_sign(b)], c, d);
        let x = x.normalized();
        let y = y.normalized();
        let angle = with_low_part(Angle::of::<Radians>(y.hi.abs()), y);
        let w = exp_turned(Exponent::of_pair(x), angle, y.hi);
        (w, holds & x.hi.abs().lt(MODERATE) & y.hi.abs().lt(Radians::limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>([a, b, c, d]: [V<L>; 4]) -> [V<L>; 2] {
        let (im, twos) = direction_anywhere(b.abs(), a);
        let im = Pair::new(im.hi.scaled(twos), im.lo.scaled(twos)).times_sign(b);
        let exponent = times_complex([ln_modulus_anywhere(a, b), im], c, d);
        let [x, y] = each(
            exponent,
            #[inline(always)]
            |part| Pair::select(part.hi.is_finite(), part.normalized(), part),
        );
        exp_anywhere(x, y)
    }

    #[inline(always)]
    fn fault<L: Lanes>([a, b, ..]: [V<L>; 4], _: [V<L>; 2], usual: V<L>) -> V<L> {
        unless_zero(a, b, usual)
    }
}
