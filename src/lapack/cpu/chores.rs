//! The chores, on matrices where they are. They use the form for one matrix, for its arithmetic.

use super::factor::{Failures, is_zero_triangle};
use super::headroom::{find_huge, scale};
use super::integers::{Integers, List};
use super::number::{Form, Number, integer_in, splat};
use super::tile::Tile;
use crate::problem::{BAD_PIVOT, Chore, HEADROOM, Task};
use invar_host::simd::{Lanes, Vector};
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The columns in a *part* of an entry, which is what one thread takes.
const PART_COLUMNS: usize = 32;
/// A transposing copy takes so many rows at a time, whose lines stay in the cache from one column to the next.
const ROWS_AT_ONCE: usize = 32;

pub fn parts_of_entry(chore: Chore, task: &Task) -> usize {
    if chore.writes_columns() { task.n.div_ceil(PART_COLUMNS) } else { 1 }
}

/// Runs these parts, which are numbered through all the entries. Returns whether all the pivots were in range.
pub unsafe fn run<F: Form>(chore: Chore, task: &Task, integers: Integers, parts: Range<usize>) -> bool {
    let parts_of_entry = parts_of_entry(chore, task);
    F::Reals::outline(
        #[inline(always)]
        move || {
            let (mut entry, mut part) = (parts.start / parts_of_entry, parts.start % parts_of_entry);
            let mut are_in_range = true;
            for _ in parts {
                let columns = part * PART_COLUMNS..task.n.min((part + 1) * PART_COLUMNS);
                // SAFETY: the part is accessible.
                are_in_range &= unsafe { run_part::<F>(chore, task, integers, entry, columns) };
                part += 1;
                if part == parts_of_entry {
                    entry += 1;
                    part = 0;
                }
            }
            are_in_range
        },
    )
}

#[inline(always)]
unsafe fn run_part<F: Form>(
    chore: Chore,
    task: &Task,
    integers: Integers,
    entry: usize,
    columns: Range<usize>,
) -> bool {
    let Task { m, n, .. } = *task;
    // SAFETY: each chore keeps within the views that it uses, and no other view's table is read.
    unsafe {
        let info = integers.of(&task.info, entry);
        let a = || Tile::<F>::in_place(&task.a, entry);
        let b = || Tile::<F>::in_place(&task.b, entry);
        // The threads that share an entry may all set it.
        let flag = || AtomicU32::from_ptr(a().address(0, 0).cast());
        match chore {
            Chore::CopyIfSound if info.get(0) != 0 => {}
            Chore::Exchange | Chore::ExchangeBackwards if info.get(0) == BAD_PIVOT => {}
            Chore::Copy | Chore::CopyIfSound | Chore::CopyLower => {
                copy(a(), b(), m, columns, chore == Chore::CopyLower)
            }
            Chore::Zero => clear(b(), m, columns),
            Chore::Identity => {
                clear(b(), m, columns.clone());
                for k in columns.start..columns.end.min(m) {
                    b().set(k, k, Number::of(1.0));
                }
            }
            Chore::Reflectors => write_reflectors(a(), Tile::in_place(&task.list, entry), b(), task, columns),
            Chore::Exchange | Chore::ExchangeBackwards => {
                exchange(b(), integers.of(&task.list, entry), task, columns, chore == Chore::ExchangeBackwards);
            }
            Chore::FindHuge => {
                if F::Reals::any(find_huge(b(), m, columns)) {
                    flag().store(1, Relaxed);
                }
            }
            Chore::Shrink | Chore::Grow | Chore::GrowUpper => {
                if flag().load(Relaxed) != 0 {
                    let factor = if chore == Chore::Shrink { 1.0 / HEADROOM } else { HEADROOM };
                    scale(b(), m, columns, chore == Chore::GrowUpper, splat(factor));
                }
            }
            Chore::ClearInfo => info.set(0, 0),
            Chore::CheckPivots | Chore::CheckDiagonal => {
                if task.has_pivots {
                    let pivots = integers.of(&task.list, entry);
                    let used = n - usize::from(chore == Chore::CheckDiagonal);
                    if (0..used).any(|k| !(1..=n as i64).contains(&pivots.get(k))) {
                        info.set(0, BAD_PIVOT);
                        return false;
                    }
                }
                let failures =
                    if chore == Chore::CheckDiagonal { Failures::on_diagonal(a(), n) } else { Failures::none() };
                info.set(0, integer_in(&failures.steps, 0) as i64);
            }
            Chore::ClearIfZero => {
                if info.get(0) == 1 && F::Reals::all(is_zero_triangle(a(), n)) {
                    clear(b(), m, 0..task.right_sides);
                    info.set(0, 0);
                }
            }
        }
    }
    true
}

#[inline(always)]
unsafe fn copy<F: Form>(from: Tile<F>, to: Tile<F>, m: usize, columns: Range<usize>, is_lower: bool) {
    let conjugates = F::COMPLEX && from.is_conjugated != to.is_conjugated;
    let from = Tile { is_conjugated: conjugates, ..from };
    let is_plain = !conjugates && from.down == F::PARTS as isize && to.down == from.down && m >= F::LANES;
    // SAFETY: these rows and columns are accessible in both, which do not overlap.
    unsafe {
        if is_plain {
            for column in columns {
                let first = if is_lower { column } else { 0 };
                to.address(first, column).copy_from_nonoverlapping(from.address(first, column), (m - first) * F::PARTS);
            }
            return;
        }
        for first in (0..m).step_by(ROWS_AT_ONCE) {
            for column in columns.clone() {
                for row in first.max(if is_lower { column } else { 0 })..m.min(first + ROWS_AT_ONCE) {
                    to.set(row, column, from.get(row, column));
                }
            }
        }
    }
}

#[inline(always)]
unsafe fn clear<F: Form>(b: Tile<F>, m: usize, columns: Range<usize>) {
    for column in columns {
        for row in 0..m {
            // SAFETY: these rows and columns are accessible.
            unsafe { b.set(row, column, Number::of(0.0)) };
        }
    }
}

#[inline(always)]
unsafe fn write_reflectors<F: Form>(a: Tile<F>, tau: Tile<F>, b: Tile<F>, task: &Task, columns: Range<usize>) {
    for column in columns {
        // SAFETY: the column is accessible in A, twice in B, and its item of `tau` too.
        unsafe {
            let scale = tau.get(column, 0);
            for row in 0..task.m {
                let v = if row > column { a.get(row, column) } else { Number::of(f64::from(row == column)) };
                b.set(row, column, v);
                b.set(row, task.n + column, v.times(scale));
            }
        }
    }
}

#[inline(always)]
unsafe fn exchange<F: Form>(b: Tile<F>, pivots: List, task: &Task, columns: Range<usize>, goes_backwards: bool) {
    // The inner loop follows memory.
    let at_once = if task.b.is_transposed { PART_COLUMNS } else { 4 };
    for first in columns.clone().step_by(at_once) {
        for turn in 0..task.m {
            let row = task.first + if goes_backwards { task.m - 1 - turn } else { turn };
            // SAFETY: the pivots have been checked or are our own, so both rows are accessible.
            unsafe {
                let other = pivots.get(row) as usize - 1;
                for column in first..columns.end.min(first + at_once) {
                    let kept = b.get(row, column);
                    b.set(row, column, b.get(other, column));
                    b.set(other, column, kept);
                }
            }
        }
    }
}
