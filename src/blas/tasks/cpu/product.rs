//! A band times a vector, summed as [`crate::problem::order`] says. The band is read once, a few columns at a time, whether its
//! sums go along the rows, down the columns or both ways.
//!
//! Rows go in *lines*, which start at multiples of the line's length. The copy of x and the sums are padded to whole lines, and
//! a line that is only partly in the band is masked.

#![allow(clippy::needless_range_loop, reason = "indices show the shape of a tile")]

use super::entry::Entry;
use super::reduce::add_halves;
use super::tables::Kernels;
use super::{Tasks, aligned_scratch};
use crate::problem::order::{LINE_BYTES, PANEL_COLUMNS, STRETCH_ROWS};
use crate::problem::{A, Band, Diagonal, Goal, Task, X, Y};
use invar_base::{Addr, Result, Scalar};
use invar_blas::kernel_parts::{Factor, Term};
use invar_host::number::Element;
use invar_host::pool;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, Whole};
use std::ops::Range;

/// The columns that go through the rows together.
const COLUMNS: usize = 4;
/// The most registers in a line.
const MOST_REGISTERS: usize = 4;
/// The outputs that a thread finishes at a time.
const FINISHED_ROWS: usize = 512;
const PAGE_BYTES: usize = 4 << 10;

/// A line from any place in these keeps the bytes that lie in the middle one.
static MASKS: [[u8; LINE_BYTES]; 3] = [[0; LINE_BYTES], [u8::MAX; LINE_BYTES], [0; LINE_BYTES]];

/// How the panels of an entry are summed.
#[derive(Clone, Copy, PartialEq)]
pub enum Panels {
    /// By one thread, which adds each one's sums along the rows to the totals at once.
    InTurn,
    /// By any thread, so that each has room for its own.
    Apart,
}

/// Where in scratch an entry's parts are, in bytes. The copy of x comes first.
pub struct Room {
    panels: Panels,
    /// The sums along each row and down each column.
    row_totals: usize,
    column_totals: usize,
    /// The sums of a panel, from the start of its first line, and the bytes to the next panel's.
    panel_sums: usize,
    panel_step: usize,
    pub bytes: usize,
}

/// Which sums a task has.
#[derive(Clone, Copy)]
struct Directions {
    along_rows: bool,
    down_columns: bool,
}

impl Directions {
    #[inline(always)]
    fn of(task: &Task) -> Self {
        let Goal::Multiply { along_rows, down_columns, .. } = task.goal else {
            unreachable!("only products come here")
        };
        Self { along_rows, down_columns }
    }

    /// The elements of x.
    fn terms(self, band: &Band) -> usize {
        match (self.along_rows, self.down_columns) {
            (_, true) => band.rows,
            (true, false) => band.columns,
            (false, false) => 0,
        }
    }
}

fn columns_of_panel(band: &Band, panel: usize) -> Range<usize> {
    panel * PANEL_COLUMNS..band.columns.min((panel + 1) * PANEL_COLUMNS)
}

fn panel_count(task: &Task) -> usize {
    if Directions::of(task).terms(&task.band) == 0 { 0 } else { task.band.columns.div_ceil(PANEL_COLUMNS) }
}

impl Room {
    pub fn new(task: &Task, size: usize, panels: Panels) -> Self {
        let (band, directions) = (&task.band, Directions::of(task));
        let padded = |is_used: bool, len: usize| if is_used { (len * size).next_multiple_of(LINE_BYTES) } else { 0 };
        let row_totals = padded(true, directions.terms(band));
        let column_totals = row_totals + padded(directions.along_rows, band.rows);
        let panel_sums = column_totals + padded(directions.down_columns, band.columns);
        let reach = band.rows.min(PANEL_COLUMNS.saturating_add(band.diagonal_count()));
        let panel_step = padded(directions.along_rows, reach + LINE_BYTES / size);
        let kept = if panels == Panels::Apart { panel_count(task) } else { 1 };
        Self {
            panels,
            row_totals,
            column_totals,
            panel_sums,
            panel_step,
            bytes: panel_sums.saturating_add(kept * panel_step),
        }
    }

    /// Where the sum of row 0 of a panel is, or would be.
    #[inline(always)]
    fn sums_of<E>(&self, scratch: Addr, panel: usize, first_row: usize) -> *mut E {
        let place = if self.panels == Panels::Apart { panel } else { 0 };
        let first_line = first_row - first_row % (LINE_BYTES / size_of::<E>());
        scratch.plus(self.panel_sums + place * self.panel_step).as_ptr::<E>().wrapping_sub(first_line)
    }
}

/// Computes an entry on this thread.
pub unsafe fn run_alone(kernels: &Kernels, entry: &Entry, size: usize, scratch: Addr) {
    let room = &Room::new(entry.task, size, Panels::InTurn);
    // SAFETY: the scratch is that room, and the steps come in order.
    unsafe {
        (kernels.start_product)(entry, room, scratch);
        (0..panel_count(entry.task)).for_each(|panel| (kernels.panel)(entry, room, panel, scratch));
        (kernels.finish_product)(entry, room, 0..entry.task.m, scratch);
    }
}

/// Shares each entry's panels among the threads, and then its outputs.
///
/// # Safety
/// The host can access the task.
#[inline(never)]
pub unsafe fn share_out(tasks: Tasks, task: &Task, threads: usize) -> Result<()> {
    let room = &Room::new(task, tasks.size(), Panels::Apart);
    let (scratch, _block) = aligned_scratch(room.bytes)?;
    let panels = panel_count(task);
    // Each thread starts on neighbouring turns, which so have long and short panels of a triangle in equal numbers.
    let panel_of = |turn: usize| if turn.is_multiple_of(2) { turn / 2 } else { panels - 1 - turn / 2 };
    for index in 0..task.count {
        // SAFETY: the scratch is that room. Each panel has its own sums in it, and each part of the outputs its own totals.
        unsafe {
            let entry = &Entry::new(task, tasks.types, index);
            (tasks.kernels.start_product)(entry, room, scratch);
            pool::for_each(threads, panels, |_, turn| (tasks.kernels.panel)(entry, room, panel_of(turn), scratch));
            pool::for_each(threads, task.m.div_ceil(FINISHED_ROWS), |_, part| {
                let outputs = part * FINISHED_ROWS..task.m.min((part + 1) * FINISHED_ROWS);
                (tasks.kernels.finish_product)(entry, room, outputs, scratch);
            });
        }
    }
    Ok(())
}

/// Copies x, and clears the totals.
pub unsafe fn start<E: Element>(entry: &Entry, room: &Room, scratch: Addr) {
    let terms = Directions::of(entry.task).terms(&entry.task.band);
    let copied = terms * size_of::<E>();
    // SAFETY: x has so many elements, and the room has a place for them before the totals.
    unsafe {
        if terms > 0 {
            entry.lines[X].gather(0..terms, scratch.as_ptr::<E>());
        }
        scratch.plus(copied).as_ptr::<u8>().write_bytes(0, room.panel_sums - copied);
    }
}

/// Adds these elements of `from` to those of `to`.
///
/// # Safety
/// Both have them, in scratch.
#[inline(always)]
unsafe fn add_to<E: Element>(to: *mut E, from: *const E, elements: Range<usize>) {
    let parts = elements.len() * size_of::<E>() / size_of::<E::Real>();
    // SAFETY: the caller vouches for the elements, and the two do not overlap.
    unsafe {
        let to = std::slice::from_raw_parts_mut(to.wrapping_add(elements.start).cast::<E::Real>(), parts);
        let from = std::slice::from_raw_parts(from.wrapping_add(elements.start).cast::<E::Real>(), parts);
        to.iter_mut().zip(from).for_each(|(total, &sum)| *total = *total + sum);
    }
}

/// What the columns of a panel share.
struct Panel<'a, E, R> {
    entry: &'a Entry<'a>,
    x: *const E,
    row_sums: *mut E,
    column_totals: *mut E,
    /// What conjugates A or does not, along the rows and down the columns.
    row_signs: Factor<R>,
    column_signs: Factor<R>,
    /// The addresses of A's first byte and past its last.
    span: Range<usize>,
}

pub unsafe fn panel<E: Element, R: Register>(entry: &Entry, room: &Room, index: usize, scratch: Addr) {
    let (task, band) = (entry.task, &entry.task.band);
    let columns = columns_of_panel(band, index);
    let rows = band.rows_of(columns.clone());
    if rows.is_empty() {
        return;
    }
    R::Simd::outline(
        #[inline(always)]
        // SAFETY: the room has sums for each line that the panel's rows touch.
        move || unsafe {
            let (a, stored) = (entry.lines[A].start.0, &task.operands[A]);
            let panel = Panel::<E, R> {
                entry,
                x: scratch.as_ptr(),
                row_sums: room.sums_of(scratch, index, rows.start),
                column_totals: scratch.plus(room.column_totals).as_ptr(),
                row_signs: Term::signs::<E>(task.conjugates_rows),
                column_signs: Term::signs::<E>(task.conjugates_columns),
                span: a..a + (stored.ld * (stored.columns - 1) + stored.rows) * size_of::<E>(),
            };
            let directions = Directions::of(task);
            if !directions.along_rows {
                return panel.add_all::<false, true>(columns);
            }
            let line = LINE_BYTES / size_of::<E>();
            let (first, end) = (rows.start - rows.start % line, rows.end.next_multiple_of(line));
            panel.row_sums.wrapping_add(first).write_bytes(0, end - first);
            if directions.down_columns {
                panel.add_all::<true, true>(columns);
            } else {
                panel.add_all::<true, false>(columns);
            }
            if room.panels == Panels::InTurn {
                add_to(scratch.plus(room.row_totals).as_ptr(), panel.row_sums, rows);
            }
        },
    );
}

/// A few columns on their way through the rows. Those past the panel's end have no rows.
struct Tile<E, R> {
    starts: [*const E; COLUMNS],
    rows: [Range<usize>; COLUMNS],
    terms: [Term<R>; COLUMNS],
    /// Each column's chains in the present stretch.
    sums: [[R; MOST_REGISTERS]; COLUMNS],
}

impl<E: Element, R: Register> Panel<'_, E, R> {
    const LINE: usize = LINE_BYTES / size_of::<E>();
    const REGISTERS: usize = LINE_BYTES / R::BYTES;

    #[inline(always)]
    unsafe fn add_all<const ALONG_ROWS: bool, const DOWN_COLUMNS: bool>(&self, columns: Range<usize>) {
        let band = &self.entry.task.band;
        let zeros = [[R::splat(0f32); MOST_REGISTERS]; COLUMNS];
        for first in columns.clone().step_by(COLUMNS) {
            let used = COLUMNS.min(columns.end - first);
            let mut tile = Tile {
                starts: [self.x; COLUMNS],
                rows: [0; COLUMNS].map(|_| 0..0),
                terms: [Term::zero(); COLUMNS],
                sums: zeros,
            };
            for j in 0..COLUMNS {
                if j < used {
                    tile.starts[j] = self.entry.column(first + j);
                    tile.rows[j] = band.rows_of(first + j..first + j + 1);
                    if ALONG_ROWS {
                        // SAFETY: x has an element for each column.
                        tile.terms[j] = unsafe { Term::load::<E>(self.x.add(first + j).cast(), &self.row_signs) };
                    }
                }
            }
            let rows = band.rows_of(first..first + used);
            // The rows that all the columns have.
            let shared = if used == COLUMNS { tile.rows[COLUMNS - 1].start..tile.rows[0].end } else { 0..0 };
            let mut row = rows.start - rows.start % Self::LINE;
            while row < rows.end {
                let end = rows.end.min((row / STRETCH_ROWS + 1) * STRETCH_ROWS);
                // SAFETY: each line holds some of the panel's rows, and those that are not masked lie within every column.
                unsafe {
                    while row < end {
                        if row >= shared.start {
                            let whole_end = shared.end.min(end);
                            while row + Self::LINE <= whole_end {
                                self.add_line::<ALONG_ROWS, DOWN_COLUMNS, false>(&mut tile, row);
                                row += Self::LINE;
                            }
                        }
                        if row < end {
                            self.add_line::<ALONG_ROWS, DOWN_COLUMNS, true>(&mut tile, row);
                            row += Self::LINE;
                        }
                    }
                    for j in 0..if DOWN_COLUMNS { COLUMNS } else { 0 } {
                        let mut chains = tile.sums[j];
                        let parts = add_halves::<E, R>(chains.as_mut_ptr(), Self::REGISTERS);
                        if j < used {
                            *self.column_totals.add(first + j) =
                                *self.column_totals.add(first + j) + parts.as_ptr().cast::<E>().read();
                        }
                    }
                }
                tile.sums = zeros;
            }
        }
    }

    /// Adds the line that starts at `row`. Unless it is `MASKED`, every column has all of it.
    #[inline(always)]
    unsafe fn add_line<const ALONG_ROWS: bool, const DOWN_COLUMNS: bool, const MASKED: bool>(
        &self,
        tile: &mut Tile<E, R>,
        row: usize,
    ) {
        for i in 0..Self::REGISTERS {
            let first = row + i * R::BYTES / size_of::<E>();
            let row_sums = self.row_sums.wrapping_add(first).cast::<u8>();
            // SAFETY: x and the sums are padded to whole lines.
            unsafe {
                let x = if DOWN_COLUMNS { Whole::<R>::load(self.x.add(first).cast(), 0) } else { R::splat(0f32) };
                let mut sum = if ALONG_ROWS { Whole::<R>::load(row_sums, 0) } else { x };
                for j in 0..COLUMNS {
                    let (a, mask) = match MASKED {
                        true => self.masked(tile.starts[j], first, &tile.rows[j]),
                        false => (Whole::<R>::load(tile.starts[j].add(first).cast(), 0), x),
                    };
                    if ALONG_ROWS {
                        let added = tile.terms[j].madd::<E>(a, sum);
                        sum = if MASKED { sum.xor(sum.xor(added).and(mask)) } else { added };
                    }
                    if DOWN_COLUMNS {
                        let factors = Factor::of_lanes::<E>(if MASKED { x.and(mask) } else { x });
                        tile.sums[j][i] = Term::new::<E>(factors, &self.column_signs).madd::<E>(a, tile.sums[j][i]);
                    }
                }
                if ALONG_ROWS {
                    Whole::<R>::store(sum, row_sums, 0);
                }
            }
        }
    }

    /// A register of a column from row `first` on, with zeros outside its `rows`, and the mask of the others.
    ///
    /// # Safety
    /// The host can read those rows.
    #[inline(always)]
    unsafe fn masked(&self, column: *const E, first: usize, rows: &Range<usize>) -> (R, R) {
        let bytes_before = |row: usize| (row.saturating_sub(first) * size_of::<E>()).min(R::BYTES);
        let (start, end) = (bytes_before(rows.start), bytes_before(rows.end));
        if start >= end {
            return (R::splat(0f32), R::splat(0f32));
        }
        let (from, masks) = (column.wrapping_add(first).cast::<u8>(), MASKS.as_ptr().cast::<u8>());
        // The rest of the register may be read if it lies within the matrix, and on the same page as the rows.
        let is_readable = from.addr() >= self.span.start
            && from.addr() + R::BYTES <= self.span.end
            && from.addr() % PAGE_BYTES + R::BYTES <= PAGE_BYTES;
        // SAFETY: both masks lie within their table. The bytes from `start` to `end` are among the rows.
        unsafe {
            let mask = Whole::<R>::load(masks.add(LINE_BYTES - start), 0)
                .and(Whole::<R>::load(masks.add(2 * LINE_BYTES - end), 0));
            let mut copy = [0u8; LINE_BYTES];
            let from = if is_readable { from } else { copied(&mut copy, from, start..end) };
            (Whole::<R>::load(from, 0).and(mask), mask)
        }
    }
}

/// # Safety
/// The host can read these bytes of a line at `from`.
#[cold]
#[inline(never)]
unsafe fn copied(copy: &mut [u8; LINE_BYTES], from: *const u8, bytes: Range<usize>) -> *const u8 {
    // SAFETY: the caller vouches for them.
    copy[bytes.clone()]
        .copy_from_slice(unsafe { std::slice::from_raw_parts(from.wrapping_add(bytes.start), bytes.len()) });
    copy.as_ptr()
}

/// Writes these outputs, once all the panels are summed.
pub unsafe fn finish<E: Element, S: Simd>(entry: &Entry, room: &Room, outputs: Range<usize>, scratch: Addr) {
    let (task, band) = (entry.task, &entry.task.band);
    let Directions { along_rows, down_columns } = Directions::of(task);
    let in_place = matches!(task.goal, Goal::Multiply { in_place: true, .. });
    let [x, row_totals, column_totals] =
        [0, room.row_totals, room.column_totals].map(|at| scratch.plus(at).as_ptr::<E>());
    let (alpha, beta, no_addend) =
        (E::from_scalar(task.alpha), E::from_scalar(task.beta), E::from_scalar(-Scalar::ZERO));
    let (has_product, reads_y, scales_y) =
        (task.alpha != Scalar::ZERO, task.beta != Scalar::ZERO, task.beta != Scalar::ONE);
    let output = entry.lines[if in_place { X } else { Y }];
    S::outline(
        #[inline(always)]
        // SAFETY: the room has the totals of each output, and the sums of each row that a panel touches.
        move || unsafe {
            if along_rows && room.panels == Panels::Apart {
                let columns = band.columns_of(outputs.clone());
                for panel in columns.start / PANEL_COLUMNS..columns.end.div_ceil(PANEL_COLUMNS) {
                    let rows = band.rows_of(columns_of_panel(band, panel));
                    let shared = rows.start.max(outputs.start)..rows.end.min(outputs.end);
                    if !shared.is_empty() {
                        add_to(row_totals, room.sums_of::<E>(scratch, panel, rows.start), shared);
                    }
                }
            }
            for i in outputs {
                let total = |is_used: bool, totals: *mut E| if is_used { *totals.add(i) } else { E::ZERO };
                let stored = || entry.column::<E>(i).add(i).read_unaligned();
                let sum = total(along_rows, row_totals) + total(down_columns, column_totals);
                let sum = match task.diagonal {
                    Diagonal::InBand => sum,
                    Diagonal::Stored => stored().conjugate_if(task.conjugates_rows).madd(*x.add(i), sum),
                    Diagonal::Real => stored().real_part().madd(*x.add(i), sum),
                    Diagonal::Unit => sum + *x.add(i),
                };
                if in_place {
                    output.set(i, sum);
                    continue;
                }
                let old = if reads_y { output.get::<E>(i) } else { E::ZERO };
                let scaled = if reads_y && scales_y { old.madd(beta, no_addend) } else { old };
                output.set(i, if has_product { sum.madd(alpha, scaled) } else { scaled });
            }
        },
    );
}
