//! Products of plain BSR with narrow row-major matrices. A few columns of a whole row of blocks are summed in registers.

use super::scaling::Scaling;
use crate::cpu::arrays::element;
use crate::cpu::block::{Blocks, LARGEST_COMPILED_SIDE, sized};
use crate::cpu::compiled_for;
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::cpu::sums::{Sum, Summed};
use crate::problem::{Application, Form, Operator, Stored};
use invar_base::Result;
use invar_host::isa::{self, Isa};
use invar_host::number::Element;
use std::ops::Range;

/// The columns that are summed together.
const WIDTH: usize = 4;
/// Wider operands gain more from the long registers of `panels` than its copy of the matrix costs.
const MOST_BYTES: usize = 128;

/// Whether the matrix is one that is multiplied fastest as it is stored, by vectors or by narrow matrices.
#[inline]
pub fn is_plain_and_small(operator: &Operator) -> bool {
    operator.form == Form::PLAIN && has_small_blocks(&operator.stored)
}

#[inline]
pub fn has_small_blocks(stored: &Stored) -> bool {
    (2..=LARGEST_COMPILED_SIDE).contains(&stored.block)
}

pub fn suits(operator: &Operator, job: &Application) -> bool {
    let is_narrow = (WIDTH..=MOST_BYTES / operator.stored.value_type.size()).contains(&job.columns);
    is_plain_and_small(operator) && job.x.row_major && is_narrow
}

/// The sums of some columns of a row of blocks.
#[derive(Clone, Copy)]
struct Tile<V, const N: usize>([[V; WIDTH]; N]);

impl<V: Element, const N: usize> Summed for Tile<V, N> {
    #[inline(always)]
    fn zero() -> Self {
        Self([[V::ZERO; WIDTH]; N])
    }

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        for (line, more) in self.0.iter_mut().zip(other.0) {
            *line = line.plus(more);
        }
        self
    }
}

/// # Safety
/// The matrix is valid, the kernel suits, and the job's operands are the matrix's and do not overlap.
pub unsafe fn multiply<V: Element>(bsr: &Stored, job: &Application) -> Result<()> {
    let isa = isa::selected()?;
    let kernel = sized!(bsr.block, sum_rows);
    // SAFETY: this is the side of the blocks, and each share has its own rows of Y.
    unsafe { for_each_rows(bsr, job.columns.div_ceil(WIDTH), &|rows| kernel(isa, bsr, rows, job)) }
}

unsafe fn sum_rows<V: Element, const N: usize>(isa: Isa, bsr: &Stored, rows: Range<i64>, job: &Application) {
    compiled_for(
        isa,
        #[inline(always)]
        move || {
            let Application { alpha, beta, x, y, columns } = *job;
            let pattern = Pattern::new(bsr);
            let blocks = Blocks::<V, N>::new(bsr);
            let scaling = Scaling::<V>::new(alpha, beta);
            let side = N as i64;
            for row in rows {
                for done in (0..columns).step_by(WIDTH) {
                    // The last columns may overlap those before them.
                    let first = done.min(columns - WIDTH);
                    let mut sum = Sum::<Tile<V, N>>::new();
                    // SAFETY: each block's row and column lead to a side's rows of Y and of X, which have these columns.
                    unsafe {
                        for block in pattern.row(row) {
                            blocks.prefetch_ahead_of(block);
                            let lines = element::<V>(&x, pattern.column(block) * side, first as i64);
                            sum.add_several(
                                side,
                                #[inline(always)]
                                |j, Tile(run)| {
                                    let line = lines.add(j as usize * x.ld).cast::<[V; WIDTH]>().read();
                                    for (i, sums) in (0..).zip(run) {
                                        let value = blocks.get(block, i, j);
                                        for lane in 0..WIDTH {
                                            sums[lane] = line[lane].madd(value, sums[lane]);
                                        }
                                    }
                                },
                            );
                        }
                        for (i, sums) in (0..).zip(sum.total().0) {
                            let line = element::<V>(&y, row * side + i, first as i64);
                            for (lane, sum) in sums.into_iter().enumerate().filter(|(lane, _)| first + lane >= done) {
                                scaling.store(line.add(lane), sum);
                            }
                        }
                    }
                }
            }
        },
    )
}
