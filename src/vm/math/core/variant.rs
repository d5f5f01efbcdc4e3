//! A function's compiled forms, and which of them serves each precision and mode.

use crate::cpu::{Kernel, Kernels, Precision};
use crate::mode::Accuracy;
use crate::prelude::*;
use crate::trace::{self, Traceable};
use invar_host::isa::Isa;

/// A function with its types and mode fixed, ready for every device.
pub struct Variant {
    /// Whether it computes in double precision, as some single-precision functions do.
    pub computes_in_double: bool,
    /// The mode whose code it is.
    pub accuracy: Accuracy,
    kernels: Kernels,
    trace: fn(),
}

impl Variant {
    /// Elements are stored as `T` and computed as `R`, which is the same type or wider.
    const fn of<F: Function<I, O>, T: Real, R: Precision, M: Mode, const I: usize, const O: usize>() -> &'static Self {
        const {
            &Self {
                computes_in_double: R::DOUBLE,
                accuracy: M::ACCURACY,
                kernels: Kernels::of::<F, T, R, M, I, O>(),
                trace: <F as Traceable<I, O>>::trace::<T, R, M>,
            }
        }
    }

    pub const fn single<F: Function<I, O>, M: Mode, const I: usize, const O: usize>() -> &'static Self {
        Self::of::<F, f32, f32, M, I, O>()
    }

    pub const fn double<F: Function<I, O>, M: Mode, const I: usize, const O: usize>() -> &'static Self {
        Self::of::<F, f64, f64, M, I, O>()
    }

    /// For single-precision elements that are computed in double precision.
    pub const fn widened<F: Function<I, O>, M: Mode, const I: usize, const O: usize>() -> &'static Self {
        Self::of::<F, f32, f64, M, I, O>()
    }

    #[inline]
    pub fn kernel(&self, isa: Isa) -> &Kernel {
        self.kernels.for_isa(isa)
    }

    /// The functions `main_path` and `rare_path` that `kernels/vm/compute.cl` calls, with their tables.
    pub fn gpu_source(&self) -> String {
        trace::record(self.trace)
    }
}

/// A function's variant for each precision, in HA, LA and EP. A mode shares the code of a more accurate one where its
/// own would gain little.
pub struct Variants {
    pub single: [&'static Variant; 3],
    pub double: [&'static Variant; 3],
}

impl Variants {
    /// Every mode gets HA's code.
    pub const fn one_mode<F: Function<I, O>, const I: usize, const O: usize>() -> Self {
        Self::in_modes::<F, Ha, Ha, I, O>()
    }

    /// EP gets LA's code.
    pub const fn two_modes<F: Function<I, O>, const I: usize, const O: usize>() -> Self {
        Self::in_modes::<F, La, La, I, O>()
    }

    pub const fn three_modes<F: Function<I, O>, const I: usize, const O: usize>() -> Self {
        Self::in_modes::<F, La, Ep, I, O>()
    }

    /// For a function that is written for double precision alone. Doubles get HA's code in every mode, and singles are
    /// widened and get the code of `M`.
    pub const fn in_double<F: Function<I, O>, M: Mode, const I: usize, const O: usize>() -> Self {
        Self { single: [Variant::widened::<F, M, I, O>(); 3], double: [Variant::double::<F, Ha, I, O>(); 3] }
    }

    const fn in_modes<F: Function<I, O>, ForLa: Mode, ForEp: Mode, const I: usize, const O: usize>() -> Self {
        Self {
            single: [
                Variant::single::<F, Ha, I, O>(),
                Variant::single::<F, ForLa, I, O>(),
                Variant::single::<F, ForEp, I, O>(),
            ],
            double: [
                Variant::double::<F, Ha, I, O>(),
                Variant::double::<F, ForLa, I, O>(),
                Variant::double::<F, ForEp, I, O>(),
            ],
        }
    }
}
