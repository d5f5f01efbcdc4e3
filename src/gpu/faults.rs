//! Errors that kernels find in the data, kept until a wait reports them.

use super::Block;
use crate::base::{Addr, Error, Result, lock};
use std::sync::Mutex;

/// A kernel reports a fault by storing a non-zero code in a slot of one `u64`. Of several, any one survives.
pub struct FaultKind {
    pub describe: fn(code: u64) -> Error,
}

/// A channel's slots, in pinned memory. Its events share them.
pub struct Faults {
    block: Block,
    kinds: Mutex<Vec<&'static FaultKind>>,
}

impl Faults {
    pub(super) const BYTES: usize = 4096;

    pub(super) fn new(block: Block) -> Self {
        // SAFETY: the block is pinned, ours alone, and this large.
        unsafe { block.addr().as_ptr::<u8>().write_bytes(0, Self::BYTES) };
        Self { block, kinds: Mutex::default() }
    }

    fn slot_at(&self, index: usize) -> Addr {
        assert!(index < Self::BYTES / size_of::<u64>(), "more kinds of fault than slots");
        self.block.addr().plus(index * size_of::<u64>())
    }

    pub(super) fn slot(&self, kind: &'static FaultKind) -> Addr {
        let mut kinds = lock(&self.kinds);
        let index = kinds.iter().position(|&known| std::ptr::eq(known, kind)).unwrap_or_else(|| {
            kinds.push(kind);
            kinds.len() - 1
        });
        self.slot_at(index)
    }

    /// Reports a fault, once.
    pub fn take(&self) -> Result<()> {
        for (index, kind) in lock(&self.kinds).iter().enumerate() {
            let slot = self.slot_at(index).as_ptr::<u64>();
            // SAFETY: the slot is in our pinned block. The accesses are volatile because the device writes it.
            unsafe {
                let code = slot.read_volatile();
                if code != 0 {
                    slot.write_volatile(0);
                    return Err((kind.describe)(code));
                }
            }
        }
        Ok(())
    }
}
