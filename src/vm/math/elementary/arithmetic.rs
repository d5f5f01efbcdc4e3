//! Functions that are exact or correctly rounded, and so the same in every mode.

use invar_vm_core::prelude::*;

/// Defines functions whose main path holds everywhere, each with its number of arguments.
macro_rules! total {
    ($($(#[$about:meta])* $variants:ident: $name:ident<$count:literal>($($x:ident),*) = $body:expr;)*) => {$(
        $(#[$about])*
        pub static $variants: Variants = Variants::one_mode::<$name, _, _>();

        struct $name;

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
    /// - `sAdd`, `dAdd`: correctly rounded.
    ADD: Add<2>(a, b) = a + b;
    /// - `sSub`, `dSub`: correctly rounded.
    SUB: Sub<2>(a, b) = a - b;
    /// - `sMul`, `dMul`: correctly rounded.
    MUL: Mul<2>(a, b) = a * b;
    /// - `sFma`, `dFma`: correctly rounded.
    FMA: Fma<3>(a, b, c) = a.fma(b, c);
    /// - `sSqr`, `dSqr`: correctly rounded.
    SQR: Sqr<1>(a) = a * a;
    /// - `sCopy`, `dCopy`: exact.
    COPY: Identity<1>(a) = a;
    /// - `sAbs`, `dAbs`: exact.
    ABS: Abs<1>(a) = a.abs();
    /// - `sFloor`, `dFloor`: exact.
    FLOOR: Floor<1>(a) = a.floor();
    /// - `sCeil`, `dCeil`: exact.
    CEIL: Ceil<1>(a) = V(L::ceil(a.0));
    /// - `sTrunc`, `dTrunc`: exact.
    TRUNC: Trunc<1>(a) = a.trunc();
    /// The nearest integer. Ties go to even.
    ///
    /// - `sRint`, `dRint`, `sNearbyInt`, `dNearbyInt`: exact.
    RINT: Rint<1>(a) = a.rint();
    /// The nearest integer. Ties go away from zero. Adding a whole half would round the number just below it up to 1.
    ///
    /// - `sRound`, `dRound`: exact.
    ROUND: Round<1>(a) = (a + V::of(0.5 - L::EPSILON / 4.0).times_sign(a)).trunc();
    /// - `sFrac`, `dFrac`: exact.
    FRAC: Frac<1>(a) = fraction(a);
    /// - `sCopySign`, `dCopySign`: exact.
    COPY_SIGN: CopySign<2>(a, b) = a.with_sign(b);
    /// - `sFdim`, `dFdim`: correctly rounded.
    FDIM: Fdim<2>(a, b) = a.le(b).select(0.0, a - b);
    /// - `sFmax`, `dFmax`: exact.
    FMAX: Fmax<2>(a, b) = larger(a, b);
    /// - `sFmin`, `dFmin`: exact.
    FMIN: Fmin<2>(a, b) = smaller(a, b);
    /// - `sMaxMag`, `dMaxMag`: exact.
    MAX_MAG: MaxMag<2>(a, b) = a.abs().gt(b.abs()).select(a, b.abs().gt(a.abs()).select(b, larger(a, b)));
    /// - `sMinMag`, `dMinMag`: exact.
    MIN_MAG: MinMag<2>(a, b) = a.abs().lt(b.abs()).select(a, b.abs().lt(a.abs()).select(b, smaller(a, b)));
}

/// What `a` has beyond its integer part. An infinity has nothing.
#[inline(always)]
fn fraction<L: Lanes>(a: V<L>) -> V<L> {
    let whole = a.trunc();
    a.eq(whole).select(0.0, a - whole).with_sign(a)
}

/// Here and in [`smaller`], a NaN loses to a number.
#[inline(always)]
fn larger<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    b.eq(b).select(a.max(b), a)
}

#[inline(always)]
fn smaller<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
    b.eq(b).select(a.min(b), a)
}

/// The integer part, then the fraction.
///
/// - `sModf`, `dModf`: exact.
pub static MODF: Variants = Variants::one_mode::<Modf, _, _>();

struct Modf;

impl Function<1, 2> for Modf {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a]: [V<L>; 1]) -> ([V<L>; 2], Mask<L>) {
        ([a.trunc(), fraction(a)], Mask::always())
    }
}

/// - `sDiv`, `dDiv`: correctly rounded.
pub static DIV: Variants = Variants::one_mode::<Div, _, _>();

struct Div;

impl Binary for Div {
    const FAULTS: Faults = Faults::NONE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(V(a): V<L>, V(b): V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = L::lone_div(a, b);
        (V(y), Mask(holds))
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, _: V<L>, _: V<L>) -> V<L> {
        (b.eq(0.0) & a.is_finite()).select(f64::from(fault::SINGULAR), 0.0)
    }
}

/// - `sInv`, `dInv`: correctly rounded.
pub static INV: Variants = Variants::one_mode::<Inv, _, _>();

struct Inv;

impl Unary for Inv {
    const FAULTS: Faults = Faults { at_zero: fault::SINGULAR, ..Faults::NONE };
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(V(x): V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = L::lone_reciprocal(x);
        (V(y), Mask(holds))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        1.0 / x
    }
}

/// The exponent, which a normal number has in its bits.
///
/// - `sLogb`, `dLogb`: exact.
pub static LOGB: Variants = Variants::one_mode::<Logb, _, _>();

struct Logb;

impl Unary for Logb {
    const FAULTS: Faults = Faults { at_zero: fault::DOMAIN, ..Faults::NONE };

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = x.abs();
        ((size.bits() - L::Real::encode(1.0)).exponent(), size.is_positive_normal())
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let (_, exponent) = x.decompose();
        x.eq(0.0).select(-INFINITY, x.is_finite().select(exponent, x.abs()))
    }
}

/// The neighbour of `a` in the direction of `b`, whose bits are one more or one less.
///
/// - `sNextAfter`, `dNextAfter`: exact.
pub static NEXT_AFTER: Variants = Variants::one_mode::<NextAfter, _, _>();

struct NextAfter;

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
        let (usual, _) = <Self as Binary>::main::<L, Ha>(a, b);
        let y = (a.eq(0.0) & !b.eq(0.0)).select(from_zero, usual);
        (a.is_nan() | b.is_nan()).select(a + b, y)
    }

    #[inline(always)]
    fn fault<L: Lanes>(a: V<L>, b: V<L>, y: V<L>, _: V<L>) -> V<L> {
        let if_finite = y.abs().lt(L::MIN_NORMAL).select(f64::from(fault::UNDERFLOW), 0.0);
        a.eq(b).select(0.0, y.is_infinite().select(f64::from(fault::OVERFLOW), if_finite))
    }
}
