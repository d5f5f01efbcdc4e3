//! Complex arithmetic, and the square root.
//!
//! The bounds of products and quotients count in ulps of the result's modulus.

use crate::{OVERFLOWS, each, precise, unless_zero};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::roots::{scaled_together, sum_of_squares};

/// Defines componentwise functions whose main path holds everywhere, each with its number of real arguments.
macro_rules! total {
    ($($(#[$about:meta])* $variants:ident: $name:ident<$count:literal>($($x:ident),*) = $body:expr;)*) => {$(
        $(#[$about])*
        pub static $variants: Variants = Variants::one_mode::<$name, _, _>();

        struct $name;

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
    /// - `cAdd`, `zAdd`: correctly rounded.
    ADD: Add<4>(a, b, c, d) = [a + c, b + d];
    /// - `cSub`, `zSub`: correctly rounded.
    SUB: Sub<4>(a, b, c, d) = [a - c, b - d];
    /// - `cCopy`, `zCopy`: exact.
    COPY: Identity<2>(a, b) = [a, b];
}

/// - `cConj`, `zConj`: exact.
pub static CONJ: Variants = Variants::one_mode::<Conj, _, _>();

struct Conj;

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

/// a·b + c·d, as a pair.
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

/// Replaces an infinite number with a finite one in the same direction. In any other number, it replaces a NaN with
/// zero.
#[inline(always)]
fn boxed<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
    let infinite = x.is_infinite() | y.is_infinite();
    each(
        [x, y],
        #[inline(always)]
        |part| part.is_infinite().select(1.0, (infinite | part.is_nan()).select(0.0, part)).with_sign(part),
    )
}

/// Returns `w`, unless both its components are NaN although the result should be `infinite`. It then returns infinity
/// in the direction of (a + ib)(c + id).
#[inline(always)]
fn recovered<L: Lanes>(w: [V<L>; 2], infinite: Mask<L>, [a, b, c, d]: [V<L>; 4]) -> [V<L>; 2] {
    let [re, im] = w;
    unless(
        w,
        infinite & re.is_nan() & im.is_nan(),
        #[inline(always)]
        || {
            let [a, b] = boxed(a, b);
            let [c, d] = boxed(c, d);
            [(a * c - b * d) * INFINITY, (a * d + b * c) * INFINITY]
        },
    )
}

/// (a + ib)(c + id). HA adds exact products, and LA rounds one of each two.
///
/// - `cMul`: HA < 1 ulp (0.50 found), LA < 4 (1.00), EP < 2^12 (1.00).
/// - `zMul`: HA < 1 ulp (0.50 found), LA < 4 (1.00), EP < 2^26 (1.00).
pub static MUL: Variants = Variants::two_modes::<Mul<AsGiven>, _, _>();

/// (a + ib)(c - id), by the method of [`MUL`].
///
/// - `cMulByConj`: HA < 1 ulp (0.50 found), LA < 4 (1.00), EP < 2^12 (1.00).
/// - `zMulByConj`: HA < 1 ulp (0.50 found), LA < 4 (0.99), EP < 2^26 (0.99).
pub static MUL_BY_CONJ: Variants = Variants::two_modes::<Mul<Conjugated>, _, _>();

/// How a product takes its second factor.
trait Factor: 'static {
    const IS_CONJUGATED: bool;
}

struct AsGiven;

impl Factor for AsGiven {
    const IS_CONJUGATED: bool = false;
}

struct Conjugated;

impl Factor for Conjugated {
    const IS_CONJUGATED: bool = true;
}

struct Mul<F>(PhantomData<F>);

impl<F: Factor> Function<4, 2> for Mul<F> {
    const FAULTS: Faults = OVERFLOWS;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b, c, d]: [V<L>; 4]) -> ([V<L>; 2], Mask<L>) {
        let d = if F::IS_CONJUGATED { -d } else { d };
        let re = dot::<L, M>(a, c, -b, d);
        let im = dot::<L, M>(a, d, b, c);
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
        let d = if F::IS_CONJUGATED { -d } else { d };
        let finite = a.is_finite() & b.is_finite() & c.is_finite() & d.is_finite();
        let re = dot::<L, Ha>(a, c, -b, d);
        let im = dot::<L, Ha>(a, d, b, c);
        let infinite = a.is_infinite() | b.is_infinite() | c.is_infinite() | d.is_infinite();
        unless(
            recovered([a * c - b * d, a * d + b * c], infinite, [a, b, c, d]),
            finite,
            #[inline(always)]
            || {
                let (a, b, first_twos) = scaled_together(a, b);
                let (c, d, second_twos) = scaled_together(c, d);
                let scaled_re = exact_dot::<L, Ha>(a, c, -b, d);
                let scaled_im = exact_dot::<L, Ha>(a, d, b, c);
                let tiny = (re.abs() + im.abs()).lt(1.0);
                each(
                    [(re, scaled_re), (im, scaled_im)],
                    #[inline(always)]
                    |(direct, scaled)| {
                        (direct.is_finite() & !tiny).select(direct, scaled.scaled(first_twos + second_twos))
                    },
                )
            },
        )
    }
}

/// (a + ib) / (c + id), as (a + ib)(c - id) / (c² + d²). Doubles take it in pairs, and singles in doubles except in EP.
/// The rare path scales both operands first.
///
/// - `cDiv`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (3.22).
/// - `zDiv`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^26 (0.50).
pub static DIV: Variants = Variants {
    single: [
        Variant::widened::<Div, La, _, _>(),
        Variant::widened::<Div, La, _, _>(),
        Variant::single::<Div, La, _, _>(),
    ],
    double: [Variant::double::<Div, Ha, _, _>(); 3],
};

struct Div;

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
        let norm = sum_of_squares::<L, M>(c, d);
        let w = if M::HIGH {
            let [re, im] = Self::quotient([a, b, c, d], norm);
            [re.value(), im.value()]
        } else {
            let reciprocal = 1.0 / norm.hi;
            [dot::<L, M>(a, c, b, d) * reciprocal, dot::<L, M>(b, c, -a, d) * reciprocal]
        };
        let limit = two_to(by_type::<L, _>(40, 250));
        let moderate_divisor = norm.hi.within(1.0 / limit / limit, limit * limit);
        let moderate_dividend = (a.abs() + b.abs()).within(1.0 / limit, limit);
        (w, moderate_divisor & moderate_dividend)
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
        let zero = c.eq(0.0) & d.eq(0.0);
        let scale = infinite.select(0.0, 1.0);
        let plain = [zero.select(a / c, (a * c + b * d) * scale), zero.select(b / c, (b * c - a * d) * scale)];
        let infinite_over_finite = (a.is_infinite() | b.is_infinite()) & !infinite & c.eq(c) & d.eq(d);
        let plain = recovered(plain, infinite_over_finite, [a, b, c, -d]);
        let ordinary = a.is_finite() & b.is_finite() & !(a.eq(0.0) & b.eq(0.0)) & !infinite & !zero;
        unless(
            plain,
            ordinary,
            #[inline(always)]
            || {
                let (a, b, top_twos) = scaled_together(a, b);
                let (c, d, bottom_twos) = scaled_together(c, d);
                each(
                    Self::quotient([a, b, c, d], sum_of_squares::<L, Ha>(c, d)),
                    #[inline(always)]
                    |x| x.scaled(top_twos - bottom_twos),
                )
            },
        )
    }

    #[inline(always)]
    fn fault<L: Lanes>([_, _, c, d]: [V<L>; 4], _: [V<L>; 2], usual: V<L>) -> V<L> {
        unless_zero(c, d, usual)
    }
}

/// √z. The larger component is √((|z| + |x|) / 2), in which nothing cancels, and the smaller is |y| over twice that.
///
/// - `cSqrt`: HA < 1 ulp (0.50 found), LA < 4 (2.14), EP < 2^12 (2.14).
/// - `zSqrt`: HA < 1 ulp (0.50 found), LA < 4 (2.13), EP < 2^26 (2.13).
pub static SQRT: Variants = Variants {
    single: [
        Variant::widened::<Sqrt, La, _, _>(),
        Variant::single::<Sqrt, La, _, _>(),
        Variant::single::<Sqrt, La, _, _>(),
    ],
    double: [
        Variant::double::<Sqrt, Ha, _, _>(),
        Variant::double::<Sqrt, La, _, _>(),
        Variant::double::<Sqrt, La, _, _>(),
    ],
};

struct Sqrt;

impl Sqrt {
    /// The magnitude of the root's larger component.
    #[inline(always)]
    fn larger<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> Pair<L, M> {
        let modulus = precise::sqrt(sum_of_squares::<L, M>(x, y));
        precise::sqrt(modulus.plus_smaller(Pair::of(x.abs())).times_exact(0.5))
    }

    /// The root of x + iy, given the magnitudes of its components.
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
        let limit = two_to(by_type::<L, _>(50, 450));
        let least = two_to(by_type::<L, _>(-90, -700));
        let holds = (x.abs() + y.abs()).within(1.0 / limit, limit) & (y.abs().gt(least) | y.eq(0.0));
        (Self::arranged(x, y, larger.value(), smaller.value()), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        let larger = x.is_infinite().select(INFINITY, x.abs() + y.abs());
        let smaller = x.is_nan().select(x, y.abs() * 0.0);
        let [re, im] = Self::arranged(x, y, larger, smaller);
        let special = [y.is_infinite().select(INFINITY, re), y.is_infinite().select(y, im)];
        unless(
            special,
            x.is_finite() & y.is_finite() & larger.gt(0.0),
            #[inline(always)]
            || {
                let (.., argument_twos) = scaled_together(x, y);
                let twos = (argument_twos * 0.5).floor();
                let larger = Self::larger::<L, Ha>(x.scaled(twos * -2.0), y.scaled(twos * -2.0));
                let (fraction, exponent) = y.abs().decompose();
                let smaller = Pair::of(fraction).over(larger).scaled(exponent - twos - 1.0);
                Self::arranged(x, y, larger.value().scaled(twos), y.eq(0.0).select(0.0, smaller))
            },
        )
    }
}
