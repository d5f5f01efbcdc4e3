//! 512-bit vectors: AVX-512 F, DQ, VL and BW.

use super::{Simd, Vector};
use std::arch::x86_64::*;

pub fn detected() -> bool {
    super::avx2::detected()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bw")
}

pub struct Avx512;

impl Simd for Avx512 {
    type F32 = F32x16;
    type F64 = F64x8;

    #[inline(always)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: the CPU has AVX-512.
        unsafe { enabled(body) }
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F32x16(pub __m512);

impl Vector for F32x16 {
    type Element = f32;
    type Tail = __mmask16;
    const LANES: usize = 16;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_set1_ps(value) })
    }

    #[inline(always)]
    fn tail(len: usize) -> __mmask16 {
        ((1u32 << len) - 1) as __mmask16
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        Self(unsafe { _mm512_loadu_ps(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        unsafe { _mm512_storeu_ps(to, self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f32, tail: __mmask16) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        Self(unsafe { _mm512_maskz_loadu_ps(tail, from) })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f32, tail: __mmask16) {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        unsafe { _mm512_mask_storeu_ps(to, tail, self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_add_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_sub_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_mul_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_fmadd_ps(self.0, factor.0, addend.0) })
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x8(pub __m512d);

impl Vector for F64x8 {
    type Element = f64;
    type Tail = __mmask8;
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(value: f64) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_set1_pd(value) })
    }

    #[inline(always)]
    fn tail(len: usize) -> __mmask8 {
        ((1u32 << len) - 1) as __mmask8
    }

    #[inline(always)]
    unsafe fn load(from: *const f64) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        Self(unsafe { _mm512_loadu_pd(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f64) {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        unsafe { _mm512_storeu_pd(to, self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f64, tail: __mmask8) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        Self(unsafe { _mm512_maskz_loadu_pd(tail, from) })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f64, tail: __mmask8) {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the elements.
        unsafe { _mm512_mask_storeu_pd(to, tail, self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_add_pd(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_sub_pd(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_mul_pd(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_fmadd_pd(self.0, factor.0, addend.0) })
    }
}
