//! The complex exponential and the hyperbolic functions: real functions of x, times sines and cosines of y.

use super::{Analytic, OVERFLOWS, each, precise, unless};
use crate::math::coefficients::constants::LN_2;
use crate::math::prelude::*;
use crate::math::real::angle::{Angle, Radians, Unit};
use crate::math::real::exp::Exponent;
use crate::math::real::trig::SinCos;

/// Up to this |x|, the products of e^x, and their errors, are normal.
pub const MODERATE: f64 = 600.0;
/// Below this, a product's corrections underflow.
const TINY: f64 = two_to(-950);

#[inline(always)]
fn holds<L: Lanes>(x: V<L>, y: V<L>) -> Mask<L> {
    x.abs().lt(MODERATE) & y.abs().lt(Radians::limit::<L>())
}

/// Half the product with a normalized `b`. It is enlarged meanwhile, so that a tiny one keeps its low part, and a zero
/// has the right sign.
#[inline(always)]
fn half_product<L: Lanes, M: Mode>(a: Pair<L, M>, b: Pair<L, M>) -> V<L> {
    if !M::HIGH {
        return a.hi * b.hi * 0.5;
    }
    a.times_exact(two_to(100)).times(b).scaled(V::of(-101.0)).with_sign(a.hi * b.hi)
}

/// e^x times a normalized `factor` that is not zero, for any sizes.
#[inline(always)]
fn grown<L: Lanes>(x: Pair<L, Ha>, factor: Pair<L, Ha>) -> V<L> {
    L::outline(
        #[inline(always)]
        || {
            let ((exponent, twos), (fraction, more)) = (Exponent::wide(x), factor.hi.decompose());
            let y = precise::exp(exponent).times(Pair::new(fraction, factor.lo.scaled(-more))).scaled(twos + more);
            factor.hi.is_nan().select(NAN, y)
        },
    )
}

/// The sine and cosine of |y|, for any normalized pair.
#[inline(always)]
fn sin_cos_anywhere<L: Lanes>(y: Pair<L, Ha>) -> [Pair<L, Ha>; 2] {
    L::outline(
        #[inline(always)]
        || precise::sin_cos(with_low_part(Angle::anywhere::<Radians>(y.hi.abs()), y)),
    )
}

/// e^x times the cosine and sine of an angle, whose sign is that of `sign`.
#[inline(always)]
pub fn exp_turned<L: Lanes, M: Mode>(x: Exponent<L, M>, angle: Angle<L, M>, sign: V<L>) -> [V<L>; 2] {
    let (size, [sin, cos]) = (precise::exp(x), precise::sin_cos(angle));
    [size.times_rounded(cos), size.times_rounded(sin).times_sign(sign)]
}

/// The angle |y|, of a normalized pair.
#[inline(always)]
pub fn with_low_part<L: Lanes, M: Mode>(angle: Angle<L, M>, y: Pair<L, M>) -> Angle<L, M> {
    if !M::HIGH {
        return angle;
    }
    Angle { offset: Pair::sum(angle.offset.hi, angle.offset.lo + y.lo.times_sign(y.hi)), ..angle }
}

/// e^(x + iy), for any normalized pairs.
#[inline(always)]
pub fn exp_anywhere<L: Lanes>(x: Pair<L, Ha>, y: Pair<L, Ha>) -> [V<L>; 2] {
    L::outline(
        #[inline(always)]
        || {
            let y = Pair::new(y.hi, y.hi.abs().lt(two_to(40)).select(y.lo, 0.0));
            let [sin, cos] = sin_cos_anywhere(y);
            let (re, im) = (grown(x, cos), y.hi.eq(0.0).select(0.0, grown(x, sin)).times_sign(y.hi));
            let vanishes = x.hi.eq(-INFINITY);
            unless(
                [re, im],
                x.hi.is_infinite() & !y.hi.is_finite(),
                #[inline(always)]
                || [vanishes.select(0.0, INFINITY), vanishes.select(0.0, NAN)],
            )
        },
    )
}

pub struct Exp;

impl Analytic for Exp {
    const FAULTS: Faults = OVERFLOWS;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        if !M::HIGH && !M::ROUGH {
            // LA's errors in the two factors could add up to more than its bound. HA's real functions cost no more.
            let (exponent, [sin, cos]) = (Exponent::<L, Ha>::of(x), Angle::of::<Radians>(y.abs()).sin_cos());
            let large_enough = y.abs().gt(TINY) | y.eq(0.0);
            return ([exponent.exp_times(cos), exponent.exp_times(sin).times_sign(y)], holds(x, y) & large_enough);
        }
        let w = exp_turned(Exponent::<L, M>::of(x), Angle::of::<Radians>(y.abs()), y);
        let large_enough = w[1].abs().gt(TINY) | y.eq(0.0);
        (w, if M::HIGH { holds(x, y) & large_enough } else { holds(x, y) })
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        exp_anywhere(Pair::of(x), Pair::of(y))
    }
}

/// e^(ix), for a real x.
pub struct Cis;

impl Function<1, 2> for Cis {
    const FAULTS: Faults = Faults::NONE;
    const COMPLEX_RESULT: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: [V<L>; 1]) -> ([V<L>; 2], Mask<L>) {
        let ([sin, cos], holds) = SinCos::<Radians>::main::<L, M>(x);
        ([cos, sin], holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: [V<L>; 1]) -> [V<L>; 2] {
        let [sin, cos] = SinCos::<Radians>::rare(x);
        [cos, sin]
    }
}

/// sinh, or with `EVEN` cosh.
pub struct Hyperbolic<const EVEN: bool>;

impl<const EVEN: bool> Hyperbolic<EVEN> {
    /// For arguments that are not negative.
    #[inline(always)]
    fn unsigned<L: Lanes, M: Mode>(x: V<L>, [sin, cos]: [Pair<L, M>; 2]) -> [V<L>; 2] {
        let [sinh, cosh] = precise::twice_sinh_cosh::<L, M>(x);
        if EVEN {
            [half_product(cos, cosh), half_product(sin, sinh)]
        } else {
            [half_product(cos, sinh), half_product(sin, cosh)]
        }
    }

    #[inline(always)]
    fn signed<L: Lanes>(x: V<L>, y: V<L>, [re, im]: [V<L>; 2]) -> [V<L>; 2] {
        if EVEN { [re, im.times_sign(x).times_sign(y)] } else { [re.times_sign(x), im.times_sign(y)] }
    }
}

impl<const EVEN: bool> Analytic for Hyperbolic<EVEN> {
    const FAULTS: Faults = OVERFLOWS;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        (
            Self::signed(x, y, Self::unsigned::<L, M>(x.abs(), precise::sin_cos(Angle::of::<Radians>(y.abs())))),
            holds(x, y),
        )
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        L::outline(
            #[inline(always)]
            || {
                let (size, [sin, cos]) = (x.abs(), sin_cos_anywhere(Pair::of(y)));
                let [re, im] = unless(
                    Self::unsigned(size, [sin, cos]),
                    size.ge(MODERATE),
                    #[inline(always)]
                    || {
                        let halved = Pair::of(size).plus_smaller(LN_2.pair().negated());
                        each(
                            [cos, sin],
                            #[inline(always)]
                            |factor| grown(Pair::select(size.is_finite(), halved, Pair::of(size)), factor),
                        )
                    },
                );
                let re = (size.is_infinite() & !y.is_finite()).select(INFINITY, re);
                let re = if EVEN { re } else { (x.eq(0.0) & !y.is_finite()).select(0.0, re) };
                let vanishes = if EVEN { y.eq(0.0) | x.eq(0.0) & !y.is_finite() } else { y.eq(0.0) };
                Self::signed(x, y, [re, vanishes.select(0.0, im)])
            },
        )
    }
}

pub struct Tanh;

impl Tanh {
    /// Beyond this |x|, the real part is ±1 and the imaginary part a multiple of e^(-2|x|).
    const FLAT: f64 = 150.0;

    /// (sinh x cosh x + i sin y cos y) / (sinh² x + cos² y), in which nothing cancels.
    #[inline(always)]
    fn unsigned<L: Lanes, M: Mode>(x: V<L>, [sin, cos]: [Pair<L, M>; 2]) -> [V<L>; 2] {
        let ([sinh, cosh], cos) = (precise::twice_sinh_cosh::<L, M>(x), cos.times_exact(2.0));
        let bottom = sinh.times(sinh).plus(cos.times(cos));
        // The numerators are enlarged, so that those of tiny arguments do not underflow.
        let re = cosh.times_exact(two_to(200)).times(sinh).over(bottom);
        let im = sin.times_exact(two_to(201)).times(cos).over(bottom);
        [re.scaled(V::of(-200.0)), im.scaled(V::of(-200.0))]
    }
}

impl Analytic for Tanh {
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let [re, im] = Self::unsigned::<L, M>(x.abs(), precise::sin_cos(Angle::of::<Radians>(y.abs())));
        ([re.times_sign(x), im.times_sign(y)], x.abs().lt(Self::FLAT) & holds(x, y))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        L::outline(
            #[inline(always)]
            || {
                let (size, [sin, cos]) = (x.abs(), sin_cos_anywhere(Pair::of(y)));
                let [re, im] = unless(
                    Self::unsigned(size, [sin, cos]),
                    size.ge(Self::FLAT),
                    #[inline(always)]
                    || [y * 0.0 + 1.0, grown(Pair::of(size * -2.0), sin.times_exact(4.0).times(cos))],
                );
                let re = size.is_infinite().select(1.0, x.eq(0.0).select(0.0, re));
                [re.times_sign(x), (y.eq(0.0) | size.is_infinite() & !y.is_finite()).select(0.0, im).times_sign(y)]
            },
        )
    }
}
