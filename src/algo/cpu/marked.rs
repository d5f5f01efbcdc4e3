//! Sums of short segments of irregular lengths, in AVX2's vectors. A loop over such segments mispredicts a branch for
//! each. Here, as on a GPU, each lane takes one run, and starts again wherever a bit *marks* the start of a segment.

use super::batches::MarkedLoop;
use super::ordered::{Join, MOST_NODES, Nodes, OCTET};
use super::segments::{Batch, Offset};
use super::vector_sums::{Kept, Summand, VectorSums, chains, splat, write_octet};
use crate::problem::{Layout, Output, Type, order::run_length};
use crate::view::Array;
use invar_base::Addr;
use invar_host::simd::Simd;
use invar_host::simd::avx2::Avx2;
use std::arch::x86_64::*;
use std::hint::select_unpredictable;
use std::mem::MaybeUninit;

/// The most values in an octet of runs.
const LONGEST_OCTET: usize = OCTET * run_length(1);
/// The fewest segments that are worth the octets at a batch's two ends, which are taken whole.
const FEWEST_SEGMENTS: usize = 16;

/// The loop for sums of this type, if there is one.
pub fn marked_loop(values: Type) -> Option<MarkedLoop> {
    match values {
        Type::I32 | Type::U32 => Some(fold_if_irregular::<u32>),
        Type::I64 | Type::U64 => Some(fold_if_irregular::<u64>),
        Type::F32 => Some(fold_if_irregular::<f32>),
        Type::F64 => Some(fold_if_irregular::<f64>),
        _ => None,
    }
}

unsafe fn fold_if_irregular<T: Summand>(batch: &Batch, x: Addr, init: Option<Addr>, output: Output, out: Addr) -> bool {
    let (count, n) = (batch.segments().len(), batch.elements().len());
    // The compiler makes vectors of an integer segment's total, so that gains only while segments are shorter.
    let halvings = u32::from(T::IS_EXACT && output == Output::Totals);
    let are_short =
        count >= FEWEST_SEGMENTS && n > 0 && n <= (2 * count * run_length(size_of::<T>())) >> (2 * halvings);
    if !are_short || (1..FEWEST_SEGMENTS / 2).all(|next| batch.after(next).first_length() == batch.first_length()) {
        return false;
    }
    // SAFETY: the contract is the same.
    unsafe {
        let init = init.map(|init| *init.as_ptr::<T>());
        let fold = if batch.offsets().layout() == Layout::INDEX { fold::<T, usize> } else { fold::<T, i32> };
        fold(batch.offsets(), x, init, output, out);
    }
    true
}

/// Scans an octet of runs into `out`, which may be `x`. A word of `marks` has a bit for each value of its run. `nodes`
/// has those of the segment that comes into the octet, whose first run has this `number`.
#[inline(always)]
unsafe fn scan_octet<T: Summand>(
    x: Addr,
    marks: [u32; OCTET],
    number: usize,
    nodes: &mut Nodes<VectorSums<T>>,
    init: T,
    is_exclusive: bool,
    out: Addr,
) {
    let mut kept = Kept::<T>::new();
    // SAFETY: the CPU has AVX2, and `x` and `out` have an octet of runs. Each sum is kept before it is read.
    unsafe {
        // Each 32 bits of a lane have its run's marks.
        let words: [[u32; 8]; 2] = std::array::from_fn(|bundle| {
            std::array::from_fn(|word| marks[(bundle * T::LANES + word * T::LANES / 8) % OCTET])
        });
        let words = [_mm256_loadu_si256(words[0].as_ptr().cast()), _mm256_loadu_si256(words[1].as_ptr().cast())];
        let restart = std::convert::identity(
            #[inline(always)]
            |bundle: usize, step: usize, sums: __m256, start: __m256| {
                let is_marked = _mm256_sllv_epi32(words[bundle], _mm256_set1_epi32(31 - step as i32));
                _mm256_blendv_ps(sums, start, _mm256_castsi256_ps(is_marked))
            },
        );
        let totals = chains::<T>(
            x,
            #[inline(always)]
            |bundle, step, sums, values| {
                let before = restart(bundle, step, sums, splat(T::NEUTRAL));
                let after = T::add(before, values);
                kept.set(bundle, step, if is_exclusive { before } else { after });
                after
            },
        );

        let mut carries = [T::NEUTRAL; 2 * OCTET];
        for run in 0..OCTET {
            carries[run] = nodes.carry().map_or(T::NEUTRAL, |carry| *carry.as_ptr());
            if marks[run] != 0 {
                nodes.restart();
            }
            nodes.next_leaf().as_ptr::<T>().write(totals[run]);
            nodes.push(number + run);
        }
        let mut carries =
            [_mm256_loadu_ps(carries.as_ptr().cast()), _mm256_loadu_ps(carries[T::LANES..].as_ptr().cast())];
        write_octet::<T>(
            out,
            #[inline(always)]
            |bundle, step| {
                carries[bundle] = restart(bundle, step, carries[bundle], splat(init));
                T::add(carries[bundle], kept.get(bundle, step))
            },
        );
    }
}

/// The marks of an octet of runs of this length, from a byte for each of its values.
#[inline(always)]
unsafe fn marks_of(flags: &[u8; LONGEST_OCTET + 16], length: usize) -> [u32; OCTET] {
    let mut marks = [0; OCTET];
    for (run, word) in marks.iter_mut().enumerate() {
        // SAFETY: the CPU has AVX2, and the flags have 32 bytes from each run's start.
        let bits = unsafe { _mm256_movemask_epi8(_mm256_loadu_si256(flags.as_ptr().add(run * length).cast())) };
        *word = bits as u32 & u32::MAX >> (32 - length);
    }
    marks
}

/// # Safety
/// As for a [`MarkedLoop`], with the offsets of a batch that has some values.
unsafe fn fold<T: Summand, O: Offset>(offsets: Array, x: Addr, init: Option<T>, output: Output, out: Addr) {
    let sums = VectorSums::<T>::default();
    let length = run_length(size_of::<T>());
    let octet = OCTET * length;
    let count = offsets.len() - 1;
    let offset = |segment: usize| offsets.get::<O>(segment).index();
    let (start, end) = (offset(0), offset(count));
    Avx2::outline(
        #[inline(always)]
        // SAFETY: the CPU has AVX2. An octet is taken in place only if the batch has all its values, and the copies
        // between an octet's room and the arrays keep to the batch's values.
        || unsafe {
            let mut room = MaybeUninit::<[T; 2 * MOST_NODES]>::uninit();
            let init_addr = init.as_ref().map(|init| Addr::of(init));
            let mut nodes = Nodes::new(sums, init_addr, Addr::of(room.as_mut_ptr()), 2 * MOST_NODES);
            // An octet's own room starts at the second place. The first is the total of an empty segment.
            let mut own = [T::default(); 1 + LONGEST_OCTET];
            own[0] = init.unwrap_or_default();
            let own = own.as_mut_ptr();
            let (mut started, mut ended) = (0, 0);
            for first in (start - start % octet..end).step_by(octet) {
                let (from, to) = (first.max(start), end.min(first + octet));
                let mut flags = [0u8; LONGEST_OCTET + 16];
                while offset(started) < to {
                    flags[(offset(started) - first) % LONGEST_OCTET] = u8::MAX;
                    started += 1;
                }

                let is_whole = to - from == octet;
                let given = x.as_ptr::<T>().add(from - start);
                let held = own.add(1 + from - first);
                if !is_whole {
                    held.copy_from(given, to - from);
                }
                let values = Addr::of(if is_whole { given } else { own.add(1) });
                let outputs = sums.at(out, from - start);
                let scanned = if is_whole && output != Output::Totals { outputs } else { Addr::of(own.add(1)) };
                let (marks, init) = (marks_of(&flags, length), init.unwrap_or(T::NEUTRAL));
                scan_octet(values, marks, first / length, &mut nodes, init, output == Output::Exclusive, scanned);

                if output == Output::Totals {
                    while ended < count && offset(ended + 1) <= to {
                        let is_empty = offset(ended) == offset(ended + 1);
                        let place = select_unpredictable(is_empty, 0, offset(ended + 1).wrapping_sub(first));
                        *out.as_ptr::<T>().add(ended) = *own.add(place.min(octet));
                        ended += 1;
                    }
                } else if !is_whole {
                    outputs.as_ptr::<T>().copy_from(held, to - from);
                }
            }
        },
    );
}
