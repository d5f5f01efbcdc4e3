//! NEON registers.

use super::{F32x4, F64x2, Neon};
use crate::number::Real;
use crate::simd::Register;
use std::arch::aarch64::*;

#[derive(Clone, Copy)]
pub struct Quad(float32x4_t);

impl Register for Quad {
    type Simd = Neon;
    type Singles = F32x4;
    type Doubles = F64x2;

    intrinsics! {
        singles(bytes: Self) -> F32x4 = F32x4(bytes.0);
        doubles(bytes: Self) -> F64x2 = F64x2(vreinterpretq_f64_f32(bytes.0));
        from_singles(lanes: F32x4) -> Self = Self(lanes.0);
        from_doubles(lanes: F64x2) -> Self = Self(vreinterpretq_f32_f64(lanes.0));
    }

    #[inline(always)]
    fn splat<T: Real>(value: T) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe {
            if T::SINGLE { vdupq_n_f32(value.to_f32()) } else { vreinterpretq_f32_f64(vdupq_n_f64(value.to_f64())) }
        })
    }

    #[inline(always)]
    unsafe fn load_one<const N: usize>(from: *const u8) -> Self {
        // SAFETY: the CPU has NEON, and the caller vouches for the bytes.
        unsafe {
            match N {
                4 => Self::splat(from.cast::<f32>().read_unaligned()),
                8 => Self::splat(from.cast::<f64>().read_unaligned()),
                _ => from.cast::<Self>().read_unaligned(),
            }
        }
    }

    #[inline(always)]
    unsafe fn store_one<const N: usize>(self, to: *mut u8) {
        // SAFETY: the CPU has NEON, and the caller vouches for the bytes.
        unsafe {
            match N {
                4 => to.cast::<f32>().write_unaligned(vgetq_lane_f32::<0>(self.0)),
                8 => to.cast::<float32x2_t>().write_unaligned(vget_low_f32(self.0)),
                _ => to.cast::<Self>().write_unaligned(self),
            }
        }
    }

    #[inline(always)]
    unsafe fn load_two<const N: usize>(first: *const u8, second: *const u8) -> Self {
        // SAFETY: the CPU has NEON, and the caller vouches for the bytes.
        Self(unsafe {
            vcombine_f32(first.cast::<float32x2_t>().read_unaligned(), second.cast::<float32x2_t>().read_unaligned())
        })
    }

    #[inline(always)]
    unsafe fn store_two<const N: usize>(self, first: *mut u8, second: *mut u8) {
        // SAFETY: the CPU has NEON, and the caller vouches for the bytes.
        unsafe {
            first.cast::<float32x2_t>().write_unaligned(vget_low_f32(self.0));
            second.cast::<float32x2_t>().write_unaligned(vget_high_f32(self.0));
        }
    }

    #[inline(always)]
    unsafe fn load_segments(low: *const u8, _high: *const u8, _step: usize) -> Self {
        // SAFETY: the CPU has NEON, and the caller vouches for the bytes.
        unsafe { Self::load_one::<16>(low) }
    }

    #[inline(always)]
    fn interleave<E>(self, other: Self) -> [Self; 2] {
        // SAFETY: the CPU has NEON.
        unsafe {
            if const { size_of::<E>() == 4 } {
                [Self(vzip1q_f32(self.0, other.0)), Self(vzip2q_f32(self.0, other.0))]
            } else {
                let (x, y) = (vreinterpretq_f64_f32(self.0), vreinterpretq_f64_f32(other.0));
                [Self(vreinterpretq_f32_f64(vzip1q_f64(x, y))), Self(vreinterpretq_f32_f64(vzip2q_f64(x, y)))]
            }
        }
    }

    #[inline(always)]
    fn swap_pairs<T: Real>(self) -> Self {
        // SAFETY: the CPU has NEON.
        Self(unsafe { if T::SINGLE { vrev64q_f32(self.0) } else { vextq_f32::<2>(self.0, self.0) } })
    }

    #[inline(always)]
    fn split_pairs<T: Real>(self) -> [Self; 2] {
        if !T::SINGLE {
            return self.interleave::<f64>(self);
        }
        // SAFETY: the CPU has NEON.
        unsafe { [Self(vtrn1q_f32(self.0, self.0)), Self(vtrn2q_f32(self.0, self.0))] }
    }
}
