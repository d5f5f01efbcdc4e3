//! The dot product that follows a product with a vector, in the order that `problem::order` lays down.

use crate::cpu::arrays::Array;
use crate::cpu::compiled_for;
use crate::cpu::shares::for_each_share;
use crate::problem::DOT_WIDTH;
use invar_base::{Addr, DataType, Result};
use invar_host::isa;
use invar_host::memory::Scratch;
use invar_host::number::Element;

/// A thread sums two levels of the tree at a time, which take so many terms.
const BUNDLE: usize = DOT_WIDTH * DOT_WIDTH;

/// Writes the sum of conj(x) y to `result`.
///
/// # Safety
/// The host can read `len` elements of this type in each vector, and write one at `result`.
pub unsafe fn dot(dtype: DataType, len: usize, x: Addr, y: Addr, result: Addr) -> Result<()> {
    // SAFETY: this is the elements' type.
    unsafe { typed!(dtype, dot_as)(len, x, y, result) }
}

unsafe fn dot_as<V: Element>(len: usize, x: Addr, y: Addr, result: Addr) -> Result<()> {
    let isa = isa::selected()?;
    let mut sums = Scratch::<V, 16>::filled(V::ZERO, len.div_ceil(BUNDLE).max(1))?;
    let slots = Array::of(sums.as_mut_ptr());
    for_each_share(len.div_ceil(BUNDLE), len / 2, &|bundles| {
        compiled_for(
            isa,
            #[inline(always)]
            || {
                for bundle in bundles {
                    let start = bundle * BUNDLE as i64;
                    let range = start..(start + BUNDLE as i64).min(len as i64);
                    // SAFETY: the range is within the vectors, and each bundle has its own slot.
                    unsafe {
                        slots.set(bundle, sum_bundle(Array::new(x).slice(range.clone()), Array::new(y).slice(range)))
                    };
                }
            },
        )
    })?;
    let mut count = sums.len();
    while count > 1 {
        for nth in 0..count.div_ceil(DOT_WIDTH) {
            sums[nth] = halved_sum(padded(&sums[nth * DOT_WIDTH..count.min((nth + 1) * DOT_WIDTH)]));
        }
        count = count.div_ceil(DOT_WIDTH);
    }
    // SAFETY: the result has room for an element.
    unsafe { result.as_ptr::<V>().write(sums[0] + V::ZERO) };
    Ok(())
}

#[inline(always)]
fn sum_bundle<V: Element>(x: &[V], y: &[V]) -> V {
    let (x, x_rest) = x.as_chunks::<DOT_WIDTH>();
    let (y, y_rest) = y.as_chunks::<DOT_WIDTH>();
    let mut sums = [V::ZERO; DOT_WIDTH];
    for (sum, (x, y)) in sums.iter_mut().zip(x.iter().zip(y)) {
        *sum = sum_terms(x, y);
    }
    if !x_rest.is_empty() {
        sums[x.len()] = sum_terms(&padded(x_rest), &padded(y_rest));
    }
    halved_sum(sums)
}

#[inline(always)]
fn sum_terms<V: Element>(x: &[V; DOT_WIDTH], y: &[V; DOT_WIDTH]) -> V {
    let mut terms = [V::ZERO; DOT_WIDTH];
    for nth in 0..DOT_WIDTH {
        terms[nth] = y[nth].madd(x[nth].conjugate(), V::ZERO);
    }
    halved_sum(terms)
}

#[inline(always)]
fn padded<V: Element>(items: &[V]) -> [V; DOT_WIDTH] {
    let mut whole = [V::ZERO; DOT_WIDTH];
    whole[..items.len()].copy_from_slice(items);
    whole
}

#[inline(always)]
fn halved_sum<V: Element>(mut items: [V; DOT_WIDTH]) -> V {
    for level in 1..=DOT_WIDTH.ilog2() {
        let half = DOT_WIDTH >> level;
        for nth in 0..half {
            items[nth] = items[nth] + items[nth + half];
        }
    }
    items[0]
}
