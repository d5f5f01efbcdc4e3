//! The pattern of an operator in CSR, with each row's entries in the order of the stored ones, and their sources.

use super::records::{RowsRecord, StoredRecord, Words};
use super::{Program, over};
use crate::gpu::StatusBuffer;
use crate::gpu::arrange::NOT_PLACED;
use crate::gpu::records::CsrRecord;
use crate::gpu::status::Report;
use crate::problem::{Carver, IndexType, Operator, Shape, Source};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;
use invar_runtime::kernel_struct;
use std::ops::Range;

kernel_struct! {
    pub struct Expand {
        stored: StoredRecord,
        /// Its `nnz` is the number of slots.
        copy: CsrRecord,
        report: Report,
        /// The length of the stored values.
        elements: i64,
        /// For each slot: its row, its number and later its source, and its column.
        keys: Words,
        sources: Words,
        slot_columns: Addr,
        /// The stored diagonals that count.
        lowest: i64,
        highest: i64,
        /// What is added to the row of an entry on the diagonal.
        diagonal_shift: i64,
        blockwise: u32,
        /// The source of an entry at its own place, at the transposed place, and on the diagonal.
        direct: u32,
        mirrored: u32,
        diagonal: u32,
    }
}

/// What an expansion is to hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Sought {
    Operator,
    /// The rows without the diagonal. Unless that is ones, its elements follow as further rows.
    System,
}

/// The arrays of an expansion, which may have fewer entries than they have room for.
#[derive(Clone, Copy)]
pub struct Expansion {
    pattern: CsrRecord,
    sources: Words,
    sought: Sought,
}

impl Expansion {
    /// Takes room for it.
    pub fn carve(operator: &Operator, sought: Sought, carver: &mut Carver) -> Self {
        let Operator { stored, form } = operator;
        let Shape { rows, cols } = operator.shape();
        let (rows, slots) = match sought {
            Sought::Operator => (rows, form.how.most_entries(stored.elements(), operator.shape())),
            Sought::System => (if form.is_unit() { rows } else { rows.saturating_mul(2) }, stored.elements()),
        };
        let width = IndexType::for_sources(slots, stored.index_type);
        let pattern = CsrRecord {
            offsets: carver.take(rows + 1, width.size()),
            columns: carver.take(slots, stored.index_type.size()),
            values: Addr::NULL,
            rows: rows as i64,
            cols: cols as i64,
            nnz: slots as i64,
            base: 0,
            wide_offsets: (width == IndexType::I64).into(),
        };
        // A null array of sources would stand for none.
        Self { pattern, sources: Words::new(carver.take(slots.max(1), width.size()), width), sought }
    }

    /// The most entries that it can have.
    pub fn capacity(&self) -> usize {
        self.pattern.nnz as usize
    }

    /// These of its rows, whose values are found among those of the stored matrix.
    pub fn rows(&self, rows: Range<usize>, values: Addr) -> RowsRecord {
        let offset_bytes = if self.pattern.wide_offsets != 0 { size_of::<i64>() } else { size_of::<i32>() };
        let offsets = self.pattern.offsets.plus(rows.start * offset_bytes);
        RowsRecord::sourced(CsrRecord { offsets, rows: rows.len() as i64, ..self.pattern }, self.sources, values)
    }

    /// # Safety
    /// The operator's matrix is on the device, and has been checked under the status. So is the expansion, which was carved
    /// for it.
    pub unsafe fn fill(&self, channel: &mut Channel, status: StatusBuffer, operator: &Operator) -> Result<()> {
        let Operator { stored, form } = operator;
        let slots = self.capacity();
        let rows = self.pattern.rows as usize;
        let key_width = if u32::try_from(rows).is_ok() { IndexType::I32 } else { IndexType::I64 };
        let code = |source: Option<Source>| source.map_or(NOT_PLACED, |source| source as u32);
        let splits_diagonal = self.sought == Sought::System && !form.is_unit();
        let job = Expand {
            stored: stored.into(),
            copy: self.pattern,
            report: status.report(channel)?,
            elements: stored.elements() as i64,
            keys: Words::new(channel.scratch(slots.saturating_mul(key_width.size()))?, key_width),
            sources: self.sources,
            slot_columns: channel.scratch(slots.saturating_mul(stored.index_type.size()))?,
            lowest: form.how.band.lowest,
            highest: form.how.band.highest,
            diagonal_shift: if splits_diagonal { self.pattern.rows / 2 } else { 0 },
            blockwise: form.blockwise.into(),
            direct: code(form.how.direct),
            mirrored: code(form.how.mirrored),
            diagonal: form.how.diagonal as u32,
        };
        let list = Program::Expand.kernel(channel, stored, "list_images");
        let finish = Program::Expand.kernel(channel, stored, "finish_expansion");
        // SAFETY: every array has an item for each slot, and the offsets one more than there are rows.
        unsafe {
            channel.launch(&list, over(channel, slots), &[&job])?;
            invar_algo::sort_pairs(channel, slots, job.keys.for_sort(), job.sources.for_sort())?;
            channel.launch(&finish, over(channel, slots.max(rows + 1)), &[&job])
        }
    }
}
