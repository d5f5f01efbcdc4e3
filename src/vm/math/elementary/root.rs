//! Roots, and the powers and distances that are made from them.
//!
//! Cube roots follow the method of [`invar_vm_core::reduction::roots`]. Dividing a number's bits by -3 gives a seed r,
//! within 4% of x^(-1/3). With d = 1 - x·r³, any power of the root is that power of r times a short series in d.

use invar_vm_core::coefficients::roots::{INVERSE_CBRT, INVERSE_CBRT_SQUARED, ROUGH_INVERSE_CBRT};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::roots::{over_sqrt, rough_sqrt, scaled_together, sum_of_squares};

/// Whether `x` is far enough from the ends of the range for its reciprocal, and the errors of products, to be normal.
#[inline(always)]
pub(crate) fn moderate<L: Lanes>(x: V<L>) -> Mask<L> {
    x.within(L::MIN_NORMAL / L::EPSILON, L::EPSILON / L::MIN_NORMAL)
}

#[inline(always)]
fn finite_and_not_zero<L: Lanes>(x: V<L>) -> Mask<L> {
    x.abs().gt(0.0) & x.is_finite()
}

/// Extends the main path of `F`, which raises a number to the power `numerator / denominator`, to any finite `x` but
/// zero. It brings `x` near 1 by a power of two whose root is exact.
#[inline(always)]
fn rescaled<F: Unary, L: Lanes>(x: V<L>, numerator: f64, denominator: f64) -> V<L> {
    let (fraction, exponent) = x.decompose();
    let twos = (exponent / denominator).floor();
    let near_one = fraction * exponent.minus(twos, denominator).power_of_two();
    let (y, _) = F::main::<L, Ha>(near_one);
    y.scaled(twos * numerator)
}

/// - `sSqrt`, `dSqrt`: correctly rounded.
pub static SQRT: Variants = Variants::one_mode::<Sqrt, _, _>();

pub(crate) struct Sqrt;

impl Unary for Sqrt {
    const FAULTS: Faults = Faults::DOMAIN;
    const FOURFOLD_SINGLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(V(x): V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = L::lone_sqrt(x);
        (V(y), Mask(holds))
    }
}

/// 1 / √x, from a seed and a series, with no division.
///
/// - `sInvSqrt`: HA < 1 ulp (0.60 found), LA < 4 (1.25), EP < 2^12 (3.2e+02).
/// - `dInvSqrt`: HA < 1 ulp (0.50 found), LA < 4 (1.00), EP < 2^26 (9.7e+06).
pub static INV_SQRT: Variants = Variants::three_modes::<InvSqrt, _, _>();

pub(crate) struct InvSqrt;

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
            || rescaled::<Self, L>(x, -1.0, 2.0),
        )
    }
}

/// Returns r and d, for a moderate `x`.
#[inline(always)]
pub(crate) fn inverse_cube_root<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, V<L>) {
    const SEED_OF_ONE: f64 = 0.966_9;
    // The top bits of x move down to the fraction of a number whose last place is 1, where an FMA takes a third.
    let shift = L::SIGN + 1 - L::FRACTION;
    let base = 1.0 / L::EPSILON;
    let start = (L::Real::encode(SEED_OF_ONE) + L::Real::encode(1.0) / 3) >> shift;
    let top = ((x.bits() >> shift) | L::Real::encode(base)).value();
    let mut r = (top.fma(-1.0 / 3.0, start as f64 + base * 4.0 / 3.0).bits() << shift).value();
    if L::DOUBLE && !M::ROUGH {
        let d = (x * r).fma(-(r * r), 1.0);
        r = (r * d).fma(ROUGH_INVERSE_CBRT.at::<L, M>(d), r);
    }
    if M::HIGH {
        // So short a number has an exact cube.
        r = r.leading_bits(by_type::<L, _>(8, 17));
    }
    (r, (r * r * r).fma(-x, 1.0))
}

/// x^(1/3), as x·r² times a series.
///
/// - `sCbrt`: HA < 1 ulp (0.74 found), LA < 4 (1.99), EP < 2^12 (3.3e+02).
/// - `dCbrt`: HA < 1 ulp (0.53 found), LA < 4 (2.00), EP < 2^26 (2.9e+07).
pub static CBRT: Variants = Variants::three_modes::<CubeRoot<Cbrt>, _, _>();

/// x^(-1/3), as r times a series.
///
/// - `sInvCbrt`: HA < 1 ulp (0.59 found), LA < 4 (1.19), EP < 2^12 (1.6e+03).
/// - `dInvCbrt`: HA < 1 ulp (0.51 found), LA < 4 (1.04), EP < 2^26 (8.2e+06).
pub static INV_CBRT: Variants = Variants::three_modes::<CubeRoot<InvCbrt>, _, _>();

/// x^(2/3), as |x|·r times a series.
///
/// - `sPow2o3`: HA < 1 ulp (0.61 found), LA < 4 (2.19), EP < 2^12 (1.4e+03).
/// - `dPow2o3`: HA < 1 ulp (0.51 found), LA < 4 (1.89), EP < 2^26 (7.6e+06).
pub static POW2O3: Variants = Variants::three_modes::<CubeRoot<Pow2o3>, _, _>();

/// A power of the cube root.
pub(crate) trait Thirds: 'static {
    /// The power is so many thirds.
    const COUNT: f64;

    /// Returns `lead` and `series`, such that the power is `lead * (1 + d * series)`.
    fn terms<L: Lanes, M: Mode>(x: V<L>, r: V<L>, d: V<L>) -> (Pair<L, M>, V<L>);

    /// The power of a zero, an infinity or a NaN.
    fn special<L: Lanes>(x: V<L>) -> V<L>;
}

pub(crate) struct Cbrt;

impl Thirds for Cbrt {
    const COUNT: f64 = 1.0;

    #[inline(always)]
    fn terms<L: Lanes, M: Mode>(x: V<L>, r: V<L>, d: V<L>) -> (Pair<L, M>, V<L>) {
        (Pair::product(x, r * r), INVERSE_CBRT_SQUARED.at::<L, M>(d))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: V<L>) -> V<L> {
        x
    }
}

pub(crate) struct InvCbrt;

impl Thirds for InvCbrt {
    const COUNT: f64 = -1.0;

    #[inline(always)]
    fn terms<L: Lanes, M: Mode>(x: V<L>, r: V<L>, d: V<L>) -> (Pair<L, M>, V<L>) {
        (Pair::of(r.times_sign(x)), INVERSE_CBRT.at::<L, M>(d))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: V<L>) -> V<L> {
        1.0 / x
    }
}

pub(crate) struct Pow2o3;

impl Thirds for Pow2o3 {
    const COUNT: f64 = 2.0;

    #[inline(always)]
    fn terms<L: Lanes, M: Mode>(x: V<L>, r: V<L>, d: V<L>) -> (Pair<L, M>, V<L>) {
        (Pair::product(x.abs(), r), INVERSE_CBRT.at::<L, M>(d))
    }

    #[inline(always)]
    fn special<L: Lanes>(x: V<L>) -> V<L> {
        x.abs()
    }
}

struct CubeRoot<P>(PhantomData<P>);

impl<P: Thirds> Unary for CubeRoot<P> {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (r, d) = inverse_cube_root::<L, M>(x.abs());
        let (lead, series) = P::terms::<L, M>(x, r, d);
        (lead.plus_small(lead.hi * d, series).value(), moderate(x.abs()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        P::special(x).unless(
            finite_and_not_zero(x),
            #[inline(always)]
            || rescaled::<Self, L>(x, P::COUNT, 3.0),
        )
    }
}

/// x^(3/2), as x·√x. HA takes away the error, which is half of √x times the error of the root's square.
///
/// - `sPow3o2`: HA < 1 ulp (0.75 found), LA < 4 (1.29), EP < 2^12 (2.9e+02).
/// - `dPow3o2`: HA < 1 ulp (0.71 found), LA < 4 (1.23), EP < 2^26 (9.5e+06).
pub static POW3O2: Variants = Variants::three_modes::<Pow3o2, _, _>();

pub(crate) struct Pow3o2;

impl Unary for Pow3o2 {
    const FAULTS: Faults = Faults::DOMAIN;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let root = if M::ROUGH { rough_sqrt(x) } else { x.lone_sqrt() };
        let y = if M::HIGH { x.fma(root, x.minus(root, root) * (root * 0.5)) } else { x * root };
        let limit = two_to(L::BIAS / 2);
        (y, x.within(1.0 / limit, limit))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        (x.sqrt() * x.abs()).unless(
            x.gt(0.0) & x.is_finite(),
            #[inline(always)]
            || rescaled::<Self, L>(x, 3.0, 2.0),
        )
    }
}

/// √(a² + b²). HA keeps the sum as a pair, and corrects the root for its low part. Where a square would be out of
/// range, the rare path scales both arguments first.
///
/// - `sHypot`: HA < 1 ulp (0.50 found), LA < 4 (1.06), EP < 2^12 (2.8e+02).
/// - `dHypot`: HA < 1 ulp (0.50 found), LA < 4 (1.14), EP < 2^26 (9.4e+06).
pub static HYPOT: Variants = Variants::three_modes::<Hypot, _, _>();

struct Hypot;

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
        let special = (a.is_infinite() | b.is_infinite()).select(INFINITY, a.abs() + b.abs());
        special.unless(
            finite_and_not_zero(a) & finite_and_not_zero(b),
            #[inline(always)]
            || {
                let (a, b, twos) = scaled_together(a, b);
                sum_of_squares::<L, Ha>(a, b).sqrt().scaled(twos)
            },
        )
    }
}

/// The modulus of a complex number, which is [`HYPOT`] of its components.
///
/// - `cAbs`: HA < 1 ulp (0.50 found), LA < 4 (1.10), EP < 2^12 (1.10).
/// - `zAbs`: HA < 1 ulp (0.50 found), LA < 4 (1.04), EP < 2^26 (1.04).
pub static COMPLEX_ABS: Variants = Variants::two_modes::<ComplexAbs, _, _>();

struct ComplexAbs;

impl Function<2, 1> for ComplexAbs {
    const FAULTS: Faults = Faults::NONE;
    const COMPLEX_ARGUMENTS: bool = true;
    const INTERLEAVE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(z: [V<L>; 2]) -> ([V<L>; 1], Mask<L>) {
        <Hypot as Function<2, 1>>::main::<L, M>(z)
    }

    #[inline(always)]
    fn rare<L: Lanes>(z: [V<L>; 2]) -> [V<L>; 1] {
        <Hypot as Function<2, 1>>::rare(z)
    }
}
