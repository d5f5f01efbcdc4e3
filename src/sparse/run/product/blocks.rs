//! Sums and products of BSR, which the CPU computes a block at a time.

use crate::cpu::{self, Combination};
use crate::problem::{Shape, Stored};
use crate::run::matrix::{Contents, Term};
use invar_base::Result;
use invar_runtime::Call;

/// Whether a term can be taken a block at a time. Under any other descriptor, its blocks on the diagonal would have to
/// be filled up with zeros, which an infinity in the other factor would turn into NaNs.
pub(super) fn has_whole_blocks(term: &Term) -> bool {
    let how = term.form.how;
    let is_mirrored = how.direct.is_some() && how.mirrored.is_some();
    term.stored().block > 1 && (term.form.is_whole() || is_mirrored && !term.form.is_unit())
}

/// Combines two terms that have whole blocks into a matrix like this one, on the heap.
#[inline(never)]
pub(in crate::run) fn in_blocks(
    call: &mut Call,
    [a, b]: &[Term; 2],
    how: Combination,
    like: &Stored,
) -> Result<Contents> {
    assert!(has_whole_blocks(a) && has_whole_blocks(b));
    let Shape { rows: m, cols: n } = like.shape();
    call.describe(format_args!("type={} m={m} n={n} block={}", like.value_type.letter(), like.block));
    let operators = [a.on_host(call, how.parts())?, b.on_host(call, how.parts())?];
    // SAFETY: the host can read the terms until the call ends, and `like` describes their combination.
    unsafe { cpu::combine(&operators, how, like) }.map(Contents::owning)
}
