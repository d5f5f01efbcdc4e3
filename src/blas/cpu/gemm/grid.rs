//! Cuts a C into blocks, each of which is a product of its own.

use std::ops::Range;

/// The largest block, for which B and the unfinished sums stay in the outer caches.
pub const MAX_BLOCK_ROWS: usize = 768;
const MAX_BLOCK_COLUMNS: usize = 384;
/// Narrower blocks would reuse each panel of A too little.
const MIN_BLOCK_COLUMNS: usize = 24;

pub struct Grid {
    rows: Axis,
    columns: Axis,
}

impl Grid {
    /// The fewest blocks that suit the caches. They start at multiples of `panel_rows`, which divides the largest.
    #[inline]
    pub fn new(m: usize, n: usize, panel_rows: usize) -> Self {
        let parts = |len: usize, limit| if len <= limit { 1 } else { len.div_ceil(limit) };
        Self {
            rows: Axis { len: m, unit: panel_rows, parts: parts(m, MAX_BLOCK_ROWS) },
            columns: Axis { len: n, unit: 1, parts: parts(n, MAX_BLOCK_COLUMNS) },
        }
    }

    /// False if C is too small for `split` to do anything.
    #[inline]
    pub fn can_split(&self) -> bool {
        self.rows.len >= 2 * self.rows.unit || self.columns.len >= 2 * MIN_BLOCK_COLUMNS
    }

    /// Halves the blocks until there are `wanted`, or they would be too small. They end up wider than tall, because
    /// every block packs its own A, while B mostly needs no copy.
    pub fn split(&mut self, wanted: f64) {
        while (self.blocks() as f64) < wanted {
            let (rows, columns) = (self.rows.len / self.rows.parts, self.columns.len / self.columns.parts);
            let wide_enough = columns >= 2 * MIN_BLOCK_COLUMNS;
            if rows >= 2 * self.rows.unit && (2 * rows >= columns || !wide_enough) {
                self.rows.parts *= 2;
            } else if wide_enough {
                self.columns.parts *= 2;
            } else {
                break;
            }
        }
    }

    #[inline]
    pub fn blocks(&self) -> usize {
        self.rows.parts * self.columns.parts
    }

    /// The rows and columns of a block.
    pub fn block(&self, index: usize) -> (Range<usize>, Range<usize>) {
        (self.rows.part(index % self.rows.parts), self.columns.part(index / self.rows.parts))
    }

    #[inline]
    pub fn largest_block(&self) -> (usize, usize) {
        if self.blocks() == 1 {
            (self.rows.len, self.columns.len)
        } else {
            (self.rows.part(0).end, self.columns.part(0).end)
        }
    }
}

/// `len` indices in nearly equal parts that start at multiples of `unit`. None is empty, and the first is the longest.
struct Axis {
    len: usize,
    unit: usize,
    parts: usize,
}

impl Axis {
    fn part(&self, index: usize) -> Range<usize> {
        let units = self.len.div_ceil(self.unit);
        let start = |index: usize| index * (units / self.parts) + index.min(units % self.parts);
        start(index) * self.unit..self.len.min(start(index + 1) * self.unit)
    }
}
