//! The completion of a call.

use crate::gpu::Faults;
use invar_base::Result;
use invar_hal::Fence;
use std::sync::Arc;

/// The default is an event that has already happened.
#[derive(Default)]
pub struct Event {
    pub(super) fence: Option<Arc<dyn Fence>>,
    pub(super) faults: Option<Arc<Faults>>,
    /// Whether the application's kernels before it may use heap memory.
    pub(super) heap_access: bool,
}

impl Event {
    pub fn is_complete(&self) -> Result<bool> {
        self.fence.as_ref().map_or(Ok(true), |fence| fence.has_passed())
    }

    /// Waits, and reports an error that the queue's kernels have found in their data.
    pub fn wait(&self) -> Result<()> {
        self.fence.as_ref().map_or(Ok(()), |fence| fence.wait())?;
        self.faults.as_ref().map_or(Ok(()), |faults| faults.take(""))
    }
}
