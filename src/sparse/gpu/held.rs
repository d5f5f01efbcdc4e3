//! Device memory that a handle keeps from one call to the next.

use invar_base::{Addr, MemoryKind, Result};
use invar_runtime::gpu::{Block, Channel, Fence};
use std::sync::Arc;

/// It may be dropped with work pending, provided that each call that queued work on it said so.
pub struct Held {
    block: Block,
    last_use: Option<Arc<dyn Fence>>,
}

impl Held {
    pub fn new(channel: &mut Channel, bytes: usize) -> Result<Self> {
        Ok(Self { block: channel.block(MemoryKind::Device, bytes)?, last_use: None })
    }

    pub fn addr(&self) -> Addr {
        self.block.addr()
    }

    /// Covers the work queued on `channel` so far, as well as earlier uses on any other.
    pub fn used_on(&mut self, channel: &mut Channel) -> Result<()> {
        if let Some(earlier) = &self.last_use {
            channel.issue()?;
            channel.after(&**earlier)?;
        }
        self.last_use = Some(channel.protect(&mut self.block)?);
        Ok(())
    }
}
