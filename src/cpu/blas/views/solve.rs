//! Solves triangular systems, a few registers of columns at a time. Columns go through scratch unless their rows are
//! contiguous already, and few enough to stay in the cache wherever they lie.

use super::{Block, CACHE_LINE, EMPTY_ROOM, Operand, Views};
use crate::base::Addr;

/// The most unknowns that are solved in place.
const IN_PLACE_UP_TO: usize = 64;

impl Views {
    /// The bytes between rows in scratch, which keep registers from crossing cache lines.
    fn row_pitch(&self, columns: usize) -> usize {
        let bytes = (columns * self.size).min(self.kernels.substitutions.most_bytes());
        bytes.next_multiple_of(
            bytes.next_power_of_two().min(1 << self.packers.lanes_log() << self.size.trailing_zeros()),
        )
    }

    /// For one entry: its inverses, and some of its columns.
    pub(super) fn solve_scratch(&self, m: usize, n: usize) -> usize {
        m * (self.size + self.row_pitch(n)) + CACHE_LINE
    }

    pub(super) fn solve_chunk(&self, block: &Block) -> usize {
        let bytes = (block.m + block.n).saturating_mul(block.m * self.size);
        Self::chunk(bytes, self.solve_scratch(block.m, block.n))
    }

    pub(super) unsafe fn solve(&self, block: &Block, unit: bool, scratch: Addr) {
        let (Block { count, m, n, views: [_, _, c], .. }, size) = (*block, self.size);
        let (mut panel, [mut inverse_room, mut copy_room]) = (*block, [EMPTY_ROOM; 2]);
        if !unit {
            panel.views[1] = self.in_scratch(scratch, count, m * size, 1, &mut inverse_room);
            // SAFETY: the caller vouches for A, and the scratch starts with room for the inverses.
            unsafe { (self.kernels.invert)(&panel) };
        }
        let scratch = scratch.plus((count * m * size).next_multiple_of(CACHE_LINE));
        let copy = self.in_scratch(scratch, count, self.row_pitch(n), m, &mut copy_room);

        // Copies go in the order of memory, whichever way the unknowns are numbered.
        let backwards = (c.row_step as isize) < 0;
        let reversed = |view: Operand| match backwards {
            true => Operand { row_step: view.row_step.wrapping_neg(), ..view.at(m - 1, 0) },
            false => view,
        };
        let transposed = |view: Operand| Operand { row_step: view.column_step, column_step: view.row_step, ..view };
        for (columns, kernel) in self.kernels.substitutions.cover(n, size, true) {
            let own = c.at(0, columns.start);
            let in_place = columns.len() == 1 || c.column_step == size && m <= IN_PLACE_UP_TO;
            panel.n = columns.len();
            panel.views[2] = if in_place { own } else { reversed(transposed(copy)) };
            // SAFETY: the columns lie within the block, their copy fits in the scratch, and this is their kernel.
            unsafe {
                if in_place {
                    kernel(&panel);
                    continue;
                }
                self.pack(count, (panel.n, m), transposed(reversed(own)), copy, false);
                kernel(&panel);
                if c.column_step == size {
                    self.pack(count, (panel.n, m), copy, transposed(reversed(own)), false);
                } else {
                    self.pack(count, (m, panel.n), transposed(copy), reversed(own), false);
                }
            }
        }
    }
}
