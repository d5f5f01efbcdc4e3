//! Functions that are exact or correctly rounded, and so the same in every mode.

use crate::math::prelude::*;

/// Defines functions whose main path holds everywhere.
macro_rules! total {
    ($($(#[$about:meta])* $name:ident($($x:ident),*): $count:literal = $body:expr;)*) => {$(
        $(#[$about])*
        pub struct $name;

        impl Function<$count, 1> for $name {
            const FAULTS: Faults = Faults::NONE;
            const INTERLEAVE: bool = true;

            #[inline(always)]
            fn main<L: Lanes, M: Mode>([$($x),*]: [V<L>; $count]) -> ([V<L>; 1], Mask<L>) {
                ([$body], Mask::always())
            }
        }
    )*};
}

total! {
    Add(a, b): 2 = a + b;
    Sub(a, b): 2 = a - b;
    Mul(a, b): 2 = a * b;
    Fma(a, b, c): 3 = a.fma(b, c);
    Sqr(a): 1 = a * a;
    Identity(a): 1 = a;
    Abs(a): 1 = a.abs();
    Floor(a): 1 = a.floor();
    Ceil(a): 1 = V(L::ceil(a.0));
    Trunc(a): 1 = a.trunc();
    /// Ties go to even.
    Rint(a): 1 = a.rint();
    /// Ties go away from zero.
    Round(a): 1 = (a + V::of(0.5 - L::EPSILON / 4.0).times_sign(a)).trunc();
    Frac(a): 1 = fraction(a);
    CopySign(a, b): 2 = a.with_sign(b);
    Fdim(a, b): 2 = a.le(b).select(0.0, a - b);
    Fmax(a, b): 2 = larger(a, b);
    Fmin(a, b): 2 = smaller(a, b);
    MaxMag(a, b): 2 = a.abs().gt(b.abs()).select(a, b.abs().gt(a.abs()).select(b, larger(a, b)));
    MinMag(a, b): 2 = a.abs().lt(b.abs()).select(a, b.abs().lt(a.abs()).select(b, smaller(a, b)));
}

#[inline(always)]
fn fraction<L: Lanes>(a: V<L>) -> V<L> {
    let whole = a.trunc();
    a.eq(whole).select(0.0, a - whole).with_sign(a)
}

/// A NaN loses to a number.
#[inline(always)]
fn larger<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    b.eq(b).select(a.max(b), a)
}

#[inline(always)]
fn smaller<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    b.eq(b).select(a.min(b), a)
}

/// The integer part, then the fraction.
pub struct Modf;

impl Function<1, 2> for Modf {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a]: [V<L>; 1]) -> ([V<L>; 2], Mask<L>) {
        ([a.trunc(), fraction(a)], Mask::always())
    }
}

pub struct Div;

impl Binary for Div {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = L::lone_div(a.0, b.0);
        (V(y), Mask(holds))
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, _: V<L>) -> V<L> {
        (b.eq(0.0) & a.is_finite()).select(f64::from(fault::SINGULAR), 0.0)
    }
}

pub struct Inv;

impl Unary for Inv {
    const FAULTS: Faults = Faults { at_zero: fault::SINGULAR, ..Faults::NONE };
    const FOURFOLD: [bool; 2] = [true; 2];

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = L::lone_reciprocal(x.0);
        (V(y), Mask(holds))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        1.0 / x
    }
}

pub struct Logb;

impl Unary for Logb {
    const FAULTS: Faults = Faults { at_zero: fault::DOMAIN, ..Faults::NONE };

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        ((x.abs().bits() - L::Real::encode(1.0)).exponent(), x.abs().is_positive_normal())
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        x.eq(0.0).select(-INFINITY, x.is_finite().select(x.decompose().1, x.abs()))
    }
}

pub struct NextAfter;

impl Binary for NextAfter {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let outwards = a.abs().lt(b.times_sign(a));
        let y = a.eq(b).select(b, outwards.select((a.bits() + 1).value(), (a.bits() - 1).value()));
        (y, y.abs().within(L::MIN_NORMAL, L::MAX) & b.eq(b))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let from_zero = Bits::of(1).value().with_sign(b);
        let y = (a.eq(0.0) & !b.eq(0.0)).select(from_zero, <Self as Binary>::main::<L, Ha>(a, b).0);
        (a.is_nan() | b.is_nan()).select(a + b, y)
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, y: V<L>, _: V<L>) -> V<L> {
        let tiny = y.abs().lt(L::MIN_NORMAL).select(f64::from(fault::UNDERFLOW), 0.0);
        a.eq(b).select(0.0, y.is_infinite().select(f64::from(fault::OVERFLOW), tiny))
    }
}
