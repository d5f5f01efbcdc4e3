//! Device memory that one call fills, and that later calls on any queue read.

use crate::problem::Carver;
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, Fence, Held};
use invar_runtime::{Call, Executor};
use smallvec::SmallVec;
use std::sync::{Arc, OnceLock};

/// A point in the work of one lane.
struct Mark {
    lane: u64,
    fence: Arc<dyn Fence>,
}

/// It must not be shown to another call before the one that made it has left its [`Uses::scope`].
pub struct Kept {
    bytes: usize,
    held: Held,
    /// The end of the work that filled it.
    filled: OnceLock<Mark>,
}

impl Kept {
    pub fn addr(&self) -> Addr {
        self.held.addr()
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Whether the application has reset the device, which freed the memory.
    pub fn is_stale(&self) -> bool {
        self.held.is_stale()
    }

    /// Whether the work that filled it is known to be over. This does not wait.
    pub fn is_filled(&self) -> bool {
        self.filled.get().is_some_and(|filled| filled.fence.has_passed().unwrap_or(false))
    }

    /// The first use is the one that fills it.
    fn used_on(&self, channel: &mut Channel) -> Result<()> {
        self.held.used_on(channel)?;
        if self.filled.get().is_none() {
            _ = self.filled.set(Mark { lane: channel.lane_id(), fence: channel.fence()? });
        }
        Ok(())
    }
}

/// The kept memory that a call's launches use.
#[derive(Default)]
pub struct Uses(SmallVec<[Arc<Kept>; 6]>);

impl Uses {
    /// New memory, for the arrays that `carve` lays out.
    pub fn allocate<T>(&mut self, channel: &mut Channel, carve: impl Fn(&mut Carver) -> T) -> Result<(Arc<Kept>, T)> {
        let bytes = Carver::bytes_for(&carve);
        let held = Held::new(channel, bytes)?;
        let kept = Arc::new(Kept { bytes, held, filled: OnceLock::new() });
        self.0.push(Arc::clone(&kept));
        let arrays = carve(&mut Carver::new(kept.addr()));
        Ok((kept, arrays))
    }

    /// Lets the launches that are planned from now on use this memory.
    pub fn add(&mut self, channel: &mut Channel, kept: &Arc<Kept>) -> Result<()> {
        if self.0.iter().any(|other| Arc::ptr_eq(other, kept)) {
            return Ok(());
        }
        self.0.push(Arc::clone(kept));
        match kept.filled.get() {
            Some(filled) if filled.lane != channel.lane_id() => channel.after(&*filled.fence),
            _ => Ok(()),
        }
    }

    /// Runs `body`, and then makes it safe to drop the memory that it has used, or to use that from another queue, while its work
    /// is pending. What it plans on a GPU, it issues or abandons, as `Call::stage` does.
    pub fn scope<R>(call: &mut Call, body: impl FnOnce(&mut Call, &mut Self) -> Result<R>) -> Result<R> {
        let mut uses = Self::default();
        let mut outcome = body(call, &mut uses);
        // A call that has left its GPU has waited for it.
        let Executor::Gpu(channel) = call.executor() else { return outcome };
        for kept in &uses.0 {
            if let Err(error) = kept.used_on(channel) {
                outcome = outcome.and(Err(error));
            }
        }
        outcome
    }
}
