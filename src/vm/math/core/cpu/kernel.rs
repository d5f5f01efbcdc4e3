//! Compiles the loops of [`sweep`] for one variant of a function and each instruction set.
//!
//! A kernel's symbol names its function, instruction set, stored type, register and mode. For example, a profile shows
//! `vsExp` in LA as `<Exp as Entries<1, 1>>::avx2::<f32, F32x8, La>`.

use super::streams::Streams;
use super::sweep::{self, FaultSets, Stop};
use crate::prelude::*;
use invar_base::Addr;
use invar_host::by_isa;
use invar_host::isa::Isa;
use invar_host::simd::{self, Twice, Vector};

/// The fewest registers' worth of elements for which four registers at once repay the idle lanes of their last step.
#[cfg(target_arch = "x86_64")]
const FOURFOLD_FROM: usize = 16;

/// One variant's loops for an instruction set that the CPU has. Each has the contract of its namesake in [`sweep`].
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

/// A type to compute in, with its register in each instruction set.
pub trait Precision: Real {
    type Portable: Vector;
    #[cfg(target_arch = "x86_64")]
    type Avx2: Vector;
    #[cfg(target_arch = "x86_64")]
    type Avx512: Vector;
    #[cfg(target_arch = "aarch64")]
    type Neon: Vector;
}

impl Precision for f32 {
    type Portable = simd::portable::F32x1;
    #[cfg(target_arch = "x86_64")]
    type Avx2 = simd::avx2::F32x8;
    #[cfg(target_arch = "x86_64")]
    type Avx512 = simd::avx512::F32x16;
    #[cfg(target_arch = "aarch64")]
    type Neon = simd::neon::F32x4;
}

impl Precision for f64 {
    type Portable = simd::portable::F64x1;
    #[cfg(target_arch = "x86_64")]
    type Avx2 = simd::avx2::F64x4;
    #[cfg(target_arch = "x86_64")]
    type Avx512 = simd::avx512::F64x8;
    #[cfg(target_arch = "aarch64")]
    type Neon = simd::neon::F64x2;
}

pub struct Kernels {
    portable: Kernel,
    #[cfg(target_arch = "x86_64")]
    avx2: Kernel,
    #[cfg(target_arch = "x86_64")]
    avx512: Kernel,
    #[cfg(target_arch = "aarch64")]
    neon: Kernel,
}

impl Kernels {
    /// Elements are stored as `T` and computed as `R`.
    pub const fn of<F: Function<I, O>, T: Real, R: Precision, M: Mode, const I: usize, const O: usize>() -> Self {
        let portable = Kernel {
            main: F::portable::<T, R::Portable, M>,
            rare: F::portable_rare::<T, R::Portable>,
            once: None,
            lanes: 1,
            quiet: F::QUIET,
        };
        // `once` takes two inputs at most, and cannot widen.
        #[cfg(target_arch = "x86_64")]
        let has_once = T::DOUBLE == R::DOUBLE && (F::INTERLEAVE && I <= 2 || I == 1 && O == 2);
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: Kernel {
                main: F::avx2::<T, R::Avx2, M>,
                rare: F::avx2_rare::<T, R::Avx2>,
                once: if has_once { Some(F::avx2_once::<R::Avx2, M>) } else { None },
                lanes: R::Avx2::COUNT,
                ..portable
            },
            #[cfg(target_arch = "x86_64")]
            avx512: Kernel {
                main: F::avx512::<T, R::Avx512, M>,
                // Rare paths are long, so only functions of one real argument get a second copy.
                rare: if I == 1 { F::avx512_rare::<T, R::Avx512> } else { F::avx2_rare::<T, R::Avx2> },
                once: if has_once { Some(F::avx512_once::<R::Avx512, M>) } else { None },
                lanes: R::Avx512::COUNT,
                ..portable
            },
            // On AArch64 the portable rare path already has FMA instructions.
            #[cfg(target_arch = "aarch64")]
            neon: Kernel { main: F::neon::<T, R::Neon, M>, ..portable },
            portable,
        }
    }

    #[inline]
    pub fn for_isa(&self, isa: Isa) -> &Kernel {
        by_isa!(isa, { avx512: &self.avx512, avx2: &self.avx2, neon: &self.neon, portable: &self.portable })
    }
}

/// Defines methods that compile one call of a loop for an instruction set.
macro_rules! entries {
    ($(
        #[$target:meta]
        fn $name:ident<$($generic:ident: $bound:ident),*>($($argument:ident: $kind:ty),*) -> $output:ty { $body:expr }
    )*) => {$(
        #[$target]
        unsafe fn $name<$($generic: $bound),*>($($argument: $kind),*) -> $output {
            // SAFETY: this method has the loop's own contract.
            unsafe { $body }
        }
    )*};
}

/// The kernels' entry points. As methods of the function's type they are compiled with its module, so that the compiler
/// can share the modules among its threads.
trait Entries<const I: usize, const O: usize>: Function<I, O> + Sized {
    entries! {
        #[inline(never)]
        fn portable<T: Real, L: Vector, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
            sweep::main::<Self, T, L, M, I, O>(streams, start, end)
        }

        #[inline(never)]
        fn portable_rare<T: Real, L: Vector>(streams: &Streams, start: usize, set: u64) -> FaultSets {
            sweep::rare::<Self, T, L, I, O>(streams, start, set)
        }

        #[inline(always)]
        fn interleaved<T: Real, L: Vector, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
            if Self::INTERLEAVE {
                sweep::main::<Self, T, Twice<L>, M, I, O>(streams, start, end)
            } else {
                sweep::main::<Self, T, L, M, I, O>(streams, start, end)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    entries! {
        #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
        fn avx2<T: Real, L: Vector, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
            Self::interleaved::<T, L, M>(streams, start, end)
        }

        #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
        fn avx2_once<L: Vector, M: Mode>(a: Addr, b: Addr, y: Addr, z: Addr, count: usize) -> bool {
            sweep::once::<Self, L, M, I, O>([a, b], [y, z], count)
        }

        #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
        fn avx2_rare<T: Real, L: Vector>(streams: &Streams, start: usize, set: u64) -> FaultSets {
            sweep::rare::<Self, T, L, I, O>(streams, start, set)
        }

        #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
        fn avx512<T: Real, L: Vector, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
            if const { by_type::<L, _>(Self::FOURFOLD_SINGLE, Self::FOURFOLD_DOUBLE) }
                && end - start >= FOURFOLD_FROM * L::COUNT
            {
                Self::avx512_fourfold::<T, L, M>(streams, start, end)
            } else {
                Self::interleaved::<T, L, M>(streams, start, end)
            }
        }

        #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
        fn avx512_fourfold<T: Real, L: Vector, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
            sweep::main::<Self, T, Twice<Twice<L>>, M, I, O>(streams, start, end)
        }

        #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
        fn avx512_once<L: Vector, M: Mode>(a: Addr, b: Addr, y: Addr, z: Addr, count: usize) -> bool {
            sweep::once::<Self, L, M, I, O>([a, b], [y, z], count)
        }

        #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
        fn avx512_rare<T: Real, L: Vector>(streams: &Streams, start: usize, set: u64) -> FaultSets {
            sweep::rare::<Self, T, L, I, O>(streams, start, set)
        }
    }

    #[cfg(target_arch = "aarch64")]
    entries! {
        #[inline(never)]
        fn neon<T: Real, L: Vector, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
            Self::interleaved::<T, L, M>(streams, start, end)
        }
    }
}

impl<F: Function<I, O>, const I: usize, const O: usize> Entries<I, O> for F {}
