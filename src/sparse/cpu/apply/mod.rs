//! Products with dense vectors and matrices: the plan, and the choice of kernel.
//!
//! A matrix is applied straight from the caller's arrays (`direct`, `blockwise`, `panels`), or from a plan that holds a
//! copy in a better order (`sliced`).

mod blockwise;
mod direct;
mod dot;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod masked;
mod panels;
mod scaling;
pub(super) mod sliced;
mod triple;

pub(super) use direct::Vectors;
pub use dot::dot;
pub(super) use lanes::Baseline;
pub use panels::ORDERED_BYTES;
pub use triple::triple_product_to_dense;

use crate::cpu::arrays::Array;
use crate::cpu::check::{Checked, check};
use crate::cpu::convert::expand;

use crate::cpu::heap::HeapMatrix;
use crate::cpu::shares::{for_each_share, tasks_for, threads_for};
use crate::problem::{Application, Dense, DenseKinds, Form, Operator, Parts, Shape, Source, Stored};
use invar_base::{Result, Scalar, try_vec};
use invar_host::number::Element;
use invar_host::shares::boundary;
use invar_host::simd::Simd;
use invar_host::simd::register::Register;
use invar_host::{by_isa, isa, pool};
use panels::RowOrder;
use scaling::Scaling;
use sliced::{Builder, Columns, Copying, ROW_COST, Sliced};
use std::ops::Range;

/// The rows that are sorted together cost at most this, which keeps their part of y in the first cache.
const CHUNK: usize = 1 << 13;
/// Column-major operands are repacked if a row has this many entries times columns. It takes more beside a plan for
/// vectors, and beside threads, which must pass the packed panel among their caches.
const PACKED: usize = 8;
const PACKED_BESIDE_EITHER: usize = 100;
const PACKED_BESIDE_BOTH: usize = 240;
/// A copy of the rows costs about this many products with vectors.
const COLUMNS_FOR_A_COPY: usize = 8;

/// What is prepared for many products with one operator. It holds the values as they were.
pub struct ApplyPlan {
    /// For vectors.
    sliced: Option<Sliced>,
    /// For matrices, unless the operator's rows are the stored ones.
    rows: Option<HeapMatrix>,
    /// For narrow row-major matrices.
    order: Option<RowOrder>,
}

impl ApplyPlan {
    pub fn new(matrix: &Checked, form: Form, operands: DenseKinds) -> Result<Self> {
        matrix.require(Parts::PatternAndValues)?;
        let rows = (!matrix.under(form).is_stored_rows()).then(|| expand(matrix, form)).transpose()?;
        let csr = rows.as_deref().unwrap_or(matrix);
        // What is left of the form is at most a conjugation.
        let form = if rows.is_some() { Form::PLAIN } else { form };
        let mut plan = Self { sliced: None, rows: None, order: None };
        if operands.vectors && Builder::suits(csr) {
            // SAFETY: the matrix has values, and this is their type.
            plan.sliced = Some(unsafe { typed!(csr.value_type, slice)(csr, form) }?);
        }
        if operands.narrow && Builder::suits(csr) && is_irregular(csr) {
            // SAFETY: the matrix has values.
            plan.order = Some(unsafe { order(csr, form) }?);
        }
        if operands.matrices || plan.sliced.is_none() {
            plan.rows = rows;
        }
        Ok(plan)
    }
}

/// How a product is computed.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    plan: Option<&'a ApplyPlan>,
    /// Whether it takes several columns at once.
    panels: bool,
}

impl<'a> Route<'a> {
    /// The plan is the operator's.
    pub fn new(operator: &Operator, plan: Option<&'a ApplyPlan>, job: &Application) -> Result<Self> {
        if job.x.row_major || job.columns < 3 {
            return Ok(Self { plan, panels: job.x.row_major && (job.columns > 1 || job.x.ld > 1 || job.y.ld > 1) });
        }
        let Stored { rows, cols, block, .. } = operator.stored;
        let entries = operator.stored.elements();
        let sliced = plan.is_some_and(|plan| plan.sliced.is_some());
        let has_rows = operator.is_stored_rows() || plan.is_some_and(|plan| plan.rows.is_some());
        let least = match (sliced, threads_for(entries.saturating_mul(job.columns))? > 1) {
            (true, true) => PACKED_BESIDE_BOTH,
            (false, false) => PACKED,
            _ => PACKED_BESIDE_EITHER,
        };
        let pays = entries.saturating_mul(job.columns.min(16)) >= ((rows + cols) * block / 2).saturating_mul(least);
        Ok(Self { plan, panels: pays && (has_rows || !sliced && job.columns >= COLUMNS_FOR_A_COPY) })
    }

    /// Whether the plan stands in for the stored matrix.
    pub fn is_planned(&self) -> bool {
        self.plan.is_some_and(|plan| plan.rows.is_some() || plan.sliced.is_some() && !self.panels)
    }
}

/// Cuts the rows into chunks of equal cost, which the threads can share equally.
fn for_each_chunk(csr: &Checked, visit: &mut dyn FnMut(Range<u32>) -> Result<()>) -> Result<()> {
    let cost_of = |row| csr.row(row).count() + ROW_COST;
    let cost = (0..csr.rows).map(cost_of).sum::<usize>();
    let chunks = cost.div_ceil(CHUNK).next_multiple_of(tasks_for(cost, threads_for(cost)?));
    let mut row = 0;
    let mut spent = 0;
    for chunk in 1..=chunks {
        let first = row;
        let allowed = boundary(cost, chunk, chunks);
        // A row goes to the chunk that its middle falls in.
        while row < csr.rows && spent + cost_of(row) / 2 < allowed {
            spent += cost_of(row);
            row += 1;
        }
        visit(first as u32..row as u32)?;
    }
    Ok(())
}

/// # Safety
/// The matrix has values of type `V`.
unsafe fn slice<V: Element>(csr: &Checked, form: Form) -> Result<Sliced> {
    let mut builder = Builder::new(csr, Columns::InOrder)?;
    // SAFETY: each row is in one chunk, and `V` is the matrix's type.
    unsafe {
        for_each_chunk(csr, &mut |rows| builder.group(rows).and_then(|()| builder.end_chunk()))?;
        builder.finish::<V>(Copying {
            conjugate: form.how.diagonal == Source::Conjugate,
            backwards: false,
            names: None,
        })
    }
}

/// Whether the rows' lengths are so hard to foresee that sorting them repays the loss of their order in X. The
/// branch predictor is modelled by the length that last followed the same two.
fn is_irregular(csr: &Checked) -> bool {
    const ENTRIES_PER_SURPRISE: usize = 20;
    const SIDE: usize = 32;
    let mut followers = vec![[0; SIDE]; SIDE];
    let mut before_last = 0;
    let mut last = 0;
    let mut surprises = 0;
    for len in (0..csr.rows).map(|row| csr.row(row).count()) {
        let predicted = std::mem::replace(&mut followers[before_last % SIDE][last % SIDE], len);
        surprises += usize::from(predicted != len);
        before_last = last;
        last = len;
    }
    ENTRIES_PER_SURPRISE * surprises > csr.len + ROW_COST * csr.rows
}

/// # Safety
/// The matrix has values.
unsafe fn order(csr: &Checked, form: Form) -> Result<RowOrder> {
    let len_of = |row: u32| csr.row(row as usize).count();
    let mut rows = try_vec(csr.rows)?;
    let mut starts = vec![0];
    for_each_chunk(csr, &mut |chunk| {
        rows.extend(chunk.clone());
        rows[chunk.start as usize..].sort_unstable_by_key(|&row| (len_of(row), row));
        starts.try_reserve(1)?;
        starts.push(chunk.end);
        Ok(())
    })?;
    let mut places = try_vec(csr.rows)?;
    places.extend(rows.iter().map(|&row| len_of(row)));
    let copy = HeapMatrix::with_rows(**csr, &mut places, Parts::PatternAndValues)?;
    let arrays = [(copy.columns, csr.columns, csr.index_type.size()), (copy.values, csr.values, csr.value_type.size())];
    for (&row, &place) in rows.iter().zip(&places) {
        let positions = csr.row(row as usize);
        for (to, from, size) in arrays {
            let source = from.plus(positions.start as usize * size).as_ptr::<u8>();
            // SAFETY: the copy has room for the row at its place.
            unsafe { source.copy_to_nonoverlapping(to.plus(place * size).as_ptr(), positions.clone().count() * size) };
        }
    }
    // SAFETY: each row is in one chunk, so all have been copied.
    Ok(RowOrder { copy: unsafe { copy.filled() }, form, rows, starts })
}

/// Y = alpha M X + beta Y.
///
/// # Safety
/// Unless the route is planned, the matrix is valid and has values and one index type. The route is for this operator
/// and job, whose operands the host can access and do not overlap.
pub unsafe fn multiply(operator: &Operator, route: Route, job: &Application) -> Result<()> {
    // SAFETY: this is the type of the matrix and of the operands.
    unsafe { typed!(operator.stored.value_type, multiply_as)(operator, route, job) }
}

unsafe fn multiply_as<V: Element>(operator: &Operator, route: Route, job: &Application) -> Result<()> {
    let Shape { rows, cols } = operator.shape();
    let plan = route.plan;
    if rows == 0 || job.columns == 0 {
        return Ok(());
    }
    let copy = plan.and_then(|plan| plan.rows.as_ref()).map(|rows| Operator::plain(rows.stored));
    // SAFETY: the route's kernel reads the plan, or else the valid matrix. Each share scales its own lines of Y.
    unsafe {
        if job.alpha == Scalar::ZERO || cols == 0 {
            let Shape { rows: count, cols: run } = job.y.lines(Shape { rows, cols: job.columns });
            return for_each_share(count, count * run / 4, &|lines| {
                for start in lines.map(|line| line * job.y.ld as i64) {
                    Scaling::<V>::new(job.alpha, job.beta).prepare(Array::new(job.y.values), start..start + run as i64);
                }
            });
        }
        if route.panels {
            let csr = copy.unwrap_or(*operator);
            let temporary = (!csr.is_stored_rows()).then(|| expand(&check(&csr.stored)?, csr.form));
            let temporary = temporary.transpose()?;
            let csr = temporary.as_ref().map_or(csr, |rows| Operator::plain(rows.stored));
            return panels::multiply::<V>(&csr, plan.and_then(|plan| plan.order.as_ref()), job);
        }
        let columns = |grid: Dense| if grid.row_major { Dense::vector(grid.values) } else { grid };
        let job = &Application { x: columns(job.x), y: columns(job.y), ..*job };
        match plan.and_then(|plan| plan.sliced.as_ref()) {
            Some(sliced) => multiply_sliced::<V>(sliced, job),
            None => direct::multiply::<V>(copy.as_ref().unwrap_or(operator), job),
        }
    }
}

unsafe fn multiply_sliced<V: Element>(sliced: &Sliced, job: &Application) -> Result<()> {
    // Loads bound the kernel, so AVX-512 machines run the AVX2 copy too.
    let sweep =
        by_isa!(isa::selected()?, { avx2: sweep::<invar_host::simd::avx2::Ymm, V>, portable: sweep::<Baseline, V> });
    let work = sliced.cost().saturating_mul(job.columns);
    let chunks = sliced.chunks();
    let threads = threads_for(work)?;
    // With several columns, a thread finishes with one x before it starts on the next.
    let tasks = if job.columns > 1 { threads } else { tasks_for(work, threads) }.min(chunks);
    // The task has its own copy, since each reference that a thread follows is a miss in its cache.
    let job = *job;
    pool::for_each(threads, tasks, move |_, task| {
        let share = boundary(chunks, task, tasks)..boundary(chunks, task + 1, tasks);
        // SAFETY: the plan is the job's operator's, and the chunks' rows are disjoint.
        (0..job.columns).for_each(|column| unsafe { sweep(sliced, share.clone(), &job, column) });
    });
    Ok(())
}

unsafe fn sweep<R: Register, V: Element>(sliced: &Sliced, chunks: Range<usize>, job: &Application, column: usize) {
    R::Simd::outline(
        #[inline(always)]
        || {
            let Vectors { x, y } = Vectors::<V>::new(job, column);
            let scaling = Scaling::new(job.alpha, job.beta);
            // SAFETY: x has an element for each column, and these rows of y are this thread's.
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
