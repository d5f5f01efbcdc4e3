//! Exponentials. [`Exponent`] reduces the argument to n·step + r, and the result is e^(n·step) times a polynomial in r.

use crate::base::{Base, Ten, Two};
use invar_vm_core::coefficients::exp::EXP_WIDE;
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::exponent::{Exponent, exp_anywhere, limit};

/// e^x. Every mode reduces by ln 2: with one FMA for each of the last two terms, even HA can do without the table.
///
/// - `sExp`: HA < 1 ulp (0.89 found), LA < 4 (0.89), EP < 2^12 (1.7e+03).
/// - `dExp`: HA < 1 ulp (0.85 found), LA < 4 (0.85), EP < 2^26 (2.3e+07).
pub static EXP: Variants = Variants::three_modes::<Exp, _, _>();

struct Exp;

impl Unary for Exp {
    const FAULTS: Faults = Faults::RANGE;
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = if M::HIGH {
            let exponent = Exponent::<L, La>::of(x);
            exponent.times_power(EXP_WIDE.at::<L, M>(exponent.offset))
        } else {
            Exponent::<L, M>::of(x).exp()
        };
        (y, x.abs().lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        exp_anywhere(Pair::of(x))
    }
}

/// 2^x. The argument is reduced in the base, and only the small offset is converted to a natural exponent.
///
/// - `sExp2`: HA < 1 ulp (0.77 found), LA < 4 (0.90), EP < 2^12 (1.7e+03).
/// - `dExp2`: HA < 1 ulp (0.55 found), LA < 4 (0.85), EP < 2^26 (2.3e+07).
pub static EXP2: Variants = Variants::three_modes::<ExpBase<Two>, _, _>();

/// 10^x, by the method of [`EXP2`].
///
/// - `sExp10`: HA < 1 ulp (0.77 found), LA < 4 (1.13), EP < 2^12 (1.7e+03).
/// - `dExp10`: HA < 1 ulp (0.71 found), LA < 4 (1.15), EP < 2^26 (2.3e+07).
pub static EXP10: Variants = Variants::three_modes::<ExpBase<Ten>, _, _>();

struct ExpBase<B>(PhantomData<B>);

impl<B: Base> ExpBase<B> {
    #[inline(always)]
    fn exponent<L: Lanes, M: Mode>(x: V<L>) -> Exponent<L, M> {
        Exponent::in_base(x, B::LOG_OF_2.parts::<L>(), B::LOG_OF_E.parts::<L>())
    }
}

impl<B: Base> Unary for ExpBase<B> {
    const FAULTS: Faults = Faults::RANGE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        (Self::exponent::<L, M>(x).exp(), x.abs().lt(limit::<L>() * B::LOG_OF_E.leading::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let hopeless = Exponent::<L, Ha>::HOPELESS * B::LOG_OF_E.leading::<L>();
        let (exponent, twos) = Self::exponent(x.clamp(-hopeless, hopeless)).unscaled();
        x.is_nan().select(x, exponent.exp().scaled(twos))
    }
}

/// e^x - 1. The 1 is taken from e^(n·step) before the polynomial is added, so nothing is lost near 0.
///
/// - `sExpm1`: HA < 1 ulp (0.55 found), LA < 4 (1.52), EP < 2^12 (4.0e+02).
/// - `dExpm1`: HA < 1 ulp (0.52 found), LA < 4 (1.74), EP < 2^26 (2.4e+06).
pub static EXPM1: Variants = Variants::three_modes::<Expm1, _, _>();

struct Expm1;

impl Unary for Expm1 {
    const FAULTS: Faults = Faults::OVERFLOW;
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // Below this the result rounds to -1.
        let flat = by_type::<L, _>(-20.0, -40.0);
        let y = Exponent::<L, M>::of(x.max(flat)).exp_minus_one().value();
        // A zero keeps its sign.
        let y = (y.bits() | x.sign().bits()).value();
        (y, x.lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        exp_anywhere(Pair::of(x))
    }
}
