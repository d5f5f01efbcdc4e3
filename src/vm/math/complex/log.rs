//! Complex logarithms and powers.

use super::exp::{MODERATE, exp_anywhere, exp_turned, with_low_part};
use super::precise::{self, direction_anywhere};
use super::{Analytic, OVERFLOWS, each, unless_zero};
use crate::math::coefficients::constants::LOG10_E;
use crate::math::prelude::*;
use crate::math::real::angle::{Angle, Radians, Unit};
use crate::math::real::exp::Exponent;
use crate::math::real::inverse_trig::moderate;
use crate::math::real::log::Factors;
use crate::math::real::root::{normalized, sum_of_squares};

/// x² + y² - 1, however much cancels.
#[inline(always)]
fn off_circle<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> Pair<L, M> {
    let (large, small) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    // Doubles that hold single-precision numbers have room for the products.
    if !M::HIGH && L::DOUBLE {
        return Pair::of(small.fma(small, large.fma(large, -1.0)));
    }
    let (large, small) = (Pair::<L, Ha>::product(large, large), Pair::<L, Ha>::product(small, small));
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
            let d = off_circle::<L, M>(x, y);
            d.plus_small(d.hi * d.hi, d.hi.fma(-0.25, 1.0 / 3.0).fma(d.hi, -0.5))
        },
    );
    ln.times_exact(0.5)
}

/// ln |x + iy|, for any arguments.
#[inline(always)]
pub fn ln_modulus_anywhere<L: Lanes>(x: V<L>, y: V<L>) -> Pair<L, Ha> {
    L::outline(
        #[inline(always)]
        || {
            let size = x.abs() + y.abs();
            let special = (x.is_infinite() | y.is_infinite()).select(INFINITY, size.eq(0.0).select(-INFINITY, NAN));
            let extreme = Pair::of(special).unless(
                x.is_finite() & y.is_finite() & size.gt(0.0),
                #[inline(always)]
                || {
                    let (x, y, twos) = normalized(x, y);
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

/// The logarithm's components, the second for |y|.
#[inline(always)]
fn ln<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([Pair<L, M>; 2], Mask<L>) {
    let holds = moderate(x.abs() + y.abs()) & (moderate(y.abs()) | y.eq(0.0));
    // Beside i, the real part is half the square of x.
    let holds = if M::HIGH { holds & (moderate(x.abs()) | x.eq(0.0)) } else { holds };
    ([ln_modulus(x, y), precise::direction(y.abs(), x)], holds)
}

/// The logarithm, natural or in base 10.
pub struct Ln<const DECIMAL: bool>;

impl<const DECIMAL: bool> Ln<DECIMAL> {
    #[inline(always)]
    fn in_base<L: Lanes, M: Mode>(ln: Pair<L, M>) -> Pair<L, M> {
        if DECIMAL { ln.times(LOG10_E.pair()) } else { ln }
    }
}

impl<const DECIMAL: bool> Analytic for Ln<DECIMAL> {
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let ([re, im], holds) = ln::<L, M>(x, y);
        ([Self::in_base(re).value(), Self::in_base(im).value().times_sign(y)], holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        let (re, (im, twos)) = (ln_modulus_anywhere(x, y), direction_anywhere(y.abs(), x));
        // Beside 1 or i the real part is half the other component's square, which may underflow.
        let (large, small) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        let beside_one = large.eq(1.0) & small.gt(0.0) & small.lt(two_to(-L::BIAS / 4)) & re.hi.is_finite();
        let re = re.hi.is_finite().select(Self::in_base(re).value(), re.hi).unless(
            beside_one,
            #[inline(always)]
            || {
                let (fraction, exponent) = small.decompose();
                Self::in_base(Pair::<L, Ha>::product(fraction, fraction)).scaled(exponent.fma(2.0, -1.0))
            },
        );
        [re, Self::in_base(im).scaled(twos).with_sign(y)]
    }
}

/// e^((c + id) ln(a + ib)). With two `SCALARS`, the exponent is the same for every element.
pub struct Pow<const SCALARS: usize>;

impl<const SCALARS: usize> Pow<SCALARS> {
    #[inline(always)]
    fn exponent<L: Lanes, M: Mode>([re, im]: [Pair<L, M>; 2], c: V<L>, d: V<L>) -> [Pair<L, M>; 2] {
        [re.times_value(c).plus(im.times_value(-d)), im.times_value(c).plus(re.times_value(d))]
    }
}

impl<const SCALARS: usize> Function<4, 2> for Pow<SCALARS> {
    const SCALARS: usize = SCALARS;
    const FAULTS: Faults = OVERFLOWS;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b, c, d]: [V<L>; 4]) -> ([V<L>; 2], Mask<L>) {
        let ([re, im], holds) = ln::<L, M>(a, b);
        let [x, y] = Self::exponent([re, im.times_sign(b)], c, d);
        let (x, y) = (x.normalized(), y.normalized());
        let angle = with_low_part(Angle::of::<Radians>(y.hi.abs()), y);
        (
            exp_turned(Exponent::of_pair(x), angle, y.hi),
            holds & x.hi.abs().lt(MODERATE) & y.hi.abs().lt(Radians::limit::<L>()),
        )
    }

    #[inline(always)]
    fn rare<L: Lanes>([a, b, c, d]: [V<L>; 4]) -> [V<L>; 2] {
        let (im, twos) = direction_anywhere(b.abs(), a);
        let im = Pair::new(im.hi.scaled(twos), im.lo.scaled(twos)).times_sign(b);
        let exponent = Self::exponent([ln_modulus_anywhere(a, b), im], c, d);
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
