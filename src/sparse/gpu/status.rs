//! The status record of one operation, and the two steps that all operations share: validation and the scan.

use super::programs::{GROUP_SIZE, Source};
use super::records::{FaultCode, Matrix, Report, StatusRecord};
use crate::problem::{Carver, Csr, Role};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Mailbox;
use invar_runtime::gpu::{Channel, FaultKind, Grid, KernelArg, SUB_GROUP_SIZE};
use std::mem::offset_of;
use std::ops::Range;

static FAULTS: FaultKind = FaultKind { describe: FaultCode::describe };

/// The rows that a group scans at a time.
const SCAN_STEP: usize = 8 * GROUP_SIZE;
const SCAN_GROUPS: usize = 1024;

/// A status record in device memory. After a fault is recorded in it, kernels that are given it do nothing.
#[derive(Clone, Copy, Debug)]
pub struct Status(Addr);

#[repr(C)]
struct Check {
    matrices: [Matrix; 4],
    checked: u32,
    ordered: u32,
    report: Report,
}

impl KernelArg for Check {}

#[repr(C)]
struct ScanRecord {
    matrix: Matrix,
    report: Report,
    first_row: usize,
    rows: usize,
    share: usize,
    totals: Addr,
    carry_in: Addr,
    carry_out: Addr,
    capacity: usize,
}

impl KernelArg for ScanRecord {}

/// Rows whose lengths become offsets.
pub(super) struct Scan {
    pub rows: Range<usize>,
    /// [`Scan::bytes`] of scratch.
    pub totals: Addr,
    /// Where the number of entries before these rows is, and where it then goes. Either may be null.
    pub carry: [Addr; 2],
    /// More entries than this are an overflow.
    pub capacity: usize,
}

impl Scan {
    pub fn bytes(rows: usize) -> usize {
        rows.div_ceil(SCAN_STEP).clamp(1, SCAN_GROUPS) * size_of::<u64>()
    }

    /// Of `rows` rows that cannot overflow.
    pub fn whole(channel: &mut Channel, rows: usize) -> Result<Self> {
        Ok(Self {
            rows: 0..rows,
            totals: channel.scratch(Self::bytes(rows))?,
            carry: [Addr::NULL; 2],
            capacity: usize::MAX,
        })
    }
}

impl Status {
    pub fn carve(carver: &mut Carver) -> Self {
        Self(carver.take(1, size_of::<StatusRecord>()))
    }

    /// A cleared record, for this call only.
    pub fn temporary(channel: &mut Channel) -> Result<Self> {
        let status = Self(channel.scratch(size_of::<StatusRecord>())?);
        status.clear(channel).map(|()| status)
    }

    /// Must come first.
    pub fn clear(self, channel: &mut Channel) -> Result<()> {
        self.clear_from(channel, 0)
    }

    /// Forgets the last survey.
    pub(super) fn clear_lists(self, channel: &mut Channel) -> Result<()> {
        self.clear_from(channel, offset_of!(StatusRecord, terms))
    }

    fn clear_from(self, channel: &mut Channel, start: usize) -> Result<()> {
        unsafe { channel.fill(self.0.plus(start), &[0; 4], (size_of::<StatusRecord>() - start) / 4) }
    }

    /// Where the entries up to and including `panel` are counted.
    pub(super) fn nnz(self, panel: usize) -> Addr {
        self.0.plus(offset_of!(StatusRecord, nnz) + panel % 2 * size_of::<usize>())
    }

    pub(super) fn report(self, channel: &mut Channel) -> Result<Report> {
        Ok(Report { status: self.0, slot: channel.fault_slot(&FAULTS)? })
    }

    /// Waits, and reports a fault now rather than at the next wait.
    /// `like` only chooses among equal programs.
    pub(super) fn read(self, channel: &mut Channel, like: &Csr) -> Result<StatusRecord> {
        let mut words = [0; size_of::<StatusRecord>() / size_of::<u64>()];
        // A kernel gets a few words to the host sooner than a copy does.
        let mailbox = Mailbox::new(channel, words.len())?;
        let grid = Grid { groups: 1, group_size: SUB_GROUP_SIZE, local_bytes: 0 };
        let launched = unsafe {
            channel.launch(&Source::Plan.kernel(channel, like, "post_status"), grid, &[&self.0, &mailbox.word(0)])
        };
        launched.and(channel.wait())?;
        mailbox.read(0, &mut words)?;
        channel.take_fault()?;
        // SAFETY: the record is plain integers, and as long as the words.
        let record: StatusRecord = unsafe { std::mem::transmute(words) };
        if record.fault == 0 { Ok(record) } else { Err(FaultCode::describe(!record.fault)) }
    }

    /// Validates matrices of one index type. For those marked true it also finds out whether their rows ascend.
    pub fn check(self, channel: &mut Channel, matrices: &[(Role, Csr, bool)]) -> Result<()> {
        let Some((_, like, _)) = matrices.first() else { return Ok(()) };
        let mut job = Check { matrices: Default::default(), checked: 0, ordered: 0, report: self.report(channel)? };
        let mut items = 0;
        for (role, csr, ordered) in matrices {
            job.matrices[*role as usize] = csr.into();
            job.checked |= 1 << *role as u32;
            job.ordered |= u32::from(*ordered) << *role as u32;
            items = items.max(csr.rows.max(csr.nnz));
        }
        let kernel = Source::Plan.kernel(channel, like, "check");
        unsafe { channel.launch(&kernel, super::grid(channel, items.div_ceil(2), 6), &[&job]) }
    }

    /// Turns the length in each offset `row + 1` into the row's end. `like` only chooses among equal programs.
    pub(super) fn scan(self, channel: &mut Channel, like: &Csr, matrix: Matrix, scan: Scan) -> Result<()> {
        let Scan { rows, totals, carry: [carry_in, carry_out], capacity } = scan;
        // For a few steps, one group is quicker than a second launch.
        let steps = rows.len().div_ceil(SCAN_STEP).max(1);
        let share = SCAN_STEP * if steps <= 3 { steps } else { steps.div_ceil(SCAN_GROUPS) };
        let (report, first_row, rows) = (self.report(channel)?, rows.start, rows.len());
        let job = ScanRecord { matrix, report, first_row, rows, share, totals, carry_in, carry_out, capacity };
        let grid = |groups| Grid { groups, group_size: GROUP_SIZE, local_bytes: 0 };
        let groups = rows.div_ceil(share).max(1);
        unsafe { channel.launch(&Source::Plan.kernel(channel, like, "add_lengths"), grid(groups - 1), &[&job]) }?;
        unsafe { channel.launch(&Source::Plan.kernel(channel, like, "scan_lengths"), grid(groups), &[&job]) }
    }
}
