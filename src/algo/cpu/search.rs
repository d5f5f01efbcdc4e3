//! The least and greatest elements, and binary searches.

use super::function::Callable;
use super::radix::Numeric;
use super::{Array, TASK_BLOCKS, copy, in_pieces, pieces, with_buffer};
use crate::problem::{Arrays, Element, Extremes, Function};
use invar_base::{Addr, Result, try_filled};
use std::ops::Range;

/// The searches that advance together, so that their cache misses overlap.
const SEARCHES: usize = 60;

struct Finder<'a> {
    order: &'a Function<'a>,
    less: Callable,
    x: Array,
    which: Extremes,
}

impl Finder<'_> {
    /// Whether a later element replaces the least one so far, or the greatest.
    unsafe fn replaces(&self, greatest: bool, best: usize, later: usize) -> bool {
        let (best, later) = (self.x.at(best), self.x.at(later));
        // SAFETY: the caller vouches for the elements.
        unsafe {
            match (greatest, self.which) {
                (false, _) => self.less.holds(later, best),
                (true, Extremes::Both) => !self.less.holds(later, best),
                (true, _) => self.less.holds(best, later),
            }
        }
    }

    /// Compares a block with the best before it in one call, and looks again only at those that beat that one.
    unsafe fn by_user(&self, greatest: bool, range: Range<usize>) -> usize {
        let map = self.order.user().and_then(|user| user.map).expect("only operators with a map come to the CPU");
        let (mut best, mut flags) = (range.start, [0u8; 256]);
        let (best_first, wanted) =
            (greatest && self.which == Extremes::Max, !(greatest && self.which == Extremes::Both));
        for block in pieces(range.start + 1..range.end, flags.len()) {
            let (one, many) = ((self.x.at(best), 0), (self.x.at(block.start), 1));
            let ((a, a_step), (b, b_step)) = if best_first { (one, many) } else { (many, one) };
            // SAFETY: the caller vouches for the elements, and there is a flag for each of the block's.
            unsafe {
                map(
                    self.less.state.as_ptr(),
                    block.len() as i64,
                    a.as_ptr(),
                    a_step,
                    b.as_ptr(),
                    b_step,
                    flags.as_mut_ptr().cast(),
                );
                for (later, _) in block.zip(flags).filter(|&(_, flag)| (flag != 0) == wanted) {
                    best = if self.replaces(greatest, best, later) { later } else { best };
                }
            }
        }
        best
    }

    /// Finds the range of radices in each task, and then halves the task that has each extreme.
    unsafe fn by_radix(&self, numeric: &Numeric, n: usize, length: usize) -> Result<[usize; 2]> {
        let mut ranges = try_filled([0u64; 2], n.div_ceil(length))?;
        let found = Addr::of(ranges.as_mut_ptr());
        // SAFETY: the caller vouches for the elements, and each task has its own place.
        let range_of = |part: Range<usize>| unsafe { numeric.range(self.x.at(part.start), part.len()) };
        // SAFETY: as above.
        in_pieces(0..n, length, &|task, part| unsafe { *found.as_ptr::<[u64; 2]>().add(task) = range_of(part) })?;
        let extreme = [ranges.iter().map(|range| range[0]).min(), ranges.iter().map(|range| range[1]).max()];
        Ok([0, 1].map(|side| {
            let (holds, last) =
                (|range: &[u64; 2]| Some(range[side]) == extreme[side], side == 1 && self.which == Extremes::Both);
            let task = if last { ranges.iter().rposition(holds) } else { ranges.iter().position(holds) }.unwrap_or(0);
            let mut part = task * length..n.min((task + 1) * length);
            while part.len() > 1 {
                let (low, high) = (part.start..part.start.midpoint(part.end), part.start.midpoint(part.end)..part.end);
                let (preferred, other) = if last { (high, low) } else { (low, high) };
                part = if holds(&range_of(preferred.clone())) { preferred } else { other };
            }
            part.start
        }))
    }

    unsafe fn by_comparison(&self, greatest: bool, n: usize, length: usize) -> Result<usize> {
        let mut bests = try_filled(0, n.div_ceil(length))?;
        let found = Addr::of(bests.as_mut_ptr());
        // SAFETY: the caller vouches for the elements, and each task has its own place.
        unsafe {
            in_pieces(0..n, length, &|task, part| *found.as_ptr::<usize>().add(task) = self.by_user(greatest, part))?;
            Ok(bests
                .into_iter()
                .reduce(|best, later| if self.replaces(greatest, best, later) { later } else { best })
                .unwrap_or(0))
        }
    }
}

/// # Safety
/// See the module above.
pub unsafe fn extremes(n: usize, order: &Function, which: Extremes, x: Addr, result: &mut Element) -> Result<()> {
    let finder = Finder { order, less: Callable::new(order), x: Array { addr: x, size: order.a.size() }, which };
    let length = TASK_BLOCKS * finder.less.block;
    // SAFETY: the caller vouches for the elements.
    let by_radix = Numeric::of(order, 0)?.map(|numeric| unsafe { finder.by_radix(&numeric, n, length) }).transpose()?;
    let sides =
        [false, true].into_iter().filter(|&greatest| which != if greatest { Extremes::Min } else { Extremes::Max });
    for (place, greatest) in result.0.as_chunks_mut().0.iter_mut().zip(sides) {
        let index = match by_radix {
            Some(indices) => indices[usize::from(greatest)],
            // SAFETY: as above.
            None => unsafe { finder.by_comparison(greatest, n, length) }?,
        };
        *place = index.to_ne_bytes();
    }
    Ok(())
}

/// Searches the `n` keys at `marks` for the `count` at `x`.
///
/// # Safety
/// See the module above.
pub unsafe fn lower_bound(n: usize, count: usize, order: &Function, arrays: Arrays) -> Result<()> {
    let (less, size) = (Callable::new(order), order.a.size());
    let (keys, wanted) = (Array { addr: arrays.marks, size }, Array { addr: arrays.x, size });
    let search = |task: Range<usize>, buffer: Addr| {
        let (probes, mut flags) = (Array { addr: buffer, size }, [0u8; SEARCHES]);
        for batch in pieces(task, SEARCHES) {
            // Each answer is from its place to `left` after that.
            let (mut places, mut left) = ([0usize; SEARCHES], n);
            let places = &mut places[..batch.len()];
            // SAFETY: the caller vouches for the arrays; a probe is below its place plus `left`, which is at most n.
            unsafe {
                while left > 0 {
                    let step = left.div_ceil(2);
                    places
                        .iter()
                        .enumerate()
                        .for_each(|(search, place)| copy(probes.at(search), keys.at(place + step - 1), size));
                    less.call(batch.len(), probes.addr, wanted.at(batch.start), Addr::of(flags.as_mut_ptr()));
                    places.iter_mut().zip(flags).for_each(|(place, flag)| *place += step * usize::from(flag != 0));
                    left -= step;
                }
                copy(arrays.out.plus(batch.start * size_of::<usize>()), Addr::of(places.as_ptr()), size_of_val(places));
            }
        }
    };
    in_pieces(0..count, 16 * SEARCHES, &|_, task| with_buffer(SEARCHES * size, |buffer| search(task, buffer)))
}
