//! Products whose sums have very few terms, and whose columns are long. Nearly all their time goes to C, so the kernel goes
//! down one column after another, with that column's elements of B in registers.

use super::Block;
use super::sums::Term;
use crate::cpu::factor::Factor;
use crate::problem::{A, B};
use invar_base::Scalar;
use invar_host::number::{Element, Real};
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, Whole};

/// The most terms, for real or for complex numbers.
pub const fn most_terms(is_complex: bool) -> usize {
    if is_complex { 2 } else { 4 }
}

/// C = alpha A B + beta C, where B and C have so many columns.
///
/// # Safety
/// As for a [`Kernel`](super::Kernel). The columns of A and C are contiguous and fill a register, and A has at most
/// [`most_terms`] of them.
pub type FewTermsKernel = unsafe fn(&Block, usize);

/// A [`FewTermsKernel`].
pub unsafe fn kernel<E: Element, R: Register>(block: &Block, columns: usize) {
    // SAFETY: the block has that many terms.
    unsafe {
        match block.n {
            1 => with_terms::<E, R, 1>(block, columns),
            3 if const { !E::COMPLEX } => with_terms::<E, R, 3>(block, columns),
            4 if const { !E::COMPLEX } => with_terms::<E, R, 4>(block, columns),
            _ => with_terms::<E, R, 2>(block, columns),
        }
    }
}

unsafe fn with_terms<E: Element, R: Register, const K: usize>(block: &Block, columns: usize) {
    R::Simd::outline(
        #[inline(always)]
        // SAFETY: each update reads only the register of C that it is given.
        move || unsafe {
            // A copy, which the stores to C cannot change.
            let block = &{ *block };
            let alpha = Factor::new::<E>(block.alpha);
            let beta = Factor::new::<E>(block.beta);
            match block.beta {
                Scalar::ZERO => go_down::<E, R, K>(
                    block,
                    columns,
                    #[inline(always)]
                    |sum, _| alpha.madd::<E>(sum, R::splat(0f32)),
                ),
                Scalar::ONE => go_down::<E, R, K>(
                    block,
                    columns,
                    #[inline(always)]
                    |sum, old| alpha.madd::<E>(sum, Whole::<R>::load(old, 0)),
                ),
                _ => go_down::<E, R, K>(
                    block,
                    columns,
                    #[inline(always)]
                    |sum, old| alpha.madd::<E>(sum, beta.times::<E>(Whole::<R>::load(old, 0))),
                ),
            }
        },
    );
}

/// Writes `update(sum, address)` to each register of C.
#[inline(always)]
unsafe fn go_down<E: Element, R: Register, const K: usize>(
    block: &Block,
    columns: usize,
    update: impl Fn(R, *const u8) -> R,
) {
    let [a, b, c] = block.views;
    let mut signs = Term::<R>::signs::<E>(block.conjugate[A]);
    if block.conjugate[B] {
        signs.im = signs.im.xor(R::splat(E::Real::from_f64(-0.0)));
    }
    let last = block.m * size_of::<E>() - R::BYTES;
    for entry in 0..block.count {
        for column in 0..columns {
            // SAFETY: the tables have the entry, and no register starts after `last`.
            unsafe {
                let from = a.start(entry);
                let to = c.at(0, column).start(entry);
                let mut terms = [Term::zero(); K];
                for (nth, term) in terms.iter_mut().enumerate() {
                    *term = Term::load::<E>(b.at(nth, column).start(entry), &signs);
                }
                let updated = std::convert::identity(
                    #[inline(always)]
                    |at: usize| {
                        let mut sum = R::splat(0f32);
                        for (nth, term) in terms.iter().enumerate() {
                            sum = term.madd::<E>(Whole::<R>::load(from.add(nth * a.column_step + at), 0), sum);
                        }
                        update(sum, to.add(at))
                    },
                );
                // The first and the last register may overlap the others, which are aligned, so they are read first.
                let ends = [updated(0), updated(last)];
                let mut at = first_aligned::<E, R>(to);
                while at + R::BYTES < last {
                    let pair = [updated(at), updated(at + R::BYTES)];
                    Whole::<R>::store(pair[0], to.add(at), 0);
                    Whole::<R>::store(pair[1], to.add(at + R::BYTES), 0);
                    at += 2 * R::BYTES;
                }
                if at < last {
                    Whole::<R>::store(updated(at), to.add(at), 0);
                }
                Whole::<R>::store(ends[0], to, 0);
                Whole::<R>::store(ends[1], to.add(last), 0);
            }
        }
    }
}

/// The bytes to the first element after `column` that starts an aligned register, or comes just before one does.
#[inline(always)]
fn first_aligned<E: Element, R: Register>(column: *const u8) -> usize {
    R::BYTES - (column.addr() % R::BYTES).next_multiple_of(size_of::<E>()) % R::BYTES
}
