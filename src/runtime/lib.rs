//! Devices, queues and the movement of operands. Nothing here knows an operation.
//!
//! An operation is a closure given to `Queue::submit`. With its `Call` it reads control arrays, locates its
//! operands, chooses a device, and runs inside `stage` or `stream`, which give it addresses that the device can use.
//! On a GPU it plans its launches through the call's [`gpu::Channel`].

pub mod allocations;
mod call;
mod device;
mod event;
mod fallback;
pub mod gpu;
mod inspection;
mod locate;
pub mod memory;
mod operands;
mod planner;
mod queue;
mod staging;
mod streaming;
mod trace;
mod transfer;

pub use call::{Call, Caller, Executor, Needs, Order};
pub use device::{Device, gpus, trim_all};
pub use event::Event;
pub use fallback::Attempt;
pub use gpu::inspect::PointerTable;
pub use invar_hal::Backend;
pub use locate::{Located, Place, Pointees, Tally};
pub use queue::{Queue, QueueOptions};
pub use staging::View;
