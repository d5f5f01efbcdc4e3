//! Triangular solves: the choice of kernel, and substitution straight from the caller's arrays.
//!
//! Each kernel reads an element of x before it writes that of y, so they may be the same vector.

mod eliminate;
mod levels;
mod lockstep;

pub use levels::SolvePlan;

use crate::cpu::apply::Vectors;
use crate::cpu::arrays::{Array, Index};
use crate::cpu::check::check;
use crate::cpu::convert::{expand, unblock};
use crate::cpu::entries::{Pattern, for_each_entry};
use crate::cpu::shares::threads_for;
use crate::problem::{Application, Dense, Form, IndexType, Operator, Source};
use eliminate::eliminate;
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::number::Element;
use invar_host::pool;
use invar_host::shares::boundary;
use std::ops::Range;
use std::slice::{from_raw_parts, from_raw_parts_mut};

/// Row-major columns are solved together, on a thread for each so many.
const COLUMNS_TOGETHER: usize = 8;

/// Whether a solve is better done without a plan.
pub fn solves_together(operator: &Operator, job: &Application) -> bool {
    job.x.row_major && job.columns >= COLUMNS_TOGETHER / 2 && !operator.form.blockwise
}

/// Y = alpha M^-1 X, for a square operator of a triangular or diagonal form. A zero pivot gives infinities or NaNs.
///
/// # Safety
/// The module's contract, which does not cover the stored matrix if there is a plan. The plan is the operator's.
pub unsafe fn solve(operator: &Operator, plan: Option<&SolvePlan>, job: &Application) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { typed!(operator.stored.value_type, solve_as)(operator, plan, job) }
}

unsafe fn solve_as<V: Element>(operator: &Operator, plan: Option<&SolvePlan>, job: &Application) -> Result<()> {
    let len = operator.shape().rows;
    let alpha = V::from_scalar(job.alpha);
    let lower = operator.form.is_lower();
    let stored = &operator.stored;
    let form = operator.form;
    let together = plan.is_none() && solves_together(operator, job);
    // SAFETY: the caller's promise.
    let (copy, form) = unsafe {
        let keeps_form = !form.blockwise && (!together || form.how.direct.is_some());
        if plan.is_some() || stored.is_csr() && keeps_form {
            (None, form)
        } else if stored.block > 1 && keeps_form {
            (Some(unblock(&check(stored)?)?), form)
        } else {
            (Some(expand(&check(stored)?, form)?), Form::PLAIN)
        }
    };
    let csr = Operator { stored: copy.as_ref().map_or(*stored, |copy| copy.stored), form };
    if together {
        let parts = threads_for((stored.elements() + len).saturating_mul(job.columns) / 2)?
            .min(job.columns.div_ceil(COLUMNS_TOGETHER));
        // SAFETY: the caller's promise; each part has its own columns.
        pool::for_each(parts, parts, |_, part| unsafe {
            let [first, end] = [part, part + 1].map(|part| boundary(job.columns, part, parts) as i64);
            by_lines::<V>(&csr, lower, job, first..end);
        });
        return Ok(());
    }
    let side = if operator.form.blockwise { operator.stored.block } else { 0 };
    let by_rows = if csr.stored.index_type == IndexType::I32 { by_rows::<i32, V> } else { by_rows::<i64, V> };

    // A row-major column is solved in a vector of the worker's own.
    let strided = job.x.row_major && (job.x.ld > 1 || job.y.ld > 1);
    let work = (operator.stored.elements() + len).saturating_mul(job.columns);
    let threads = if job.columns > 1 { threads_for(work)? } else { 1 };
    // Threads take columns of their own, unless there are few and they can share each.
    let threads = if plan.is_some_and(SolvePlan::is_shared) && 4 * job.columns < threads {
        1
    } else {
        threads.min(job.columns).max(1)
    };
    let vector = if strided { len } else { 0 };
    let block = side * side;
    let mut rooms = Scratch::<V>::filled(V::ZERO, threads * (vector + block))?;
    let rooms = rooms.addr();
    let failure = std::sync::OnceLock::new();
    // SAFETY: the caller's promise; each task has its own column, and each worker its own room.
    pool::for_each(threads, job.columns, |worker, column| unsafe {
        let room = Array::<V>::new(rooms.plus(worker * (vector + block) * size_of::<V>()));
        let [x, y] = [job.x, job.y].map(|grid| Array::<V>::new(grid.values).numbered_from(-(column as i64)));
        let vectors = if strided { Vectors { x: room, y: room } } else { Vectors::new(job, column) };
        (0..vector as i64).for_each(|row| room.set(row, x.get(row * job.x.ld as i64)));
        match plan {
            Some(plan) => drop(plan.solve(alpha, vectors).map_err(|error| failure.set(error))),
            None if side == 0 => by_rows(&csr, lower, alpha, vectors),
            None => by_blocks(&csr, lower, alpha, vectors, room.slice_mut(vector as i64..(vector + block) as i64)),
        }
        (0..vector as i64).for_each(|row| y.set(row * job.y.ld as i64, room.get(row)));
    });
    failure.into_inner().map_or(Ok(()), Err)
}

/// A stored row gathers the unknowns before it or, under a transpose, scatters its own to those after it.
unsafe fn by_rows<I: Index, V: Element>(csr: &Operator, lower: bool, alpha: V, Vectors { x, y }: Vectors<V>) {
    let pattern = Pattern::known::<I>(&csr.stored);
    let values = Array::<V>::new(csr.stored.values);
    let how = csr.form.how;
    let unit = csr.form.is_unit();
    let len = csr.stored.rows as i64;
    let conjugate = how.direct.or(how.mirrored) == Some(Source::Conjugate);
    // The entries off the diagonal are those less than `reach` columns past the first one.
    let before = lower == how.direct.is_some();
    let reach = if how.band.lowest < 0 || how.band.highest > 0 { len as u64 } else { 0 };
    // SAFETY: the caller vouches for the matrix and the vectors.
    unsafe {
        if how.direct.is_none() {
            (0..len).for_each(|row| y.set(row, alpha * x.get(row)));
        }
        for row in (0..len).map(|step| if lower { step } else { len - 1 - step }) {
            let first = if before { row - len } else { row + 1 };
            let counts = |column: i64| ((column - first) as u64) < reach;
            let value = |at| values.get(at).conjugate_if(conjugate);
            let mut pivot = V::ZERO;
            if how.direct.is_some() {
                let mut sum = V::ZERO;
                let take = |at| {
                    let column = pattern.column(at);
                    if counts(column) {
                        sum = sum + value(at) * y.get(column);
                    } else if column == row {
                        pivot = pivot + value(at);
                    }
                };
                // The unknown that was found last is needed last.
                if lower {
                    pattern.row(row).for_each(take)
                } else {
                    pattern.row(row).rev().for_each(take)
                }
                let rest = alpha * x.get(row) - sum;
                y.set(row, if unit { rest } else { rest.divide(pivot) });
                continue;
            }
            if !unit {
                pattern.row(row).filter(|&at| pattern.column(at) == row).for_each(|at| pivot = pivot + value(at));
                y.set(row, y.get(row).divide(pivot));
            }
            let known = y.get(row);
            for (at, column) in pattern.row(row).map(|at| (at, pattern.column(at))).filter(|entry| counts(entry.1)) {
                y.set(column, y.get(column) - value(at) * known);
            }
        }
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
        // SAFETY: the caller vouches for the matrix, and owns these columns. A row of Y overlaps only its own of X.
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

/// For plain CSR whose diagonal is of full blocks, each of which `block` has room for.
unsafe fn by_blocks<V: Element>(csr: &Operator, lower: bool, alpha: V, Vectors { x, y }: Vectors<V>, block: &mut [V]) {
    let side = block.len().isqrt() as i64;
    let count = csr.stored.rows as i64 / side;
    for first in (0..count).map(|step| side * if lower { step } else { count - 1 - step }) {
        let rows = first..first + side;
        block.fill(V::ZERO);
        // SAFETY: the caller vouches for the matrix and the vectors.
        unsafe {
            rows.clone().for_each(|row| y.set(row, alpha * x.get(row)));
            for_each_entry(csr, rows.clone(), |row, column, value: V| {
                if rows.contains(&column) {
                    let element = &mut block[((row - first) * side + column - first) as usize];
                    *element = *element + value;
                } else {
                    y.set(row, y.get(row) - value * y.get(column));
                }
            });
            eliminate(block, y.slice_mut(rows));
        }
    }
}
