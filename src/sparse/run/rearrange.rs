//! Transposing and sorting. Duplicates stay, in their order, and a pattern's values are left alone.

use super::host::{Written, write_back};
use super::input::{Input, Reading, blank_result};
use super::matrix::{Change, Contents, Matrix, SortOrder};
use super::memory::{Allocations, Allocator, Memory};
use super::operands::{Use, run_near, stage};
use crate::problem::{Arranged, Arrangement, Carver, Csr, Format, Parts, Role, Stored};
use crate::{cpu, gpu};
use invar_base::{Access, Error, Result, Status, Transpose};
use invar_runtime::{Call, Device, Executor, Needs};

/// Moves the call near the input, and returns the parts that it has.
fn begin(call: &mut Call, input: &Input) -> Result<Parts> {
    let Csr { rows, cols, nnz, value_type, values, .. } = input.csr;
    call.describe(format_args!("type={} m={rows} n={cols} nnz={nnz}", value_type.letter()));
    let parts = if values.is_null() { Parts::Pattern } else { Parts::PatternAndValues };
    run_near(call, &[input.reading(parts)], Needs::kernels(false)).map(|_| parts)
}

/// C = op(A), for A in CSR. C gets new arrays, with sorted rows.
pub fn transpose(
    call: &mut Call,
    op: Transpose,
    a: &Matrix,
    c: &Matrix,
    allocator: Option<&dyn Allocator>,
) -> Result<()> {
    let input = Input::of_matrix(Role::A, a, Reading::general(op))?;
    let parts = begin(call, &input)?;
    let mut result = blank_result(c, input.shape(), std::slice::from_ref(&input))?;
    result.nnz = input.csr.nnz;
    result.check_countable(result.nnz)?;
    let outcome = Allocations::scope(call, allocator, |call, allocations| {
        allocations.offsets(call, &mut result)?;
        allocations.entries(call, &mut result, parts)?;
        // Only a GPU notes where each value comes from, and gathers them afterwards.
        let source_bytes = result.nnz.saturating_mul(size_of::<u64>()).max(1);
        let mut sources =
            if call.device() == Device::Cpu { Memory::None } else { allocations.scratch(call, source_bytes)? };
        let done = stage(call, &[input.reading(parts), Use::writing(Role::C, result, parts)], |call, staged| {
            // SAFETY: both matrices are staged, and the result and any sources have room for every entry.
            unsafe {
                match call.executor() {
                    Executor::Cpu => cpu::copy_arranged(&staged[0], &input.arrangement, &staged[1]),
                    Executor::Gpu(channel) => {
                        let copy = Arranged { csr: staged[1], sources: sources.addr() };
                        gpu::copy_arranged(channel, &staged[0], &input.arrangement, &copy).map(drop)
                    }
                }
            }
        });
        done.and(sources.used_by(call)).map(|()| result)
    });
    input.used_by(call)?;
    // SAFETY: the arrays were allocated for the result.
    c.replace(unsafe { outcome?.into_contents(Format::Rows) }, None);
    Ok(())
}

/// Sorts each row of a matrix in CSR by column, near its arrays. It is checked first, and then has a new pattern.
pub fn sort(call: &mut Call, a: &Matrix) -> Result<()> {
    let _writer = a.writer.lock();
    let input = Input::of_matrix(Role::A, a, Reading::PLAIN)?;
    let read = input.reading(begin(call, &input)?);
    let update = Some(Access::ReadWrite);
    let uses = [Use { columns: update, values: read.values.and(update), ..read }];
    let outcome = match call.device() {
        // SAFETY: the matrix is staged for the host.
        Device::Cpu => stage(call, &uses, |_, staged| unsafe { cpu::check_and_sort(&staged[0]) }),
        Device::Gpu(_) => sort_on_gpu(call, &uses),
    };
    a.note(Change::Pattern)?;
    outcome.and(input.used_by(call))
}

fn sort_on_gpu(call: &mut Call, uses: &[Use; 1]) -> Result<()> {
    let carve = |carver: &mut Carver| Arrangement::PLAIN.carve(&uses[0].csr, carver);
    let mut scratch = Memory::new(call, Carver::bytes_for(carve))?;
    let copy = carve(&mut Carver::new(scratch.addr()));
    // SAFETY: the matrix is staged, and the copy was carved for it from memory that is protected below.
    let sorted = stage(call, uses, |call, staged| unsafe { gpu::sort(gpu::channel_of(call), &staged[0], &copy) });
    sorted.and(scratch.used_by(call))
}

/// Sorts each row of any compressed matrix by column, on the host. The columns may have been renumbered past its width.
pub fn order(call: &mut Call, matrix: &Matrix) -> Result<()> {
    let _writer = matrix.writer.lock();
    let contents = matrix.contents("A")?;
    if !contents.stored().is_compressed() {
        return Err(Error::new(Status::Unsupported, "a matrix in COO has no rows to order: use mkl_sparse_order_coo"));
    }
    // A product that has only been counted has nothing to sort.
    if contents.borrows() || !contents.stored().columns.is_null() {
        let on_host = contents.measured(call, Parts::PatternAndValues)?;
        on_host.require(Parts::Pattern)?;
        // SAFETY: the matrix is measured and on the host, and this call alone writes it.
        unsafe {
            if cpu::sort_rows(&on_host)? {
                publish_order(call, matrix, &contents, &on_host)?;
            }
        }
    }
    matrix.note_sorted(SortOrder::Sorted)
}

/// Sorts the entries of COO, on the host. A partial order is met by sorting fully.
pub fn order_coordinates(call: &mut Call, matrix: &Matrix, wanted: SortOrder) -> Result<()> {
    let _writer = matrix.writer.lock();
    let contents = matrix.contents("A")?;
    if contents.stored().is_compressed() {
        return Err(Error::new(Status::Unsupported, "the matrix is not in COO: use mkl_sparse_order"));
    }
    contents.stored().require(Parts::Pattern)?;
    let on_host = contents.readable(call, Parts::PatternAndValues)?;
    let keyed = match wanted {
        SortOrder::LikeCsc | SortOrder::ByColumns => {
            Stored { starts: on_host.columns, columns: on_host.starts, ..on_host }
        }
        _ => on_host,
    };
    // SAFETY: the arrays are on the host, and this call alone writes them.
    unsafe {
        if cpu::sort_coordinates(&keyed)? {
            publish_order(call, matrix, &contents, &on_host)?;
        }
    }
    matrix.note_sorted(wanted)
}

/// # Safety
/// `on_host` is the measured matrix of `contents`, as the host reads it.
unsafe fn publish_order(call: &mut Call, matrix: &Matrix, contents: &Contents, on_host: &Stored) -> Result<()> {
    matrix.note(Change::Pattern)?;
    // SAFETY: the two describe the same matrix.
    unsafe { write_back(call, contents.stored(), on_host, Written::Entries) }
}
