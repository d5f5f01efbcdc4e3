//! The sum of two matrices whose rows strictly ascend, with the bits that `problem::product` gives alpha I A + beta B.
//!
//! Comparing columns is a chain of dependent loads, so it is done once: the first pass leaves a byte for each entry of
//! the sum, which says where it comes from. The second pass follows those bytes, with no branch even between rows.
//! Where the terms have the same pattern, as they often do, neither is needed.

use crate::cpu::arrays::{Array, Index, Integers, NoValue, TypedCsr};
use crate::cpu::shares::{tasks_for, threads_for};
use crate::problem::{Csr, IndexType};
use invar_base::{Addr, Result, Scalar, try_vec};
use invar_host::number::Element;
use invar_host::shares::{bisect, boundary};
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use invar_host::{by_isa, isa, pool};
use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::OnceLock;

const FROM_A: u8 = 1;
const FROM_B: u8 = 2;
/// Rows of this length are worth comparing whole.
const LONG: i64 = 8;

/// A sum whose pattern is known.
pub struct Merge {
    terms: [Csr; 2],
    threads: usize,
    /// The first row of each task, and the end of the last.
    rows: Vec<i64>,
    /// What `compare` found for each task.
    counts: Vec<OnceLock<Compared>>,
    /// Of each row of the sum.
    lengths: Integers,
    /// A task's bytes start after as many as the terms have entries in earlier rows.
    origins: Addr,
}

impl Merge {
    /// The scratch that a sum takes.
    pub fn bytes([a, b]: &[Csr; 2]) -> usize {
        (a.rows * a.index_type.size()).saturating_add(a.nnz).saturating_add(b.nnz).max(1)
    }

    /// Compares the patterns.
    ///
    /// # Safety
    /// The terms have the same shape and types, and have passed `check_ascent` with rows that ascend. The host can
    /// read them and use the scratch, for as long as the merge lives.
    pub unsafe fn new(terms: [Csr; 2], scratch: Addr) -> Result<Self> {
        let c = &terms[0];
        // SAFETY: there is an offset after the last row.
        let work = unsafe { entries_before(&terms, c.rows as i64) } + c.rows;
        let threads = threads_for(work)?;
        let tasks = tasks_for(work, threads);
        let mut rows = try_vec(tasks + 1)?;
        let mut counts = try_vec(tasks)?;
        counts.resize_with(tasks, OnceLock::new);
        rows.extend((0..=tasks).map(|task| {
            let wanted = boundary(work, task, tasks);
            // SAFETY: the terms have that row.
            bisect(0..c.rows, |row| unsafe { entries_before(&terms, row as i64) } + row < wanted) as i64
        }));
        let lengths = Integers::new(scratch, c.index_type);
        let origins = scratch.plus(c.rows * c.index_type.size());
        let this = Self { terms, threads, rows, counts, lengths, origins };
        let compare = if c.index_type == IndexType::I32 { compare::<i32> } else { compare::<i64> };
        pool::for_each(threads, tasks, |_, task| {
            // SAFETY: the terms are valid, and the tasks' rows are disjoint.
            this.counts[task].get_or_init(|| unsafe { compare(&this, this.rows[task]..this.rows[task + 1]) });
        });
        Ok(this)
    }

    pub fn nnz(&self) -> usize {
        self.counts.iter().map(|count| count.wait().entries).sum()
    }

    /// Writes all of `c`, which may be a pattern if both factors are 0. With a factor of 0, a term's values are not read.
    ///
    /// # Safety
    /// `c` has the terms' shape and types, and offsets that can count `nnz`. The host can write that many entries.
    pub unsafe fn fill(&self, factors: [Scalar; 2], c: &Csr) -> Result<()> {
        let fill = by_isa!(isa::selected()?, {
            avx2: match c.index_type {
                IndexType::I32 => typed!(c.value_type, fill::<invar_host::simd::avx2::Avx2, i32>),
                IndexType::I64 => typed!(c.value_type, fill::<invar_host::simd::avx2::Avx2, i64>),
            },
            portable: match c.index_type {
                IndexType::I32 => typed!(c.value_type, fill::<Portable, i32>),
                IndexType::I64 => typed!(c.value_type, fill::<Portable, i64>),
            },
        });
        let offsets = Integers::new(c.offsets, c.offset_type);
        let mut starts = try_vec(self.rows.len())?;
        let mut start = c.base as i64;
        for count in &self.counts {
            starts.push(start);
            start += count.wait().entries as i64;
        }
        // SAFETY: each task writes the offsets after its own rows, and the entries that it counted.
        unsafe {
            offsets.set(0, c.base as i64);
            pool::for_each(self.threads, self.counts.len(), |_, task| {
                let rows = self.rows[task]..self.rows[task + 1];
                let mut end = starts[task];
                for row in rows.clone() {
                    end += self.lengths.get(row);
                    offsets.set(row + 1, end);
                }
                fill(self, rows, factors, c, starts[task]..end, self.counts[task].wait().same_pattern);
            });
        }
        Ok(())
    }

    unsafe fn origins(&self, row: i64) -> Array<u8> {
        // SAFETY: the terms have that row.
        Array::new(self.origins.plus(unsafe { entries_before(&self.terms, row) }))
    }
}

unsafe fn entries_before(terms: &[Csr; 2], row: i64) -> usize {
    // SAFETY: each term has that offset.
    terms.iter().map(|csr| unsafe { Integers::new(csr.offsets, csr.offset_type).get(row) } as usize - csr.base).sum()
}

/// What the comparison of some rows has found.
struct Compared {
    /// Of the sum.
    entries: usize,
    /// Whether the terms have the same pattern there. If so, no bytes are left.
    same_pattern: bool,
}

unsafe fn compare<I: Index>(merge: &Merge, rows: Range<i64>) -> Compared {
    let [a, b] = merge.terms.each_ref().map(TypedCsr::<I, NoValue>::new);
    let lengths = merge.lengths;
    let shift = a.base - b.base;
    let mut count = 0;
    // SAFETY: the terms have these rows, which give at most as many bytes as they have entries.
    unsafe {
        let same = |left: Range<i64>, right| shift == 0 && a.columns.slice(left) == b.columns.slice(right);
        let [left, right] = [&a, &b].map(|term| term.offsets.get(rows.start)..term.offsets.get(rows.end));
        if same(left.clone(), right) && rows.clone().all(|row| a.row(row).count() == b.row(row).count()) {
            rows.for_each(|row| lengths.set(row, a.row(row).count() as i64));
            return Compared { entries: left.count(), same_pattern: true };
        }
        let origins = merge.origins(rows.start);
        for row in rows {
            let Range { start: mut i, end: a_end } = a.row(row);
            let Range { start: mut j, end: b_end } = b.row(row);
            let first = count;
            if a_end - i >= LONG && same(i..a_end, j..b_end) {
                origins.slice_mut(count..count + a_end - i).fill(FROM_A | FROM_B);
                count += a_end - i;
                i = a_end;
                j = b_end;
            }
            while i < a_end && j < b_end {
                let left = a.columns.get(i).get();
                let right = b.columns.get(j).get() + shift;
                origins.set(count, u8::from(left <= right) * FROM_A + u8::from(right <= left) * FROM_B);
                i += i64::from(left <= right);
                j += i64::from(right <= left);
                count += 1;
            }
            let rest = (a_end - i) + (b_end - j);
            origins.slice_mut(count..count + rest).fill(if i < a_end { FROM_A } else { FROM_B });
            count += rest;
            lengths.set(row, count - first);
        }
    }
    Compared { entries: count as usize, same_pattern: false }
}

/// An entry of alpha I A, where `None` stands for 1.
#[inline(always)]
fn scaled<V: Element>(stored: V, alpha: Option<V>) -> V {
    let sum = V::ONE.madd(stored, V::ZERO);
    if let Some(alpha) = alpha { sum.madd(alpha, V::ZERO) } else { sum }
}

unsafe fn fill<S: Simd, I: Index, V: Element>(
    merge: &Merge,
    rows: Range<i64>,
    [alpha, beta]: [Scalar; 2],
    c: &Csr,
    entries: Range<i64>,
    same: bool,
) {
    S::outline(
        #[inline(always)]
        move || {
            let [a, b] = merge.terms.each_ref().map(TypedCsr::<I, V>::new);
            let has_values = !c.values.is_null();
            let c = TypedCsr::<I, V>::new(c);
            let reads_a = alpha != Scalar::ZERO;
            let reads_b = beta != Scalar::ZERO;
            let alpha = (alpha != Scalar::ONE).then(|| V::from_scalar(alpha));
            let beta = V::from_scalar(beta);
            // An absent entry is read from here.
            let zero = V::ZERO;
            // SAFETY: the origins advance through exactly the entries of these rows.
            unsafe {
                let origins = merge.origins(rows.start);
                let mut i = a.offsets.get(rows.start);
                let mut j = b.offsets.get(rows.start);
                if same {
                    for (nth, column) in (0..).zip(c.columns.slice_mut(entries.clone())) {
                        *column = I::new(a.columns.get(i + nth).get() - a.base + c.base);
                    }
                    if !has_values {
                        return;
                    }
                    for (nth, sum) in (0..).zip(c.values.slice_mut(entries)) {
                        let value = if reads_a { scaled(a.values.get(i + nth), alpha) } else { V::ZERO };
                        *sum = if reads_b { b.values.get(j + nth).madd(beta, value) } else { value };
                    }
                    return;
                }
                for (nth, position) in (0..).zip(entries) {
                    let origin = origins.get(nth);
                    let in_a = origin & FROM_A != 0;
                    let in_b = origin & FROM_B != 0;
                    let (column, base) =
                        select_unpredictable(in_a, (a.columns.at(i), a.base), (b.columns.at(j), b.base));
                    c.columns.set(position, I::new(column.read().get() - base + c.base));
                    let mut value = V::ZERO;
                    if reads_a {
                        let stored = select_unpredictable(in_a, a.values.at(i).cast_const(), &raw const zero).read();
                        value = scaled(stored, alpha);
                    }
                    if has_values {
                        c.values.set(position, value);
                    }
                    if reads_b {
                        let stored = select_unpredictable(in_b, b.values.at(j).cast_const(), &raw const zero).read();
                        let mut unused = V::ZERO;
                        select_unpredictable(in_b, c.values.at(position), &raw mut unused)
                            .write(stored.madd(beta, value));
                    }
                    i += i64::from(in_a);
                    j += i64::from(in_b);
                }
            }
        },
    )
}
