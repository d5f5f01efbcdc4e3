//! Errors that kernels find in the data, kept until a wait reports them.

use super::mailbox::Mailbox;
use super::{Block, Channel};
use invar_base::{Addr, Error, Result, lock};
use std::sync::{Arc, Mutex};

/// A kernel reports a fault by storing a non-zero code in a slot of one `u64`. Of several, any one survives.
pub struct FaultKind {
    pub describe: fn(code: u64) -> Error,
}

/// A lane's slots. Its events share them.
pub struct Faults {
    slots: Mailbox,
    kinds: Mutex<Vec<&'static FaultKind>>,
}

impl Faults {
    const SLOTS: usize = 64;

    pub(super) fn new(channel: &mut Channel) -> Result<Self> {
        Ok(Self { slots: Mailbox::new(channel, Self::SLOTS)?, kinds: Mutex::default() })
    }

    pub(super) fn block(&self) -> &Arc<Block> {
        self.slots.block()
    }

    pub(super) fn slot(&self, kind: &'static FaultKind) -> Addr {
        let mut kinds = lock(&self.kinds);
        let index = kinds.iter().position(|&known| std::ptr::eq(known, kind)).unwrap_or_else(|| {
            kinds.push(kind);
            kinds.len() - 1
        });
        assert!(index < Self::SLOTS, "more kinds of fault than slots");
        self.slots.word(index)
    }

    /// Reports a fault, once.
    pub fn take(&self) -> Result<()> {
        if self.block().is_stale() {
            return Ok(());
        }
        for (index, kind) in lock(&self.kinds).iter().enumerate() {
            let mut code = [0];
            self.slots.read(index, &mut code)?;
            if code[0] != 0 {
                self.slots.clear(index, 1)?;
                return Err((kind.describe)(code[0]));
            }
        }
        Ok(())
    }
}
