//! How the products of one shape go through the caches, and the scratch that this takes.
//!
//! A panel of A is reused across its row of tiles, and is packed first if it is transposed or is reused enough to repay
//! an aligned copy. Small products go through each kernel several at a time.
//!
//! A large C with few terms takes much of its time to come from memory. There the tiles go down its columns instead, through
//! several panels, so that the processor sees a few long streams and fetches them ahead.
//!
//! The rounding order forbids adding partial sums to C. So the runs of a long `k` go one at a time, in blocks that suit
//! the caches, and keep a stack of sums in scratch. A last pass updates C.

use super::Products;
use super::tables::Kernels;
use crate::cpu::operand::MAX_CHUNK;
use crate::cpu::views::few_terms::most_terms;
use crate::problem::GemmShape;
use crate::problem::sums::tree_places;
use invar_base::{DataType, Transpose};

/// The room for the packed panels of a chunk of small products.
pub const CHUNK_PANELS_BYTES: usize = 8 << 10;
/// The longest run that goes without blocks.
const MAX_DEPTH: usize = 512;
/// The deepest block of a longer one. Each block is a pass over the sums, and this makes three of the longest run.
const BLOCK_DEPTH: usize = 344;
/// An operand of this size, with columns this long, is taken to come from memory. If its elements have few uses, it goes in
/// blocks of so few columns that the processor can fetch them all ahead.
const STREAMED_BYTES: usize = 2 << 20;
const STREAMED_LINE_BYTES: usize = 1 << 10;
const STREAMED_USES_OF_A: usize = 32;
const STREAMED_USES_OF_B: usize = 64;
const STREAMED_DEPTH: usize = 16;
/// With more uses than this, the passes over the sums count for more, and the blocks are twice as deep.
const SHALLOW_USES: usize = 8;
/// A packed panel of A repays its copy if C has this many columns, and A spreads over this many bytes.
const PACK_A_FROM: usize = 48;
const PACK_A_SPAN: usize = 120 << 10;
/// The columns and depth from which a rotated copy of a complex panel does.
pub const ROTATE_FROM: usize = 28;
/// The depth from which a tile has time to fetch its C while it runs.
pub const PREFETCH_FROM: usize = 192;
/// A C of this many bytes is taken to come from memory. If they have no time to fetch it, its tiles go downwards.
const LARGE_C_BYTES: usize = 1 << 20;
/// With up to this many terms, a quarter of that size is enough.
const FEW_TERMS: usize = 24;
/// Tiles go down through at least this many panels, and as many as have this many bytes of A.
const DOWNWARD_PANELS: usize = 3;
const DOWNWARD_BYTES: usize = 128 << 10;
/// Such panels are packed if they have more terms than this.
const DOWNWARD_UNPACKED_TERMS: usize = 8;
/// A transposed B of this depth is packed if this many panels use it, or if it comes from memory and goes in deep blocks.
const PACK_B_FROM: usize = 12;
const PACK_B_DEPTH: usize = 160;
/// Scratch, and the columns of what is packed in it, are aligned to this many bytes.
const ALIGNMENT: usize = 64;

/// What a shape needs besides the tile kernels.
pub struct Plan<'a> {
    pub kernels: &'static Kernels,
    pub shape: &'a GemmShape,
    /// The terms in the longest run, and in the deepest block of one.
    pub run_terms: usize,
    pub depth: usize,
    pub rotate: bool,
    /// Whether it takes the kernel for few terms, in place of tiles. Its panel is then all of a block's A. A last block
    /// whose columns do not fill a register still takes tiles.
    pub few_terms: bool,
    /// The panels that a tile goes down through, or 0 if the tiles go across.
    pub downward_panels: usize,
    /// Whether C receives the bare sums, which takes a `k` above 0.
    pub bare_sums: bool,
    /// Bytes of scratch for each use, or 0.
    pub panel_bytes: usize,
    pub b_bytes: usize,
    pub sums_bytes: usize,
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
            few_terms: false,
            downward_panels: 0,
            bare_sums: products.of_slices,
            panel_bytes: 0,
            b_bytes: 0,
            sums_bytes: 0,
        };
        let has_few_terms = (1..=most_terms(kernels.complex)).contains(&shape.k) && !products.of_slices;
        if has_few_terms && rows > shape.k * kernels.panel_rows() {
            plan.take_few_terms(rows);
            return plan;
        }
        plan.choose_depth(products.dtype, rows, columns);
        if plan.suits_packing_b() {
            plan.b_bytes = plan.padded(plan.depth) * columns;
        }
        if !has_few_terms && plan.suits_going_down() {
            plan.go_down();
        }
        plan.rotate = kernels.complex && columns >= ROTATE_FROM && shape.k >= ROTATE_FROM;
        let must_pack_a = shape.transa != Transpose::None || plan.rotate;
        if must_pack_a || (!has_few_terms && plan.suits_packing_a(columns)) {
            plan.pack_a(rows);
        }
        plan
    }

    #[inline(always)]
    fn take_few_terms(&mut self, rows: usize) {
        self.few_terms = true;
        if self.shape.transa != Transpose::None {
            self.panel_bytes = self.padded(rows) * self.shape.k;
        }
    }

    /// Cuts a long `k` into runs, and those into blocks.
    #[inline(always)]
    fn choose_depth(&mut self, dtype: DataType, rows: usize, columns: usize) {
        let shape = self.shape;
        if shape.is_long() || self.bare_sums {
            self.run_terms = shape.run_terms(dtype);
            if shape.k > self.run_terms.min(MAX_DEPTH) {
                self.go_in_blocks(if self.run_terms > MAX_DEPTH { BLOCK_DEPTH } else { self.run_terms }, rows, columns);
            }
        }
        if shape.m.max(shape.n).saturating_mul(self.kernels.size) >= STREAMED_LINE_BYTES
            && let Some(depth) = self.streaming_depth()
        {
            self.go_in_blocks(depth, rows, columns);
        }
    }

    #[inline(always)]
    fn suits_packing_b(&self) -> bool {
        let GemmShape { transb, m, n, k, .. } = *self.shape;
        let is_reused =
            || m >= PACK_B_FROM * self.kernels.panel_rows() || (m > STREAMED_USES_OF_B && self.is_streamed(n));
        transb != Transpose::None && k >= PACK_B_DEPTH && is_reused()
    }

    /// Whether a copy repays itself, where A could be read as it is.
    #[inline(always)]
    fn suits_packing_a(&self, columns: usize) -> bool {
        let is_spread_out = self.shape.lda.saturating_mul(self.depth * self.kernels.size) >= PACK_A_SPAN;
        let goes_down_deeply = self.downward_panels != 0 && self.shape.k > DOWNWARD_UNPACKED_TERMS;
        columns >= PACK_A_FROM && (is_spread_out || goes_down_deeply)
    }

    /// Makes room for a panel, and for any rotated copy.
    #[inline(always)]
    fn pack_a(&mut self, rows: usize) {
        let column_bytes = rows.min(self.kernels.panel_rows()) * self.kernels.size;
        let copies = if self.rotate { 2 } else { 1 };
        self.panel_bytes = (copies * self.kernels.panel_step(column_bytes) * self.depth).next_multiple_of(ALIGNMENT);
    }

    fn go_down(&mut self) {
        let copies = if self.kernels.complex { 2 } else { 1 };
        let panel_bytes = copies * self.kernels.panel_rows() * self.shape.k * self.kernels.size;
        self.downward_panels = (DOWNWARD_BYTES / panel_bytes).clamp(DOWNWARD_PANELS, MAX_CHUNK);
    }

    /// Makes room for the sums that wait between blocks of this `depth`.
    fn go_in_blocks(&mut self, depth: usize, rows: usize, columns: usize) {
        // A run that goes in blocks has a place of its own, above those that it will join.
        let runs = self.shape.k.div_ceil(self.run_terms);
        let places = if depth < self.run_terms { runs.ilog2() as usize + 1 } else { tree_places(runs) };
        self.depth = depth;
        self.sums_bytes = self.padded(rows) * columns * places;
    }

    #[inline(always)]
    fn suits_going_down(&self) -> bool {
        let GemmShape { m, n, k, .. } = *self.shape;
        let c_bytes = m.saturating_mul(n).saturating_mul(self.kernels.size);
        let is_large = c_bytes >= if k <= FEW_TERMS { LARGE_C_BYTES / 4 } else { LARGE_C_BYTES };
        let is_plain = self.b_bytes + self.sums_bytes == 0 && !self.bare_sums;
        is_large && is_plain && (1..PREFETCH_FROM).contains(&k) && m >= DOWNWARD_PANELS * self.kernels.panel_rows()
    }

    /// Whether an operand whose columns have this length is taken to come from memory.
    fn is_streamed(&self, lines: usize) -> bool {
        let line_bytes = lines.saturating_mul(self.kernels.size);
        line_bytes >= STREAMED_LINE_BYTES && line_bytes.saturating_mul(self.shape.k) >= STREAMED_BYTES
    }

    /// The depth of the blocks, if the product is mostly one pass through a large operand that a tile would read across its
    /// columns.
    fn streaming_depth(&self) -> Option<usize> {
        let GemmShape { transa, transb, m, n, k, .. } = *self.shape;
        let streams_a = transa == Transpose::None && n <= STREAMED_USES_OF_A && self.is_streamed(m);
        let streams_b = transb != Transpose::None && m <= STREAMED_USES_OF_B && self.is_streamed(n);
        let depth = if m.min(n) <= SHALLOW_USES { STREAMED_DEPTH } else { 2 * STREAMED_DEPTH };
        (k > depth && (streams_a || streams_b)).then_some(depth)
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
    pub fn padded(&self, rows: usize) -> usize {
        ((rows * self.kernels.size).div_ceil(ALIGNMENT) | 1) * ALIGNMENT
    }
}
