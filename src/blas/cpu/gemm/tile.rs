//! The inner kernel. A tile of C, `MV` registers tall and `NR` columns wide, stays in registers while `k` runs: each
//! step loads a column of A and multiplies it by `NR` broadcast elements of B. A's columns must be contiguous, and B
//! may have any strides.
//!
//! Complex numbers stay interleaved. A step adds `a * b.re` and then `(i * a) * b.im`, which is the shared rounding
//! order. The last register of a column may overlap the one before it, so all of a column of C is read before any of
//! it is written.
//!
//! One call does a row of tiles in each of several products, so that tiny products pay for no call or set-up.

// Indices show the shape of a tile better than zipped iterators, and compile faster.
#![allow(clippy::needless_range_loop)]

use super::Operand;
use super::prefetch::{Lookahead, prefetch};
use crate::cpu::factor::Factor;
use invar_base::Scalar;
use invar_host::hints::{is_rarely_set, opaque, unrolled};
use invar_host::number::{Element, Real};
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, offset, sign_mask};

/// What becomes of a tile's sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Update {
    /// C = alpha sum. C is not read.
    Overwrite,
    /// C += alpha sum.
    Add,
    /// C = alpha sum + beta C.
    Scale,
}

/// A row of equal tiles in each of `count` products. No count is 0.
pub struct Strip {
    pub count: usize,
    pub tiles: usize,
    pub k: usize,
    pub a: Operand,
    pub b: Operand,
    pub c: Operand,
    /// Bytes from the start of a column of A or C to its last piece.
    pub last: usize,
    /// If not 0, the bytes from each column of A to that column already rotated for B's imaginary parts.
    pub rotated: usize,
    pub conjugate_b: bool,
    /// The tiles store their sums in place of the update. It is never a `plain_sum`, so those need not test for it.
    pub unfinished: bool,
    /// Unfinished tiles first add so many earlier sums, which wait at C and every `place_step` bytes after it. The
    /// furthest comes first.
    pub joins: usize,
    pub place_step: usize,
    /// The tiles start from the sums in the place after those. The strip then `prefetches`, so other strips need not
    /// test for it.
    pub resumes: bool,
    pub update: Update,
    /// Alpha and beta are 1. A real tile then only adds, which some CPUs do beside the next tile's multiplications.
    pub plain_sum: bool,
    pub alpha: Scalar,
    pub beta: Scalar,
    /// Whether the tiles fetch memory ahead of its use.
    pub prefetches: bool,
    pub ahead: Lookahead,
}

/// # Safety
/// The host can access all that the strip describes, and the CPU has the kernel's instruction set.
pub type TileKernel = unsafe fn(&Strip);

/// The kernels of this many registers, or more, can use a rotated copy of A.
pub const ROTATED_FROM: usize = 3;

/// A [`TileKernel`].
pub unsafe fn kernel<E: Element, C: Cover, const MV: usize, const NR: usize>(strip: &Strip) {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        move || {
            let factors = [Factor::new::<E>(strip.alpha), Factor::new::<E>(strip.beta)];
            let mut entry = 0;
            loop {
                // SAFETY: the tables have `count` entries, each with `tiles` tiles of `NR` columns.
                unsafe {
                    let (a, mut b, mut c) = (strip.a.start(entry), strip.b.start(entry), strip.c.start(entry));
                    let mut tiles = strip.tiles;
                    loop {
                        tile::<E, C, MV, NR>(strip, &factors, (entry, tiles), a, b, c);
                        tiles -= 1;
                        if tiles == 0 {
                            break;
                        }
                        b = b.add(NR * strip.b.column_step);
                        c = c.add(NR * strip.c.column_step);
                    }
                }
                entry += 1;
                if entry == strip.count {
                    break;
                }
            }
        },
    );
}

/// In a wide tile one addition is cheaper than an offset for each column, which the compiler would keep on the stack.
#[inline(always)]
fn next_column<const NR: usize>(column: *mut u8, step: usize) -> *mut u8 {
    if NR > 4 { opaque(column.wrapping_add(step)).cast_mut() } else { column.wrapping_add(step) }
}

#[inline(always)]
unsafe fn load_column<C: Cover, const MV: usize>(from: *const u8, last: usize) -> [C::Register; MV] {
    let mut column = [C::Register::splat(0f32); MV];
    for (i, lanes) in column.iter_mut().enumerate() {
        // SAFETY: the pieces up to `last` lie within a column of the tile, or of its panel of A.
        *lanes = unsafe { C::load(from.add(offset::<C, MV>(i, last)), last) };
    }
    column
}

/// Adds the outer product of `a` and `NR` real numbers, `step` bytes apart from `b`.
#[inline(always)]
unsafe fn add_outer<T: Real, R: Register, const MV: usize, const NR: usize>(
    sums: &mut [[R; MV]; NR],
    a: &[R; MV],
    b: *const u8,
    step: usize,
) {
    // A wide row is reached from several bases, as there are not enough registers for an offset to each column.
    let group = if NR > 8 { 4 } else { NR };
    let mut base = b;
    for j in 0..NR {
        if j > 0 && j % group == 0 {
            base = opaque(b.wrapping_add(j * step));
        }
        // SAFETY: the row of B has the tile's `NR` columns.
        let factor = R::splat(unsafe { base.add(j % group * step).cast::<T>().read_unaligned() });
        for i in 0..MV {
            sums[j][i] = sums[j][i].accumulate::<T>(a[i], factor);
        }
    }
}

/// One real step of a tall tile, which has registers to hold B's row but not A's column.
#[inline(always)]
unsafe fn add_outer_by_rows<T: Real, C: Cover, const MV: usize, const NR: usize>(
    strip: &Strip,
    sums: &mut [[C::Register; MV]; NR],
    a: *const u8,
    b: *const u8,
) {
    let mut row = [C::Register::splat(0f32); NR];
    for j in 0..NR {
        // SAFETY: the row of B has the tile's `NR` columns.
        row[j] = C::Register::splat(unsafe { b.add(j * strip.b.column_step).cast::<T>().read_unaligned() });
    }
    for i in 0..MV {
        // SAFETY: the pieces up to `last` lie within a column of A.
        let lanes = unsafe { C::load(a.add(offset::<C, MV>(i, strip.last)), strip.last) };
        for j in 0..NR {
            sums[j][i] = sums[j][i].accumulate::<T>(lanes, row[j]);
        }
    }
}

/// Runs all the steps of `k`.
#[inline(always)]
unsafe fn sum_over_k<E: Element, C: Cover, const MV: usize, const NR: usize, const ROTATED: bool>(
    strip: &Strip,
    sums: &mut [[C::Register; MV]; NR],
    mut a: *const u8,
    mut b: *const u8,
) {
    let signs = sign_mask::<C::Register, E::Real>(!strip.conjugate_b);
    let mut steps = strip.k;
    loop {
        // SAFETY: the strip has `k` columns of A and rows of B, and this is one of those steps.
        unsafe {
            if const { MV == 4 && NR == 3 && !E::COMPLEX } {
                add_outer_by_rows::<E::Real, C, MV, NR>(strip, sums, a, b);
            } else {
                let mut column = load_column::<C, MV>(a, strip.last);
                add_outer::<E::Real, _, MV, NR>(sums, &column, b, strip.b.column_step);
                if E::COMPLEX {
                    if ROTATED {
                        column = load_column::<C, MV>(a.add(strip.rotated), strip.last);
                    } else {
                        for lanes in &mut column {
                            *lanes = lanes.rotate_in_place::<E::Real>(&signs);
                        }
                    }
                    add_outer::<E::Real, _, MV, NR>(sums, &column, b.add(size_of::<E::Real>()), strip.b.column_step);
                }
            }
        }
        a = a.wrapping_add(strip.a.column_step);
        // Seeing through this, the compiler would walk along a row of B by a chain of additions, which takes longer
        // than the row's multiplications.
        b = opaque(b.wrapping_add(strip.b.row_step));
        steps -= 1;
        if steps == 0 {
            break;
        }
    }
}

#[inline(always)]
unsafe fn tile<E: Element, C: Cover, const MV: usize, const NR: usize>(
    strip: &Strip,
    [alpha, beta]: &[Factor<C::Register>; 2],
    (entry, tiles_left): (usize, usize),
    a: *const u8,
    b: *const u8,
    c: *mut u8,
) {
    let last = strip.last;
    let zero = C::Register::splat(0f32);
    let mut sums = [[zero; MV]; NR];

    // SAFETY: the tile is one of the strip's, as are the sums that wait at multiples of `place_step` after it.
    unsafe {
        if is_rarely_set(&strip.prefetches) {
            prefetch(strip, entry, strip.tiles - tiles_left, c, (last + C::PIECE, NR));
            if strip.resumes {
                let mut column = c.add(strip.joins * strip.place_step);
                for j in 0..NR {
                    sums[j] = load_column::<C, MV>(column, last);
                    column = next_column::<NR>(column, strip.c.column_step);
                }
            }
        }

        if const { E::COMPLEX && MV >= ROTATED_FROM } && strip.rotated != 0 {
            sum_over_k::<E, C, MV, NR, true>(strip, &mut sums, a, b);
        } else {
            sum_over_k::<E, C, MV, NR, false>(strip, &mut sums, a, b);
        }

        if !E::COMPLEX && strip.plain_sum {
            return store::<C, MV, NR>(
                strip,
                &sums,
                c,
                #[inline(always)]
                |sum, old| sum.add::<E::Real>(C::load(old, last)),
            );
        }
        if is_rarely_set(&strip.unfinished) {
            for place in (0..strip.joins).rev() {
                add_tile::<E::Real, C, MV, NR>(strip, &mut sums, c.add(place * strip.place_step));
            }
            return store::<C, MV, NR>(
                strip,
                &sums,
                c,
                #[inline(always)]
                |sum, _| sum,
            );
        }
        let alpha = alpha.reload::<E>();
        match strip.update {
            Update::Overwrite => {
                store::<C, MV, NR>(
                    strip,
                    &sums,
                    c,
                    #[inline(always)]
                    |sum, _| alpha.madd::<E>(sum, zero),
                );
            }
            Update::Add => {
                store::<C, MV, NR>(
                    strip,
                    &sums,
                    c,
                    #[inline(always)]
                    |sum, old| alpha.madd::<E>(sum, C::load(old, last)),
                );
            }
            Update::Scale => {
                let beta = beta.reload::<E>();
                let minus_zero = C::Register::splat(E::Real::from_f64(-0.0));
                store::<C, MV, NR>(
                    strip,
                    &sums,
                    c,
                    #[inline(always)]
                    |sum, old| alpha.madd::<E>(sum, beta.madd::<E>(C::load(old, last), minus_zero)),
                );
            }
        }
    }
}

/// Adds a tile that is laid out as C is.
#[inline(always)]
unsafe fn add_tile<T: Real, C: Cover, const MV: usize, const NR: usize>(
    strip: &Strip,
    sums: &mut [[C::Register; MV]; NR],
    mut from: *mut u8,
) {
    unrolled::<NR>(
        #[inline(always)]
        |j| {
            for i in 0..MV {
                // SAFETY: the pieces up to `last` lie within each of the tile's `NR` columns.
                sums[j][i] =
                    sums[j][i].add::<T>(unsafe { C::load(from.add(offset::<C, MV>(i, strip.last)), strip.last) });
            }
            from = next_column::<NR>(from, strip.c.column_step);
        },
    );
}

/// Writes `update(sum, address)` to each address of a tile.
#[inline(always)]
unsafe fn store<C: Cover, const MV: usize, const NR: usize>(
    strip: &Strip,
    sums: &[[C::Register; MV]; NR],
    mut c: *mut u8,
    update: impl Fn(C::Register, *const u8) -> C::Register,
) {
    unrolled::<NR>(
        #[inline(always)]
        |j| {
            let mut column = sums[j];
            // SAFETY: the pieces up to `last` lie within each of the tile's `NR` columns.
            unsafe {
                for i in 0..MV {
                    column[i] = update(column[i], c.add(offset::<C, MV>(i, strip.last)));
                }
                for i in 0..MV {
                    C::store(column[i], c.add(offset::<C, MV>(i, strip.last)), strip.last);
                }
            }
            c = next_column::<NR>(c, strip.c.column_step);
        },
    );
}
