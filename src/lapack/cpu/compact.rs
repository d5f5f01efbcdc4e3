//! The compact routines. A pack is a tile with a matrix in each lane, so the kernels work on it where it is. One that is
//! wider than a register is taken in parts, and narrower ones are first joined in scratch.

use super::cholesky::cholesky;
use super::factor::{invert, lu};
use super::number::{Form, FormOf, LARGEST_FIXED_SIDE, MOST_LANES, Number, for_side, splat};
use super::qr::{Beside, qr};
use super::substitute::{Diagonal, substitute, substitute_backwards};
use super::tile::Tile;
use super::transfer::{Run, Starts};
use super::update::{Ending, Update};
use crate::compact::{Format, Packed, Plain, Routine};
use invar_base::{Result, Scalar};
use invar_batch::Setting;
use invar_batch::schedule::{Runner, Schedule, Workspace};
use invar_host::simd::{Lanes, Vector};
use invar_host::{isa, pool, shares};
use std::mem::MaybeUninit;
use std::ops::Range;

/// The bytes of packs that repay another thread's copying them.
const CONVERTED_BY_THREAD: usize = 128 << 10;

type Plains<'a> = &'a (dyn Fn(usize) -> Plain + Sync);

struct Kernels {
    lanes: usize,
    run: unsafe fn(&Work, Range<usize>, *mut u8),
    convert: unsafe fn(&Format, Plains, &Packed, Range<usize>, bool),
}

impl Kernels {
    const fn of<V: Vector + 'static, const COMPLEX: bool>() -> Self {
        Self {
            lanes: V::COUNT,
            run: run_units::<FormOf<V, COMPLEX, false>>,
            convert: convert_packs::<FormOf<V, COMPLEX, false>>,
        }
    }
}

struct Work<'a> {
    format: &'a Format,
    routine: Routine,
    operands: &'a [Packed],
}

/// # Safety
/// The host can reach the operands, which are as `Format::run` demands.
pub unsafe fn run(format: &Format, routine: Routine, operands: &[Packed]) -> Result<()> {
    let work = [Work { format, routine, operands }];
    // SAFETY: the kernels are for this type and this CPU.
    let schedule = unsafe { Schedule::new(kernels_for!(Kernels, isa::selected()?, format.dtype), &work) };
    schedule.run(schedule.threads()?)
}

/// A unit is a register of matrices.
impl<'a> Runner for &'a Kernels {
    type Group = Work<'a>;

    fn cost_of(&self, work: &Work) -> f64 {
        let (a, last) = (work.operands[0], work.operands[work.operands.len() - 1]);
        let terms = (a.rows * a.columns) as f64 * last.rows.min(last.columns.max(a.columns)) as f64;
        let parts = if work.format.dtype.is_complex() { 4.0 } else { 1.0 };
        (40.0 + terms * parts) * self.units_of(work, 0.0) as f64
    }

    fn scratch_of(&self, work: &Work, _: f64) -> usize {
        let joined = work.operands.iter().filter(|_| work.format.lanes < self.lanes);
        let inverse = work.operands.iter().filter(|_| matches!(work.routine, Routine::Invert));
        joined.chain(inverse).map(|packed| packed.rows * packed.columns).sum::<usize>()
            * self.lanes
            * work.format.dtype.size()
    }

    fn units_of(&self, work: &Work, _: f64) -> usize {
        work.format.count.div_ceil(self.lanes)
    }

    unsafe fn run(&self, work: &Work, grain: f64, units: Range<usize>, scratch: &mut Workspace) {
        // SAFETY: the units are this thread's, and the scratch is what `scratch_of` has asked for.
        unsafe { (self.run)(work, units.start..units.end.min(self.units_of(work, grain)), scratch.as_mut_ptr().cast()) }
    }
}

/// The stored matrices from `entry` on, in their pack.
#[inline(always)]
fn tile_of<F: Form>(format: &Format, packed: &Packed, entry: usize) -> Tile<F> {
    let element = F::PARTS * format.lanes;
    let pack = entry >> format.lanes.ilog2();
    let start = packed
        .addr
        .as_ptr::<F::Real>()
        .wrapping_add(pack * packed.ld * packed.columns * element + (entry & (format.lanes - 1)));
    Tile {
        start,
        down: element as isize,
        across: (packed.ld * element) as isize,
        imaginary: format.lanes as isize,
        is_conjugated: false,
    }
}

/// A tile with no gaps, which is taken from `scratch`.
#[inline(always)]
fn tile_in<F: Form>(packed: &Packed, scratch: &mut *mut F::Real) -> Tile<F> {
    let (start, element) = (*scratch, F::PARTS * F::LANES);
    *scratch = start.wrapping_add(packed.rows * packed.columns * element);
    Tile {
        start,
        down: element as isize,
        across: (packed.rows * element) as isize,
        imaginary: F::LANES as isize,
        is_conjugated: false,
    }
}

/// Copies between narrow packs, from `entry` on, and the tile that joins them. Spare lanes repeat the last pack.
#[inline(always)]
unsafe fn join<F: Form>(format: &Format, packed: &Packed, entry: usize, joined: Tile<F>, joins: bool) {
    for lane in (0..F::LANES).step_by(format.lanes) {
        let narrow = tile_of::<F>(format, packed, (entry + lane).min((format.packs() - 1) * format.lanes));
        for column in 0..packed.columns {
            for part in 0..packed.rows * F::PARTS {
                // SAFETY: the real is within both, for each of the pack's lanes.
                unsafe {
                    let own = narrow.address(0, column).add(part * format.lanes).cast::<[u8; 16]>();
                    let wide = joined.address(0, column).add(part * F::LANES + lane).cast::<[u8; 16]>();
                    for piece in 0..format.lanes * size_of::<F::Real>() / 16 {
                        if joins { *wide.add(piece) = *own.add(piece) } else { *own.add(piece) = *wide.add(piece) }
                    }
                }
            }
        }
    }
}

unsafe fn run_units<F: Form>(work: &Work, units: Range<usize>, scratch: *mut u8) {
    let rows = work.operands[0].rows;
    let are_square = work.operands.iter().all(|packed| packed.rows == rows && packed.columns == rows);
    let is_unrolled = match work.routine {
        Routine::Gemm { alpha, .. } => alpha != Scalar::ZERO,
        Routine::Qr => false,
        _ => true,
    };
    let has_fixed_side = are_square && is_unrolled && work.format.lanes >= F::LANES;
    // SAFETY: this function has the same contract.
    unsafe { for_side!(run_in_form, F, if has_fixed_side { rows } else { 0 })(work, units, scratch) }
}

unsafe fn run_in_form<F: Form>(work: &Work, units: Range<usize>, scratch: *mut u8) {
    F::Reals::outline(
        #[inline(always)]
        move || {
            if F::SIDE != 0 && work.operands.len() == 1 {
                // SAFETY: the units are accessible.
                return unsafe { run_fixed::<F>(work, units) };
            }
            // With copies of its own, the loop need not read the descriptions again after each store.
            let (format, routine, last) = (*work.format, work.routine, work.operands.len() - 1);
            let operands = [0, 1.min(last), last].map(|index| work.operands[index]);
            let is_narrow = F::SIDE == 0 && format.lanes < F::LANES;
            for unit in units {
                let (entry, mut free) = (unit * F::LANES, scratch.cast());
                let tile = |index: usize| tile_of::<F>(&format, &operands[index], entry);
                let mut tiles = [tile(0), tile(1), tile(2)];
                // SAFETY: the unit is accessible, and the scratch holds the joined operands and an inverse.
                unsafe {
                    if is_narrow {
                        tiles = join_all(work, entry, &mut free);
                    }
                    run_unit(routine, format.is_row_major, &operands, tiles, free);
                    if is_narrow {
                        part_results(work, entry, tiles);
                    }
                }
            }
        },
    );
}

/// Joins each operand's narrow packs in a tile that is taken from `scratch`.
#[inline(never)]
unsafe fn join_all<F: Form>(work: &Work, entry: usize, scratch: &mut *mut F::Real) -> [Tile<F>; 3] {
    let mut tiles = [tile_of::<F>(work.format, &work.operands[0], entry); 3];
    for (tile, packed) in tiles.iter_mut().zip(work.operands) {
        *tile = tile_in(packed, scratch);
        // SAFETY: the packs are accessible, and the scratch holds the joined operands.
        unsafe { join(work.format, packed, entry, *tile, true) };
    }
    tiles
}

#[inline(never)]
unsafe fn part_results<F: Form>(work: &Work, entry: usize, tiles: [Tile<F>; 3]) {
    for (index, packed) in work.operands.iter().enumerate() {
        if index + 1 == work.operands.len() || matches!(work.routine, Routine::Qr) {
            // SAFETY: the packs and the tile that joins them are accessible.
            unsafe { join(work.format, packed, entry, tiles[index], false) };
        }
    }
}

/// A routine on one square operand, which is copied to a tile whose steps are constants.
#[inline(always)]
unsafe fn run_fixed<F: Form>(work: &Work, units: Range<usize>) {
    let Work { format, routine, operands } = *work;
    let (format, packed) = (*format, operands[0]);
    let square = Packed { rows: F::SIDE, columns: F::SIDE, ..packed };
    let mut room = [const { MaybeUninit::<F::Reals>::uninit() }; 2 * LARGEST_FIXED_SIDE * LARGEST_FIXED_SIDE];
    let mut free = room.as_mut_ptr().cast();
    let (a, x) = (tile_in::<F>(&square, &mut free), tile_in::<F>(&square, &mut free));
    let is_turned = format.is_row_major != matches!(routine, Routine::Cholesky { uplo: Setting::Lower });
    for unit in units {
        let stored = tile_of::<F>(&format, &packed, unit * F::LANES);
        let own = if is_turned { stored.transposed() } else { stored };
        // SAFETY: the unit is accessible, and the room holds both tiles.
        unsafe {
            match routine {
                Routine::Lu => {
                    copy_square(own, a, false);
                    lu(a, F::SIDE, F::SIDE, std::ptr::null_mut());
                    copy_square(a, own, false);
                }
                Routine::Cholesky { .. } => {
                    copy_square(own, a, true);
                    cholesky(a, F::SIDE);
                    copy_square(a, own, true);
                }
                _ => {
                    copy_square(own, a, false);
                    invert(a, x, F::SIDE);
                    copy_square(x.transposed(), own, false);
                }
            }
        }
    }
}

#[inline(always)]
unsafe fn copy_square<F: Form>(from: Tile<F>, to: Tile<F>, is_upper: bool) {
    for column in 0..F::SIDE {
        for row in 0..if is_upper { column + 1 } else { F::SIDE } {
            // SAFETY: the element is accessible in both.
            unsafe { to.set_strip(row, column, from.strip(row, column)) };
        }
    }
}

/// A tile as the caller sees it, with its sizes.
#[derive(Clone, Copy)]
struct Matrix<F: Form> {
    tile: Tile<F>,
    rows: usize,
    columns: usize,
}

impl<F: Form> Matrix<F> {
    #[inline(always)]
    fn transposed_if(self, is_wanted: bool) -> Self {
        if is_wanted { Self { tile: self.tile.transposed(), rows: self.columns, columns: self.rows } } else { self }
    }

    #[inline(always)]
    fn op(self, trans: Setting) -> Self {
        Self { tile: self.tile.conjugated_if(trans == Setting::ConjugateTransposed), ..self }
            .transposed_if(trans.transposes())
    }
}

#[inline(always)]
unsafe fn run_unit<F: Form>(
    routine: Routine,
    is_row_major: bool,
    operands: &[Packed; 3],
    tiles: [Tile<F>; 3],
    mut scratch: *mut F::Real,
) {
    let matrix = |index: usize| {
        let Packed { rows, columns, .. } = operands[index];
        Matrix { tile: tiles[index], rows: F::side(rows), columns: F::side(columns) }.transposed_if(is_row_major)
    };
    let a = matrix(0);
    // SAFETY: the tiles have the shapes that the routine demands.
    unsafe {
        match routine {
            Routine::Lu | Routine::Cholesky { .. } | Routine::Qr | Routine::Invert if F::SIDE != 0 => {
                unreachable!("a fixed form takes these in a copy")
            }
            Routine::Lu => _ = lu(a.tile, a.rows, a.columns, std::ptr::null_mut()),
            Routine::Cholesky { uplo } => _ = cholesky(a.transposed_if(uplo == Setting::Lower).tile, a.rows),
            Routine::Qr => qr(a.tile, a.rows, a.columns, Beside::Tau(tiles[1])),
            Routine::Invert => {
                let x = tile_in(&operands[0], &mut scratch).transposed();
                invert(a.tile, x, a.rows);
                for column in 0..a.rows {
                    for row in 0..a.rows {
                        a.tile.set_strip(row, column, x.strip(column, row));
                    }
                }
            }
            Routine::Gemm { transa, transb, alpha, beta } => {
                let (a, b, c) = (a.op(transa), matrix(1).op(transb), matrix(2));
                // B's strips are never conjugated, so A's elements and the sums are instead.
                let conjugates = b.tile.is_conjugated;
                let terms = if F::SIDE == 0 && alpha == Scalar::ZERO { 0 } else { a.columns };
                let ending =
                    Scale { alpha: number(-alpha), beta: number(beta), reads_c: beta != Scalar::ZERO, conjugates };
                Update { c: c.tile, a: a.tile.conjugated_if(conjugates), b: b.tile, terms }
                    .run(c.rows, c.columns, &ending);
            }
            Routine::Trsm { side, uplo, trans, diag, alpha } => {
                let is_right = side == Setting::Right;
                let (a, x) = (a.op(trans).transposed_if(is_right), matrix(1).transposed_if(is_right));
                let diagonal = if diag == Setting::Unit { Diagonal::Unit } else { Diagonal::Stored };
                scale(x, alpha);
                match (uplo == Setting::Lower) == (trans.transposes() == is_right) {
                    _ if alpha == Scalar::ZERO => {}
                    true => substitute(&a.tile, &x.tile, x.rows, x.columns, diagonal),
                    false => substitute_backwards(a.tile, x.tile, x.rows, x.columns, diagonal),
                }
            }
        }
    }
}

#[inline(always)]
fn number<F: Form>(value: Scalar) -> Number<F> {
    Number { re: splat(value.re), im: splat(value.im) }
}

#[inline(always)]
unsafe fn scale<F: Form>(x: Matrix<F>, alpha: Scalar) {
    for column in 0..if alpha == Scalar::ONE { 0 } else { x.columns } {
        for row in 0..x.rows {
            // SAFETY: the element is accessible.
            unsafe {
                let scaled = if alpha == Scalar::ZERO {
                    Number::of(0.0)
                } else {
                    x.tile.strip(row, column).times(number(alpha))
                };
                x.tile.set_strip(row, column, scaled);
            }
        }
    }
}

/// C = alpha times the value + beta C, where the value starts at 0.
#[derive(Clone, Copy)]
struct Scale<F: Form> {
    alpha: Number<F>,
    beta: Number<F>,
    reads_c: bool,
    conjugates: bool,
}

impl<F: Form> Ending<F> for &Scale<F> {
    #[inline(always)]
    unsafe fn start(self, _: Tile<F>, _: usize, _: usize) -> Number<F> {
        Number::of(0.0)
    }

    #[inline(always)]
    unsafe fn finish(self, c: Tile<F>, row: usize, column: usize, value: Number<F>) {
        let value = if F::COMPLEX && self.conjugates { value.conjugate() } else { value };
        // SAFETY: the strip is accessible.
        unsafe {
            let scaled = if self.reads_c { c.strip(row, column).times(self.beta) } else { Number::of(0.0) };
            c.set_strip(row, column, value.madd(self.alpha, scaled));
        }
    }
}

/// Copies matrices into packs, or else out of them.
///
/// # Safety
/// The host can reach all of them, and they are as `Format::convert` demands.
pub unsafe fn convert(format: &Format, plains: Plains, packed: Packed, packs: bool) -> Result<()> {
    let kernels = kernels_for!(Kernels, isa::selected()?, format.dtype);
    let threads = shares::threads_for(format.bytes(packed.rows * packed.columns), CONVERTED_BY_THREAD)?;
    let boundary = |part| shares::boundary(format.packs(), part, threads);
    // SAFETY: each thread has its own packs.
    pool::for_each(threads, threads, |_, part| unsafe {
        (kernels.convert)(format, plains, &packed, boundary(part)..boundary(part + 1), packs)
    });
    Ok(())
}

unsafe fn convert_packs<F: Form>(format: &Format, plains: Plains, packed: &Packed, range: Range<usize>, packs: bool) {
    F::Reals::outline(
        #[inline(always)]
        move || {
            for first in (range.start * format.lanes..range.end * format.lanes).step_by(F::LANES.min(format.lanes)) {
                let tile = tile_of::<F>(format, packed, first);
                // SAFETY: the matrices from `first` on and their lanes of the pack are accessible.
                unsafe {
                    if format.lanes < F::LANES
                        || first + F::LANES > format.count
                        || !convert_register::<F>(format, plains, packed, first, packs)
                    {
                        for lane in 0..F::LANES.min(format.lanes) {
                            let plain = (first + lane < format.count).then(|| plains(first + lane));
                            convert_one(plain, packed, Tile::<F> { start: tile.start.add(lane), ..tile }, packs);
                        }
                    }
                }
            }
        },
    );
}

/// Converts a register of matrices at once, if they have the same pitch, and returns whether they do.
#[inline(always)]
unsafe fn convert_register<F: Form>(
    format: &Format,
    plains: Plains,
    packed: &Packed,
    first: usize,
    packs: bool,
) -> bool {
    let mut starts: Starts<F> = [std::ptr::null_mut(); MOST_LANES];
    let pitch = plains(first).pitch;
    for (lane, start) in starts.iter_mut().enumerate().take(F::LANES) {
        let plain = plains(first + lane);
        if plain.pitch != pitch {
            return false;
        }
        *start = plain.addr.as_ptr();
    }
    let has_no_gaps = packed.ld == packed.rows && pitch == packed.rows * F::ELEMENT_BYTES;
    let (rows, columns) = if has_no_gaps { (packed.rows * packed.columns, 1) } else { (packed.rows, packed.columns) };
    let tile = tile_of::<F>(format, packed, first);
    for column in 0..columns {
        let offset = column * pitch / size_of::<F::Real>();
        let run = Run::<F> { offset, len: rows * F::PARTS, vectors: tile.address(0, column), step: format.lanes };
        // SAFETY: the run is a part of each matrix, and of the pack.
        unsafe { if packs { run.read(&starts) } else { run.write(&starts, u32::MAX) } }
    }
    true
}

/// Converts the matrix of the tile's first lane. A lane with no matrix is given the identity.
unsafe fn convert_one<F: Form>(plain: Option<Plain>, packed: &Packed, tile: Tile<F>, packs: bool) {
    for column in 0..packed.columns {
        for part in 0..packed.rows * F::PARTS {
            // SAFETY: the real is within the matrix and the pack.
            unsafe {
                let in_pack = tile.address(0, column).offset(part as isize * tile.imaginary);
                match plain.map(|plain| plain.addr.plus(column * plain.pitch).as_ptr::<F::Real>().add(part)) {
                    Some(own) if packs => *in_pack = *own,
                    Some(own) => *own = *in_pack,
                    None if packs => {
                        *in_pack = invar_host::number::Real::from_f64(f64::from(part == column * F::PARTS))
                    }
                    None => {}
                }
            }
        }
    }
}
