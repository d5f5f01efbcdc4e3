//! The arithmetic that the kernels need beyond a fused multiply-add.

use crate::base::Scalar;
use crate::cpu::element::{Element, Real};
use crate::cpu::sparse::arrays::{Array, Value};
use crate::problem::sparse::Source;
use num_complex::Complex;
use std::ops::{Add, Mul, Range, Sub};

pub trait Number: Value + PartialEq + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    /// The type of a real or imaginary part.
    type Part: Real;
    const COMPLEX: bool = size_of::<Self>() != size_of::<Self::Part>();
    const ONE: Self;

    /// A product from its terms: `self` has each part of one factor times the same part of the other, and `crossed`
    /// each times the other part. A real number is just `self`.
    fn join(self, crossed: Self) -> Self;
    fn conjugate(self) -> Self;
    fn real_part(self) -> Self;
    /// [`Element::divide`].
    fn over(self, divisor: Self) -> Self;
    /// [`Element::magnitude`].
    fn magnitude(self) -> f64;
    /// [`Element::is_moderate`].
    fn has_safe_reciprocal(self) -> bool;

    #[inline(always)]
    fn conjugate_if(self, wanted: bool) -> Self {
        if wanted { self.conjugate() } else { self }
    }

    /// What a form makes of this stored value.
    #[inline(always)]
    fn seen_as(self, source: Source) -> Self {
        match source {
            Source::Same => self,
            Source::Conjugate => self.conjugate(),
            Source::RealPart => self.real_part(),
            Source::One => Self::ONE,
        }
    }
}

macro_rules! real_number {
    ($real:ty) => {
        impl Number for $real {
            type Part = Self;
            const ONE: Self = 1.0;

            #[inline(always)]
            fn join(self, _: Self) -> Self {
                self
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
            fn over(self, divisor: Self) -> Self {
                self / divisor
            }

            fn magnitude(self) -> f64 {
                Element::magnitude(self)
            }

            fn has_safe_reciprocal(self) -> bool {
                self.is_moderate()
            }
        }
    };
}
real_number!(f32);
real_number!(f64);

impl<T: Real + Number> Number for Complex<T>
where
    Self: Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>,
{
    type Part = T;
    const ONE: Self = Self::new(T::ONE, <T as Real>::ZERO);

    #[inline(always)]
    fn join(self, crossed: Self) -> Self {
        Self::new(self.re - self.im, crossed.re + crossed.im)
    }

    #[inline(always)]
    fn conjugate(self) -> Self {
        Self::new(self.re, -self.im)
    }

    #[inline(always)]
    fn real_part(self) -> Self {
        Self::new(self.re, <T as Real>::ZERO)
    }

    #[inline]
    fn over(self, divisor: Self) -> Self {
        self.divide(divisor)
    }

    fn magnitude(self) -> f64 {
        Element::magnitude(self)
    }

    fn has_safe_reciprocal(self) -> bool {
        self.is_moderate()
    }
}

/// The last step of a product: y = alpha sum + beta y.
#[derive(Clone, Copy)]
pub struct Scaling<V> {
    pub alpha: V,
    /// `None` for 0: y is not read.
    pub beta: Option<V>,
}

impl<V: Number> Scaling<V> {
    pub const NONE: Self = Self { alpha: V::ONE, beta: None };

    #[inline(always)]
    pub fn new(alpha: Scalar, beta: Scalar) -> Self {
        Self { alpha: V::from_scalar(alpha), beta: (beta != Scalar::ZERO).then(|| V::from_scalar(beta)) }
    }

    /// # Safety
    /// This thread alone uses `y`.
    #[inline(always)]
    pub unsafe fn store(&self, y: *mut V, sum: V) {
        // SAFETY: the caller's promise.
        unsafe { y.write(self.beta.map_or(self.alpha * sum, |beta| self.alpha * sum + beta * y.read())) }
    }

    /// Multiplies elements of y by beta.
    ///
    /// # Safety
    /// This thread alone uses them.
    pub unsafe fn prepare(&self, y: Array<V>, range: Range<i64>) {
        // SAFETY: the caller's promise.
        unsafe {
            match self.beta {
                None => range.for_each(|index| y.set(index, V::ZERO)),
                Some(beta) if beta == V::ONE => {}
                Some(beta) => range.for_each(|index| y.set(index, beta * y.get(index))),
            }
        }
    }
}
