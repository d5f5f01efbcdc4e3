//! Triangular solves: the choice of kernel, and the substitution of row-major columns together.
//!
//! Each kernel reads an element of x before it writes that of y, so they may be the same vector.

mod blocks;
mod eliminate;
mod levels;
mod lockstep;
mod rows;

pub use levels::SolvePlan;

use crate::cpu::apply::Vectors;
use crate::cpu::arrays::{Array, element};
use crate::cpu::block::sized;
use crate::cpu::check::{Checked, check};
use crate::cpu::convert::{compress, expand, unblock};
use crate::cpu::entries::Pattern;
use crate::cpu::shares::threads_for;
use crate::problem::{Application, Dense, Form, Operator, Source};
use blocks::by_blocks;
use invar_base::Result;
use invar_host::isa;
use invar_host::memory::Scratch;
use invar_host::number::Element;
use invar_host::pool;
use invar_host::shares::boundary;
use rows::by_rows;
use std::ops::Range;
use std::slice::{from_raw_parts, from_raw_parts_mut};
use std::sync::OnceLock;

/// Row-major columns are solved together, on a thread for each so many.
const COLUMNS_TOGETHER: usize = 8;

/// Whether a solve is better done without a plan.
pub fn solves_together(operator: &Operator, job: &Application) -> bool {
    job.x.row_major && job.columns >= COLUMNS_TOGETHER / 2 && !operator.form.blockwise
}

/// Y = alpha M^-1 X, for a square operator of a triangular or diagonal form. A zero pivot gives infinities or NaNs.
///
/// # Safety
/// The plan is the operator's, or else the matrix is valid and has values and one index type. The host can access the
/// operands, which are the same or do not overlap.
pub unsafe fn solve(operator: &Operator, plan: Option<&SolvePlan>, job: &Application) -> Result<()> {
    // SAFETY: this is the type of the matrix and of the operands.
    unsafe { typed!(operator.stored.value_type, solve_as)(operator, plan, job) }
}

unsafe fn solve_as<V: Element>(operator: &Operator, plan: Option<&SolvePlan>, job: &Application) -> Result<()> {
    let is_vector = job.columns == 1 && !job.x.row_major;
    let alpha = V::from_scalar(job.alpha);
    // SAFETY: the plan is the operator's, or else the matrix is valid. One vector needs neither a room nor a copy of CSR.
    unsafe {
        match plan {
            Some(plan) if is_vector => plan.solve(alpha, Vectors::new(job, 0)),
            None if is_vector && operator.stored.is_csr() => {
                by_rows(isa::selected()?, operator, operator.form.is_lower(), alpha, Vectors::new(job, 0));
                Ok(())
            }
            _ => solve_system::<V>(operator, plan, job),
        }
    }
}

#[inline(never)]
unsafe fn solve_system<V: Element>(operator: &Operator, plan: Option<&SolvePlan>, job: &Application) -> Result<()> {
    let Operator { stored, mut form } = *operator;
    let together = plan.is_none() && solves_together(operator, job);
    // Columns that are solved together need the operator's own rows, in CSR. One column needs any compressed rows.
    let keeps_form = !together || form.how.direct.is_some();
    let mut copy = None;
    if plan.is_none() && !(keeps_form && stored.is_compressed() && (stored.block == 1 || !together)) {
        // SAFETY: without a plan, the matrix is valid, and only COO's length is sure to be right. It outlives the copy.
        unsafe {
            let checked = if stored.is_compressed() { check(&stored)? } else { Checked::assume(stored) };
            if !keeps_form {
                copy = Some(expand(&checked, form)?);
                form = Form::PLAIN;
            } else {
                copy = Some(if stored.is_compressed() { unblock(&checked)? } else { compress(&checked)? });
            }
        }
    }
    let system = System {
        csr: Operator { stored: copy.as_ref().map_or(stored, |copy| copy.stored), form },
        len: operator.shape().rows,
        lower: operator.form.is_lower(),
        work: (stored.elements() + operator.shape().rows).saturating_mul(job.columns),
    };
    // SAFETY: the system is valid unless the plan stands in for it, and has the rows that its kernel needs.
    unsafe { if together { system.solve_together::<V>(job) } else { system.solve_each::<V>(plan, job) } }
}

/// A triangular matrix as the kernels take it.
struct System {
    csr: Operator,
    len: usize,
    lower: bool,
    /// Of all the job's columns, in entries.
    work: usize,
}

impl System {
    /// Gives each thread a range of row-major columns.
    unsafe fn solve_together<V: Element>(&self, job: &Application) -> Result<()> {
        let parts = threads_for(self.work / 2)?.min(job.columns.div_ceil(COLUMNS_TOGETHER));
        pool::for_each(parts, parts, |_, part| {
            let [first, end] = [part, part + 1].map(|part| boundary(job.columns, part, parts) as i64);
            // SAFETY: the rows are stored ones, and each part has its own columns.
            unsafe { by_lines::<V>(&self.csr, self.lower, job, first..end) };
        });
        Ok(())
    }

    /// Solves one column at a time.
    unsafe fn solve_each<V: Element>(&self, plan: Option<&SolvePlan>, job: &Application) -> Result<()> {
        let mut threads = if job.columns > 1 { threads_for(self.work)? } else { 1 };
        // Threads take columns of their own, unless there are few and the plan lets them share each.
        if plan.is_some_and(SolvePlan::is_shared) && 4 * job.columns < threads {
            threads = 1;
        }
        threads = threads.min(job.columns).max(1);

        // Each worker has a room, for a row-major column and then for a diagonal block.
        let strided = job.x.row_major && (job.x.ld > 1 || job.y.ld > 1);
        let gathered = if strided { self.len } else { 0 };
        let side = if plan.is_some() { 1 } else { self.csr.stored.block };
        let room_len = gathered + if side > 1 { side * side } else { 0 };
        let mut memory = Scratch::<V>::filled(V::ZERO, threads * room_len)?;
        let rooms = memory.addr();

        let isa = isa::selected()?;
        let alpha = V::from_scalar(job.alpha);
        let failure = OnceLock::new();
        // SAFETY: each task has its own column, and each worker its own room.
        pool::for_each(threads, job.columns, |worker, column| unsafe {
            let room = Array::<V>::new(rooms.plus(worker * room_len * size_of::<V>()));
            for row in 0..gathered as i64 {
                room.set(row, element::<V>(&job.x, row, column as i64).read());
            }
            let vectors = if strided { Vectors { x: room, y: room } } else { Vectors::new(job, column) };
            if let Some(plan) = plan {
                if let Err(error) = plan.solve(alpha, vectors) {
                    failure.get_or_init(|| error);
                }
            } else if side > 1 {
                sized!(side, by_blocks)(
                    isa,
                    &self.csr,
                    alpha,
                    vectors,
                    room.slice_mut(gathered as i64..room_len as i64),
                );
            } else {
                by_rows(isa, &self.csr, self.lower, alpha, vectors);
            }
            for row in 0..gathered as i64 {
                element::<V>(&job.y, row, column as i64).write(room.get(row));
            }
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// Solves these row-major columns together, with an operator whose rows are stored ones.
unsafe fn by_lines<V: Element>(csr: &Operator, lower: bool, job: &Application, columns: Range<i64>) {
    let pattern = Pattern::new(&csr.stored);
    let values = Array::<V>::new(csr.stored.values);
    let how = csr.form.how;
    let len = csr.stored.rows as i64;
    let alpha = V::from_scalar(job.alpha);
    let conjugate = how.direct == Some(Source::Conjugate);
    let width = columns.clone().count();
    let line = |grid: Dense, row: i64| Array::<V>::new(grid.values).at(row * grid.ld as i64 + columns.start);
    for row in (0..len).map(|step| if lower { step } else { len - 1 - step }) {
        // SAFETY: the matrix is valid and square, and these columns are this thread's. A row of Y overlaps only its own
        // of X.
        unsafe {
            (0..width).for_each(|lane| line(job.y, row).add(lane).write(alpha * line(job.x, row).add(lane).read()));
            let unknowns = from_raw_parts_mut(line(job.y, row), width);
            let mut pivot = V::ZERO;
            for (column, value) in
                pattern.row(row).map(|at| (pattern.column(at), values.get(at).conjugate_if(conjugate)))
            {
                if column == row {
                    pivot = pivot + value;
                } else if how.band.contains(row, column) {
                    subtract(unknowns, value, from_raw_parts(line(job.y, column), width));
                }
            }
            if !csr.form.is_unit() {
                unknowns.iter_mut().for_each(|unknown| *unknown = unknown.divide(pivot));
            }
        }
    }
}

#[inline(always)]
fn subtract<V: Element>(from: &mut [V], factor: V, line: &[V]) {
    let (fours, rest) = from.as_chunks_mut::<4>();
    let (line_fours, line_rest) = line.as_chunks::<4>();
    fours
        .iter_mut()
        .zip(line_fours)
        .for_each(|(four, line)| *four = std::array::from_fn(|lane| four[lane] - factor * line[lane]));
    rest.iter_mut().zip(line_rest).for_each(|(one, &known)| *one = *one - factor * known);
}
