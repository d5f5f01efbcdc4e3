//! The arrays of a matrix in any format, as operands that a device may have to stage.

use super::matrix::Contents;
use crate::cpu::{self, Checked};
use crate::gpu::OnDevice;
use crate::problem::{Csr, Parts, Role, Stored};
use invar_base::{Access, Addr, Operand, Result};
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Device, Located, View};

/// The offsets or the rows of the entries, their columns and their values, of a matrix whose `len` is that of its arrays.
#[inline]
pub(super) fn operands_of(stored: &Stored, values: Access) -> Result<[Operand; 3]> {
    let role = Role::of_format(stored.format);
    let csr = stored.csr();
    let starts = match stored.is_compressed() {
        true => csr.offsets_operand(role, Access::Read)?,
        false => Operand::array("A.row_indices", stored.starts, stored.len, stored.index_type.size(), Access::Read)?,
    };
    let elements = Csr { nnz: stored.elements(), ..csr };
    Ok([starts, csr.columns_operand(role, Access::Read)?, elements.values_operand(role, values)?])
}

/// The matrix with those three arrays at these addresses.
#[inline]
pub(super) fn moved_to(stored: &Stored, [starts, columns, values]: [Addr; 3]) -> Stored {
    let ends = if stored.is_compressed() { starts.plus(stored.offset_type.size()) } else { Addr::NULL };
    Stored { starts, ends, columns, values, ..*stored }
}

/// A native handle's matrix, unchecked, where the host can read it until the call ends. The call is on the CPU afterwards.
#[inline]
pub(super) fn declared_on_host(call: &mut Call, stored: &Stored) -> Result<Stored> {
    #[inline(never)]
    fn bring(call: &mut Call, stored: &Stored) -> Result<Stored> {
        let [starts, columns, values] = &Arrays::declared(call, stored, Access::Read)?.located;
        call.run_on(Device::Cpu)?;
        Ok(moved_to(stored, [call.bring_to_host(starts)?, call.bring_to_host(columns)?, call.bring_to_host(values)?]))
    }

    if call.run_on_heap_alone()? { operands_of(stored, Access::Read).map(|_| *stored) } else { bring(call, stored) }
}

/// A matrix with three arrays, or in COO, whose arrays have been located.
pub(super) struct Arrays {
    /// Its `len` is that of the arrays.
    pub stored: Stored,
    pub located: [Located; 3],
    /// Whether its indices are known to be in range.
    pub is_checked: bool,
    /// The one array of offsets that stands for a caller's two.
    _offsets: Option<HostBlock>,
}

impl Arrays {
    /// Of a native handle, whose user has stated the length.
    pub fn declared(call: &mut Call, stored: &Stored, values: Access) -> Result<Self> {
        let [starts, columns, values] = operands_of(stored, values)?;
        let located = [call.locate(starts)?, call.locate(columns)?, call.locate(values)?];
        Ok(Self { stored: *stored, located, is_checked: false, _offsets: None })
    }

    /// Of one of oneMKL's handles, whose offsets say what the length is now. It is `None` if only the CPU can take the matrix.
    /// This may move the call there.
    pub fn measured(call: &mut Call, contents: &Contents) -> Result<Option<Self>> {
        let mut stored = *contents.stored();
        let is_in_doubt = stored.width_is_assumed && stored.has_room_for_64_bits();
        let size = stored.offset_type.size();
        let mut joined = None;
        if !stored.is_aligned() || stored.is_compressed() && stored.rows == 0 {
            return Ok(None);
        }
        if stored.is_compressed() && !stored.has_offsets() {
            let starts = call.read_control("A.starts", stored.starts, stored.rows, size)?;
            let ends = call.read_control("A.ends", stored.ends, stored.rows, size)?;
            // SAFETY: the host can read both arrays there.
            let Some(offsets) = unsafe { cpu::joined_offsets(&Stored { starts, ends, ..stored }) }? else {
                return Ok(None);
            };
            stored = moved_to(&stored, [joined.insert(offsets).addr(), stored.columns, stored.values]);
        }
        let mut starts_at_base = true;
        if stored.is_compressed() {
            let mut offset = |row: usize| -> Result<i64> {
                let on_host = call.read_control("A.offsets", stored.starts.plus(row * size), 1, size)?;
                // SAFETY: the host can read one offset there.
                Ok(unsafe { stored.offset_type.read(on_host) }.saturating_sub(stored.base as i64))
            };
            starts_at_base = contents.is_checked() || offset(0)? == 0;
            let Ok(len) = usize::try_from(offset(stored.rows)?) else { return Ok(None) };
            stored.len = len;
        }
        // A GPU's check would refuse the one, and cannot tell about the other.
        if !starts_at_base || is_in_doubt && !contents.is_checked() {
            contents.checked_once(call, Parts::Pattern)?;
        }
        stored.require(Parts::PatternAndValues)?;
        let arrays = Self::declared(call, &stored, Access::Read)?;
        Ok(Some(Self { is_checked: contents.is_checked(), _offsets: joined, ..arrays }))
    }

    fn staged(&self, views: &[View]) -> Stored {
        moved_to(&self.stored, [views[0].addr, views[1].addr, views[2].addr])
    }

    /// The matrix where staging for a GPU has put its arrays, which are the first three views.
    pub fn on_device(&self, views: &[View]) -> OnDevice {
        OnDevice { stored: self.staged(views), is_checked: self.is_checked }
    }

    /// The same for the CPU. The matrix is a native handle's, and is checked now.
    ///
    /// # Safety
    /// The views are of its arrays, and outlive the result.
    pub unsafe fn on_host(&self, views: &[View]) -> Result<Checked> {
        // SAFETY: the host can read the arrays there.
        unsafe { cpu::check_declared(&self.staged(views)) }
    }
}
