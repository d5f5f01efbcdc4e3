//! The products of one group, on one thread.
//!
//! A panel of A is reused across its row of tiles, and is packed first if it is transposed or is reused enough to repay
//! an aligned copy. Small products go through each kernel several at a time.
//!
//! A large C with few terms takes much of its time to come from memory. There the tiles go down its columns instead, through
//! several panels, so that the processor sees a few long streams and fetches them ahead.
//!
//! The rounding order forbids adding partial sums to C. So the runs of a long `k` go one at a time, in blocks that suit
//! the caches, and keep a stack of sums in scratch. A last pass updates C.

use super::pack::{Finish, Packing};
use super::prefetch::Lookahead;
use super::tables::Kernels;
use super::tile::{ROTATED_FROM, Strip, Update};
use super::tiling::{Band, Parts, Tiling};
use super::{Operand, Products};
use crate::cpu::operand::{MAX_CHUNK, progression, table_of};
use crate::problem::sums::{TreeStep, tree_places, tree_steps};
use crate::problem::{GemmGroup, GemmShape};
use invar_base::{Addr, Scalar, Transpose};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr::null;

/// Products that take several kernels go in chunks of about this size, which stay in the L1 cache between them.
const CHUNK_BYTES: usize = 28 << 10;
/// The room for the packed panels of such a chunk.
const CHUNK_PANELS_BYTES: usize = 8 << 10;
/// A group with this many bytes is taken to come from memory.
const STREAM_FROM: usize = 4 << 20;
/// Its products, if they have these sizes, fetch the next chunk while they work, and go in smaller chunks.
const LOOKAHEAD_BYTES: Range<usize> = 1 << 10..256 << 10;
const STREAM_CHUNK_BYTES: usize = 4 << 10;
/// The longest run that goes without blocks.
const MAX_DEPTH: usize = 512;
/// The deepest block of a longer one. Each block is a pass over the sums, and this makes three of the longest run.
const BLOCK_DEPTH: usize = 344;
/// An operand of this size, with columns this long, is taken to come from memory. If each of its elements has at most this
/// many uses, it goes in blocks of so few columns that the processor can fetch them all ahead.
const STREAMED_BYTES: usize = 2 << 20;
const STREAMED_LINE_BYTES: usize = 1 << 10;
const STREAMED_USES: usize = 8;
const STREAMED_DEPTH: usize = 16;
/// Blocks start at multiples of this many terms, so that they share no cache lines of an aligned B.
const DEPTH_UNIT: usize = 8;
/// Tiles fetch their waiting sums ahead if a block has this many bytes of them.
const PREFETCH_SUMS_FROM: usize = 32 << 10;
/// A packed panel of A repays its copy if C has this many columns, and A spreads over this many bytes.
const PACK_A_FROM: usize = 48;
const PACK_A_SPAN: usize = 120 << 10;
/// The columns and depth from which a rotated copy of a complex panel does.
const ROTATE_FROM: usize = 28;
/// The depth from which a tile has time to fetch its C while it runs.
const PREFETCH_FROM: usize = 192;
/// A C of this many bytes is taken to come from memory. With fewer terms than those, its tiles go downwards.
const LARGE_C_BYTES: usize = 1 << 20;
/// With up to this many terms, a quarter of that size is enough.
const FEW_TERMS: usize = 24;
/// They go through at least this many panels, and as many as have this many bytes of A.
const DOWNWARD_PANELS: usize = 3;
const DOWNWARD_BYTES: usize = 128 << 10;
/// From this depth, such a tile still gains by asking for its own C.
const DOWNWARD_PREFETCH_FROM: usize = 32;
/// Such panels are packed if they have more terms than this.
const DOWNWARD_UNPACKED_TERMS: usize = 8;
/// A transposed B is packed if this many panels use it, and it has this depth.
const PACK_B_FROM: usize = 12;
const PACK_B_DEPTH: usize = 160;

/// Scratch, and the columns of what is packed in it, are aligned to this many bytes.
const ALIGNMENT: usize = 64;

/// The same block of several products.
struct Block {
    a: Operand,
    b: Operand,
    c: Operand,
    /// A table of room for each product's packed panel, if panels are packed.
    panels: *const Addr,
}

/// What a shape needs besides the tile kernels.
pub struct Plan<'a> {
    kernels: &'static Kernels,
    shape: &'a GemmShape,
    /// The terms in the longest run, and in the deepest block of one.
    run_terms: usize,
    depth: usize,
    rotate: bool,
    /// The panels that a tile goes down through, or 0 if the tiles go across.
    downward_panels: usize,
    /// Whether C receives the bare sums, which takes a `k` above 0.
    pub bare_sums: bool,
    /// Bytes of scratch for each use, or 0.
    panel_bytes: usize,
    b_bytes: usize,
    sums_bytes: usize,
}

impl<'a> Plan<'a> {
    /// For blocks of C up to this size. A plan for smaller blocks never needs more scratch.
    #[inline(always)]
    pub fn new(products: &Products, shape: &'a GemmShape, (rows, columns): (usize, usize)) -> Self {
        let kernels = products.kernels;
        let mut plan = Self {
            kernels,
            shape,
            run_terms: shape.k,
            depth: shape.k,
            rotate: false,
            downward_panels: 0,
            bare_sums: products.of_slices,
            panel_bytes: 0,
            b_bytes: 0,
            sums_bytes: 0,
        };
        if shape.is_long() || products.of_slices {
            plan.run_terms = shape.run_terms(products.dtype);
            if shape.k > plan.run_terms.min(MAX_DEPTH) {
                plan.go_in_blocks(if plan.run_terms > MAX_DEPTH { BLOCK_DEPTH } else { plan.run_terms }, rows, columns);
            }
        }
        if shape.m.max(shape.n) >= STREAMED_LINE_BYTES / kernels.size && plan.streams_a_factor() {
            plan.go_in_blocks(STREAMED_DEPTH, rows, columns);
        }
        if shape.transb != Transpose::None && shape.k >= PACK_B_DEPTH && shape.m >= PACK_B_FROM * kernels.panel_rows() {
            plan.b_bytes = plan.padded(plan.depth) * columns;
        }
        plan.rotate = kernels.complex && columns >= ROTATE_FROM && shape.k >= ROTATE_FROM;
        let repays = columns >= PACK_A_FROM && shape.lda.saturating_mul(plan.depth * kernels.size) >= PACK_A_SPAN;
        let goes_down = shape.m.saturating_mul(shape.n) >= LARGE_C_BYTES / 4 / kernels.size && plan.suits_going_down();
        let repays = repays || (goes_down && columns >= PACK_A_FROM && shape.k > DOWNWARD_UNPACKED_TERMS);
        if shape.transa != Transpose::None || repays || plan.rotate {
            let column = rows.min(kernels.panel_rows()) * kernels.size;
            let copies = if plan.rotate { 2 } else { 1 };
            plan.panel_bytes = (copies * plan.panel_step(column) * plan.depth).next_multiple_of(ALIGNMENT);
        }
        if goes_down {
            let panel_bytes = kernels.panel_rows() * shape.k * kernels.size * if kernels.complex { 2 } else { 1 };
            plan.downward_panels = (DOWNWARD_BYTES / panel_bytes).clamp(DOWNWARD_PANELS, MAX_CHUNK);
        }
        plan
    }

    /// Makes room for the sums that wait between blocks of this `depth`.
    fn go_in_blocks(&mut self, depth: usize, rows: usize, columns: usize) {
        // A run that goes in blocks has a place of its own, above those that it will join.
        let runs = self.shape.k.div_ceil(self.run_terms);
        let places = if depth < self.run_terms { runs.ilog2() as usize + 1 } else { tree_places(runs) };
        self.depth = depth;
        self.sums_bytes = self.padded(rows) * columns * places;
    }

    fn suits_going_down(&self) -> bool {
        let GemmShape { m, n, k, .. } = *self.shape;
        let is_large = k <= FEW_TERMS || m.saturating_mul(n) >= LARGE_C_BYTES / self.kernels.size;
        let is_plain = self.b_bytes + self.sums_bytes == 0 && !self.bare_sums;
        is_large && is_plain && (1..PREFETCH_FROM).contains(&k) && m >= DOWNWARD_PANELS * self.kernels.panel_rows()
    }

    /// Whether the product is mostly one pass through a large operand, which a tile would read across its columns.
    fn streams_a_factor(&self) -> bool {
        let GemmShape { transa, transb, m, n, k, .. } = *self.shape;
        let is_large = |lines: usize| {
            let line_bytes = lines.saturating_mul(self.kernels.size);
            line_bytes >= STREAMED_LINE_BYTES && line_bytes.saturating_mul(k) >= STREAMED_BYTES
        };
        let streams_a = transa == Transpose::None && n <= STREAMED_USES && is_large(m);
        let streams_b = transb != Transpose::None && m <= STREAMED_USES && is_large(n);
        k > STREAMED_DEPTH && (streams_a || streams_b)
    }

    /// The scratch that [`Self::run`] needs for so many products.
    #[inline]
    pub fn scratch_bytes(&self, count: usize) -> usize {
        let whole_chunk = self.panel_bytes * count.min(MAX_CHUNK);
        let panels = whole_chunk.min(CHUNK_PANELS_BYTES).max(self.panel_bytes * self.downward_panels.max(1));
        panels + self.b_bytes + self.sums_bytes
    }

    /// The step between columns of `rows` elements in scratch: an odd number of cache lines, which spreads them over
    /// the cache's sets.
    fn padded(&self, rows: usize) -> usize {
        ((rows * self.kernels.size).div_ceil(ALIGNMENT) | 1) * ALIGNMENT
    }

    /// The step between a packed panel's columns of `bytes` bytes, which keeps registers from crossing cache lines.
    #[inline]
    fn panel_step(&self, bytes: usize) -> usize {
        let register = self.kernels.tallest.piece;
        if bytes < register { bytes.next_power_of_two() } else { (bytes + register - 1) & !(register - 1) }
    }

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
            let step = self.panel_step(rows * size);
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
