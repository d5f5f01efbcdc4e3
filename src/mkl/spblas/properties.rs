//! The sort and pattern properties of oneMKL 2026.3, and the routines that order a matrix.
//!
//! A property is the caller's claim about the arrays. It is kept and given back, but no routine relies on it.
//!
//! Intel's reference does not number the constants, so the numbers here are Invar's own, and far from any of oneMKL's.
//! A program that was compiled with Intel's header passes other numbers, which are kept without being understood.

use super::arguments::choose;
use super::{Code, Entry};
use invar_base::{Addr, Error, Published, Result, Status};
use invar_sparse::problem::spblas::Stored;
use invar_sparse::run::spblas as ops;
use std::ops::Range;

/// Every enumeration of oneMKL's sparse BLAS lies in this range.
const INTELS_NUMBERS: Range<i32> = 0..256;

/// One of the two enumerations of `mkl_spblas_types.h`.
trait Property: Copy + PartialEq + 'static {
    const ARGUMENT: &'static str;
    /// The number of the first constant, which claims nothing.
    const FIRST: i32;
    const ALL: &'static [Self];

    fn suits(self, stored: &Stored) -> bool;
    /// Whether it guarantees all that a different one does.
    fn refines(self, other: Self) -> bool;

    /// `None` for a number of Intel's.
    fn parse(number: i32) -> Result<Option<Self>> {
        let is_ours = !INTELS_NUMBERS.contains(&number);
        is_ours.then(|| choose(Self::ARGUMENT, number, Self::FIRST, Self::ALL)).transpose()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Unknown,
    Unsorted,
    Sorted,
    LikeCsr,
    LikeCsc,
    ByRows,
    ByColumns,
}

impl Sort {
    fn is_of_coordinates(self) -> bool {
        matches!(self, Self::LikeCsr | Self::LikeCsc | Self::ByRows | Self::ByColumns)
    }
}

impl Property for Sort {
    const ARGUMENT: &'static str = "sort_prop";
    const FIRST: i32 = 1000;
    const ALL: &'static [Self] =
        &[Self::Unknown, Self::Unsorted, Self::Sorted, Self::LikeCsr, Self::LikeCsc, Self::ByRows, Self::ByColumns];

    fn suits(self, stored: &Stored) -> bool {
        if stored.is_compressed() { !self.is_of_coordinates() } else { self != Self::Sorted }
    }

    fn refines(self, other: Self) -> bool {
        use Sort::{ByColumns, ByRows, LikeCsc, LikeCsr, Unknown, Unsorted};
        matches!((self, other), (_, Unknown | Unsorted) | (LikeCsr, ByRows) | (LikeCsc, ByColumns))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Unknown,
    Unsymmetric,
    StructurallySymmetric,
    Symmetric,
    Hermitian,
    Lower,
    Upper,
    Diagonal,
    BlockDiagonal,
    BlockLower,
    BlockUpper,
}

impl Property for Shape {
    const ARGUMENT: &'static str = "pattern_prop";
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

    fn suits(self, stored: &Stored) -> bool {
        stored.block > 1 || !matches!(self, Self::BlockDiagonal | Self::BlockLower | Self::BlockUpper)
    }

    fn refines(self, other: Self) -> bool {
        match other {
            Self::Unknown | Self::Unsymmetric => true,
            Self::StructurallySymmetric => {
                matches!(self, Self::Symmetric | Self::Hermitian | Self::Diagonal | Self::BlockDiagonal)
            }
            Self::Symmetric | Self::Lower | Self::Upper | Self::BlockDiagonal => self == Self::Diagonal,
            Self::BlockLower => matches!(self, Self::Lower | Self::Diagonal | Self::BlockDiagonal),
            Self::BlockUpper => matches!(self, Self::Upper | Self::Diagonal | Self::BlockDiagonal),
            Self::Hermitian | Self::Diagonal => false,
        }
    }
}

/// The numbers that the caller has given.
#[derive(Clone, Copy)]
pub(super) struct Properties {
    sort: i32,
    pattern: i32,
    /// From the first `optimize` on, a property may only be refined.
    settled: bool,
}

impl Default for Properties {
    fn default() -> Self {
        Self { sort: Sort::FIRST, pattern: Shape::FIRST, settled: false }
    }
}

impl Properties {
    /// Those of a copy of the matrix.
    pub(super) fn copied(&self) -> Self {
        Self { settled: false, ..*self }
    }

    /// Returns `new` if it may take the place of `old`.
    fn admit<P: Property>(&self, old: i32, new: i32, stored: &Stored) -> Result<i32> {
        let Some(claim) = P::parse(new)? else { return Ok(new) };
        if !claim.suits(stored) {
            return Err(Error::argument(P::ARGUMENT, "does not suit the matrix's format"));
        }
        if self.settled && P::parse(old)?.is_some_and(|earlier| claim != earlier && !claim.refines(earlier)) {
            let message = format_args!("after mkl_sparse_optimize, {} may only become more specific", P::ARGUMENT);
            return Err(Error::new(Status::Unsupported, message));
        }
        Ok(new)
    }
}

pub(super) fn settle(properties: &Published<Properties>) -> Result<()> {
    properties.update(|old| Ok(Properties { settled: true, ..*old }))
}

pub unsafe fn set_sort_property(entry: &Entry, a: Addr, sort: i32) -> Code {
    entry.run(&mut |_| {
        // SAFETY: the caller's promise.
        let handle = unsafe { entry.handle("A", a)? };
        let stored = handle.matrix.stored();
        handle.properties.update(|old| Ok(Properties { sort: old.admit::<Sort>(old.sort, sort, &stored)?, ..*old }))
    })
}

pub unsafe fn set_pattern_property(entry: &Entry, a: Addr, pattern: i32) -> Code {
    entry.run(&mut |_| {
        // SAFETY: the caller's promise.
        let handle = unsafe { entry.handle("A", a)? };
        let stored = handle.matrix.stored();
        handle.properties.update(|old| {
            old.admit::<Shape>(old.pattern, pattern, &stored).map(|pattern| Properties { pattern, ..*old })
        })
    })
}

unsafe fn get(entry: &Entry, a: Addr, (name, slot): (&'static str, Addr), field: fn(&Properties) -> i32) -> Code {
    // SAFETY: the caller vouches for the handle and for the slot.
    entry.run(&mut |_| unsafe {
        let number = entry.handle("A", a)?.properties.peek(field);
        if slot.is_null() {
            return Err(Error::null(name));
        }
        slot.as_ptr::<i32>().write(number);
        Ok(())
    })
}

pub unsafe fn get_sort_property(entry: &Entry, a: Addr, slot: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe { get(entry, a, ("p_sort_prop", slot), |properties| properties.sort) }
}

pub unsafe fn get_pattern_property(entry: &Entry, a: Addr, slot: Addr) -> Code {
    // SAFETY: the caller's promise.
    unsafe { get(entry, a, ("p_pattern_prop", slot), |properties| properties.pattern) }
}

pub unsafe fn order(entry: &Entry, a: Addr) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let handle = entry.handle("A", a)?;
        ops::order(call, &handle.matrix)?;
        handle.properties.update(|old| Ok(Properties { sort: Sort::FIRST + Sort::Sorted as i32, ..*old }))
    })
}

/// A partial order is met by sorting fully.
pub unsafe fn order_coo(entry: &Entry, a: Addr, sort: i32) -> Code {
    // SAFETY: the caller's promise.
    entry.run(&mut |call| unsafe {
        let handle = entry.handle("A", a)?;
        let Some(wanted) = Sort::parse(sort)?.filter(|wanted| wanted.is_of_coordinates()) else {
            let complaint = format_args!("is {sort}, but must be a SPARSE_COO_DATA constant of Invar's mkl_spblas.h");
            return Err(Error::argument("sort_prop", complaint));
        };
        ops::order_coordinates(call, &handle.matrix, matches!(wanted, Sort::LikeCsc | Sort::ByColumns))?;
        handle.properties.update(|old| {
            let is_known_better = Sort::parse(old.sort)?.is_some_and(|earlier| earlier.refines(wanted));
            Ok(if is_known_better { *old } else { Properties { sort, ..*old } })
        })
    })
}
