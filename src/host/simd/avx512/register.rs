//! AVX-512 registers.

use super::{Avx512, F32x16, F64x8};
use crate::number::Real;
use crate::simd::Register;
use crate::simd::avx2::Ymm;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Zmm(__m512);

impl Register for Zmm {
    type Simd = Avx512;
    type Singles = F32x16;
    type Doubles = F64x8;

    intrinsics! {
        singles(bytes: Self) -> F32x16 = F32x16(bytes.0);
        doubles(bytes: Self) -> F64x8 = F64x8(_mm512_castps_pd(bytes.0));
        from_singles(lanes: F32x16) -> Self = Self(lanes.0);
        from_doubles(lanes: F64x8) -> Self = Self(_mm512_castpd_ps(lanes.0));
    }

    #[inline(always)]
    fn splat<T: Real>(value: T) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe {
            if T::SINGLE { _mm512_set1_ps(value.to_f32()) } else { _mm512_castpd_ps(_mm512_set1_pd(value.to_f64())) }
        })
    }

    #[inline(always)]
    unsafe fn load_one<const N: usize>(from: *const u8) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the bytes.
        Self(unsafe { _mm512_broadcast_f32x8(Ymm::load_one::<N>(from).0) })
    }

    #[inline(always)]
    unsafe fn store_one<const N: usize>(self, to: *mut u8) {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the bytes.
        unsafe { Ymm(_mm512_castps512_ps256(self.0)).store_one::<N>(to) }
    }

    #[inline(always)]
    unsafe fn load_two<const N: usize>(first: *const u8, second: *const u8) -> Self {
        const { assert!(N == 32) };
        // SAFETY: the CPU has AVX-512, and the caller vouches for the bytes.
        unsafe { Self::from_halves(_mm256_loadu_ps(first.cast()), _mm256_loadu_ps(second.cast())) }
    }

    #[inline(always)]
    unsafe fn store_two<const N: usize>(self, first: *mut u8, second: *mut u8) {
        const { assert!(N == 32) };
        // SAFETY: the CPU has AVX-512, and the caller vouches for the bytes.
        unsafe {
            _mm256_storeu_ps(first.cast(), _mm512_castps512_ps256(self.0));
            _mm256_storeu_ps(second.cast(), _mm512_extractf32x8_ps::<1>(self.0));
        }
    }

    #[inline(always)]
    unsafe fn load_segments(low: *const u8, high: *const u8, step: usize) -> Self {
        // SAFETY: the CPU has AVX-512, and the caller vouches for the bytes.
        unsafe {
            Self::from_halves(Ymm::load_two::<16>(low, low.add(step)).0, Ymm::load_two::<16>(high, high.add(step)).0)
        }
    }

    #[inline(always)]
    fn interleave<E>(self, other: Self) -> [Self; 2] {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            if const { size_of::<E>() == 4 } {
                [Self(_mm512_unpacklo_ps(self.0, other.0)), Self(_mm512_unpackhi_ps(self.0, other.0))]
            } else {
                let (x, y) = (_mm512_castps_pd(self.0), _mm512_castps_pd(other.0));
                [Self(_mm512_castpd_ps(_mm512_unpacklo_pd(x, y))), Self(_mm512_castpd_ps(_mm512_unpackhi_pd(x, y)))]
            }
        }
    }

    #[inline(always)]
    fn swap_pairs<T: Real>(self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe {
            if T::SINGLE {
                _mm512_permute_ps::<0b10_11_00_01>(self.0)
            } else {
                _mm512_permute_ps::<0b01_00_11_10>(self.0)
            }
        })
    }

    #[inline(always)]
    fn split_pairs<T: Real>(self) -> [Self; 2] {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            if T::SINGLE {
                [Self(_mm512_moveldup_ps(self.0)), Self(_mm512_movehdup_ps(self.0))]
            } else {
                self.interleave::<f64>(self)
            }
        }
    }

    #[inline(always)]
    fn less_product<T: Real>(self, x: Self, y: Self) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe {
            if T::SINGLE {
                _mm512_fnmadd_ps(x.0, y.0, self.0)
            } else {
                let (x, y, z) = (_mm512_castps_pd(x.0), _mm512_castps_pd(y.0), _mm512_castps_pd(self.0));
                _mm512_castpd_ps(_mm512_fnmadd_pd(x, y, z))
            }
        })
    }

    #[inline(always)]
    fn fold<T: Real>(self) -> Self {
        // SAFETY: the CPU has AVX-512.
        unsafe {
            let (low, high) = (Ymm(_mm512_castps512_ps256(self.0)), Ymm(_mm512_extractf32x8_ps::<1>(self.0)));
            Self(_mm512_zextps256_ps512(low.add::<T>(high).fold::<T>().0))
        }
    }
}

impl Zmm {
    #[inline(always)]
    fn from_halves(low: __m256, high: __m256) -> Self {
        // SAFETY: the CPU has AVX-512.
        Self(unsafe { _mm512_insertf32x8::<1>(_mm512_castps256_ps512(low), high) })
    }
}
