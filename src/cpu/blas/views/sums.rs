//! The kernels of `Operation::Apply`. Each lane sums one row of A, in order, so an A whose rows are contiguous is
//! transposed in registers on its way. The last register of a column may overlap the one before it.

// Indices show the shape of a tile better than zipped iterators, and compile faster.
#![allow(clippy::needless_range_loop)]

use super::Block;
use crate::base::Scalar;
use crate::cpu::blas::element::{Element, Factor, sign_mask};
use crate::cpu::blas::gemm::pack::transpose_segments;
use crate::cpu::blas::hints::opaque;
use crate::cpu::blas::register::{Cover, Register, SEGMENT, Whole};
use crate::cpu::simd::Simd;

/// An element of the vector. The signs of a complex product are in it, so that A's registers need none.
#[derive(Clone, Copy)]
struct Term<R>([R; 2]);

impl<R: Register> Term<R> {
    #[inline(always)]
    fn signs<E: Element>(conjugate: bool) -> [R; 2] {
        let none = R::splat(0f32);
        if conjugate { [sign_mask::<R, E::Real>(false), none] } else { [none, sign_mask::<R, E::Real>(true)] }
    }

    #[inline(always)]
    unsafe fn load<E: Element>(from: *const u8, signs: &[R; 2]) -> Self {
        // SAFETY: the caller vouches for the element.
        let Factor([re, im]) = unsafe { Factor::<R>::load::<E>(from) };
        Self(if E::COMPLEX { [re.xor(signs[0]), im.xor(signs[1])] } else { [re, im] })
    }

    #[inline(always)]
    fn madd<E: Element>(self, lanes: R, sum: R) -> R {
        let partial = lanes.mul_add::<E::Real>(self.0[0], sum);
        if E::COMPLEX { lanes.swap_pairs::<E::Real>().mul_add::<E::Real>(self.0[1], partial) } else { partial }
    }
}

/// A [`Kernel`](super::Kernel) for `MV` registers of rows, and a contiguous C. A's columns are contiguous, or else it is
/// `TRANSPOSED` and its rows are, and fill a segment.
pub unsafe fn panel<E: Element, C: Cover, const MV: usize, const TRANSPOSED: bool>(block: &Block) {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        move || {
            let ([a, x, y], size) = (block.views, size_of::<E>());
            let zero = C::Register::splat(0f32);
            let signs = Term::signs::<E>(block.conjugate[0]);
            let (alpha, beta) = (Factor::new::<E>(block.alpha), Factor::new::<E>(block.beta));
            let (reads_y, scales_y) = (block.beta != Scalar::ZERO, block.beta != Scalar::ONE);
            // The first row of each register, and of its second half.
            let last = block.m - C::PIECE / size;
            let rows: [usize; MV] =
                std::array::from_fn(|i| if MV > 1 && i == MV - 1 { last } else { i * C::PIECE / size });
            let high = if C::PAIRED { last } else { C::PIECE / 2 / size };

            for entry in 0..block.count {
                let mut sums = [zero; MV];
                // SAFETY: the caller vouches for the block, within which all of these lie.
                unsafe {
                    let (mut from, mut term) = (a.start(entry).cast_const(), x.start(entry).cast_const());
                    if TRANSPOSED {
                        let side = SEGMENT / size;
                        let steps = Steps {
                            row: a.row_step,
                            high: high * a.row_step,
                            last: last * a.row_step,
                            term: x.row_step,
                        };
                        for _ in 0..block.n / side {
                            add_square::<E, C, MV>(&mut sums, from, term, &steps, &signs, 0);
                            from = opaque(from.add(SEGMENT));
                            term = term.wrapping_add(side.wrapping_mul(x.row_step));
                        }
                        // The last square overlaps the one before it.
                        let done = side - block.n % side;
                        if done < side {
                            let term = term.wrapping_sub(done.wrapping_mul(x.row_step));
                            add_square::<E, C, MV>(&mut sums, from.sub(done * size), term, &steps, &signs, done);
                        }
                    } else {
                        for _ in 0..block.n {
                            let factor = Term::load::<E>(term, &signs);
                            for i in 0..MV {
                                sums[i] = factor.madd::<E>(C::load(from.add(rows[i] * size), last * size), sums[i]);
                            }
                            (from, term) = (from.wrapping_add(a.column_step), term.wrapping_add(x.row_step));
                        }
                    }

                    let to = y.start(entry);
                    for i in 0..MV {
                        let old = if reads_y { C::load(to.add(rows[i] * size), last * size) } else { zero };
                        sums[i] =
                            alpha.madd::<E>(sums[i], if reads_y && scales_y { beta.times::<E>(old) } else { old });
                    }
                    for i in 0..MV {
                        C::store(sums[i], to.add(rows[i] * size), last * size);
                    }
                }
            }
        },
    );
}

/// In bytes: to the next row of A, a register's second half, the last register, and the next element of the vector.
struct Steps {
    row: usize,
    high: usize,
    last: usize,
    term: usize,
}

/// Adds the columns of A that a segment of each row holds, but for the first `done`.
#[inline(always)]
unsafe fn add_square<E: Element, C: Cover, const MV: usize>(
    sums: &mut [C::Register; MV],
    from: *const u8,
    term: *const u8,
    steps: &Steps,
    signs: &[C::Register; 2],
    done: usize,
) {
    let (side, zero) = (SEGMENT / size_of::<E>(), C::Register::splat(0f32));
    let mut factors = [Term([zero; 2]); 4];
    let mut low = from;
    // SAFETY: the caller vouches for the segments and for their elements of the vector.
    unsafe {
        for j in 0..side {
            factors[j] = Term::load::<E>(term.wrapping_add(j.wrapping_mul(steps.term)), signs);
        }
        for i in 0..MV {
            if i > 0 {
                low = opaque(if i == MV - 1 {
                    from.add(steps.last)
                } else {
                    low.add(C::PIECE / size_of::<E>() * steps.row)
                });
            }
            let high = opaque(low.wrapping_add(steps.high));
            let mut square = [zero; 4];
            for j in 0..side {
                square[j] = C::Register::load_segments(
                    low.add(j * steps.row),
                    high.wrapping_add(j * steps.row),
                    side * steps.row,
                );
            }
            square = transpose_segments::<E, _>(square);
            for j in 0..side {
                if j >= done {
                    sums[i] = factors[j].madd::<E>(square[j], sums[i]);
                }
            }
        }
    }
}

/// A [`Kernel`](super::Kernel) for one entry with contiguous columns of a register or more, which it reads from end to
/// end, a few at a time. C receives the bare sums.
pub unsafe fn sweep<E: Element, R: Register>(block: &Block) {
    #[inline(always)]
    unsafe fn add_columns<E: Element, R: Register, const N: usize>(block: &Block, first: usize, tail: &mut R) {
        let [a, x, sums] = &block.views;
        let (signs, last) = (Term::signs::<E>(block.conjugate[0]), block.m * size_of::<E>() - R::BYTES);
        let mut factors = [Term([*tail; 2]); N];
        // SAFETY: the caller vouches for these columns, and for the sums.
        unsafe {
            let (from, sums, step) = (a.at(0, first).start(0), sums.start(0), a.column_step);
            for j in 0..N {
                factors[j] = Term::load::<E>(x.at(first + j, 0).start(0), &signs);
            }
            let mut at = 0;
            while at < last {
                let mut sum = Whole::<R>::load(sums.add(at), 0);
                for j in 0..N {
                    sum = factors[j].madd::<E>(Whole::<R>::load(from.add(j * step + at), 0), sum);
                }
                Whole::<R>::store(sum, sums.add(at), 0);
                at += R::BYTES;
            }
            for j in 0..N {
                *tail = factors[j].madd::<E>(Whole::<R>::load(from.add(j * step + last), 0), *tail);
            }
        }
    }

    R::Simd::outline(
        #[inline(always)]
        move || {
            let (mut tail, mut first, bytes) = (R::splat(0f32), 0, block.m * size_of::<E>());
            // SAFETY: the caller vouches for the block.
            unsafe {
                let sums = block.views[2].start(0);
                sums.write_bytes(0, bytes);
                while first + 4 <= block.n {
                    add_columns::<E, R, 4>(block, first, &mut tail);
                    first += 4;
                }
                for column in first..block.n {
                    add_columns::<E, R, 1>(block, column, &mut tail);
                }
                Whole::<R>::store(tail, sums.add(bytes - R::BYTES), 0);
            }
        },
    );
}
