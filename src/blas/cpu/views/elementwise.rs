//! Chooses the kernels for work that goes element by element. A transposed input goes through scratch a tile at a time,
//! and so does an input that C overlaps.

use super::map::{ADD, COPY, MULTIPLY, MULTIPLY_COLUMNS, SCALE, ZERO};
use super::{Block, CHUNK_SCRATCH, EMPTY_ROOM, MAX_CHUNK, Operand, Views};
use crate::problem::{A, ACROSS, B, C, DOWN, Operation, View, Work};
use invar_base::Addr;
use invar_host::simd::register::SEGMENT;

/// Scratch holds two tiles.
const TILE_BYTES: usize = CHUNK_SCRATCH / 2;
/// The side of a tile, by the size of an element. Its columns are whole cache lines.
const fn tile_side(size: usize) -> usize {
    match size {
        4 => 48,
        8 => 32,
        _ => 24,
    }
}
/// Each row of a transposed input may be on a page of its own. A band of this many tiles' rows is finished before the next is
/// begun, so that the processor still knows their pages when it returns to them.
const BAND_TILES: usize = 16;
/// From this many bytes in a column the C library copies, since it knows when to write past the caches.
const LIBRARY_COPY_FROM: usize = 2 << 20;

impl Block {
    /// A part, of a block whose views all have its shape.
    #[inline]
    fn part(&self, (row, column): (usize, usize), (m, n): (usize, usize)) -> Self {
        let [a, b, c] = self.views;
        Self { m, n, views: [a.at(row, column), b.at(row, column), c.at(row, column)], ..*self }
    }

    /// A block of the same sizes, which copies `from` as it is.
    #[inline]
    pub(super) fn copying(&self, from: Operand, to: Operand) -> Self {
        Self { views: [from, from, to], conjugate: [false; 2], ..*self }
    }
}

impl Views {
    /// Whether the view is best transposed into scratch.
    #[inline]
    pub(super) fn is_transposed(&self, block: &Block, view: usize) -> bool {
        let Operand { row_step, column_step, .. } = block.views[view];
        let fills_segments = block.m.min(block.n) * self.size >= SEGMENT;
        column_step == self.size
            && row_step as isize > self.size as isize
            && block.views[C].row_step == self.size
            && fills_segments
    }

    /// For one entry: a copy of the whole, or of a tile of each input that may be transposed.
    pub(super) fn elementwise_scratch(&self, work: &Work) -> usize {
        let may_transpose = |view: &View| view.steps[ACROSS] == 1 && view.steps[DOWN] > 1;
        let transposes_a = may_transpose(&work.views[A]);
        let transposes_b = may_transpose(&work.views[B]);
        let bytes = work.m.saturating_mul(work.n).saturating_mul(self.size);
        if work.overlaps && !work.is_mirrored() {
            bytes
        } else if !work.overlaps && (work.operation == Operation::Copy || !(transposes_a || transposes_b)) {
            0
        } else if transposes_b || bytes > TILE_BYTES {
            2 * TILE_BYTES
        } else {
            bytes
        }
    }

    pub(super) fn elementwise_chunk(&self, block: &Block, work: &Work) -> usize {
        if work.overlaps || self.is_transposed(block, A) || self.is_transposed(block, B) {
            let bytes = block.m * block.n * self.size;
            Self::chunk(2 * bytes, 2 * bytes)
        } else {
            MAX_CHUNK
        }
    }

    pub(super) unsafe fn elementwise(&self, block: &Block, work: &Work, scratch: Addr) {
        let map = match work.operation {
            Operation::Zero => ZERO,
            Operation::Copy => COPY,
            Operation::Scale => SCALE,
            Operation::Add => ADD,
            _ if block.views[B].row_step == 0 => MULTIPLY_COLUMNS,
            _ => MULTIPLY,
        };
        // SAFETY: the block is accessible, and `elementwise_scratch` has sized the scratch for each of these cases.
        unsafe {
            if !work.overlaps {
                self.map_in_tiles(map, block, scratch);
            } else if work.is_mirrored() && block.m * block.n * self.size > TILE_BYTES {
                self.map_mirrored(map, block, scratch);
            } else {
                let mut room = EMPTY_ROOM;
                let whole = self.in_scratch(scratch, block.count, block.m * self.size, block.n, &mut room);
                self.map_in_tiles(COPY, &block.copying(block.views[A], whole), Addr::NULL);
                self.map(map, &Block { views: [whole, whole, block.views[C]], ..*block });
            }
        }
    }

    /// Runs the widest kernel that the steps allow.
    pub(super) unsafe fn map(&self, map: usize, block: &Block) {
        let is_contiguous = |view: usize| block.views[view].row_step == self.size;
        let contiguous = is_contiguous(C)
            && (map == ZERO || is_contiguous(A))
            && (!matches!(map, ADD | MULTIPLY) || is_contiguous(B));
        let bytes = if contiguous { block.m * self.size } else { self.size };
        // SAFETY: the block is accessible, and its columns fill the cover of the kernel that `bytes` picks.
        unsafe {
            if map == COPY && bytes >= LIBRARY_COPY_FROM && !block.conjugate[A] {
                for entry in 0..block.count {
                    for column in 0..block.n {
                        let [from, to] = [A, C].map(|view| block.views[view].at(0, column).start(entry));
                        to.copy_from(from, bytes);
                    }
                }
            } else {
                self.kernels.map(bytes, map)(block);
            }
        }
    }

    /// Runs a map whose inputs may be transposed. A copy needs no scratch for that.
    unsafe fn map_in_tiles(&self, map: usize, block: &Block, scratch: Addr) {
        let transposed = [
            map != ZERO && self.is_transposed(block, A),
            matches!(map, ADD | MULTIPLY) && self.is_transposed(block, B),
        ];
        if transposed == [false; 2] {
            // SAFETY: `map` takes any accessible block.
            return unsafe { self.map(map, block) };
        }
        let side = tile_side(self.size);
        let elements = TILE_BYTES / self.size;
        let rows = block.m.min((elements / block.n).max(side));
        let columns = if block.n * rows <= elements { block.n } else { elements / rows / 8 * 8 };
        let mut rooms = [EMPTY_ROOM; 2];
        let band_rows = rows * BAND_TILES;
        let strips = |top| (0..block.n).step_by(columns).map(move |column| (top, column));
        for (top, column) in (0..block.m).step_by(band_rows).flat_map(strips) {
            for row in (top..block.m.min(top + band_rows)).step_by(rows) {
                let sizes = (rows.min(block.m - row), columns.min(block.n - column));
                let mut tile = block.part((row, column), sizes);
                // SAFETY: the tile lies within the block, and a chunk's tiles of one input fit in half the scratch.
                unsafe {
                    if map == COPY {
                        self.pack(block.count, sizes, tile.views[A], tile.views[C], block.conjugate[A]);
                        continue;
                    }
                    for (view, room) in rooms.iter_mut().enumerate().filter(|&(view, _)| transposed[view]) {
                        let copy = self.in_scratch(
                            scratch.plus(view * TILE_BYTES),
                            block.count,
                            tile.m * self.size,
                            tile.n,
                            room,
                        );
                        self.pack(block.count, sizes, tile.views[view], copy, false);
                        tile.views[view] = copy;
                    }
                    self.map(map, &tile);
                }
            }
        }
    }

    /// Transposes one square matrix in place, a tile and its mirror image at a time.
    unsafe fn map_mirrored(&self, map: usize, block: &Block, scratch: Addr) {
        let side = tile_side(self.size);
        let mut room = EMPTY_ROOM;
        for column in (0..block.n).step_by(side) {
            for row in (column..block.m).step_by(side) {
                let (rows, columns) = (side.min(block.m - row), side.min(block.n - column));
                let mut tile = block.part((row, column), (rows, columns));
                let copy = self.in_scratch(scratch, 1, rows * self.size, columns, &mut room);
                // SAFETY: both tiles lie within the block. Each is written once the other, which reads it, is done.
                unsafe {
                    self.pack(1, (rows, columns), tile.views[A], copy, false);
                    if row > column {
                        self.map_in_tiles(map, &block.part((column, row), (columns, rows)), scratch.plus(TILE_BYTES));
                    }
                    tile.views[A] = copy;
                    self.map(map, &tile);
                }
            }
        }
    }
}
