//! Locating and staging the arrays of several matrices at once.

use crate::problem::{Csr, Parts, Role};
use invar_base::{Access, Addr, Operand, Result};
use invar_runtime::{Call, Device, Located, Needs};
use smallvec::SmallVec;

/// What a step does with each array of a matrix.
#[derive(Clone, Copy)]
pub struct Use {
    pub role: Role,
    pub csr: Csr,
    pub offsets: Option<Access>,
    pub columns: Option<Access>,
    pub values: Option<Access>,
}

impl Use {
    pub fn nothing(role: Role, csr: Csr) -> Self {
        Self { role, csr, offsets: None, columns: None, values: None }
    }

    pub fn reading(role: Role, csr: Csr, parts: Parts) -> Self {
        Self::all(role, csr, parts, Access::Read)
    }

    pub fn writing(role: Role, csr: Csr, parts: Parts) -> Self {
        Self::all(role, csr, parts, Access::Write)
    }

    fn all(role: Role, csr: Csr, parts: Parts, access: Access) -> Self {
        let values = (parts == Parts::PatternAndValues).then_some(access);
        Self { role, csr, offsets: Some(access), columns: Some(access), values }
    }

    /// Whether [`Self::operands`] is sure to accept each array. This is far quicker than making them.
    #[inline]
    fn is_acceptable(&self) -> bool {
        let Self { csr, offsets, columns, values, .. } = self;
        let accepts = |access: &Option<Access>, addr: Addr, bytes: usize, align: usize| {
            let is_an_array = !addr.is_null() && addr.0 & (align - 1) == 0 && addr.0.checked_add(bytes).is_some();
            access.is_none() || bytes == 0 || is_an_array
        };
        accepts(offsets, csr.offsets, csr.offset_bytes(), csr.offset_type.size())
            && accepts(columns, csr.columns, csr.column_bytes(), csr.index_type.size())
            && accepts(values, csr.values, csr.value_bytes(), csr.value_type.real().size())
    }

    fn operands(&self) -> [Result<Operand>; 3] {
        let Self { role, csr, offsets, columns, values } = *self;
        [
            offsets.map(|access| csr.offsets_operand(role, access)),
            columns.map(|access| csr.columns_operand(role, access)),
            values.map(|access| csr.values_operand(role, access)),
        ]
        .map(|operand| operand.unwrap_or(Ok(Operand::nothing())))
    }
}

/// The result is on the heap, since kernels run several frames below it and the caller's stack may be small.
#[inline(never)]
fn locate(call: &mut Call, uses: &[Use]) -> Result<Vec<Located>> {
    let mut located = Vec::with_capacity(3 * uses.len());
    for used in uses {
        for operand in used.operands() {
            located.push(call.locate(operand?)?);
        }
    }
    Ok(located)
}

/// Moves the call to the CPU, and returns true, if it can use the arrays there without locating them.
#[inline(never)]
fn run_on_heap_alone(call: &mut Call, uses: &[Use]) -> Result<bool> {
    Ok(uses.iter().all(Use::is_acceptable) && call.run_on_heap_alone()?)
}

/// Moves the call to the queue's device, or to the one that is nearest these arrays.
#[inline(never)]
pub fn run_near(call: &mut Call, uses: &[Use], needs: Needs) -> Result<Device> {
    if run_on_heap_alone(call, uses)? {
        return Ok(Device::Cpu);
    }
    let located = locate(call, uses)?;
    call.run_near(&located, needs)
}

/// Runs `step` on the matrices, with addresses that the call's device can use for the arrays in use.
pub fn stage<R>(call: &mut Call, uses: &[Use], step: impl FnOnce(&mut Call, &[Csr]) -> Result<R>) -> Result<R> {
    if run_on_heap_alone(call, uses)? {
        return step(call, &uses.iter().map(|used| used.csr).collect::<Vec<_>>());
    }
    let located = locate(call, uses)?;
    if call.device() == Device::Cpu {
        // Only now does the call know whose memory it touches.
        call.settle()?;
    }
    call.stage(&located, |call, views| {
        let staged = uses.iter().zip(views.as_chunks().0).map(|(used, [offsets, columns, values])| Csr {
            offsets: offsets.addr,
            columns: columns.addr,
            values: values.addr,
            ..used.csr
        });
        step(call, &staged.collect::<SmallVec<[Csr; 4]>>())
    })
}
