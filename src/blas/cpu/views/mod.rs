//! Work on views, rounded exactly as [`Operation`] says. Entries go through each kernel a chunk at a time, so that tiny
//! ones pay for no call or set-up. A unit of work is some rows or columns of one entry's C.

mod apply;
mod careful;
mod elementwise;
pub(super) mod interleaved;
mod map;
mod slices;
mod solve;
mod substitute;
mod sums;
mod tables;
mod thin;

pub(super) use slices::Slices;
pub(super) use tables::Kernels;
pub(super) use thin::ThinProducts;

use super::gemm;
use super::gemm::pack::Packing;
use super::operand::{MAX_CHUNK, Operand, progression, table_of};
use super::schedule::{Runner, Schedule, Scratch};
use crate::problem::{Operation, Thin, View, ViewGroup, Work};
use invar_base::{Addr, DataType, Result, Scalar, try_vec};
use invar_host::isa;
use invar_host::isa::Isa;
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
    pub conjugate: [bool; 2],
    /// For solving: A's rows go in panels, and one that starts at row i starts at i times this many bytes.
    pub panel_step: usize,
    /// For a row's interleaved sums: the last terms go to the sums that are next in turn, and not to the last ones.
    pub tail_in_turn: bool,
    pub alpha: Scalar,
    /// For scaling, it is the zero that is added to the product.
    pub beta: Scalar,
}

impl Block {
    pub const NO_ADDEND: Scalar = Scalar::new(-0.0, -0.0);

    #[inline]
    pub fn new(count: usize, (m, n): (usize, usize), views: [Operand; 3], alpha: Scalar, beta: Scalar) -> Self {
        let panel_step = views[0].row_step;
        Self { count, m, n, views, conjugate: [false; 2], panel_step, tail_in_turn: false, alpha, beta }
    }
}

/// # Safety
/// The host can access all that the block describes, and the CPU has the kernel's instruction set.
type Kernel = unsafe fn(&Block);

/// Room for a table of addresses.
type Room = [MaybeUninit<Addr>; MAX_CHUNK];
const EMPTY_ROOM: Room = [MaybeUninit::uninit(); MAX_CHUNK];

/// Computes every entry. If it fails, nothing has been written.
///
/// # Safety
/// The host can access every table and matrix that the groups use, and no C shares an element with another entry.
pub unsafe fn view_batch(dtype: DataType, groups: &[ViewGroup]) -> Result<()> {
    let isa = isa::selected()?;
    let (only, mut several);
    let works = if let [group] = groups {
        only = [group.work()];
        &only[..]
    } else {
        several = try_vec(groups.len())?;
        several.extend(groups.iter().map(ViewGroup::work));
        &several
    };
    let schedule = Schedule::new(Views::new(isa, dtype), works);
    let threads = schedule.threads()?;
    // SAFETY: the caller vouches for the operands.
    unsafe {
        if threads > 1
            && let [work] = works
            && let Some(thin) = work.thin()
            && let Some(slices) = Slices::new(isa, dtype, thin, Thin::block_terms(dtype.size()), threads)
        {
            return slices.run_thin(threads);
        }
        schedule.run(threads)
    }
}

/// The functions of this and the other files here are safe if the host can access the block, no other thread its C, and
/// the scratch is as large as they ask for.
#[derive(Clone, Copy)]
struct Views {
    kernels: &'static Kernels,
    packers: &'static gemm::tables::Kernels,
    /// Bytes in an element.
    size: usize,
}

/// How an entry is shared out: along its rows (0) or columns (1), and in parts of how many.
struct Cut {
    axis: usize,
    len: usize,
    step: usize,
}

impl Views {
    #[inline]
    fn new(isa: Isa, dtype: DataType) -> Self {
        Self { kernels: Kernels::of(isa, dtype), packers: gemm::tables::Kernels::of(isa, dtype), size: dtype.size() }
    }

    fn cost_of_entry(&self, work: &Work) -> f64 {
        let number = |count: usize| count as i64 as f64;
        let registers = |len: usize| number(((len - 1) >> self.packers.lanes_log()) + 1);
        let (m, n, parts) = (number(work.m), number(work.n), if self.packers.complex { 2.0 } else { 1.0 });
        COST_OF_ENTRY
            + match work.operation {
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
        Cut { axis: by_columns.into(), len, step }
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
            row_step: bytes(view.steps[0]),
            column_step: bytes(view.steps[1]),
        };
        let views = [operand(&work.views[0]), operand(&work.views[1]), operand(&work.views[2])];
        let sizes = if axis == 0 { (lines.len(), work.n) } else { (work.m, lines.len()) };
        let beta = if work.operation == Operation::Scale { Block::NO_ADDEND } else { work.beta };
        let mut block = Block::new(0, sizes, views, work.alpha, beta);
        block.conjugate = [work.views[0].conjugate, work.views[1].conjugate];
        // These inputs are not cut with C.
        let chunk = match work.operation {
            Operation::Solve { .. } => {
                block.views[0].offset = bytes(work.views[0].first);
                self.solve_chunk(&block)
            }
            Operation::Apply | Operation::Dot => {
                block.views[1].offset = bytes(work.views[1].first);
                if work.operation == Operation::Dot { self.dot_chunk(&block) } else { self.apply_chunk(&block) }
            }
            _ => self.elementwise_chunk(&block, work),
        };
        let (mut rooms, [reads_a, reads_b]) = ([EMPTY_ROOM; 3], work.operation.inputs());
        while !entries.is_empty() {
            block.count = chunk.min(entries.len());
            for (index, is_used) in [reads_a, reads_b, true].into_iter().enumerate() {
                if is_used {
                    let room = &mut rooms[index][..block.count];
                    block.views[index].table = table_of(work.views[index].matrices, size, entries.start, room);
                }
            }
            // SAFETY: the block is a part of what the caller vouches for.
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
        let packing = Packing { count, rows, columns, from, to, conjugate, rotated: 0, conjugate_b: false };
        // SAFETY: the caller vouches for both blocks.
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
            Operation::Dot => self.dot_scratch(work.m, work.n, work.views[1].steps[0] == 1),
            Operation::Apply => self.apply_scratch(work.m, matches!(work.views[2].steps[0], 0 | 1)),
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

    unsafe fn run(&self, work: &Work, grain: f64, units: Range<usize>, scratch: &mut Scratch) {
        if let Some(thin) = work.thin() {
            // SAFETY: the caller vouches for these units, which are the thin product's.
            return unsafe { self.thin().run(&thin, grain, units, scratch) };
        }
        let (Cut { axis, len, step }, scratch) = (self.cut(work, grain), Addr::of(scratch.as_mut_ptr()));
        // SAFETY: the caller vouches for these units.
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
