//! Stages independent items a chunk at a time, so that copies overlap with work and the whole need not fit.
//!
//! A series is `N` operands whose outer levels count the same items: the matrices of a batch, or the elements of
//! vectors. An operand with outer pitch 0 is common to all the items of its series, and is staged once.
//!
//! A chunk that a GPU has no room for is cut into smaller ones, and in the end is left to the CPU if the call allows.

use super::staging::{Returning, View};
use super::{Attempt, Call, Device, Located};
use invar_base::{Error, Footprint, Operand, Repeat, Result, Status};
use std::ops::Range;

/// A chunk ends when it has this many staged bytes, unless one item has more, or this many slices.
const CHUNK_BYTES: usize = 32 << 20;
const CHUNK_SLICES: usize = 1 << 15;
/// Drivers map device memory in blocks of 2 MiB, so there is no room for anything if there is none for this.
const SMALLEST_CHUNK_BYTES: usize = 1 << 20;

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

/// The `items` of a series, which the operands start with.
struct Series<T, const N: usize> {
    tag: T,
    items: Range<usize>,
    operands: [Located; N],
}

struct Chunk<T, const N: usize> {
    slices: Vec<Slice<T, N>>,
    /// `N` for each slice.
    operands: Vec<Located>,
    bytes: usize,
    most_bytes: usize,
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

impl<T: Copy, const N: usize> Series<T, N> {
    /// The bytes that `device` has to stage for each item, or else for all of them in common.
    fn staged_bytes(&self, device: Device, common: bool) -> usize {
        let staged =
            self.operands.iter().filter(|located| located.needs_staging(device) && located.is_common() == common);
        staged.map(Located::item_bytes).fold(0, usize::saturating_add)
    }
}

impl<T: Copy, const N: usize> Chunk<T, N> {
    fn new(most_bytes: usize) -> Self {
        Self { slices: Vec::new(), operands: Vec::new(), bytes: 0, most_bytes, returning: Returning::default() }
    }

    /// Runs each of `all` to its end.
    fn run_all(
        &mut self,
        call: &mut Call,
        all: &mut dyn Iterator<Item = Result<Series<T, N>>>,
        run: Run<T, N>,
    ) -> Result<()> {
        for series in all {
            self.add(call, &series?, run)?;
        }
        self.flush(call, run)?;
        self.returning.drain(call, 0)
    }

    /// Adds the items `part` of a series, counted from its first.
    fn push(&mut self, series: &Series<T, N>, part: Range<usize>, bytes: usize) -> Result<()> {
        self.operands.try_reserve(N)?;
        self.slices.try_reserve(1)?;
        self.operands.extend(series.operands.iter().map(|located| located.slice(&part, series.items.len())));
        let items = series.items.start + part.start..series.items.start + part.end;
        self.slices.push(Slice { tag: series.tag, items, views: [View::default(); N] });
        self.bytes = self.bytes.saturating_add(bytes);
        Ok(())
    }

    fn flush(&mut self, call: &mut Call, run: Run<T, N>) -> Result<()> {
        if self.slices.is_empty() {
            return Ok(());
        }
        let mark = call.channel().map(|channel| channel.mark());
        let attempt = call.attempt(|call| {
            call.stage_without_waiting(&self.operands, &mut self.returning, |call, views| {
                self.slices.iter_mut().zip(views.as_chunks().0).for_each(|(slice, views)| slice.views = *views);
                run(call, &self.slices)
            })
        });
        let outcome = match attempt {
            Ok(Attempt::Failed(error)) => self.run_another_way(call, error, run),
            other => other.map(drop),
        };
        self.slices.clear();
        self.operands.clear();
        self.bytes = 0;
        outcome?;
        call.channel().zip(mark).map_or(Ok(()), |(channel, mark)| channel.release(mark))
    }

    /// For slices that the GPU has failed with `error`.
    #[cold]
    fn run_another_way(&mut self, call: &mut Call, error: Error, run: Run<T, N>) -> Result<()> {
        self.returning.drain(call, 0)?;
        let mut all =
            self.slices.iter().zip(self.operands.as_chunks().0).map(|(slice, operands)| {
                Ok(Series { tag: slice.tag, items: slice.items.clone(), operands: *operands })
            });
        let half = self.bytes.min(self.most_bytes) / 2;
        let divisible = self.slices.len() > 1 || self.slices[0].items.len() > 1;
        if error.status() == Status::OutOfMemory && divisible && half >= SMALLEST_CHUNK_BYTES {
            let mut smaller = Self::new(half);
            smaller.run_all(call, &mut all, run)?;
            self.most_bytes = smaller.most_bytes;
            return Ok(());
        }
        call.detour_after(error, &mut |call| Self::new(CHUNK_BYTES).run_all(call, &mut all, run))
    }

    /// Adds a series, running chunks as they fill.
    fn add(&mut self, call: &mut Call, series: &Series<T, N>, run: Run<T, N>) -> Result<()> {
        let (device, count) = (call.device(), series.items.len());
        let item_bytes = series.staged_bytes(device, false);
        let bytes = item_bytes.saturating_mul(count).saturating_add(series.staged_bytes(device, true));
        if self.bytes.saturating_add(bytes) > self.most_bytes || self.slices.len() == CHUNK_SLICES {
            self.flush(call, run)?;
        }
        if bytes <= self.most_bytes || count == 1 || item_bytes == 0 {
            return self.push(series, 0..count, bytes);
        }
        match call.attempt(|call| self.run_long(call, series, item_bytes, run))? {
            Attempt::Done(()) => Ok(()),
            Attempt::Failed(error) => {
                let mut all = std::iter::once(Ok(Series { items: series.items.clone(), ..*series }));
                call.detour_after(error, &mut |call| Self::new(CHUNK_BYTES).run_all(call, &mut all, run))
            }
        }
    }

    /// Runs a series of several chunks. Its common operands are staged around them all.
    fn run_long(&mut self, call: &mut Call, series: &Series<T, N>, item_bytes: usize, run: Run<T, N>) -> Result<()> {
        let common = series.operands.map(|located| {
            if located.is_common() { located } else { Located { operand: Operand::nothing(), ..located } }
        });
        let (device, mark) = (call.device(), call.channel().map(|channel| channel.mark()));
        call.stage(&common, |call, views| {
            let mut series = Series { items: series.items.clone(), ..*series };
            for (located, view) in series.operands.iter_mut().zip(views) {
                if located.is_common() && located.needs_staging(device) {
                    located.operand.addr = view.addr;
                    located.operand.footprint.inner.pitch = view.inner_pitch;
                    located.place = call.local_place();
                    located.misaligned = false;
                }
            }
            let mut start = 0;
            while start < series.items.len() {
                let end = series.items.len().min(start + (self.most_bytes / item_bytes).max(1));
                self.push(&series, start..end, (end - start) * item_bytes)?;
                self.flush(call, run)?;
                start = end;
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
            let views = operands.each_ref().map(View::in_place);
            let Attempt::Failed(error) = self.attempt(|call| run(call, 0..count, views))? else { return Ok(()) };
            return self.detour_after(error, &mut |call| call.stream_in_chunks(count, &operands, &mut run));
        }
        self.stream_in_chunks(count, &operands, &mut run)
    }

    #[inline(never)]
    fn stream_in_chunks<const N: usize>(
        &mut self,
        count: usize,
        operands: &[Located; N],
        run: &mut impl FnMut(&mut Call, Range<usize>, [View; N]) -> Result<()>,
    ) -> Result<()> {
        self.stream_many([Ok(((), count, *operands))], &mut |call, slices| {
            slices.iter().try_for_each(|slice| run(call, slice.items.clone(), slice.views))
        })
    }

    /// Like `stream`, for many series, each with a tag and a count of at least 1. Small ones share a chunk.
    pub fn stream_many<T: Copy, const N: usize>(
        &mut self,
        series: impl IntoIterator<Item = Result<(T, usize, [Located; N])>>,
        run: Run<T, N>,
    ) -> Result<()> {
        let mut all = series
            .into_iter()
            .map(|series| series.map(|(tag, count, operands)| Series { tag, items: 0..count, operands }));
        Chunk::new(chunk_bytes(self.device())).run_all(self, &mut all, run)
    }
}
