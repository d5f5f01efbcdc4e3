//! A user's associative operator, as the loops that sums are built from. Each loop is the callback that is made for it,
//! or else steps of a simpler one.

use super::ordered::{self, Arithmetic, Join, OCTET, Sweep, Wanted};
use super::segments::Batch;
use crate::problem::{Callbacks, Element, Output, order::run_length};
use invar_base::Addr;
use std::mem::MaybeUninit;

/// A longer chain on its own hides enough of its latency.
const LONGEST_SIDE_BY_SIDE: usize = 64;
/// The totals of segments of this many runs are quicker to find by octets, whose runs go side by side.
const SHORTEST_BY_OCTETS: usize = 64;

/// Its methods are safe to call as those of `ordered` are.
#[derive(Clone, Copy)]
pub struct UserSums<'a> {
    /// They include a `map`.
    pub callbacks: &'a Callbacks,
    pub state: &'a Element,
    pub size: usize,
    pub is_exact: bool,
}

impl UserSums<'_> {
    /// Writes the total from left to right of each of so many `runs` of `n` values. The callback takes several side by
    /// side, which hides the operator's latency.
    #[inline(always)]
    pub unsafe fn chains(self, runs: usize, n: usize, x: Addr, totals: Addr) {
        // SAFETY: a `User`'s callback touches only the runs and their totals.
        unsafe {
            if let Some(fold) = self.callbacks.fold {
                return fold(Addr::of(self.state).as_ptr(), runs as i64, n as i64, x.as_ptr(), totals.as_ptr());
            }
            for run in 0..runs {
                self.scan_by_steps(n, self.at(x, run * n), None, None, self.at(totals, run));
            }
        }
    }

    #[inline(never)]
    unsafe fn scan_by_steps(self, n: usize, x: Addr, carry: Option<Addr>, out: Option<Addr>, total: Addr) {
        for index in 0..n {
            // SAFETY: there are n values, and as many outputs if there are any.
            unsafe {
                self.after((index > 0).then_some(total), self.at(x, index), total);
                if let Some(out) = out {
                    self.after(carry, total, self.at(out, index));
                }
            }
        }
    }

    /// Does what [`ordered::root`] does. None of these three is inlined, so that their room stays out of the frame that
    /// goes on to apply a transform.
    #[inline(never)]
    pub unsafe fn root(self, n: usize, x: Addr, root: Addr) {
        // SAFETY: the contract is the same.
        unsafe { ordered::root(self, n, x, root) }
    }

    /// Does what [`ordered::sweep`] does.
    #[inline(never)]
    pub unsafe fn sweep(self, sweep: &Sweep, result: Addr) {
        let (output, out, node) = match sweep.wanted {
            Wanted::Node | Wanted::Last => (Output::Totals, result, Addr::NULL),
            Wanted::Inclusive(out) => (Output::Inclusive, out, result),
            Wanted::Exclusive(out) => (Output::Exclusive, out, result),
        };
        // A node is quicker to find by octets, whose runs go side by side.
        let Some(segments) = self.callbacks.segments.filter(|_| !matches!(sweep.wanted, Wanted::Node)) else {
            // SAFETY: the contract is the same.
            return unsafe { self.sweep_by_runs(sweep, result) };
        };
        let ends = [sweep.first, sweep.first + sweep.n];
        let (state, carry) = (Addr::of(self.state).as_ptr(), sweep.carry.unwrap_or(Addr::NULL).as_ptr());
        // SAFETY: a `User`'s callback touches only this one segment, its outputs and its node.
        unsafe {
            segments(
                state,
                output as i32,
                self.is_exact.into(),
                1,
                ends.as_ptr().cast(),
                size_of::<usize>(),
                sweep.x.as_ptr(),
                carry,
                out.as_ptr(),
                node.as_ptr(),
            )
        }
    }

    #[inline(never)]
    unsafe fn sweep_by_runs(self, sweep: &Sweep, result: Addr) {
        // SAFETY: the contract is the same.
        unsafe { ordered::sweep(self, sweep, result) }
    }

    /// Does what [`ordered::fold_batch`] does.
    #[inline(never)]
    pub unsafe fn fold_batch(self, batch: &Batch, x: Addr, init: Option<Addr>, output: Output, out: Addr) {
        let long_length = SHORTEST_BY_OCTETS * run_length(self.size);
        let are_long_totals = !self.is_exact
            && output == Output::Totals
            && batch.elements().len() >= long_length * batch.segments().len();
        let Some(segments) = self.callbacks.segments.filter(|_| !are_long_totals) else {
            // SAFETY: the contract is the same.
            return unsafe {
                ordered::fold_batch(self, batch, x, init, output, out, |sweep, result| {
                    self.sweep_by_runs(sweep, result)
                })
            };
        };
        // Segments often have one length, and then go side by side.
        let is_plain_total = output == Output::Totals && init.is_none();
        let are_chains = self.is_exact || batch.has_first_length_within_runs(run_length(self.size));
        let (alike, batch) =
            batch.split_alike(if is_plain_total && are_chains { 1..LONGEST_SIDE_BY_SIDE } else { 0..0 });
        if alike.count > 0 {
            // SAFETY: those segments have the batch's first values and its first totals.
            unsafe { self.chains(alike.count, alike.length, x, out) };
        }
        let (x, out) = (self.at(x, alike.elements()), self.at(out, alike.count));
        let (count, offsets) = (batch.segments().len() as i64, batch.offsets());
        let (state, init) = (Addr::of(self.state).as_ptr(), init.unwrap_or(Addr::NULL).as_ptr());
        let offset_size = offsets.layout().size();
        // SAFETY: a `User`'s callback touches only the batch's offsets, values and outputs.
        unsafe {
            segments(
                state,
                output as i32,
                self.is_exact.into(),
                count,
                offsets.addr().as_ptr(),
                offset_size,
                x.as_ptr(),
                init,
                out.as_ptr(),
                std::ptr::null_mut(),
            )
        }
    }
}

impl Join for UserSums<'_> {
    #[inline(always)]
    fn size(self) -> usize {
        self.size
    }

    #[inline(always)]
    unsafe fn join(self, a: Addr, b: Addr, out: Addr) {
        let map = self.callbacks.map.expect("only operators with a map come to the CPU");
        // SAFETY: a `User`'s callback touches only these three values.
        unsafe { map(Addr::of(self.state).as_ptr(), 1, a.as_ptr(), 1, b.as_ptr(), 1, out.as_ptr()) }
    }

    #[inline]
    unsafe fn copy(self, from: Addr, to: Addr) {
        // SAFETY: each holds one value.
        crate::view::with_size(self.size, |size| unsafe { to.as_ptr::<u8>().copy_from(from.as_ptr(), size) });
    }
}

impl Arithmetic for UserSums<'_> {
    type Room = Element;

    #[inline(always)]
    unsafe fn chain(self, n: usize, x: Addr, total: Addr) {
        // SAFETY: the contract is the same.
        unsafe { self.chains(1, n, x, total) }
    }

    #[inline]
    unsafe fn scan(self, n: usize, x: Addr, carry: Option<Addr>, out: Addr, total: Addr) {
        let state = Addr::of(self.state).as_ptr();
        // SAFETY: a `User`'s callbacks touch only these values and outputs.
        unsafe {
            match (carry, self.callbacks.scan) {
                (Some(carry), Some(scan)) => {
                    scan(state, n as i64, x.as_ptr(), carry.as_ptr(), out.as_ptr(), total.as_ptr());
                }
                _ => self.scan_by_steps(n, x, carry, Some(out), total),
            }
        }
    }

    unsafe fn octets(self, count: usize, x: Addr, nodes: Addr) {
        // SAFETY: a `User`'s callback touches only the octets and their nodes. The room has an octet's pairs and fours.
        unsafe {
            if let Some(octets) = self.callbacks.octets {
                return octets(Addr::of(self.state).as_ptr(), count as i64, x.as_ptr(), nodes.as_ptr());
            }
            let mut room = MaybeUninit::<[Element; OCTET / 2 + OCTET / 4]>::uninit();
            let pairs = Addr::of(room.as_mut_ptr());
            let fours = self.at(pairs, OCTET / 2);
            for octet in 0..count {
                self.chains(OCTET / 2, 2, self.at(x, octet * OCTET), pairs);
                self.chains(OCTET / 4, 2, pairs, fours);
                self.chains(1, 2, fours, self.at(nodes, octet));
            }
        }
    }

    #[inline(never)]
    unsafe fn octet_of_runs(self, x: Addr, node: Addr) {
        let mut room = MaybeUninit::<[Element; OCTET]>::uninit();
        let totals = Addr::of(room.as_mut_ptr());
        // SAFETY: `x` has eight runs, and there is room for their totals.
        unsafe {
            self.chains(OCTET, run_length(self.size), x, totals);
            self.octets(1, totals, node);
        }
    }
}
