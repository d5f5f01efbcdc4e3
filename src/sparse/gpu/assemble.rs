//! Sorted CSR with no duplicates, from the elements of a matrix in any format.

use super::StatusBuffer;
use super::apply::{OnDevice, Program, RowsRecord, StoredRecord, Words, over};
use super::kept::{Kept, Uses};
use super::records::CsrRecord;
use super::scan::Scan;
use super::status::Report;
use crate::problem::{Csr, Format, IndexType, Shape, Stored};
use invar_base::{Addr, Error, Result, Status};
use invar_runtime::gpu::Channel;
use invar_runtime::kernel_struct;
use std::sync::Arc;

kernel_struct! {
    pub struct Assemble {
        stored: StoredRecord,
        result: CsrRecord,
        report: Report,
        /// The length of the stored values.
        elements: i64,
        /// The place and the source of each element.
        keys: Words,
        sources: Words,
        /// Two arrays of offsets: the entries that start before each sorted element, and the first of those of each entry.
        numbers: CsrRecord,
        duplicates: CsrRecord,
        transposes: u32,
    }
}

/// Which elements of a matrix make each entry of its sorted CSR.
pub struct Assembly {
    memory: Arc<Kept>,
    status: StatusBuffer,
    /// A row for each entry, with the sources of its elements.
    duplicates: CsrRecord,
    sources: Words,
}

/// What the pattern of the result is written from. It lasts for the call that made it.
pub struct Sorted(Assemble);

impl Assembly {
    /// Sorts the elements, and waits for the number of entries.
    ///
    /// # Safety
    /// The matrix is on the device.
    pub unsafe fn new(channel: &mut Channel, uses: &mut Uses, matrix: &OnDevice) -> Result<(Self, Sorted)> {
        let stored = &matrix.stored;
        let Shape { rows, cols } = stored.shape();
        let Some(places) = rows.checked_mul(cols) else {
            return Err(Error::new(Status::Unsupported, "A has 2^64 places or more, too many to assemble on a GPU"));
        };
        let elements = stored.elements();
        let key_width = if u32::try_from(places).is_ok() { IndexType::I32 } else { IndexType::I64 };
        let width = IndexType::for_sources(elements, stored.index_type);
        let offsets_at =
            |offsets| CsrRecord { offsets, wide_offsets: (width == IndexType::I64).into(), ..CsrRecord::default() };
        let (memory, (status, starts, sources)) = uses.allocate(channel, |carver| {
            (
                StatusBuffer::carve(carver).naming(stored.format),
                carver.take(elements + 1, width.size()),
                carver.take(elements + 1, width.size()),
            )
        })?;
        let job = Assemble {
            stored: stored.into(),
            result: CsrRecord { rows: rows as i64, cols: cols as i64, ..CsrRecord::default() },
            report: status.report(channel)?,
            elements: elements as i64,
            keys: Words::new(channel.scratch(elements.saturating_mul(key_width.size()))?, key_width),
            sources: Words::new(sources, width),
            numbers: offsets_at(channel.scratch((elements + 1).saturating_mul(width.size()))?),
            duplicates: offsets_at(starts),
            transposes: (stored.format == Format::Columns).into(),
        };
        let by_element = over(channel, elements);
        channel.expect(Program::Values.kernel(channel, stored, "sum_duplicates"));
        // SAFETY: every array has an item for each element, or one more, and each step follows the check under the same status.
        let entries = unsafe {
            matrix.begin(channel, status)?;
            channel.launch(&Program::Assemble.kernel(channel, stored, "list_places"), by_element, &[&job])?;
            invar_algo::sort_pairs(channel, elements, job.keys.for_sort(), job.sources.for_sort())?;
            channel.launch(&Program::Assemble.kernel(channel, stored, "mark_entries"), by_element, &[&job])?;
            let mut scan = Scan::whole(channel, status, job.numbers, elements)?;
            scan.carry_out = status.nnz(0);
            scan.launch(channel, &stored.csr())?;
            status.read(channel, &stored.csr())?.nnz[0]
        };
        let duplicates = CsrRecord { rows: entries as i64, ..job.duplicates };
        Ok((Self { memory, status, duplicates, sources: job.sources }, Sorted(job)))
    }

    pub fn len(&self) -> usize {
        self.duplicates.rows as usize
    }

    pub fn is_stale(&self) -> bool {
        self.memory.is_stale()
    }

    /// # Safety
    /// The pattern has been written. The assembly was made from the pattern of this matrix, whose values are on the device. So is
    /// room for a value for each entry.
    pub unsafe fn write_values(&self, channel: &mut Channel, uses: &mut Uses, stored: &Stored, to: Addr) -> Result<()> {
        uses.add(channel, &self.memory)?;
        let rows = RowsRecord::sourced(self.duplicates, self.sources, stored.values);
        let report = self.status.report(channel)?;
        let kernel = Program::Values.kernel(channel, stored, "sum_duplicates");
        // SAFETY: each source names one of the matrix's values.
        unsafe { channel.launch(&kernel, over(channel, self.len()), &[&rows, &to, &report]) }
    }
}

impl Sorted {
    /// Also completes the assembly.
    ///
    /// # Safety
    /// The result's offsets and columns are on the device, and have room for exactly the assembly's rows and entries.
    pub unsafe fn write_pattern(self, channel: &mut Channel, like: &Stored, result: &Csr) -> Result<()> {
        let job = Assemble { result: result.into(), ..self.0 };
        let kernel = Program::Assemble.kernel(channel, like, "write_entries");
        // SAFETY: the scan has numbered just those entries.
        unsafe { channel.launch(&kernel, over(channel, like.elements().max(result.rows + 1)), &[&job]) }
    }
}
