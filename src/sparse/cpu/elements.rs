//! Work on the single elements of a matrix in any format: its diagonal, its scaling, and the sums of its duplicates.

use super::arrays::{Array, Integers};
use super::check::Checked;
use super::compiled_for;
use super::entries::{Pattern, for_each_rows, for_each_stored};
use super::shares::for_each_share;
use super::sources::{Expansion, recorded_value};
use crate::problem::{Csr, Factors, Form, Format, Stored};
use invar_base::{Addr, Result, try_filled};
use invar_host::isa;
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::shares::lengths_to_starts;
use std::ops::Range;

/// Writes the diagonal. Duplicates are added up in their order.
///
/// # Safety
/// The matrix has values, and the host can write as many elements of their type as the diagonal has.
pub unsafe fn diagonal(matrix: &Checked, to: Addr) -> Result<()> {
    unsafe fn diagonal_as<V: Element>(stored: &Stored, to: Addr) -> Result<()> {
        let diagonal = Array::<V>::new(to);
        let values = Array::<V>::new(stored.values);
        // SAFETY: the matrix is valid, and each share of compressed rows has its own elements of the diagonal.
        unsafe {
            (0..(stored.rows.min(stored.cols) * stored.block) as i64).for_each(|row| diagonal.set(row, V::ZERO));
            let add_share = |majors| {
                for_each_stored(stored, majors, |row, column, position, _| {
                    if row == column {
                        diagonal.set(row, diagonal.get(row) + values.get(position));
                    }
                })
            };
            if stored.is_compressed() {
                return for_each_rows(stored, 1, &add_share);
            }
            add_share(0..stored.len as i64);
        }
        Ok(())
    }

    // SAFETY: this is the matrix's type.
    unsafe { typed!(matrix.value_type, diagonal_as)(matrix, to) }
}

/// Multiplies each value by the factor of its row, and then by that of its column.
///
/// # Safety
/// The host can write the matrix's values, and no two rows share any. It can read a factor of their type for each row, and
/// for each column, unless that array is null.
pub unsafe fn scale(matrix: &Checked, factors: Factors) -> Result<()> {
    unsafe fn scale_as<V: Element>(stored: &Stored, Factors { left, right }: Factors) -> Result<()> {
        let isa = isa::selected()?;
        let values = Array::<V>::new(stored.values);
        let scale_share = |majors: Range<i64>| {
            compiled_for(
                isa,
                #[inline(always)]
                // SAFETY: the matrix is valid, and each share has its own values.
                || unsafe {
                    for_each_stored(
                        stored,
                        majors,
                        #[inline(always)]
                        |major, minor, position, _| {
                            let (row, column) =
                                if stored.format == Format::Columns { (minor, major) } else { (major, minor) };
                            let mut value = values.get(position);
                            for (factors, index) in [(left, row), (right, column)] {
                                if !factors.is_null() {
                                    value = product(value, Array::new(factors).get(index));
                                }
                            }
                            values.set(position, value);
                        },
                    )
                },
            )
        };
        // SAFETY: the matrix is valid.
        unsafe { for_each_rows(stored, 1, &scale_share) }
    }

    // SAFETY: this is the matrix's type.
    unsafe { typed!(matrix.value_type, scale_as)(matrix, factors) }
}

/// `x` times `y`, as a GPU rounds it.
#[inline(always)]
pub fn product<V: Element>(x: V, y: V) -> V {
    if V::COMPLEX { x.madd(y, V::ZERO.negated()) } else { x * y }
}

/// Adds up the values at these positions among the sources, from the first on or else from the last.
///
/// # Safety
/// There are sources at the positions, of these values.
#[inline(always)]
pub unsafe fn sum_duplicates<V: Element>(
    values: Array<V>,
    sources: Integers,
    positions: Range<i64>,
    backwards: bool,
) -> V {
    // SAFETY: each source names one of the values.
    let add = |sum: V, at| sum + unsafe { recorded_value(values, sources.get(at)) };
    if backwards { positions.rev().fold(V::ZERO, add) } else { positions.fold(V::ZERO, add) }
}

/// Which elements of a matrix make each entry of its sorted CSR.
pub struct Assembly {
    sorted: Expansion,
    /// Where each row's entries start, and then where the last row's end.
    row_starts: Vec<usize>,
    /// Where the duplicates of each entry start among the sorted elements, and then where the last entry's end.
    duplicates: HostBlock,
}

impl Assembly {
    /// The form takes the stored elements to their places.
    pub fn new(matrix: &Checked, form: Form) -> Result<Self> {
        let sorted = Expansion::new(matrix, form)?.sorted()?;
        let elements = sorted.pattern();
        let mut row_starts = try_filled(0, elements.rows + 1)?;
        let lengths = Array::of(row_starts.as_mut_ptr());
        // SAFETY: the copy is valid, and each share counts its own rows.
        unsafe {
            for_each_rows(elements, 1, &|rows| {
                rows.for_each(|row| lengths.set(row, entry_starts(elements, row).count()))
            })?;
        }
        let len = lengths_to_starts(&mut row_starts);
        let duplicates = HostBlock::new((len + 1).saturating_mul(elements.offset_type.size()))?;
        let starts = Integers::new(duplicates.addr(), elements.offset_type);
        // SAFETY: there is a start for each entry that was counted, and one more.
        unsafe {
            for_each_rows(elements, 1, &|rows| {
                for row in rows {
                    let entries = (row_starts[row as usize] as i64..).zip(entry_starts(elements, row));
                    entries.for_each(|(entry, start)| starts.set(entry, start));
                }
            })?;
            starts.set(len as i64, elements.len as i64);
        }
        Ok(Self { sorted, row_starts, duplicates })
    }

    pub fn len(&self) -> usize {
        self.row_starts[self.row_starts.len() - 1]
    }

    fn starts(&self) -> Integers {
        Integers::new(self.duplicates.addr(), self.sorted.pattern().offset_type)
    }

    /// # Safety
    /// The host can write the result's offsets and columns, which have room for this assembly's rows and entries.
    pub unsafe fn write_pattern(&self, result: &Csr) -> Result<()> {
        let offsets = Integers::new(result.offsets, result.offset_type);
        let from = Pattern::new(self.sorted.pattern());
        let to = Pattern::new(&Stored::from(result));
        let starts = self.starts();
        // SAFETY: each entry starts at one of the sorted elements, and each share writes its own columns.
        unsafe {
            (0..).zip(&self.row_starts).for_each(|(row, start)| offsets.set(row, (start + result.base) as i64));
            for_each_share(self.len(), self.len(), &|entries| {
                entries.for_each(|entry| to.set_column(entry, from.column(starts.get(entry))));
            })
        }
    }

    /// # Safety
    /// The assembly was made from the pattern of this matrix, whose values the host can read. It can write a value for each
    /// entry.
    pub unsafe fn write_values(&self, stored: &Stored, to: Addr) -> Result<()> {
        unsafe fn sum_share<V: Element>(assembly: &Assembly, entries: Range<i64>, from: Addr, to: Addr) {
            let starts = assembly.starts();
            let sources = assembly.sorted.sources();
            for entry in entries {
                // SAFETY: each entry has its duplicates, and this share of the values is this thread's.
                unsafe {
                    Array::<V>::new(to)
                        .set(entry, sum_duplicates(Array::new(from), sources, starts.range(entry), false))
                };
            }
        }

        let sum_share = typed!(stored.value_type, sum_share);
        // SAFETY: this is the type of both arrays of values.
        for_each_share(self.len(), self.sorted.pattern().len, &|entries| unsafe {
            sum_share(self, entries, stored.values, to)
        })
    }
}

/// The positions in a sorted row at which a new column starts.
fn entry_starts(sorted: &Checked, row: i64) -> impl Iterator<Item = i64> {
    let pattern = Pattern::new(sorted);
    let positions = sorted.row(row as usize);
    let first = positions.start;
    // SAFETY: the matrix is valid, and both positions are in the row.
    positions.filter(move |&at| at == first || unsafe { pattern.column(at) != pattern.column(at - 1) })
}
