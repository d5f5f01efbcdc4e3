//! Triangular solves: the choice of kernel. All of them round as `problem::order` lays down.
//!
//! Each kernel reads an element of x before it writes that of y, so they may be the same vector.

mod blocks;
mod eliminate;
mod levels;
mod lockstep;
mod pivots;
mod plan;
mod rows;
mod triangle;

pub use plan::{SolveLayout, SolvePlan};

use crate::cpu::apply::Vectors;
use crate::cpu::arrays::{Array, Index, element};
use crate::cpu::block::sized;
use crate::cpu::check::{Checked, check};
use crate::cpu::convert::{compress, expand, unblock};
use crate::cpu::scattered::{Extent, Lent, Scattered};
use crate::cpu::shares::threads_for;
use crate::problem::{Application, Carver, Dense, Fault, Operator, Role, Shape};
use blocks::by_blocks;
use invar_base::{Addr, Result};
use invar_host::isa::{self, Isa};
use invar_host::memory::{self, Scratch};
use invar_host::number::Element;
use invar_host::pool;
use invar_host::shares::boundary;
use pivots::Pivots;
use std::sync::OnceLock;
use triangle::System;

/// Row-major columns are solved together, on a thread for each so many.
const COLUMNS_TOGETHER: usize = 8;

/// Whether a solve is better done without a plan.
pub fn solves_together(operator: &Operator, job: &Application) -> bool {
    job.x.row_major && job.columns >= COLUMNS_TOGETHER / 2 && !operator.form.blockwise
}

/// Y = alpha M^-1 X, for a square operator of a triangular or diagonal form. A zero pivot gives infinities or NaNs.
///
/// # Safety
/// The plan is the operator's, or else the matrix is valid and has values. The host can access the operands, which are the
/// same or do not overlap.
pub unsafe fn solve(operator: &Operator, plan: Option<&SolvePlan>, job: &Application) -> Result<()> {
    // SAFETY: these are the types of the matrix and of the operands.
    unsafe { typed!(operator.stored.index_type, operator.stored.value_type, solve_as)(operator, plan, job) }
}

/// Like [`solve`] with no plan, but it refuses a zero or absent pivot, and then leaves Y alone.
///
/// Looking at the pivots first would take a pass over the matrix. So this solves into scratch, and looks at them only if an
/// unknown is not finite, as that of a zero pivot never is.
///
/// # Safety
/// As for [`solve`]. The matrix's `len` is right.
pub unsafe fn solve_unless_singular(operator: &Operator, job: &Application) -> Result<()> {
    unsafe fn are_finite<V: Element>(y: &Dense, rows: i64) -> bool {
        // SAFETY: Y has these rows, and a first column.
        let unknowns = (0..rows).map(|row| unsafe { element::<V>(y, row, 0).read() });
        unknowns.fold(true, |all, unknown| all & (unknown * V::ZERO == V::ZERO))
    }

    let shape = job.shape_of_y(operator);
    let stored = &operator.stored;
    // SAFETY: the scratch is a packed Y, and the matrix is valid.
    unsafe {
        if operator.form.is_unit() || shape.rows == 0 || shape.cols == 0 {
            return solve(operator, None, job);
        }
        let Shape { rows: lines, cols: run } = job.y.lines(shape);
        let size = stored.value_type.size();
        let mut room = Scratch::<u128, 64>::default();
        room.clear_and_reserve((lines * run * size).div_ceil(size_of::<u128>()))?;
        let aside = Dense { values: room.addr(), ld: run, ..job.y };
        solve(operator, None, &Application { y: aside, ..*job })?;
        if !typed!(stored.value_type, are_finite)(&aside, shape.rows as i64)
            && let Some(row) = Pivots::new(&Checked::assume(*stored), operator.form)?.first_zero(stored)
        {
            return Err(Fault::Pivot { row: row + stored.base }.error(Role::A));
        }
        if lines == 1 || job.y.ld == run {
            return memory::copy(job.y.values, aside.values, lines * run * size);
        }
        for line in 0..lines {
            let from = aside.values.plus(line * run * size).as_ptr::<u8>();
            from.copy_to_nonoverlapping(job.y.values.plus(line * job.y.ld * size).as_ptr(), run * size);
        }
    }
    Ok(())
}

unsafe fn solve_as<I: Index, V: Element>(
    operator: &Operator,
    plan: Option<&SolvePlan>,
    job: &Application,
) -> Result<()> {
    let is_vector = job.columns == 1 && !job.x.row_major;
    let alpha = V::from_scalar(job.alpha);
    let system = System::new(operator);
    // SAFETY: the plan is the operator's, or else the matrix is valid. One vector needs neither a room nor a copy of CSR.
    unsafe {
        match plan {
            Some(plan) if is_vector => plan.solve(alpha, Vectors::new(job, 0)),
            Some(_) => solve_each::<I, V>(operator, &system, plan, job),
            None if is_vector && operator.stored.is_csr() && !system.is_transposed => {
                gather::<I, V>(isa::selected()?, &system, alpha, Vectors::new(job, 0));
                Ok(())
            }
            None => solve_stored::<I, V>(operator, system, job),
        }
    }
}

/// # Safety
/// As for the kernels of `rows`.
#[inline]
unsafe fn gather<I: Index, V: Element>(isa: Isa, system: &System, alpha: V, vectors: Vectors<V>) {
    let kernel = if system.is_lower { rows::gather::<I, V, true> } else { rows::gather::<I, V, false> };
    // SAFETY: this is the system's triangle.
    unsafe { kernel(isa, system, alpha, vectors) }
}

/// Columns that are solved together need the operator's own rows, in CSR. One column needs any compressed rows.
#[inline(never)]
unsafe fn solve_stored<I: Index, V: Element>(operator: &Operator, mut system: System, job: &Application) -> Result<()> {
    let stored = &operator.stored;
    let together = solves_together(operator, job);
    // SAFETY: the matrix is valid, and only COO's length is sure to be right. It outlives the copy.
    unsafe {
        let copy = if !stored.is_compressed() {
            system.is_transposed = false;
            Some(compress(&Checked::assume(operator.with_own_coordinates().stored))?)
        } else if together && system.is_transposed {
            system.is_transposed = false;
            system.is_conjugated = false;
            Some(expand(&check(stored)?, operator.form)?)
        } else {
            (together && stored.block > 1).then(|| unblock(&check(stored)?)).transpose()?
        };
        if let Some(copy) = &copy {
            system.stored = copy.stored;
        }
        if !together {
            return solve_each::<I, V>(operator, &system, None, job);
        }
        let isa = isa::selected()?;
        let kernel = if system.is_lower { rows::gather_lines::<I, V, true> } else { rows::gather_lines::<I, V, false> };
        let parts = threads_for(work_of(operator, job) / 2)?.min(job.columns.div_ceil(COLUMNS_TOGETHER));
        pool::for_each(parts, parts, |_, part| {
            let [first, end] = [part, part + 1].map(|part| boundary(job.columns, part, parts) as i64);
            kernel(isa, &system, job, first..end);
        });
    }
    Ok(())
}

/// Of all the job's columns, in entries.
fn work_of(operator: &Operator, job: &Application) -> usize {
    (operator.stored.elements() + operator.shape().rows).saturating_mul(job.columns)
}

/// What one thread works in. A part that it does not need is empty.
struct Room {
    /// For a column of row-major operands.
    column: Addr,
    /// For one whole block of the diagonal.
    block: Addr,
    sums: Addr,
}

/// Solves one column at a time.
///
/// # Safety
/// The system is the operator's, and is valid unless the plan stands in for it.
#[inline(never)]
unsafe fn solve_each<I: Index, V: Element>(
    operator: &Operator,
    system: &System,
    plan: Option<&SolvePlan>,
    job: &Application,
) -> Result<()> {
    let mut threads = if job.columns > 1 { threads_for(work_of(operator, job))? } else { 1 };
    // Threads take columns of their own, unless there are few and the plan lets them share each.
    if plan.is_some_and(SolvePlan::is_shared) && 4 * job.columns < threads {
        threads = 1;
    }
    threads = threads.min(job.columns).max(1);

    let is_strided = job.x.row_major && (job.x.ld > 1 || job.y.ld > 1);
    let is_in_place = is_strided || job.x.values == job.y.values;
    let column_len = if is_strided { operator.shape().rows } else { 0 };
    let side = system.stored.block;
    let block_len = if operator.form.blockwise { side * side } else { 0 };
    let scatters = plan.is_none() && (side > 1 || system.is_transposed);
    // SAFETY: with no plan, the matrix is valid.
    let extent = scatters.then(|| unsafe { Extent::new(operator, 1) });
    let carve = |carver: &mut Carver| Room {
        column: carver.take(column_len, size_of::<V>()),
        block: carver.take(block_len, size_of::<V>()),
        sums: carver.take(extent.map_or(0, |extent| extent.bytes::<V>(is_in_place)), 1),
    };
    let room_bytes = Carver::bytes_for(carve);
    let mut memory = Scratch::<u128, 64>::default();
    memory.clear_and_reserve(room_bytes.saturating_mul(threads).div_ceil(size_of::<u128>()))?;
    let rooms = memory.addr();

    let isa = isa::selected()?;
    let alpha = V::from_scalar(job.alpha);
    let failure = OnceLock::new();
    // SAFETY: each task has its own column, and each worker its own room.
    pool::for_each(threads, job.columns, |worker, column| unsafe {
        let room = carve(&mut Carver::new(rooms.plus(worker * room_bytes)));
        let gathered = Array::<V>::new(room.column);
        (0..column_len as i64).for_each(|row| gathered.set(row, element::<V>(&job.x, row, column as i64).read()));
        let vectors = if is_strided { Vectors { x: gathered, y: gathered } } else { Vectors::new(job, column) };
        let lent = (!is_in_place).then_some(Lent { first: vectors.y, pitch: 1 });
        match (plan, extent.map(|extent| Scattered::new(&extent, room.sums, lent))) {
            (Some(plan), _) => plan.solve(alpha, vectors).unwrap_or_else(|error| drop(failure.set(error))),
            (_, None) => gather::<I, V>(isa, system, alpha, vectors),
            (_, Some(sums)) if side > 1 => {
                room.block.as_ptr::<V>().write_bytes(0, block_len);
                let block = (block_len > 0).then(|| Array::<V>::new(room.block).slice_mut(0..block_len as i64));
                sized!(side, by_blocks)(isa, system, alpha, vectors, &sums, block);
            }
            (_, Some(sums)) if system.is_lower => rows::scatter::<I, V, true>(isa, system, alpha, vectors, &sums),
            (_, Some(sums)) => rows::scatter::<I, V, false>(isa, system, alpha, vectors, &sums),
        }
        (0..column_len as i64).for_each(|row| element::<V>(&job.y, row, column as i64).write(gathered.get(row)));
    });
    failure.into_inner().map_or(Ok(()), Err)
}
