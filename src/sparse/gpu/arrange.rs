//! Copies of a matrix with a view or a transpose applied. The stored matrix has been checked under the same status.

use super::programs::Source::Arrange;
use super::records::{Matrix, Report};
use super::status::Scan;
use super::{Status, grid};
use crate::problem::{Arrangement, Csr, Source};
use invar_base::{Addr, DataType, Result};
use invar_runtime::gpu::{Channel, KernelArg, SUB_GROUP_SIZE};

const NOT_PLACED: u32 = 1 << Source::BITS;
const GROUPS_PER_UNIT: usize = 16;

#[repr(C)]
struct Job {
    stored: Matrix,
    copy: Matrix,
    report: Report,
    sources: Addr,
    lowest: i64,
    highest: i64,
    direct: u32,
    mirrored: u32,
    diagonal: u32,
}

impl KernelArg for Job {}

impl Job {
    fn new(report: Report, stored: &Csr, how: &Arrangement, copy: &Csr, sources: Addr) -> Self {
        let [direct, mirrored, diagonal] = [how.direct, how.mirrored, Some(how.diagonal)]
            .map(|source| source.map_or(NOT_PLACED, |source| source as u32));
        let (lowest, highest) = (how.band.lowest, how.band.highest);
        Self { stored: stored.into(), copy: copy.into(), report, sources, lowest, highest, direct, mirrored, diagonal }
    }
}

/// Writes the offsets and sorted columns of the arranged matrix, and the source of each entry. Duplicates stay.
pub fn arrange(
    channel: &mut Channel,
    status: Status,
    stored: &Csr,
    how: &Arrangement,
    copy: &Csr,
    sources: Addr,
) -> Result<()> {
    let job = Job::new(status.report(channel)?, stored, how, copy, sources);
    let (place, entries) = (Arrange.kernel(channel, stored, "place_entries"), grid(channel, copy.nnz, GROUPS_PER_UNIT));
    unsafe { channel.fill(copy.offsets, &[0; 4], (copy.rows + 1) * copy.offset_type.size() / 4) }?;
    unsafe { channel.launch(&place, entries, &[&job, &1u32]) }?;
    let scan = Scan::whole(channel, copy.rows)?;
    status.scan(channel, stored, job.copy, scan)?;
    unsafe { channel.launch(&place, entries, &[&job, &0u32]) }?;
    let rows = grid(channel, copy.rows.saturating_mul(SUB_GROUP_SIZE), GROUPS_PER_UNIT);
    unsafe { channel.launch(&Arrange.kernel(channel, stored, "sort_rows"), rows, &[&job]) }
}

/// Writes the values of a copy that [`arrange`] made.
pub fn gather(channel: &mut Channel, status: Status, stored: &Csr, copy: &Csr, sources: Addr) -> Result<()> {
    let job = Job::new(status.report(channel)?, stored, &Arrangement::PLAIN, copy, sources);
    let (dtype, real) = (stored.value_type, stored.value_type.real());
    let top_of_one = if real == DataType::F32 { 1f32.to_bits() } else { (1f64.to_bits() >> 32) as u32 };
    let (part_words, parts) = (real.size() as u32 / 4, (dtype.size() / real.size()) as u32);
    let kernel = Arrange.kernel(channel, stored, "gather_values");
    unsafe {
        channel.launch(&kernel, grid(channel, copy.nnz, GROUPS_PER_UNIT), &[&job, &part_words, &parts, &top_of_one])
    }
}

/// Overwrites the stored columns, and values if there are any, with those of a plain copy.
pub fn copy_back(channel: &mut Channel, status: Status, stored: &Csr, copy: &Csr) -> Result<()> {
    let job = Job::new(status.report(channel)?, stored, &Arrangement::PLAIN, copy, Addr::NULL);
    let value_words = if stored.values.is_null() { 0 } else { stored.value_type.size() as u32 / 4 };
    let kernel = Arrange.kernel(channel, stored, "copy_back");
    unsafe { channel.launch(&kernel, grid(channel, copy.nnz, GROUPS_PER_UNIT), &[&job, &value_words]) }
}
