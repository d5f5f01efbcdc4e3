//! Products with dense vectors and matrices: the plan, and the choice of kernel.
//!
//! A matrix is applied straight from the caller's arrays (`direct`, `blockwise`, `entrywise`, `panels`), or from a plan that holds a
//! copy in a better order (`sliced`).

mod blockwise;
mod direct;
mod dot;
mod entrywise;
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

use crate::cpu::check::{Checked, check};
use crate::cpu::convert::{compress, expand, unblock};
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::cpu::heap::HeapMatrix;
use crate::cpu::shares::{tasks_for, threads_for};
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
use std::sync::OnceLock;

/// The rows that are sorted together cost at most this, which keeps their part of y in the first cache.
const CHUNK: usize = 1 << 13;
/// Column-major operands are repacked if a row has this many entries times columns. It takes more beside a plan for
/// vectors, and beside threads, which must pass the packed panel among their caches.
const PACKED: usize = 8;
const PACKED_BESIDE_EITHER: usize = 100;
const PACKED_BESIDE_BOTH: usize = 240;
/// A copy of the rows costs about this many products with vectors.
const COLUMNS_FOR_A_COPY: usize = 8;
/// For row-major operands with wider rows than this, a copy of the matrix's rows repays its cost.
const ENTRYWISE_BYTES: usize = 128;
/// With this many rows for each entry, even a product with a vector is quicker if it skips the empty ones.
const ROWS_TO_SKIP: usize = 16;
/// BSR is copied into CSR about this many elements at a time, which stay in the cache.
const UNBLOCKED_ELEMENTS: usize = 1 << 13;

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
    kernel: Kernel,
}

#[derive(Clone, Copy, PartialEq)]
enum Kernel {
    /// One column at a time.
    Vectors,
    /// Several columns at once, a row of the operator at a time.
    Panels,
    /// All the columns at once, a stored entry at a time.
    Entrywise,
}

impl<'a> Route<'a> {
    /// The plan is the operator's.
    #[inline]
    pub fn new(operator: &Operator, plan: Option<&'a ApplyPlan>, job: &Application) -> Result<Self> {
        let is_vector = job.columns <= 1 && !(job.x.row_major && (job.x.ld > 1 || job.y.ld > 1));
        let stored = &operator.stored;
        let skips_rows = plan.is_none() && stored.has_offsets() && stored.elements() < stored.rows / ROWS_TO_SKIP;
        let kernel = match is_vector {
            true if skips_rows => Kernel::Entrywise,
            true => Kernel::Vectors,
            false => Kernel::for_matrices(operator, plan, job)?,
        };
        Ok(Self { plan, kernel })
    }

    /// Whether the plan stands in for the stored matrix.
    pub fn is_planned(&self) -> bool {
        self.plan.is_some_and(|plan| match self.kernel {
            Kernel::Vectors => plan.rows.is_some() || plan.sliced.is_some(),
            Kernel::Panels => plan.rows.is_some(),
            Kernel::Entrywise => false,
        })
    }
}

impl Kernel {
    fn for_matrices(operator: &Operator, plan: Option<&ApplyPlan>, job: &Application) -> Result<Self> {
        let Stored { rows, cols, block, value_type, .. } = operator.stored;
        let entries = operator.stored.elements();
        let has_rows = operator.is_stored_rows() || plan.is_some_and(|plan| plan.rows.is_some());
        let is_shared = threads_for(entries.saturating_mul(job.columns))? > 1;
        let is_mostly_empty = entries < operator.shape().rows / 2;
        if job.x.row_major {
            let is_narrow = job.columns.saturating_mul(value_type.size()) <= ENTRYWISE_BYTES;
            let keeps_threads = !is_shared || entrywise::can_be_shared(operator);
            let spares_copy = !has_rows && (is_mostly_empty || is_narrow && keeps_threads);
            return Ok(if spares_copy { Self::Entrywise } else { Self::Panels });
        }
        if is_mostly_empty && plan.is_none() {
            // A product with a vector passes over a whole row of blocks at once.
            return Ok(if entries < rows.max(cols) / 2 { Self::Entrywise } else { Self::Vectors });
        }
        let sliced = plan.is_some_and(|plan| plan.sliced.is_some());
        let least = match (sliced, is_shared) {
            (true, true) => PACKED_BESIDE_BOTH,
            (false, false) => PACKED,
            _ => PACKED_BESIDE_EITHER,
        };
        let pays = entries.saturating_mul(job.columns.min(16)) >= ((rows + cols) * block / 2).saturating_mul(least);
        let can_have_rows = has_rows || !sliced && job.columns >= COLUMNS_FOR_A_COPY;
        Ok(if job.columns >= 3 && pays && can_have_rows { Self::Panels } else { Self::Vectors })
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
            return Scaling::<V>::new(job.alpha, job.beta).prepare_all(&job.y, job.shape_of_y(operator));
        }
        match (route.kernel, copy.as_ref().unwrap_or(operator)) {
            (Kernel::Vectors, _) => {}
            (Kernel::Entrywise, _) => return entrywise::multiply::<V>(operator, job),
            (Kernel::Panels, csr) if csr.is_stored_rows() => {
                return panels::multiply::<V>(csr, plan.and_then(|plan| plan.order.as_ref()), job);
            }
            (Kernel::Panels, _) => return multiply_copy::<V>(operator, job),
        }
        let columns = |grid: Dense| if grid.row_major { Dense::vector(grid.values) } else { grid };
        let job = &Application { x: columns(job.x), y: columns(job.y), ..*job };
        match plan.and_then(|plan| plan.sliced.as_ref()) {
            Some(sliced) => multiply_sliced::<V>(sliced, job),
            None => direct::multiply::<V>(copy.as_ref().unwrap_or(operator), job),
        }
    }
}

/// Copies the operator's rows, for the sake of `panels`.
///
/// # Safety
/// The matrix is valid, and the job is the operator's.
#[inline(never)]
unsafe fn multiply_copy<V: Element>(&Operator { stored, form }: &Operator, job: &Application) -> Result<()> {
    // SAFETY: the matrix is valid, and only COO's length is sure to be right. It outlives the copy.
    unsafe {
        if stored.block > 1 && form == Form::PLAIN && job.x.row_major {
            return multiply_unblocked::<V>(&stored, job);
        }
        let copy = match stored.is_compressed() {
            true => expand(&check(&stored)?, form)?,
            false if form == Form::PLAIN => compress(&Checked::assume(stored))?,
            false => expand(&Checked::assume(stored), form)?,
        };
        panels::multiply::<V>(&Operator::plain(copy.stored), None, job)
    }
}

/// Copies a few rows of BSR at a time, so that the copy takes next to no memory.
///
/// # Safety
/// The matrix is valid, and the job is its own and row-major.
unsafe fn multiply_unblocked<V: Element>(bsr: &Stored, job: &Application) -> Result<()> {
    let pattern = Pattern::new(bsr);
    let size = bsr.offset_type.size();
    let failure = OnceLock::new();
    // SAFETY: any rows of a valid matrix are one too, and each share has its own rows of Y.
    unsafe {
        let multiply_rows = |first: usize, rows: usize, len: usize| {
            let starts = bsr.starts.plus(first * size);
            let copy =
                unblock(&Checked::assume(Stored { starts, ends: bsr.ends.plus(first * size), rows, len, ..*bsr }))?;
            let y = Dense { values: job.y.values.plus(first * bsr.block * job.y.ld * size_of::<V>()), ..job.y };
            panels::multiply::<V>(&Operator::plain(copy.stored), None, &Application { y, ..*job })
        };
        for_each_rows(bsr, job.columns.div_ceil(4), &|rows| {
            let mut first = rows.start;
            let mut len = 0;
            for row in rows.clone() {
                len += pattern.row(row).count();
                let count = (row + 1 - first) as usize;
                if row + 1 == rows.end || (len * bsr.block + count) * bsr.block >= UNBLOCKED_ELEMENTS {
                    if let Err(error) = multiply_rows(first as usize, count, len) {
                        return drop(failure.set(error));
                    }
                    first = row + 1;
                    len = 0;
                }
            }
        })?;
    }
    failure.into_inner().map_or(Ok(()), Err)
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
