//! Where the values of a rearranged copy come from. A plan keeps this, so that new values need only be gathered.

use super::arrays::{Array, Index, Integers};
use super::check::Checked;
use super::convert::Placement;
use super::heap::HeapMatrix;
use super::shares::for_each_share;
use super::sort::sort_rows;
use crate::problem::{Form, Format, IndexType, Operator, Parts, Shape, Source, Stored};
use invar_base::{Addr, DataType, Result};
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use std::ops::Range;

impl Source {
    /// What a form makes of this stored value.
    #[inline(always)]
    pub(crate) fn of<V: Element>(self, value: V) -> V {
        match self {
            Self::Same => value,
            Self::Conjugate => value.conjugate(),
            Self::RealPart => value.real_part(),
            Self::One => V::ONE,
        }
    }
}

/// The value that [`Source::recorded`] stands for.
///
/// # Safety
/// Unless it is a one, it names an element of `values`.
#[inline(always)]
pub unsafe fn recorded_value<V: Element>(values: Array<V>, source: i64) -> V {
    const KINDS: [Source; 4] = [Source::Same, Source::Conjugate, Source::RealPart, Source::One];
    let kind = KINDS[source as usize % KINDS.len()];
    // SAFETY: the source names an element.
    if kind == Source::One { V::ONE } else { kind.of(unsafe { values.get(source >> Source::BITS) }) }
}

/// The integers that can record the sources of a matrix's elements.
pub fn source_type(stored: &Stored) -> IndexType {
    IndexType::for_sources(stored.elements(), stored.index_type)
}

/// The source of each value of a copy.
pub struct Sources {
    block: HostBlock,
    width: IndexType,
    len: usize,
}

impl Sources {
    /// Room that has yet to be filled.
    pub fn new(len: usize, width: IndexType) -> Result<Self> {
        Ok(Self { block: HostBlock::new(len.saturating_mul(width.size()))?, width, len })
    }

    pub fn integers(&self) -> Integers {
        Integers::new(self.block.addr(), self.width)
    }

    pub fn bytes(&self) -> usize {
        self.len * self.width.size()
    }

    /// The values of the copy.
    ///
    /// # Safety
    /// The sources have been filled from the pattern of this matrix, whose values the host can read.
    pub unsafe fn gather(&self, stored: &Stored) -> Result<HostBlock> {
        // SAFETY: the contracts are the same.
        unsafe { gather(self.integers(), self.len, stored) }
    }
}

/// # Safety
/// There are so many sources, of the elements of this matrix.
unsafe fn gather(sources: Integers, len: usize, stored: &Stored) -> Result<HostBlock> {
    unsafe fn gather_as<V: Element>(sources: Integers, positions: Range<i64>, from: Addr, to: Addr) {
        for at in positions {
            // SAFETY: each source names an element, and this share of the copy is this thread's.
            unsafe { Array::<V>::new(to).set(at, recorded_value(Array::new(from), sources.get(at))) };
        }
    }

    let copy = HostBlock::new(len.saturating_mul(stored.value_type.size()))?;
    let gather_share = typed!(stored.value_type, gather_as);
    let to = copy.addr();
    // SAFETY: the copy has room for a value of this type for each source.
    for_each_share(len, len / 2, &|positions| unsafe { gather_share(sources, positions, stored.values, to) })?;
    Ok(copy)
}

/// The pattern of an operator in CSR, with each row's entries in the order of the stored ones, and their sources.
pub struct Expansion {
    /// Its "values" are the sources, so that whatever moves entries moves those too.
    rows: HeapMatrix,
}

impl Expansion {
    pub fn new(matrix: &Checked, form: Form) -> Result<Self> {
        let operator = matrix.under(form);
        let fits_32_bits = Self::most_entries(&operator) <= IndexType::I32.capacity(matrix.base);
        // SAFETY: the matrix is checked, and the offsets can count the entries.
        unsafe {
            match matrix.offset_type {
                IndexType::I32 if fits_32_bits => Self::place::<i32>(&operator, IndexType::I32),
                _ => Self::place::<i64>(&operator, IndexType::I64),
            }
        }
    }

    /// Unless the rows of a matrix with four arrays overlap, its expansion has no more entries than this.
    pub fn most_entries(operator: &Operator) -> usize {
        operator.form.how.most_entries(operator.stored.elements(), operator.shape())
    }

    /// The most bytes that an expansion of the operator takes.
    pub fn most_bytes(operator: &Operator) -> usize {
        let entry_bytes = operator.stored.index_type.size() + source_type(&operator.stored).size();
        let offset_bytes = (operator.shape().rows + 1).saturating_mul(size_of::<i64>());
        Self::most_entries(operator).saturating_mul(entry_bytes).saturating_add(offset_bytes)
    }

    unsafe fn place<O: Index>(operator: &Operator, offset_type: IndexType) -> Result<Self> {
        let Shape { rows, cols } = operator.shape();
        let width = source_type(&operator.stored);
        let value_type = if width == IndexType::I32 { DataType::F32 } else { DataType::F64 };
        let like = operator.stored.one_entry_per_block();
        let like = Stored { format: Format::Rows, rows, cols, offset_type, value_type, ..like };
        // SAFETY: the matrix is valid, and the copy is given room for its entries once they are known to be countable.
        unsafe {
            super::convert::check_entries_countable(operator, &like)?;
            let mut copy = HeapMatrix::with_offsets(like)?;
            let placement = Placement::<O>::new(operator, copy.starts, copy.base)?;
            copy.add_entries(placement.len(), Parts::PatternAndValues)?;
            match width {
                IndexType::I32 => {
                    placement.place(copy.columns, copy.values, |at, how| Source::recorded(at, how) as i32)
                }
                IndexType::I64 => placement.place(copy.columns, copy.values, Source::recorded),
            }
            Ok(Self { rows: copy.filled() })
        }
    }

    /// The same entries, with each row in the order of its columns. Duplicates keep theirs.
    pub fn sorted(self) -> Result<Self> {
        // SAFETY: the matrix is valid and ours, and stays valid.
        unsafe { sort_rows(&self.rows) }.map(|_| self)
    }

    /// Its values are not to be read.
    pub fn pattern(&self) -> &Checked {
        &self.rows
    }

    pub fn source_type(&self) -> IndexType {
        if self.rows.value_type == DataType::F32 { IndexType::I32 } else { IndexType::I64 }
    }

    pub fn sources(&self) -> Integers {
        Integers::new(self.rows.values, self.source_type())
    }

    pub fn bytes(&self) -> usize {
        self.rows.csr().offset_bytes() + self.rows.index_bytes() + self.rows.value_bytes()
    }

    /// The values of the entries.
    ///
    /// # Safety
    /// It was made from the pattern of this matrix, whose values the host can read.
    pub unsafe fn gather(&self, stored: &Stored) -> Result<HostBlock> {
        // SAFETY: each entry has a source.
        unsafe { gather(self.sources(), self.rows.len, stored) }
    }

    /// The expanded matrix, with these values of this type.
    pub fn with_values(&self, values: &HostBlock, value_type: DataType) -> Operator {
        Operator::plain(Stored { values: values.addr(), value_type, ..**self.rows })
    }
}

/// The pattern of the transpose of BSR, and the stored block that each of its own is the transpose of.
pub struct TransposedBlocks(Expansion);

impl TransposedBlocks {
    pub fn new(bsr: &Checked) -> Result<Self> {
        // SAFETY: the pattern of valid BSR is valid CSR, and an expansion reads no values.
        let pattern = unsafe { Checked::assume(Stored { block: 1, ..**bsr }) };
        Expansion::new(&pattern, Form::PLAIN.transposed()).map(Self)
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    /// The blocks, each as it is stored.
    ///
    /// # Safety
    /// It was made from the pattern of this matrix, whose values the host can read.
    pub unsafe fn gather(&self, bsr: &Stored) -> Result<HostBlock> {
        let (len, sources) = (self.0.rows.len, self.0.sources());
        let bytes = bsr.block * bsr.block * bsr.value_type.size();
        let copy = HostBlock::new(len.saturating_mul(bytes))?;
        let first = copy.addr();
        for_each_share(len, len * bsr.block, &|positions| {
            for at in positions {
                // SAFETY: each source names a block, and this share of the copy is this thread's.
                unsafe {
                    let from = bsr.values.plus((sources.get(at) >> Source::BITS) as usize * bytes);
                    first.plus(at as usize * bytes).as_ptr::<u8>().copy_from_nonoverlapping(from.as_ptr(), bytes);
                }
            }
        })?;
        Ok(copy)
    }

    /// The transpose of `bsr`, with the values that have been gathered from it.
    pub fn with_values(&self, values: &HostBlock, bsr: &Stored) -> Operator {
        let pattern = self.0.with_values(values, bsr.value_type).stored;
        Operator::plain(Stored { block: bsr.block, column_major_blocks: !bsr.column_major_blocks, ..pattern })
    }
}

/// The rows of an operator in CSR, as the stored ones or as an expansion, and the source of each entry.
#[derive(Clone, Copy)]
pub struct SourcedRows<'a> {
    pub pattern: &'a Checked,
    pub source_type: IndexType,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    Stored(Source),
    Recorded(Integers),
}

impl<'a> SourcedRows<'a> {
    /// The operator's rows are the stored ones.
    pub fn stored(matrix: &'a Checked, form: Form) -> Self {
        Self { pattern: matrix, source_type: source_type(matrix), origin: Origin::Stored(form.how.diagonal) }
    }

    pub fn expanded(expansion: &'a Expansion) -> Self {
        let origin = Origin::Recorded(expansion.sources());
        Self { pattern: expansion.pattern(), source_type: expansion.source_type(), origin }
    }

    /// # Safety
    /// The position is that of an entry.
    #[inline(always)]
    pub unsafe fn source(&self, position: i64) -> i64 {
        match self.origin {
            Origin::Stored(source) => Source::recorded(position, source),
            // SAFETY: each entry has a source.
            Origin::Recorded(sources) => unsafe { sources.get(position) },
        }
    }
}
