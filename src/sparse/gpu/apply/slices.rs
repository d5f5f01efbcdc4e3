//! Products with a vector from a copy in slices, each of which has a row for every lane of a sub-group.
//!
//! It suits rows of like length. Its loads are coalesced with no pass through local memory, and its indices are narrow or absent.

use super::dot::DotProduct;
use super::records::GpuJob;
use super::tiles::Tiled;
use super::{Program, over};
use crate::gpu::kept::{Kept, Uses};
use crate::gpu::programs::GROUP_SIZE;
use crate::gpu::records::CsrRecord;
use crate::gpu::scan::Scan;
use crate::gpu::{StatusBuffer, groups};
use crate::problem::{Budget, Carver, PIECE_TERMS, Stored};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, Grid, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;
use std::sync::Arc;

/// Of the lanes in all the steps, at least this percentage must take a term.
const LEAST_USE: usize = 45;
/// A lane goes through its row alone, so the longest row must not outlast the rest. It may have this many terms, and one more
/// for each `TERMS_PER_LONGER_ROW` of the matrix.
const ALWAYS_SHORT: usize = 32;
const TERMS_PER_LONGER_ROW: usize = 1 << 15;

kernel_struct! {
    /// Only kernels read and write these two.
    pub struct Step {
        shift: i32,
        lanes: u32,
    }

    pub struct Slice {
        first_term: i64,
        first_step: u32,
        steps: u16,
        rest_bytes: u16,
    }

    #[derive(Default)]
    pub struct Slices {
        count: i64,
        heads: Addr,
        steps: Addr,
        /// Each term has room for the widest. A kernel reads one past the last of these, and of the values.
        rests: Addr,
        widest_rest: u64,
        values: Addr,
        /// While the pattern is written: each slice's steps, and then where they start.
        step_starts: Addr,
    }
}

/// All but the values.
pub struct SliceLayout {
    memory: Arc<Kept>,
    arrays: Slices,
    rows: usize,
    terms: usize,
}

impl SliceLayout {
    /// `None` unless slices suit the rows, and fit the budget with their values. This waits.
    ///
    /// # Safety
    /// The rows were made from this matrix's pattern, and have been waited for. It is on the device.
    pub unsafe fn new(
        channel: &mut Channel,
        uses: &mut Uses,
        tiled: &Tiled,
        stored: &Stored,
        budget: Budget,
    ) -> Result<Option<Self>> {
        let rows = tiled.rows();
        let terms = tiled.terms();
        let shape = stored.shape();
        if terms == 0 || i32::try_from(shape.rows.max(shape.cols)).is_err() {
            return Ok(None);
        }
        let count = rows.div_ceil(SUB_GROUP_SIZE);
        let heads = channel.scratch(count * size_of::<Slice>())?;
        let step_starts = channel.scratch((count + 1) * size_of::<u32>())?;
        let surveyed = Slices { count: count as i64, heads, step_starts, ..Slices::default() };
        let program = Program::SlicePattern(tiled.side(stored));
        let record = tiled.record(stored);
        let status = StatusBuffer::temporary(channel)?;
        let report = status.report(channel)?;
        // SAFETY: there is a head for each slice, and one more start.
        let found = unsafe {
            channel.launch(
                &program.kernel(channel, stored, "survey_slices"),
                over(channel, rows),
                &[&record, &surveyed, &report],
            )?;
            status.read(channel, &stored.csr())?
        };
        let steps = found.terms;
        let widest_rest = found.listed[0] as usize;
        let longest_allowed = PIECE_TERMS.min(ALWAYS_SHORT + terms / TERMS_PER_LONGER_ROW);
        let is_even =
            found.longest_short as usize <= longest_allowed && 100 * terms >= LEAST_USE * SUB_GROUP_SIZE * steps;
        let carve = |carver: &mut Carver| Slices {
            heads: carver.take(count, size_of::<Slice>()),
            steps: carver.take(steps, size_of::<Step>()),
            rests: carver.take(terms + 1, widest_rest),
            widest_rest: widest_rest as u64,
            ..surveyed
        };
        let fits =
            budget.has(Carver::bytes_for(carve).saturating_add((terms + 1) * stored.value_type.size() + Carver::ALIGN));
        if !is_even || !fits || i32::try_from(steps).is_err() {
            return Ok(None);
        }
        let (memory, arrays) = uses.allocate(channel, carve)?;
        // SAFETY: the survey has counted exactly the steps and the rests that are written.
        unsafe {
            channel.copy(arrays.heads, heads, count * size_of::<Slice>())?;
            let counts = CsrRecord { offsets: step_starts, ..CsrRecord::default() };
            Scan::whole(channel, status, counts, count)?.launch(channel, &stored.csr())?;
            channel.launch(
                &program.kernel(channel, stored, "describe_slices"),
                over(channel, rows),
                &[&record, &arrays],
            )?;
        }
        Ok(Some(Self { memory, arrays, rows, terms }))
    }

    pub fn bytes(&self) -> usize {
        self.memory.bytes()
    }

    pub fn is_stale(&self) -> bool {
        self.memory.is_stale()
    }

    fn grid(&self) -> Grid {
        groups(self.rows.div_ceil(GROUP_SIZE))
    }
}

/// A layout, and the values as they were.
pub struct SlicedValues {
    layout: Arc<SliceLayout>,
    values: Arc<Kept>,
    side: usize,
}

impl SlicedValues {
    /// # Safety
    /// The layout was made from these rows, which are among the uses, and they from this matrix's pattern. It is on the device.
    pub unsafe fn new(
        channel: &mut Channel,
        uses: &mut Uses,
        layout: Arc<SliceLayout>,
        tiled: &Tiled,
        stored: &Stored,
    ) -> Result<Self> {
        uses.add(channel, &layout.memory)?;
        let (memory, values) =
            uses.allocate(channel, |carver| carver.take(layout.terms + 1, stored.value_type.size()))?;
        let side = tiled.side(stored);
        let kernel = Program::Slice(side).kernel(channel, stored, "fill_slices");
        // SAFETY: the copy has room for every term.
        unsafe {
            channel.launch(&kernel, layout.grid(), &[&tiled.record(stored), &Slices { values, ..layout.arrays }])
        }?;
        Ok(Self { layout, values: memory, side })
    }

    /// Of the values.
    pub fn bytes(&self) -> usize {
        self.values.bytes()
    }

    /// y = alpha M x + beta y. It starts on the dot product, if it can.
    ///
    /// # Safety
    /// The job has vectors of the operator's lengths, which are on the device and do not overlap. `like` has the matrix's types.
    pub unsafe fn multiply(
        &self,
        channel: &mut Channel,
        uses: &mut Uses,
        like: &Stored,
        job: &GpuJob,
        dot: Option<&mut DotProduct>,
    ) -> Result<()> {
        let layout = &self.layout;
        uses.add(channel, &layout.memory)?;
        uses.add(channel, &self.values)?;
        let dot_sums = dot.map_or(Addr::NULL, |dot| dot.take_first_level(job.job.x.values, layout.rows));
        let slices = Slices { values: self.values.addr(), ..layout.arrays };
        let kernel = Program::Slice(self.side).kernel(channel, like, "multiply_slices");
        for dense in job.panels(1) {
            // SAFETY: each row is in one slice, whose columns are elements of x. Each slice has a sum of the dot product.
            unsafe {
                channel.launch(
                    &kernel,
                    layout.grid(),
                    &[&slices, &dense, &job.scalars(), &(layout.rows as i64), &dot_sums],
                )
            }?;
        }
        Ok(())
    }
}
