//! Thin products, summed as [`crate::problem::sums`] says. A unit of work is some rows of one entry's C.
//!
//! A stretch of rows goes through its terms a block at a time, with a stack of sums in scratch. Where A's rows are
//! contiguous, a block's runs are the lanes of the dot product's registers. Where its columns are, each run has a
//! register of its own, or for long columns a sweep of its own.

use super::map::COPY;
use super::sums::MOST_DOT_ROWS;
use super::{Block, COST_OF_ENTRY, COST_OF_GROUP, EMPTY_ROOM, MAX_CHUNK, Operand, PART_UNIT, Views};
use crate::cpu::operand::table_of;
use crate::cpu::schedule::{Runner, Workspace};
use crate::problem::sums::{TreeStep, lanes, tree_places, tree_steps};
use crate::problem::{A, ACROSS, B, C, DOWN, Thin};
use invar_base::{Addr, DataType, Scalar};
use invar_host::hints::CACHE_LINE;
use invar_host::isa::Isa;
use std::mem::MaybeUninit;
use std::ops::Range;

/// The bytes of a column in a stretch, where columns are contiguous.
const STRETCH_BYTES: usize = 16 << 10;
/// The rows of a stretch, where they are contiguous. A few are read from end to end. Many share the cost of a copy of B,
/// or of starting a short sum.
const FEW_ROWS: usize = PART_UNIT;
const MANY_ROWS: usize = 256;
/// The most scratch for the sums of a chunk, which fits on the stack.
const CHUNK_SUMS_BYTES: usize = 4 << 10;

#[derive(Clone, Copy)]
pub struct ThinProducts {
    pub(super) kernels: Views,
    /// Whether C receives the sums as they are.
    pub(super) bare_sums: bool,
}

/// How a product runs, and where in scratch its parts are.
#[derive(Clone, Copy)]
struct Layout {
    /// Whether the runs are the lanes of a dot product.
    by_rows: bool,
    copies_b: bool,
    stretch_rows: usize,
    /// The bytes between the columns of a stretch's sums, and between the places of their stack.
    sums_pitch: usize,
    place_step: usize,
    /// Where the copy of a block of B starts, after the stack, and the bytes between its columns.
    copy: usize,
    copy_pitch: usize,
    bytes: usize,
}

impl Views {
    pub(super) fn thin(self) -> ThinProducts {
        ThinProducts { kernels: self, bare_sums: false }
    }

    /// Updates these rows of `count` entries' Cs from their sums, which start at the first of them. If C has a triangle, the
    /// rows are all of them.
    pub(super) unsafe fn update_products(
        &self,
        product: &Thin,
        count: usize,
        rows: Range<usize>,
        sums: Operand,
        c: Operand,
    ) {
        let Thin { n, alpha, beta, triangle, .. } = *product;
        for column in 0..n {
            let used = triangle.map_or(rows.clone(), |triangle| triangle.rows(column, n));
            let sums = sums.at(used.start - rows.start, column);
            let views = [sums, sums, c.at(used.start, column)];
            // SAFETY: the used rows of each column lie within `rows`, which are accessible in C and in the sums.
            unsafe { self.update(Block::new(count, (used.len(), 1), views, alpha, beta)) };
        }
    }
}

impl ThinProducts {
    pub fn new(isa: Isa, dtype: DataType) -> Self {
        Views::new(isa, dtype).thin()
    }

    fn layout(&self, thin: &Thin) -> Layout {
        let [a, b, _] = &thin.views;
        let size = self.kernels.size;
        let block_terms = Thin::block_terms(size);
        let by_rows = a.steps[ACROSS] == 1;
        let copies_b = thin.constant_b.is_some() || b.conjugate || (by_rows && b.steps[DOWN] != 1);
        let most_rows = match by_rows {
            true if copies_b || thin.k <= block_terms => MANY_ROWS,
            true => FEW_ROWS,
            false => STRETCH_BYTES / size,
        };
        let stretch_rows = thin.m.min(most_rows);
        let sums_pitch = (stretch_rows.next_multiple_of(MOST_DOT_ROWS) * size).next_multiple_of(CACHE_LINE);
        let place_step = sums_pitch * thin.n;
        let sweeps = !by_rows && self.kernels.sweeps_rows(stretch_rows);
        let places_above = if sweeps { tree_places(lanes(size)) + 1 } else { 1 };
        let copy = (tree_places(thin.k.div_ceil(block_terms)) + places_above) * place_step;
        // The extra line keeps the copy's columns out of one another's sets in the cache.
        let copy_pitch = (thin.k.min(block_terms) * size).next_multiple_of(CACHE_LINE) + CACHE_LINE;
        let bytes = copy + if copies_b { thin.n * copy_pitch } else { 0 };
        Layout { by_rows, copies_b, stretch_rows, sums_pitch, place_step, copy, copy_pitch, bytes }
    }

    /// The entries that go through the dot product at once. They have one block each, whose sums need no stack.
    fn chunk(&self, thin: &Thin, layout: &Layout) -> usize {
        let is_one_block = thin.k <= Thin::block_terms(self.kernels.size) && thin.m <= FEW_ROWS;
        let needs_only_sums = is_one_block && layout.by_rows && !layout.copies_b && !self.bare_sums;
        if needs_only_sums { (CHUNK_SUMS_BYTES / layout.place_step).min(thin.count).min(MAX_CHUNK) } else { 1 }
    }

    /// Computes these entries as one chunk.
    #[inline(never)]
    unsafe fn run_chunk(&self, thin: &Thin, layout: &Layout, entries: Range<usize>, scratch: Addr) {
        let count = entries.len();
        let mut rooms = [EMPTY_ROOM; 4];
        let [a, b, c] =
            std::array::from_fn(|index| self.operand(thin, index, entries.start, &mut rooms[index][..count]));
        let sums = self.kernels.in_scratch(scratch, count, layout.sums_pitch, thin.n, &mut rooms[3]);
        // SAFETY: the entries are accessible, and the scratch has a place for each one's sums.
        unsafe {
            for column in 0..thin.n {
                let views = [a, b.at(0, column), sums.at(0, column)];
                let mut block = Block::new(count, (thin.m, thin.k), views, Scalar::ONE, Scalar::ZERO);
                block.conjugate[A] = thin.views[A].conjugate;
                block.tail_in_turn = true;
                self.kernels.kernels.dot(thin.m)(&block);
            }
            self.kernels.update_products(thin, count, 0..thin.m, sums, c);
        }
    }

    /// One view of the entries from `first` on, as many as `room` has places.
    #[inline(always)]
    fn operand(&self, thin: &Thin, index: usize, first: usize, room: &mut [MaybeUninit<Addr>]) -> Operand {
        let (view, size) = (&thin.views[index], self.kernels.size);
        let bytes = |elements: isize| (elements as usize).wrapping_mul(size);
        let [row_step, column_step] = view.steps.map(bytes);
        Operand { table: table_of(view.matrices, size, first, room), offset: bytes(view.first), row_step, column_step }
    }

    /// It goes as fast as its bytes arrive from the outer caches.
    fn cost_of_entry(&self, thin: &Thin) -> f64 {
        COST_OF_ENTRY + (thin.m * thin.n + 1) as f64 * thin.k as f64 * self.kernels.size as f64 / 8.0
    }

    /// The rows in each unit of an entry.
    fn unit_rows(&self, thin: &Thin, grain: f64) -> usize {
        let parts = (self.cost_of_entry(thin) / grain).round().max(1.0) as usize;
        thin.m.div_ceil(parts).next_multiple_of(PART_UNIT).min(thin.m)
    }
}

impl Runner for ThinProducts {
    type Group = Thin;

    fn cost_of(&self, thin: &Thin) -> f64 {
        COST_OF_GROUP + thin.count as f64 * self.cost_of_entry(thin)
    }

    fn scratch_of(&self, thin: &Thin, _: f64) -> usize {
        let layout = self.layout(thin);
        layout.bytes.max(self.chunk(thin, &layout) * layout.place_step)
    }

    fn units_of(&self, thin: &Thin, grain: f64) -> usize {
        thin.count * thin.m.div_ceil(self.unit_rows(thin, grain))
    }

    #[inline(never)]
    unsafe fn run(&self, thin: &Thin, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        let layout = self.layout(thin);
        let unit_rows = self.unit_rows(thin, grain);
        let parts = thin.m.div_ceil(unit_rows);
        let scratch = Addr::of(scratch.as_mut_ptr());
        let units = units.start..units.end.min(thin.count * parts);
        let chunk = self.chunk(thin, &layout);
        if chunk > 1 {
            for first in units.clone().step_by(chunk) {
                // SAFETY: entries of so few rows are one unit each, and these are this thread's.
                unsafe { self.run_chunk(thin, &layout, first..units.end.min(first + chunk), scratch) };
            }
            return;
        }
        for unit in units {
            let mut rooms = [[MaybeUninit::uninit()]; 3];
            let views = std::array::from_fn(|index| self.operand(thin, index, unit / parts, &mut rooms[index]));
            let entry = Entry { kernels: &self.kernels, thin, layout: &layout, views, scratch };
            let first = unit % parts * unit_rows;
            let end = thin.m.min(first + unit_rows);
            for row in (first..end).step_by(layout.stretch_rows) {
                let rows = row..end.min(row + layout.stretch_rows);
                // SAFETY: the rows are part of this thread's unit, and no more than a stretch, for which the scratch is sized.
                unsafe {
                    entry.sum(rows.clone());
                    let sums = entry.in_scratch(0, layout.sums_pitch);
                    if self.bare_sums {
                        entry.copy((rows.len(), thin.n), sums, views[C].at(rows.start, 0), false);
                    } else {
                        self.kernels.update_products(thin, 1, rows, sums, views[C]);
                    }
                }
            }
        }
    }
}

/// One product, with the scratch that its layout asks for.
struct Entry<'a> {
    kernels: &'a Views,
    thin: &'a Thin,
    layout: &'a Layout,
    views: [Operand; 3],
    scratch: Addr,
}

impl Entry<'_> {
    /// A matrix with contiguous columns, at this offset in scratch.
    fn in_scratch(&self, offset: usize, column_step: usize) -> Operand {
        Operand { table: &self.scratch, offset, row_step: self.kernels.size, column_step }
    }

    /// Leaves the sums of these rows at the bottom of the stack.
    unsafe fn sum(&self, rows: Range<usize>) {
        let Layout { sums_pitch, place_step, .. } = *self.layout;
        let [a, _, _] = self.views;
        let block_terms = Thin::block_terms(self.kernels.size);
        for (index, TreeStep { place, joins }) in tree_steps(self.thin.k.div_ceil(block_terms)).enumerate() {
            let terms = index * block_terms..self.thin.k.min((index + 1) * block_terms);
            let top = place + joins;
            // SAFETY: the block lies within A and B, and the stack has room for its sums and those of its runs.
            unsafe {
                let views =
                    [a.at(rows.start, terms.start), self.b_of(&terms), self.in_scratch(top * place_step, sums_pitch)];
                let mut block = Block::new(1, (rows.len(), terms.len()), views, Scalar::ONE, Scalar::ZERO);
                block.conjugate[A] = self.thin.views[A].conjugate;
                if self.layout.by_rows {
                    self.sum_rows(block);
                } else if self.kernels.sweeps_rows(block.m) {
                    self.sweep_runs(&block, top);
                } else {
                    self.sum_short_columns(&block);
                }
                self.join(place..top, rows.len());
            }
        }
    }

    /// Adds the sums just above these places of the stack to each of them in turn, from the top down.
    unsafe fn join(&self, places: Range<usize>, rows: usize) {
        let Layout { sums_pitch, place_step, .. } = *self.layout;
        for place in places.rev() {
            for column in 0..self.thin.n {
                let to = self.scratch.plus(place * place_step + column * sums_pitch);
                // SAFETY: both places are in the stack, and each has a stretch of sums in every column.
                unsafe { (self.kernels.kernels.join)(to, to.plus(place_step), rows * self.kernels.size) };
            }
        }
    }

    /// These rows of B, copied if the kernels cannot take them as they are.
    unsafe fn b_of(&self, terms: &Range<usize>) -> Operand {
        let b = self.views[B].at(terms.start, 0);
        if !self.layout.copies_b {
            return b;
        }
        let copy = self.in_scratch(self.layout.copy, self.layout.copy_pitch);
        // SAFETY: the rows lie within B, and the scratch has room for a block of them.
        unsafe {
            match self.thin.constant_b {
                // The first block is the longest, and its copy serves the others.
                Some(value) if terms.start == 0 => {
                    let block = Block::new(1, (terms.len(), 1), [copy; 3], value, Scalar::ZERO);
                    (self.kernels.kernels.fill)(&block);
                }
                Some(_) => {}
                None => self.copy((terms.len(), self.thin.n), b, copy, self.thin.views[B].conjugate),
            }
        }
        copy
    }

    /// Copies a block to one whose columns are contiguous.
    unsafe fn copy(&self, sizes: (usize, usize), from: Operand, to: Operand, conjugate: bool) {
        let mut block = Block::new(1, sizes, [from, from, to], Scalar::ONE, Scalar::ZERO);
        block.conjugate[A] = conjugate;
        // SAFETY: both blocks are accessible, and `is_transposed` has found the steps that packing needs.
        unsafe {
            if self.kernels.is_transposed(&block, 0) {
                self.kernels.pack(1, sizes, from, to, conjugate);
            } else {
                self.kernels.map(COPY, &block);
            }
        }
    }

    /// The dot product may read up to a line before a short last block. That lies in the block before, or in scratch.
    unsafe fn sum_rows(&self, mut block: Block) {
        let [_, b, sums] = block.views;
        block.tail_in_turn = true;
        for column in 0..self.thin.n {
            block.views[B] = b.at(0, column);
            block.views[C] = sums.at(0, column);
            // SAFETY: the column is one of B's `n`, and the sums' pitch leaves room for `MOST_DOT_ROWS`.
            unsafe { self.kernels.kernels.dot(block.m)(&block) };
        }
    }

    unsafe fn sum_short_columns(&self, block: &Block) {
        let packers = self.kernels.packers;
        if self.thin.n == 1 && block.m > 1 << packers.lanes_log() {
            // SAFETY: the block is accessible, and its columns are taller than a register.
            return unsafe { (packers.thin_tall_column)(block) };
        }
        let height = packers.height(block.m.min(packers.panel_rows()));
        let kernel = if self.thin.n == 1 { height.thin_column } else { height.thin_columns };
        // SAFETY: the block is accessible, and this height's cover spans its columns.
        unsafe { kernel(block, self.thin.n) };
    }

    /// Sums a block into this place of the stack, and uses the places above it. C is one column.
    unsafe fn sweep_runs(&self, block: &Block, bottom: usize) {
        let [a, b, sums] = block.views;
        let lanes = lanes(self.kernels.size);
        for (turn, TreeStep { place, joins }) in tree_steps(lanes).enumerate() {
            // With the bits of their numbers reversed, the runs that are added to one another become neighbours.
            let run = turn.reverse_bits() >> (usize::BITS - lanes.ilog2());
            let views = [
                Operand { column_step: a.column_step.wrapping_mul(lanes), ..a.at(0, run) },
                Operand { row_step: b.row_step.wrapping_mul(lanes), ..b.at(run, 0) },
                sums.at(0, place + joins),
            ];
            let terms = block.n.saturating_sub(run).div_ceil(lanes);
            // SAFETY: the run lies within the block, and the stack has room for the tree of its runs.
            unsafe {
                (self.kernels.kernels.sweep)(&Block { n: terms, views, ..*block });
                self.join(bottom + place..bottom + place + joins, block.m);
            }
        }
    }
}
