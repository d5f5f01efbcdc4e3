//! Branches and loops over several values at once.

use crate::prelude::*;

/// Returns `values`, but `other()` where `mask` holds. `other` runs only if some lane needs it.
#[inline(always)]
pub fn unless<L: Lanes, const N: usize>(
    values: [V<L>; N],
    mask: Mask<L>,
    other: impl FnOnce() -> [V<L>; N],
) -> [V<L>; N] {
    wrapped(L::when(
        mask.0,
        #[inline(always)]
        || unwrapped(other()),
        unwrapped(values),
    ))
}

/// Applies `step` to each lane's state for as long as `go_on` holds for it.
#[inline(always)]
pub fn repeat<L: Lanes, const N: usize>(
    state: [V<L>; N],
    go_on: impl Fn([V<L>; N]) -> Mask<L>,
    step: impl Fn([V<L>; N]) -> [V<L>; N],
) -> [V<L>; N] {
    wrapped(L::repeat(
        unwrapped(state),
        #[inline(always)]
        |state| go_on(wrapped(state)).0,
        #[inline(always)]
        |state| unwrapped(step(wrapped(state))),
    ))
}

// These two do not use `array::map`, which is not always inlined.

#[inline(always)]
fn wrapped<L: Lanes, const N: usize>(lanes: [L; N]) -> [V<L>; N] {
    // SAFETY: `V` is a transparent wrapper.
    unsafe { (&raw const lanes).cast::<[V<L>; N]>().read() }
}

#[inline(always)]
fn unwrapped<L: Lanes, const N: usize>(values: [V<L>; N]) -> [L; N] {
    // SAFETY: `V` is a transparent wrapper.
    unsafe { (&raw const values).cast::<[L; N]>().read() }
}
