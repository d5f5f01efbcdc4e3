//! Complex arithmetic, modulus, argument and square root.

use super::{Analytic, OVERFLOWS, each, precise, unless, unless_zero};
use crate::math::prelude::*;
use crate::math::real::inverse_trig::Atan2;
use crate::math::real::root::{Hypot, normalized, sum_of_squares};

/// Defines componentwise functions whose main path holds everywhere, with their count of arguments.
macro_rules! total {
    ($($name:ident($($x:ident),*): $count:literal = $body:expr;)*) => {$(
        pub struct $name;

        impl Function<$count, 2> for $name {
            const FAULTS: Faults = Faults::NONE;
            const COMPLEX_ARGUMENTS: bool = true;
            const COMPLEX_RESULT: bool = true;
            const COMPONENTWISE: bool = true;

            #[inline(always)]
            fn main<L: Lanes, M: Mode>([$($x),*]: [V<L>; $count]) -> ([V<L>; 2], Mask<L>) {
                ($body, Mask::always())
            }
        }
    )*};
}

total! {
    Add(a, b, c, d): 4 = [a + c, b + d];
    Sub(a, b, c, d): 4 = [a - c, b - d];
    Identity(a, b): 2 = [a, b];
}

pub struct Conj;

impl Function<2, 2> for Conj {
    const FAULTS: Faults = Faults::NONE;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;
    const SIGNS_ONLY: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b]: [V<L>; 2]) -> ([V<L>; 2], Mask<L>) {
        ([a, -b], Mask::always())
    }
}

#[inline(always)]
fn exact_dot<L: Lanes, M: Mode>(a: V<L>, b: V<L>, c: V<L>, d: V<L>) -> Pair<L, M> {
    Pair::product(a, b).plus(Pair::product(c, d))
}

/// a·b + c·d. For HA the products are exact, so cancellation does no harm.
#[inline(always)]
fn dot<L: Lanes, M: Mode>(a: V<L>, b: V<L>, c: V<L>, d: V<L>) -> V<L> {
    if !M::HIGH {
        return a.fma(b, c * d);
    }
    let sum = exact_dot::<L, M>(a, b, c, d);
    // Subtracting keeps the sign of a zero.
    sum.hi - (0.0 - sum.lo)
}

/// An infinite number as a finite one in the same direction, and in any other a NaN as zero.
#[inline(always)]
fn boxed<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
    let infinite = x.is_infinite() | y.is_infinite();
    each(
        [x, y],
        #[inline(always)]
        |part| part.is_infinite().select(1.0, (infinite | part.is_nan()).select(0.0, part)).with_sign(part),
    )
}

/// `w`, but if that is all NaN though `infinite` holds, infinity in the direction of (a + ib)(c + id).
#[inline(always)]
fn recovered<L: Lanes>(w: [V<L>; 2], infinite: Mask<L>, [a, b, c, d]: [V<L>; 4]) -> [V<L>; 2] {
    unless(
        w,
        infinite & w[0].is_nan() & w[1].is_nan(),
        #[inline(always)]
        || {
            let ([a, b], [c, d]) = (boxed(a, b), boxed(c, d));
            [(a * c - b * d) * INFINITY, (a * d + b * c) * INFINITY]
        },
    )
}

/// The product with the second argument, or with its conjugate.
pub struct Mul<const CONJUGATE: bool>;

impl<const CONJUGATE: bool> Function<4, 2> for Mul<CONJUGATE> {
    const FAULTS: Faults = OVERFLOWS;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b, c, d]: [V<L>; 4]) -> ([V<L>; 2], Mask<L>) {
        let d = if CONJUGATE { -d } else { d };
        let (re, im) = (dot::<L, M>(a, c, -b, d), dot::<L, M>(a, d, b, c));
        let size = re.abs() + im.abs();
        if !M::HIGH {
            return ([re, im], size.is_finite());
        }
        // Two products may each round to zero though their sum does not.
        let by_zero = (a.bits() | b.bits()).value().eq(0.0) | (c.bits() | d.bits()).value().eq(0.0);
        ([re, im], size.within(L::MIN_NORMAL / L::EPSILON, L::MAX) | size.eq(0.0) & by_zero)
    }

    /// Something has underflowed or overflowed, if perhaps only one of two products that cancel.
    #[inline(always)]
    fn rare<L: Lanes>([a, b, c, d]: [V<L>; 4]) -> [V<L>; 2] {
        let d = if CONJUGATE { -d } else { d };
        let finite = a.is_finite() & b.is_finite() & c.is_finite() & d.is_finite();
        let direct = [dot::<L, Ha>(a, c, -b, d), dot::<L, Ha>(a, d, b, c)];
        let infinite = a.is_infinite() | b.is_infinite() | c.is_infinite() | d.is_infinite();
        unless(
            recovered([a * c - b * d, a * d + b * c], infinite, [a, b, c, d]),
            finite,
            #[inline(always)]
            || {
                let ((a, b, first), (c, d, second)) = (normalized(a, b), normalized(c, d));
                let rescaled = [exact_dot::<L, Ha>(a, c, -b, d), exact_dot(a, d, b, c)];
                let tiny = (direct[0].abs() + direct[1].abs()).lt(1.0);
                each(
                    [0, 1],
                    #[inline(always)]
                    |i| (direct[i].is_finite() & !tiny).select(direct[i], rescaled[i].scaled(first + second)),
                )
            },
        )
    }
}

pub struct Div;

impl Div {
    #[inline(always)]
    fn quotient<L: Lanes, M: Mode>([a, b, c, d]: [V<L>; 4], norm: Pair<L, M>) -> [Pair<L, M>; 2] {
        [exact_dot(a, c, b, d).normalized().over(norm), exact_dot(b, c, -a, d).normalized().over(norm)]
    }
}

impl Function<4, 2> for Div {
    const FAULTS: Faults = OVERFLOWS;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b, c, d]: [V<L>; 4]) -> ([V<L>; 2], Mask<L>) {
        let (norm, limit) = (sum_of_squares::<L, M>(c, d), two_to(by_type::<L, _>(40, 250)));
        let w = if M::HIGH {
            let [re, im] = Self::quotient([a, b, c, d], norm);
            [re.value(), im.value()]
        } else {
            let reciprocal = 1.0 / norm.hi;
            [dot::<L, M>(a, c, b, d) * reciprocal, dot::<L, M>(b, c, -a, d) * reciprocal]
        };
        (w, norm.hi.within(1.0 / limit / limit, limit * limit) & (a.abs() + b.abs()).within(1.0 / limit, limit))
    }

    #[inline(always)]
    fn rare<L: Lanes>([a, b, c, d]: [V<L>; 4]) -> [V<L>; 2] {
        // An infinite divisor counts only for its direction.
        let infinite = c.is_infinite() | d.is_infinite();
        let [c, d] = each(
            [c, d],
            #[inline(always)]
            |x| infinite.select(x.is_infinite().select(1.0, 0.0).with_sign(x), x),
        );
        let (zero, scale) = (c.eq(0.0) & d.eq(0.0), infinite.select(0.0, 1.0));
        let plain = [zero.select(a / c, (a * c + b * d) * scale), zero.select(b / c, (b * c - a * d) * scale)];
        let infinite_over_finite = (a.is_infinite() | b.is_infinite()) & !infinite & c.eq(c) & d.eq(d);
        let plain = recovered(plain, infinite_over_finite, [a, b, c, -d]);
        let ordinary = a.is_finite() & b.is_finite() & !(a.eq(0.0) & b.eq(0.0)) & !infinite & !zero;
        unless(
            plain,
            ordinary,
            #[inline(always)]
            || {
                let ((a, b, top), (c, d, bottom)) = (normalized(a, b), normalized(c, d));
                each(
                    Self::quotient([a, b, c, d], sum_of_squares::<L, Ha>(c, d)),
                    #[inline(always)]
                    |x| x.scaled(top - bottom),
                )
            },
        )
    }

    #[inline(always)]
    fn fault<L: Lanes>([_, _, c, d]: [V<L>; 4], _: [V<L>; 2], usual: V<L>) -> V<L> {
        unless_zero(c, d, usual)
    }
}

/// The modulus, or with `ANGLE` the argument.
pub struct Polar<const ANGLE: bool>;

impl<const ANGLE: bool> Function<2, 1> for Polar<ANGLE> {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = true;
    const QUIET: bool = true;
    const COMPLEX_ARGUMENTS: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([x, y]: [V<L>; 2]) -> ([V<L>; 1], Mask<L>) {
        if ANGLE {
            <Atan2<false> as Function<2, 1>>::main::<L, M>([y, x])
        } else {
            <Hypot as Function<2, 1>>::main::<L, M>([x, y])
        }
    }

    #[inline(always)]
    fn rare<L: Lanes>([x, y]: [V<L>; 2]) -> [V<L>; 1] {
        [if ANGLE { <Atan2<false> as Binary>::rare(y, x) } else { <Hypot as Binary>::rare(x, y) }]
    }
}

pub struct Sqrt;

impl Sqrt {
    /// The magnitude of the root's larger component.
    #[inline(always)]
    fn larger<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> Pair<L, M> {
        let modulus = precise::sqrt(sum_of_squares::<L, M>(x, y));
        precise::sqrt(modulus.plus_smaller(Pair::of(x.abs())).times_exact(0.5))
    }

    #[inline(always)]
    fn arranged<L: Lanes>(x: V<L>, y: V<L>, larger: V<L>, smaller: V<L>) -> [V<L>; 2] {
        let left = x.lt(0.0);
        [left.select(smaller, larger), left.select(larger, smaller).with_sign(y)]
    }
}

impl Analytic for Sqrt {
    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let larger = Self::larger::<L, M>(x, y);
        let smaller = Pair::of(y.abs()).over(larger.times_exact(2.0));
        let (limit, least) = (two_to(by_type::<L, _>(50, 450)), two_to(by_type::<L, _>(-90, -700)));
        let holds = (x.abs() + y.abs()).within(1.0 / limit, limit) & (y.abs().gt(least) | y.eq(0.0));
        (Self::arranged(x, y, larger.value(), smaller.value()), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        let (larger, smaller) =
            (x.is_infinite().select(INFINITY, x.abs() + y.abs()), x.is_nan().select(x, y.abs() * 0.0));
        let special = Self::arranged(x, y, larger, smaller);
        let special = [y.is_infinite().select(INFINITY, special[0]), y.is_infinite().select(y, special[1])];
        unless(
            special,
            x.is_finite() & y.is_finite() & larger.gt(0.0),
            #[inline(always)]
            || {
                let twos = (normalized(x, y).2 * 0.5).floor();
                let larger = Self::larger::<L, Ha>(x.scaled(twos * -2.0), y.scaled(twos * -2.0));
                let (fraction, exponent) = y.abs().decompose();
                let smaller = Pair::of(fraction).over(larger).scaled(exponent - twos - 1.0);
                Self::arranged(x, y, larger.value().scaled(twos), y.eq(0.0).select(0.0, smaller))
            },
        )
    }
}
