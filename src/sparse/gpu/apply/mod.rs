//! The launches that apply a matrix to dense operands, and those that prepare for them.
//!
//! What depends only on the pattern is made once and may be kept: an [`Expansion`] of the operator into CSR, the [`Tiled`] rows
//! for any product, a [`SliceLayout`] for products with a vector, and the [`Schedule`] of a solve. Copies of the values are
//! apart from those. All the kernels round as `problem::order` lays down.

mod dot;
mod expansion;
mod programs;
mod records;
mod schedule;
mod slices;
mod solve;
mod tiles;

pub use dot::DotProduct;
pub(super) use expansion::{Expansion, Sought};
pub(super) use programs::Program;
pub use records::GpuJob;
pub(super) use records::{RowsRecord, StoredRecord, Words};
pub use schedule::Schedule;
pub use slices::{SliceLayout, SlicedValues};
pub use solve::SolveValues;
pub use tiles::{RowValues, Tiled};

use super::{Inspected, StatusBuffer, grid};
use crate::problem::{Role, Stored};
use invar_base::Result;
use invar_runtime::gpu::{Channel, Grid};

/// A matrix whose arrays are on the device. It has three arrays or is in COO, and its `len` is theirs.
#[derive(Clone, Copy)]
pub struct OnDevice {
    pub stored: Stored,
    /// Whether its indices are known to be in range.
    pub is_checked: bool,
}

impl OnDevice {
    /// Clears the status, and checks the matrix under it unless that has been done.
    ///
    /// # Safety
    /// The matrix and the record are on the device.
    pub(super) unsafe fn begin(&self, channel: &mut Channel, status: StatusBuffer) -> Result<()> {
        let stored = &self.stored;
        // SAFETY: the kernels stay within the described lengths, whatever the arrays hold.
        unsafe {
            status.clear(channel)?;
            if self.is_checked {
                return Ok(());
            }
            if stored.is_compressed() {
                return status.check(channel, &[Inspected { role: Role::A, csr: &stored.csr(), finds_order: false }]);
            }
            let report = status.report(channel)?;
            let kernel = Program::Expand.kernel(channel, stored, "check_coordinates");
            channel.launch(&kernel, over(channel, stored.len), &[&StoredRecord::from(stored), &report])
        }
    }
}

/// A grid whose work-items loop over so many items.
pub(super) fn over(channel: &Channel, items: usize) -> Grid {
    const GROUPS_PER_UNIT: usize = 32;
    grid(channel, items, GROUPS_PER_UNIT)
}
