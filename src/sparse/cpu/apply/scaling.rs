//! The last step of a product, which `problem::order` lays down. Its callers are compiled for an instruction set.

use crate::cpu::arrays::Array;
use crate::cpu::compiled_for;
use crate::cpu::shares::for_each_share;
use crate::problem::{Dense, Shape};
use invar_base::{Result, Scalar};
use invar_host::isa;
use invar_host::number::Element;
use std::ops::Range;

/// Alpha times a sum.
#[inline(always)]
pub fn times_alpha<V: Element>(alpha: V, sum: V) -> V {
    match V::COMPLEX {
        false => sum.madd(alpha, V::ZERO),
        true if alpha == V::ONE => sum + V::ZERO,
        true => (sum + V::ZERO).madd(alpha, V::ZERO),
    }
}

/// y = alpha sum + beta y.
#[derive(Clone, Copy)]
pub struct Scaling<V> {
    pub alpha: V,
    /// `None` for 0: y is not read.
    pub beta: Option<V>,
}

impl<V: Element> Scaling<V> {
    #[inline(always)]
    pub fn new(alpha: Scalar, beta: Scalar) -> Self {
        Self { alpha: V::from_scalar(alpha), beta: (beta != Scalar::ZERO).then(|| V::from_scalar(beta)) }
    }

    /// # Safety
    /// This thread alone uses `y`.
    #[inline(always)]
    pub unsafe fn store(&self, y: *mut V, sum: V) {
        let product = times_alpha(self.alpha, sum);
        // SAFETY: the element is this thread's.
        unsafe {
            y.write(match self.beta {
                None => product,
                Some(beta) if V::COMPLEX && beta == V::ONE => y.read() + product,
                Some(beta) => y.read().madd(beta, product),
            })
        }
    }

    /// The same for adjacent elements.
    ///
    /// # Safety
    /// This thread alone uses them.
    #[inline(always)]
    pub unsafe fn store_all<const N: usize>(&self, y: *mut V, mut sums: [V; N]) {
        let y = y.cast::<[V; N]>();
        // SAFETY: the elements are this thread's, and the copies are on the stack. The compiler vectorises each loop.
        unsafe {
            if self.beta.is_none() {
                for sum in &mut sums {
                    *sum = times_alpha(self.alpha, *sum);
                }
                return y.write(sums);
            }
            let mut results = y.read();
            for (result, sum) in results.iter_mut().zip(sums) {
                self.store(result, sum);
            }
            y.write(results);
        }
    }

    /// Finishes elements of y that have no terms.
    ///
    /// # Safety
    /// This thread alone uses them.
    #[inline(always)]
    pub unsafe fn store_nothing(&self, y: Array<V>, range: Range<i64>) {
        for index in range {
            // SAFETY: the element is this thread's.
            unsafe { self.store(y.at(index), V::ZERO) };
        }
    }

    /// Finishes all of a dense matrix as if it had no terms.
    ///
    /// # Safety
    /// The host can access the matrix, which has this shape, and no other thread uses it.
    pub unsafe fn store_nothing_in(self, y: &Dense, shape: Shape) -> Result<()> {
        let isa = isa::selected()?;
        let Shape { rows: count, cols: run } = y.lines(shape);
        let values = Array::new(y.values);
        let finish = |elements| {
            compiled_for(
                isa,
                #[inline(always)]
                // SAFETY: each share has its own elements, or its own lines.
                move || unsafe { self.store_nothing(values, elements) },
            )
        };
        if count == 1 || y.ld == run {
            return for_each_share(count * run, count * run / 8, &finish);
        }
        for_each_share(count, count * run / 8, &|lines| {
            lines.map(|line| line * y.ld as i64).for_each(|start| finish(start..start + run as i64));
        })
    }
}
