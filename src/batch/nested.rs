//! A strided batch with two levels, each of which has a count and a stride for every operand.
//!
//! Kernels know only one level. An operand whose matrices are evenly spaced through both needs no more, and any other is
//! given a table. If the operands need staging, each entry of the shorter level is a series of its own instead.

use crate::staging::{Series, try_array};
use crate::{Batch, BatchOperand, Group, Job, Matrices, Source, Types};
use invar_base::{Addr, Error, Footprint, Operand, Repeat, Result};
use invar_host::memory::Scratch;
use invar_host::pool;
use invar_runtime::gpu::{Grid, Program};
use invar_runtime::{Attempt, Call, Device, Executor, Located, Place, kernel_struct};

/// The most entries that the tables list at a time. A CPU's stay in its caches.
const LISTED_ON_CPU: usize = 1 << 16;
const LISTED_ON_GPU: usize = 1 << 22;
/// The entries that a thread or a work-group lists.
const TASK_ENTRIES: usize = 1 << 12;
const GROUP_SIZE: usize = 256;

/// One level of a batch. Strides are in elements.
#[derive(Clone, Copy, Debug)]
pub struct Level<const N: usize> {
    pub count: usize,
    pub strides: [usize; N],
}

/// One level of an output, with the name of its stride.
#[derive(Clone, Copy)]
pub struct OutputLevel {
    pub name: &'static str,
    pub count: usize,
    pub stride: usize,
}

/// Refuses strides with which an output's matrices might share an element. In ascending order, each step must clear all that
/// the smaller ones span.
pub fn check_levels(output: &BatchOperand, leading_name: &'static str, levels: [OutputLevel; 2]) -> Result<()> {
    if output.is_empty() || levels.iter().any(|level| level.count == 0) {
        return Ok(());
    }
    let mut steps =
        [OutputLevel { name: leading_name, count: output.columns, stride: output.ld }, levels[0], levels[1]];
    steps.sort_by_key(|step| step.stride);
    let mut span = output.rows;
    for OutputLevel { name, count, stride } in steps.into_iter().filter(|step| step.count > 1) {
        if stride < span {
            return Err(Error::argument(name, format_args!("is {stride}, but the smaller steps span {span} elements")));
        }
        span = span.saturating_add(stride.saturating_mul(count - 1));
    }
    Ok(())
}

kernel_struct! {
    /// Some of one operand's matrices, and the table that is to list them. Pitches are in bytes.
    struct Listing {
        table: Addr,
        first: Addr,
        inner_count: usize,
        inner_pitch: usize,
        outer_count: usize,
        outer_pitch: usize,
    }
}

const PROGRAM: Program = Program {
    name: "list_matrices",
    defines: &[("GROUP_SIZE", GROUP_SIZE as i64)],
    label: &String::new,
    text: &|| Listing::declaration() + include_str!("../../kernels/batch/list.cl"),
};

impl Listing {
    /// # Safety
    /// The table is scratch on the call's device, with room for all the entries.
    unsafe fn write(self, call: &mut Call) -> Result<()> {
        let Executor::Gpu(channel) = call.executor() else {
            let outer_in_task = TASK_ENTRIES.div_ceil(self.inner_count);
            return pool::on_all_threads(self.outer_count.div_ceil(outer_in_task), &|task| {
                for outer in task * outer_in_task..self.outer_count.min((task + 1) * outer_in_task) {
                    let first = self.first.plus(outer * self.outer_pitch);
                    let slots = self.table.as_ptr::<Addr>().wrapping_add(outer * self.inner_count);
                    // SAFETY: these places are in the table, and only this task writes them.
                    (0..self.inner_count)
                        .for_each(|inner| unsafe { slots.add(inner).write(first.plus(inner * self.inner_pitch)) });
                }
            });
        };
        let kernel = channel.gpu().kernel(PROGRAM, PROGRAM.name);
        let groups = (self.inner_count * self.outer_count).div_ceil(GROUP_SIZE);
        // SAFETY: the kernel writes only the table.
        unsafe { channel.launch_read_only(&kernel, Grid { groups, group_size: GROUP_SIZE, local_bytes: 0 }, &[&self]) }
    }
}

/// A group, whose own count and strides no longer matter, and its levels.
struct Nest<'a, G, const N: usize> {
    batch: Batch<'a, G, N>,
    group: G,
    inner: Level<N>,
    outer: Level<N>,
}

impl<G: Group<N>, const N: usize> Batch<'_, G, N> {
    /// Like `run`, for a strided group of which each entry is repeated at another `level`. The last operand is an output.
    ///
    /// # Safety
    /// As for `run`, with every repetition of the entries.
    pub unsafe fn run_nested(
        call: &mut Call,
        types: Types,
        sources: &[Source; N],
        group: G,
        level: Level<N>,
        kernel: fn(Job<G>) -> Result<()>,
    ) -> Result<()> {
        call.allow_capture();
        if !group.has_work() || level.count == 0 {
            return Ok(());
        }
        let strides = group.operands().map(|operand| match operand.matrices {
            Matrices::Strided { stride, .. } => stride,
            Matrices::Table(_) => unreachable!("the group is strided"),
        });
        // The strides of a single entry may be anything. The inner level is the one whose outputs are the closer.
        let mut levels = [level, Level { count: group.count(), strides }];
        levels.iter_mut().filter(|level| level.count == 1).for_each(|level| level.strides = [0; N]);
        levels.sort_by_key(|level| (level.count == 1, level.strides[N - 1]));
        let [inner, outer] = levels;
        let nest = Nest { batch: Batch::new(types, sources, kernel), group, inner, outer };

        let unlocated: [_; N] = try_array(|index| Ok(Located::new(nest.whole_operand(index)?, Place::HEAP)))?;
        if (0..N).all(|index| nest.is_even(index)) {
            // SAFETY: this group has the same entries.
            return unsafe { Self::run(call, types, sources, &mut [nest.flattened(0, outer.count)], kernel) };
        }
        let located = try_array(|index| call.locate_elements(unlocated[index].operand, sources[index].alignment()))?;
        call.run_near(&located, nest.batch.needs())?;
        let device = call.device();
        let most_listed = if device == Device::Cpu { LISTED_ON_CPU } else { LISTED_ON_GPU };
        if inner.count <= most_listed && !located.iter().any(|located| located.needs_staging(device)) {
            // SAFETY: the device can reach all the operands.
            let run = |call: &mut Call| call.stage(&located, |call, _| unsafe { nest.run_listed(call, most_listed) });
            if let Attempt::Done(()) = call.attempt(run)? {
                return Ok(());
            }
        }
        nest.run_as_series(call, &located)
    }
}

impl<G: Group<N>, const N: usize> Nest<'_, G, N> {
    /// All that lies between an operand's first element and its last.
    fn whole_operand(&self, index: usize) -> Result<Operand> {
        let (operand, source) = (self.group.operands()[index], &self.batch.sources[index]);
        let repeat =
            |level: &Level<N>| Repeat { count: level.count, pitch: level.strides[index].saturating_mul(source.size()) };
        let footprint =
            Footprint { run: source.span(&operand), inner: repeat(&self.inner), outer: repeat(&self.outer) };
        Operand { name: source.name, addr: operand.matrices.start(), footprint, access: operand.access }.checked(1)
    }

    /// Whether the inner stride serves for both levels.
    fn is_even(&self, index: usize) -> bool {
        let follows = self.inner.strides[index].checked_mul(self.inner.count) == Some(self.outer.strides[index]);
        follows || self.outer.count == 1 || self.group.operands()[index].is_empty()
    }

    /// So many entries of the outer level, from `first` on, as one group with the inner strides.
    fn flattened(&self, first: usize, count: usize) -> G {
        let mut group = self.along(&self.inner, &self.outer, first);
        group.set_count(count * self.inner.count);
        group
    }

    /// The entries of one level, in entry `position` of the `other`.
    fn along(&self, level: &Level<N>, other: &Level<N>, position: usize) -> G {
        let mut group = self.group;
        group.set_count(level.count);
        for (index, operand) in self.group.operands().into_iter().enumerate() {
            let across = Matrices::Strided { base: operand.matrices.start(), stride: other.strides[index] };
            let base = across.skip(position, self.batch.sources[index].size()).start();
            group.relocate(index, Matrices::Strided { base, stride: level.strides[index] }, operand.ld);
        }
        group
    }

    /// Runs all the entries, with tables for at most `most_listed` at a time.
    ///
    /// # Safety
    /// The call's device can reach the operands.
    unsafe fn run_listed(&self, call: &mut Call, most_listed: usize) -> Result<()> {
        let at_once = (most_listed / self.inner.count).min(self.outer.count);
        let table_len = at_once * self.inner.count;
        let uneven = || (0..N).filter(|&index| !self.is_even(index));
        let room_len = uneven().count() * table_len;
        let mut on_host = Scratch::<Addr>::default();
        let room = match call.executor() {
            Executor::Cpu => on_host.clear_and_reserve(room_len).map(|()| on_host.addr())?,
            Executor::Gpu(channel) => channel.scratch(room_len * size_of::<Addr>())?,
        };
        for first in (0..self.outer.count).step_by(at_once) {
            let outer_count = at_once.min(self.outer.count - first);
            let mut group = self.flattened(first, outer_count);
            for (place, index) in uneven().enumerate() {
                let (operand, size) = (group.operands()[index], self.batch.sources[index].size());
                let listing = Listing {
                    table: room.plus(place * table_len * size_of::<Addr>()),
                    first: operand.matrices.start(),
                    inner_count: self.inner.count,
                    inner_pitch: self.inner.strides[index] * size,
                    outer_count,
                    outer_pitch: self.outer.strides[index] * size,
                };
                // SAFETY: each table has its own part of the room.
                unsafe { listing.write(call) }?;
                group.relocate(index, Matrices::Table(listing.table), operand.ld);
            }
            // SAFETY: the device can reach the operands and the tables, which list these entries.
            unsafe { self.batch.run_kernel(call, &[group]) }?;
        }
        Ok(())
    }

    fn run_as_series(&self, call: &mut Call, located: &[Located; N]) -> Result<()> {
        let (inner, outer) = (&self.inner, &self.outer);
        let (longer, shorter) = if inner.count < outer.count { (outer, inner) } else { (inner, outer) };
        let series = (0..shorter.count).map(|position| {
            let operands = self.along(longer, shorter, position).operands();
            let operands = try_array(|index| {
                let operand = self.batch.strided(index, &operands[index], longer.count)?;
                Ok(Located { operand, triangle: operands[index].triangle, ..located[index] })
            })?;
            Ok(Series { group: 0, count: longer.count, operands })
        });
        self.batch.run_series(call, &[self.group], series)
    }
}

#[test]
#[ignore = "needs the kernel compilers"]
fn list_matrices_compiles() {
    invar_runtime::gpu::compile_check::compiles(PROGRAM);
}
