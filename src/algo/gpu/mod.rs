//! The launch plans of reductions, scans, sorts and selections. Every `n` is at least 1, unless there are offsets.

mod by_group;
mod elementwise;
mod merge;
mod names;
mod radix;
mod reduce;
mod scan;
mod sort;
mod source;
mod storage;
#[cfg(test)]
mod tests;

pub use by_group::resident_groups;
pub use elementwise::{lower_bound, transform};
pub use reduce::{extremes, reduce};
pub use scan::{fold, select};
pub use sort::{sort, sort_bytes};
pub use storage::Destination;

use crate::problem::Offsets;
use invar_base::{Error, Result, Status};
use invar_runtime::gpu::{FaultKind, Grid, MAX_GROUPS};

/// The code is the segment's number, plus one.
static BAD_SEGMENT: FaultKind = FaultKind { describe: |code| Offsets::bad(code as usize - 1) };

/// The phases of a kernel whose work-groups wait for each other, or else run twice.
const WHOLE: u32 = 0;
const FIRST_HALF: u32 = 1;
const SECOND_HALF: u32 = 2;

fn grid(groups: usize, group_size: usize, local_bytes: usize) -> Result<Grid> {
    if groups > MAX_GROUPS {
        return Err(Error::new(Status::Unsupported, "the array needs more than 2^31 - 1 work-groups"));
    }
    Ok(Grid { groups, group_size, local_bytes })
}

/// The greatest power of two, from 1 to `most`, of items that fit in `budget`.
fn fitting(budget: usize, item: usize, most: usize) -> usize {
    1 << (budget / item).clamp(1, most).ilog2()
}
