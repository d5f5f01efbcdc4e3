//! The launches of the sparse kernels, by operation.
//!
//! A function that plans launches is unsafe. It needs its matrices to be *on the device*: each array that it uses is
//! staged for the channel's GPU, or is in scratch there that outlives the work, and is as long as described. The same
//! holds for its [`StatusBuffer`]. The arrays may hold anything, provided that they have been checked under that
//! status: after a fault, kernels do nothing.
//!
//! Nothing here is issued before the caller's stage ends, unless a function says that it waits.

mod apply;
mod arrange;
mod assemble;
mod check;
mod elements;
mod fingerprint;
mod kept;
mod product;
mod programs;
mod records;
mod scan;
mod status;

pub use apply::{DotProduct, GpuJob, OnDevice, RowValues, Schedule, SliceLayout, SlicedValues, SolveValues, Tiled};
pub use arrange::{arrange, copy_arranged, gather, sort};
pub use assemble::Assembly;
pub use check::Inspected;
pub use elements::{diagonal, scale};
pub use fingerprint::{HASHED_ARRAYS, fingerprint};
pub use kept::{Kept, Uses};
pub use product::{Map, ProductLaunches};
use status::StatusBuffer;

use invar_runtime::gpu::{Channel, Grid};
use invar_runtime::{Call, Executor};
use programs::GROUP_SIZE;

/// The channel of a call that is known to be on a GPU.
pub fn channel_of<'c, 'q>(call: &'c mut Call<'q>) -> &'c mut Channel<'q> {
    match call.executor() {
        Executor::Gpu(channel) => channel,
        Executor::Cpu => unreachable!("the call was moved to a GPU"),
    }
}

/// So many groups of the usual size.
fn groups(groups: usize) -> Grid {
    Grid { groups, group_size: GROUP_SIZE, local_bytes: 0 }
}

/// Enough groups for `items` work-items, but no more than `per_unit` for each compute unit: kernels loop over the rest.
fn grid(channel: &Channel, items: usize, per_unit: usize) -> Grid {
    groups(items.div_ceil(GROUP_SIZE).clamp(1, per_unit * channel.capabilities().compute_units))
}
