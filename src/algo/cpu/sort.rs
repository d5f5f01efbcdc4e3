//! Sorts of a whole array or of each segment: their scratch, and values of any size.

use super::merge::Merger;
use super::radix::Numeric;
use super::segments::Boundaries;
use super::{Array, copy, in_pieces};
use crate::problem::{Scope, Sort, Type};
use invar_base::{Addr, Result};
use invar_host::memory;
use invar_host::memory::HostBlock;

/// The elements that a thread takes at a time.
const TASK_LENGTH: usize = 1 << 13;
const PART_ALIGNMENT: usize = 64;

/// Keys, and values that may have no size.
#[derive(Clone, Copy)]
pub struct Pairs {
    pub(super) keys: Array,
    pub(super) values: Array,
}

impl Pairs {
    #[inline]
    pub fn from(self, index: usize) -> Self {
        Self {
            keys: Array { addr: self.keys.at(index), ..self.keys },
            values: Array { addr: self.values.at(index), ..self.values },
        }
    }

    /// Nothing moves if the two are the same.
    #[inline]
    pub unsafe fn copy_from(self, from: Self, n: usize) {
        for (to, from) in [(self.keys, from.keys), (self.values, from.values)] {
            if to.addr != from.addr {
                // SAFETY: the caller vouches for both.
                unsafe { copy(to.addr, from.addr, n * to.size) };
            }
        }
    }

    pub unsafe fn copy_on_all_threads(self, from: Self, n: usize) -> Result<()> {
        // SAFETY: the caller vouches for both.
        in_pieces(0..n, 16 * TASK_LENGTH, &|_, part| unsafe {
            self.from(part.start).copy_from(from.from(part.start), part.len())
        })
    }
}

/// The spare keys and values. Values that the sort cannot move itself have two arrays of tags besides.
fn parts(n: usize, key: Type, value_size: usize, tagged: bool) -> [usize; 4] {
    let tag_size = if tagged { size_of::<u64>() } else { 0 };
    [key.size(), value_size, tag_size, tag_size].map(|size| n.saturating_mul(size).saturating_add(PART_ALIGNMENT))
}

fn total(parts: [usize; 4]) -> usize {
    parts.into_iter().fold(0, usize::saturating_add)
}

/// The scratch that serves any sort of `n` such keys.
pub fn sort_bytes(n: usize, key: Type, value: Option<Type>) -> usize {
    total(parts(n, key, value.map_or(0, Type::size), value.is_some()))
}

fn with_scratch(sort: &Sort, bytes: usize, run: impl FnOnce(Addr) -> Result<()>) -> Result<()> {
    if let Some(scratchpad) = sort.scratchpad.filter(|scratchpad| scratchpad.execution == Scope::Device) {
        return run(scratchpad.addr);
    }
    run(HostBlock::new(bytes)?.addr())
}

/// # Safety
/// See the module above.
pub unsafe fn sort(sort: &Sort, [keys, values, offsets]: [Addr; 3]) -> Result<()> {
    let (n, key, value_size) = (sort.n, sort.key(), sort.value.map_or(0, Type::size));
    let longest = sort.scratchpad.map_or(usize::MAX, |scratchpad| scratchpad.length);
    // SAFETY: the caller vouches for the offsets.
    let boundaries =
        sort.offsets.map(|found| unsafe { Boundaries::of_offsets(n, found, offsets, longest) }).transpose()?;
    let tagged =
        if sort.order.builtin().is_some() { !Numeric::VALUE_SIZES.contains(&value_size) } else { value_size > 0 };
    let moved_size = if tagged { size_of::<u64>() } else { value_size };
    let (numeric, merger) = (Numeric::of(&sort.order, moved_size)?, Merger::new(&sort.order));
    let parts = parts(n, key, value_size, tagged);

    with_scratch(sort, total(parts), |mut next| {
        let [spare_keys, spare_values, tags, spare_tags] = parts.map(|bytes| {
            let part = next;
            next = part.plus(bytes);
            Addr(part.0.next_multiple_of(PART_ALIGNMENT))
        });
        let pairs = |keys: Addr, values: Addr| Pairs {
            keys: Array { addr: keys, size: key.size() },
            values: Array { addr: if moved_size == 0 { Addr::NULL } else { values }, size: moved_size },
        };
        let (own, spare) = if tagged {
            (pairs(keys, tags), pairs(spare_keys, spare_tags))
        } else {
            (pairs(keys, values), pairs(spare_keys, spare_values))
        };
        let tag = |index: usize| tags.as_ptr::<usize>().wrapping_add(index);
        // SAFETY: the caller vouches for the arrays, the scratch has its parts, and tags stay a permutation.
        unsafe {
            let sort_part = |own: Pairs, spare: Pairs, n: usize| match &numeric {
                Some(numeric) => numeric.sort(own, spare, n, own),
                None => merger.sort(own, spare, n),
            };
            if tagged {
                in_pieces(0..n, TASK_LENGTH, &|_, part| part.for_each(|index| tag(index).write(index)))?;
                memory::copy(spare_values, values, n * value_size)?;
            }
            match &boundaries {
                None => sort_part(own, spare, n)?,
                // A task's segments all use the start of its share of the scratch, which stays in the cache.
                Some(boundaries) => boundaries.for_each(TASK_LENGTH, &|segments| {
                    let spare = spare.from(boundaries.start(segments.start));
                    segments
                        .map(|segment| boundaries.range(segment))
                        .try_for_each(|part| sort_part(own.from(part.start), spare, part.len()))
                })?,
            }
            if tagged {
                let (values, unsorted) =
                    (Array { addr: values, size: value_size }, Array { addr: spare_values, size: value_size });
                in_pieces(0..n, TASK_LENGTH, &|_, part| {
                    part.for_each(|index| copy(values.at(index), unsorted.at(*tag(index)), value_size))
                })?;
            }
        }
        Ok(())
    })
}
