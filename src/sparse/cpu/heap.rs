//! A matrix in heap memory of its own.

use crate::cpu::arrays::Integers;
use crate::cpu::check::Checked;
use crate::problem::{Format, Parts, Stored};
use invar_base::{Addr, Error, Result, Status};
use invar_host::memory;
use invar_host::memory::HostBlock;
use invar_host::shares::lengths_to_starts;
use smallvec::SmallVec;
use std::marker::PhantomData;
use std::ops::Deref;

/// It dereferences to `M`: to `Stored` while its arrays are being filled or if they were never checked, and else to
/// `Checked`.
pub struct HeapMatrix<M = Checked> {
    pub(super) stored: Stored,
    blocks: SmallVec<[HostBlock; 3]>,
    state: PhantomData<M>,
}

/// Refuses a number of entries that the offsets of such a matrix cannot count.
pub(super) fn check_countable(like: &Stored, len: usize) -> Result<()> {
    if len <= like.offset_type.capacity(like.base) {
        return Ok(());
    }
    let bits = like.offset_type.bits();
    Err(Error::new(Status::Overflow, format_args!("the result has {len} entries, an overflow of {bits}-bit integers")))
}

impl HeapMatrix<Stored> {
    /// Room for these parts of a matrix of `like`'s description, with one array of offsets if it is compressed.
    pub(super) fn new(like: Stored, parts: Parts) -> Result<Self> {
        check_countable(&like, like.len)?;
        let mut this = Self::with_offsets(like)?;
        this.add_entries(like.len, parts)?;
        Ok(this)
    }

    /// The first half of [`Self::new`], for a matrix whose entries have yet to be counted.
    pub(super) fn with_offsets(like: Stored) -> Result<Self> {
        let mut this = Self { stored: like, blocks: SmallVec::new(), state: PhantomData };
        let starts = this.take((like.majors() + 1).saturating_mul(like.offset_type.size()))?;
        let ends = if like.is_compressed() { starts.plus(like.offset_type.size()) } else { Addr::NULL };
        this.stored = Stored { starts, ends, columns: Addr::NULL, values: Addr::NULL, width_is_assumed: false, ..like };
        Ok(this)
    }

    /// The second half.
    pub(super) fn add_entries(&mut self, len: usize, parts: Parts) -> Result<()> {
        let sized = Stored { len, ..self.stored };
        let columns = HostBlock::new(sized.index_bytes())?;
        let values = (parts == Parts::PatternAndValues).then(|| HostBlock::new(sized.value_bytes())).transpose()?;
        self.adopt_entries(len, columns, values);
        Ok(())
    }

    /// Like [`Self::add_entries`], with arrays that have been allocated already.
    pub(super) fn adopt_entries(&mut self, len: usize, columns: HostBlock, values: Option<HostBlock>) {
        self.stored.len = len;
        self.stored.columns = columns.addr();
        self.stored.values = values.as_ref().map_or(Addr::NULL, HostBlock::addr);
        self.blocks.push(columns);
        self.blocks.extend(values);
    }

    /// Compressed rows of these lengths, each of which is replaced by the row's first position, from 0.
    pub(super) fn with_rows(like: Stored, lengths: &mut [usize], parts: Parts) -> Result<Self> {
        let len = lengths_to_starts(&mut *lengths);
        let this = Self::new(Stored { format: Format::Rows, rows: lengths.len(), len, ..like }, parts)?;
        let offsets = Integers::new(this.starts, like.offset_type);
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
        let size = source.offset_type.size();
        let start_bytes = (source.majors() + usize::from(source.has_offsets())) * size;
        let has_own_ends = source.is_compressed() && !source.has_offsets();
        let end_bytes = if has_own_ends { source.rows * size } else { 0 };
        let mut copy = Self::new(*source, source.parts())?;
        if has_own_ends {
            copy.stored.ends = copy.take(end_bytes)?;
        }
        if source.columns.is_null() {
            copy.stored.columns = Addr::NULL;
        }
        for (to, from, bytes) in [
            (copy.starts, source.starts, start_bytes),
            (copy.ends, source.ends, end_bytes),
            (copy.columns, source.columns, source.index_bytes()),
            (copy.values, source.values, source.value_bytes()),
        ] {
            if !from.is_null() {
                // SAFETY: the source has that many bytes, and so has the copy.
                unsafe { memory::copy(to, from, bytes)? };
            }
        }
        Ok(copy)
    }

    /// # Safety
    /// The arrays now hold a valid matrix.
    pub(super) unsafe fn filled(self) -> HeapMatrix {
        HeapMatrix { stored: self.stored, blocks: self.blocks, state: PhantomData }
    }
}

impl<M> HeapMatrix<M> {
    pub fn into_parts(self) -> (Stored, impl IntoIterator<Item = HostBlock>) {
        (self.stored, self.blocks)
    }

    /// Another array that lives as long as the matrix.
    pub(super) fn take(&mut self, bytes: usize) -> Result<Addr> {
        let block = HostBlock::new(bytes)?;
        let addr = block.addr();
        self.blocks.push(block);
        Ok(addr)
    }
}

impl Deref for HeapMatrix<Stored> {
    type Target = Stored;

    fn deref(&self) -> &Stored {
        &self.stored
    }
}

impl Deref for HeapMatrix<Checked> {
    type Target = Checked;

    fn deref(&self) -> &Checked {
        // SAFETY: `Checked` is a transparent wrapper, and the matrix was valid when it was declared filled.
        unsafe { &*(&raw const self.stored).cast() }
    }
}
