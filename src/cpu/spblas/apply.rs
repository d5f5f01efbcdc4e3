//! Products with dense vectors and matrices: the plan, and the choice of kernel.

use super::direct::{self, Vectors};
use super::entries::Pattern;
use super::lanes::Baseline;
use super::number::{Number, Scaling};
use super::sliced::{Builder, ROW_COST, Sliced};
use super::{Owned, boundary, expand, for_each_share, panels, tasks_for, threads_for};
use crate::base::{Result, Scalar};
use crate::cpu::blas::register::Register;
use crate::cpu::simd::Simd;
use crate::cpu::sparse::arrays::Array;
use crate::cpu::{isa, pool};
use crate::problem::sparse::Source;
use crate::problem::spblas::{Application, Grid, Operator, Stored};
use std::ops::Range;

/// The rows that are sorted together cost at most this, which keeps their part of y in the first cache.
const CHUNK: usize = 1 << 13;
/// Column-major operands are repacked if a row has this many entries times columns: beside a plan for vectors, on one
/// thread and on several, and with no such plan.
const PACKED_ALONE: usize = 100;
const PACKED_SHARED: usize = 240;
const PACKED_UNPLANNED: usize = 8;
/// A copy of the rows costs about this many products with vectors.
const COLUMNS_FOR_A_COPY: usize = 8;

/// What is prepared for many products with one operator. It holds the values as they were.
pub struct ProductPlan {
    /// For vectors.
    sliced: Option<Sliced>,
    /// For matrices, unless the operator's rows are the stored ones.
    rows: Option<Owned>,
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
            Ok(Self { rows: rows.filter(|_| matrices || sliced.is_none()), sliced })
        }
    }
}

/// How a product is computed.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    plan: Option<&'a ProductPlan>,
    /// Whether it takes several columns at once.
    panels: bool,
}

impl<'a> Route<'a> {
    /// The plan is the operator's.
    pub fn new(operator: &Operator, plan: Option<&'a ProductPlan>, job: &Application) -> Result<Self> {
        if job.x.row_major || job.columns < 3 {
            return Ok(Self { plan, panels: job.x.row_major && (job.columns > 1 || job.x.ld > 1 || job.y.ld > 1) });
        }
        let Stored { rows, cols, block, .. } = operator.stored;
        let (entries, sliced) = (operator.stored.elements(), plan.is_some_and(|plan| plan.sliced.is_some()));
        let has_rows = operator.is_stored_rows() || plan.is_some_and(|plan| plan.rows.is_some());
        let least = match sliced {
            true if threads_for(entries.saturating_mul(job.columns))? > 1 => PACKED_SHARED,
            true => PACKED_ALONE,
            false => PACKED_UNPLANNED,
        };
        let pays = entries.saturating_mul(job.columns.min(16)) >= ((rows + cols) * block / 2).saturating_mul(least);
        Ok(Self { plan, panels: pays && (has_rows || !sliced && job.columns >= COLUMNS_FOR_A_COPY) })
    }

    /// Whether the plan stands in for the stored matrix.
    pub fn is_planned(&self) -> bool {
        self.plan.is_some_and(|plan| plan.rows.is_some() || plan.sliced.is_some() && !self.panels)
    }
}

unsafe fn slice<V: Number>(csr: &Operator) -> Result<Sliced> {
    let (pattern, rows) = (Pattern::new(&csr.stored), csr.stored.rows as u32);
    // SAFETY: the matrix has these rows.
    let cost_of = |row: u32| unsafe { pattern.row(row.into()) }.count() + ROW_COST;
    let cost = (0..rows).map(cost_of).sum::<usize>();
    let chunks = cost.div_ceil(CHUNK).next_multiple_of(tasks_for(cost, threads_for(cost)?));
    let (mut builder, mut row, mut spent) = (Builder::new(&csr.stored, true)?, 0, 0);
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
        builder.finish::<V>(csr.form.how.diagonal == Source::Conjugate, false, None)
    }
}

/// Y = alpha M X + beta Y.
///
/// # Safety
/// The module's contract, which does not cover the stored matrix if the route is planned. The route is for this
/// operator and job, which may since have been staged.
pub unsafe fn multiply(operator: &Operator, route: Route, job: &Application) -> Result<()> {
    // SAFETY: the caller's promise.
    unsafe { typed!(operator.stored.value_type, multiply_as)(operator, route, job) }
}

unsafe fn multiply_as<V: Number>(operator: &Operator, route: Route, job: &Application) -> Result<()> {
    let ((rows, cols), plan) = (operator.shape(), route.plan);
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
        if route.panels {
            let csr = copy.unwrap_or(*operator);
            let temporary = (!csr.is_stored_rows()).then(|| expand(&csr)).transpose()?;
            let csr = temporary.as_ref().map_or(csr, |rows| Operator::plain(rows.stored));
            return panels::multiply::<V>(&csr, job);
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
            sweep::<crate::cpu::blas::register::Ymm, V>
        }
        _ => sweep::<Baseline, V>,
    };
    let (work, chunks) = (sliced.cost().saturating_mul(job.columns), sliced.chunks());
    let threads = threads_for(work)?;
    // With several columns, a thread finishes with one x before it starts on the next.
    let tasks = if job.columns > 1 { threads } else { tasks_for(work, threads) }.min(chunks);
    pool::for_each(threads, tasks, |_, task| {
        let share = boundary(chunks, task, tasks)..boundary(chunks, task + 1, tasks);
        // SAFETY: the caller's promise; the chunks' rows are disjoint.
        (0..job.columns).for_each(|column| unsafe { sweep(sliced, share.clone(), job, column) });
    });
    Ok(())
}

unsafe fn sweep<R: Register, V: Number>(sliced: &Sliced, chunks: Range<usize>, job: &Application, column: usize) {
    R::Simd::outline(
        #[inline(always)]
        || {
            let (Vectors { x, y }, scaling) = (Vectors::<V>::new(job, column), Scaling::new(job.alpha, job.beta));
            // SAFETY: the caller vouches for the vectors, and owns these rows of y.
            unsafe {
                sliced.sweep::<R, V>(
                    chunks,
                    x,
                    #[inline(always)]
                    |_, row, sum| scaling.store(y.at(row), sum),
                )
            }
        },
    )
}
