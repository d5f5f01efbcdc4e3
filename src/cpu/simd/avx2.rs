//! 256-bit vectors: AVX2 with FMA.

use super::{Simd, Vector};
use std::arch::x86_64::*;

pub fn detected() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

pub struct Avx2;

impl Simd for Avx2 {
    type F32 = F32x8;
    type F64 = F64x4;

    #[inline(always)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: the CPU has AVX2.
        unsafe { enabled(body) }
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F32x8(pub __m256);

impl Vector for F32x8 {
    type Element = f32;
    type Tail = __m256i;
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_set1_ps(value) })
    }

    #[inline(always)]
    fn tail(len: usize) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_cmpgt_epi32(_mm256_set1_epi32(len as i32), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)) }
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        Self(unsafe { _mm256_loadu_ps(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        unsafe { _mm256_storeu_ps(to, self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f32, tail: __m256i) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        Self(unsafe { _mm256_maskload_ps(from, tail) })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f32, tail: __m256i) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        unsafe { _mm256_maskstore_ps(to, tail, self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_add_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_sub_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_mul_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_fmadd_ps(self.0, factor.0, addend.0) })
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x4(pub __m256d);

impl Vector for F64x4 {
    type Element = f64;
    type Tail = __m256i;
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(value: f64) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_set1_pd(value) })
    }

    #[inline(always)]
    fn tail(len: usize) -> __m256i {
        // SAFETY: the CPU has AVX2.
        unsafe { _mm256_cmpgt_epi64(_mm256_set1_epi64x(len as i64), _mm256_setr_epi64x(0, 1, 2, 3)) }
    }

    #[inline(always)]
    unsafe fn load(from: *const f64) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        Self(unsafe { _mm256_loadu_pd(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f64) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        unsafe { _mm256_storeu_pd(to, self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f64, tail: __m256i) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        Self(unsafe { _mm256_maskload_pd(from, tail) })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f64, tail: __m256i) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the elements.
        unsafe { _mm256_maskstore_pd(to, tail, self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_add_pd(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_sub_pd(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_mul_pd(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe { _mm256_fmadd_pd(self.0, factor.0, addend.0) })
    }
}
