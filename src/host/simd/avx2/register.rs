//! AVX2 registers. AVX-512 code uses them too, for columns of up to 32 bytes.

use super::{Avx2, F32x8, F64x4};
use crate::number::Real;
use crate::simd::Register;
use std::arch::asm;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Ymm(pub(in crate::simd) __m256);

impl Register for Ymm {
    type Simd = Avx2;
    type Singles = F32x8;
    type Doubles = F64x4;

    intrinsics! {
        singles(bytes: Self) -> F32x8 = F32x8(bytes.0);
        doubles(bytes: Self) -> F64x4 = F64x4(_mm256_castps_pd(bytes.0));
        from_singles(lanes: F32x8) -> Self = Self(lanes.0);
        from_doubles(lanes: F64x4) -> Self = Self(_mm256_castpd_ps(lanes.0));
    }

    #[inline(always)]
    fn splat<T: Real>(value: T) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe {
            if T::SINGLE { _mm256_set1_ps(value.to_f32()) } else { _mm256_castpd_ps(_mm256_set1_pd(value.to_f64())) }
        })
    }

    #[inline(always)]
    unsafe fn load_one<const N: usize>(from: *const u8) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the bytes.
        Self(unsafe {
            match N {
                4 => _mm256_set1_ps(from.cast::<f32>().read_unaligned()),
                8 => _mm256_castpd_ps(_mm256_set1_pd(from.cast::<f64>().read_unaligned())),
                _ => _mm256_loadu2_m128(from.cast(), from.cast()),
            }
        })
    }

    #[inline(always)]
    unsafe fn store_one<const N: usize>(self, to: *mut u8) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the bytes.
        unsafe {
            let low = _mm256_castps256_ps128(self.0);
            match N {
                4 => to.cast::<f32>().write_unaligned(_mm_cvtss_f32(low)),
                8 => to.cast::<f64>().write_unaligned(_mm_cvtsd_f64(_mm_castps_pd(low))),
                _ => _mm_storeu_ps(to.cast(), low),
            }
        }
    }

    #[inline(always)]
    unsafe fn load_two<const N: usize>(first: *const u8, second: *const u8) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the bytes.
        Self(unsafe {
            match N {
                8 => _mm256_blend_ps::<0b1100_1100>(Self::load_one::<8>(first).0, Self::load_one::<8>(second).0),
                _ => _mm256_loadu2_m128(second.cast(), first.cast()),
            }
        })
    }

    #[inline(always)]
    unsafe fn store_two<const N: usize>(self, first: *mut u8, second: *mut u8) {
        // SAFETY: the CPU has AVX2, and the caller vouches for the bytes.
        unsafe {
            self.store_one::<N>(first);
            match N {
                8 => Self(_mm256_permute_ps::<0b11_10_11_10>(self.0)).store_one::<8>(second),
                _ => _mm_storeu_ps(second.cast(), _mm256_extractf128_ps::<1>(self.0)),
            }
        }
    }

    #[inline(always)]
    unsafe fn load_segments(low: *const u8, high: *const u8, _step: usize) -> Self {
        // SAFETY: the CPU has AVX2, and the caller vouches for the bytes.
        unsafe { Self::load_two::<16>(low, high) }
    }

    #[inline(always)]
    fn interleave<E>(self, other: Self) -> [Self; 2] {
        // SAFETY: the CPU has AVX2.
        unsafe {
            if const { size_of::<E>() == 4 } {
                [Self(_mm256_unpacklo_ps(self.0, other.0)), Self(_mm256_unpackhi_ps(self.0, other.0))]
            } else {
                let (x, y) = (_mm256_castps_pd(self.0), _mm256_castps_pd(other.0));
                [Self(_mm256_castpd_ps(_mm256_unpacklo_pd(x, y))), Self(_mm256_castpd_ps(_mm256_unpackhi_pd(x, y)))]
            }
        }
    }

    #[inline(always)]
    fn swap_pairs<T: Real>(self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe {
            if T::SINGLE {
                _mm256_permute_ps::<0b10_11_00_01>(self.0)
            } else {
                _mm256_permute_ps::<0b01_00_11_10>(self.0)
            }
        })
    }

    #[inline(always)]
    fn split_pairs<T: Real>(self) -> [Self; 2] {
        // SAFETY: the CPU has AVX2.
        unsafe {
            if T::SINGLE {
                [Self(_mm256_moveldup_ps(self.0)), Self(_mm256_movehdup_ps(self.0))]
            } else {
                self.interleave::<f64>(self)
            }
        }
    }

    #[inline(always)]
    fn less_product<T: Real>(self, x: Self, y: Self) -> Self {
        // SAFETY: the CPU has AVX2.
        Self(unsafe {
            if T::SINGLE {
                _mm256_fnmadd_ps(x.0, y.0, self.0)
            } else {
                let (x, y, z) = (_mm256_castps_pd(x.0), _mm256_castps_pd(y.0), _mm256_castps_pd(self.0));
                _mm256_castpd_ps(_mm256_fnmadd_pd(x, y, z))
            }
        })
    }

    #[inline(always)]
    fn fold<T: Real>(self) -> Self {
        // SAFETY: the CPU has AVX2.
        self.add::<T>(Self(unsafe { _mm256_permute2f128_ps::<1>(self.0, self.0) }))
    }

    #[inline(always)]
    fn rotate_in_place<T: Real>(self, signs: &Self) -> Self {
        #[inline]
        #[target_feature(enable = "avx")]
        fn xor_in_place(mut lanes: __m256, mask: &__m256) -> __m256 {
            // SAFETY: the instruction reads the 32 bytes of `mask`.
            unsafe {
                asm!("vxorps {0}, {0}, [{1}]", inout(ymm_reg) lanes, in(reg) mask, options(nostack, preserves_flags))
            };
            lanes
        }
        // SAFETY: the CPU has AVX2.
        Self(unsafe { xor_in_place(self.swap_pairs::<T>().0, &signs.0) })
    }

    /// A tile leaves none of the 16 registers free. Given the intrinsic, the compiler moves loads up or picks another
    /// form of the instruction, and then spills sums. Assembly fixes both the form and the order.
    #[inline(always)]
    fn accumulate<T: Real>(self, x: Self, y: Self) -> Self {
        #[inline]
        #[target_feature(enable = "avx,fma")]
        fn in_place<T: Real>(mut sum: __m256, x: __m256, y: __m256) -> __m256 {
            // SAFETY: the instruction touches only its operands and the floating-point status flags.
            unsafe {
                if T::SINGLE {
                    asm!("vfmadd231ps {}, {}, {}", inout(ymm_reg) sum, in(ymm_reg) x, in(ymm_reg) y, options(nostack));
                } else {
                    asm!("vfmadd231pd {}, {}, {}", inout(ymm_reg) sum, in(ymm_reg) x, in(ymm_reg) y, options(nostack));
                }
            }
            sum
        }
        // SAFETY: the CPU has AVX2 and FMA.
        Self(unsafe { in_place::<T>(self.0, x.0, y.0) })
    }
}
