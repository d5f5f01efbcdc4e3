//! Sums and products of BSR, a block at a time.
//!
//! The pattern of blocks is the sum or product of the terms' patterns, as CSR. The values follow, from terms whose
//! blocks lie as the result's do. A product rounds each element as `problem::product` says.

use crate::cpu::arrays::Array;
use crate::cpu::block::sized;
use crate::cpu::check::{Checked, check, three_array};
use crate::cpu::compiled_for;
use crate::cpu::convert::{expand_blocks, sorted_pattern};
use crate::cpu::entries::{Pattern, for_each_used_row, share};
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
    let len = c.cols.min(c.elements()).next_power_of_two();
    // Each thread clears a slot for each column.
    let threads = threads_for(work)?.min(work.div_ceil(c.cols.max(1))).max(1);
    let tasks = tasks_for(work, threads);
    let mut room = Scratch::<i64>::filled(0, threads * len)?;
    let slots = room.addr();
    let multiply_rows = sized!(c.block, multiply_rows);
    let has_all_terms = matches!(how, Combination::Sum(_) | Combination::Product(_, Band::ALL));
    pool::for_each(threads, tasks, |worker, task| {
        let target = Target {
            pattern: Pattern::new(c),
            values: Array::<V>::new(c.values),
            column_major: c.column_major_blocks,
            slots: Array::new(slots.plus(worker * len * size_of::<i64>())),
            mask: len as i64 - 1,
            is_folded: len < c.cols,
            is_exact: has_all_terms && len >= c.cols,
        };
        // SAFETY: C has its pattern. Each task has its own rows, and each worker its own slots.
        unsafe {
            let rows = share(c, task, tasks);
            match how {
                Combination::Sum(alpha) => add_rows(isa, terms, V::from_scalar(alpha), c, target, rows),
                Combination::Product(..) => multiply_rows(isa, terms, c, target, rows),
            }
        }
    });
    Ok(())
}

/// C, as one thread computes its rows.
#[derive(Clone, Copy)]
struct Target<V> {
    pattern: Pattern,
    values: Array<V>,
    column_major: bool,
    /// For each column, the last block that the thread has seen there.
    slots: Array<i64>,
    mask: i64,
    /// Whether columns share slots, since C has more of them than it has elements.
    is_folded: bool,
    /// Whether the slot of each term's column is sure to hold its block.
    is_exact: bool,
}

impl<V: Element> Target<V> {
    /// Clears the blocks of a row, each of which has `area` elements, notes them in the slots, and returns them.
    #[inline(always)]
    unsafe fn begin_row(&self, row: i64, area: i64) -> Range<i64> {
        // SAFETY: the row is this thread's, and the mask keeps each slot in the array.
        unsafe {
            let blocks = self.pattern.row(row);
            for block in blocks.clone() {
                self.slots.set(self.pattern.column(block) & self.mask, block);
            }
            self.values.slice_mut(blocks.start * area..blocks.end * area).fill(V::ZERO);
            blocks
        }
    }

    /// Which of the `blocks` of the row that was begun last is in this column.
    #[inline(always)]
    unsafe fn find(&self, blocks: &Range<i64>, column: i64) -> Option<i64> {
        // SAFETY: the mask keeps the slot in the array, and a column is read only at one of the row's blocks.
        unsafe {
            let at = self.slots.get(column & self.mask);
            match blocks.contains(&at) {
                _ if self.is_exact => Some(at),
                true if self.pattern.column(at) == column => Some(at),
                true if self.is_folded => self.pattern.search(blocks.clone(), column),
                _ => None,
            }
        }
    }
}

unsafe fn add_rows<V: Element>(
    isa: Isa,
    [a, b]: [&Stored; 2],
    alpha: V,
    c: &Stored,
    target: Target<V>,
    rows: Range<i64>,
) {
    let area = (a.block * a.block) as i64;
    let elements = move |block: i64| block * area..(block + 1) * area;
    let add_row = std::convert::identity(
        #[inline(always)]
        // SAFETY: the terms have this row, which is this thread's in C.
        move |row| unsafe {
            let blocks = target.begin_row(row, area);
            for (term, factor) in [(a, Some(alpha)), (b, None)] {
                let pattern = Pattern::new(term);
                for from in pattern.row(row) {
                    let to = target.find(&blocks, pattern.column(from)).expect("a sum has the blocks of its terms");
                    let values = Array::<V>::new(term.values).slice(elements(from));
                    add_scaled(target.values.slice_mut(elements(to)), factor, values);
                }
            }
        },
    );
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: C has its pattern, and these rows.
        move || unsafe { for_each_used_row(c, rows, add_row) },
    )
}

/// `None` stands for 1.
#[inline(always)]
fn add_scaled<V: Element>(sums: &mut [V], factor: Option<V>, values: &[V]) {
    let pairs = sums.iter_mut().zip(values);
    match factor {
        Some(factor) => {
            for (sum, &value) in pairs {
                *sum = *sum + factor * value;
            }
        }
        None => {
            for (sum, &value) in pairs {
                *sum = *sum + value;
            }
        }
    }
}

/// Terms outside C's blocks are dropped.
unsafe fn multiply_rows<V: Element, const N: usize>(
    isa: Isa,
    [a, b]: [&Stored; 2],
    c: &Stored,
    target: Target<V>,
    rows: Range<i64>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: A has these rows, and its columns are valid rows of B. The rows of C are this thread's.
        move || unsafe {
            let side = if N == 0 { a.block } else { N };
            let area = (side * side) as i64;
            let elements = |block: i64| block * area..(block + 1) * area;
            let [left, right] = [a, b].map(Pattern::new);
            let [of_a, of_b] = [a, b].map(|term| Array::<V>::new(term.values));
            for_each_used_row(
                c,
                rows,
                #[inline(always)]
                |row| {
                    let blocks = target.begin_row(row, area);
                    for first in left.row(row) {
                        for second in right.row(left.column(first)) {
                            let Some(to) = target.find(&blocks, right.column(second)) else { continue };
                            let sums = target.values.slice_mut(elements(to));
                            let a = of_a.slice(elements(first));
                            let b = of_b.slice(elements(second));
                            // Blocks that lie by columns are transposed, so their factors change places.
                            if target.column_major {
                                add_product::<V, N>(side, sums, b, a, |b, a, sum| a.madd(b, sum));
                            } else {
                                add_product::<V, N>(side, sums, a, b, |a, b, sum| a.madd(b, sum));
                            }
                        }
                    }
                },
            );
        },
    )
}

/// Adds the product of two blocks that lie by rows to a third.
///
/// # Safety
/// Each block has this side, which is `N` unless that is 0.
#[inline(always)]
unsafe fn add_product<V: Copy, const N: usize>(
    side: usize,
    sums: &mut [V],
    left: &[V],
    right: &[V],
    madd: impl Fn(V, V, V) -> V,
) {
    for i in 0..side {
        // SAFETY: each block has `side` lines of that many elements.
        unsafe {
            let place = sums.as_mut_ptr().add(i * side);
            let mut in_registers = place.cast::<[V; N]>().read();
            let line = if N == 0 { std::slice::from_raw_parts_mut(place, side) } else { &mut in_registers[..] };
            for k in 0..side {
                let factor = *left.get_unchecked(i * side + k);
                for (j, sum) in line.iter_mut().enumerate() {
                    *sum = madd(factor, *right.get_unchecked(k * side + j), *sum);
                }
            }
            place.cast::<[V; N]>().write(in_registers);
        }
    }
}
