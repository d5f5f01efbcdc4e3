//! An operator as the native operations take it: the caller's arrays if they can serve, and else a copy in CSR.

use super::host::{checked, places};
use crate::cpu::spblas::expand;
use crate::problem::spblas::{Operator, Stored};
use crate::problem::{Csr, View};
use crate::run::{Descriptor, Handle, Memory};
use invar_base::Transpose;
use invar_base::{Addr, MemoryKind, Result};
use invar_runtime::memory;
use invar_runtime::{Call, Device};

pub(super) struct Factor {
    pub csr: Csr,
    pub view: View,
    pub op: Transpose,
    /// The GPU in whose own memory an array is.
    pub device: Option<Device>,
    /// Whether the host is nearest to every array.
    pub on_host: bool,
    /// The copy's, if there is one.
    _memory: Vec<Memory>,
}

impl Factor {
    /// # Safety
    /// The module's contract.
    unsafe fn new(call: &mut Call, operator: &Operator, values: bool) -> Result<Self> {
        let stored = Stored { values: if values { operator.stored.values } else { Addr::NULL }, ..operator.stored };
        let places = places(call, &operator.stored)?;
        let device = places.iter().find(|place| place.kind == MemoryKind::Device).map(|place| place.home());
        let near = places.iter().map(|place| place.home()).find(|&home| home != Device::Cpu);
        let on_host = near.is_none();
        if stored.is_csr()
            && stored.has_offsets()
            && stored.is_aligned()
            && let Some((view, op)) = operator.form.native(stored.value_type.is_complex(), stored.rows == stored.cols)
            && offset(call, &stored, 0)? == 0
            && let Ok(len) = usize::try_from(offset(call, &stored, stored.rows)?)
        {
            let stored = Stored { len, ..stored };
            stored.require_arrays(values)?;
            return Ok(Self { csr: stored.csr(), view, op, device, on_host, _memory: Vec::new() });
        }
        // SAFETY: the caller's promise; the matrix is checked, and on the host.
        let copy = unsafe {
            let stored = checked(call, &stored, values)?;
            stored.require_arrays(values)?;
            expand(&Operator { stored, ..*operator })?
        };
        let (mut csr, mut memory) = (copy.stored.csr(), Vec::new());
        match near {
            None => memory.extend(copy.blocks.into_iter().map(Memory::Host)),
            Some(gpu) => {
                let (index, value) = (csr.index_type.size(), csr.value_type.size());
                let arrays = [
                    (&mut csr.offsets, (csr.rows + 1) * index),
                    (&mut csr.columns, csr.nnz * index),
                    (&mut csr.values, csr.nnz * value),
                ];
                for (array, bytes) in arrays.into_iter().filter(|(array, _)| !array.is_null()) {
                    if bytes == 0 {
                        *array = Addr::NULL;
                        continue;
                    }
                    call.run_on(gpu)?;
                    let room = Memory::new(call, bytes)?;
                    // SAFETY: both are that long.
                    unsafe { memory::copy(call, room.addr(), *array, bytes) }.and(call.settle())?;
                    *array = room.addr();
                    memory.push(room);
                }
            }
        }
        Ok(Self { csr, view: View::General, op: Transpose::None, device, on_host, _memory: memory })
    }

    pub fn handle(&self) -> Handle {
        let handle = Handle::default();
        handle.set_csr(self.csr);
        handle
    }
}

/// An offset, from 0.
fn offset(call: &mut Call, stored: &Stored, row: usize) -> Result<i64> {
    let size = stored.index_type.size();
    let at = call.read_control("A.offsets", stored.starts.plus(row * size), 1, size)?;
    // SAFETY: the host can read one offset there.
    Ok(unsafe { stored.index_type.read(at) }.saturating_sub(stored.base as i64))
}

/// Runs `body` on two operators as factors, and a descriptor of their product. It has finished when this returns.
///
/// # Safety
/// The module's contract.
pub(super) unsafe fn with_factors<R>(
    call: &mut Call,
    [a, b]: &[Operator; 2],
    values: bool,
    body: impl FnOnce(&mut Call, &[Factor; 2], Descriptor) -> Result<R>,
) -> Result<R> {
    // SAFETY: the caller's promise.
    let factors = unsafe { [Factor::new(call, a, values)?, Factor::new(call, b, values)?] };
    let [a, b] = &factors;
    let descriptor = Descriptor { views: [a.view, b.view, View::General], ops: [a.op, b.op], ..Descriptor::default() };
    let outcome = body(call, &factors, descriptor);
    let settled = call.settle();
    outcome.and_then(|result| settled.map(|()| result))
}
