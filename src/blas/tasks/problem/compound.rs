//! Builds the routines of level 3 from products and a few fillings, in the same way for every device.
//!
//! Such a task's band is its whole output, and `m` is the terms in each sum, or 0 if alpha is.

use super::{A, Band, Diagonal, Filling, Goal, Task, X, Y};
use invar_base::{Access, Addr, Result, Scalar, Transpose, Triangle, try_vec};
use invar_batch::{BatchOperand, Group, LateScalar, Matrices, Types};
use invar_blas::{GemmGroup, GemmShape};
use std::ops::Range;

/// trmm multiplies whole blocks on the diagonal, zeros and all. It has about this many, whose side is a multiple of the unit.
const DIAGONAL_BLOCKS: usize = 32;
const BLOCK_UNIT: usize = 64;
/// Each matrix in scratch has columns that start at multiples of this many bytes, unless they are short.
const COLUMN_ALIGNMENT: usize = 64;
/// Columns a multiple of this many bytes apart would share a few sets of the caches.
const CONFLICT_BYTES: usize = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compound {
    /// gemmt, and the updates of rank k and 2k.
    OneTriangle { triangle: Triangle, transa: Transpose, transb: Transpose, inputs: Inputs },
    /// symm and hemm. `half` is the part of A that is stored beside its diagonal.
    Symmetric { half: Band, on_left: bool },
    /// trmm.
    Triangular { half: Band, on_left: bool, trans: Transpose },
}

/// The factors of a triangle's products.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inputs {
    AThenB,
    BThenA,
    OnlyA,
    /// One product in each order. The second has the conjugate of alpha if the diagonal is real.
    BothWays,
}

pub enum Step<'a> {
    Task(&'a Task),
    /// They do not depend on each other.
    Products(&'a [GemmGroup]),
}

/// The entries of one compound task that share a block of scratch, and what takes their steps in order.
pub struct Steps<'a> {
    task: Task,
    size: usize,
    /// What is left of the scratch.
    scratch: Addr,
    take: &'a mut dyn FnMut(Step) -> Result<()>,
}

/// The leading dimension of a matrix in scratch.
fn padded(rows: usize, size: usize) -> usize {
    let unit = COLUMN_ALIGNMENT / size;
    match rows.next_multiple_of(unit) {
        _ if rows < 4 * unit => rows,
        ld if (ld * size).is_multiple_of(CONFLICT_BYTES) => ld + unit,
        ld => ld,
    }
}

fn bytes_of(band: Band, size: usize) -> usize {
    (padded(band.rows, size) * band.columns * size).next_multiple_of(COLUMN_ALIGNMENT)
}

/// Whether products can write parts of the operand, which they cannot do through a table.
fn has_parts(operand: &BatchOperand) -> bool {
    matches!(operand.matrices, Matrices::Strided { .. })
}

/// The bytes of scratch that each entry needs.
pub fn scratch_bytes(task: &Task, size: usize) -> usize {
    match task.goal {
        _ if task.m == 0 => 0,
        Goal::Compound(Compound::Symmetric { half, .. }) => bytes_of(half, size),
        Goal::Compound(Compound::Triangular { half, .. }) => {
            let copies_of_b = if has_parts(&task.operands[X]) { 1 } else { 2 };
            bytes_of(half, size).saturating_add(bytes_of(task.band, size).saturating_mul(copies_of_b))
        }
        _ => 0,
    }
}

/// The scratch for all of these tasks, whose entries need `entry_bytes` each and are to go about `wave_bytes` at a time.
pub fn room_bytes(tasks: &[Task], entry_bytes: impl Fn(&Task) -> usize, wave_bytes: usize) -> usize {
    let wanted = |task: &Task| {
        let bytes = entry_bytes(task);
        bytes.saturating_mul(task.count).min(wave_bytes).max(bytes)
    };
    tasks.iter().map(wanted).max().unwrap_or(0)
}

impl Steps<'_> {
    /// Hands `take` the steps of all the task's entries, as many at a time as fit in the `room`.
    pub fn give(task: &Task, types: Types, room: Range<Addr>, take: &mut dyn FnMut(Step) -> Result<()>) -> Result<()> {
        let Goal::Compound(compound) = task.goal else { return take(Step::Task(task)) };
        let size = types.data.size();
        let at_once = (room.end.0 - room.start.0).checked_div(scratch_bytes(task, size)).unwrap_or(task.count);
        for first in (0..task.count).step_by(at_once) {
            let task = task.entries(first..task.count.min(first + at_once), types);
            let mut steps = Steps { task, size, scratch: room.start, take };
            match compound {
                Compound::OneTriangle { triangle, transa, transb, inputs } => {
                    steps.one_triangle(triangle, [transa, transb], inputs)
                }
                Compound::Symmetric { half, on_left } => steps.symmetric(half, on_left),
                Compound::Triangular { half, on_left, trans } => steps.triangular(half, on_left, trans),
            }?;
        }
        Ok(())
    }

    /// The task's product of these factors, into all of `c`.
    fn product(&self, [a, b]: [BatchOperand; 2], [transa, transb]: [Transpose; 2], c: BatchOperand) -> GemmGroup {
        let Task { m: k, count, alpha, beta, band, .. } = self.task;
        let (m, n) = (band.rows, band.columns);
        let shape = GemmShape { transa, transb, m, n, k, lda: a.ld, ldb: b.ld, ldc: c.ld, alpha, beta, triangle: None };
        GemmGroup { shape, count, a: a.matrices, b: b.matrices, c: c.matrices }
    }

    fn multiply(&mut self, product: GemmGroup) -> Result<()> {
        if product.has_work() { (self.take)(Step::Products(&[product])) } else { Ok(()) }
    }

    /// A matrix of the band's sizes for each entry.
    fn temporary(&mut self, band: Band) -> BatchOperand {
        let bytes = bytes_of(band, self.size);
        let matrices = Matrices::Strided { base: self.scratch, stride: bytes / self.size };
        self.scratch = self.scratch.plus(bytes * self.task.count);
        let Band { rows, columns, .. } = band;
        BatchOperand { matrices, rows, columns, ld: padded(rows, self.size), access: Access::ReadWrite, triangle: None }
    }

    fn fill(
        &mut self,
        filling: Filling,
        band: Band,
        diagonal: Diagonal,
        from: BatchOperand,
        to: BatchOperand,
    ) -> Result<()> {
        let Task { count, alpha, beta, .. } = self.task;
        let mut task =
            Task { alpha, beta, band, diagonal, ..Task::bare(Goal::Fill(filling), band.rows, count, self.size) };
        task.operands[A] = from;
        task.operands[Y] = to;
        (self.take)(Step::Task(&task))
    }

    fn clear_imaginary_diagonal(&mut self) -> Result<()> {
        let Task { band, diagonal, operands, .. } = self.task;
        if diagonal != Diagonal::Real {
            return Ok(());
        }
        self.fill(Filling::RealDiagonal, Band::whole(band.rows, 1), diagonal, BatchOperand::ABSENT, operands[Y])
    }

    fn one_triangle(&mut self, triangle: Triangle, transposes: [Transpose; 2], inputs: Inputs) -> Result<()> {
        let Task { alpha, beta, diagonal, operands, .. } = self.task;
        let (a, b, c) = (operands[A], operands[X], operands[Y]);
        // Scaling would bring what is in the imaginary parts into the real ones.
        if beta != Scalar::ZERO && beta != Scalar::ONE {
            self.clear_imaginary_diagonal()?;
        }
        let factors = match inputs {
            Inputs::AThenB | Inputs::BothWays => [a, b],
            Inputs::BThenA => [b, a],
            Inputs::OnlyA => [a, a],
        };
        let mut first = self.product(factors, transposes, c);
        first.shape.triangle = Some(triangle);
        self.multiply(first)?;
        if inputs == Inputs::BothWays {
            let alpha = if diagonal == Diagonal::Real { LateScalar::conjugate(alpha) } else { alpha };
            let shape = GemmShape { alpha, beta: Scalar::ONE, lda: b.ld, ldb: a.ld, ..first.shape };
            self.multiply(GemmGroup { shape, a: b.matrices, b: a.matrices, ..first })?;
        }
        self.clear_imaginary_diagonal()
    }

    fn symmetric(&mut self, half: Band, on_left: bool) -> Result<()> {
        let Task { m: terms, diagonal, operands, .. } = self.task;
        let mut whole = operands[A];
        if terms > 0 {
            whole = self.temporary(half);
            self.fill(Filling::Mirror, half, diagonal, operands[A], whole)?;
        }
        let factors = if on_left { [whole, operands[X]] } else { [operands[X], whole] };
        self.multiply(self.product(factors, [Transpose::None; 2], operands[Y]))
    }

    /// Each block of rows of the result, or of columns, is a product that leaves out the blocks of A that are all zero.
    fn triangular(&mut self, half: Band, on_left: bool, trans: Transpose) -> Result<()> {
        let Task { m: side, band: output, diagonal, operands, .. } = self.task;
        let b = operands[X];
        if side == 0 {
            return self.multiply(self.product([b, b], [Transpose::None; 2], b));
        }
        let triangle = self.temporary(half);
        self.fill(Filling::Copy, half, diagonal, operands[A], triangle)?;
        let old = self.temporary(output);
        self.fill(Filling::Copy, output, Diagonal::InBand, b, old)?;
        let new = if has_parts(&b) { b } else { self.temporary(output) };

        let part = |of: BatchOperand, (row, column): (usize, usize)| {
            let Matrices::Strided { base, stride } = of.matrices else { unreachable!("it has parts") };
            BatchOperand {
                matrices: Matrices::Strided { base: base.plus((row + column * of.ld) * self.size), stride },
                ..of
            }
        };
        let is_lower = half.is_lower() == (trans == Transpose::None);
        let block = (side / DIAGONAL_BLOCKS).max(1).next_multiple_of(BLOCK_UNIT);
        let mut products = try_vec(side.div_ceil(block))?;
        for start in (0..side).step_by(block) {
            let lines = start..side.min(start + block);
            let terms = if is_lower == on_left { 0..lines.end } else { start..side };
            let mut product = if on_left {
                let factors = [part(triangle, trans.stored(start, terms.start)), part(old, (terms.start, 0))];
                self.product(factors, [trans, Transpose::None], part(new, (start, 0)))
            } else {
                let factors = [part(old, (0, terms.start)), part(triangle, trans.stored(terms.start, start))];
                self.product(factors, [Transpose::None, trans], part(new, (0, start)))
            };
            *(if on_left { &mut product.shape.m } else { &mut product.shape.n }) = lines.len();
            product.shape.k = terms.len();
            products.push(product);
        }
        // The longest go first, so that the others fill the gaps at the end.
        if is_lower == on_left {
            products.reverse();
        }
        (self.take)(Step::Products(&products))?;
        if has_parts(&b) { Ok(()) } else { self.fill(Filling::Copy, output, Diagonal::InBand, new, b) }
    }
}
