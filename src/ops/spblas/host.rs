//! Bringing arrays to the host, and results back.

use super::Matrix;
use crate::base::{Addr, MemoryKind, Operand, Result};
use crate::cpu::memory;
use crate::cpu::spblas::{Owned, check, measure};
use crate::problem::spblas::Stored;
use crate::runtime::{Call, Device, Located, Place, View};
use smallvec::SmallVec;

/// The place of each array that there is, by its first byte.
pub(super) fn places(call: &mut Call, stored: &Stored) -> Result<SmallVec<[Place; 4]>> {
    let arrays = [stored.values, stored.columns, stored.starts, stored.ends];
    let wanted = call.gpu_in_use();
    arrays.into_iter().filter(|array| wanted && !array.is_null()).map(|array| Ok(call.region(array)?.place)).collect()
}

pub fn is_on_device(call: &mut Call, addr: Addr) -> Result<bool> {
    Ok(call.gpu_in_use() && !addr.is_null() && call.region(addr)?.place.kind == MemoryKind::Device)
}

/// The matrix at addresses that the host can read until the call ends, with or without its values.
pub(super) unsafe fn readable(call: &mut Call, stored: &Stored, values: bool) -> Result<Stored> {
    let mut stored = Stored { values: if values { stored.values } else { Addr::NULL }, ..*stored };
    if !call.gpu_in_use() {
        return Ok(stored);
    }
    let unreachable = places(call, &stored)?.iter().any(|place| place.kind == MemoryKind::Device);
    call.run_on(Device::Cpu)?;
    if !unreachable {
        return Ok(stored);
    }
    let size = stored.index_type.size();
    let mut bring = |name, array: Addr, len, size| {
        if array.is_null() || len == 0 { Ok(array) } else { call.read_control(name, array, len, size) }
    };
    if stored.has_offsets() {
        stored.starts = bring("A.offsets", stored.starts, stored.rows + 1, size)?;
        stored.ends = stored.starts.plus(size);
    } else {
        stored.starts = bring("A.starts", stored.starts, stored.majors(), size)?;
        stored.ends = bring("A.ends", stored.ends, stored.rows, size)?;
    }
    // SAFETY: the host can now read the offsets.
    (stored, _) = unsafe { measure(&stored)? };
    stored.columns = bring("A.indices", stored.columns, stored.len, size)?;
    stored.values = bring("A.values", stored.values, stored.elements(), stored.value_type.size())?;
    Ok(stored)
}

/// Like [`readable`], and measured and checked as it is now.
pub(super) unsafe fn checked(call: &mut Call, stored: &Stored, values: bool) -> Result<Stored> {
    // SAFETY: the caller's promise, and the host can read what `readable` gives.
    unsafe { check(&readable(call, stored, values)?) }
}

/// Runs `body` on the CPU, with a view of each operand.
pub fn with_operands(call: &mut Call, operands: &[Operand], body: &mut dyn FnMut(&[View]) -> Result<()>) -> Result<()> {
    if call.run_on_heap_alone()? {
        let view =
            |operand: &Operand| View { addr: operand.addr, inner_pitch: operand.footprint.inner.pitch, outer_pitch: 0 };
        return body(&operands.iter().map(view).collect::<SmallVec<[View; 4]>>());
    }
    let located = operands.iter().map(|&operand| call.locate(operand)).collect::<Result<SmallVec<[Located; 4]>>>()?;
    call.run_on(Device::Cpu)?;
    call.stage(&located, |_, views| body(views))
}

/// A matrix at addresses that another library can keep: its own arrays, or else copies on the heap.
pub struct Mirror {
    pub stored: Stored,
    copy: Option<Owned>,
    changes: [u64; 2],
}

impl Mirror {
    /// # Safety
    /// The module's contract.
    pub unsafe fn new(call: &mut Call, matrix: &Matrix) -> Result<Self> {
        let original = matrix.stored();
        // SAFETY: the caller's promise.
        let stored = unsafe { checked(call, &original, true)? };
        let moved = stored != Stored { len: stored.len, ..original };
        // SAFETY: the host can read the matrix, which is measured.
        let copy = moved.then(|| unsafe { Owned::copy_of(&stored) }).transpose()?;
        Ok(Self { stored: copy.as_ref().map_or(stored, |copy| copy.stored), copy, changes: matrix.changes() })
    }

    /// Whether the library has changed the matrix's indices since the mirror was made, and whether its values.
    pub fn is_behind(&self, matrix: &Matrix) -> [bool; 2] {
        let now = matrix.changes();
        [0, 1].map(|which| now[which] != self.changes[which])
    }

    /// Copies the values again, if they are a copy.
    ///
    /// # Safety
    /// The module's contract. The matrix is the mirror's, with the same indices.
    pub unsafe fn refresh(&self, call: &mut Call, matrix: &Matrix) -> Result<()> {
        let (values, bytes) = (matrix.stored().values, self.stored.elements() * self.stored.value_type.size());
        places(call, &matrix.stored())?;
        call.run_on(Device::Cpu)?;
        if self.copy.is_none() || values.is_null() || self.stored.values.is_null() {
            return Ok(());
        }
        // SAFETY: both arrays are that long, and on the host.
        unsafe { memory::copy(self.stored.values, call.read_control("A.values", values, bytes, 1)?, bytes) }
    }
}
