//! Solves triangular systems, a few registers of columns at a time. Columns go through scratch unless their rows are
//! contiguous already, and few enough to stay in the cache wherever they lie. A large triangle that many
//! columns use is copied too, into the order in which it is read.

use super::map::COPY;
use super::substitute::leading_rows;
use super::{Block, EMPTY_ROOM, Operand, Views};
use crate::problem::{A, B, C};
use invar_base::Addr;
use invar_host::hints::CACHE_LINE;
use std::ops::RangeInclusive;

/// The most unknowns that are solved in place.
const IN_PLACE_UP_TO: usize = 64;
/// The sizes of a triangle that repays its copy, if C has this many times the columns of the widest kernel.
const PACKED_SIDES: RangeInclusive<usize> = 192..=2048;
const PACKED_FROM_KERNELS: usize = 4;

impl Views {
    fn packs_triangle(&self, m: usize, n: usize) -> bool {
        PACKED_SIDES.contains(&m) && n * self.size >= PACKED_FROM_KERNELS * self.kernels.substitutions.most_bytes()
    }

    /// Copies one entry's A to `to`, a panel after another, each with room for `m` columns. Points the block at the copy.
    unsafe fn pack_triangle(&self, block: &mut Block, to: &Addr) {
        let Block { m, views: [a, _, _], .. } = *block;
        let panel_rows = self.kernels.panel_rows;
        let copy = Operand { table: to, offset: 0, row_step: self.size, column_step: panel_rows * self.size };
        let mut first = 0;
        let ends = (leading_rows(m, panel_rows)..m).step_by(panel_rows).filter(|&end| end > 0);
        for end in ends.chain([m]) {
            let panel = Operand { offset: first * m * self.size, ..copy };
            // SAFETY: the panel lies within A, and `solve_scratch` has room at `to` for whole panels of `m` columns.
            unsafe { self.map(COPY, &Block { m: end - first, n: end, ..block.copying(a.at(first, 0), panel) }) };
            first = end;
        }
        block.views[A] = copy;
        block.panel_step = m * self.size;
    }

    /// The bytes between rows in scratch, which keep registers from crossing cache lines.
    fn row_pitch(&self, columns: usize) -> usize {
        let bytes = (columns * self.size).min(self.kernels.substitutions.most_bytes());
        let register_bytes = self.packers.tallest.piece;
        bytes.next_multiple_of(bytes.next_power_of_two().min(register_bytes))
    }

    /// For one entry: its inverses, some of its columns, and its triangle.
    pub(super) fn solve_scratch(&self, m: usize, n: usize) -> usize {
        let packed_rows = || m.next_multiple_of(self.kernels.panel_rows);
        let triangle = if self.packs_triangle(m, n) { packed_rows() * m * self.size + CACHE_LINE } else { 0 };
        m * (self.size + self.row_pitch(n)) + CACHE_LINE + triangle
    }

    pub(super) fn solve_chunk(&self, block: &Block) -> usize {
        let bytes = (block.m + block.n).saturating_mul(block.m * self.size);
        Self::chunk(bytes, self.solve_scratch(block.m, block.n))
    }

    pub(super) unsafe fn solve(&self, block: &Block, unit: bool, scratch: Addr) {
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
        let copy = self.in_scratch(scratch, count, self.row_pitch(n), m, &mut copy_room);
        let triangle = scratch.plus((m * self.row_pitch(n)).next_multiple_of(CACHE_LINE));
        if moderate && self.packs_triangle(m, n) {
            // SAFETY: a chunk has only one such entry, and the scratch ends with room for it.
            unsafe { self.pack_triangle(&mut panel, &triangle) };
        }

        // Copies go in the order of memory, whichever way the unknowns are numbered.
        let backwards = (c.row_step as isize) < 0;
        let reversed = |view: Operand| match backwards {
            true => Operand { row_step: view.row_step.wrapping_neg(), ..view.at(m - 1, 0) },
            false => view,
        };
        for (columns, kernel) in self.kernels.substitutions.cover(n, size, true) {
            let kernel = if moderate { kernel } else { self.kernels.careful_substitution };
            let own = c.at(0, columns.start);
            let in_place = columns.len() == 1 || c.column_step == size && m <= IN_PLACE_UP_TO;
            panel.n = columns.len();
            panel.views[C] = if in_place { own } else { reversed(copy.transposed()) };
            // SAFETY: the columns lie within the block, their copy fits in the scratch, and this is their kernel.
            unsafe {
                if in_place {
                    kernel(&panel);
                    continue;
                }
                self.pack(count, (panel.n, m), reversed(own).transposed(), copy, false);
                kernel(&panel);
                if c.column_step == size {
                    self.pack(count, (panel.n, m), copy, reversed(own).transposed(), false);
                } else {
                    self.pack(count, (m, panel.n), copy.transposed(), reversed(own), false);
                }
            }
        }
    }
}
