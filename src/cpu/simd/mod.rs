//! Vectors of `f32` and `f64`, with one implementation for each instruction set.
//!
//! A kernel is written once, as a [`Kernel`], and [`Isa::run`](super::isa::Isa::run) picks its compiled copy. Two rules
//! hold for all code that uses this module:
//!
//! - An instruction set's types are used only on behalf of an `Isa` of that kind. This is what lets the methods be
//!   safe, and what each implementation's `unsafe` blocks rest on.
//! - Every function and closure between [`Simd::outline`] and a vector method is `#[inline(always)]`. One that is not
//!   is compiled without the instruction set: its results are right, but each operation becomes a call.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
#[cfg(target_arch = "aarch64")]
pub mod neon;
pub mod portable;

/// Work that is compiled once for each instruction set.
pub trait Kernel {
    type Output;

    /// Mark the implementation `#[inline(always)]`.
    fn run<S: Simd>(self) -> Self::Output;
}

/// An instruction set.
pub trait Simd: 'static {
    type F32: Vector<Element = f32>;
    type F64: Vector<Element = f64>;

    /// Calls `body`, an `#[inline(always)]` closure, in a function of its own that may use the instruction set.
    fn outline<R>(body: impl FnOnce() -> R) -> R;
}

/// One register of floating-point lanes. Every operation rounds as IEEE 754 says, so all implementations agree.
pub trait Vector: Copy + 'static {
    type Element: Copy;
    /// Selects the first few lanes.
    type Tail: Copy;
    const LANES: usize;

    fn splat(value: Self::Element) -> Self;

    /// The first `len` lanes, where `len <= LANES`.
    fn tail(len: usize) -> Self::Tail;

    /// # Safety
    /// `LANES` elements can be read. Only an element's alignment is needed, here and in the other loads and stores.
    unsafe fn load(from: *const Self::Element) -> Self;

    /// # Safety
    /// `LANES` elements can be written.
    unsafe fn store(self, to: *mut Self::Element);

    /// The lanes outside `tail` are +0.
    ///
    /// # Safety
    /// The elements in `tail` can be read. No others are touched.
    unsafe fn load_tail(from: *const Self::Element, tail: Self::Tail) -> Self;

    /// # Safety
    /// The elements in `tail` can be written. No others are touched.
    unsafe fn store_tail(self, to: *mut Self::Element, tail: Self::Tail);

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;

    /// `self * factor + addend`, rounded once.
    fn mul_add(self, factor: Self, addend: Self) -> Self;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::isa;
    use std::fmt::Debug;

    /// Computes `(x * x + x - 1) * 2 + 3` on tails of every length.
    fn check<V: Vector<Element: From<u16> + PartialEq + Debug>>() {
        let number = |value: usize| V::Element::from(value as u16);
        let input: Vec<_> = (1..=V::LANES).map(number).collect();
        for len in 0..=V::LANES {
            let mut loaded = vec![number(7); V::LANES];
            let mut output = loaded.clone();
            // SAFETY: each array has `LANES` elements.
            unsafe {
                V::load_tail(input.as_ptr(), V::tail(len)).store(loaded.as_mut_ptr());
                let x = V::load(input.as_ptr());
                let y = x.mul_add(x, x).sub(V::splat(number(1))).mul(V::splat(number(2))).add(V::splat(number(3)));
                y.store_tail(output.as_mut_ptr(), V::tail(len));
            }
            for x in 1..=V::LANES {
                assert_eq!(loaded[x - 1], number(if x <= len { x } else { 0 }));
                assert_eq!(output[x - 1], number(if x <= len { (x * x + x - 1) * 2 + 3 } else { 7 }));
            }
        }
    }

    #[test]
    fn arithmetic_and_tails_work_on_every_instruction_set() {
        struct Check;
        impl Kernel for Check {
            type Output = ();

            fn run<S: Simd>(self) {
                check::<S::F32>();
                check::<S::F64>();
            }
        }
        isa::available().for_each(|isa| isa.run(Check));
    }
}
