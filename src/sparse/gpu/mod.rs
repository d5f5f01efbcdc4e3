//! Sparse products on a GPU.
//!
//! Short rows take two passes, with one work-item for each: one counts, and one writes columns and values. A survey puts
//! each other row on one of three lists, by its work: for a sub-group, and two for a whole group. Three passes then count
//! those rows' entries, write their sorted columns, and sum their values. Accumulators live in local memory, so scratch
//! is a few words for each row, and under a tight limit for each row of a panel.
//!
//! The lists' lengths and any fault stay on the device, in the status record, so no stage has to wait for another.

mod arrange;
mod fingerprint;
mod held;
mod plan;
mod programs;
mod records;
mod replay;
mod short;
mod status;

pub use arrange::{arrange, copy_back, gather};
pub use fingerprint::fingerprint;
pub use held::Held;
pub use plan::{Plan, fill_dense};
pub use replay::Map;
pub use status::Status;

use invar_runtime::gpu::{Channel, Grid};
use programs::GROUP_SIZE;

/// Enough groups for `items` work-items, but no more than `per_unit` for each compute unit: kernels loop over the rest.
fn grid(channel: &Channel, items: usize, per_unit: usize) -> Grid {
    let groups = items.div_ceil(GROUP_SIZE).clamp(1, per_unit * channel.capabilities().compute_units);
    Grid { groups, group_size: GROUP_SIZE, local_bytes: 0 }
}
