//! The products of one group, on one thread.
//!
//! C is cut into panels of rows and each panel into tiles, all as equal in size as they can be. A panel of A is reused
//! across its row of tiles, and is packed first if it is transposed or is reused enough to repay an aligned copy. Small
//! products go through each kernel several at a time.
//!
//! The rounding order forbids adding partial sums to C. So where `k` is too long for the caches, its blocks carry the
//! sums in scratch, and a last pass updates C.

use super::Operand;
use super::pack::{Finish, Packing};
use super::tables::{Height, Kernels};
use super::tile::{ROTATED_FROM, Strip, Update};
use crate::base::{Addr, Scalar};
use crate::problem::blas::{GemmGroup, GemmShape, Matrices, Transpose};
use std::mem::MaybeUninit;
use std::ops::Range;

/// The most products that go through a kernel at once.
const MAX_CHUNK: usize = 64;
/// Products that take several kernels go in chunks of about this size, which stay in the L1 cache between them.
const CHUNK_BYTES: usize = 16 << 10;
/// The longest `k` that runs without blocks, and the length of the blocks of a longer one.
const MAX_DEPTH: usize = 384;
const BLOCK_DEPTH: usize = 256;
/// The largest block of C that [`Plan::run`] takes.
pub const MAX_BLOCK_ROWS: usize = 768;
pub const MAX_BLOCK_COLUMNS: usize = 384;
/// The columns of C from which a packed panel of A repays its copy.
const PACK_A_FROM: usize = 96;
/// The columns of C from which a rotated copy of a complex panel does.
const ROTATE_FROM: usize = 48;
/// The depth from which a tile has time to fetch its C while it runs.
const PREFETCH_FROM: usize = 32;
/// The rows and depth from which a transposed B is packed.
const PACK_B_FROM: usize = 320;

/// Scratch, and the columns of what is packed in it, are aligned to this many bytes.
pub const ALIGNMENT: usize = 64;

/// `total` items in the fewest parts of at most `limit`, as (size, count) of the larger parts and of the smaller ones.
/// There may be no larger ones.
#[inline]
fn even_parts(total: usize, limit: usize) -> [(usize, usize); 2] {
    if total <= limit {
        return [(0, 0), (total, 1)];
    }
    // Blocks are small, and 32-bit division is the quicker.
    let parts = (total as u32).div_ceil(limit as u32);
    let (size, larger) = (total as u32 / parts, total as u32 % parts);
    [(size as usize + 1, larger as usize), (size as usize, (parts - larger) as usize)]
}

/// Panels of one height.
struct Band {
    panels: usize,
    /// The last panel of all may have fewer.
    rows: usize,
    height: &'static Height,
    /// The width and count of the tiles in a panel.
    tiles: [(usize, usize); 2],
}

/// How a block of C is cut up.
struct Tiling {
    rows: usize,
    bands: [Band; 2],
}

impl Tiling {
    #[inline]
    fn new(kernels: &Kernels, rows: usize, columns: usize) -> Self {
        let lanes_log = kernels.lanes_log();
        let registers = ((rows - 1) >> lanes_log) + 1;
        let band = |(registers, panels): (usize, usize)| {
            if panels == 0 {
                return Band { panels, rows: 0, height: kernels.tallest, tiles: [(0, 0); 2] };
            }
            let rows = rows.min(registers << lanes_log);
            let height = kernels.height(rows);
            Band { panels, rows, height, tiles: even_parts(columns, height.tiles.len()) }
        };
        let [taller, shorter] = even_parts(registers, kernels.tallest.registers);
        Self { rows, bands: [band(taller), band(shorter)] }
    }

    fn is_one_kernel(&self) -> bool {
        let [taller, shorter] = &self.bands;
        taller.panels == 0 && shorter.panels == 1 && shorter.tiles[0].1 == 0
    }
}

/// What a shape needs besides the tile kernels. It does not depend on how C is cut into blocks.
pub struct Plan<'a> {
    kernels: &'static Kernels,
    shape: &'a GemmShape,
    /// Of the deepest block of `k`.
    depth: usize,
    rotate: bool,
    /// Bytes of scratch for each use, or 0.
    panel_bytes: usize,
    b_bytes: usize,
    sums_bytes: usize,
}

impl<'a> Plan<'a> {
    #[inline]
    pub fn new(kernels: &'static Kernels, shape: &'a GemmShape) -> Self {
        let mut plan =
            Self { kernels, shape, depth: shape.k, rotate: false, panel_bytes: 0, b_bytes: 0, sums_bytes: 0 };
        let (rows, columns) = (shape.m.min(MAX_BLOCK_ROWS), shape.n.min(MAX_BLOCK_COLUMNS));
        if shape.k > MAX_DEPTH {
            plan.depth = BLOCK_DEPTH;
            plan.sums_bytes = plan.padded(rows) * columns;
        }
        if shape.transb != Transpose::None && shape.m.min(shape.k) >= PACK_B_FROM {
            plan.b_bytes = plan.padded(plan.depth) * columns;
        }
        plan.rotate = kernels.complex && columns >= ROTATE_FROM && shape.k >= ROTATE_FROM;
        if shape.transa != Transpose::None || columns >= PACK_A_FROM || plan.rotate {
            let column = (rows * kernels.size).min(kernels.tallest.registers * kernels.tallest.piece);
            let copies = if plan.rotate { 2 } else { 1 };
            plan.panel_bytes = (copies * plan.panel_step(column) * plan.depth).next_multiple_of(ALIGNMENT);
        }
        plan
    }

    /// The least scratch that [`Self::run`] can work with.
    #[inline]
    pub fn scratch_bytes(&self) -> usize {
        self.panel_bytes + self.b_bytes + self.sums_bytes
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
    /// and large enough. The ranges are within the group, not empty, and no larger than the largest block.
    pub unsafe fn run(
        &self,
        group: &GemmGroup,
        mut entries: Range<usize>,
        (rows, columns): (Range<usize>, Range<usize>),
        scratch: &mut [MaybeUninit<u8>],
    ) {
        let (shape, size) = (self.shape, self.kernels.size);
        let tiling = Tiling::new(self.kernels, rows.len(), columns.len());
        let chunk = if entries.len() == 1 { 1 } else { self.chunk(&tiling, columns.len(), scratch.len()) };
        let scratch = Addr::of(scratch.as_mut_ptr());
        let mut tables = [[MaybeUninit::uninit(); MAX_CHUNK]; 4];
        let [a_table, b_table, c_table, panel_table] = &mut tables;
        let panels = match self.panel_bytes {
            0 => std::ptr::null(),
            bytes => progression(scratch, bytes, &mut panel_table[..chunk.min(entries.len())]),
        };

        while !entries.is_empty() {
            let count = chunk.min(entries.len());
            let operand = |matrices, table: &mut [_; MAX_CHUNK], transpose, ld: usize| {
                let table = match matrices {
                    Matrices::Table(table) => table.as_ptr::<Addr>().wrapping_add(entries.start),
                    Matrices::Strided { base, stride } => {
                        let stride = size.wrapping_mul(stride);
                        progression(base.plus(entries.start.wrapping_mul(stride)), stride, &mut table[..count])
                    }
                };
                let ld = ld.wrapping_mul(size);
                let (row_step, column_step) = if transpose == Transpose::None { (size, ld) } else { (ld, size) };
                Operand { table, offset: 0, row_step, column_step }
            };
            let mut strip = Strip {
                count,
                tiles: 0,
                k: shape.k,
                a: operand(group.a, a_table, shape.transa, shape.lda).at(rows.start, 0),
                b: operand(group.b, b_table, shape.transb, shape.ldb).at(0, columns.start),
                c: operand(group.c, c_table, Transpose::None, shape.ldc).at(rows.start, columns.start),
                last: 0,
                rotated: 0,
                conjugate_b: shape.transb == Transpose::Conjugate,
                prefetch_c: shape.k >= PREFETCH_FROM,
                update: update(shape.beta),
                alpha: shape.alpha,
                beta: shape.beta,
            };
            // SAFETY: the strip describes this block of these products, which the caller vouches for.
            unsafe {
                if shape.k == 0 {
                    (0..count).for_each(|entry| self.finish(&strip, entry, (rows.len(), columns.len()), Addr::NULL));
                } else if self.b_bytes + self.sums_bytes == 0 {
                    self.multiply(&mut strip, &tiling, panels);
                } else {
                    self.multiply_large(&strip, &tiling, columns.len(), panels, scratch.plus(self.panel_bytes));
                }
            }
            entries.start += count;
        }
    }

    /// How many products go through each kernel at once.
    fn chunk(&self, tiling: &Tiling, columns: usize, scratch_bytes: usize) -> usize {
        if self.b_bytes + self.sums_bytes != 0 {
            return 1;
        }
        if self.panel_bytes == 0 && tiling.is_one_kernel() {
            return MAX_CHUNK;
        }
        let bytes = ((tiling.rows + columns) * self.depth + tiling.rows * columns) * self.kernels.size;
        let panels = scratch_bytes.checked_div(self.panel_bytes).unwrap_or(MAX_CHUNK);
        (CHUNK_BYTES / bytes).min(panels).clamp(1, MAX_CHUNK)
    }

    /// Runs the kernels over a block. The strip describes the block's corner, and is used up. `panels` is a table of
    /// room for each product's packed panel, if the plan packs them.
    #[inline]
    unsafe fn multiply(&self, strip: &mut Strip, tiling: &Tiling, panels: *const Addr) {
        let size = self.kernels.size;
        let (a, b, c) = (strip.a, strip.b, strip.c);
        let mut row = 0;
        for band in &tiling.bands {
            for _ in 0..band.panels {
                let rows = band.rows.min(tiling.rows - row);
                strip.a = a.at(row, 0);
                strip.last = rows * size - band.height.piece;
                if self.panel_bytes != 0 {
                    let step = self.panel_step(rows * size);
                    strip.rotated = if self.rotate && band.height.registers >= ROTATED_FROM { step } else { 0 };
                    let packing = Packing {
                        count: strip.count,
                        rows,
                        columns: strip.k,
                        from: strip.a,
                        to: Operand { table: panels, offset: 0, row_step: size, column_step: step + strip.rotated },
                        conjugate: self.shape.transa == Transpose::Conjugate,
                        rotated: strip.rotated,
                        conjugate_b: strip.conjugate_b,
                    };
                    // SAFETY: the panel lies within A, its copy fits in `panel_bytes`, and this is its height.
                    unsafe { (band.height.pack)(&packing) };
                    strip.a = packing.to;
                }
                let mut column = 0;
                for &(width, tiles) in band.tiles.iter().filter(|&&(_, tiles)| tiles != 0) {
                    strip.tiles = tiles;
                    strip.b = b.at(0, column);
                    strip.c = c.at(row, column);
                    // SAFETY: the tiles lie within the block, and this is their kernel.
                    unsafe { band.height.tiles[width - 1](strip) };
                    column += width * tiles;
                }
                row += rows;
            }
        }
    }

    /// As `multiply`, for one product that has its B packed or its `k` in blocks. `scratch` is the room for both.
    unsafe fn multiply_large(
        &self,
        whole: &Strip,
        tiling: &Tiling,
        columns: usize,
        panels: *const Addr,
        scratch: Addr,
    ) {
        let size = self.kernels.size;
        let sums = scratch.plus(self.b_bytes);
        let in_scratch = |table, rows| Operand { table, offset: 0, row_step: size, column_step: self.padded(rows) };
        let mut block = Strip { ..*whole };
        if self.sums_bytes != 0 {
            block.c = in_scratch(&raw const sums, tiling.rows);
            block.update = Update::Continue;
            // SAFETY: the sums of a block fit in `sums_bytes`.
            unsafe { sums.as_ptr::<u8>().write_bytes(0, block.c.column_step * columns) };
        }

        // The blocks are of equal depth, so that none is too short for the packing kernels.
        let mut start = 0;
        for blocks_left in (1..=whole.k.div_ceil(self.depth)).rev() {
            let k = (whole.k - start).div_ceil(blocks_left);
            let mut strip = Strip { k, a: whole.a.at(0, start), b: whole.b.at(start, 0), ..block };
            if self.b_bytes != 0 {
                let (from, to) = (strip.b, in_scratch(&raw const scratch, k));
                let packing =
                    Packing { count: 1, rows: k, columns, from, to, conjugate: false, rotated: 0, conjugate_b: false };
                // SAFETY: the block lies within B, its copy fits in `b_bytes`, and its columns fill a register.
                unsafe { (self.kernels.tallest.pack)(&packing) };
                strip.b = to;
            }
            // SAFETY: the strip describes a part of what the caller vouches for, and scratch.
            unsafe { self.multiply(&mut strip, tiling, panels) };
            start += k;
        }

        if self.sums_bytes != 0 {
            // SAFETY: the caller vouches for the block of C, and its sums are complete.
            unsafe { self.finish(whole, 0, (tiling.rows, columns), sums) };
        }
    }

    unsafe fn finish(&self, strip: &Strip, entry: usize, (rows, columns): (usize, usize), sums: Addr) {
        if sums.is_null() && strip.update == Update::Add {
            return;
        }
        // SAFETY: the caller vouches for the entry's block of C and for the sums.
        unsafe {
            (self.kernels.finish)(&Finish {
                rows,
                columns,
                sums: sums.as_ptr(),
                sums_step: self.padded(rows),
                c: strip.c.start(entry),
                c_step: strip.c.column_step,
                update: strip.update,
                alpha: strip.alpha,
                beta: strip.beta,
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

/// Fills `table` with addresses `step` bytes apart.
#[inline]
fn progression(first: Addr, step: usize, table: &mut [MaybeUninit<Addr>]) -> *const Addr {
    let mut next = first;
    for slot in &mut *table {
        slot.write(next);
        next = next.plus(step);
    }
    table.as_ptr().cast()
}
