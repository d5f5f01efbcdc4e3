//! Validation of offsets and columns.

use super::programs::Variant;
use super::records::CsrRecord;
use super::status::Report;
use super::{StatusBuffer, grid};
use crate::problem::{Csr, Role};
use invar_base::Result;
use invar_runtime::gpu::Channel;
use invar_runtime::kernel_struct;

const GROUPS_PER_UNIT: usize = 6;

kernel_struct! {
    pub struct Check {
        /// By role.
        matrix: [CsrRecord; 4],
        /// A bit for each role to check, and for each whose descents to count.
        checked: u32,
        ordered: u32,
        report: Report,
    }
}

pub struct Inspected<'a> {
    pub role: Role,
    pub csr: &'a Csr,
    /// Whether the status is also to tell if its rows ascend.
    pub finds_order: bool,
}

impl StatusBuffer {
    /// Validates matrices of one index type.
    ///
    /// # Safety
    /// The record and the patterns are on the device.
    pub unsafe fn check(self, channel: &mut Channel, matrices: &[Inspected]) -> Result<()> {
        let Some(first) = matrices.first() else { return Ok(()) };
        let mut job = Check { matrix: Default::default(), checked: 0, ordered: 0, report: self.report(channel)? };
        let mut items = 0;
        for &Inspected { role, csr, finds_order } in matrices {
            job.matrix[role as usize] = csr.into();
            job.checked |= 1 << role as u32;
            job.ordered |= u32::from(finds_order) << role as u32;
            items = items.max(csr.rows).max(csr.nnz);
        }
        let kernel = Variant::Plan.kernel(channel, first.csr, "check");
        // SAFETY: the kernel stays within the described lengths, whatever the arrays hold.
        unsafe { channel.launch(&kernel, grid(channel, items.div_ceil(2), GROUPS_PER_UNIT), &[&job]) }
    }
}
