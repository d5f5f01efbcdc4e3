//! Copies of op(A) and op(B) with contiguous, aligned columns, and the pass that turns finished sums into C.
//!
//! A transposition loads each register as segments from different rows, so that only the cheap shuffles within
//! segments remain. Edges are covered by blocks that overlap, as in the tile kernel.

use super::Operand;
use super::tile::Update;
use invar_base::Scalar;
use invar_host::hints::opaque;
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, SEGMENT, sign_mask};

/// A block of each of `count` matrices, and where its copy goes. No count is 0.
#[derive(Clone, Copy)]
pub struct Packing {
    pub count: usize,
    pub rows: usize,
    pub columns: usize,
    /// One of its steps is the size of an element.
    pub from: Operand,
    /// Its columns are contiguous.
    pub to: Operand,
    pub conjugate: bool,
    /// If not 0, each column is also stored this many bytes on, multiplied by i, or by -i if `conjugate_b`.
    pub rotated: usize,
    pub conjugate_b: bool,
}

impl Packing {
    /// A copy that changes no element.
    #[inline]
    pub fn plain(count: usize, (rows, columns): (usize, usize), from: Operand, to: Operand) -> Self {
        Self { count, rows, columns, from, to, conjugate: false, rotated: 0, conjugate_b: false }
    }
}

/// # Safety
/// The host can access all that the packing describes, the CPU has the kernel's instruction set, and the kernel's
/// cover can span a column.
pub type PackKernel = unsafe fn(&Packing);

/// A [`PackKernel`].
pub unsafe fn kernel<E: Element, C: Cover>(packing: &Packing) {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        move || {
            // A copy, which the stores cannot change.
            let packing = &{ *packing };
            let contiguous = packing.from.row_step == size_of::<E>();
            let has_segments = C::PIECE >= SEGMENT && packing.columns * size_of::<E>() >= SEGMENT;
            for entry in 0..packing.count {
                // SAFETY: the tables have `count` entries, and each way of copying has the steps and sides that it needs.
                unsafe {
                    let (from, to) = (packing.from.start(entry), packing.to.start(entry));
                    if contiguous {
                        copy::<E, C>(packing, from, to);
                    } else if has_segments {
                        transpose::<E, C>(packing, from, to);
                    } else {
                        copy_elements::<E>(packing, from, to);
                    }
                }
            }
        },
    );
}

/// The first row of a column's last register, and the bytes from a register's first piece to its second.
#[inline(always)]
pub fn last_register<E: Element, C: Cover>(rows: usize) -> (usize, usize) {
    let last_piece = rows - C::PIECE / size_of::<E>();
    if C::PAIRED { (0, last_piece * size_of::<E>()) } else { (last_piece, 0) }
}

#[inline(always)]
unsafe fn put<E: Element, C: Cover>(packing: &Packing, mut lanes: C::Register, to: *mut u8, second: usize) {
    if E::COMPLEX && packing.conjugate {
        lanes = lanes.xor(sign_mask::<_, E::Real>(false));
    }
    // SAFETY: `to` is within a column of the copy, which has its rotated twin `rotated` bytes on.
    unsafe {
        C::store(lanes, to, second);
        if E::COMPLEX && packing.rotated != 0 {
            let signs = sign_mask::<_, E::Real>(!packing.conjugate_b);
            C::store(lanes.rotate::<E::Real>(signs), to.add(packing.rotated), second);
        }
    }
}

#[inline(always)]
unsafe fn copy<E: Element, C: Cover>(packing: &Packing, from: *const u8, to: *mut u8) {
    let (last_row, second) = last_register::<E, C>(packing.rows);
    let last = last_row * size_of::<E>();
    for column in 0..packing.columns {
        // SAFETY: every register lies within the block's column.
        unsafe {
            let from = from.add(column * packing.from.column_step);
            let to = to.add(column * packing.to.column_step);
            let mut at = 0;
            while at < last {
                put::<E, C>(packing, C::load(from.add(at), second), to.add(at), second);
                at += C::PIECE;
            }
            put::<E, C>(packing, C::load(from.add(last), second), to.add(last), second);
        }
    }
}

#[inline(always)]
unsafe fn transpose<E: Element, C: Cover>(packing: &Packing, from: *const u8, to: *mut u8) {
    let size = size_of::<E>();
    let side = SEGMENT / size;
    let (row_step, column_step) = (packing.from.row_step, packing.to.column_step);
    let (last_row, second) = last_register::<E, C>(packing.rows);
    let last_column = packing.columns - side;
    // The row, within a register, at which its high half starts.
    let high_row = if C::PIECE == C::Register::BYTES { C::PIECE / 2 / size } else { second / size };

    let mut row = 0;
    loop {
        // SAFETY: the `side` columns of this register's rows lie within the block.
        unsafe {
            let low = from.add(row * row_step);
            let first = Square { low, high: low.wrapping_add(high_row * row_step), to: to.add(row * size) };
            let mut next = first;
            let mut column = 0;
            while column < last_column {
                transpose_square::<E, C>(packing, next, second);
                next.low = opaque(next.low.add(SEGMENT));
                next.high = opaque(next.high.wrapping_add(SEGMENT));
                next.to = next.to.add(side * column_step);
                column += side;
            }
            let last = Square {
                low: first.low.add(last_column * size),
                high: first.high.wrapping_add(last_column * size),
                to: first.to.add(last_column * column_step),
            };
            transpose_square::<E, C>(packing, last, second);
        }
        if row == last_row {
            break;
        }
        row = last_row.min(row + C::PIECE / size);
    }
}

/// One segment of each of a register's rows.
#[derive(Clone, Copy)]
struct Square {
    /// Where the rows of the register's two halves start.
    low: *const u8,
    high: *const u8,
    /// Where the first column of its transpose goes.
    to: *mut u8,
}

#[inline(always)]
unsafe fn transpose_square<E: Element, C: Cover>(packing: &Packing, Square { low, high, to }: Square, second: usize) {
    let (side, step) = (SEGMENT / size_of::<E>(), packing.from.row_step);
    let mut square = [C::Register::splat(0f32); 4];
    // SAFETY: the square lies within the block, and its columns within the copy.
    unsafe {
        for (i, lanes) in square[..side].iter_mut().enumerate() {
            *lanes = C::Register::load_segments(low.add(i * step), high.wrapping_add(i * step), side * step);
        }
        square = transpose_segments::<E, _>(square);
        for (j, &lanes) in square[..side].iter().enumerate() {
            put::<E, C>(packing, lanes, to.add(j * packing.to.column_step), second);
        }
    }
}

/// Transposes the square of elements that each segment forms with the same segment of the next registers.
#[inline(always)]
pub fn transpose_segments<E: Element, R: Register>([a, b, c, d]: [R; 4]) -> [R; 4] {
    match const { SEGMENT / size_of::<E>() } {
        4 => {
            let [ac_low, ac_high] = a.interleave::<E>(c);
            let [bd_low, bd_high] = b.interleave::<E>(d);
            let [first, second] = ac_low.interleave::<E>(bd_low);
            let [third, fourth] = ac_high.interleave::<E>(bd_high);
            [first, second, third, fourth]
        }
        2 => {
            let [first, second] = a.interleave::<E>(b);
            [first, second, c, d]
        }
        _ => [a, b, c, d],
    }
}

/// For blocks with a side shorter than a segment, which never have a rotated copy.
#[inline(always)]
unsafe fn copy_elements<E: Element>(packing: &Packing, from: *const u8, to: *mut u8) {
    let copy = |row: usize, column: usize| {
        // SAFETY: the element lies within the block.
        unsafe {
            let value = from.add(row * packing.from.row_step).cast::<E>().add(column).read_unaligned();
            let place = to.add(column * packing.to.column_step).cast::<E>().add(row);
            place.write_unaligned(value.conjugate_if(packing.conjugate));
        }
    };
    // The inner loop is the longer one.
    if packing.rows < packing.columns {
        (0..packing.rows).for_each(|row| (0..packing.columns).for_each(|column| copy(row, column)));
    } else {
        (0..packing.columns).for_each(|column| (0..packing.rows).for_each(|row| copy(row, column)));
    }
}

/// A block of one C to update from its finished sums.
pub struct Finish {
    pub rows: usize,
    pub columns: usize,
    /// Null if `k` is 0, when C is only scaled.
    pub sums: *const u8,
    pub sums_step: usize,
    pub c: *mut u8,
    pub c_step: usize,
    pub update: Update,
    pub alpha: Scalar,
    pub beta: Scalar,
}

/// # Safety
/// The host can access both blocks, and the CPU has the kernel's instruction set.
pub type FinishKernel = unsafe fn(&Finish);

/// A [`FinishKernel`].
pub unsafe fn finish<E: Element, S: Simd>(block: &Finish) {
    S::outline(
        #[inline(always)]
        move || {
            let (alpha, beta) = (E::from_scalar(block.alpha), E::from_scalar(block.beta));
            let minus_zero = E::from_scalar(Scalar::new(-0.0, -0.0));
            for column in 0..block.columns {
                let sums = block.sums.wrapping_add(column * block.sums_step).cast::<E>();
                let c = block.c.wrapping_add(column * block.c_step).cast::<E>();
                for row in 0..block.rows {
                    // SAFETY: the element lies within the blocks.
                    unsafe {
                        let mut value = match block.update {
                            Update::Overwrite => E::from_scalar(Scalar::ZERO),
                            Update::Scale => c.add(row).read_unaligned().madd(beta, minus_zero),
                            Update::Add => c.add(row).read_unaligned(),
                        };
                        if !block.sums.is_null() {
                            value = sums.add(row).read_unaligned().madd(alpha, value);
                        }
                        c.add(row).write_unaligned(value);
                    }
                }
            }
        },
    );
}
