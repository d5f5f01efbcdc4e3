//! The types of element, and their arithmetic as every back end rounds it.
//!
//! A [`Number`] is an integer or an [`Element`]. An element is a [`Real`] or a complex number made of two.

use crate::simd::two_to;
use invar_base::Scalar;
use num_complex::Complex;
use num_traits::Num;
use std::hint::select_unpredictable;
use std::ops::{Add, Mul, Neg, Sub};

/// Its arithmetic wraps round if it is an integer. The default is 0.
pub trait Number: Copy + PartialEq + Default + Send + Sync + 'static {
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn negated(self) -> Self;
}

macro_rules! number {
    ($number:ty $(where $part:ident)?: $plus:ident, $minus:ident, $times:ident, $negated:ident) => {
        impl$(<$part: Real>)? Number for $number {
            #[inline(always)]
            fn plus(self, other: Self) -> Self { self.$plus(other) }
            #[inline(always)]
            fn minus(self, other: Self) -> Self { self.$minus(other) }
            #[inline(always)]
            fn times(self, other: Self) -> Self { self.$times(other) }
            #[inline(always)]
            fn negated(self) -> Self { self.$negated() }
        }
    };
    ($($integer:ty),*) => { $(number!($integer: wrapping_add, wrapping_sub, wrapping_mul, wrapping_neg);)* };
}

number!(i8, u8, i16, u16, i32, u32, i64, u64);
number!(f32: add, sub, mul, neg);
number!(f64: add, sub, mul, neg);
number!(Complex<T> where T: add, sub, mul, neg);

/// `f32` or `f64`.
pub trait Real: Number + Num + Neg<Output = Self> + PartialOrd + Into<f64> {
    const ZERO: Self;
    const ONE: Self;
    const SINGLE: bool = size_of::<Self>() == 4;
    const DOUBLE: bool = !Self::SINGLE;
    /// Bits in the fraction field.
    const FRACTION: u32 = if Self::SINGLE { 23 } else { 52 };
    /// The largest exponent of a finite number.
    const BIAS: i32 = if Self::SINGLE { 127 } else { 1023 };
    const MIN_NORMAL: f64 = if Self::SINGLE { f32::MIN_POSITIVE as f64 } else { f64::MIN_POSITIVE };
    const MAX: f64 = if Self::SINGLE { f32::MAX as f64 } else { f64::MAX };
    /// A number is moderate if its magnitude is between this and its reciprocal.
    const LARGEST_MODERATE: f64 = two_to(if Self::SINGLE { 100 } else { 1000 });

    /// The nearest number.
    fn from_f64(value: f64) -> Self;
    fn to_f32(self) -> f32;
    fn to_f64(self) -> f64;
    fn mul_add(self, factor: Self, addend: Self) -> Self;

    /// The bits of the nearest number.
    fn encode(value: f64) -> u64;

    /// Whichever of the two values is for this type.
    fn by_precision<F: OfPrecision>(single: F::Of<f32>, double: F::Of<f64>) -> F::Of<Self>;
}

/// A type that comes in both precisions.
pub trait OfPrecision {
    type Of<T: Real>;
}

macro_rules! real {
    ($real:ty, |$single:pat_param, $double:pat_param| $own:ident) => {
        impl Real for $real {
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;

            #[inline(always)]
            fn from_f64(value: f64) -> Self {
                value as Self
            }
            #[inline(always)]
            fn to_f32(self) -> f32 {
                self as f32
            }
            #[inline(always)]
            fn to_f64(self) -> f64 {
                self.into()
            }
            #[inline(always)]
            fn mul_add(self, factor: Self, addend: Self) -> Self {
                <$real>::mul_add(self, factor, addend)
            }
            #[inline(always)]
            fn encode(value: f64) -> u64 {
                (value as Self).to_bits().into()
            }
            #[inline(always)]
            fn by_precision<F: OfPrecision>($single: F::Of<f32>, $double: F::Of<f64>) -> F::Of<Self> {
                $own
            }
        }
    };
}

real!(f32, |single, _| single);
real!(f64, |_, double| double);

/// A real or complex number, laid out as in C.
pub trait Element: Number + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    type Real: Real;
    const COMPLEX: bool;
    const ZERO: Self;
    const ONE: Self;

    fn from_scalar(value: Scalar) -> Self;
    fn conjugate(self) -> Self;
    fn real_part(self) -> Self;

    #[inline(always)]
    fn conjugate_if(self, wanted: bool) -> Self {
        if wanted { self.conjugate() } else { self }
    }

    /// A product from its terms: `self` has each part of one factor times the same part of the other, and `crossed`
    /// each times the other part. A real number is just `self`.
    fn join(self, crossed: Self) -> Self;

    /// The absolute value of the larger part.
    fn magnitude(self) -> f64;

    /// Whether it is so far from both ends of the type's range that multiplying by its inverse is as good as dividing
    /// by it. Zeros, infinities and NaNs are not.
    #[inline(always)]
    fn is_moderate(self) -> bool {
        let largest = Self::Real::LARGEST_MODERATE;
        (self.magnitude() >= 1.0 / largest) & (self.magnitude() <= largest)
    }

    /// As every back end rounds it. It is accurate for a moderate number.
    fn inverse(self) -> Self;

    /// `self / divisor`, as every back end rounds it. No step overflows or underflows unless the quotient does.
    fn divide(self, divisor: Self) -> Self;

    /// `self * factor + addend`, in the rounding order that every back end shares.
    fn madd(self, factor: Self, addend: Self) -> Self;
}

impl<T: Real> Element for T {
    type Real = T;
    const COMPLEX: bool = false;
    const ZERO: Self = <T as Real>::ZERO;
    const ONE: Self = <T as Real>::ONE;

    #[inline(always)]
    fn from_scalar(value: Scalar) -> Self {
        T::from_f64(value.re)
    }

    #[inline(always)]
    fn conjugate(self) -> Self {
        self
    }

    #[inline(always)]
    fn real_part(self) -> Self {
        self
    }

    #[inline(always)]
    fn join(self, _: Self) -> Self {
        self
    }

    #[inline(always)]
    fn magnitude(self) -> f64 {
        self.to_f64().abs()
    }

    #[inline(always)]
    fn inverse(self) -> Self {
        T::from_f64(1.0) / self
    }

    #[inline(always)]
    fn divide(self, divisor: Self) -> Self {
        self / divisor
    }

    #[inline(always)]
    fn madd(self, factor: Self, addend: Self) -> Self {
        self.mul_add(factor, addend)
    }
}

impl<T: Real> Element for Complex<T> {
    type Real = T;
    const COMPLEX: bool = true;
    const ZERO: Self = Self::new(<T as Real>::ZERO, <T as Real>::ZERO);
    const ONE: Self = Self::new(<T as Real>::ONE, <T as Real>::ZERO);

    #[inline(always)]
    fn from_scalar(value: Scalar) -> Self {
        Self::new(T::from_f64(value.re), T::from_f64(value.im))
    }

    #[inline(always)]
    fn conjugate(self) -> Self {
        Self::new(self.re, -self.im)
    }

    #[inline(always)]
    fn real_part(self) -> Self {
        Self::new(self.re, <T as Real>::ZERO)
    }

    #[inline(always)]
    fn join(self, crossed: Self) -> Self {
        Self::new(self.re - self.im, crossed.re + crossed.im)
    }

    #[inline(always)]
    fn magnitude(self) -> f64 {
        select_unpredictable(self.re.magnitude() >= self.im.magnitude(), self.re, self.im).magnitude()
    }

    /// Smith's method, on operands that are first moved away from the ends of the range.
    #[inline(always)]
    fn divide(self, divisor: Self) -> Self {
        let (x, x_factor) = rescaled(self);
        let (d, d_factor) = rescaled(divisor);
        // Multiplying both by -i makes the divisor's real part the larger one.
        let turned = |z: Self| Self::new(z.im, -z.re);
        let (x, d) = if d.re.magnitude() >= d.im.magnitude() { (x, d) } else { (turned(x), turned(d)) };
        let ratio = d.im / d.re;
        let denominator = d.im.mul_add(ratio, d.re);
        let re = x.im.mul_add(ratio, x.re) / denominator;
        let im = (-x.re).mul_add(ratio, x.im) / denominator;
        let factor = d_factor / x_factor;
        Self::new(re * factor, im * factor)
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

/// `z` times a power of two, and that power. The product's parts can be added without overflow, and its larger part is
/// far from subnormal.
#[inline(always)]
fn rescaled<T: Real>(z: Complex<T>) -> (Complex<T>, T) {
    let factor = T::from_f64(match z.magnitude() {
        magnitude if magnitude > T::LARGEST_MODERATE => 0.5,
        magnitude if magnitude < 1.0 / T::LARGEST_MODERATE => two_to(64),
        _ => 1.0,
    });
    (Complex::new(z.re * factor, z.im * factor), factor)
}
