//! A few words that kernels write and the host reads.

use super::{Block, Channel};
use invar_base::{Addr, MemoryKind, Result};
use invar_hal::Stream;
use std::sync::Arc;

/// In pinned memory. On a device that has none it is in device memory, and the host's accesses are copies.
pub struct Mailbox {
    block: Arc<Block>,
    words: usize,
}

impl Mailbox {
    /// `words` zeroes. Whoever launches a kernel on it waits for that kernel before dropping it.
    pub fn new(channel: &mut Channel, words: usize) -> Result<Self> {
        let kind = if channel.capabilities().pinned_memory { MemoryKind::Pinned } else { MemoryKind::Device };
        let mailbox = Self { block: Arc::new(channel.block(kind, words * size_of::<u64>())?), words };
        if kind == MemoryKind::Device {
            // The channel's earlier work may still use the block.
            channel.wait()?;
        }
        mailbox.clear(0, words).map(|()| mailbox)
    }

    pub fn block(&self) -> &Arc<Block> {
        &self.block
    }

    pub fn word(&self, index: usize) -> Addr {
        self.block.addr().plus(index * size_of::<u64>())
    }

    fn is_pinned(&self) -> bool {
        self.block.gpu().capabilities().pinned_memory
    }

    pub fn clear(&self, first: usize, words: usize) -> Result<()> {
        assert!(first + words <= self.words);
        if !self.is_pinned() {
            // SAFETY: the words are in our block, and the fill is waited for.
            let fill = |stream: &dyn Stream| unsafe { stream.fill(self.word(first), &[0; size_of::<u64>()], words) };
            return self.block.gpu().copy_now(fill);
        }
        // SAFETY: the words are in our pinned block. The accesses are volatile because the device writes it too.
        (first..first + words).for_each(|index| unsafe { self.word(index).as_ptr::<u64>().write_volatile(0) });
        Ok(())
    }

    /// Reads the words from `first` on, as the kernels that have finished left them.
    pub fn read(&self, first: usize, words: &mut [u64]) -> Result<()> {
        assert!(first + words.len() <= self.words);
        if !self.is_pinned() {
            let (to, bytes) = (Addr::of(words.as_mut_ptr()), size_of_val(words));
            // SAFETY: the words are in our block, and the copy into the slice is waited for.
            return self.block.gpu().copy_now(|stream| unsafe { stream.copy(to, self.word(first), bytes) });
        }
        for (index, word) in (first..).zip(words) {
            // SAFETY: as in `clear`.
            *word = unsafe { self.word(index).as_ptr::<u64>().read_volatile() };
        }
        Ok(())
    }
}
