//! 128-bit vectors: NEON, which every AArch64 CPU has.

mod lanes;
mod register;

pub use register::Quad;

use super::Simd;
use std::arch::aarch64::*;

pub struct Neon;

impl Simd for Neon {
    type Register = Quad;

    #[inline(never)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F32x4(pub float32x4_t);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x2(pub float64x2_t);
