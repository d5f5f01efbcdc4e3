//! The prefix sum that turns the lengths of rows into offsets.

use super::programs::{GROUP_SIZE, Variant};
use super::records::CsrRecord;
use super::status::Report;
use super::{StatusBuffer, groups};
use crate::problem::Csr;
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;
use invar_runtime::kernel_struct;
use std::ops::Range;

/// The lengths that a work-item takes at a time.
pub const SCAN_DEPTH: usize = 8;
/// The rows that a group scans at a time.
const STEP: usize = SCAN_DEPTH * GROUP_SIZE;
const MOST_GROUPS: usize = 1024;
/// For so few steps, one group is quicker than a second launch.
const STEPS_FOR_ONE_GROUP: usize = 3;

kernel_struct! {
    /// Offset r + 1 holds the length of row r, and becomes its end.
    pub struct Scan {
        matrix: CsrRecord,
        report: Report,
        first_row: i64,
        rows: i64,
        /// The rows of each group.
        share: i64,
        /// [`Scan::bytes`] of scratch, for the sum of each group's lengths.
        totals: Addr,
        /// Where the entries before these rows are counted, and where the count then goes. Either may be null.
        pub carry_in: Addr,
        pub carry_out: Addr,
        /// More entries than this are an overflow.
        pub capacity: usize,
    }
}

impl Scan {
    pub fn bytes(rows: usize) -> usize {
        rows.div_ceil(STEP).clamp(1, MOST_GROUPS) * size_of::<u64>()
    }

    /// A scan with no carries, that cannot overflow.
    pub fn new(report: Report, matrix: CsrRecord, rows: Range<usize>, totals: Addr) -> Self {
        let steps = rows.len().div_ceil(STEP).max(1);
        let steps_per_group = if steps <= STEPS_FOR_ONE_GROUP { steps } else { steps.div_ceil(MOST_GROUPS) };
        Self {
            matrix,
            report,
            first_row: rows.start as i64,
            rows: rows.len() as i64,
            share: (STEP * steps_per_group) as i64,
            totals,
            carry_in: Addr::NULL,
            carry_out: Addr::NULL,
            capacity: usize::MAX,
        }
    }

    /// Like [`Scan::new`], for the first so many rows, with scratch of the call's.
    pub fn whole(channel: &mut Channel, status: StatusBuffer, matrix: CsrRecord, rows: usize) -> Result<Self> {
        let totals = channel.scratch(Self::bytes(rows))?;
        Ok(Self::new(status.report(channel)?, matrix, 0..rows, totals))
    }

    /// `like` only chooses among equal programs.
    ///
    /// # Safety
    /// The offsets of these rows, the totals, the carries and the status are on the device.
    pub unsafe fn launch(&self, channel: &mut Channel, like: &Csr) -> Result<()> {
        let count = (self.rows as usize).div_ceil(self.share as usize).max(1);
        // SAFETY: there is a total for each group. No group needs that of the last.
        unsafe {
            channel.launch(&Variant::Plan.kernel(channel, like, "add_lengths"), groups(count - 1), &[self])?;
            channel.launch(&Variant::Plan.kernel(channel, like, "scan_lengths"), groups(count), &[self])
        }
    }
}
