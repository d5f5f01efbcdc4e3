//! The complex exponential, and the hyperbolic and circular functions.
//!
//! With z = x + iy, each component of the exponential and the hyperbolic functions is made of a real function of x and
//! the sine or cosine of y. The circular functions are the mirror images of the hyperbolic ones.

use crate::mirror::mirrored;
use crate::{OVERFLOWS, each, precise};
use invar_vm_core::coefficients::constants::LN_2;
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::angle::{Angle, Radians, Unit};
use invar_vm_core::reduction::exponent::Exponent;

/// Up to this |x|, the products of e^x, and their errors, are normal.
pub(crate) const MODERATE: f64 = 600.0;
/// Below this, a product's corrections underflow.
const TINY: f64 = two_to(-950);

#[inline(always)]
fn holds<L: Lanes>(x: V<L>, y: V<L>) -> Mask<L> {
    x.abs().lt(MODERATE) & y.abs().lt(Radians::limit::<L>())
}

/// Half the product of `a` and a normalized `b`. It is enlarged meanwhile, so that a tiny product keeps its low part. A
/// zero gets the right sign.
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
            let (exponent, exp_twos) = Exponent::wide(x);
            let (fraction, factor_twos) = factor.hi.decompose();
            let near_one = precise::exp(exponent).times(Pair::new(fraction, factor.lo.scaled(-factor_twos)));
            let y = near_one.scaled(exp_twos + factor_twos);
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
pub(crate) fn exp_turned<L: Lanes, M: Mode>(x: Exponent<L, M>, angle: Angle<L, M>, sign: V<L>) -> [V<L>; 2] {
    let size = precise::exp(x);
    let [sin, cos] = precise::sin_cos(angle);
    [size.times_rounded(cos), size.times_rounded(sin).times_sign(sign)]
}

/// Takes `angle`, the reduced magnitude of the high part of a normalized `y`, and adds the low part.
#[inline(always)]
pub(crate) fn with_low_part<L: Lanes, M: Mode>(angle: Angle<L, M>, y: Pair<L, M>) -> Angle<L, M> {
    if !M::HIGH {
        return angle;
    }
    Angle { offset: Pair::sum(angle.offset.hi, angle.offset.lo + y.lo.times_sign(y.hi)), ..angle }
}

/// e^(x + iy), for any normalized pairs.
#[inline(always)]
pub(crate) fn exp_anywhere<L: Lanes>(x: Pair<L, Ha>, y: Pair<L, Ha>) -> [V<L>; 2] {
    L::outline(
        #[inline(always)]
        || {
            let y = Pair::new(y.hi, y.hi.abs().lt(two_to(40)).select(y.lo, 0.0));
            let [sin, cos] = sin_cos_anywhere(y);
            let re = grown(x, cos);
            let im = y.hi.eq(0.0).select(0.0, grown(x, sin)).times_sign(y.hi);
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

/// e^z, as e^x (cos y + i sin y).
///
/// - `cExp`: HA < 1 ulp (0.55 found), LA < 4 (0.55), EP < 2^12 (0.55).
/// - `zExp`: HA < 1 ulp (0.50 found), LA < 4 (0.84), EP < 2^26 (0.84).
pub static EXP: Variants = Variants {
    single: [Variant::widened::<Exp, Ep, _, _>(); 3],
    double: [
        Variant::double::<Exp, Ha, _, _>(),
        Variant::double::<Exp, La, _, _>(),
        Variant::double::<Exp, La, _, _>(),
    ],
};

struct Exp;

impl Analytic for Exp {
    const FAULTS: Faults = OVERFLOWS;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        if !M::HIGH && !M::ROUGH {
            // LA's errors in the two factors could add up to more than its bound. HA's real functions cost no more.
            let exponent = Exponent::<L, Ha>::of(x);
            let [sin, cos] = Angle::of::<Radians>(y.abs()).sin_cos();
            let large_enough = y.abs().gt(TINY) | y.eq(0.0);
            return ([exponent.exp_times(cos), exponent.exp_times(sin).times_sign(y)], holds(x, y) & large_enough);
        }
        let [re, im] = exp_turned(Exponent::<L, M>::of(x), Angle::of::<Radians>(y.abs()), y);
        let large_enough = im.abs().gt(TINY) | y.eq(0.0);
        ([re, im], if M::HIGH { holds(x, y) & large_enough } else { holds(x, y) })
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        exp_anywhere(Pair::of(x), Pair::of(y))
    }
}

/// sinh z, as sinh x cos y + i cosh x sin y.
///
/// - `cSinh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zSinh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static SINH: Variants = Variants::in_double::<Hyperbolic<Sinh>, La, _, _>();

/// cosh z, as cosh x cos y + i sinh x sin y.
///
/// - `cCosh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zCosh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static COSH: Variants = Variants::in_double::<Hyperbolic<Cosh>, La, _, _>();

/// sin z, the mirror image of [`SINH`].
///
/// - `cSin`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zSin`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static SIN: Variants = Variants::in_double::<Sin, La, _, _>();

/// cos z, the mirror image of [`COSH`].
///
/// - `cCos`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zCos`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static COS: Variants = Variants::in_double::<Cos, La, _, _>();

mirrored!(Sin = odd(Hyperbolic<Sinh>));
mirrored!(Cos = even(Hyperbolic<Cosh>));

trait Parity: 'static {
    const IS_EVEN: bool;
}

struct Sinh;

impl Parity for Sinh {
    const IS_EVEN: bool = false;
}

struct Cosh;

impl Parity for Cosh {
    const IS_EVEN: bool = true;
}

struct Hyperbolic<P>(PhantomData<P>);

impl<P: Parity> Hyperbolic<P> {
    /// The function in the first quadrant, given the sine and cosine of y.
    #[inline(always)]
    fn unsigned<L: Lanes, M: Mode>(x: V<L>, [sin, cos]: [Pair<L, M>; 2]) -> [V<L>; 2] {
        let [sinh, cosh] = precise::twice_sinh_cosh::<L, M>(x);
        if P::IS_EVEN {
            [half_product(cos, cosh), half_product(sin, sinh)]
        } else {
            [half_product(cos, sinh), half_product(sin, cosh)]
        }
    }

    #[inline(always)]
    fn signed<L: Lanes>(x: V<L>, y: V<L>, [re, im]: [V<L>; 2]) -> [V<L>; 2] {
        if P::IS_EVEN { [re, im.times_sign(x).times_sign(y)] } else { [re.times_sign(x), im.times_sign(y)] }
    }
}

impl<P: Parity> Analytic for Hyperbolic<P> {
    const FAULTS: Faults = OVERFLOWS;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let w = Self::unsigned::<L, M>(x.abs(), precise::sin_cos(Angle::of::<Radians>(y.abs())));
        (Self::signed(x, y, w), holds(x, y))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        L::outline(
            #[inline(always)]
            || {
                let size = x.abs();
                let [sin, cos] = sin_cos_anywhere(Pair::of(y));
                let [re, im] = unless(
                    Self::unsigned(size, [sin, cos]),
                    size.ge(MODERATE),
                    #[inline(always)]
                    || {
                        // Here sinh x and cosh x are both e^(x - ln 2).
                        let halved = Pair::of(size).plus_smaller(LN_2.pair().negated());
                        each(
                            [cos, sin],
                            #[inline(always)]
                            |factor| grown(Pair::select(size.is_finite(), halved, Pair::of(size)), factor),
                        )
                    },
                );
                let re = (size.is_infinite() & !y.is_finite()).select(INFINITY, re);
                let re = if P::IS_EVEN { re } else { (x.eq(0.0) & !y.is_finite()).select(0.0, re) };
                let vanishes = if P::IS_EVEN { y.eq(0.0) | x.eq(0.0) & !y.is_finite() } else { y.eq(0.0) };
                Self::signed(x, y, [re, vanishes.select(0.0, im)])
            },
        )
    }
}

/// tanh z, as (sinh x cosh x + i sin y cos y) / (sinh² x + cos² y), in which nothing cancels.
///
/// - `cTanh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zTanh`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static TANH: Variants = Variants::in_double::<Tanh, La, _, _>();

/// tan z, the mirror image of [`TANH`].
///
/// - `cTan`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `zTan`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static TAN: Variants = Variants::in_double::<Tan, La, _, _>();

mirrored!(Tan = odd(Tanh));

struct Tanh;

impl Tanh {
    /// Beyond this |x|, the real part is ±1 and the imaginary part a multiple of e^(-2|x|).
    const FLAT: f64 = 150.0;

    /// The function in the first quadrant, given the sine and cosine of y.
    #[inline(always)]
    fn unsigned<L: Lanes, M: Mode>(x: V<L>, [sin, cos]: [Pair<L, M>; 2]) -> [V<L>; 2] {
        // All four factors are doubled, which leaves the quotients as they are.
        let [sinh, cosh] = precise::twice_sinh_cosh::<L, M>(x);
        let cos = cos.times_exact(2.0);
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
                let size = x.abs();
                let [sin, cos] = sin_cos_anywhere(Pair::of(y));
                let [re, im] = unless(
                    Self::unsigned(size, [sin, cos]),
                    size.ge(Self::FLAT),
                    #[inline(always)]
                    || [y * 0.0 + 1.0, grown(Pair::of(size * -2.0), sin.times_exact(4.0).times(cos))],
                );
                let re = size.is_infinite().select(1.0, x.eq(0.0).select(0.0, re));
                let im = (y.eq(0.0) | size.is_infinite() & !y.is_finite()).select(0.0, im);
                [re.times_sign(x), im.times_sign(y)]
            },
        )
    }
}
