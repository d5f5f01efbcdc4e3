//! Products with dense vectors and matrices: the choice of kernel. All of them round as `problem::order` lays down.
//!
//! A matrix is applied straight from the caller's arrays (`direct`, `masked`, `blockwise`, `scatter`, `panels`), or from a `plan` that
//! holds a copy in a better order (`sliced`).

mod block_lines;
pub(super) mod blockwise;
mod direct;
mod dot;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod masked;
mod panels;
mod plan;
mod scaling;
mod scatter;
pub(super) mod sliced;
mod sliced_products;
mod triple;

pub(super) use direct::Vectors;
pub use dot::dot;
pub(super) use lanes::Baseline;
pub use plan::{ApplyLayout, ApplyPlan};
pub(super) use scaling::times_alpha;
pub use triple::triple_product_to_dense;

use crate::cpu::arrays::Index;
use crate::cpu::check::{Checked, check};
use crate::cpu::convert::{compress, expand, unblock};
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::cpu::shares::threads_for;
use crate::cpu::sources::Expansion;
use crate::problem::{Application, Dense, Form, NARROW_BYTES, Operator, Shape, Stored};
use invar_base::{Result, Scalar};
use invar_host::number::Element;
use scaling::Scaling;
use std::sync::OnceLock;

/// Column-major operands are repacked if a row has this many entries times columns. It takes more beside a kernel that
/// is quick on the columns as they are, and beside threads, which must pass the packed panel among their caches.
const PACKED: usize = 8;
const PACKED_BESIDE_EITHER: usize = 100;
const PACKED_BESIDE_BOTH: usize = 240;
/// A copy of the rows costs about this many products with vectors.
const COLUMNS_FOR_A_COPY: usize = 8;
/// For row-major operands with wider rows than this, a copy of the matrix's rows repays its cost.
const SCATTERED_BYTES: usize = 128;
/// BSR is copied into CSR about this many elements at a time, which stay in the cache.
const UNBLOCKED_ELEMENTS: usize = 1 << 13;
/// So many threads on an expansion are quicker than one that scatters.
const THREADS_FOR_AN_EXPANSION: usize = 3;

/// Whether products with the operator would gain from an [`Expansion`], which lets threads share its rows.
#[inline]
pub fn gains_from_expansion(operator: &Operator) -> Result<bool> {
    Ok(operator.scatters() && threads_for(operator.stored.elements() / 4)? >= THREADS_FOR_AN_EXPANSION)
}

/// What has been prepared for an operator.
#[derive(Clone, Copy)]
pub enum Prepared<'a> {
    Nothing,
    Pattern(&'a Expansion),
    Plan(&'a ApplyPlan),
}

/// How a product is computed.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    prepared: Prepared<'a>,
    kernel: Kernel,
}

#[derive(Clone, Copy, PartialEq)]
enum Kernel {
    /// One column at a time, or a few that are far apart.
    Vectors,
    /// Several columns at once, a row of the operator at a time.
    Panels,
    /// A few columns at once, of several rows of a plan's.
    Narrow,
    /// All the columns at once, a stored entry at a time.
    Lines,
    /// A few columns at once, a stored row of blocks at a time.
    BlockLines,
}

impl<'a> Route<'a> {
    #[inline]
    pub fn new(operator: &Operator, prepared: Prepared<'a>, job: &Application) -> Result<Self> {
        let is_vector = job.columns == 0 || job.has_vectors();
        let kernel = if is_vector { Kernel::Vectors } else { Kernel::for_matrices(operator, prepared, job)? };
        Ok(Self { prepared, kernel })
    }

    /// Whether a plan stands in for the stored matrix.
    pub fn is_planned(&self) -> bool {
        let Prepared::Plan(plan) = self.prepared else { return false };
        match self.kernel {
            Kernel::Vectors => plan.has_rows() || plan.sliced().is_some() || plan.has_blocks(),
            Kernel::Narrow => true,
            Kernel::Panels => plan.has_rows(),
            Kernel::Lines | Kernel::BlockLines => false,
        }
    }
}

impl Kernel {
    fn for_matrices(operator: &Operator, prepared: Prepared, job: &Application) -> Result<Self> {
        let Stored { rows, cols, block, value_type, .. } = operator.stored;
        let entries = operator.stored.elements();
        let (has_copy, is_sliced) = match prepared {
            Prepared::Nothing => (false, false),
            Prepared::Pattern(_) => (true, false),
            Prepared::Plan(plan) => (plan.has_rows(), plan.sliced().is_some()),
        };
        if block_lines::suits(operator, job) {
            return Ok(Self::BlockLines);
        }
        let is_narrow = job.x.row_major && job.columns <= NARROW_BYTES / value_type.size();
        if is_narrow && matches!(prepared, Prepared::Plan(plan) if plan.narrow().is_some()) {
            return Ok(Self::Narrow);
        }
        let has_rows = operator.is_stored_rows() || has_copy;
        let is_shared = threads_for(entries.saturating_mul(job.columns))? > 1;
        let is_mostly_empty = entries < operator.shape().rows / 2;
        if job.x.row_major {
            let can_scatter = job.columns.saturating_mul(value_type.size()) <= SCATTERED_BYTES;
            let keeps_threads = !is_shared || operator.scatters();
            let spares_copy = !has_rows && (is_mostly_empty || can_scatter && keeps_threads);
            return Ok(if spares_copy { Self::Lines } else { Self::Panels });
        }
        let has_quick_columns = is_sliced || has_rows && job.columns <= direct::COLUMNS_AT_ONCE;
        let least = match (has_quick_columns, is_shared) {
            (true, true) => PACKED_BESIDE_BOTH,
            (false, false) => PACKED,
            _ => PACKED_BESIDE_EITHER,
        };
        let pays = entries.saturating_mul(job.columns.min(16)) >= ((rows + cols) * block / 2).saturating_mul(least);
        let can_have_rows = has_rows || !is_sliced && job.columns >= COLUMNS_FOR_A_COPY;
        Ok(if job.columns >= 3 && pays && can_have_rows && !is_mostly_empty { Self::Panels } else { Self::Vectors })
    }
}

/// Y = alpha M X + beta Y.
///
/// # Safety
/// Unless the route is planned, the matrix is valid and has values. The route is for this operator and job, whose operands
/// the host can access and do not overlap.
pub unsafe fn multiply(operator: &Operator, route: Route, job: &Application) -> Result<()> {
    // SAFETY: these are the types of the matrix and of the operands.
    unsafe { typed!(operator.stored.index_type, operator.stored.value_type, multiply_as)(operator, route, job) }
}

unsafe fn multiply_as<I: Index, V: Element>(operator: &Operator, route: Route, job: &Application) -> Result<()> {
    let Shape { rows, cols } = operator.shape();
    let stored = &operator.stored;
    if rows == 0 || job.columns == 0 {
        return Ok(());
    }
    let as_column = |grid: Dense| if grid.row_major { Dense::vector(grid.values) } else { grid };
    let vectors = &Application { x: as_column(job.x), y: as_column(job.y), ..*job };
    // SAFETY: each kernel reads what was prepared for the operator, or else the valid matrix.
    unsafe {
        if job.alpha == Scalar::ZERO || cols == 0 {
            return Scaling::<V>::new(job.alpha, job.beta).store_nothing_in(&job.y, job.shape_of_y(operator));
        }
        let gathered;
        let copy = match route.prepared {
            Prepared::Nothing => None,
            Prepared::Pattern(expansion) if route.kernel == Kernel::Vectors && job.columns == 1 => {
                return direct::multiply_expanded::<I, V>(expansion, stored, vectors);
            }
            Prepared::Pattern(expansion) => {
                gathered = expansion.gather(stored)?;
                Some(expansion.with_values(&gathered, stored.value_type))
            }
            Prepared::Plan(plan) => {
                if let Some(sliced) = plan.sliced().filter(|_| route.kernel == Kernel::Vectors) {
                    return sliced_products::multiply_vectors::<V>(sliced, vectors);
                }
                if let Some(narrow) = plan.narrow().filter(|_| route.kernel == Kernel::Narrow) {
                    return sliced_products::multiply_lines::<V>(narrow, job);
                }
                plan.blocks(stored).filter(|_| route.kernel == Kernel::Vectors).or_else(|| plan.rows(stored))
            }
        };
        let nearest = copy.as_ref().unwrap_or(operator);
        match route.kernel {
            Kernel::Vectors if nearest.scatters() => scatter::multiply_vectors::<I, V>(nearest, vectors),
            Kernel::Vectors => direct::multiply::<I, V>(nearest, vectors),
            Kernel::Lines => scatter::multiply_lines::<V>(operator, job),
            Kernel::BlockLines => block_lines::multiply::<V>(stored, job),
            Kernel::Panels if nearest.is_stored_rows() => panels::multiply::<V>(nearest, job),
            Kernel::Narrow => unreachable!("only a plan has this route"),
            Kernel::Panels => multiply_copy::<V>(operator, job),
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
        panels::multiply::<V>(&Operator::plain(copy.stored), job)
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
            panels::multiply::<V>(&Operator::plain(copy.stored), &Application { y, ..*job })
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
