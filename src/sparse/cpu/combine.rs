//! Sums and products of BSR, a block at a time.
//!
//! The pattern of blocks is the sum or product of the terms' patterns, as CSR. The values follow, from terms whose
//! blocks lie as the result's do. A product rounds each element as `problem::product` says.

use crate::cpu::arrays::{Array, Value};
use crate::cpu::block::sized;
use crate::cpu::check::{Checked, check, three_array};
use crate::cpu::compiled_for;
use crate::cpu::convert::{expand_blocks, sorted_pattern};
use crate::cpu::entries::{Pattern, share};
use crate::cpu::heap::HeapMatrix;
use crate::cpu::merge::Merge;
use crate::cpu::product::multiply_whole;
use crate::cpu::shares::{tasks_for, threads_for};
use crate::problem::{Band, Csr, Form, Operator, Parts, Role, Stored};
use invar_base::{Addr, Result, Scalar};
use invar_host::isa::{self, Isa};
use invar_host::memory::{HostBlock, Scratch};
use invar_host::number::Element;
use invar_host::pool;
use std::ops::Range;

#[derive(Clone, Copy)]
pub enum Combination {
    /// These parts of the product's blocks within the band.
    Product(Parts, Band),
    /// This times the first, plus the second.
    Sum(Scalar),
}

impl Combination {
    /// What it reads of the terms, and writes of the result.
    pub fn parts(self) -> Parts {
        if let Self::Product(parts, _) = self { parts } else { Parts::PatternAndValues }
    }
}

/// A term as plain BSR with three arrays, in the result's layout.
struct PlainTerm {
    /// Unless it is a copy, its indices have yet to be checked.
    stored: Stored,
    _copy: Option<HeapMatrix>,
}

impl PlainTerm {
    /// # Safety
    /// The host can read the matrix for as long as the term lives.
    #[inline(never)]
    unsafe fn new(Operator { stored, form }: &Operator, parts: Parts, column_major: bool) -> Result<Self> {
        let lies_alike = stored.column_major_blocks == column_major || parts == Parts::Pattern;
        // SAFETY: the host can read the matrix.
        unsafe {
            if let Some(stored) = three_array(stored).filter(|_| *form == Form::PLAIN && lies_alike) {
                return stored.require(parts).map(|()| Self { stored, _copy: None });
            }
            let checked = check(stored)?;
            checked.require(parts)?;
            let copy = expand_blocks(&checked, *form, column_major)?;
            Ok(Self { stored: copy.stored, _copy: Some(copy) })
        }
    }

    fn pattern(&self) -> Csr {
        Csr { values: Addr::NULL, ..self.stored.csr() }
    }
}

/// BSR of `like`'s description, with sorted rows. The terms are checked.
///
/// # Safety
/// The host can read the terms, whose shapes, blocks and types agree with each other and with `like`. Their forms are
/// whole, or else mirror one triangle and have no diagonal of ones.
pub unsafe fn combine(terms: &[Operator; 2], how: Combination, like: &Stored) -> Result<HeapMatrix> {
    let parts = how.parts();
    let like_pattern = like.one_entry_per_block();
    // SAFETY: finding the pattern checks the rows of the terms that the values then come from.
    unsafe {
        let a = PlainTerm::new(&terms[0], parts, like.column_major_blocks)?;
        let b = PlainTerm::new(&terms[1], parts, like.column_major_blocks)?;
        let mut c = match how {
            Combination::Product(_, band) => {
                multiply_whole(a.pattern(), b.pattern(), band, &like_pattern, Parts::Pattern)?
            }
            Combination::Sum(_) => pattern_of_sum([a.pattern(), b.pattern()], &like_pattern)?,
        };
        c.stored.block = like.block;
        c.stored.column_major_blocks = like.column_major_blocks;
        if parts == Parts::PatternAndValues {
            c.stored.values = c.take(c.value_bytes())?;
            typed!(like.value_type, fill)([&a.stored, &b.stored], how, &c)?;
        }
        Ok(c)
    }
}

/// # Safety
/// The host can read the patterns, which have `like`'s shape and index type.
#[inline(never)]
unsafe fn pattern_of_sum(mut terms: [Csr; 2], like: &Stored) -> Result<HeapMatrix> {
    let mut copies = [None, None];
    // SAFETY: the terms are checked, and made to ascend, before they are merged. The sum has room for what is counted.
    unsafe {
        for ((term, copy), role) in terms.iter_mut().zip(&mut copies).zip([Role::A, Role::B]) {
            if !super::check_ascent(term, role)? {
                *term = copy.insert(sorted_pattern(&Checked::assume(Stored::from(&*term)))?).csr();
            }
        }
        let scratch = HostBlock::new(Merge::bytes(&terms))?;
        let merge = Merge::new(terms, scratch.addr())?;
        let sum = HeapMatrix::new(Stored { len: merge.nnz(), ..*like }, Parts::Pattern)?;
        merge.fill([Scalar::ZERO; 2], &sum.csr())?;
        Ok(sum.filled())
    }
}

/// # Safety
/// C has the pattern of the terms' combination, and room for its values. The rows that this reads are valid.
unsafe fn fill<V: Element>(terms: [&Stored; 2], how: Combination, c: &Stored) -> Result<()> {
    let isa = isa::selected()?;
    let work = c.elements() + c.rows;
    let len = c.cols.min(work).next_power_of_two();
    // Each thread clears a slot for each column.
    let threads = threads_for(work)?.min(work.div_ceil(c.cols.max(1))).max(1);
    let tasks = tasks_for(work, threads);
    let mut room = Scratch::<i64>::filled(0, threads * len)?;
    let slots = room.addr();
    let multiply_row = sized!(c.block, multiply_row);
    let pattern = Pattern::new(c);
    let values = Array::<V>::new(c.values);
    let area = (c.block * c.block) as i64;
    pool::for_each(threads, tasks, |worker, task| {
        let slots = Array::new(slots.plus(worker * len * size_of::<i64>()));
        // SAFETY: C has its pattern. Each task has its own rows, and each worker its own slots.
        unsafe {
            for row in share(c, task, tasks) {
                let blocks = pattern.row(row);
                if blocks.is_empty() {
                    continue;
                }
                values.slice_mut(blocks.start * area..blocks.end * area).fill(<V as Element>::ZERO);
                let target = TargetRow { c, row, blocks, slots, mask: len as i64 - 1 };
                target.note_blocks();
                match how {
                    Combination::Sum(alpha) => add_row::<V>(terms, Element::from_scalar(alpha), &target),
                    Combination::Product(..) => multiply_row(isa, terms, &target),
                }
            }
        }
    });
    Ok(())
}

/// A row of C that one thread is computing.
struct TargetRow<'a> {
    c: &'a Stored,
    row: i64,
    blocks: Range<i64>,
    /// For each column, the last block that the thread has seen there. Columns share slots if C has more of them than
    /// it has elements.
    slots: Array<i64>,
    mask: i64,
}

impl TargetRow<'_> {
    unsafe fn note_blocks(&self) {
        let pattern = Pattern::new(self.c);
        // SAFETY: the mask keeps the slot in the array, and the blocks are C's.
        self.blocks.clone().for_each(|block| unsafe { self.slots.set(pattern.column(block) & self.mask, block) });
    }

    /// The row's block in this column.
    #[inline(always)]
    unsafe fn find(&self, pattern: &Pattern, column: i64) -> Option<i64> {
        // SAFETY: the mask keeps the slot in the array, and a column is read only at one of the row's blocks.
        unsafe {
            let at = self.slots.get(column & self.mask);
            match self.blocks.contains(&at) {
                true if pattern.column(at) == column => Some(at),
                true if self.mask < self.c.cols as i64 - 1 => pattern.search(self.blocks.clone(), column),
                _ => None,
            }
        }
    }
}

unsafe fn add_row<V: Element>([a, b]: [&Stored; 2], alpha: V, target: &TargetRow) {
    let pattern = Pattern::new(target.c);
    let area = (a.block * a.block) as i64;
    let elements = |block: i64| block * area..(block + 1) * area;
    for (term, factor) in [(a, Some(alpha)), (b, None)] {
        let blocks = Pattern::new(term);
        // SAFETY: the term has this row, which is this thread's in C.
        unsafe {
            for from in blocks.row(target.row) {
                let to = target.find(&pattern, blocks.column(from)).expect("a sum has the blocks of its terms");
                let sums = Array::<V>::new(target.c.values).slice_mut(elements(to));
                let pairs = sums.iter_mut().zip(Array::<V>::new(term.values).slice(elements(from)));
                match factor {
                    Some(alpha) => pairs.for_each(|(sum, &value)| *sum = *sum + alpha * value),
                    None => pairs.for_each(|(sum, &value)| *sum = *sum + value),
                }
            }
        }
    }
}

/// Terms outside the row's blocks are dropped.
unsafe fn multiply_row<V: Value, const N: usize>(isa: Isa, [a, b]: [&Stored; 2], target: &TargetRow) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: A has this row, and its columns are valid rows of B. The row of C is this thread's.
        || unsafe {
            let side = if N == 0 { a.block } else { N };
            let block_of = |matrix: &Stored, block: i64| matrix.values.as_ptr::<V>().add(block as usize * side * side);
            let (left, right, result) = (Pattern::new(a), Pattern::new(b), Pattern::new(target.c));
            for first in left.row(target.row) {
                for second in right.row(left.column(first)) {
                    let Some(to) = target.find(&result, right.column(second)) else { continue };
                    let (sums, of_a, of_b) = (block_of(target.c, to), block_of(a, first), block_of(b, second));
                    // Blocks that lie by columns are transposed, so their product has its factors in the other order.
                    if target.c.column_major_blocks {
                        add_lines::<V, N>(side, sums, of_b, of_a, |b, a, sum| a.madd(b, sum));
                    } else {
                        add_lines::<V, N>(side, sums, of_a, of_b, |a, b, sum| a.madd(b, sum));
                    }
                }
            }
        },
    )
}

/// Adds the product of two blocks that lie by rows to a third.
///
/// # Safety
/// Each block has this side, which is `N` unless that is 0. The sums are this thread's.
#[inline(always)]
unsafe fn add_lines<V: Copy, const N: usize>(
    side: usize,
    sums: *mut V,
    factors: *const V,
    lines: *const V,
    madd: impl Fn(V, V, V) -> V,
) {
    for i in 0..side {
        // SAFETY: each block has `side` lines of that many elements.
        unsafe {
            let place = sums.add(i * side);
            let mut in_registers = place.cast::<[V; N]>().read();
            let line_of_sums = if N == 0 { std::slice::from_raw_parts_mut(place, side) } else { &mut in_registers[..] };
            for k in 0..side {
                let factor = factors.add(i * side + k).read();
                for (j, sum) in line_of_sums.iter_mut().enumerate() {
                    *sum = madd(factor, lines.add(k * side + j).read(), *sum);
                }
            }
            place.cast::<[V; N]>().write(in_registers);
        }
    }
}
