//! Device memory that a handle keeps from one call to the next.
//!
//! A fence after each call that uses it would cost as much as a launch. So each lane that has used it shares the block, and is
//! asked for a fence only when the memory is dropped.

use super::pool::LastUse;
use super::{Block, Channel, Lane, Owner};
use invar_base::{Addr, MemoryKind, Result, lock};
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex, Weak};

/// It may be dropped with work pending, provided that each call that queued work on it said so.
pub struct Held {
    block: ManuallyDrop<Arc<Block>>,
    lanes: Mutex<Vec<Weak<Lane>>>,
}

impl Held {
    pub fn new(channel: &mut Channel, bytes: usize) -> Result<Self> {
        let block = Arc::new(channel.block(MemoryKind::Device, bytes)?);
        Ok(Self { block: ManuallyDrop::new(block), lanes: Mutex::default() })
    }

    pub fn addr(&self) -> Addr {
        self.block.addr()
    }

    /// Whether the application has reset the device, which freed the memory.
    pub fn is_stale(&self) -> bool {
        self.block.is_stale()
    }

    /// Issues the channel's steps, and covers all of its work so far. Not under capture.
    pub fn used_on(&self, channel: &mut Channel) -> Result<()> {
        let issued = channel.issue();
        let lane = channel.lane();
        lane.note_pending_call();
        let mut lanes = lock(&self.lanes);
        if !lanes.iter().any(|known| known.as_ptr() == Arc::as_ptr(lane)) {
            lanes.retain(|known| known.strong_count() > 0);
            lanes.push(Arc::downgrade(lane));
            lock(&lane.held).insert(self.addr().0, Arc::clone(&self.block));
        }
        issued
    }

    /// Takes the lane's share back, and moves the last use on to the end of the lane's work.
    fn leave(&self, lane: &Lane, last_use: &mut Option<LastUse>) -> Result<()> {
        let share = lock(&lane.held).remove(&self.addr().0);
        if !lane.is_busy() || lane.is_stale() {
            return Ok(());
        }
        if lane.owner_of_temporaries()? == Owner::Graph {
            // Work from before the capture may be running, and no fence can tell.
            lock(&lane.lasting).extend(share);
            return Ok(());
        }
        if let Some(earlier) = last_use {
            lane.stream.after(&*earlier.fence)?;
        }
        *last_use = Some(LastUse { lane: lane.id, fence: lane.fence_or_wait()? });
        // What was left during a capture is free once the lane has passed the same fence.
        let abandoned: Vec<_> = lock(&lane.lasting).extract_if(.., |other| Arc::strong_count(other) == 1).collect();
        for (mut block, last_use) in abandoned.into_iter().filter_map(Arc::into_inner).zip(last_use.iter().cycle()) {
            block.set_last_use(last_use.clone());
        }
        Ok(())
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        let mut last_use = None;
        let lanes = std::mem::take(&mut *lock(&self.lanes));
        for lane in lanes.iter().filter_map(Weak::upgrade) {
            if self.leave(&lane, &mut last_use).is_err() {
                self.block.forbid_reuse();
            }
        }
        // SAFETY: the field is not used again.
        let block = unsafe { ManuallyDrop::take(&mut self.block) };
        match (Arc::try_unwrap(block), last_use) {
            (Ok(mut block), Some(last_use)) => block.set_last_use(last_use),
            // A lane that is ending or is being captured drops it last, and knows nothing of the others' work.
            (Err(block), Some(last_use)) if last_use.fence.wait().is_err() => block.forbid_reuse(),
            _ => {}
        }
    }
}
