//! The complex functions. Each component is worked out in pairs, so it is accurate on its own and not only beside the
//! other. Special values are those of C's Annex G.
//!
//! Most are computed in double precision only. A single-precision result that is out of range is then handed to
//! `rare`, so here that must serve every argument.

pub mod arithmetic;
pub mod exp;
pub mod inverse;
pub mod log;
mod precise;

use super::prelude::*;

const OVERFLOWS: Faults = Faults::NONE.infinite(fault::OVERFLOW);

/// `usual`, unless the operand x + iy is zero: an infinity is then no overflow.
#[inline(always)]
fn unless_zero<L: Lanes>(x: V<L>, y: V<L>, usual: V<L>) -> V<L> {
    (x.eq(0.0) & y.eq(0.0)).select(0.0, usual)
}

/// A [`Function`] of one complex argument, x + iy.
pub trait Analytic: 'static {
    const FAULTS: Faults = Faults::NONE;

    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>);

    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2];
}

impl<F: Analytic> Function<2, 2> for F {
    const FAULTS: Faults = <F as Analytic>::FAULTS;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([x, y]: [V<L>; 2]) -> ([V<L>; 2], Mask<L>) {
        <F as Analytic>::main::<L, M>(x, y)
    }

    #[inline(always)]
    fn rare<L: Lanes>([x, y]: [V<L>; 2]) -> [V<L>; 2] {
        <F as Analytic>::rare(x, y)
    }
}

/// The circular function that goes with a hyperbolic one, or the reverse: the components change places.
pub struct Mirrored<F, const ODD: bool>(pub F);

impl<F: Analytic, const ODD: bool> Mirrored<F, ODD> {
    #[inline(always)]
    fn back<L: Lanes>([u, v]: [V<L>; 2]) -> [V<L>; 2] {
        if ODD { [v, u] } else { [u, -v] }
    }
}

impl<F: Analytic, const ODD: bool> Analytic for Mirrored<F, ODD> {
    const FAULTS: Faults = <F as Analytic>::FAULTS;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
        let (w, holds) = <F as Analytic>::main::<L, M>(y, x);
        (Self::back(w), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
        Self::back(<F as Analytic>::rare(y, x))
    }
}

/// `w`, but `other()` where `mask` holds.
#[inline(always)]
fn unless<L: Lanes>(w: [V<L>; 2], mask: Mask<L>, other: impl FnOnce() -> [V<L>; 2]) -> [V<L>; 2] {
    let [u, v] = L::when(
        mask.0,
        #[inline(always)]
        || {
            let [u, v] = other();
            [u.0, v.0]
        },
        [w[0].0, w[1].0],
    );
    [V(u), V(v)]
}

/// `array::map`, which is sure to be inlined.
#[inline(always)]
fn each<T: Copy, U>([first, second]: [T; 2], f: impl Fn(T) -> U) -> [U; 2] {
    [f(first), f(second)]
}
