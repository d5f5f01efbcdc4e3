//! Sparse products on the CPU: Gustavson's row-by-row method, in two passes.
//!
//! The first pass counts the entries of each row, and the second writes them straight into C, sorted. A row is summed
//! by one thread, in a dense window of columns or in a hash table, so the threads never affect the bits. Scratch is one
//! workspace for each thread, whose size the budget decides: a row that does not fit is swept in pieces.
//! Where one thread does all the work and C's arrays are ours, `single` leaves the first pass out.
//!
//! Short rows, where setting up would cost more than the terms, take `light` or `direct` instead of `piece`.

mod arrange;
pub(super) mod arrays;
mod check;
mod direct;
mod light;
mod order;
mod piece;
mod plan;
mod repeat;
mod rows;
mod single;
pub mod spblas;
#[cfg(test)]
mod tests;
mod walk;
mod workspace;

pub use arrange::{arrange, copy_back, gather};
pub use check::check;
pub use plan::Plan;
pub use single::in_one_pass;

use crate::cpu::arrays::NoValue;
use crate::problem::{Csr, Dense, Fill, IndexType, Product};
use arrays::{Index, Integers, Matrix, Value};
use invar_base::{Addr, DataType, Result, try_filled};
use invar_host::by_isa;
use invar_host::simd::Simd;
use invar_host::{pool, shares};
use num_complex::{Complex32, Complex64};
use rows::{Epilogue, Wanted};
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use walk::Factors;
use workspace::Workspace;

/// The least work, in entries or terms, that is worth a thread.
const GRAIN: usize = 1 << 14;

/// The threads that `work` entries or terms can keep busy.
fn threads_for(work: usize) -> Result<usize> {
    shares::threads_for(work, GRAIN)
}

/// Calls `body` on equal shares of `0..len`, which together are `work` entries.
fn for_each_share(len: usize, work: usize, body: &(dyn Fn(Range<i64>) + Sync)) -> Result<()> {
    let threads = threads_for(work)?;
    let share = len.div_ceil(if threads == 1 { 1 } else { 4 * threads }).max(1);
    pool::for_each(threads, len.div_ceil(share), |_, task| {
        body((task * share) as i64..len.min((task + 1) * share) as i64)
    });
    Ok(())
}

/// A pass over the rows of C.
#[derive(Clone, Copy)]
enum Pass<'a> {
    /// Each task leaves its number of entries.
    Count(&'a Csr, &'a [AtomicUsize]),
    Fill(&'a Csr, Fill),
    /// Offsets, columns and values at once, by the only task, which leaves the first row that may not have room.
    Append(&'a Csr, &'a AtomicUsize),
    Dense(&'a Dense),
}

/// Writes C's row offsets and returns its number of entries.
///
/// # Safety
/// `plan` was made for `product`, whose patterns have not changed since. The host can read them and write C's offsets,
/// and `scratch` is `plan.workspace_bytes(product, false)` bytes of host memory.
pub unsafe fn count(plan: &Plan, product: &Product, c: &Csr, scratch: Addr) -> Result<usize> {
    // SAFETY: the caller's promise.
    unsafe {
        Integers(c.offsets, c.offset_type).set(0, c.base as i64);
        count_after(0, plan, product, c, scratch)
    }
}

/// [`count`], where the rows before the plan's have `nnz` entries.
unsafe fn count_after(mut nnz: usize, plan: &Plan, product: &Product, c: &Csr, scratch: Addr) -> Result<usize> {
    let mut starts = try_filled(0, plan.tasks())?;
    let counts: Vec<_> = starts.iter().map(|_| AtomicUsize::new(0)).collect();
    // SAFETY: the caller's promise.
    unsafe { run::<NoValue>(plan, product, Pass::Count(c, &counts), scratch)? };
    for (start, count) in starts.iter_mut().zip(counts) {
        *start = nnz;
        nnz = nnz.saturating_add(count.into_inner());
    }
    c.check_countable(nnz)?;
    let offsets = Integers(c.offsets, c.offset_type);
    // SAFETY: the caller's promise; each task writes the offsets after its own rows.
    unsafe {
        pool::for_each(threads_for(c.rows)?, plan.tasks(), |_, task| {
            let mut end = (starts[task] + c.base) as i64;
            for row in plan.rows(task) {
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
pub unsafe fn fill(plan: &Plan, product: &Product, c: &Csr, what: Fill, scratch: Addr) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe {
        match what {
            Fill::Pattern => run::<NoValue>(plan, product, Pass::Fill(c, what), scratch),
            _ => run_with_values(plan, product, Pass::Fill(c, what), scratch),
        }
    }
}

/// Writes a dense result.
///
/// # Safety
/// As for [`fill`].
pub unsafe fn fill_dense(plan: &Plan, product: &Product, c: &Dense, scratch: Addr) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { run_with_values(plan, product, Pass::Dense(c), scratch) }
}

unsafe fn run_with_values(plan: &Plan, product: &Product, pass: Pass, scratch: Addr) -> Result<()> {
    // SAFETY: the caller's promise, with the type that the operands declare.
    unsafe {
        match product.a.value_type {
            DataType::F32 => run::<f32>(plan, product, pass, scratch),
            DataType::F64 => run::<f64>(plan, product, pass, scratch),
            DataType::C32 => run::<Complex32>(plan, product, pass, scratch),
            DataType::C64 => run::<Complex64>(plan, product, pass, scratch),
        }
    }
}

/// The kernels are scalar but for short comparisons, so the one thing they want of an instruction set is FMA and bit
/// counting: AVX-512 machines run the AVX2 copy, and aarch64 has both in its baseline.
unsafe fn run<V: Value>(plan: &Plan, product: &Product, pass: Pass, scratch: Addr) -> Result<()> {
    let run_tasks = by_isa!(plan.isa, {
        avx2: task_runner::<invar_host::simd::avx2::Avx2, V>(product.a.index_type),
        portable: task_runner::<invar_host::simd::portable::Portable, V>(product.a.index_type),
    });
    // SAFETY: the caller's promise, and the CPU has the plan's instruction set.
    unsafe { run_tasks(plan, product, pass, scratch) }
}

fn task_runner<S: Simd, V: Value>(index_type: IndexType) -> unsafe fn(&Plan, &Product, Pass, Addr) -> Result<()> {
    match index_type {
        IndexType::I32 => run_tasks::<S, i32, V>,
        IndexType::I64 => run_tasks::<S, i64, V>,
    }
}

unsafe fn run_tasks<S: Simd, I: Index, V: Value>(
    plan: &Plan,
    product: &Product,
    pass: Pass,
    scratch: Addr,
) -> Result<()> {
    /// Each on cache lines of its own, since a workspace's stamp changes with every row.
    #[repr(align(128))]
    struct Slot<T>(Mutex<T>);

    // SAFETY: the caller vouches for the operands.
    let (factors, patterns) = unsafe {
        (
            Factors::<I, V>::new(product, plan.ascending, plan.repeats),
            Factors::<I, NoValue>::new(product, plan.ascending, plan.repeats),
        )
    };
    let reach = if plan.reaches(product) { product.b.cols as i64 } else { 0 };
    let (factors, patterns, epilogue) =
        (factors.with_reach(reach > 0), patterns.with_reach(reach > 0), Epilogue::new(product));
    let layouts = plan.workspaces(product, size_of::<V>() != 0, scratch).0;
    // SAFETY: the caller vouches for the scratch. A pass uses only one of a worker's two views of it.
    let spaces = layouts.iter().map(|layout| unsafe { (Workspace::new(layout), Workspace::new(layout)) });
    let spaces: Vec<_> = spaces.map(|spaces| Slot(Mutex::new(spaces))).collect();
    pool::for_each(pool::threads()?.min(spaces.len()), plan.tasks(), |worker, task| {
        let (space, pattern_space) = &mut *spaces[worker].0.lock().unwrap_or_else(|poison| poison.into_inner());
        if matches!(pass, Pass::Count(..)) {
            pattern_space.link(reach)
        } else {
            space.link(reach)
        }
        let (operands, rows) = ((&factors, &epilogue), plan.rows(task));
        S::outline(
            #[inline(always)]
            // SAFETY: the caller's promise; the tasks' rows are disjoint.
            || unsafe {
                match pass {
                    Pass::Count(c, counts) if size_of::<V>() == 0 => {
                        let offsets = Integers(c.offsets, c.offset_type);
                        counts[task].store(rows::count::<S, I>(&patterns, pattern_space, rows, offsets), Relaxed);
                    }
                    Pass::Fill(c, _) | Pass::Append(c, _) => {
                        let wanted = match pass {
                            Pass::Fill(_, Fill::Values) => Wanted::Values,
                            Pass::Fill(..) => Wanted::Entries,
                            _ => Wanted::Rows { last_start: (c.nnz + c.base - c.cols) as i64 },
                        };
                        let stop = rows::fill::<S, I, V>(operands, space, rows, &Matrix::new(c), wanted);
                        if let Pass::Append(_, next) = pass {
                            next.store(stop as usize, Relaxed);
                        }
                    }
                    Pass::Dense(c) if size_of::<V>() != 0 => {
                        rows::fill_dense::<S, I, V>(operands, space, rows, product.b.cols as i64, c);
                    }
                    _ => unreachable!("counting takes no values, and a dense result needs them"),
                }
            },
        );
    });
    Ok(())
}
