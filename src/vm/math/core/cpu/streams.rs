//! The contiguous arrays that a kernel works on, and how a register's worth of elements gets in and out of them.

use crate::prelude::*;
use invar_base::Addr;
use invar_host::hints::{CACHE_LINE, prefetch_bytes};
use invar_host::simd::Vector;

/// The most real numbers that a function takes.
const MAX_ARGUMENTS: usize = 6;
/// The most arrays that it writes.
pub const MAX_OUTPUTS: usize = 2;
/// The most lanes in a register, or in several that are used as one.
pub const MAX_LANES: usize = 64;
/// How far ahead of a store its cache lines are asked for.
const PREFETCH_BYTES: usize = 512;

/// The first element of each array. A function's scalars follow its inputs, as arrays of one element.
#[derive(Clone, Copy, Default)]
pub struct Streams {
    pub inputs: [Addr; MAX_ARGUMENTS],
    pub outputs: [Addr; MAX_OUTPUTS],
}

/// The lanes that have elements.
#[derive(Clone, Copy)]
pub enum Live {
    All,
    /// The first so many lanes, at least one. The others read as [`Function::IDLE`].
    First(usize),
    /// A set of lanes, with bit 0 for the first. The others read as zero.
    Set(u64),
}

impl Live {
    #[inline(always)]
    pub fn set<L: Vector>(self) -> u64 {
        match self {
            Self::All => L::ALL,
            Self::First(count) => L::ALL >> (L::COUNT - count),
            Self::Set(set) => set,
        }
    }
}

impl Streams {
    #[inline(always)]
    pub fn new(inputs: &[Addr], outputs: &[Addr]) -> Self {
        let mut streams = Self::default();
        streams.inputs[..inputs.len()].copy_from_slice(inputs);
        streams.outputs[..outputs.len()].copy_from_slice(outputs);
        streams
    }

    /// A function's arguments, of which only the scalars are filled in.
    ///
    /// # Safety
    /// The scalars can be read.
    #[inline(always)]
    pub(super) unsafe fn scalars<F: Function<I, O>, T: Real, L: Vector, const I: usize, const O: usize>(
        &self,
    ) -> [V<L>; I] {
        let parts = 1 + usize::from(F::COMPLEX_ARGUMENTS);
        let mut x = [V::of(0.0); I];
        for (i, x) in x.iter_mut().enumerate().skip(I - F::SCALARS) {
            let scalar = self.inputs[i / parts].as_ptr::<T>();
            // SAFETY: the scalar can be read, and has `parts` components.
            *x = V::of(unsafe { *scalar.add(i % parts) }.into());
        }
        x
    }

    /// Loads the elements from `index` on into `x`, which has the scalars already.
    ///
    /// # Safety
    /// The live elements from `index` on can be read.
    #[inline(always)]
    pub(super) unsafe fn load<F: Function<I, O>, T: Real, L: Vector, const I: usize, const O: usize>(
        &self,
        mut x: [V<L>; I],
        index: usize,
        live: Live,
    ) -> [V<L>; I] {
        let parts = 1 + usize::from(F::COMPLEX_ARGUMENTS);
        let set = live.set::<L>();
        let idle = matches!(live, Live::First(_)).then_some(F::IDLE);
        for input in 0..(I - F::SCALARS) / parts {
            // SAFETY: each read is masked to the components of the live elements.
            unsafe {
                let from = self.inputs[input].as_ptr::<T>().add(parts * index);
                if F::COMPLEX_ARGUMENTS {
                    let [low, high] = components::<L>(live);
                    let first = read::<T, L>(from, low, idle);
                    let second = read(from.wrapping_add(L::COUNT), high, idle);
                    let [re, im] =
                        if F::COMPONENTWISE || F::SIGNS_ONLY { [first, second] } else { L::unzip(first, second) };
                    x[2 * input] = V(re);
                    x[2 * input + 1] = V(im);
                } else {
                    x[input] = V(read(from, set, idle));
                }
            }
        }
        x
    }

    /// # Safety
    /// The live elements from `index` on can be written.
    #[inline(always)]
    pub(super) unsafe fn store<F: Function<I, O>, T: Real, L: Vector, const I: usize, const O: usize>(
        &self,
        index: usize,
        y: [V<L>; O],
        live: Live,
    ) {
        let set = live.set::<L>();
        let leading = matches!(live, Live::First(_));
        let (V(first), V(last)) = (y[0], y[O - 1]);
        // SAFETY: each write is masked to the components of the live elements.
        unsafe {
            if F::COMPLEX_RESULT {
                let to = self.outputs[0].as_ptr::<T>().add(2 * index);
                let [first, second] =
                    if F::COMPONENTWISE || F::SIGNS_ONLY { [first, last] } else { L::zip(first, last) };
                let [low, high] = components::<L>(live);
                write(first, to, low, leading);
                write(second, to.wrapping_add(L::COUNT), high, leading);
            } else {
                write(first, self.outputs[0].as_ptr::<T>().add(index), set, leading);
                if O == 2 {
                    // Stores to two arrays wait for each other's cache lines, unless those have been asked for.
                    for output in self.outputs {
                        let lines = L::COUNT * size_of::<T>() / CACHE_LINE;
                        prefetch_bytes::<true>(
                            output.plus(index * size_of::<T>() + PREFETCH_BYTES),
                            lines * CACHE_LINE,
                        );
                    }
                    write(last, self.outputs[1].as_ptr::<T>().add(index), set, leading);
                }
            }
        }
    }
}

/// [`Vector::read`], with any `idle` value in the other lanes.
///
/// # Safety
/// The live elements can be read.
#[inline(always)]
unsafe fn read<T: Real, L: Vector>(from: *const T, live: u64, idle: Option<f64>) -> L {
    // These are not statics, whose values the crates that compile the kernels could not see and fold.
    const SINGLE_ONES: &[f32; MAX_LANES] = &[1.0; _];
    const DOUBLE_ONES: &[f64; MAX_LANES / 2] = &[1.0; _];
    let ones = if T::DOUBLE { DOUBLE_ONES.as_ptr().cast::<T>() } else { SINGLE_ONES.as_ptr().cast() };
    // SAFETY: only the live elements are read at `from`, and the ones fill the widest register.
    unsafe {
        match idle {
            None => L::read(from, live),
            Some(idle) => L::or(L::read(from, live), (V(L::read(ones, !live & L::ALL)) * idle).0),
        }
    }
}

/// `leading` says that `live` is the first few lanes.
///
/// # Safety
/// The live elements can be written.
#[inline(always)]
unsafe fn write<T: Real, L: Vector>(value: L, to: *mut T, live: u64, leading: bool) {
    // SAFETY: both methods write only the live elements.
    unsafe { if leading { value.write_first(to, live) } else { value.write(to, live) } }
}

/// The lanes of two registers that hold the components of the complex elements in `live`.
#[inline(always)]
fn components<L: Vector>(live: Live) -> [u64; 2] {
    let both = match live {
        Live::All => u64::MAX,
        Live::First(count) => u64::MAX >> (64 - 2 * count),
        Live::Set(mut spread) => {
            // This moves bit i to bit 2i, and the product then sets the bit above each.
            for (shift, keep) in [
                (16, 0x0000_ffff_0000_ffff),
                (8, 0x00ff_00ff_00ff_00ff),
                (4, 0x0f0f_0f0f_0f0f_0f0f),
                (2, 0x3333_3333_3333_3333),
                (1, 0x5555_5555_5555_5555),
            ] {
                spread = (spread | spread << shift) & keep;
            }
            spread * 3
        }
    };
    [both & L::ALL, both >> L::COUNT & L::ALL]
}
