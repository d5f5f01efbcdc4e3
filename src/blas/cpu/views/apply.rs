//! Chooses the kernels for matrices times vectors.

use super::few_terms::most_terms;
use super::map::{ADD, COPY, SCALE};
use super::sums::MOST_DOT_ROWS;
use super::{Block, EMPTY_ROOM, Kernel, MAX_CHUNK, Views, progression};
use crate::problem::{A, B, C};
use invar_base::{Addr, Scalar};
use invar_host::simd::register::SEGMENT;

/// Rows go this many bytes at a time, which fit in scratch.
const STRETCH_BYTES: usize = 16 << 10;
/// Contiguous columns of more than this many of the tallest panels are read from end to end.
const SWEEP_ABOVE: usize = 2;
/// An entry of more than this many of the tallest panels is finished before the next is begun.
const TALL_PANELS: usize = 8;
/// Panels go down this many columns as quickly, and need no pass over scratch.
const FEW_COLUMNS: usize = 4;

impl Views {
    /// Whether contiguous columns of so many rows are read from end to end.
    pub(super) fn sweeps_rows(&self, m: usize) -> bool {
        m * self.size > SWEEP_ABOVE * self.kernels.plain_sums.most_bytes()
    }

    fn sweeps(&self, block: &Block) -> bool {
        block.views[A].row_step == self.size && self.sweeps_rows(block.m) && block.n > FEW_COLUMNS
    }

    /// For one entry: a stretch of sums, unless they go straight to y.
    pub(super) fn apply_scratch(&self, m: usize, contiguous_y: bool) -> usize {
        if contiguous_y && !self.sweeps_rows(m) { 0 } else { (m * self.size).min(STRETCH_BYTES) }
    }

    pub(super) fn apply_chunk(&self, block: &Block) -> usize {
        let bytes = block.m * self.size;
        if self.sweeps(block) {
            1
        } else if bytes <= self.kernels.transposed_sums.most_bytes() {
            MAX_CHUNK
        } else {
            Self::chunk(bytes.saturating_mul(block.n + 1), bytes)
        }
    }

    /// y = alpha A x + beta y. Sums go through scratch if the columns are swept, and y does if it is not contiguous.
    pub(super) unsafe fn apply(&self, block: &Block, scratch: Addr) {
        let [a, x, y] = block.views;
        let size = self.size;
        let line_bytes = if a.row_step == size { block.m * size } else { block.m.min(block.n) * size };
        let would_mostly_copy = y.row_step != size && block.n <= 2;
        if line_bytes < SEGMENT || block.m == 1 || would_mostly_copy {
            // SAFETY: the block is accessible, and this kernel takes any steps.
            return unsafe { (self.kernels.chains)(block) };
        }
        let is_tall = block.m > self.packers.panel_rows() && a.row_step == size && y.row_step == size;
        if is_tall && block.n <= most_terms(self.packers.complex) {
            // SAFETY: the block is accessible, with few and tall columns that are contiguous.
            return unsafe { (self.packers.few_terms)(block, 1) };
        }
        let sweeps = self.sweeps(block);
        if !sweeps && y.row_step == size {
            // SAFETY: the block is accessible, and its y is contiguous.
            return unsafe { self.apply_panels(block) };
        }
        let mut room = EMPTY_ROOM;
        let mut row = 0;
        for stretches in (1..=(block.m * size).div_ceil(STRETCH_BYTES)).rev() {
            let m = (block.m - row).div_ceil(stretches);
            let y = y.at(row, 0);
            let near = self.in_scratch(scratch, block.count, m * size, 1, &mut room);
            let product = Block { m, views: [a.at(row, 0), x, near], ..*block };
            let vector = Block { m, n: 1, ..block.copying(near, y) };
            // SAFETY: these rows lie within the block, and a chunk's fit in the scratch.
            unsafe {
                if sweeps {
                    (self.kernels.sweep)(&product);
                    self.update(vector);
                } else {
                    if block.beta != Scalar::ZERO {
                        self.map(COPY, &vector.copying(y, near));
                    }
                    self.apply_panels(&product);
                    self.map(COPY, &vector);
                }
            }
            row += m;
        }
    }

    /// Updates C from the bare sums in A.
    pub(super) unsafe fn update(&self, mut vector: Block) {
        let reads_y = vector.beta != Scalar::ZERO;
        vector.views[B] = vector.views[C];
        if !reads_y {
            // Scaling adds beta to the product, and that must be +0 even if beta is -0.
            vector.beta = Scalar::ZERO;
        }
        // SAFETY: the views are the same accessible sums and C.
        unsafe { self.map(if reads_y { ADD } else { SCALE }, &vector) };
    }

    fn dot_sums_bytes(&self, m: usize) -> usize {
        (m.next_multiple_of(MOST_DOT_ROWS) * self.size).min(STRETCH_BYTES)
    }

    /// For one entry: a stretch of sums, and a copy of a vector that is not contiguous.
    pub(super) fn dot_scratch(&self, m: usize, n: usize, contiguous_x: bool) -> usize {
        self.dot_sums_bytes(m) + if contiguous_x { 0 } else { n * self.size }
    }

    pub(super) fn dot_chunk(&self, block: &Block) -> usize {
        let bytes = self.dot_scratch(block.m, block.n, block.views[B].row_step == self.size);
        Self::chunk(bytes, bytes)
    }

    /// The same, where the rows of A are contiguous and long.
    pub(super) unsafe fn dot(&self, block: &Block, scratch: Addr) {
        let Block { count, m, n, views: [a, mut x, y], .. } = *block;
        let size = self.size;
        let pitch = self.dot_sums_bytes(m);
        let mut sum_room = EMPTY_ROOM;
        let mut copy_room = EMPTY_ROOM;
        let sums = self.in_scratch(scratch, count, pitch, 1, &mut sum_room);
        // SAFETY: each stretch lies within the block, and the scratch has room for a chunk's sums and copies.
        unsafe {
            if x.row_step != size {
                let copy = self.in_scratch(scratch.plus(count * pitch), count, n * size, 1, &mut copy_room);
                self.map(COPY, &Block { m: n, n: 1, ..block.copying(x, copy) });
                x = copy;
            }
            let most = STRETCH_BYTES >> size.trailing_zeros();
            let mut row = 0;
            while row < m {
                let m = most.min(m - row);
                self.kernels.dot(m)(&Block { m, views: [a.at(row, 0), x, sums], ..*block });
                self.update(Block { m, n: 1, ..block.copying(sums, y.at(row, 0)) });
                row += m;
            }
        }
    }

    /// C is contiguous.
    unsafe fn apply_panels(&self, block: &Block) {
        let [a, _, y] = block.views;
        let mut panel = *block;
        let widths = if a.row_step == self.size { &self.kernels.plain_sums } else { &self.kernels.transposed_sums };
        // The last rows are too many to leave a thin remainder.
        let most_rows = widths.most_bytes() >> self.size.trailing_zeros();
        let bulk = if block.m > TALL_PANELS * most_rows { (block.m / most_rows - 1) * most_rows } else { 0 };
        if bulk > 0 {
            // SAFETY: these are whole panels of the block, and this is their kernel.
            unsafe { Self::apply_downwards(&Block { m: bulk, ..*block }, most_rows, widths.widest()) };
        }
        for (rows, kernel) in widths.cover(block.m - bulk, self.size) {
            let rows = bulk + rows.start..bulk + rows.end;
            panel.m = rows.len();
            panel.views[A].offset = a.at(rows.start, 0).offset;
            panel.views[C].offset = y.at(rows.start, 0).offset;
            // SAFETY: the rows lie within the block, and this is their kernel.
            unsafe { kernel(&panel) };
        }
    }

    /// Goes down each entry in panels of so many `rows`. The kernel takes them for the entries of a chunk.
    #[inline(never)]
    unsafe fn apply_downwards(block: &Block, rows: usize, kernel: Kernel) {
        let mut rooms = [EMPTY_ROOM; 3];
        for entry in 0..block.count {
            for first in (0..block.m).step_by(MAX_CHUNK * rows) {
                let mut panels = Block { count: MAX_CHUNK.min((block.m - first) / rows), m: rows, ..*block };
                for (index, (view, room)) in panels.views.iter_mut().zip(&mut rooms).enumerate() {
                    let row_step = if index == B { 0 } else { view.row_step };
                    // SAFETY: the table has this entry.
                    let start = Addr::of(unsafe { view.start(entry) }).plus(first.wrapping_mul(row_step));
                    view.table = progression(start, rows.wrapping_mul(row_step), &mut room[..panels.count]);
                    view.offset = 0;
                }
                // SAFETY: each of these entries is a panel of the block.
                unsafe { kernel(&panels) };
            }
        }
    }
}
