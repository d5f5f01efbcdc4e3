//! The scratch and the result of an algorithm that returns a value. Its kernel is given addresses, and is the same
//! wherever they lead.

use crate::problem::{Element, MAX_ELEMENT_BYTES};
use invar_base::settings;
use invar_base::settings::Placement;
use invar_base::{Addr, MemoryKind, Result};
use invar_runtime::gpu::{Block, Channel};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// How long the host watches for a result before it asks the driver, which also learns of failures.
const WATCH: Duration = Duration::from_micros(200);

/// Where a result is wanted.
pub enum Destination<'a> {
    /// Memory that kernels can write. The call does not wait.
    InPlace(Addr),
    Host(&'a mut Element),
}

/// What a kernel can do for a host that waits for its result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// The host waits for the whole kernel.
    AtEnd,
    /// The result is the kernel's last effect. If it is `watched`, the kernel writes each 32 bits of it as a `u64`
    /// whose upper half is not 0, and the host goes on as soon as it has seen them all.
    Watchable,
}

pub struct Storage {
    pub scratch: Addr,
    pub result: Addr,
    pub watched: u32,
    placement: Option<Placement>,
    blocks: [Option<Block>; 2],
}

/// With pooled blocks, pinned memory is the quickest wherever there is any.
fn placement(channel: &Channel) -> Result<Placement> {
    let wanted = settings::result_placement()?.unwrap_or(Placement::Host);
    Ok(if channel.capabilities().pinned_memory { wanted } else { Placement::Buffers })
}

impl Storage {
    /// Runs `launch`, which leaves `bytes` at `result`.
    pub fn run(
        channel: &mut Channel,
        [scratch_bytes, bytes]: [usize; 2],
        delivery: Delivery,
        destination: Destination,
        launch: impl FnOnce(&mut Channel, &Self) -> Result<()>,
    ) -> Result<()> {
        if let Destination::Host(_) = destination {
            channel.refuse_capture("give a result to the host")?;
        }
        let mut storage = Self::new(channel, scratch_bytes, &destination)?;
        if storage.placement == Some(Placement::Host)
            && delivery == Delivery::Watchable
            && channel.capabilities().watchable_pinned
        {
            storage.watched = 1;
            storage.words(bytes).iter().for_each(|word| word.store(0, Ordering::Relaxed));
        }
        let is_over = launch(channel, &storage).and_then(|()| match destination {
            Destination::InPlace(_) => Ok(false),
            Destination::Host(element) => storage.fetch(channel, element, bytes).map(|()| true),
        });
        // Blocks whose work is over go straight back to the pool, with no fence.
        if matches!(is_over, Ok(true)) {
            return channel.take_fault();
        }
        storage.blocks.into_iter().flatten().for_each(|block| _ = channel.keep(block));
        is_over.map(|_| ())
    }

    fn new(channel: &mut Channel, scratch_bytes: usize, destination: &Destination) -> Result<Self> {
        let placement = if let Destination::Host(_) = destination { Some(placement(channel)?) } else { None };
        let scratch_bytes = scratch_bytes.next_multiple_of(MAX_ELEMENT_BYTES);
        let mut block = |kind, bytes| (bytes > 0).then(|| channel.block(kind, bytes)).transpose();
        let together = if placement == Some(Placement::Device) { MAX_ELEMENT_BYTES } else { 0 };
        let first = block(MemoryKind::Device, scratch_bytes + together)?;
        let second = match placement {
            Some(Placement::Host) => block(MemoryKind::Pinned, 2 * MAX_ELEMENT_BYTES)?,
            Some(Placement::Buffers) => block(MemoryKind::Device, MAX_ELEMENT_BYTES)?,
            Some(Placement::Device) | None => None,
        };
        let scratch = first.as_ref().map_or(Addr::NULL, Block::addr);
        let result = match destination {
            &Destination::InPlace(addr) => addr,
            Destination::Host(_) => second.as_ref().map_or(scratch.plus(scratch_bytes), Block::addr),
        };
        Ok(Self { scratch, result, watched: 0, placement, blocks: [first, second] })
    }

    /// Those of a watched result.
    fn words(&self, bytes: usize) -> &[AtomicU64] {
        // SAFETY: our pinned block has room for twice any result, and the kernel writes each word whole.
        unsafe { std::slice::from_raw_parts(self.result.as_ptr(), bytes.div_ceil(size_of::<u32>())) }
    }

    fn fetch(&self, channel: &mut Channel, element: &mut Element, bytes: usize) -> Result<()> {
        match self.placement {
            Some(Placement::Host) if self.watched != 0 => {
                channel.issue()?;
                let (words, start) = (self.words(bytes), Instant::now());
                while !(0..64).any(|_| words.iter().all(|word| word.load(Ordering::Acquire) != 0)) {
                    if start.elapsed() > WATCH {
                        channel.wait()?;
                        break;
                    }
                }
                let parts = element.0.as_chunks_mut().0.iter_mut().zip(words);
                parts.for_each(|(part, word)| *part = (word.load(Ordering::Acquire) as u32).to_ne_bytes());
                Ok(())
            }
            Some(Placement::Host) => {
                channel.wait()?;
                // SAFETY: the kernel has finished with our pinned block, which holds this many bytes.
                *element = unsafe { Element::read(self.result, bytes) };
                Ok(())
            }
            Some(Placement::Device) => unsafe { channel.download(&mut element.0[..bytes], self.result) },
            _ => {
                let copied = unsafe { channel.copy(Addr::of(element.0.as_mut_ptr()), self.result, bytes) };
                copied.and(channel.wait())
            }
        }
    }
}
