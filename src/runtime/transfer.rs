//! Moves operands between their own memory and a packed buffer on the host.

use super::locate::Locator;
use super::planner::Transfer;
use super::{Device, Located};
use crate::gpu::Gpu;
use invar_base::{Addr, Error, Footprint, Operand, Result, Triangle};
use invar_hal::Rows;
use invar_host::pool;
use std::ops::Range;

/// Bytes that one thread moves at a time.
const TASK_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Pack,
    Unpack,
}

/// Who can copy an operand.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Host,
    Gpu(&'static Gpu),
    /// The owner of each of its mappings.
    Several,
}

/// An operand's part of a staging buffer.
pub struct Part {
    addr: Addr,
    footprint: Footprint,
    range: Range<usize>,
    mover: Mover,
    /// All that it may unpack, of the matrices that this footprint describes.
    triangle: Option<(Triangle, Footprint)>,
}

impl Part {
    pub fn new(transfer: &Transfer, located: &Located) -> Self {
        let mover = match located.place.owner {
            _ if located.place.is_scattered() => Mover::Several,
            Some(gpu) if !located.place.is_reachable_from(Device::Cpu) => Mover::Gpu(gpu),
            _ => Mover::Host,
        };
        let triangle = located.triangle.map(|triangle| (triangle, located.operand.footprint));
        let (addr, footprint) = (located.operand.addr, transfer.footprint);
        Self { addr, footprint, range: transfer.range.clone(), mover, triangle }
    }

    /// A contiguous operand that has a buffer to itself.
    pub fn whole(located: &Located) -> Self {
        let Operand { footprint, access, .. } = located.operand;
        Self::new(&Transfer { operand: 0, footprint, access, range: 0..footprint.run }, located)
    }

    /// The copies that move its share of `window`, where `host` holds the window.
    fn copies(&self, direction: Direction, window: &Range<usize>, host: Addr) -> impl Iterator<Item = Rows> {
        let start = self.range.start;
        let share = window.start.max(start) - start..window.end.min(self.range.end) - start;
        let triangle = self.triangle.filter(|_| direction == Direction::Unpack);
        let mut whole = self.footprint.blocks(share.clone());
        let mut half = triangle.map(|(triangle, footprint)| triangle.blocks(footprint, share));
        std::iter::from_fn(move || half.as_mut().map_or_else(|| whole.next(), Iterator::next)).map(move |block| {
            let (own_pitch, packed_pitch) = match triangle {
                Some((_, Footprint { run, inner, outer })) => (outer.pitch.max(run), run * inner.count),
                None => (self.footprint.inner.pitch, block.width),
            };
            let own = (self.addr.plus(block.offset), own_pitch);
            let packed = (host.plus(start + block.packed - window.start), packed_pitch);
            let ((dst, dst_pitch), (src, src_pitch)) =
                if direction == Direction::Pack { (packed, own) } else { (own, packed) };
            Rows { dst, dst_pitch, src, src_pitch, width: block.width, rows: block.rows }
        })
    }
}

/// The range of the buffer that `parts`, in its order, lie in.
pub fn extent(parts: &[Part]) -> Range<usize> {
    parts.first().map_or(0, |first| first.range.start)..parts.last().map_or(0, |last| last.range.end)
}

fn within<'a>(parts: &'a [Part], window: &Range<usize>) -> &'a [Part] {
    let parts = &parts[parts.partition_point(|part| part.range.end <= window.start)..];
    &parts[..parts.partition_point(|part| part.range.start < window.end)]
}

/// Cuts each row where the operand's mappings end, and has each piece copied by a GPU that can reach it.
///
/// # Safety
/// As for [`transfer`].
#[cold]
unsafe fn copy_by_mapping(locator: &mut Locator, direction: Direction, copy: Rows) -> Result<()> {
    for row in 0..copy.rows {
        let mut done = 0;
        while done < copy.width {
            let (dst, src) = (copy.dst.plus(row * copy.dst_pitch + done), copy.src.plus(row * copy.src_pitch + done));
            let own = if direction == Direction::Pack { src } else { dst };
            let region = locator.region(own)?;
            let unmapped = || Error::argument("an operand", format_args!("has no memory mapped at {own}"));
            let bytes = region.bytes_from(own).min(copy.width - done);
            let owner = region.place.owner.ok_or_else(unmapped)?;
            // SAFETY: the piece is within a row and within one of this GPU's mappings, and is waited for.
            owner.copy_now(|stream| unsafe { stream.copy(dst, src, bytes) })?;
            done += bytes;
        }
    }
    Ok(())
}

/// Moves the bytes `window` of the buffer, which `host` holds, and returns when they have arrived.
///
/// # Safety
/// The parts' memory is valid and no queued work uses it. `host` is host memory as long as the window.
pub unsafe fn transfer(direction: Direction, parts: &[Part], window: Range<usize>, host: Addr) -> Result<()> {
    let parts = within(parts, &window);
    for group in parts.chunk_by(|first, second| first.mover == second.mover) {
        let mut copies = group.iter().flat_map(|part| part.copies(direction, &window, host));
        match group[0].mover {
            Mover::Host => {}
            // SAFETY: each copy is between a part and the window, and is waited for.
            Mover::Gpu(gpu) => gpu.copy_now(|stream| copies.try_for_each(|copy| unsafe { stream.copy_rows(copy) }))?,
            Mover::Several => {
                let mut locator = Locator::new(None, false);
                // SAFETY: each copy is between a part and the window.
                copies.try_for_each(|copy| unsafe { copy_by_mapping(&mut locator, direction, copy) })?;
            }
        }
    }
    pool::on_all_threads(window.len().div_ceil(TASK_BYTES), &|task| {
        let start = window.start + task * TASK_BYTES;
        let share = start..window.end.min(start + TASK_BYTES);
        let host = host.plus(task * TASK_BYTES);
        for part in within(parts, &share).iter().filter(|part| part.mover == Mover::Host) {
            for copy in part.copies(direction, &share, host) {
                for row in 0..copy.rows {
                    let (dst, src) = (copy.dst.plus(row * copy.dst_pitch), copy.src.plus(row * copy.src_pitch));
                    // SAFETY: one side is in the part's footprint and the other in the window, as the caller vouches.
                    unsafe { dst.as_ptr::<u8>().copy_from_nonoverlapping(src.as_ptr(), copy.width) };
                }
            }
        }
    })
}
