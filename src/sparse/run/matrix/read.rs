//! A Matrix Market file as a handle that owns its arrays.

use super::{Contents, Matrix};
use crate::matrix_market::{self, Entry, Limits, Triplets};
use crate::problem::{Csr, IndexType, Shape, Stored};
use invar_base::{DataType, Error, Result, Status};
use invar_host::memory::{HostBlock, available_bytes};
use std::fs::File;
use std::path::Path;

/// The largest double that rounds to a finite float. The usual spellings of the largest float are a little above it.
const LARGEST_SINGLE: f64 = ((u128::MAX - (1 << 103)) as f64).next_down();

/// The arrays are on the heap, with base 0. With no `value_type`, the file's field chooses real or complex doubles.
pub fn read_matrix_market(
    path: &Path,
    offset_type: IndexType,
    index_type: IndexType,
    value_type: Option<DataType>,
) -> Result<Matrix> {
    let outline = Stored::outline(Shape::square(0), 0, index_type, DataType::F64);
    let types = Csr { offset_type, ..outline.csr() };
    read(path, types.checked()?, value_type).map_err(|error| error.within(path.display()))
}

fn read(path: &Path, types: Csr, value_type: Option<DataType>) -> Result<Matrix> {
    let single = value_type.is_some_and(|dtype| dtype.real() == DataType::F32);
    let available = available_bytes();
    // An entry as it was read and as it is stored are both held at the end.
    let stored_entry = types.index_type.size() + value_type.unwrap_or(DataType::F64).size();
    let entry_bytes = size_of::<Entry>() + stored_entry;
    let limits = Limits {
        dimension: types.index_type.capacity(0),
        magnitude: if single { LARGEST_SINGLE } else { f64::MAX },
        entries: available / entry_bytes,
    };
    let file = File::open(path).map_err(|error| Error::new(Status::Io, error))?;
    let Triplets { rows, cols, complex, entries } = matrix_market::read(matrix_market::text_of(file)?, limits)?;
    let value_type = value_type.unwrap_or(if complex { DataType::C64 } else { DataType::F64 });
    if complex && !value_type.is_complex() {
        return Err(Error::argument("value_type", "is real, but the file is complex"));
    }
    if entries.len() > types.offset_type.capacity(0) {
        return Err(Error::new(
            Status::Overflow,
            format_args!("{} entries are too many for 32-bit offsets", entries.len()),
        ));
    }
    let offset_bytes = (rows + 1).saturating_mul(types.offset_type.size());
    let left = available.saturating_sub(entries.len() * entry_bytes);
    if offset_bytes > left {
        let message =
            format_args!("the offsets of {rows} rows take {offset_bytes} bytes, but only {left} are available");
        return Err(Error::new(Status::OutOfMemory, message));
    }

    let mut end = 0;
    let offsets = (0..rows + 1).map(|row| {
        end += entries[end..].iter().take_while(|entry| entry.row < row).count();
        end
    });
    let parts = if value_type.is_complex() { 2 } else { 1 };
    let values = (0..entries.len() * parts).map(|at| {
        let value = entries[at / parts].value;
        [value.re, value.im][at % parts]
    });
    let offsets = integers(types.offset_type, offsets)?;
    let columns = integers(types.index_type, entries.iter().map(|entry| entry.column))?;
    let values = if single { array(values.map(|part| part as f32))? } else { array(values)? };
    let shaped = Csr { rows, cols, nnz: entries.len(), value_type, ..types };
    let csr = Csr { offsets: offsets.addr(), columns: columns.addr(), values: values.addr(), ..shaped };
    // SAFETY: the three blocks are the matrix's arrays.
    Ok(Matrix::holding(unsafe { Contents::new(Stored::from(&csr), [offsets, columns, values].into_iter().collect()) }))
}

fn integers(kind: IndexType, items: impl ExactSizeIterator<Item = usize>) -> Result<HostBlock> {
    if kind == IndexType::I32 { array(items.map(|item| item as i32)) } else { array(items) }
}

fn array<T>(items: impl ExactSizeIterator<Item = T>) -> Result<HostBlock> {
    let len = items.len();
    let memory = HostBlock::new(len.saturating_mul(size_of::<T>()))?;
    for (index, item) in (0..len).zip(items) {
        // SAFETY: the block has room for `len` items.
        unsafe { memory.addr().as_ptr::<T>().add(index).write(item) };
    }
    Ok(memory)
}
