//! Batched LAPACK under oneMKL's names.

use super::blas::{Entry, Width};
use super::{Family, run, xerbla};
use invar_base::{Addr, DataType, Error, Result, Status};
use invar_batch::{Argument, Entries};
use invar_runtime::{Call, memory};
use libc::c_int;

/// Runs the routine. An error goes to every entry's `info`, and then to the handler.
///
/// # Safety
/// The arguments follow the row, and are valid as oneMKL documents them.
#[inline(never)]
pub unsafe fn call(entry: &Entry, width: Width, entries: Entries, list: &mut [Argument], info: Addr) {
    // SAFETY: this function has the same contract.
    let Err(error) = (unsafe { entry.outcome(Family::Lapack, width, entries, list) }) else { return };
    let position = if error.status() == Status::InvalidData {
        // The entries with bad pivots have been told, and the others are right.
        xerbla::info(Error::argument("ipiv", ""), entry.parameters)
    } else {
        let is_argument = error.argument_name().is_some();
        let argument = error.argument_name().unwrap_or_default();
        let position = as_onemkl_counts(entry, argument, xerbla::info(error, entry.parameters));
        // SAFETY: `info` has an item for each entry.
        unsafe { tell_every_entry(entry, width, entries, info, if is_argument { -position } else { -position.abs() }) };
        position
    };
    xerbla::report(entry.name, position);
}

/// Some of oneMKL's strided routines give some arguments the wrong position.
fn as_onemkl_counts(entry: &Entry, argument: &str, position: c_int) -> c_int {
    let is_strided = entry.parameters.contains(&"batch_size");
    match (entry.row.name, argument) {
        ("getrfnp" | "potrf", "batch_size") => 8,
        ("getri_oop", "ldainv") if is_strided => 6,
        ("getri_oop", "lda" | "stride_a" | "stride_ipiv" | "stride_ainv") if is_strided => position - 1,
        _ => position,
    }
}

/// Fills `info`, if the entries can be counted.
///
/// # Safety
/// The counts are valid as oneMKL documents them, and `info` is null or has an item for each entry.
#[cold]
unsafe fn tell_every_entry(entry: &Entry, width: Width, entries: Entries, info: Addr, code: c_int) {
    // The low half of it comes first.
    let code = i64::from(code);
    // The handler is to be told of the first error, so a second one is dropped before it can replace that.
    let _ = run(Family::Lapack, entry.name, |call| {
        // SAFETY: this function's contract covers both.
        let _ = unsafe {
            let total = entries.total(call).ok().flatten().unwrap_or(0);
            memory::fill(call, info, Addr::of(&raw const code), width.bytes().into(), total)
        };
        Ok(())
    });
}

/// Whether `lwork` asks for the size of the workspace. If so, this sets `work[0]` to 1, since none is used.
///
/// # Safety
/// `lwork` is an integer of that width, and `work` has an element.
pub unsafe fn answers_query(entry: &Entry, width: Width, work: Addr, lwork: Addr) -> bool {
    let mut is_query = false;
    // SAFETY: the integer and the element are there, and the host can read a control array until the call ends.
    let outcome: Result<()> = run(Family::Lapack, entry.name, |call| unsafe {
        is_query = call.read_control("lwork", lwork, 1, width.bytes().into())?.as_ptr::<i32>().read_unaligned() == -1;
        if is_query { set_to_one(call, entry.dtype, work) } else { Ok(()) }
    });
    if let Err(error) = outcome {
        xerbla::report(entry.name, xerbla::info(error, entry.parameters));
        return true;
    }
    is_query
}

/// # Safety
/// `work` has an element of this type.
pub unsafe fn set_to_one(call: &mut Call, dtype: DataType, work: Addr) -> Result<()> {
    let (single, double) = ([1f32, 0.0], [1f64, 0.0]);
    let one = if dtype.real() == DataType::F32 { Addr::of(&raw const single) } else { Addr::of(&raw const double) };
    if work.is_null() {
        return Err(Error::null("work"));
    }
    // SAFETY: both are one element.
    unsafe { memory::fill(call, work, one, dtype.size(), 1) }
}
