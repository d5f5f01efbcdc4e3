//! 256-bit vectors: AVX2 with FMA.

pub(super) mod lanes;
mod register;

pub use register::Ymm;

use super::Simd;
use std::arch::x86_64::*;

pub fn detected() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

pub struct Avx2;

impl Simd for Avx2 {
    type Register = Ymm;

    #[inline(always)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,fma,bmi1,bmi2,popcnt")]
        fn enabled<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: the CPU has AVX2.
        unsafe { enabled(body) }
    }

    #[inline(always)]
    fn equal_bytes(bytes: &[u8; 64], wanted: u8) -> u64 {
        // SAFETY: the CPU has AVX2, and each load takes one half of the array.
        unsafe {
            let (halves, wanted) = (bytes.as_ptr().cast::<__m256i>(), _mm256_set1_epi8(wanted as i8));
            let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), wanted));
            let high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves.add(1)), wanted));
            u64::from(high as u32) << 32 | u64::from(low as u32)
        }
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F32x8(pub __m256);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x4(pub __m256d);
