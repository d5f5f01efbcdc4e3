//! Fills the columns of a matrix from a band.

use super::entry::Entry;
use crate::problem::{Diagonal, Filling, Goal, Y};
use invar_base::Scalar;
use invar_blas::ACROSS;
use invar_host::number::Element;
use std::ops::Range;

/// The columns whose mirror images are read together, a row of them at a time.
const MIRRORED_COLUMNS: usize = 8;

pub unsafe fn kernel<E: Element>(entry: &Entry, columns: Range<usize>) {
    let (task, band) = (entry.task, &entry.task.band);
    let Goal::Fill(filling) = task.goal else { unreachable!("only fillings come here") };
    let ld = task.view(Y).steps[ACROSS] as usize;
    let output = |column: usize| entry.lines[Y].start.as_ptr::<E>().wrapping_add(column * ld);
    // SAFETY: Y has the band's sizes, and only the band and the diagonal of A are read.
    unsafe {
        if filling == Filling::RealDiagonal {
            if task.alpha != Scalar::ZERO || task.beta != Scalar::ONE {
                let elements = (0..band.rows).map(|index| output(index).add(index));
                elements.for_each(|element| element.write_unaligned(element.read_unaligned().real_part()));
            }
            return;
        }
        for column in columns.clone() {
            let (from, to, rows) = (entry.column::<E>(column), output(column), band.rows_of(column..column + 1));
            to.add(rows.start)
                .cast::<u8>()
                .copy_from_nonoverlapping(from.add(rows.start).cast(), rows.len() * size_of::<E>());
            if filling == Filling::Copy {
                to.cast::<u8>().write_bytes(0, rows.start * size_of::<E>());
                to.add(rows.end).cast::<u8>().write_bytes(0, (band.rows - rows.end) * size_of::<E>());
            }
            match task.diagonal {
                Diagonal::InBand => {}
                Diagonal::Stored => to.add(column).write_unaligned(from.add(column).read_unaligned()),
                Diagonal::Real => to.add(column).write_unaligned(from.add(column).read_unaligned().real_part()),
                Diagonal::Unit => to.add(column).write_unaligned(E::ONE),
            }
        }
        if filling != Filling::Mirror {
            return;
        }
        let conjugates = task.diagonal == Diagonal::Real;
        for first in columns.clone().step_by(MIRRORED_COLUMNS) {
            let group = first..columns.end.min(first + MIRRORED_COLUMNS);
            // Row i of these columns is in column i of A.
            for row in band.columns_of(group.clone()) {
                let (from, stored) = (entry.column::<E>(row), band.rows_of(row..row + 1));
                let mirror = |column: usize| {
                    output(column).add(row).write_unaligned(from.add(column).read_unaligned().conjugate_if(conjugates));
                };
                let used = group.start.max(stored.start)..group.end.min(stored.end);
                if used.len() == MIRRORED_COLUMNS {
                    (0..MIRRORED_COLUMNS).for_each(|index| mirror(first + index));
                } else {
                    used.for_each(mirror);
                }
            }
        }
    }
}
