//! Sorted copies of a matrix with a view or a transpose applied. Duplicates stay, in their order.

use super::programs::Variant;
use super::records::CsrRecord;
use super::scan::Scan;
use super::status::Report;
use super::{Inspected, StatusBuffer, grid};
use crate::problem::{Arranged, Arrangement, Csr, Role, Source};
use invar_base::{Addr, DataType, Result};
use invar_runtime::gpu::{Channel, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;

/// Stands in a kernel for no [`Source`].
pub const NOT_PLACED: u32 = 1 << Source::BITS;
const GROUPS_PER_UNIT: usize = 16;
/// Kernels move values as words of this many bytes.
const WORD: usize = size_of::<u32>();

kernel_struct! {
    pub struct Arrange {
        stored: CsrRecord,
        copy: CsrRecord,
        report: Report,
        sources: Addr,
        /// The stored diagonals that count.
        lowest: i64,
        highest: i64,
        /// The source of an entry at its own place, at the transposed place, and on the diagonal.
        direct: u32,
        mirrored: u32,
        diagonal: u32,
    }
}

impl Arrange {
    fn new(report: Report, stored: &Csr, how: &Arrangement, copy: &Arranged) -> Self {
        let code = |source: Option<Source>| source.map_or(NOT_PLACED, |source| source as u32);
        Self {
            stored: stored.into(),
            copy: (&copy.csr).into(),
            report,
            sources: copy.sources,
            lowest: how.band.lowest,
            highest: how.band.highest,
            direct: code(how.direct),
            mirrored: code(how.mirrored),
            diagonal: how.diagonal as u32,
        }
    }
}

/// Writes the offsets and sorted columns of the copy, and the source of each entry.
///
/// # Safety
/// The stored pattern is on the device, and so is the copy, which has room for the arrangement.
pub unsafe fn arrange(
    channel: &mut Channel,
    status: StatusBuffer,
    stored: &Csr,
    how: &Arrangement,
    copy: &Arranged,
) -> Result<()> {
    const COUNTING: u32 = 1;
    const PLACING: u32 = 0;
    let job = Arrange::new(status.report(channel)?, stored, how, copy);
    let copy = &copy.csr;
    let place = Variant::Arrange.kernel(channel, stored, "place_entries");
    let by_entry = grid(channel, copy.nnz, GROUPS_PER_UNIT);
    let by_row = grid(channel, copy.rows.saturating_mul(SUB_GROUP_SIZE), GROUPS_PER_UNIT);
    // SAFETY: both passes see the same entries, so each row of the copy fills exactly the room that the scan gives it.
    unsafe {
        channel.fill(copy.offsets, &[0; WORD], copy.offset_bytes() / WORD)?;
        channel.launch(&place, by_entry, &[&job, &COUNTING])?;
        Scan::whole(channel, status, job.copy, copy.rows)?.launch(channel, stored)?;
        channel.launch(&place, by_entry, &[&job, &PLACING])?;
        channel.launch(&Variant::Arrange.kernel(channel, stored, "sort_rows"), by_row, &[&job])
    }
}

/// Writes the values of a copy.
///
/// # Safety
/// The stored values are on the device, and so is the copy, which [`arrange`] made from their pattern.
pub unsafe fn gather(channel: &mut Channel, status: StatusBuffer, stored: &Csr, copy: &Arranged) -> Result<()> {
    let job = Arrange::new(status.report(channel)?, stored, &Arrangement::PLAIN, copy);
    let dtype = stored.value_type;
    let top_word_of_one = match dtype {
        DataType::F32 | DataType::C32 => 1f32.to_bits(),
        DataType::F64 | DataType::C64 => (1f64.to_bits() >> 32) as u32,
    };
    let part_words = (dtype.real().size() / WORD) as u32;
    let parts = (dtype.size() / dtype.real().size()) as u32;
    let kernel = Variant::Arrange.kernel(channel, stored, "gather_values");
    let by_entry = grid(channel, copy.csr.nnz, GROUPS_PER_UNIT);
    // SAFETY: every source but a one names a stored entry.
    unsafe { channel.launch(&kernel, by_entry, &[&job, &part_words, &parts, &top_word_of_one]) }
}

/// Checks a matrix, and writes all of its copy. A pattern gets no values. Returns the status of the check.
///
/// # Safety
/// The matrix is on the device, and so is the copy, which has room for the arrangement.
pub unsafe fn copy_arranged(
    channel: &mut Channel,
    stored: &Csr,
    how: &Arrangement,
    copy: &Arranged,
) -> Result<StatusBuffer> {
    let status = StatusBuffer::temporary(channel)?;
    // SAFETY: the matrix is checked under the status before it is arranged, and arranged before its values are
    // gathered.
    unsafe {
        status.check(channel, &[Inspected { role: Role::A, csr: stored, finds_order: false }])?;
        arrange(channel, status, stored, how, copy)?;
        if !stored.values.is_null() {
            gather(channel, status, stored, copy)?;
        }
    }
    Ok(status)
}

/// Checks a matrix and sorts its rows, by way of a plain copy.
///
/// # Safety
/// The matrix is on the device and may be written. The copy is there too, and has room for it.
pub unsafe fn sort(channel: &mut Channel, stored: &Csr, copy: &Arranged) -> Result<()> {
    let value_words = if stored.values.is_null() { 0 } else { (stored.value_type.size() / WORD) as u32 };
    let kernel = Variant::Arrange.kernel(channel, stored, "copy_back");
    // SAFETY: a plain copy has just the entries that the matrix has.
    unsafe {
        let status = copy_arranged(channel, stored, &Arrangement::PLAIN, copy)?;
        let job = Arrange::new(status.report(channel)?, stored, &Arrangement::PLAIN, copy);
        channel.launch(&kernel, grid(channel, copy.csr.nnz, GROUPS_PER_UNIT), &[&job, &value_words])
    }
}
