//! The error function, its complement and the normal distribution.
//!
//! A tail is a Gaussian times a slowly varying factor, which is tabulated. The Gaussian's exponent is an exact square.

use crate::coefficients::erf as fitted;
use invar_vm_core::coefficients::constants::INVERSE_SQRT_PI;
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::exponent::{Exponent, exp_anywhere_times};
use invar_vm_core::table::Piecewise;

/// erf x, from a table of polynomials. EP in single precision uses one odd polynomial.
///
/// - `sErf`: HA < 1 ulp (0.75 found), LA < 4 (2.45), EP < 2^12 (1.8e+03).
/// - `dErf`: HA < 1 ulp (0.75 found), LA < 4 (1.99), EP < 2^26 (1.1e+07).
pub static ERF: Variants = Variants::three_modes::<Erf, _, _>();

struct Erf;

impl Unary for Erf {
    const FAULTS: Faults = Faults::NONE;
    const FOURFOLD_DOUBLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        if M::ROUGH && !L::DOUBLE {
            // Beyond the polynomial's range, the product soon passes 1.
            let square = V::of(7.5).min(x * x);
            return ((x * fitted::ERF_WIDE.at::<L, M>(square)).clamp(-1.0, 1.0), Mask::always());
        }
        // Beyond this the result rounds to 1.
        let size = V::of(by_type::<L, _>(3.93, 5.93)).min(x.abs());
        let slope = INVERSE_SQRT_PI.pair::<L, M>().times_exact(2.0);
        let y = slope.as_slope(size, fitted::ERF.at::<L, M>(size).value());
        let y = if M::HIGH { y } else { V::of(1.0).min(y) };
        (y.times_sign(x), Mask::always())
    }
}

/// erfc x: the tail above |x|, which a negative x takes from 2.
///
/// - `sErfc`: HA < 1 ulp (0.78 found), LA < 4 (2.80), EP < 2^12 (2.1e+03).
/// - `dErfc`: HA < 1 ulp (0.86 found), LA < 4 (2.24), EP < 2^26 (2.8e+07).
pub static ERFC: Variants = Variants::three_modes::<Tail<Erfc>, _, _>();

/// The normal distribution below x: the tail above |x|, which a positive x takes from 1.
///
/// - `sCdfNorm`: HA < 1 ulp (0.78 found), LA < 4 (2.99), EP < 2^12 (2.1e+03).
/// - `dCdfNorm`: HA < 1 ulp (0.84 found), LA < 4 (2.57), EP < 2^26 (2.8e+07).
pub static CDF_NORM: Variants = Variants::three_modes::<Tail<CdfNorm>, _, _>();

/// A bell curve, and a function that is the area under it on one side of the argument.
trait Bell: 'static {
    /// The tail above x, over the Gaussian.
    const FACTOR: &'static Piecewise;
    /// The area under the whole curve.
    const WHOLE: f64;

    /// Up to here the tail is a normal number.
    fn near_underflow<L: Lanes>() -> f64;

    /// From here on it rounds to 0.
    fn vanishing<L: Lanes>() -> f64;

    /// The Gaussian's exponent, exactly.
    fn exponent<L: Lanes>(x: V<L>) -> Pair<L, Ha>;

    /// The point above which the area is the function's value at `x`.
    fn edge<L: Lanes>(x: V<L>) -> V<L>;
}

struct Erfc;

impl Bell for Erfc {
    const FACTOR: &'static Piecewise = &fitted::ERFCX;
    const WHOLE: f64 = 2.0;

    #[inline(always)]
    fn near_underflow<L: Lanes>() -> f64 {
        by_type::<L, _>(9.0, 26.4)
    }

    #[inline(always)]
    fn vanishing<L: Lanes>() -> f64 {
        by_type::<L, _>(10.1, 27.3)
    }

    #[inline(always)]
    fn exponent<L: Lanes>(x: V<L>) -> Pair<L, Ha> {
        Pair::product(x, -x)
    }

    #[inline(always)]
    fn edge<L: Lanes>(x: V<L>) -> V<L> {
        x
    }
}

struct CdfNorm;

impl Bell for CdfNorm {
    const FACTOR: &'static Piecewise = &fitted::NORMAL_TAIL;
    const WHOLE: f64 = 1.0;

    #[inline(always)]
    fn near_underflow<L: Lanes>() -> f64 {
        by_type::<L, _>(12.7, 37.3)
    }

    #[inline(always)]
    fn vanishing<L: Lanes>() -> f64 {
        by_type::<L, _>(14.3, 38.6)
    }

    #[inline(always)]
    fn exponent<L: Lanes>(x: V<L>) -> Pair<L, Ha> {
        Pair::product(x, x * -0.5)
    }

    #[inline(always)]
    fn edge<L: Lanes>(x: V<L>) -> V<L> {
        -x
    }
}

struct Tail<B>(PhantomData<B>);

impl<B: Bell> Unary for Tail<B> {
    const FAULTS: Faults = Faults::RANGE;
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = x.abs().min(B::near_underflow::<L>());
        let exponent = B::exponent(size);
        let exponent = if M::ROUGH { Exponent::of(exponent.hi) } else { Exponent::<L, M>::of_pair(exponent) };
        let tail = exponent.exp_times(B::FACTOR.at(size));
        let edge = B::edge(x);
        (edge.lt(0.0).select(B::WHOLE - tail, tail), edge.lt(B::near_underflow::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let size = x.abs();
        x.is_nan().select(x, 0.0).unless(
            size.lt(B::vanishing::<L>()),
            #[inline(always)]
            || exp_anywhere_times(B::exponent(size), B::FACTOR.at(size)),
        )
    }
}

/// e^(x²) erfc x: a table of polynomials, then an asymptotic series. For a negative x it is 2e^(x²) less the value at
/// -x.
///
/// - `sErfcx`: HA < 1 ulp (0.75 found), LA < 4 (2.48), EP < 2^12 (2.48).
/// - `dErfcx`: HA < 1 ulp (0.61 found), LA < 4 (2.03), EP < 2^26 (2.03).
pub static ERFCX: Variants = Variants::two_modes::<Erfcx, _, _>();

struct Erfcx;

impl Erfcx {
    /// The asymptotic series, where `u` is 1/x².
    #[inline(always)]
    fn far<L: Lanes, M: Mode>(x: V<L>, u: V<L>) -> V<L> {
        let lead = INVERSE_SQRT_PI.pair::<L, M>().over(Pair::of(x));
        lead.plus_small(lead.hi * u, fitted::ERFCX_FAR.at::<L, M>(u)).value()
    }
}

impl Unary for Erfcx {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let near = fitted::ERFCX.at::<L, M>(x.abs());
        let y = near.value().unless(
            x.gt(by_type::<L, _>(10.0, 27.0)),
            #[inline(always)]
            || Self::far::<L, M>(x, 1.0 / (x * x)),
        );
        let y = y.unless(
            x.lt(0.0),
            #[inline(always)]
            || {
                let growth = Exponent::<L, M>::of_pair(Pair::<L, Ha>::product(x, x)).exp_pair();
                growth.times_exact(2.0).plus_smaller(near.negated()).value()
            },
        );
        (y, x.gt(by_type::<L, _>(-9.3, -26.6)) & x.lt(L::EPSILON / L::MIN_NORMAL))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let (fraction, exponent) = x.decompose();
        let first_term = Self::far::<L, Ha>(fraction, V::of(0.0)).scaled(-exponent);
        let huge = x.is_finite().select(first_term, 1.0 / x);
        huge.unless(
            x.lt(0.0),
            #[inline(always)]
            || exp_anywhere_times(Pair::product(x, x), Pair::of(2.0)),
        )
    }
}
