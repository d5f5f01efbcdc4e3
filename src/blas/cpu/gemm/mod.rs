//! Batched matrix products, rounded exactly as [`crate::problem::GemmGroup`]'s module says. A unit of work is one
//! block of one product's C. Thin products have a runner of their own.

mod grid;
pub(super) mod pack;
mod prefetch;
mod product;
pub(super) mod tables;
#[cfg(test)]
mod tests;
mod tile;
mod tiling;
mod triangle;

use super::operand::Operand;
use super::schedule::{Runner, Schedule, Scratch};
use super::views::{Slices, ThinProducts};
use crate::problem::{GemmGroup, GemmShape, Thin};
use grid::Grid;
use invar_base::{DataType, Result};
use invar_host::isa;
use invar_host::isa::Isa;
use product::Plan;
use std::ops::Range;
use tables::Kernels;

const COST_OF_PRODUCT: f64 = 16.0;
const COST_OF_GROUP: f64 = 150.0;

/// Computes every product. If it fails, nothing has been written.
///
/// # Safety
/// The host can access every table and matrix that the groups use, and no C shares an element with another matrix.
pub unsafe fn gemm_batch(dtype: DataType, groups: &[GemmGroup]) -> Result<()> {
    let isa = isa::selected()?;
    let schedule = schedule(isa, dtype, groups);
    let threads = schedule.threads()?;
    // SAFETY: the caller vouches for the operands.
    unsafe {
        if threads > 1
            && let [group] = groups
            && group.shape.is_long()
            && let Some(outcome) = run_in_slices(isa, dtype, group, threads)
        {
            return outcome;
        }
        schedule.run(threads)
    }
}

/// `None` unless slices suit the group, whose sums are long.
#[inline(never)]
unsafe fn run_in_slices(isa: Isa, dtype: DataType, group: &GemmGroup, threads: usize) -> Option<Result<()>> {
    if let Some(thin) = group.thin() {
        let slices = Slices::new(isa, dtype, thin, Thin::block_terms(dtype.size()), threads)?;
        // SAFETY: the caller vouches for the operands.
        return Some(unsafe { slices.run_thin(threads) });
    }
    let slices = Slices::new(isa, dtype, group.on_views(), group.shape.run_terms(dtype), threads)?;
    let as_group = |Thin { m, k, count, views: [a, b, c], .. }| {
        let shape = GemmShape { k, ldc: m, triangle: None, ..group.shape };
        GemmGroup { shape, count, a: a.matrices, b: b.matrices, c: c.matrices }
    };
    let runner = Products { of_slices: true, ..Products::new(isa, dtype) };
    // SAFETY: the caller vouches for the operands, and each slice has its own sums.
    Some(unsafe { slices.run(as_group, |groups| Schedule::new(runner, groups).run(threads)) })
}

#[inline]
fn schedule(isa: Isa, dtype: DataType, groups: &[GemmGroup]) -> Schedule<'_, Products> {
    Schedule::new(Products::new(isa, dtype), groups)
}

#[derive(Clone, Copy)]
struct Products {
    kernels: &'static Kernels,
    isa: Isa,
    dtype: DataType,
    /// Whether the products are slices of a long one. They go in runs however short they are, and C receives their bare
    /// sums.
    of_slices: bool,
}

impl Products {
    #[inline]
    fn new(isa: Isa, dtype: DataType) -> Self {
        Self { kernels: Kernels::of(isa, dtype), isa, dtype, of_slices: false }
    }

    #[inline]
    fn as_thin(&self, group: &GemmGroup) -> Option<Thin> {
        if self.of_slices { None } else { group.thin() }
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
        if let Some(thin) = self.as_thin(group) {
            return self.thin().cost_of(&thin);
        }
        let number = |count: usize| count as i64 as f64;
        let GemmShape { m, n, k, .. } = group.shape;
        let registers = ((m - 1) >> self.kernels.lanes_log()) + 1;
        let steps = (number(k) + UPDATE_STEPS) * if self.kernels.complex { 2.0 } else { 1.0 };
        COST_OF_GROUP + number(group.count) * (COST_OF_PRODUCT + number(registers) * number(n) * steps)
    }

    #[inline]
    fn scratch_of(&self, group: &GemmGroup, grain: f64) -> usize {
        if let Some(thin) = self.as_thin(group) {
            return self.thin().scratch_of(&thin, grain);
        }
        let squares = if group.shape.triangle.is_some() { self.squares(group).bytes } else { 0 };
        squares + self.plan(group, &self.grid(group, grain)).scratch_bytes(group.count)
    }

    #[inline]
    fn units_of(&self, group: &GemmGroup, grain: f64) -> usize {
        if let Some(thin) = self.as_thin(group) {
            return self.thin().units_of(&thin, grain);
        }
        group.count * self.grid(group, grain).blocks()
    }

    #[inline]
    unsafe fn run(&self, group: &GemmGroup, grain: f64, units: Range<usize>, scratch: &mut Scratch) {
        if let Some(thin) = self.as_thin(group) {
            // SAFETY: the caller vouches for these units, which are the thin product's.
            return unsafe { self.thin().run(&thin, grain, units, scratch) };
        }
        let grid = self.grid(group, grain);
        let (plan, blocks) = (self.plan(group, &grid), grid.blocks());
        let units = units.start..units.end.min(group.count * blocks);
        // SAFETY: the caller vouches for these units, and the grid's blocks are within the limits.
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
