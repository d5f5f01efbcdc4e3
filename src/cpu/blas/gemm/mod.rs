//! Batched matrix products, rounded exactly as [`crate::problem::blas::GemmGroup`]'s module says. A unit of work is one
//! block of one product's C.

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
use crate::base::{DataType, Result};
use crate::cpu::isa::{self, Isa};
use crate::problem::blas::{GemmGroup, GemmShape};
use grid::Grid;
use product::Plan;
use std::ops::Range;
use tables::Kernels;

const COST_OF_PRODUCT: f64 = 16.0;
const COST_OF_GROUP: f64 = 150.0;

/// Enough for a packed panel of any product with `k` up to 32.
const STACK_SCRATCH: usize = 8 << 10;

/// Computes every product. If it fails, nothing has been written.
///
/// # Safety
/// The host can access every table and matrix that the groups use, and no C shares an element with another matrix.
pub unsafe fn gemm_batch(dtype: DataType, groups: &[GemmGroup]) -> Result<()> {
    let schedule = schedule(isa::selected()?, dtype, groups);
    // SAFETY: the caller vouches for the operands.
    unsafe { schedule.run(schedule.threads()?) }
}

#[inline]
fn schedule(isa: Isa, dtype: DataType, groups: &[GemmGroup]) -> Schedule<'_, Products, STACK_SCRATCH> {
    Schedule::new(Products { kernels: Kernels::of(isa, dtype), isa, dtype }, groups)
}

#[derive(Clone, Copy)]
struct Products {
    kernels: &'static Kernels,
    isa: Isa,
    dtype: DataType,
}

impl Products {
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

    #[inline]
    fn plan<'g>(&self, group: &'g GemmGroup, grid: &Grid) -> Plan<'g> {
        Plan::new(self.kernels, &group.shape, grid.largest_block())
    }
}

impl Runner for Products {
    type Group = GemmGroup;

    #[inline]
    fn cost_of(&self, group: &GemmGroup) -> f64 {
        /// Updating a register of C costs about as much as this many steps of `k`.
        const UPDATE_STEPS: f64 = 4.0;
        let number = |count: usize| count as i64 as f64;
        let GemmShape { m, n, k, .. } = group.shape;
        let registers = ((m - 1) >> self.kernels.lanes_log()) + 1;
        let steps = (number(k) + UPDATE_STEPS) * if self.kernels.complex { 2.0 } else { 1.0 };
        COST_OF_GROUP + number(group.count) * (COST_OF_PRODUCT + number(registers) * number(n) * steps)
    }

    #[inline]
    fn scratch_of(&self, group: &GemmGroup, grain: f64) -> usize {
        self.plan(group, &self.grid(group, grain)).scratch_bytes()
    }

    #[inline]
    fn units_of(&self, group: &GemmGroup, grain: f64) -> usize {
        group.count * self.grid(group, grain).blocks()
    }

    #[inline]
    unsafe fn run(&self, group: &GemmGroup, grain: f64, units: Range<usize>, scratch: &mut Scratch) {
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
