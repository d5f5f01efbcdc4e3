//! Conversions between sparse and dense matrices.

use crate::cpu::arrays::{Array, element};
use crate::cpu::check::Checked;
use crate::cpu::entries::{Pattern, for_each_entry};
use crate::cpu::heap::HeapMatrix;
use crate::cpu::shares::for_each_share;
use crate::problem::{Dense, Form, Operator, Parts, Shape, Stored};
use invar_base::Result;
use invar_host::memory::Scratch;
use invar_host::number::Element;

/// # Safety
/// The host can write `dense`, which has the shape that the form gives the matrix, and its type.
pub unsafe fn to_dense(matrix: &Checked, form: Form, dense: &Dense) -> Result<()> {
    // SAFETY: the matrix is checked, and this is the type of both.
    unsafe { typed!(matrix.value_type, to_dense_as)(&matrix.under(form), dense) }
}

unsafe fn to_dense_as<V: Element>(operator: &Operator, dense: &Dense) -> Result<()> {
    let Shape { rows: lines, cols: run } = dense.lines(operator.shape());
    // SAFETY: each share clears its own lines, and the entries are within the shape.
    unsafe {
        for_each_share(if run == 0 { 0 } else { lines }, lines * run / 8, &|lines| {
            for start in lines.map(|line| line * dense.ld as i64) {
                Array::new(dense.values).slice_mut(start..start + run as i64).fill(V::ZERO);
            }
        })?;
        for_each_entry(operator, 0..operator.stored.majors() as i64, |row, column, value: V| {
            let place = element::<V>(dense, row, column);
            // Adding the first value to the zero would lose the sign of -0.
            place.write(if *place == V::ZERO { value } else { *place + value });
        });
    }
    Ok(())
}

/// CSR of `like`'s description, with the elements that are not zero.
///
/// # Safety
/// The host can read `dense`, which has `like`'s shape and type.
pub unsafe fn from_dense(like: &Stored, dense: &Dense) -> Result<HeapMatrix> {
    // SAFETY: this is the dense matrix's type.
    unsafe { typed!(like.value_type, from_dense_as)(like, dense) }
}

unsafe fn from_dense_as<V: Element>(like: &Stored, dense: &Dense) -> Result<HeapMatrix> {
    let Shape { rows: lines, cols: run } = dense.lines(like.shape());
    // Both passes go through the elements as they lie in memory.
    let for_each_nonzero = |visit: &mut dyn FnMut(usize, i64, V)| {
        for line in (0..lines as i64).take_while(|_| run != 0) {
            for index in 0..run as i64 {
                let (row, column) = if dense.row_major { (line, index) } else { (index, line) };
                // SAFETY: the place is within the dense matrix.
                let value = unsafe { element::<V>(dense, row, column).read() };
                if value != V::ZERO {
                    visit(row as usize, column, value);
                }
            }
        }
    };
    let mut next = Scratch::<usize>::filled(0, like.rows)?;
    let next = &mut *next;
    for_each_nonzero(&mut |row, _, _| next[row] += 1);
    let csr = HeapMatrix::with_rows(*like, next, Parts::PatternAndValues)?;
    // SAFETY: both passes see the same elements, so each row fills exactly its room.
    unsafe {
        for_each_nonzero(&mut |row, column, value| {
            Pattern::new(&csr).set_column(next[row] as i64, column);
            Array::new(csr.values).set(next[row] as i64, value);
            next[row] += 1;
        });
        Ok(csr.filled())
    }
}
