//! The map that makes repeated numeric passes cheap: for each entry of C, the positions of its terms' factors.

use super::programs::{GROUP_SIZE, REPLAY_ENTRIES_PER_ITEM, Source};
use super::records::{Matrix, Scalars};
use super::status::Scan;
use super::{Held, Plan};
use crate::base::{Addr, Result, Scalar, Status};
use crate::gpu::{Channel, Grid, KernelArg};
use crate::problem::sparse::{Carver, Csr, Product};

/// Positions and counts are 32-bit, and a group steps past the last.
const MAX_COUNT: usize = 0xffff_0000;

/// About this many terms make a good task for one group.
const TERMS_PER_GROUP: usize = 4096;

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
    nnz: usize,
    share: usize,
}

impl KernelArg for Replay {}

pub struct Map {
    pub memory: Held,
    arrays: Arrays,
    nnz: usize,
    share: usize,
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
        let carve = |carver: &mut Carver| Arrays { starts: carver.take(c.nnz + 1, 4), pairs: carver.take(terms, 8) };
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
        let arrays = carve(&mut Carver::new(memory.addr()));
        let mut build = || {
            plan.stop_merging(channel, product)?;
            plan.map(channel, product, c, &Arrays { pairs: Addr::NULL, ..arrays })?;
            let scan = Scan::whole(channel, c.nnz)?;
            plan.status.scan(channel, c, Matrix { offsets: arrays.starts, ..Matrix::default() }, scan)?;
            plan.map(channel, product, c, &arrays)
        };
        build().and(memory.used_on(channel))?;
        let busy = c.nnz.div_ceil(4 * channel.capabilities().compute_units);
        let share = (TERMS_PER_GROUP * c.nnz / terms).min(busy).clamp(8, GROUP_SIZE * REPLAY_ENTRIES_PER_ITEM);
        Ok(Some(Self { memory, arrays, nnz: c.nnz, share }))
    }

    /// Writes C's values. It reads no pattern.
    pub fn replay(&self, channel: &mut Channel, product: &Product, c: &Csr) -> Result<()> {
        let values = [product.a.values, product.b.values, c.values];
        let job = Replay { values, arrays: self.arrays, nnz: self.nnz, share: self.share };
        let grid = Grid { groups: self.nnz.div_ceil(self.share), group_size: GROUP_SIZE, local_bytes: 0 };
        let scalars = Scalars::new(c.value_type, product.alpha, Scalar::ZERO);
        channel.launch(&Source::Replay.kernel(channel, c, "replay")?, grid, &[&job, &scalars])
    }
}
