//! The launch plans of vector math.

mod compute;
mod pack;
mod program;

pub use compute::{GpuOutcome, compute};
pub use pack::pack;

/// The work-items in a work-group, for both kernels.
const GROUP_SIZE: usize = 256;
