//! Triangular solves by a schedule. The whole device takes a large one, from a copy of the values in the schedule's order. A
//! single work-group takes each column of a small one, from the matrix's own values.

use super::records::{GpuJob, Operands, RowsRecord};
use super::schedule::{Schedule, TASK_TERMS};
use super::{Program, over};
use crate::gpu::StatusBuffer;
use crate::gpu::kept::{Kept, Uses};
use crate::gpu::status::Report;
use crate::problem::{Carver, RUN_TERMS, Stored};
use invar_base::{Addr, DataType, Result};
use invar_runtime::gpu::{Channel, Grid, MAX_GROUPS, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;
use std::sync::Arc;

const SOLVE_GROUP_SIZE: usize = 128;
/// The sub-groups of one work-group.
const SOLVERS: usize = SOLVE_GROUP_SIZE / SUB_GROUP_SIZE;
const GROUPS_PER_UNIT: usize = 8;
/// However thin the levels are, so many sub-groups for each compute unit take tasks...
const LEAST_SOLVERS_PER_UNIT: usize = 2;
/// ...and as many more as so many levels have on average.
const LEVELS_AHEAD: usize = 6;
/// One launch takes at most so many columns, which bounds the scratch for their unknowns.
const PANEL_COLUMNS: usize = 32;

/// A single work-group is the quicker for so many rows and terms together...
const MOST_GROUP_WORK: usize = 2048;
/// ...and for so many if the whole device would first need a copy of the values.
const MOST_GROUP_WORK_UNPLANNED: usize = 6144;

/// The work-items in a group of the kernel that does or does not keep its unknowns in local memory.
pub fn group_size(is_local: bool, dtype: DataType) -> usize {
    match is_local {
        false => SOLVE_GROUP_SIZE,
        true if dtype == DataType::C64 => 256,
        true => 512,
    }
}

kernel_struct! {
    pub struct Solve {
        /// The entries off the diagonal.
        strict: RowsRecord,
        /// A single work-group adds up the entries on the diagonal, where the whole device is given the pivots.
        diagonal: RowsRecord,
        pivots: Addr,
        slot_rows: Addr,
        task_starts: Addr,
        dense: Operands,
        /// A row for each of the matrix's.
        unknowns: Addr,
        report: Report,
        /// It has the first row whose pivot is 0.
        zeros: Report,
        /// Null if the launch is given its items.
        ticket: Addr,
        first_item: u64,
        end_item: u64,
        /// The sub-groups that take items. With a ticket there are more, by the width of the levels.
        solvers: u64,
        levels_ahead: u32,
        backwards: u32,
        refuses_zeros: u32,
        is_unit: u32,
        /// That of the rows in a message.
        base: u32,
    }
}

impl Schedule {
    /// A launch that reads these values by their sources, and has yet to be given its items.
    fn launch(&self, stored: &Stored, dense: Operands, report: Report, refuses_zeros: bool) -> Solve {
        Solve {
            strict: self.strict(stored.values),
            diagonal: self.diagonal(stored.values),
            pivots: Addr::NULL,
            slot_rows: self.arrays.slot_rows,
            task_starts: self.arrays.task_starts,
            dense,
            unknowns: Addr::NULL,
            report,
            zeros: report,
            ticket: Addr::NULL,
            first_item: 0,
            end_item: 0,
            solvers: 0,
            levels_ahead: LEVELS_AHEAD as u32,
            backwards: (!self.form.is_lower()).into(),
            refuses_zeros: refuses_zeros.into(),
            is_unit: self.form.is_unit().into(),
            base: stored.base as u32,
        }
    }

    /// The unknowns of one column, and the `Terms` of `solve.cl` for each sub-group.
    fn local_bytes(&self, dtype: DataType) -> usize {
        let terms = 2 * (TASK_TERMS + TASK_TERMS / RUN_TERMS);
        (self.rows + group_size(true, dtype) / SUB_GROUP_SIZE * terms) * dtype.size()
    }

    /// Whether [`Self::solve_in_groups`] can do the job, and is the quicker. An unknown then reaches the rows that need it through
    /// local memory, and the call needs no scratch and only one launch.
    pub fn suits_one_group(&self, channel: &Channel, job: &GpuJob, is_planned: bool) -> bool {
        const RESERVE_BYTES: usize = 1 << 10;
        let device = channel.capabilities();
        let work = (self.rows + self.terms()).saturating_mul(job.job.columns.div_ceil(device.compute_units));
        self.stages.is_none()
            && work <= if is_planned { MOST_GROUP_WORK } else { MOST_GROUP_WORK_UNPLANNED }
            && self.local_bytes(job.value_type) + RESERVE_BYTES <= device.local_memory_bytes
            && self.tasks().is_some()
    }

    /// Like [`SolveValues::solve`], with a work-group for each column.
    ///
    /// # Safety
    /// The same. The schedule suits that, and was made from the pattern of this matrix, which is on the device.
    pub unsafe fn solve_in_groups(
        &self,
        channel: &mut Channel,
        uses: &mut Uses,
        stored: &Stored,
        job: &GpuJob,
        refuses_zeros: bool,
    ) -> Result<()> {
        uses.add(channel, &self.memory)?;
        let report = self.arrays.status.report(channel)?;
        let kernel = Program::Solve { is_local: true }.kernel(channel, stored, "solve_column");
        let tasks = self.tasks().expect("it suits one group");
        for dense in job.panels(MAX_GROUPS) {
            let grid = Grid {
                groups: dense.columns as usize,
                group_size: group_size(true, job.value_type),
                local_bytes: self.local_bytes(job.value_type),
            };
            let launch = Solve { end_item: tasks as u64, ..self.launch(stored, dense, report, refuses_zeros) };
            // SAFETY: a task waits only for earlier ones, which sub-groups of the same work-group take in order.
            unsafe { channel.launch(&kernel, grid, &[&launch, &job.scalars()]) }?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Arrays {
    zeros: StatusBuffer,
    terms: Addr,
    pivots: Addr,
}

impl Arrays {
    fn carve(schedule: &Schedule, terms: usize, dtype: DataType, carver: &mut Carver) -> Self {
        Self {
            zeros: StatusBuffer::carve(carver),
            terms: carver.take(terms, dtype.size()),
            pivots: if schedule.form.is_unit() { Addr::NULL } else { carver.take(schedule.rows, dtype.size()) },
        }
    }
}

/// A schedule, and the values as they were.
pub struct SolveValues {
    schedule: Arc<Schedule>,
    memory: Arc<Kept>,
    arrays: Arrays,
}

impl SolveValues {
    pub fn bytes_for(schedule: &Schedule, dtype: DataType) -> usize {
        Carver::bytes_for(|carver| Arrays::carve(schedule, schedule.terms(), dtype, carver))
    }

    /// # Safety
    /// The schedule was made from this matrix's pattern. It is on the device.
    pub unsafe fn new(
        channel: &mut Channel,
        uses: &mut Uses,
        schedule: Arc<Schedule>,
        stored: &Stored,
    ) -> Result<Self> {
        uses.add(channel, &schedule.memory)?;
        let terms = schedule.terms();
        let (memory, arrays) =
            uses.allocate(channel, |carver| Arrays::carve(&schedule, terms, stored.value_type, carver))?;
        let report = schedule.arrays.status.report(channel)?;
        let zeros = arrays.zeros.report(channel)?;
        let rows = schedule.rows;
        // SAFETY: there is room for each term and each pivot.
        unsafe {
            arrays.zeros.clear(channel)?;
            let copy = Program::Values.kernel(channel, stored, "copy_values");
            channel.launch(&copy, over(channel, terms), &[&schedule.strict(stored.values), &arrays.terms, &report])?;
            if !arrays.pivots.is_null() {
                let diagonal = schedule.diagonal(stored.values);
                let backwards = u32::from(!schedule.form.is_lower());
                let sum = Program::Values.kernel(channel, stored, "sum_pivots");
                channel.launch(
                    &sum,
                    over(channel, rows),
                    &[&diagonal, &arrays.pivots, &backwards, &(stored.base as u32), &report, &zeros],
                )?;
            }
        }
        Ok(Self { schedule, memory, arrays })
    }

    pub fn schedule(&self) -> &Arc<Schedule> {
        &self.schedule
    }

    /// Of the values.
    pub fn bytes(&self) -> usize {
        self.memory.bytes()
    }

    pub fn is_stale(&self) -> bool {
        self.memory.is_stale()
    }

    /// Y = alpha M^-1 X. If it `refuses_zeros`, a zero pivot is a fault, and Y is then left alone.
    ///
    /// # Safety
    /// The job's operands are the operator's and are on the device. They are the same or do not overlap. `like` has the matrix's
    /// types.
    pub unsafe fn solve(
        &self,
        channel: &mut Channel,
        uses: &mut Uses,
        like: &Stored,
        job: &GpuJob,
        refuses_zeros: bool,
    ) -> Result<()> {
        const WORD: usize = size_of::<u32>();
        let schedule = &*self.schedule;
        uses.add(channel, &schedule.memory)?;
        uses.add(channel, &self.memory)?;
        let unknown_bytes = |columns: usize| schedule.rows * columns * like.value_type.size();
        let ticket = channel.scratch(Carver::ALIGN + unknown_bytes(job.job.columns.min(PANEL_COLUMNS)))?;
        let report = schedule.arrays.status.report(channel)?;
        let zeros = self.arrays.zeros.report(channel)?;
        let units = channel.capabilities().compute_units;
        let most_solvers = GROUPS_PER_UNIT * units * SOLVERS;
        let kernel = Program::Solve { is_local: false }.kernel(channel, like, "solve_tasks");
        let scalars = job.scalars();
        let grid =
            |solvers: usize| Grid { groups: solvers.div_ceil(SOLVERS), group_size: SOLVE_GROUP_SIZE, local_bytes: 0 };
        for dense in job.panels(PANEL_COLUMNS) {
            let columns = dense.columns as usize;
            let by_ticket = Solve {
                strict: schedule.strict(Addr::NULL).with_values(self.arrays.terms),
                pivots: self.arrays.pivots,
                unknowns: ticket.plus(Carver::ALIGN),
                zeros,
                ticket,
                solvers: (LEAST_SOLVERS_PER_UNIT * units) as u64,
                ..schedule.launch(like, dense, report, refuses_zeros)
            };
            // SAFETY: the scratch has the ticket and these columns' unknowns. An item waits only for earlier ones, which a
            // running sub-group has taken, or which an earlier launch or the same sub-group has done.
            unsafe {
                channel.fill(ticket, &[u8::MAX; WORD], (Carver::ALIGN + unknown_bytes(columns)) / WORD)?;
                let Some(stages) = &schedule.stages else {
                    channel.launch(
                        &kernel,
                        grid(most_solvers.min(schedule.rows * columns)),
                        &[&by_ticket, &scalars],
                    )?;
                    continue;
                };
                for stage in stages {
                    let solvers = if stage.is_serial { columns } else { most_solvers.min(stage.tasks.len() * columns) };
                    let [first_item, end_item] =
                        [stage.tasks.start, stage.tasks.end].map(|task| (task * columns) as u64);
                    let given =
                        Solve { ticket: Addr::NULL, first_item, end_item, solvers: solvers as u64, ..by_ticket };
                    channel.launch(&kernel, grid(solvers), &[&given, &scalars])?;
                }
            }
        }
        Ok(())
    }
}
