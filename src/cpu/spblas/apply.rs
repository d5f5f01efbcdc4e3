//! Products with dense vectors and matrices: the plan, and the choice of kernel.

use super::direct::{self, Vectors};
use super::entries::Pattern;
use super::number::{Number, Scaling};
use super::sliced::{Builder, ROW_COST, Sliced};
use super::{Owned, boundary, expand, for_each_share, panels, tasks_for, threads_for};
use crate::base::{Result, Scalar};
use crate::cpu::simd::{Simd, portable::Portable};
use crate::cpu::sparse::arrays::Array;
use crate::cpu::{isa, pool};
use crate::problem::sparse::Source;
use crate::problem::spblas::{Application, Grid, Operator, Stored};
use std::ops::Range;

/// The rows that are sorted together cost at most this, which keeps their part of y in the first cache.
const CHUNK: usize = 1 << 13;
/// Column-major operands are repacked from this many columns, and this many entries in a row or column, upwards.
const PACKED_COLUMNS: usize = 4;
const PACKED_DENSITY: usize = 6;

/// What is prepared for many products with one operator. It holds the values as they were.
#[derive(Default)]
pub struct ProductPlan {
    /// For vectors.
    sliced: Option<Sliced>,
    /// For matrices, unless the operator's rows are the stored ones.
    rows: Option<Owned>,
    room: panels::Room,
}

impl ProductPlan {
    /// # Safety
    /// The module's contract.
    pub unsafe fn new(operator: &Operator, vectors: bool, matrices: bool) -> Result<Self> {
        // SAFETY: the caller's promise, and the copy is valid.
        unsafe {
            let rows = (!operator.is_stored_rows()).then(|| expand(operator)).transpose()?;
            let csr = rows.as_ref().map_or(*operator, |rows| Operator::plain(rows.stored));
            let wanted = vectors && Builder::suits(&csr.stored);
            let sliced = wanted.then(|| typed!(csr.stored.value_type, slice)(&csr)).transpose()?;
            Ok(Self { rows: rows.filter(|_| matrices || sliced.is_none()), sliced, ..Self::default() })
        }
    }

    /// Whether the job can be done without the stored matrix.
    pub fn suffices(&self, operator: &Operator, job: &Application) -> bool {
        self.rows.is_some() || self.sliced.is_some() && !wants_panels(operator, job)
    }
}

unsafe fn slice<V: Number>(csr: &Operator) -> Result<Sliced> {
    let (pattern, rows) = (Pattern::new(&csr.stored), csr.stored.rows as u32);
    // SAFETY: the matrix has these rows.
    let cost_of = |row: u32| unsafe { pattern.row(row.into()) }.count() + ROW_COST;
    let cost = (0..rows).map(cost_of).sum::<usize>();
    let chunks = cost.div_ceil(CHUNK).next_multiple_of(tasks_for(cost, threads_for(cost)?));
    let (mut builder, mut row, mut spent) = (Builder::new(&csr.stored)?, 0, 0);
    // SAFETY: the caller's promise; each row is in one chunk.
    unsafe {
        for chunk in 1..=chunks {
            let (first, allowed) = (row, boundary(cost, chunk, chunks));
            while row < rows && spent + cost_of(row) / 2 < allowed {
                (row, spent) = (row + 1, spent + cost_of(row));
            }
            builder.group(first..row)?;
            builder.end_chunk()?;
        }
        builder.finish::<V>(csr.form.how.diagonal == Source::Conjugate, false)
    }
}

/// Whether the job is best done on several columns at once.
fn wants_panels(operator: &Operator, job: &Application) -> bool {
    let Stored { rows, cols, block, .. } = operator.stored;
    if job.x.row_major {
        return job.columns > 1 || job.x.ld > 1 || job.y.ld > 1;
    }
    job.columns >= PACKED_COLUMNS && operator.stored.elements() >= PACKED_DENSITY * (rows + cols) * block / 2
}

/// Y = alpha M X + beta Y.
///
/// # Safety
/// The module's contract, which does not cover the stored matrix if the plan suffices. The plan is the operator's.
pub unsafe fn multiply(operator: &Operator, plan: Option<&ProductPlan>, job: &Application) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { typed!(operator.stored.value_type, multiply_as)(operator, plan, job) }
}

unsafe fn multiply_as<V: Number>(operator: &Operator, plan: Option<&ProductPlan>, job: &Application) -> Result<()> {
    let (rows, cols) = operator.shape();
    if rows == 0 || job.columns == 0 {
        return Ok(());
    }
    let copy = plan.and_then(|plan| plan.rows.as_ref()).map(|rows| Operator::plain(rows.stored));
    // SAFETY: the caller's promise; each share scales its own lines of Y.
    unsafe {
        if job.alpha == Scalar::ZERO || cols == 0 {
            let (count, run) = if job.y.row_major { (rows, job.columns) } else { (job.columns, rows) };
            return for_each_share(count, count * run / 4, &|lines| {
                for start in lines.map(|line| line * job.y.ld as i64) {
                    Scaling::<V>::new(job.alpha, job.beta).prepare(Array::new(job.y.values), start..start + run as i64);
                }
            });
        }
        if wants_panels(operator, job) {
            let (csr, room) = (copy.unwrap_or(*operator), plan.map(|plan| &plan.room));
            let temporary = (!csr.is_stored_rows()).then(|| expand(&csr)).transpose()?;
            let csr = temporary.as_ref().map_or(csr, |rows| Operator::plain(rows.stored));
            return panels::multiply::<V>(&csr, job, room);
        }
        let columns = |grid: Grid| if grid.row_major { Grid::vector(grid.values) } else { grid };
        let job = &Application { x: columns(job.x), y: columns(job.y), ..*job };
        match plan.and_then(|plan| plan.sliced.as_ref()) {
            Some(sliced) => multiply_sliced::<V>(sliced, job),
            None => direct::multiply::<V>(copy.as_ref().unwrap_or(operator), job),
        }
    }
}

unsafe fn multiply_sliced<V: Number>(sliced: &Sliced, job: &Application) -> Result<()> {
    let sweep = match isa::selected()?.kind() {
        // Loads bound the kernel, so AVX-512 machines run this copy too.
        #[cfg(target_arch = "x86_64")]
        crate::base::settings::IsaName::Avx2 | crate::base::settings::IsaName::Avx512 => {
            sweep::<crate::cpu::simd::avx2::Avx2, V>
        }
        _ => sweep::<Portable, V>,
    };
    let (work, chunks) = (sliced.cost().saturating_mul(job.columns), sliced.chunks());
    let threads = threads_for(work)?;
    let tasks = tasks_for(sliced.cost(), threads).min(chunks);
    pool::for_each(threads, tasks, |_, task| {
        let share = boundary(chunks, task, tasks)..boundary(chunks, task + 1, tasks);
        // SAFETY: the caller's promise; the chunks' rows are disjoint.
        (0..job.columns).for_each(|column| unsafe { sweep(sliced, share.clone(), job, column) });
    });
    Ok(())
}

unsafe fn sweep<S: Simd, V: Number>(sliced: &Sliced, chunks: Range<usize>, job: &Application, column: usize) {
    S::outline(
        #[inline(always)]
        || {
            let (Vectors { x, y }, scaling) = (Vectors::<V>::new(job, column), Scaling::new(job.alpha, job.beta));
            // SAFETY: the caller vouches for the vectors, and owns these rows of y.
            unsafe {
                sliced.sweep(
                    chunks,
                    x,
                    #[inline(always)]
                    |_, row, sum| scaling.store(y.at(row), sum),
                )
            }
        },
    )
}
