//! The kernels that work element by element.
//!
//! A cover of one element takes any steps. With a wider one the columns are contiguous and fill it at least once. A
//! column's first and last pieces, which may overlap the others, are computed first and stored last, so an input may
//! be the output.

use super::Block;
use crate::cpu::factor::Factor;
use crate::problem::{A, B, C as OUTPUT};
use invar_base::{Scalar, Triangle};
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, One, Register, SEGMENT, Whole, sign_mask};
use std::ops::Range;

// The maps, which are numbers so that they can be constant parameters. From `ADD` on, they read B.
pub const ZERO: usize = 0;
pub const COPY: usize = 1;
pub const SCALE: usize = 2;
pub const ADD: usize = 3;
pub const MULTIPLY: usize = 4;
/// As `MULTIPLY`, where B is the same all the way down a column.
pub const MULTIPLY_COLUMNS: usize = 5;
pub const MAPS: usize = 6;

/// A column with this many pieces aligns its stores.
const ALIGN_FROM: usize = 8;

/// A block's scalars in registers.
#[derive(Clone, Copy)]
struct Constants<R> {
    alpha: Factor<R>,
    beta: Factor<R>,
    beta_is_one: bool,
    /// What conjugates A and B, or leaves them as they are.
    signs: [R; 2],
}

impl<R: Register> Constants<R> {
    #[inline(always)]
    fn new<E: Element>(block: &Block) -> Self {
        let mut signs = [R::splat(0f32); 2];
        for (sign, conjugate) in signs.iter_mut().zip(block.conjugate) {
            if E::COMPLEX && conjugate {
                *sign = sign_mask::<R, E::Real>(false);
            }
        }
        let (alpha, beta) = (Factor::new::<E>(block.alpha), Factor::new::<E>(block.beta));
        Self { alpha, beta, beta_is_one: block.beta == Scalar::ONE, signs }
    }
}

/// Where one column of each view starts, and the steps down it.
#[derive(Clone, Copy)]
struct Columns {
    starts: [*mut u8; 3],
    steps: [usize; 3],
}

impl Columns {
    #[inline(always)]
    unsafe fn new<const MAP: usize>(block: &Block, entry: usize) -> Self {
        let [a, b, c] = &block.views;
        // SAFETY: each view that the map uses has a table with this entry.
        let starts = unsafe {
            let c = c.start(entry);
            [if MAP == ZERO { c } else { a.start(entry) }, if MAP < ADD { c } else { b.start(entry) }, c]
        };
        Self { starts, steps: [a.row_step, b.row_step, c.row_step] }
    }

    #[inline(always)]
    fn advance(&mut self, block: &Block, columns: usize) {
        for (start, view) in self.starts.iter_mut().zip(&block.views) {
            *start = start.wrapping_add(columns.wrapping_mul(view.column_step));
        }
    }

    #[inline(always)]
    fn at<E, C: Cover>(&self, view: usize, row: usize) -> *mut u8 {
        let step = if C::PIECE > size_of::<E>() { size_of::<E>() } else { self.steps[view] };
        self.starts[view].wrapping_add(row.wrapping_mul(step))
    }
}

#[inline(always)]
unsafe fn piece<E: Element, C: Cover, const MAP: usize>(
    with: &Constants<C::Register>,
    columns: &Columns,
    row: usize,
) -> C::Register {
    if MAP == ZERO {
        return C::Register::splat(0f32);
    }
    // SAFETY: `column` asks only for pieces that lie within its rows.
    let a = unsafe { C::load(columns.at::<E, C>(A, row), 0) };
    let a = if E::COMPLEX && MAP <= ADD { a.xor(with.signs[A]) } else { a };
    match MAP {
        COPY => return a,
        SCALE => return with.alpha.madd::<E>(a, with.beta.re),
        MULTIPLY_COLUMNS => return with.alpha.times::<E>(a),
        _ => {}
    }
    // SAFETY: this piece of each input is accessible.
    let b = unsafe { C::load(columns.at::<E, C>(B, row), 0) };
    if MAP == MULTIPLY {
        return Factor::of_lanes::<E>(b).times::<E>(a);
    }
    let b = if E::COMPLEX { b.xor(with.signs[B]) } else { b };
    with.alpha.madd::<E>(a, if with.beta_is_one { b } else { with.beta.times::<E>(b) })
}

#[inline(always)]
unsafe fn column<E: Element, C: Cover, const MAP: usize, const LONG: bool>(
    with: &Constants<C::Register>,
    columns: &Columns,
    rows: Range<usize>,
) {
    let lanes = C::PIECE / size_of::<E>();
    // SAFETY: the rows are accessible and fill a piece, so the first piece, the last and all between lie within them.
    unsafe {
        if lanes == 1 {
            for row in rows {
                C::store(piece::<E, C, MAP>(with, columns, row), columns.at::<E, C>(OUTPUT, row), 0);
            }
            return;
        }
        let last = rows.end - lanes;
        let first_piece = piece::<E, C, MAP>(with, columns, rows.start);
        let last_piece = piece::<E, C, MAP>(with, columns, last);
        let mut row = rows.start + lanes;
        if LONG && rows.len() >= ALIGN_FROM * lanes {
            row -= columns.starts[OUTPUT].addr() % C::PIECE / size_of::<E>();
            while row + lanes < last {
                let upper = piece::<E, C, MAP>(with, columns, row);
                let lower = piece::<E, C, MAP>(with, columns, row + lanes);
                C::store(upper, columns.at::<E, C>(OUTPUT, row), 0);
                C::store(lower, columns.at::<E, C>(OUTPUT, row + lanes), 0);
                row += 2 * lanes;
            }
        }
        while row < last {
            C::store(piece::<E, C, MAP>(with, columns, row), columns.at::<E, C>(OUTPUT, row), 0);
            row += lanes;
        }
        C::store(first_piece, columns.at::<E, C>(OUTPUT, rows.start), 0);
        C::store(last_piece, columns.at::<E, C>(OUTPUT, last), 0);
    }
}

/// A [`Kernel`](super::Kernel).
pub unsafe fn kernel<E: Element, C: Cover, const MAP: usize>(block: &Block) {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        move || {
            // A copy, which the stores cannot change.
            let block = *block;
            let mut with = Constants::new::<E>(&block);
            for entry in 0..block.count {
                // SAFETY: the tables have `count` entries, each with `n` columns of `m` rows.
                unsafe {
                    let mut columns = Columns::new::<MAP>(&block, entry);
                    for _ in 0..block.n {
                        if MAP == MULTIPLY_COLUMNS {
                            with.alpha = Factor::load::<E>(columns.starts[B]);
                        }
                        if C::PIECE == C::Register::BYTES {
                            column::<E, C, MAP, true>(&with, &columns, 0..block.m);
                        } else {
                            column::<E, C, MAP, false>(&with, &columns, 0..block.m);
                        }
                        columns.advance(&block, 1);
                    }
                }
            }
        },
    );
}

/// # Safety
/// As for a [`Kernel`](super::Kernel). The block is square, with contiguous columns.
pub type TriangleKernel = unsafe fn(&Block, Triangle);

/// A [`TriangleKernel`]. It does one column of every entry before the next, so that its branches are predictable.
pub unsafe fn triangle<E: Element, R: Register, const MAP: usize>(block: &Block, triangle: Triangle) {
    #[inline(always)]
    unsafe fn of_each<E: Element, C: Cover, const MAP: usize>(
        block: &Block,
        with: &Constants<C::Register>,
        across: usize,
        rows: Range<usize>,
    ) {
        for entry in 0..block.count {
            // SAFETY: the tables have `count` entries, and these rows of the column are in the triangle.
            unsafe {
                let mut columns = Columns::new::<MAP>(block, entry);
                columns.advance(block, across);
                column::<E, C, MAP, false>(with, &columns, rows.clone());
            }
        }
    }

    R::Simd::outline(
        #[inline(always)]
        move || {
            let block = &{ *block };
            let with = &Constants::<R>::new::<E>(block);
            for across in 0..block.n {
                let rows = triangle.rows(across, block.n);
                // SAFETY: the triangle is accessible, and each cover is no wider than the rows.
                unsafe {
                    match rows.len() * size_of::<E>() {
                        bytes if bytes >= R::BYTES => of_each::<E, Whole<R>, MAP>(block, with, across, rows),
                        SEGMENT.. => of_each::<E, One<R, SEGMENT>, MAP>(block, with, across, rows),
                        8.. if size_of::<E>() <= 8 => of_each::<E, One<R, 8>, MAP>(block, with, across, rows),
                        _ if size_of::<E>() == 4 => of_each::<E, One<R, 4>, MAP>(block, with, across, rows),
                        _ => {}
                    }
                }
            }
        },
    );
}

/// The [`Kernel`](super::Kernel) of `Operation::Accumulate`.
pub unsafe fn accumulate<E: Element, S: Simd>(block: &Block) {
    S::outline(
        #[inline(always)]
        move || {
            let [a, _, c] = &block.views;
            let alpha = E::from_scalar(block.alpha);
            for entry in 0..block.count {
                // SAFETY: the tables have `count` entries, each with `m` terms and one total.
                unsafe {
                    let total = c.start(entry).cast::<E>();
                    let mut sum = total.read_unaligned();
                    for row in 0..block.m {
                        sum = a.at(row, 0).start(entry).cast::<E>().read_unaligned().madd(alpha, sum);
                    }
                    total.write_unaligned(sum);
                }
            }
        },
    );
}

/// A [`Kernel`](super::Kernel) that sets the one column of one entry's C, which is contiguous, to alpha.
pub unsafe fn fill<E: Element>(block: &Block) {
    let value = E::from_scalar(block.alpha);
    // SAFETY: the column has `m` contiguous elements.
    unsafe {
        let column = block.views[OUTPUT].start(0).cast::<E>();
        (0..block.m).for_each(|row| column.add(row).write_unaligned(value));
    }
}
