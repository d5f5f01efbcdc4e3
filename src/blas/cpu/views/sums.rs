//! The kernels of `Operation::Apply` and `Operation::Dot`. In the first, each lane sums one row of A, so an A whose rows
//! are contiguous is transposed in registers on its way. The last register of a line may overlap the one before it.

// Indices show the shape of a tile better than zipped iterators, and compile faster.
#![allow(clippy::needless_range_loop)]

use super::Block;
use crate::cpu::factor::Factor;
use crate::cpu::gemm::pack::transpose_segments;
use crate::problem::{A, C as OUTPUT, DOT_BYTES};
use invar_base::{Addr, Scalar};
use invar_host::hints::opaque;
use invar_host::number::{Element, Real};
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, SEGMENT, Whole, sign_mask};

/// An element of the vector. The signs of a complex product are in it, so that A's registers need none.
#[derive(Clone, Copy)]
pub struct Term<R>(Factor<R>);

impl<R: Register> Term<R> {
    /// The sign bits that each part of a term gets, if A is conjugated or if it is not.
    #[inline(always)]
    pub fn signs<E: Element>(conjugate: bool) -> Factor<R> {
        let none = R::splat(0f32);
        if conjugate {
            Factor { re: sign_mask::<R, E::Real>(false), im: none }
        } else {
            Factor { re: none, im: sign_mask::<R, E::Real>(true) }
        }
    }

    /// # Safety
    /// The host can read an element there.
    #[inline(always)]
    pub unsafe fn load<E: Element>(from: *const u8, signs: &Factor<R>) -> Self {
        // SAFETY: the element is accessible.
        Self::new::<E>(unsafe { Factor::load::<E>(from) }, signs)
    }

    #[inline(always)]
    pub fn new<E: Element>(factor: Factor<R>, signs: &Factor<R>) -> Self {
        Self(if E::COMPLEX { Factor { re: factor.re.xor(signs.re), im: factor.im.xor(signs.im) } } else { factor })
    }

    /// Fills an array until its terms are loaded.
    #[inline(always)]
    pub fn zero() -> Self {
        Self(Factor { re: R::splat(0f32), im: R::splat(0f32) })
    }

    #[inline(always)]
    pub fn madd<E: Element>(self, lanes: R, sum: R) -> R {
        let Self(Factor { re, im }) = self;
        let partial = lanes.mul_add::<E::Real>(re, sum);
        if E::COMPLEX { lanes.swap_pairs::<E::Real>().mul_add::<E::Real>(im, partial) } else { partial }
    }
}

/// A [`Kernel`](super::Kernel) for `MV` registers of rows, and a contiguous C. A's columns are contiguous, or else it is
/// `TRANSPOSED` and its rows are, and fill a segment.
pub unsafe fn panel<E: Element, C: Cover, const MV: usize, const TRANSPOSED: bool>(block: &Block) {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        move || {
            let [a, x, y] = block.views;
            let size = size_of::<E>();
            let zero = C::Register::splat(0f32);
            let signs = Term::signs::<E>(block.conjugate[A]);
            let (alpha, beta) = (Factor::new::<E>(block.alpha), Factor::new::<E>(block.beta));
            let reads_y = block.beta != Scalar::ZERO;
            let scales_y = block.beta != Scalar::ONE;
            // The first row of each register, and of its second half.
            let last = block.m - C::PIECE / size;
            let rows: [usize; MV] =
                std::array::from_fn(|i| if MV > 1 && i == MV - 1 { last } else { i * C::PIECE / size });
            let high = if C::PAIRED { last } else { C::PIECE / 2 / size };

            for entry in 0..block.count {
                let mut sums = [zero; MV];
                // SAFETY: the tables have `count` entries. Each register, the last included, lies within the block's `m` rows.
                unsafe {
                    let mut from = a.start(entry).cast_const();
                    let mut term = x.start(entry).cast_const();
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
                            from = from.wrapping_add(a.column_step);
                            term = term.wrapping_add(x.row_step);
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
    signs: &Factor<C::Register>,
    done: usize,
) {
    let side = SEGMENT / size_of::<E>();
    let zero = C::Register::splat(0f32);
    let mut factors = [Term::zero(); 4];
    let mut low = from;
    // SAFETY: `panel` gives a segment that lies within each of these rows of A, and the vector's terms beside it.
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
        let signs = Term::signs::<E>(block.conjugate[A]);
        let last = block.m * size_of::<E>() - R::BYTES;
        let mut factors = [Term::zero(); N];
        // SAFETY: `first + N` columns are in the block. Each has at least a register of rows, as do the sums.
        unsafe {
            let from = a.at(0, first).start(0);
            let sums = sums.start(0);
            let step = a.column_step;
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
            let bytes = block.m * size_of::<E>();
            // The sums of the last register, which may overlap the one before it, stay out of memory.
            let mut tail = R::splat(0f32);
            let mut first = 0;
            // SAFETY: C has `m` sums, and the columns that are added all come before `n`.
            unsafe {
                let sums = block.views[OUTPUT].start(0);
                sums.write_bytes(0, bytes);
                while first + 4 <= block.n {
                    add_columns::<E, R, 4>(block, first, &mut tail);
                    first += 4;
                }
                match block.n - first {
                    3 => add_columns::<E, R, 3>(block, first, &mut tail),
                    2 => add_columns::<E, R, 2>(block, first, &mut tail),
                    1 => add_columns::<E, R, 1>(block, first, &mut tail),
                    _ => {}
                }
                Whole::<R>::store(tail, sums.add(bytes - R::BYTES), 0);
            }
        },
    );
}

/// The most rows that any [`dot`] takes at once.
pub const MOST_DOT_ROWS: usize = 8;

/// The [`Kernel`](super::Kernel) of `Operation::Dot`, for `ROWS` rows at once, whose sums each take `MV` registers.
/// B is contiguous. The last `DOT_BYTES` of it and of each row are read even if they start before it. C receives the
/// bare sums, and has room for a multiple of [`MOST_DOT_ROWS`].
pub unsafe fn dot<E: Element, R: Register, const MV: usize, const ROWS: usize>(block: &Block) {
    /// `DOT_BYTES` of these, from any place, keep that many of the last bytes.
    static MASKS: [[u8; DOT_BYTES]; 2] = [[0; DOT_BYTES], [u8::MAX; DOT_BYTES]];

    #[inline(always)]
    unsafe fn load<R: Register>(from: *const u8, mask: Option<R>) -> R {
        // SAFETY: `add_terms` loads only within `DOT_BYTES` that are accessible.
        let lanes = unsafe { Whole::<R>::load(from, 0) };
        if let Some(mask) = mask { lanes.and(mask) } else { lanes }
    }

    #[inline(always)]
    unsafe fn add_terms<E: Element, R: Register, const MV: usize, const ROWS: usize>(
        sums: &mut [[R; MV]; ROWS],
        (rows, x, at): (&[*const u8; ROWS], *const u8, usize),
        signs: &Factor<R>,
        masks: Option<&[R; MV]>,
    ) {
        for i in 0..MV {
            let at = at.wrapping_add(i * R::BYTES);
            let mask = masks.map(|masks| masks[i]);
            // SAFETY: `DOT_BYTES` from `at` lie within the vector and each row, or end at their ends, as `dot` allows.
            unsafe {
                let x = load(x.wrapping_add(at), mask);
                let term = Term::new::<E>(Factor::of_lanes::<E>(x), signs);
                for row in 0..ROWS {
                    sums[row][i] = term.madd::<E>(load(rows[row].wrapping_add(at), mask), sums[row][i]);
                }
            }
        }
    }

    const { assert!(MV * R::BYTES == DOT_BYTES) };
    R::Simd::outline(
        #[inline(always)]
        move || {
            let Block { count, m, n, views: [a, x, totals], .. } = *block;
            let size = size_of::<E>();
            let bytes = n * size;
            let zero = R::splat(0f32);
            let signs = Term::signs::<E>(block.conjugate[A]);
            let mut masks = [zero; MV];
            // SAFETY: the masks lie within their table. No row is past the block's last, and C has room for whole `ROWS`.
            unsafe {
                for i in 0..MV {
                    masks[i] = Whole::<R>::load(MASKS.as_ptr().cast::<u8>().add(bytes % DOT_BYTES + i * R::BYTES), 0);
                }
                for entry in 0..count {
                    let from = a.start(entry).cast_const();
                    let x = x.start(entry).cast_const();
                    let to = totals.start(entry);
                    let mut first = 0;
                    while first < m {
                        let mut rows = [from; ROWS];
                        for row in 0..ROWS {
                            rows[row] = from.add((first + row).min(m - 1) * a.row_step);
                        }
                        let mut sums = [[zero; MV]; ROWS];
                        let mut at = 0;
                        while at + DOT_BYTES <= bytes {
                            add_terms::<E, R, MV, ROWS>(&mut sums, (&rows, x, at), &signs, None);
                            at += DOT_BYTES;
                        }
                        if at < bytes {
                            if block.tail_in_turn {
                                for row in 0..ROWS {
                                    sums[row] = rotated(sums[row], bytes - at);
                                }
                            }
                            add_terms::<E, R, MV, ROWS>(
                                &mut sums,
                                (&rows, x, bytes.wrapping_sub(DOT_BYTES)),
                                &signs,
                                Some(&masks),
                            );
                        }
                        store_totals::<E, R, MV, ROWS>(sums, to.add(first * size));
                        first += ROWS;
                    }
                }
            }
        },
    );
}

/// Moves the first `bytes` of a row's sums to their end, where the last terms are added. Adding the second half of the
/// sums to the first pairs the same sums as before.
#[inline(always)]
fn rotated<R: Register, const MV: usize>(sums: [R; MV], bytes: usize) -> [R; MV] {
    let twice = [sums; 2];
    // SAFETY: the sums fill `DOT_BYTES`, so as many bytes from any place in the first copy lie within the two.
    unsafe { twice.as_ptr().byte_add(bytes % DOT_BYTES).cast::<[R; MV]>().read_unaligned() }
}

/// Adds each row's sums by halves, and stores the totals one after another.
#[inline(always)]
unsafe fn store_totals<E: Element, R: Register, const MV: usize, const ROWS: usize>(
    mut sums: [[R; MV]; ROWS],
    to: *mut u8,
) {
    let side = SEGMENT / size_of::<E>();
    let mut segments = [sums[0][0]; ROWS];
    for row in 0..ROWS {
        for apart in [2, 1] {
            for i in 0..apart.min(MV.saturating_sub(apart)) {
                sums[row][i] = sums[row][i].add::<E::Real>(sums[row][i + apart]);
            }
        }
        segments[row] = sums[row][0].fold::<E::Real>();
    }
    for first in 0..ROWS.div_ceil(side) {
        let row = |i: usize| segments[(first * side + i) % ROWS];
        let [a, b, c, d] = transpose_segments::<E, R>([row(0), row(1), row(2), row(3)]);
        let total = match side {
            4 => a.add::<E::Real>(c).add::<E::Real>(b.add::<E::Real>(d)),
            2 => a.add::<E::Real>(b),
            _ => a,
        };
        // SAFETY: `to` has room for `ROWS` totals, and for at least a segment of them.
        unsafe { total.store_one::<SEGMENT>(to.add(first * SEGMENT)) };
    }
}

/// # Safety
/// The host can access so many bytes at both addresses, which are aligned and do not overlap, and the CPU has the
/// kernel's instruction set.
pub type JoinKernel = unsafe fn(Addr, Addr, usize);

/// A [`JoinKernel`]. It adds the numbers at `from` to those at `to`.
pub unsafe fn join<T: Real, S: Simd>(to: Addr, from: Addr, bytes: usize) {
    S::outline(
        #[inline(always)]
        move || {
            let len = bytes / size_of::<T>();
            // SAFETY: a `JoinKernel` is given two aligned arrays that do not overlap. They are scratch.
            let to = unsafe { std::slice::from_raw_parts_mut(to.as_ptr::<T>(), len) };
            // SAFETY: as above.
            let from = unsafe { std::slice::from_raw_parts(from.as_ptr::<T>(), len) };
            for i in 0..len {
                to[i] = to[i] + from[i];
            }
        },
    );
}
