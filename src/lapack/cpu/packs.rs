//! Runs a task's factorisations and solves, on a *pack* of entries at a time: one in each lane, or one alone.

use super::cholesky::cholesky;
use super::column;
use super::factor::{Failures, invert, is_zero_triangle, lu};
use super::headroom::Shrunk;
use super::integers::Integers;
use super::number::{Form, Number, for_side, integer_in, set_integer};
use super::qr::{Beside, qr};
use super::substitute::{Diagonal, substitute, substitute_backwards};
use super::tile::{Tile, strips};
use super::transfer::{Order, Shape, Staged, vectors_in_tile};
use crate::problem::{BAD_PIVOT, Operation, Task};
use invar_base::{DataType, Triangle};
use invar_host::simd::Lanes;
use std::ops::Range;

const ALL_LANES: u32 = u32::MAX;

/// The vectors of scratch that a task needs, where a strip has `width` columns.
pub fn scratch_vectors(task: &Task, width: usize, parts: usize) -> usize {
    let tile = |rows, columns| vectors_in_tile(rows, columns, width, parts);
    let (first, second) = match task.operation {
        Operation::Invert => (tile(task.n, task.n), tile(task.n, task.n) + task.n),
        Operation::Qr => (tile(task.m, task.n), tile(task.m, task.right_sides.max(1))),
        _ => (tile(task.m, task.n), tile(task.n, task.right_sides)),
    };
    task.steps() + first + second
}

/// Returns whether all the pivots that it was given were in range.
pub unsafe fn run<F: Form>(task: &Task, integers: Integers, entries: Range<usize>, scratch: *mut u8) -> bool {
    let has_fixed_side = task.m == task.n && task.right_sides <= 1 && task.operation != Operation::Qr;
    // SAFETY: this function has the same contract.
    unsafe { for_side!(run_in_form, F, if has_fixed_side { task.n } else { 0 })(task, integers, entries, scratch) }
}

unsafe fn run_in_form<F: Form>(task: &Task, integers: Integers, entries: Range<usize>, scratch: *mut u8) -> bool {
    /// Runs a method of `Pack` on every pack, in a function in which the operation is a constant.
    macro_rules! on_each_pack {
        ($operation:expr, $method:ident) => {
            F::Reals::outline(
                #[inline(always)]
                || {
                    let mut pack = Pack::<F>::new(task, $operation, integers, scratch);
                    for first in entries.clone().step_by(F::ENTRIES) {
                        pack.entries = first..entries.end.min(first + F::ENTRIES);
                        // SAFETY: the entries are accessible, and the tiles and pivots are within the scratch.
                        unsafe { pack.$method() };
                    }
                    !pack.has_bad_pivot
                },
            )
        };
    }
    match task.operation {
        Operation::Lu => on_each_pack!(Operation::Lu, lu),
        Operation::LuSolve { is_transposed } => on_each_pack!(Operation::LuSolve { is_transposed }, lu_solve),
        Operation::Cholesky => on_each_pack!(Operation::Cholesky, cholesky),
        Operation::CholeskySolve => on_each_pack!(Operation::CholeskySolve, cholesky_solve),
        Operation::Invert => on_each_pack!(Operation::Invert, invert),
        Operation::Qr if F::SIDE == 0 => on_each_pack!(Operation::Qr, qr),
        Operation::Qr | Operation::Chore(_) => unreachable!("this form has no such packs"),
    }
}

struct Pack<F: Form> {
    task: Task,
    integers: Integers,
    entries: Range<usize>,
    a: Staged<F>,
    /// The right-hand sides, the inverse or `tau`.
    second: Staged<F>,
    /// The columns of the right-hand sides, if there are any.
    columns: usize,
    /// The rows of each step's pivots.
    pivots: *mut F::Reals,
    /// For an inverse, room for a vector of each column.
    places: *mut F::Reals,
    has_bad_pivot: bool,
}

impl<F: Form> Pack<F> {
    #[inline(always)]
    fn new(task: &Task, operation: Operation, integers: Integers, scratch: *mut u8) -> Self {
        let task = Task { operation, m: F::side(task.m), n: F::side(task.n), ..*task };
        let Task { m, n, .. } = task;
        let columns = if F::SIDE == 0 { task.right_sides } else { 1 };
        let pivots = scratch.cast::<F::Reals>();
        let mut free = pivots.wrapping_add(task.steps());
        let a = match operation {
            // The rows of the tile are the columns of L.
            Operation::Cholesky | Operation::CholeskySolve => {
                let shape = Shape { triangle: Some(Triangle::Upper), ..Shape::whole(n, n) };
                Staged::new(task.a.transposed(), shape, Order::ByRows, &mut free)
            }
            _ => Staged::new(task.a, Shape::whole(m, n), Order::ByColumns, &mut free),
        };
        let second = match operation {
            Operation::Invert => Staged::new(task.b.transposed(), Shape::whole(n, n), Order::ByRows, &mut free),
            Operation::Qr if columns > 0 => Staged::new(task.b, Shape::whole(m, columns), Order::ByColumns, &mut free),
            Operation::Qr => Staged::new(task.list, Shape::whole(task.steps(), 1), Order::ByColumns, &mut free),
            _ => Staged::new(task.b, Shape::whole(n, columns), Order::ByColumns, &mut free),
        };
        Self { task, integers, entries: 0..0, a, second, columns, pivots, places: free, has_bad_pivot: false }
    }

    /// Writes each `info`, and returns a bit for each lane that is sound. `refused` has the lanes with bad pivots.
    #[inline(always)]
    unsafe fn report(&self, failures: Failures<F>, refused: u32) -> u32 {
        let Task { first, ref info, .. } = self.task;
        // SAFETY: each entry's `info` is accessible, and they are all adjacent.
        unsafe {
            let infos = self.integers.of(info, self.entries.start);
            if first == 0 && refused == 0 && failures.are_none() && self.entries.len() == F::ENTRIES {
                for lane in 0..F::ENTRIES {
                    infos.set(lane, 0);
                }
                return ALL_LANES;
            }
            let mut sound = 0;
            for lane in 0..self.entries.len() {
                let value = match integer_in(&failures.steps, lane) {
                    _ if refused >> lane & 1 != 0 => BAD_PIVOT,
                    0 => 0,
                    step => (first + step) as i64,
                };
                sound |= u32::from(value == 0) << lane;
                if first == 0 || infos.get(lane) == 0 {
                    infos.set(lane, value);
                }
            }
            sound
        }
    }

    #[inline(always)]
    unsafe fn write_pivots(&self) {
        // SAFETY: each entry's list and the scratch have a pivot for each step.
        unsafe {
            if self.integers.bytes == 4 {
                self.write_pivots_as(Integers { bytes: 4 });
            } else {
                self.write_pivots_as(Integers { bytes: 8 });
            }
        }
    }

    #[inline(always)]
    unsafe fn write_pivots_as(&self, integers: Integers) {
        let Task { first, ref list, .. } = self.task;
        for (lane, entry) in self.entries.clone().enumerate().take(F::ENTRIES) {
            // SAFETY: this function's caller has the same contract.
            unsafe {
                let own = integers.of(list, entry);
                for k in 0..self.task.steps() {
                    own.set(first + k, (first + 1 + integer_in(&*self.pivots.add(k), lane)) as i64);
                }
            }
        }
    }

    /// Returns a bit for each lane that has a pivot out of range. Such a pivot exchanges nothing.
    #[inline(always)]
    unsafe fn read_pivots(&mut self) -> u32 {
        // SAFETY: each entry's list and the scratch have a pivot for each step.
        let refused = unsafe {
            match self.integers.bytes {
                _ if !self.task.has_pivots => 0,
                4 => self.read_pivots_as(Integers { bytes: 4 }),
                _ => self.read_pivots_as(Integers { bytes: 8 }),
            }
        };
        self.has_bad_pivot |= refused != 0;
        refused
    }

    #[inline(always)]
    unsafe fn read_pivots_as(&self, integers: Integers) -> u32 {
        let n = self.task.n;
        let mut refused = 0;
        for lane in 0..F::ENTRIES {
            // SAFETY: this function's caller has the same contract.
            unsafe {
                let own = integers.of(&self.task.list, (self.entries.start + lane).min(self.entries.end - 1));
                for k in 0..n {
                    let is_ignored = self.task.operation == Operation::Invert && k + 1 == n;
                    let mut row = if is_ignored { k } else { own.get(k).wrapping_sub(1) as usize };
                    if row >= n {
                        note_refusal(&mut refused, lane);
                        row = k;
                    }
                    set_integer(&mut *self.pivots.add(k), lane, row);
                }
            }
        }
        refused
    }

    /// Exchanges the rows of the second tile, which has so many columns.
    #[inline(always)]
    unsafe fn exchange(&self, columns: usize, goes_backwards: bool) {
        let n = self.task.n;
        if !self.task.has_pivots {
            return;
        }
        for turn in 0..n {
            let k = if goes_backwards { n - 1 - turn } else { turn };
            // SAFETY: every pivot in scratch is a row of the tile.
            unsafe { self.second.tile.exchange_rows(k, &*self.pivots.add(k), 0..n, columns) };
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
        let (n, x) = (self.task.n, self.second.tile);
        let (lower, upper) = diagonals(is_transposed);
        // SAFETY: the entries and both tiles are accessible.
        unsafe {
            self.second.read(self.entries.clone());
            if !is_transposed {
                self.exchange(self.columns, false);
            }
            substitute(&a, &x, n, self.columns, lower);
            substitute_backwards(a, x, n, self.columns, upper);
            if is_transposed {
                self.exchange(self.columns, true);
            }
            self.second.write(self.entries.clone(), lanes);
        }
    }

    /// The same for one real column, of one entry that is sound.
    #[inline(always)]
    unsafe fn solve_column(&self, is_transposed: bool) {
        let (n, entry) = (self.task.n, self.entries.start);
        let x = Tile { down: 0, across: 1, ..self.second.tile };
        let pivots = if self.task.has_pivots { n } else { 0 };
        // SAFETY: the entry is accessible, the second tile has room for a row of strips, and every pivot is in range.
        unsafe {
            let b = Tile::<F>::in_place(&self.task.b, entry);
            let exchange = |k: usize| x.address(0, k).swap(x.address(0, integer_in(&*self.pivots.add(k), 0)));
            x.address(0, n).write_bytes(0, n.next_multiple_of(F::WIDTH) - n);
            (0..n).for_each(|row| *x.address(0, row) = *b.address(row, 0));
            if !is_transposed {
                (0..pivots).for_each(exchange);
            }
            let (lower, upper) = diagonals(is_transposed);
            column::solve(Tile::in_place(&self.task.a, entry), x, n, lower, upper);
            if is_transposed {
                (0..pivots).rev().for_each(exchange);
            }
            (0..n).for_each(|row| *b.address(row, 0) = *x.address(0, row));
        }
    }

    #[inline(always)]
    unsafe fn solve_with_cholesky(&self, l: Tile<F>, lanes: u32) {
        // SAFETY: the entries and both tiles are accessible.
        unsafe {
            self.second.read(self.entries.clone());
            substitute(&l, &self.second.tile, self.task.n, self.columns, Diagonal::Stored);
            substitute_backwards(l.adjoint(), self.second.tile, self.task.n, self.columns, Diagonal::Stored);
            self.second.write(self.entries.clone(), lanes);
        }
    }

    #[inline(always)]
    unsafe fn lu(&mut self) {
        let pivots = if self.task.has_pivots { self.pivots } else { std::ptr::null_mut() };
        // SAFETY: the entries, the tiles and the pivots are accessible.
        unsafe {
            self.a.read(self.entries.clone());
            let sound = self.report(lu(self.a.tile, self.task.m, self.task.n, pivots), 0);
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
            let sound = self.report(Failures::none(), refused);
            if !F::ALONE || F::COMPLEX || !column::can_solve(&self.task, DataType::F64) {
                self.solve_with_lu(self.given_factors(false), is_transposed, sound);
            } else if sound != 0 {
                self.solve_column(is_transposed);
            }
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
        // SAFETY: the entries, the tiles, the pivots and the places are accessible.
        unsafe {
            let refused = self.read_pivots();
            let a = self.given_factors(false);
            let sound = self.report(Failures::on_diagonal(a, n), refused);
            invert(a, self.second.tile, n);
            if F::SIDE == 0 && !F::ALONE && self.task.has_pivots && !self.task.b.is_transposed {
                // Each column goes straight to the place that the exchanges would give it.
                self.find_places();
                self.second.write_rows_to(self.places, self.entries.clone(), sound);
            } else {
                self.exchange(n, true);
                self.second.write(self.entries.clone(), sound);
            }
        }
    }

    /// Exchanges from the last pivot take an item to where those from the first would fetch it.
    #[inline(always)]
    unsafe fn find_places(&self) {
        // SAFETY: there is a place and a pivot for each column, and every pivot is a column.
        unsafe {
            for k in 0..self.task.n {
                self.places.add(k).write(F::Reals::constant(k as u64));
            }
            for k in 0..self.task.n {
                for lane in 0..F::LANES {
                    let place = |column: usize| self.places.add(column).cast::<F::Real>().add(lane);
                    place(k).swap(place(integer_in(&*self.pivots.add(k), lane)));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn qr(&mut self) {
        // SAFETY: the entries and the tiles are accessible.
        unsafe {
            self.a.read(self.entries.clone());
            let mut beside = Beside::Tau(self.second.tile);
            let mut shrunk = None;
            if self.columns > 0 {
                self.second.read(self.entries.clone());
                beside = Beside::RightSides(self.second.tile, self.columns);
                shrunk = Shrunk::new(self.a.tile, self.second.tile, self.task.m, self.task.n, self.columns);
            }
            qr(self.a.tile, self.task.m, self.task.n, beside);
            let failures = if self.columns > 0 { self.divide_by_r() } else { Failures::none() };
            if let Some(shrunk) = shrunk {
                shrunk.restore();
            }
            self.a.write(self.entries.clone(), ALL_LANES);
            self.second.write(self.entries.clone(), self.report(failures, 0));
        }
    }

    /// Finishes least squares.
    #[inline(always)]
    unsafe fn divide_by_r(&self) -> Failures<F> {
        let (r, x, Task { m, n, .. }) = (self.a.tile, self.second.tile, self.task);
        // SAFETY: both tiles are accessible.
        unsafe {
            substitute_backwards(r, x, n, self.columns, Diagonal::Stored);
            let mut failures = Failures::on_diagonal(r, n);
            if !failures.are_none() {
                let is_zero = is_zero_triangle(r, n);
                failures.excuse(is_zero);
                for row in 0..m {
                    for column in strips::<F>(0, self.columns) {
                        x.set_strip(row, column, Number::select(is_zero, Number::of(0.0), x.strip(row, column)));
                    }
                }
            }
            failures
        }
    }
}

/// Those of the lower triangle and of the upper one.
#[inline(always)]
fn diagonals(is_transposed: bool) -> (Diagonal, Diagonal) {
    if is_transposed { (Diagonal::Stored, Diagonal::Unit) } else { (Diagonal::Unit, Diagonal::Stored) }
}

#[cold]
fn note_refusal(refused: &mut u32, lane: usize) {
    *refused |= 1 << lane;
}
