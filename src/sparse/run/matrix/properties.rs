//! The caller's claims about the order and the structure of a matrix's entries.
//!
//! They are kept and given back, but no routine relies on them.

use super::Matrix;
use crate::problem::Stored;
use invar_base::{Error, Result, Status};

pub trait Property: Copy + PartialEq {
    /// What messages call it.
    const ARGUMENT: &'static str;

    fn suits(self, stored: &Stored) -> bool;

    /// Whether it guarantees all that a different one does.
    fn refines(self, other: Self) -> bool;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Claim<P> {
    Known(P),
    /// A number from another library's header, which is kept without being understood.
    Foreign(i32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum SortOrder {
    Unknown,
    Unsorted,
    Sorted,
    LikeCsr,
    LikeCsc,
    ByRows,
    ByColumns,
}

impl SortOrder {
    pub fn is_of_coordinates(self) -> bool {
        matches!(self, Self::LikeCsr | Self::LikeCsc | Self::ByRows | Self::ByColumns)
    }
}

impl Property for SortOrder {
    const ARGUMENT: &'static str = "sort_prop";

    fn suits(self, stored: &Stored) -> bool {
        if stored.is_compressed() { !self.is_of_coordinates() } else { self != Self::Sorted }
    }

    fn refines(self, other: Self) -> bool {
        use SortOrder::{ByColumns, ByRows, LikeCsc, LikeCsr, Unknown, Unsorted};
        matches!((self, other), (_, Unknown | Unsorted) | (LikeCsr, ByRows) | (LikeCsc, ByColumns))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Structure {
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

impl Property for Structure {
    const ARGUMENT: &'static str = "pattern_prop";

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

#[derive(Clone, Copy)]
pub(super) struct Properties {
    order: Claim<SortOrder>,
    structure: Claim<Structure>,
    /// From the first `optimize` on, a property may only be refined.
    settled: bool,
}

impl Default for Properties {
    fn default() -> Self {
        Self { order: Claim::Known(SortOrder::Unknown), structure: Claim::Known(Structure::Unknown), settled: false }
    }
}

impl Properties {
    /// Returns `new` if it may take the place of `old`.
    fn admit<P: Property>(&self, old: Claim<P>, new: Claim<P>, stored: &Stored) -> Result<Claim<P>> {
        let Claim::Known(claim) = new else { return Ok(new) };
        if !claim.suits(stored) {
            return Err(Error::argument(P::ARGUMENT, "does not suit the matrix's format"));
        }
        if self.settled && matches!(old, Claim::Known(earlier) if claim != earlier && !claim.refines(earlier)) {
            let message = format_args!("after mkl_sparse_optimize, {} may only become more specific", P::ARGUMENT);
            return Err(Error::new(Status::Unsupported, message));
        }
        Ok(new)
    }
}

impl Matrix {
    pub fn sort_order(&self) -> Claim<SortOrder> {
        self.properties.peek(|properties| properties.order)
    }

    pub fn structure(&self) -> Claim<Structure> {
        self.properties.peek(|properties| properties.structure)
    }

    pub fn claim_sort_order(&self, claim: Claim<SortOrder>) -> Result<()> {
        let stored = self.stored()?;
        self.properties.update(|old| Ok(Properties { order: old.admit(old.order, claim, &stored)?, ..*old }))
    }

    pub fn claim_structure(&self, claim: Claim<Structure>) -> Result<()> {
        let stored = self.stored()?;
        self.properties.update(|old| Ok(Properties { structure: old.admit(old.structure, claim, &stored)?, ..*old }))
    }

    /// Notes that the library has put the entries in this order, unless more than that is claimed already.
    pub(in crate::run) fn note_sorted(&self, order: SortOrder) -> Result<()> {
        self.properties.update(|old| match old.order {
            Claim::Known(earlier) if earlier.refines(order) => Ok(*old),
            _ => Ok(Properties { order: Claim::Known(order), ..*old }),
        })
    }

    pub(in crate::run) fn copy_properties(&self, source: &Self) {
        self.properties.set(source.properties.peek(|properties| Properties { settled: false, ..*properties }));
    }

    pub(in crate::run) fn settle_properties(&self) -> Result<()> {
        if self.properties.peek(|properties| properties.settled) {
            return Ok(());
        }
        self.properties.update(|old| Ok(Properties { settled: true, ..*old }))
    }
}
