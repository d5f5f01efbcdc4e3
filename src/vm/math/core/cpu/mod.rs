//! The loops that apply a function to contiguous arrays on the CPU.

mod kernel;
mod streams;
mod sweep;

pub use kernel::Kernel;
pub(crate) use kernel::{Kernels, Precision};
pub use streams::{MAX_OUTPUTS, Streams};
pub use sweep::{FaultSets, Stop, WINDOW};
