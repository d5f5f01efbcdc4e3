//! One triangle of a product, as in syrk and gemmt.
//!
//! A triangle is a rectangle and two smaller triangles, and so on down to squares of a few registers. The rectangles are
//! ordinary products. The squares are summed whole, in scratch, and only their triangles go on to C.

use super::Products;
use super::plan::Plan;
use crate::cpu::operand::{MAX_CHUNK, Operand, progression, table_of};
use crate::cpu::schedule::Workspace;
use crate::cpu::views::{Block, Kernels};
use crate::problem::{A, GemmGroup, GemmShape, Matrices};
use invar_base::{Addr, Scalar, Triangle};
use invar_host::hints::CACHE_LINE;
use std::mem::MaybeUninit;
use std::ops::Range;

/// The sums of a chunk's squares.
const SUMS_BYTES: usize = 12 << 10;
/// The entries of a chunk have about this many bytes, so that they stay in the L1 cache from one block to the next.
const CHUNK_BYTES: usize = 40 << 10;

/// How a group's squares go through scratch.
pub(super) struct Squares {
    /// The side of the largest.
    side: usize,
    /// The entries in a chunk, and the room for their sums.
    entries: usize,
    pub bytes: usize,
}

/// Some entries, as a group of their own.
struct Chunk<'a> {
    products: &'a Products,
    group: GemmGroup,
    triangle: Triangle,
    /// The side of the largest square.
    square: usize,
    sums: Addr,
    scratch: &'a mut Workspace,
}

impl Products {
    pub(super) fn squares(&self, group: &GemmGroup) -> Squares {
        let GemmShape { n, k, .. } = group.shape;
        let size = self.kernels.size;
        let lanes = 1 << self.kernels.lanes_log();
        let side = (if n <= 3 * lanes { 3 * lanes } else { 2 * lanes }).min(n);
        let square_bytes = side.next_multiple_of(lanes.min(side.next_power_of_two())) * side * size;
        let entry_bytes = n.saturating_mul(n + k).saturating_mul(size);
        let entries = (SUMS_BYTES / square_bytes).min(CHUNK_BYTES / entry_bytes).clamp(1, group.count.min(MAX_CHUNK));
        Squares { side, entries, bytes: (entries * square_bytes).next_multiple_of(CACHE_LINE) }
    }

    /// Like [`Plan::run`], for the part of the block that is in the triangle.
    #[inline(never)]
    pub(super) unsafe fn run_triangle(
        &self,
        group: &GemmGroup,
        triangle: Triangle,
        entries: Range<usize>,
        (rows, columns): (Range<usize>, Range<usize>),
        scratch: &mut Workspace,
    ) {
        let Squares { side: square, entries: most, bytes } = self.squares(group);
        let (sums, scratch) = scratch.split_at_mut(bytes);
        let sums = Addr::of(sums.as_mut_ptr());
        let mut chunk = Chunk { products: self, group: *group, triangle, square, sums, scratch };

        // The lines in which the diagonal crosses the block. The rest of the block is wholly in or out.
        let crossed = rows.start.max(columns.start)..rows.end.min(columns.end);
        let (earlier, later) = if triangle == Triangle::Upper { (rows, columns) } else { (columns, rows) };
        for first in entries.clone().step_by(most) {
            chunk.group.a = group.a.skip(first, self.kernels.size);
            chunk.group.b = group.b.skip(first, self.kernels.size);
            chunk.group.c = group.c.skip(first, self.kernels.size);
            chunk.group.count = most.min(entries.end - first);
            // SAFETY: these lie within both the block and the triangle.
            unsafe {
                chunk.rectangle(earlier.start..earlier.end.min(later.start), later.clone());
                if !crossed.is_empty() {
                    chunk.rectangle(crossed.clone(), crossed.end..later.end);
                    chunk.diagonal(crossed.clone());
                }
            }
        }
    }
}

impl Chunk<'_> {
    /// Where these lines meet in the triangle, all of the `earlier` coming before the `later`.
    #[inline(never)]
    unsafe fn rectangle(&mut self, earlier: Range<usize>, later: Range<usize>) {
        if earlier.is_empty() || later.is_empty() {
            return;
        }
        let (rows, columns) = if self.triangle == Triangle::Upper { (earlier, later) } else { (later, earlier) };
        let plan = Plan::new(self.products, &self.group.shape, (rows.len(), columns.len()));
        // SAFETY: the rectangle is a part of the accessible block, and so needs no more scratch.
        unsafe { plan.run(&self.group, 0..self.group.count, (rows, columns), self.scratch) };
    }

    unsafe fn diagonal(&mut self, lines: Range<usize>) {
        // SAFETY: the two triangles and the rectangle are parts of the triangle of `lines`.
        unsafe {
            if lines.len() <= self.square {
                return self.square(lines);
            }
            // The rectangle's rows are whole registers.
            let lanes = 1 << self.products.kernels.lanes_log();
            let rows = lines.len().div_ceil(2 * self.square) * self.square;
            let rows = if lines.len() - rows < lanes { rows - lanes } else { rows };
            let middle = if self.triangle == Triangle::Upper { lines.start + rows } else { lines.end - rows };
            self.diagonal(lines.start..middle);
            self.rectangle(lines.start..middle, middle..lines.end);
            self.diagonal(middle..lines.end);
        }
    }

    /// It has a frame of its own, which the recursion above it does not repeat.
    #[inline(never)]
    unsafe fn square(&mut self, lines: Range<usize>) {
        let Products { kernels, isa, dtype, .. } = *self.products;
        let GemmGroup { shape, count, c, .. } = self.group;
        let (side, size) = (lines.len(), kernels.size);
        let pitch = side.next_multiple_of(side.next_power_of_two().min(1 << kernels.lanes_log()));
        let mut c_room = [MaybeUninit::uninit(); MAX_CHUNK];
        let mut sums_room = [MaybeUninit::uninit(); MAX_CHUNK];
        let table = table_of(c, size, 0, &mut c_room[..count]);
        let c = Operand { table, offset: 0, row_step: size, column_step: shape.ldc.wrapping_mul(size) };
        let c = c.at(lines.start, lines.start);
        let mut block = Block::new(count, (side, side), [c; 3], shape.alpha, shape.beta);
        if shape.k > 0 {
            // As if the sums were this square of a whole C.
            let base = self.sums.plus((lines.start * (pitch + 1) * size).wrapping_neg());
            let shape = GemmShape { ldc: pitch, ..shape };
            let c = Matrices::Strided { base, stride: pitch * side };
            let mut plan = Plan::new(self.products, &shape, (side, side));
            plan.bare_sums = true;
            // SAFETY: these lines of A are accessible, and the chunk's squares fit in the room for sums.
            unsafe { plan.run(&GemmGroup { shape, c, ..self.group }, 0..count, (lines.clone(), lines), self.scratch) };
            let table = progression(self.sums, pitch * side * size, &mut sums_room[..count]);
            block.views[A] = Operand { table, offset: 0, row_step: size, column_step: pitch * size };
        }
        let triangles = &Kernels::of(isa, dtype).triangles;
        let has_sums = shape.k > 0;
        let overwrites_c = shape.beta == Scalar::ZERO;
        let kernel = match (has_sums, overwrites_c) {
            (true, false) => triangles.add,
            (true, true) => {
                block.beta = Scalar::ZERO;
                triangles.scale
            }
            (false, false) => {
                block.alpha = shape.beta;
                block.beta = Block::NO_ADDEND;
                triangles.scale
            }
            (false, true) => triangles.zero,
        };
        // SAFETY: the kernel touches only the square's triangle of C, and the sums are complete.
        unsafe { kernel(&block, self.triangle) };
    }
}
