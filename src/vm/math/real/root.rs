//! Roots.
//!
//! Dividing a number's bits by -n gives r, within 4% of x^(-1/n). With d = 1 - x·rⁿ, any power of the root is that
//! power of r times a short series in d. Double precision takes the step twice. For HA, r is cut short first, so that
//! its powers are exact. Where 15 bits of a square root will do, r is chosen so that the series is a bare square.

use crate::math::coefficients::roots::*;
use crate::math::prelude::*;

/// Whether `x` is far enough from the ends of the range for its reciprocal, and the errors of products, to be normal.
#[inline(always)]
fn moderate<L: Lanes>(x: V<L>) -> Mask<L> {
    x.within(L::MIN_NORMAL / L::EPSILON, L::EPSILON / L::MIN_NORMAL)
}

/// `f(x)` for any finite `x` but zero, where `f` raises a moderate number to the power `numerator / denominator`.
#[inline(always)]
fn rescaled<L: Lanes>(x: V<L>, numerator: f64, denominator: f64, f: impl FnOnce(V<L>) -> V<L>) -> V<L> {
    let (fraction, exponent) = x.decompose();
    let twos = (exponent / denominator).floor();
    f(fraction * exponent.minus(twos, denominator).power_of_two()).scaled(twos * numerator)
}

#[inline(always)]
fn ordinary<L: Lanes>(x: V<L>) -> Mask<L> {
    x.abs().gt(0.0) & x.is_finite()
}

pub struct Sqrt;

impl Unary for Sqrt {
    const FAULTS: Faults = Faults::DOMAIN;
    const FOURFOLD: [bool; 2] = [true, false];
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = L::lone_sqrt(x.0);
        (V(y), Mask(holds))
    }
}

/// r within 4% of `of_one` times x^(-1/2).
#[inline(always)]
fn square_root_seed<L: Lanes>(x: V<L>, of_one: f64) -> V<L> {
    (Bits::of(L::Real::encode(of_one) + L::Real::encode(1.0) / 2) - (x.bits() >> 1)).value()
}

/// A seed for a positive normal `x`, and the factor that takes it to 15 bits of x^(-1/2).
#[inline(always)]
fn rough_factors<L: Lanes>(x: V<L>) -> (V<L>, V<L>) {
    let [of_one, shift, lowest] = PARABOLA;
    let r = square_root_seed(x, of_one);
    let w = (x * r).fma(r, shift);
    (r, w.fma(w, lowest))
}

/// `factor` times x^(-1/2). `x` is moderate, or for EP positive and normal. For HA, `factor` is 1.
#[inline(always)]
fn over_sqrt<L: Lanes, M: Mode>(factor: V<L>, x: V<L>) -> V<L> {
    let (seed, correction) = rough_factors(x);
    if M::ROUGH && !L::DOUBLE {
        return factor * seed * correction;
    }
    let mut r = if L::DOUBLE && !M::ROUGH { seed * correction } else { square_root_seed(x, 0.966_2) };
    if M::HIGH {
        r = r.leading_bits(by_type::<L, _>(12, 26));
    }
    let (lead, d) = (factor * r, if M::ROUGH { (x * r).fma(-r, 1.0) } else { (r * r).fma(-x, 1.0) });
    (lead * d).fma(INVERSE_SQRT.at::<L, M>(d), lead)
}

/// √x for zero or a positive normal `x`, without the divider, and only as good as EP needs.
#[inline(always)]
pub fn rough_sqrt<L: Lanes>(x: V<L>) -> V<L> {
    over_sqrt::<L, Ep>(x, x)
}

pub struct InvSqrt;

impl Unary for InvSqrt {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        (over_sqrt::<L, M>(V::of(1.0), x), if M::ROUGH { x.is_positive_normal() } else { moderate(x) })
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        (1.0 / x.sqrt()).unless(
            x.gt(0.0) & x.is_finite(),
            #[inline(always)]
            || {
                rescaled(
                    x,
                    -1.0,
                    2.0,
                    #[inline(always)]
                    |x| <Self as Unary>::main::<L, Ha>(x).0,
                )
            },
        )
    }
}

/// r near x^(-1/3) for a moderate `x`, and d.
#[inline(always)]
fn inverse_cube_root<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, V<L>) {
    const SEED_OF_ONE: f64 = 0.966_9;
    // The top bits of x move down to the fraction of a number whose last place is 1, where an FMA takes a third.
    let (shift, base) = (L::SIGN + 1 - L::FRACTION, 1.0 / L::EPSILON);
    let start = (L::Real::encode(SEED_OF_ONE) + L::Real::encode(1.0) / 3) >> shift;
    let top = ((x.bits() >> shift) | L::Real::encode(base)).value();
    let mut r = (top.fma(-1.0 / 3.0, start as f64 + base * 4.0 / 3.0).bits() << shift).value();
    if L::DOUBLE && !M::ROUGH {
        let d = (x * r).fma(-(r * r), 1.0);
        r = (r * d).fma(ROUGH_INVERSE_CBRT.at::<L, M>(d), r);
    }
    if M::HIGH {
        r = r.leading_bits(by_type::<L, _>(8, 17));
    }
    (r, (r * r * r).fma(-x, 1.0))
}

/// The cube root to the power -1, 1 or 2.
pub struct CubeRoot<const POWER: i32>;

impl<const POWER: i32> Unary for CubeRoot<POWER> {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (r, d) = inverse_cube_root::<L, M>(x.abs());
        let (lead, series) = match POWER {
            1 => (Pair::<L, M>::product(x, r * r), INVERSE_CBRT_SQUARED.at::<L, M>(d)),
            2 => (Pair::product(x.abs(), r), INVERSE_CBRT.at::<L, M>(d)),
            _ => (Pair::of(r.times_sign(x)), INVERSE_CBRT.at::<L, M>(d)),
        };
        (lead.plus_small(lead.hi * d, series).value(), moderate(x.abs()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let extreme = match POWER {
            1 => x,
            2 => x.abs(),
            _ => 1.0 / x,
        };
        extreme.unless(
            ordinary(x),
            #[inline(always)]
            || {
                rescaled(
                    x,
                    POWER.into(),
                    3.0,
                    #[inline(always)]
                    |x| <Self as Unary>::main::<L, Ha>(x).0,
                )
            },
        )
    }
}

pub struct Pow3o2;

impl Unary for Pow3o2 {
    const FAULTS: Faults = Faults::DOMAIN;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (root, limit) = (if M::ROUGH { rough_sqrt(x) } else { x.lone_sqrt() }, two_to(L::BIAS / 2));
        // x·√x less its error, which is half of √x times the error of the root's square.
        let y = if M::HIGH { x.fma(root, x.minus(root, root) * (root * 0.5)) } else { x * root };
        (y, x.within(1.0 / limit, limit))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let extreme = x.sqrt() * x.abs();
        extreme.unless(
            x.gt(0.0) & x.is_finite(),
            #[inline(always)]
            || {
                rescaled(
                    x,
                    3.0,
                    2.0,
                    #[inline(always)]
                    |x| <Self as Unary>::main::<L, Ha>(x).0,
                )
            },
        )
    }
}

/// a² + b². Its low part is within two units of the last place.
#[inline(always)]
pub fn sum_of_squares<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> Pair<L, M> {
    if !M::HIGH {
        return Pair::of(a.fma(a, b * b));
    }
    let (large, small) = (a.abs().max(b.abs()), b.abs().min(a.abs()));
    let square = Pair::<L, M>::product(large, large);
    Pair::fma(small, small, square.hi).corrected(square.lo)
}

/// Finite `a` and `b`, not both zero, over the power of two that brings the larger into `1..2`; and its exponent.
#[inline(always)]
pub fn normalized<L: Lanes>(a: V<L>, b: V<L>) -> (V<L>, V<L>, V<L>) {
    L::outline(
        #[inline(always)]
        || {
            let twos = a.abs().max(b.abs()).decompose().1;
            (a.scaled(-twos), b.scaled(-twos), twos)
        },
    )
}

pub struct Hypot;

impl Binary for Hypot {
    const FAULTS: Faults = Faults::NONE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>) {
        let square = sum_of_squares::<L, M>(a, b);
        if M::ROUGH {
            return (rough_sqrt(square.hi), square.hi.is_positive_normal());
        }
        let root = if L::DOUBLE || !M::HIGH { square.hi.lone_sqrt() } else { square.hi.sqrt() };
        (square.with_root(root).value(), moderate(square.hi))
    }

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let extreme = (a.is_infinite() | b.is_infinite()).select(INFINITY, a.abs() + b.abs());
        extreme.unless(
            ordinary(a) & ordinary(b),
            #[inline(always)]
            || {
                let (a, b, twos) = normalized(a, b);
                sum_of_squares::<L, Ha>(a, b).sqrt().scaled(twos)
            },
        )
    }
}
