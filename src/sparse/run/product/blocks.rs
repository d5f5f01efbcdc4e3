//! Sums and products of BSR, a block at a time.
//!
//! The pattern of blocks is the sum or product of the terms' skeletons, which are CSR. The CPU then computes the
//! values.

use super::continued::Wanted;
use super::formats::TermProduct;
use crate::cpu::{self, Checked, Combination, Skeleton};
use crate::problem::{MatrixView, Stored};
use crate::run::add::add_by_element;
use crate::run::matrix::{Contents, Term};
use crate::run::memory::OwnedArrays;
use invar_base::{DataType, Result, Scalar};
use invar_runtime::Call;
use std::sync::Arc;

/// Combines two terms in BSR, whose forms are whole, into a matrix like this one on the heap. `view` is that of a
/// product's pattern.
#[inline(never)]
pub(in crate::run) fn in_blocks(
    call: &mut Call,
    [a, b]: &[Term; 2],
    how: Combination,
    view: MatrixView,
    like: &Stored,
) -> Result<Contents> {
    let parts = how.parts();
    a.contents.with_checked(call, parts, |call, left| {
        left.require(parts)?;
        b.contents.with_checked(call, parts, |call, right| {
            right.require(parts)?;
            let skeletons = Box::new([Skeleton::new(left, a.form)?, Skeleton::new(right, b.form)?]);
            let pattern = pattern_of(call, &skeletons, how, view, like)?;
            // SAFETY: the pattern has just been computed from these skeletons, sorted and on the heap. The terms have
            // values if those are combined, and `like` has their types and blocks.
            unsafe { cpu::combine(&skeletons, how, &Checked::assume(*pattern.stored()), like) }.map(Contents::owning)
        })
    })
}

/// The pattern of blocks, on the heap.
#[inline(never)]
fn pattern_of(
    call: &mut Call,
    skeletons: &[Skeleton; 2],
    how: Combination,
    view: MatrixView,
    like: &Stored,
) -> Result<Contents> {
    // SAFETY: the skeletons outlive the terms, and the work on them, which blocks.
    let as_term =
        |skeleton: &Skeleton| Term::plain(Arc::new(unsafe { Contents::new(**skeleton.csr, OwnedArrays::default()) }));
    let terms = skeletons.each_ref().map(as_term);
    let like = Stored { value_type: DataType::F64, ..like.one_entry_per_block() };
    match how {
        Combination::Sum(_) => add_by_element(call, Scalar::ZERO, &terms, &like),
        _ => TermProduct { terms, view, wanted: Wanted::Pattern }.by_element_on_heap(call, &like),
    }
}
