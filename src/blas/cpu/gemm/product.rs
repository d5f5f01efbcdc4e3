//! Runs the products of one group on one thread, as their [`Plan`] says.

use super::Operand;
use super::pack::{Finish, Packing};
use super::plan::{PREFETCH_FROM, Plan, ROTATE_FROM};
use super::prefetch::Lookahead;
use super::tile::{ROTATED_FROM, Strip, Update};
use super::tiling::{Band, Parts, Tiling};
use crate::cpu::operand::{MAX_CHUNK, progression, table_of};
use crate::cpu::views;
use crate::problem::sums::{TreeStep, tree_steps};
use crate::problem::{GemmGroup, GemmShape};
use invar_base::{Addr, Scalar, Transpose};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr::null;

/// Products that take several kernels go in chunks of about this size, which stay in the L1 cache between them.
const CHUNK_BYTES: usize = 28 << 10;
/// A group with this many bytes is taken to come from memory.
const STREAM_FROM: usize = 4 << 20;
/// Its products, if they have these sizes, fetch the next chunk while they work, and go in smaller chunks.
const LOOKAHEAD_BYTES: Range<usize> = 1 << 10..256 << 10;
const STREAM_CHUNK_BYTES: usize = 4 << 10;
/// Blocks start at multiples of this many terms, so that they share no cache lines of an aligned B.
const DEPTH_UNIT: usize = 8;
/// Tiles fetch their waiting sums ahead if a block has this many bytes of them.
const PREFETCH_SUMS_FROM: usize = 32 << 10;
/// From this depth, a tile that goes downwards gains by asking for its own C.
const DOWNWARD_PREFETCH_FROM: usize = 32;

/// The same block of several products.
struct Block {
    a: Operand,
    b: Operand,
    c: Operand,
    /// A table of room for each product's packed panel, if panels are packed.
    panels: *const Addr,
}

impl Plan<'_> {
    /// Computes one block of C in some products of `group`, which has this plan's shape.
    ///
    /// # Safety
    /// The host can access the group's operands, and no other thread those blocks of C or the scratch, which is aligned
    /// and large enough. The ranges are within the group, not empty, and no larger than the plan's blocks.
    pub unsafe fn run(
        &self,
        group: &GemmGroup,
        mut entries: Range<usize>,
        (rows, columns): (Range<usize>, Range<usize>),
        scratch: &mut [MaybeUninit<u8>],
    ) {
        let (shape, size) = (self.shape, self.kernels.size);
        let tiling = Tiling::new(self.kernels, rows.len(), columns.len());
        let operand = |transpose, ld: usize| {
            let ld = ld.wrapping_mul(size);
            let (row_step, column_step) = if transpose == Transpose::None { (size, ld) } else { (ld, size) };
            Operand { table: null(), offset: 0, row_step, column_step }
        };
        let mut block = Block {
            a: operand(shape.transa, shape.lda).at(rows.start, 0),
            b: operand(shape.transb, shape.ldb).at(0, columns.start),
            c: operand(Transpose::None, shape.ldc).at(rows.start, columns.start),
            panels: null(),
        };
        let mut strip = Strip {
            count: 1,
            tiles: 0,
            k: shape.k,
            a: block.a,
            b: block.b,
            c: block.c,
            last: 0,
            rotated: 0,
            conjugate_b: shape.transb == Transpose::Conjugate,
            unfinished: self.bare_sums,
            resumes: false,
            joins: 0,
            place_step: 0,
            prefetches: shape.k >= PREFETCH_FROM && !self.bare_sums,
            update: update(shape.beta),
            plain_sum: shape.alpha == Scalar::ONE && shape.beta == Scalar::ONE && !self.bare_sums,
            alpha: shape.alpha,
            beta: shape.beta,
            ahead: Lookahead { count: 0, tables: [null(); 3], bytes: [0; 3], tiles_done: 0 },
        };
        let mut chunk = 1;
        let mut lookahead = None;
        if entries.len() > 1 && self.b_bytes + self.sums_bytes + self.downward_panels == 0 {
            lookahead = self.lookahead(&tiling, group.count).filter(|_| shape.triangle.is_none());
            chunk = self.chunk(&tiling, scratch.len(), lookahead.is_some());
            strip.ahead.bytes = lookahead.unwrap_or_default();
            strip.prefetches |= lookahead.is_some();
        }

        let scratch = Addr::of(scratch.as_mut_ptr());
        let mut rooms = [[MaybeUninit::uninit(); MAX_CHUNK]; 4];
        let [a_room, b_room, c_room, panel_room] = &mut rooms;
        if self.panel_bytes != 0 {
            block.panels = progression(scratch, self.panel_bytes, &mut panel_room[..chunk.min(entries.len())]);
        }
        while !entries.is_empty() {
            let count = chunk.min(entries.len());
            let ahead = if lookahead.is_some() { count.min(entries.len() - count) } else { 0 };
            let table = |matrices, room: &mut [_]| table_of(matrices, size, entries.start, &mut room[..count + ahead]);
            let tables = [table(group.a, a_room), table(group.b, b_room), table(group.c, c_room)];
            [block.a.table, block.b.table, block.c.table] = tables;
            strip.count = count;
            strip.ahead.count = ahead;
            strip.ahead.tables = tables.map(|table| table.wrapping_add(count));
            // SAFETY: the chunk is some of `entries`, and `scratch_bytes` has room for its panels, its B and its sums.
            unsafe {
                if shape.k == 0 {
                    (0..count).for_each(|entry| self.finish(&block.c, entry, &tiling, Addr::NULL));
                } else if self.few_terms && tiling.rows >= 1 << self.kernels.lanes_log() {
                    self.multiply_by_columns(&block, &tiling, count);
                } else if self.b_bytes + self.sums_bytes + self.downward_panels == 0 {
                    self.multiply(&block, &tiling, &mut strip);
                } else if self.downward_panels != 0 {
                    self.multiply_downwards(&block, &tiling, &mut strip, scratch);
                } else {
                    self.multiply_large(&block, &tiling, &mut strip, scratch.plus(self.panel_bytes));
                }
            }
            entries.start += count;
        }
    }

    /// Bytes in the operands of one product's block.
    fn block_bytes(&self, tiling: &Tiling) -> usize {
        ((tiling.rows + tiling.columns) * self.depth + tiling.rows * tiling.columns) * self.kernels.size
    }

    /// If these products probably come from memory: the bytes of each operand that a tile fetches for a later one.
    /// Hardware prefetchers keep up only with tiny products, which are read in order.
    fn lookahead(&self, tiling: &Tiling, count: usize) -> Option<[usize; 3]> {
        let bytes = self.block_bytes(tiling);
        if self.depth == 0 || !LOOKAHEAD_BYTES.contains(&bytes) || bytes.saturating_mul(count) < STREAM_FROM {
            return None;
        }
        let GemmShape { transa, transb, m, n, k, lda, ldb, ldc, .. } = *self.shape;
        let tiles = tiling.tiles();
        let share = |transpose, rows: usize, columns: usize, ld: usize| {
            let (rows, columns) = if transpose == Transpose::None { (rows, columns) } else { (columns, rows) };
            // Fetching a matrix's gaps as well is worth it only if they are small.
            if ld > 2 * rows { 0 } else { (ld * columns * self.kernels.size).div_ceil(tiles) }
        };
        Some([share(transa, m, k, lda), share(transb, k, n, ldb), share(Transpose::None, m, n, ldc)])
    }

    /// How many products go through each kernel at once.
    fn chunk(&self, tiling: &Tiling, scratch_bytes: usize, streaming: bool) -> usize {
        if self.panel_bytes == 0 && tiling.is_one_kernel() && !streaming {
            return MAX_CHUNK;
        }
        let (budget, most) = if streaming { (STREAM_CHUNK_BYTES, MAX_CHUNK / 2) } else { (CHUNK_BYTES, MAX_CHUNK) };
        let panels = scratch_bytes.checked_div(self.panel_bytes).unwrap_or(most);
        (budget / self.block_bytes(tiling)).min(panels).clamp(1, most)
    }

    /// Runs the kernels over a block, pointing the strip at each part in turn. It is set field by field, because a
    /// wide copy of what was just stored waits for the previous kernel to finish.
    #[inline(always)]
    unsafe fn multiply(&self, block: &Block, tiling: &Tiling, strip: &mut Strip) {
        strip.b.table = block.b.table;
        strip.c.table = block.c.table;
        strip.ahead.tiles_done = 0;
        let mut row = 0;
        for band in &tiling.bands {
            for _ in 0..band.panels {
                let rows = band.rows.min(tiling.rows - row);
                // SAFETY: the panel is one of the block's.
                unsafe { self.take_panel(block, band, row..row + rows, strip) };
                let mut column = 0;
                for Parts { size: width, count: tiles } in band.tiles {
                    if tiles != 0 {
                        strip.tiles = tiles;
                        strip.b.offset = block.b.at(0, column).offset;
                        strip.c.offset = block.c.at(row, column).offset;
                        // SAFETY: the tiles lie within the block, and this is their kernel.
                        unsafe { band.height.tiles[width - 1](strip) };
                        strip.ahead.tiles_done += tiles;
                        column += width * tiles;
                    }
                }
                row += rows;
            }
        }
    }

    /// As `multiply`, for `count` products of few terms.
    #[inline(never)]
    unsafe fn multiply_by_columns(&self, block: &Block, tiling: &Tiling, count: usize) {
        let GemmShape { k, transa, transb, alpha, beta, .. } = *self.shape;
        let sides = (tiling.rows, k);
        let mut a = block.a;
        // SAFETY: the block is accessible, and each entry has room for a copy of its A if that is transposed.
        unsafe {
            // A transposed A with one term and no gaps is a column as it is.
            if a.row_step != self.kernels.size {
                let column_step = self.padded(tiling.rows);
                a = Operand { table: block.panels, offset: 0, row_step: self.kernels.size, column_step };
                self.kernels.packer(tiling.rows)(&Packing::plain(count, sides, block.a, a));
            }
            let mut products = views::Block::new(count, sides, [a, block.b, block.c], alpha, beta);
            products.conjugate = [transa, transb].map(|transpose| transpose == Transpose::Conjugate);
            (self.kernels.few_terms)(&products, tiling.columns);
        }
    }

    /// Points the strip at these rows of A, which are one of the band's panels, and packs them if that is the plan.
    #[inline(always)]
    unsafe fn take_panel(&self, block: &Block, band: &Band, panel: Range<usize>, strip: &mut Strip) {
        let size = self.kernels.size;
        let (row, rows) = (panel.start, panel.end - panel.start);
        strip.last = rows * size - band.height.piece;
        if self.panel_bytes == 0 {
            strip.a.table = block.a.table;
            strip.a.offset = block.a.at(row, 0).offset;
        } else {
            let step = self.kernels.panel_step(rows * size);
            let rotates = self.rotate && strip.k >= ROTATE_FROM && band.height.registers >= ROTATED_FROM;
            strip.rotated = if rotates { step } else { 0 };
            let panel = Operand { table: block.panels, offset: 0, row_step: size, column_step: step + strip.rotated };
            strip.a = panel;
            let packing = Packing {
                count: strip.count,
                rows,
                columns: strip.k,
                from: block.a.at(row, 0),
                to: panel,
                conjugate: self.shape.transa == Transpose::Conjugate,
                rotated: strip.rotated,
                conjugate_b: strip.conjugate_b,
            };
            // SAFETY: the panel lies within A, its copy fits in `panel_bytes`, and this is its height.
            unsafe { (band.height.pack)(&packing) };
        }
    }

    /// As `multiply`, for one product whose tiles go downwards. The kernels take its panels for the entries of a chunk.
    #[inline(never)]
    unsafe fn multiply_downwards(&self, whole: &Block, tiling: &Tiling, strip: &mut Strip, scratch: Addr) {
        let mut rooms = [[MaybeUninit::uninit(); MAX_CHUNK]; 4];
        let [a_room, b_room, c_room, panel_room] = &mut rooms;
        let panels = progression(scratch, self.panel_bytes, &mut panel_room[..self.downward_panels]);
        strip.prefetches = strip.k >= DOWNWARD_PREFETCH_FROM;
        let mut row = 0;
        for band in &tiling.bands {
            let end = tiling.rows.min(row + band.panels * band.rows);
            while row < end {
                let rows = band.rows.min(end - row);
                strip.count = ((end - row) / rows).min(self.downward_panels);
                let in_panels = |operand: Operand, first: usize, step: usize, room: &mut [_]| {
                    // SAFETY: the table has the one product.
                    let start = Addr::of(unsafe { operand.at(first, 0).start(0) });
                    let table = progression(start, step * operand.row_step, &mut room[..strip.count]);
                    Operand { table, offset: 0, ..operand }
                };
                let a = in_panels(whole.a, row, rows, a_room);
                let b = in_panels(whole.b, 0, 0, b_room);
                let c = in_panels(whole.c, row, rows, c_room);
                // SAFETY: each entry is one of the block's panels, and the scratch has room for so many.
                unsafe { self.take_panel(&Block { a, b, c, panels }, band, 0..rows, strip) };
                strip.tiles = 1;
                let mut column = 0;
                for Parts { size: width, count: tiles } in band.tiles {
                    for _ in 0..tiles {
                        strip.b = b.at(0, column);
                        strip.c = c.at(0, column);
                        // SAFETY: each entry's tile lies within the block, and this is its kernel.
                        unsafe { band.height.tiles[width - 1](strip) };
                        column += width;
                    }
                }
                row += strip.count * rows;
            }
        }
    }

    /// As `multiply`, for one product that has its B packed or its `k` in runs. `scratch` is the room for both.
    #[inline(never)]
    unsafe fn multiply_large(&self, whole: &Block, tiling: &Tiling, strip: &mut Strip, scratch: Addr) {
        let (size, columns) = (self.kernels.size, tiling.columns);
        let sums = scratch.plus(self.b_bytes);
        let in_scratch = |table, rows| Operand { table, offset: 0, row_step: size, column_step: self.padded(rows) };
        let mut block = Block { ..*whole };
        if self.sums_bytes != 0 {
            block.c = in_scratch(&raw const sums, tiling.rows);
            strip.place_step = block.c.column_step * columns;
            strip.unfinished = true;
            strip.plain_sum = false;
        }

        for (run, TreeStep { place, joins }) in tree_steps(self.shape.k.div_ceil(self.run_terms)).enumerate() {
            let terms = run * self.run_terms..self.shape.k.min((run + 1) * self.run_terms);
            // A run's blocks are of nearly equal depth, since a shallow one would pay for a pass and do little in it.
            let blocks = terms.len().div_ceil(self.depth);
            let depth = terms.len().div_ceil(blocks).next_multiple_of(DEPTH_UNIT).min(self.depth);
            for start in terms.clone().step_by(depth) {
                strip.k = depth.min(terms.end - start);
                if self.sums_bytes != 0 {
                    // Until its last block, the run's sums stay above those that it will join.
                    strip.joins = if start + strip.k == terms.end { joins } else { 0 };
                    strip.resumes = start > terms.start;
                    strip.prefetches = strip.resumes || strip.place_step >= PREFETCH_SUMS_FROM;
                    block.c.offset = (place + joins - strip.joins) * strip.place_step;
                }
                block.a = whole.a.at(0, start);
                block.b = whole.b.at(start, 0);
                if self.b_bytes != 0 {
                    let to = in_scratch(&raw const scratch, strip.k);
                    let packing = Packing::plain(1, (strip.k, columns), block.b, to);
                    // SAFETY: the block lies within B, and its copy fits in `b_bytes`.
                    unsafe { self.kernels.packer(strip.k)(&packing) };
                    block.b = to;
                }
                strip.b = block.b;
                strip.c = block.c;
                // SAFETY: the block is these terms of the accessible product, and its place in the stack of sums.
                unsafe { self.multiply(&block, tiling, strip) };
            }
        }

        if self.sums_bytes != 0 {
            // SAFETY: the block of C is accessible, and its complete sums are at the bottom of the stack.
            unsafe { self.finish(&whole.c, 0, tiling, sums) };
        }
    }

    #[inline(never)]
    unsafe fn finish(&self, c: &Operand, entry: usize, tiling: &Tiling, sums: Addr) {
        let GemmShape { alpha, beta, .. } = *self.shape;
        let Tiling { rows, columns, .. } = *tiling;
        if self.bare_sums {
            for column in 0..columns {
                let from = sums.plus(column * self.padded(rows)).as_ptr();
                // SAFETY: the column is in the entry's block of C, and the sums have the same rows.
                unsafe { c.at(0, column).start(entry).copy_from_nonoverlapping(from, rows * self.kernels.size) };
            }
            return;
        }
        let update = update(beta);
        if sums.is_null() && update == Update::Add {
            return;
        }
        // SAFETY: the entry's block of C is accessible, and the sums, if there are any, have its sizes.
        unsafe {
            (self.kernels.finish)(&Finish {
                rows,
                columns,
                sums: sums.as_ptr(),
                sums_step: self.padded(rows),
                c: c.start(entry),
                c_step: c.column_step,
                update,
                alpha,
                beta,
            });
        }
    }
}

#[inline]
fn update(beta: Scalar) -> Update {
    if beta == Scalar::ZERO {
        Update::Overwrite
    } else if beta == Scalar::ONE {
        Update::Add
    } else {
        Update::Scale
    }
}
