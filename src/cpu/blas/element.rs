//! The element types, and their arithmetic on scalars and on registers.

use super::register::{Register, SEGMENT};
use crate::base::Scalar;
use num_complex::Complex;
use std::hint::select_unpredictable;
use std::ops::{Div, Mul, Neg};

/// `f32` or `f64`.
pub trait Real: Copy + Neg<Output = Self> + Mul<Output = Self> + Div<Output = Self> + 'static {
    const SINGLE: bool = size_of::<Self>() == 4;

    fn from_f64(value: f64) -> Self;
    fn to_f32(self) -> f32;
    fn to_f64(self) -> f64;
    fn mul_add(self, factor: Self, addend: Self) -> Self;
}

impl Real for f32 {
    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value as f32
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        self
    }

    #[inline(always)]
    fn to_f64(self) -> f64 {
        self.into()
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        f32::mul_add(self, factor, addend)
    }
}

impl Real for f64 {
    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn to_f32(self) -> f32 {
        self as f32
    }

    #[inline(always)]
    fn to_f64(self) -> f64 {
        self
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        f64::mul_add(self, factor, addend)
    }
}

/// A real or complex number, laid out as in C.
pub trait Element: Copy + 'static {
    type Real: Real;
    const COMPLEX: bool;

    fn from_scalar(value: Scalar) -> Self;
    fn conj(self) -> Self;

    /// As every back end rounds it.
    fn inverse(self) -> Self;

    /// `self * factor + addend`, in the rounding order that every back end shares.
    fn madd(self, factor: Self, addend: Self) -> Self;
}

impl<T: Real> Element for T {
    type Real = T;
    const COMPLEX: bool = false;

    #[inline(always)]
    fn from_scalar(value: Scalar) -> Self {
        T::from_f64(value.re)
    }

    #[inline(always)]
    fn conj(self) -> Self {
        self
    }

    #[inline(always)]
    fn inverse(self) -> Self {
        T::from_f64(1.0) / self
    }

    #[inline(always)]
    fn madd(self, factor: Self, addend: Self) -> Self {
        self.mul_add(factor, addend)
    }
}

impl<T: Real> Element for Complex<T> {
    type Real = T;
    const COMPLEX: bool = true;

    #[inline(always)]
    fn from_scalar(value: Scalar) -> Self {
        Self::new(T::from_f64(value.re), T::from_f64(value.im))
    }

    #[inline(always)]
    fn conj(self) -> Self {
        Self::new(self.re, -self.im)
    }

    #[inline(always)]
    fn inverse(self) -> Self {
        let real_is_big = self.re.to_f64().abs() >= self.im.to_f64().abs();
        let (big, small) = select_unpredictable(real_is_big, (self.re, self.im), (self.im, self.re));
        let ratio = small / big;
        let scale = T::from_f64(1.0) / small.mul_add(ratio, big);
        let (re, im) = select_unpredictable(real_is_big, (scale, ratio * scale), (ratio * scale, scale));
        Self::new(re, -im)
    }

    #[inline(always)]
    fn madd(self, factor: Self, addend: Self) -> Self {
        let re = self.re.mul_add(factor.re, addend.re);
        let im = self.im.mul_add(factor.re, addend.im);
        Self::new((-self.im).mul_add(factor.im, re), self.re.mul_add(factor.im, im))
    }
}

/// The mask that, by exclusive or, negates the real parts of complex lanes, or else the imaginary parts.
#[inline(always)]
pub fn sign_mask<R: Register, T: Real>(real_parts: bool) -> R {
    let (minus, plus) = (T::from_f64(-0.0), T::from_f64(0.0));
    let segment = if real_parts { [minus, plus, minus, plus] } else { [plus, minus, plus, minus] };
    // SAFETY: four numbers fill at least a segment.
    unsafe { R::load_one::<SEGMENT>(segment.as_ptr().cast()) }
}

/// One element in every lane, as its real and imaginary parts.
#[derive(Clone, Copy)]
pub struct Factor<R>(pub [R; 2]);

impl<R: Register> Factor<R> {
    #[inline(always)]
    pub fn new<E: Element>(value: Scalar) -> Self {
        Self([R::splat(E::Real::from_f64(value.re)), R::splat(E::Real::from_f64(value.im))])
    }

    /// # Safety
    /// The host can read an element there.
    #[inline(always)]
    pub unsafe fn load<E: Element>(from: *const u8) -> Self {
        // SAFETY: the caller vouches for the element.
        unsafe {
            let re = R::splat(from.cast::<E::Real>().read_unaligned());
            Self([re, if E::COMPLEX { R::splat(from.cast::<E::Real>().add(1).read_unaligned()) } else { re }])
        }
    }

    /// A copy that is read from memory here. Otherwise the compiler keeps the factor in registers across the loops
    /// before this point, and spills their sums to make room.
    #[inline(always)]
    pub fn reload<E: Element>(&self) -> Self {
        // SAFETY: references are valid to read.
        unsafe {
            let re = std::ptr::read_volatile(&self.0[0]);
            Self([re, if E::COMPLEX { std::ptr::read_volatile(&self.0[1]) } else { re }])
        }
    }

    /// [`Element::madd`] on every lane: `lanes * self + addend`.
    #[inline(always)]
    pub fn madd<E: Element>(self, lanes: R, addend: R) -> R {
        let [re, im] = self.0;
        let partial = lanes.mul_add::<E::Real>(re, addend);
        if !E::COMPLEX {
            return partial;
        }
        lanes.rotate::<E::Real>(sign_mask::<R, E::Real>(true)).mul_add::<E::Real>(im, partial)
    }

    /// `lanes * self`.
    #[inline(always)]
    pub fn times<E: Element>(self, lanes: R) -> R {
        self.madd::<E>(lanes, R::splat(E::Real::from_f64(-0.0)))
    }
}
