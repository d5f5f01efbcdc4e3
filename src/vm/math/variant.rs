//! A function with its types and mode fixed: the unit that a back end compiles.

use super::function::{Ep, Function, Ha, La, Mode};
use super::{Lanes, Mask, Real, V};
use crate::problem::Accuracy;

/// A back end, as something that can be done with any variant.
pub trait Backend {
    type Output;

    /// Elements are stored as `T` and computed as `R`, which is the same type or wider.
    fn build<F: Function<I, O>, T: Real, R: Real, M: Mode, const I: usize, const O: usize>(self) -> Self::Output;
}

/// A function's main path for elements that are stored as `T`.
#[inline(always)]
pub fn main<F: Function<I, O>, T: Real, L: Lanes, M: Mode, const I: usize, const O: usize>(
    x: [V<L>; I],
) -> ([V<L>; O], Mask<L>) {
    let (y, mut holds) = F::main::<L, M>(x);
    if T::DOUBLE != L::DOUBLE {
        // Narrowing can overflow or underflow.
        let size = if O == 1 { y[0].abs() } else { y[0].abs().max(y[O - 1].abs()) };
        holds = holds & size.within(T::MIN_NORMAL, T::MAX);
    }
    (y, holds)
}

/// The fault of a rare element, whose results have been rounded to `T`.
#[inline(always)]
pub fn fault<F: Function<I, O>, T: Real, L: Lanes, const I: usize, const O: usize>(x: [V<L>; I], y: [V<L>; O]) -> V<L> {
    F::fault(x, y, F::FAULTS.of(&x, &y, T::MIN_NORMAL))
}

/// Chooses among a function's variants. Each method names the ones that exist.
pub struct Choice<B> {
    pub backend: B,
    pub double: bool,
    pub accuracy: Accuracy,
}

impl<B: Backend> Choice<B> {
    #[inline(always)]
    fn native<F: Function<I, O>, M: Mode, const I: usize, const O: usize>(self) -> B::Output {
        if self.double {
            self.backend.build::<F, f64, f64, M, I, O>()
        } else {
            self.backend.build::<F, f32, f32, M, I, O>()
        }
    }

    /// Every mode gets HA's code.
    #[inline(always)]
    pub fn one_mode<F: Function<I, O>, const I: usize, const O: usize>(self, _: F) -> B::Output {
        self.native::<F, Ha, I, O>()
    }

    /// EP gets LA's code.
    #[inline(always)]
    pub fn two_modes<F: Function<I, O>, const I: usize, const O: usize>(self, function: F) -> B::Output {
        if self.accuracy == Accuracy::High { self.one_mode(function) } else { self.native::<F, La, I, O>() }
    }

    #[inline(always)]
    pub fn three_modes<F: Function<I, O>, const I: usize, const O: usize>(self, function: F) -> B::Output {
        if self.accuracy == Accuracy::Enhanced { self.native::<F, Ep, I, O>() } else { self.two_modes(function) }
    }

    /// For single precision, with the code of `M`.
    #[inline(always)]
    pub fn single<F: Function<I, O>, M: Mode, const I: usize, const O: usize>(self, _: F, _: M) -> B::Output {
        self.backend.build::<F, f32, f32, M, I, O>()
    }

    /// For double precision, with the code of `M`.
    #[inline(always)]
    pub fn double<F: Function<I, O>, M: Mode, const I: usize, const O: usize>(self, _: F, _: M) -> B::Output {
        self.backend.build::<F, f64, f64, M, I, O>()
    }

    /// Double precision gets HA's code in every mode. Single precision is computed in double, with the code of `M`.
    #[inline(always)]
    pub fn widened<F: Function<I, O>, M: Mode, const I: usize, const O: usize>(self, _: F, _: M) -> B::Output {
        if self.double {
            self.backend.build::<F, f64, f64, Ha, I, O>()
        } else {
            self.backend.build::<F, f32, f64, M, I, O>()
        }
    }
}
