//! Validation of a product's right factor, at a cost that follows the rows of it that the product uses.

use super::csr::{check_ascent, check_csr};
use super::first_outside;
use crate::cpu::arrays::{Index, NoValue, TypedCsr};
use crate::problem::{Csr, IndexType, Role};
use invar_base::Result;

/// Only the rows in use are checked if there are this many rows for each entry of the left factor...
const ROWS_PER_ENTRY: usize = 4;
/// ...and if that is quicker. Visiting a row costs as much as checking this many offsets and columns in sequence.
const VISIT_COST: usize = 32;
/// A matrix with fewer offsets and columns than this is always checked whole.
const SMALL: usize = 512;

/// What the check of a right factor has found.
#[derive(Clone, Copy, Debug)]
pub struct RightFactor {
    /// Whether the columns strictly ascend in each row that was checked.
    pub ascends: bool,
    /// The terms of the product, if only the rows that give them were checked. No other row may then be read.
    pub terms: Option<usize>,
}

impl RightFactor {
    /// A factor that has passed `check_ascent`.
    pub fn all_checked(ascends: bool) -> Self {
        Self { ascends, terms: None }
    }

    pub fn is_all_checked(&self) -> bool {
        self.terms.is_none()
    }
}

/// Refuses a B that is malformed in a row that A B uses. It may refuse one that is malformed elsewhere.
///
/// # Safety
/// The host can read both patterns. A is valid unless it has B's arrays, and has B's index type.
pub unsafe fn check_right_factor(a: &Csr, b: &Csr) -> Result<RightFactor> {
    // SAFETY: the contracts are the same.
    unsafe {
        match survey_used_rows(a, b) {
            Some(found) => Ok(found),
            None => check_ascent(b, Role::B).map(RightFactor::all_checked),
        }
    }
}

/// Like [`check_right_factor`], for a product that does not ask about the order. Messages call the factor `role`.
///
/// # Safety
/// As for [`check_right_factor`].
pub unsafe fn check_used_rows(a: &Csr, b: &Csr, role: Role) -> Result<()> {
    // SAFETY: the contracts are the same.
    unsafe { if survey_used_rows(a, b).is_some() { Ok(()) } else { check_csr(b, role) } }
}

/// `None` if the whole of B must be checked, because that is quicker or in order to name a fault.
///
/// # Safety
/// As for [`check_right_factor`].
unsafe fn survey_used_rows(a: &Csr, b: &Csr) -> Option<RightFactor> {
    let whole = b.rows.saturating_add(b.nnz);
    let allowance = whole.checked_sub(a.nnz.saturating_mul(VISIT_COST).saturating_add(SMALL))?;
    if a.nnz > b.rows / ROWS_PER_ENTRY || a.shares_pattern_with(b) {
        return None;
    }
    // SAFETY: A is valid, and this is the index type of both.
    unsafe {
        match b.index_type {
            IndexType::I32 => survey::<i32>(a, b, allowance),
            IndexType::I64 => survey::<i64>(a, b, allowance),
        }
    }
}

/// Gives up after `most_terms`.
unsafe fn survey<I: Index>(a: &Csr, b: &Csr, most_terms: usize) -> Option<RightFactor> {
    let left = TypedCsr::<I, NoValue>::new(a);
    let right = TypedCsr::<I, NoValue>::new(b);
    let mut terms = 0;
    let mut ascends = true;
    // SAFETY: A's columns are rows of B, and a row's offsets are checked before they lead to its columns.
    unsafe {
        for inner in left.columns.slice(left.base..left.offsets.get(a.rows as i64)) {
            let row = right.row(inner.get() - left.base);
            if row.start < right.base || row.end < row.start || row.end > right.base + b.nnz as i64 {
                return None;
            }
            let columns = right.columns.slice(row);
            terms += columns.len();
            if terms > most_terms || first_outside(columns, right.base..right.base + b.cols as i64).is_some() {
                return None;
            }
            ascends = ascends && columns.is_sorted_by(|this, next| this < next);
        }
    }
    Some(RightFactor { ascends, terms: Some(terms) })
}
