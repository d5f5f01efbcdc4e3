//! Each variant of a function, compiled for each instruction set.

use super::streams::Streams;
use super::sweep::{self, FaultSets, Stop};
use crate::math;
use crate::math::{Backend, Function, Mode, Real};
use crate::problem::Routine;
use invar_base::Addr;
use invar_host::by_isa;
use invar_host::isa::Isa;
#[cfg(target_arch = "x86_64")]
use invar_host::simd::avx2::{F32x8, F64x4};
#[cfg(target_arch = "x86_64")]
use invar_host::simd::avx512::{F32x16, F64x8};
#[cfg(target_arch = "aarch64")]
use invar_host::simd::neon::{F32x4, F64x2};
use invar_host::simd::portable::{F32x1, F64x1};
use invar_host::simd::{Twice, Vector};

/// The loops of [`sweep`], for one variant and instruction set.
pub struct Kernel {
    pub main: unsafe fn(&Streams, start: usize, end: usize) -> Stop,
    pub rare: unsafe fn(&Streams, start: usize, set: u64) -> FaultSets,
    /// For a short call, on which `main` would waste a second register or the time to prepare its loop.
    pub once: Option<Once>,
    /// The most elements that `once` takes.
    pub lanes: usize,
    /// [`Function::QUIET`].
    pub quiet: bool,
}

/// `b` is `a` if there is only one input, and `z` is `y` if there is only one output.
type Once = unsafe fn(a: Addr, b: Addr, y: Addr, z: Addr, count: usize) -> bool;

impl Kernel {
    /// The routine has been checked.
    #[inline(never)]
    pub fn of(routine: Routine, isa: Isa) -> &'static Self {
        let kernels = math::choose(routine, Cpu).expect("the function exists for the type");
        by_isa!(isa, { avx512: &kernels.avx512, avx2: &kernels.avx2, neon: &kernels.neon, portable: &kernels.portable })
    }
}

struct Kernels {
    portable: Kernel,
    #[cfg(target_arch = "x86_64")]
    avx2: Kernel,
    #[cfg(target_arch = "x86_64")]
    avx512: Kernel,
    #[cfg(target_arch = "aarch64")]
    neon: Kernel,
}

struct Cpu;

impl Backend for Cpu {
    type Output = &'static Kernels;

    #[inline(always)]
    fn build<F: Function<I, O>, T: Real, R: Real, M: Mode, const I: usize, const O: usize>(self) -> &'static Kernels {
        const {
            let portable = Kernel {
                main: F::portable::<T, R, M>,
                rare: F::portable_rare::<T, R>,
                once: None,
                lanes: 1,
                quiet: F::QUIET,
            };
            &Kernels {
                #[cfg(target_arch = "x86_64")]
                avx2: Kernel {
                    main: F::avx2::<T, R, M>,
                    rare: F::avx2_rare::<T, R>,
                    once: if F::HAS_ONCE { Some(F::avx2_once::<R, M>) } else { None },
                    lanes: 32 / size_of::<R>(),
                    ..portable
                },
                // Rare paths are long, so only functions of one real argument get a second copy.
                #[cfg(target_arch = "x86_64")]
                avx512: Kernel {
                    main: F::avx512::<T, R, M>,
                    rare: if I == 1 { F::avx512_rare::<T, R> } else { F::avx2_rare::<T, R> },
                    once: if F::HAS_ONCE { Some(F::avx512_once::<R, M>) } else { None },
                    lanes: 64 / size_of::<R>(),
                    ..portable
                },
                // Here the portable code has FMA instructions.
                #[cfg(target_arch = "aarch64")]
                neon: Kernel { main: F::neon::<T, R, M>, ..portable },
                portable,
            }
        }
    }
}

/// The entry points. As methods of the function's type they are compiled with its module, and not all with this one.
/// Branches on constants keep the code that is not taken from being compiled.
///
/// Each needs what the loop in [`sweep`] does.
trait Entries<const I: usize, const O: usize>: Function<I, O> + Sized {
    /// None of these functions is computed in a wider type.
    #[cfg(target_arch = "x86_64")]
    const HAS_ONCE: bool = Self::INTERLEAVE && I <= 2 || I == 1 && O == 2;

    unsafe fn portable<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                sweep::main::<Self, T, F64x1, M, I, O>(streams, start, end)
            } else {
                sweep::main::<Self, T, F32x1, M, I, O>(streams, start, end)
            }
        }
    }

    unsafe fn portable_rare<T: Real, R: Real>(streams: &Streams, start: usize, set: u64) -> FaultSets {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                sweep::rare::<Self, T, F64x1, I, O>(streams, start, set)
            } else {
                sweep::rare::<Self, T, F32x1, I, O>(streams, start, set)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
    unsafe fn avx2<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                Self::interleaved::<T, F64x4, M>(streams, start, end)
            } else {
                Self::interleaved::<T, F32x8, M>(streams, start, end)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
    unsafe fn avx2_once<R: Real, M: Mode>(a: Addr, b: Addr, y: Addr, z: Addr, count: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                sweep::once::<Self, F64x4, M, I, O>([a, b], [y, z], count)
            } else {
                sweep::once::<Self, F32x8, M, I, O>([a, b], [y, z], count)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
    unsafe fn avx2_rare<T: Real, R: Real>(streams: &Streams, start: usize, set: u64) -> FaultSets {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                sweep::rare::<Self, T, F64x4, I, O>(streams, start, set)
            } else {
                sweep::rare::<Self, T, F32x8, I, O>(streams, start, set)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
    unsafe fn avx512<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                Self::interleaved::<T, F64x8, M>(streams, start, end)
            } else {
                Self::interleaved::<T, F32x16, M>(streams, start, end)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
    unsafe fn avx512_once<R: Real, M: Mode>(a: Addr, b: Addr, y: Addr, z: Addr, count: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                sweep::once::<Self, F64x8, M, I, O>([a, b], [y, z], count)
            } else {
                sweep::once::<Self, F32x16, M, I, O>([a, b], [y, z], count)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
    unsafe fn avx512_rare<T: Real, R: Real>(streams: &Streams, start: usize, set: u64) -> FaultSets {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                sweep::rare::<Self, T, F64x8, I, O>(streams, start, set)
            } else {
                sweep::rare::<Self, T, F32x16, I, O>(streams, start, set)
            }
        }
    }

    #[cfg(target_arch = "aarch64")]
    unsafe fn neon<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                Self::interleaved::<T, F64x2, M>(streams, start, end)
            } else {
                Self::interleaved::<T, F32x4, M>(streams, start, end)
            }
        }
    }

    #[inline(always)]
    unsafe fn interleaved<T: Real, L: Vector, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        // SAFETY: the caller's promise.
        unsafe {
            if const { Self::FOURFOLD[L::DOUBLE as usize] && L::HAS_ESTIMATES } {
                sweep::main::<Self, T, Twice<Twice<L>>, M, I, O>(streams, start, end)
            } else if Self::INTERLEAVE {
                sweep::main::<Self, T, Twice<L>, M, I, O>(streams, start, end)
            } else {
                sweep::main::<Self, T, L, M, I, O>(streams, start, end)
            }
        }
    }
}

impl<F: Function<I, O>, const I: usize, const O: usize> Entries<I, O> for F {}
