//! How stored values are read, and how sums are stored.

use crate::cpu::arrays::Array;
use crate::cpu::shares::for_each_share;
use crate::problem::{Dense, Shape, Source};
use invar_base::{Result, Scalar};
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

    /// Multiplies all of a dense matrix by beta.
    ///
    /// # Safety
    /// The host can access the matrix, which has this shape, and no other thread uses it.
    pub unsafe fn prepare_all(&self, y: &Dense, shape: Shape) -> Result<()> {
        let Shape { rows: count, cols: run } = y.lines(shape);
        let values = Array::new(y.values);
        // SAFETY: each share has its own elements, or its own lines.
        unsafe {
            if count == 1 || y.ld == run {
                return for_each_share(count * run, count * run / 8, &|elements| self.prepare(values, elements));
            }
            for_each_share(count, count * run / 8, &|lines| {
                for start in lines.map(|line| line * y.ld as i64) {
                    self.prepare(values, start..start + run as i64);
                }
            })
        }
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
