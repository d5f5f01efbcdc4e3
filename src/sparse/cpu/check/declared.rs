//! Validation of a native handle's matrix in any format. It reports the same faults as a GPU does.

use super::{Checked, Earliest, check_csr, first_outside, three_array};
use crate::cpu::arrays::Array;
use crate::cpu::shares::for_each_coarse_share;
use crate::problem::{Fault, IndexType, Role, Stored};
use invar_base::{Addr, Result};

/// Refuses a malformed matrix. The result's `len` is that of the entries in use.
///
/// # Safety
/// The matrix has three arrays or is in COO. The host can access them as far as its `len` says, and nothing changes the indices
/// while the result lives.
pub unsafe fn check_declared(stored: &Stored) -> Result<Checked> {
    // SAFETY: the host can read the arrays.
    unsafe {
        if stored.is_compressed() {
            check_csr(&stored.csr(), Role::of_format(stored.format))?;
            return Ok(Checked(three_array(stored).expect("the offsets start at the base")));
        }
        if let Some(position) = first_bad_index(stored, stored.columns, stored.cols)? {
            return Err(Fault::Column { position }.error(Role::A));
        }
        match first_bad_index(stored, stored.starts, stored.rows)? {
            Some(position) => Err(Fault::Row { position }.error(Role::A)),
            None => Ok(Checked(*stored)),
        }
    }
}

/// # Safety
/// The host can read an index for each of the matrix's entries.
unsafe fn first_bad_index(coo: &Stored, indices: Addr, limit: usize) -> Result<Option<usize>> {
    let allowed = coo.base as i64..(coo.base + limit) as i64;
    let bad_position = Earliest::new();
    for_each_coarse_share(coo.len, coo.len, &|share| {
        let first = share.start;
        // SAFETY: the share is within the array, and is not empty.
        let outside = unsafe {
            match coo.index_type {
                IndexType::I32 => first_outside(Array::<i32>::new(indices).slice(share), allowed.clone()),
                IndexType::I64 => first_outside(Array::<i64>::new(indices).slice(share), allowed.clone()),
            }
        };
        if let Some(nth) = outside {
            bad_position.report(first + nth as i64);
        }
    })?;
    Ok(bad_position.found())
}
