//! Products that never leave the heap, which need neither an engine nor staging.
//!
//! Those steps take several times as long as a small product does. The operands are read in the order that the engine
//! would give them, so the bits are the same.

use super::formats::TermProduct;
use crate::cpu::{self, Checked, HeapMatrix, Subset};
use crate::problem::{Csr, Form, Parts, Role, Stored};
use crate::run::input::in_place;
use crate::run::matrix::{Contents, Term};
use invar_base::Result;
use invar_runtime::Call;
use std::sync::Arc;

/// The middle factor of a triple product is cut down if it has this many rows for each entry of the outer one.
const ROWS_PER_ENTRY: usize = 2;

/// A term as general CSR.
struct Factor {
    csr: Csr,
    _copy: Option<HeapMatrix>,
}

impl Factor {
    #[inline(never)]
    fn new(call: &mut Call, role: Role, term: &Term, parts: Parts) -> Result<Self> {
        let copy = match in_place(call, term, parts)? {
            Some(csr) if term.form == Form::PLAIN => return Ok(Self { csr, _copy: None }),
            // SAFETY: the arrays are on the heap, and are checked before they are copied.
            Some(csr) => unsafe {
                cpu::check_csr(&csr, role)?;
                cpu::to_csr(&Checked::assume(Stored::from(&csr)), term.form)?
            },
            None => term.expanded(call, parts)?,
        };
        Ok(Self { csr: copy.csr(), _copy: Some(copy) })
    }
}

impl TermProduct {
    /// A result with no blocks, and with at least its pattern. It is `None` unless all memory is heap memory.
    #[inline(never)]
    pub(super) fn on_heap_alone(&self, call: &mut Call, like: &Stored) -> Result<Option<Contents>> {
        if !call.run_on_heap_alone()? {
            return Ok(None);
        }
        let parts = self.wanted.parts();
        let a = Factor::new(call, Role::A, &self.terms[0], parts)?;
        let b = Factor::new(call, Role::B, &self.terms[1], parts)?;
        // SAFETY: the factors are on the heap, and `like` describes their product.
        let c = unsafe { cpu::multiply_whole(a.csr, b.csr, self.view.band(), like, parts) }?;
        Ok(Some(Contents::owning(c)))
    }
}

/// For M B M^H, drops the columns in which M has nothing, and the same rows and columns of B, if they are most. The
/// product keeps its terms and their order, and its cost then follows the rows of B that are left.
#[inline(never)]
pub(super) fn drop_unused_middle(call: &mut Call, m: &mut Term, b: &mut Term, parts: Parts) -> Result<()> {
    if !call.run_on_heap_alone()? {
        return Ok(());
    }
    // A copy of any other arrays would be read in another order than they are.
    let measured = |term: &Term| {
        let stored = term.stored().restricted_to(parts);
        // SAFETY: the arrays are on the heap.
        stored.is_aligned().then(|| unsafe { cpu::three_array(&stored) }).flatten()
    };
    let Some((outer, middle)) = measured(m).zip(measured(b)) else { return Ok(()) };
    if outer.len >= middle.rows / ROWS_PER_ENTRY {
        return Ok(());
    }
    outer.require(parts)?;
    middle.require(parts)?;
    // SAFETY: both matrices are on the heap and measured, and B is square with a row for each of M's columns.
    let (outer, middle) = unsafe {
        cpu::check_csr(&outer.csr(), Role::A)?;
        let outer = Checked::assume(outer);
        let used = Subset::of_columns(&outer, m.form)?;
        let outer = match m.form.how.direct {
            Some(_) => cpu::without_empty_columns(&outer, &used)?,
            None => cpu::restrict(&outer, &used, None)?,
        };
        (outer, cpu::restrict(&middle, &used, Some(&used))?)
    };
    m.contents = Arc::new(Contents::owning(outer));
    b.contents = Arc::new(Contents::owning(middle));
    Ok(())
}
