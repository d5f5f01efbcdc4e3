//! Stages independent items a chunk at a time, so that copies overlap with work and the whole need not fit.
//!
//! A series is `N` operands whose outer levels count the same items: the matrices of a batch, or the elements of
//! vectors. An operand with outer pitch 0 is common to all the items of its series, and is staged once.

use super::staging::{Returning, View};
use super::{Call, Device, Located};
use crate::base::{Footprint, Operand, Repeat, Result};
use std::ops::Range;

/// A chunk ends when it has this many staged bytes, unless one item has more, or this many slices.
const CHUNK_BYTES: usize = 32 << 20;
const CHUNK_SLICES: usize = 1 << 15;

/// A chunk is one allocation, with room for the padding between its operands.
fn chunk_bytes(device: Device) -> usize {
    let Device::Gpu(gpu) = device else { return CHUNK_BYTES };
    CHUNK_BYTES.min(gpu.capabilities().max_allocation_bytes / 2)
}

/// Some consecutive items of a series. Each view's address is the lowest of those items.
pub struct Slice<T, const N: usize> {
    pub tag: T,
    pub items: Range<usize>,
    pub views: [View; N],
}

struct Chunk<T, const N: usize> {
    slices: Vec<Slice<T, N>>,
    operands: Vec<Located>,
    bytes: usize,
    returning: Returning,
}

/// Called with each chunk, in order.
type Run<'r, T, const N: usize> = &'r mut dyn FnMut(&mut Call, &[Slice<T, N>]) -> Result<()>;

impl Located {
    fn slice(mut self, items: &Range<usize>, count: usize) -> Self {
        let outer = &mut self.operand.footprint.outer;
        let first = if self.descending { count - items.end } else { items.start };
        self.operand.addr = self.operand.addr.plus(first * outer.pitch);
        outer.count = outer.count.min(items.len());
        self
    }

    fn is_common(&self) -> bool {
        self.operand.footprint.outer.pitch == 0
    }

    fn item_bytes(&self) -> usize {
        Footprint { outer: Repeat::ONCE, ..self.operand.footprint }.bytes()
    }
}

impl<T: Copy, const N: usize> Chunk<T, N> {
    fn push(&mut self, tag: T, items: Range<usize>, count: usize, operands: &[Located; N], bytes: usize) -> Result<()> {
        self.operands.try_reserve(N)?;
        self.slices.try_reserve(1)?;
        self.operands.extend(operands.iter().map(|located| located.slice(&items, count)));
        self.slices.push(Slice { tag, items, views: [View::default(); N] });
        self.bytes = self.bytes.saturating_add(bytes);
        Ok(())
    }

    fn flush(&mut self, call: &mut Call, run: Run<T, N>) -> Result<()> {
        if self.slices.is_empty() {
            return Ok(());
        }
        let mark = call.channel().map(|channel| channel.mark());
        call.stage_without_waiting(&self.operands, &mut self.returning, |call, views| {
            self.slices.iter_mut().zip(views.as_chunks().0).for_each(|(slice, views)| slice.views = *views);
            run(call, &self.slices)
        })?;
        self.slices.clear();
        self.operands.clear();
        self.bytes = 0;
        call.channel().zip(mark).map_or(Ok(()), |(channel, mark)| channel.release(mark))
    }

    /// Adds a series of `count` items, running chunks as they fill.
    fn add(&mut self, call: &mut Call, tag: T, count: usize, operands: [Located; N], run: Run<T, N>) -> Result<()> {
        let device = call.device();
        let staged_bytes = |common: bool| {
            let staged =
                operands.iter().filter(|located| located.needs_staging(device) && located.is_common() == common);
            staged.map(Located::item_bytes).fold(0, usize::saturating_add)
        };
        let (item_bytes, chunk_bytes) = (staged_bytes(false), chunk_bytes(device));
        let bytes = item_bytes.saturating_mul(count).saturating_add(staged_bytes(true));
        if self.bytes.saturating_add(bytes) > chunk_bytes || self.slices.len() == CHUNK_SLICES {
            self.flush(call, run)?;
        }
        if bytes <= chunk_bytes || count == 1 || item_bytes == 0 {
            return self.push(tag, 0..count, count, &operands, bytes);
        }

        // A series of several chunks. Its common operands are staged around them all.
        let common = operands.map(|located| {
            if located.is_common() { located } else { Located { operand: Operand::nothing(), ..located } }
        });
        let mark = call.channel().map(|channel| channel.mark());
        call.stage(&common, |call, views| {
            let mut operands = operands;
            for (located, view) in operands.iter_mut().zip(views).filter(|(located, _)| located.is_common()) {
                located.operand.addr = view.addr;
                located.operand.footprint.inner.pitch = view.inner_pitch;
                located.place = call.local_place();
            }
            let step = (chunk_bytes / item_bytes).max(1);
            for start in (0..count).step_by(step) {
                self.push(tag, start..count.min(start + step), count, &operands, 0)?;
                self.flush(call, run)?;
            }
            Ok(())
        })?;
        call.channel().zip(mark).map_or(Ok(()), |(channel, mark)| channel.release(mark))
    }
}

impl Call<'_> {
    /// Runs one series of `count` items on the device that the call has been moved to. `run` is given the items of
    /// each chunk, and their views. With nothing to stage there is one chunk, and no allocation.
    #[inline]
    pub fn stream<const N: usize>(
        &mut self,
        count: usize,
        operands: [Located; N],
        mut run: impl FnMut(&mut Call, Range<usize>, [View; N]) -> Result<()>,
    ) -> Result<()> {
        let device = self.device();
        if !operands.iter().any(|located| located.needs_staging(device)) {
            return run(self, 0..count, operands.each_ref().map(View::in_place));
        }
        self.stream_many([Ok(((), count, operands))], &mut |call, slices| {
            slices.iter().try_for_each(|slice| run(call, slice.items.clone(), slice.views))
        })
    }

    /// Like `stream`, for many series, each with a tag and a count of at least 1. Small ones share a chunk.
    pub fn stream_many<T: Copy, const N: usize>(
        &mut self,
        series: impl IntoIterator<Item = Result<(T, usize, [Located; N])>>,
        run: Run<T, N>,
    ) -> Result<()> {
        let mut chunk = Chunk { slices: Vec::new(), operands: Vec::new(), bytes: 0, returning: Returning::default() };
        for series in series {
            let (tag, count, operands) = series?;
            chunk.add(self, tag, count, operands, run)?;
        }
        chunk.flush(self, run)?;
        chunk.returning.drain(self, 0)
    }
}
