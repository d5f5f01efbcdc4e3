//! Notices 64-bit integers that are about to be read as 32-bit ones, when nothing in the process tells the width.
//!
//! One integer reads the same at both widths. An array of them does not: its odd elements come out as 0, or as -1 after
//! a negative one.

use super::services;
use invar_base::settings::Warning;
use invar_base::{Addr, Error, Result};
use invar_batch::Argument;
use invar_runtime::Call;

const ADVICE: &str = "looks like 64-bit integers, and nothing in the process tells their width: set \
                      MKL_INTERFACE_LAYER to ILP64 or LP64, or link oneMKL with --no-as-needed";

/// Whether the `len` integers at `addr`, which a plain name takes to have 32 bits, may be halves of 64-bit ones.
///
/// # Safety
/// The array holds that many 32-bit integers.
unsafe fn may_be_wide(call: &mut Call, name: &'static str, addr: Addr, len: usize) -> Result<bool> {
    if len < 2 || !services::width_is_assumed() || !addr.0.is_multiple_of(size_of::<i64>()) {
        return Ok(false);
    }
    let pairs = call.read_control(name, addr, len, size_of::<i32>())?.as_ptr::<i64>();
    // SAFETY: a control array can be read until the call ends, and these pairs are within it.
    Ok((0..len / 2).all(|pair| i32::try_from(unsafe { pairs.add(pair).read_unaligned() }).is_ok()))
}

/// The same for one array of a call with groups.
///
/// # Safety
/// It has an item for each group.
pub unsafe fn groups_may_be_wide(
    call: &mut Call,
    group_count: Argument,
    name: &'static str,
    array: Argument,
) -> Result<bool> {
    let Some(addr) = array.as_i32s() else { return Ok(false) };
    let groups = match group_count.as_i32s() {
        Some(addr) => {
            let count = call.read_control("group_count", addr, 1, size_of::<i32>())?;
            // SAFETY: a control array can be read until the call ends.
            unsafe { count.as_ptr::<i32>().read_unaligned() }.into()
        }
        None => group_count.as_value().unwrap_or(0),
    };
    // SAFETY: the array has a 32-bit integer, or more, for each group.
    unsafe { may_be_wide(call, name, addr, groups.try_into().unwrap_or(0)) }
}

pub fn refusal(name: &'static str) -> Error {
    Error::argument(name, ADVICE)
}

/// Adds the likely cause to the error of a call whose groups may be wide.
pub fn explained(error: Error) -> Error {
    error.within(refusal("group_size"))
}

/// Refuses indices for packing that may be wide. A mask, or a few indices, may well look like that and be right, so
/// those are only warned of.
///
/// # Safety
/// The selector holds `n` 32-bit integers.
pub unsafe fn check_selector(call: &mut Call, selector: Addr, n: usize, is_mask: bool) -> Result<()> {
    const FEWEST_REFUSED: usize = 4;
    static WARNING: Warning = Warning::new();
    // SAFETY: the selector holds `n` 32-bit integers.
    if !unsafe { may_be_wide(call, "selector", selector, n) }? {
        return Ok(());
    }
    if !is_mask && n >= FEWEST_REFUSED {
        return Err(refusal("selector"));
    }
    WARNING.give(&refusal("selector"));
    Ok(())
}
