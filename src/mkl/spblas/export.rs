//! Giving a handle's arrays to the caller.

use super::arguments::ROW_MAJOR;
use super::{Code, Entry, HandleArg};
use invar_base::{Addr, Error};
use invar_sparse::{Format, IndexType, Stored, missing};

/// A result of an export, with the caller's place for it.
enum Output {
    Enumerated(Addr, i32),
    Integer(Addr, usize),
    Array(Addr, Addr),
}

use Output::{Array, Enumerated, Integer};

/// `outputs` gives the results, or `None` if the matrix has another format.
///
/// # Safety
/// Each output's place is null, or is writable and of the output's type.
unsafe fn export(entry: &Entry, source: HandleArg, outputs: &dyn Fn(Stored) -> Option<Vec<Output>>) -> Code {
    // SAFETY: no place is written unless none is null, and integers are written at the width of the routine's name.
    entry.run(&mut |_| unsafe {
        let stored = source.of_same_width(entry, "source")?.matrix.stored()?;
        let outputs = outputs(stored).ok_or_else(|| Error::argument("source", "has another format"))?;
        if outputs.iter().any(|(Enumerated(slot, _) | Integer(slot, _) | Array(slot, _))| slot.is_null()) {
            return Err(missing("an output"));
        }
        for output in outputs {
            match output {
                Enumerated(slot, value) => slot.as_ptr::<i32>().write(value),
                Integer(slot, value) if entry.index_type() == IndexType::I32 => {
                    slot.as_ptr::<i32>().write(value as i32)
                }
                Integer(slot, value) | Array(slot, Addr(value)) => slot.as_ptr::<usize>().write(value),
            }
        }
        Ok(())
    })
}

/// What the compressed formats share: the base, the compressed and the other dimension, and the four arrays.
fn compressed(of: &Stored, [indexing, rows, cols, starts, ends, columns, values]: [Addr; 7]) -> Vec<Output> {
    let sizes = [Enumerated(indexing, of.base as i32), Integer(rows, of.rows), Integer(cols, of.cols)];
    let arrays = [Array(starts, of.starts), Array(ends, of.ends), Array(columns, of.columns), Array(values, of.values)];
    sizes.into_iter().chain(arrays).collect()
}

pub unsafe fn export_compressed(
    entry: &Entry,
    format: Format,
    source: HandleArg,
    indexing: Addr,
    rows: Addr,
    cols: Addr,
    starts: Addr,
    ends: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    let (rows, cols) = if format == Format::Columns { (cols, rows) } else { (rows, cols) };
    let slots = [indexing, rows, cols, starts, ends, columns, values];
    // SAFETY: each output has the type that oneMKL declares for its place.
    unsafe { export(entry, source, &|of| (of.format == format && of.block == 1).then(|| compressed(&of, slots))) }
}

/// CSR is BSR with blocks of one.
pub unsafe fn export_bsr(
    entry: &Entry,
    source: HandleArg,
    indexing: Addr,
    layout: Addr,
    rows: Addr,
    cols: Addr,
    block: Addr,
    starts: Addr,
    ends: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    let outputs = |of: Stored| {
        let mut outputs = compressed(&of, [indexing, rows, cols, starts, ends, columns, values]);
        outputs.extend([Enumerated(layout, ROW_MAJOR + i32::from(of.column_major_blocks)), Integer(block, of.block)]);
        (of.format == Format::Rows).then_some(outputs)
    };
    // SAFETY: each output has the type that oneMKL declares for its place.
    unsafe { export(entry, source, &outputs) }
}

pub unsafe fn export_coo(
    entry: &Entry,
    source: HandleArg,
    indexing: Addr,
    rows: Addr,
    cols: Addr,
    nnz: Addr,
    starts: Addr,
    columns: Addr,
    values: Addr,
) -> Code {
    let outputs = |of: Stored| {
        let sizes = [
            Enumerated(indexing, of.base as i32),
            Integer(rows, of.rows),
            Integer(cols, of.cols),
            Integer(nnz, of.len),
        ];
        let arrays = [Array(starts, of.starts), Array(columns, of.columns), Array(values, of.values)];
        (!of.is_compressed()).then(|| sizes.into_iter().chain(arrays).collect())
    };
    // SAFETY: each output has the type that oneMKL declares for its place.
    unsafe { export(entry, source, &outputs) }
}
