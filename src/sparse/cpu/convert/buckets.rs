//! The transpose of a small matrix on several threads, in two steps.
//!
//! A counting sort gives neighbouring places to different threads, which then take cache lines from each other. Here each
//! thread first deals its entries into buckets of the result's rows, in memory of its own. Then one thread puts each bucket
//! in order.

use crate::cpu::arrays::{Array, Index};
use crate::cpu::entries::{Pattern, for_each_used_row, share};
use crate::cpu::shares::threads_for;
use crate::problem::{IndexType, Stored};
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::pool;
use std::ops::Range;

const BUCKETS: usize = 64;
/// With more entries, the second copy of them no longer stays in the threads' caches.
const MOST_ENTRIES: usize = 1 << 18;

/// An entry of the result, whose row counts from 0.
#[derive(Clone, Copy)]
struct Dealt<I, T> {
    row: I,
    column: I,
    value: T,
}

/// Where each bucket of one part's entries starts among the dealt ones, and then where the last ends.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Starts([u32; BUCKETS + 1]);

impl Starts {
    fn of(&self, bucket: usize) -> Range<i64> {
        self.0[bucket].into()..self.0[bucket + 1].into()
    }
}

/// Writes the transpose, with values as they are, and returns true, if this method suits the matrix.
///
/// # Safety
/// `stored` is valid CSR with three arrays. `copy` has its types and room for its transpose, and any values that it has.
pub unsafe fn transpose_in_buckets(stored: &Stored, copy: &Stored) -> Result<bool> {
    fn for_values<I: Index>(copy: &Stored) -> unsafe fn(&Stored, &Stored, usize) -> Result<()> {
        match copy.value_type.size() {
            _ if copy.values.is_null() => transpose::<I, [u32; 0]>,
            4 => transpose::<I, [u32; 1]>,
            8 => transpose::<I, [u32; 2]>,
            _ => transpose::<I, [u32; 4]>,
        }
    }

    let has_one_width = stored.offset_type == copy.index_type && copy.offset_type == copy.index_type;
    if stored.len > MOST_ENTRIES || stored.cols > stored.len || !has_one_width {
        return Ok(false);
    }
    let threads = threads_for(stored.len / 2)?;
    if threads <= 2 {
        return Ok(false);
    }
    let transpose = if copy.index_type == IndexType::I32 { for_values::<i32>(copy) } else { for_values::<i64>(copy) };
    // SAFETY: these are the types of both matrices.
    unsafe { transpose(stored, copy, threads) }.map(|()| true)
}

/// # Safety
/// As for [`transpose_in_buckets`]. All indices and offsets are of type `I`, and values have the size of `T`.
unsafe fn transpose<I: Index, T: Copy>(stored: &Stored, copy: &Stored, threads: usize) -> Result<()> {
    let shift = stored.cols.div_ceil(BUCKETS).next_power_of_two().ilog2();
    let mut dealt_room = Scratch::<Dealt<I, T>>::with_capacity(stored.len)?;
    let mut starts = Scratch::<Starts>::filled(Starts([0; BUCKETS + 1]), threads)?;
    let dealt = Array::of(dealt_room.as_mut_ptr());
    let slots = Array::of(starts.as_mut_ptr());
    // SAFETY: each part has its own slot, and deals to its own entries' positions. Each bucket has its own rows.
    unsafe {
        pool::for_each(threads, threads, |_, part| {
            slots.set(part as i64, deal(stored, share(stored, part, threads), shift, copy.base as i64, dealt));
        });
        Array::new(copy.starts).set(0, I::new(copy.base as i64));
        let starts = &starts[..];
        pool::for_each(threads, stored.cols.div_ceil(1 << shift), |_, bucket| {
            let rows = (bucket << shift) as i64..stored.cols.min((bucket + 1) << shift) as i64;
            put_in_order(dealt, starts, bucket, rows, copy);
        });
    }
    Ok(())
}

/// Deals the entries of these rows among their own positions. A bucket has 2 to the `shift` rows of the result.
///
/// # Safety
/// The matrix is valid, and no other thread uses those positions of `dealt`.
unsafe fn deal<I: Index, T: Copy>(
    stored: &Stored,
    rows: Range<i64>,
    shift: u32,
    base: i64,
    dealt: Array<Dealt<I, T>>,
) -> Starts {
    let mut next = [0; BUCKETS + 1];
    if rows.is_empty() {
        return Starts(next);
    }
    let pattern = Pattern::known::<I>(stored);
    let values = Array::<T>::new(stored.values);
    let bucket_of = |column: i64| (column >> shift) as usize % BUCKETS;
    // SAFETY: the rows are the matrix's, and their entries are counted before they are dealt.
    unsafe {
        let positions = pattern.row(rows.start).start..pattern.row(rows.end - 1).end;
        let mut start = positions.start as u32;
        positions.for_each(|position| next[bucket_of(pattern.column(position))] += 1);
        for place in &mut next {
            start += std::mem::replace(place, start);
        }
        let starts = Starts(next);
        for_each_used_row(stored, rows, |row| {
            for position in pattern.row(row) {
                let column = pattern.column(position);
                let place = &mut next[bucket_of(column)];
                let entry = Dealt { row: I::new(column), column: I::new(row + base), value: values.get(position) };
                dealt.set((*place).into(), entry);
                *place += 1;
            }
        });
        starts
    }
}

/// Writes the entries of a bucket, which has these rows of the copy, and the offset after each row.
///
/// # Safety
/// All the parts have been dealt, and no other thread writes these rows.
unsafe fn put_in_order<I: Index, T: Copy>(
    dealt: Array<Dealt<I, T>>,
    parts: &[Starts],
    bucket: usize,
    rows: Range<i64>,
    copy: &Stored,
) {
    let base = copy.base as i64;
    let next = Array::<I>::new(copy.starts).numbered_from(-1);
    let columns = Array::<I>::new(copy.columns).numbered_from(base);
    let values = Array::<T>::new(copy.values).numbered_from(base);
    let earlier: u32 = parts.iter().map(|starts| starts.0[bucket] - starts.0[0]).sum();
    let mut start = I::new(base + i64::from(earlier));
    // SAFETY: the bucket's entries are in these rows, and follow those of the earlier buckets in the copy.
    unsafe {
        let entries = || parts.iter().flat_map(|starts| dealt.slice(starts.of(bucket)));
        next.slice_mut(rows.clone()).fill(I::new(0));
        entries().for_each(|entry| *next.at(entry.row.get()) += I::new(1));
        for place in next.slice_mut(rows) {
            start += std::mem::replace(place, start);
        }
        entries().for_each(|entry| {
            let place = next.get(entry.row.get()).get();
            next.set(entry.row.get(), I::new(place + 1));
            columns.set(place, entry.column);
            values.set(place, entry.value);
        });
    }
}
