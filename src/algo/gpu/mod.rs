//! The launch plans of reductions, scans, sorts and selections. Every array has at least one element, unless there are
//! offsets.
//!
//! Each call plans all the launches that write the caller's arrays before it issues one, so an operator that does not
//! compile leaves those arrays as they were.

mod blocks;
mod by_group;
mod elementwise;
mod find;
mod functions;
mod histogram;
mod merge;
mod moves;
mod names;
mod passes;
mod radix;
mod rank;
mod reduce;
mod returned;
mod scan;
mod select;
mod sets;
mod sort;
#[cfg(test)]
mod tests;
mod tiles;
mod variant;

pub use by_group::resident_groups;
pub use elementwise::{search, transform};
pub use find::find;
pub use histogram::histogram;
pub use moves::{Move, adjacent_difference, by_map, iota, replace, reverse};
pub use rank::arrange;
pub use reduce::{extremes, reduce};
pub use returned::Destination;
pub use scan::{fold, totals_by_key};
pub use select::{Sieve, Sifted, partition};
pub use sets::sift;
pub use sort::{sort, sort_bytes};

use crate::problem::{Layout, Offsets, bad_segment};
use crate::view::{self, OnGpu};
use invar_base::{Addr, Error, Result, Status};
use invar_runtime::gpu::{Channel, FaultKind, Grid, KernelArg, MAX_GROUPS};

type Array<'a> = view::Array<'a, OnGpu>;
type ArrayMut<'a> = view::ArrayMut<'a, OnGpu>;
type Room<'a> = view::Room<'a, OnGpu>;
type FoldInputs<'a> = view::FoldInputs<'a, OnGpu>;

/// What a kernel is launched with, in the order of its parameters.
type Arguments<'a> = &'a [&'a dyn KernelArg];

/// The code is the segment's number, plus one.
static BAD_SEGMENT: FaultKind = FaultKind { describe: |code| bad_segment(code as usize - 1) };

/// The work-groups of a scan or a radix pass wait for each other. Where they may not, the kernel runs twice, and stops
/// or starts at the wait. `common.cl` knows these numbers.
#[derive(Clone, Copy)]
#[repr(u32)]
enum Phase {
    Whole = 0,
    BeforeWait = 1,
    AfterWait = 2,
}

impl KernelArg for Phase {}

/// The three arguments by which a kernel reads offsets. It checks their values itself.
#[derive(Clone, Copy, Default)]
struct KernelOffsets {
    addr: Addr,
    /// 1 if they have 64 bits, and 0 if they have 32.
    wide: u32,
    segments: usize,
}

impl KernelOffsets {
    fn new(offsets: Offsets, array: Array) -> Self {
        let is_wide = offsets.element.layout() == Layout::INDEX;
        let layout = if is_wide { Layout::INDEX } else { Layout::of::<i32>() };
        Self { addr: array.checked(offsets.segments + 1, layout), wide: is_wide.into(), segments: offsets.segments }
    }
}

fn grid(groups: usize, group_size: usize, local_bytes: usize) -> Result<Grid> {
    if groups > MAX_GROUPS {
        return Err(Error::new(Status::Unsupported, "the array needs more than 2^31 - 1 work-groups"));
    }
    Ok(Grid { groups, group_size, local_bytes })
}

/// The greatest power of two, from 1 to `most`, of items of `item_size` that fit in `budget`.
fn fitting(budget: usize, item_size: usize, most: usize) -> usize {
    1 << (budget / item_size).clamp(1, most).ilog2()
}

/// An array in device memory, for the rest of this call.
fn temporary<'q>(channel: &mut Channel<'q>, len: usize, layout: Layout) -> Result<ArrayMut<'q>> {
    let addr = channel.scratch(len.saturating_mul(layout.size()))?;
    // SAFETY: the block is new, that long and aligned for any element, and the channel keeps it for the call's kernels.
    Ok(unsafe { ArrayMut::new(addr, len, layout) })
}
