//! The loops that every function is compiled into.
//!
//! Tails go through the same instructions as whole registers, with masked loads and stores. The main path leaves rare
//! elements unwritten, so that their arguments survive an in-place call, and reports them a window at a time.
//!
//! The unsafe functions here share one contract. The CPU has the lanes' instruction set, the function's scalars can be
//! read, and so can the given elements of each of its inputs. Those of each output can be written.

use super::streams::{Live, MAX_LANES, Streams};
use crate::function::{fault_of, main_path};
use crate::prelude::*;
use invar_base::Addr;
use invar_host::simd::Vector;

/// The elements that one set of rare ones can span. A set is an integer with bit 0 for the first.
pub const WINDOW: usize = MAX_LANES;

/// Where a sweep stopped. It has done every element before `start`, and the window from there except its `rare` set.
#[derive(Clone, Copy)]
pub struct Stop {
    pub start: usize,
    pub rare: u64,
}

impl Stop {
    /// The `start` of a sweep that met no rare element.
    const CLEAN: usize = usize::MAX;

    /// Whether the main path held for every element.
    #[inline]
    pub fn is_clean(self) -> bool {
        self.start == Self::CLEAN
    }

    /// Where to go on, after a sweep up to `end`.
    #[inline]
    pub fn next(self, end: usize) -> usize {
        self.start.saturating_add(WINDOW).min(end)
    }
}

/// For each fault, from the lowest bit up, the set of a window's elements that have it.
pub type FaultSets = [u64; 4];

/// Runs the main path over `start..end`, which is not empty. It stops one window after the first rare element.
#[inline(always)]
pub unsafe fn main<F: Function<I, O>, T: Real, L: Vector, M: Mode, const I: usize, const O: usize>(
    streams: &Streams,
    start: usize,
    mut end: usize,
) -> Stop {
    // A local copy stays in registers, since no store can change it.
    let streams = *streams;
    let mut index = start;
    let mut stop = Stop { start: Stop::CLEAN, rare: 0 };
    // Below this index, the next register's elements are all there too.
    let mut roomy = (end + 1).saturating_sub(2 * L::COUNT);
    // SAFETY: only live elements are touched, and they are in `start..end`.
    unsafe {
        let scalars = streams.scalars::<F, T, L, I, O>();
        loop {
            let mut x = if end - index >= L::COUNT {
                streams.load::<F, T, L, I, O>(scalars, index, Live::All)
            } else {
                streams.load::<F, T, L, I, O>(scalars, index, Live::First(end - index))
            };
            // The inner loop takes whole registers with no rare element. It leaves the last results unstored.
            let (mut y, holds) = loop {
                let (y, holds) =
                    if F::SIGNS_ONLY { signs::<F, L, M, I, O>(x) } else { main_path::<F, T, L, M, I, O>(x) };
                if !L::all(holds.0) || index >= roomy {
                    break (y, holds);
                }
                streams.store::<F, T, L, I, O>(index, y, Live::All);
                index += L::COUNT;
                x = streams.load::<F, T, L, I, O>(scalars, index, Live::All);
            };
            let count = L::COUNT.min(end - index);
            let live = Live::First(count).set::<L>();
            let mut rare = live & !L::set(holds.0);
            if rare != 0 && I == 1 {
                // NaNs are common as missing values, and need no rare path. The main path may have raised a flag on
                // them, so the sweep no longer counts as clean.
                let x = streams.load::<F, T, L, I, O>(scalars, index, Live::Set(live))[0];
                for y in &mut y {
                    *y = x.is_nan().select(x + x, *y);
                }
                rare &= !L::set(x.is_nan().0);
                stop.start = stop.start.min(end);
            }
            if rare == 0 {
                streams.store::<F, T, L, I, O>(index, y, Live::First(count));
            } else {
                streams.store::<F, T, L, I, O>(index, y, Live::Set(live & !rare));
                stop.start = stop.start.min(index);
                stop.rare |= rare << (index - stop.start);
                end = stop.next(end);
                roomy = (end + 1).saturating_sub(2 * L::COUNT);
            }
            index += count;
            if index == end {
                return stop;
            }
        }
    }
}

/// Runs the main path on one register's worth of elements or fewer, stored as the lanes' type. With no loop, it
/// prepares no constants. It returns false, and writes nothing, if any element is rare.
#[inline(always)]
pub unsafe fn once<F: Function<I, O>, L: Vector, M: Mode, const I: usize, const O: usize>(
    inputs: [Addr; 2],
    outputs: [Addr; 2],
    count: usize,
) -> bool {
    let streams = Streams::new(&inputs, &outputs);
    let live = Live::First(count);
    // SAFETY: only live elements are touched.
    unsafe {
        let scalars = streams.scalars::<F, L::Real, L, I, O>();
        let (results, holds) = F::main::<L, M>(streams.load::<F, L::Real, L, I, O>(scalars, 0, live));
        let clean = live.set::<L>() & !L::set(holds.0) == 0;
        if clean {
            streams.store::<F, L::Real, L, I, O>(0, results, live);
        }
        clean
    }
}

/// Runs the rare path on the set `left` of the window from `start`.
#[inline(always)]
pub unsafe fn rare<F: Function<I, O>, T: Real, L: Vector, const I: usize, const O: usize>(
    streams: &Streams,
    start: usize,
    mut left: u64,
) -> FaultSets {
    let mut sets = FaultSets::default();
    while left != 0 {
        let offset = left.trailing_zeros();
        let index = start + offset as usize;
        let live = left >> offset & L::ALL;
        left ^= live << offset;
        // SAFETY: only live elements are touched.
        let x = unsafe { streams.load::<F, T, L, I, O>(streams.scalars::<F, T, L, I, O>(), index, Live::Set(live)) };
        let mut y =
            if T::DOUBLE == L::DOUBLE && !F::COMPLEX_ARGUMENTS { F::rare(x) } else { shared_rare::<F, L, I, O>(x) };
        // SAFETY: only live elements are touched.
        unsafe { streams.store::<F, T, L, I, O>(index, y, Live::Set(live)) };
        if T::DOUBLE != L::DOUBLE {
            for y in &mut y {
                *y = narrowed::<T, L>(*y);
            }
        }
        let faults = fault_of::<F, T, L, I, O>(x, y);
        if L::set(faults.gt(0.0).0) & live != 0 {
            for (bit, set) in sets.iter_mut().enumerate() {
                *set |= (L::set(faults.eq(f64::from(1 << bit)).0) & live) << offset;
            }
        }
    }
    sets
}

/// One copy of a rare path, for both the types that may be computed in these lanes.
#[inline(always)]
fn shared_rare<F: Function<I, O>, L: Vector, const I: usize, const O: usize>(x: [V<L>; I]) -> [V<L>; O] {
    L::outline(
        #[inline(always)]
        || F::rare(x),
    )
}

/// `y`, rounded to `T`.
#[inline(always)]
fn narrowed<T: Real, L: Vector>(y: V<L>) -> V<L> {
    let mut elements = [T::default(); MAX_LANES];
    // SAFETY: there is room for every lane.
    unsafe {
        y.0.write(elements.as_mut_ptr(), L::ALL);
        V(L::read(elements.as_ptr(), L::ALL))
    }
}

/// Applies a function that only changes signs to components that are still interleaved.
#[inline(always)]
fn signs<F: Function<I, O>, L: Vector, M: Mode, const I: usize, const O: usize>(x: [V<L>; I]) -> ([V<L>; O], Mask<L>) {
    // The function's values at zero are the signs to flip.
    let (mut y, holds) = F::main::<L, M>([V::of(0.0); I]);
    let [first, second] = L::zip(y[0].0, y[O - 1].0);
    y[0] = V(L::xor(x[0].0, first));
    y[O - 1] = V(L::xor(x[I - 1].0, second));
    (y, holds)
}
