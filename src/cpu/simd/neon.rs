//! 128-bit vectors: NEON, which every AArch64 CPU has. It has no masks, so tails move lane by lane.

use super::{Simd, Vector};
use std::arch::aarch64::*;

pub struct Neon;

impl Simd for Neon {
    type F32 = F32x4;
    type F64 = F64x2;

    #[inline(never)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F32x4(pub float32x4_t);

impl Vector for F32x4 {
    type Element = f32;
    type Tail = usize;
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vdupq_n_f32(value) })
    }

    #[inline(always)]
    fn tail(len: usize) -> usize {
        len
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        Self(unsafe { vld1q_f32(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        unsafe { vst1q_f32(to, self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f32, tail: usize) -> Self {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        Self(unsafe {
            match tail {
                0 => vdupq_n_f32(0.0),
                1 => vld1q_lane_f32::<0>(from, vdupq_n_f32(0.0)),
                2 => vcombine_f32(vld1_f32(from), vdup_n_f32(0.0)),
                3 => vld1q_lane_f32::<2>(from.add(2), vcombine_f32(vld1_f32(from), vdup_n_f32(0.0))),
                _ => vld1q_f32(from),
            }
        })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f32, tail: usize) {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        unsafe {
            match tail {
                0 => {}
                1 => vst1q_lane_f32::<0>(to, self.0),
                2 => vst1_f32(to, vget_low_f32(self.0)),
                3 => {
                    vst1_f32(to, vget_low_f32(self.0));
                    vst1q_lane_f32::<2>(to.add(2), self.0);
                }
                _ => vst1q_f32(to, self.0),
            }
        }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vaddq_f32(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vsubq_f32(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vmulq_f32(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vfmaq_f32(addend.0, self.0, factor.0) })
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x2(pub float64x2_t);

impl Vector for F64x2 {
    type Element = f64;
    type Tail = usize;
    const LANES: usize = 2;

    #[inline(always)]
    fn splat(value: f64) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vdupq_n_f64(value) })
    }

    #[inline(always)]
    fn tail(len: usize) -> usize {
        len
    }

    #[inline(always)]
    unsafe fn load(from: *const f64) -> Self {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        Self(unsafe { vld1q_f64(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f64) {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        unsafe { vst1q_f64(to, self.0) }
    }

    #[inline(always)]
    unsafe fn load_tail(from: *const f64, tail: usize) -> Self {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        Self(unsafe {
            match tail {
                0 => vdupq_n_f64(0.0),
                1 => vld1q_lane_f64::<0>(from, vdupq_n_f64(0.0)),
                _ => vld1q_f64(from),
            }
        })
    }

    #[inline(always)]
    unsafe fn store_tail(self, to: *mut f64, tail: usize) {
        // SAFETY: the CPU has NEON, and the caller vouches for the elements.
        unsafe {
            match tail {
                0 => {}
                1 => vst1q_lane_f64::<0>(to, self.0),
                _ => vst1q_f64(to, self.0),
            }
        }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vaddq_f64(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vsubq_f64(self.0, other.0) })
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vmulq_f64(self.0, other.0) })
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { vfmaq_f64(addend.0, self.0, factor.0) })
    }
}
