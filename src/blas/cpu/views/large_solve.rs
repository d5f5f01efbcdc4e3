//! Solves a large system that has more than a few right-hand sides. A *band* of A's rows is copied into the order in which the kernels
//! read it, and serves many columns of C while it is in the cache. Those columns wait in scratch from one band to the next.

use super::map::COPY;
use super::solve::like_unknowns;
use super::substitute::leading_rows;
use super::{Block, Operand, Views};
use crate::problem::sums::LONGEST_CHAIN;
use crate::problem::{A, C};
use invar_base::Addr;
use invar_host::hints::{CACHE_LINE, prefetch_bytes};
use std::ops::Range;

/// A triangle repays its copy from this side, if C has this many times the columns of the widest kernel.
const LARGE_SIDE: usize = 192;
const LARGE_KERNELS: usize = 4;
/// One of more bytes than this repays it for any C, if its columns are contiguous: the kernels go along its rows, and would
/// wait for memory at each step.
const VAST_BYTES: usize = 2 << 20;
/// Each band fetches the waiting columns again, so it is as large as they are, within these bounds. Its rows are a multiple of
/// the unit, and so of every panel's.
const LEAST_BAND_BYTES: usize = 256 << 10;
const MOST_BAND_BYTES: usize = 4 << 20;
const BAND_UNIT: usize = 32;
/// The rows of the first band. A kernel tells a long system by the end of its band.
const FIRST_ROWS: usize = LONGEST_CHAIN + BAND_UNIT;
/// A triangle of no more bands than this is copied whole.
const FEW_BANDS: usize = 3;
/// The columns that wait at once have this many bytes, unless the copies of A would then take too much of the time.
const WAITING_BYTES: usize = 4 << 20;
const LEAST_WAITING_PARTS: usize = 32;

/// The most panels that are copied side by side.
const PANELS_TOGETHER: usize = 8;
/// Each of their columns is on another page, where the processor does not fetch ahead by itself.
const COLUMNS_AHEAD: usize = 8;

/// Neighbouring whole panels, from row `first` on. The copy of one that starts at row i starts at i times `step` bytes.
#[derive(Clone, Copy)]
struct Panels {
    first: usize,
    count: usize,
    step: usize,
}

/// Copies each panel as far as its last row's element on the diagonal, where A's columns are contiguous, and perhaps run
/// `BACKWARDS`. An element is a `T`, and a panel has `ROWS` rows.
///
/// # Safety
/// The host can read those parts of A, and write their copies.
unsafe fn copy_panels<T: Copy, const ROWS: usize, const BACKWARDS: bool>(a: Operand, copy: Operand, panels: Panels) {
    let Panels { first, count, step } = panels;
    let ahead = COLUMNS_AHEAD.wrapping_mul(a.column_step);
    for column in 0..first + count * ROWS {
        for top in (column.saturating_sub(first) / ROWS..count).map(|panel| first + panel * ROWS) {
            // SAFETY: each table has the one matrix, and these rows are one of the panels'.
            unsafe {
                let lowest = a.at(if BACKWARDS { top + ROWS - 1 } else { top }, column).start(0);
                prefetch_bytes::<true>(Addr::of(lowest).plus(ahead), size_of::<[T; ROWS]>());
                let mut rows = lowest.cast::<[T; ROWS]>().read_unaligned();
                if BACKWARDS {
                    rows.reverse();
                }
                copy.start(0).wrapping_add(top * step).cast::<[T; ROWS]>().add(column).write_unaligned(rows);
            }
        }
    }
}

/// The [`copy_panels`] for elements of this size and panels of so many rows, if there is one.
fn panel_copier<const BACKWARDS: bool>(size: usize, rows: usize) -> Option<unsafe fn(Operand, Operand, Panels)> {
    Some(match (size, rows) {
        (4, 4) => copy_panels::<u32, 4, BACKWARDS>,
        (4, 8) => copy_panels::<u32, 8, BACKWARDS>,
        (8, 4) => copy_panels::<u64, 4, BACKWARDS>,
        (8, 8) => copy_panels::<u64, 8, BACKWARDS>,
        (16, 4) => copy_panels::<[u64; 2], 4, BACKWARDS>,
        (16, 8) => copy_panels::<[u64; 2], 8, BACKWARDS>,
        _ => return None,
    })
}

/// How a system is cut up.
struct Bands {
    /// The rows in the first band, and in each later one.
    first_rows: usize,
    rows: usize,
    /// The room for the copy of any of them.
    bytes: usize,
}

/// The parts of C's columns that wait at once, each of which is one kernel's.
struct Waiting {
    parts: usize,
    part_bytes: usize,
}

impl Waiting {
    fn bytes(&self) -> usize {
        self.parts * self.part_bytes
    }
}

impl Views {
    pub(super) fn is_large_solve(&self, m: usize, n: usize, has_contiguous_columns: bool) -> bool {
        let has_many_sides = n * self.size >= LARGE_KERNELS * self.kernels.substitutions.most_bytes();
        m >= LARGE_SIDE && (has_many_sides || has_contiguous_columns && self.band_bytes(m, m / 2) > VAST_BYTES)
    }

    fn band_bytes(&self, rows: usize, columns: usize) -> usize {
        rows.next_multiple_of(BAND_UNIT) * columns * self.size
    }

    /// Bands of about `wanted` bytes.
    fn bands(&self, m: usize, wanted: usize) -> Bands {
        if m <= FIRST_ROWS || self.band_bytes(m, m / 2) <= FEW_BANDS * wanted {
            return Bands { first_rows: m, rows: m, bytes: self.band_bytes(m, m) };
        }
        let rows = (wanted / self.band_bytes(1, m)).max(1) * BAND_UNIT;
        let bytes = self.band_bytes(FIRST_ROWS, FIRST_ROWS).max(self.band_bytes(rows, m));
        Bands { first_rows: FIRST_ROWS, rows, bytes }
    }

    fn waiting(&self, m: usize, n: usize) -> Waiting {
        let row_bytes = self.kernels.substitutions.most_bytes();
        let part_bytes = (m * row_bytes).next_multiple_of(CACHE_LINE);
        let all_parts = (n * self.size).div_ceil(row_bytes);
        Waiting { parts: (WAITING_BYTES / part_bytes).max(LEAST_WAITING_PARTS).min(all_parts), part_bytes }
    }

    /// It is enough for fewer columns too.
    pub(super) fn large_solve_scratch(&self, m: usize, n: usize) -> usize {
        self.waiting(m, n).bytes() + self.bands(m, MOST_BAND_BYTES).bytes
    }

    /// Copies these rows of A to `to`, a panel after another, each with room for `rows.end` columns. Points the block at
    /// the copy, and limits it to those rows.
    unsafe fn pack_band(&self, block: &mut Block, a: Operand, rows: Range<usize>, panel_rows: usize, to: &Addr) {
        let panel_step = rows.end * self.size;
        let offset = (rows.start * panel_step).wrapping_neg();
        let copy = Operand { table: to, offset, row_step: self.size, column_step: panel_rows * self.size };
        let copier = match a.row_step {
            step if step == self.size => panel_copier::<false>(self.size, panel_rows),
            step if step == self.size.wrapping_neg() => panel_copier::<true>(self.size, panel_rows),
            _ => None,
        };
        let mut first = rows.start;
        while first < rows.end {
            let leading = if first == 0 { leading_rows(rows.end, panel_rows) } else { 0 };
            let mut end = rows.end.min(first + if leading > 0 { leading } else { panel_rows });
            // SAFETY: the panels lie within A, and there is room at `to` for whole panels of the band.
            unsafe {
                if let Some(copy_panels) = copier.filter(|_| end - first == panel_rows) {
                    let count = PANELS_TOGETHER.min((rows.end - first) / panel_rows);
                    copy_panels(a, copy, Panels { first, count, step: panel_step });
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

    /// The block is one entry, whose diagonal is moderate and whose right-hand sides are more than a few. The scratch has
    /// [`Self::large_solve_scratch`].
    #[inline(never)]
    pub(super) unsafe fn solve_large(&self, block: &Block, scratch: Addr) {
        let Block { m, n, views: [a, _, c], .. } = *block;
        let waiting = self.waiting(m, n);
        let bands = self.bands(m, waiting.bytes().clamp(LEAST_BAND_BYTES, MOST_BAND_BYTES));
        // With one band, each part is finished before the next is begun.
        let waiting = if bands.first_rows == m { Waiting { parts: 1, ..waiting } } else { waiting };
        let band = scratch.plus(waiting.bytes());
        let column_step = self.kernels.substitutions.most_bytes();
        let copy_of = |part: usize| Operand {
            table: &raw const scratch,
            offset: part * waiting.part_bytes,
            row_step: self.size,
            column_step,
        };
        let panel_rows = self.kernels.panel_rows(n * self.size);
        let mut panel = *block;
        let mut is_wholly_packed = false;
        let mut parts = self.kernels.substitutions.cover(n, self.size);
        while parts.clone().next().is_some() {
            let waiting_parts = parts.clone().take(waiting.parts).enumerate();
            let mut first_row = 0;
            for end in (bands.first_rows..m).step_by(bands.rows).chain([m]) {
                // SAFETY: the rows and the columns lie within the block, their copies fit in the scratch, and each part has
                // its own kernel. The rows before the band are solved.
                unsafe {
                    if !is_wholly_packed {
                        self.pack_band(&mut panel, a, first_row..end, panel_rows, &band);
                        is_wholly_packed = bands.first_rows == m;
                    }
                    for (part, (columns, kernel)) in waiting_parts.clone() {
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
            parts.nth(waiting.parts - 1);
        }
    }
}
