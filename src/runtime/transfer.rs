//! Moves operands between their own memory and a packed buffer on the host.

use super::planner::Transfer;
use super::{Device, Located};
use crate::base::{Addr, Footprint, Operand, Result, Triangle};
use crate::cpu::pool;
use crate::gpu::Gpu;
use crate::hal::Rows;
use std::ops::Range;

/// Bytes that one thread moves at a time.
const TASK_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Pack,
    Unpack,
}

/// An operand's part of a staging buffer.
pub struct Part {
    addr: Addr,
    footprint: Footprint,
    range: Range<usize>,
    /// The GPU that must copy it, if the host cannot.
    through: Option<&'static Gpu>,
    /// All that it may unpack, of the matrices that this footprint describes.
    triangle: Option<(Triangle, Footprint)>,
}

impl Part {
    pub fn new(transfer: &Transfer, located: &Located) -> Self {
        let through = located.place.owner.filter(|_| !located.place.is_reachable_from(Device::Cpu));
        let triangle = located.triangle.map(|triangle| (triangle, located.operand.footprint));
        let (addr, footprint) = (located.operand.addr, transfer.footprint);
        Self { addr, footprint, range: transfer.range.clone(), through, triangle }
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

/// Moves the bytes `window` of the buffer, which `host` holds, and returns when they have arrived.
///
/// # Safety
/// The parts' memory is valid and no queued work uses it. `host` is host memory as long as the window.
pub unsafe fn transfer(direction: Direction, parts: &[Part], window: Range<usize>, host: Addr) -> Result<()> {
    let parts = within(parts, &window);
    for group in parts.chunk_by(|first, second| first.through == second.through) {
        if let Some(gpu) = group[0].through {
            let mut copies = group.iter().flat_map(|part| part.copies(direction, &window, host));
            gpu.copy_now(|stream| copies.try_for_each(|copy| stream.copy_rows(copy)))?;
        }
    }
    pool::on_all_threads(window.len().div_ceil(TASK_BYTES), &|task| {
        let start = window.start + task * TASK_BYTES;
        let share = start..window.end.min(start + TASK_BYTES);
        let host = host.plus(task * TASK_BYTES);
        for part in within(parts, &share).iter().filter(|part| part.through.is_none()) {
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
