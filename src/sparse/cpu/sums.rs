//! The sum of one row's terms, in the order that `problem::order` lays down.

use crate::problem::{PIECE_RUNS, RUN_TERMS};
use invar_host::hints::opaque_integer;
use invar_host::number::Element;
use std::ops::Range;

/// What a row sums: an element, or one for each of several columns or rows.
pub trait Summed: Copy {
    fn zero() -> Self;
    fn plus(self, other: Self) -> Self;
}

impl<V: Element, const N: usize> Summed for [V; N] {
    #[inline(always)]
    fn zero() -> Self {
        [V::ZERO; N]
    }

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        for lane in 0..N {
            self[lane] = self[lane] + other[lane];
        }
        self
    }
}

/// The runs of a row that have ended.
#[derive(Clone, Copy)]
pub struct Runs<T> {
    earlier_pieces: T,
    piece: T,
    count: usize,
}

impl<T: Summed> Runs<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { earlier_pieces: T::zero(), piece: T::zero(), count: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, run: T) {
        self.piece = self.piece.plus(run);
        self.count += 1;
        if self.count.is_multiple_of(PIECE_RUNS) {
            self.earlier_pieces = self.earlier_pieces.plus(self.piece);
            self.piece = T::zero();
        }
    }

    /// The row's sum, given its last run, which may be empty.
    #[inline(always)]
    pub fn total(&self, last: T) -> T {
        self.earlier_pieces.plus(self.piece.plus(last))
    }
}

/// The sum of the terms at these positions. `add_term` is an `#[inline(always)]` closure that adds one to a run's sum.
#[inline(always)]
pub fn sum_terms<T: Summed>(Range { start, end }: Range<i64>, mut add_term: impl FnMut(i64, &mut T)) -> T {
    const RUN: i64 = RUN_TERMS as i64;
    let mut run = T::zero();
    let mut at = start;
    if end - start <= RUN {
        // An unrolled loop would have two branches that depend on the length, and so twice the mispredictions.
        while at < end {
            add_term(at, &mut run);
            at = opaque_integer(at + 1);
        }
        return run;
    }
    let mut runs = Runs::new();
    while end - at > RUN {
        for _ in 0..RUN / 4 {
            for step in 0..4 {
                add_term(at + step, &mut run);
            }
            at = opaque_integer(at + 4);
        }
        runs.push(run);
        run = T::zero();
    }
    while at < end {
        add_term(at, &mut run);
        at = opaque_integer(at + 1);
    }
    runs.total(run)
}

/// [`sum_terms`] for a narrow sum, which would wait for its own chain. Two runs go side by side. `announce` is told of the first
/// position, and of every eighth in a long row.
#[inline(always)]
pub fn sum_terms_in_pairs<T: Summed>(
    Range { start, end }: Range<i64>,
    announce: impl Fn(i64),
    mut add_term: impl FnMut(i64, &mut T),
) -> T {
    const RUN: i64 = RUN_TERMS as i64;
    announce(start);
    if end - start <= RUN {
        return sum_terms(start..end, add_term);
    }
    let mut runs = Runs::new();
    let mut at = start;
    loop {
        for eighth in 1..=2 * RUN / 8 {
            announce(at + 8 * eighth);
        }
        let [mut first, mut second] = [T::zero(); 2];
        let first_end = end.min(at + RUN);
        let paired_end = first_end.min(end - RUN);
        while at < paired_end {
            add_term(at, &mut first);
            add_term(at + RUN, &mut second);
            at = opaque_integer(at + 1);
        }
        while at < first_end {
            add_term(at, &mut first);
            at = opaque_integer(at + 1);
        }
        runs.push(first);
        at += RUN;
        if at >= end {
            return runs.total(second);
        }
        runs.push(second);
    }
}

/// A row's sum, for a kernel that cannot tell beforehand which entries give terms.
pub struct Sum<T> {
    /// A kernel adds a term to this, and then counts it.
    pub run: T,
    /// The terms that the run has room for.
    room: usize,
    runs: Runs<T>,
}

impl<T: Summed> Sum<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { run: T::zero(), room: RUN_TERMS, runs: Runs::new() }
    }

    #[inline(always)]
    pub fn count_term(&mut self) {
        self.room -= 1;
        if self.room == 0 {
            self.runs.push(self.run);
            self.run = T::zero();
            self.room = RUN_TERMS;
        }
    }

    /// Adds so many terms. `add_term` is an `#[inline(always)]` closure that adds one to a run's sum.
    #[inline(always)]
    pub fn add_several(&mut self, terms: i64, mut add_term: impl FnMut(i64, &mut T)) {
        if (terms as usize) < self.room {
            for nth in 0..terms {
                add_term(nth, &mut self.run);
            }
            self.room -= terms as usize;
            return;
        }
        for nth in 0..terms {
            add_term(opaque_integer(nth), &mut self.run);
            self.count_term();
        }
    }

    #[inline(always)]
    pub fn total(&self) -> T {
        if self.runs.count == 0 { self.run } else { self.runs.total(self.run) }
    }
}

impl<V: Element> Sum<[V; 1]> {
    #[inline(always)]
    pub fn add(&mut self, x: V, value: V) {
        self.run[0] = x.madd(value, self.run[0]);
        self.count_term();
    }
}
