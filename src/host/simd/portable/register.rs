//! A register made of plain numbers, for any CPU.

use super::{F32x1, F64x1, Portable};
use crate::number::Real;
use crate::simd::register::SEGMENT;
use crate::simd::{Register, Twice};
use std::mem::transmute;

#[derive(Clone, Copy)]
pub struct Plain([u32; 4]);

impl Register for Plain {
    type Simd = Portable;
    type Singles = Twice<Twice<F32x1>>;
    type Doubles = Twice<F64x1>;

    intrinsics! {
        singles(bytes: Self) -> Self::Singles = {
            let [a, b, c, d] = transmute::<[u32; 4], [F32x1; 4]>(bytes.0);
            Twice(Twice(a, b), Twice(c, d))
        };
        doubles(bytes: Self) -> Self::Doubles = {
            let [low, high] = transmute::<[u32; 4], [F64x1; 2]>(bytes.0);
            Twice(low, high)
        };
        from_singles(lanes: Self::Singles) -> Self = {
            let Twice(Twice(a, b), Twice(c, d)) = lanes;
            Self(transmute::<[F32x1; 4], [u32; 4]>([a, b, c, d]))
        };
        from_doubles(lanes: Self::Doubles) -> Self = Self(transmute::<[F64x1; 2], [u32; 4]>([lanes.0, lanes.1]));
    }

    #[inline(always)]
    fn splat<T: Real>(value: T) -> Self {
        if T::SINGLE {
            Self([value.to_f32().to_bits(); 4])
        } else {
            Self::from_doubles(Twice(F64x1(value.to_f64()), F64x1(value.to_f64())))
        }
    }

    #[inline(always)]
    unsafe fn load_one<const N: usize>(from: *const u8) -> Self {
        // SAFETY: the caller vouches for the bytes.
        unsafe {
            match N {
                4 => Self([from.cast::<u32>().read_unaligned(); 4]),
                8 => Self::load_two::<8>(from, from),
                _ => from.cast::<Self>().read_unaligned(),
            }
        }
    }

    #[inline(always)]
    unsafe fn store_one<const N: usize>(self, to: *mut u8) {
        // SAFETY: the caller vouches for the bytes.
        unsafe { to.copy_from_nonoverlapping(self.0.as_ptr().cast(), N) }
    }

    #[inline(always)]
    unsafe fn load_two<const N: usize>(first: *const u8, second: *const u8) -> Self {
        // SAFETY: the caller vouches for the bytes.
        let ([a, b], [c, d]) =
            unsafe { (first.cast::<[u32; 2]>().read_unaligned(), second.cast::<[u32; 2]>().read_unaligned()) };
        Self([a, b, c, d])
    }

    #[inline(always)]
    unsafe fn store_two<const N: usize>(self, first: *mut u8, second: *mut u8) {
        // SAFETY: the caller vouches for the bytes.
        unsafe {
            self.store_one::<8>(first);
            self.swap_pairs::<f64>().store_one::<8>(second);
        }
    }

    #[inline(always)]
    unsafe fn load_segments(low: *const u8, _high: *const u8, _step: usize) -> Self {
        // SAFETY: the caller vouches for the bytes.
        unsafe { Self::load_one::<SEGMENT>(low) }
    }

    #[inline(always)]
    fn interleave<E>(self, other: Self) -> [Self; 2] {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        if const { size_of::<E>() == 4 } {
            [Self([a, e, b, f]), Self([c, g, d, h])]
        } else {
            [Self([a, b, e, f]), Self([c, d, g, h])]
        }
    }

    #[inline(always)]
    fn swap_pairs<T: Real>(self) -> Self {
        let [a, b, c, d] = self.0;
        Self(if T::SINGLE { [b, a, d, c] } else { [c, d, a, b] })
    }

    #[inline(always)]
    fn split_pairs<T: Real>(self) -> [Self; 2] {
        let [a, b, c, d] = self.0;
        if T::SINGLE { [Self([a, a, c, c]), Self([b, b, d, d])] } else { self.interleave::<f64>(self) }
    }
}
