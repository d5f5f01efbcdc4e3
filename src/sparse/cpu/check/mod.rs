//! Validation of offsets and indices.
//!
//! [`check`] takes any format, and allows gaps between rows. `csr` holds three-array CSR to the stricter rules that
//! products need, and reports the same faults as a GPU does. `factor` leaves out the rows that a product does not use.

mod csr;
mod declared;
mod factor;

pub use csr::{check_ascent, check_csr};
pub use declared::check_declared;
pub use factor::{RightFactor, check_right_factor, check_used_rows};

use crate::cpu::arrays::{Array, Index, Integers};
use crate::cpu::compiled_for;
use crate::cpu::entries::Pattern;
use crate::cpu::shares::for_each_share;
use crate::problem::{Form, IndexType, Operator, Parts, Stored};
use invar_base::{Addr, Error, Result, Status};
use invar_host::isa;
use invar_host::memory::{self, HostBlock};
use std::ops::{Deref, Range};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};

/// A matrix that is valid, as `cpu` defines it, for as long as this lives. Its values may be null.
#[repr(transparent)]
pub struct Checked(Stored);

impl Checked {
    /// # Safety
    /// The matrix is valid, and stays so.
    pub unsafe fn assume(stored: Stored) -> Self {
        Self(stored)
    }

    /// The positions of the entries of a compressed row.
    #[inline]
    pub(super) fn row(&self, row: usize) -> Range<i64> {
        assert!(self.is_compressed() && row < self.rows);
        // SAFETY: the matrix is valid, and has that row.
        unsafe { Pattern::new(self).row(row as i64) }
    }

    /// The columns of a compressed row, counted from 0.
    #[inline]
    pub(super) fn columns_of(&self, row: usize) -> impl Iterator<Item = i64> {
        let pattern = Pattern::new(self);
        // SAFETY: the matrix is valid, and these are positions of its entries.
        self.row(row).map(move |position| unsafe { pattern.column(position) })
    }

    /// The matrix under a form, which must not mirror it in place unless it is square.
    pub(super) fn under(&self, form: Form) -> Operator {
        assert!(form.how.direct.is_none() || form.how.mirrored.is_none() || self.rows == self.cols);
        Operator { stored: self.0, form }
    }
}

impl Deref for Checked {
    type Target = Stored;

    fn deref(&self) -> &Stored {
        &self.0
    }
}

/// What the offsets of some rows show.
struct Extent {
    /// The furthest end, from 0.
    len: i64,
    /// Whether each row starts where the one before it ends.
    is_gapless: bool,
}

/// The least of the places that threads report.
struct Earliest(AtomicI64);

impl Earliest {
    fn new() -> Self {
        Self(AtomicI64::new(i64::MAX))
    }

    fn report(&self, place: i64) {
        self.0.fetch_min(place, Relaxed);
    }

    fn found(self) -> Option<usize> {
        Some(self.0.into_inner()).filter(|&place| place != i64::MAX).map(|place| place as usize)
    }
}

/// The matrix with its `len`. Refuses bad offsets.
///
/// # Safety
/// The host can read the starts and ends.
pub unsafe fn measure(stored: &Stored) -> Result<Stored> {
    // SAFETY: the contracts are the same.
    Ok(Stored { len: unsafe { extent(stored) }?.len as usize, ..*stored })
}

/// The matrix with the `len` that its last offset gives, if it has one array of offsets and that starts at the base. The
/// other offsets are not checked.
///
/// # Safety
/// The host can read the starts and ends.
#[inline]
pub unsafe fn three_array(stored: &Stored) -> Option<Stored> {
    let offsets = stored.has_offsets().then_some(Integers::new(stored.starts, stored.offset_type))?;
    // SAFETY: there is one more offset than rows.
    let (first, last) = unsafe { (offsets.get(0), offsets.get(stored.rows as i64)) };
    (first == stored.base as i64 && first <= last).then(|| Stored { len: (last - first) as usize, ..*stored })
}

/// One array of offsets for a compressed matrix that has rows, unless those leave gaps or are out of order.
///
/// # Safety
/// The host can read the starts and ends.
pub unsafe fn joined_offsets(stored: &Stored) -> Result<Option<HostBlock>> {
    let size = stored.offset_type.size();
    // SAFETY: each array has an element for each row, and the block one more.
    unsafe {
        if !extent(stored)?.is_gapless {
            return Ok(None);
        }
        let offsets = HostBlock::new((stored.rows + 1) * size)?;
        memory::copy(offsets.addr(), stored.starts, size)?;
        memory::copy(offsets.addr().plus(size), stored.ends, stored.rows * size)?;
        Ok(Some(offsets))
    }
}

/// # Safety
/// The host can read the starts and ends.
unsafe fn extent(stored: &Stored) -> Result<Extent> {
    if !stored.is_compressed() {
        return Ok(Extent { len: stored.len as i64, is_gapless: true });
    }
    let isa = isa::selected()?;
    let survey = |rows: Range<i64>| {
        compiled_for(
            isa,
            #[inline(always)]
            // SAFETY: each share is of the matrix's rows, and this is the type of its offsets.
            || unsafe {
                match stored.offset_type {
                    IndexType::I32 => survey::<i32>(stored, rows),
                    IndexType::I64 => survey::<i64>(stored, rows),
                }
            },
        )
    };
    let len = AtomicI64::new(0);
    let is_gapless = AtomicBool::new(true);
    let bad_row = Earliest::new();
    for_each_share(stored.rows, stored.rows / 8, &|rows| match survey(rows) {
        Ok(share) => {
            len.fetch_max(share.len, Relaxed);
            is_gapless.fetch_and(share.is_gapless, Relaxed);
        }
        Err(row) => bad_row.report(row),
    })?;
    if let Some(row) = bad_row.found() {
        let message = format_args!("the offsets at position {row} are below the base or run backwards");
        return Err(Error::new(Status::InvalidData, message));
    }
    Ok(Extent { len: len.into_inner(), is_gapless: is_gapless.into_inner() })
}

/// The extent of these rows, or the first bad one.
///
/// # Safety
/// The matrix has these rows, and the host can read its offsets, which are of type `O`.
#[inline(always)]
unsafe fn survey<O: Index>(stored: &Stored, rows: Range<i64>) -> Result<Extent, i64> {
    if rows.is_empty() {
        return Ok(Extent { len: 0, is_gapless: true });
    }
    let base = O::new(stored.base as i64);
    // SAFETY: each array has an element for each row.
    let [starts, ends] =
        [stored.starts, stored.ends].map(|array| unsafe { Array::<O>::new(array).slice(rows.clone()) });
    let is_good = |(start, end): (&O, &O)| (base <= *start) & (start <= end);
    if !starts.iter().zip(ends).fold(true, |all, row| all & is_good(row)) {
        return Err(rows.start + starts.iter().zip(ends).take_while(|&row| is_good(row)).count() as i64);
    }
    // SAFETY: there is a row before any but the first.
    let before = if rows.start == 0 { base } else { unsafe { Array::new(stored.ends).get(rows.start - 1) } };
    let is_gapless = starts[0] == before && (stored.has_offsets() || starts[1..] == ends[..ends.len() - 1]);
    let end = if is_gapless { ends[ends.len() - 1] } else { ends.iter().copied().fold(base, O::max) };
    Ok(Extent { len: end.get() - base.get(), is_gapless })
}

/// Measures the matrix, and refuses it if an index is out of range.
///
/// # Safety
/// The host can access the arrays as far as the offsets say, and nothing changes the indices while the result lives.
pub unsafe fn check(stored: &Stored) -> Result<Checked> {
    // SAFETY: the host can read the offsets.
    let Extent { len, is_gapless } = unsafe { extent(stored) }?;
    let stored = Stored { len: len as usize, ..*stored };
    stored.require(Parts::Pattern)?;
    let pattern = Pattern::new(&stored);
    let base = stored.base as i64;
    let isa = isa::selected()?;
    let bad_position = Earliest::new();
    let inspect = |array: Addr, positions: Range<i64>, limit: usize| {
        let allowed = base..base + limit as i64;
        let outside = compiled_for(
            isa,
            #[inline(always)]
            // SAFETY: the positions are within the measured length, so the array is not null.
            || unsafe {
                match stored.index_type {
                    _ if positions.is_empty() => None,
                    IndexType::I32 => first_outside(Array::<i32>::new(array).slice(positions.clone()), allowed),
                    IndexType::I64 => first_outside(Array::<i64>::new(array).slice(positions.clone()), allowed),
                }
            },
        );
        if let Some(nth) = outside {
            bad_position.report(positions.start + nth as i64);
        }
    };
    if is_gapless {
        for_each_share(stored.len, stored.len / 8, &|positions| {
            if !stored.is_compressed() {
                inspect(stored.starts, positions.clone(), stored.rows);
            }
            inspect(stored.columns, positions, stored.cols);
        })?;
    } else {
        for_each_share(stored.rows, stored.len / 8, &|rows| {
            // SAFETY: the matrix has these rows.
            rows.for_each(|row| inspect(stored.columns, unsafe { pattern.row(row) }, stored.cols));
        })?;
    }
    match bad_position.found() {
        None => Ok(Checked(stored)),
        Some(at) => Err(Error::new(Status::InvalidData, format_args!("the index at position {at} is out of range"))),
    }
}

/// The first loop has no early exit, so that it is vectorised.
#[inline(always)]
fn first_outside<I: Index>(indices: &[I], allowed: Range<i64>) -> Option<usize> {
    let allowed = I::new(allowed.start)..I::new(allowed.end);
    let (lowest, highest) =
        indices.iter().fold((I::MAX, I::new(-1)), |(low, high), &index| (low.min(index), high.max(index)));
    if allowed.start <= lowest && highest < allowed.end {
        None
    } else {
        indices.iter().position(|index| !allowed.contains(index))
    }
}
