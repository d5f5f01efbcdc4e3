//! The complex functions, except `Abs`, `Arg` and `CIS`, which share the code and the crates of real functions.
//!
//! Each component is worked out in pairs, so it is accurate on its own and not only beside the other. Special values
//! are those of C's Annex G. `invar-vm-core` says how a function is written, and how to read the error bounds beside
//! each.
//!
//! Most of these are computed in double precision only. A single-precision result that is out of range is then handed
//! to the rare path, so here a rare path must serve every argument.

pub mod arithmetic;
pub mod exp;
pub mod inverse;
pub mod log;
mod mirror;
mod precise;

use invar_vm_core::prelude::*;

const OVERFLOWS: Faults = Faults::NONE.infinite(fault::OVERFLOW);

/// Returns the `usual` fault, unless the operand x + iy is zero: an infinity is then no overflow.
#[inline(always)]
fn unless_zero<L: Lanes>(x: V<L>, y: V<L>, usual: V<L>) -> V<L> {
    (x.eq(0.0) & y.eq(0.0)).select(0.0, usual)
}

/// Applies `f` to both components. Unlike `array::map`, this is sure to be inlined.
#[inline(always)]
fn each<T: Copy, U>([first, second]: [T; 2], f: impl Fn(T) -> U) -> [U; 2] {
    [f(first), f(second)]
}
