//! The schedule of a triangular solve: its rows by level, in tasks for one sub-group each.

use super::expansion::{Expansion, Sought};
use super::records::{RowsRecord, Words};
use super::{OnDevice, Program, over};
use crate::gpu::kept::{Kept, Uses};
use crate::gpu::records::CsrRecord;
use crate::gpu::scan::Scan;
use crate::gpu::status::{Findings, Report};
use crate::gpu::{StatusBuffer, grid};
use crate::problem::{Carver, Form, IndexType, Operator, RUN_TERMS, Stored};
use invar_base::{Addr, Error, Result, Status, try_filled};
use invar_runtime::gpu::Channel;
use invar_runtime::kernel_struct;
use std::ops::Range;
use std::sync::Arc;

/// The terms that a sub-group takes at once.
pub const TASK_TERMS: usize = 256;
/// A task's last row starts within this many.
pub const TASK_WEIGHT: usize = TASK_TERMS - RUN_TERMS;
/// The work-groups for each compute unit that look for levels. More would mostly wait.
const LEVEL_GROUPS_PER_UNIT: usize = 4;
/// With no forward progress, one sub-group takes a series of levels that each have at most so many tasks.
const THIN_LEVEL: usize = 2;

kernel_struct! {
    pub struct ScheduleRecord {
        /// The pattern off the diagonal.
        strict: CsrRecord,
        report: Report,
        /// By row, and after the sort by slot.
        levels: Addr,
        slot_rows: Addr,
        /// Two arrays of offsets, by slot: the weights before it, and the tasks that start before it.
        weights: CsrRecord,
        numbers: CsrRecord,
        /// The first slot of each task, and then the end of the last.
        task_starts: Addr,
        /// Null unless the host is to launch the levels.
        task_levels: Addr,
        backwards: u32,
    }
}

#[derive(Clone, Copy)]
pub(super) struct Arrays {
    pub status: StatusBuffer,
    pub expansion: Expansion,
    pub slot_rows: Addr,
    pub task_starts: Addr,
}

/// Some tasks that one launch takes, on a device with no forward progress.
pub(super) struct Stage {
    pub tasks: Range<usize>,
    /// Whether they have several levels, and so must be done in order.
    pub is_serial: bool,
}

/// It depends only on the pattern, and holds none of the matrix's addresses.
pub struct Schedule {
    pub(super) memory: Arc<Kept>,
    pub(super) arrays: Arrays,
    pub(super) form: Form,
    pub(super) rows: usize,
    /// `None` where tasks may wait for each other.
    pub(super) stages: Option<Vec<Stage>>,
    findings: Findings,
}

impl Schedule {
    /// It waits only on a device with no forward progress. Elsewhere a fault in the matrix is reported by the launches that use it.
    ///
    /// # Safety
    /// The matrix is on the device. It is square and has rows, and the form is a triangle or a diagonal of single elements.
    pub unsafe fn new(channel: &mut Channel, uses: &mut Uses, matrix: &OnDevice, form: Form) -> Result<Self> {
        let stored = &matrix.stored;
        let operator = Operator { stored: *stored, form };
        let rows = operator.shape().rows;
        if i32::try_from(rows).is_err() {
            return Err(Error::new(Status::Unsupported, "A has 2^31 rows or more, too many for a solve on a GPU"));
        }
        let (memory, arrays) = uses.allocate(channel, |carver: &mut Carver| Arrays {
            status: StatusBuffer::carve(carver).naming(stored.format),
            expansion: Expansion::carve(&operator, Sought::System, carver),
            slot_rows: carver.take(rows, size_of::<u32>()),
            task_starts: carver.take(rows + 1, size_of::<u32>()),
        })?;
        let mut schedule = Self { memory, arrays, form, rows, stages: None, findings: Findings::default() };
        let can_wait = channel.capabilities().forward_progress;
        let mut job = ScheduleRecord {
            strict: schedule.strict(Addr::NULL).entries,
            report: arrays.status.report(channel)?,
            levels: Addr::NULL,
            slot_rows: arrays.slot_rows,
            weights: CsrRecord {
                offsets: channel.scratch((rows + 1) * size_of::<i64>())?,
                wide_offsets: 1,
                ..CsrRecord::default()
            },
            numbers: CsrRecord { offsets: channel.scratch((rows + 1) * size_of::<i32>())?, ..CsrRecord::default() },
            task_starts: arrays.task_starts,
            task_levels: if can_wait { Addr::NULL } else { channel.scratch(rows * size_of::<u32>())? },
            backwards: (!form.is_lower()).into(),
        };
        let kernel = |channel: &Channel, entry| Program::Levels.kernel(channel, stored, entry);
        let by_row = over(channel, rows);
        // SAFETY: every array has an item for each row, or one more, and each step follows the check under the same status.
        unsafe {
            matrix.begin(channel, arrays.status)?;
            arrays.expansion.fill(channel, arrays.status, &operator)?;
            if can_wait {
                job.levels = channel.scratch(rows * size_of::<u32>())?;
                channel.fill(job.levels, &u32::MAX.to_ne_bytes(), rows)?;
                let finders = grid(channel, rows, LEVEL_GROUPS_PER_UNIT);
                channel.launch(&kernel(channel, "find_levels"), finders, &[&job])?;
            } else {
                channel.expect(kernel(channel, "number_rows"));
                arrays.status.read(channel, &stored.csr())?;
                let levels = levels_on_host(channel, &job, stored.index_type)?;
                job.levels = channel.upload(&levels)?;
            }
            channel.launch(&kernel(channel, "number_rows"), by_row, &[&job])?;
            let [levels, slot_rows] =
                [job.levels, job.slot_rows].map(|array| Words::new(array, IndexType::I32).for_sort());
            invar_algo::sort_pairs(channel, rows, levels, slot_rows)?;
            for (entry, counts) in [("weigh_slots", job.weights), ("mark_tasks", job.numbers)] {
                channel.launch(&kernel(channel, entry), by_row, &[&job])?;
                Scan::whole(channel, arrays.status, counts, rows)?.launch(channel, &stored.csr())?;
            }
            channel.launch(&kernel(channel, "list_tasks"), by_row, &[&job])?;
            if !can_wait {
                let tasks = arrays.status.read(channel, &stored.csr())?.listed[0] as usize;
                schedule.stages = Some(stages(&download::<u32>(channel, job.task_levels, tasks)?)?);
            }
        }
        Ok(schedule)
    }

    pub fn bytes(&self) -> usize {
        self.memory.bytes()
    }

    /// Whether it has been found to be of no use: its matrix had a fault, or its device has been reset.
    pub fn is_spoilt(&self, channel: &Channel) -> bool {
        self.memory.is_stale() || self.findings.has_fault(channel, &self.memory, self.arrays.status)
    }

    /// Waits for it, and reports any fault in its matrix.
    pub fn wait(&self, channel: &mut Channel, uses: &mut Uses, like: &Stored) -> Result<()> {
        uses.add(channel, &self.memory)?;
        // SAFETY: the record is in the kept memory.
        unsafe { self.findings.wait(channel, self.arrays.status, like) }
    }

    /// The entries off the diagonal, whose values are found among these.
    pub(super) fn strict(&self, values: Addr) -> RowsRecord {
        self.arrays.expansion.rows(0..self.rows, values)
    }

    /// The same for those on it, unless the diagonal is ones.
    pub(super) fn diagonal(&self, values: Addr) -> RowsRecord {
        self.arrays.expansion.rows(self.rows..2 * self.rows, values)
    }

    /// `None` until the host knows it.
    pub(super) fn tasks(&self) -> Option<usize> {
        self.findings.known().map(|found| found.listed[0] as usize)
    }

    /// The entries off the diagonal if they are known, and else at least that many.
    pub(super) fn terms(&self) -> usize {
        self.findings.known().map_or(self.arrays.expansion.capacity(), |found| found.terms)
    }
}

/// Waits, and reads an array of plain integers.
///
/// # Safety
/// It is the call's memory, and that long.
unsafe fn download<T: Copy + Default>(channel: &mut Channel, from: Addr, len: usize) -> Result<Vec<T>> {
    let mut items = try_filled(T::default(), len)?;
    for (nth, piece) in items.chunks_mut(Channel::PIECE_BYTES / size_of::<T>()).enumerate() {
        // SAFETY: the piece lies within the array.
        unsafe { channel.download(piece, from.plus(nth * Channel::PIECE_BYTES)) }?;
    }
    Ok(items)
}

/// The level of each row, from 1.
///
/// # Safety
/// The job's pattern has been made from a matrix that had no fault, and its columns have this type.
unsafe fn levels_on_host(channel: &mut Channel, job: &ScheduleRecord, index_type: IndexType) -> Result<Vec<u32>> {
    /// Downloads integers as 32-bit words, and gives a function that reads one of them.
    unsafe fn integers(
        channel: &mut Channel,
        from: Addr,
        len: usize,
        width: IndexType,
    ) -> Result<impl Fn(usize) -> usize + use<>> {
        let per_integer = width.size() / size_of::<u32>();
        // SAFETY: the array has that many words.
        let words = unsafe { download::<u32>(channel, from, len * per_integer) }?;
        Ok(move |at: usize| {
            words[at * per_integer..][..per_integer]
                .iter()
                .rev()
                .fold(0, |high, &word| high << u32::BITS | word as usize)
        })
    }

    let rows = job.strict.rows as usize;
    let offset_type = if job.strict.wide_offsets != 0 { IndexType::I64 } else { IndexType::I32 };
    // SAFETY: the pattern has these offsets, and as many columns as the last one says.
    let (start_of, column_at) = unsafe {
        let start_of = integers(channel, job.strict.offsets, rows + 1, offset_type)?;
        let column_at = integers(channel, job.strict.columns, start_of(rows), index_type)?;
        (start_of, column_at)
    };
    let mut levels = try_filled(0, rows)?;
    for step in 0..rows {
        let row = if job.backwards != 0 { rows - 1 - step } else { step };
        levels[row] = 1 + (start_of(row)..start_of(row + 1)).map(|at| levels[column_at(at)]).max().unwrap_or(0);
    }
    Ok(levels)
}

/// Gives each wide level a launch of its own, and each series of thin ones another.
fn stages(task_levels: &[u32]) -> Result<Vec<Stage>> {
    let mut stages = Vec::<Stage>::new();
    let mut start = 0;
    for level in task_levels.chunk_by(|one, other| one == other) {
        let end = start + level.len();
        let is_thin = level.len() <= THIN_LEVEL;
        match stages.last_mut() {
            Some(last) if last.is_serial && is_thin => last.tasks.end = end,
            _ => {
                stages.try_reserve(1)?;
                stages.push(Stage { tasks: start..end, is_serial: is_thin });
            }
        }
        start = end;
    }
    Ok(stages)
}
