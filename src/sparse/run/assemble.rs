//! Sorted CSR with no duplicates from a native handle's matrix in any format, and new values for it.

use super::arrays::Arrays;
use super::elements::describe;
use super::input::result_like;
use super::matrix::{Change, Matrix, Version};
use super::memory::{Allocations, Allocator};
use super::operands::{Use, stage};
use crate::gpu::{Uses, channel_of};
use crate::problem::{Csr, Descr, Form, Format, Parts, Role, Shape, Stored};
use crate::{cpu, gpu};
use invar_base::{Access, Error, Result, Status, Transpose};
use invar_runtime::{Call, Device, Needs, View};

const PARTS: Parts = Parts::PatternAndValues;

enum Assembly {
    OnCpu(cpu::Assembly),
    OnGpu(gpu::Assembly),
}

/// What a matrix remembers of the assembly that it is the result of.
pub(super) struct Assembled {
    device: Device,
    assembly: Assembly,
    source_pattern: Version,
    result_pattern: Version,
}

/// C gets new arrays, with A's elements sorted and their duplicates added up in their order. It waits for nnz(C).
pub fn assemble(call: &mut Call, a: &Matrix, c: &Matrix, allocator: Option<&dyn Allocator>) -> Result<()> {
    let contents = a.contents("A")?;
    describe(call, &contents);
    let stored = contents.stored();
    let Shape { rows, cols } = stored.shape();
    let mut result = result_like(c, Csr { rows, cols, nnz: 0, ..stored.csr().without_arrays() })?;
    let arrays = Arrays::declared(call, stored, Access::Read)?;
    let device = call.run_near(&arrays.located, Needs::arithmetic(stored.value_type))?;
    let mut made = None;
    let outcome = Allocations::scope(call, allocator, |call, allocations| {
        let mut allocate = |call: &mut Call, nnz: usize| {
            result.check_countable(nnz)?;
            result.nnz = nnz;
            allocations.offsets(call, &mut result)?;
            allocations.entries(call, &mut result, PARTS).map(|()| result)
        };
        let assembly = Uses::scope(call, |call, uses| {
            // SAFETY: the matrix is staged for the call's device.
            call.stage(&arrays.located, |call, views| unsafe {
                match device {
                    Device::Cpu => assemble_on_cpu(call, &arrays, views, &mut allocate),
                    Device::Gpu(_) => assemble_on_gpu(call, uses, &arrays, views, &mut allocate),
                }
            })
        });
        made = Some(assembly?);
        Ok(result)
    });
    contents.arrays().used_by(call)?;
    // SAFETY: the arrays were allocated for the result.
    let assembled = unsafe { outcome?.into_contents(Format::Rows) };
    let result_pattern = assembled.versions().pattern;
    c.replace(assembled, None);
    let source_pattern = contents.versions().pattern;
    c.writer.lock().assembled = made.map(|assembly| Assembled { device, assembly, source_pattern, result_pattern });
    Ok(())
}

/// Gives the result arrays for so many entries.
type Allocate<'a> = &'a mut dyn FnMut(&mut Call, usize) -> Result<Csr>;

/// # Safety
/// The views are of the arrays, as staged for the host.
unsafe fn assemble_on_cpu(call: &mut Call, arrays: &Arrays, views: &[View], allocate: Allocate) -> Result<Assembly> {
    // SAFETY: the result is staged too, and has room for the assembly, which is of this matrix.
    unsafe {
        let matrix = arrays.on_host(views)?;
        let assembly = cpu::Assembly::new(&matrix, Form::new(&matrix, Descr::GENERAL, Transpose::None)?)?;
        let result = allocate(call, assembly.len())?;
        stage(call, &[Use::writing(Role::C, result, PARTS)], |_, staged| {
            assembly.write_pattern(&staged[0])?;
            assembly.write_values(&matrix, staged[0].values)
        })?;
        Ok(Assembly::OnCpu(assembly))
    }
}

/// # Safety
/// The views are of the arrays, as staged for the call's GPU.
unsafe fn assemble_on_gpu(
    call: &mut Call,
    uses: &mut Uses,
    arrays: &Arrays,
    views: &[View],
    allocate: Allocate,
) -> Result<Assembly> {
    let matrix = arrays.on_device(views);
    // SAFETY: the result is staged too, and has room for the assembly, which is of this matrix.
    unsafe {
        let (assembly, sorted) = gpu::Assembly::new(channel_of(call), uses, &matrix)?;
        let result = allocate(call, assembly.len())?;
        stage(call, &[Use::writing(Role::C, result, PARTS)], |call, staged| {
            sorted.write_pattern(channel_of(call), &matrix.stored, &staged[0])?;
            assembly.write_values(channel_of(call), uses, &matrix.stored, staged[0].values)
        })?;
        Ok(Assembly::OnGpu(assembly))
    }
}

/// Writes C's values again from A's, on the device that assembled it. It reads no pattern.
pub fn assemble_values(call: &mut Call, a: &Matrix, c: &Matrix) -> Result<()> {
    let writer = c.writer.lock();
    let not_assembled = || {
        let message = "C was not assembled from A, or a pattern has changed since: invar_sparse_assemble is expected";
        Error::new(Status::InvalidState, message)
    };
    let source = a.contents("A")?;
    let result = c.contents("C").map_err(|_| not_assembled())?;
    describe(call, &source);
    let is_current = |assembled: &&Assembled| {
        let is_stale = matches!(&assembled.assembly, Assembly::OnGpu(assembly) if assembly.is_stale());
        assembled.source_pattern == source.versions().pattern
            && assembled.result_pattern == result.versions().pattern
            && !is_stale
    };
    let Assembled { device, assembly, .. } = writer.assembled.as_ref().filter(is_current).ok_or_else(not_assembled)?;
    if call.choose(*device, Needs::arithmetic(source.stored().value_type))? != *device {
        return Err(Error::new(
            Status::InvalidState,
            "C was assembled on another device: invar_sparse_assemble is expected",
        ));
    }
    let elements = Csr { nnz: source.stored().elements(), ..source.stored().csr() };
    let from = call.locate(elements.values_operand(Role::A, Access::Read)?)?;
    let to = call.locate(result.csr("C")?.values_operand(Role::C, Access::Write)?)?;
    call.run_on(*device)?;
    let outcome = Uses::scope(call, |call, uses| {
        call.stage(&[from, to], |call, views| {
            let stored = Stored { values: views[0].addr, ..*source.stored() };
            // SAFETY: both arrays of values are staged for the assembly's device, and the patterns are as it found and made them.
            unsafe {
                match assembly {
                    Assembly::OnCpu(assembly) => assembly.write_values(&stored, views[1].addr),
                    Assembly::OnGpu(assembly) => assembly.write_values(channel_of(call), uses, &stored, views[1].addr),
                }
            }
        })
    });
    c.note(Change::Values)?;
    outcome.and(source.arrays().used_by(call)).and(result.arrays().used_by(call))
}
