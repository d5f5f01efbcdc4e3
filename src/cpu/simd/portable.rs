//! Vectors of one lane, for any CPU. Where there is no FMA instruction, `mul_add` is a call to the C library.

use super::{Simd, Vector};

pub struct Portable;

impl Simd for Portable {
    type F32 = F32x1;
    type F64 = F64x1;

    #[inline(never)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F32x1(pub f32);

impl Vector for F32x1 {
    type Element = f32;
    type Tail = bool;
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn tail(len: usize) -> bool {
        len > 0
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller vouches for the element.
        Self(unsafe { from.read() })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller vouches for the element.
        unsafe { to.write(self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f32, tail: bool) -> Self {
        // SAFETY: the caller vouches for the element.
        Self(unsafe { if tail { from.read() } else { 0.0 } })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f32, tail: bool) {
        if tail {
            // SAFETY: the caller vouches for the element.
            unsafe { to.write(self.0) }
        }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        Self(self.0.mul_add(factor.0, addend.0))
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x1(pub f64);

impl Vector for F64x1 {
    type Element = f64;
    type Tail = bool;
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(value: f64) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn tail(len: usize) -> bool {
        len > 0
    }

    #[inline(always)]
    unsafe fn load(from: *const f64) -> Self {
        // SAFETY: the caller vouches for the element.
        Self(unsafe { from.read() })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f64) {
        // SAFETY: the caller vouches for the element.
        unsafe { to.write(self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f64, tail: bool) -> Self {
        // SAFETY: the caller vouches for the element.
        Self(unsafe { if tail { from.read() } else { 0.0 } })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f64, tail: bool) {
        if tail {
            // SAFETY: the caller vouches for the element.
            unsafe { to.write(self.0) }
        }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        Self(self.0.mul_add(factor.0, addend.0))
    }
}
