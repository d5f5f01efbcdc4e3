//! The modified Bessel functions I0 and I1, in double precision.
//!
//! Up to 7.8 each comes from a table of polynomials. Beyond, it is e^x times a factor from a second table.

use crate::bessel::{Order, Order0, Order1};
use crate::coefficients::bessel_i::{I0_FAR, I0_NEAR, I1_FAR, I1_NEAR};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::exponent::{Exponent, exp_anywhere_times, limit};
use invar_vm_core::table::Piecewise;

const FAR: f64 = 7.8;
/// Beyond this, both functions overflow.
const OVERFLOWING: f64 = 715.0;

/// - `sI0`: HA < 1 ulp (0.57 found), LA < 4 (0.57), EP < 2^12 (0.57).
/// - `dI0`: HA < 1 ulp (0.55 found), LA < 4 (0.55), EP < 2^26 (0.55).
pub static I0: Variants = Variants::in_double::<BesselI<Order0>, Ep, _, _>();

/// - `sI1`: HA < 1 ulp (0.56 found), LA < 4 (0.56), EP < 2^12 (0.56).
/// - `dI1`: HA < 1 ulp (0.54 found), LA < 4 (0.54), EP < 2^26 (0.54).
pub static I1: Variants = Variants::in_double::<BesselI<Order1>, Ep, _, _>();

struct BesselI<N>(PhantomData<N>);

impl<N: Order> BesselI<N> {
    const NEAR: &'static Piecewise = if N::IS_ZERO { &I0_NEAR } else { &I1_NEAR };
    const SCALED: &'static Piecewise = if N::IS_ZERO { &I0_FAR } else { &I1_FAR };
}

impl<N: Order> Unary for BesselI<N> {
    const FAULTS: Faults = Faults::OVERFLOW;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let size = x.abs();
        let y = size.unless(
            size.lt(FAR),
            #[inline(always)]
            || Self::NEAR.at::<L, M>(size).value(),
        );
        let y = y.unless(
            size.ge(FAR) & size.lt(limit::<L>()),
            #[inline(always)]
            || Exponent::<L, M>::of(size).exp_times(Self::SCALED.at(size)),
        );
        (if N::IS_ZERO { y } else { y.times_sign(x) }, size.lt(limit::<L>()))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let size = x.abs();
        let y = (size * INFINITY).unless(
            size.lt(FAR),
            #[inline(always)]
            || Self::NEAR.at::<L, Ha>(size).value(),
        );
        let y = y.unless(
            size.within(FAR, OVERFLOWING),
            #[inline(always)]
            || exp_anywhere_times(Pair::of(size), Self::SCALED.at(size)),
        );
        if N::IS_ZERO { y } else { y.times_sign(x) }
    }
}
