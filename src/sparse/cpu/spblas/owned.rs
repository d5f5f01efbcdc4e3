//! A matrix in heap memory of its own.

use crate::cpu::arrays::Integers;
use crate::problem::spblas::{Format, Stored};
use invar_base::{Addr, Error, Result, Status};
use invar_host::memory;
use invar_host::memory::HostBlock;
use invar_host::shares::lengths_to_starts;

pub struct Owned {
    pub stored: Stored,
    pub blocks: Vec<HostBlock>,
}

impl Owned {
    /// Room for a matrix of `like`'s description, with offsets if it is compressed, and values if they are wanted.
    pub fn new(like: Stored, values: bool) -> Result<Self> {
        let (size, bits) = (like.index_type.size(), like.index_type.bits());
        if like.len > like.index_type.capacity(like.base) {
            let message = format_args!("the result has {} entries, an overflow of {bits}-bit integers", like.len);
            return Err(Error::new(Status::Overflow, message));
        }
        let mut this = Self { stored: like, blocks: Vec::new() };
        let starts = this.take(like.majors() + 1, size)?;
        let ends = if like.is_compressed() { starts.plus(size) } else { Addr::NULL };
        let columns = this.take(like.len, size)?;
        let values = if values { this.take(like.elements(), like.value_type.size())? } else { Addr::NULL };
        this.stored = Stored { starts, ends, columns, values, width_is_assumed: false, ..like };
        Ok(this)
    }

    /// Compressed rows of these lengths, each of which is replaced by the row's first position, from 0.
    pub fn with_rows(like: Stored, lengths: &mut [usize], values: bool) -> Result<Self> {
        let len = lengths_to_starts(&mut *lengths);
        let this = Self::new(Stored { format: Format::Rows, rows: lengths.len(), len, ..like }, values)?;
        let offsets = Integers(this.stored.starts, like.index_type);
        for (row, start) in (0..).zip(lengths.iter().chain([&len])) {
            // SAFETY: there is one more offset than rows.
            unsafe { offsets.set(row, (start + like.base) as i64) };
        }
        Ok(this)
    }

    /// The same arrays, gaps included. A matrix that has no indices yet is copied without.
    ///
    /// # Safety
    /// The host can read the matrix, which is measured.
    pub unsafe fn copy_of(source: &Stored) -> Result<Self> {
        let size = source.index_type.size();
        let mut this = Self::new(*source, !source.values.is_null())?;
        if source.is_compressed() && !source.has_offsets() {
            this.stored.ends = this.take(source.rows, size)?;
        }
        if source.columns.is_null() {
            this.stored.columns = Addr::NULL;
        }
        let (starts, copy) = (source.majors() + usize::from(source.has_offsets()), &this.stored);
        let ends = if source.is_compressed() && !source.has_offsets() { source.rows } else { 0 };
        for (to, from, bytes) in [
            (copy.starts, source.starts, starts * size),
            (copy.ends, source.ends, ends * size),
            (copy.columns, source.columns, source.len * size),
            (copy.values, source.values, source.elements().saturating_mul(source.value_type.size())),
        ] {
            if !from.is_null() {
                // SAFETY: the caller's promise, and the copy's arrays are as long.
                unsafe { memory::copy(to, from, bytes)? };
            }
        }
        Ok(this)
    }

    fn take(&mut self, len: usize, size: usize) -> Result<Addr> {
        let block = HostBlock::new(len.saturating_mul(size))?;
        let addr = block.addr();
        self.blocks.push(block);
        Ok(addr)
    }
}
