//! The status record, through which the kernels of one operation tell each other and the host what they have found.

use super::kept::Kept;
use super::programs::Variant;
use crate::problem::{Carver, Csr, Fault, Format, Role, Stored, overflow};
use invar_base::{Addr, Error, Result};
use invar_runtime::gpu::{Channel, FaultKind, Grid, Mailbox, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;
use std::mem::offset_of;
use std::sync::OnceLock;

static FAULTS: FaultKind = FaultKind { describe: |code| FaultCode::describe(code, Format::Rows) };
static FAULTS_OF_CSC: FaultKind = FaultKind { describe: |code| FaultCode::describe(code, Format::Columns) };

/// The lists into which a survey sorts the rows of a product.
#[derive(Clone, Copy)]
pub enum List {
    SubGroup,
    Heavy,
    Group,
    /// Not rows, but further groups' parts in them.
    Splits,
}

impl List {
    pub const COUNT: usize = 4;
}

kernel_struct! {
    /// It starts zeroed. A survey writes the fields from `terms` on.
    pub struct Status {
        /// The earliest fault's code, inverted.
        pub fault: u64,
        /// For each role, the places within a row where a column is not above the one before it.
        pub descents: [u64; 4],
        /// The entries in the panels so far. Panels use the two alternately.
        pub nnz: [usize; 2],
        pub terms: usize,
        /// The length of each list of rows.
        pub listed: [u32; List::COUNT],
        pub ticket: u32,
        pub longest_short: u32,
        pub has_long_rows: u32,
        pub unused: u32,
    }

    /// The status record, and the slot in which a wait looks for a fault.
    pub struct Report {
        pub status: Addr,
        pub slot: Addr,
    }
}

/// A role, one of these kinds and a place, ordered so that the least code is the fault that the CPU would report.
pub struct FaultCode;

impl FaultCode {
    pub const FIRST_OFFSET: usize = 0;
    pub const DECREASING: usize = 1;
    pub const LAST_OFFSET: usize = 2;
    pub const COLUMN: usize = 3;
    pub const TERMS: usize = 4;
    pub const OVERFLOW: usize = 5;
    pub const ROOM: usize = 6;
    pub const ROW: usize = 7;
    pub const PIVOT: usize = 8;

    pub const KIND_SHIFT: usize = 56;
    pub const ROLE_SHIFT: usize = 60;

    /// The format is that of A.
    fn describe(code: u64, format: Format) -> Error {
        let code = code as usize;
        let role = match Role::ALL[(code >> Self::ROLE_SHIFT) % Role::ALL.len()] {
            Role::A => Role::of_format(format),
            other => other,
        };
        let kind = (code % (1 << Self::ROLE_SHIFT)) >> Self::KIND_SHIFT;
        let place = code % (1 << Self::KIND_SHIFT);
        match kind {
            Self::FIRST_OFFSET => Fault::FirstOffset.error(role),
            Self::DECREASING => Fault::Decreasing { row: place }.error(role),
            Self::LAST_OFFSET => Fault::LastOffset.error(role),
            Self::COLUMN => Fault::Column { position: place }.error(role),
            Self::ROW => Fault::Row { position: place }.error(role),
            Self::PIVOT => Fault::Pivot { row: place }.error(role),
            Self::OVERFLOW => overflow(place),
            Self::ROOM => Error::argument("C", format_args!("has too little room for the result's {place} entries")),
            _ => {
                let message = format_args!("row {place} has 2^32 terms or more, too many for a GPU");
                Error::new(invar_base::Status::Unsupported, message)
            }
        }
    }
}

/// A status record in device memory. After a fault is recorded in it, kernels that are given it do nothing.
#[derive(Clone, Copy, Debug)]
pub struct StatusBuffer {
    addr: Addr,
    /// That of A, whose arrays messages name.
    format: Format,
}

impl StatusBuffer {
    pub(super) fn carve(carver: &mut Carver) -> Self {
        Self { addr: carver.take(1, size_of::<Status>()), format: Format::Rows }
    }

    /// The same record, for an A in this format.
    pub(super) fn naming(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// A cleared record, for this call only.
    pub(super) fn temporary(channel: &mut Channel) -> Result<Self> {
        let status = Self { addr: channel.scratch(size_of::<Status>())?, format: Format::Rows };
        // SAFETY: the record is the call's scratch.
        unsafe { status.clear(channel) }.map(|()| status)
    }

    /// Must come before any other use.
    ///
    /// # Safety
    /// The record is on the device.
    pub unsafe fn clear(self, channel: &mut Channel) -> Result<()> {
        // SAFETY: the record has that many words.
        unsafe { channel.fill(self.addr, &[0; 4], size_of::<Status>() / 4) }
    }

    /// Forgets the last survey.
    ///
    /// # Safety
    /// The record is on the device.
    pub(super) unsafe fn clear_survey(self, channel: &mut Channel) -> Result<()> {
        let start = offset_of!(Status, terms);
        // SAFETY: the words end with the record.
        unsafe { channel.fill(self.addr.plus(start), &[0; 4], (size_of::<Status>() - start) / 4) }
    }

    /// Where the entries up to and including `panel` are counted.
    pub(super) fn nnz(self, panel: usize) -> Addr {
        self.addr.plus(offset_of!(Status, nnz) + panel % 2 * size_of::<usize>())
    }

    pub(super) fn report(self, channel: &mut Channel) -> Result<Report> {
        let kind = if self.format == Format::Columns { &FAULTS_OF_CSC } else { &FAULTS };
        Ok(Report { status: self.addr, slot: channel.fault_slot(kind)? })
    }

    /// Waits, and reports a fault now rather than at the next wait. `like` only chooses among equal programs.
    ///
    /// # Safety
    /// The record is on the device.
    pub(super) unsafe fn read(self, channel: &mut Channel, like: &Csr) -> Result<Status> {
        let mut words = [0; size_of::<Status>() / size_of::<u64>()];
        // A kernel gets a few words to the host sooner than a copy does.
        let mailbox = Mailbox::new(channel, words.len())?;
        let kernel = Variant::Plan.kernel(channel, like, "post_status");
        let grid = Grid { groups: 1, group_size: SUB_GROUP_SIZE, local_bytes: 0 };
        // SAFETY: the kernel copies the record to the mailbox, which is as long and outlives the wait.
        let launched = unsafe { channel.launch(&kernel, grid, &[&self.addr, &mailbox.word(0)]) };
        launched.and(channel.wait())?;
        mailbox.read(0, &mut words)?;
        channel.take_fault()?;
        // SAFETY: the record is plain integers, and as long as the words.
        let record: Status = unsafe { std::mem::transmute(words) };
        if record.fault == 0 { Ok(record) } else { Err(FaultCode::describe(!record.fault, self.format)) }
    }
}

/// The host's copy of the status of an analysis, once that is over.
#[derive(Default)]
pub struct Findings(OnceLock<Status>);

impl Findings {
    /// What is known of an analysis that has found no fault.
    pub fn known(&self) -> Option<&Status> {
        self.0.get().filter(|found| found.fault == 0)
    }

    /// Whether the analysis is known to have found a fault. The record is in this memory, and is read if the analysis is over.
    pub fn has_fault(&self, channel: &Channel, memory: &Kept, status: StatusBuffer) -> bool {
        if self.0.get().is_none() && memory.is_filled() {
            let mut words = [0u64; size_of::<Status>() / size_of::<u64>()];
            let to = Addr::of(words.as_mut_ptr());
            // SAFETY: the record is on the device and as long as the words, which outlive the wait.
            if channel.gpu().copy_now(|stream| unsafe { stream.copy(to, status.addr, size_of::<Status>()) }).is_ok() {
                // SAFETY: the record is plain integers.
                self.0.get_or_init(|| unsafe { std::mem::transmute(words) });
            }
        }
        self.0.get().is_some_and(|found| found.fault != 0)
    }

    /// Waits for the analysis, and reports any fault.
    ///
    /// # Safety
    /// The record is on the device.
    pub unsafe fn wait(&self, channel: &mut Channel, status: StatusBuffer, like: &Stored) -> Result<()> {
        if self.known().is_none() {
            // SAFETY: the contracts are the same.
            let found = unsafe { status.read(channel, &like.csr()) }?;
            self.0.get_or_init(|| found);
        }
        Ok(())
    }
}
