//! Logarithms. [`Factors`] takes a power of two and a tabulated factor out of the argument, and leaves 1 + r for a
//! polynomial.

use crate::base::{Base, Ten, Two};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::factors::{Factors, ln_anywhere};

/// Returns `y()` where `x` is positive and finite, and a logarithm's special value elsewhere.
#[inline(always)]
fn or_special<L: Lanes>(x: V<L>, y: impl FnOnce() -> V<L>) -> V<L> {
    let special = x.eq(0.0).select(-INFINITY, x.lt(0.0).select(NAN, x));
    special.unless(x.gt(0.0) & x.is_finite(), y)
}

/// ln x. HA sums the terms in a pair.
///
/// - `sLn`: HA < 1 ulp (0.53 found), LA < 4 (2.47), EP < 2^12 (8.4e+02).
/// - `dLn`: HA < 1 ulp (0.50 found), LA < 4 (1.76), EP < 2^26 (2.6e+06).
pub static LN: Variants = Variants::three_modes::<Ln, _, _>();

struct Ln;

impl Unary for Ln {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        (Factors::<L, M>::of(x).ln().value(), x.is_positive_normal())
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        or_special(
            x,
            #[inline(always)]
            || ln_anywhere(x).value(),
        )
    }
}

/// The logarithm in base 2. HA converts the whole natural logarithm in pairs. The other modes convert that of the
/// significand, and add the exponent's share.
///
/// - `sLog2`: HA < 1 ulp (0.53 found), LA < 4 (2.72), EP < 2^12 (9.9e+02).
/// - `dLog2`: HA < 1 ulp (0.50 found), LA < 4 (1.77), EP < 2^26 (2.8e+06).
pub static LOG2: Variants = Variants::three_modes::<LogBase<Two>, _, _>();

/// The logarithm in base 10, by the method of [`LOG2`].
///
/// - `sLog10`: HA < 1 ulp (0.54 found), LA < 4 (2.87), EP < 2^12 (1.2e+03).
/// - `dLog10`: HA < 1 ulp (0.50 found), LA < 4 (2.36), EP < 2^26 (2.7e+06).
pub static LOG10: Variants = Variants::three_modes::<LogBase<Ten>, _, _>();

struct LogBase<B>(PhantomData<B>);

impl<B: Base> LogBase<B> {
    #[inline(always)]
    fn of<L: Lanes, M: Mode>(x: Factors<L, M>) -> V<L> {
        x.in_base(B::LOG_OF_2.leading::<L>(), B::LOG_OF_E.pair())
    }
}

impl<B: Base> Unary for LogBase<B> {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        (Self::of(Factors::<L, M>::of(x)), x.is_positive_normal())
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        or_special(
            x,
            #[inline(always)]
            || Self::of(Factors::<L, Ha>::of_any(x)),
        )
    }
}

/// ln(1 + x). Every mode keeps the sum as a pair, whose low part joins r.
///
/// - `sLog1p`: HA < 1 ulp (0.57 found), LA < 4 (2.59), EP < 2^12 (8.4e+02).
/// - `dLog1p`: HA < 1 ulp (0.51 found), LA < 4 (1.92), EP < 2^26 (2.7e+06).
pub static LOG1P: Variants = Variants::three_modes::<Log1p, _, _>();

struct Log1p;

impl Unary for Log1p {
    const FAULTS: Faults = Faults::POLES;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // Where x is too large for this sum to be exact, the 1 makes no difference.
        let sum = Pair::<L, Ha>::ordered_sum(1.0, x);
        let y = Factors::<L, M>::of_pair(sum).ln().value();
        // A zero keeps its sign.
        let y = (y.bits() | x.sign().bits()).value();
        (y, sum.hi.within(L::MIN_NORMAL, 0.5 / L::MIN_NORMAL))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        <Ln as Unary>::rare(x + 1.0)
    }
}
