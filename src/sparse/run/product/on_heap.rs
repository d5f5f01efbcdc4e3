//! Products that never leave the heap, which need neither an engine nor staging.
//!
//! Those steps take several times as long as a small product does. The operands are read in the order that the engine
//! would give them, so the bits are the same.

use super::formats::TermProduct;
use crate::cpu::{self, Checked, HeapMatrix};
use crate::problem::{Csr, Form, Parts, Role, Stored};
use crate::run::input::in_place;
use crate::run::matrix::{Contents, Term};
use invar_base::Result;
use invar_runtime::Call;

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
