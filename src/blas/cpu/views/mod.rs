//! Work on views, rounded exactly as [`Operation`] says. Entries go through each kernel a chunk at a time, so that tiny
//! ones pay for no call or set-up. A unit of work is some rows or columns of one entry's C.

mod apply;
mod careful;
mod chains;
mod column_solve;
mod elementwise;
pub(super) mod few_terms;
pub(super) mod interleaved;
mod large_solve;
mod map;
mod slices;
mod solve;
mod substitute;
mod sums;
mod tables;
mod thin;

pub(super) use slices::{Sharing, Slices};
pub use sums::Term;
pub(super) use tables::Kernels;
pub(super) use thin::ThinProducts;

use super::gemm;
use super::gemm::pack::Packing;
use super::operand::{MAX_CHUNK, Operand, progression, table_of};
use super::schedule::{Runner, Schedule, Workspace};
use crate::problem::{A, ACROSS, B, C, DOWN, Operation, Thin, View, ViewGroup, Work};
use invar_base::{Addr, DataType, Result, Scalar};
use invar_batch::OnHost;
use invar_host::isa::{self, Isa};
use invar_host::memory::Scratch;
use std::mem::MaybeUninit;
use std::ops::Range;

const COST_OF_ENTRY: f64 = 16.0;
const COST_OF_GROUP: f64 = 150.0;
/// Parts of an entry start at multiples of this many rows or columns.
const PART_UNIT: usize = 16;

/// The most scratch that a chunk of several entries uses.
const CHUNK_SCRATCH: usize = 20 << 10;
/// Entries that take several kernels go in chunks of about this size, which stay in the L1 cache between them.
const CHUNK_BYTES: usize = 24 << 10;

/// The same part of several entries, with sizes as in [`Work`]. No count is 0.
#[derive(Clone, Copy)]
pub struct Block {
    pub count: usize,
    pub m: usize,
    pub n: usize,
    pub views: [Operand; 3],
    /// For A and B.
    pub conjugate: [bool; 2],
    /// For solving: A's rows go in panels, and one that starts at row i starts at i times this many bytes.
    pub panel_step: usize,
    /// For solving a long system: the rows before this one are solved already. It is at the start of a panel.
    pub first_row: usize,
    /// For a row's interleaved sums: the last terms go to the sums that are next in turn, and not to the last ones.
    pub tail_in_turn: bool,
    pub alpha: Scalar,
    /// For scaling, it is the zero that is added to the product.
    pub beta: Scalar,
}

impl Block {
    /// Adding this changes no number, not even a zero's sign.
    pub const NO_ADDEND: Scalar = Scalar::new(-0.0, -0.0);

    #[inline]
    pub fn new(count: usize, (m, n): (usize, usize), views: [Operand; 3], alpha: Scalar, beta: Scalar) -> Self {
        let panel_step = views[A].row_step;
        Self { count, m, n, views, conjugate: [false; 2], panel_step, first_row: 0, tail_in_turn: false, alpha, beta }
    }
}

/// # Safety
/// The host can access all that the block describes, and the CPU has the kernel's instruction set.
type Kernel = unsafe fn(&Block);

/// Room for a table of addresses.
type Room = [MaybeUninit<Addr>; MAX_CHUNK];
const EMPTY_ROOM: Room = [MaybeUninit::uninit(); MAX_CHUNK];

/// Computes every entry. If it fails, nothing has been written.
pub fn view_batch(job: OnHost<ViewGroup>) -> Result<()> {
    let (isa, dtype) = (isa::selected()?, job.types().data);
    let (only, mut several);
    let works = if let [group] = job.groups() {
        only = [group.work()];
        &only[..]
    } else {
        several = Scratch::<Work>::with_capacity(job.groups().len())?;
        several.extend(job.groups().iter().map(ViewGroup::work));
        &several
    };
    // SAFETY: the views cover only the job's operands, and the CPU has the selected instruction set.
    let schedule = unsafe { Schedule::new(Views::new(isa, dtype), works) };
    let threads = schedule.threads()?;
    if threads > 1
        && let [work] = works
        && let Some(thin) = work.thin()
        && let sharing = Sharing::of(&Views::new(isa, dtype), work, threads)
        // SAFETY: the product is that work in another form.
        && let Some(slices) = unsafe { Slices::new(isa, dtype, thin, Thin::block_terms(dtype.size()), sharing) }
    {
        return slices.run_thin(threads);
    }
    schedule.run(threads)
}

/// The kernels for one type and instruction set. Its methods, here and in the files beside this, choose among them.
#[derive(Clone, Copy)]
pub(super) struct Views {
    kernels: &'static Kernels,
    packers: &'static gemm::tables::Kernels,
    /// Bytes in an element.
    size: usize,
}

/// How an entry is shared out.
struct Cut {
    /// [`DOWN`] to share out its rows, or [`ACROSS`] for its columns.
    axis: usize,
    /// The number of those, in all and in each part.
    len: usize,
    step: usize,
}

impl Views {
    #[inline]
    pub fn new(isa: Isa, dtype: DataType) -> Self {
        Self { kernels: Kernels::of(isa, dtype), packers: gemm::tables::Kernels::of(isa, dtype), size: dtype.size() }
    }

    fn cost_of_entry(&self, work: &Work) -> f64 {
        let number = |count: usize| count as i64 as f64;
        let registers = |len: usize| number(((len - 1) >> self.packers.lanes_log()) + 1);
        let (m, n) = (number(work.m), number(work.n));
        let parts = if self.packers.complex { 2.0 } else { 1.0 };
        COST_OF_ENTRY
            + match work.operation {
                // So few unknowns are copied one at a time, which is most of the work.
                Operation::Solve { .. } if work.m < 4 => 4.0 * m * n * parts,
                Operation::Solve { .. } => registers(work.n) * m * (m / 2.0 + 8.0) * parts,
                Operation::Accumulate => 8.0 * m,
                // The others go as fast as their bytes arrive from the outer caches.
                Operation::Apply | Operation::Dot => m * n * number(self.size) / 8.0,
                _ => m * n * number(self.size) / 3.0,
            }
    }

    #[inline]
    fn cut(&self, work: &Work, grain: f64) -> Cut {
        let by_columns = match work.operation {
            Operation::Solve { .. } => true,
            Operation::Apply | Operation::Dot => false,
            _ => work.n >= work.m.min(PART_UNIT * PART_UNIT),
        };
        let len = if by_columns { work.n } else { work.m };
        let mut step = len;
        if grain.is_finite() && !work.overlaps && work.operation != Operation::Accumulate {
            let parts = (self.cost_of_entry(work) / grain).round().max(1.0) as usize;
            step = len.div_ceil(parts).next_multiple_of(PART_UNIT).min(len);
        }
        Cut { axis: if by_columns { ACROSS } else { DOWN }, len, step }
    }

    /// The entries in a chunk, if each has `bytes` in all and takes `scratch_bytes`.
    #[inline]
    fn chunk(bytes: usize, scratch_bytes: usize) -> usize {
        // 32-bit division is the quicker.
        let fitting = |room: usize, each: usize| (room as u32 / each.clamp(1, room) as u32) as usize;
        fitting(CHUNK_BYTES, bytes).min(fitting(CHUNK_SCRATCH, scratch_bytes)).min(MAX_CHUNK)
    }

    unsafe fn run_part(&self, work: &Work, mut entries: Range<usize>, axis: usize, lines: Range<usize>, scratch: Addr) {
        let size = self.size;
        let bytes = |elements: isize| (elements as usize).wrapping_mul(size);
        let operand = |view: &View| Operand {
            table: std::ptr::null(),
            offset: bytes(view.first).wrapping_add(lines.start.wrapping_mul(bytes(view.steps[axis]))),
            row_step: bytes(view.steps[DOWN]),
            column_step: bytes(view.steps[ACROSS]),
        };
        let views = [operand(&work.views[A]), operand(&work.views[B]), operand(&work.views[C])];
        let sizes = if axis == DOWN { (lines.len(), work.n) } else { (work.m, lines.len()) };
        let beta = if work.operation == Operation::Scale { Block::NO_ADDEND } else { work.beta };
        let mut block = Block::new(0, sizes, views, work.alpha, beta);
        block.conjugate = [work.views[A].conjugate, work.views[B].conjugate];
        // These inputs are not cut with C.
        let chunk = match work.operation {
            Operation::Solve { .. } => {
                block.views[A].offset = bytes(work.views[A].first);
                self.solve_chunk(&block)
            }
            Operation::Apply | Operation::Dot => {
                block.views[B].offset = bytes(work.views[B].first);
                if work.operation == Operation::Dot { self.dot_chunk(&block) } else { self.apply_chunk(&block) }
            }
            _ => self.elementwise_chunk(&block, work),
        };
        let mut rooms = [EMPTY_ROOM; 3];
        while !entries.is_empty() {
            block.count = chunk.min(entries.len());
            for index in [A, B, C] {
                if index == C || work.operation.reads(index) {
                    let room = &mut rooms[index][..block.count];
                    block.views[index].table = table_of(work.views[index].matrices, size, entries.start, room);
                }
            }
            // SAFETY: the block is a chunk of this thread's entries, and no larger than `scratch_of` allows for.
            unsafe {
                match work.operation {
                    Operation::Solve { unit } => self.solve(&block, unit, scratch),
                    Operation::Apply => self.apply(&block, scratch),
                    Operation::Dot => self.dot(&block, scratch),
                    Operation::Accumulate => (self.kernels.accumulate)(&block),
                    _ => self.elementwise(&block, work, scratch),
                }
            }
            entries.start += block.count;
        }
    }

    /// `count` matrices in scratch, one after another, whose columns are `pitch` bytes apart.
    #[inline]
    fn in_scratch(&self, scratch: Addr, count: usize, pitch: usize, columns: usize, room: &mut Room) -> Operand {
        let table = progression(scratch, pitch * columns, &mut room[..count]);
        Operand { table, offset: 0, row_step: self.size, column_step: pitch }
    }

    /// Copies a block whose steps ascend and whose rows or columns are contiguous, to one whose columns are.
    #[inline]
    unsafe fn pack(&self, count: usize, (rows, columns): (usize, usize), from: Operand, to: Operand, conjugate: bool) {
        let packing = Packing { conjugate, ..Packing::plain(count, (rows, columns), from, to) };
        // SAFETY: both blocks are accessible, and this packer's cover spans `rows`.
        unsafe { self.packers.packer(rows)(&packing) }
    }
}

impl Runner for Views {
    type Group = Work;

    #[inline]
    fn cost_of(&self, work: &Work) -> f64 {
        if let Some(thin) = work.thin() {
            return self.thin().cost_of(&thin);
        }
        COST_OF_GROUP + work.count as f64 * self.cost_of_entry(work)
    }

    #[inline]
    fn scratch_of(&self, work: &Work, grain: f64) -> usize {
        if let Some(thin) = work.thin() {
            return self.thin().scratch_of(&thin, grain);
        }
        let each = match work.operation {
            Operation::Solve { .. } => self.solve_scratch(work.m, work.n),
            Operation::Dot => self.dot_scratch(work.m, work.n, work.views[B].steps[DOWN] == 1),
            Operation::Apply => self.apply_scratch(work.m, matches!(work.views[C].steps[DOWN], 0 | 1)),
            Operation::Accumulate => 0,
            _ => self.elementwise_scratch(work),
        };
        let whole_chunk = each.saturating_mul(work.count.min(MAX_CHUNK));
        whole_chunk.min(CHUNK_SCRATCH).max(each)
    }

    fn units_of(&self, work: &Work, grain: f64) -> usize {
        if let Some(thin) = work.thin() {
            return self.thin().units_of(&thin, grain);
        }
        let Cut { len, step, .. } = self.cut(work, grain);
        work.count * len.div_ceil(step)
    }

    unsafe fn run(&self, work: &Work, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        if let Some(thin) = work.thin() {
            // SAFETY: the thin product has the same operands, units and scratch as the work.
            return unsafe { self.thin().run(&thin, grain, units, scratch) };
        }
        let Cut { axis, len, step } = self.cut(work, grain);
        let scratch = Addr::of(scratch.as_mut_ptr());
        // SAFETY: each unit is some lines of one of the work's entries, and these units are this thread's.
        unsafe {
            if step == len {
                return self.run_part(work, units.start..units.end.min(work.count), axis, 0..len, scratch);
            }
            let parts = len.div_ceil(step);
            for unit in units.start..units.end.min(work.count * parts) {
                let (entry, first) = (unit / parts, unit % parts * step);
                self.run_part(work, entry..entry + 1, axis, first..len.min(first + step), scratch);
            }
        }
    }
}
