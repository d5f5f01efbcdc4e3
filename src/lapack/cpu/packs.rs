//! Runs a task's factorisations and solves, on a *pack* of entries at a time: one in each lane, or one alone.

use super::factor::{Failures, cholesky, invert, lu};
use super::integers::Integers;
use super::number::{Form, integer_in, set_integer};
use super::qr::qr;
use super::tile::Tile;
use super::transfer::{Shape, Staged, vectors_in_tile};
use super::update::{Diagonal, substitute, substitute_backwards};
use crate::problem::{BAD_PIVOT, Operation, Task};
use invar_base::Triangle;
use invar_host::simd::Lanes;
use std::ops::Range;

const ALL_LANES: u32 = u32::MAX;

/// The vectors of scratch that a task needs, where a strip has `width` columns.
pub fn scratch_vectors(task: &Task, width: usize, parts: usize) -> usize {
    let tile = |rows, columns| vectors_in_tile(rows, columns, width, parts);
    let second = match task.operation {
        Operation::Invert => tile(task.n, task.n),
        Operation::Qr => tile(task.steps(), 1),
        _ => tile(task.n, task.right_sides),
    };
    task.steps() + tile(task.m, task.n) + second
}

/// Returns whether all the pivots that it was given were in range.
pub unsafe fn run<F: Form>(task: &Task, integers: Integers, entries: Range<usize>, scratch: *mut u8) -> bool {
    let mut free = scratch.cast::<F::Reals>().wrapping_add(task.steps());
    let pivots = if task.has_pivots { scratch.cast() } else { std::ptr::null_mut() };
    let Task { m, n, right_sides, .. } = *task;
    let a = match task.operation {
        // The rows of the tile are the columns of L.
        Operation::Cholesky | Operation::CholeskySolve => {
            Staged::new(task.a.transposed(), Shape { triangle: Some(Triangle::Upper), ..Shape::whole(n, n) }, &mut free)
        }
        _ => Staged::new(task.a, Shape::whole(m, n), &mut free),
    };
    let second = match task.operation {
        Operation::Invert => Staged::new(task.b.transposed(), Shape::whole(n, n), &mut free),
        Operation::Qr => Staged::new(task.list, Shape::whole(task.steps(), 1), &mut free),
        _ => Staged::new(task.b, Shape::whole(n, right_sides), &mut free),
    };
    let mut pack = Pack::<F> { task, integers, entries: 0..0, a, second, pivots, has_bad_pivot: false };
    // SAFETY: the entries are accessible, and the tiles and pivots are within the scratch.
    unsafe {
        match task.operation {
            Operation::Lu => pack.for_each(
                entries,
                #[inline(always)]
                |pack| pack.lu(),
            ),
            Operation::LuSolve { .. } => pack.for_each(
                entries,
                #[inline(always)]
                |pack| pack.lu_solve(),
            ),
            Operation::Cholesky => pack.for_each(
                entries,
                #[inline(always)]
                |pack| pack.cholesky(),
            ),
            Operation::CholeskySolve => pack.for_each(
                entries,
                #[inline(always)]
                |pack| pack.cholesky_solve(),
            ),
            Operation::Invert => pack.for_each(
                entries,
                #[inline(always)]
                |pack| pack.invert(),
            ),
            Operation::Qr => pack.for_each(
                entries,
                #[inline(always)]
                |pack| pack.qr(),
            ),
            Operation::Chore(_) => unreachable!("a chore has no packs"),
        }
    }
    !pack.has_bad_pivot
}

struct Pack<'a, F: Form> {
    task: &'a Task,
    integers: Integers,
    entries: Range<usize>,
    a: Staged<F>,
    /// The right-hand sides, the inverse or `tau`.
    second: Staged<F>,
    /// Null, or the rows of each step's pivots.
    pivots: *mut F::Reals,
    has_bad_pivot: bool,
}

impl<F: Form> Pack<'_, F> {
    #[inline(always)]
    fn for_each(&mut self, entries: Range<usize>, body: impl Fn(&mut Self)) {
        F::Reals::outline(
            #[inline(always)]
            move || {
                for first in entries.clone().step_by(F::ENTRIES) {
                    self.entries = first..entries.end.min(first + F::ENTRIES);
                    body(self);
                }
            },
        );
    }

    /// Writes each `info`, and returns a bit for each lane that is sound. `refused` has the lanes with bad pivots.
    #[inline(always)]
    unsafe fn report(&self, failures: Failures<F>, refused: u32) -> u32 {
        let Task { first, info, .. } = self.task;
        let mut sound = 0;
        for (lane, entry) in self.entries.clone().enumerate().take(F::ENTRIES) {
            let value = match integer_in(&failures.steps, lane) {
                _ if refused >> lane & 1 != 0 => BAD_PIVOT,
                0 => 0,
                step => (first + step) as i64,
            };
            sound |= u32::from(value == 0) << lane;
            // SAFETY: the entry's `info` is accessible.
            unsafe {
                let own = self.integers.of(info, entry);
                if *first == 0 || own.get(0) == 0 {
                    own.set(0, value);
                }
            }
        }
        sound
    }

    #[inline(always)]
    unsafe fn write_pivots(&self) {
        let Task { first, ref list, .. } = *self.task;
        for (lane, entry) in self.entries.clone().enumerate().take(F::ENTRIES) {
            // SAFETY: the entry's list and the scratch have a pivot for each step.
            unsafe {
                let own = self.integers.of(list, entry);
                for k in 0..self.task.steps() {
                    own.set(first + k, (first + 1 + integer_in(&*self.pivots.add(k), lane)) as i64);
                }
            }
        }
    }

    /// Returns a bit for each lane that has a pivot out of range. Such a pivot exchanges nothing.
    #[inline(always)]
    unsafe fn read_pivots(&mut self) -> u32 {
        let n = self.task.n;
        let mut refused = 0;
        for lane in 0..if self.pivots.is_null() { 0 } else { F::ENTRIES } {
            // SAFETY: the entry's list and the scratch have a pivot for each step.
            unsafe {
                let own = self.integers.of(&self.task.list, (self.entries.start + lane).min(self.entries.end - 1));
                let mut is_bad = false;
                for k in 0..n {
                    let row = own.get(k).wrapping_sub(1) as usize;
                    is_bad |= row >= n;
                    set_integer(&mut *self.pivots.add(k), lane, if row < n { row } else { k });
                }
                refused |= u32::from(is_bad) << lane;
            }
        }
        self.has_bad_pivot |= refused != 0;
        refused
    }

    /// Exchanges the rows of the second tile, which has so many columns.
    #[inline(always)]
    unsafe fn exchange(&self, columns: usize, goes_backwards: bool) {
        let n = if self.pivots.is_null() { 0 } else { self.task.n };
        for turn in 0..n {
            let k = if goes_backwards { n - 1 - turn } else { turn };
            // SAFETY: every pivot in scratch is a row of the tile.
            unsafe { self.second.tile.exchange_rows(k, &*self.pivots.add(k), columns) };
        }
    }

    /// Factors that are only read. One matrix alone needs no copy.
    #[inline(always)]
    unsafe fn given_factors(&self, tile_is_transposed: bool) -> Tile<F> {
        // SAFETY: the entries and the tile are accessible.
        unsafe {
            if F::ALONE {
                return Tile::in_place(&self.task.a, self.entries.start);
            }
            self.a.read(self.entries.clone());
        }
        let tile = self.a.tile.conjugated_if(self.task.a.is_conjugated);
        if tile_is_transposed { tile.transposed() } else { tile }
    }

    /// Solves with the factors in `a`, and writes the solutions of these lanes.
    #[inline(always)]
    unsafe fn solve_with_lu(&self, a: Tile<F>, is_transposed: bool, lanes: u32) {
        let Task { n, right_sides, .. } = *self.task;
        let x = self.second.tile;
        let (lower, upper) =
            if is_transposed { (Diagonal::Stored, Diagonal::Unit) } else { (Diagonal::Unit, Diagonal::Stored) };
        // SAFETY: the entries and both tiles are accessible.
        unsafe {
            self.second.read(self.entries.clone());
            if !is_transposed {
                self.exchange(right_sides, false);
            }
            substitute(&a, &x, n, right_sides, lower);
            substitute_backwards(a, x, n, right_sides, upper);
            if is_transposed {
                self.exchange(right_sides, true);
            }
            self.second.write(self.entries.clone(), lanes);
        }
    }

    #[inline(always)]
    unsafe fn solve_with_cholesky(&self, l: Tile<F>, lanes: u32) {
        let Task { n, right_sides, .. } = *self.task;
        // SAFETY: the entries and both tiles are accessible.
        unsafe {
            self.second.read(self.entries.clone());
            substitute(&l, &self.second.tile, n, right_sides, Diagonal::Stored);
            substitute_backwards(l.adjoint(), self.second.tile, n, right_sides, Diagonal::Stored);
            self.second.write(self.entries.clone(), lanes);
        }
    }

    #[inline(always)]
    unsafe fn lu(&mut self) {
        // SAFETY: the entries, the tiles and the pivots are accessible.
        unsafe {
            self.a.read(self.entries.clone());
            let sound = self.report(lu(self.a.tile, self.task.m, self.task.n, self.pivots), 0);
            self.a.write(self.entries.clone(), ALL_LANES);
            if self.task.has_pivots {
                self.write_pivots();
            }
            if self.task.right_sides > 0 {
                self.solve_with_lu(self.a.tile, false, sound);
            }
        }
    }

    #[inline(always)]
    unsafe fn lu_solve(&mut self) {
        let is_transposed = self.task.operation == Operation::LuSolve { is_transposed: true };
        // SAFETY: the entries, the tiles and the pivots are accessible.
        unsafe {
            let refused = self.read_pivots();
            self.solve_with_lu(self.given_factors(false), is_transposed, self.report(Failures::none(), refused));
        }
    }

    #[inline(always)]
    unsafe fn cholesky(&mut self) {
        // SAFETY: the entries and the tiles are accessible.
        unsafe {
            self.a.read(self.entries.clone());
            let sound = self.report(cholesky(self.a.tile, self.task.n), 0);
            self.a.write(self.entries.clone(), ALL_LANES);
            if self.task.right_sides > 0 {
                self.solve_with_cholesky(self.a.tile.transposed().conjugated_if(self.task.a.is_conjugated), sound);
            }
        }
    }

    #[inline(always)]
    unsafe fn cholesky_solve(&mut self) {
        // SAFETY: the entries and the tiles are accessible.
        unsafe { self.solve_with_cholesky(self.given_factors(true), self.report(Failures::none(), 0)) }
    }

    #[inline(always)]
    unsafe fn invert(&mut self) {
        let n = self.task.n;
        // SAFETY: the entries, the tiles and the pivots are accessible.
        unsafe {
            let refused = self.read_pivots();
            let a = self.given_factors(false);
            let sound = self.report(Failures::on_diagonal(a, n), refused);
            invert(a, self.second.tile, n);
            self.exchange(n, true);
            self.second.write(self.entries.clone(), sound);
        }
    }

    #[inline(always)]
    unsafe fn qr(&mut self) {
        // SAFETY: the entries and the tiles are accessible.
        unsafe {
            self.a.read(self.entries.clone());
            qr(self.a.tile, self.task.m, self.task.n, self.second.tile);
            self.a.write(self.entries.clone(), ALL_LANES);
            self.second.write(self.entries.clone(), ALL_LANES);
            self.report(Failures::none(), 0);
        }
    }
}
