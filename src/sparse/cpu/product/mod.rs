//! Sparse products on the CPU: Gustavson's row-by-row method, in two passes.
//!
//! The first pass counts the entries of each row, and the second writes them straight into C, sorted. A row is summed
//! by one thread, in a dense window of columns or in a hash table, so the threads never affect the bits. Scratch is one
//! workspace for each thread, whose size the budget decides: a row that does not fit is swept in pieces.
//! Where one thread does all the work and C's arrays are ours, `single` leaves the first pass out.
//!
//! Short rows, where setting up would cost more than the terms, take `light` or `short` instead of `piece`.
//!
//! `whole` takes all these steps in one call, and `in_place` is another method, for dense results.

mod in_place;
mod light;
mod order;
mod piece;
mod repeat;
mod rows;
mod schedule;
mod short;
mod single;
#[cfg(test)]
mod tests;
mod walk;
mod whole;
mod workspace;

pub use in_place::multiply_in_place;
pub use schedule::Schedule;
pub use single::{Grown, in_one_pass};
pub use whole::multiply_whole;

use crate::cpu::arrays::{Index, Integers, NoValue, TypedCsr, Value};
use crate::cpu::pages::touch_pages;
use crate::cpu::shares::coarse_threads_for;
use crate::problem::{Carver, Csr, DenseResult, Fill, IndexType, Parts, Product};
use invar_base::{Addr, Result, try_filled};
use invar_host::simd::Simd;
use invar_host::{by_isa, pool};
use rows::{Epilogue, Wanted};
use smallvec::SmallVec;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use walk::Factors;
use workspace::Workspace;

/// A pass over the rows of C.
#[derive(Clone, Copy)]
enum Pass<'a> {
    Count {
        c: &'a Csr,
        /// Each task leaves its number of entries.
        entries: &'a [AtomicUsize],
    },
    Fill(&'a Csr, Fill),
    /// Offsets, columns and values at once, by the only task.
    Append {
        c: &'a Csr,
        /// A row that starts later than this may not have room.
        last_start: i64,
        /// The task leaves the first such row.
        next_row: &'a AtomicUsize,
    },
    Dense(&'a DenseResult),
}

/// Writes C's row offsets and returns its number of entries.
///
/// # Safety
/// `schedule` was made for `product`, whose patterns have not changed since. The host can read them and write C's
/// offsets, and `scratch` is `schedule.workspace_bytes(product, Parts::Pattern)` bytes of host memory.
pub unsafe fn count(schedule: &Schedule, product: &Product, c: &Csr, scratch: Addr) -> Result<usize> {
    let layouts = schedule.workspaces(product, Parts::Pattern, &mut Carver::new(scratch));
    let links = if schedule.reaches(product) { layouts.links() } else { (Addr::NULL, 0) };
    // SAFETY: the links and all of C's offsets are yet to be written, and the schedule starts at C's first row.
    unsafe {
        touch_pages(schedule.threads_now()?, [links, (c.offsets, c.offset_bytes())]);
        Integers::new(c.offsets, c.offset_type).set(0, c.base as i64);
        count_after(0, schedule, product, c, scratch)
    }
}

/// [`count`], where the rows before the schedule's have `nnz` entries.
unsafe fn count_after(mut nnz: usize, schedule: &Schedule, product: &Product, c: &Csr, scratch: Addr) -> Result<usize> {
    let mut starts = try_filled(0, schedule.tasks())?;
    let counts: Vec<_> = starts.iter().map(|_| AtomicUsize::new(0)).collect();
    // SAFETY: the scratch has workspaces for patterns, and each task has a counter.
    unsafe { run::<NoValue>(schedule, product, Pass::Count { c, entries: &counts }, scratch)? };
    for (start, count) in starts.iter_mut().zip(counts) {
        *start = nnz;
        nnz = nnz.saturating_add(count.into_inner());
    }
    c.check_countable(nnz)?;
    let offsets = Integers::new(c.offsets, c.offset_type);
    // SAFETY: each task writes the offsets after its own rows.
    unsafe {
        pool::for_each(coarse_threads_for(c.rows)?, schedule.tasks(), |_, task| {
            let mut end = (starts[task] + c.base) as i64;
            for row in schedule.rows(task) {
                end += offsets.get(row + 1);
                offsets.set(row + 1, end);
            }
        });
    }
    Ok(nnz)
}

/// Writes C's columns, its values or both.
///
/// # Safety
/// As for [`count`], which gave C its offsets, but with a workspace for values if they are wanted. The host can
/// access the arrays that `what` concerns, and C's have room for its entries.
pub unsafe fn fill(schedule: &Schedule, product: &Product, c: &Csr, what: Fill, scratch: Addr) -> Result<()> {
    // SAFETY: the scratch has workspaces for the values if they are written. Several threads write all of C's rows.
    unsafe {
        let used = Csr { nnz: Integers::new(c.offsets, c.offset_type).get(c.rows as i64) as usize - c.base, ..*c };
        if what != Fill::Values {
            let value_bytes = if what == Fill::Pattern { 0 } else { used.value_bytes() };
            touch_pages(schedule.threads_now()?, [(c.values, value_bytes), (c.columns, used.column_bytes())]);
        }
        run_for(what.parts(), schedule, product, Pass::Fill(c, what), scratch)
    }
}

/// Writes a dense result.
///
/// # Safety
/// As for [`fill`].
pub unsafe fn fill_dense(schedule: &Schedule, product: &Product, c: &DenseResult, scratch: Addr) -> Result<()> {
    // SAFETY: the scratch has workspaces for values.
    unsafe { run_for(Parts::PatternAndValues, schedule, product, Pass::Dense(c), scratch) }
}

unsafe fn run_for(parts: Parts, schedule: &Schedule, product: &Product, pass: Pass, scratch: Addr) -> Result<()> {
    let run = if parts == Parts::Pattern { run::<NoValue> } else { typed!(product.a.value_type, run) };
    // SAFETY: any values have the type that the operands declare.
    unsafe { run(schedule, product, pass, scratch) }
}

/// The kernels are scalar but for short comparisons, so the one thing they want of an instruction set is FMA and bit
/// counting: AVX-512 machines run the AVX2 copy, and aarch64 has both in its baseline.
unsafe fn run<V: Value>(schedule: &Schedule, product: &Product, pass: Pass, scratch: Addr) -> Result<()> {
    let run_tasks = by_isa!(schedule.isa, {
        avx2: task_runner::<invar_host::simd::avx2::Avx2, V>(product.a.index_type),
        portable: task_runner::<invar_host::simd::portable::Portable, V>(product.a.index_type),
    });
    // SAFETY: the CPU has the schedule's instruction set, and this is the operands' index type.
    unsafe { run_tasks(schedule, product, pass, scratch) }
}

fn task_runner<S: Simd, V: Value>(index_type: IndexType) -> unsafe fn(&Schedule, &Product, Pass, Addr) -> Result<()> {
    match index_type {
        IndexType::I32 => run_tasks::<S, i32, V>,
        IndexType::I64 => run_tasks::<S, i64, V>,
    }
}

unsafe fn run_tasks<S: Simd, I: Index, V: Value>(
    schedule: &Schedule,
    product: &Product,
    pass: Pass,
    scratch: Addr,
) -> Result<()> {
    /// A worker's two views of its scratch. They are on cache lines of their own, since a stamp changes with every row.
    #[repr(align(128))]
    struct Spaces<I, V> {
        summing: Workspace<I, V>,
        counting: Workspace<I, NoValue>,
    }

    // SAFETY: A is valid, and on the host.
    let factors = unsafe { Factors::<I, V>::scheduled(product, schedule) };
    // SAFETY: A is valid, and on the host.
    let patterns = unsafe { Factors::<I, NoValue>::scheduled(product, schedule) };
    let epilogue = Epilogue::new(product);
    let cols = product.b.cols as i64;
    let linked = if schedule.reaches(product) { cols } else { 0 };
    let parts = if size_of::<V>() == 0 { Parts::Pattern } else { Parts::PatternAndValues };
    // SAFETY: each layout is carved from the scratch for these types, and a pass uses only one view of it.
    let spaces_in = |layout| unsafe { Spaces { summing: Workspace::new(&layout), counting: Workspace::new(&layout) } };
    let layouts = schedule.workspaces(product, parts, &mut Carver::new(scratch));
    let spaces: SmallVec<[_; 1]> = layouts.each().map(spaces_in).map(Mutex::new).collect();
    pool::for_each(schedule.threads_now()?, schedule.tasks(), |worker, task| {
        let Spaces { summing, counting } = &mut *invar_base::lock(&spaces[worker]);
        match pass {
            Pass::Count { .. } => counting.link(linked),
            Pass::Fill(_, Fill::Values) | Pass::Dense(_) => {}
            Pass::Fill(..) | Pass::Append { .. } => summing.link(linked),
        }
        let rows = schedule.rows(task);
        S::outline(
            #[inline(always)]
            // SAFETY: the operands are valid, the worker has its own workspace, and the tasks' rows are disjoint.
            || unsafe {
                match pass {
                    Pass::Count { c, entries } if size_of::<V>() == 0 => {
                        let offsets = Integers::new(c.offsets, c.offset_type);
                        entries[task].store(rows::count::<S, I>(&patterns, counting, rows, offsets), Relaxed);
                    }
                    // One call serves both, so that the kernel is compiled once.
                    Pass::Fill(c, _) | Pass::Append { c, .. } => {
                        let wanted = match pass {
                            Pass::Fill(_, Fill::Values) => Wanted::Values,
                            Pass::Append { last_start, .. } => Wanted::Rows { last_start },
                            _ => Wanted::Entries,
                        };
                        let stop = rows::fill::<S, I, V>(&factors, &epilogue, summing, rows, &TypedCsr::new(c), wanted);
                        if let Pass::Append { next_row, .. } = pass {
                            next_row.store(stop as usize, Relaxed);
                        }
                    }
                    Pass::Dense(c) if size_of::<V>() != 0 => {
                        rows::fill_dense::<S, I, V>(&factors, &epilogue, summing, rows, cols, c);
                    }
                    _ => unreachable!("counting takes no values, and a dense result needs them"),
                }
            },
        );
    });
    Ok(())
}
