//! The sums of eight rows in registers, one in each lane.
//!
//! Their factors from x are fetched by plain loads. Gather instructions are no faster on any CPU measured, and far slower
//! on some.

use crate::cpu::arrays::Array;
use crate::cpu::sums::Runs;
use crate::problem::RUN_TERMS;
use invar_host::hints::CACHE_LINE;
use invar_host::number::{Element, Real};
use invar_host::simd::register::{Register, sign_mask};

pub const LANES: usize = 8;

/// The register that every CPU of this architecture has.
#[cfg(target_arch = "aarch64")]
pub type Baseline = invar_host::simd::neon::Quad;
#[cfg(not(target_arch = "aarch64"))]
pub type Baseline = invar_host::simd::portable::Plain;

/// Sums rows of `len` terms, and moves past their values, which have one for each lane in turn. `fetch` is an
/// `#[inline(always)]` closure that gives each step's elements of x.
///
/// # Safety
/// The values are there.
#[inline(always)]
pub unsafe fn sum_lanes<R: Register, V: Element>(
    values: &mut *const V,
    len: usize,
    mut fetch: impl FnMut() -> [V; LANES],
) -> [V; LANES] {
    // SAFETY: the runs have `len` steps in all.
    unsafe {
        if len <= RUN_TERMS {
            return sum_run::<R, V>(values, len, &mut fetch);
        }
        let mut runs = Runs::new();
        for done in (0..len).step_by(RUN_TERMS) {
            runs.push(sum_run::<R, V>(values, RUN_TERMS.min(len - done), &mut fetch));
        }
        runs.total([V::ZERO; LANES])
    }
}

#[inline(always)]
unsafe fn sum_run<R: Register, V: Element>(
    values: &mut *const V,
    steps: usize,
    fetch: &mut impl FnMut() -> [V; LANES],
) -> [V; LANES] {
    let times_i = sign_mask::<R, V::Real>(true);
    // Only as many registers as the lanes fill are used.
    let mut sums = [R::splat(V::Real::from_f64(0.0)); LANES];
    // SAFETY: each step has its values, and `LANES` of those are a whole number of registers.
    unsafe {
        for _ in 0..steps {
            let fetched = fetch();
            for element in (0..LANES as i64).step_by(CACHE_LINE / size_of::<V>()) {
                Array::of(values.cast_mut()).prefetch_ahead_of(element);
            }
            for (nth, sum) in sums.iter_mut().enumerate().take(LANES * size_of::<V>() / R::BYTES) {
                let x = fetched.as_ptr().cast::<R>().add(nth).read_unaligned();
                let value = values.cast::<R>().add(nth).read_unaligned();
                if V::COMPLEX {
                    let [re, im] = value.split_pairs::<V::Real>();
                    *sum = x.rotate::<V::Real>(times_i).mul_add::<V::Real>(im, x.mul_add::<V::Real>(re, *sum));
                } else {
                    *sum = x.mul_add::<V::Real>(value, *sum);
                }
            }
            *values = values.add(LANES);
        }
        sums.as_ptr().cast::<[V; LANES]>().read()
    }
}
