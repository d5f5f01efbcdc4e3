//! Sums of prefixes of integers in AVX2's vectors. Every unsafe function here needs a CPU that has AVX2.
//!
//! Each half of a vector is scanned by shifts and additions. The lower half's sum is then added to the upper half, and
//! the total so far to both.

use super::folds::{ScanLoop, read_ahead};
use super::vector_sums::{Summand, splat};
use crate::problem::{Builtin, Type};
use invar_base::Addr;
use invar_host::simd::Simd;
use invar_host::simd::avx2::Avx2;
use std::arch::x86_64::*;

#[inline(always)]
unsafe fn add<T: Summand>(a: __m256i, b: __m256i) -> __m256i {
    // SAFETY: the CPU has AVX2.
    unsafe { _mm256_castps_si256(T::add(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b))) }
}

/// Fills each half of a vector with its last lane.
#[inline(always)]
unsafe fn last_of_halves<T>(lanes: __m256i) -> __m256i {
    // SAFETY: the CPU has AVX2.
    unsafe {
        if size_of::<T>() == 4 { _mm256_shuffle_epi32::<0xff>(lanes) } else { _mm256_shuffle_epi32::<0xee>(lanes) }
    }
}

/// Writes the scan of the `n` values at `x` to as many at `out`, and returns the last output.
#[inline(always)]
unsafe fn sums<T: Summand>(n: usize, x: *const T, carry: T, out: *mut T) -> T {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    // SAFETY: the CPU has AVX2, and the accesses are to the first n values.
    unsafe {
        let zeroes = _mm256_setzero_si256();
        let mut totals = _mm256_castps_si256(splat(carry));
        // Two vectors make a cache line.
        let lines = n / (2 * lanes);
        for line in (0..lines).map(|line| line * 2 * lanes) {
            read_ahead(Addr::of(x.add(line)), 1);
            read_ahead(Addr::of(out.add(line)), 1);
            for at in [line, line + lanes] {
                let mut sums = _mm256_loadu_si256(x.add(at).cast());
                if lanes == 8 {
                    sums = add::<T>(sums, _mm256_alignr_epi8::<12>(sums, zeroes));
                }
                sums = add::<T>(sums, _mm256_alignr_epi8::<8>(sums, zeroes));
                let halves = last_of_halves::<T>(sums);
                let swapped = _mm256_permute2x128_si256::<0x01>(halves, halves);
                sums = add::<T>(totals, add::<T>(sums, _mm256_blend_epi32::<0xf0>(zeroes, swapped)));
                _mm256_storeu_si256(out.add(at).cast(), sums);
                totals = add::<T>(totals, add::<T>(halves, swapped));
            }
        }
        let mut total = (&raw const totals).cast::<T>().read();
        for at in lines * 2 * lanes..n {
            total = total.plus(*x.add(at));
            *out.add(at) = total;
        }
        total
    }
}

/// A [`ScanLoop`].
unsafe fn scan_sums<T: Summand>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    Avx2::outline(
        #[inline(always)]
        // SAFETY: a scan loop is given a carry, and n values of its type at `x` and at `out`.
        || unsafe {
            let carry: T = *carry.as_ptr();
            *total.as_ptr() = sums(n, x.as_ptr(), carry, out.as_ptr()).minus(carry);
        },
    );
}

/// The loop for this built-in and type, if there is one. Only a CPU with AVX2 may call it.
pub fn scan(builtin: Builtin, values: Type) -> Option<ScanLoop> {
    match values {
        _ if builtin != Builtin::Plus => None,
        Type::I32 | Type::U32 => Some(scan_sums::<u32>),
        Type::I64 | Type::U64 => Some(scan_sums::<u64>),
        _ => None,
    }
}
