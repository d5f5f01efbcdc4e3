//! A sorted copy of three-array CSR with a view or a transpose applied, in memory that the caller provides.
//!
//! It records the source of each entry, so that each numeric pass of a product can gather the values again.

use super::buckets::transpose_in_buckets;
use super::place_entries;
use super::placement::Placement;
use crate::cpu::arrays::{Array, Index, Integers};
use crate::cpu::check::check_csr;
use crate::cpu::shares::for_each_coarse_share;
use crate::cpu::sort::sort_rows;
use crate::problem::{Arranged, Arrangement, Csr, Form, IndexType, Operator, Role, Source, Stored};
use invar_base::{Addr, DataType, Result};
use std::ops::Neg;

/// Writes the offsets and sorted columns of the arranged matrix, and the source of each entry. Duplicates stay.
///
/// # Safety
/// `stored` is valid. The copy has room for the arrangement, and the host can access both.
pub unsafe fn arrange(stored: &Csr, arrangement: &Arrangement, copy: &Arranged) -> Result<()> {
    // SAFETY: the contracts are the same.
    unsafe { place_sorted(stored, arrangement, &copy.csr, Some(copy.sources)) }
}

/// Gives each entry of the copy its source, if there is an array for those, and else its value.
///
/// # Safety
/// As for [`arrange`].
unsafe fn place_sorted(stored: &Csr, how: &Arrangement, copy: &Csr, sources: Option<Addr>) -> Result<()> {
    unsafe fn place<O: Index>(operator: &Operator, copy: &Stored, sources: Option<Addr>) -> Result<()> {
        // SAFETY: the matrix is valid, and the copy has room for its entries and can count them.
        unsafe {
            let placement = Placement::<O>::new(operator, copy.starts, copy.base)?;
            match sources {
                Some(sources) => placement.place(copy.columns, sources, Source::recorded),
                None => place_entries(placement, &operator.stored, copy),
            }
        }
        Ok(())
    }

    let operator = Operator { stored: Stored::from(stored), form: Form { how: *how, blockwise: false } };
    let copy = Stored::from(copy);
    let place = if copy.offset_type == IndexType::I32 { place::<i32> } else { place::<i64> };
    // SAFETY: this is the type of the copy's offsets. A sort takes the sources for values of their size.
    unsafe {
        place(&operator, &copy, sources)?;
        if how.direct.is_none() && how.diagonal != Source::One {
            return Ok(());
        }
        sort_rows(&sources.map_or(copy, |values| Stored { value_type: DataType::F64, values, ..copy })).map(drop)
    }
}

/// Writes the values of a copy that [`arrange`] made.
///
/// # Safety
/// The host can read `stored`'s values, and access the copy.
pub unsafe fn gather(stored: &Csr, &Arranged { csr: ref copy, sources }: &Arranged) -> Result<()> {
    let gather_as = match stored.value_type {
        DataType::F32 => gather_as::<f32, 1>,
        DataType::F64 => gather_as::<f64, 1>,
        DataType::C32 => gather_as::<f32, 2>,
        DataType::C64 => gather_as::<f64, 2>,
    };
    // SAFETY: the host can access the arrays, and this is their type.
    unsafe { gather_as(stored, copy, sources) }
}

unsafe fn gather_as<T, const PARTS: usize>(stored: &Csr, copy: &Csr, sources: Addr) -> Result<()>
where
    T: Copy + From<u8> + Neg<Output = T>,
{
    let from = Array::<[T; PARTS]>::new(stored.values);
    let to = Array::<[T; PARTS]>::new(copy.values);
    let sources = Array::<i64>::new(sources);
    // SAFETY: the last offset is in the array.
    let nnz = unsafe { Integers::new(copy.offsets, copy.offset_type).get(copy.rows as i64) } as usize - copy.base;
    for_each_coarse_share(nnz, nnz, &|positions| {
        for position in positions {
            // SAFETY: every source but a one names a stored entry, and each share writes its own values.
            unsafe {
                let source = sources.get(position);
                let kind = source & ((1 << Source::BITS) - 1);
                let mut value =
                    if kind == Source::One as i64 { [1.into(); PARTS] } else { from.get(source >> Source::BITS) };
                if let Some(im) = value.get_mut(1).filter(|_| kind != Source::Same as i64) {
                    *im = if kind == Source::Conjugate as i64 { -*im } else { 0.into() };
                }
                to.set(position, value);
            }
        }
    })
}

/// Checks a matrix, and writes all of its arranged copy. A pattern gets no values.
///
/// # Safety
/// The host can read the matrix and write the copy, which has room for the arrangement.
pub unsafe fn copy_arranged(stored: &Csr, arrangement: &Arrangement, copy: &Csr) -> Result<()> {
    let values = if stored.values.is_null() { Addr::NULL } else { copy.values };
    // SAFETY: the matrix is checked before it is arranged.
    unsafe {
        check_csr(stored, Role::A)?;
        let copy = Csr { values, ..*copy };
        let only_transposes = Form { how: *arrangement, blockwise: false } == Form::PLAIN.transposed();
        if only_transposes && transpose_in_buckets(&Stored::from(stored), &Stored::from(&copy))? {
            return Ok(());
        }
        place_sorted(stored, arrangement, &copy, None)
    }
}
