//! Work on the single elements of a matrix in any format: its diagonal, and its scaling.

use super::StatusBuffer;
use super::apply::{Expansion, OnDevice, Program, Sought, StoredRecord, over};
use crate::problem::{Band, Carver, Factors, Form, Format, Operator};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;

impl OnDevice {
    /// A status for this call only, under which the matrix has been checked.
    ///
    /// # Safety
    /// The matrix is on the device.
    pub(super) unsafe fn begin_temporary(&self, channel: &mut Channel) -> Result<StatusBuffer> {
        let status = scratch_for(channel, StatusBuffer::carve)?.naming(self.stored.format);
        // SAFETY: the record is the call's scratch.
        unsafe { self.begin(channel, status) }.map(|()| status)
    }
}

/// Scratch of the call's, for the arrays that `carve` lays out.
pub(super) fn scratch_for<T>(channel: &mut Channel, carve: impl Fn(&mut Carver) -> T) -> Result<T> {
    Ok(carve(&mut Carver::new(channel.scratch(Carver::bytes_for(&carve))?)))
}

/// Writes the diagonal. Duplicates are added up in their order.
///
/// # Safety
/// The matrix is on the device, and so is room for its diagonal.
pub unsafe fn diagonal(channel: &mut Channel, matrix: &OnDevice, to: Addr) -> Result<()> {
    let stored = &matrix.stored;
    let len = stored.rows.min(stored.cols) * stored.block;
    // SAFETY: each step follows the check under the same status, and the scratch is as its kernels need it.
    unsafe {
        let status = matrix.begin_temporary(channel)?;
        let report = status.report(channel)?;
        if !stored.is_compressed() {
            let operator = Operator { stored: *stored, form: Form::PLAIN.within(Band::DIAGONAL) };
            let expansion = scratch_for(channel, |carver| Expansion::carve(&operator, Sought::Operator, carver))?;
            expansion.fill(channel, status, &operator)?;
            let sum = Program::Values.kernel(channel, stored, "sum_duplicates");
            return channel.launch(&sum, over(channel, len), &[&expansion.rows(0..len, stored.values), &to, &report]);
        }
        let record = StoredRecord::from(stored);
        let bounds = channel.scratch(stored.rows.saturating_mul(size_of::<[u64; 2]>()))?;
        channel.fill(bounds, &[0; size_of::<u32>()], stored.rows * size_of::<[u64; 2]>() / size_of::<u32>())?;
        let find = Program::Values.kernel(channel, stored, "find_diagonal");
        channel.launch(&find, over(channel, stored.len), &[&record, &bounds, &report])?;
        let copy = Program::Values.kernel(channel, stored, "copy_diagonal");
        channel.launch(&copy, over(channel, len), &[&record, &bounds, &to, &report])
    }
}

/// Multiplies each value by the factor of its row, and then by that of its column.
///
/// # Safety
/// The matrix is on the device and its values may be written. Each array of factors is there too, or is null.
pub unsafe fn scale(channel: &mut Channel, matrix: &OnDevice, Factors { left, right }: Factors) -> Result<()> {
    let stored = &matrix.stored;
    let transposes = u32::from(stored.format == Format::Columns);
    let kernel = Program::Values.kernel(channel, stored, "scale_values");
    // SAFETY: the kernel follows the check under the same status.
    unsafe {
        let report = matrix.begin_temporary(channel)?.report(channel)?;
        channel.launch(
            &kernel,
            over(channel, stored.elements()),
            &[&StoredRecord::from(stored), &left, &right, &transposes, &report],
        )
    }
}
