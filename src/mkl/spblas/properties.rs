//! The sort and pattern properties of oneMKL 2026.3, and the routines that order a matrix.
//!
//! Intel's reference does not number the constants, so the numbers here are Invar's own, and far from any of oneMKL's.
//! A program that was compiled with Intel's header passes other numbers, which are kept without being understood.

use super::arguments::choose;
use super::{Code, Entry, HandleArg};
use invar_base::{Addr, Error, Result};
use invar_sparse::{self as sparse, Claim, Matrix, Property, SortOrder, Structure};
use std::ops::Range;

/// Every enumeration of oneMKL's sparse BLAS lies in this range.
const INTELS_NUMBERS: Range<i32> = 0..256;

/// One of the two enumerations of `mkl_spblas_types.h`.
trait Numbered: Property + 'static {
    const FIRST: i32;
    /// In the order of their numbers.
    const ALL: &'static [Self];

    fn parse(number: i32) -> Result<Claim<Self>> {
        if INTELS_NUMBERS.contains(&number) {
            return Ok(Claim::Foreign(number));
        }
        choose(Self::ARGUMENT, number, Self::FIRST, Self::ALL).map(Claim::Known)
    }

    fn number(claim: Claim<Self>) -> i32 {
        match claim {
            Claim::Known(known) => Self::FIRST + Self::ALL.iter().take_while(|&&other| other != known).count() as i32,
            Claim::Foreign(number) => number,
        }
    }
}

impl Numbered for SortOrder {
    const FIRST: i32 = 1000;
    const ALL: &'static [Self] =
        &[Self::Unknown, Self::Unsorted, Self::Sorted, Self::LikeCsr, Self::LikeCsc, Self::ByRows, Self::ByColumns];
}

impl Numbered for Structure {
    const FIRST: i32 = 1100;
    const ALL: &'static [Self] = &[
        Self::Unknown,
        Self::Unsymmetric,
        Self::StructurallySymmetric,
        Self::Symmetric,
        Self::Hermitian,
        Self::Lower,
        Self::Upper,
        Self::Diagonal,
        Self::BlockDiagonal,
        Self::BlockLower,
        Self::BlockUpper,
    ];
}

pub fn set_sort_property(entry: &Entry, a: HandleArg, sort: i32) -> Code {
    entry.run(&mut |_| a.matrix(entry, "A")?.claim_sort_order(SortOrder::parse(sort)?))
}

pub fn set_pattern_property(entry: &Entry, a: HandleArg, pattern: i32) -> Code {
    entry.run(&mut |_| a.matrix(entry, "A")?.claim_structure(Structure::parse(pattern)?))
}

/// # Safety
/// The slot is null or a writable enumeration.
unsafe fn get<P: Numbered>(
    entry: &Entry,
    a: HandleArg,
    name: &'static str,
    slot: Addr,
    claim: fn(&Matrix) -> Claim<P>,
) -> Code {
    entry.run(&mut |_| {
        let number = P::number(claim(a.matrix(entry, "A")?));
        if slot.is_null() {
            return Err(Error::null(name));
        }
        // SAFETY: the slot is not null.
        unsafe { slot.as_ptr::<i32>().write(number) };
        Ok(())
    })
}

pub unsafe fn get_sort_property(entry: &Entry, a: HandleArg, slot: Addr) -> Code {
    // SAFETY: the slot is the routine's output.
    unsafe { get(entry, a, "p_sort_prop", slot, Matrix::sort_order) }
}

pub unsafe fn get_pattern_property(entry: &Entry, a: HandleArg, slot: Addr) -> Code {
    // SAFETY: the slot is the routine's output.
    unsafe { get(entry, a, "p_pattern_prop", slot, Matrix::structure) }
}

pub fn order(entry: &Entry, a: HandleArg) -> Code {
    entry.run(&mut |call| sparse::order(call, a.matrix(entry, "A")?))
}

pub fn order_coo(entry: &Entry, a: HandleArg, sort: i32) -> Code {
    entry.run(&mut |call| {
        let matrix = a.matrix(entry, "A")?;
        match SortOrder::parse(sort)? {
            Claim::Known(wanted) if wanted.is_of_coordinates() => sparse::order_coordinates(call, matrix, wanted),
            _ => {
                let complaint =
                    format_args!("is {sort}, but must be a SPARSE_COO_DATA constant of Invar's mkl_spblas.h");
                Err(Error::argument("sort_prop", complaint))
            }
        }
    })
}
