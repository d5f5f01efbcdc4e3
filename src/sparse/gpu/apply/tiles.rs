//! Products from an operator's rows as they are, in tiles of about equal work.

use super::expansion::{Expansion, Sought};
use super::records::{GpuJob, Operands, RowsRecord, Strided};
use super::{OnDevice, Program, over};
use crate::gpu::kept::{Kept, Uses};
use crate::gpu::status::{Findings, Report};
use crate::gpu::{StatusBuffer, grid};
use crate::problem::{Carver, Form, Operator, PIECE_TERMS, Stored};
use invar_base::{Addr, DataType, Result};
use invar_runtime::gpu::{Channel, Grid, MAX_GROUPS, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;
use std::sync::Arc;

/// The rows and terms from one cut to the next.
pub const CUT_UNITS: usize = 128;
/// A tile of more would seldom fit one batch, together with the rest of its last row.
const MOST_CUTS_PER_TILE: usize = PIECE_TERMS / CUT_UNITS - 1;
/// Tiles shrink until there are so many for each compute unit.
const TILES_PER_UNIT: usize = 6;
/// One launch takes at most so many columns, which bounds the scratch for the pieces of long rows.
const PANEL_COLUMNS: usize = 256;
/// The bytes that the analysis has for each of those pieces.
const KEPT_PIECE_BYTES: usize = 32;
/// One work-item adds up at most so many pieces.
const MOST_PIECES_ON_ARRIVAL: u32 = 16;
/// The widest load, and the most bytes of one row of X that a work-group takes.
const LINE_BYTES: usize = 16;
const SLAB_BYTES: usize = 256;

kernel_struct! {
    /// Only kernels read and write these.
    pub struct Cut {
        row: i64,
        position: i64,
        /// The terms of the row, or of the piece, that ends here. It may be 0 if those before the cut fit one batch.
        tail: u32,
        is_within_row: u32,
    }

    pub struct Tiling {
        cuts: Addr,
        cut_count: i64,
        /// The rows of several pieces. The status counts them, and the pieces of the longest.
        long_rows: Addr,
        /// For each of those, by where it starts: its pieces that have been summed. They are 0 between launches.
        arrivals: Addr,
    }

    pub struct Tiles {
        rows: RowsRecord,
        tiling: Tiling,
        dense: Operands,
        /// The sums of long rows' pieces, a row for each slot.
        pieces: Strided,
        report: Report,
        /// The work-groups that share the columns of each tile.
        slabs: u32,
        cuts_per_tile: u32,
        /// Whether the last piece of a long row to be summed brings the others together, so that no second launch need.
        joins_on_arrival: u32,
    }
}

/// How a work-group spreads over the columns.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TileShape {
    pub group_size: usize,
    pub resident: usize,
    /// The work-items that sum one run, and the columns of each.
    pub lanes: usize,
    pub each: usize,
    /// The terms whose loads all start before the first is waited for.
    pub in_flight: usize,
    /// The same for the terms that a work-item copies to local memory.
    pub staged: usize,
    /// Whether a lane's columns are adjacent, aligned and all there.
    pub has_whole_lines: bool,
}

impl TileShape {
    pub fn for_vectors(dtype: DataType) -> Self {
        let is_widest = dtype == DataType::C64;
        Self {
            group_size: 128,
            resident: if is_widest { 5 } else { 8 },
            lanes: 1,
            each: 1,
            in_flight: 4,
            staged: if is_widest { 4 } else { 8 },
            has_whole_lines: false,
        }
    }

    /// For column-major operands, where adjacent work-items have adjacent rows.
    fn for_columns(dtype: DataType, columns: usize) -> Self {
        let each = columns.next_power_of_two().min(if dtype == DataType::C64 { 2 } else { 4 });
        Self { group_size: 128, resident: 6, lanes: 1, each, in_flight: 4, staged: 4, has_whole_lines: false }
    }

    /// For row-major operands, whose rows may allow the widest loads.
    pub fn for_rows(dtype: DataType, columns: usize, has_whole_lines: bool) -> Self {
        let each = if has_whole_lines { LINE_BYTES / dtype.size() } else { 1 };
        let lanes = columns.div_ceil(each).next_power_of_two().min(SLAB_BYTES / LINE_BYTES);
        let group_size = if lanes >= 4 { 256 } else { 128 };
        let resident_items = if dtype.is_complex() || lanes > 2 { 1024 } else { 1280 };
        let resident = resident_items / group_size;
        Self { group_size, resident, lanes, each, in_flight: 4, staged: 4, has_whole_lines }
    }

    fn new(GpuJob { job, value_type, .. }: &GpuJob) -> Self {
        let size = value_type.size();
        let sizes = [
            job.x.values.0,
            job.y.values.0,
            job.x.ld.wrapping_mul(size),
            job.y.ld.wrapping_mul(size),
            job.columns * size,
        ];
        match job.columns {
            1 => Self::for_vectors(*value_type),
            columns if job.x.row_major => {
                Self::for_rows(*value_type, columns, sizes.iter().all(|size| size.is_multiple_of(LINE_BYTES)))
            }
            columns => Self::for_columns(*value_type, columns),
        }
    }
}

#[derive(Clone, Copy)]
struct Arrays {
    status: StatusBuffer,
    /// `None` if the operator's rows are the stored ones.
    expansion: Option<Expansion>,
    tiling: Tiling,
    /// Room for the sums of long rows' pieces, which only one lane's calls use.
    pieces: Addr,
    /// The most terms that the rows can have.
    capacity: usize,
}

impl Arrays {
    fn carve(operator: &Operator, carver: &mut Carver) -> Self {
        let status = StatusBuffer::carve(carver).naming(operator.stored.format);
        let expansion = (!operator.has_whole_rows()).then(|| Expansion::carve(operator, Sought::Operator, carver));
        let capacity = expansion.map_or(operator.stored.elements(), |expansion| expansion.capacity());
        let cut_count = cuts_for(capacity, operator.shape().rows);
        let tiling = Tiling {
            cuts: carver.take(cut_count, size_of::<Cut>()),
            cut_count: cut_count as i64,
            long_rows: carver.take(capacity / PIECE_TERMS, size_of::<i64>()),
            arrivals: carver.take(capacity / PIECE_TERMS, size_of::<u32>()),
        };
        Self { status, expansion, tiling, pieces: carver.take(piece_slots(capacity), KEPT_PIECE_BYTES), capacity }
    }
}

fn piece_slots(terms: usize) -> usize {
    2 * (terms / PIECE_TERMS + 1)
}

fn cuts_for(terms: usize, rows: usize) -> usize {
    terms.saturating_add(rows).div_ceil(CUT_UNITS) + 1
}

/// The rows of an operator, cut into tiles. It depends only on the pattern, and holds none of the matrix's addresses.
pub struct Tiled {
    memory: Arc<Kept>,
    arrays: Arrays,
    form: Form,
    rows: usize,
    /// The lane that made it.
    lane: u64,
    findings: Findings,
}

/// A copy of an expanded operator's values, in the order of its rows.
pub struct RowValues(Arc<Kept>);

impl RowValues {
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

impl Tiled {
    /// It does not wait. A fault in the matrix is reported by the launches that use it.
    ///
    /// # Safety
    /// The matrix is on the device.
    pub unsafe fn new(channel: &mut Channel, uses: &mut Uses, matrix: &OnDevice, form: Form) -> Result<Self> {
        let operator = Operator { stored: matrix.stored, form };
        let (memory, arrays) = uses.allocate(channel, |carver| Arrays::carve(&operator, carver))?;
        let tiled = Self {
            memory,
            arrays,
            form,
            rows: operator.shape().rows,
            lane: channel.lane_id(),
            findings: Findings::default(),
        };
        let Arrays { status, expansion, tiling, .. } = arrays;
        let report = status.report(channel)?;
        let kernel = Program::Cut(tiled.side(&matrix.stored)).kernel(channel, &matrix.stored, "cut_rows");
        // SAFETY: the arrays were carved for this operator, and each step follows the check under the same status.
        unsafe {
            matrix.begin(channel, status)?;
            expansion.map_or(Ok(()), |expansion| expansion.fill(channel, status, &operator))?;
            channel.launch(
                &kernel,
                over(channel, tiling.cut_count as usize),
                &[&tiled.record(&matrix.stored), &tiling, &report],
            )?;
        }
        Ok(tiled)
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

    pub(super) fn rows(&self) -> usize {
        self.rows
    }

    /// Where the last row's terms end if that is known, and else at least that.
    pub(super) fn terms(&self) -> usize {
        self.findings.known().map_or(self.arrays.capacity, |found| found.terms)
    }

    pub(super) fn side(&self, stored: &Stored) -> usize {
        if self.arrays.expansion.is_some() { 1 } else { stored.block }
    }

    pub(super) fn record(&self, stored: &Stored) -> RowsRecord {
        match &self.arrays.expansion {
            Some(expansion) => expansion.rows(0..self.rows, stored.values),
            None => RowsRecord::stored(stored, self.form.how.diagonal),
        }
    }

    /// Adds it to the uses, and returns the report under which its launches run.
    pub fn enter(&self, channel: &mut Channel, uses: &mut Uses) -> Result<Report> {
        uses.add(channel, &self.memory)?;
        self.arrays.status.report(channel)
    }

    /// The size of [`Self::copy_values`], unless the rows are the stored ones and need none.
    pub fn value_bytes(&self, dtype: DataType) -> Option<usize> {
        self.arrays.expansion.map(|_| self.terms().saturating_mul(dtype.size()))
    }

    /// # Safety
    /// The rows are an expansion of this matrix's pattern. It is on the device.
    pub unsafe fn copy_values(&self, channel: &mut Channel, uses: &mut Uses, stored: &Stored) -> Result<RowValues> {
        let (memory, copy) = uses.allocate(channel, |carver| carver.take(self.terms(), stored.value_type.size()))?;
        let report = self.enter(channel, uses)?;
        let kernel = Program::Values.kernel(channel, stored, "copy_values");
        // SAFETY: the copy has room for every term.
        unsafe { channel.launch(&kernel, over(channel, self.terms()), &[&self.record(stored), &copy, &report]) }?;
        Ok(RowValues(memory))
    }

    /// Y = alpha M X + beta Y.
    ///
    /// # Safety
    /// The rows were made from this matrix's pattern, and any values from the rows. The matrix and the job's operands are on the
    /// device, and X and Y do not overlap.
    pub unsafe fn multiply(
        &self,
        channel: &mut Channel,
        uses: &mut Uses,
        stored: &Stored,
        values: Option<&RowValues>,
        job: &GpuJob,
    ) -> Result<()> {
        let mut rows = self.record(stored);
        if let Some(RowValues(copy)) = values {
            uses.add(channel, copy)?;
            rows = rows.with_values(copy.addr());
        }
        let terms = self.terms();
        let long_rows = self.findings.known().map_or(terms / (PIECE_TERMS + 1), |found| found.listed[0] as usize);
        let widest = job.job.columns.min(PANEL_COLUMNS);
        let row_bytes = widest * stored.value_type.size();
        // Scratch costs a fence, which a small product would notice.
        let has_room = long_rows == 0 || row_bytes <= KEPT_PIECE_BYTES && channel.lane_id() == self.lane;
        let pieces = if has_room { self.arrays.pieces } else { channel.scratch(piece_slots(terms) * row_bytes)? };
        let has_few_pieces = self.findings.known().is_some_and(|found| found.listed[1] <= MOST_PIECES_ON_ARRIVAL);
        let joins_on_arrival = has_room && has_few_pieces && job.job.columns == 1;
        let report = self.enter(channel, uses)?;

        let shape = TileShape::new(job);
        let program = Program::Tile { side: self.side(stored), is_sourced: !rows.sources.first.is_null(), shape };
        let multiply = program.kernel(channel, stored, "multiply_tiles");
        let cut_count = cuts_for(terms, self.rows);
        let wanted_groups = TILES_PER_UNIT * channel.capabilities().compute_units;
        let width = shape.lanes * shape.each;
        let cuts_per_tile = (cut_count * widest.div_ceil(width) / wanted_groups).clamp(1, MOST_CUTS_PER_TILE);
        let tiles = (cut_count - 1).div_ceil(cuts_per_tile);
        let scalars = job.scalars();
        for dense in job.panels(PANEL_COLUMNS.min(MAX_GROUPS / tiles.max(1) * width)) {
            let slabs = (dense.columns as usize).div_ceil(width);
            let launch = Tiles {
                rows,
                tiling: Tiling { cut_count: cut_count as i64, ..self.arrays.tiling },
                dense,
                pieces: Strided { first: pieces, row_step: widest as i64, column_step: 1 },
                report,
                slabs: slabs as u32,
                cuts_per_tile: cuts_per_tile as u32,
                joins_on_arrival: joins_on_arrival.into(),
            };
            // SAFETY: the tiles cover each row once, and each piece of a long row has its own slot.
            unsafe {
                let by_tile = Grid { groups: tiles * slabs, group_size: shape.group_size, local_bytes: 0 };
                channel.launch(&multiply, by_tile, &[&launch, &scalars])?;
                if long_rows != 0 && !joins_on_arrival {
                    let by_row = grid(channel, long_rows * dense.columns as usize * SUB_GROUP_SIZE, 4);
                    channel.launch(&program.kernel(channel, stored, "join_pieces"), by_row, &[&launch, &scalars])?;
                }
            }
        }
        Ok(())
    }
}
