//! Sums of prefixes in AVX2's vectors. Every unsafe function here needs a CPU that has AVX2.
//!
//! Each half of a vector is scanned by shifts and additions. The lower half's sum is then added to the upper half, and
//! the total so far to both.

use super::folds::{ScanLoop, read_ahead};
use crate::problem::{Builtin, Type};
use invar_base::Addr;
use invar_host::number::Number;
use invar_host::simd::Simd;
use invar_host::simd::avx2::Avx2;
use std::arch::x86_64::*;

trait Summand: Number {
    /// The value that changes no sum, which is -0 for floating point.
    const NEUTRAL: Self;
    /// Whether the order of the sums makes no difference.
    const IS_EXACT: bool = false;
    /// # Safety
    /// The CPU has AVX2.
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i;
}

impl Summand for u32 {
    const NEUTRAL: Self = 0;
    const IS_EXACT: bool = true;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_add_epi32(a, b) }
    }
}

impl Summand for u64 {
    const NEUTRAL: Self = 0;
    const IS_EXACT: bool = true;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_add_epi64(a, b) }
    }
}

impl Summand for f32 {
    const NEUTRAL: Self = -0.0;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_castps_si256(_mm256_add_ps(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b))) }
    }
}

impl Summand for f64 {
    const NEUTRAL: Self = -0.0;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_castpd_si256(_mm256_add_pd(_mm256_castsi256_pd(a), _mm256_castsi256_pd(b))) }
    }
}

/// Fills each half of a vector with its last lane.
#[inline(always)]
unsafe fn last_of_halves<T>(lanes: __m256i) -> __m256i {
    // SAFETY: the CPU has AVX2.
    unsafe {
        if size_of::<T>() == 4 { _mm256_shuffle_epi32::<0xff>(lanes) } else { _mm256_shuffle_epi32::<0xee>(lanes) }
    }
}

#[inline(always)]
unsafe fn splat<T: Summand>(value: T) -> __m256i {
    // SAFETY: the CPU has AVX2, and eight values fill a vector.
    unsafe { _mm256_loadu_si256([value; 8].as_ptr().cast()) }
}

/// Returns the total of the `n` values at `x`. If it `WRITES`, there are as many at `out`, which get the scan.
#[inline(always)]
unsafe fn sums<T: Summand, const WRITES: bool>(n: usize, x: *const T, carry: T, out: *mut T) -> T {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    // SAFETY: the CPU has AVX2, and the accesses are to the first n values.
    unsafe {
        let neutral = splat(T::NEUTRAL);
        let carries = splat(carry);
        // Exact totals start from the carry, which saves an addition.
        let mut totals = if T::IS_EXACT { carries } else { neutral };
        // Two vectors make a cache line.
        let lines = n / (2 * lanes);
        for line in (0..lines).map(|line| line * 2 * lanes) {
            read_ahead(Addr::of(x.add(line)), 1);
            if WRITES {
                read_ahead(Addr::of(out.add(line)), 1);
            }
            for at in [line, line + lanes] {
                let mut sums = _mm256_loadu_si256(x.add(at).cast());
                if lanes == 8 {
                    sums = T::add_lanes(sums, _mm256_alignr_epi8::<12>(sums, neutral));
                }
                sums = T::add_lanes(sums, _mm256_alignr_epi8::<8>(sums, neutral));
                let halves = last_of_halves::<T>(sums);
                let swapped = _mm256_permute2x128_si256::<0x01>(halves, halves);
                if WRITES {
                    sums = T::add_lanes(totals, T::add_lanes(sums, _mm256_blend_epi32::<0xf0>(neutral, swapped)));
                    let carried = if T::IS_EXACT { sums } else { T::add_lanes(carries, sums) };
                    _mm256_storeu_si256(out.add(at).cast(), carried);
                }
                totals = T::add_lanes(totals, T::add_lanes(halves, swapped));
            }
        }
        let mut total = (&raw const totals).cast::<T>().read();
        if T::IS_EXACT {
            total = total.minus(carry);
        }
        for at in lines * 2 * lanes..n {
            total = total.plus(*x.add(at));
            if WRITES {
                *out.add(at) = carry.plus(total);
            }
        }
        total
    }
}

/// A [`ScanLoop`].
unsafe fn scan_sums<T: Summand>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    Avx2::outline(
        #[inline(always)]
        // SAFETY: a scan loop is given n values of its type at `x`, and at `out` with a carry unless that is null.
        || unsafe {
            *total.as_ptr() = match out {
                Addr::NULL => sums::<T, false>(n, x.as_ptr(), T::NEUTRAL, out.as_ptr()),
                _ => sums::<T, true>(n, x.as_ptr(), *carry.as_ptr(), out.as_ptr()),
            };
        },
    );
}

/// The loop for this built-in and type, if there is one. Only a CPU with AVX2 may call it.
pub fn scan(builtin: Builtin, values: Type) -> Option<ScanLoop> {
    match values {
        _ if builtin != Builtin::Plus => None,
        Type::I32 | Type::U32 => Some(scan_sums::<u32>),
        Type::I64 | Type::U64 => Some(scan_sums::<u64>),
        Type::F32 => Some(scan_sums::<f32>),
        Type::F64 => Some(scan_sums::<f64>),
        _ => None,
    }
}
