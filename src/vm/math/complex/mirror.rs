//! A circular function from the hyperbolic one that goes with it, or the reverse.
//!
//! The argument's components change places, and [`odd`] or [`even`] rearranges those of the result.

use invar_vm_core::prelude::*;

#[inline(always)]
pub fn odd<L: Lanes>([re, im]: [V<L>; 2]) -> [V<L>; 2] {
    [im, re]
}

#[inline(always)]
pub fn even<L: Lanes>([re, im]: [V<L>; 2]) -> [V<L>; 2] {
    [re, -im]
}

/// Defines a function as the mirror image of another, given their parity. It gets a type of its own, so that a profile
/// shows its name.
macro_rules! mirrored {
    ($name:ident = $parity:ident($original:ty)) => {
        struct $name;

        impl Analytic for $name {
            const FAULTS: Faults = <$original as Analytic>::FAULTS;

            #[inline(always)]
            fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>) {
                let (w, holds) = <$original as Analytic>::main::<L, M>(y, x);
                ($crate::mirror::$parity(w), holds)
            }

            #[inline(always)]
            fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2] {
                $crate::mirror::$parity(<$original as Analytic>::rare(y, x))
            }
        }
    };
}
pub(crate) use mirrored;
