//! The inverses of the error function, its complement and the normal distribution.
//!
//! All three come from erfcinv q, for a q up to 1. Polynomials on intervals that shrink towards q = 0 cover all but the
//! far tail, which has a second table in -ln q.

use crate::coefficients::erf_inverse::{CENTRAL, TAIL};
use invar_vm_core::coefficients::constants::{SQRT_2, SQRT_PI};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::factors::{Factors, ln_anywhere};

/// erfcinv q in the far tail.
#[inline(always)]
fn from_logarithm<L: Lanes, M: Mode>(ln_q: Pair<L, M>) -> Pair<L, M> {
    let depth = ln_q.normalized().negated();
    let row = TAIL.row::<L, M>(depth.hi);
    row.piece::<M>(depth.hi - row.centre()).corrected(depth.lo * row.slope())
}

/// erfcinv q, for a normal `q` up to 1. A caller that knows 1 - q more exactly gives it as `x`.
#[inline(always)]
fn inverse<L: Lanes, M: Mode>(q: V<L>, x: Option<V<L>>) -> Pair<L, M> {
    let row = CENTRAL.row::<L, M>(q);
    let step = match x {
        Some(x) => x - row.centre(),
        None => (1.0 - row.centre()) - q,
    };
    row.piece::<M>(step).unless(
        q.lt(by_type::<L, _>(1.0 / 64000.0, 1.0 / 250.0)),
        #[inline(always)]
        || from_logarithm(Factors::<L, M>::of(q).ln()),
    )
}

/// `factor` times erfcinv q, where `q` is not a positive normal number.
#[inline(always)]
fn extreme<L: Lanes>(q: V<L>, factor: Pair<L, Ha>) -> V<L> {
    L::outline(
        #[inline(always)]
        || {
            q.eq(0.0).select(INFINITY, NAN).unless(
                q.gt(0.0),
                #[inline(always)]
                || from_logarithm(ln_anywhere(q)).times_rounded(factor),
            )
        },
    )
}

/// erfinv x, with q = 1 - |x|.
///
/// - `sErfInv`: HA < 1 ulp (0.75 found), LA < 4 (2.19), EP < 2^12 (1.8e+03).
/// - `dErfInv`: HA < 1 ulp (0.75 found), LA < 4 (1.75), EP < 2^26 (4.4e+06).
pub static ERF_INV: Variants = Variants::three_modes::<ErfInv, _, _>();

struct ErfInv;

impl Unary for ErfInv {
    const FAULTS: Faults = Faults::POLES;
    const FOURFOLD_DOUBLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = x.abs();
        let slope = SQRT_PI.pair::<L, M>().times_exact(0.5);
        let y = inverse::<L, M>(1.0 - size, Some(size)).value();
        (slope.as_slope(size, y).times_sign(x), size.lt(1.0))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        x.abs().eq(1.0).select(x * INFINITY, NAN)
    }
}

/// erfcinv x, with q the smaller of x and 2 - x.
///
/// - `sErfcInv`: HA < 1 ulp (0.62 found), LA < 4 (2.69), EP < 2^12 (1.8e+03).
/// - `dErfcInv`: HA < 1 ulp (0.53 found), LA < 4 (2.79), EP < 2^26 (4.7e+06).
pub static ERFC_INV: Variants = Variants::three_modes::<ErfcInv, _, _>();

struct ErfcInv;

impl Unary for ErfcInv {
    const FAULTS: Faults = Faults::POLES;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let q = x.min(2.0 - x);
        (inverse::<L, M>(q, None).value().times_sign(1.0 - x), q.ge(L::MIN_NORMAL))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        extreme(x.min(2.0 - x), Pair::of(1.0)).times_sign(1.0 - x)
    }
}

/// The normal distribution's quantile: ±√2 erfcinv q, with q twice the smaller of x and 1 - x.
///
/// - `sCdfNormInv`: HA < 1 ulp (0.59 found), LA < 4 (2.96), EP < 2^12 (1.3e+03).
/// - `dCdfNormInv`: HA < 1 ulp (0.53 found), LA < 4 (2.63), EP < 2^26 (4.8e+06).
pub static CDF_NORM_INV: Variants = Variants::three_modes::<CdfNormInv, _, _>();

struct CdfNormInv;

impl Unary for CdfNormInv {
    const FAULTS: Faults = Faults::POLES;
    const FOURFOLD_DOUBLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let q = x.min(1.0 - x) * 2.0;
        (inverse::<L, M>(q, None).times_rounded(SQRT_2.pair()).times_sign(x - 0.5), q.ge(L::MIN_NORMAL))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        extreme(x.min(1.0 - x) * 2.0, SQRT_2.pair()).times_sign(x - 0.5)
    }
}
