//! Solves triangular systems, a few registers of columns at a time. Columns go through scratch unless their rows are
//! contiguous already, and few enough to stay in the cache wherever they lie. Large systems, and those with few right-hand
//! sides, have routes of their own.

use super::map::{MULTIPLY_COLUMNS, SCALE};
use super::{Block, CHUNK_SCRATCH, EMPTY_ROOM, Operand, Views, progression};
use crate::problem::{A, B, C};
use invar_base::{Addr, Scalar};
use invar_host::hints::CACHE_LINE;

/// The most unknowns that are solved in place.
const IN_PLACE_UP_TO: usize = 64;
/// The most right-hand sides, and the most bytes in a row of them, for which the lanes take different unknowns.
const FEW_SIDES: usize = 4;
const FEW_SIDES_BYTES: usize = 32;
/// That takes this many unknowns for each right-hand side.
const UNKNOWNS_PER_SIDE: usize = 48;
/// A system of up to this many unknowns is wide if its right-hand sides would fill this many of the widest kernel.
const WIDE_UNKNOWNS: usize = 8;
const WIDE_KERNELS: usize = 16;

/// The view with its `m` rows reversed, if the `unknowns` descend in memory. Copies go in the order of memory, whichever way
/// the unknowns are numbered.
#[inline(always)]
pub(super) fn like_unknowns(view: Operand, unknowns: Operand, m: usize) -> Operand {
    let descend = (unknowns.row_step as isize) < 0;
    if descend { Operand { row_step: view.row_step.wrapping_neg(), ..view.at(m - 1, 0) } } else { view }
}

impl Views {
    /// The bytes between rows in scratch, which keep registers from crossing cache lines.
    fn row_pitch(&self, columns: usize) -> usize {
        let bytes = (columns * self.size).min(self.kernels.substitutions.most_bytes());
        let register_bytes = self.packers.tallest.piece;
        bytes.next_multiple_of(bytes.next_power_of_two().min(register_bytes))
    }

    /// For one entry: its inverses, and then some of its columns or all that a large system needs.
    pub(super) fn solve_scratch(&self, m: usize, n: usize) -> usize {
        if self.is_wide(m, n) {
            return CHUNK_SCRATCH;
        }
        let rest = if self.is_large_solve(m, n, true) { self.large_solve_scratch(m, n) } else { m * self.row_pitch(n) };
        m * self.size + CACHE_LINE + rest
    }

    pub(super) fn solve_chunk(&self, block: &Block) -> usize {
        let bytes = (block.m + block.n).saturating_mul(block.m * self.size);
        Self::chunk(bytes, self.solve_scratch(block.m, block.n))
    }

    #[inline]
    fn is_wide(&self, m: usize, n: usize) -> bool {
        (2..=WIDE_UNKNOWNS).contains(&m) && n * self.size >= WIDE_KERNELS * self.kernels.substitutions.most_bytes()
    }

    #[inline]
    pub(super) unsafe fn solve(&self, block: &Block, unit: bool, scratch: Addr) {
        // SAFETY: both have the same contract. A chunk has only one wide entry.
        unsafe {
            if self.is_wide(block.m, block.n) {
                self.solve_wide(block, unit, scratch);
            } else {
                self.solve_entries(block, unit, scratch);
            }
        }
    }

    /// Takes each kernel's worth of one entry's columns for an entry of a chunk, so that they share the cost of a call.
    #[inline(never)]
    unsafe fn solve_wide(&self, block: &Block, unit: bool, scratch: Addr) {
        let [a, _, c] = block.views;
        let width = self.kernels.substitutions.most_bytes() / self.size;
        let chunk = self.solve_chunk(&Block { n: width, ..*block });
        let (mut a_room, mut c_room) = (EMPTY_ROOM, EMPTY_ROOM);
        let mut first = 0;
        while first < block.n {
            let n = width.min(block.n - first);
            let mut parts = Block { count: chunk.min((block.n - first) / n), n, ..*block };
            // SAFETY: each of these entries is some of the block's columns, and a chunk of them fits in the scratch.
            unsafe {
                let table = progression(Addr::of(a.start(0)), 0, &mut a_room[..parts.count]);
                parts.views[A] = Operand { table, offset: 0, ..a };
                let step = n.wrapping_mul(c.column_step);
                let table = progression(Addr::of(c.at(0, first).start(0)), step, &mut c_room[..parts.count]);
                parts.views[C] = Operand { table, offset: 0, ..c };
                self.solve_entries(&parts, unit, scratch);
            }
            first += parts.count * n;
        }
    }

    unsafe fn solve_entries(&self, block: &Block, unit: bool, scratch: Addr) {
        let Block { count, m, n, views: [_, _, c], .. } = *block;
        let size = self.size;
        let mut panel = *block;
        let mut inverse_room = EMPTY_ROOM;
        let mut copy_room = EMPTY_ROOM;
        let mut moderate = true;
        if !unit {
            panel.views[B] = self.in_scratch(scratch, count, m * size, 1, &mut inverse_room);
            // SAFETY: A is accessible, and the scratch starts with room for the inverses.
            moderate = unsafe { (self.kernels.invert)(&panel) };
        }
        let scratch = scratch.plus((count * m * size).next_multiple_of(CACHE_LINE));
        if moderate && m == 1 {
            // SAFETY: the block is accessible, and B has the inverses unless the diagonal is a unit one.
            return unsafe { self.solve_one_unknown(&panel, unit) };
        }
        if moderate && m >= UNKNOWNS_PER_SIDE {
            let has_contiguous_columns = (block.views[A].row_step as isize).unsigned_abs() == size;
            let has_few_sides = n <= FEW_SIDES && n * size <= FEW_SIDES_BYTES && m >= n * UNKNOWNS_PER_SIDE;
            if has_few_sides && has_contiguous_columns {
                // SAFETY: A's columns are contiguous, and a row of so few sides fits in `row_pitch`.
                return unsafe { (self.kernels.column_solve)(&panel, scratch) };
            }
            if self.is_large_solve(m, n, has_contiguous_columns) {
                // SAFETY: a chunk has only one such entry, and the scratch is sized for it.
                return unsafe { self.solve_large(&panel, scratch) };
            }
        }

        let copy = self.in_scratch(scratch, count, self.row_pitch(n), m, &mut copy_room);
        for (columns, kernel) in self.kernels.substitutions.cover(n, size) {
            let kernel = if moderate { kernel } else { self.kernels.careful_substitution };
            let own = c.at(0, columns.start);
            let in_place = columns.len() == 1 || c.column_step == size && m <= IN_PLACE_UP_TO;
            panel.n = columns.len();
            panel.views[C] = if in_place { own } else { like_unknowns(copy.transposed(), own, m) };
            // SAFETY: the columns lie within the block, their copy fits in the scratch, and this is their kernel.
            unsafe {
                if in_place {
                    kernel(&panel);
                    continue;
                }
                self.copy_columns_in(count, (m, panel.n), own, copy);
                kernel(&panel);
                self.copy_columns_out(count, (m, panel.n), copy, own);
            }
        }
    }

    /// C's one row is only scaled: by alpha, and by the inverse in B.
    unsafe fn solve_one_unknown(&self, block: &Block, unit: bool) {
        let [_, inverses, c] = block.views;
        let views = [c.transposed(), inverses, c.transposed()];
        let row = Block::new(block.count, (block.n, 1), views, block.alpha, Block::NO_ADDEND);
        // SAFETY: the views are the block's.
        unsafe {
            if block.alpha != Scalar::ONE {
                self.map(SCALE, &row);
            }
            if !unit {
                self.map(MULTIPLY_COLUMNS, &row);
            }
        }
    }

    /// Copies `n` columns of `m` unknowns to their transpose.
    #[inline(always)]
    pub(super) unsafe fn copy_columns_in(&self, count: usize, (m, n): (usize, usize), own: Operand, copy: Operand) {
        // SAFETY: both blocks are accessible.
        unsafe { self.pack(count, (n, m), like_unknowns(own, own, m).transposed(), copy, false) };
    }

    #[inline(always)]
    pub(super) unsafe fn copy_columns_out(&self, count: usize, (m, n): (usize, usize), copy: Operand, own: Operand) {
        let ascending = like_unknowns(own, own, m);
        // SAFETY: both blocks are accessible, and the side of C that is contiguous is that of the copy's columns.
        unsafe {
            if own.column_step == self.size {
                self.pack(count, (n, m), copy, ascending.transposed(), false);
            } else {
                self.pack(count, (m, n), copy.transposed(), ascending, false);
            }
        }
    }
}
