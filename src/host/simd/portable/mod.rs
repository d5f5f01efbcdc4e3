//! Vectors of one lane, for any CPU. With no FMA instruction, a fused multiply-add is a call to the C library.

mod lanes;
mod register;

pub use register::Plain;

use super::Simd;

pub struct Portable;

impl Simd for Portable {
    type Register = Plain;

    #[inline(never)]
    fn outline<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F32x1(pub f32);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct F64x1(pub f64);
