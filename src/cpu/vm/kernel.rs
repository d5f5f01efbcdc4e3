//! The one loop that every function is compiled into, for each instruction set.
//!
//! A kernel runs a function's main path over contiguous arrays. The tail goes through the same instructions, with
//! masked loads and stores. It stops at the first vector that has rare elements and leaves those unwritten, so that
//! their arguments survive an in-place call.

use super::lanes::{Register, Twice};
use crate::base::Addr;
use crate::base::settings::IsaName;
use crate::cpu::isa::Isa;
use crate::cpu::simd::portable::{F32x1, F64x1};
use crate::math::{self, Backend, Function, Mask, Mode, Real, V};

/// The most real numbers that a function takes.
pub const MAX_ARGUMENTS: usize = 6;

/// The first element of each array. A scalar is an array of copies.
#[derive(Clone, Copy, Default)]
pub struct Streams {
    pub inputs: [Addr; MAX_ARGUMENTS],
    pub outputs: [Addr; 2],
}

/// Where a kernel stopped: after `count` elements from `start`, of which it left out the set `rare`.
#[derive(Clone, Copy)]
pub struct Stop {
    pub start: usize,
    /// The set is in the high half and the count in the low, so that a `Stop` is returned in registers.
    rare_and_count: u64,
}

impl Stop {
    #[inline(always)]
    fn new(start: usize, count: usize, rare: u64) -> Self {
        Self { start, rare_and_count: rare << 32 | count as u64 }
    }

    #[inline]
    pub fn rare(self) -> u32 {
        (self.rare_and_count >> 32) as u32
    }

    #[inline]
    pub fn next(self) -> usize {
        self.start + self.rare_and_count as u32 as usize
    }
}

/// Works on elements `start..end`, of which there is at least one.
pub type Kernel = unsafe fn(&Streams, start: usize, end: usize) -> Stop;

/// One variant of a function, compiled.
pub struct Kernels {
    portable: Kernel,
    #[cfg(target_arch = "x86_64")]
    avx2: Kernel,
    #[cfg(target_arch = "x86_64")]
    avx512: Kernel,
    #[cfg(target_arch = "aarch64")]
    neon: Kernel,
    /// The rare path: the results and the fault.
    pub rare: fn(&[f64; MAX_ARGUMENTS]) -> ([f64; 2], u32),
    /// [`Function::QUIET`].
    pub quiet: bool,
}

impl Kernels {
    #[inline]
    pub fn for_isa(&self, isa: Isa) -> Kernel {
        match isa.kind() {
            #[cfg(target_arch = "x86_64")]
            IsaName::Avx2 => self.avx2,
            #[cfg(target_arch = "x86_64")]
            IsaName::Avx512 => self.avx512,
            #[cfg(target_arch = "aarch64")]
            IsaName::Neon => self.neon,
            _ => self.portable,
        }
    }
}

pub struct Cpu;

impl Backend for Cpu {
    type Output = &'static Kernels;

    #[inline(always)]
    fn build<F: Function<I, O>, T: Real, R: Real, M: Mode, const I: usize, const O: usize>(self) -> &'static Kernels {
        const {
            &Kernels {
                portable: F::portable::<T, R, M>,
                #[cfg(target_arch = "x86_64")]
                avx2: F::avx2::<T, R, M>,
                #[cfg(target_arch = "x86_64")]
                avx512: F::avx512::<T, R, M>,
                #[cfg(target_arch = "aarch64")]
                neon: F::neon::<T, R, M>,
                rare: F::rare_element::<T, R>,
                quiet: F::QUIET,
            }
        }
    }
}

/// The entry points. As methods of the function's type they are compiled with its module, and not all with this one.
///
/// Each kernel needs its instruction set, and access to elements `start..end` of every stream.
trait Entries<const I: usize, const O: usize>: Function<I, O> + Sized {
    unsafe fn portable<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        // SAFETY: the caller's promise.
        unsafe {
            if R::DOUBLE {
                sweep::<Self, T, F64x1, M, I, O>(streams, start, end)
            } else {
                sweep::<Self, T, F32x1, M, I, O>(streams, start, end)
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,fma,bmi1,bmi2")]
    unsafe fn avx2<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        use crate::cpu::simd::avx2::{F32x8, F64x4};
        // SAFETY: the caller's promise.
        unsafe { Self::vectors::<T, R, M, F32x8, F64x4>(streams, start, end) }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw,bmi1,bmi2")]
    unsafe fn avx512<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        use crate::cpu::simd::avx512::{F32x16, F64x8};
        // SAFETY: the caller's promise.
        unsafe { Self::vectors::<T, R, M, F32x16, F64x8>(streams, start, end) }
    }

    #[cfg(target_arch = "aarch64")]
    unsafe fn neon<T: Real, R: Real, M: Mode>(streams: &Streams, start: usize, end: usize) -> Stop {
        use crate::cpu::simd::neon::{F32x4, F64x2};
        // SAFETY: the caller's promise.
        unsafe { Self::vectors::<T, R, M, F32x4, F64x2>(streams, start, end) }
    }

    #[inline(always)]
    unsafe fn vectors<T: Real, R: Real, M: Mode, Single: Register, Double: Register>(
        streams: &Streams,
        start: usize,
        end: usize,
    ) -> Stop {
        // SAFETY: the caller's promise. Branches on constants keep the other three from being compiled.
        unsafe {
            if R::DOUBLE {
                if Self::INTERLEAVE {
                    sweep::<Self, T, Twice<Double>, M, I, O>(streams, start, end)
                } else {
                    sweep::<Self, T, Double, M, I, O>(streams, start, end)
                }
            } else if Self::INTERLEAVE {
                sweep::<Self, T, Twice<Single>, M, I, O>(streams, start, end)
            } else {
                sweep::<Self, T, Single, M, I, O>(streams, start, end)
            }
        }
    }

    fn rare_element<T: Real, R: Real>(arguments: &[f64; MAX_ARGUMENTS]) -> ([f64; 2], u32) {
        if R::DOUBLE { rare::<Self, T, F64x1, I, O>(arguments) } else { rare::<Self, T, F32x1, I, O>(arguments) }
    }
}

#[inline(always)]
fn rare<F: Function<I, O>, T: Real, L: Register, const I: usize, const O: usize>(
    arguments: &[f64; MAX_ARGUMENTS],
) -> ([f64; 2], u32) {
    let stored = |value: V<L>| {
        let mut element = [T::default()];
        // SAFETY: one lane is live, and there is room for it.
        unsafe { value.0.write(element.as_mut_ptr(), 1) };
        element[0].into()
    };
    let x = std::array::from_fn(|i| V::of(arguments[i]));
    let y = F::rare::<L>(x).map(stored);
    ([y[0], y[O - 1]], stored(math::fault::<F, T, L, I, O>(x, y.map(V::of))) as u32)
}

impl<F: Function<I, O>, const I: usize, const O: usize> Entries<I, O> for F {}

/// # Safety
/// As for [`Entries`].
#[inline(always)]
unsafe fn sweep<F: Function<I, O>, T: Real, L: Register, M: Mode, const I: usize, const O: usize>(
    streams: &Streams,
    start: usize,
    end: usize,
) -> Stop {
    let streams = *streams;
    let mut index = start;
    // SAFETY: only live elements are touched, and they are in `start..end`.
    unsafe {
        let mut x = if end - index >= L::COUNT {
            load::<F, T, L, I, O>(&streams, index, L::COUNT, true)
        } else {
            load::<F, T, L, I, O>(&streams, index, end - index, false)
        };
        // Below this index, the next register's elements are all there too.
        let roomy = (end + 1).saturating_sub(2 * L::COUNT);
        loop {
            let (y, holds) = if F::SIGNS_ONLY { signs::<F, L, M, I, O>(x) } else { math::main::<F, T, L, M, I, O>(x) };
            if index < roomy && L::all(holds.0) {
                store::<F, T, L, I, O>(&streams, index, y, L::ALL);
                index += L::COUNT;
                x = load::<F, T, L, I, O>(&streams, index, L::COUNT, true);
                continue;
            }
            let left = end - index;
            if left < L::COUNT || !L::all(holds.0) {
                let count = left.min(L::COUNT);
                let (live, good) = ((1 << count) - 1, L::set(holds.0));
                store::<F, T, L, I, O>(&streams, index, y, live & good);
                return Stop::new(index, count, live & !good);
            }
            store::<F, T, L, I, O>(&streams, index, y, L::ALL);
            index += L::COUNT;
            if index == end {
                return Stop::new(end, 0, 0);
            }
            x = load::<F, T, L, I, O>(&streams, index, end - index, false);
        }
    }
}

/// Applies a function that only changes signs to components that are still interleaved.
#[inline(always)]
fn signs<F: Function<I, O>, L: Register, M: Mode, const I: usize, const O: usize>(
    x: [V<L>; I],
) -> ([V<L>; O], Mask<L>) {
    let (mut y, holds) = F::main::<L, M>([V::of(0.0); I]);
    let [first, second] = L::zip(y[0].0, y[O - 1].0);
    (y[0], y[O - 1]) = (V(L::xor(x[0].0, first)), V(L::xor(x[I - 1].0, second)));
    (y, holds)
}

/// [`Register::read`], with `idle` in the other lanes.
///
/// # Safety
/// The live elements can be read.
#[inline(always)]
unsafe fn read<T: Real, L: Register>(from: *const T, live: u64, whole: bool, idle: f64) -> L {
    static SINGLE_ONES: [f32; 32] = [1.0; 32];
    static DOUBLE_ONES: [f64; 16] = [1.0; 16];
    let ones = if T::DOUBLE { DOUBLE_ONES.as_ptr().cast::<T>() } else { SINGLE_ONES.as_ptr().cast() };
    // SAFETY: the caller's promise; and the ones fill the widest register.
    unsafe {
        if whole {
            L::read(from, live)
        } else {
            L::or(L::read(from, live), (V(L::read(ones, !live & L::ALL)) * idle).0)
        }
    }
}

/// Stores to two arrays wait for each other's cache lines, unless those have been asked for.
#[inline(always)]
fn prefetch_ahead<T, L: Register>(_next: Addr) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..L::COUNT * size_of::<T>() / 64 {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        const DISTANCE: usize = 512;
        // SAFETY: every x86-64 has SSE, and a prefetch cannot fault.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(_next.plus(DISTANCE + 64 * line).as_ptr()) };
    }
}

/// The lanes of two registers that hold the components of the complex elements in `live`.
#[inline(always)]
fn components<L: Register>(live: u64) -> [u64; 2] {
    let mut spread = live;
    for (shift, keep) in [
        (16, 0x0000_ffff_0000_ffff),
        (8, 0x00ff_00ff_00ff_00ff),
        (4, 0x0f0f_0f0f_0f0f_0f0f),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ] {
        spread = (spread | spread << shift) & keep;
    }
    [(spread * 3) & L::ALL, (spread * 3) >> L::COUNT]
}

/// `whole` says that `count` is a register's.
///
/// # Safety
/// `count` elements from `index` on can be read.
#[inline(always)]
unsafe fn load<F: Function<I, O>, T: Real, L: Register, const I: usize, const O: usize>(
    streams: &Streams,
    index: usize,
    count: usize,
    whole: bool,
) -> [V<L>; I] {
    let live = if whole { L::ALL } else { (1 << count) - 1 };
    let mut x = [V(L::constant(0)); I];
    let mut i = 0;
    while i < I {
        // SAFETY: the caller's promise.
        unsafe {
            if F::COMPLEX_ARGUMENTS {
                let from = streams.inputs[i / 2].as_ptr::<T>().add(2 * index);
                let [low, high] = components::<L>(live);
                let (first, second) =
                    (read::<T, L>(from, low, whole, F::IDLE), read(from.wrapping_add(L::COUNT), high, whole, F::IDLE));
                let [re, im] =
                    if F::COMPONENTWISE || F::SIGNS_ONLY { [first, second] } else { L::unzip(first, second) };
                (x[i], x[i + 1]) = (V(re), V(im));
                i += 2;
            } else {
                x[i] = V(read(streams.inputs[i].as_ptr::<T>().add(index), live, whole, F::IDLE));
                i += 1;
            }
        }
    }
    x
}

/// # Safety
/// The live elements from `index` on can be written.
#[inline(always)]
unsafe fn store<F: Function<I, O>, T: Real, L: Register, const I: usize, const O: usize>(
    streams: &Streams,
    index: usize,
    y: [V<L>; O],
    live: u64,
) {
    // SAFETY: the caller's promise.
    unsafe {
        if F::COMPLEX_RESULT {
            let to = streams.outputs[0].as_ptr::<T>().add(2 * index);
            let [first, second] =
                if F::COMPONENTWISE || F::SIGNS_ONLY { [y[0].0, y[O - 1].0] } else { L::zip(y[0].0, y[O - 1].0) };
            let [low, high] = components::<L>(live);
            first.write(to, low);
            second.write(to.wrapping_add(L::COUNT), high);
        } else {
            y[0].0.write(streams.outputs[0].as_ptr::<T>().add(index), live);
            if O == 2 {
                for output in streams.outputs {
                    prefetch_ahead::<T, L>(output.plus(index * size_of::<T>()));
                }
                y[O - 1].0.write(streams.outputs[1].as_ptr::<T>().add(index), live);
            }
        }
    }
}
