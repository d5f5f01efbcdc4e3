//! The kernels for one block of a thin product whose A has short contiguous columns. Each lane sums one row of A. A pass
//! through the block sums a few evenly spaced runs, which are the first to be added to one another, each in registers of
//! its own. Columns that are taller than a register are read in one pass, and the runs' sums wait in memory.

// Indices show the shape of a tile better than zipped iterators, and compile faster.
#![allow(clippy::needless_range_loop)]

use super::Block;
use super::sums::Term;
use crate::cpu::factor::Factor;
use crate::cpu::gemm::pack::last_register;
use crate::problem::sums::{LANES_BYTES, lanes};
use crate::problem::{A, B, C as OUTPUT};
use invar_host::hints::opaque;
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, Whole};
use std::ops::Range;

/// The registers of sums in a pass. No block has more passes than this either.
const SUMS: usize = 8;
/// The most runs in a block.
const MOST_RUNS: usize = LANES_BYTES / size_of::<f32>();
/// The most registers of a tall column that go through a block together.
const TALLEST: usize = 4;
/// The terms that a run takes before its sums go back to memory.
const VISITED_TERMS: usize = 4;

/// # Safety
/// As for a [`Kernel`](super::Kernel). The block is one entry, whose columns the kernel's cover can span.
pub type InterleavedKernel = unsafe fn(&Block, usize);

/// An [`InterleavedKernel`] for so many `columns` of B, of which there are at most `NR`. C receives the bare sums.
pub unsafe fn kernel<E: Element, C: Cover, const NR: usize>(block: &Block, columns: usize) {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        move || {
            // A copy, which the stores to C cannot change.
            let block = &{ *block };
            let (last_row, second) = last_register::<E, C>(block.m);
            // The last column stands in for those that B lacks.
            let offsets: [usize; NR] =
                std::array::from_fn(|j| j.min(columns - 1).wrapping_mul(block.views[B].column_step));
            let mut row = 0;
            loop {
                let mut sums = [[C::Register::splat(0f32); NR]; SUMS];
                // SAFETY: no register starts after `last_row`, so each lies within the block.
                unsafe {
                    for pass in 0..passes::<E, NR>() {
                        sums[pass] = sum_pass::<E, C, NR>(block, (row, second), pass, &offsets);
                    }
                    let totals = by_halves::<E, _, NR>(&mut sums, passes::<E, NR>());
                    for j in 0..columns.min(NR) {
                        C::store(totals[j], block.views[OUTPUT].at(row, j).start(0), second);
                    }
                }
                if row == last_row {
                    break;
                }
                row = last_row.min(row + C::PIECE / size_of::<E>());
            }
        },
    );
}

#[inline(always)]
fn passes<E: Element, const NR: usize>() -> usize {
    const { (lanes(size_of::<E>()) * NR).div_ceil(SUMS) }
}

/// Adds the second half of the first `count` sums to the first half, until one is left.
#[inline(always)]
fn by_halves<E: Element, R: Register, const NR: usize>(sums: &mut [[R; NR]; SUMS], count: usize) -> [R; NR] {
    for half in [4, 2, 1] {
        for i in 0..if half < count { half } else { 0 } {
            for j in 0..NR {
                sums[i][j] = sums[i][j].add::<E::Real>(sums[i + half][j]);
            }
        }
    }
    sums[0]
}

/// Where the factors of a pass's next term are, and the bytes to those of the one after it.
struct Factors {
    a: *const u8,
    b: *const u8,
    a_step: usize,
    b_step: usize,
}

impl Factors {
    /// Adds the term to `sums`, and moves on.
    #[inline(always)]
    unsafe fn add_to<E: Element, C: Cover, const NR: usize>(
        &mut self,
        sums: &mut [C::Register; NR],
        second: usize,
        offsets: &[usize; NR],
        signs: &Factor<C::Register>,
    ) {
        // SAFETY: `sum_pass` adds no more terms than the block has, and `offsets` lead to columns of B.
        unsafe {
            let column = C::load(self.a, second);
            for j in 0..NR {
                sums[j] = Term::load::<E>(self.b.wrapping_add(offsets[j]), signs).madd::<E>(column, sums[j]);
            }
        }
        self.skip(1);
    }

    /// Adds the term to its run's `sums`, and the run's next ones, `TERMS` in all. It then moves on to the next run. The last
    /// register starts at `last`.
    #[inline(always)]
    unsafe fn add_to_run<E: Element, R: Register, const MV: usize, const TERMS: usize>(
        &mut self,
        sums: &mut [R; MV],
        last: usize,
        signs: &Factor<R>,
    ) {
        let mut held = *sums;
        for nth in 0..TERMS {
            let later = nth * lanes(size_of::<E>());
            let column = self.a.wrapping_add(later.wrapping_mul(self.a_step));
            // SAFETY: `sum_registers` adds no more terms than the block has, and its registers lie within a column.
            unsafe {
                let term = Term::load::<E>(self.b.wrapping_add(later.wrapping_mul(self.b_step)), signs);
                for i in 0..MV {
                    let offset = if i == MV - 1 { last } else { i * R::BYTES };
                    held[i] = term.madd::<E>(Whole::<R>::load(column.add(offset), 0), held[i]);
                }
            }
        }
        *sums = held;
        self.skip(1);
    }

    #[inline(always)]
    fn skip(&mut self, terms: usize) {
        // There are not enough registers for an offset to each run.
        self.a = opaque(self.a.wrapping_add(terms.wrapping_mul(self.a_step)));
        self.b = opaque(self.b.wrapping_add(terms.wrapping_mul(self.b_step)));
    }
}

/// The sum of one pass's runs, for the register that starts at `row`. `offsets` lead to the columns of B.
#[inline(always)]
unsafe fn sum_pass<E: Element, C: Cover, const NR: usize>(
    block: &Block,
    (row, second): (usize, usize),
    pass: usize,
    offsets: &[usize; NR],
) -> [C::Register; NR] {
    let [a, b, _] = block.views;
    let passes = passes::<E, NR>();
    let runs = lanes(size_of::<E>()) / passes;
    let signs = Term::signs::<E>(block.conjugate[A]);
    let mut sums = [[C::Register::splat(0f32); NR]; SUMS];
    let terms = block.n.saturating_sub(pass).div_ceil(passes);
    // SAFETY: the register's rows lie within A, and no term past the last is read.
    unsafe {
        let mut next = Factors {
            a: a.at(row, pass).start(0),
            b: b.at(pass, 0).start(0),
            a_step: a.column_step.wrapping_mul(passes),
            b_step: b.row_step.wrapping_mul(passes),
        };
        for _ in 0..terms / runs {
            for run in 0..runs {
                next.add_to::<E, C, NR>(&mut sums[run], second, offsets, &signs);
            }
        }
        for run in 0..runs - 1 {
            if run < terms % runs {
                next.add_to::<E, C, NR>(&mut sums[run], second, offsets, &signs);
            }
        }
    }
    by_halves::<E, _, NR>(&mut sums, runs)
}

/// A [`Kernel`](super::Kernel) for one entry and one column of B, where A's columns are taller than a register. C receives
/// the bare sums.
pub unsafe fn tall_column<E: Element, R: Register>(block: &Block) {
    let bytes = block.m * size_of::<E>();
    let registers = bytes.div_ceil(R::BYTES);
    let parts = registers.div_ceil(TALLEST);
    for part in 0..parts {
        let first = part * registers / parts;
        let end = (part + 1) * registers / parts;
        let kernel = match end - first {
            2 => sum_registers::<E, R, 2>,
            3 => sum_registers::<E, R, 3>,
            _ => sum_registers::<E, R, TALLEST>,
        };
        // SAFETY: each part has at least two registers, which lie within the columns.
        unsafe { kernel(block, first * R::BYTES..bytes.min(end * R::BYTES)) };
    }
}

/// Sums these bytes of the columns, which `MV` registers cover.
unsafe fn sum_registers<E: Element, R: Register, const MV: usize>(block: &Block, bytes: Range<usize>) {
    R::Simd::outline(
        #[inline(always)]
        // SAFETY: each register lies within the bytes, and no term past the last is read.
        move || unsafe {
            let [a, b, sums] = block.views;
            let runs = lanes(size_of::<E>());
            let last = bytes.len() - R::BYTES;
            let signs = Term::signs::<E>(block.conjugate[A]);
            let mut waiting = [[R::splat(0f32); MV]; MOST_RUNS];
            let mut next =
                Factors { a: a.start(0).add(bytes.start), b: b.start(0), a_step: a.column_step, b_step: b.row_step };
            let window = VISITED_TERMS * runs;
            for _ in 0..block.n / window {
                for run in &mut waiting[..runs] {
                    next.add_to_run::<E, R, MV, VISITED_TERMS>(run, last, &signs);
                }
                next.skip(window - runs);
            }
            for term in 0..block.n % window {
                next.add_to_run::<E, R, MV, 1>(&mut waiting[term % runs], last, &signs);
            }
            for half in (0..runs.ilog2()).rev().map(|level| 1 << level) {
                for run in 0..half {
                    for i in 0..MV {
                        waiting[run][i] = waiting[run][i].add::<E::Real>(waiting[run + half][i]);
                    }
                }
            }
            for i in 0..MV {
                Whole::<R>::store(waiting[0][i], sums.start(0).add(bytes.start + last.min(i * R::BYTES)), 0);
            }
        },
    );
}
