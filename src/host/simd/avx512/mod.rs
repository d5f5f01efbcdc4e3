//! 512-bit vectors: AVX-512 F, DQ, VL and BW.

mod lanes;
mod register;

pub use register::Zmm;

use super::Simd;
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
    type Register = Zmm;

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

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x8(pub __m512d);
