//! Algorithms that only move or make elements: iota, gather, scatter, reverse and replace_if.

use super::segments::Offset;
use super::select::{TEST_LENGTH, Tester, with_flags};
use super::tasks::{map_pieces, pieces, share_pieces};
use super::{BLOCK_BYTES, TASK_BLOCKS};
use crate::problem::{Element, Function, Layout, Type, bad_index};
use crate::view::{Array, ArrayMut};
use invar_base::{Addr, Result};
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use invar_host::{by_isa, isa};
use std::hint::select_unpredictable;
use std::ops::Range;

/// The elements that a thread gathers or scatters at a time.
const INDEXED_LENGTH: usize = 1 << 12;
/// One thread scatters into an array up to this size, whose lines several would keep taking from each other.
const UNSHARED_BYTES: usize = 512 << 10;
/// The elements at each end that a reversal holds in registers.
const MIRRORED: usize = 16;

fn task_length(layout: Layout) -> usize {
    TASK_BLOCKS * BLOCK_BYTES / layout.size()
}

/// Calls `body`, an `#[inline(always)]` closure, where it may use this CPU's vectors.
#[inline(always)]
fn in_vectors(body: impl FnOnce()) {
    // A bad setting is for the calls that depend on the instruction set to report.
    match isa::selected() {
        Ok(isa) => {
            by_isa!(isa, { avx2: invar_host::simd::avx2::Avx2::outline(body), portable: Portable::outline(body) })
        }
        Err(_) => Portable::outline(body),
    }
}

/// `out[i] = first + i`, for integers or real numbers.
pub fn iota(element: Type, first: &Element, out: ArrayMut) -> Result<()> {
    macro_rules! numbers {
        ($number:ty, $index:ty, $plus:path) => {
            |first: Array, part: Range<usize>, out: ArrayMut| {
                let (first, start) = (first.get::<$number>(0), part.start as $index);
                in_vectors(
                    #[inline(always)]
                    || out.fill_with((0..part.len()).map(|i| $plus(start.wrapping_add(i as $index) as $number, first))),
                )
            }
        };
    }
    // Vectors convert only integers of 32 bits.
    let is_short = i32::try_from(out.len()).is_ok();
    let fill: fn(Array, Range<usize>, ArrayMut) = match element {
        Type::F32 if is_short => numbers!(f32, i32, std::ops::Add::add),
        Type::F64 if is_short => numbers!(f64, i32, std::ops::Add::add),
        Type::F32 => numbers!(f32, usize, std::ops::Add::add),
        Type::F64 => numbers!(f64, usize, std::ops::Add::add),
        Type::I8 | Type::U8 => numbers!(u8, u8, u8::wrapping_add),
        Type::I16 | Type::U16 => numbers!(u16, u16, u16::wrapping_add),
        Type::I32 | Type::U32 => numbers!(i32, i32, i32::wrapping_add),
        Type::I64 | Type::U64 => numbers!(usize, usize, usize::wrapping_add),
        _ => unreachable!("only integers and real numbers are counted"),
    };
    let first = Array::of_element(first, out.layout());
    // SAFETY: each task writes its own part.
    unsafe { share_pieces(out.len(), task_length(out.layout()), &|_, part| fill(first, part.clone(), out.part(part))) }
}

/// Refuses a `map` that has an index which is not below `limit`.
fn check_map<I: Offset>(map: Array, limit: usize) -> Result<()> {
    let is_bad = |index: I| index.index() >= limit;
    let first_bad = |part: Range<usize>| {
        let indices = || map.part(part.clone()).iter::<I>();
        // With no early exit, the loop works in vectors.
        let mut has_bad = false;
        in_vectors(
            #[inline(always)]
            || has_bad = is_bad(indices().fold(I::of_index(0), I::greater_index)),
        );
        has_bad.then(|| indices().position(is_bad)).flatten().map(|position| part.start + position)
    };
    // SAFETY: the tasks only read.
    let found = unsafe { map_pieces(map.len(), task_length(map.layout()), &first_bad) }?;
    found.iter().flatten().next().map_or(Ok(()), |&position| Err(bad_index(position)))
}

/// `out[i] = x[map[i]]`.
pub fn gather(map: Array, x: Array, out: ArrayMut) -> Result<()> {
    fn by<I: Offset>(map: Array, x: Array, out: ArrayMut) -> Result<()> {
        check_map::<I>(map, x.len())?;
        let task = |_, part: Range<usize>| out.part(part.clone()).gather(x, map.part(part).iter().map(I::index));
        // SAFETY: each task writes its own part of `out`, which overlaps nothing that is read.
        unsafe { share_pieces(map.len(), INDEXED_LENGTH, &task) }
    }
    assert!(out.is_apart_from(x) && out.is_apart_from(map));
    if map.layout() == Layout::INDEX { by::<usize>(map, x, out) } else { by::<i32>(map, x, out) }
}

/// `out[map[i]] = x[i]`.
///
/// # Safety
/// No index is in the map twice.
pub unsafe fn scatter(map: Array, x: Array, out: ArrayMut) -> Result<()> {
    unsafe fn by<I: Offset>(map: Array, x: Array, out: ArrayMut) -> Result<()> {
        check_map::<I>(map, out.len())?;
        let task = |_, part: Range<usize>| out.scatter(x.part(part.clone()), map.part(part).iter().map(I::index));
        let length = if out.bytes() <= UNSHARED_BYTES { map.len().max(1) } else { INDEXED_LENGTH };
        // SAFETY: each task writes the places of its own indices, and `out` overlaps nothing that is read.
        unsafe { share_pieces(map.len(), length, &task) }
    }
    assert!(out.is_apart_from(x) && out.is_apart_from(map));
    // SAFETY: the contract is the same.
    unsafe { if map.layout() == Layout::INDEX { by::<usize>(map, x, out) } else { by::<i32>(map, x, out) } }
}

/// Exchanges whole groups of elements from the start of `part` on with their mirror images, and returns where it stops.
///
/// # Safety
/// `x` and `out` have `n` elements of T's size, and `part` lies within the first half of those.
unsafe fn mirror_groups<T: Copy>(n: usize, x: Addr, out: Addr, part: Range<usize>) -> usize {
    let end = part.end - part.len() % MIRRORED;
    let group = |array: Addr, first: usize| array.plus(first * size_of::<T>()).as_ptr::<[T; MIRRORED]>();
    in_vectors(
        #[inline(always)]
        || {
            for first in (part.start..end).step_by(MIRRORED) {
                let opposite = n - MIRRORED - first;
                // SAFETY: both groups are among the n elements.
                unsafe {
                    let (front, back) = (group(x, first).read_unaligned(), group(x, opposite).read_unaligned());
                    group(out, first).write_unaligned(std::array::from_fn(|i| back[MIRRORED - 1 - i]));
                    group(out, opposite).write_unaligned(std::array::from_fn(|i| front[MIRRORED - 1 - i]));
                }
            }
        },
    );
    end
}

/// Writes the elements in the opposite order. `out` may be `x`.
pub fn reverse(x: Array, out: ArrayMut) -> Result<()> {
    assert!(out.is_same_or_apart(x));
    let n = x.len();
    let (from, to) = (x.addr(), out.checked(n, x.layout()));
    let task = |_, part: Range<usize>| {
        // SAFETY: both views have n elements of this size, and the part is in their first half.
        let done = unsafe {
            match x.layout().size() {
                1 => mirror_groups::<u8>(n, from, to, part.clone()),
                2 => mirror_groups::<u16>(n, from, to, part.clone()),
                4 => mirror_groups::<u32>(n, from, to, part.clone()),
                8 => mirror_groups::<u64>(n, from, to, part.clone()),
                _ => part.start,
            }
        };
        let (front, back) = (done..part.end, n - part.end..n - done);
        if from == to {
            out.part(front).exchange_mirrored(out.part(back));
        } else {
            out.part(front.clone()).gather(x, back.clone().rev());
            out.part(back).gather(x, front.rev());
        }
    };
    if n % 2 == 1 {
        out.at(n / 2).copy_from(x.at(n / 2));
    }
    // SAFETY: each task keeps to its own part and that part's mirror image.
    unsafe { share_pieces(n / 2, task_length(x.layout()) / 2, &task) }
}

/// Overwrites with `value` each element whose flag is set. They have T's size, and T is an integer.
fn blend<T: Copy>(flags: Array, value: Array, elements: ArrayMut) {
    assert!(flags.len() == elements.len() && value.bytes() == size_of::<T>() && value.layout() == elements.layout());
    // SAFETY: the value has T's size.
    let value = unsafe { value.addr().as_ptr::<T>().read_unaligned() };
    let first = elements.addr().as_ptr::<T>();
    in_vectors(
        #[inline(always)]
        move || {
            for (index, flag) in flags.iter::<u8>().enumerate() {
                // SAFETY: there is an element of T's size for each flag.
                unsafe {
                    let element = first.add(index);
                    element.write_unaligned(select_unpredictable(flag != 0, value, element.read_unaligned()));
                }
            }
        },
    );
}

/// `out[i] = predicate(x[i]) ? value : x[i]`. `out` may be `x`.
pub fn replace(predicate: &Function, value: &Element, x: Array, out: ArrayMut) -> Result<()> {
    assert!(out.is_same_or_apart(x));
    let tester = Tester::new(predicate);
    let value = Array::of_element(value, x.layout());
    let replace_part = |x: Array, out: ArrayMut| {
        with_flags(x.len(), |flags, _| {
            tester.apply(x, x, flags);
            if out.addr() != x.addr() {
                out.copy_from(x);
            }
            match x.layout().size() {
                1 => blend::<u8>(*flags, value, out),
                2 => blend::<u16>(*flags, value, out),
                4 => blend::<u32>(*flags, value, out),
                8 => blend::<u64>(*flags, value, out),
                16 => blend::<[u64; 2]>(*flags, value, out),
                _ => (0..x.len()).filter(|&i| flags.get::<u8>(i) != 0).for_each(|i| out.at(i).copy_from(value)),
            }
        })
    };
    // A short part is still in the first cache when it is blended, and the next one's loads overlap its stores.
    let length = (TEST_LENGTH / x.layout().size()).max(TEST_LENGTH / 16);
    let task = |_, task| pieces(task, length).for_each(|part| replace_part(x.part(part.clone()), out.part(part)));
    // SAFETY: each task keeps to its own indices, which in `out` share no bytes with the input's other indices.
    unsafe { share_pieces(x.len(), task_length(x.layout()), &task) }
}
