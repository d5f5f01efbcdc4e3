//! Cutting down the factors of a product to the inner indices that its sparser factor uses.
//!
//! The product keeps its terms and their order, and so its bits. Its cost then follows the rows that it touches, even
//! where a factor has to be transposed or mirrored.

use crate::cpu::{self, Checked, HeapMatrix, Subset};
use crate::problem::{Form, Parts, Role, Stored};
use crate::run::matrix::{Contents, Term};
use invar_base::Result;
use invar_runtime::Call;
use std::sync::Arc;

/// A middle factor is cut down if it has this many rows for each entry of the outer one.
const MIDDLE_ROWS_PER_ENTRY: usize = 2;
/// A transposed factor is cut down if it has this many inner indices, and entries, for each entry of the other.
const LARGER_PER_ENTRY: usize = 4;

/// The term's arrays with their length, if they are three. A copy of any others would be read in another order.
///
/// # Safety
/// The arrays are on the heap.
unsafe fn measured(term: &Term, parts: Parts) -> Option<Stored> {
    let stored = term.stored().restricted_to(parts);
    // SAFETY: the host can read the offsets.
    stored.is_aligned().then(|| unsafe { cpu::three_array(&stored) }).flatten()
}

/// Keeps only these columns of the matrix that a whole form makes of `stored`. What is read is checked.
///
/// # Safety
/// The arrays are on the heap and measured, and the subset has the bound of those columns.
unsafe fn keep_columns(stored: &Stored, form: Form, role: Role, kept: &Subset) -> Result<HeapMatrix> {
    // SAFETY: the matrix is checked before it is taken as such.
    unsafe {
        if form.how.direct.is_none() {
            return cpu::restrict(stored, role, kept, None);
        }
        cpu::check_csr(&stored.csr(), role)?;
        cpu::restrict_columns(&Checked::assume(*stored), kept)
    }
}

/// The columns in which a whole form of the matrix has entries. It is checked.
///
/// # Safety
/// The arrays are on the heap and measured.
unsafe fn used_columns(stored: &Stored, form: Form, role: Role) -> Result<Subset> {
    // SAFETY: the matrix is checked before it is taken as such.
    unsafe {
        cpu::check_csr(&stored.csr(), role)?;
        Subset::of_columns(&Checked::assume(*stored), form)
    }
}

/// For M B M^H, drops the columns in which M has nothing, and the same rows and columns of B, if they are most.
#[inline(never)]
pub(super) fn drop_unused_middle(call: &mut Call, m: &mut Term, b: &mut Term, parts: Parts) -> Result<()> {
    if !call.run_on_heap_alone()? {
        return Ok(());
    }
    // SAFETY: both matrices are on the heap, and B is square with a row for each of M's columns.
    unsafe {
        let Some((outer, middle)) = measured(m, parts).zip(measured(b, parts)) else { return Ok(()) };
        if outer.len >= middle.rows / MIDDLE_ROWS_PER_ENTRY {
            return Ok(());
        }
        outer.require(parts)?;
        middle.require(parts)?;
        let used = used_columns(&outer, m.form, Role::A)?;
        m.contents = Arc::new(Contents::owning(keep_columns(&outer, m.form, Role::A, &used)?));
        b.contents = Arc::new(Contents::owning(cpu::restrict(&middle, Role::B, &used, Some(&used))?));
    }
    Ok(())
}

/// For A B with its values, where one factor would be transposed whole although the other uses few of its entries, drops
/// the inner indices that the other does not use.
#[inline(never)]
pub(super) fn drop_unused_inner(call: &mut Call, terms: &mut [Term; 2]) -> Result<()> {
    const PARTS: Parts = Parts::PatternAndValues;
    let is_transposed = |term: &Term| term.form.how.direct.is_none();
    if !terms.iter().any(is_transposed)
        || !terms.iter().all(|term| term.form.is_whole())
        || !call.run_on_heap_alone()?
    {
        return Ok(());
    }
    // Under these forms, the inner index numbers the columns of both.
    let forms = [terms[0].form, terms[1].form.transposed()];
    let roles = [Role::A, Role::B];
    // SAFETY: both matrices are on the heap, and have as many columns under those forms.
    unsafe {
        let [Some(a), Some(b)] = terms.each_ref().map(|term| measured(term, PARTS)) else { return Ok(()) };
        let stored = [a, b];
        let (sparser, denser) = if a.len < b.len { (0, 1) } else { (1, 0) };
        let inner = terms[0].shape().cols / a.block;
        if !is_transposed(&terms[denser]) || stored[sparser].len >= inner.min(stored[denser].len) / LARGER_PER_ENTRY {
            return Ok(());
        }
        a.require(PARTS)?;
        b.require(PARTS)?;
        let used = used_columns(&stored[sparser], forms[sparser], roles[sparser])?;
        for (nth, term) in terms.iter_mut().enumerate() {
            term.contents = Arc::new(Contents::owning(keep_columns(&stored[nth], forms[nth], roles[nth], &used)?));
        }
    }
    Ok(())
}
