//! The status record, through which the kernels of one operation tell each other and the host what they have found.

use super::programs::Variant;
use crate::problem::{Carver, Csr, Fault, Role, overflow};
use invar_base::{Addr, Error, Result};
use invar_runtime::gpu::{Channel, FaultKind, Grid, Mailbox, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;
use std::mem::offset_of;

static FAULTS: FaultKind = FaultKind { describe: FaultCode::describe };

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

    pub const KIND_SHIFT: usize = 56;
    pub const ROLE_SHIFT: usize = 60;

    fn describe(code: u64) -> Error {
        let code = code as usize;
        let role = Role::ALL[(code >> Self::ROLE_SHIFT) % Role::ALL.len()];
        let kind = (code % (1 << Self::ROLE_SHIFT)) >> Self::KIND_SHIFT;
        let place = code % (1 << Self::KIND_SHIFT);
        match kind {
            Self::FIRST_OFFSET => Fault::FirstOffset.error(role),
            Self::DECREASING => Fault::Decreasing { row: place }.error(role),
            Self::LAST_OFFSET => Fault::LastOffset.error(role),
            Self::COLUMN => Fault::Column { position: place }.error(role),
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
pub struct StatusBuffer(Addr);

impl StatusBuffer {
    pub(super) fn carve(carver: &mut Carver) -> Self {
        Self(carver.take(1, size_of::<Status>()))
    }

    /// A cleared record, for this call only.
    pub(super) fn temporary(channel: &mut Channel) -> Result<Self> {
        let status = Self(channel.scratch(size_of::<Status>())?);
        // SAFETY: the record is the call's scratch.
        unsafe { status.clear(channel) }.map(|()| status)
    }

    /// Must come before any other use.
    ///
    /// # Safety
    /// The record is on the device.
    pub unsafe fn clear(self, channel: &mut Channel) -> Result<()> {
        // SAFETY: the record has that many words.
        unsafe { channel.fill(self.0, &[0; 4], size_of::<Status>() / 4) }
    }

    /// Forgets the last survey.
    ///
    /// # Safety
    /// The record is on the device.
    pub(super) unsafe fn clear_survey(self, channel: &mut Channel) -> Result<()> {
        let start = offset_of!(Status, terms);
        // SAFETY: the words end with the record.
        unsafe { channel.fill(self.0.plus(start), &[0; 4], (size_of::<Status>() - start) / 4) }
    }

    /// Where the entries up to and including `panel` are counted.
    pub(super) fn nnz(self, panel: usize) -> Addr {
        self.0.plus(offset_of!(Status, nnz) + panel % 2 * size_of::<usize>())
    }

    pub(super) fn report(self, channel: &mut Channel) -> Result<Report> {
        Ok(Report { status: self.0, slot: channel.fault_slot(&FAULTS)? })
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
        let launched = unsafe { channel.launch(&kernel, grid, &[&self.0, &mailbox.word(0)]) };
        launched.and(channel.wait())?;
        mailbox.read(0, &mut words)?;
        channel.take_fault()?;
        // SAFETY: the record is plain integers, and as long as the words.
        let record: Status = unsafe { std::mem::transmute(words) };
        if record.fault == 0 { Ok(record) } else { Err(FaultCode::describe(!record.fault)) }
    }
}
