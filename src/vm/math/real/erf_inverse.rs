//! The inverses of the error function, its complement and the normal distribution.
//!
//! With q = 1 - |x|, pieces that shrink towards q = 0 cover all but the far tail, which is tabulated in -ln q.

use super::log::{Factors, ln_anywhere};
use crate::math::coefficients::constants::{SQRT_2, SQRT_PI};
use crate::math::coefficients::erf_inverse::{CENTRAL, TAIL};
use crate::math::prelude::*;

#[inline(always)]
fn from_logarithm<L: Lanes, M: Mode>(ln_q: Pair<L, M>) -> Pair<L, M> {
    let depth = ln_q.normalized().negated();
    let row = TAIL.row::<L, M>(depth.hi);
    row.piece::<M>(depth.hi - row.centre()).corrected(depth.lo * row.columns(0)[2])
}

/// erfcinv q, for a normal `q` up to 1. Where it is more exact, `x` is 1 - q.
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

/// erfcinv q, where `q` is not a positive normal number.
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

pub struct ErfInv;

impl Unary for ErfInv {
    const FAULTS: Faults = Faults::POLES;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (size, slope) = (x.abs(), SQRT_PI.pair::<L, M>().times_exact(0.5));
        (slope.as_slope(size, inverse::<L, M>(1.0 - size, Some(size)).value()).times_sign(x), size.lt(1.0))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        x.abs().eq(1.0).select(x * INFINITY, NAN)
    }
}

pub struct ErfcInv;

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

pub struct CdfNormInv;

impl Unary for CdfNormInv {
    const FAULTS: Faults = Faults::POLES;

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
