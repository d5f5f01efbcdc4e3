//! Sums of prefixes in AVX2's vectors.

use super::combine::{Scan, read_ahead};
use crate::problem::{Builtin, Type};
use invar_base::Addr;
use invar_host::number::Number;
use invar_host::simd::Simd;
use invar_host::simd::avx2::Avx2;
use std::arch::x86_64::*;

trait Summand: Number {
    /// What changes no sum: -0 for floating point.
    const NOTHING: Self;
    /// Whether the order of the sums makes no difference.
    const IS_EXACT: bool = false;
    /// # Safety
    /// The CPU has AVX2.
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i;
}

impl Summand for u32 {
    const NOTHING: Self = 0;
    const IS_EXACT: bool = true;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_add_epi32(a, b) }
    }
}

impl Summand for u64 {
    const NOTHING: Self = 0;
    const IS_EXACT: bool = true;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_add_epi64(a, b) }
    }
}

impl Summand for f32 {
    const NOTHING: Self = -0.0;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_castps_si256(_mm256_add_ps(_mm256_castsi256_ps(a), _mm256_castsi256_ps(b))) }
    }
}

impl Summand for f64 {
    const NOTHING: Self = -0.0;
    #[inline(always)]
    unsafe fn add_lanes(a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_castpd_si256(_mm256_add_pd(_mm256_castsi256_pd(a), _mm256_castsi256_pd(b))) }
    }
}

/// The last lane of each half, in all of that half's.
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

#[inline(always)]
unsafe fn sums<T: Summand, const WRITES: bool>(n: usize, x: *const T, carry: T, out: *mut T) -> T {
    let lanes = size_of::<__m256i>() / size_of::<T>();
    // SAFETY: the CPU has AVX2, and the accesses are to the first n values.
    unsafe {
        let (nothing, carries) = (splat(T::NOTHING), splat(carry));
        // Exact totals start from the carry, which saves an addition.
        let mut totals = if T::IS_EXACT { carries } else { nothing };
        let lines = n / (2 * lanes);
        for line in (0..lines).map(|line| line * 2 * lanes) {
            read_ahead(Addr::of(x.add(line)), 1);
            if WRITES {
                read_ahead(Addr::of(out.add(line)), 1);
            }
            for at in [line, line + lanes] {
                let mut sums = _mm256_loadu_si256(x.add(at).cast());
                if lanes == 8 {
                    sums = T::add_lanes(sums, _mm256_alignr_epi8::<12>(sums, nothing));
                }
                sums = T::add_lanes(sums, _mm256_alignr_epi8::<8>(sums, nothing));
                let halves = last_of_halves::<T>(sums);
                let swapped = _mm256_permute2x128_si256::<0x01>(halves, halves);
                if WRITES {
                    sums = T::add_lanes(totals, T::add_lanes(sums, _mm256_blend_epi32::<0xf0>(nothing, swapped)));
                    _mm256_storeu_si256(
                        out.add(at).cast(),
                        if T::IS_EXACT { sums } else { T::add_lanes(carries, sums) },
                    );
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

unsafe fn scan_sums<T: Summand>(n: usize, x: Addr, carry: Addr, out: Addr, total: Addr) {
    Avx2::outline(
        #[inline(always)]
        // SAFETY: the caller vouches for all four, and chose this function for a CPU with AVX2.
        || unsafe {
            *total.as_ptr() = match out {
                Addr::NULL => sums::<T, false>(n, x.as_ptr(), T::NOTHING, out.as_ptr()),
                _ => sums::<T, true>(n, x.as_ptr(), *carry.as_ptr(), out.as_ptr()),
            };
        },
    );
}

/// For a CPU with AVX2.
pub fn scan(builtin: Builtin, values: Type) -> Option<Scan> {
    match values {
        _ if builtin != Builtin::Plus => None,
        Type::Signed(4) | Type::Unsigned(4) => Some(scan_sums::<u32>),
        Type::Signed(8) | Type::Unsigned(8) => Some(scan_sums::<u64>),
        Type::Real(4) => Some(scan_sums::<f32>),
        Type::Real(_) => Some(scan_sums::<f64>),
        _ => None,
    }
}
