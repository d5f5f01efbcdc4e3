//! A matrix under a descriptor and an operation.

use super::{Contents, Matrix};
use crate::cpu::{self, HeapMatrix};
use crate::problem::{Descr, Form, Kind, Operator, Parts, Shape, Stored};
use invar_base::{Error, Result, Status, Transpose};
use invar_runtime::Call;
use std::sync::Arc;

/// op(descr(A)), for the contents that A had when the term was made.
#[derive(Clone)]
pub struct Term {
    pub(in crate::run) contents: Arc<Contents>,
    pub(in crate::run) form: Form,
}

impl Matrix {
    pub fn term(&self, descr: Descr, op: Transpose) -> Result<Term> {
        let contents = self.contents("A")?;
        Ok(Term { form: Form::new(contents.stored(), descr, op)?, contents })
    }

    /// The left factor of a Hermitian result, which either transpose conjugates.
    pub fn hermitian_factor(&self, op: Transpose) -> Result<Term> {
        self.term(Descr::GENERAL, if op == Transpose::None { op } else { Transpose::Conjugate })
    }

    /// The middle factor of a Hermitian result. A complex one is Hermitian even if it is called symmetric.
    pub fn hermitian_middle(&self, descr: Descr) -> Result<Term> {
        if !matches!(descr.kind, Kind::Symmetric | Kind::Hermitian) {
            return Err(Error::new(Status::Unsupported, "descrB.type must be symmetric or Hermitian"));
        }
        self.term(Descr { kind: Kind::Hermitian, ..descr }, Transpose::None)
    }
}

impl Term {
    /// The arrays as kernels see them, which for CSC is the transpose.
    pub(in crate::run) fn plain(contents: Arc<Contents>) -> Self {
        Self { contents, form: Form::PLAIN }
    }

    pub(in crate::run) fn stored(&self) -> &Stored {
        self.contents.stored()
    }

    /// These parts of the term, unchecked, where the host can read them until the call ends.
    pub(in crate::run) fn on_host(&self, call: &mut Call, parts: Parts) -> Result<Operator> {
        Ok(Operator { stored: self.contents.readable(call, parts)?, form: self.form })
    }

    /// A copy of these parts of the term in CSR, with its entries in the order of the stored ones.
    pub(in crate::run) fn expanded(&self, call: &mut Call, parts: Parts) -> Result<HeapMatrix> {
        self.contents.with_checked(call, parts, |_, matrix| {
            matrix.require(parts)?;
            cpu::expand(matrix, self.form)
        })
    }

    pub fn shape(&self) -> Shape {
        Operator { stored: *self.stored(), form: self.form }.shape()
    }

    pub(in crate::run) fn transposed(&self) -> Self {
        Self { contents: Arc::clone(&self.contents), form: self.form.transposed() }
    }

    /// The conjugate transpose.
    pub fn adjoint(&self) -> Self {
        let mut term = self.transposed();
        if self.stored().value_type.is_complex() {
            term.form = term.form.conjugated();
        }
        term
    }
}
