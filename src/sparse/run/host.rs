//! Bringing arrays to the host, and results back.

use crate::cpu::{could_be_wide_indices, could_be_wide_offsets, measure};
use crate::problem::{Dense, Stored};
use invar_base::{Access, Addr, DataType, Error, MemoryKind, Operand, Result, Status};
use invar_runtime::{Call, Device, Located, Place, View, memory};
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

/// The matrix at aligned addresses that the host can read until the call ends. One whose integers could have another
/// width than is assumed is refused.
///
/// # Safety
/// The storage promise holds for the arrays.
#[inline(always)]
pub(super) unsafe fn readable(call: &mut Call, stored: &Stored) -> Result<Stored> {
    let is_in_doubt = stored.width_is_assumed && stored.has_room_for_64_bits();
    if stored.is_aligned() && !call.gpu_in_use() && !is_in_doubt {
        return Ok(*stored);
    }
    // SAFETY: the contracts are the same.
    unsafe { make_readable(call, stored) }
}

/// # Safety
/// As for [`readable`].
#[inline(never)]
unsafe fn make_readable(call: &mut Call, stored: &Stored) -> Result<Stored> {
    let mut stored = *stored;
    let mut needs_copies = !stored.is_aligned();
    if call.gpu_in_use() {
        needs_copies |= places(call, &stored)?.iter().any(|place| place.kind == MemoryKind::Device);
        call.run_on(Device::Cpu)?;
    }
    let mut in_doubt = stored.width_is_assumed && stored.has_room_for_64_bits();
    if !needs_copies && !in_doubt {
        return Ok(stored);
    }
    let size = stored.offset_type.size();
    let mut bring = |name, addr: Addr, bytes: usize, align: usize| {
        if !needs_copies || addr.is_null() || bytes == 0 {
            return Ok(addr);
        }
        let located = call.locate_elements(Operand::array(name, addr, bytes, 1, Access::Read)?, align)?;
        call.bring_to_host(&located)
    };
    if stored.has_offsets() {
        stored.starts = bring("A.offsets", stored.starts, (stored.rows + 1) * size, size)?;
        stored.ends = stored.starts.plus(size);
    } else {
        stored.starts = bring("A.starts", stored.starts, stored.majors() * size, size)?;
        stored.ends = bring("A.ends", stored.ends, stored.rows * size, size)?;
    }
    // SAFETY: the host can now read the offsets.
    in_doubt = in_doubt && unsafe { could_be_wide_offsets(&stored) };
    if !needs_copies && !in_doubt {
        return Ok(stored);
    }
    // SAFETY: the host can read the offsets.
    stored = unsafe { measure(&stored) }.map_err(|error| if in_doubt { doubtful_width() } else { error })?;
    stored.columns = bring("A.indices", stored.columns, stored.index_bytes(), stored.index_type.size())?;
    // SAFETY: the matrix is measured, and the host can now read its indices too.
    if in_doubt && unsafe { could_be_wide_indices(&stored) } {
        return Err(doubtful_width());
    }
    stored.values = bring("A.values", stored.values, stored.value_bytes(), stored.value_type.real().size())?;
    Ok(stored)
}

#[cold]
fn doubtful_width() -> Error {
    let message = "a matrix has indices that look like 64-bit integers, since every second 32-bit one is 0, and nothing \
                   in the process tells their width: set MKL_INTERFACE_LAYER to ILP64 or LP64";
    Error::new(Status::InvalidArgument, message)
}

/// Writes back each array of `on_host` that is a copy of `stored`'s and has been written. Offsets are never written.
///
/// # Safety
/// `on_host` is measured, and `stored` has arrays that are as long and may be written.
pub(super) unsafe fn write_back(call: &mut Call, stored: &Stored, on_host: &Stored, written: Written) -> Result<()> {
    let column_bytes = if written == Written::Entries { on_host.index_bytes() } else { 0 };
    let row_bytes = if stored.is_compressed() { 0 } else { column_bytes };
    for (to, from, bytes) in [
        (stored.values, on_host.values, on_host.value_bytes()),
        (stored.columns, on_host.columns, column_bytes),
        (stored.starts, on_host.starts, row_bytes),
    ] {
        if to != from && bytes != 0 {
            // SAFETY: both arrays have that many bytes.
            unsafe { memory::copy(call, to, from, bytes) }?;
        }
    }
    Ok(())
}

/// What a step on the host has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Written {
    Values,
    /// Their indices too.
    Entries,
}

/// A dense matrix where staging has put it.
#[inline]
pub(super) fn relocated(dense: Dense, view: &View, dtype: DataType) -> Dense {
    Dense { values: view.addr, ld: view.inner_pitch / dtype.size(), ..dense }
}

/// Runs `body` on the CPU, with a view of each operand that is aligned for `dtype`.
#[inline]
pub fn with_operands(
    call: &mut Call,
    operands: &[Operand],
    dtype: DataType,
    body: &mut dyn FnMut(&[View]) -> Result<()>,
) -> Result<()> {
    let align = dtype.real().size();
    if operands.iter().all(|operand| operand.is_aligned(align)) && call.run_on_heap_alone()? {
        let view =
            |operand: &Operand| View { addr: operand.addr, inner_pitch: operand.footprint.inner.pitch, outer_pitch: 0 };
        return match operands {
            // A product with dense operands is often so short that even collecting these would show.
            [x, y, dot] => body(&[view(x), view(y), view(dot)]),
            _ => body(&operands.iter().map(view).collect::<SmallVec<[View; 4]>>()),
        };
    }
    let located = operands.iter().map(|&operand| call.locate_elements(operand, align));
    let located = located.collect::<Result<SmallVec<[Located; 4]>>>()?;
    call.run_on(Device::Cpu)?;
    call.stage(&located, |_, views| body(views))
}
