//! Binary searches, many of which advance together so that their cache misses overlap.

use super::operation::Operation;
use super::room::with_buffer;
use super::tasks::{pieces, share_pieces};
use crate::problem::Function;
use crate::view::{Array, ArrayMut, Room};
use invar_base::Result;
use std::ops::Range;

/// The searches in a batch. One key of any type for each of them fits in a block.
const BATCH_LENGTH: usize = 60;
const TASK_LENGTH: usize = 16 * BATCH_LENGTH;

fn search_batch(less: &Operation, keys: Array, wanted: Array, indices: ArrayMut, buffer: Room) {
    let probes = buffer.cast(wanted.len(), keys.layout());
    let flags = &mut [0u8; BATCH_LENGTH][..wanted.len()];
    // Each search's answer is from its place to `left` after that.
    let places = &mut [0usize; BATCH_LENGTH][..wanted.len()];
    let mut left = keys.len();
    while left > 0 {
        let step = left.div_ceil(2);
        probes.gather(keys, places.iter().map(|place| place + step - 1));
        less.apply(*probes, wanted, ArrayMut::of_slice(flags));
        for (place, &is_before) in places.iter_mut().zip(&*flags) {
            *place += step * usize::from(is_before != 0);
        }
        left -= step;
    }
    indices.copy_from(Array::of_slice(places));
}

/// Writes, for each wanted key, the number of the sorted `keys` that come before it.
pub fn lower_bound(order: &Function, keys: Array, wanted: Array, indices: ArrayMut) -> Result<()> {
    assert!(indices.is_apart_from(keys) && indices.is_apart_from(wanted));
    let less = Operation::new(order);
    let search = |_, task: Range<usize>| {
        with_buffer(BATCH_LENGTH * keys.layout().size(), |buffer| {
            for batch in pieces(task, BATCH_LENGTH) {
                search_batch(&less, keys, wanted.part(batch.clone()), indices.part(batch), buffer);
            }
        });
    };
    // SAFETY: a task writes only its buffer and its own indices, which overlap no input.
    unsafe { share_pieces(wanted.len(), TASK_LENGTH, &search) }
}
