//! Moves matrices between the caller's memory and tiles in scratch.
//!
//! With a matrix in each lane, a tile has the order of the caller's memory, and each real becomes a vector. With one
//! matrix, each row has its real parts and then its imaginary parts, padded to whole strips.

use super::number::{Form, MOST_LANES, Number, integer_in};
use super::tile::{Tile, strip_of, strips};
use crate::problem::View;
use invar_base::Triangle;
use invar_batch::Matrices;
use invar_host::simd::{Lanes, Vector};
use std::ops::Range;

/// A matrix of this side is read whole, even if only a triangle is wanted.
const LARGEST_READ_WHOLE: usize = 8;

/// A run this short is written a real at a time, which is quicker than a store with a mask.
const LONGEST_RUN_OF_REALS: usize = 2;

/// An address for each lane.
pub type Starts<F> = [*mut <F as Form>::Real; MOST_LANES];

/// The address of each lane's entry, whose items have `size` bytes. Spare lanes repeat the last.
#[inline(always)]
pub unsafe fn starts_of<F: Form>(view: &View, entries: Range<usize>, size: usize) -> Starts<F> {
    let mut starts = [std::ptr::null_mut(); MOST_LANES];
    // SAFETY: the entries are accessible.
    unsafe {
        if let (Matrices::Strided { stride, .. }, true) = (view.matrices, entries.len() == F::ENTRIES) {
            let first = view.address(entries.start, size);
            for (lane, start) in starts.iter_mut().enumerate().take(F::ENTRIES) {
                *start = first.plus(lane * stride * size).as_ptr();
            }
        } else {
            for (lane, start) in starts.iter_mut().enumerate().take(F::ENTRIES) {
                *start = view.address((entries.start + lane).min(entries.end - 1), size).as_ptr();
            }
        }
    }
    starts
}

/// Exchanges the lanes of the first `COUNT` vectors with their places.
#[inline(always)]
fn transpose<V: Vector>(vectors: &mut [V; MOST_LANES]) {
    for _ in 0..V::COUNT.ilog2() {
        let old = *vectors;
        for i in 0..V::COUNT / 2 {
            [vectors[2 * i], vectors[2 * i + 1]] = V::zip(old[i], old[i + V::COUNT / 2]);
        }
    }
}

/// Consecutive reals after each lane's address, and the vectors that hold them in scratch, which are `step` reals apart.
#[derive(Clone, Copy)]
pub struct Run<F: Form> {
    pub offset: usize,
    pub len: usize,
    pub vectors: *mut F::Real,
    pub step: usize,
}

#[allow(clippy::needless_range_loop, reason = "these loops are unrolled")]
impl<F: Form> Run<F> {
    #[inline(always)]
    pub unsafe fn read(self, starts: &Starts<F>) {
        let whole = self.len - self.len % F::LANES;
        // SAFETY: the pieces cover the run.
        unsafe {
            for piece in 0..self.len / F::LANES {
                self.read_piece::<true>(starts, piece * F::LANES, F::LANES);
            }
            if whole < self.len {
                self.read_piece::<false>(starts, whole, self.len - whole);
            }
        }
    }

    #[inline(always)]
    unsafe fn read_piece<const WHOLE: bool>(self, starts: &Starts<F>, first: usize, len: usize) {
        let mut vectors = [F::Reals::constant(0); MOST_LANES];
        // SAFETY: the piece is within the run.
        unsafe {
            for lane in 0..F::LANES {
                let from = starts[lane].add(self.offset + first);
                vectors[lane] =
                    if WHOLE { from.cast::<F::Reals>().read_unaligned() } else { Vector::read(from, (1 << len) - 1) };
            }
            transpose(&mut vectors);
            for i in 0..F::LANES {
                if WHOLE || i < len {
                    self.vectors.add((first + i) * self.step).cast::<F::Reals>().write_unaligned(vectors[i]);
                }
            }
        }
    }

    /// Writes the lanes that have a bit in `lanes`.
    #[inline(always)]
    pub unsafe fn write(self, starts: &Starts<F>, lanes: u32) {
        let whole = self.len - self.len % F::LANES;
        // SAFETY: the pieces cover the run.
        unsafe {
            for piece in 0..self.len / F::LANES {
                self.write_piece::<true>(starts, lanes, piece * F::LANES, F::LANES);
            }
            if whole < self.len && whole > 0 {
                // A piece that overlaps the one before needs no mask.
                self.write_piece::<true>(starts, lanes, self.len - F::LANES, F::LANES);
            } else if self.len <= LONGEST_RUN_OF_REALS && whole == 0 {
                for lane in (0..F::LANES).filter(|lane| lanes >> lane & 1 != 0) {
                    for i in 0..self.len {
                        let from = self.vectors.add(i * self.step).add(lane);
                        from.copy_to_nonoverlapping(starts[lane].add(self.offset + i), 1);
                    }
                }
            } else if whole < self.len {
                self.write_piece::<false>(starts, lanes, 0, self.len);
            }
        }
    }

    #[inline(always)]
    unsafe fn write_piece<const WHOLE: bool>(self, starts: &Starts<F>, lanes: u32, first: usize, len: usize) {
        let mut vectors = [F::Reals::constant(0); MOST_LANES];
        // SAFETY: the piece is within the run.
        unsafe {
            for i in 0..F::LANES {
                vectors[i] = self.vectors.add((first + i.min(len - 1)) * self.step).cast::<F::Reals>().read_unaligned();
            }
            transpose(&mut vectors);
            for lane in 0..F::LANES {
                let to = starts[lane].wrapping_add(self.offset + first);
                match lanes >> lane & 1 {
                    0 => {}
                    _ if WHOLE => to.cast::<F::Reals>().write_unaligned(vectors[lane]),
                    _ => vectors[lane].write_first(to, (1 << len) - 1),
                }
            }
        }
    }
}

/// The sizes of a view, and the only part of it that matters, if not all does.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
    pub triangle: Option<Triangle>,
}

impl Shape {
    #[inline(always)]
    pub fn whole(rows: usize, columns: usize) -> Self {
        Self { rows, columns, triangle: None }
    }

    #[inline(always)]
    fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            triangle: self.triangle.map(|triangle| triangle.by_columns(true)),
        }
    }

    #[inline(always)]
    fn rows_in(self, column: usize) -> Range<usize> {
        self.triangle.map_or(0..self.rows, |triangle| triangle.rows(column, self.rows))
    }
}

/// So many vectors, or one more if lines that far apart would share a few sets of the cache.
#[inline(always)]
fn padded(vectors: usize) -> usize {
    if vectors >= 16 && vectors.is_multiple_of(8) { vectors + 1 } else { vectors }
}

/// The most vectors in a tile of this size, for either order, where a strip has `width` columns.
pub fn vectors_in_tile(rows: usize, columns: usize, width: usize, parts: usize) -> usize {
    (rows + 1) * (columns.div_ceil(width) + 1) * parts
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    ByColumns,
    ByRows,
}

/// A view of some entries, and its tile.
pub struct Staged<F: Form> {
    pub tile: Tile<F>,
    view: View,
    shape: Shape,
    is_by_rows: bool,
}

impl<F: Form> Staged<F> {
    /// Takes the tile from `scratch`, and moves that past it. With a fixed side, the tile's steps must be constants, so it has
    /// the `usual` order whatever the view's is.
    #[inline(always)]
    pub fn new(view: View, shape: Shape, usual: Order, scratch: &mut *mut F::Reals) -> Self {
        let is_by_rows = if F::SIDE == 0 { view.is_transposed } else { usual == Order::ByRows };
        let start = scratch.cast();
        *scratch = scratch.wrapping_add(vectors_in_tile(shape.rows, shape.columns, F::WIDTH, F::PARTS));
        let element = (F::PARTS * F::LANES) as isize;
        let tile = if F::ALONE {
            let strips = padded(shape.columns.div_ceil(F::WIDTH)) as isize;
            Tile {
                start,
                down: strips * element,
                across: 1,
                imaginary: strips * F::LANES as isize,
                is_conjugated: false,
            }
        } else {
            let line = padded(if is_by_rows { shape.columns } else { shape.rows }) as isize * element;
            let by_columns =
                Tile { start, down: element, across: line, imaginary: F::LANES as isize, is_conjugated: false };
            if is_by_rows { by_columns.transposed() } else { by_columns }
        };
        Self { tile, view, shape, is_by_rows }
    }

    /// Copies these entries into the tile. Spare lanes repeat the last.
    #[inline(always)]
    pub unsafe fn read(&self, entries: Range<usize>) {
        // SAFETY: the entries and the tile are accessible.
        unsafe { self.transfer::<true>(entries, u32::MAX) }
    }

    /// Copies back those that have a bit in `lanes`.
    #[inline(always)]
    pub unsafe fn write(&self, entries: Range<usize>, lanes: u32) {
        let live = lanes & ((1 << entries.len()) - 1);
        if live != 0 {
            // SAFETY: the entries and the tile are accessible.
            unsafe { self.transfer::<false>(entries, live) }
        }
    }

    #[inline(always)]
    unsafe fn transfer<const READS: bool>(&self, entries: Range<usize>, lanes: u32) {
        F::apart(
            #[inline(always)]
            // SAFETY: the entries and the tile are accessible.
            move || unsafe {
                if !F::ALONE {
                    self.transfer_lanes::<READS>(entries, lanes);
                } else if self.view.is_transposed || self.shape.triangle.is_some() || self.shape.columns == 1 {
                    self.transfer_rows::<READS>(entries.start);
                } else {
                    self.transfer_columns::<READS>(entries.start);
                }
            },
        );
    }

    #[inline(always)]
    unsafe fn transfer_lanes<const READS: bool>(&self, entries: Range<usize>, lanes: u32) {
        // SAFETY: the entries are accessible, and either branch describes the same elements.
        unsafe {
            let starts = starts_of::<F>(&self.view, entries, F::ELEMENT_BYTES);
            let turned = (self.tile.transposed(), self.shape.transposed());
            let (usual, other) =
                if self.is_by_rows { (turned, (self.tile, self.shape)) } else { ((self.tile, self.shape), turned) };
            let is_usual = F::SIDE == 0 || self.view.is_transposed == self.is_by_rows;
            let (tile, stored) = usual;
            let has_no_gaps = is_usual && self.view.ld == stored.rows && padded(stored.rows) == stored.rows;
            if has_no_gaps && (stored.triangle.is_none() || READS && stored.rows <= LARGEST_READ_WHOLE) {
                self.transfer_runs::<READS>(&starts, lanes, tile, Shape::whole(stored.rows * stored.columns, 1));
            } else if is_usual {
                self.transfer_runs::<READS>(&starts, lanes, tile, stored);
            } else {
                self.transfer_runs::<READS>(&starts, lanes, other.0, other.1);
            }
        }
    }

    /// `tile` and `stored` describe the matrices in the order of their memory.
    #[inline(always)]
    unsafe fn transfer_runs<const READS: bool>(&self, starts: &Starts<F>, lanes: u32, tile: Tile<F>, stored: Shape) {
        for column in 0..stored.columns {
            let rows = stored.rows_in(column);
            let offset = (column * self.view.ld + rows.start) * F::PARTS;
            // Only a real tile of fixed side can be in another order than its matrices.
            let step = if F::SIDE == 0 { F::LANES } else { tile.down as usize };
            let run = Run::<F> { offset, len: rows.len() * F::PARTS, vectors: tile.address(rows.start, column), step };
            // SAFETY: the run is a part of each matrix, and of the tile.
            unsafe { if READS { run.read(starts) } else { run.write(starts, lanes) } }
        }
    }

    /// The same as `write`, but each lane's row i of the tile goes to its `places[i]`. The view's rows are contiguous.
    #[inline(always)]
    pub unsafe fn write_rows_to(&self, places: *const F::Reals, entries: Range<usize>, lanes: u32) {
        let lanes = lanes & ((1 << entries.len()) - 1);
        // SAFETY: the entries and the tile are accessible, and every place is a row.
        unsafe {
            let starts = starts_of::<F>(&self.view, entries, F::ELEMENT_BYTES);
            for row in 0..self.shape.rows {
                let mut own = starts;
                for (lane, start) in own.iter_mut().enumerate().take(F::LANES) {
                    *start = start.add(integer_in(&*places.add(row), lane) * self.view.ld * F::PARTS);
                }
                let len = self.shape.columns * F::PARTS;
                Run::<F> { offset: 0, len, vectors: self.tile.address(row, 0), step: F::LANES }.write(&own, lanes);
            }
        }
    }

    /// One matrix whose columns are contiguous. Each column of a strip is a lane.
    #[inline(always)]
    unsafe fn transfer_columns<const READS: bool>(&self, entry: usize) {
        let Shape { rows, columns, .. } = self.shape;
        // SAFETY: each run is some columns of the matrix, and a strip of the tile.
        unsafe {
            let own = Tile::<F>::in_place(&self.view, entry);
            for first in strips::<F>(0, columns) {
                let mut starts: Starts<F> = [std::ptr::null_mut(); MOST_LANES];
                for (lane, start) in starts.iter_mut().enumerate().take(F::LANES) {
                    *start = own.address(0, (first + lane).min(columns - 1));
                }
                let vectors = self.tile.address(0, first);
                let run = Run::<F> { offset: 0, len: rows * F::PARTS, vectors, step: self.tile.imaginary as usize };
                if READS { run.read(&starts) } else { run.write(&starts, (1 << F::LANES.min(columns - first)) - 1) }
            }
        }
    }

    /// One matrix, row by row.
    #[inline(always)]
    unsafe fn transfer_rows<const READS: bool>(&self, entry: usize) {
        // SAFETY: all stays within the matrix and the tile.
        unsafe {
            let own = Tile::<F> { is_conjugated: false, ..Tile::in_place(&self.view, entry) };
            let (from, to) = if READS { (own, self.tile) } else { (self.tile, own) };
            for row in 0..self.shape.rows {
                let columns = self.shape.transposed().rows_in(row);
                if READS {
                    // Lanes outside the matrix must not hold numbers that are slow to compute with.
                    to.set_strip(row, strip_of::<F>(columns.start), Number::of(0.0));
                    to.set_strip(row, strip_of::<F>(columns.end - 1), Number::of(0.0));
                }
                if !F::COMPLEX && self.view.is_transposed && columns.len() > F::LANES {
                    to.address(row, columns.start)
                        .copy_from_nonoverlapping(from.address(row, columns.start), columns.len());
                    continue;
                }
                for column in columns {
                    to.set(row, column, from.get(row, column));
                }
            }
        }
    }
}
