//! Products that take all the columns at once, one entry at a time, for any format and form.
//!
//! Y is scaled first, and each entry then adds a row of X to one of Y. That needs no copy of the matrix, and costs
//! next to nothing for an empty row.

use super::scaling::Scaling;
use crate::cpu::arrays::{Array, Integers};
use crate::cpu::block::Blocks;
use crate::cpu::compiled_for;
use crate::cpu::entries::{Pattern, for_each_rows, for_each_source, ones};
use crate::problem::{Application, Dense, Form, Operator, Source, Stored};
use invar_base::Result;
use invar_host::hints::opaque_integer;
use invar_host::isa::{self, Isa};
use invar_host::number::Element;
use std::ops::Range;

/// So many elements of a row are added as vectors.
const STEP: usize = 4;

/// Whether a share of the stored rows has rows of Y of its own.
pub fn can_be_shared(operator: &Operator) -> bool {
    operator.stored.is_compressed() && operator.form.how.mirrored.is_none()
}

/// # Safety
/// The matrix is valid. The job's operands are the operator's, and do not overlap.
pub unsafe fn multiply<V: Element>(operator: &Operator, job: &Application) -> Result<()> {
    let isa = isa::selected()?;
    let scaling = Scaling::<V>::new(job.alpha, job.beta);
    // SAFETY: Y is the caller's, and a share writes only its own rows.
    unsafe {
        scaling.prepare_all(&job.y, job.shape_of_y(operator))?;
        if can_be_shared(operator) {
            return for_each_rows(&operator.stored, job.columns.div_ceil(STEP), &|rows| {
                add_entries(isa, operator, rows, scaling.alpha, job)
            });
        }
        add_entries(isa, operator, 0..operator.stored.majors() as i64, scaling.alpha, job);
    }
    Ok(())
}

/// # Safety
/// As for [`multiply`]. No other thread uses the rows of Y that the share has entries for.
unsafe fn add_entries<V: Element>(isa: Isa, operator: &Operator, majors: Range<i64>, alpha: V, job: &Application) {
    let Operator { stored, form } = *operator;
    let lines = Lines {
        x: Grid::new(&job.x),
        y: Grid::new(&job.y),
        columns: job.columns as i64,
        is_row_major: job.x.row_major,
        alpha,
    };
    let pattern = Pattern::new(&stored);
    let values = Array::<V>::new(stored.values);
    let is_whole = form.is_whole();
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the share is of the matrix's rows or entries, each of which the form takes to rows of X and Y.
        move || unsafe {
            if !stored.is_compressed() {
                let rows = Integers::new(stored.starts, stored.index_type);
                for at in majors.clone() {
                    lines.add_images(
                        &form,
                        is_whole,
                        (rows.get(at) - stored.base as i64, pattern.column(at), 0),
                        values.get(at),
                    );
                }
            } else if stored.has_offsets() {
                let offsets = Integers::new(stored.starts, stored.offset_type);
                offsets.for_each_longer_than(
                    0,
                    majors.clone(),
                    #[inline(always)]
                    |row| lines.add_row(&stored, &form, is_whole, row),
                );
            } else {
                for row in majors.clone() {
                    lines.add_row(&stored, &form, is_whole, row);
                }
            }
            for row in ones(operator, majors) {
                lines.add(row, row, V::ONE);
            }
        },
    )
}

/// A dense operand, with its steps in elements.
#[derive(Clone, Copy)]
struct Grid<V> {
    values: Array<V>,
    row_step: i64,
    column_step: i64,
}

impl<V: Element> Grid<V> {
    fn new(dense: &Dense) -> Self {
        let (row_step, column_step) = if dense.row_major { (dense.ld as i64, 1) } else { (1, dense.ld as i64) };
        Self { values: Array::new(dense.values), row_step, column_step }
    }
}

/// The rows of X and Y. Each method needs the entries to be the matrix's, and their rows of Y to be this thread's.
#[derive(Clone, Copy)]
struct Lines<V> {
    x: Grid<V>,
    y: Grid<V>,
    columns: i64,
    is_row_major: bool,
    alpha: V,
}

impl<V: Element> Lines<V> {
    /// Takes the entries or blocks of a stored row.
    #[inline(always)]
    unsafe fn add_row(&self, stored: &Stored, form: &Form, is_whole: bool, row: i64) {
        let pattern = Pattern::new(stored);
        let blocks = Blocks::<V, 0>::new(stored);
        let side = blocks.side;
        // SAFETY: the matrix has this row, and its blocks.
        unsafe {
            for block in pattern.row(row) {
                let column = pattern.column(block);
                if side == 1 {
                    self.add_images(form, is_whole, (row, column, 0), blocks.values.get(block));
                } else if column == row || form.how.band.contains(row, column) {
                    for i in 0..side {
                        for j in 0..side {
                            let place = (row * side + i, column * side + j, column - row);
                            self.add_images(form, is_whole, place, blocks.get(block, i, j));
                        }
                    }
                }
            }
        }
    }

    /// Takes the entries that the form makes of a stored element. A whole form needs no tests of its place.
    #[inline(always)]
    unsafe fn add_images(&self, form: &Form, is_whole: bool, place: (i64, i64, i64), value: V) {
        // SAFETY: the form takes the element to entries of the operator.
        unsafe {
            if is_whole {
                let (row, column, _) = place;
                let (row, column) = if form.how.direct.is_some() { (row, column) } else { (column, row) };
                return self.add(row, column, value.conjugate_if(form.how.diagonal == Source::Conjugate));
            }
            for_each_source(
                form,
                place,
                #[inline(always)]
                |row, column, source| self.add(row, column, source.of(value)),
            );
        }
    }

    /// Adds alpha times the value times row `column` of X to row `row` of Y.
    #[inline(always)]
    unsafe fn add(&self, row: i64, column: i64, value: V) {
        let Self { x, y, columns, is_row_major, alpha } = *self;
        let factor = alpha * value;
        let from = Array::of(x.values.at(column * x.row_step));
        let to = Array::of(y.values.at(row * y.row_step));
        let mut done = 0;
        // SAFETY: both rows have so many columns, and that of Y is this thread's.
        unsafe {
            // Both loops are too short for the compiler's own vectorising or unrolling to pay.
            while is_row_major && done + STEP as i64 <= columns {
                let terms = from.at(done).cast::<[V; STEP]>().read();
                let mut sums = to.at(done).cast::<[V; STEP]>().read();
                for lane in 0..STEP {
                    sums[lane] = sums[lane] + factor * terms[lane];
                }
                to.at(done).cast::<[V; STEP]>().write(sums);
                done = opaque_integer(done + STEP as i64);
            }
            while done < columns {
                let sum = to.at(done * y.column_step);
                *sum = *sum + factor * from.get(done * x.column_step);
                done = opaque_integer(done + 1);
            }
        }
    }
}
