//! Brings a kernel's small result to the host, more quickly than a copy and a wait for the stream would.

use super::{Block, Channel};
use invar_base::settings::{self, Placement};
use invar_base::{Addr, MemoryKind, Result};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// The most bytes in a result.
pub const MAX_RESULT_BYTES: usize = 256;
/// How long the host watches for a result before it asks the driver, which also learns of failures.
const WATCH_TIME: Duration = Duration::from_micros(200);
/// How often it looks at the result between looks at the clock.
const LOOKS_PER_TIMING: usize = 64;

/// What a kernel needs besides its arrays.
pub struct Request {
    pub scratch_bytes: usize,
    pub result_bytes: usize,
    /// Whether the result is the kernel's last effect, so that the host may go on as soon as it sees it.
    pub is_watchable: bool,
}

/// What the kernel is given for a [`Request`].
pub struct Places {
    pub scratch: Addr,
    pub result: Addr,
    /// If it is 1, the kernel writes each 32 bits of the result as a `u64` whose upper half is not 0. There is room for
    /// that.
    pub watched: u32,
}

/// The memory of a kernel whose result the host waits for. It is not among the call's temporaries: once the result has
/// come, the kernel is done with it, and it goes straight back to the pool with no fence.
pub struct Landing {
    placement: Placement,
    places: Places,
    scratch_block: Option<Block>,
    result_block: Option<Block>,
}

impl Landing {
    /// It is refused under capture.
    pub fn new(channel: &mut Channel, request: &Request) -> Result<Self> {
        assert!(request.result_bytes <= MAX_RESULT_BYTES);
        channel.refuse_capture("give a result to the host")?;
        let scratch_bytes = request.scratch_bytes.next_multiple_of(MAX_RESULT_BYTES);
        // With pooled blocks, pinned memory is the quickest wherever there is any.
        let wanted = settings::result_placement()?.unwrap_or(Placement::Host);
        let capabilities = channel.capabilities();
        let placement = if capabilities.pinned_memory { wanted } else { Placement::Buffers };
        let device_bytes = scratch_bytes + if placement == Placement::Device { MAX_RESULT_BYTES } else { 0 };
        let scratch_block = (device_bytes > 0).then(|| channel.block(MemoryKind::Device, device_bytes)).transpose()?;
        let result_block = match placement {
            Placement::Host => Some(channel.block(MemoryKind::Pinned, 2 * MAX_RESULT_BYTES)?),
            Placement::Buffers => Some(channel.block(MemoryKind::Device, MAX_RESULT_BYTES)?),
            Placement::Device => None,
        };
        let scratch = scratch_block.as_ref().map_or(Addr::NULL, Block::addr);
        let result = result_block.as_ref().map_or(scratch.plus(scratch_bytes), Block::addr);
        let is_watched = placement == Placement::Host && request.is_watchable && capabilities.watchable_pinned;
        Ok(Self {
            placement,
            places: Places { scratch, result, watched: is_watched.into() },
            scratch_block,
            result_block,
        })
    }

    /// Calls `launch`, which plans a kernel on the places that it is given, and then fills `result`.
    pub fn run(
        self,
        channel: &mut Channel,
        result: &mut [u8],
        launch: impl FnOnce(&mut Channel, &Places) -> Result<()>,
    ) -> Result<()> {
        if let Some(words) = self.watched_words(result.len()) {
            words.iter().for_each(|word| word.store(0, Ordering::Relaxed));
        }
        if let Err(error) = launch(channel, &self.places).and_then(|()| self.fetch(channel, result)) {
            // Some steps may have been issued, so the blocks need a fence after all.
            for block in [self.scratch_block, self.result_block].into_iter().flatten() {
                channel.keep(block);
            }
            return Err(error);
        }
        channel.take_fault()
    }

    /// The words that the kernel writes a result of `bytes` to, if it is watched.
    fn watched_words(&self, bytes: usize) -> Option<&[AtomicU64]> {
        let len = bytes.min(MAX_RESULT_BYTES).div_ceil(size_of::<u32>());
        // SAFETY: a watched result is in our pinned block, which holds twice any result. The kernel writes whole words.
        (self.places.watched != 0).then(|| unsafe { std::slice::from_raw_parts(self.places.result.as_ptr(), len) })
    }

    /// Issues the plan, and returns once its result is in `result`.
    fn fetch(&self, channel: &mut Channel, result: &mut [u8]) -> Result<()> {
        if let Some(words) = self.watched_words(result.len()) {
            watch(channel, words)?;
            for (part, word) in result.chunks_mut(size_of::<u32>()).zip(words) {
                let bytes = (word.load(Ordering::Acquire) as u32).to_ne_bytes();
                part.copy_from_slice(&bytes[..part.len()]);
            }
            return Ok(());
        }
        let landed = self.places.result;
        match self.placement {
            Placement::Host => {
                channel.wait()?;
                // SAFETY: the kernel has finished with our pinned block, which holds any result.
                unsafe { result.as_mut_ptr().copy_from_nonoverlapping(landed.as_ptr(), result.len()) };
                Ok(())
            }
            // SAFETY: our block ends with room for any result, and outlives the wait.
            Placement::Device => unsafe { channel.download(result, landed) },
            Placement::Buffers => {
                // SAFETY: our block holds any result. It and `result` outlive the wait, which issues the copy or drops
                // it.
                unsafe { channel.copy(Addr::of(result.as_mut_ptr()), landed, result.len()) }?;
                channel.wait()
            }
        }
    }
}

/// Issues the plan, and returns when its kernel has written all the `words`.
fn watch(channel: &mut Channel, words: &[AtomicU64]) -> Result<()> {
    // This may compile, which must not count as watching.
    channel.issue()?;
    let has_come = || words.iter().all(|word| word.load(Ordering::Acquire) != 0);
    let start = Instant::now();
    while !(0..LOOKS_PER_TIMING).any(|_| has_come()) {
        if start.elapsed() > WATCH_TIME {
            return channel.wait();
        }
    }
    Ok(())
}
