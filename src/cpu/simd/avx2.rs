//! 256-bit vectors: AVX2 with FMA.

use super::Simd;
use std::arch::x86_64::*;

pub fn detected() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

pub struct Avx2;

impl Simd for Avx2 {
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

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x4(pub __m256d);
