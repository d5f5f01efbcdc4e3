//! Solves a large system that has many right-hand sides. A *band* of A's rows is copied into the order in which the kernels
//! read it, and serves many columns of C while it is in the cache. Those columns wait in scratch from one band to the next.

use super::map::COPY;
use super::solve::like_unknowns;
use super::substitute::leading_rows;
use super::{Block, Operand, Views};
use crate::problem::sums::LONGEST_CHAIN;
use crate::problem::{A, C};
use invar_base::Addr;
use invar_host::hints::CACHE_LINE;
use std::ops::Range;

/// A triangle repays its copy from this side, if C has this many times the columns of the widest kernel.
const LARGE_SIDE: usize = 192;
const LARGE_KERNELS: usize = 4;
/// The size of a band, which suits the last cache. Its rows are a multiple of this, and so of every panel's.
const BAND_BYTES: usize = 4 << 20;
const BAND_UNIT: usize = 32;
/// The columns that wait at once have this many bytes, unless the copies of A would then take too much of the time.
const WAITING_BYTES: usize = 4 << 20;
const LEAST_WAITING_PARTS: usize = 32;

/// The most panels that are copied side by side.
const PANELS_TOGETHER: usize = 8;

/// Neighbouring whole panels, from row `first` on. The copy of one that starts at row i starts at i times `step` bytes.
#[derive(Clone, Copy)]
struct Panels {
    first: usize,
    count: usize,
    step: usize,
}

/// Copies each panel as far as its last row's element on the diagonal, where A's columns are contiguous but run backwards. An
/// element is a `T`, and a panel has `ROWS` rows.
///
/// # Safety
/// The host can read those parts of A, and write their copies.
unsafe fn copy_backwards<T: Copy, const ROWS: usize>(a: Operand, copy: Operand, Panels { first, count, step }: Panels) {
    for column in 0..first + count * ROWS {
        for top in (column.saturating_sub(first) / ROWS..count).map(|panel| first + panel * ROWS) {
            // SAFETY: each table has the one matrix, and these rows are one of the panels'.
            unsafe {
                let mut rows = a.at(top + ROWS - 1, column).start(0).cast::<[T; ROWS]>().read_unaligned();
                rows.reverse();
                copy.start(0).wrapping_add(top * step).cast::<[T; ROWS]>().add(column).write_unaligned(rows);
            }
        }
    }
}

/// How a system is cut up.
struct Bands {
    /// The rows in the first band, and in each later one.
    first_rows: usize,
    rows: usize,
    /// The parts of C's columns that wait at once, each of which is one kernel's.
    waiting_parts: usize,
    part_bytes: usize,
    band_bytes: usize,
}

impl Views {
    pub(super) fn is_large_solve(&self, m: usize, n: usize) -> bool {
        m >= LARGE_SIDE && n * self.size >= LARGE_KERNELS * self.kernels.substitutions.most_bytes()
    }

    fn bands(&self, m: usize, n: usize) -> Bands {
        let row_bytes = self.kernels.substitutions.most_bytes();
        let part_bytes = (m * row_bytes).next_multiple_of(CACHE_LINE);
        let bytes_of = |rows: usize, columns: usize| rows.next_multiple_of(BAND_UNIT) * columns * self.size;
        // A kernel tells a long system by the end of its band.
        let first_rows = LONGEST_CHAIN + BAND_UNIT;
        if m <= first_rows || bytes_of(m, m / 2) <= 2 * BAND_BYTES {
            return Bands { first_rows: m, rows: m, waiting_parts: 1, part_bytes, band_bytes: bytes_of(m, m) };
        }
        let rows = (BAND_BYTES / bytes_of(1, m)).max(1) * BAND_UNIT;
        let parts = (n * self.size).div_ceil(row_bytes);
        let waiting_parts = (WAITING_BYTES / part_bytes).max(LEAST_WAITING_PARTS).min(parts);
        let band_bytes = bytes_of(first_rows, first_rows).max(bytes_of(rows, m));
        Bands { first_rows, rows, waiting_parts, part_bytes, band_bytes }
    }

    pub(super) fn large_solve_scratch(&self, m: usize, n: usize) -> usize {
        let bands = self.bands(m, n);
        bands.waiting_parts * bands.part_bytes + bands.band_bytes
    }

    /// Copies these rows of A to `to`, a panel after another, each with room for `rows.end` columns. Points the block at
    /// the copy, and limits it to those rows.
    unsafe fn pack_band(&self, block: &mut Block, a: Operand, rows: Range<usize>, to: &Addr) {
        let panel_rows = self.kernels.panel_rows;
        let panel_step = rows.end * self.size;
        let offset = (rows.start * panel_step).wrapping_neg();
        let copy = Operand { table: to, offset, row_step: self.size, column_step: panel_rows * self.size };
        let copy_backwards = match (self.size, panel_rows) {
            _ if a.row_step != self.size.wrapping_neg() => None,
            (4, 4) => Some(copy_backwards::<u32, 4> as unsafe fn(_, _, _)),
            (4, 8) => Some(copy_backwards::<u32, 8> as _),
            (8, 4) => Some(copy_backwards::<u64, 4> as _),
            (8, 8) => Some(copy_backwards::<u64, 8> as _),
            (16, 4) => Some(copy_backwards::<[u64; 2], 4> as _),
            (16, 8) => Some(copy_backwards::<[u64; 2], 8> as _),
            _ => None,
        };
        let mut first = rows.start;
        while first < rows.end {
            let leading = if first == 0 { leading_rows(rows.end, panel_rows) } else { 0 };
            let mut end = rows.end.min(first + if leading > 0 { leading } else { panel_rows });
            // SAFETY: the panels lie within A, and there is room at `to` for whole panels of the band.
            unsafe {
                if let Some(copy_backwards) = copy_backwards.filter(|_| end - first == panel_rows) {
                    let count = PANELS_TOGETHER.min((rows.end - first) / panel_rows);
                    copy_backwards(a, copy, Panels { first, count, step: panel_step });
                    end = first + count * panel_rows;
                } else {
                    let panel = Operand { offset: offset.wrapping_add(first * panel_step), ..copy };
                    self.map(COPY, &Block { m: end - first, n: end, ..block.copying(a.at(first, 0), panel) });
                }
            }
            first = end;
        }
        block.views[A] = copy;
        block.panel_step = panel_step;
        block.first_row = rows.start;
        block.m = rows.end;
    }

    /// The block is one entry, whose diagonal is moderate. The scratch has [`Self::large_solve_scratch`].
    #[inline(never)]
    pub(super) unsafe fn solve_large(&self, block: &Block, scratch: Addr) {
        let Block { m, n, views: [a, _, c], .. } = *block;
        let bands = self.bands(m, n);
        let band = scratch.plus(bands.waiting_parts * bands.part_bytes);
        let column_step = self.kernels.substitutions.most_bytes();
        let copy_of = |part: usize| Operand {
            table: &raw const scratch,
            offset: part * bands.part_bytes,
            row_step: self.size,
            column_step,
        };
        let mut panel = *block;
        let mut is_wholly_packed = false;
        let mut parts = self.kernels.substitutions.cover(n, self.size);
        while parts.clone().next().is_some() {
            let waiting = parts.clone().take(bands.waiting_parts).enumerate();
            let mut first_row = 0;
            for end in (bands.first_rows..m).step_by(bands.rows).chain([m]) {
                // SAFETY: the rows and the columns lie within the block, their copies fit in the scratch, and each part has
                // its own kernel. The rows before the band are solved.
                unsafe {
                    if !is_wholly_packed {
                        self.pack_band(&mut panel, a, first_row..end, &band);
                        is_wholly_packed = bands.first_rows == m;
                    }
                    for (part, (columns, kernel)) in waiting.clone() {
                        let own = c.at(0, columns.start);
                        if first_row == 0 {
                            self.copy_columns_in(1, (m, columns.len()), own, copy_of(part));
                        }
                        panel.n = columns.len();
                        panel.views[C] = like_unknowns(copy_of(part).transposed(), own, m);
                        kernel(&panel);
                        if end == m {
                            self.copy_columns_out(1, (m, columns.len()), copy_of(part), own);
                        }
                    }
                }
                first_row = end;
            }
            parts.nth(bands.waiting_parts - 1);
        }
    }
}
