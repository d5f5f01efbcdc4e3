//! Batched matrix products, rounded exactly as [`crate::problem::GemmGroup`]'s module says. A unit of work is one
//! block of one product's C. Thin products have a runner of their own, and so have those whose C is one row or column.

mod grid;
#[cfg(target_arch = "x86_64")]
mod jit;
pub(super) mod pack;
mod plan;
mod prefetch;
mod product;
pub(super) mod tables;
#[cfg(test)]
mod tests;
mod tile;
mod tiling;
mod triangle;

use super::operand::Operand;
use super::schedule::{Runner, Schedule, Workspace};
use super::views::{Sharing, Slices, ThinProducts, Views};
use crate::problem::{B, GemmGroup, GemmShape, Operation, Thin, Work};
use grid::Grid;
use invar_base::{DataType, Result, Transpose};
use invar_batch::OnHost;
use invar_host::isa::{self, Isa};
use plan::Plan;
use std::ops::Range;
use tables::Kernels;

const COST_OF_PRODUCT: f64 = 16.0;
const COST_OF_GROUP: f64 = 150.0;
/// For each element of A.
const COST_OF_TRANSPOSING: f64 = 0.75;

/// Computes every product. If it fails, nothing has been written.
pub fn gemm_batch(job: OnHost<GemmGroup>) -> Result<()> {
    let products = Products::new(isa::selected()?, job.types().data);
    #[cfg(target_arch = "x86_64")]
    if let [group] = job.groups()
        // SAFETY: the job's group is accessible, and the CPU has the selected instruction set.
        && unsafe { products.run_generated_alone(group) }
    {
        return Ok(());
    }
    // SAFETY: the job's groups are accessible, and the CPU has the selected instruction set.
    let schedule = unsafe { Schedule::new(products, job.groups()) };
    let threads = schedule.threads()?;
    if threads > 1
        && let [group] = job.groups()
        && group.shape.is_long()
        // SAFETY: as above.
        && let Some(outcome) = unsafe { run_in_slices(products, group, threads) }
    {
        return outcome;
    }
    schedule.run(threads)
}

/// `None` unless slices suit the group, whose sums are long.
///
/// # Safety
/// As for [`Schedule::new`].
#[inline(never)]
unsafe fn run_in_slices(products: Products, group: &GemmGroup, threads: usize) -> Option<Result<()>> {
    let sharing = Sharing::of(&products, group, threads);
    let Products { isa, dtype, .. } = products;
    let is_thin = group.shape.is_thin();
    let block_terms = if is_thin { Thin::block_terms(dtype.size()) } else { group.shape.run_terms(dtype) };
    // SAFETY: the product is the group in another form.
    let slices = unsafe { Slices::new(isa, dtype, group.on_views(), block_terms, sharing) }?;
    if is_thin {
        return Some(slices.run_thin(threads));
    }
    let as_group = |Thin { m, k, count, views: [a, b, c], .. }| {
        let shape = GemmShape { k, ldc: m, triangle: None, ..group.shape };
        GemmGroup { shape, count, a: a.matrices, b: b.matrices, c: c.matrices }
    };
    // SAFETY: each of these groups is the same product as the slices that it is made from, and the runner writes its sums.
    Some(unsafe { slices.run(Products { of_slices: true, ..products }, as_group, threads) })
}

#[derive(Clone, Copy)]
pub(super) struct Products {
    kernels: &'static Kernels,
    isa: Isa,
    dtype: DataType,
    /// Whether the products are slices of a long one. They go in runs however short they are, and C receives their bare
    /// sums.
    of_slices: bool,
}

impl Products {
    #[inline]
    pub(super) fn new(isa: Isa, dtype: DataType) -> Self {
        Self { kernels: Kernels::of(isa, dtype), isa, dtype, of_slices: false }
    }

    #[inline]
    fn as_thin(&self, group: &GemmGroup) -> Option<Thin> {
        if self.of_slices { None } else { group.thin() }
    }

    /// The group as matrices times vectors, if its C is one line and it is not thin. Tiles would have one lane in use for a
    /// row, or would copy a transposed A only to read it once.
    #[inline(always)]
    fn as_vectors(&self, group: &GemmGroup) -> Option<Work> {
        let GemmShape { m, n, .. } = group.shape;
        if m.min(n) == 1 { self.one_line(group) } else { None }
    }

    #[inline(never)]
    fn one_line(&self, group: &GemmGroup) -> Option<Work> {
        let GemmShape { m, n, k, transa, .. } = group.shape;
        let Thin { m: lines, count, alpha, beta, views, .. } = group.on_views();
        // In a row the factors change places, which would change the rounding of a complex product.
        let is_exact = k > 0 && !self.of_slices && !(self.kernels.complex && (n > 1 || views[B].conjugate));
        let suits_tiles = n == 1 && transa == Transpose::None && (2..=self.kernels.panel_rows()).contains(&m);
        let work = Work { operation: Operation::Apply, m: lines, n: k, count, alpha, beta, views, overlaps: false };
        (is_exact && !suits_tiles).then_some(work)
    }

    fn views(&self) -> Views {
        Views::new(self.isa, self.dtype)
    }

    /// Cuts a group's C into blocks that suit the caches and, while they stay efficient, cost at most about `grain`.
    #[inline(always)]
    fn grid(&self, group: &GemmGroup, grain: f64) -> Grid {
        /// Whole products are the most efficient units, so a block may be this much more than a task.
        const SLACK: f64 = 1.5;
        let mut grid = Grid::new(group.shape.m, group.shape.n, self.kernels.panel_rows());
        if grain.is_finite() && grid.can_split() {
            grid.split(self.cost_of(group) / (group.count as f64 * grain * SLACK));
        }
        grid
    }

    fn thin(&self) -> ThinProducts {
        ThinProducts::new(self.isa, self.dtype)
    }

    #[inline]
    fn plan<'g>(&self, group: &'g GemmGroup, grid: &Grid) -> Plan<'g> {
        Plan::new(self, &group.shape, grid.largest_block())
    }
}

impl Runner for Products {
    type Group = GemmGroup;

    #[inline]
    fn cost_of(&self, group: &GemmGroup) -> f64 {
        /// Updating a register of C costs about as much as this many steps of `k`.
        const UPDATE_STEPS: f64 = 4.0;
        /// And as this many real steps, if the group has more elements of C than the first cache holds.
        const FAR_UPDATE_STEPS: f64 = 10.0;
        const NEAR_ELEMENTS: f64 = 8192.0;
        if let Some(thin) = self.as_thin(group) {
            return self.thin().cost_of(&thin);
        }
        if let Some(work) = self.as_vectors(group) {
            return self.views().cost_of(&work);
        }
        // x86 converts a signed integer in one instruction.
        let number = |count: usize| count as i64 as f64;
        let GemmShape { m, n, k, transa, .. } = group.shape;
        let packing = if transa == Transpose::None { 0.0 } else { number(m) * number(k) * COST_OF_TRANSPOSING };
        let registers = ((m - 1) >> self.kernels.lanes_log()) + 1;
        let is_near = number(group.count) * number(m) * number(n) <= NEAR_ELEMENTS;
        let parts = if self.kernels.complex { 2.0 } else { 1.0 };
        let steps = number(k) * parts + if is_near { UPDATE_STEPS * parts } else { FAR_UPDATE_STEPS };
        COST_OF_GROUP + number(group.count) * (COST_OF_PRODUCT + packing + number(registers) * number(n) * steps)
    }

    #[inline]
    fn scratch_of(&self, group: &GemmGroup, grain: f64) -> usize {
        if let Some(thin) = self.as_thin(group) {
            return self.thin().scratch_of(&thin, grain);
        }
        if let Some(work) = self.as_vectors(group) {
            return self.views().scratch_of(&work, grain);
        }
        let squares = if group.shape.triangle.is_some() { self.squares(group).bytes } else { 0 };
        squares + self.plan(group, &self.grid(group, grain)).scratch_bytes(group.count)
    }

    #[inline]
    fn units_of(&self, group: &GemmGroup, grain: f64) -> usize {
        if let Some(thin) = self.as_thin(group) {
            return self.thin().units_of(&thin, grain);
        }
        if let Some(work) = self.as_vectors(group) {
            return self.views().units_of(&work, grain);
        }
        group.count * self.grid(group, grain).blocks()
    }

    #[inline]
    unsafe fn run(&self, group: &GemmGroup, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        if let Some(thin) = self.as_thin(group) {
            // SAFETY: the thin product has the same operands, units and scratch as the group.
            return unsafe { self.thin().run(&thin, grain, units, scratch) };
        }
        if let Some(work) = self.as_vectors(group) {
            // SAFETY: so has the work.
            return unsafe { self.views().run(&work, grain, units, scratch) };
        }
        let grid = self.grid(group, grain);
        let (plan, blocks) = (self.plan(group, &grid), grid.blocks());
        let units = units.start..units.end.min(group.count * blocks);
        #[cfg(target_arch = "x86_64")]
        if blocks == 1 && units.len() >= jit::FEWEST_ENTRIES {
            // SAFETY: each unit is a whole product, for which `scratch_of` has sized the scratch.
            if unsafe { self.run_generated(&plan, group, units.clone(), scratch) } {
                return;
            }
        }
        // SAFETY: each unit is a block of the grid, for which `scratch_of` has sized the scratch.
        let mut run = |entries, block| unsafe {
            match group.shape.triangle {
                None => plan.run(group, entries, block, scratch),
                Some(triangle) => self.run_triangle(group, triangle, entries, block, scratch),
            }
        };
        if blocks == 1 && !units.is_empty() {
            run(units, (0..group.shape.m, 0..group.shape.n));
        } else {
            units.for_each(|unit| run(unit / blocks..unit / blocks + 1, grid.block(unit % blocks)));
        }
    }
}
