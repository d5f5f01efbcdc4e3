//! How stored values are read, and how sums are stored.

use crate::cpu::arrays::Array;
use crate::problem::Source;
use invar_base::Scalar;
use invar_host::number::Element;
use std::ops::Range;

impl Source {
    /// What a form makes of this stored value.
    #[inline(always)]
    pub(crate) fn of<V: Element>(self, value: V) -> V {
        match self {
            Self::Same => value,
            Self::Conjugate => value.conjugate(),
            Self::RealPart => value.real_part(),
            Self::One => V::ONE,
        }
    }
}

/// The last step of a product: y = alpha sum + beta y.
#[derive(Clone, Copy)]
pub struct Scaling<V> {
    pub alpha: V,
    /// `None` for 0: y is not read.
    pub beta: Option<V>,
}

impl<V: Element> Scaling<V> {
    pub const NONE: Self = Self { alpha: V::ONE, beta: None };

    #[inline(always)]
    pub fn new(alpha: Scalar, beta: Scalar) -> Self {
        Self { alpha: V::from_scalar(alpha), beta: (beta != Scalar::ZERO).then(|| V::from_scalar(beta)) }
    }

    /// # Safety
    /// This thread alone uses `y`.
    #[inline(always)]
    pub unsafe fn store(&self, y: *mut V, sum: V) {
        // SAFETY: the element is this thread's.
        unsafe { y.write(self.beta.map_or(self.alpha * sum, |beta| self.alpha * sum + beta * y.read())) }
    }

    /// Multiplies elements of y by beta.
    ///
    /// # Safety
    /// This thread alone uses them.
    pub unsafe fn prepare(&self, y: Array<V>, range: Range<i64>) {
        // SAFETY: the elements are this thread's.
        unsafe {
            match self.beta {
                None => range.for_each(|index| y.set(index, V::ZERO)),
                Some(beta) if beta == V::ONE => {}
                Some(beta) => range.for_each(|index| y.set(index, beta * y.get(index))),
            }
        }
    }
}
