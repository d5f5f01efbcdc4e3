//! The map that makes repeated numeric passes cheap: for each entry of C, the positions of its terms' factors.

use super::programs::{GROUP_SIZE, REPLAY_ENTRIES_PER_ITEM, REPLAY_ENTRY_COST, Source};
use super::records::{Matrix, Scalars};
use super::status::Scan;
use super::{Held, Plan};
use crate::problem::{Carver, Csr, Product};
use invar_base::{Addr, Result, Scalar, Status};
use invar_runtime::gpu::{Channel, Grid, KernelArg};

/// Positions and counts are 32-bit, and a group steps past the last.
const MAX_COUNT: usize = 0xffff_0000;

/// The cost of a group's run, in terms. The greatest leaves it no more entries than it can hold.
const LEAST_COST: usize = GROUP_SIZE;
const GREATEST_COST: usize = GROUP_SIZE * REPLAY_ENTRIES_PER_ITEM * REPLAY_ENTRY_COST;

#[repr(C)]
#[derive(Clone, Copy)]
struct Arrays {
    starts: Addr,
    pairs: Addr,
}

impl KernelArg for Arrays {}

#[repr(C)]
struct Replay {
    values: [Addr; 3],
    arrays: Arrays,
    cuts: Addr,
}

impl KernelArg for Replay {}

pub struct Map {
    pub memory: Held,
    arrays: Arrays,
    cuts: Addr,
    runs: usize,
}

impl Map {
    /// Makes the map of a finished product, if it fits `budget` and the device. C has exactly `c.nnz` entries. This
    /// waits for the survey.
    pub fn new(
        channel: &mut Channel,
        plan: &mut Plan,
        product: &Product,
        c: &Csr,
        budget: usize,
    ) -> Result<Option<Self>> {
        let Some(terms) = plan.terms(channel, product)? else { return Ok(None) };
        let total = terms.saturating_add(c.nnz * REPLAY_ENTRY_COST);
        let cost = total.div_ceil(4 * channel.capabilities().compute_units).clamp(LEAST_COST, GREATEST_COST);
        let runs = total.div_ceil(cost);
        let carve = |carver: &mut Carver| {
            (Arrays { starts: carver.take(c.nnz + 1, 4), pairs: carver.take(terms, 8) }, carver.take(runs + 1, 8))
        };
        let mut sizes = Carver::new(Addr::NULL);
        carve(&mut sizes);
        let largest = terms.max(product.a.nnz).max(product.b.nnz).max(c.nnz);
        if product.addend.is_some() || terms == 0 || largest > MAX_COUNT || sizes.used() > budget {
            return Ok(None);
        }
        let mut memory = match Held::new(channel, sizes.used()) {
            Err(error) if error.status() == Status::OutOfMemory => return Ok(None),
            other => other?,
        };
        let (arrays, cuts) = carve(&mut Carver::new(memory.addr()));
        let mut build = || {
            plan.list_all_rows(channel, product)?;
            plan.map(channel, product, c, &Arrays { pairs: Addr::NULL, ..arrays })?;
            let scan = Scan::whole(channel, c.nnz)?;
            plan.status.scan(channel, c, Matrix { offsets: arrays.starts, ..Matrix::default() }, scan)?;
            plan.map(channel, product, c, &arrays)?;
            let job = Replay { values: [Addr::NULL; 3], arrays, cuts };
            let (grid, [nnz, runs, cost]) = (super::grid(channel, runs + 1, 8), [c.nnz, runs, cost].map(|n| n as u32));
            unsafe { channel.launch(&Source::Replay.kernel(channel, c, "cut_runs"), grid, &[&job, &nnz, &runs, &cost]) }
        };
        build().and(memory.used_on(channel))?;
        Ok(Some(Self { memory, arrays, cuts, runs }))
    }

    /// Writes C's values. It reads no pattern.
    pub fn replay(&self, channel: &mut Channel, product: &Product, c: &Csr) -> Result<()> {
        let values = [product.a.values, product.b.values, c.values];
        let job = Replay { values, arrays: self.arrays, cuts: self.cuts };
        let grid = Grid { groups: self.runs, group_size: GROUP_SIZE, local_bytes: 0 };
        let scalars = Scalars::new(c.value_type, product.alpha, Scalar::ZERO);
        unsafe { channel.launch(&Source::Replay.kernel(channel, c, "replay"), grid, &[&job, &scalars]) }
    }
}
