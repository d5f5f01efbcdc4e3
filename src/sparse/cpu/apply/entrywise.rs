//! Products with several columns, one entry at a time, for any format and form.
//!
//! Y is scaled first, and each entry then adds a row of X to one of Y. That needs no copy of the matrix, and costs
//! next to nothing for an empty row.

use super::scaling::Scaling;
use crate::cpu::arrays::{Array, element};
use crate::cpu::entries::{for_each_entry, for_each_rows};
use crate::problem::{Application, Operator};
use invar_base::Result;
use invar_host::hints::opaque_integer;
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
    let scaling = Scaling::<V>::new(job.alpha, job.beta);
    // SAFETY: Y is the caller's, and a share writes only its own rows.
    unsafe {
        scaling.prepare_all(&job.y, job.shape_of_y(operator))?;
        if can_be_shared(operator) {
            return for_each_rows(&operator.stored, job.columns.div_ceil(STEP), &|rows| {
                add_entries(operator, rows, scaling.alpha, job)
            });
        }
        add_entries(operator, 0..operator.stored.majors() as i64, scaling.alpha, job);
    }
    Ok(())
}

unsafe fn add_entries<V: Element>(operator: &Operator, majors: Range<i64>, alpha: V, job: &Application) {
    let Application { x, y, columns, .. } = *job;
    // SAFETY: each entry's column is a row of X, and its row is one of Y that this thread alone uses.
    unsafe {
        for_each_entry(
            operator,
            majors,
            #[inline(always)]
            |row, column, value: V| {
                let factor = alpha * value;
                let from = Array::of(element::<V>(&x, column, 0));
                let to = Array::of(element::<V>(&y, row, 0));
                let mut done = 0;
                while x.row_major && done + STEP as i64 <= columns as i64 {
                    let terms = from.at(done).cast::<[V; STEP]>().read();
                    let sums = to.at(done).cast::<[V; STEP]>();
                    let old = sums.read();
                    sums.write(std::array::from_fn(|lane| old[lane] + factor * terms[lane]));
                    done = opaque_integer(done + STEP as i64);
                }
                let (x_step, y_step) = if x.row_major { (1, 1) } else { (x.ld as i64, y.ld as i64) };
                // Both loops are too short for the compiler's own vectorising or unrolling to pay.
                while done < columns as i64 {
                    to.set(done * y_step, to.get(done * y_step) + factor * from.get(done * x_step));
                    done = opaque_integer(done + 1);
                }
            },
        );
    }
}
