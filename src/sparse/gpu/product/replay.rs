//! The map that makes repeated numeric passes cheap: for each entry of C, the positions of its terms' factors.

use super::ProductLaunches;
use crate::gpu::programs::{GROUP_SIZE, Variant};
use crate::gpu::records::{CsrRecord, Scalars};
use crate::gpu::scan::Scan;
use crate::gpu::{grid, groups};
use crate::problem::{Carver, Csr, Product};
use invar_base::{Addr, Result, Scalar, Status};
use invar_runtime::gpu::Channel;
use invar_runtime::gpu::Held;
use invar_runtime::kernel_struct;

pub const ENTRIES_PER_ITEM: usize = 2;

/// What an entry costs, in terms, when a map is cut into runs.
pub const ENTRY_COST: usize = 16;

/// Positions and counts are 32-bit, and a group steps past the last.
const MAX_COUNT: usize = 0xffff_0000;

/// The cost of a group's run, in terms. The greatest leaves it no more entries than it can hold.
const LEAST_COST: usize = GROUP_SIZE;
const GREATEST_COST: usize = GROUP_SIZE * ENTRIES_PER_ITEM * ENTRY_COST;

kernel_struct! {
    pub struct MapTarget {
        /// Entry e has the pairs `starts[e]..starts[e + 1]`.
        starts: Addr,
        /// While it is null, the pairs are only counted, into `starts[e + 1]`.
        pairs: Addr,
    }

    #[derive(Default)]
    pub struct Replay {
        /// The values of the three matrices.
        a: Addr,
        b: Addr,
        c: Addr,
        starts: Addr,
        pairs: Addr,
        /// The first entry and pair of each run, and then the end of the last.
        cuts: Addr,
    }
}

pub struct Map {
    memory: Held,
    /// With no values.
    arrays: Replay,
    runs: usize,
}

impl Map {
    /// Makes the map, if it fits `budget` and the device. This waits for the survey. If it fails, `launches` may
    /// describe lists that the device never got, and must not be used again.
    ///
    /// # Safety
    /// As for [`ProductLaunches::fill`]. C is the finished product, with exactly `c.nnz` entries.
    pub unsafe fn new(
        channel: &mut Channel,
        launches: &mut ProductLaunches,
        product: &Product,
        c: &Csr,
        budget: usize,
    ) -> Result<Option<Self>> {
        // SAFETY: the status is in the product's scratch.
        let terms = unsafe { launches.wait_for_status(channel, &product.a) }?.terms;
        let largest = terms.max(product.a.nnz).max(product.b.nnz).max(c.nnz);
        if launches.panels(product) > 1 || product.addend.is_some() || terms == 0 || largest > MAX_COUNT {
            return Ok(None);
        }
        let total_cost = terms + c.nnz * ENTRY_COST;
        let run_cost = total_cost.div_ceil(4 * channel.capabilities().compute_units).clamp(LEAST_COST, GREATEST_COST);
        let runs = total_cost.div_ceil(run_cost);
        let carve = |carver: &mut Carver| Replay {
            starts: carver.take(c.nnz + 1, size_of::<u32>()),
            pairs: carver.take(terms, size_of::<[u32; 2]>()),
            cuts: carver.take(runs + 1, size_of::<[u32; 2]>()),
            ..Replay::default()
        };
        let mut sizes = Carver::new(Addr::NULL);
        carve(&mut sizes);
        if sizes.used() > budget {
            return Ok(None);
        }
        let memory = match Held::new(channel, sizes.used()) {
            Err(error) if error.status() == Status::OutOfMemory => return Ok(None),
            other => other?,
        };
        let map = Self { arrays: carve(&mut Carver::new(memory.addr())), memory, runs };
        // SAFETY: the map was carved for this product's terms and entries, and is protected below.
        let built = unsafe { map.build(channel, launches, product, c, run_cost) };
        built.and(map.memory.used_on(channel)).map(|()| Some(map))
    }

    unsafe fn build(
        &self,
        channel: &mut Channel,
        launches: &mut ProductLaunches,
        product: &Product,
        c: &Csr,
        run_cost: usize,
    ) -> Result<()> {
        let Replay { starts, pairs, .. } = self.arrays;
        // Only teams write a map, so the rows are surveyed again with none counted as short.
        launches.has_short = false;
        launches.seen = None;
        let panel = launches.panel(channel, product, c.into(), 0)?;
        let map_rows = Variant::Map.kernel(channel, c, "sum_rows");
        let teams = launches.team_grid(channel, &panel, Variant::Map);
        let cut_runs = Variant::Replay.kernel(channel, c, "cut_runs");
        let [nnz, runs, run_cost] = [c.nnz, self.runs, run_cost].map(|count| count as u32);
        // SAFETY: the first pass counts the pairs of each entry, and the second writes just those where the scan has
        // put them.
        unsafe {
            launches.status.clear_survey(channel)?;
            launches.estimate(channel, product)?;
            channel.launch(&map_rows, teams, &[&panel, &MapTarget { starts, pairs: Addr::NULL }])?;
            let counts = CsrRecord { offsets: starts, ..CsrRecord::default() };
            Scan::whole(channel, launches.status, counts, c.nnz)?.launch(channel, c)?;
            channel.launch(&map_rows, teams, &[&panel, &MapTarget { starts, pairs }])?;
            channel.launch(&cut_runs, grid(channel, self.runs + 1, 8), &[&self.arrays, &nnz, &runs, &run_cost])
        }
    }

    /// Writes C's values. It reads no pattern.
    ///
    /// # Safety
    /// The values of the product that the map was made for, and of its result, are on the device.
    pub unsafe fn replay(&mut self, channel: &mut Channel, product: &Product, c: &Csr) -> Result<()> {
        let job = Replay { a: product.a.values, b: product.b.values, c: c.values, ..self.arrays };
        let scalars = Scalars::new(c.value_type, product.alpha, Scalar::ZERO);
        let kernel = Variant::Replay.kernel(channel, c, "replay");
        // SAFETY: the map names only positions of those values, and is protected below.
        let launched = unsafe { channel.launch(&kernel, groups(self.runs), &[&job, &scalars]) };
        launched.and(self.memory.used_on(channel))
    }
}
